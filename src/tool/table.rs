//! Rows of the Markdown tables that several tools print, as they survive a paste.

use super::log::Line;
use super::reading::number;
use crate::source::{Span, pattern};

/// A line, split as if it were a row.
pub struct Split<'l> {
    pub line: Line<'l>,
    pub cells: Vec<&'l str>,
    /// The dashes on the next line, as below a header.
    pub rule: Option<Span>,
}

impl Split<'_> {
    pub fn has_cell(&self, name: &str) -> bool {
        self.cells.iter().any(|cell| cell.eq_ignore_ascii_case(name))
    }

    pub fn as_header(&self) -> Header {
        Header {
            names: self.cells.iter().map(|cell| cell.to_lowercase().replace('\\', "")).collect(),
            lines: [self.line.span].into_iter().chain(self.rule).collect(),
        }
    }
}

/// Each line that is neither blank nor a rule.
pub fn split<'l>(lines: impl Iterator<Item = Line<'l>>) -> impl Iterator<Item = Split<'l>> {
    let mut lines = lines
        .filter(|line| !line.text.is_empty())
        .map(|line| Split { line, cells: cells(line.text), rule: None })
        .peekable();
    std::iter::from_fn(move || {
        let split = lines.find(|split| !is_rule(&split.cells))?;
        let rule = lines.next_if(|next| next.cells.len() > 1 && is_rule(&next.cells));
        Some(Split { rule: rule.map(|rule| rule.line.span), ..split })
    })
}

/// A line's cells: between pipes, or else tabs, or else runs of spaces.
fn cells(line: &str) -> Vec<&str> {
    let cells: Vec<_> = if line.contains('|') {
        // A pager's line number or a log's time is no column.
        let margin = pattern!(r"^(?:[0-9]+ +│|\S*[0-9]{2}:[0-9]{2}:[0-9]{2}\S*) +\|").find(line);
        let inner = line[margin.map_or(0, |margin| margin.end())..].trim_matches('`');
        inner.trim_prefix('|').trim_suffix('|').split('|').collect()
    } else if line.contains('\t') {
        line.split('\t').collect()
    } else {
        line.split("  ").filter(|cell| !cell.is_empty()).collect()
    };
    cells.into_iter().map(|cell| cell.trim_matches([' ', '\t', '*', '`', '\\'])).collect()
}

/// Whether these are the dashes below a header.
fn is_rule(cells: &[&str]) -> bool {
    cells.iter().all(|cell| cell.trim_matches(['-', ':', ' ', '—']).is_empty())
}

/// A cell of `mean ± deviation` in the form of a report. Consoles garble the sign in many ways.
pub fn mean_and_deviation(cell: &str) -> Option<String> {
    let shape =
        pattern!(r"^([0-9][0-9.,]*)(?:\s*(?:\+/?-|\?+|&plusmn;|[^\x00-\x7f]+)\s*([0-9][0-9.,]*|-?nan))?$");
    let found = shape.captures(cell)?;
    Some(with_deviation(number(&found[1])?, found.get(2).and_then(|deviation| number(deviation.as_str()))))
}

/// A rate in the form of a report.
pub fn with_deviation(mean: f64, deviation: Option<f64>) -> String {
    deviation.map_or(mean.to_string(), |deviation| format!("{mean} ± {deviation}"))
}

pub struct Header {
    /// In lower case.
    pub names: Vec<String>,
    pub lines: Vec<Span>,
}

impl Header {
    pub fn has(&self, name: &str) -> bool {
        self.names.iter().any(|own| own == name)
    }

    /// The cells by name, if they are as many as the columns.
    pub fn name<'a>(&'a self, cells: &[&'a str]) -> Option<Row<'a>> {
        (cells.len() == self.names.len())
            .then(|| Row(self.names.iter().map(String::as_str).zip(cells.iter().copied()).collect()))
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
