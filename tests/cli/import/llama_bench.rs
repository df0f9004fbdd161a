//! llama-bench in each of its forms, and which of its tests share a run.

use serde_json::json;

use super::{assert_runs, bench, plain_bench, read};

#[test]
fn a_table_gives_all_that_it_tells_but_no_model() {
    let run = json!({
        "prefill": 2400.5, "prefill_stddev": 12.25, "generation": 80.25, "generation_stddev": 0.5,
        "prompt_tokens": 512, "output_tokens": 128, "depth": 0, "quant": "Q4_0", "backend": "CUDA",
        "runtime": "llama.cpp", "runtime_version": "abc1234 (5000)", "settings": {"ngl": "99"},
        "model": null, "chip": null, "placement": null, "flash_attention": null,
    });
    assert_runs(&read(&plain_bench(), &[]), json!([run]));
}

#[test]
fn json_jsonl_and_csv_give_the_same_run() {
    let test = |prompt: u32, output: u32, rate: f64| {
        json!({
            "build_commit": "abc1234", "build_number": 5000, "backends": "CUDA",
            "gpu_info": "NVIDIA GeForce RTX 3090, NVIDIA GeForce RTX 3090",
            "model_filename": "models/Example-7B-Q4_K_M-00001-of-00002.gguf", "model_type": "llama 7B Q4_K - Medium",
            "type_k": "q8_0", "type_v": "q8_0", "flash_attn": true,
            "n_prompt": prompt, "n_gen": output, "n_depth": 0, "avg_ts": rate, "stddev_ts": 0.5,
        })
    };
    let tests = [test(512, 0, 2400.5), test(0, 128, 80.25)];
    let objects = tests.each_ref().map(|test| test.as_object().unwrap());
    let header = objects[0].keys().cloned().collect::<Vec<_>>().join(",");
    let rows = objects.map(|test| test.values().map(ToString::to_string).collect::<Vec<_>>().join(","));
    let run = json!({
        "chip": "RTX 3090", "devices": 2, "model": "Example-7B", "quant": "Q4_K_M", "kv_cache": "q8_0",
        "flash_attention": true, "prefill": 2400.5, "generation": 80.25, "runtime_version": "abc1234 (5000)",
    });
    for input in [
        format!("a banner\n{:#}", json!(tests)),
        format!("{}\n{}", tests[0], tests[1]),
        format!("{header}\n{}", rows.join("\n")),
    ] {
        assert_runs(&read(&input, &[]), json!([run]));
    }
}

#[test]
fn a_combined_test_is_never_generation() {
    let runs = read(&bench("ngl", &["99 | pp512+tg128 | 350 ± 1"]), &[]);
    assert_runs(&runs, json!([{"combined": 350, "generation": null, "prefill": null}]));
}

#[test]
fn generation_after_a_prompt_is_the_fork_at_depth() {
    let runs = read(&bench("ngl", &["99 | tg64@pp8192 | 60 ± 1"]), &[]);
    assert_runs(
        &runs,
        json!([{"generation": 60, "depth": 8192, "combined": null, "runtime": "ik_llama.cpp"}]),
    );
}

#[test]
fn tests_pair_by_settings_and_depth() {
    let rows = [
        "0 | pp512 | 2000",
        "1 | pp512 | 2400",
        "1 | pp512 @ d8192 | 1500",
        "0 | tg128 | 70",
        "1 | tg128 | 80",
        "1 | tg128 @ d8192 | 60",
    ];
    let expected = json!([
        {"flash_attention": false, "depth": 0, "prefill": 2000, "generation": 70},
        {"flash_attention": true, "depth": 0, "prefill": 2400, "generation": 80},
        {"flash_attention": true, "depth": 8192, "prefill": 1500, "generation": 60},
    ]);
    assert_runs(&read(&bench("fa", &rows), &[]), expected);
}

#[test]
fn tests_stay_apart_where_pairing_is_in_doubt() {
    let generation = "99 | tg128 | 80";
    for (why, input) in [
        ("two partners", bench("ngl", &["99 | pp512 | 2400", "99 | pp1024 | 2300", generation])),
        ("another band", bench("ngl", &["99 | pp16384 | 1400", generation])),
        ("another setting", bench("ngl", &["20 | pp512 | 900", generation])),
        ("another table", bench("ngl", &["99 | pp512 | 2400"]) + &bench("ngl", &[generation])),
    ] {
        let runs = read(&input, &[]);
        assert_eq!(runs.len(), input.matches("GiB").count(), "{why}");
        assert_eq!(runs[0]["generation"], 80, "{why}: the headline is a generation rate");
    }
}

#[test]
fn each_table_keeps_its_own_build_whether_above_or_below() {
    let table = bench("ngl", &["99 | tg128 | 80"]);
    let (first, second) = ("build: abc1234 (5000)\n", "build: def5678 (6000)\n");
    for input in [[&*table, first, &table, second].concat(), [first, &table, second, &table].concat()] {
        let expected = json!([{"runtime_version": "abc1234 (5000)"}, {"runtime_version": "def5678 (6000)"}]);
        assert_runs(&read(&input, &[]), expected);
    }
}
