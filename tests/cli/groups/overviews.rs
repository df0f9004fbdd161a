//! The summaries that open the pages of chips, models and runtimes, and the page of a model on a chip.

use super::build;
use crate::support::{assert_contains, assert_lacks};

#[test]
fn across_groups_there_is_a_range_and_no_median() {
    let public = build(&[
        "quant: Q4_K_M; generation: 80; prefill: 900",
        "quant: Q6_K; generation: 61",
        "quant: Q8_0; generation: 50; prefill: 1000",
    ]);
    for path in ["/chips/m2-ultra/", "/models/example-7b/", "/runtimes/llama.cpp/"] {
        let page = public.page(path);
        assert_eq!(page.texts(".lines summary .generation b"), ["50.0–80.0"], "{path}");
        assert_eq!(page.texts(".lines summary .prefill b"), ["900.0–1000.0"], "{path}");
        assert_eq!(page.select(".groups tbody tr").len(), 3, "{path}");
    }
}

#[test]
fn other_conditions_are_labelled_and_stay_out_of_the_baseline() {
    let others = [
        ("speculative: on", "speculative"),
        ("devices: 2", "2 devices"),
        ("placement: split", "split with system memory"),
        ("depth: 32768", "32K context"),
        ("concurrency: 8", "8 requests at once"),
        ("backend: Vulkan", "Vulkan"),
    ];
    for (fields, label) in others {
        let page = build(&["generation: 50", &format!("{fields}; generation: 99")]).page("/chips/m2-ultra/");
        assert_eq!(page.texts(".lines summary .generation b"), ["50.0", "99.0"], "{fields}");
        assert_contains(&page.texts(".lines summary")[1], label);
        assert_contains(&page.text("h2"), "Under other conditions");
    }
}

#[test]
fn a_range_never_spans_unlike_conditions() {
    let reports = [
        ["depth: 8192; generation: 40", "depth: 32768; generation: 20"],
        ["devices: 2; generation: 40", "speculative: on; generation: 20"],
        ["backend: Vulkan; generation: 40", "total_throughput: 160; generation: 20"],
    ];
    for pair in reports {
        assert_lacks(&build(&pair).page("/chips/m2-ultra/").text(".lines summary .generation b"), "–");
    }
}

#[test]
fn lines_go_from_the_fastest_with_bars_in_proportion() {
    let page =
        build(&["model: Slow 7B; generation: 20", "model: Fast 7B; generation: 80"]).page("/chips/m2-ultra/");
    assert_eq!(page.texts(".lines summary > :first-child b"), ["Fast 7B", "Slow 7B"]);
    assert_eq!(page.attributes(".lines .generation rect:first-child", "width"), ["100%", "25%"]);
}

#[test]
fn a_single_run_is_shown_without_statistics() {
    let page = build(&["author: Ann; date: 2026-10-07; runtime_version: b7941"]).page("/chips/m2-ultra/");
    assert_eq!(page.texts(".groups .rate"), ["50.0", "–"]);
    assert_eq!(page.text(".groups td:first-child small"), "1 run by Ann · 2026-10-07 · b7941");
    assert_eq!(page.attributes(".groups td a", "href"), ["/reports/0000/"]);
}

#[test]
fn a_summary_stands_on_the_first_page_only() {
    let public = super::site(&["", ""]).write("tokenrate.toml", "page_size = 1").build();
    assert_eq!(public.page("/chips/m2-ultra/").select(".lines").len(), 1);
    assert!(public.page("/chips/m2-ultra/page/2/").select(".lines").is_empty());
}

#[test]
fn the_page_of_a_memory_size_of_a_chip_summarises_that_size_alone() {
    let public =
        build(&["memory: 64 GB; generation: 40", "memory: 128 GB; generation: 60", "generation: 90"]);
    assert_eq!(public.page("/chips/m2-ultra/64gb/").texts(".lines summary .generation b"), ["40.0"]);
}

#[test]
fn a_model_on_a_chip_has_a_page_from_its_second_report() {
    let public = build(&[
        "runs: [{depth: 0, generation: 50}, {depth: 8192, generation: 40}]",
        "status: disputed; generation: 99",
        "chip: RTX 4090; runs: [{generation: 71}, {generation: 72}]",
    ]);
    assert!(!public.has("/models/example-7b/rtx-4090/"));
    let page = public.page("/models/example-7b/m2-ultra/");
    let rows = page.texts(".runs tbody tr");
    for rate in ["50.0", "40.0", "99.0"] {
        let row = rows.iter().find(|row| row.contains(rate)).expect(rate);
        assert_eq!(row.contains("disputed"), rate == "99.0", "{row}");
    }
    assert_lacks(&page.text("main"), "71.0");
    assert_lacks(&page.text(".groups"), "99.0");
    for from in ["/chips/m2-ultra/", "/models/example-7b/", "/reports/0000/"] {
        assert!(
            public.page(from).attributes("main a", "href").contains(&"/models/example-7b/m2-ultra/"),
            "{from}"
        );
    }
}
