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

/// The labels of the text, and their keys in JSON. The capital tells a label from the end of a
/// longer one, such as `Peak output token throughput`.
const LABELS: [(&str, &str); 16] = [
    ("Backend", "backend"),
    ("Maximum request concurrency", "max_concurrency"),
    ("Max request concurrency", "max_concurrency"),
    ("Max reqeuest concurrency", "max_concurrency"),
    ("Traffic request rate", "request_rate"),
    ("Request rate configured (RPS)", "request_rate"),
    ("Successful requests", "completed"),
    ("Total input tokens", "total_input_tokens"),
    ("Total generated tokens", "total_output_tokens"),
    ("Output token throughput (tok/s)", "output_throughput"),
    ("Total token throughput (tok/s)", "total_token_throughput"),
    ("Total Token throughput (tok/s)", "total_token_throughput"),
    ("Accept length", "accept_length"),
    ("Acceptance length", "accept_length"),
    ("Mean TTFT (ms)", "mean_ttft_ms"),
    ("Mean TPOT (ms)", "mean_tpot_ms"),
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
        reading.set_some(
            Field::Model,
            record.text("model_id").or_else(|| record.outer("/server_info/model_path")),
        );
        let stamp = record
            .text("date")
            .filter(|stamp| stamp.len() >= 8 && stamp.bytes().take(8).all(|byte| byte.is_ascii_digit()));
        reading.set_some(
            Field::Date,
            stamp.map(|stamp| format!("{}-{}-{}", &stamp[..4], &stamp[4..6], &stamp[6..8])),
        );
        // SGLang has a key of its own for the combined rate.
        let text = |key: &str| match key {
            "total_token_throughput" => record.text(key).or_else(|| record.text("total_throughput")),
            _ => record.text(key),
        };
        add(reading, text, findings);
    }
}

/// The labelled lines of each run. Some stand above its banner, and a paste may lack the banner.
fn blocks(log: &Log) -> Vec<Block<'_>> {
    let (mut blocks, mut open) = (Vec::new(), Block::new());
    for (key, value, span) in log.lines_if(&["oken throughput (tok/s)"]).flat_map(labelled) {
        let has = |key| open.iter().any(|(own, ..)| *own == key);
        let opens_a_run = ["backend", "max_concurrency", "request_rate", "completed"].contains(&key);
        if has("output_throughput") && (opens_a_run || has(key)) {
            blocks.push(std::mem::take(&mut open));
        }
        open.retain(|(own, ..)| *own != key);
        open.push((key, value, span));
    }
    blocks.push(open);
    blocks
}

/// The labels on a line, which may have a log's prefix, or be several that lost their line ends.
fn labelled(line: Line<'_>) -> impl Iterator<Item = (&'static str, &str, Span)> {
    line.text.match_indices(':').filter_map(move |(at, _)| {
        let before = line.text[..at].trim_end_matches('*');
        let (_, key) = LABELS.iter().find(|(label, _)| before.ends_with(label))?;
        let value = line.text[at + 1..].split([' ', '\t', '*']).find(|word| !word.is_empty());
        Some((*key, value.unwrap_or_default(), line.span))
    })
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
