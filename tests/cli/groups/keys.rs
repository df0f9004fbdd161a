//! Which runs share a group, which are in none, and which groups are baseline.

use serde_json::json;

use super::{assert_groups, build, groups_by_row};
use crate::support::{assert_lacks, assert_none, has};

/// Asserts that the two reports of each row make `count` groups.
#[track_caller]
fn assert_pairs(count: usize, pairs: &[[&str; 2]]) {
    let rows = pairs.iter().zip(groups_by_row(pairs.iter().map(|pair| pair.to_vec())));
    let wrong = rows.filter(|(_, groups)| groups.len() != count);
    assert_none(wrong.map(|(pair, groups)| format!("{pair:?} gave {}", json!(groups))));
}

/// Asserts that the one report of each row makes one group, with this value at `key`.
#[track_caller]
fn assert_each(key: &str, cases: &[(&str, serde_json::Value)]) {
    let rows = cases.iter().zip(groups_by_row(cases.iter().map(|(fields, _)| vec![*fields])));
    let wrong =
        rows.filter(|((_, value), groups)| groups.len() != 1 || !has(&groups[0], &json!({key: value})));
    assert_none(
        wrong.map(|((fields, value), groups)| format!("{fields:?}: not {value} in {}", json!(groups))),
    );
}

#[test]
fn gguf_and_mlx_are_never_averaged() {
    let public = build(&[
        "runtime: LM Studio; quant: 4-bit; format: GGUF; generation: 7.68",
        "runtime: LM Studio; quant: 4-bit; format: MLX; generation: 0.42",
    ]);
    let figures: Vec<_> =
        public.groups().iter().map(|own| json!([own["format"], own["generation"]])).collect();
    assert_eq!(figures, [json!(["GGUF", 7.68]), json!(["MLX", 0.42])]);
    for path in ["/chips/m2-ultra/", "/models/example-7b/", "/runtimes/lm-studio/"] {
        assert_eq!(public.page(path).texts(".lines summary .generation b"), ["0.42–7.7"], "{path}");
    }
    for page in public.pages().values() {
        for average in ["4.05", "4.1", "4.0"] {
            assert_lacks(&page.text("body"), average);
        }
    }
}

#[test]
fn each_part_of_the_key_parts_runs() {
    assert_groups(&["model: One 7B", "model: Two 7B"], &[json!({"runs": 1}), json!({"runs": 1})]);
    assert_pairs(
        2,
        &[
            ["", "chip: M1 Ultra"],
            ["", "quant: Q4_K_S"],
            ["quant: F16; format: GGUF", "quant: F16; format: MLX"],
            ["", "runtime: Ollama"],
            ["", "backend: Vulkan"],
            ["", "devices: 2"],
            ["devices: 2", "devices: 4"],
            ["", "placement: cpu"],
            ["", "concurrency: 2"],
            ["concurrency: 2", "concurrency: 4"],
            ["", "speculative: on"],
            ["", "mtp: on"],
            ["", "depth: 0"],
            ["depth: 3072", "depth: 3073"],
        ],
    );
}

#[test]
fn nothing_else_parts_runs() {
    assert_pairs(
        1,
        &[
            ["", "chip: Apple M2 Ultra; runtime: llama-cpp; quant: q4_k_m"],
            ["memory: 64 GB; gpu_cores: 60", "memory: 192 GB; gpu_cores: 76"],
            ["flash_attention: on; kv_cache: q8_0", "flash_attention: off; kv_cache: f16"],
            ["runtime_version: b1; os: macOS 15", "runtime_version: b2; os: macOS 26"],
            ["author: Ann; date: 2025-01-01", "author: Bob; date: 2026-01-01"],
            ["", "context: 131072"],
            ["mtp: on", "speculative: on"],
            ["depth: 30000", "prompt_tokens: 40000"],
            ["statistic: mean; tool: llama-bench", "statistic: single"],
        ],
    );
}

#[test]
fn an_unstated_condition_groups_as_the_plainest() {
    assert_pairs(
        1,
        &[
            ["", "devices: 1"],
            ["", "placement: gpu"],
            ["", "concurrency: 1"],
            ["", "speculative: off"],
            ["", "backend: Metal"],
            ["chip: RTX 4090", "chip: RTX 4090; backend: CUDA"],
        ],
    );
}

#[test]
fn grouping_does_not_make_a_condition_stated() {
    let public = build(&["", "devices: 1; placement: gpu; concurrency: 1; speculative: off; backend: Metal"]);
    let setup = public.page("/reports/0000/").texts(".setup dt");
    for key in ["devices", "placement", "concurrency", "speculative", "backend"] {
        assert_eq!(public.runs()[0].get(key), None);
        assert_lacks(&setup.join(" ").to_lowercase(), key);
    }
}

