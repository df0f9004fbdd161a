//! One test of llama-bench, from its cells by name.

use super::TOOL;
use crate::schema::Field;
use crate::source::pattern;
use crate::tool::Reading;
use crate::tool::llama::{self, Banners, Selection};
use crate::tool::reading::number;
use crate::tool::table::{self, Row};

/// Columns that become fields, or that hold measurements. All others are settings.
const NOT_SETTINGS: [&str; 28] = [
    "model",
    "size",
    "params",
    "backend",
    "test",
    "t/s",
    "fa",
    "type_k",
    "type_v",
    "build_commit",
    "build_number",
    "cpu_info",
    "gpu_info",
    "backends",
    "model_filename",
    "model_type",
    "model_size",
    "model_n_params",
    "flash_attn",
    "n_prompt",
    "n_gen",
    "n_depth",
    "test_time",
    "avg_ns",
    "stddev_ns",
    "avg_ts",
    "stddev_ts",
    "trials",
];
const IK_ONLY: [&str; 8] = ["mla", "amb", "ser", "rtr", "fmoe", "mla_attn", "attn_max_batch", "fused_moe"];

/// What one row measured.
pub struct Test {
    prompt: u64,
    output: u64,
    depth: u64,
}

impl Test {
    pub fn parse(label: &str) -> Option<Self> {
        let found =
            pattern!(r"^(?:pp ?([0-9]+))?\+?(?:tg ?([0-9]+))?(?: ?@ ?(?:d|pp)([0-9]+))?$").captures(label)?;
        let [prompt, output, depth] =
            [1, 2, 3].map(|group| found.get(group).map_or(Some(0), |count| count.as_str().parse().ok()));
        Some(Self { prompt: prompt?, output: output?, depth: depth? })
            .filter(|test| test.prompt > 0 || test.output > 0)
    }

    fn of(row: &Row) -> Option<Self> {
        let count = |name| row.get(&[name]).map_or(Some(0), |count| count.parse().ok());
        match row.get(&["test"]) {
            Some(label) => Self::parse(label),
            None => {
                Some(Self { prompt: count("n_prompt")?, output: count("n_gen")?, depth: count("n_depth")? })
            }
        }
    }
}

/// Completes `reading`, with those settings that `keep` picks, or says why the row cannot be read.
pub fn read(
    row: &Row,
    banners: &Banners,
    keep: impl Fn(&str) -> bool,
    mut reading: Reading,
) -> Result<Reading, &'static str> {
    let test = Test::of(row).ok_or("its test is of no known kind")?;
    let rate = match row.get(&["avg_ts"]) {
        Some(mean) => {
            number(mean).map(|mean| table::with_deviation(mean, row.get(&["stddev_ts"]).and_then(number)))
        }
        None => row.get(&["t/s"]).and_then(table::mean_and_deviation),
    };
    let field = match (test.prompt, test.output) {
        (0, 0) => return Err("its test has no tokens"),
        (_, 0) => Field::Prefill,
        (0, _) => Field::Generation,
        _ => Field::Combined,
    };
    reading.set(field, rate.ok_or("its rate is not a number")?);
    reading.set_some(Field::PromptTokens, Some(test.prompt).filter(|tokens| *tokens > 0));
    reading.set_some(Field::OutputTokens, Some(test.output).filter(|tokens| *tokens > 0));
    reading.set(Field::Depth, test.depth);
    reading.set(Field::Tool, TOOL);
    reading.set(Field::Statistic, "mean");
    reading.set_some(Field::Trials, row.get(&["trials"]).filter(|trials| *trials != "0"));
    reading.set_some(Field::Date, row.get(&["test_time"]));

    let is_ik = row.get(&IK_ONLY).is_some() || row.get(&["test"]).is_some_and(|test| test.contains("@pp"));
    reading.set(Field::Runtime, if is_ik { "ik_llama.cpp" } else { "llama.cpp" });
    let build =
        row.get(&["build_commit"]).filter(|commit| *commit != "unknown").zip(row.get(&["build_number"]));
    reading.set_some(Field::RuntimeVersion, build.map(|(commit, number)| format!("{commit} ({number})")));
    reading.set_some(Field::KvCache, llama::kv_cache(row.get(&["type_k"]), row.get(&["type_v"])));
    let span = reading.span;
    llama::set_flash_attention(&mut reading, span, row.get(&["fa", "flash_attn"]).unwrap_or_default());
    describe_model(row, &mut reading);
    describe_hardware(row, banners, &mut reading);

    let settings = row.0.iter().filter(|(name, value)| {
        !NOT_SETTINGS.contains(name) && !name.is_empty() && !value.is_empty() && keep(name)
    });
    reading.settings = settings.map(|(name, value)| (name.to_string(), value.to_string())).collect();
    Ok(reading)
}

