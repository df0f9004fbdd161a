//! A spreadsheet to reports. Rows of one setup and source become one report.

use std::borrow::Cow;

use foldhash::HashMap;
use rayon::prelude::*;

use super::columns::{self, Filter, Target, same_heading};
use super::sheet::{Row, Sheet};
use super::{Candidate, Flags, Options};
use crate::diagnostic::{Problem, quote};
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

pub fn read(sheet: &Sheet, options: &Options, problems: &mut Vec<Problem>) -> Vec<Candidate> {
    let Some(mut targets) = targets(sheet, options, problems) else { return Vec::new() };
    let column = |filter: &Filter| {
        sheet.header.cells.iter().position(|heading| same_heading(heading, &filter.heading))
    };
    let filters: Vec<_> =
        options.filters.iter().filter_map(|filter| Some((column(filter)?, filter))).collect();
    let rows: Vec<_> = sheet.rows().filter(|row| is_picked(row, &filters) || sheet.runs_on(row)).collect();
    if rows.is_empty() {
        let hint = if filters.is_empty() {
            "put one measurement in each row below it"
        } else {
            "check the values given with --where"
        };
        problems.push(
            Problem::error("no-results", "there is no row to import below this header", hint)
                .at(sheet.header.span),
        );
    }
    let defaults = options.flags.defaults(options.flags.models.first(), sheet.header.span);
    let context = options.context;
    settle_flags(&defaults, &rows, &mut targets, context, problems);
    if problems.iter().any(Problem::is_error) {
        return Vec::new();
    }

    let reader =
        Reader { sheet, decimal_commas: has_decimal_commas(&rows, &targets), targets, defaults, context };
    let read: Vec<_> = rows.par_iter().map(|row| reader.row(row)).collect();
    let mut places = HashMap::default();
    let mut candidates: Vec<Candidate> = Vec::new();
    for Entry { id, about, run, key, problems: own } in read {
        problems.extend(own);
        match *places.entry(key).or_insert(candidates.len()) {
            place if place < candidates.len() => candidates[place].runs.push(run),
            _ => candidates.push(Candidate { id, about, runs: vec![run], evidence: None }),
        }
    }
    candidates
}

/// What each column holds. It is `None` if the header, or a flag about it, has a problem.
fn targets(sheet: &Sheet, options: &Options, problems: &mut Vec<Problem>) -> Option<Vec<Option<Target>>> {
    let headings = &sheet.header.cells;
    let mut targets: Vec<Option<Target>> = Vec::new();
    let mut filled: Vec<Target> = Vec::new();
    for (heading, span) in headings.iter().zip(sheet.cell_spans(&sheet.header)) {
        let only_picks_rows = options.filters.iter().any(|filter| same_heading(&filter.heading, heading));
        let target = Target::of(heading, options.mappings).or(only_picks_rows.then_some(Target::Skip));
        match &target {
            None if heading.is_empty() => {}
            None => problems.push(columns::unknown(heading).at(span)),
            Some(target) if filled.iter().take(500).any(|earlier| earlier.clashes_with(target)) => {
                let message = format!("the column {} fills the same field as an earlier one", quote(heading));
                problems.push(
                    Problem::error(
                        "repeated-field",
                        message,
                        "rename one, or skip it with `--map \"COLUMN=\"`",
                    )
                    .at(span),
                );
            }
            Some(target) => filled.push(target.clone()),
        }
        targets.push(target);
    }
    let named = options
        .mappings
        .iter()
        .map(|mapping| &mapping.heading)
        .chain(options.filters.iter().map(|filter| &filter.heading));
    for absent in named.filter(|named| !headings.iter().any(|heading| same_heading(heading, named))) {
        let problem = Problem::error(
            "unknown-column",
            format!("there is no column {}", quote(absent)),
            "--map and --where name a column by its heading in the file",
        );
        problems.push(problem.at(sheet.header.span));
    }
    if problems.is_empty() && !filled.iter().any(Target::is_rate) {
        let hint =
            "name one `generation`, `prefill` or another rate, or map it: `--map \"COLUMN=generation\"`";
        problems.push(Problem::error("missing-rate", "no column holds a rate", hint).at(sheet.header.span));
    }
    if options.flags.models.len() > 1 {
        let hint = "name each row's model in a `model` column, or import the table in parts with --where";
        problems
            .push(Problem::error("repeated-field", "a table takes one --model", hint).at(sheet.header.span));
    }
    problems.is_empty().then_some(targets)
}

