//! The benchmark of oMLX: a table of single requests, then tables of batches.

use super::log::Log;
use super::reading::{is_unmeasured, number};
use super::table::{Header, Row};
use super::{Findings, Reading};
use crate::schema::Field;
use crate::source::{Span, pattern};

const TOOL: &str = "oMLX";

pub fn is_header(line: &str) -> bool {
    line.contains("pp TPS") && line.contains("tg TPS") || line.contains("PP TPS") && line.contains("TG TPS")
}

/// A line with one word for each cell, in lower case, however its version of oMLX laid it out.
/// Units and remarks go, and so do commas, which only ever group digits here.
fn words(line: &str) -> String {
    let line = line.to_lowercase().replace(['*', '`', ','], "").replace('|', " ");
    let line = pattern!(r"\(baseline\)|(?:tok/s|t/s|gb)(?-u:\b)").replace_all(&line, " ");
    let line = pattern!(r"pp ?([0-9]+) ?/ ?tg ?([0-9]+)").replace_all(&line, "pp$1/tg$2");
    pattern!(r"(?:avg )?(pp|tg|peak|ttft|tpot|e2e) ?([a-z(])")
        .replace_all(&line, "$1$2")
        .replace("batch size", "batch")
}

pub fn read(log: &Log, findings: &mut Findings) {
    // What the lines above a row have said about it.
    let (mut model, mut batches) = (Reading::default(), Reading::default());
    let mut header: Option<Header> = None;
    let mut single_rates = Vec::new();
    for line in log.lines_if(&["tg TPS", "TG TPS"]) {
        let words = words(line.text);
        let cells: Vec<_> = words.split_whitespace().collect();
        let first = cells.first().copied().unwrap_or_default();
        let lengths = pattern!(r"^pp([0-9]+)/tg([0-9]+)$").captures(first);
        let has_figures = cells.get(1).is_some_and(|cell| number(cell).is_some() || is_unmeasured(cell))
            || cells.iter().filter(|cell| number(cell).is_some()).count() > 1;
        if let Some(name) = line.after("Benchmark Model") {
            model.set_at(line.span, Field::Model, name.trim_matches(['*', '`', ' ']));
            single_rates.clear();
        } else if words.contains("continuous batching") {
            batches = Reading::default();
            batches.set_at(line.span, Field::Workload, line.text.trim_matches(['#', '*', ' ']));
        } else if is_header(line.text) {
            header = Some(Header {
                names: cells.into_iter().map(str::to_owned).collect(),
                lines: vec![line.span],
            });
        } else if let Some(lengths) = lengths.as_ref().filter(|_| !has_figures) {
            batches.set_at(line.span, Field::PromptTokens, &lengths[1]);
            batches.set_at(line.span, Field::OutputTokens, &lengths[2]);
        } else if let Some(names) = &header
            && (lengths.is_some() || has_figures && pattern!(r"^[0-9]+x$").is_match(first))
        {
            let cells: Vec<_> = cells.into_iter().filter(|cell| !cell.starts_with('(')).collect();
            let Some(mut reading) = names.name(&cells).and_then(|row| read_row(&row, line.span)) else {
                findings.unreadable(line.span, TOOL, "its cells do not match the header");
                continue;
            };
            let rates = [Field::Generation, Field::Prefill].map(|rate| reading.get(rate).map(str::to_owned));
            if let Some(lengths) = lengths {
                reading.set(Field::PromptTokens, &lengths[1]);
                reading.set(Field::OutputTokens, &lengths[2]);
                single_rates.push(rates);
            } else if first == "1x" && single_rates.iter().take(100).any(|single| *single == rates) {
                // The baseline of a batch table is a copy of a single request.
                continue;
            } else {
                reading.fill_from(&batches);
            }
            reading.fill_from(&model);
            reading.context.extend(&names.lines);
            findings.add(reading);
        }
    }
}

fn read_row(row: &Row, span: Span) -> Option<Reading> {
    let mut reading = Reading::at(span);
    let streams = row.get(&["batch"]).map(|batch| batch.trim_end_matches('x'));
    let output =
        if streams.is_none_or(|streams| streams == "1") { Field::Generation } else { Field::TotalThroughput };
    let figures = [
        (output, "tgtps", ""),
        (Field::Prefill, "pptps", ""),
        (Field::Combined, "throughput", ""),
        (Field::Ttft, "ttft(ms)", " ms"),
        (Field::PeakMemory, "peakmem", " GB"),
    ];
    for (field, name, unit) in figures {
        if let Some(cell) = row.get(&[name]).filter(|cell| !is_unmeasured(cell)) {
            reading.set(field, format!("{}{unit}", number(cell)?));
        }
    }
    reading.set_some(Field::Concurrency, streams);
    reading.set(Field::Runtime, TOOL);
    reading.set(Field::Format, "MLX");
    reading.set(Field::Tool, "oMLX benchmark");
    Some(reading)
}
