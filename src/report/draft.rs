//! The fields that are written in one place, at the top of a report or in one run, before any
//! default is applied or anything is derived.

use crate::catalog::Catalog;
use crate::diagnostic::{Problem, quote};
use crate::schema::{self, Field, Part, Statement};
use crate::source::Span;
use crate::syntax::Node;

#[derive(Clone, Debug)]
pub struct Draft {
    /// What to point at when a field is missing.
    pub span: Span,
    /// At most one for each field.
    pub statements: Vec<Statement>,
    /// Keys that were written with no value.
    pub blanks: Vec<(Field, Span)>,
}

impl Draft {
    pub fn empty(span: Span) -> Self {
        Self { span, statements: Vec::new(), blanks: Vec::new() }
    }

    pub fn get(&self, field: Field) -> Option<&Statement> {
        self.statements.iter().find(|statement| statement.field == field)
    }

    /// The key of a field that was left empty.
    pub fn blank(&self, field: Field) -> Option<Span> {
        self.blanks.iter().find(|(own, _)| *own == field).map(|(_, span)| *span)
    }

    /// Whether a rate is given, or one that could not be read.
    pub fn states_a_rate(&self) -> bool {
        Field::RATES.iter().filter_map(|rate| self.get(*rate)).any(|rate| rate.faulty || rate.value.is_some())
    }

    /// Reads the top level of a report, and returns its `runs` unread.
    pub fn read_top<'n>(
        root: &'n Node,
        opening: Span,
        catalog: &Catalog,
        problems: &mut Vec<Problem>,
    ) -> Option<(Self, Option<&'n Node<'n>>)> {
        let entries = entries(root, problems)?;
        let is_runs = |key: &Node| key.as_text().is_some_and(|key| key.eq_ignore_ascii_case("runs"));
        let mut lists = entries.iter().filter(|(key, _)| is_runs(key));
        let runs = lists.next().map(|(_, runs)| runs).filter(|runs| !runs.is_empty());
        problems.extend(lists.map(|(key, _)| repeated("runs", "put all runs in one list").at(key.span)));
        Some((Self::read(entries.iter().filter(|(key, _)| !is_runs(key)), opening, catalog, problems), runs))
    }

    /// Reads one item of `runs`.
    pub fn read_run(node: &Node, catalog: &Catalog, problems: &mut Vec<Problem>) -> Option<Self> {
        let entries = entries(node, problems)?;
        let span = entries.first().map_or(node.span, |(key, _)| key.span);
        let draft = Self::read(entries.iter(), span, catalog, problems);
        for misplaced in draft.statements.iter().filter(|own| own.field.part() == Part::Report && !own.faulty)
        {
            let message = format!("`{}` describes the whole report, not one run", misplaced.field.key());
            let hint = "move it to the top, outside `runs`; a run's own name is its `label`";
            problems.push(Problem::error("misplaced-field", message, hint).at(misplaced.span));
        }
        Some(draft)
    }

    fn read<'n>(
        entries: impl Iterator<Item = &'n (Node<'n>, Node<'n>)>,
        span: Span,
        catalog: &Catalog,
        problems: &mut Vec<Problem>,
    ) -> Self {
        let mut draft = Self { statements: Vec::with_capacity(8), ..Self::empty(span) };
        let mut seen = [false; Field::ALL.len()];
        let mut meant = Vec::new();
        for (key, value) in entries.filter(|(key, _)| !key.is_refused()) {
            let typed = key.as_text().unwrap_or_default();
            match Field::from_key(typed) {
                Some(field) if std::mem::replace(&mut seen[field as usize], true) => {
                    let hint = "keep one; a second measurement is another item under `runs`";
                    problems.push(repeated(field.key(), hint).at(key.span));
                }
                Some(field) if value.is_empty() => draft.blanks.push((field, key.span)),
                Some(field) => draft.statements.extend(schema::read(field, value, catalog, problems)),
                None if typed.eq_ignore_ascii_case("run") || typed.eq_ignore_ascii_case("runs") => {
                    let hint = "did you mean `runs`, at the top level of the front matter?";
                    problems.push(Problem { hint: hint.into(), ..Field::unknown(typed) }.at(key.span));
                    meant.push((Field::Generation, key.span));
                }
                None => {
                    problems.push(Field::unknown(typed).at(key.span));
                    meant.extend(Field::meant_by(typed).map(|field| (field, key.span)));
                }
            }
        }
        // A misspelt key is one problem, not also a missing field.
        for (field, span) in meant {
            if draft.get(field).is_none() {
                draft.statements.push(Statement::faulty(field, span));
            }
        }
        draft
    }
}

fn entries<'n>(node: &'n Node, problems: &mut Vec<Problem>) -> Option<&'n [(Node<'n>, Node<'n>)]> {
    let entries = node.as_map().or(node.is_empty().then_some(&[]));
    if entries.is_none() && !node.is_refused() {
        let found = node.as_text().map_or("a list".into(), quote);
        let hint = "write each field as `name: value`, with a space after the colon; under `runs`, start each run with `- `";
        problems.push(
            Problem::error("invalid-value", format!("expected fields here, not {found}"), hint).at(node.span),
        );
    }
    entries
}

fn repeated(key: &str, hint: &str) -> Problem {
    Problem::error("repeated-field", format!("`{key}` is given twice"), hint)
}
