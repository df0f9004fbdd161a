//! The one table of fields. Validation, exports, the JSON Schema, the reference page and the
//! templates' variables all come from it, so a new field is one new row.

use super::Measure;
use crate::catalog::Section;
use crate::diagnostic::{Problem, nearest, quote};
use crate::route::Facet;

/// What kind of value a field takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Text,
    Url,
    Links,
    Date,
    Switch,
    Choice(&'static [&'static str]),
    Name(Section),
    Amount(Measure),
    Rate,
    Settings,
}

/// The part of a report that a field describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The report as a whole. All other fields belong to a run.
    Report,
    Hardware,
    Model,
    Runtime,
    Workload,
    Rates,
    Figures,
    Standing,
}

impl Part {
    pub const ALL: [Self; 8] = {
        use Part::*;
        [Report, Hardware, Model, Runtime, Workload, Rates, Figures, Standing]
    };

    pub fn label(self) -> &'static str {
        ["Report", "Hardware", "Model", "Runtime", "Workload", "Rates", "Other figures", "Standing"]
            [self as usize]
    }

    pub fn fields(self) -> impl Iterator<Item = Field> {
        Field::ALL.iter().copied().filter(move |field| field.part() == self)
    }
}

struct Row {
    key: &'static str,
    part: Part,
    kind: Kind,
    label: &'static str,
    example: &'static str,
    help: &'static str,
}

