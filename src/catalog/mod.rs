//! Known names: their aliases and facts. A name needs no entry here to be valid.

mod entry;
mod read;
mod spelled;

use std::sync::{Arc, RwLock};

use foldhash::HashMap;
use include_dir::{Dir, include_dir};
use rayon::prelude::*;

pub use entry::{Chip, Entry, Facts, Model, Quant, Variant};
pub use spelled::Name;

use crate::diagnostic::{self, Diagnostic, Problem, quote};
use crate::ordered::OrderedMap;
use crate::route::Facet;
use crate::source::Source;
use crate::{limits, name};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/catalog");

fn built_in() -> Vec<Arc<Entry>> {
    let texts: Vec<_> = FILES.files().filter_map(|file| file.contents_utf8()).collect();
    let entries = texts.into_par_iter().flat_map_iter(|text| read::entries(text, &mut Vec::new()));
    entries.map(|(entry, _)| Arc::new(entry)).collect()
}

/// What a name is a name of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Section {
    Chips,
    Models,
    Runtimes,
    Quants,
    Formats,
    Backends,
    /// Makers of models, as hub ids spell them.
    Publishers,
}

impl Section {
    pub const ALL: [Self; 7] = [
        Self::Chips,
        Self::Models,
        Self::Runtimes,
        Self::Quants,
        Self::Formats,
        Self::Backends,
        Self::Publishers,
    ];

    fn key(self) -> &'static str {
        ["chips", "models", "runtimes", "quants", "formats", "backends", "publishers"][self as usize]
    }
}

impl From<Facet> for Section {
    fn from(facet: Facet) -> Self {
        Self::ALL[facet as usize]
    }
}

#[derive(Debug, Default)]
pub struct Catalog {
    sections: [Index; Section::ALL.len()],
}

#[derive(Debug, Default)]
struct Index {
    by_key: OrderedMap<String, Arc<Entry>>,
    /// Every spelling that has been met. Reports share one copy, which then stays in the CPU's cache.
    met: RwLock<HashMap<Box<str>, Name>>,
}

impl Catalog {
    /// The built-in entries, with a site's own added to them or in their place.
    pub fn new<'s>(files: impl IntoIterator<Item = &'s Source>, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let mut catalog = Self::default();
        for source in files {
            let mut problems = Vec::new();
            for (entry, span) in read::entries(&source.text, &mut problems) {
                if let Some((spelling, owner)) = catalog.add(&Arc::new(entry)) {
                    let message = format!("{} already names {}", quote(&spelling), quote(&owner.name));
                    let hint = "a name or alias can belong to one entry only: remove one of the two";
                    problems.push(Problem::error("catalog", message, hint).at(span));
                }
            }
            diagnostics.extend(diagnostic::locate(source, problems, limits::PROBLEMS));
        }
        let mut kept = built_in();
        kept.retain(|entry| !catalog.index(entry.section).by_key.contains_key(&*entry.key));
        for entry in &kept {
            catalog.add(entry);
        }
        catalog
    }

    /// Adds an entry under each spelling that is free, and returns one that was not, with its owner.
    fn add(&mut self, entry: &Arc<Entry>) -> Option<(String, Arc<Entry>)> {
        let index = &mut self.sections[entry.section as usize];
        let mut taken = None;
        for spelling in entry.spellings() {
            let key = name::key(&spelling);
            match index.by_key.get(&key) {
                Some(owner) if Arc::ptr_eq(owner, entry) => {}
                Some(owner) => taken = taken.or(Some((spelling.into_owned(), owner.clone()))),
                None => drop(index.by_key.insert(key, entry.clone())),
            }
        }
        taken
    }

    fn index(&self, section: Section) -> &Index {
        &self.sections[section as usize]
    }

    pub fn find(&self, section: Section, spelling: &str) -> Option<&Arc<Entry>> {
        self.index(section).by_key.get(name::key(spelling).as_str())
    }

    pub fn name(&self, section: Section, spelling: &str) -> Name {
        let Index { by_key, met } = self.index(section);
        if let Some(name) = met.read().expect("no holder panics").get(spelling) {
            return name.clone();
        }
        let key = name::key(spelling);
        let entry = by_key.get(&key);
        let slip_of =
            by_key.iter().take_while(|_| entry.is_none()).find(|(known, _)| name::is_slip(&key, known));
        let name = Name::new(section, spelling, entry.cloned(), slip_of.map(|(_, known)| known.clone()));
        met.write().expect("no holder panics").entry(spelling.into()).or_insert(name).clone()
    }

    /// Each entry's name, a site's own first.
    pub fn names(&self, section: Section) -> impl Iterator<Item = &str> {
        let entries = self.index(section).by_key.iter();
        entries.filter(|(key, entry)| entry.key == **key).map(|(_, entry)| &*entry.name)
    }
}
