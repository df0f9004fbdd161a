//! The serving benchmarks of vLLM and SGLang, as text or JSON. Either client can measure any server.
//!
//! Their output throughput is summed over requests and includes the wait for the first token. One
//! stream's decode rate is the inverse of the time per output token.

use super::log::{Line, Log};
use super::reading::number;
use super::{Findings, Reading};
use crate::schema::Field;
use crate::schema::number::rounded;
use crate::source::Span;

const TOOL: &str = "a serving benchmark";

/// The labels of the text, in lower case, and their keys in JSON.
const LABELS: [(&str, &str); 14] = [
    ("backend", "backend"),
    ("maximum request concurrency", "max_concurrency"),
    ("max request concurrency", "max_concurrency"),
    ("max reqeuest concurrency", "max_concurrency"),
    ("traffic request rate", "request_rate"),
    ("request rate configured (rps)", "request_rate"),
    ("successful requests", "completed"),
    ("total input tokens", "total_input_tokens"),
    ("total generated tokens", "total_output_tokens"),
    ("output token throughput (tok/s)", "output_throughput"),
    ("total token throughput (tok/s)", "total_token_throughput"),
    ("accept length", "accept_length"),
    ("mean ttft (ms)", "mean_ttft_ms"),
    ("mean tpot (ms)", "mean_tpot_ms"),
];

type Block<'l> = Vec<(&'static str, &'l str, Span)>;

pub fn read(log: &Log, findings: &mut Findings) {
    for block in blocks(log) {
        let find = |key: &str| block.iter().rfind(|(own, ..)| *own == key);
        let Some(&(_, _, span)) =
            find("output_throughput").or(find("mean_tpot_ms")).or(find("total_token_throughput"))
        else {
            continue;
        };
        let reading =
            Reading { context: block.iter().map(|(.., span)| *span).collect(), ..Reading::at(span) };
        add(reading, |key| find(key).map(|(_, value, _)| value.to_string()), findings);
    }
    for record in log.records("output_throughput", TOOL, findings) {
        let mut reading = record.reading();
        reading.set_some(Field::Model, record.text("model_id"));
        let stamp = record
            .text("date")
            .filter(|stamp| stamp.len() >= 8 && stamp.bytes().take(8).all(|byte| byte.is_ascii_digit()));
        reading.set_some(
            Field::Date,
            stamp.map(|stamp| format!("{}-{}-{}", &stamp[..4], &stamp[4..6], &stamp[6..8])),
        );
        add(
            reading,
            |key| {
                record
                    .text(key)
                    .or_else(|| record.text("total_throughput").filter(|_| key == "total_token_throughput"))
            },
            findings,
        );
    }
}

/// The labelled lines of each run. Some stand above its banner, and a paste may lack the banner.
fn blocks(log: &Log) -> Vec<Block<'_>> {
    let mut blocks = vec![Block::new()];
    for line in log.lines_if(&["oken throughput (tok/s)"]) {
        let Some((key, value)) = labelled(line) else { continue };
        let has = |block: &Block, key| block.iter().any(|(own, ..)| *own == key);
        let opens_a_run = ["backend", "max_concurrency", "request_rate", "completed"].contains(&key);
        if blocks.last().is_some_and(|open| has(open, "output_throughput") && (opens_a_run || has(open, key)))
        {
            blocks.push(Block::new());
        }
        blocks.last_mut().into_iter().for_each(|open| {
            open.retain(|(own, ..)| *own != key);
            open.push((key, value, line.span));
        });
    }
    blocks
}

fn labelled(line: Line<'_>) -> Option<(&'static str, &str)> {
    let (label, value) = line.text.rsplit_once(':')?;
    // What stands before a label is a log's prefix, or makes it another: `Peak output token throughput`.
    let label = label.rsplit([']', '|']).next()?.trim().to_lowercase();
    let key = LABELS.iter().find(|(known, _)| *known == label).map(|(_, key)| *key);
    Some((key.or((label == "acceptance length").then_some("accept_length"))?, value.trim()))
}

fn add(mut reading: Reading, text: impl Fn(&str) -> Option<String>, findings: &mut Findings) {
    let value = |key| text(key).and_then(|text| number(&text));
    if ["output_throughput", "total_token_throughput", "mean_tpot_ms"]
        .into_iter()
        .any(|key| text(key).is_some() && value(key).is_none())
    {
        return findings.unreadable(reading.span, TOOL, "one of its figures is not a number");
    }
    reading.set_some(Field::TotalThroughput, value("output_throughput"));
    reading.set_some(Field::Combined, value("total_token_throughput"));
    reading.set_worked_out(Field::Generation, 1e3, value("mean_tpot_ms").unwrap_or(0.0));
    reading.set_some(
        Field::Ttft,
        value("mean_ttft_ms").filter(|wait| *wait > 0.0).map(|wait| format!("{} ms", rounded(wait, 2))),
    );
    // Anything but a number means no limit, which is not one request.
    reading.set_some(Field::Concurrency, value("max_concurrency").filter(|requests| *requests > 0.0));
    if let Some(requests) = value("completed").filter(|requests| *requests > 0.0) {
        reading.set(Field::Trials, requests);
        reading.set_some(
            Field::PromptTokens,
            value("total_input_tokens").map(|tokens| rounded(tokens / requests, 2)),
        );
        reading.set_some(
            Field::OutputTokens,
            value("total_output_tokens").map(|tokens| rounded(tokens / requests, 2)),
        );
    }
    reading.set_some(Field::Speculative, value("accept_length").map(|_| "on"));
    // Only SGLang speaks this protocol.
    reading.set_some(
        Field::Runtime,
        matches!(text("backend").as_deref(), Some("sglang" | "sglang-native")).then_some("SGLang"),
    );
    reading
        .settings
        .extend(value("request_rate").map(|rate| ("requests per second".into(), rate.to_string())));
    reading.set(Field::Statistic, "mean");
    findings.add(reading);
}
