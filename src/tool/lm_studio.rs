//! The `stats` of a reply from LM Studio's REST API. It has no prefill rate.

use super::Findings;
use super::log::Log;
use crate::schema::Field;
use crate::schema::number::tidy;

const TOOL: &str = "LM Studio";

pub fn read(log: &Log, findings: &mut Findings) {
    for record in log.records("tokens_per_second", TOOL, findings) {
        // Many scripts write a key of this name, with no telling what it counts.
        let waits = ["time_to_first_token", "time_to_first_token_seconds"];
        if !waits.iter().any(|key| record.fields.contains_key(*key)) {
            continue;
        }
        let mut reading = record.reading();
        reading.set_some(Field::Generation, record.text("tokens_per_second"));
        reading.set_some(
            Field::Ttft,
            waits.iter().find_map(|key| record.count(key)).map(|seconds| format!("{} s", tidy(seconds))),
        );
        reading.set_some(
            Field::PromptTokens,
            record.outer("/usage/prompt_tokens").or(record.text("input_tokens")),
        );
        reading.set_some(
            Field::OutputTokens,
            record.outer("/usage/completion_tokens").or(record.text("total_output_tokens")),
        );
        reading.set_some(Field::Speculative, record.count("total_draft_tokens_count").map(|_| "on"));
        reading.set_some(Field::Model, record.outer("/model").or(record.outer("/model_instance_id")));
        reading.set_some(Field::Quant, record.outer("/model_info/quant"));
        reading.set_some(
            Field::Format,
            record.outer("/model_info/format").filter(|format| format != "safetensors"),
        );
        reading.set_some(Field::Context, record.outer("/model_info/context_length"));
        reading.set(Field::Runtime, TOOL);

        // The version is that of the engine package, not of LM Studio or llama.cpp.
        let engine = record.outer("/runtime/name").unwrap_or_default();
        reading.set_some(Field::RuntimeVersion, record.outer("/runtime/version"));
        reading.set_some(
            Field::Backend,
            ["metal", "cuda", "vulkan", "rocm"].into_iter().find(|backend| engine.contains(backend)),
        );
        reading.settings.extend((!engine.is_empty()).then(|| ("engine".into(), engine)));
        findings.add(reading);
    }
}
