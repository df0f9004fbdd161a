//! A site's own templates and assets.

use crate::support::{Site, assert_contains};

#[test]
fn a_template_replaces_the_built_in_one_and_is_escaped() {
    let site = Site::with_report("title: <b>Mine</b>");
    site.write(
        "templates/report.html",
        "{% extends 'base.html' %}{% block main %}Own: {{ page.title }}{% endblock %}",
    );
    let public = site.build();
    assert_eq!(public.page("/reports/a/").text("main"), "Own: <b>Mine</b>");
    assert_eq!(public.page("/reports/").cards(), ["a"]);
}

#[test]
fn assets_replace_or_join_the_built_in_ones() {
    let site = Site::new();
    let link = |site: &Site| site.build().page("/").attributes("link[rel=stylesheet]", "href").concat();
    let built_in = link(&site);
    site.write("assets/style.css", "p { color: red }").write("assets/images/logo.png", "logo");
    assert_ne!(link(&site), built_in, "browsers would keep the old style");
    let public = site.public();
    assert_eq!(public.text("/assets/style.css"), "p { color: red }");
    assert!(public.has("/assets/images/logo.png") && public.has("/assets/icon.svg"));
}

#[test]
fn a_template_error_names_its_template_and_line() {
    let faults = [
        "{% if %}",
        "{{ no_such_value }}",
        "{{ 1 | no_such_filter }}",
        "{% include 'gone.html' %}",
        "{{ asset('gone.css') }}",
    ];
    for file in ["templates/report.html", "templates/card.html", "templates/base.html"] {
        for fault in faults {
            let site = Site::with_report("");
            let error = site.report("b", "").write(file, format!("<p>\n{fault}\n")).error();
            assert_eq!((&*error.file, error.line), (file, Some(2)), "{fault}");
        }
    }
}

#[test]
fn a_template_cannot_read_files_outside_its_folder() {
    let site = Site::new();
    site.write("secret.txt", "secret").write("templates/home.html", "{% include '../secret.txt' %}");
    assert_eq!(site.error().file, "templates/home.html");
}

#[test]
fn a_template_that_includes_itself_is_an_error() {
    assert_eq!(
        Site::new().write("templates/home.html", "{% include 'home.html' %}").error().code,
        "template"
    );
}

#[test]
fn every_page_has_a_title_and_a_content_security_policy() {
    for (path, page) in Site::build_repository(&[]).pages() {
        assert!(!page.text("head title").is_empty(), "{path}");
        let policy = page.attributes("meta[http-equiv=Content-Security-Policy]", "content").concat();
        assert_contains(&policy, "default-src");
        if page.redirect().is_none() {
            for meta in ["meta[name=description]", "meta[property='og:title']"] {
                assert!(!page.attributes(meta, "content").concat().is_empty(), "{path}: {meta}");
            }
        }
    }
}

#[test]
fn a_shared_template_is_replaced_on_every_page_and_knows_its_section() {
    let site = Site::with_report("");
    let public = site
        .write("templates/header.html", "<header id=own>{{ section }} of {{ site.root }}</header>")
        .build();
    assert_eq!(public.page("/reports/a/").text("#own"), "reports of /");
    assert_eq!(public.page("/chips/").text("#own"), "chips of /");
}

#[test]
fn a_shared_template_that_asks_for_itself_is_an_error() {
    let error = Site::with_report("").write("templates/footer.html", "\n{{ shared('footer.html') }}").error();
    assert_eq!((&*error.file, error.line), ("templates/footer.html", Some(2)));
}
