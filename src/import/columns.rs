//! What each column of a spreadsheet holds, by its heading or by `--map`.

use std::str::FromStr;

use crate::diagnostic::{Problem, clip, quote};
use crate::schema::{Column, Field, Kind, fold_key};

#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Skip,
    /// With the unit of its bare numbers, if its heading gives one.
    Column(Column, String),
    Setting(String),
    /// Memory summed over all devices.
    TotalMemory,
}

/// `--map COLUMN=FIELD`.
#[derive(Clone)]
pub struct Mapping {
    pub heading: String,
    target: Target,
}

/// `--where COLUMN=VALUE`, or `COLUMN!=VALUE`.
#[derive(Clone)]
pub struct Filter {
    pub heading: String,
    pub value: String,
    pub wanted: bool,
}

pub fn same_heading(a: &str, b: &str) -> bool {
    fold_key(&a.to_lowercase()).eq(fold_key(&b.to_lowercase()))
}

impl Target {
    pub fn of(heading: &str, mappings: &[Mapping]) -> Option<Self> {
        let mapped = mappings.iter().rfind(|mapping| same_heading(&mapping.heading, heading));
        mapped.map(|mapping| mapping.target.clone()).or_else(|| Self::named(heading))
    }

    fn named(heading: &str) -> Option<Self> {
        if heading.len() > 200 {
            return None;
        }
        if let Some((_, name)) = heading
            .split_once('.')
            .filter(|(prefix, name)| prefix.eq_ignore_ascii_case("settings") && !name.is_empty())
        {
            return Some(Self::Setting(name.into()));
        }
        let (key, unit) = heading
            .strip_suffix([')', ']'])
            .and_then(|open| open.rsplit_once(['(', '[']))
            .unwrap_or((heading, ""));
        let is = |known: &str| fold_key(known).eq(fold_key(key));
        match Field::from_key(key) {
            Some(field) if unit.is_empty() || matches!(field.kind(), Kind::Amount(_) | Kind::Rate) => {
                Some(Self::Column(Column::Field(field), unit.into()))
            }
            _ if !unit.is_empty() => None,
            _ if is("total_memory") || is("total_memory_gb") => Some(Self::TotalMemory),
            _ => {
                let column =
                    Column::all().filter(|column| column.can_be_filled()).find(|column| is(&column.key()))?;
                let unit = if let Column::Field(field) = column {
                    field.export_suffix().trim_start_matches('_')
                } else {
                    ""
                };
                Some(Self::Column(column, unit.into()))
            }
        }
    }

    pub fn is_rate(&self) -> bool {
        matches!(self, Self::Column(Column::Field(field) | Column::Samples(field), _) if field.kind() == Kind::Rate)
    }

    /// The field that it fills, if it fills one by itself.
    pub fn field(&self) -> Option<Field> {
        match self {
            Self::Column(Column::Field(field), _) => Some(*field),
            Self::TotalMemory => Some(Field::Memory),
            _ => None,
        }
    }

    /// Whether two columns would fill the same thing.
    pub fn clashes_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Column(a, _), Self::Column(b, _)) => a == b && *a != Column::Field(Field::Sources),
            (Self::Skip, _) => false,
            _ => self == other || self.field().is_some() && self.field() == other.field(),
        }
    }
}

/// The problem of a heading that is neither known nor mapped.
pub fn unknown(heading: &str) -> Problem {
    let field = Field::meant_by(heading).map_or("FIELD", Field::key);
    let flag = |target: &str| format!("`--map \"{}={target}\"`", clip(heading, 60));
    let hint = format!(
        "map it with {}, keep it as a setting with {}, or skip it with {}",
        flag(field),
        flag("settings"),
        flag("")
    );
    Problem::error("unknown-column", format!("the column {} is not a field", quote(heading)), hint)
}

impl FromStr for Mapping {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (heading, name) = text.rsplit_once('=').ok_or("write COLUMN=FIELD, or COLUMN= to skip it")?;
        let (heading, name) = (heading.trim(), name.trim());
        let mut target = match name {
            "" | "-" | "skip" => Target::Skip,
            "settings" | "setting" if !same_heading(heading, "settings") => Target::Setting(heading.into()),
            _ => Target::named(name)
                .ok_or_else(|| Field::unknown(name))
                .map_err(|problem| format!("{}; {}", problem.message, problem.hint))?,
        };
        // A heading such as `Wait (s)` keeps its unit under a new name.
        if let Target::Column(Column::Field(field), unit) = &mut target
            && unit.is_empty()
            && let (Kind::Amount(measure), Some((_, own))) =
                (field.kind(), heading.trim_end_matches([')', ']']).rsplit_once(['(', '[', '_', ' ']))
            && measure.has_unit(own)
        {
            *unit = own.into();
        }
        Ok(Self { heading: heading.into(), target })
    }
}

impl FromStr for Filter {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (heading, value) = text.split_once('=').ok_or("write COLUMN=VALUE, or COLUMN!=VALUE")?;
        Ok(Self {
            heading: heading.trim_end_matches('!').trim().into(),
            value: value.trim().into(),
            wanted: !heading.ends_with('!'),
        })
    }
}
