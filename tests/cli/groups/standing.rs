//! What a report's page says of its run among those like it.

use super::build;
use crate::support::{Public, assert_contains};

fn verdict(public: &Public, report: usize) -> String {
    public.page(&format!("/reports/{report:04}/")).text(".trust")
}

#[test]
fn a_run_that_is_left_out_or_not_compared_says_why() {
    let cases = [
        ("status: historical", "Left out of summaries: it is marked historical"),
        ("statistic: peak", "Left out of summaries: it is a peak"),
        ("chip: unknown", "its chip is not stated"),
        ("model: unknown", "its model is not stated"),
        ("runtime: unknown", "its runtime is not stated"),
        ("runs: [{prompt_tokens: 16, prefill: 99}]", "fewer than 128 tokens"),
        ("quant: unknown", "Not compared with other reports: its quant is not stated"),
        ("chip: [RTX 4090, RTX 3090]", "a mix of chips"),
        ("placement: split", "weights off the chip"),
        ("total_throughput: 200", "the number of requests is not stated"),
    ];
    let public = build(&cases.map(|(fields, _)| fields));
    for (report, (_, reason)) in cases.iter().enumerate() {
        assert_contains(&verdict(&public, report), reason);
    }
}

#[test]
fn a_prefill_that_is_left_out_says_why_beside_a_rate_that_counts() {
    let public = build(&["prompt_tokens: 16; generation: 50; prefill: 99"]);
    assert_contains(&public.page("/reports/0000/").text(".headline"), "is not summarised");
}

#[test]
fn a_run_is_set_against_the_median_of_the_other_contributors() {
    let reports = [("Ann", 50), ("Bob", 52), ("Cy", 48), ("Di", 25), ("Ed", 150), ("Flo", 65)];
    let public = build(&reports.map(|(author, rate)| format!("author: {author}; generation: {rate}")));
    let expected = [
        (0, "About the same as 5 other contributors got: generation 52.0 tok/s"),
        (3, "52% slower than 5 other contributors got: generation 52.0 tok/s"),
        (4, "3.0 times as fast as 5 other contributors got: generation 50.0 tok/s"),
        (5, "30% faster than 5 other contributors got: generation 50.0 tok/s"),
    ];
    for (report, sentence) in expected {
        assert_contains(&verdict(&public, report), sentence);
    }
}

#[test]
fn nobody_confirms_their_own_figure() {
    let public = build(&["author: Ann", "author: ann", "author: Bob; depth: 8192"]);
    assert_contains(&verdict(&public, 0), "Nobody else has measured this setup");
}

#[test]
fn a_later_run_has_its_own_standing() {
    let public = build(&[
        "author: Ann; runs: [{depth: 0, generation: 50}, {depth: 8192, generation: 20}]",
        "author: Bob; depth: 8192; generation: 40",
    ]);
    assert_contains(&public.page("/reports/0000/").text(".remarks"), "50% slower than 1 other contributor");
}
