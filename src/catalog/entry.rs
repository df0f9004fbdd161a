//! What the catalogue knows about one name.

use std::borrow::Cow;

use super::{Name, Section};

/// A detected size counts as one that a chip is sold with down to this share of it.
const DETECTED_SHARE: f64 = 0.9;

#[derive(Debug)]
pub struct Entry {
    pub section: Section,
    pub name: String,
    pub key: String,
    /// Another name that readers know it by, shown beside the first.
    pub nickname: Option<String>,
    pub aliases: Vec<String>,
    pub vendor: Option<String>,
    pub url: Option<String>,
    pub facts: Facts,
}

#[derive(Debug)]
pub enum Facts {
    Chip(Chip),
    Model(Model),
    Quant(Quant),
    None,
}

#[derive(Debug)]
pub struct Chip {
    /// What runs on it unless a report says otherwise.
    pub backend: Option<Name>,
    pub is_cpu: bool,
    /// At least one. Several only where they differ in speed.
    pub variants: Vec<Variant>,
}

#[derive(Debug)]
pub struct Variant {
    pub gpu_cores: Vec<f64>,
    /// The sizes it is sold with, in GB.
    pub memory: Vec<f64>,
    /// In GB/s.
    pub bandwidth: Option<f64>,
}

/// Counts are in billions.
#[derive(Debug)]
pub struct Model {
    pub parameters: Option<f64>,
    pub active_parameters: Option<f64>,
}

#[derive(Debug)]
pub struct Quant {
    /// Set only if the quant exists in no other format.
    pub format: Option<String>,
    pub bits_per_weight: Option<f64>,
    /// The one format that `bits_per_weight` is true of, if it is not true of all.
    pub bits_format: Option<Name>,
}

impl Entry {
    /// Everything that names this entry: its name, nickname and aliases, with and without the vendor.
    pub fn spellings(&self) -> impl Iterator<Item = Cow<'_, str>> {
        let bare = [&self.name].into_iter().chain(&self.nickname).chain(&self.aliases);
        let prefixed =
            bare.clone().filter_map(|name| Some(format!("{} {name}", self.vendor.as_ref()?).into()));
        bare.map(Cow::from).chain(prefixed)
    }

    pub fn chip(&self) -> Option<&Chip> {
        if let Facts::Chip(chip) = &self.facts { Some(chip) } else { None }
    }

    pub fn model(&self) -> Option<&Model> {
        if let Facts::Model(model) = &self.facts { Some(model) } else { None }
    }

    pub fn quant(&self) -> Option<&Quant> {
        if let Facts::Quant(quant) = &self.facts { Some(quant) } else { None }
    }
}

impl Chip {
    /// Every memory size it is sold with, smallest first.
    pub fn sizes(&self) -> Vec<f64> {
        let mut sizes: Vec<f64> = self.variants.iter().flat_map(|variant| &variant.memory).copied().collect();
        sizes.sort_by(f64::total_cmp);
        sizes.dedup();
        sizes
    }

    /// Its memory, if it is sold in one size.
    pub fn only_size(&self) -> Option<f64> {
        let mut sizes = self.variants.iter().flat_map(|variant| &variant.memory);
        let first = sizes.next()?;
        sizes.all(|size| size == first).then_some(*first)
    }

    /// The size it is sold with that `gigabytes` is, or is just under.
    pub fn sold_size(&self, gigabytes: f64) -> Option<f64> {
        let sizes = self.variants.iter().flat_map(|variant| &variant.memory).copied();
        sizes.filter(|size| (size * DETECTED_SHARE..=*size).contains(&gigabytes)).min_by(f64::total_cmp)
    }

    pub fn has_gpu_cores(&self, cores: f64) -> bool {
        self.variants.iter().any(|variant| variant.gpu_cores.contains(&cores))
    }
}
