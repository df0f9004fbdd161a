//! Which files are reports and pages, and the routes that their names give.

use crate::support::{Site, assert_contains, report};

fn ids(site: &Site) -> Vec<String> {
    site.build().runs().iter().map(|run| run["report"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn an_id_is_the_path_in_slugs_without_the_last_extension() {
    let site = Site::new();
    site.report("M2 Ultra/My Run", "").report("v1.2", "").report("v1.3", "").report("a\u{30a}l", "");
    assert_eq!(ids(&site), ["m2-ultra/my-run", "v1.2", "v1.3", "\u{e5}l"]);
    for id in ids(&site) {
        assert!(site.public().has(&format!("/reports/{id}/")), "{id}");
    }
}

#[test]
fn readmes_hidden_files_and_editor_leftovers_are_skipped() {
    let site = Site::with_report("");
    for name in
        ["README.md", "x/README.md", ".draft.md", ".drafts/b.md", ".a.md.swp", "a.md~", ".#a.md", "#a.md#"]
    {
        site.write(&format!("content/{name}"), "not a report");
    }
    assert_eq!(site.problems(), []);
    assert_eq!(ids(&site), ["a"]);
}

#[test]
fn a_clash_of_routes_names_both_files() {
    let site = Site::new();
    let error = site.report("a b", "").report("a-b", "").error();
    let said = format!("{} {}", error.file, error.text());
    assert_contains(&said, "content/a b.md");
    assert_contains(&said, "content/a-b.md");
}

// Other systems may not hold two names that differ by case alone.
#[cfg(target_os = "linux")]
#[test]
fn routes_clash_by_case_or_composition_alone() {
    for (one, other) in [("a.txt", "A.txt"), ("\u{e5}.txt", "a\u{30a}.txt")] {
        let site = Site::new();
        site.write(&format!("assets/{one}"), "one").write(&format!("assets/{other}"), "other");
        let error = site.error();
        assert_eq!(
            format!("{} {}", error.file, error.text()).matches("assets/").count().min(2),
            2,
            "{error:?}"
        );
    }
}

#[test]
fn a_file_cannot_take_a_built_in_route() {
    let page = Site::new().write("content/pages/chips.md", "---\ntitle: Chips\n---\n").error();
    assert_eq!(page.file, "content/pages/chips.md");
    let site = Site::with_report("");
    let report = site.write("tokenrate.toml", "page_size = 1").report("page/2", "").error();
    assert_eq!(report.file, "content/page/2.md");
}

#[test]
fn a_name_with_no_letter_or_digit_is_an_error() {
    assert_eq!(Site::new().report("---", "").error().file, "content/---.md");
}

#[test]
fn a_plain_page_is_served_at_its_name() {
    let public =
        Site::new().write("content/pages/About Us.md", "---\ntitle: Who we are\n---\nA *lab*.").build();
    let page = public.page("/about-us/");
    assert_eq!([page.text("h1"), page.text("main em")], ["Who we are", "lab"]);
    assert!(public.runs().is_empty());
}

#[test]
fn a_report_among_the_pages_is_an_error() {
    assert_contains(&Site::new().write("content/pages/a.md", report("")).error().text(), "report");
}

#[test]
fn invalid_utf8_is_an_error_that_names_the_file() {
    let error = Site::new().write("content/a.md", [report("").as_bytes(), b"caf\xe9\n"].concat()).error();
    assert_eq!(error.file, "content/a.md");
    assert_contains(&error.text(), "UTF-8");
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_is_an_error_that_names_it() {
    let links = [
        ("content/b.md", "../outside/b.md"),
        ("content/loop", "content"),
        ("content/gone.md", "../nothing"),
        ("templates/404.html", "../outside/b.md"),
        ("assets/notes.txt", "../outside/b.md"),
        ("assets", "../outside"),
        ("catalog/x.yaml", "../outside/b.md"),
        ("tokenrate.toml", "../outside/b.md"),
    ];
    for (link, target) in links {
        let error = Site::new().write("../outside/b.md", report("")).symlink(link, target).error();
        assert_eq!((&*error.file, &*error.code), (link, "symlink"));
    }
}
