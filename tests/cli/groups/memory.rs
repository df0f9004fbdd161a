//! `/memory/`: what fits.

use super::build;
use crate::support::{assert_contains, assert_lacks};

#[test]
fn sizes_are_listed_from_the_smallest() {
    let public =
        build(&["memory: 128 GB", "chip: RTX 4090; memory: 23.6 GB", "chip: 2x RTX 3090; memory: 24 GB", ""]);
    let index = public.page("/memory/");
    assert_eq!(index.attributes(".topics a", "href"), ["/memory/24gb/", "/memory/48gb/", "/memory/128gb/"]);
}

#[test]
fn a_chip_sold_in_one_size_need_not_state_it() {
    assert_contains(&build(&["chip: RTX 4090"]).page("/memory/24gb/").text(".lines"), "RTX 4090");
}

#[test]
fn a_model_has_its_size_and_the_deepest_context_measured() {
    let runs = "runs: [{depth: 0, generation: 90}, {depth: 32768, generation: 60}]";
    let public = build(&[
        &format!("chip: RTX 4090; model_size: 4.5 GB; context: 131072; {runs}"),
        "chip: RTX 4090; placement: split; depth: 65536; generation: 5",
        "chip: RTX 4090; status: disputed; depth: 99000",
    ]);
    let line = &public.page("/memory/24gb/").texts(".lines summary")[0];
    assert_contains(&line.replace(',', ""), "Example 7B 4.5 GB · measured up to 32768 tokens");
    assert_contains(line, "90.0");
}

#[test]
fn an_estimated_size_says_so() {
    let page = build(&["chip: RTX 4090; model: Llama 3.1 8B", "chip: RTX 4090"]).page("/memory/24gb/");
    assert_contains(&page.text(".lines summary"), "Llama 3.1 8B about 4.9 GB");
    assert_contains(&page.text(".lines summary"), "Example 7B size not stated");
}

#[test]
fn what_did_not_fit_is_apart() {
    let public = build(&[
        "chip: RTX 4090; model: Small 7B",
        "chip: RTX 4090; model: Split 70B; placement: split",
        "chip: RTX 4090; model: Large 70B; model_size: 40 GB",
    ]);
    let page = public.page("/memory/24gb/");
    let [fitting, others] = &page.texts(".lines")[..] else { panic!("{}", page.text("main")) };
    assert_contains(fitting, "Small 7B");
    assert_lacks(fitting, "70B");
    assert_contains(others, "Split 70B");
    assert_contains(others, "Large 70B");
    assert_contains(&page.texts("main h2")[1], "Did not fit");
}

#[test]
fn a_run_too_large_for_the_memory_does_not_fit_in_any_file_order() {
    let (silent, large) = ("chip: RTX 4090", "chip: RTX 4090; model_size: 40 GB");
    for reports in [[large, silent], [silent, large]] {
        assert_contains(&build(&reports).page("/memory/24gb/").texts("main h2")[0], "Did not fit");
    }
}
