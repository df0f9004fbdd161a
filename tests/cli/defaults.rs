//! How runs take the report's defaults, and what is derived afterwards.

use serde_json::{Value, json};

use crate::support::{Site, assert_contains, assert_has, assert_reads};

/// The runs of a report with these fields at the top, and a rate added to each run.
fn runs<const N: usize>(top: &str, runs: [&str; N]) -> [Value; N] {
    let runs = runs.map(|fields| format!("\n  - generation: 50\n    {fields}")).concat();
    Site::with_report(&format!("{top}\nruns:{runs}")).build().runs().try_into().unwrap()
}

#[test]
fn a_run_inherits_overrides_or_clears_a_default() {
    let [inherited, overridden, cleared, empty] =
        runs("kv_cache: f16", ["", "kv_cache: q8_0", "kv_cache: unknown", "kv_cache:"]);
    assert_has(&inherited, json!({"kv_cache": "f16"}));
    assert_has(&overridden, json!({"kv_cache": "q8_0"}));
    assert_has(&cleared, json!({"kv_cache": null}));
    assert_has(&empty, json!({"kv_cache": "f16"}));
}

#[test]
fn settings_merge_key_by_key() {
    let [merged, cleared] = runs("settings: {a: x, b: y}", ["settings: {b: z, c: w}", "settings: unknown"]);
    assert_has(&merged, json!({"settings": {"a": "x", "b": "z", "c": "w"}}));
    assert_has(&cleared, json!({"settings": null}));
}

#[test]
fn nothing_derived_from_a_default_outlives_it() {
    let top = "chip: 2x RTX 3090 24GB\nmodel: Example-7B-Q4_K_M.gguf\nmtp: on";
    let [kept, chip, model, mtp] = runs(top, ["", "chip: M2 Ultra", "model: Other 8B", "mtp: unknown"]);
    assert_has(&kept, json!({"devices": 2, "memory_gb": 24, "quant": "Q4_K_M", "speculative": true}));
    assert_has(&chip, json!({"devices": null, "memory_gb": null}));
    assert_has(&model, json!({"quant": null, "format": null}));
    assert_has(&mtp, json!({"mtp": null, "speculative": null}));
}

#[test]
fn names_fill_the_fields_that_they_imply() {
    assert_reads(&[
        ("chip: 2x RTX 3090", json!({"chip": "RTX 3090", "devices": 2})),
        ("chip: M2 Ultra 128GB", json!({"chip": "M2 Ultra", "memory_gb": 128})),
        ("chip: [RTX 3090, RTX 4090]", json!({"chip": ["RTX 3090", "RTX 4090"]})),
        ("model: someone/Sample-9B-GGUF", json!({"model": "Sample-9B"})),
        ("model: Sample-9B-Q4_K_M.gguf", json!({"model": "Sample-9B", "quant": "Q4_K_M", "format": "GGUF"})),
        ("model: Sample-9B-UD-Q4_K_XL", json!({"model": "Sample-9B", "quant": "UD-Q4_K_XL"})),
        ("model: Sample-9B-BF16\nquant: Q8_0", json!({"model": "Sample-9B", "quant": "Q8_0"})),
        ("quant: UD-Q4_K_XL (GGUF)", json!({"quant": "UD-Q4_K_XL", "format": "GGUF"})),
        ("quant: q4_k_m", json!({"quant": "Q4_K_M", "format": "GGUF"})),
        ("quant: BF16", json!({"format": null})),
        ("mtp: on", json!({"speculative": true})),
        ("mtp: off", json!({"speculative": null})),
    ]);
}

#[test]
fn samples_stand_for_their_median_or_mean() {
    assert_reads(&[
        ("generation: [40, 90, 50]", json!({"generation": 50})),
        ("generation: [40, 90, 50, 60]", json!({"generation": 55})),
        ("generation: [40, 90, 50]\nstatistic: mean", json!({"generation": 60})),
        ("statistic: mean\nruns:\n  - generation: [40, 90, 50]", json!({"generation": 60})),
    ]);
}

#[test]
fn unknown_is_valid_for_every_field_and_states_nothing() {
    let site = Site::new();
    let schema: Value = serde_json::from_str(&site.run(&["schema"]).exits(0).stdout).unwrap();
    let keys = schema["properties"].as_object().unwrap().keys();
    let fields: Vec<_> = keys
        .filter(|key| !["runs", "generation"].contains(&&***key))
        .map(|key| format!("{key}: unknown"))
        .collect();
    let public = site.report("a", &fields.join("\n")).build();
    assert_eq!(public.runs(), [json!({"report": "a", "url": "/reports/a/", "generation": 50})]);
    assert!(!public.files().keys().any(|path| path.contains("unknown")));
}

#[test]
fn the_first_run_is_the_headline_and_gives_a_title_and_summary() {
    let site = Site::with_report("runs:\n  - generation: 41\n  - generation: 52\n    model: Other 8B");
    let page = site.build().page("/reports/a/");
    assert_eq!(page.text(".headline .generation b"), "41.0");
    assert_contains(&page.text("h1"), "Example 7B");
    assert_contains(&page.text("h1"), "M2 Ultra");
    assert_contains(page.attributes("meta[name=description]", "content")[0], "41.0");
}
