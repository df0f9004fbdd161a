//! The timing lines that llama-cli and llama-server print after a request.

use std::collections::BTreeMap;

use super::llama::Startup;
use super::log::{Line, Log};
use super::reading::{is_unmeasured, number};
use super::{Findings, Reading};
use crate::schema::Field;
use crate::source::pattern;

const TOOL: &str = "llama.cpp";

pub fn read(log: &Log, findings: &mut Findings) {
    let mut processes = BTreeMap::<Option<&str>, Process>::new();
    // llama-speculative times its two models apart, and neither rate is that of the answer.
    let mut timing_one_model = false;
    for line in log.lines_if(&["eval time", "t/s | Generation"]) {
        let process = processes.entry(port(line)).or_default();
        timing_one_model |= line.text == "draft:" || line.text == "target:";
        if line.text.contains("t/s | Generation") {
            if process.see_summary(line).is_none() {
                findings.unreadable(line.span, TOOL, "a rate is not a number");
            }
        } else if line.after("eval time").is_none() {
            process.see_other(line);
        } else if timing_one_model {
            findings.unreadable(line.span, "llama-speculative", "it times one of two models, not the answer");
        } else if let Some(timings) = Timing::all_on(line) {
            timings.iter().for_each(|timing| process.see_timing(timing, line));
        } else {
            findings.unreadable(line.span, TOOL, "its time, count or rate cannot be read");
        }
    }
    for mut request in processes.into_values().flat_map(|process| process.requests) {
        request.set(Field::Runtime, TOOL);
        findings.add(request);
    }
}

/// A router runs a server for each model, and puts that server's port before its lines.
fn port(line: Line<'_>) -> Option<&str> {
    let (before, _) = line.text.split_once("] ")?;
    let port = before.rsplit_once('[').filter(|(name, _)| name.is_empty() || name.ends_with(' '))?.1;
    port.trim_start().parse::<u16>().is_ok().then_some(port)
}

#[derive(Default)]
struct Process {
    startup: Startup,
    requests: Vec<Reading>,
}

impl Process {
    fn see_summary(&mut self, line: Line) -> Option<()> {
        let (_, rates) =
            pattern!(r"Prompt: +(\S+) t/s \| Generation: +(\S+) t/s").captures(line.text)?.extract::<2>();
        let mut request = self.startup.reading(line);
        for (field, rate) in [Field::Prefill, Field::Generation].into_iter().zip(rates) {
            if !is_unmeasured(rate) {
                request.set(field, number(rate)?);
            }
        }
        self.requests.push(request);
        Some(())
    }

    fn see_timing(&mut self, timing: &Timing, line: Line) {
        // A request's prompt comes first, and its answer on the next line.
        let awaits_answer = |open: &mut Reading| {
            !timing.of_prompt && open.get(Field::OutputTokens).or(open.get(Field::Generation)).is_none()
        };
        let mut request = self.requests.pop_if(awaits_answer).unwrap_or_else(|| self.startup.reading(line));
        let (rate, length) = if timing.of_prompt {
            (Field::Prefill, Field::PromptTokens)
        } else {
            (Field::Generation, Field::OutputTokens)
        };
        request.set_at(line.span, length, timing.tokens);
        match timing.rate {
            // One token is given a time of a microsecond, or none.
            _ if timing.milliseconds == 0.0 => {}
            Some(printed) => request.set_at(line.span, rate, printed),
            None => request.set_worked_out(rate, timing.tokens, timing.milliseconds / 1e3),
        }
        self.requests.push(request);
    }

    fn see_other(&mut self, line: Line) {
        match self.requests.last_mut() {
            Some(request) if line.text.contains("draft acceptance") => {
                request.set_at(line.span, Field::Speculative, "on");
            }
            _ => self.startup.see(line),
        }
    }
}

struct Timing {
    of_prompt: bool,
    milliseconds: f64,
    tokens: f64,
    rate: Option<f64>,
}

impl Timing {
    /// A paste may have lost its line ends. It is `None` if any timing cannot be read.
    fn all_on(line: Line) -> Option<Vec<Self>> {
        let shape = pattern!(concat!(
            r"([Pp]rompt[ _]+)?eval time *= *([0-9.,]+) ms / *([0-9]+) (?:tokens|runs)",
            r"(?: *\([^()]*?(?:(\S+) tokens per second|\)|$))?",
        ));
        let read = |found: regex::Captures| {
            let printed = found.get(4).map(|rate| rate.as_str()).filter(|rate| !is_unmeasured(rate));
            Some(Self {
                of_prompt: found.get(1).is_some(),
                milliseconds: number(&found[2])?,
                tokens: number(&found[3])?,
                rate: if let Some(rate) = printed { Some(number(rate)?) } else { None },
            })
        };
        let timings = shape.captures_iter(line.text).map(read).collect::<Option<Vec<_>>>()?;
        (timings.len() == line.text.matches("eval time").count()).then_some(timings)
    }
}