fn describe_model(row: &Row, reading: &mut Reading) {
    // The label is an architecture, a size class and a file type. It is never the model's name.
    let label = row.get(&["model", "model_type"]).unwrap_or_default();
    let file_type = pattern!(r"(?:^| )((?:mostly |all )?(?:[IT]?Q[0-9]|B?F(?:16|32)|[A-Z]*FP[0-9]).*)")
        .captures(label)
        .and_then(|found| found.get(1));
    let architecture =
        file_type.map_or(label, |file_type| &label[..file_type.start()]).replace("(guessed)", "");
    let billions = row.get(&["model_n_params"]).and_then(number).map(|count| format!("{:.2} B", count / 1e9));
    let parameters = row.get(&["params"]).map(str::to_owned).or(billions);
    reading.model_label = Some(
        parameters.map_or(architecture.trim().into(), |count| format!("{} ({count})", architecture.trim())),
    );

    reading.set_some(Field::Model, row.get(&["model_filename"]).and_then(llama::model_name));
    reading.set_some(Field::Quant, file_type.and_then(|file_type| llama::quant(file_type.as_str())));
    reading.set(Field::Format, "GGUF");
    let gibibytes = row
        .get(&["model_size"])
        .and_then(number)
        .map(|bytes| format!("{:.2} GiB", bytes / f64::from(1 << 30)));
    reading.set_some(
        Field::ModelSize,
        row.get(&["size"]).map(str::to_owned).or(gibibytes).filter(|size| !size.starts_with("0.00")),
    );
}

fn describe_hardware(row: &Row, banners: &Banners, reading: &mut Reading) {
    let flags = ["cuda", "metal", "vulkan", "sycl"]
        .into_iter()
        .filter(|flag| matches!(row.get(&[flag]), Some("true" | "1")));
    let flagged = row.get(&["cuda"]).map(|_| flags.collect::<Vec<_>>().join(","));
    let backends = row.get(&["backend", "backends"]).or(flagged.as_deref());
    let devices = row.get(&["dev", "devices"]);
    let cpu = row.get(&["cpu_info"]).map(|cpu| cpu.trim_start_matches("Accelerate, "));

    let is_cpu_build = backends.is_some_and(|loaded| {
        loaded
            .split(',')
            .all(|backend| ["", "CPU", "BLAS", "OpenBLAS", "NEON", "AVX2"].contains(&backend.trim()))
    });
    if is_cpu_build || devices == Some("none") || row.get(&["ngl", "n_gpu_layers"]) == Some("0") {
        reading.set(Field::Placement, "cpu");
        reading.set_some(Field::Backend, is_cpu_build.then_some("CPU"));
        reading.set_some(Field::Chip, cpu);
        return;
    }
    let unsplit = row.get(&["sm", "split_mode"]) == Some("none");
    let only =
        unsplit.then(|| row.get(&["mg", "main_gpu"]).and_then(|index| index.parse().ok()).unwrap_or(0));
    let tensor_split = row.get(&["ts", "tensor_split"]);
    let remote = row.get(&["rpc", "rpc_servers"]).is_some();
    banners.describe(&Selection { backends, devices, tensor_split, only, remote }, reading);
    reading.set_some(Field::Cpu, cpu);
    reading.set_some(Field::Placement, is_split(row).then_some("split"));
}

/// Whether some tensors were kept in system memory by hand.
pub fn is_split(row: &Row) -> bool {
    row.get(&["n_cpu_moe", "ncmoe"]).is_some_and(|layers| layers != "0")
        || row.get(&["ot", "tensor_buft_overrides"]).is_some_and(|rules| rules.contains("=CPU"))
}
