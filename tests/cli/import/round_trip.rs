//! A site's `runs.csv` imports to reports that give the same runs.

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::{Map, Value, json};

use super::import;
use crate::support::{Public, Site, assert_none};

#[track_caller]
fn assert_survives(public: &Public) {
    let (copy, table) = (Site::new(), public.text("/data/runs.csv"));
    import(&copy, &table, &[]);
    let (before, after) = (public.runs(), copy.build().runs());
    assert_eq!(before.len(), after.len());
    let changed = before.iter().zip(&after).filter(|(before, after)| before != after);
    assert_none(changed.map(|(before, after)| format!("{before}\nbecame\n{after}")).take(3));
    assert!(import(&copy, &table, &[]).is_empty(), "a second import adds nothing");
}

#[test]
fn the_repository_site_survives() {
    assert_survives(&Site::build_repository(&[]));
}

#[test]
fn any_valid_report_survives() {
    let mut runner = TestRunner::deterministic();
    let reports = (0..300).map(|_| report().new_tree(&mut runner).unwrap().current());
    assert_survives(&Site::of_cases(reports).build());
}

/// Text made of what means something to YAML, CSV or a spreadsheet.
fn text() -> impl Strategy<Value = String> + Clone {
    let marks = "=+-@'\"#:,;[]{}&*!|>%\\~` \t\né模🦙".chars().map(String::from);
    let words = ["a", "0.10", "007", "1e3", "true", "null", "no", ": ", " #", "\n---\n", "2026-10-07"];
    let pieces: Vec<_> = marks.chain(words.map(String::from)).collect();
    vec(select(pieces), 1..5).prop_map(|pieces| pieces.concat())
}

fn rate() -> impl Strategy<Value = Value> {
    let number = || (1..200_000u32).prop_map(|thousandths| f64::from(thousandths) / 1e3);
    prop_oneof![
        number().prop_map(Value::from),
        number().prop_map(|rate| format!("~{rate}").into()),
        number().prop_map(|rate| format!("{rate} ± {}", rate / 8.0).into()),
        vec(number(), 2..5).prop_map(Value::from),
    ]
}

fn one_of(values: Value) -> BoxedStrategy<Value> {
    select(values.as_array().unwrap().clone()).boxed()
}

/// Some of the fields that a run or a whole report may state, none of which contradict each other.
fn fields() -> impl Strategy<Value = Map<String, Value>> {
    let text_value = || text().prop_map(Value::from).boxed();
    let settings = btree_map("[a-z]{1,3}( #|: |,)?[a-z]", text(), 1..3).prop_map(|map| json!(map)).boxed();
    let all = [
        (
            "chip",
            one_of(json!([
                "2x RTX 3090",
                "M2 Ultra 128GB",
                ["RTX 4090", "RTX 3090"],
                "Z1, rev: 2",
                "unknown"
            ])),
        ),
        ("model", one_of(json!(["org/Other-9B-Q4_K_M.gguf", "Über 7B+", "=Model #2", "1.5", "unknown"]))),
        ("quant", one_of(json!(["Q8_0", "UD-Q4_K_XL", "odd 3.5", "unknown"]))),
        ("depth", one_of(json!([0, "45k", "65,536", "unknown"]))),
        ("prompt_tokens", one_of(json!([512, 1024.5]))),
        ("model_size", one_of(json!(["16.45 GiB", "512 MB", "~28 GB"]))),
        ("ttft", one_of(json!(["0.5 s", "1280.125 ms"]))),
        ("mtp", one_of(json!(["on", "off", "unknown"]))),
        ("statistic", one_of(json!(["mean", "median", "peak"]))),
        ("date", one_of(json!(["7 Oct 2026", "2026-01-02"]))),
        ("status", one_of(json!(["disputed", "unknown"]))),
        ("runtime_version", text_value()),
        ("command", text_value()),
        ("label", text_value()),
        ("note", text_value()),
        ("settings", settings),
    ];
    let all: Vec<_> = all.map(|(key, value)| (Just(key.to_owned()), value)).into();
    all.prop_flat_map(|all| subsequence(all, 0..8)).prop_map(Map::from_iter)
}

fn report() -> impl Strategy<Value = String> {
    let run = (fields(), select(&["generation", "prefill", "end_to_end", "combined"][..]), rate());
    (fields(), text(), text(), vec(run, 1..4)).prop_map(|(defaults, author, title, runs)| {
        let runs = runs.into_iter().map(|(mut run, key, rate)| {
            run.insert(key.into(), rate);
            run
        });
        let mut report = json!({
            "chip": "RTX 4090", "model": "Example 7B", "runtime": "vLLM", "author": author,
            "sources": [{"url": "https://example.org/a,b?c=1#d", "title": title}], "runs": runs.collect::<Vec<_>>(),
        });
        report.as_object_mut().unwrap().extend(defaults);
        // JSON is YAML.
        format!("---\n{report:#}\n---\n")
    })
}
