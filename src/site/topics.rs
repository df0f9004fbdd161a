//! The names that a site's reports use, each with its spelling and its runs.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use foldhash::HashMap;
use rayon::prelude::*;

use super::Listing;
use crate::analysis::Grouped;
use crate::catalog::{Entry, Name, Section};
use crate::name;
use crate::ordered::OrderedMap;
use crate::report::{Report, RunId};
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

/// A topic whose runs are still being collected.
#[derive(Default)]
struct Mentions<'r> {
    listing: Listing,
    /// How many reports use each spelling.
    spellings: BTreeMap<&'r str, usize>,
    /// Those that the latest report has used.
    counted: Vec<&'r str>,
}

impl Topics {
    /// The topics of each section.
    pub fn by_section(all: &Listing, reports: &[Arc<Report>]) -> Vec<Self> {
        let fields =
            Section::ALL.map(|section| Field::ALL.iter().find(|field| field.kind() == Kind::Name(section)));
        // Fetching a run from memory is most of the cost, so each is fetched once for all sections.
        let names_of =
            |id: &RunId| fields.map(|field| field.map_or(&[][..], |field| id.of(reports).names(*field)));
        let names: Vec<_> = all.runs.par_iter().map(names_of).collect();
        let topics = |section: usize| {
            Self::new(all.runs.iter().zip(&names).map(|(id, names)| (*id, names[section])), reports)
        };
        (0..fields.len()).into_par_iter().map(topics).collect()
    }

    fn new<'r>(named: impl Iterator<Item = (RunId, &'r [Name])>, reports: &[Arc<Report>]) -> Self {
        let mut found = OrderedMap::<&Name, Mentions>::default();
        for (id, names) in named {
            names.iter().for_each(|name| found.entry(name).or_default().add(name, id));
        }
        let mut found: Vec<_> = found.into_iter().collect();
        found.sort_unstable_by_key(|(name, mentions)| (Reverse(mentions.listing.cards.len()), name.key()));

        let by_name = found.iter().enumerate().map(|(place, (name, _))| (Name::clone(name), place)).collect();
        let all: Vec<_> =
            found.into_iter().map(|(name, mentions)| mentions.into_topic(name, reports)).collect();
        let by_slug = all.iter().enumerate().map(|(place, topic)| (topic.slug.clone(), place)).collect();
        Self { all, by_name, by_slug }
    }

    /// Sorts each model's runs by chip.
    pub(super) fn pair_with(&mut self, chips: &Self, reports: &[Arc<Report>]) {
        self.all.par_iter_mut().filter(|model| model.listing.cards.len() > 1).for_each(|model| {
            let mut by_chip = OrderedMap::<&Name, Listing>::default();
            for &id in &model.listing.runs {
                id.of(reports)
                    .names(Field::Chip)
                    .iter()
                    .for_each(|chip| by_chip.entry(chip).or_default().push(id));
            }
            let shared = by_chip.into_iter().filter(|(_, listing)| listing.cards.len() > 1);
            model.chips = shared
                .filter_map(|(chip, listing)| Some((chips.by_name(chip)?.slug.clone(), listing)))
                .collect();
            model.chips.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        });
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

impl<'r> Mentions<'r> {
    fn add(&mut self, name: &'r Name, id: RunId) {
        if self.listing.cards.last().is_none_or(|card| card.report != id.report) {
            self.counted.clear();
        }
        if !self.counted.contains(&name.spelling()) {
            self.counted.push(name.spelling());
            *self.spellings.entry(name.spelling()).or_default() += 1;
        }
        self.listing.push(id);
    }

    fn into_topic(self, first: &Name, reports: &[Arc<Report>]) -> Topic {
        let entry = first.entry().cloned();
        // Of equally common spellings the first wins, which favours capitals over a file name's.
        let commonest = self.spellings.iter().min_by_key(|(_, reports)| Reverse(*reports));
        let name =
            entry.as_ref().map(|entry| &*entry.name).or(commonest.map(|(name, _)| *name)).unwrap_or_default();
        let slug = Arc::<str>::from(name::slug(name));
        let others = self.spellings.keys().filter(|other| **other != name);
        let mut other_slugs: Vec<Arc<str>> = others.map(|other| name::slug(other).into()).collect();
        other_slugs.retain(|other| *other != slug);
        other_slugs.sort();
        other_slugs.dedup();

        let one_size = first.chip().is_some_and(|chip| chip.only_size().is_some());
        let has_sizes = first.section() == Section::Chips && !one_size;
        // In a mixed rig, nothing says which chip the memory is of.
        let size = |id: RunId| id.of(reports).name(Field::Chip).and(id.of(reports).memory_size());
        let sizes = if has_sizes { self.listing.by_size(size) } else { Vec::new() };
        Topic {
            name: name.into(),
            slug,
            other_slugs,
            entry,
            listing: self.listing,
            sizes,
            chips: Vec::new(),
            grouped: OnceLock::new(),
        }
    }
}
