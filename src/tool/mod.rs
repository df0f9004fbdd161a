//! The output of benchmark tools, to readings: runs whose fields are still text.
//!
//! Every reader sees the whole paste and takes the lines that are its own, so one paste may mix
//! tools, logs and chatter. A reader takes all that its tool tells and nothing that it does not. A
//! line that looks like one of its results and cannot be read is an error, never a gap.

mod json;
mod llama;
mod llama_batched_bench;
mod llama_bench;
mod llama_benchy;
mod llama_server;
mod llama_timings;
mod lm_studio;
mod log;
mod mlx;
mod ollama;
mod omlx;
mod pairing;
mod reading;
mod serving;
mod table;

pub use reading::{Fact, Reading};

use self::log::Log;
use crate::diagnostic::Problem;
use crate::source::Span;

/// A new tool is a new module, and a line here.
const READERS: &[fn(&Log, &mut Findings)] = &[
    llama_batched_bench::read,
    llama_bench::read,
    llama_benchy::read,
    llama_server::read,
    llama_timings::read,
    lm_studio::read,
    mlx::read,
    ollama::read,
    omlx::read,
    serving::read,
];

/// Reads the part of `source` from `start` on. The readings are in the order of their lines.
pub fn read(source: &str, start: usize, problems: &mut Vec<Problem>) -> Vec<Reading> {
    let log = Log::new(source, start);
    let mut findings = Findings::default();
    READERS.iter().for_each(|read| read(&log, &mut findings));
    problems.append(&mut findings.problems);
    findings.readings.sort_by_key(|reading| reading.span.start);
    findings.readings
}

#[derive(Default)]
struct Findings {
    readings: Vec<Reading>,
    problems: Vec<Problem>,
}

impl Findings {
    /// Keeps a reading, unless its tool measured no rate in it.
    fn add(&mut self, reading: Reading) {
        if reading.has_rate() {
            self.readings.push(reading);
        }
    }

    fn unreadable(&mut self, span: Span, tool: &str, why: &str) {
        let message = format!("this looks like a result of {tool}, but {why}");
        let hint = "paste the output as the tool printed it, with its header, or remove this line";
        self.problems.push(Problem::error("tool-output", message, hint).at(span));
    }
}
