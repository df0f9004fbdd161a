//! The Atom feed and the sitemap, parsed as XML.

use roxmltree::{Document, Node};

use crate::support::{BASE_URL, Site, assert_contains};

fn built(site: &Site, path: &str) -> String {
    site.build_with(&["--base-url", BASE_URL]).text(path)
}

fn children<'a>(node: Node<'a, 'a>, name: &str) -> Vec<Node<'a, 'a>> {
    node.children().filter(|child| child.has_tag_name(name)).collect()
}

fn text<'a>(node: Node<'a, 'a>, name: &str) -> &'a str {
    children(node, name)[0].text().unwrap_or_else(|| panic!("<{name}> is empty"))
}

#[test]
fn a_feed_of_no_reports_has_all_that_atom_requires() {
    let xml = built(&Site::new(), "/feed.xml");
    let document = Document::parse(&xml).unwrap();
    let feed = document.root_element();
    assert!(feed.has_tag_name(("http://www.w3.org/2005/Atom", "feed")));
    assert_eq!(text(feed, "id"), BASE_URL);
    assert_eq!(text(children(feed, "author")[0], "name"), text(feed, "title"));
    assert_eq!(text(feed, "updated"), "1970-01-01T00:00:00Z");
    assert!(children(feed, "entry").is_empty());
}

#[test]
fn the_feed_has_the_dated_reports_newest_first() {
    let site = Site::with_report("");
    site.report("b", "date: 2026-02-19").report("c", "date: 2026-01-01\nadded: 2026-03-01");
    let xml = built(&site, "/feed.xml");
    let document = Document::parse(&xml).unwrap();
    let entries = children(document.root_element(), "entry");
    let all = |name| entries.iter().map(|entry| text(*entry, name)).collect::<Vec<_>>();
    assert_eq!(all("id"), ["c", "b"].map(|id| format!("{BASE_URL}reports/{id}/")));
    assert_eq!(all("updated"), ["2026-03-01T00:00:00Z", "2026-02-19T00:00:00Z"]);
    assert_eq!(text(document.root_element(), "updated"), all("updated")[0]);
    assert_contains(all("title")[0], "Example 7B");
}

#[test]
fn characters_that_xml_forbids_are_dropped() {
    let site = Site::with_report("added: 2026-10-07\ntitle: \"ab\\uFFFFc\"");
    site.write("tokenrate.toml", r#"title = "a\u000Bb""#);
    let xml = built(&site, "/feed.xml");
    let document = Document::parse(&xml).unwrap();
    assert_eq!(text(children(document.root_element(), "entry")[0], "title").replace(' ', ""), "abc");
}

#[test]
fn the_sitemap_lists_every_page_but_redirects_and_the_404() {
    let base = "https://example.org/r&d/";
    let public =
        Site::with_report("chip: Apple M2 Ultra\nmodel: Modèle 7B").build_with(&["--base-url", base]);
    let xml = public.text("/sitemap.xml");
    let document = Document::parse(&xml).unwrap();
    let mut listed: Vec<_> = children(document.root_element(), "url")
        .into_iter()
        .map(|url| text(url, "loc"))
        .inspect(|url| assert!(url.is_ascii(), "{url}"))
        .map(|url| percent_encoding::percent_decode_str(url).decode_utf8().unwrap() + "index.html")
        .collect();
    listed.sort();
    let pages =
        public.pages().into_iter().filter(|(path, page)| path != "/404.html" && page.redirect().is_none());
    assert_eq!(listed, pages.map(|(path, _)| format!("{base}{}", &path[1..])).collect::<Vec<_>>());
}

#[test]
fn the_sitemap_of_no_reports_has_the_home_page() {
    let xml = built(&Site::new(), "/sitemap.xml");
    assert!(Document::parse(&xml).unwrap().descendants().any(|node| node.text() == Some(BASE_URL)));
}

#[test]
fn without_a_base_url_the_build_says_that_it_left_both_out() {
    let site = Site::new();
    assert_contains(&site.run(&["build"]).exits(0).stderr, "base_url");
    assert!(!site.public().has("/feed.xml") && !site.public().has("/sitemap.xml"));
}
