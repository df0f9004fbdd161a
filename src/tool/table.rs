//! Rows of the Markdown tables that several tools print, as they survive a paste.

use super::reading::number;
use crate::source::pattern;

/// A line's cells: between pipes, or else tabs, or else runs of spaces.
pub fn cells(line: &str) -> Vec<&str> {
    let cells: Vec<_> = if line.contains('|') {
        let inner = line.trim_matches('`');
        let inner = inner.strip_prefix('|').unwrap_or(inner);
        inner.strip_suffix('|').unwrap_or(inner).split('|').collect()
    } else if line.contains('\t') {
        line.split('\t').collect()
    } else {
        line.split("  ").filter(|cell| !cell.is_empty()).collect()
    };
    cells.into_iter().map(|cell| cell.trim_matches([' ', '\t', '*', '`', '\\'])).collect()
}

/// Whether these are the dashes below a header.
pub fn is_rule(cells: &[&str]) -> bool {
    cells.iter().all(|cell| cell.trim_matches(['-', ':', ' ', '—']).is_empty())
}

/// A cell of `mean ± deviation` in the form of a report. Consoles garble the sign in many ways.
pub fn mean_and_deviation(cell: &str) -> Option<String> {
    let found = pattern!(r"^([0-9]+(?:[.,][0-9]+)?)(?:\s*(?:\+/?-|\?+|&plusmn;|[^\x00-\x7f]+)\s*([0-9]+(?:[.,][0-9]+)?|-?nan))?$").captures(cell)?;
    let mean = number(&found[1])?;
    Some(
        found
            .get(2)
            .and_then(|deviation| number(deviation.as_str()))
            .map_or(mean.to_string(), |deviation| format!("{mean} ± {deviation}")),
    )
}

/// The names of a table's columns, in lower case.
pub struct Header(Vec<String>);

impl Header {
    pub fn new(cells: &[&str]) -> Self {
        Self(cells.iter().map(|cell| cell.to_lowercase().replace('\\', "")).collect())
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|own| own == name)
    }

    /// The cells by name, if they are as many as the columns.
    pub fn name<'a>(&'a self, cells: &[&'a str]) -> Option<Row<'a>> {
        (cells.len() == self.0.len())
            .then(|| Row(self.0.iter().map(String::as_str).zip(cells.iter().copied()).collect()))
    }
}

/// Names and their values, from a table or a flat JSON object.
pub struct Row<'a>(pub Vec<(&'a str, &'a str)>);

impl<'a> Row<'a> {
    /// The first of `names` that has a value.
    pub fn get(&self, names: &[&str]) -> Option<&'a str> {
        names
            .iter()
            .find_map(|name| self.0.iter().find(|(own, value)| own == name && !value.is_empty()))
            .map(|(_, value)| *value)
    }
}
