//! The value of a field.

use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use foldhash::quality::FixedState;
use jiff::civil::Date;
use serde::{Serialize, Serializer};

use super::{Quantity, Rate};
use crate::catalog::Name;

/// Cheap to clone, so that runs share what they inherit from their report.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(Arc<str>),
    Links(Arc<[Link]>),
    Date(Date),
    Switch(bool),
    Choice(&'static str),
    Name(Name),
    /// Chips that are not all the same, one item a device.
    Rig(Arc<[Name]>),
    Amount(Quantity),
    Rate(Rate),
    Settings(Arc<[(Arc<str>, Arc<str>)]>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub url: String,
    pub title: Option<String>,
}

impl Value {
    /// The one name, or the chips of a rig.
    pub fn names(&self) -> &[Name] {
        match self {
            Self::Name(name) => std::slice::from_ref(name),
            Self::Rig(names) => names,
            _ => &[],
        }
    }

    pub fn settings(&self) -> &[(Arc<str>, Arc<str>)] {
        if let Self::Settings(settings) = self { settings } else { &[] }
    }
}

/// By what is meant, not by how it was typed: `32 GB` is `32768 MiB`, and settings have no order.
impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Text(text) => text.hash(state),
            Self::Links(links) => links.iter().for_each(|link| link.url.hash(state)),
            Self::Date(date) => date.hash(state),
            Self::Switch(on) => on.hash(state),
            Self::Choice(choice) => choice.hash(state),
            Self::Name(_) | Self::Rig(_) => self.names().hash(state),
            Self::Amount(quantity) => quantity.value().to_bits().hash(state),
            Self::Rate(rate) => {
                let numbers = [rate.value]
                    .into_iter()
                    .chain(rate.deviation())
                    .chain(rate.samples().unwrap_or_default().iter().copied());
                numbers.for_each(|number| number.to_bits().hash(state));
                rate.approximate.hash(state);
            }
            Self::Settings(settings) => {
                settings
                    .iter()
                    .map(|setting| FixedState::default().hash_one(setting))
                    .fold(0, u64::wrapping_add)
                    .hash(state);
            }
        }
    }
}

/// The value for people to read.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let joined = |parts: Vec<String>, separator| parts.join(separator);
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Links(links) => {
                f.write_str(&joined(links.iter().map(|link| link.url.clone()).collect(), ", "))
            }
            Self::Date(date) => date.fmt(f),
            Self::Switch(on) => f.write_str(if *on { "on" } else { "off" }),
            Self::Choice(choice) => f.write_str(choice),
            Self::Name(name) => f.write_str(name.best_spelling()),
            Self::Rig(names) => {
                f.write_str(&joined(names.iter().map(|name| name.best_spelling().into()).collect(), " + "))
            }
            Self::Amount(quantity) => quantity.fmt(f),
            Self::Rate(rate) => rate.fmt(f),
            Self::Settings(settings) => f.write_str(&joined(
                settings.iter().map(|(key, value)| format!("{key}: {value}")).collect(),
                ", ",
            )),
        }
    }
}

/// As in a report: the bare URL, or the URL with its title.
impl Serialize for Link {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.title {
            Some(title) => serializer.collect_map([("url", &self.url), ("title", title)]),
            None => serializer.serialize_str(&self.url),
        }
    }
}