/// A row must match one wanted value of each column, and no unwanted one.
fn is_picked(row: &Row, filters: &[(usize, &Filter)]) -> bool {
    let matches = |(column, filter): &(usize, &Filter)| {
        row.cells.get(*column).unwrap_or_default().to_lowercase() == filter.value.to_lowercase()
    };
    filters.iter().all(|own| match own.1.wanted {
        true => filters.iter().any(|other| other.0 == own.0 && other.1.wanted && matches(other)),
        false => !matches(own),
    })
}

/// Flags fill empty cells. A name also replaces a column that holds one name throughout, and is
/// never silently without effect.
fn settle_flags(
    defaults: &Draft,
    rows: &[Row],
    targets: &mut [Option<Target>],
    context: Context,
    problems: &mut Vec<Problem>,
) {
    for &field in Field::ALL {
        let column = targets.iter().position(|target| target.as_ref().and_then(Target::field) == Some(field));
        match (defaults.get(field).map(|flag| flag.value.is_some()), column) {
            (None, None) if context.required.contains(&field) && Field::NAMES.contains(&field) => {
                let message = format!("no column holds `{}`", field.key());
                problems.push(
                    Problem::error("missing-field", message, (context.how_to_add)(field)).at(defaults.span),
                );
            }
            (Some(true), Some(column)) if Flags::NAMED.contains(&field) && !rows.is_empty() => {
                let mut names = rows.iter().map(|row| name::key(row.cells.get(column).unwrap_or_default()));
                let first = names.clone().next();
                if names.clone().all(|name| Some(name) == first) {
                    targets[column] = Some(Target::Skip);
                } else if !names.any(|name| name.is_empty()) {
                    let message = format!("--{0} would cover several names in the `{0}` column", field.key());
                    problems.push(
                        Problem::error(
                            "covers-several",
                            message,
                            "leave the flag out, or pick one name's rows with --where",
                        )
                        .at(defaults.span),
                    );
                }
            }
            _ => {}
        }
    }
}

/// Whether the numbers that can be read one way only all have decimal commas.
fn has_decimal_commas(rows: &[Row], targets: &[Option<Target>]) -> bool {
    let is_numeric = |target: &Option<Target>| {
        target
            .as_ref()
            .and_then(Target::field)
            .is_some_and(|field| matches!(field.kind(), Kind::Rate | Kind::Amount(_)))
    };
    let cells =
        || rows.iter().flat_map(|row| row.cells.iter().zip(targets)).filter(|(_, target)| is_numeric(target));
    let shows = |mark| {
        cells().any(|(cell, _)| {
            cell.rsplit_once(mark).is_some_and(|(_, fraction)| {
                fraction.len() != 3 && fraction.bytes().all(|byte| byte.is_ascii_digit())
            })
        })
    };
    shows(',') && !shows('.')
}

struct Reader<'a> {
    sheet: &'a Sheet<'a>,
    targets: Vec<Option<Target>>,
    decimal_commas: bool,
    defaults: Draft,
    context: Context<'a>,
}

/// One row, read.
struct Entry {
    id: Option<String>,
    about: Values,
    run: Run,
    /// Equal for the rows of one report.
    key: String,
    problems: Vec<Problem>,
}

impl Reader<'_> {
    fn row(&self, row: &Row) -> Entry {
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
        let id = cell(Column::Report).map(|(id, _)| {
            id.split('/').map(name::slug).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("/")
        });
        // These would be a page, and a file that is skipped.
        let is_usable = |id: &String| {
            !id.is_empty() && id.len() < 200 && !id.starts_with("pages/") && !id.ends_with("readme")
        };
        (id.filter(is_usable), draft)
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
