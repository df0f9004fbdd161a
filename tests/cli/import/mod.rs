//! Getting results in: `import`, `new`, and reports with pasted output. All figures are made up.

mod damage;
mod formats;
mod hardware;
mod llama_bench;
mod pasted;
mod published;
mod round_trip;
mod spreadsheets;
mod starter;
mod writing;

use serde_json::Value;

use crate::support::{Site, assert_has};

/// The names that a llama-bench table without banners lacks.
const NAMES: [&str; 4] = ["--chip", "RTX 4090", "--model", "Example 7B"];

/// A llama-bench table with these columns between `backend` and `test`. A row gives them, the test and the rate.
fn bench(columns: &str, rows: &[&str]) -> String {
    let header = format!("| model | size | params | backend | {columns} | test | t/s |\n");
    let rule = "| --- ".repeat(header.matches('|').count() - 1) + "|\n";
    let rows = rows.iter().map(|row| format!("| llama 7B Q4_0 | 3.56 GiB | 6.74 B | CUDA | {row} |\n"));
    [header, rule].into_iter().chain(rows).collect()
}

/// What llama-bench prints by default: one run, from lines 3 and 4.
fn plain_bench() -> String {
    bench("ngl", &["99 | pp512 | 2400.50 ± 12.25", "99 | tg128 | 80.25 ± 0.50"]) + "\nbuild: abc1234 (5000)\n"
}

/// The runs that `import --json` reads.
#[track_caller]
fn read(input: &str, flags: &[&str]) -> Vec<Value> {
    let output = Site::new().command(&[&["import", "--json"], flags].concat()).stdin(input).run().exits(0);
    serde_json::from_str(&output.stdout).unwrap()
}

/// Asserts that there is a run for each item of `expected`, with its keys.
#[track_caller]
fn assert_runs(runs: &[Value], expected: Value) {
    let expected = expected.as_array().unwrap();
    assert_eq!(runs.len(), expected.len(), "{runs:#?}");
    for (run, expected) in runs.iter().zip(expected) {
        assert_has(run, expected.clone());
    }
}

/// Imports into `site`, and returns the paths that were written.
#[track_caller]
fn import(site: &Site, input: &str, flags: &[&str]) -> Vec<String> {
    let output = site.command(&[&["import"], flags].concat()).stdin(input).run().exits(0);
    output.stdout.lines().map(str::to_owned).collect()
}

/// The messages of an import that must fail, and write nothing.
#[track_caller]
fn refusal(input: impl AsRef<[u8]>, flags: &[&str]) -> String {
    let site = Site::new();
    let output = site.command(&[&["import"], flags].concat()).stdin(input.as_ref()).run().exits(1);
    assert_eq!(site.path("content").read_dir().unwrap().count(), 0);
    output.stderr
}

/// The lines of standard input that messages point at.
fn lines_in(messages: &str) -> Vec<usize> {
    let places = messages.split("--> standard input:").skip(1);
    places.map(|place| place.split(':').next().unwrap().parse().unwrap()).collect()
}

fn without(keys: &[&str], mut runs: Vec<Value>) -> Vec<Value> {
    for run in &mut runs {
        run.as_object_mut().unwrap().retain(|key, _| !keys.contains(&key.as_str()));
    }
    runs
}
