//! What the tools of llama.cpp have in common: device banners, the start-up log, and their words
//! for file types and switches.

mod banner;
mod devices;
mod startup;

pub use devices::{Banners, Device, Selection, gpu_backend};
pub use startup::Startup;

use super::Reading;
use crate::schema::Field;
use crate::source::{Span, pattern};

/// The quant in a file type as it is printed: `mostly Q4_0`, `IQ3_K - 3.4325 bpw`, `Q4_K - Medium`.
pub fn quant(file_type: &str) -> Option<String> {
    let file_type = file_type.replace("(guessed)", "");
    let file_type = file_type.trim().trim_start_matches("mostly ").trim_start_matches("all ");
    let (name, detail) = file_type.split_once(' ').unwrap_or((file_type, ""));
    let size = ["Small", "Medium", "Large"].into_iter().find(|size| detail.contains(size));
    match (name.trim_end_matches(','), size) {
        ("" | "unknown", _) => None,
        ("IQ3_S", _) if detail.starts_with("mix") => Some("IQ3_M".into()),
        ("Q2_K", Some("Medium")) => Some("Q2_K".into()),
        (name, Some(size)) => Some(format!("{name}_{}", &size[..1])),
        (name, None) => Some(name.into()),
    }
}

/// A model's file or alias, unless it is one that people leave at its default.
pub fn model_name(path: &str) -> Option<&str> {
    let name = path.rsplit(['/', '\\']).next()?;
    let generic = pattern!(
        r"(?i-u)^(?:ggml-model|sha256[-:]|gpt-3\.5-turbo$|(?:model|default|unknown|llama|llama v2|models|hf|\.*)(?:$|[-_.](?:gguf|[bi]?[fq]p?[0-9])))"
    );
    (!generic.is_match(name)).then_some(name)
}

/// Sets flash attention, unless it was left to the runtime to decide.
pub fn set_flash_attention(reading: &mut Reading, span: Span, printed: &str) {
    if ["0", "1", "true", "false", "on", "off", "enabled", "disabled"].contains(&printed) {
        reading.set_at(span, Field::FlashAttention, printed);
    }
}

/// The types of the key and value cache in one field. A type that is not printed is not known.
pub fn kv_cache(keys: Option<&str>, values: Option<&str>) -> Option<String> {
    match (keys, values) {
        (Some(keys), Some(values)) if keys == values => Some(keys.into()),
        (Some(keys), Some(values)) => Some(format!("K {keys}, V {values}")),
        (Some(keys), None) => Some(format!("K {keys}")),
        (None, values) => Some(format!("V {}", values?)),
    }
}
