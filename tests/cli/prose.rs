//! The Markdown of a report's body.

use crate::support::{Page, Site, assert_contains, assert_lacks};

fn page(body: &str) -> Page {
    Site::new().prose("a", body).build().page("/reports/a/")
}

#[test]
fn tables_are_rendered() {
    assert_eq!(page("| a | b |\n|---|--:|\n| 1 | 2 |\n").texts(".prose td"), ["1", "2"]);
}

#[test]
fn headings_get_distinct_anchors() {
    let page = page("## My notes\n\n## My notes\n\n## ???\n");
    let ids = page.attributes(".prose [id]", "id");
    assert_eq!(ids[0], "my-notes");
    assert!(ids.len() == 3 && ids[0] != ids[1] && !ids[2].is_empty(), "{ids:?}");
}

#[test]
fn bare_urls_are_linked_outside_code() {
    let page = page(
        "See https://example.org/a_b_c?x=1&y=2. Not `https://example.org/code`. [Mail](mailto:a@example.org)",
    );
    assert_eq!(
        page.attributes(".prose a", "href"),
        ["https://example.org/a_b_c?x=1&y=2", "mailto:a@example.org"]
    );
}

#[test]
fn tildes_dollars_and_dashes_stay_as_typed() {
    let text = "From ~20 to ~30, ~~or so~~, for $5 or $6, with --flash-attn and \"quotes\"...";
    assert_eq!(page(text).text(".prose"), text);
}

#[test]
fn details_summary_and_br_are_the_only_html() {
    let page =
        page("<details>\n<summary>Log</summary>\n\none<br>two <b>bold</b>\n\n</details>\n\n<details open>\n");
    assert_eq!(page.texts(".prose details summary"), ["Log"]);
    assert_eq!(page.select(".prose details br").len(), 1);
    assert_contains(&page.text(".prose details"), "<b>bold</b>");
    assert_contains(&page.text(".prose"), "<details open>");
}

#[test]
fn unbalanced_tags_cannot_swallow_or_close_the_page() {
    for body in ["<details>\n\ninside", "</details></div></main>\n\ninside", "> <details><summary>\n\ninside"]
    {
        let page = page(body);
        assert_contains(&page.text("main .prose"), "inside");
        assert!(page.select("details .sources, details h2, details footer").is_empty(), "{body}");
    }
}

#[test]
fn only_closed_comments_are_dropped() {
    let text = page("a <!-- inline --> b\n\n<!--\nblock\n-->\n\n<!-- never closed\n\nend").text(".prose");
    assert_lacks(&text, "inline");
    assert_lacks(&text, "block");
    assert_contains(&text, "<!-- never closed");
}

#[test]
fn template_syntax_is_never_run() {
    let text = "{{ 6 * 7 }} {% if x %} ${#var}";
    let site = Site::new();
    site.write(
        "content/a.md",
        crate::support::report(&format!("title: '{text}'")) + &format!("{text}\n\n```\n{text}\n```\n"),
    );
    let page = site.build().page("/reports/a/");
    assert_eq!(["h1", ".prose p", ".prose pre"].map(|selector| page.text(selector)), [text; 3]);
}

#[test]
fn an_arrow_before_a_link_is_not_taken_for_a_colour_code() {
    let site = Site::new();
    site.prose("a", "←[Back](/) ←[more](/) ←[7B](/) ←[1;32mgreen←[0m");
    let page = site.build().page("/reports/a/");
    assert_eq!(page.texts(".prose a"), ["Back", "more", "7B"]);
    assert_eq!(page.text(".prose"), "←Back ←more ←7B green");
}

#[test]
fn lines_of_html_that_are_shown_as_text_stay_apart() {
    let site = Site::new();
    site.prose("a", "<div>one</div>\n\n<!-- gone -->\n\n<div>two</div>\n");
    assert_eq!(site.build().page("/reports/a/").texts(".prose p"), ["<div>one</div>", "<div>two</div>"]);
}
