//! The hard cases among the repository's own reports.

use serde_json::{Value, json};

use crate::support::{Site, assert_contains, assert_has, has};

/// Asserts that a report has exactly these runs, each with these keys.
#[track_caller]
fn assert_runs(report: &str, expected: &[Value]) {
    let runs = Site::build_repository(&[]).runs_of(report);
    assert_eq!(runs.len(), expected.len());
    runs.iter().zip(expected).for_each(|(run, expected)| assert_has(run, expected.clone()));
}

#[test]
fn the_repository_site_has_no_warning() {
    Site::new().run(&["check", "--strict", "--root", env!("CARGO_MANIFEST_DIR")]).exits(0);
}

#[test]
fn eighteen_samples_show_as_a_historical_median() {
    let (public, id) = (Site::build_repository(&[]), "m1-ultra/cybertiel-coder-35b-omlx");
    let headline = public.page(&format!("/reports/{id}/")).text(".headline").to_lowercase();
    for shown in ["111.8", "historical", "18", "89.2", "121.2"] {
        assert_contains(&headline, shown);
    }
    let runs = public.runs_of(id);
    assert_has(&runs[0], json!({"generation": 111.75, "status": "historical"}));
    assert_eq!(runs[0]["generation_samples"].as_array().unwrap().len(), 18);
    assert!(runs[1..].iter().all(|retest| retest["generation"].as_f64() < Some(100.0)));
    assert_eq!(runs.iter().filter(|run| run["status"] == "excluded").count(), 1);
    for run in &runs {
        assert_has(
            run,
            json!({"context": 131072, "depth": null, "model_size_gb": 28, "peak_memory_gb": null}),
        );
        assert_has(run, json!({"kv_cache": null, "flash_attention": null, "prefill": null}));
    }
}

#[test]
fn flash_attention_on_and_off_stay_apart() {
    let runs = Site::build_repository(&[]).runs();
    for (on, rate) in [(true, 71.23), (false, 69.3)] {
        let expected = json!({"model": "Qwen3-Coder-30B-A3B", "flash_attention": on, "generation": rate});
        assert!(runs.iter().any(|run| has(run, &expected)), "{expected}");
    }
}

#[test]
fn the_arms_of_a_comparison_are_separate_runs() {
    let arm =
        |ane, prefill| json!({"settings": {"ane": ane}, "prefill": prefill, "depth": 65536, "context": null});
    assert_runs("m2-ultra/qwen3.8-27b-oq4e-ane", &[arm("on", 304.2), arm("off", 242.2)]);
}

#[test]
fn decode_and_end_to_end_rates_stay_apart() {
    let run = json!({"generation": 152.5, "end_to_end": 117.59, "ttft_ms": 505.93, "prefill": null});
    assert_runs("m2-ultra/cyber-tiel-coder-35b-ax-engine", &[run]);
}

#[test]
fn a_peak_is_not_the_headline() {
    let typical = json!({"generation": 25.8, "prefill": 250, "prefill_approximate": true, "statistic": null});
    assert_runs(
        "m2-ultra/deepseek-v4-flash-fork",
        &[typical, json!({"generation": 42, "statistic": "peak"})],
    );
}

#[test]
fn one_report_holds_three_models_in_two_formats() {
    let models = ["Qwen2.5-72B", "Mistral Small 22B", "Qwen2.5-0.5B"];
    let runs = models.map(|model| ["GGUF", "MLX"].map(|format| json!({"model": model, "format": format})));
    assert_runs("m2-ultra/lm-studio-gguf-against-mlx", runs.as_flattened());
}

#[test]
fn a_depth_series_may_name_no_model_runtime_or_quant() {
    let run = |depth| json!({"depth": depth, "model": null, "runtime": null, "quant": null});
    assert_runs("m2-ultra/decode-by-depth", &[0, 45_000, 192_000].map(run));
}

#[test]
fn cybertiel_is_one_model_and_tiel_another() {
    let public = Site::build_repository(&[]);
    let model = |id| public.runs_of(id)[0]["model"].clone();
    assert_eq!(model("m1-ultra/cybertiel-coder-35b-omlx"), model("m2-ultra/cyber-tiel-coder-35b-ax-engine"));
    assert_ne!(model("m1-ultra/cybertiel-coder-35b-omlx"), model("m2-ultra/tiel-coder-35b-ax-engine"));
    assert!(
        public.has("/models/cybertiel-coder-35b-a3b/") && public.has("/models/cyber-tiel-coder-35b-a3b/")
    );
}

#[test]
fn each_memory_size_has_its_own_reports() {
    let public = Site::build_repository(&[]);
    let lists = |id| {
        ["128gb", "192gb"].map(|size| public.page(&format!("/chips/m2-ultra/{size}/")).cards().contains(&id))
    };
    assert_eq!(lists("m2-ultra/qwen3.8-27b-oq4e-ane"), [true, false]);
    assert_eq!(lists("m2-ultra/decode-by-depth"), [false, true]);
}

#[test]
fn a_report_with_no_source_says_so() {
    let page = Site::build_repository(&[]).page("/reports/m2-ultra/decode-by-depth/");
    assert_contains(&page.text("main"), "source is not recorded");
}
