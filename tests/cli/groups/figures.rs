//! From the runs of one group to its figures.

use serde_json::json;

use super::{assert_groups, build, groups_by_row};
use crate::support::{assert_contains, assert_none};

#[test]
fn flash_attention_on_and_off_are_never_averaged() {
    let expected =
        [json!({"generation": 70, "generation_min": 60, "generation_max": 70, "runs": 2, "contributors": 1})];
    let (on, off) = ("flash_attention: on, generation: 70", "flash_attention: off, generation: 60");
    assert_groups(&[format!("author: Ann; runs: [{{{on}}}, {{{off}}}]")], &expected);
    assert_groups(&[on, off].map(|arm| format!("author: Ann; {}", arm.replace(',', ";"))), &expected);
}

#[test]
fn arms_count_by_the_fastest_and_repeats_by_their_median() {
    let (fastest, median) = (70, 60);
    let cases = [
        ("memory: 64 GB", "memory: 128 GB", fastest),
        ("os: macOS 15", "os: macOS 26", fastest),
        ("model_revision: a1", "model_revision: b2", fastest),
        ("runtime_version: b1", "runtime_version: b2", fastest),
        ("kv_cache: f16", "kv_cache: q8_0", fastest),
        ("settings: {threads: 8}", "settings: {threads: 16}", fastest),
        ("depth: 0", "depth: 2048", fastest),
        ("prompt_tokens: 512", "prompt_tokens: 1024", fastest),
        ("output_tokens: 128", "output_tokens: 256", fastest),
        ("", "", median),
        ("date: 2026-01-01", "date: 2026-02-01", median),
        ("label: cold", "label: warm; note: Later", median),
        ("trials: 3; power: 90 W", "trials: 5; power: 95 W", median),
        ("", "chip: Apple M2 Ultra; runtime: llama-cpp; quant: q4_k_m", median),
        ("", "devices: 1; placement: gpu; backend: Metal; speculative: off", median),
        ("depth: 2k", "depth: 2000", median),
        ("memory: 128gb", "memory: 128 GiB", median),
        ("settings: {threads: 8, batch: 512}", "settings: {batch: 512, threads: 8}", median),
    ];
    let reports =
        cases.map(|(slow, fast, _)| [format!("generation: 50; {slow}"), format!("generation: 70; {fast}")]);
    let groups = groups_by_row(reports.iter().map(|pair| pair.iter().map(String::as_str).collect()));
    let wrong =
        cases.iter().zip(groups).filter(|(case, own)| own.len() != 1 || own[0]["generation"] != case.2);
    assert_none(wrong.map(|(case, own)| format!("{case:?} gave {}", json!(own))));
}

#[test]
fn repeats_are_settled_before_arms_are_compared() {
    let run = |(switch, rate)| format!("flash_attention: {switch}; generation: {rate}");
    let runs = [("on", 40), ("on", 99), ("on", 41), ("off", 50), ("off", 52)];
    assert_groups(&runs.map(run), &[json!({"generation": 51, "generation_min": 40, "generation_max": 99})]);
}

#[test]
fn nine_unsigned_reports_do_not_outvote_four_people() {
    let people = [("Ann", 48), ("Bob", 49), ("Cy", 50), ("Di", 51)];
    let people = people.map(|(author, rate)| format!("author: {author}; generation: {rate}"));
    let unsigned = (0..9).map(|version| format!("runtime_version: b{version}; generation: 200"));
    assert_groups(
        &unsigned.chain(people).collect::<Vec<_>>(),
        &[json!({"generation": 50, "generation_max": 200, "runs": 13, "contributors": 5})],
    );
}

#[test]
fn authors_match_as_names_do() {
    let reports =
        ["author: Ann Lee", "author: ann-lee", "author: ANNLEE", "author: Ann", "author: unknown", ""];
    assert_groups(&reports, &[json!({"runs": 6, "contributors": 3})]);
}

#[test]
fn an_even_number_of_contributors_meet_in_the_middle() {
    let reports = [("Ann", 10), ("Bob", 40), ("Cy", 45), ("Di", 99)];
    let reports = reports.map(|(author, rate)| format!("author: {author}; generation: {rate}"));
    assert_groups(&reports, &[json!({"generation": 42.5})]);
}

#[test]
fn each_rate_is_summarised_on_its_own() {
    assert_groups(
        &[
            "author: Ann; flash_attention: on; generation: 70; prefill: 800",
            "author: Ann; flash_attention: off; generation: 60; prefill: 900",
            "author: Bob; runs: [{prefill: 700}, {end_to_end: 30}]",
        ],
        &[json!({"generation": 70, "prefill": 800, "prefill_min": 700, "end_to_end": 30, "combined": null})],
    );
}

#[test]
fn samples_count_as_one_run() {
    let expected = json!({"runs": 1, "generation": 50, "generation_min": 50, "generation_max": 50});
    assert_groups(&["generation: [10, 50, 99]"], &[expected]);
}

#[test]
fn prefill_over_a_short_prompt_is_shown_and_not_summarised() {
    let reports = [
        "author: Ann; prompt_tokens: 127; generation: 40; prefill: 111",
        "author: Bob; prompt_tokens: 128; generation: 60; prefill: 900",
    ];
    assert_groups(&reports, &[json!({"generation": 50, "prefill": 900, "prefill_min": 900, "runs": 2})]);
    assert_eq!(build(&reports).page("/reports/0000/").text(".headline .prefill b"), "111.0");
}

#[test]
fn a_figure_is_approximate_only_if_a_rate_behind_it_is() {
    let figures = |reports: &[&str]| build(reports).page("/chips/m2-ultra/").texts(".groups .rate");
    assert_eq!(figures(&["generation: ~50"]), ["~50", "–"]);
    let left_out = "prompt_tokens: 16; prefill: ~100";
    assert_eq!(figures(&[left_out, "prompt_tokens: 512; prefill: 900.5"]), ["50.0", "900.5"]);
}

#[test]
fn a_figure_comes_with_its_range_runs_contributors_dates_and_versions() {
    let public = build(&[
        "author: Ann; generation: 40; date: 2026-03-01; runtime_version: b10000",
        "author: Ann; generation: 44; date: 2026-01-05; runtime_version: b900",
        "author: Bob; generation: 60; date: 2026-10-07; runtime_version: b7941",
    ]);
    for path in ["/chips/m2-ultra/", "/models/example-7b/m2-ultra/", "/reports/0000/"] {
        let page = public.page(path);
        assert_eq!(page.texts(".groups .rate")[0], "52.0 40.0–60.0", "{path}");
        let evidence = "3 runs, 2 contributors · 2026-01-05 to 2026-10-07 · b900 to b10000";
        assert_contains(&page.text(".groups td"), evidence);
    }
}
