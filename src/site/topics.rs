//! The names that a site's reports use, each with its spelling and its runs.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use foldhash::HashMap;

use super::{Listing, RunId};
use crate::catalog::{Entry, Name, Section};
use crate::name;
use crate::report::Report;
use crate::schema::{Field, Kind};

/// One chip, model, runtime, quant, format or backend.
#[derive(Debug)]
pub struct Topic {
    /// The catalogue's spelling, or else the commonest.
    pub name: Arc<str>,
    pub slug: Arc<str>,
    /// The slugs of the other spellings that reports use.
    pub other_slugs: Vec<Arc<str>>,
    pub entry: Option<Arc<Entry>>,
    pub listing: Listing,
    /// For a chip that is sold in several sizes: the runs that state each, smallest first.
    pub sizes: Vec<(f64, Listing)>,
}

#[derive(Debug)]
pub struct Topics {
    /// The most reported first.
    all: Vec<Topic>,
    by_key: HashMap<Box<str>, usize>,
    by_slug: HashMap<Arc<str>, usize>,
}

/// A topic whose runs are still being collected.
struct Mentions<'r> {
    first: &'r Name,
    listing: Listing,
    /// For each spelling: how many reports use it, and the last of them.
    spellings: BTreeMap<&'r str, (usize, Option<u32>)>,
}

impl Topics {
    pub fn new(section: Section, all: &Listing, reports: &[Arc<Report>]) -> Self {
        let field = Field::ALL.iter().find(|field| field.kind() == Kind::Name(section));
        let mut places = HashMap::default();
        let mut found: Vec<Mentions> = Vec::new();
        for &id in &all.runs {
            for name in field.map_or(&[][..], |field| id.of(reports).names(*field)) {
                let place = *places.entry(name.key()).or_insert(found.len());
                if place == found.len() {
                    found.push(Mentions {
                        first: name,
                        listing: Listing::default(),
                        spellings: BTreeMap::new(),
                    });
                }
                found[place].add(name, id);
            }
        }
        found.sort_unstable_by_key(|mentions| (Reverse(mentions.listing.cards.len()), mentions.first.key()));

        let by_key =
            found.iter().enumerate().map(|(place, mentions)| (mentions.first.key().into(), place)).collect();
        let all: Vec<_> = found.into_iter().map(|mentions| mentions.into_topic(reports)).collect();
        let by_slug = all.iter().enumerate().map(|(place, topic)| (topic.slug.clone(), place)).collect();
        Self { all, by_key, by_slug }
    }

    pub fn all(&self) -> &[Topic] {
        &self.all
    }

    pub fn by_key(&self, key: &str) -> Option<&Topic> {
        self.by_key.get(key).map(|place| &self.all[*place])
    }

    pub fn by_slug(&self, slug: &str) -> Option<&Topic> {
        self.by_slug.get(slug).map(|place| &self.all[*place])
    }
}

impl<'r> Mentions<'r> {
    fn add(&mut self, name: &'r Name, id: RunId) {
        self.listing.push(id);
        let (reports, last) = self.spellings.entry(name.spelling()).or_default();
        *reports += usize::from(last.replace(id.report) != Some(id.report));
    }

    fn into_topic(self, reports: &[Arc<Report>]) -> Topic {
        let entry = self.first.entry().cloned();
        // Of equally common spellings the first wins, which favours capitals over a file name's.
        let commonest = self.spellings.iter().min_by_key(|(_, (reports, _))| Reverse(reports));
        let name =
            entry.as_ref().map(|entry| &*entry.name).or(commonest.map(|(name, _)| *name)).unwrap_or_default();
        let slug = Arc::<str>::from(name::slug(name));
        let others = self.spellings.keys().filter(|other| **other != name);
        let mut other_slugs: Vec<Arc<str>> = others.map(|other| name::slug(other).into()).collect();
        other_slugs.retain(|other| *other != slug);
        other_slugs.sort();
        other_slugs.dedup();

        let one_size = self.first.chip().is_some_and(|chip| chip.only_size().is_some());
        let has_sizes = self.first.section() == Section::Chips && !one_size;
        let sizes = if has_sizes { by_memory(&self.listing, reports) } else { Vec::new() };
        Topic { name: name.into(), slug, other_slugs, entry, listing: self.listing, sizes }
    }
}

fn by_memory(listing: &Listing, reports: &[Arc<Report>]) -> Vec<(f64, Listing)> {
    // The bits of positive numbers sort as the numbers do.
    let mut sizes = BTreeMap::<u64, Listing>::new();
    for &id in &listing.runs {
        let run = id.of(reports);
        // In a mixed rig, nothing says which chip the memory is of.
        if let Some(size) = run.memory_size().filter(|_| run.name(Field::Chip).is_some()) {
            sizes.entry(size.to_bits()).or_default().push(id);
        }
    }
    sizes.into_iter().map(|(bits, listing)| (f64::from_bits(bits), listing)).collect()
}
