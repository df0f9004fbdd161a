//! The open data.

use serde_json::{Value, json};

use crate::support::{BASE_URL, Site, assert_has};

#[test]
fn a_run_is_one_flat_object_of_what_is_stated() {
    let fields = "author: Ada\nmemory: 128 GB\nflash_attention: no\ndate: 7 Oct 2026\ngeneration: 71.234";
    let expected = json!({
        "report": "a", "url": format!("{BASE_URL}reports/a/"), "author": "Ada",
        "chip": "M2 Ultra", "memory_gb": 128, "model": "Example 7B", "runtime": "llama.cpp",
        "flash_attention": false, "generation": 71.234, "date": "2026-10-07",
    });
    assert_eq!(Site::with_report(fields).build_with(&["--base-url", BASE_URL]).runs(), [expected]);
}

#[test]
fn runs_are_in_the_order_of_id_then_of_the_file() {
    let site = Site::new();
    site.report("Z", "generation: 13").report("b", "runs:\n  - generation: 12\n  - generation: 11");
    let runs = site.report("a", "generation: 14").build().runs();
    assert_eq!(runs.iter().map(|run| &run["generation"]).collect::<Vec<_>>(), [14, 12, 11, 13]);
}

#[test]
fn the_csv_holds_what_the_json_does() {
    let public = Site::build_repository(&[]);
    let (runs, rows) = (public.runs(), public.csv());
    assert_eq!(runs.len(), rows.len());
    for (run, row) in runs.iter().zip(&rows) {
        assert!(run.as_object().unwrap().keys().all(|key| row.contains_key(key)), "{run}");
        for (key, cell) in row {
            match run.get(key) {
                None if ["chip", "model", "runtime"].contains(&&**key) => assert_eq!(cell, "unknown"),
                None => assert_eq!(cell, "", "{key}"),
                Some(Value::String(text)) => assert_eq!(cell.trim_start_matches('\''), text),
                Some(value) => assert_eq!(&serde_json::from_str::<Value>(cell).unwrap(), value),
            }
        }
    }
}

#[test]
fn quotes_commas_and_line_breaks_survive_the_csv() {
    let public = Site::with_report("note: |-\n  a, \"b\"\n  c").build();
    assert_has(&public.runs()[0], json!({"note": "a, \"b\"\nc"}));
    assert_eq!(public.csv()[0]["note"], "a, \"b\"\nc");
}

#[test]
fn an_empty_site_has_valid_exports() {
    let public = Site::new().build();
    assert!(public.runs().is_empty() && public.csv().is_empty());
    assert!(public.text("/data/runs.csv").starts_with("report,"));
}

#[test]
fn the_published_schema_is_the_printed_one() {
    let site = Site::new();
    let printed = site.write("tokenrate.toml", "require = [\"quant\"]").run(&["schema"]).exits(0).stdout;
    assert_eq!(site.build().text("/data/report.schema.json"), printed);
    let schema: Value = serde_json::from_str(&printed).unwrap();
    assert!(schema["$schema"].is_string() && schema["properties"]["runs"].is_object());
}
