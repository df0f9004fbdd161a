//! `tokenrate new`.

use serde_json::json;

use super::{NAMES, assert_runs, plain_bench};
use crate::support::{Site, assert_contains, assert_lacks};

#[test]
fn a_starter_has_a_schema_hint_and_says_what_is_left() {
    let site = Site::new();
    let output = site.run(&["new", "--chip", "RTX 4090"]).exits(0);
    assert_contains(&output.stderr, "`model`, `runtime` and `generation`");
    assert_lacks(&output.stderr, "`chip`");
    let text = site.read(output.stdout.trim());
    assert_contains(&text, "# yaml-language-server: $schema=");
    assert_contains(&text, "chip: RTX 4090\n");
}

#[test]
fn a_starter_builds_once_output_is_pasted_below_it() {
    let site = Site::new();
    let output = site.run(&[&["new"], &NAMES[..]].concat()).exits(0);
    let path = output.stdout.trim();
    site.run(&["check"]).exits(1);
    site.write(path, site.read(path) + &plain_bench());
    assert_runs(&site.build().runs(), json!([{"model": "Example 7B", "generation": 80.25}]));
}

#[test]
fn flags_can_complete_a_starter() {
    let site = Site::new();
    let flags = ["--runtime", "unknown", "--set", "generation=50", "--set", "settings.threads=8"];
    assert_lacks(&site.run(&[&["new"], &NAMES[..], &flags].concat()).exits(0).stderr, "Left to fill in");
    assert_runs(&site.build().runs(), json!([{"generation": 50, "settings": {"threads": "8"}}]));
}

#[test]
fn a_second_starter_leaves_the_first_alone() {
    let site = Site::new();
    let first = site.run(&["new"]).exits(0).stdout;
    site.write(first.trim(), "half done");
    assert_ne!(site.run(&["new"]).exits(0).stdout, first);
    assert_eq!(site.read(first.trim()), "half done");
}

#[test]
fn a_wrong_flag_is_wrong_usage() {
    assert_contains(&Site::new().run(&["new", "--set", "prefil=900"]).exits(2).stderr, "`prefill`");
}
