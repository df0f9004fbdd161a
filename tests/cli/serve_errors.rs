//! A preview of a site that is broken, and then mended.

use crate::support::{Site, assert_contains, assert_lacks, report};

/// A file, a faulty text for it, and a sound one.
fn faults() -> [(&'static str, String, String); 5] {
    [
        ("content/b.md", report("flash_atention: on"), report("")),
        ("tokenrate.toml", "titel = \"Speed\"\n".into(), "title = \"Speed\"\n".into()),
        ("catalog/mine.yaml", "chips:\n  - nam: Wafer\n".into(), "chips:\n  - name: Wafer\n".into()),
        ("templates/home.html", "{% if %}".into(), "Home".into()),
        ("templates/report.html", "{{ site.titel }}".into(), "{{ page.title }}".into()),
    ]
}

#[test]
fn an_error_shows_its_line_and_hint_over_the_last_good_site() {
    let site = Site::with_report("title: First");
    let preview = site.serve(&[]);
    site.save("content/a.md", report("title: Second\nflash_atention: <b>on"));
    let overlay = preview.shows_error("/reports/a/", "content/a.md:3:1");
    preview.until("the terminal's tally", || preview.stderr().contains("1 error"));
    for text in [overlay, preview.stderr()] {
        assert_contains(&text, "3 | flash_atention: <b>on");
        assert_contains(&text, "did you mean `flash_attention`?");
    }
    assert_eq!(preview.get("/reports/a/").page().text("h1"), "First");
    assert!(preview.get("/missing/").overlay().is_some());

    site.save("content/a.md", report("title: Second"));
    preview.shows("/reports/a/", "Second");
}

#[test]
fn each_kind_of_file_can_break_and_be_mended() {
    let site = Site::with_report("title: First");
    let preview = site.serve(&[]);
    for (path, faulty, sound) in faults() {
        site.save(path, faulty);
        preview.shows_error("/", path);
        assert_eq!(preview.get("/reports/a/").page().text("h1"), "First");
        site.save(path, sound);
        preview.matches_build(&site, "/", &[]);
    }
}

#[test]
fn it_starts_on_a_broken_site_and_recovers() {
    for (path, faulty, sound) in faults() {
        let site = Site::with_report("title: First");
        let preview = site.write(path, faulty).serve(&[]);
        assert_contains(&preview.stderr(), path);
        for page in ["/", "/reports/a/", "/reports/b/"] {
            preview.shows_error(page, path);
            assert!(preview.get(page).reloads(), "{page} with a faulty {path}");
        }
        site.save(path, sound);
        preview.matches_build(&site, "/", &[]);
    }
}

#[test]
fn what_was_saved_during_an_error_shows_once_the_faulty_file_is_deleted() {
    let site = Site::with_report("title: First");
    let preview = site.serve(&[]);
    site.save("content/b.md", "No front matter.");
    preview.shows_error("/", "content/b.md");
    site.save("content/a.md", report("title: Second")).remove("content/b.md");
    preview.shows("/reports/a/", "Second");
}

#[test]
fn the_overlay_counts_the_errors_that_it_leaves_out() {
    let site = Site::of_cases(["No front matter."; 23]);
    let overlay = site.serve(&[]).shows_error("/", "23 errors");
    assert_eq!(overlay.matches("error[").count(), 20);
    assert_contains(&overlay, "The terminal shows 3 more.");
}

#[test]
fn a_template_that_fails_on_one_page_shows_its_error_there() {
    let site = Site::with_report("title: Fine");
    site.write("templates/report.html", "{{ site.titel if page.title == 'Odd' else page.title }}");
    let preview = site.serve(&[]);
    site.save("content/b.md", report("title: Odd"));
    preview.shows_error("/reports/b/", "templates/report.html:1");
    assert_eq!(preview.get("/reports/b/").status, 500);
    preview.until("the error in the terminal", || preview.stderr().contains("templates/report.html:1"));
    preview.shows("/reports/a/", "Fine");
}

#[test]
fn a_warning_is_told_once_and_only_in_the_terminal() {
    let site = Site::with_report("chip: M2 Ultar");
    let warning = format!("warning[{}]", site.warning().code);
    let preview = site.serve(&[]);
    site.save("content/b.md", report("title: Second"));
    preview.until("a second reading", || preview.readings() == 2);
    assert_eq!(preview.stderr().matches(&warning).count(), 1);
    assert_lacks(&preview.get("/reports/a/").text(), "tokenrate_errors");
}

#[cfg(unix)]
#[test]
fn a_link_that_takes_the_place_of_a_file_is_not_followed() {
    let site = Site::new();
    site.prose("a", "[Log](run.txt)").write("content/run.txt", "Done.").write("../outside.txt", "Outside");
    let preview = site.serve(&[]);
    site.symlink("content/.link", "../outside.txt").rename("content/.link", "content/run.txt");
    preview.shows_error("/", "symbolic link");
    assert_eq!(preview.get("/files/run.txt").status, 404);
}
