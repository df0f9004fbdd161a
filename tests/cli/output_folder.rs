//! A withdrawn report disappears from the output; nobody's own file ever does.

use std::fs::File;
use std::time::SystemTime;

use crate::support::{Site, assert_contains};

const LIST: &str = "public/.tokenrate-files";

fn built() -> Site {
    let site = Site::with_report("");
    site.build();
    site
}

#[test]
fn a_withdrawn_report_leaves_no_trace() {
    let site = built();
    let before = site.public().files();
    site.report("x/b", "chip: RTX 4090").prose("c", "[log](c.log)").write("content/c.log", "log").build();
    site.remove("content/x").remove("content/c.md").remove("content/c.log");
    assert_eq!(site.build().differences(&before), [""; 0]);
    assert!(!site.path("public/reports/x").exists());
}

#[test]
fn files_that_are_not_on_the_list_stay() {
    let site = built();
    let own = ["public/CNAME", "public/.git/HEAD", "public/reports/a/notes.txt"];
    for path in own {
        site.write(path, "mine");
    }
    assert!(!site.remove("content/a.md").build().has("/reports/a/"));
    assert_eq!(own.map(|path| site.read(path)), ["mine"; 3]);
}

#[test]
fn a_new_page_does_not_replace_a_file_that_is_not_on_the_list() {
    let site = built();
    site.write("public/reports/b/index.html", "mine").report("b", "");
    // A refused build must not put the file on the list for the next.
    for _ in 0..2 {
        assert_contains(&site.run(&["build"]).exits(1).stderr, "reports/b/index.html");
        assert_eq!(site.read("public/reports/b/index.html"), "mine");
    }
}

#[test]
fn only_files_that_differ_are_rewritten() {
    let site = built();
    let paths = ["public/assets/style.css", "public/reports/a/index.html"].map(|path| site.path(path));
    for path in &paths {
        File::options().write(true).open(path).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    site.report("a", "generation: 51").build();
    assert_eq!(
        paths.map(|path| path.metadata().unwrap().modified().unwrap() == SystemTime::UNIX_EPOCH),
        [true, false]
    );
}

#[test]
fn an_error_in_content_configuration_or_template_syntax_writes_nothing() {
    for (path, text) in
        [("content/b.md", "---\n"), ("tokenrate.toml", "x = 1"), ("templates/page.html", "{% if %}")]
    {
        let site = built();
        let before = site.public().files();
        site.remove("content/a.md").write(path, text).run(&["build"]).exits(1);
        assert_eq!(site.public().differences(&before), [""; 0]);
        site.run(&["build", "--out", "fresh"]).exits(1);
        assert!(!site.path("fresh").exists());
    }
}

#[test]
fn a_folder_of_sources_is_refused() {
    let site = Site::with_report("");
    for out in [
        ".",
        "..",
        "content",
        "content/out",
        "public/../content",
        "templates",
        "assets/out",
        "catalog",
        ".git",
    ] {
        assert_contains(&site.run(&["build", "--out", out]).exits(1).stderr, "sources");
        assert!(!site.path(out).join("index.html").exists());
    }
    assert!(site.path("content/a.md").exists());
}

#[test]
fn a_folder_with_visible_files_and_no_list_is_refused() {
    let site = Site::with_report("");
    let before = site.write("public/thesis.txt", "mine").public().files();
    site.run(&["build"]).exits(1);
    assert_eq!(site.public().differences(&before), [""; 0]);
}

#[test]
fn a_folder_with_only_hidden_files_is_used() {
    let site = Site::with_report("");
    site.write("../pages/.git/HEAD", "mine").run(&["build", "--out", "../pages"]).exits(0);
    assert_eq!(site.read("../pages/.git/HEAD"), "mine");
    assert!(site.path("../pages/index.html").exists() && !site.path("public").exists());
}

#[test]
fn an_edited_list_cannot_reach_outside_the_folder() {
    let site = built();
    site.write("one.txt", "mine").write("two.txt", "mine");
    let lines = format!("../one.txt\nreports/../../one.txt\n{}\n", site.path("two.txt").display());
    site.write(LIST, site.read(LIST) + &lines).build();
    assert_eq!([site.read("one.txt"), site.read("two.txt")], ["mine"; 2]);
}

#[test]
fn the_next_build_repairs_an_interrupted_one() {
    let site = built();
    let whole = site.public().files();
    let same_size = "x".repeat(whole["/404.html"].len());
    site.remove("public/reports").write("public/index.html", "<!doc").write("public/404.html", same_size);
    assert_eq!(site.build().differences(&whole), [""; 0]);
}

#[test]
fn the_next_build_repairs_one_that_failed_while_rendering() {
    let site = Site::with_report("");
    site.report("b", "chip: RTX 4090").write("templates/report.html", "{{ no_such_value }}");
    assert_contains(&site.run(&["build"]).exits(1).stderr, "templates/report.html:1");
    site.remove("templates").remove("content/b.md");
    assert_eq!(site.build().differences(&built().public().files()), [""; 0]);
}

#[cfg(unix)]
#[test]
fn links_in_the_output_are_not_followed() {
    for (link, target) in
        [("public/index.html", "../mine/index.html"), ("public/reports/a", "../mine"), ("public", "../mine")]
    {
        let site = built();
        site.write("../mine/index.html", "mine").remove(link).symlink(link, target);
        site.report("a", "generation: 51").run(&["build"]);
        site.remove("content/a.md").run(&["build"]);
        assert_eq!(site.read("../mine/index.html"), "mine", "{link}");
        assert_eq!(site.path("../mine").read_dir().unwrap().count(), 1, "{link}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_does_not_disguise_the_sources() {
    let site = Site::new();
    site.symlink("../alias", "content").run(&["build", "--out", "../alias"]).exits(1);
    assert_eq!(site.path("content").read_dir().unwrap().count(), 0);
}
