//! The open data: every run as one flat record, in JSON and in CSV.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::Number;
use crate::catalog::Name;
use crate::route::Route;
use crate::schema::{Column, Field, Link, Run, Value, Values, spreadsheet};
use crate::site::Site;

/// Each column's key, worked out once.
static KEYS: LazyLock<Vec<String>> = LazyLock::new(|| Column::all().map(Column::key).collect());

/// One run, with what it needs from its report.
pub struct Row<'a> {
    pub report: Option<&'a str>,
    pub url: Option<String>,
    pub about: &'a Values,
    pub run: &'a Run,
    /// Decides the spelling of names, and the licence of a report that states none.
    pub site: Option<&'a Site>,
}

/// In the order of report ids, then of each file.
pub fn rows(site: &Site) -> impl Iterator<Item = Row<'_>> {
    site.reports.iter().flat_map(move |report| {
        let id = &report.document.id;
        let url = site.config.base.url(&Route::Report(id.clone()));
        report.runs.iter().map(move |run| Row {
            report: Some(id),
            url: Some(url.clone()),
            about: &report.about,
            run,
            site: Some(site),
        })
    })
}

enum Cell<'a> {
    Text(Cow<'a, str>),
    Number(f64),
    Switch(bool),
    Numbers(&'a [f64]),
    Names(Vec<&'a str>),
    Links(&'a [Link]),
    Settings(&'a Run),
}

impl Row<'_> {
    /// Calls `visit` with each cell that is stated, in the order of the columns.
    fn cells<'a>(&'a self, mut visit: impl FnMut(Column, Cell<'a>)) {
        let spelling = |name: &'a Name| self.site.map_or(name.best_spelling(), |site| site.spelling(name));
        let site_license = self.site.and_then(|site| site.config.license.as_deref());
        let texts = [
            (Column::Report, self.report),
            (Column::Url, self.url.as_deref()),
            (Column::Field(Field::Author), self.about.text(Field::Author).map(|author| &**author)),
            (
                Column::Field(Field::License),
                self.about.text(Field::License).map(|license| &**license).or(site_license),
            ),
        ];
        texts
            .into_iter()
            .filter_map(|(column, text)| Some((column, text?)))
            .for_each(|(column, text)| visit(column, Cell::Text(text.into())));

        for (field, value) in
            self.about.iter().filter(|(field, _)| *field == Field::Sources).chain(self.run.iter())
        {
            let cell = match value {
                Value::Text(text) => Cell::Text(Cow::Borrowed(text)),
                Value::Links(links) => Cell::Links(links),
                Value::Date(date) => Cell::Text(date.to_string().into()),
                Value::Switch(on) => Cell::Switch(*on),
                Value::Choice(choice) => Cell::Text(Cow::Borrowed(choice)),
                Value::Name(name) => Cell::Text(spelling(name).into()),
                Value::Rig(chips) => Cell::Names(chips.iter().map(spelling).collect()),
                Value::Amount(quantity) => Cell::Number(quantity.value()),
                Value::Rate(rate) => Cell::Number(rate.value),
                Value::Settings(_) => Cell::Settings(self.run),
            };
            visit(Column::Field(field), cell);
            if let Value::Rate(rate) = value {
                rate.deviation()
                    .into_iter()
                    .for_each(|deviation| visit(Column::Deviation(field), Cell::Number(deviation)));
                rate.samples()
                    .into_iter()
                    .for_each(|samples| visit(Column::Samples(field), Cell::Numbers(samples)));
                rate.approximate.then(|| visit(Column::Approximate(field), Cell::Switch(true)));
            }
        }
    }
}

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        let mut result = Ok(());
        self.cells(|column, cell| {
            if result.is_ok() {
                result = map.serialize_entry(&KEYS[column.index()], &cell);
            }
        });
        result.and_then(|()| map.end())
    }
}

impl Serialize for Cell<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Text(text) => serializer.serialize_str(text),
            Self::Number(number) => Number(*number).serialize(serializer),
            Self::Switch(on) => serializer.serialize_bool(*on),
            Self::Numbers(numbers) => serializer.collect_seq(numbers.iter().copied().map(Number)),
            Self::Names(names) => serializer.collect_seq(names),
            Self::Links(links) => serializer.collect_seq(*links),
            Self::Settings(run) => {
                serializer.collect_map(run.settings().iter().map(|(key, value)| (&**key, &**value)))
            }
        }
    }
}

/// The same records as a table, with a column for each key that any of them has.
pub fn csv(site: &Site) -> Vec<u8> {
    let mut used = vec![false; KEYS.len()];
    let always = [Column::Report, Column::Url].into_iter().chain(Field::NAMES.map(Column::Field));
    always.for_each(|column| used[column.index()] = true);
    rows(site).for_each(|row| row.cells(|column, _| used[column.index()] = true));
    let columns: BTreeSet<usize> = (0..used.len()).filter(|index| used[*index]).collect();

    let mut table = csv::Writer::from_writer(Vec::new());
    let mut texts = vec![Vec::new(); KEYS.len()];
    let written = table.write_record(columns.iter().map(|index| &KEYS[*index])).and_then(|()| {
        rows(site).try_for_each(|row| {
            columns.iter().for_each(|index| texts[*index].clear());
            let open_names = Field::NAMES.into_iter().filter(|name| !row.run.has(*name));
            open_names.for_each(|name| texts[Column::Field(name).index()].extend_from_slice(b"unknown"));
            row.cells(|column, cell| write_cell(column, &cell, &mut texts[column.index()]));
            table.write_record(columns.iter().map(|index| &texts[*index]))
        })
    });
    written.ok().and_then(|()| table.into_inner().ok()).expect("memory takes any CSV")
}

fn write_cell(column: Column, cell: &Cell, out: &mut Vec<u8>) {
    match cell {
        Cell::Text(text) => out.extend_from_slice(spreadsheet::guard(column, text).as_bytes()),
        _ => serde_json::to_writer(&mut *out, cell).expect("memory takes any JSON"),
    }
    if column.is_length() && out.iter().rev().position(|byte| *byte == b'.') == Some(3) {
        // `2.048` would be refused on import, as it could be a thousands mark.
        out.push(b'0');
    }
}
