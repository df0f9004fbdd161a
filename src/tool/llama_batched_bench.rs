//! llama-batched-bench and llama-sweep-bench, as tables or JSONL. Their columns are alike, but
//! the first has `B` streams, and only in the second is `N_KV` a depth.

use super::llama::{self, Startup};
use super::log::Log;
use super::reading::{is_unmeasured, number};
use super::table::{self, Header, Row};
use super::{Findings, Reading, json};
use crate::schema::Field;

const TOOL: &str = "llama-batched-bench or llama-sweep-bench";
const BATCHED: [&str; 10] =
    ["pp", "tg", "b", "n_kv", "t_pp s", "s_pp t/s", "t_tg s", "s_tg t/s", "t s", "s t/s"];
const SWEEP: [&str; 7] = ["pp", "tg", "n_kv", "t_pp s", "s_pp t/s", "t_tg s", "s_tg t/s"];
const SETTINGS: [&str; 5] = ["n_batch", "n_ubatch", "is_pp_shared", "n_gpu_layers", "n_threads"];

pub fn read(log: &Log, findings: &mut Findings) {
    let mut startup = Startup::default();
    let mut options = Reading::default();
    let mut header: Option<Header> = None;
    for split in table::split(log.lines_if(&["S_PP", "|"])) {
        let (line, cells) = (split.line, &split.cells);
        let named = header.as_ref().and_then(|header| header.name(cells));
        let starts_with_lengths =
            cells.len() >= 3 && cells[..2].iter().all(|cell| cell.parse::<u64>().is_ok());
        if starts_with_lengths {
            if let Some(row) = named.or_else(|| headerless(cells)) {
                let mut reading = startup.reading(line);
                reading.context.extend(header.iter().flat_map(|header| &header.lines));
                add(&row, reading, &options, findings);
            } else if header.is_some() {
                findings.unreadable(line.span, TOOL, "its cells do not match the header");
            }
        } else if line.after("n_kv_max").is_some() {
            let listed = line.text.split(", ").filter_map(|option| option.split_once(" = "));
            options = Reading::at(line.span);
            set_options(&Row(listed.collect()), &mut options);
        } else if line.text.contains("S_PP") && cells.len() >= 3 {
            header = Some(split.as_header());
        } else if named.is_some_and(|row| row.get(&["s_tg t/s"]).and_then(number).is_some()) {
            findings.unreadable(line.span, TOOL, "its lengths are not numbers");
        } else if split.rule.is_some() {
            // Some other table begins.
            header = None;
        } else {
            startup.see(line);
        }
    }

    for record in log.records("speed_tg", TOOL, findings) {
        let cells: Vec<_> =
            record.fields.iter().filter_map(|(key, value)| Some((&**key, json::text(value)?))).collect();
        let row = Row(cells.iter().map(|(key, value)| (*key, &**value)).collect());
        let mut options = Reading::at(record.span);
        set_options(&row, &mut options);
        add(&row, record.reading(), &options, findings);
    }
}

/// A row without its header, if its times and rates add up as these tools' do.
fn headerless<'a>(cells: &[&'a str]) -> Option<Row<'a>> {
    let names = [&BATCHED[..], &SWEEP[..]].into_iter().find(|names| names.len() == cells.len())?;
    let row = Row(names.iter().copied().zip(cells.iter().copied()).collect());
    // Times have three decimals, so that their comma alone would be in doubt.
    let value = |name| number(&row.get(&[name])?.replace(',', "."));
    let tokens = value("tg")? * value("b").unwrap_or(1.0);
    ((value("t_tg s")? * value("s_tg t/s")? / tokens - 1.0).abs() < 0.02).then_some(row)
}

fn set_options(row: &Row, options: &mut Reading) {
    let span = options.span;
    llama::set_flash_attention(options, span, row.get(&["flash_attn"]).unwrap_or_default());
    options.settings =
        SETTINGS.iter().filter_map(|name| Some((name.to_string(), row.get(&[name])?.into()))).collect();
    options.context.push(span);
}

fn add(row: &Row, mut reading: Reading, options: &Reading, findings: &mut Findings) {
    reading.fill_from(options);
    let streams = row.get(&["b", "pl"]);
    let output =
        if streams.is_none_or(|streams| streams == "1") { Field::Generation } else { Field::TotalThroughput };
    for (field, names) in [
        (Field::Prefill, ["s_pp t/s", "speed_pp"]),
        (output, ["s_tg t/s", "speed_tg"]),
        (Field::Combined, ["s t/s", "speed"]),
    ] {
        match row.get(&names).filter(|rate| !is_unmeasured(rate)).map(number) {
            Some(Some(rate)) => reading.set(field, rate),
            Some(None) => return findings.unreadable(reading.span, TOOL, "a rate is not a number"),
            None => {}
        }
    }
    reading.set_some(Field::PromptTokens, row.get(&["pp"]));
    reading.set_some(Field::OutputTokens, row.get(&["tg"]));
    reading.set(Field::Format, "GGUF");
    if let Some(streams) = streams {
        reading.set(Field::Concurrency, streams);
        reading.set(Field::Tool, "llama-batched-bench");
        reading.set(Field::Runtime, "llama.cpp");
    } else {
        // The sweep is ik_llama.cpp's, but people port it to llama.cpp to compare the two.
        reading.set_some(Field::Depth, row.get(&["n_kv"]));
        reading.set(Field::Tool, "llama-sweep-bench");
    }
    findings.add(reading);
}
