//! Fields that are given on the command line.

use jiff::civil::Date;

use crate::catalog::Catalog;
use crate::diagnostic::{self, Diagnostic, Problem};
use crate::limits;
use crate::report::{Document, Draft};
use crate::schema::{self, Field, Statement, Value, spreadsheet};
use crate::source::{Source, Span};
use crate::syntax::{Node, Shape};

pub struct Flags {
    /// All but the models.
    pub draft: Draft,
    /// One for each model of the input, in order.
    pub models: Vec<Statement>,
    /// The day that a fresh measurement joins the site, unless a flag gives another.
    pub added: Option<Date>,
}

impl Flags {
    /// The fields that have a flag of their own.
    pub const NAMED: [Field; 4] = [Field::Chip, Field::Model, Field::Runtime, Field::Quant];

    /// Reads pairs of a key and a value. A key may be `settings.NAME`.
    pub fn read(pairs: &[(String, String)], catalog: &Catalog, diagnostics: &mut Vec<Diagnostic>) -> Self {
        // Laid out as a text, so that a problem can show the flag that it is in.
        let text: String = pairs.iter().map(|(key, value)| format!("{key}={value}\n")).collect();
        let mut problems: Vec<_> = Document::leaks(&text).collect();
        let mut flags = Self { draft: Draft::empty(Span::default()), models: Vec::new(), added: None };
        let (mut settings, mut sources, mut start) = (Vec::new(), Vec::new(), 0);
        for (key, value) in pairs {
            let key_span = Span::from(start..start + key.len());
            let span = Span::from(key_span.end + 1..key_span.end + 1 + value.len());
            start = span.end + 1;
            if let Some(name) = key.strip_prefix("settings.") {
                settings.push((Node::text(name, key_span), Node::text(&**value, span)));
                continue;
            }
            let Some(field) = Field::from_key(key) else {
                problems.push(Field::unknown(key).at(key_span));
                continue;
            };
            let node = spreadsheet::cell(field, value, span, &mut problems);
            match field {
                Field::Sources => sources.extend_from_slice(node.items()),
                Field::Settings if node.as_map().is_some() => {
                    settings.extend_from_slice(node.as_map().unwrap_or_default())
                }
                Field::Model => flags.models.extend(schema::read(field, &node, catalog, &mut problems)),
                _ if flags.draft.get(field).is_some() => {
                    problems.push(
                        Problem::error(
                            "repeated-field",
                            format!("`{key}` is given twice"),
                            "keep one of the two",
                        )
                        .at(key_span),
                    );
                }
                _ => flags.draft.statements.extend(schema::read(field, &node, catalog, &mut problems)),
            }
        }
        for (field, shape) in
            [(Field::Settings, Shape::Map(settings)), (Field::Sources, Shape::List(sources))]
        {
            flags.draft.statements.extend(schema::read(
                field,
                &Node { span: Span::default(), shape },
                catalog,
                &mut problems,
            ));
        }
        diagnostics.extend(diagnostic::locate(
            &Source { path: "command line".into(), text, undecodable: None },
            problems,
            limits::PROBLEMS,
        ));
        flags
    }

    /// [`Self::defaults`] for a measurement that is new, not part of a backlog.
    pub fn fresh_defaults(&self, model: Option<&Statement>, span: Span) -> Draft {
        let mut draft = self.defaults(model, span);
        let added = self.added.filter(|_| draft.get(Field::Added).is_none());
        draft.statements.extend(added.map(|day| Statement::stated(Field::Added, Value::Date(day), span)));
        draft
    }

    /// The flags as defaults for what stands at `span` in an input.
    pub fn defaults(&self, model: Option<&Statement>, span: Span) -> Draft {
        let statements = self.draft.statements.iter().chain(model);
        Draft {
            statements: statements.map(|statement| Statement { span, ..statement.clone() }).collect(),
            ..Draft::empty(span)
        }
    }
}
