//! The log that llama.cpp writes while it loads a model. It describes the results that follow it.

use super::{Banners, Selection};
use crate::schema::Field;
use crate::source::pattern;
use crate::tool::Reading;
use crate::tool::log::Line;
use crate::tool::reading::number;

/// With every layer on the GPU, the embeddings still stay behind: up to this share of the weights.
const EMBEDDINGS_SHARE: f64 = 0.2;

#[derive(Default)]
pub struct Startup {
    /// The build, which outlives a model.
    program: Reading,
    banners: Banners,
    model: Model,
}

#[derive(Default)]
struct Model {
    facts: Reading,
    /// Mebibytes of weights in system memory, and on GPUs.
    weights: (f64, f64),
    /// The devices that hold weights.
    devices: Vec<String>,
    /// Layers on the GPU, and in all.
    layers: Option<(f64, f64)>,
    /// Whether tensors of some layers were sent to system memory by hand.
    overridden: bool,
    /// The lines that follow describe a draft model.
    drafting: bool,
    has_results: bool,
}

impl Startup {
    pub fn see(&mut self, line: Line) {
        let Line { text, span } = line;
        self.banners.see(line);
        if let Some(build) = build(text) {
            self.program.set_at(span, Field::RuntimeVersion, build);
            self.model.drafting = false;
        } else if text.contains("loading draft model") {
            self.model.drafting = true;
        } else if let Some(file) = model_file(text).filter(|_| !self.model.drafting || self.model.has_results)
        {
            self.model = Model::default();
            self.model.facts.set_at(span, Field::Model, super::model_name(file).unwrap_or_default());
            self.model.facts.set_at(span, Field::Format, "GGUF");
        } else if !self.model.drafting {
            self.model.see(line);
        }
    }

    /// A reading of the result on `line`, with all that the log has said so far.
    pub fn reading(&mut self, line: Line) -> Reading {
        let model = &mut self.model;
        model.has_results = true;
        let mut reading = Reading::at(line.span);
        let (on_cpu, on_gpu) = model.weights;
        let placement = match model.layers {
            Some((0.0, _)) => Some("cpu"),
            Some((offloaded, all)) if offloaded < all || model.overridden => Some("split"),
            Some(_) if on_gpu > 0.0 && on_cpu < EMBEDDINGS_SHARE * (on_cpu + on_gpu) => Some("gpu"),
            _ => None,
        };
        reading.set_some(Field::Placement, placement);
        if placement != Some("cpu") {
            let devices = model.devices.join("/");
            self.banners
                .describe(&Selection { devices: Some(&devices), ..Selection::default() }, &mut reading);
        }
        reading.fill_from(&model.facts);
        reading.fill_from(&self.program);
        reading
    }
}

fn build(line: &str) -> Option<&str> {
    let shape = pattern!(r"build ?[=:]? ?([0-9]+ \([0-9a-f]{6,12}\))|build_info: (b[0-9]+-[0-9a-f]+)");
    let (_, [build]) = line.contains("build").then(|| shape.captures(line))??.extract();
    Some(build)
}

/// The file that is being loaded. A quiet server says only the second of these.
fn model_file(line: &str) -> Option<&str> {
    if let Some((_, file)) = line.split_once(" tensors from ") {
        return Some(file.rsplit_once(" (version").map_or(file, |(file, _)| file));
    }
    line.split_once("load_model: loading model '")?.1.strip_suffix('\'')
}

impl Model {
    fn see(&mut self, line: Line) {
        let Line { text, span } = line;
        let facts = &mut self.facts;
        let first_word = |label| line.after(label).and_then(|value: &str| value.split([' ', ',']).next());
        if let Some(name) = line.after("general.name").or_else(|| line.after("general.name str")) {
            if facts.get(Field::Model).is_none() {
                facts.set_at(
                    span,
                    Field::Model,
                    super::model_name(name).filter(|name| *name != "n/a").unwrap_or_default(),
                );
            }
        } else if let Some(file_type) = line.after("file type").or_else(|| line.after("model ftype")) {
            facts.set_at(span, Field::Quant, super::quant(file_type).unwrap_or_default());
        } else if let Some(size) =
            line.after("file size").or_else(|| line.after("model size")).filter(|size| size.contains("BPW"))
        {
            let amount = size
                .split(' ')
                .next()
                .and_then(number)
                .zip(["GiB", "MiB"].into_iter().find(|unit| size.contains(unit)));
            facts.set_at(
                span,
                Field::ModelSize,
                amount.map_or_default(|(amount, unit)| format!("{amount} {unit}")),
            );
        } else if let Some(context) =
            first_word(": n_ctx").filter(|context| number(context) > Some(0.0) && text.contains("llama_"))
        {
            facts.set_at(span, Field::Context, context);
        } else if let Some(switch) = first_word("flash_attn")
            .or_else(|| text.split_once("Flash Attention was auto, set to ").map(|(_, switch)| switch))
        {
            super::set_flash_attention(facts, span, switch);
        } else if let Some(found) =
            text.contains("K (").then(|| pattern!(r"K \((\w+)\):.*V \((\w+)\):").captures(text)).flatten()
        {
            facts.set_at(
                span,
                Field::KvCache,
                super::kv_cache(Some(&found[1]), Some(&found[2])).unwrap_or_default(),
            );
        } else if let Some((_, layers)) =
            text.split_once("offloaded ").filter(|_| text.contains(" layers to GPU"))
        {
            let counts = layers.split(' ').next().and_then(|counts| counts.split_once('/'));
            self.layers = counts.and_then(|(offloaded, all)| number(offloaded).zip(number(all)));
            facts.context.push(span);
        } else if text.contains("buffer type overrid") && text.contains("blk.") {
            if !self.overridden && (text.ends_with("CPU") || text.ends_with("_Host")) {
                self.overridden = true;
                facts.context.push(span);
            }
        } else if text.contains("load_tensors:")
            && let Some(found) =
                pattern!(r"load_tensors: +(\S+) (?:model )?buffer size = +([0-9.,]+) MiB").captures(text)
        {
            let (device, size) = (
                found[1].trim_end_matches("_Mapped").trim_end_matches("_Split"),
                number(&found[2]).unwrap_or(0.0),
            );
            if device.starts_with("CPU") || device.ends_with("_Host") {
                self.weights.0 += size;
            } else if size > 0.0 {
                self.weights.1 += size;
                if !self.devices.iter().any(|known| known == device)
                    && self.devices.len() < crate::limits::RIG_CHIPS
                {
                    self.devices.push(device.into());
                    facts.context.push(span);
                }
            }
        }
    }
}
