//! A stranger's text is only ever text.

use std::sync::LazyLock;

use serde_json::Value;

use crate::support::{BASE_URL, Public, Site, assert_contains, assert_none, report};

/// Breaks out of text, of either kind of attribute, of a title and of CDATA. It has no slash, which
/// a model's name would lose.
const MARKUP: &str = r#"x"' data-injected=1 ]]><injected>&amp;<script>"#;

/// The fields that take any text, from the schema, so that a new one is tested too. The first four
/// belong to the report and not to a run.
pub static TEXT_FIELDS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let schema: Value = serde_json::from_str(&Site::new().run(&["schema"]).exits(0).stdout).unwrap();
    let takes_text = |key: &&String| {
        let forms = schema["$defs"][key]["anyOf"].as_array();
        forms.is_some_and(|forms| forms.iter().any(|form| form["type"][0] == "string"))
    };
    let fields: Vec<_> =
        schema["properties"].as_object().unwrap().keys().filter(takes_text).cloned().collect();
    assert_eq!(fields[..5], ["title", "summary", "author", "license", "chip"]);
    fields
});

fn assert_inert(public: &Public) {
    assert_none(public.pages().iter().flat_map(|(path, page)| {
        let injected = "injected, [data-injected], [onerror], iframe, script:not([src], [type*=json])";
        let elements = page.select(injected).into_iter().map(|element| element.html());
        let links = page.attributes("a", "href").into_iter().filter(|link| {
            !["/", "#", "?", "http://", "https://", "mailto:"].iter().any(|start| link.starts_with(start))
        });
        elements.chain(links.map(str::to_owned)).map(move |found| format!("{path}: {found}"))
    }));
}

#[test]
fn markup_in_any_field_stays_text_in_pages_feed_and_exports() {
    let quoted = format!("{MARKUP:?}");
    let mut cases: Vec<_> = TEXT_FIELDS.iter().map(|key| format!("{key}: {quoted}")).collect();
    cases.push(format!("settings:\n  {quoted}: {quoted}"));
    cases.push(format!("sources:\n  - url: https://example.org/\n    title: {quoted}"));
    // A field that differs between runs goes in their table instead.
    let in_runs = TEXT_FIELDS[4..]
        .iter()
        .map(|key| format!("runs:\n  - generation: 50\n    {key}: {quoted}\n  - generation: 51"));
    cases.extend(in_runs);
    let site = Site::of_cases(cases.iter().map(|fields| report(&format!("added: 2026-10-07\n{fields}"))));
    let public = site.build_with(&["--base-url", BASE_URL]);

    assert_inert(&public);
    for index in 0..cases.len() {
        assert_contains(&public.page(&format!("/reports/{index:04}/")).text("main"), MARKUP);
    }
    let (runs, rows) = (public.runs(), public.csv());
    for (index, key) in TEXT_FIELDS.iter().enumerate().skip(2) {
        assert_eq!([runs[index][key].as_str().unwrap(), &rows[index][key]], [MARKUP; 2]);
    }
    let xml = public.text("/feed.xml");
    let feed = roxmltree::Document::parse(&xml).unwrap();
    assert!(
        feed.descendants()
            .all(|node| !node.has_tag_name("injected") && node.attribute("type") != Some("html"))
    );
    for tag in ["title", "summary", "name"] {
        assert!(
            feed.descendants().any(|node| node.has_tag_name(tag) && node.text() == Some(MARKUP)),
            "{tag}"
        );
    }
}

#[test]
fn markup_in_settings_and_catalogue_stays_text() {
    let text = format!("</title>{MARKUP}");
    let site = Site::with_report("chip: Wafer");
    site.write(
        "tokenrate.toml",
        ["title", "description", "license"].map(|key| format!("{key} = {text:?}\n")).concat(),
    );
    site.write(
        "catalog/x.yaml",
        format!("chips:\n  - name: Wafer\n    vendor: {text:?}\n    nickname: {text:?}\n"),
    );
    let public = site.build();
    assert_inert(&public);
    assert_eq!(public.page("/").text("h1"), text);
}

#[test]
fn markup_in_prose_and_urls_is_refused_or_inert() {
    let bodies = [
        "<script>alert(1)</script>",
        "text <img src=x onerror=alert(1)> text",
        "<iframe src=https://example.org></iframe>",
        "<details data-injected=1><summary data-injected=1>x<br data-injected=1>",
        "<!-- --><injected> -->",
        "<!--><injected>-->",
        "## <injected> \" data-injected=\"1",
        "```\"><injected>\n<injected>\n```",
        "[x](https://example.org '\"><injected>')",
        "[x](<https://example.org/\" data-injected=\"1>)",
        "![\"><injected>](https://example.org/a.png)",
        "https://example.org/\"><injected>",
        "[x](javascript:alert(1))",
        "[x](JaVa&#83;cript:alert(1))",
        "[x](java&#9;script:alert(1))",
        "<javascript:alert(1)>",
        "![x](data:text/html,hello)",
        "[x][r]\n\n[r]: vbscript:x",
    ];
    let urls =
        ["sources", "model_url"].map(|key| report(&format!("{key}: https://example.org/\"><injected>")));
    let site = Site::of_cases(bodies.map(|body| report("") + body).iter().chain(&urls));
    let mut refused: Vec<_> =
        site.problems().into_iter().filter(|problem| problem.is_error()).map(|error| error.file).collect();
    refused.dedup();
    for file in &refused {
        site.remove(file);
    }
    let public = site.build();
    assert_inert(&public);
    assert_eq!(public.page("/reports/0000/").text(".prose"), bodies[0]);
}

#[test]
fn a_spreadsheet_runs_no_cell_as_a_formula() {
    let formulas = ["=SUM(1)", "+SUM(1)", "-SUM(1)", "@SUM(1)"];
    let fields = formulas
        .map(|formula| TEXT_FIELDS.iter().map(|key| format!("{key}: \"{formula}\"\n")).collect::<String>());
    let public = Site::of_cases(fields.map(|fields| report(&fields))).build();
    for (row, formula) in public.csv().iter().zip(formulas) {
        assert_eq!(row["note"], format!("'{formula}"));
        assert!(!row.values().any(|cell| cell.starts_with(['=', '+', '-', '@'])), "{row:?}");
    }
}

#[test]
fn a_report_cannot_send_escape_codes_to_the_terminal() {
    let site = Site::of_cases([report("prefill: \"\\e[2Jx\""), report("") + "[\u{1b}[2J](gone.md)"]);
    assert!(!site.run(&["check"]).exits(1).stderr.contains('\u{1b}'));
}
