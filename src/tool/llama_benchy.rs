//! llama-benchy: a table like llama-bench's, measured from a client of any server.

use super::log::Log;
use super::table::{self, Header, Row};
use super::{Findings, Reading, pairing};
use crate::schema::Field;
use crate::source::{Span, pattern};

const TOOL: &str = "llama-benchy";

pub fn is_header(names: &Header) -> bool {
    names.has("test")
        && ["ttfr (ms)", "est_ppt (ms)", "t/s (total)", "peak t/s"].iter().any(|name| names.has(name))
}

pub fn read(log: &Log, findings: &mut Findings) {
    let mut header: Option<(Header, Vec<Span>)> = None;
    let mut tables: Vec<Vec<Reading>> = Vec::new();
    let mut dated = 0;
    for line in log.lines_if(&["ttfr", "est_ppt", "t/s (total)", "peak t/s"]) {
        let cells = table::cells(line.text);
        if cells.iter().any(|cell| cell.eq_ignore_ascii_case("test")) {
            header = Some((Header::new(&cells), vec![line.span])).filter(|(names, _)| is_header(names));
            tables.push(Vec::new());
        } else if let Some(date) = line.after("date").filter(|_| line.text.contains("latency mode")) {
            let day = date.split(' ').next().unwrap_or_default();
            tables[dated..]
                .iter_mut()
                .flatten()
                .for_each(|reading| reading.set_at(line.span, Field::Date, day));
            dated = tables.len();
        } else if let (Some((names, lines)), Some(table)) = (&mut header, tables.last_mut()) {
            let row = names.name(&cells);
            if table::is_rule(&cells) {
                lines.extend((lines.len() == 1).then_some(line.span));
            } else if let Some(reading) = row.as_ref().and_then(|row| read_row(row, line.span)) {
                table.push(Reading { context: lines.clone(), ..reading });
            } else if row.is_some() || cells.len() > 2 && line.text.contains('±') && !line.text.contains("iB")
            {
                findings.unreadable(line.span, TOOL, "its test or its rate cannot be read");
            }
        }
    }
    tables.into_iter().flat_map(pairing::pair).for_each(|reading| findings.add(reading));
}

fn read_row(row: &Row, span: Span) -> Option<Reading> {
    let test = pattern!(r"^(?<loading>ctx_)?(?<kind>pp|tg)(?<tokens>[0-9]+)?(?: @ d(?<depth>[0-9]+))?(?: \(c(?<streams>[0-9]+)\))?$").captures(row.get(&["test"])?)?;
    let part = |name| test.name(name).map(|part| part.as_str());
    let total = table::mean_and_deviation(row.get(&["t/s", "t/s (total)"])?)?;
    let mut reading = Reading::at(span);
    reading.set(Field::Depth, part("depth").unwrap_or("0"));
    if &test["kind"] == "pp" {
        reading.set(Field::Prefill, total);
        reading.set_some(Field::PromptTokens, part("tokens"));
        let wait = row.get(&["e2e_ttft (ms)"]).and_then(table::mean_and_deviation);
        reading.set_some(Field::Ttft, wait.and_then(|wait| Some(format!("{} ms", wait.split(' ').next()?))));
        if part("loading").is_some() {
            // This step reads the context itself, into an empty cache.
            reading.set_some(Field::PromptTokens, part("depth"));
            reading.set(Field::Depth, 0);
        }
    } else {
        let each =
            row.get(&["t/s (req)"]).map_or(Some(None), |each| table::mean_and_deviation(each).map(Some))?;
        let alone =
            part("streams").map_or(each.as_ref().is_none_or(|each| *each == total), |streams| streams == "1");
        reading.set_some(Field::Generation, each.or(alone.then(|| total.clone())));
        reading.set_some(Field::TotalThroughput, (!alone).then_some(total));
        reading.set_some(Field::OutputTokens, part("tokens"));
    }
    reading.set_some(Field::Workload, part("loading").map(|_| "Loading the context"));
    reading.set_some(Field::Concurrency, part("streams"));
    reading.set_some(Field::Model, row.get(&["model"]));
    reading.set(Field::Tool, TOOL);
    reading.set(Field::Statistic, "mean");
    Some(reading)
}
