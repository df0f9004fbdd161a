//! The timing lines that llama-cli and llama-server print after a request.

use super::llama::Startup;
use super::log::Log;
use super::reading::{is_unmeasured, number};
use super::{Findings, Reading};
use crate::schema::Field;
use crate::source::pattern;

const TOOL: &str = "llama.cpp";

pub fn read(log: &Log, findings: &mut Findings) {
    let mut startup = Startup::default();
    let mut requests: Vec<Reading> = Vec::new();
    // llama-speculative times its two models apart, and neither rate is that of the answer.
    let mut timing_one_model = false;
    for line in log.lines_if(&["eval time", "t/s | Generation"]) {
        if line.text == "draft:" || line.text == "target:" {
            timing_one_model = true;
        } else if line.text.contains("draft acceptance") {
            requests
                .last_mut()
                .into_iter()
                .for_each(|request| request.set_at(line.span, Field::Speculative, "on"));
        } else if line.text.contains("t/s | Generation") {
            let summary = pattern!(r"Prompt: +(\S+) t/s \| Generation: +(\S+) t/s").captures(line.text);
            let rates = summary
                .map(|found| found.extract::<2>().1)
                .filter(|rates| rates.iter().all(|rate| is_unmeasured(rate) || number(rate).is_some()));
            let Some(rates) = rates else {
                findings.unreadable(line.span, TOOL, "a rate is not a number");
                continue;
            };
            let mut request = startup.reading(line);
            for (field, rate) in [Field::Prefill, Field::Generation].into_iter().zip(rates) {
                request.set_some(field, number(rate).filter(|rate| *rate > 0.0));
            }
            requests.push(request);
        } else if line.after("eval time").is_some() {
            let timing = pattern!(
                r"(prompt )?eval time *= *([0-9.,]+) ms / *([0-9]+) (?:tokens|runs)(?: *\([^()]*?(?:(\S+) tokens per second|\)|$))?"
            );
            let timings: Vec<_> = timing.captures_iter(line.text).collect();
            let is_sound = |found: &regex::Captures| {
                found
                    .get(4)
                    .is_none_or(|rate| is_unmeasured(rate.as_str()) || number(rate.as_str()).is_some())
            };
            if timing_one_model {
                findings.unreadable(
                    line.span,
                    "llama-speculative",
                    "it times one of two models, not the answer",
                );
                continue;
            } else if timings.len() < line.text.matches("eval time").count() || !timings.iter().all(is_sound)
            {
                findings.unreadable(line.span, TOOL, "its time, count or rate cannot be read");
                continue;
            }
            for found in timings {
                let (rate, length) = if found.get(1).is_some() {
                    (Field::Prefill, Field::PromptTokens)
                } else {
                    (Field::Generation, Field::OutputTokens)
                };
                // A request's prompt comes first, and its answer on the next line.
                if rate == Field::Prefill
                    || requests.last().is_none_or(|open| {
                        open.get(Field::OutputTokens).is_some() || open.get(Field::Generation).is_some()
                    })
                {
                    requests.push(startup.reading(line));
                }
                let (Some(request), Some(milliseconds)) = (requests.last_mut(), number(&found[2])) else {
                    continue;
                };
                request.set_at(line.span, length, &found[3]);
                match found.get(4) {
                    _ if milliseconds == 0.0 => {}
                    Some(printed) => request.set_at(
                        line.span,
                        rate,
                        number(printed.as_str())
                            .filter(|rate| *rate > 0.0)
                            .map(|rate| rate.to_string())
                            .unwrap_or_default(),
                    ),
                    None => {
                        request.set_worked_out(rate, number(&found[3]).unwrap_or(0.0), milliseconds / 1e3)
                    }
                }
            }
        } else {
            startup.see(line);
        }
    }
    for mut request in requests {
        request.set(Field::Runtime, TOOL);
        findings.add(request);
    }
}
