//! A site in a temporary folder, the binary run on it, and what it wrote.

mod git;
mod page;
pub mod preview;
mod process;
mod public;
mod site;

pub use page::Page;
pub use process::{Output, Problem};
pub use public::Public;
pub use site::Site;

use serde_json::Value;

/// A base URL with a sub-path, as GitHub Pages gives a project.
pub const BASE_URL: &str = "https://example.org/speed/";

/// A report with these lines of front matter, then each required field that they leave out.
/// Its model is not in the catalogue, so no rate is implausible for it.
pub fn report(fields: &str) -> String {
    let states = |key: &str| fields.lines().any(|line| line.starts_with(&format!("{key}:")));
    let mut required = vec![("chip", "M2 Ultra"), ("model", "Example 7B"), ("runtime", "llama.cpp")];
    if !states("runs") {
        required.push(("generation", "50"));
    }
    let rest =
        required.iter().filter(|(key, _)| !states(key)).map(|(key, value)| format!("{key}: {value}\n"));
    let own = fields.lines().map(|line| format!("{line}\n"));
    format!("---\n{}---\n", own.chain(rest).collect::<String>())
}

/// Whether `run` has each key of `expected` at that value. `null` stands for no key.
pub fn has(run: &Value, expected: &Value) -> bool {
    let mut expected = expected.as_object().expect("expected keys are an object").iter();
    expected.all(|(key, value)| run.get(key) == Some(value).filter(|value| !value.is_null()))
}

#[track_caller]
pub fn assert_has(run: &Value, expected: Value) {
    assert!(has(run, &expected), "expected {expected}\n      in {run}");
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}

#[track_caller]
pub fn assert_lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "did not expect {part:?} in:\n{text}");
}

/// Fails with every row of a table that went wrong, not just the first.
#[track_caller]
pub fn assert_none(failures: impl IntoIterator<Item = String>) {
    let failures: Vec<_> = failures.into_iter().collect();
    assert!(failures.is_empty(), "{} failed:\n{}", failures.len(), failures.join("\n"));
}

/// Asserts that each front matter, completed by [`report`], gives a first run with these keys.
#[track_caller]
pub fn assert_reads(cases: &[(impl AsRef<str>, Value)]) {
    let public = Site::of_cases(cases.iter().map(|(fields, _)| report(fields.as_ref()))).build();
    let mut runs = public.runs();
    runs.dedup_by_key(|run| run["report"].clone());
    assert_eq!(runs.len(), cases.len());
    assert_none(
        cases.iter().zip(runs).filter(|((_, expected), run)| !has(run, expected)).map(
            |((fields, expected), run)| format!("{:?} should give {expected}, not {run}", fields.as_ref()),
        ),
    );
}
