//! What was typed for a field, to its value.

mod name;

use std::sync::Arc;

use foldhash::HashSet;

use super::names::Implied;
use super::{Field, Kind, Link, Quantity, Rate, Spread, Value, date};
use crate::catalog::{Catalog, Section};
use crate::diagnostic::{Problem, nearest, quote};
use crate::source::Span;
use crate::syntax::{Node, Shape};
use crate::{limits, route};

/// One field as somebody wrote it.
#[derive(Clone, Debug)]
pub struct Statement {
    pub field: Field,
    /// `None` for `unknown`, and for a value that raised a problem.
    pub value: Option<Value>,
    pub span: Span,
    /// What the value says about other fields. It goes when the statement is overridden.
    pub implied: Implied,
    /// The value raised a problem, so nothing should be said about its absence.
    pub faulty: bool,
}

impl Statement {
    pub fn stated(field: Field, value: Value, span: Span) -> Self {
        Self { field, value: Some(value), span, implied: Vec::new(), faulty: false }
    }

    pub fn faulty(field: Field, span: Span) -> Self {
        Self { field, value: None, span, implied: Vec::new(), faulty: true }
    }
}

/// Reads a field's value. An empty one states nothing.
pub fn read(field: Field, node: &Node, catalog: &Catalog, problems: &mut Vec<Problem>) -> Option<Statement> {
    if node.is_empty() {
        return None;
    }
    let mut reader = Reader { field, catalog, problems, implied: Vec::new() };
    let unknown = node.as_text().is_some_and(is_unknown);
    let value = if unknown || node.is_refused() { None } else { reader.value(node) };
    Some(Statement {
        field,
        faulty: value.is_none() && !unknown,
        value,
        span: node.span,
        implied: reader.implied,
    })
}

pub fn is_unknown(text: &str) -> bool {
    text.eq_ignore_ascii_case("unknown")
}

/// Each method returns `None` once it has raised a problem.
struct Reader<'a> {
    field: Field,
    catalog: &'a Catalog,
    problems: &'a mut Vec<Problem>,
    implied: Implied,
}

impl Reader<'_> {
    fn value(&mut self, node: &Node) -> Option<Value> {
        if let Some(problem) = node.find_map(&control_code) {
            self.problems.push(problem);
            return None;
        }
        let is_list = matches!(node.shape, Shape::List(_));
        match self.field.kind() {
            Kind::Text => self.scalar(node, "text", |text| Ok(Some(Value::Text(text.into())))),
            Kind::Url => self.url(node).map(|url| Value::Text(url.into())),
            Kind::Links => self.each(node, Self::link).map(|links| Value::Links(links.into())),
            Kind::Date => self.scalar(node, "a date", date::parse).map(Value::Date),
            Kind::Switch => self.scalar(node, "`on` or `off`", |text| Ok(switch(text))).map(Value::Switch),
            Kind::Choice(choices) => {
                self.scalar(node, "one word", |text| choice(text, choices)).map(Value::Choice)
            }
            Kind::Name(Section::Chips) if is_list => self.rig(node),
            Kind::Name(Section::Chips) if let Some(list) = self.known_chips(node) => self.rig(&list),
            Kind::Name(section) => self.name(node, section).map(Value::Name),
            Kind::Amount(measure) => {
                self.scalar(node, "an amount", |text| Quantity::parse(text, measure)).map(Value::Amount)
            }
            Kind::Rate if is_list => self.samples(node).map(Value::Rate),
            Kind::Rate => self.scalar(node, "a number of tokens per second", Rate::parse).map(Value::Rate),
            Kind::Settings => self.settings(node),
        }
    }

    fn raise<T>(&mut self, problem: Problem, node: &Node) -> Option<T> {
        self.problems.push(problem.at(node.span));
        None
    }

    fn scalar<T>(
        &mut self,
        node: &Node,
        expected: &str,
        parse: impl FnOnce(&str) -> Result<Option<T>, Problem>,
    ) -> Option<T> {
        let (key, example) = (self.field.key(), self.field.example());
        let (found, hint) = match node.as_text().map(|text| (text, parse(text))) {
            Some((_, Ok(Some(value)))) => return Some(value),
            Some((_, Err(problem))) => return self.raise(problem, node),
            Some((text, _)) => {
                (quote(text), format!("write it like `{key}: {example}`, or leave it out if it is not known"))
            }
            None => {
                let found = if node.as_map().is_some() { "a map" } else { "a list" };
                (
                    found.into(),
                    "give one value, in quotes if it holds brackets; each other value needs a run of its own"
                        .into(),
                )
            }
        };
        self.raise(
            Problem::error("invalid-value", format!("`{key}` takes {expected}, not {found}"), hint),
            node,
        )
    }

    /// Reads every item, so that all of their problems are raised.
    fn each<T>(&mut self, node: &Node, read: impl Fn(&mut Self, &Node) -> Option<T>) -> Option<Vec<T>> {
        let items: Vec<_> = node.items().iter().map(|item| read(self, item)).collect();
        items.into_iter().collect()
    }

    fn url(&mut self, node: &Node) -> Option<String> {
        let expected = "an address that starts with https:// or http://";
        self.scalar(node, expected, |text| match route::split_web_url(text) {
            Some((origin, _)) if origin.contains('@') => Err(Problem::error(
                "secret",
                "this address holds a user name or password",
                "remove all before the `@`",
            )),
            found => Ok(found.map(|_| text.to_owned())),
        })
    }

    fn link(&mut self, node: &Node) -> Option<Link> {
        let Some(entries) = node.as_map() else { return Some(Link { url: self.url(node)?, title: None }) };
        let wrong =
            |message: &str| Problem::error("invalid-value", message, "write {url: https://…, title: …}");
        let (mut url, mut title) = (None, None);
        for (key, value) in entries {
            match key.as_text().map(str::to_lowercase).as_deref() {
                Some("url") if url.is_none() => url = Some(value),
                Some("title") if title.is_none() && value.as_text().is_some() => title = value.as_text(),
                _ => {
                    return self
                        .raise(wrong("a source has one `url`, and may have one `title` of text"), key);
                }
            }
        }
        let url = url.or_else(|| self.raise(wrong("this source has no `url`"), node))?;
        Some(Link { url: self.url(url)?, title: title.filter(|title| !title.is_empty()).map(Into::into) })
    }

    fn samples(&mut self, node: &Node) -> Option<Rate> {
        if node.items().len() > limits::SAMPLES {
            let message = format!("this rate has more than {} samples", limits::SAMPLES);
            return self.raise(
                Problem::error("limit", message, "give their mean, and their number in `trials`"),
                node,
            );
        }
        let sample = |text: &str| Ok(Rate::parse(text)?.filter(|rate| rate.spread == Spread::None));
        let rates =
            self.each(node, |reader, item| reader.scalar(item, "plain numbers as samples", sample))?;
        Some(Rate::of_samples(
            rates.iter().map(|rate| rate.value).collect(),
            rates.iter().any(|rate| rate.approximate),
        ))
    }

    fn settings(&mut self, node: &Node) -> Option<Value> {
        let Some(entries) = node.as_map() else {
            let hint = "write one `name: value` a line, indented below it; a command line goes in `command`";
            return self
                .raise(Problem::error("invalid-value", "`settings` takes names with values", hint), node);
        };
        let mut seen = HashSet::default();
        let mut settings = Vec::new();
        for (key, value) in entries {
            let name = Arc::<str>::from(on_one_line(key));
            if let Some(problem) = name::too_long(&name) {
                return self.raise(problem, key);
            } else if !seen.insert(name.clone()) {
                let problem = Problem::error(
                    "repeated-field",
                    format!("{} is given twice", quote(&name)),
                    "keep one of the two",
                );
                self.problems.push(problem.at(key.span));
            } else if !value.is_empty() {
                settings.push((name, on_one_line(value).into()));
            }
        }
        Some(Value::Settings(settings.into()))
    }
}

