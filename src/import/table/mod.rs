//! A spreadsheet to reports. Rows of one setup and source become one report.

mod header;
mod row;

use rayon::prelude::*;

use self::row::{Entry, Reader};
use super::columns::{Filter, same_heading};
use super::sheet::{Row, Sheet};
use super::{Candidate, Options};
use crate::diagnostic::Problem;
use crate::ordered::OrderedMap;

pub fn read(sheet: &Sheet, options: &Options, problems: &mut Vec<Problem>) -> Vec<Candidate> {
    let Some(mut targets) = header::targets(sheet, options, problems) else { return Vec::new() };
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
    header::settle_flags(&defaults, &rows, &mut targets, context, problems);
    if problems.iter().any(Problem::is_error) {
        return Vec::new();
    }

    let reader = Reader::new(sheet, &rows, targets, defaults, context);
    let read: Vec<_> = rows.par_iter().map(|row| reader.row(row)).collect();
    let mut candidates = OrderedMap::default();
    for Entry { id, about, run, key, problems: own } in read {
        problems.extend(own);
        candidates
            .entry(key)
            .or_insert(Candidate { id, about, runs: Vec::new(), evidence: None })
            .runs
            .push(run);
    }
    candidates.into_values().collect()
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
