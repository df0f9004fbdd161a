//! llama-bench, and ik_llama.cpp's dialect of it, in Markdown, JSON, JSONL and CSV.
//!
//! All four become rows of named cells, and one function reads those.

use std::collections::BTreeSet;

use super::llama::{self, Banners, Device, Selection};
use super::log::{Line, Log};
use super::reading::number;
use super::table::{self, Header, Row};
use super::{Findings, Reading, json, pairing};
use crate::schema::Field;
use crate::source::{Span, pattern};

const TOOL: &str = "llama-bench";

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
/// JSON and CSV list every setting. These are kept even where they do not vary.
const NOTABLE: [&str; 4] = ["n_gpu_layers", "n_threads", "n_batch", "n_ubatch"];
const IK_ONLY: [&str; 8] = ["mla", "amb", "ser", "rtr", "fmoe", "mla_attn", "attn_max_batch", "fused_moe"];

pub fn read(log: &Log, findings: &mut Findings) {
    read_markdown(log, findings);
    read_records(csv_records(log, findings), findings);

    let records = log.records("avg_ts", TOOL, findings).into_iter().map(|record| {
        let cells = record.fields.iter().filter_map(|(key, value)| match value.as_array() {
            Some(samples) if key == "samples_ts" => Some(("trials".into(), samples.len().to_string())),
            _ => Some((key.clone(), json::text(value)?)),
        });
        (record.reading(), cells.collect())
    });
    read_records(records.collect(), findings);
}

/// The tables that one run of the tool printed, and the lines around them.
#[derive(Default)]
struct Invocation {
    banners: Banners,
    tables: Vec<Vec<Reading>>,
    build: Option<(String, Span)>,
}

impl Invocation {
    fn finish(self, findings: &mut Findings) {
        for mut reading in self.tables.into_iter().flat_map(pairing::pair) {
            self.build.iter().for_each(|(build, span)| reading.set_at(*span, Field::RuntimeVersion, build));
            findings.add(reading);
        }
    }
}

fn read_markdown(log: &Log, findings: &mut Findings) {
    let mut invocation = Invocation::default();
    let mut header: Option<(Header, Vec<Span>)> = None;
    let mut in_other_table = false;
    for line in log.lines_if(&["t/s", "iB"]) {
        invocation.banners.see(line);
        if let Some(build) = line
            .after("build")
            .and_then(|build| pattern!(r"^(?:[0-9a-f]{6,12}|unknown) \([0-9]+\)").find(build))
        {
            invocation.build = Some((build.as_str().into(), line.span))
                .filter(|(build, _): &(String, _)| !build.starts_with("unknown"));
            // The line is a footer, unless somebody moved it above the table.
            if invocation.tables.iter().any(|table| !table.is_empty()) {
                std::mem::take(&mut invocation).finish(findings);
            }
            continue;
        }
        let cells = table::cells(line.text);
        if cells.iter().any(|cell| cell.eq_ignore_ascii_case("test")) {
            let names = Header::new(&cells);
            in_other_table = super::llama_benchy::is_header(&names) || super::omlx::is_header(line.text);
            header = (names.has("t/s") && !in_other_table).then_some((names, vec![line.span]));
            invocation.tables.push(Vec::new());
            continue;
        }
        if table::is_rule(&cells) {
            header
                .iter_mut()
                .filter(|(_, lines)| lines.len() == 1)
                .for_each(|(_, lines)| lines.push(line.span));
            continue;
        }

        let joined = cells.join(" ");
        let named = header.as_ref().and_then(|(names, _)| names.name(&cells));
        let named = named.filter(|row| row.get(&["test"]).is_some_and(|test| Test::parse(test).is_some()));
        let Some(row) = named.or_else(|| headerless(&joined)) else {
            if !in_other_table && looks_like_row(line, &cells) {
                findings.unreadable(line.span, TOOL, "its columns cannot be told apart");
            }
            continue;
        };
        let mut reading = Reading::at(line.span);
        reading.context.extend(header.iter().flat_map(|(_, lines)| lines));
        match read_row(&row, &invocation.banners, |_| true, reading) {
            Ok(reading) => match invocation.tables.last_mut() {
                Some(table) => table.push(reading),
                None => invocation.tables.push(vec![reading]),
            },
            Err(why) => findings.unreadable(line.span, TOOL, why),
        }
    }
    invocation.finish(findings);
}

fn looks_like_row(line: Line, cells: &[&str]) -> bool {
    let has_size = || cells.iter().any(|cell| pattern!(r"^[0-9.,]+ [GM]iB$").is_match(cell));
    let has_params = || cells.iter().any(|cell| pattern!(r"^[0-9.,]+ [BM]$").is_match(cell));
    cells.len() >= 2
        && (cells.iter().any(|cell| Test::parse(cell).is_some()) && line.text.contains(['|', '\t'])
            || has_size() && has_params())
}

