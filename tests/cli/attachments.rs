//! Links in prose, and the files that they publish.

use crate::support::{BASE_URL, Site, assert_none, report};

#[test]
fn local_links_become_urls_under_the_base_path() {
    let site = Site::new();
    site.report("Other Run", "").write("content/pages/about.md", "---\ntitle: About\n---\n");
    site.prose(
        "x/a",
        "[1](../Other%20Run.md#notes) [2](<../Other Run.md>) [3](../pages/about.md) [4](/chips/)",
    );
    let page = site.build_with(&["--base-url", BASE_URL]).page("/reports/x/a/");
    let expected =
        ["/speed/reports/other-run/#notes", "/speed/reports/other-run/", "/speed/about/", "/speed/chips/"];
    assert_eq!(page.attributes(".prose a", "href"), expected);
}

#[test]
fn a_link_publishes_its_file_unchanged() {
    let site = Site::new();
    let names = ["a.png", "a.jpg", "b.JPG", "a.txt", "a.log", "a.json", "a.csv"];
    site.prose("x/a", &names.map(|name| format!("[file]({name}) ")).concat());
    for name in names {
        site.write(&format!("content/x/{name}"), format!("{name}\r\n"));
    }
    let public = site.build();
    assert_eq!(
        public.page("/reports/x/a/").attributes(".prose a", "href"),
        names.map(|name| format!("/files/x/{name}"))
    );
    for name in names {
        assert_eq!(public.text(&format!("/files/x/{name}")), format!("{name}\r\n"));
    }
}

#[test]
fn an_image_stored_decomposed_is_found_by_its_composed_name() {
    let site = Site::new();
    site.prose("a", "![eel](\u{e5}l.jpg)").write("content/a\u{30a}l.jpg", "image");
    let public = site.build_with(&["--base-url", BASE_URL]);
    assert_eq!(public.page("/reports/a/").attributes(".prose img", "src"), ["/speed/files/%C3%A5l.jpg"]);
    assert!(public.has("/files/\u{e5}l.jpg"));
}

#[test]
fn a_file_that_nothing_links_is_a_warning_and_stays_private() {
    let site = Site::with_report("");
    assert_eq!(site.write("content/notes.txt", "private").warning().file, "content/notes.txt");
    assert!(!site.build().has("/files/notes.txt"));
}

#[test]
fn a_link_that_cannot_be_published_is_an_error_at_its_line() {
    let targets = [
        "gone.md",
        "gone.png",
        "/gone/",
        "../secret.txt",
        "%2e%2e/secret.txt",
        ".hidden.txt",
        "page.html",
        "image.svg",
    ];
    let site = Site::of_cases(targets.map(|target| report("") + &format!("\n[link]({target})\n")));
    for path in ["secret.txt", "content/.hidden.txt", "content/page.html", "content/image.svg"] {
        site.write(path, "text");
    }
    let problems = site.problems();
    assert_none(targets.iter().enumerate().filter_map(|(index, target)| {
        let mut errors = problems.iter().filter(|problem| problem.is_error() && problem.line == Some(8));
        (!errors.any(|error| error.file == Site::case_file(index))).then(|| format!("{target} was accepted"))
    }));
}

#[test]
fn a_remote_image_becomes_a_link() {
    let page = Site::new().prose("a", "![chart](https://example.org/c.png)").build().page("/reports/a/");
    assert!(page.select(".prose img").is_empty());
    assert_eq!(page.attributes(".prose a", "href"), ["https://example.org/c.png"]);
}

#[test]
fn an_access_token_in_a_published_log_is_an_error() {
    let site = Site::new();
    site.prose("a", "[log](a.log)").write("content/a.log", format!("hf_{}", "aB3dE6gH9j".repeat(3)));
    assert_eq!(site.error().file, "content/a.log");
}
