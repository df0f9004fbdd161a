//! The JSON objects in a paste, wherever they stand: alone, in an array, one a line, or behind a
//! stream's `data:`.

use std::ops::Range;

use serde_json::{Deserializer, Map, Value};

use super::log::Log;
use super::{Findings, Reading};
use crate::source::{Span, pattern};

/// In the order of the text.
pub type Objects = Vec<(Range<usize>, Value)>;

/// Where a key of interest stands, it is so close to the top of its object.
const DEPTH: usize = 3;

pub fn objects(text: &str) -> Objects {
    // Python writes these, and JSON has no such thing. The offsets must stay as they are.
    let text = pattern!(r#"[:,\[] ?(-?Infinity|NaN)(?-u:\b)"#)
        .replace_all(text, |found: &regex::Captures| {
            found[0].replace(&found[1], &format!("{:1$}", "[]", found[1].len()))
        });
    let (mut objects, mut from) = (Vec::new(), 0);
    // An object that never ends is read again from each one inside it, but only so much.
    let mut budget = 8 * text.len();
    while let Some(start) = text[from..].find('{').map(|at| from + at).filter(|_| budget > 0) {
        let mut rest = &text.as_bytes()[start..];
        let mut values = Deserializer::from_reader(&mut rest).into_iter();
        match (values.next(), values.byte_offset()) {
            (Some(Ok(value)), length) => {
                objects.push((start..start + length, value));
                from = start + length;
            }
            _ => {
                budget = budget.saturating_sub(text.len() - start - rest.len());
                from = start + 1;
            }
        }
    }
    objects
}

/// An object that holds a result.
pub struct Record<'l> {
    pub fields: &'l Map<String, Value>,
    /// The outermost object around it, which may be itself.
    pub whole: &'l Value,
    pub span: Span,
}

impl Log {
    /// The objects that have `key`. Where it stands in broken JSON, that is a problem of `tool`.
    pub fn records(&self, key: &str, tool: &str, findings: &mut Findings) -> Vec<Record<'_>> {
        let quoted = format!("\"{key}\"");
        let mut records = Vec::new();
        let mut last_object = None;
        for (at, _) in self.text.match_indices(&quoted) {
            let objects = self.objects();
            let place = objects.partition_point(|(range, _)| range.end <= at);
            match objects.get(place).filter(|(range, _)| range.contains(&at)) {
                Some(_) if last_object.replace(place) == Some(place) => {}
                Some((_, whole)) => {
                    let mut found = Vec::new();
                    holders(whole, key, DEPTH, &mut found);
                    records.extend(found.into_iter().map(|fields| Record {
                        fields,
                        whole,
                        span: self.span_at(at),
                    }));
                }
                // The heading of a table whose cells are all quoted.
                None if self.text[at + quoted.len()..].starts_with([',', ';', '\t']) => {}
                None => findings.unreadable(self.span_at(at), tool, "its JSON is cut off or damaged"),
            }
        }
        records
    }
}

fn holders<'v>(value: &'v Value, key: &str, depth: usize, found: &mut Vec<&'v Map<String, Value>>) {
    match value {
        Value::Object(fields) if fields.contains_key(key) => found.push(fields),
        // llama-server repeats its whole reply under `__verbose`.
        Value::Object(fields) if depth > 0 => {
            fields
                .iter()
                .filter(|(name, _)| *name != "__verbose")
                .for_each(|(_, inner)| holders(inner, key, depth - 1, found));
        }
        Value::Array(items) if depth > 0 => {
            items.iter().for_each(|inner| holders(inner, key, depth - 1, found))
        }
        _ => {}
    }
}

impl Record<'_> {
    pub fn reading(&self) -> Reading {
        if self.whole.as_object().is_some_and(|whole| whole.len() > 1) {
            self.reading_with(self.whole)
        } else {
            self.reading_of_item()
        }
    }

    /// For an item of a list, which a digest of the whole would leave out.
    pub fn reading_of_item(&self) -> Reading {
        self.reading_with(&Value::Object(self.fields.clone()))
    }

    fn reading_with(&self, evidence: &Value) -> Reading {
        let digests = digest(evidence).map(|digest| digest.to_string().into());
        Reading { digests: digests.into_iter().collect(), ..Reading::at(self.span) }
    }

    pub fn number(&self, key: &str) -> Option<f64> {
        self.fields.get(key)?.as_f64()
    }

    /// A count above zero.
    pub fn count(&self, key: &str) -> Option<f64> {
        self.number(key).filter(|count| *count > 0.0)
    }

    pub fn text(&self, key: &str) -> Option<String> {
        text(self.fields.get(key)?)
    }

    /// By a JSON pointer from the outermost object.
    pub fn outer(&self, pointer: &str) -> Option<String> {
        text(self.whole.pointer(pointer)?)
    }
}

pub fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.trim().to_owned()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

/// An object without what is bulky and nobody's business: prompts, answers and token ids.
fn digest(value: &Value) -> Option<Value> {
    match value {
        Value::String(text) if text.len() > 200 => None,
        Value::Array(items) if items.len() > 20 || !items.iter().all(Value::is_number) => None,
        Value::Object(fields) => {
            let kept = fields
                .iter()
                .filter(|(key, _)| !["content", "prompt", "response", "thinking"].contains(&key.as_str()));
            Some(kept.filter_map(|(key, value)| Some((key.clone(), digest(value)?))).take(80).collect())
        }
        value => Some(value.clone()),
    }
}
