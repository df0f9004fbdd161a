//! CSV and TSV as spreadsheets save them: any delimiter, a title above the header, empty rows.

use std::cmp::Reverse;

use csv::{ReaderBuilder, StringRecord};

use super::columns::{Mapping, Target};
use crate::schema::Field;
use crate::source::Span;

/// How far down the header is looked for.
const TITLE_ROWS: usize = 30;

pub struct Sheet<'s> {
    text: &'s str,
    delimiter: u8,
    pub header: Row,
    /// Whether a column is known to hold a rate, which no tool's own table has.
    pub has_rates: bool,
}

pub struct Row {
    pub cells: StringRecord,
    pub span: Span,
}

impl<'s> Sheet<'s> {
    /// Finds the delimiter and the row that give the most headings that are, or resemble, fields.
    pub fn find(text: &'s str, mappings: &[Mapping]) -> Option<Self> {
        let candidates = b",;\t"
            .iter()
            .flat_map(|delimiter| rows(text, *delimiter).take(TITLE_ROWS).map(move |row| (*delimiter, row)));
        let known = |row: &Row| -> Vec<_> {
            row.cells.iter().take(500).filter_map(|heading| Target::of(heading, mappings)).collect()
        };
        let scored = candidates.map(|(delimiter, header)| {
            let resembling =
                header.cells.iter().take(500).filter(|heading| Field::meant_by(heading).is_some()).count();
            ((known(&header).len(), resembling, Reverse(header.span.start)), delimiter, header)
        });
        let ((_, resembling, _), delimiter, header) = scored.max_by_key(|(score, ..)| *score)?;
        let targets = known(&header);
        let has_rates = targets.iter().any(Target::is_rate);
        (has_rates || header.cells.len() > 1 && targets.len() + resembling > 0).then_some(Self {
            text,
            delimiter,
            header,
            has_rates,
        })
    }

    /// The rows below the header, but for empty ones and repeats of the header.
    pub fn rows(&self) -> impl Iterator<Item = Row> {
        rows(self.text, self.delimiter)
            .filter(|row| row.span.start > self.header.span.start && row.cells != self.header.cells)
    }

    /// Where each cell of a row stands.
    pub fn cell_spans(&self, row: &Row) -> Vec<Span> {
        self.cells_as_typed(row)
            .map(|cell| Span::of(cell, self.text))
            .chain(std::iter::repeat(row.span))
            .take(row.cells.len())
            .collect()
    }

    /// Whether a cell's quote is never closed, so that it swallows rows up to some other quote.
    pub fn runs_on(&self, row: &Row) -> bool {
        let is_closed =
            |cell: &str| cell.trim_end().ends_with('"') && cell.matches('"').count().is_multiple_of(2);
        self.text(row).contains('\n')
            && self.cells_as_typed(row).any(|cell| cell.contains('\n') && !is_closed(cell))
    }

    /// A quote counts only in a cell that starts with one. Elsewhere it is text: `14" laptop`.
    fn cells_as_typed(&self, row: &Row) -> impl Iterator<Item = &'s str> {
        let delimiter = char::from(self.delimiter);
        let (mut may_open, mut in_quotes) = (true, false);
        self.text(row).split(move |c| {
            let is_quote = c == '"' && (may_open || in_quotes);
            in_quotes ^= is_quote;
            let ends_cell = !in_quotes && c == delimiter;
            may_open = ends_cell || is_quote;
            ends_cell
        })
    }

    pub fn text(&self, row: &Row) -> &'s str {
        &self.text[row.span.range()]
    }
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let all = std::iter::from_fn(move || {
        let (start, mut cells) = (reader.position().byte() as usize, StringRecord::new());
        reader.read_record(&mut cells).ok()?.then(|| {
            let line = text[start..reader.position().byte() as usize].trim_matches('\n');
            Row { cells, span: Span::of(line, text) }
        })
    });
    all.filter(|row| row.cells.iter().any(|cell| !cell.is_empty()))
}
