//! Whatever reports hold, a browser finds only the elements and attributes that are listed here.

use std::collections::BTreeSet;

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;
use scraper::ElementRef;
use serde_json::{Value, json};

use crate::markup::TEXT_FIELDS;
use crate::properties::cases;
use crate::support::{BASE_URL, Site, assert_none};

/// An element, then its attributes. Any may also have `class` and `id`.
const THEME: &str = "\
    a aria-current hidden href rel target, article, b, body, button hidden type, code, datalist, dd, \
    details open, div hidden tabindex, dl, dt, em, figcaption, figure, footer, form action autocomplete \
    data-first data-index data-new-file-url data-root role, g text-anchor, h1, h2, h3, head, header, html \
    lang, i, input aria-describedby aria-label autocapitalize data-kind data-required list name \
    placeholder spellcheck type, label for, li, link href rel title type, main, mark, meta charset content \
    http-equiv name property, nav aria-label, noscript, ol, option data-name data-url value, p role, path \
    d, pre tabindex, rect height width x y, script src type, section, select aria-describedby data-kind \
    data-side name, small, span, strong, summary, svg aria-hidden aria-label role viewBox, table, tbody, \
    td colspan, text x y, textarea aria-describedby data-kind name placeholder rows spellcheck wrap, th \
    colspan scope, thead, time, title, tr, ul";

/// The same for what is inside prose, where `class` and `id` must be listed too.
const PROSE: &str = "p, br, hr, em, strong, code, blockquote, ul, li, details, summary, table, thead, tbody, tr, \
    h2 id, h3 id, h4 id, h5 id, h6 id, ol start, pre tabindex, th class, td class, span class, \
    div class tabindex, a href title, img src alt title";

/// Pieces that leave, or might leave, each context in which text is written.
const PIECES: &[&str] = &[
    "x",
    " ",
    "\n",
    "\n\n",
    "\"",
    "'",
    "<",
    ">",
    "&",
    "\\",
    "`",
    "=",
    "&lt;",
    "&#60;",
    "&quot;",
    "\u{202e}",
    "é",
    "<script>",
    "</script>",
    "</title>",
    "</textarea>",
    "</svg>",
    "</div>",
    "</main>",
    "<!--",
    "-->",
    "]]>",
    "<![CDATA[",
    "<?",
    "<style>",
    "<iframe>",
    "<base href=//e.org>",
    "<img src=x onerror=x>",
    "<svg onload=x>",
    "<a href=javascript:x>",
    "\" onclick=\"x",
    "' style='x",
    " onfocus=x ",
    "{{ 1 }}",
    "javascript:x",
    "<details>",
    "</details>",
    "<summary>",
    "</summary>",
    "<details open>",
    "<br>",
    "<br onclick=x>",
];

const MARKDOWN: &[&str] = &[
    "\n# ",
    "\n### ",
    "\n> ",
    "\n- ",
    "\n7. ",
    "\n    ",
    "\n```",
    "\n---\n",
    "*",
    "**",
    " {#a .b c=d}",
    "[",
    "]",
    "\n\n| a | b |\n|--:|:-:|\n| ",
    " | ",
    "https://e.org/",
    "<a@e.org>",
    "<javascript:x>",
    "[r]",
    "\n\n[r]: data:text/html,x\n\n",
];

const TARGETS: &[&str] = &[
    "https://e.org/",
    "mailto:",
    "#",
    "/chips/#",
    "plot.png?",
    "javascript:",
    "JaVa&#83;cript:",
    "java&#9;script:",
    "data:text/html,",
    "vbscript:",
    "//e.org/",
    "file:///",
    " javascript:",
];

fn text() -> impl Strategy<Value = String> {
    vec(select(PIECES), 1..5).prop_map(|pieces| pieces.concat())
}

/// Text that a field of any kind takes.
fn line() -> impl Strategy<Value = String> {
    text().prop_map(|text| format!("x{}x", text.replace(['\n', '\u{202e}'], "")))
}

