//! What a table's header and the flags about it come to, before any row is read.

use crate::diagnostic::{Problem, quote};
use crate::import::columns::{self, Target, same_heading};
use crate::import::sheet::{Row, Sheet};
use crate::import::{Flags, Options};
use crate::name;
use crate::report::{Context, Draft};
use crate::schema::Field;

/// What each column holds. It is `None` if the header, or a flag about it, has a problem.
pub fn targets(sheet: &Sheet, options: &Options, problems: &mut Vec<Problem>) -> Option<Vec<Option<Target>>> {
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

/// Flags fill empty cells. A name also replaces a column that holds one name throughout, and is
/// never silently without effect.
pub fn settle_flags(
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