macro_rules! fields {
    ($($part:ident { $($field:ident $key:literal $kind:expr, $label:literal, $example:literal, $help:literal;)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Field { $($(#[doc = $help] $field,)*)* }

        const ROWS: &[Row] = {
            use {Kind::*, Measure::*, Section::*};
            &[$($(Row { key: $key, part: Part::$part, kind: $kind, label: $label, example: $example, help: $help },)*)*]
        };

        impl Field {
            pub const ALL: &[Self] = &[$($(Self::$field,)*)*];

            /// The field with exactly this key.
            pub fn with_key(key: &str) -> Option<Self> {
                match key {
                    $($($key => Some(Self::$field),)*)*
                    _ => None,
                }
            }
        }
    };
}

fields! {
    Report {
        Title "title" Text, "Title", "Flash attention on an M2 Ultra", "Written from the first run when absent.";
        Summary "summary" Text, "Summary", "Flash attention adds 3% at short context.", "A sentence or two for cards and link previews. Written from the run when absent.";
        Author "author" Text, "Author", "your-name", "Who measured it.";
        License "license" Text, "Licence", "CC BY 4.0", "The terms of the data.";
        Added "added" Date, "Added", "2026-10-08", "The day the report joined the site.";
        Sources "sources" Links, "Sources", "https://example.org/thread", "Where the figures were published: one URL or a list, each a URL or `{url, title}`.";
    }
    Hardware {
        Chip "chip" Name(Chips), "Chip", "M2 Ultra", "The GPU or processor, or a list for a mixed rig. `2x RTX 3090` also sets `devices`; `M2 Ultra 128GB` also sets `memory`.";
        Devices "devices" Amount(Count), "Devices", "2", "How many of that chip were used.";
        GpuCores "gpu_cores" Amount(Count), "GPU cores", "60", "The chip's GPU core count.";
        Memory "memory" Amount(Capacity), "Memory", "128 GB", "Of one device, or the one unified pool. GB and GiB mean the same here.";
        Machine "machine" Text, "Machine", "Mac Studio", "The computer that holds the chip.";
        Cpu "cpu" Text, "CPU", "Ryzen 9 7950X", "The host's processor.";
        SystemMemory "system_memory" Amount(Capacity), "System memory", "64 GB", "The host's RAM.";
        Os "os" Text, "Operating system", "macOS 15.8", "The operating system and its version.";
        Driver "driver" Text, "Driver", "Mesa 25.2", "The GPU driver and its version.";
        Placement "placement" Choice(&["gpu", "split", "cpu", "disk"]), "Placement", "gpu", "Where the weights are: `gpu` (unified memory too), `split` (GPU and system RAM), `cpu` or `disk`.";
    }
    Model {
        Model "model" Name(Models), "Model", "Qwen3-8B", "A name, hub id or file name. `org/`, `-GGUF` and `.gguf` are dropped, and a known quant at its end fills an unstated `quant`.";
        BaseModel "base_model" Name(Models), "Base model", "Qwen3-8B", "What it derives from. A derivative is its own model.";
        Quant "quant" Name(Quants), "Quant", "Q4_K_M", "How the weights are quantised. `8-bit (MLX)` also sets `format`, and so does a quant that exists in one format only.";
        Format "format" Name(Formats), "Format", "GGUF", "The file format of the weights.";
        ModelSize "model_size" Amount(Bytes), "Size on disk", "16.45 GiB", "The size of the weights on disk. GB and GiB differ.";
        ModelUrl "model_url" Url, "Model URL", "https://example.org/model", "Where the exact artifact is.";
        ModelRevision "model_revision" Text, "Model revision", "2aa5ea8", "The revision of the artifact that was tested.";
    }
    Runtime {
        Runtime "runtime" Name(Runtimes), "Runtime", "llama.cpp", "The program that ran the model.";
        RuntimeVersion "runtime_version" Text, "Runtime version", "b6060", "Text, as typed: `0.10` stays `0.10`.";
        Backend "backend" Name(Backends), "Backend", "Metal", "Such as Metal, CUDA, ROCm or Vulkan.";
        KvCache "kv_cache" Text, "KV cache", "q8_0", "The type of the key and value cache.";
        FlashAttention "flash_attention" Switch, "Flash attention", "on", "Whether flash attention was on.";
        Mtp "mtp" Switch, "MTP", "off", "Multi-token prediction. On, it implies `speculative: on`.";
        Speculative "speculative" Switch, "Speculative decoding", "off", "Any kind of speculative decoding.";
        Context "context" Amount(Tokens), "Configured context", "32768", "The configured limit. Never a measured depth.";
        Command "command" Text, "Command", "llama-bench -fa 1", "The command line.";
        Settings "settings" Settings, "Settings", "{threads: 16}", "A free map of other settings, shown as typed. A run's keys merge with the report's.";
    }
    Workload {
        PromptTokens "prompt_tokens" Amount(Tokens), "Prompt tokens", "512", "The prompt's length in one request. A mean may have a fraction.";
        OutputTokens "output_tokens" Amount(Tokens), "Output tokens", "128", "The answer's length in one request. A mean may have a fraction.";
        Depth "depth" Amount(Tokens), "Depth", "45k", "The tokens that the context already held. `45k` counts as 45,000.";
        Concurrency "concurrency" Amount(Count), "Concurrency", "1", "Requests at once.";
        Tool "tool" Text, "Tool", "llama-bench", "The measuring tool.";
        Workload "workload" Text, "Workload", "Three chat prompts", "What the model was asked to do.";
        Statistic "statistic" Choice(&["single", "mean", "median", "weighted", "peak"]), "Statistic", "mean", "What the rates are: `single`, `mean`, `median`, `weighted` or `peak`.";
        Trials "trials" Amount(Count), "Trials", "5", "How many measurements there were.";
    }
    Rates {
        Generation "generation" Rate, "Generation", "71.23 ± 0.08", "Decode speed of one stream.";
        Prefill "prefill" Rate, "Prefill", "1096.8", "Prompt throughput, summed over concurrent requests. Not time to first token.";
        EndToEnd "end_to_end" Rate, "End to end", "64.1", "One request's output tokens over its whole time.";
        Combined "combined" Rate, "Combined", "282.5", "Prompt and output tokens together over the whole time.";
        TotalThroughput "total_throughput" Rate, "Total throughput", "224.5", "Output summed over concurrent requests.";
    }
    Figures {
        Ttft "ttft" Amount(Time), "Time to first token", "505 ms", "Time to the first token. It needs its unit, `ms` or `s`.";
        PeakMemory "peak_memory" Amount(Bytes), "Peak memory", "44 GB", "The most memory in use during the run. GB and GiB differ.";
        Power "power" Amount(Watts), "Power", "140 W", "Power drawn during the run.";
    }
    Standing {
        Date "date" Date, "Date", "2026-10-07", "The day it was measured, as written, with no time zone applied.";
        Label "label" Text, "Label", "GPU only", "The run's name.";
        Note "note" Text, "Note", "Fans at full speed", "A remark on the run.";
        Status "status" Choice(&["historical", "disputed", "excluded"]), "Status", "historical", "`historical`, `disputed` or `excluded`. Marked wherever the figure appears, and never summarised.";
    }
}

/// What people write in place of a key, where its letters alone would not lead to it.
const MISTAKEN_KEYS: [(Field, &[&str]); 14] = [
    (Field::Chip, &["gpu", "hardware", "device", "card"]),
    (Field::Memory, &["vram", "ram"]),
    (Field::Runtime, &["engine", "framework"]),
    (Field::RuntimeVersion, &["version", "build"]),
    (Field::Generation, &["tg", "tps", "speed", "decode", "tokenspersecond", "evalrate"]),
    (Field::Prefill, &["pp", "promptprocessing", "promptevalrate"]),
    (Field::Quant, &["precision"]),
    (Field::FlashAttention, &["fa"]),
    (Field::KvCache, &["kv"]),
    (Field::Context, &["ctx", "nctx"]),
    (Field::Sources, &["url", "link"]),
    (Field::Summary, &["description"]),
    (Field::Machine, &["system", "host"]),
    (Field::Note, &["comment"]),
];

impl Field {
    pub const RATES: [Self; 5] =
        [Self::Generation, Self::Prefill, Self::EndToEnd, Self::Combined, Self::TotalThroughput];

    /// The names that every run needs, though it may leave them `unknown`.
    pub const NAMES: [Self; 3] = [Self::Chip, Self::Model, Self::Runtime];

    fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    pub fn key(self) -> &'static str {
        self.row().key
    }

    pub fn part(self) -> Part {
        self.row().part
    }

    pub fn kind(self) -> Kind {
        self.row().kind
    }

    pub fn label(self) -> &'static str {
        self.row().label
    }

    pub fn example(self) -> &'static str {
        self.row().example
    }

    pub fn help(self) -> &'static str {
        self.row().help
    }

    /// What follows the key in exports, where the value is a bare number.
    pub fn export_suffix(self) -> &'static str {
        if let Kind::Amount(measure) = self.kind() { measure.export_suffix() } else { "" }
    }

    /// The field with this key in any case, with or without spaces, hyphens and underscores.
    pub fn from_key(typed: &str) -> Option<Self> {
        let same = |field: &Self| fold_key(field.key()).eq(fold_key(typed));
        Self::with_key(typed).or_else(|| Self::ALL.iter().copied().find(same))
    }

    /// The field that a key which is none was probably meant to be.
    pub fn meant_by(typed: &str) -> Option<Self> {
        let folded: String = fold_key(typed).collect();
        let mistaken =
            MISTAKEN_KEYS.iter().find(|(_, keys)| keys.contains(&&*folded)).map(|(field, _)| *field);
        mistaken.or_else(|| Self::with_key(nearest(&typed.to_lowercase(), ROWS.iter().map(|row| row.key))?))
    }

    /// The problem of a key that is no field.
    pub fn unknown(typed: &str) -> Problem {
        let hint = match Self::meant_by(typed) {
            Some(field) => format!("did you mean `{}`?", field.key()),
            None => {
                "a setting of the runtime goes under `settings:`; `tokenrate schema` lists every field".into()
            }
        };
        Problem::error("unknown-field", format!("{} is not a field", quote(typed)), hint)
    }
}

impl From<Facet> for Field {
    fn from(facet: Facet) -> Self {
        Self::NAMES[facet as usize]
    }
}

/// A key without what people vary in it.
pub fn fold_key(key: &str) -> impl Iterator<Item = char> {
    key.chars().filter(|c| !c.is_whitespace() && !matches!(c, '_' | '-')).map(|c| c.to_ascii_lowercase())
}