/// A row without its header. The first four columns and the last two are always the same.
fn headerless(line: &str) -> Option<Row<'_>> {
    let shape = pattern!(concat!(
        r"^(.+?) +([0-9.,]+ [GM]iB) +([0-9.,]+ [BM]) +(\S+) +(.*?) *",
        r"((?:pp|tg) ?[0-9]+(?:(?:\+tg|@pp) ?[0-9]+)?(?: @ d[0-9]+)?) +([0-9.,]+(?: ?[^0-9 .,]+ ?[0-9.,]+)?) *$",
    ));
    let (_, cells) = line.contains("iB").then(|| shape.captures(line))??.extract::<7>();
    Some(Row(["model", "size", "params", "backend", "unnamed columns", "test", "t/s"]
        .into_iter()
        .zip(cells)
        .collect()))
}

type Record = (Reading, Vec<(String, String)>);

fn csv_records(log: &Log, findings: &mut Findings) -> Vec<Record> {
    let fields = |line: Line, delimiter: u8| -> Vec<String> {
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .delimiter(delimiter)
            .from_reader(line.text.as_bytes());
        reader
            .records()
            .flatten()
            .flat_map(|record| record.iter().map(|cell| cell.trim().to_owned()).collect::<Vec<_>>())
            .collect()
    };
    let mut header: Option<(Vec<String>, u8, Span)> = None;
    let mut records = Vec::new();
    for line in log.lines_if(&["avg_ts"]) {
        if let Some(rest) = line
            .text
            .trim_start_matches('"')
            .strip_prefix("build_commit")
            .filter(|rest| rest.contains("avg_ts"))
        {
            let delimiter = rest.bytes().find(|byte| b",;\t".contains(byte)).unwrap_or(b',');
            header = Some((fields(line, delimiter), delimiter, line.span));
        } else if let Some((names, delimiter, span)) = &header
            && pattern!(r#"^"?(?:[0-9a-f]{6,12}|unknown)"?[,;\t]"#).is_match(line.text)
        {
            match fields(line, *delimiter) {
                cells if cells.len() == names.len() => {
                    records.push((
                        Reading { context: vec![*span], ..Reading::at(line.span) },
                        names.iter().cloned().zip(cells).collect(),
                    ));
                }
                _ => findings.unreadable(line.span, TOOL, "its cells do not match the header"),
            }
        }
    }
    records
}

fn read_records(records: Vec<Record>, findings: &mut Findings) {
    let first: BTreeSet<_> = records.first().into_iter().flat_map(|(_, cells)| cells).collect();
    let cells = records.iter().flat_map(|(_, cells)| cells);
    let varied: BTreeSet<_> = cells.filter(|cell| !first.contains(cell)).map(|(name, _)| &**name).collect();
    let mut tests = Vec::new();
    for (reading, cells) in &records {
        let row = Row(cells.iter().map(|(name, value)| (&**name, &**value)).collect());
        let mut banners = Banners::default();
        let gpus = row
            .get(&["gpu_info"])
            .into_iter()
            .flat_map(|gpus| pattern!(r"(?:[^,(/]|\([^)]*\))+").find_iter(gpus));
        let backend =
            row.get(&["backends"]).and_then(|loaded| loaded.split(',').find_map(llama::gpu_backend));
        gpus.enumerate()
            .for_each(|(index, name)| banners.add(Device::new(backend, index, name.as_str(), reading.span)));
        let moves_weights =
            |name: &str| is_split(&row) && ["n_cpu_moe", "tensor_buft_overrides"].contains(&name);
        match read_row(
            &row,
            &banners,
            |name| varied.contains(name) || NOTABLE.contains(&name) || moves_weights(name),
            reading.clone(),
        ) {
            Ok(test) => tests.push(test),
            Err(why) => findings.unreadable(reading.span, TOOL, why),
        }
    }
    pairing::pair(tests).into_iter().for_each(|reading| findings.add(reading));
}

/// What one row measured.
struct Test {
    prompt: u64,
    output: u64,
    depth: u64,
}

impl Test {
    fn parse(label: &str) -> Option<Self> {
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

fn read_row(
    row: &Row,
    banners: &Banners,
    keep: impl Fn(&str) -> bool,
    mut reading: Reading,
) -> Result<Reading, &'static str> {
    let test = Test::of(row).ok_or("its test is of no known kind")?;
    let rate = match row.get(&["avg_ts"]) {
        Some(mean) => number(mean).map(|mean| {
            row.get(&["stddev_ts"])
                .and_then(number)
                .map_or(mean.to_string(), |deviation| format!("{mean} ± {deviation}"))
        }),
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
    banners.describe(
        &Selection { backends, devices, tensor_split: row.get(&["ts", "tensor_split"]), only },
        reading,
    );
    reading.set_some(Field::Cpu, cpu);
    reading.set_some(Field::Placement, is_split(row).then_some("split"));
}

/// Whether some tensors were kept in system memory by hand.
fn is_split(row: &Row) -> bool {
    row.get(&["n_cpu_moe", "ncmoe"]).is_some_and(|layers| layers != "0")
        || row.get(&["ot", "tensor_buft_overrides"]).is_some_and(|rules| rules.contains("=CPU"))
}
