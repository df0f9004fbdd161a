//! One row of a table to a run.

use std::borrow::Cow;

use crate::diagnostic::{Problem, quote};
use crate::import::columns::Target;
use crate::import::sheet::{Row, Sheet};
use crate::name;
use crate::report::{self, Context, Document, Draft};
use crate::schema::{
    self, Column, Field, Kind, Measure, Quantity, Run, Statement, Value, Values, spreadsheet,
};
use crate::source::{Span, pattern};
use crate::syntax::{Node, Shape};

/// Runs that differ in one of these belong to different reports.
const SETUP: [Field; 10] = {
    use Field::*;
    [Chip, Devices, Memory, Machine, Model, Quant, Format, Runtime, RuntimeVersion, Backend]
};

pub struct Reader<'a> {
    sheet: &'a Sheet<'a>,
    targets: Vec<Option<Target>>,
    decimal_commas: bool,
    defaults: Draft,
    context: Context<'a>,
}

/// One row, read.
pub struct Entry {
    pub id: Option<String>,
    pub about: Values,
    pub run: Run,
    /// Equal for the rows of one report.
    pub key: String,
    pub problems: Vec<Problem>,
}

impl<'a> Reader<'a> {
    pub fn new(
        sheet: &'a Sheet,
        rows: &[Row],
        targets: Vec<Option<Target>>,
        defaults: Draft,
        context: Context<'a>,
    ) -> Self {
        Self { sheet, decimal_commas: has_decimal_commas(rows, &targets), targets, defaults, context }
    }

    pub fn row(&self, row: &Row) -> Entry {
        let leaks = Document::leaks(self.sheet.text(row));
        let mut problems: Vec<_> =
            leaks.map(|leak| Problem { span: leak.span.shifted(row.span.start), ..leak }).collect();
        if self.sheet.runs_on(row) {
            problems.push(
                Problem::error(
                    "table",
                    "a quote in this row is never closed",
                    "close it, or write a quote inside a cell as \"\"",
                )
                .at(row.span),
            );
        }
        problems.extend(self.summary_row(row));
        let (id, own) = self.draft(row, &mut problems);
        let mut defaults = self.defaults.clone();
        defaults.statements.iter_mut().for_each(|statement| statement.span = row.span);
        let run = report::run(&defaults, &own, self.context, &mut problems);
        defaults.statements.retain(|default| own.get(default.field).is_none());
        defaults.statements.extend(own.statements);
        let about = report::about(&Draft { span: row.span, ..defaults }, self.context, &mut problems);

        let identity =
            |value: &Value| if let Value::Name(name) = value { name.key().into() } else { value.to_string() };
        let setup = run.iter().filter(|(field, _)| id.is_none() && SETUP.contains(field));
        let parts =
            about.iter().chain(setup).map(|(field, value)| format!("{}={}\n", field.key(), identity(value)));
        Entry { key: parts.chain(id.clone()).collect(), id, about, run, problems }
    }

    /// The problem of a row that sums up the others, and would pass for a run.
    fn summary_row(&self, row: &Row) -> Option<Problem> {
        let (first, target) = row.cells.iter().zip(&self.targets).find(|(cell, _)| !cell.is_empty())?;
        let describes_a_run =
            matches!(target.as_ref().and_then(Target::field), Some(Field::Statistic | Field::Label));
        let is_summary = pattern!(r"(?i-u)^(?:(?:grand |sub)?totals?|sum|average|avg|mean|median):?$");
        (is_summary.is_match(first) && !describes_a_run).then(|| {
            let message = format!("the row {} sums up other rows, and is no measurement", quote(first));
            Problem::error("table", message, "remove it, or leave it out with --where").at(row.span)
        })
    }