/// Exports keep values as they are, and terminals obey control codes. `"C:\apps"` holds one by accident.
fn control_code(node: &Node) -> Option<Problem> {
    let code = node.as_text()?.chars().find(|c| c.is_control() && !matches!(c, '\n' | '\t'))?;
    let message = format!("this text holds the control code U+{:04X}", u32::from(code));
    let hint = "remove it; in YAML, text with a backslash goes in single quotes";
    Some(Problem::error("invalid-value", message, hint).at(node.span))
}

/// A setting's value as text, whatever its shape.
fn on_one_line(node: &Node) -> String {
    match &node.shape {
        Shape::List(items) => format!("[{}]", items.iter().map(on_one_line).collect::<Vec<_>>().join(", ")),
        Shape::Map(entries) => {
            let entries =
                entries.iter().map(|(key, value)| format!("{}: {}", on_one_line(key), on_one_line(value)));
            format!("{{{}}}", entries.collect::<Vec<_>>().join(", "))
        }
        _ => node.as_text().unwrap_or_default().into(),
    }
}

pub fn switch(text: &str) -> Option<bool> {
    match &*text.to_lowercase() {
        "on" | "yes" | "y" | "true" | "1" | "enabled" => Some(true),
        "off" | "no" | "n" | "false" | "0" | "disabled" => Some(false),
        _ => None,
    }
}

fn choice(text: &str, choices: &[&'static str]) -> Result<Option<&'static str>, Problem> {
    let key = crate::name::key(text);
    let meant = match &*key {
        "average" | "avg" => "mean",
        "gpucpu" | "cpugpu" | "gpupluscpu" | "cpuplusgpu" => "split",
        key => key,
    };
    if let Some(choice) = choices.iter().find(|choice| **choice == meant) {
        return Ok(Some(choice));
    }
    let all = format!("`{}`", choices.join("`, `"));
    let hint = nearest(meant, choices.iter().copied())
        .map_or(format!("write one of {all}"), |near| format!("did you mean `{near}`?"));
    Err(Problem::error("invalid-value", format!("{} is not one of {all}", quote(text)), hint))
}
