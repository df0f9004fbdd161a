//! A name as it is spelled in a report, with what the catalogue knows of it.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::{Chip, Entry, Model, Quant, Section};
use crate::name;

/// A name as one report spells it.
#[derive(Clone, Debug)]
pub struct Name(Arc<Spelled>);

#[derive(Debug)]
struct Spelled {
    section: Section,
    spelling: Box<str>,
    key: Box<str>,
    /// Of the key. Names are hashed many times for each run.
    hash: u64,
    entry: Option<Arc<Entry>>,
    slip_of: Option<Arc<Entry>>,
}

impl Name {
    pub(super) fn new(
        section: Section,
        spelling: &str,
        entry: Option<Arc<Entry>>,
        slip_of: Option<Arc<Entry>>,
    ) -> Self {
        let key: Box<str> =
            entry.as_ref().map_or_else(|| name::key(spelling), |entry| entry.key.clone()).into();
        let hash = xxhash_rust::xxh3::xxh3_64(key.as_bytes());
        Self(Arc::new(Spelled { section, spelling: spelling.into(), key, hash, entry, slip_of }))
    }

    /// A name that one entry gives for another, which must be spelled as its own entry is.
    pub(super) fn unlisted(section: Section, spelling: &str) -> Self {
        Self::new(section, spelling, None, None)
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

    /// The known name that this unknown one is a letter away from.
    pub fn slip_of(&self) -> Option<&str> {
        Some(&self.0.slip_of.as_ref()?.name)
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
        state.write_u64(self.0.hash);
    }
}