    fn draft(&self, row: &Row, problems: &mut Vec<Problem>) -> (Option<String>, Draft) {
        let mut cells: Vec<(&Target, Cow<str>, Span)> = Vec::new();
        for (index, (text, span)) in row
            .cells
            .iter()
            .zip(self.sheet.cell_spans(row))
            .enumerate()
            .filter(|(_, (text, _))| !text.is_empty())
        {
            match self.targets.get(index).and_then(Option::as_ref) {
                Some(target) if holds_numbers(target) && is_placeholder(text) => {}
                Some(target) => cells.push((target, self.clean(target, text), span)),
                None => {
                    let hint = "give its column a heading; a cell that holds the delimiter goes in quotes";
                    problems.push(
                        Problem::error("table", format!("{} stands under no heading", quote(text)), hint)
                            .at(span),
                    );
                }
            }
        }
        let cell = |column| {
            cells
                .iter()
                .find(|(target, ..)| matches!(target, Target::Column(own, _) if *own == column))
                .map(|(_, text, span)| (&**text, *span))
        };

        let mut draft = Draft::empty(row.span);
        let (mut settings, mut sources) = (Vec::new(), Vec::new());
        for (target, text, span) in &cells {
            let node = match target {
                Target::Setting(name) => {
                    settings.push((
                        Node::text(&**name, *span),
                        Node::text(spreadsheet::unguard(Field::Note, text), *span),
                    ));
                    continue;
                }
                Target::Column(Column::Field(rate), _) if cell(Column::Samples(*rate)).is_some() => continue,
                Target::Column(Column::Field(field) | Column::Samples(field), _) => {
                    (*field, spreadsheet::cell(*field, text, *span, problems))
                }
                Target::TotalMemory => (Field::Memory, Node::text(&**text, *span)),
                _ => continue,
            };
            match node {
                (Field::Sources, node) if !schema::is_unknown(text) => {
                    sources.extend_from_slice(node.items())
                }
                (Field::Settings, Node { shape: Shape::Map(entries), .. }) => settings.extend(entries),
                (field, node) => {
                    draft.statements.extend(schema::read(field, &node, self.context.catalog, problems))
                }
            }
        }
        for (field, shape) in
            [(Field::Settings, Shape::Map(settings)), (Field::Sources, Shape::List(sources))]
        {
            draft.statements.extend(schema::read(
                field,
                &Node { span: row.span, shape },
                self.context.catalog,
                problems,
            ));
        }
        for rate in Field::RATES {
            let beside = [Column::Field(rate), Column::Deviation(rate), Column::Approximate(rate)].map(cell);
            problems.extend(
                spreadsheet::complete_rate(draft.statements.iter_mut().find(|own| own.field == rate), beside)
                    .err(),
            );
        }
        if cells.iter().any(|(target, ..)| **target == Target::TotalMemory) {
            problems.extend(self.share_memory(&mut draft).err());
        }
        (cell(Column::Report).and_then(|(id, _)| report_id(id)), draft)
    }

    /// A cell with its column's unit, and with the file's decimal mark where it alone could not tell.
    fn clean<'t>(&self, target: &Target, text: &'t str) -> Cow<'t, str> {
        let Target::Column(column @ (Column::Field(field) | Column::Deviation(field)), unit) = target else {
            return text.into();
        };
        let mut text = Cow::from(text);
        if self.decimal_commas
            && matches!(field.kind(), Kind::Rate | Kind::Amount(_))
            && pattern!(r"^[1-9][0-9]{0,2}[.,][0-9]{3}$").is_match(&text)
        {
            let is_fraction =
                text.contains(',') && field.kind() != Kind::Amount(Measure::Count) && !column.is_length();
            text = text.replace([',', '.'], if is_fraction { "." } else { "" }).into();
        }
        if !unit.is_empty() && text.ends_with(|c: char| c.is_ascii_digit()) {
            format!("{text} {unit}").into()
        } else {
            text
        }
    }

    fn share_memory(&self, draft: &mut Draft) -> Result<(), Problem> {
        let implied = draft
            .get(Field::Chip)
            .into_iter()
            .flat_map(|chip| &chip.implied)
            .filter(|(field, _)| *field == Field::Devices);
        let stated = draft
            .get(Field::Devices)
            .or(self.defaults.get(Field::Devices))
            .and_then(|devices| devices.value.as_ref());
        let devices = stated.or(implied.map(|(_, devices)| devices).next()).cloned();
        let Some(Statement { value: Some(Value::Amount(memory)), span, .. }) =
            draft.statements.iter_mut().find(|own| own.field == Field::Memory)
        else {
            return Ok(());
        };
        let Some(Value::Amount(devices)) = devices else {
            let hint = "fill in `devices` for this row, or add `--set devices=1`";
            return Err(
                Problem::error("missing-field", "summed memory needs the number of devices", hint).at(*span)
            );
        };
        *memory = Quantity::new(
            schema::number::rounded(memory.value() / devices.value(), 2).max(0.01),
            Measure::Capacity,
        );
        Ok(())
    }
}

/// Whether the numbers that can be read one way only all have decimal commas.
fn has_decimal_commas(rows: &[Row], targets: &[Option<Target>]) -> bool {
    let cells = || {
        let all = rows.iter().flat_map(|row| row.cells.iter().zip(targets));
        all.filter(|(_, target)| target.as_ref().is_some_and(holds_numbers))
    };
    let shows = |mark| {
        cells().any(|(cell, _)| {
            cell.rsplit_once(mark).is_some_and(|(_, fraction)| {
                fraction.len() != 3 && fraction.bytes().all(|byte| byte.is_ascii_digit())
            })
        })
    };
    shows(',') && !shows('.')
}

fn holds_numbers(target: &Target) -> bool {
    target.field().is_some_and(|field| matches!(field.kind(), Kind::Rate | Kind::Amount(_)))
}

/// What people write where they have no figure.
fn is_placeholder(cell: &str) -> bool {
    ["-", "–", "—"].contains(&cell) || cell.eq_ignore_ascii_case("n/a")
}

/// The id in a `report` cell, unless it would be a page, or a file that is skipped.
fn report_id(cell: &str) -> Option<String> {
    let parts: Vec<_> = cell.split('/').map(name::slug).filter(|part| !part.is_empty()).collect();
    let is_read = parts.last()? != "readme" && (parts.len() == 1 || parts[0] != "pages");
    // A folder `a.md` would be in the way of the report `a`.
    Some(parts.join("/")).filter(|id| is_read && id.len() < 200 && !id.contains(".md/"))
}
