//! `diff`: what a branch does to the site.

use std::fs::{self, File};
use std::time::SystemTime;

use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::support::{Site, assert_contains, assert_lacks, report};

/// Commits the site to `main`, and goes on to a branch.
pub fn branch_off(site: &Site) -> &Site {
    site.git_init().commit().git(&["switch", "--create", "topic"]);
    site
}

#[track_caller]
pub fn diff(site: &Site) -> String {
    site.run(&["diff"]).exits(0).stdout
}

/// The cells of the table under a heading, without their backticks.
fn rows(summary: &str, title: &str) -> Vec<Vec<String>> {
    let section = summary.split("\n### ").find(|section| section.lines().next() == Some(title));
    let lines = section.unwrap_or_default().lines().filter(|line| line.starts_with('|')).skip(2);
    let cells = |line: &str| {
        line.trim_matches('|').split('|').map(|cell| cell.trim().replace('`', "")).collect::<Vec<_>>()
    };
    lines.map(cells).collect()
}

/// Asserts that a table has as many rows as `expected`, and that each has those cells in that order.
#[track_caller]
pub fn assert_rows(summary: &str, title: &str, expected: &[&[&str]]) {
    let rows = rows(summary, title);
    let has = |(row, cells): (&Vec<String>, &&[&str])| {
        let mut row = row.iter();
        cells.iter().all(|cell| row.any(|own| own == cell))
    };
    let is_right = rows.len() == expected.len() && rows.iter().zip(expected).all(has);
    assert!(is_right, "expected {expected:?} under {title:?} in:\n{summary}");
}

#[test]
fn new_runs_are_listed_pasted_ones_too() {
    let site = Site::with_report("");
    branch_off(&site).report("b", "generation: 61.5\ndepth: 4096");
    let pasted = "---\nchip: RTX 4090\nmodel: Example 7B\n---\n```\n\
        | model | size | params | backend | ngl | test | t/s |\n|---|---|---|---|---|---|---|\n\
        | llama 7B Q4_0 | 3.56 GiB | 6.74 B | CUDA | 99 | pp512 | 2368.80 ± 93.24 |\n\
        | llama 7B Q4_0 | 3.56 GiB | 6.74 B | CUDA | 99 | tg128 | 131.42 ± 0.59 |\n```\n";
    let summary = diff(site.write("content/c.md", pasted).commit());
    assert_contains(&summary, "2 reports added");
    assert_rows(
        &summary,
        "New runs",
        &[
            &["content/b.md", "generation **61.5**", "depth 4096"],
            &["Example 7B Q4_0 on RTX 4090 with llama.cpp", "generation **131.42**, prefill **2368.8**"],
        ],
    );
}

#[test]
fn edits_show_old_beside_new() {
    let site = Site::with_report("runs:\n- {depth: 0, generation: 50.001}\n- {depth: 512, generation: 40}");
    site.report("b", "generation: 7\nauthor: Ann").report("c", "generation: 8\ndepth: 1").prose("d", "Old.");
    branch_off(&site).report("a", "runs:\n- {depth: 512, generation: 40}\n- {depth: 0, generation: 50.002}");
    site.report("b", "generation: 7\nauthor: Bob").report("c", "generation: 8\ndepth: 2").prose("d", "New.");
    let summary = diff(&site);
    assert_rows(&summary, "Figures changed", &[&["content/a.md", "2", "Generation", "50.001", "50.002"]]);
    assert_rows(&summary, "Credit changed", &[&["content/b.md", "Author", "Ann", "Bob"]]);
    assert_rows(&summary, "Setup changed", &[&["content/c.md", "Depth", "1", "2"]]);
    assert_rows(&summary, "Only the text changed", &[&["content/d.md"]]);
    assert_rows(&summary, "New runs", &[]);
}

#[test]
fn removed_reports_runs_and_urls_are_listed() {
    let site = Site::with_report("runs:\n- {depth: 0, generation: 51}\n- {depth: 512, generation: 40}");
    site.report("b", "model: Gone 1B");
    branch_off(&site).remove("content/b.md").report("a", "depth: 512\ngeneration: 40");
    let summary = diff(&site);
    assert_rows(&summary, "Reports removed", &[&["content/b.md"]]);
    assert_rows(&summary, "Runs removed", &[&["content/a.md", "generation **51**"]]);
    assert_rows(&summary, "URLs removed", &[&["/models/gone-1b/"], &["/reports/b/"]]);
}

#[test]
fn new_names_stand_beside_the_nearest_known() {
    let site = Site::with_report("");
    branch_off(&site).report("b", "chip: RTX 4090\nmodel: Example 7B Chat\nruntime: Zyxwv");
    site.report("c", "chip: apple m2-ultra");
    assert_rows(
        &diff(&site),
        "Names new to the site",
        &[
            &["RTX 4090", "It is in the catalogue."],
            &["Example 7B Chat", "Example 7B"],
            &["Zyxwv", "Nothing is like it."],
        ],
    );
}

#[test]
fn repeated_figures_are_found_but_not_one_that_agrees_by_chance() {
    let site = Site::with_report("generation: 55.5\nprefill: 900");
    branch_off(&site).report("copy", "chip: M1\nmodel: Other 1B\ngeneration: 55.5\nprefill: 900");
    site.report("chance", "chip: M2\nmodel: Third 3B\ngeneration: 55.5");
    site.report("rerun", "generation: 55.5\nprefill: 901");
    let title = "Runs that repeat another report's figures";
    assert_rows(&diff(&site), title, &[&["content/copy.md", "content/a.md"]]);
}

