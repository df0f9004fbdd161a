//! One run as a tool printed it.

use std::sync::Arc;

use crate::schema::number::rounded;
use crate::schema::{Field, Kind};
use crate::source::{Span, pattern};

#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// The first line of the result itself.
    pub span: Span,
    /// At most one for each field, but one for each device of a mixed rig.
    pub facts: Vec<Fact>,
    pub settings: Vec<(String, String)>,
    /// What tells its model from others where the output gives no name, such as an architecture.
    pub model_label: Option<String>,
    /// Lines that it rests on without a fact of their own, such as a table's header.
    pub context: Vec<Span>,
    /// Short forms of its JSON, to keep in place of lines that hold whole prompts and answers.
    pub digests: Vec<Arc<str>>,
}

#[derive(Clone, Debug)]
pub struct Fact {
    pub field: Field,
    pub text: String,
    pub span: Span,
}

impl Reading {
    pub fn at(span: Span) -> Self {
        Self { span, ..Self::default() }
    }

    pub fn get(&self, field: Field) -> Option<&str> {
        self.facts.iter().find(|fact| fact.field == field).map(|fact| &*fact.text)
    }

    pub fn has_rate(&self) -> bool {
        self.facts.iter().any(|fact| fact.field.kind() == Kind::Rate)
    }

    /// States a fact that stands on the reading's own line.
    pub fn set(&mut self, field: Field, text: impl ToString) {
        self.set_at(self.span, field, text);
    }

    pub fn set_some(&mut self, field: Field, text: Option<impl ToString>) {
        text.into_iter().for_each(|text| self.set(field, text));
    }

    /// States a fact from another line. Empty text states nothing.
    pub fn set_at(&mut self, span: Span, field: Field, text: impl ToString) {
        let text = text.to_string();
        if !text.is_empty() {
            self.facts.retain(|fact| fact.field != field);
            self.facts.push(Fact { field, text, span });
        }
    }

    /// States a rate that the tool does not print, to the two decimals that most tools give.
    pub fn set_worked_out(&mut self, field: Field, tokens: f64, seconds: f64) {
        let rate = tokens / seconds;
        if rate.is_finite() && rate > 0.0 {
            self.set(field, rounded(rate, if rate < 1.0 { 5 } else { 2 }));
        }
    }

    /// Takes from `other` whatever this reading does not state.
    pub fn fill_from(&mut self, other: &Self) {
        let gaps: Vec<_> =
            other.facts.iter().filter(|fact| self.get(fact.field).is_none()).cloned().collect();
        self.facts.extend(gaps);
        if self.settings.is_empty() {
            self.settings.clone_from(&other.settings);
        }
        self.digests.extend_from_slice(&other.digests);
        self.digests.dedup();
        self.model_label = self.model_label.take().or_else(|| other.model_label.clone());
        self.context.extend(other.context.iter().chain(other.facts.iter().map(|fact| &fact.span)));
    }

    /// The lines that it was read from, in no order.
    pub fn lines(&self) -> impl Iterator<Item = Span> {
        self.facts.iter().map(|fact| fact.span).chain(self.context.iter().copied()).chain([self.span])
    }
}

/// A number that a tool printed. A comma is a locale's decimal mark, unless somebody has grouped
/// the digits. `1,096` could be either, and is no number.
pub fn number(text: &str) -> Option<f64> {
    let plain = match text {
        _ if !text.contains(',') => text.into(),
        _ if pattern!(r"^[1-9][0-9]{0,2},[0-9]{3}$").is_match(text) => return None,
        _ if pattern!(r"^[1-9][0-9]{0,2}(?:,[0-9]{3})+(?:\.[0-9]+)?$").is_match(text) => {
            text.replace(',', "")
        }
        _ => text.replace(',', "."),
    };
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Whether a tool printed this for want of a measurement.
pub fn is_unmeasured(text: &str) -> bool {
    let word = text.trim_start_matches(['+', '-']).to_lowercase();
    ["", "inf", "infinity", "nan", "nan(ind)", "n/a"].contains(&&*word) || number(text) == Some(0.0)
}
