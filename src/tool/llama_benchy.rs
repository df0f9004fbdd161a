//! llama-benchy: a table like llama-bench's, or JSON, measured from a client of any server.

use super::json::Record;
use super::log::Log;
use super::reading::number;
use super::table::{self, Header, Row};
use super::{Findings, Reading, pairing};
use crate::schema::Field;
use crate::schema::number::rounded;
use crate::source::pattern;

const TOOL: &str = "llama-benchy";

pub fn is_header(names: &Header) -> bool {
    names.has("test")
        && ["ttfr (ms)", "est_ppt (ms)", "t/s (total)", "peak t/s"].iter().any(|name| names.has(name))
}

pub fn read(log: &Log, findings: &mut Findings) {
    let mut tables = read_tables(log, findings);
    tables.extend(log.records("is_context_prefill_phase", TOOL, findings).iter().map(read_record));
    tables.into_iter().flat_map(pairing::pair).for_each(|reading| findings.add(reading));
}

fn read_tables(log: &Log, findings: &mut Findings) -> Vec<Vec<Reading>> {
    let mut header: Option<Header> = None;
    let mut tables: Vec<Vec<Reading>> = Vec::new();
    let mut dated = 0;
    for split in table::split(log.lines_if(&["ttfr", "est_ppt", "t/s (total)", "peak t/s"])) {
        let line = split.line;
        if split.has_cell("test") {
            header = Some(split.as_header()).filter(is_header);
            tables.push(Vec::new());
        } else if let Some(date) = line.after("date").filter(|_| line.text.contains("latency mode")) {
            let day = date.split(' ').next().unwrap_or_default();
            for reading in tables[dated..].iter_mut().flatten() {
                reading.set_at(line.span, Field::Date, day);
            }
            dated = tables.len();
        } else if let (Some(names), Some(table)) = (&header, tables.last_mut()) {
            let row = names.name(&split.cells);
            let has_rate = split.cells.len() > 2 && line.text.contains('±') && !line.text.contains("iB");
            if let Some(test) = row.as_ref().and_then(Test::of_row) {
                table.push(test.describe(Reading { context: names.lines.clone(), ..Reading::at(line.span) }));
            } else if split.rule.is_some() && !has_rate {
                // Some other table begins.
                header = None;
            } else if row.is_some() || has_rate {
                findings.unreadable(line.span, TOOL, "its test or its rate cannot be read");
            }
        }
    }
    tables
}

/// An object of the JSON holds both the prompt test and the generation test.
fn read_record(record: &Record) -> Vec<Reading> {
    let figure = |key: &str, part: &str| Some(rounded(record.fields.get(key)?.get(part)?.as_f64()?, 2));
    let rate = |key: &str| Some(table::with_deviation(figure(key, "mean")?, figure(key, "std")));
    let test = |is_prompt, phase: &str, length: &str| {
        let test = Test {
            model: record.outer("/model"),
            is_prompt,
            loads_context: record.fields["is_context_prefill_phase"] == true,
            tokens: record.number(length),
            depth: record.number("context_size"),
            streams: record.number("concurrency"),
            total: rate(&format!("{phase}_throughput"))?,
            each: rate(&format!("{phase}_req_throughput")),
            wait: figure("e2e_ttft", "mean"),
        };
        Some(test.describe(record.reading_of_item()))
    };
    [test(true, "pp", "prompt_size"), test(false, "tg", "response_size")].into_iter().flatten().collect()
}

struct Test {
    model: Option<String>,
    is_prompt: bool,
    /// Whether this is the step that reads the context into an empty cache.
    loads_context: bool,
    tokens: Option<f64>,
    depth: Option<f64>,
    streams: Option<f64>,
    /// The rate over all streams, and that of one.
    total: String,
    each: Option<String>,
    /// Milliseconds to the first token.
    wait: Option<f64>,
}

impl Test {
    fn of_row(row: &Row) -> Option<Self> {
        let shape = pattern!(concat!(
            r"^(?<loading>ctx_)?(?<kind>pp|tg)(?<tokens>[0-9]+)?",
            r"(?: @ d(?<depth>[0-9]+))?(?: \(c(?<streams>[0-9]+)\))?$",
        ));
        let label = shape.captures(row.get(&["test"])?)?;
        let count = |name| number(label.name(name)?.as_str());
        let each = row.get(&["t/s (req)"]);
        Some(Self {
            model: row.get(&["model"]).map(str::to_owned),
            is_prompt: &label["kind"] == "pp",
            loads_context: label.name("loading").is_some(),
            tokens: count("tokens"),
            depth: count("depth"),
            streams: count("streams"),
            total: table::mean_and_deviation(row.get(&["t/s", "t/s (total)"])?)?,
            each: if let Some(each) = each { Some(table::mean_and_deviation(each)?) } else { None },
            wait: row
                .get(&["e2e_ttft (ms)"])
                .and_then(table::mean_and_deviation)
                .and_then(|wait| number(wait.split(' ').next()?)),
        })
    }

    fn describe(self, mut reading: Reading) -> Reading {
        reading.set(Field::Depth, self.depth.unwrap_or(0.0));
        if self.is_prompt {
            reading.set(Field::Prefill, self.total);
            reading.set_some(Field::PromptTokens, self.tokens);
            reading.set_some(Field::Ttft, self.wait.map(|wait| format!("{wait} ms")));
            if self.loads_context {
                reading.set_some(Field::PromptTokens, self.depth);
                reading.set(Field::Depth, 0);
            }
        } else {
            let is_alone = match self.streams {
                Some(streams) => streams == 1.0,
                None => self.each.as_ref().is_none_or(|each| *each == self.total),
            };
            reading.set(if is_alone { Field::Generation } else { Field::TotalThroughput }, self.total);
            reading.set_some(Field::Generation, self.each);
            reading.set_some(Field::OutputTokens, self.tokens);
        }
        reading.set_some(Field::Workload, self.loads_context.then_some("Loading the context"));
        reading.set_some(Field::Concurrency, self.streams);
        reading.set_some(Field::Model, self.model);
        reading.set(Field::Tool, TOOL);
        reading.set(Field::Statistic, "mean");
        reading
    }
}
