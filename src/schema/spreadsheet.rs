//! Runs as rows of a table: the columns of the exports, and text that stays text in a spreadsheet.

use std::borrow::Cow;

use super::{Field, Kind, Measure};

/// A key of `runs.json`, and a column of `runs.csv`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Report,
    Url,
    Field(Field),
    Deviation(Field),
    Samples(Field),
    Approximate(Field),
}

impl Column {
    /// In the order of [`Self::index`]. Only a rate ever fills the three columns after its own.
    pub fn all() -> impl Iterator<Item = Self> {
        let of_field = |&field: &Field| {
            [Self::Field(field), Self::Deviation(field), Self::Samples(field), Self::Approximate(field)]
        };
        [Self::Report, Self::Url].into_iter().chain(Field::ALL.iter().flat_map(of_field))
    }

    pub fn index(self) -> usize {
        match self {
            Self::Report => 0,
            Self::Url => 1,
            Self::Field(field) => 2 + 4 * field as usize,
            Self::Deviation(field) => 3 + 4 * field as usize,
            Self::Samples(field) => 4 + 4 * field as usize,
            Self::Approximate(field) => 5 + 4 * field as usize,
        }
    }

    pub fn key(self) -> String {
        match self {
            Self::Report => "report".into(),
            Self::Url => "url".into(),
            Self::Field(field) => [field.key(), field.export_suffix()].concat(),
            Self::Deviation(rate) => [rate.key(), "_stddev"].concat(),
            Self::Samples(rate) => [rate.key(), "_samples"].concat(),
            Self::Approximate(rate) => [rate.key(), "_approximate"].concat(),
        }
    }

    pub fn is_length(self) -> bool {
        matches!(self, Self::Field(field) if field.kind() == Kind::Amount(Measure::Tokens))
    }
}

/// `text`, behind an apostrophe if a spreadsheet would run it as a formula, or an import would
/// take it for a list.
pub fn guard(column: Column, text: &str) -> Cow<'_, str> {
    if needs_guard(column, text) { format!("'{text}").into() } else { text.into() }
}

fn needs_guard(column: Column, text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠', '\t', '\r', '\n'])
        || column == Column::Field(Field::Chip) && text.starts_with('[')
}
