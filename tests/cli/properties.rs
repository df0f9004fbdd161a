//! Properties over generated reports. The seed is fixed, and each test is one site of many cases.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::json;

use crate::support::{Site, assert_none, assert_reads, report};

pub fn cases<S: Strategy>(count: usize, strategy: S) -> Vec<S::Value> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

#[test]
fn a_rate_is_exported_as_given_and_shown_with_halves_up() {
    let hundredths = cases(150, 100..20_000u32);
    let typed = |rate: &u32| format!("{}.{:02}", rate / 100, rate % 100);
    let public =
        Site::of_cases(hundredths.iter().map(|rate| report(&format!("generation: {}", typed(rate))))).build();
    for (rate, run) in hundredths.iter().zip(public.runs()) {
        assert_eq!(run["generation"].as_f64(), typed(rate).parse().ok());
        let tenths = (rate + 5) / 10;
        let shown = public.page(run["url"].as_str().unwrap()).text(".headline .generation b");
        assert_eq!(shown, format!("{}.{}", tenths / 10, tenths % 10));
    }
}

#[test]
fn samples_stand_for_their_median_in_any_order() {
    let case = |halves: Vec<u32>| {
        let mut samples: Vec<_> = halves.iter().map(|half| half * 2).collect();
        let fields = format!("generation: {samples:?}");
        samples.sort_unstable();
        (fields, json!({"generation": (samples[samples.len() / 2] + samples[(samples.len() - 1) / 2]) / 2}))
    };
    assert_reads(&cases(100, vec(5..100u32, 2..20).prop_map(case)));
}

#[test]
fn case_and_punctuation_between_words_never_split_a_name() {
    let word = |word: &'static str| {
        (any::<bool>(), select(&["", " ", "-", "_", ".", " - "][..]))
            .prop_map(move |(upper, joint)| if upper { word.to_uppercase() } else { word.to_owned() } + joint)
    };
    let spellings = cases(50, ["über", "coder", "9", "b"].map(word));
    let site =
        Site::of_cases(spellings.iter().map(|words| report(&format!("model: \"{}\"", words.concat()))));
    let models: BTreeSet<_> = site.build().runs().iter().map(|run| run["model"].to_string()).collect();
    assert_eq!(models.len(), 1, "{models:?}");
}

#[test]
fn a_damaged_report_is_built_or_refused_at_a_line_that_exists() {
    let sound = report(
        "title: \"Café\"\nchip: 2x RTX 3090\ndate: 7 Oct 2026\nsettings: {threads: 16}\nruns:\n  \
         - generation: [71.2, 70.8]\n    depth: 45k\n  - prefill: 1,096.8 ± 5 t/s\n    ttft: ~0.5 s",
    ) + "## Notes\n\n<details><summary>Log</summary>\n\n| a |\n|---|\n| [b](#notes) |\n\n</details>\n";
    let pieces = [
        "",
        "\n",
        "\r",
        "\t",
        " ",
        ": ",
        "- ",
        "#",
        "[",
        "]",
        "{",
        "}",
        ",",
        "\"",
        "'",
        "&",
        "*",
        "!",
        "|",
        ">",
        "?",
        "%",
        "\\",
        "~",
        "±",
        "é",
        "模",
        "🦙",
        "\0",
        "\u{feff}",
        "\u{2028}",
        "\n---\n",
        "<!--",
        "e999",
        "99999999999999999999",
    ];
    let damage = |edits: Vec<(Index, usize, &str)>| {
        let mut text: Vec<_> = sound.chars().collect();
        for (place, length, piece) in edits {
            let start = place.index(text.len());
            text.splice(start..text.len().min(start + length), piece.chars());
        }
        String::from_iter(text)
    };
    let texts =
        cases(1_000, vec((any::<Index>(), 0..4usize, select(pieces.to_vec())), 1..4).prop_map(damage));
    let site = Site::of_cases(&texts);
    let problems = site.problems();
    assert_none(problems.iter().filter_map(|problem| {
        let lines = site.read(&problem.file).split(['\n', '\r']).count();
        (problem.hint.is_empty() || problem.line.is_none_or(|line| line > lines))
            .then(|| format!("{problem:?}"))
    }));
    site.run(&["check"]).exits(1);

    let refused: BTreeSet<_> =
        problems.iter().filter(|problem| problem.is_error()).map(|error| &error.file).collect();
    for file in &refused {
        site.remove(file);
    }
    let built: BTreeSet<_> = site.build().runs().iter().map(|run| run["report"].to_string()).collect();
    assert!(!built.is_empty());
    assert_eq!(built.len() + refused.len(), texts.len());
}
