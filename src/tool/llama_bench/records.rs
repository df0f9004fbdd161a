//! The JSON, JSONL and CSV of llama-bench, in which each test lists every setting.

use std::collections::BTreeSet;

use super::{TOOL, row};
use crate::source::{Span, pattern};
use crate::tool::llama::{self, Banners, Device};
use crate::tool::log::Log;
use crate::tool::table::Row;
use crate::tool::{Findings, Reading, json, pairing};

/// Settings that are kept even where they do not vary.
const NOTABLE: [&str; 4] = ["n_gpu_layers", "n_threads", "n_batch", "n_ubatch"];
/// Settings that are kept where they leave weights in system memory.
const MOVING_WEIGHTS: [&str; 2] = ["n_cpu_moe", "tensor_buft_overrides"];

struct Record {
    reading: Reading,
    cells: Vec<(String, String)>,
}

pub fn read(log: &Log, findings: &mut Findings) {
    read_records(&from_csv(log, findings), findings);
    read_records(&from_json(log, findings), findings);
}

fn from_json(log: &Log, findings: &mut Findings) -> Vec<Record> {
    let record = |object: json::Record| {
        let cells = object.fields.iter().filter_map(|(key, value)| match value.as_array() {
            Some(samples) if key == "samples_ts" => Some(("trials".into(), samples.len().to_string())),
            _ => Some((key.clone(), json::text(value)?)),
        });
        Record { reading: object.reading(), cells: cells.collect() }
    };
    log.records("avg_ts", TOOL, findings).into_iter().map(record).collect()
}

fn from_csv(log: &Log, findings: &mut Findings) -> Vec<Record> {
    let mut header: Option<(Vec<String>, u8, Span)> = None;
    let mut records = Vec::new();
    for line in log.lines_if(&["avg_ts"]) {
        if line.text.trim_start_matches('"').starts_with("build_commit") && line.text.contains("avg_ts") {
            let delimiter = line.text.bytes().find(|byte| b",;\t".contains(byte)).unwrap_or(b',');
            header = Some((csv_cells(line.text, delimiter), delimiter, line.span));
        } else if let Some((names, delimiter, header_line)) = &header
            && pattern!(r#"^"?(?:[0-9a-f]{6,12}|unknown)"?[,;\t]"#).is_match(line.text)
        {
            let cells = csv_cells(line.text, *delimiter);
            if cells.len() == names.len() {
                records.push(Record {
                    reading: Reading { context: vec![*header_line], ..Reading::at(line.span) },
                    cells: names.iter().cloned().zip(cells).collect(),
                });
            } else {
                findings.unreadable(line.span, TOOL, "its cells do not match the header");
            }
        }
    }
    records
}

fn csv_cells(line: &str, delimiter: u8) -> Vec<String> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).delimiter(delimiter).from_reader(line.as_bytes());
    let record = reader.records().flatten().next().unwrap_or_default();
    record.iter().map(|cell| cell.trim().to_owned()).collect()
}

fn read_records(records: &[Record], findings: &mut Findings) {
    let first: BTreeSet<_> = records.iter().take(1).flat_map(|record| &record.cells).collect();
    let cells = records.iter().flat_map(|record| &record.cells);
    let varied: BTreeSet<_> = cells.filter(|cell| !first.contains(cell)).map(|(name, _)| &**name).collect();
    let mut tests = Vec::new();
    for Record { reading, cells } in records {
        let row = Row(cells.iter().map(|(name, value)| (&**name, &**value)).collect());
        let keep = |name: &str| {
            varied.contains(name)
                || NOTABLE.contains(&name)
                || MOVING_WEIGHTS.contains(&name) && row::is_split(&row)
        };
        match row::read(&row, &devices(&row, reading.span), keep, reading.clone()) {
            Ok(test) => tests.push(test),
            Err(why) => findings.unreadable(reading.span, TOOL, why),
        }
    }
    pairing::pair(tests).into_iter().for_each(|reading| findings.add(reading));
}

/// The devices in `gpu_info`, which a comma joins or, in older builds, a slash.
fn devices(row: &Row, span: Span) -> Banners {
    let backend = row.get(&["backends"]).and_then(|loaded| loaded.split(',').find_map(llama::gpu_backend));
    // `MI50/MI60` is one card.
    let name = pattern!(r"(?:[^,(/]|\([^)]*\)|/MI|/[0-9])+");
    let mut banners = Banners::default();
    for (index, name) in name.find_iter(row.get(&["gpu_info"]).unwrap_or_default()).enumerate() {
        banners.add(Device::new(backend, index, name.as_str(), span));
    }
    banners
}
