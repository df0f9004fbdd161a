//! What `check` prints for each file in `diagnostics/`, kept beside it as a snapshot.
//!
//! A new case is one new file. `INSTA_UPDATE=always cargo test diagnostics` writes the snapshots.

use std::fs;

use crate::support::Site;

#[test]
fn each_problem_has_its_line_a_caret_and_a_hint() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/diagnostics");
    let mut inputs: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    inputs.sort();
    for input in inputs {
        let path = match input.extension().and_then(|extension| extension.to_str()) {
            Some("md") => "content/report.md",
            Some("toml") => "tokenrate.toml",
            Some("yaml") => "catalog/site.yaml",
            Some("html") => "templates/home.html",
            _ => continue,
        };
        let output = Site::new().write(path, fs::read(&input).unwrap()).run(&["check", "--strict"]).exits(1);
        insta::with_settings!({snapshot_path => folder, prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(input.file_stem().unwrap().to_str().unwrap(), output.stderr);
        });
    }
}
