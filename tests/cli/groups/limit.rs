//! The physical limit, and the other doubts that `check` raises about figures.

use serde_json::json;

use super::{assert_groups, build, site};
use crate::support::{Site, assert_contains, assert_lacks, assert_none};

/// 800 GB/s over 8 GB: the limit is 100 tokens/s.
const DENSE: &str = "model: Llama 3.1 8B; model_size: 8 GB";

/// Asserts that just those reports that are marked `true` get the warning, and that there is no other.
#[track_caller]
fn assert_warns(code: &str, cases: &[(impl AsRef<str>, bool)]) {
    let problems = site(&cases.iter().map(|(fields, _)| fields).collect::<Vec<_>>()).problems();
    assert_none(cases.iter().enumerate().filter_map(|(row, (fields, warns))| {
        let own = problems.iter().filter(|problem| problem.file == Site::case_file(row));
        let found: Vec<_> = own.map(|problem| (&*problem.severity, &*problem.code)).collect();
        let expected = if *warns { vec![("warning", code)] } else { vec![] };
        (found != expected).then(|| format!("{:?} gave {found:?}", fields.as_ref()))
    }));
}

#[test]
fn a_warning_begins_above_one_and_a_half_times_the_limit() {
    let cases = [("generation: 150", false), ("generation: 150.1", true)];
    assert_warns("physical-limit", &cases.map(|(rate, warns)| (format!("{DENSE}; {rate}"), warns)));
}

#[test]
fn the_limit_holds_for_one_plain_stream_only() {
    let cases = [
        ("devices: 1; concurrency: 1; speculative: off", true),
        ("speculative: on", false),
        ("mtp: on", false),
        ("devices: 2", false),
        ("concurrency: 2", false),
        ("chip: [RTX 4090, RTX 3090]", false),
        ("chip: Example Chip", false),
    ];
    let fast = |(fields, warns)| (format!("{DENSE}; generation: 900; {fields}"), warns);
    assert_warns("physical-limit", &cases.map(fast));
}

#[test]
fn the_limit_rests_on_active_weights_and_the_variants_bandwidth() {
    // 3.3 of 30 billion parameters are active, so 20 GB allow 364 tokens/s.
    let sparse = "model: Qwen3-30B-A3B; model_size: 20 GB";
    assert_warns(
        "physical-limit",
        &[
            (format!("{sparse}; generation: 540"), false),
            (format!("{sparse}; generation: 550"), true),
            (format!("{DENSE}; chip: M3 Max; gpu_cores: 30; generation: 60"), true),
            (format!("{DENSE}; chip: M3 Max; gpu_cores: 40; generation: 60"), false),
            (format!("{DENSE}; chip: M3 Max; generation: 60"), false),
            ("model: Llama 3.1 8B; quant: Q8_0; generation: 140".into(), false),
            ("model: Llama 3.1 8B; quant: Q8_0; generation: 142".into(), true),
            ("model: Llama 3.1 8B; quant: unknown; generation: 9000".into(), false),
            ("model_size: 8 GB; generation: 9000".into(), false),
        ],
    );
}

#[test]
fn a_page_says_how_near_the_limit_its_run_is_and_marks_one_above() {
    let public =
        build(&[format!("{DENSE}; generation: 60"), format!("{DENSE}; generation: 200"), String::new()]);
    let [near, above, unknown] = [0, 1, 2].map(|report| public.page(&format!("/reports/{report:04}/")));
    assert_contains(&near.text(".trust"), "60% of the physical limit, about 100.0 tok/s");
    assert!(near.select(".trust mark").is_empty());
    assert_eq!(above.text(".trust mark"), "above the physical limit");
    assert_lacks(&unknown.text(".trust"), "limit");
}

#[test]
fn the_limit_never_moves_a_summary() {
    assert_groups(
        &[format!("{DENSE}; author: Ann; generation: 60"), format!("{DENSE}; author: Bob; generation: 900")],
        &[json!({"generation": 480, "generation_max": 900, "baseline": true})],
    );
}

#[test]
fn prefill_below_generation_is_doubted_from_128_prompt_tokens() {
    assert_warns(
        "slow-prefill",
        &[
            ("prompt_tokens: 128; prefill: 49", true),
            ("prompt_tokens: 128; prefill: 50", false),
            ("prompt_tokens: 127; prefill: 49", false),
            ("prefill: 49", false),
        ],
    );
}

#[test]
fn a_memory_size_that_the_chip_is_not_sold_with_is_doubted() {
    assert_warns(
        "memory-size",
        &[
            ("memory: 96 GB", true),
            ("chip: 2x RTX 3090; memory: 48 GB", true),
            ("chip: RTX 3060; memory: 6 GB", true),
            ("chip: RTX 3060; memory: 8 GB", false),
            ("chip: GB10; memory: 121.6 GB", false),
            ("chip: Example Chip; memory: 7 GB", false),
        ],
    );
}
