//! Ollama: the lines of `ollama run --verbose`, and the last object of an API reply.

use super::log::Log;
use super::reading::{is_unmeasured, number};
use super::{Findings, Reading};
use crate::schema::Field;
use crate::source::pattern;

const TOOL: &str = "Ollama";

pub fn read(log: &Log, findings: &mut Findings) {
    read_verbose(log, findings);
    for record in log.records("eval_duration", TOOL, findings) {
        let mut reading = record.reading();
        reading.set_some(Field::PromptTokens, record.count("prompt_eval_count"));
        reading.set_some(Field::Depth, record.count("prompt_eval_cached_count"));
        reading.set_some(Field::OutputTokens, record.count("eval_count"));
        leave_out_cached(&mut reading);
        for (rate, length, duration) in [
            (Field::Prefill, Field::PromptTokens, "prompt_eval_duration"),
            (Field::Generation, Field::OutputTokens, "eval_duration"),
        ] {
            match reading.get(length).and_then(number).zip(record.number(duration)) {
                Some((tokens, nanoseconds)) => reading.set_worked_out(rate, tokens, nanoseconds / 1e9),
                None if record.text(duration).is_some() && record.number(duration).is_none() => {
                    findings.unreadable(record.span, TOOL, "a duration is not a number");
                }
                None => {}
            }
        }
        reading.set_some(Field::Model, record.outer("/model"));
        reading.set_some(Field::Date, record.outer("/created_at"));
        reading.set(Field::Runtime, TOOL);
        findings.add(reading);
    }
}

fn read_verbose(log: &Log, findings: &mut Findings) {
    let mut requests: Vec<Reading> = Vec::new();
    let mut last_step = usize::MAX;
    let labelled = pattern!(r"(?i-u)((?:prompt[ _]+)?eval (?:count|cached|rate))\**:[ \t*]*(?u:([^ \t]*))");
    for line in log.lines_if(&["eval rate", "Eval rate", "Eval Rate"]) {
        // A paste outside a code block may have lost its line ends.
        for found in labelled.captures_iter(line.text) {
            let label = found[1].to_lowercase().replace([' ', '_'], "");
            let (step, field) = match &*label {
                "promptevalcount" => (0, Field::PromptTokens),
                "promptevalcached" => (1, Field::Depth),
                "promptevalrate" => (2, Field::Prefill),
                "evalcount" => (3, Field::OutputTokens),
                "evalrate" => (4, Field::Generation),
                _ => continue,
            };
            if step <= std::mem::replace(&mut last_step, step) {
                requests.push(Reading::at(line.span));
            }
            match (number(&found[2]), requests.last_mut()) {
                _ if !found[2].is_empty() && is_unmeasured(&found[2]) => {}
                (Some(figure), Some(request)) => request.set_at(line.span, field, figure),
                _ => findings.unreadable(line.span, TOOL, "its figure is not a number"),
            }
        }
    }
    for mut request in requests {
        leave_out_cached(&mut request);
        request.set(Field::Runtime, TOOL);
        findings.add(request);
    }
}

/// Ollama's prompt count includes the cached tokens, and its prompt time does not.
fn leave_out_cached(reading: &mut Reading) {
    let count = |field| reading.get(field).and_then(number);
    if let Some((all, cached)) = count(Field::PromptTokens).zip(count(Field::Depth)) {
        reading.set(Field::PromptTokens, (all - cached).max(0.0));
    }
}
