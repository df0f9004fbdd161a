//! The `timings` object in a reply of llama-server. Other servers imitate it, so only a build
//! number beside it shows that the runtime was llama.cpp.

use super::log::Log;
use super::{Findings, llama};
use crate::schema::Field;
use crate::source::pattern;

pub fn read(log: &Log, findings: &mut Findings) {
    let records = log.records("predicted_per_second", "llama-server", findings);
    for (place, record) in records.iter().enumerate() {
        // A stream can carry the timings so far in every chunk.
        let id = record.outer("/id");
        if id.is_some() && records.get(place + 1).is_some_and(|next| next.outer("/id") == id) {
            continue;
        }
        let mut reading = record.reading();
        for (field, phase, length) in [
            (Field::Prefill, "prompt", Field::PromptTokens),
            (Field::Generation, "predicted", Field::OutputTokens),
        ] {
            let rate = format!("{phase}_per_second");
            if record.fields.get(&rate).is_some_and(|rate| rate.is_string()) {
                findings.unreadable(record.span, "llama-server", "a rate is not a number");
            }
            // One token is given a time of a microsecond.
            let timed = record.number(&format!("{phase}_ms")).is_none_or(|milliseconds| milliseconds >= 0.01);
            reading.set_some(field, record.count(&rate).filter(|_| timed));
            reading.set_some(length, record.count(&format!("{phase}_n")));
        }
        reading.set_some(Field::Depth, record.count("cache_n"));
        reading.set_some(Field::Speculative, record.count("draft_n").map(|_| "on"));
        reading.set_some(Field::Model, record.outer("/model").as_deref().and_then(llama::model_name));
        if let Some(build) = record
            .outer("/system_fingerprint")
            .filter(|build| pattern!(r"^b[0-9]+-[0-9a-f]+$").is_match(build))
        {
            reading.set(Field::Runtime, "llama.cpp");
            reading.set(Field::RuntimeVersion, build);
        }
        findings.add(reading);
    }
}
