//! Known names: their aliases and facts. A name needs no entry here to be valid.

mod entry;
mod read;

use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock};

use foldhash::{HashMap, HashSet};
use include_dir::{Dir, include_dir};

pub use entry::{Chip, Entry, Facts, Model, Quant, Variant};

use crate::diagnostic::{self, Diagnostic, Problem, quote};
use crate::route::Facet;
use crate::source::Source;
use crate::{limits, name};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/catalog");

static BUILT_IN: LazyLock<Vec<Arc<Entry>>> = LazyLock::new(|| {
    let texts = FILES.files().filter_map(|file| file.contents_utf8());
    texts.flat_map(|text| read::entries(text, &mut Vec::new())).map(|(entry, _)| Arc::new(entry)).collect()
});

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

/// A name as one report spells it.
#[derive(Clone, Debug)]
pub struct Name(Arc<Spelled>);

#[derive(Debug)]
struct Spelled {
    section: Section,
    spelling: Box<str>,
    key: Box<str>,
    entry: Option<Arc<Entry>>,
}

impl Name {
    /// A name that one entry gives for another, which must be spelled as its own entry is.
    fn unlisted(section: Section, spelling: &str) -> Self {
        Self(Arc::new(Spelled {
            section,
            spelling: spelling.into(),
            key: name::key(spelling).into(),
            entry: None,
        }))
    }
    pub fn section(&self) -> Section {
        self.0.section
    }

    pub fn spelling(&self) -> &str {
        &self.0.spelling
    }

    /// Equal for all spellings and aliases of one name.
    pub fn key(&self) -> &str {
        &self.0.key
    }

    pub fn entry(&self) -> Option<&Arc<Entry>> {
        self.0.entry.as_ref()
    }

    /// The catalogue's spelling, or else the report's.
    pub fn best_spelling(&self) -> &str {
        self.entry().map_or(self.spelling(), |entry| &entry.name)
    }

    /// The first number in a quant's name: 4 for `Q4_K_M`, `MXFP4` and `4-bit` alike.
    pub fn nominal_width(&self) -> Option<f64> {
        let name = self.best_spelling().trim_start_matches("EXL2").trim_start_matches("EXL3");
        let digits = name.trim_start_matches(|c: char| !c.is_ascii_digit());
        digits.split(|c: char| !c.is_ascii_digit() && c != '.').next()?.trim_end_matches('.').parse().ok()
    }

    pub fn chip(&self) -> Option<&Chip> {
        self.entry()?.chip()
    }

    pub fn model(&self) -> Option<&Model> {
        self.entry()?.model()
    }

    pub fn quant(&self) -> Option<&Quant> {
        self.entry()?.quant()
    }

    /// A model's size in billions: the catalogue's, or else the largest `27B` in its name.
    pub fn parameters(&self) -> Option<f64> {
        let words = self.spelling().split(|c: char| !c.is_alphanumeric() && c != '.');
        let named = words
            .filter_map(|word| word.strip_suffix(['b', 'B'])?.parse().ok())
            .filter(|size: &f64| size.is_finite());
        self.model()
            .and_then(|model| model.parameters)
            .or_else(|| named.reduce(f64::max).filter(|_| self.section() == Section::Models))
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.key() == other.key()
    }
}

impl Eq for Name {}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

#[derive(Debug, Default)]
pub struct Catalog {
    sections: [Index; Section::ALL.len()],
}

#[derive(Debug, Default)]
struct Index {
    by_key: HashMap<Arc<str>, Arc<Entry>>,
    /// In the order of the files, so that suggestions never depend on a hash.
    keys: Vec<Arc<str>>,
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
        let is_replaced = |entry: &&Arc<Entry>| catalog.index(entry.section).by_key.contains_key(&*entry.key);
        let replaced: HashSet<_> = BUILT_IN.iter().filter(is_replaced).map(Arc::as_ptr).collect();
        for entry in BUILT_IN.iter().filter(|entry| !replaced.contains(&Arc::as_ptr(entry))) {
            catalog.add(entry);
        }
        catalog
    }

    /// Adds an entry under each spelling that is free, and returns one that was not, with its owner.
    fn add(&mut self, entry: &Arc<Entry>) -> Option<(String, Arc<Entry>)> {
        let index = &mut self.sections[entry.section as usize];
        let mut taken = None;
        for spelling in entry.spellings() {
            let key = Arc::<str>::from(name::key(&spelling));
            match index.by_key.get(&key) {
                Some(owner) if Arc::ptr_eq(owner, entry) => {}
                Some(owner) => taken = taken.or(Some((spelling.into_owned(), owner.clone()))),
                None => {
                    index.keys.push(key.clone());
                    index.by_key.insert(key, entry.clone());
                }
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
        let key = name::key(spelling);
        let entry = self.index(section).by_key.get(key.as_str()).cloned();
        let key = entry.as_ref().map_or(key.into(), |entry| entry.key.as_str().into());
        Name(Arc::new(Spelled { section, spelling: spelling.into(), key, entry }))
    }

    /// Each entry's name, a site's own first.
    pub fn names(&self, section: Section) -> impl Iterator<Item = &str> {
        let index = self.index(section);
        index
            .keys
            .iter()
            .filter_map(|key| Some(&index.by_key[key]).filter(|entry| entry.key == **key))
            .map(|entry| &*entry.name)
    }

    /// The known name that an unknown one is a letter away from.
    pub fn slip_of(&self, name: &Name) -> Option<&str> {
        let index = self.index(name.section());
        let mut keys = index.keys.iter().filter(|_| name.entry().is_none());
        keys.find(|known| name::is_slip(name.key(), known)).map(|known| &*index.by_key[known].name)
    }
}
