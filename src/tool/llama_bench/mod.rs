//! llama-bench, and ik_llama.cpp's dialect of it, in Markdown, JSON, JSONL and CSV.
//!
//! All four become rows of named cells, and one function reads those.

mod markdown;
mod records;
mod row;

use super::Findings;
use super::log::Log;

const TOOL: &str = "llama-bench";

pub fn read(log: &Log, findings: &mut Findings) {
    markdown::read(log, findings);
    records::read(log, findings);
}
