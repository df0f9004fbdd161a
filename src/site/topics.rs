//! The names that a site's reports use, each with its spelling and its runs.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use foldhash::HashMap;
use rayon::prelude::*;

use super::listing::{Item, Listing};
use crate::analysis::Grouped;
use crate::catalog::{Entry, Name, Section};
use crate::name;
use crate::ordered::{self, OrderedMap};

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
    /// For a model: its runs on each chip that has two reports of it or more, by the chip's slug.
    pub chips: Vec<(Arc<str>, Listing)>,
    /// Its groups, once something has asked for them.
    pub(super) grouped: OnceLock<Grouped>,
}

#[derive(Debug)]
pub struct Topics {
    /// The most reported first.
    all: Vec<Topic>,
    by_name: HashMap<Name, usize>,
    by_slug: HashMap<Arc<str>, usize>,
}

/// Runs that use a name, and how they spell it.
type Mention<'r> = (Item<'r>, &'r str);

impl Topics {
    /// The topics of each section.
    pub(super) fn by_section(items: &[Item]) -> Vec<Self> {
        let mut found = Section::ALL.map(|_| OrderedMap::<&Name, Vec<Mention>>::default());
        for &item in items {
            for name in &item.stretch.names {
                found[name.section() as usize].entry(name).or_default().push((item, name.spelling()));
            }
        }
        // Chips come first, and the models' lists go by their slugs.
        let [chips, others @ ..] = found;
        let chips = Self::new(chips, None);
        let others: Vec<_> = others.into_par_iter().map(|found| Self::new(found, Some(&chips))).collect();
        [chips].into_iter().chain(others).collect()
    }

    fn new(found: OrderedMap<&Name, Vec<Mention>>, chips: Option<&Self>) -> Self {
        let mut found: Vec<_> = Vec::from_iter(found)
            .into_par_iter()
            .map(|(name, mentions)| (name, Topic::new(name, &mentions, chips)))
            .collect();
        found.sort_by_cached_key(|&(name, ref topic)| (Reverse(topic.listing.cards.len()), name.key()));
        let by_name = found.iter().enumerate().map(|(place, (name, _))| (Name::clone(name), place)).collect();
        let all: Vec<_> = found.into_iter().map(|(_, topic)| topic).collect();
        let by_slug = all.iter().enumerate().map(|(place, topic)| (topic.slug.clone(), place)).collect();
        Self { all, by_name, by_slug }
    }

    /// A list for each of these chips that has two reports or more among `items`, by its slug.
    fn lists_of<'r>(&self, items: impl Iterator<Item = Item<'r>>) -> Vec<(Arc<str>, Listing)> {
        let chips = |item: Item<'r>| {
            let chips = item.stretch.names.iter().filter(|name| name.section() == Section::Chips);
            chips.map(move |chip| (chip, item))
        };
        let mut lists: Vec<_> = ordered::bins(items.flat_map(chips))
            .into_iter()
            .filter(|(_, items)| items.iter().any(|item| item.report != items[0].report))
            .filter_map(|(chip, items)| Some((self.by_name(chip)?.slug.clone(), Listing::new(items))))
            .collect();
        lists.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        lists
    }

    pub fn all(&self) -> &[Topic] {
        &self.all
    }

    pub fn by_name(&self, name: &Name) -> Option<&Topic> {
        self.by_name.get(name).map(|place| &self.all[*place])
    }

    pub fn by_slug(&self, slug: &str) -> Option<&Topic> {
        self.by_slug.get(slug).map(|place| &self.all[*place])
    }
}

impl Topic {
    fn new(first: &Name, mentions: &[Mention], all_chips: Option<&Topics>) -> Self {
        let (entry, spellings) = (first.entry().cloned(), spellings(mentions));
        // Of equally common spellings the first wins, which favours capitals over a file name's.
        let commonest = spellings.iter().min_by_key(|(_, reports)| Reverse(*reports));
        let name =
            entry.as_ref().map(|entry| &*entry.name).or(commonest.map(|(name, _)| *name)).unwrap_or_default();
        let slug = Arc::<str>::from(name::slug(name));
        let others = spellings.keys().filter(|other| **other != name);
        let mut other_slugs: Vec<Arc<str>> = others.map(|other| name::slug(other).into()).collect();
        other_slugs.retain(|other| *other != slug);
        other_slugs.sort();
        other_slugs.dedup();

        let items = || mentions.iter().map(|(item, _)| *item);
        let listing = Listing::new(items());
        let one_size = first.chip().is_some_and(|chip| chip.only_size().is_some());
        let has_sizes = first.section() == Section::Chips && !one_size;
        let sizes = if has_sizes { Listing::by_size(items(), |own| own.chip_memory) } else { Vec::new() };
        let has_pairs = first.section() == Section::Models && listing.cards.len() > 1;
        let chips = all_chips.filter(|_| has_pairs).map_or_default(|all| all.lists_of(items()));
        Self { name: name.into(), slug, other_slugs, entry, listing, sizes, chips, grouped: OnceLock::new() }
    }
}

/// How many reports use each spelling.
fn spellings<'r>(mentions: &[Mention<'r>]) -> BTreeMap<&'r str, usize> {
    let mut reports = BTreeMap::<_, (usize, Option<u32>)>::new();
    for (item, spelling) in mentions {
        let (count, latest) = reports.entry(*spelling).or_default();
        *count += usize::from(latest.replace(item.report) != Some(item.report));
    }
    reports.into_iter().map(|(spelling, (count, _))| (spelling, count)).collect()
}