fn prose() -> impl Strategy<Value = String> {
    let link = (select(&["", "!"][..]), text(), select(TARGETS), line(), line()).prop_map(
        |(image, text, target, rest, title)| {
            let [rest, title] = [rest, title].map(|text| {
                text.replace('\\', "\\\\").replace('<', "\\<").replace('>', "\\>").replace('"', "\\\"")
            });
            format!("{image}[{text}](<{target}{rest}> \"{title}\")")
        },
    );
    let piece = prop_oneof![3 => text(), 3 => select(MARKDOWN).prop_map(String::from), 2 => link];
    vec(piece, 0..25).prop_map(|pieces| pieces.concat())
}

/// JSON is YAML too, and quotes anything. The depths and samples bring charts.
fn report() -> impl Strategy<Value = String> {
    let fields = |keys: &'static [String]| btree_map(select(keys), line(), 0..5);
    (fields(&TEXT_FIELDS), fields(&TEXT_FIELDS[4..]), [line(), line(), line()], prose()).prop_map(
        |(top, own, [key, value, title], prose)| {
            let url = format!("https://e.org/{}", value.replace([' ', '\\'], ""));
            let mut front = json!({
                "chip": "M2 Ultra", "memory": 128, "model": "Example 7B", "quant": "4-bit", "runtime": "vLLM",
                "settings": {key: value}, "sources": [{"url": url, "title": title}], "model_url": url,
                "runs": [{"depth": 0, "generation": ["50", "51", "52"]}, {"depth": 8000, "generation": 40}, own],
            });
            front["runs"][2]["generation"] = 30.into();
            top.into_iter().for_each(|(key, text)| front[key] = Value::from(text));
            let lines = front.as_object().unwrap().iter().map(|(key, value)| format!("{key}: {value}\n"));
            format!("---\n{}---\n{prose}", lines.collect::<String>())
        },
    )
}

/// What is wrong with an element, given the list for its place.
fn faults(element: ElementRef, list: &str, everywhere: &[&str]) -> Vec<String> {
    let name = element.value().name();
    let mut entries = list.split(',').map(|entry| entry.split_whitespace().collect::<Vec<_>>());
    let Some(entry) = entries.find(|entry| entry[0] == name) else { return vec![format!("<{name}>")] };
    let is_allowed = |key: &str, value: &str| {
        let is_own = [BASE_URL, "/speed/", "#"].iter().any(|start| value.starts_with(start));
        let is_link =
            name == "a" && ["https://", "http://", "mailto:"].iter().any(|start| value.starts_with(start));
        let is_url = ["href", "src", "action"].contains(&key);
        (entry[1..].contains(&key) || everywhere.contains(&key)) && (!is_url || is_own || is_link)
    };
    let attributes = element.value().attrs().filter(|(key, value)| !is_allowed(key, value));
    let is_inline_script =
        name == "script" && element.attr("src").is_none() && element.attr("type") != Some("application/json");
    let inline = is_inline_script.then(|| "an inline script".into());
    attributes.map(|(key, value)| format!("<{name} {key}={value:?}>")).chain(inline).collect()
}

#[test]
fn arbitrary_reports_give_only_the_listed_elements_and_attributes() {
    const REPORTS: usize = 150;
    let site = Site::of_cases(cases(REPORTS, report()));
    site.write("content/plot.png", "");
    let errors = site.problems().into_iter().filter(|problem| problem.is_error());
    let refused: BTreeSet<_> = errors.map(|error| error.file).collect();
    assert!(refused.len() < REPORTS / 4, "too few are left to test without {refused:?}");
    refused.iter().for_each(|file| _ = site.remove(file));

    let (mut found, mut in_prose) = (BTreeSet::new(), BTreeSet::new());
    for (path, page) in site.build_with(&["--base-url", BASE_URL]).pages() {
        found.extend(
            page.select("*:not(.prose *)")
                .into_iter()
                .flat_map(|element| faults(element, THEME, &["class", "id"])),
        );
        for element in page.select(".prose *") {
            in_prose.insert(element.value().name().to_owned());
            found.extend(faults(element, PROSE, &[]).into_iter().map(|fault| format!("{path}: {fault}")));
        }
        if page.redirect().is_none() && page.select("body > main + footer").len() != 1 {
            found.insert(format!("{path}: something has escaped from <main>, or swallowed the footer"));
        }
    }
    assert_none(found);
    for name in ["a", "img", "details", "table", "pre", "h2"] {
        assert!(in_prose.contains(name), "no case gave <{name}>");
    }
}
