//! Runs as rows of a table: the columns of the exports, and text that stays text in a spreadsheet.

use std::borrow::Cow;

use super::{Field, Kind, Measure, Rate, Spread, Statement, Value, number};
use crate::diagnostic::{Problem, quote};
use crate::source::Span;
use crate::syntax::{Node, Shape, yaml};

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

    pub fn can_be_filled(self) -> bool {
        !matches!(self, Self::Deviation(field) | Self::Samples(field) | Self::Approximate(field) if field.kind() != Kind::Rate)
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

/// A cell's text as it was before [`guard`].
pub fn unguard(field: Field, text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| needs_guard(Column::Field(field), rest)).unwrap_or(text)
}

/// A cell or a flag's value as a node. Where a field takes a list or a map, that is written in
/// JSON, as exports do, or in YAML's brackets.
pub fn cell<'t>(field: Field, text: &'t str, span: Span, problems: &mut Vec<Problem>) -> Node<'t> {
    let nests = field == Field::Chip || matches!(field.kind(), Kind::Rate | Kind::Links | Kind::Settings);
    if !nests || !text.starts_with(['[', '{']) {
        return Node::text(unguard(field, text), span);
    }
    let mut raised = Vec::new();
    let mut node = serde_json::from_str(text)
        .ok()
        .map(|json| Node::from_json(&json))
        .or_else(|| yaml::parse(text, (0..text.len()).into(), &mut raised));
    problems.extend(raised.into_iter().map(|problem| problem.at(span)));
    node.iter_mut().for_each(|node| node.place_at(span));
    node.unwrap_or(Node { span, shape: Shape::Refused })
}

/// Adds to a rate what stands in the cells for its figure, its deviation and its being approximate.
pub fn complete_rate(
    statement: Option<&mut Statement>,
    cells: [Option<(&str, Span)>; 3],
) -> Result<(), Problem> {
    let [figure, deviation, approximate] = cells;
    let wrong = |(text, span): (&str, Span), why: &str| {
        Problem::error("invalid-value", format!("{} {why}", quote(text)), "correct this cell, or empty it")
            .at(span)
    };
    let rate = match statement {
        Some(Statement { value: Some(Value::Rate(rate)), .. }) => rate,
        Some(Statement { faulty: true, .. }) => return Ok(()),
        _ => return deviation.map_or(Ok(()), |cell| Err(wrong(cell, "is the deviation of no rate"))),
    };
    if let Some(cell) =
        figure.filter(|_| rate.samples().is_some() && !figure.is_some_and(|(text, _)| text.starts_with('[')))
    {
        let mut mean = rate.clone();
        mean.use_mean();
        let stated = Rate::parse(cell.0).ok().flatten().map_or(0.0, |stated| stated.value);
        if [rate.value, mean.value].iter().all(|value| (stated / value - 1.0).abs() > 0.01) {
            return Err(wrong(cell, "is neither the median nor the mean of the samples beside it"));
        }
    }
    if let Some(cell) = deviation {
        let number =
            number::leading(cell.0, number::Expect::Fraction).map_err(|problem| problem.at(cell.1))?;
        let number = number.filter(|number| {
            number.rest.is_empty() && (0.0..1e12).contains(&number.value) && rate.spread == Spread::None
        });
        rate.spread = Spread::Deviation(
            number.ok_or_else(|| wrong(cell, "cannot be the deviation of this rate"))?.value,
        );
    }
    if let Some(cell) = approximate {
        rate.approximate |=
            super::read::switch(cell.0).ok_or_else(|| wrong(cell, "is neither true nor false"))?;
    }
    Ok(())
}