#[test]
fn a_warning_that_only_moved_is_not_new() {
    let site = Site::new();
    site.prose("a", "/home/ann/x").prose("b", "/home/ann/x");
    branch_off(&site).prose("a", "Above.\n\n/home/ann/x").prose("c", "/home/bob/x");
    assert_rows(&diff(&site), "New warnings", &[&["content/c.md:7"]]);
}

#[test]
fn a_broken_report_is_an_error_and_not_a_removal() {
    let site = Site::with_report("");
    let summary = branch_off(&site).report("a", "generation: fast").run(&["diff"]).exits(1).stdout;
    assert_contains(&summary, "Not ready to merge");
    assert_rows(&summary, "Errors", &[&["content/a.md:2"]]);
    assert_lacks(&summary, "removed");
}

#[test]
fn a_template_that_fails_only_when_rendered_is_an_error() {
    let site = Site::with_report("");
    let output = branch_off(&site).write("templates/404.html", "{{ no_such_value }}").run(&["diff"]).exits(1);
    assert_rows(&output.stdout, "Errors", &[&["templates/404.html:1"]]);
}

#[test]
fn what_main_gained_since_the_branch_began_is_no_change() {
    let site = Site::with_report("");
    branch_off(&site).report("mine", "generation: 61").commit().git(&["switch", "main"]);
    site.report("theirs", "generation: 62").report("a", "generation: 63").commit().git(&["switch", "topic"]);
    let summary = diff(&site);
    assert_rows(&summary, "New runs", &[&["content/mine.md"]]);
    assert_rows(&summary, "Reports removed", &[]);
    assert_rows(&summary, "Figures changed", &[]);
    assert_contains(&site.run(&["diff", "--base", "topic"]).exits(0).stdout, "No changes");
    assert_contains(&site.run(&["diff", "--base", "gone"]).exits(1).stderr, "git knows no `gone`");
}

#[test]
fn settings_that_would_have_named_the_branch_are_pointed_out() {
    let site = Site::with_report("");
    site.git_init().commit().git(&["branch", "--move", "trunk"]);
    let stderr = site.write("tokenrate.toml", "branch = trunk").run(&["diff"]).exits(1).stderr;
    assert_contains(&stderr, "tokenrate.toml:1");
}

#[test]
fn uncommitted_work_counts_and_is_left_untouched() {
    let site = Site::with_report("");
    site.report("deleted", "generation: 9");
    site.write("touched.txt", "same").write("touched.bin", "\0same").write("edited.txt", "old");
    branch_off(&site).report("staged", "generation: 61").git(&["add", "."]);
    site.report("untracked", "generation: 62").report("a", "generation: 63").write("edited.txt", "new");
    site.remove("content/deleted.md");
    for name in ["touched.txt", "touched.bin"] {
        let file = File::options().write(true).open(site.path(name)).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    let everything = || {
        let entries = walkdir::WalkDir::new(site.path("")).sort_by_file_name().into_iter().flatten();
        entries.map(|entry| (fs::read(entry.path()).ok(), entry.into_path())).collect::<Vec<_>>()
    };
    let before = everything();
    let summary = diff(&site);
    assert!(before == everything(), "the tree or the repository changed");
    assert_rows(&summary, "New runs", &[&["content/staged.md"], &["content/untracked.md"]]);
    assert_rows(&summary, "Figures changed", &[&["content/a.md", "50", "63"]]);
    assert_rows(&summary, "Reports removed", &[&["content/deleted.md"]]);
    assert_rows(&summary, "Other files changed", &[&["edited.txt"]]);
}

#[test]
fn a_site_in_a_subfolder_is_compared_with_its_own_past() {
    let site = Site::new();
    site.write("speed/content/a.md", report(""));
    branch_off(&site).write("speed/content/a.md", report("generation: 51"));
    let summary = site.run(&["diff", "--root", "speed"]).exits(0).stdout;
    assert_rows(&summary, "Figures changed", &[&["content/a.md", "50", "51"]]);
}

#[test]
fn a_strangers_text_stays_in_its_code_span() {
    let text = r#""EVIL` @EVIL | \\| <b>EVIL</b> [EVIL](x)\n# EVIL \\""#;
    let site = Site::with_report("");
    branch_off(&site).report("a", &format!("author: {text}\nlabel: {text}"));
    site.report("`@EVIL", &format!("chip: {text}\nlabel: {text}"))
        .report("c", &format!("generation: {text}"));
    let summary = site.run(&["diff"]).exits(1).stdout;
    for title in ["Errors", "Credit changed", "Setup changed", "Names new to the site", "New runs"] {
        assert_contains(&rows(&summary, title).concat().concat(), "EVIL");
    }
    assert_lacks(&summary, "@EVIL");
    for event in Parser::new_ext(&summary, Options::ENABLE_TABLES) {
        match event {
            Event::Text(text) => assert_lacks(&text, "EVIL"),
            Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Link { .. }) => panic!("{summary}"),
            _ => {}
        }
    }
}

#[test]
fn a_very_large_change_fits_githubs_limit_and_counts_the_rest() {
    let runs = |rate: usize| {
        let label = "速".repeat(150);
        let run = |depth| format!("- {{label: {label}, depth: {depth}, generation: {}}}\n", rate + depth);
        format!("runs:\n{}", (0..1500).map(run).collect::<String>())
    };
    let site = Site::with_report(&runs(1));
    branch_off(&site).report("a", &runs(2)).report("b", &runs(3)).report("c", &runs(4));
    let summary = diff(&site);
    assert!(summary.len() < 1 << 20, "{} bytes", summary.len());
    assert_contains(&summary.replace(',', ""), "3000 new runs");
    let left_out = 3000 - rows(&summary, "New runs").len();
    assert_contains(&summary.replace(',', ""), &format!("And {left_out} more rows."));
}