#[test]
fn the_band_is_the_nearest_power_of_two_and_ties_go_down() {
    assert_each(
        "band",
        &[
            ("", json!("length not stated")),
            ("context: 32768", json!("length not stated")),
            ("depth: 0", json!("short")),
            ("output_tokens: 128", json!("short")),
            ("depth: 3072", json!("short")),
            ("prompt_tokens: 3072.5", json!(4096)),
            ("depth: 3073", json!(4096)),
            ("depth: 6144", json!(4096)),
            ("depth: 6145", json!(8192)),
            ("depth: 45k", json!(32768)),
            ("depth: 49152", json!(32768)),
            ("depth: 49153", json!(65536)),
            ("depth: 1000000", json!(1_048_576)),
            ("prompt_tokens: 2048; output_tokens: 2048", json!("short")),
            ("depth: 4096; prompt_tokens: 2048; output_tokens: 32", json!(4096)),
            ("depth: 4096; prompt_tokens: 32; output_tokens: 2049", json!(8192)),
        ],
    );
}

#[test]
fn variants_are_told_by_cores_or_by_memory() {
    assert_groups(
        &[
            "chip: M3 Max; gpu_cores: 30",
            "chip: M3 Max; memory: 96 GB",
            "chip: M3 Max; gpu_cores: 40",
            "chip: M3 Max; memory: 48 GB",
            "chip: M3 Max 128GB",
            "chip: M3 Max",
            "chip: RTX 3060; memory: 12 GB",
            "chip: RTX 3060; memory: 11.8 GB",
            "chip: RTX 3060; memory: 8 GB",
            "chip: RTX 3060",
        ],
        &[
            json!({"chip": "M3 Max", "gpu_cores": 30, "runs": 2}),
            json!({"chip": "M3 Max", "gpu_cores": 40, "runs": 3}),
            json!({"chip": "M3 Max", "gpu_cores": null, "runs": 1}),
            json!({"chip": "RTX 3060", "memory_gb": 12, "runs": 2}),
            json!({"chip": "RTX 3060", "memory_gb": 8, "runs": 1}),
            json!({"chip": "RTX 3060", "memory_gb": null, "runs": 1}),
        ],
    );
}

#[test]
fn variants_share_a_page_and_are_named_there() {
    let public = build(&["chip: M3 Max; gpu_cores: 40; generation: 60", "chip: M3 Max"]);
    assert_eq!(
        public.page("/chips/m3-max/").texts(".groups td a"),
        ["40-core GPU · Q4_K_M (GGUF) · llama.cpp", "variant not stated · Q4_K_M (GGUF) · llama.cpp"]
    );
}

#[test]
fn only_the_plainest_conditions_are_baseline() {
    let baseline = ["", "depth: 3072", "backend: Metal; placement: gpu; concurrency: 1", "quant: unknown"];
    let others = [
        "depth: 3073",
        "devices: 2",
        "concurrency: 2",
        "mtp: on",
        "backend: Vulkan",
        "placement: cpu",
        "placement: split",
        "placement: disk",
        "chip: [RTX 4090, RTX 3090]",
        "total_throughput: 200",
        "quant: unknown; placement: split",
        "quant: unknown; total_throughput: 200",
    ];
    assert_each("baseline", &baseline.map(|fields| (fields, json!(true))));
    assert_each("baseline", &others.map(|fields| (fields, json!(false))));
}

#[test]
fn marked_and_unnamed_runs_are_in_no_group() {
    let left_out = [
        "status: historical",
        "status: disputed",
        "status: excluded",
        "statistic: peak",
        "chip: unknown",
        "model: unknown",
        "runtime: unknown",
    ];
    let mut reports = left_out.map(|fields| format!("{fields}; generation: 900")).to_vec();
    reports.push("generation: 50".into());
    assert_groups(&reports, &[json!({"runs": 1, "generation": 50, "generation_max": 50})]);
}

#[test]
fn some_runs_are_grouped_within_their_own_report_only() {
    for fields in [
        "quant: unknown",
        "chip: [RTX 4090, RTX 3090]",
        "placement: split",
        "placement: disk",
        "runs:\n- {generation: 9, total_throughput: 90}\n- {generation: 9, total_throughput: 70}",
    ] {
        let runs = if fields.contains("runs:") { "" } else { "; runs: [{generation: 8}, {generation: 10}]" };
        let group = |report| json!({"report": report, "runs": 2, "generation": 9});
        assert_groups(&[fields.to_owned() + runs, fields.to_owned() + runs], &[group("0000"), group("0001")]);
    }
    assert_pairs(1, &[["concurrency: 4; total_throughput: 90", "concurrency: 4; total_throughput: 70"]]);
}
