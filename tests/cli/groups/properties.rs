//! Properties of groups over generated reports, from a fixed seed.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;

use super::{build, fields, site};
use crate::properties::cases;
use crate::support::Public;

/// So few setups that most groups have several contributors, arms and repeats.
fn reports() -> Vec<String> {
    let choices = [
        &["chip: M2 Ultra", "chip: Apple M2 Ultra", "chip: RTX 4090"][..],
        &["model: One 7B", "model: Two 7B"],
        &["author: Ann", "author: ann", "author: Bob", "author: Cy", "author: unknown"],
        &["flash_attention: on", "flash_attention: off"],
        &["depth: 0", "depth: 512", "depth: 8192"],
        &["date: 2026-01-01", "date: 2026-02-01; runtime_version: b7", "devices: 1; placement: gpu"],
    ];
    let report = (choices.map(select), 100..999u32, 1000..9999u32).prop_map(|(own, generation, prefill)| {
        format!("{}; generation: {}; prefill: {prefill}", own.join("; "), f64::from(generation) / 10.0)
    });
    cases(80, report)
}

fn groups(public: &Public) -> BTreeSet<String> {
    public.groups().iter().map(ToString::to_string).collect()
}

#[test]
fn the_order_of_files_changes_no_group_and_no_overview() {
    let summaries = |reports: &[String]| {
        let public = build(reports);
        let lines = ["/chips/m2-ultra/", "/models/one-7b/", "/memory/24gb/"]
            .map(|path| public.page(path).texts(".lines"));
        (groups(&public), lines)
    };
    let expected = summaries(&reports());
    assert!((4..20).contains(&expected.0.len()));
    for shuffled in cases(4, Just(reports()).prop_shuffle()) {
        assert_eq!(summaries(&shuffled), expected);
    }
}

#[test]
fn an_unlike_run_moves_no_other_group() {
    let unlike = [
        "quant: Q8_0",
        "quant: unknown",
        "runtime: Ollama",
        "backend: Vulkan",
        "concurrency: 4",
        "mtp: on",
        "total_throughput: 999",
        "status: disputed",
        "statistic: peak",
    ];
    let reports = reports();
    let site = site(&reports);
    let mut before = groups(&site.build());
    for (number, (change, twin)) in unlike.iter().zip(&reports).enumerate() {
        let after =
            groups(&site.report(&format!("0-{number}"), &fields(&format!("{change}; {twin}"))).build());
        assert!(after.is_superset(&before) && after.len() <= before.len() + 1, "{change} moved a group");
        before = after;
    }
}

#[test]
fn a_figure_lies_within_its_range_and_repeating_everything_moves_none() {
    let once = build(&reports()).groups();
    let twice = build(&[reports(), reports()].concat()).groups();
    assert_eq!(once.len(), twice.len());
    for (once, twice) in once.iter().zip(twice) {
        let figure = |end: &str| once[format!("generation{end}")].as_f64().unwrap();
        assert!((figure("_min")..=figure("_max")).contains(&figure("")), "{once}");
        for key in ["generation", "prefill", "contributors"] {
            assert_eq!(once[key], twice[key], "{once}");
        }
    }
}
