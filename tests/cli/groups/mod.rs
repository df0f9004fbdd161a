//! What may be compared, and the pages that rest on it.

mod charts;
mod figures;
mod keys;
mod limit;
mod memory;
mod overviews;
mod properties;
mod review;
mod standing;

use serde_json::Value;

use crate::support::{Public, Site, assert_has, report};

/// Front matter from fields parted by `; `. It has a quant unless it says otherwise, since a run
/// without one is never grouped with another report's.
fn fields(text: &str) -> String {
    let quant = if text.contains("quant:") { "" } else { "quant: Q4_K_M\n" };
    quant.to_owned() + &text.replace("; ", "\n")
}

/// A site with a report for each of these [`fields`], whose ids are `0000`, `0001` and so on.
fn site(reports: &[impl AsRef<str>]) -> Site {
    Site::of_cases(reports.iter().map(|own| report(&fields(own.as_ref()))))
}

#[track_caller]
fn build(reports: &[impl AsRef<str>]) -> Public {
    site(reports).build()
}

/// Asserts that the reports make these groups and no other, in the order of their first runs.
#[track_caller]
fn assert_groups(reports: &[impl AsRef<str>], expected: &[Value]) {
    let groups = build(reports).groups();
    assert_eq!(groups.len(), expected.len(), "{groups:#?}");
    for (group, expected) in groups.iter().zip(expected) {
        assert_has(group, expected.clone());
    }
}

/// The groups of each row of a table, all from one build. Each row gets a model of its own.
#[track_caller]
fn groups_by_row<'a>(rows: impl IntoIterator<Item = Vec<&'a str>>) -> Vec<Vec<Value>> {
    let rows: Vec<_> = rows.into_iter().collect();
    let model = |row: usize| format!("Row {row}");
    let reports = rows
        .iter()
        .enumerate()
        .flat_map(|(row, reports)| reports.iter().map(move |own| format!("model: {}; {own}", model(row))));
    let groups = build(&reports.collect::<Vec<_>>()).groups();
    let of_row = |row| groups.iter().filter(|group| group["model"] == model(row)).cloned().collect();
    (0..rows.len()).map(of_row).collect()
}
