//! Flags, exit statuses, and what goes to which stream.

use crate::support::{Site, assert_contains, assert_lacks};

const WARNING: &str = "runtime: lama.cpp";
const ERROR: &str = "prefill: fast";

#[test]
fn wrong_usage_exits_with_two() {
    let usages: [&[&str]; 6] = [
        &[],
        &["bulid"],
        &["build", "--fast"],
        &["build", "--base-url", "example.org"],
        &["check", "--format", "xml"],
        &["completions", "dos"],
    ];
    for args in usages {
        let output = Site::new().run(args).exits(2);
        assert!(output.stdout.is_empty() && !output.stderr.is_empty(), "{args:?}");
    }
}

#[test]
fn a_folder_that_is_no_site_is_an_error() {
    let site = Site::new();
    assert_contains(&site.run(&["build", "--root", "nowhere"]).exits(1).stderr, "nowhere");
    assert_contains(&site.remove("content").run(&["build"]).exits(1).stderr, "content");
    assert!(!site.path("public").exists());
}

#[test]
fn root_names_the_site_before_or_after_the_command() {
    for args in [["--root", "inner", "build"], ["build", "--root", "inner"]] {
        let site = Site::new();
        site.write("inner/content/a.md", crate::support::report("")).run(&args).exits(0);
        assert!(site.path("inner/public/reports/a/index.html").exists());
    }
}

#[test]
fn a_build_prints_its_result_and_warnings_apart() {
    let output = Site::with_report(WARNING).run(&["build"]).exits(0);
    assert_contains(&output.stdout, "1 report");
    assert_contains(&output.stderr, "lama.cpp");
    assert_lacks(&output.stdout, "lama.cpp");
}

#[test]
fn check_reads_no_input_and_writes_nothing() {
    let site = Site::with_report("");
    assert_eq!(site.command(&["check"]).stdin("not a report").run().exits(0).stdout, "");
    assert!(!site.path("public").exists());
}

#[test]
fn check_finds_every_problem_in_one_pass() {
    let site = Site::with_report("prefill: fast\ndate: soon");
    site.prose("b", "[x](gone.md)").write("tokenrate.toml", "x = 1").write("templates/page.html", "{% if %}");
    let places: Vec<_> =
        site.problems().iter().map(|problem| format!("{}:{}", problem.file, problem.line.unwrap())).collect();
    assert_eq!(
        places,
        ["content/a.md:2", "content/a.md:3", "content/b.md:7", "templates/page.html:1", "tokenrate.toml:1"]
    );
}

#[test]
fn strict_fails_on_warnings() {
    let site = Site::with_report(WARNING);
    site.run(&["check"]).exits(0);
    site.run(&["check", "--strict"]).exits(1);
}

#[test]
fn naming_files_narrows_the_warnings_but_never_the_errors() {
    let site = Site::with_report("");
    site.report("warned", WARNING).run(&["check", "--strict", "content/a.md"]).exits(0);
    site.run(&["check", "--strict", "./content/warned.md"]).exits(1);
    let stderr = site.report("wrong", ERROR).run(&["check", "content/a.md"]).exits(1).stderr;
    assert_contains(&stderr, "wrong.md");
    assert_lacks(&stderr, "warned.md");
}

#[test]
fn naming_a_missing_file_is_an_error() {
    assert_contains(&Site::new().run(&["check", "content/typo.md"]).exits(1).stderr, "typo.md");
}

#[test]
fn completions_need_no_site() {
    let site = Site::new();
    site.remove("content");
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert_contains(&site.run(&["completions", shell]).exits(0).stdout, "base-url");
    }
}

#[test]
fn a_closed_pipe_is_no_fault() {
    let site = Site::new();
    let mut child = site.command(&["schema"]).spawn();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
