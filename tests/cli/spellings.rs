//! What people type gives the same result as the clean form.

use serde_json::json;

use crate::support::{Site, assert_contains, assert_none, assert_reads, report};

#[test]
fn keys_may_differ_in_case_spaces_and_hyphens() {
    let keys =
        ["Flash Attention", "flash-attention", "FLASH_ATTENTION", "Flash-attention", "flash attention"];
    assert_reads(&keys.map(|key| (format!("{key}: on"), json!({"flash_attention": true}))));
}

#[test]
fn switches_take_the_usual_words() {
    let words = [
        (true, ["on", "yes", "true", "1", "enabled", "On", "YES", "True"]),
        (false, ["off", "no", "false", "0", "disabled", "OFF", "No", "False"]),
    ];
    let cases = words.map(|(on, words)| words.map(|word| (format!("mtp: {word}"), json!({"mtp": on}))));
    assert_reads(cases.as_flattened());
}

#[test]
fn rates_take_units_commas_and_spreads() {
    assert_reads(&[
        ("generation: 71.2 t/s", json!({"generation": 71.2})),
        ("generation: 71.2 tok/s", json!({"generation": 71.2})),
        ("generation: 71.2tok/s", json!({"generation": 71.2})),
        ("generation: 71.2 tokens/s", json!({"generation": 71.2})),
        ("generation: \"71.2\"", json!({"generation": 71.2})),
        ("generation: 71,2", json!({"generation": 71.2})),
        ("generation: 71.2 # warm", json!({"generation": 71.2})),
        ("prefill: 1,096.8", json!({"prefill": 1096.8})),
        ("prefill: ~250", json!({"prefill": 250, "prefill_approximate": true})),
        ("generation: 71.23 ± 0.08", json!({"generation": 71.23, "generation_stddev": 0.08})),
        ("generation: 71.23 +/- 0.08", json!({"generation": 71.23, "generation_stddev": 0.08})),
        ("generation: 71.23±0.08 t/s", json!({"generation": 71.23, "generation_stddev": 0.08})),
        ("generation: [70, 74, 71]", json!({"generation": 71, "generation_samples": [70, 74, 71]})),
        ("generation:\n  - 71,2\n  - 70,8", json!({"generation_samples": [71.2, 70.8]})),
        ("end_to_end: 45\ncombined: 90", json!({"end_to_end": 45, "combined": 90})),
        ("total_throughput: 160\nconcurrency: 4", json!({"total_throughput": 160, "concurrency": 4})),
    ]);
}

#[test]
fn amounts_take_units_and_thousands_marks() {
    assert_reads(&[
        ("memory: 128gb", json!({"memory_gb": 128})),
        ("memory: 128 GiB", json!({"memory_gb": 128})),
        ("system_memory: 64 GB", json!({"system_memory_gb": 64})),
        ("model_size: ~4 GB", json!({"model_size_gb": 4})),
        ("model_size: 4 GiB", json!({"model_size_gb": 4.294967296})),
        ("peak_memory: 10 GB", json!({"peak_memory_gb": 10})),
        ("peak_memory: 10 GiB", json!({"peak_memory_gb": 10.73741824})),
        ("ttft: 0.5 s", json!({"ttft_ms": 500})),
        ("ttft: 505.93ms", json!({"ttft_ms": 505.93})),
        ("power: 140 W", json!({"power_w": 140})),
        ("context: 65,536", json!({"context": 65536})),
        ("depth: 45k", json!({"depth": 45000})),
        ("depth: 0", json!({"depth": 0})),
        ("prompt_tokens: 219.5", json!({"prompt_tokens": 219.5})),
    ]);
}

#[test]
fn a_date_is_the_day_as_written() {
    let dates = [
        "2026-10-07",
        "October 7, 2026",
        "7 Oct 2026",
        "2026/10/07",
        "2026-10-07 17:37:10",
        "2026-10-07T23:59:59-11:00",
        "2026-10-07T00:00:01+14:00",
    ];
    assert_reads(&dates.map(|date| (format!("date: {date}"), json!({"date": "2026-10-07"}))));
}

#[test]
fn text_is_never_given_a_yaml_type() {
    let texts = ["0.10", "2.50", "016", "NO", "on", "1e3", "0x1F", "2026-10-07", "C#"];
    assert_reads(&texts.map(|text| (format!("runtime_version: {text}"), json!({"runtime_version": text}))));
    assert_reads(&texts.map(|text| (format!("settings:\n  x: {text}"), json!({"settings": {"x": text}}))));
}

#[test]
fn sources_are_one_url_or_a_list() {
    let (url, titled) = ("https://example.org/a#b", "{url: \"https://example.org/c\", title: Thread}");
    let site = Site::with_report(&format!("sources: {url}"));
    let public = site.report("b", &format!("sources:\n  - {url}\n  - {titled}")).build();
    assert_eq!(public.page("/reports/a/").attributes(".sources a", "href"), [url]);
    assert_eq!(public.page("/reports/b/").texts(".sources a"), [url, "Thread"]);
}

#[test]
fn how_a_file_is_saved_changes_no_byte_of_the_site() {
    let clean = report("prefill: 900 ± 5\nnote: |\n  one\n  two") + "Café\n\n```\nfirst\nsecond\n```\n";
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{clean}").encode_utf16().flat_map(bytes).collect();
    let forms: [(&str, Vec<u8>); 7] = [
        ("BOM", format!("\u{feff}{clean}").into()),
        ("CRLF", clean.replace('\n', "\r\n").into()),
        ("CR", clean.replace('\n', "\r").into()),
        ("UTF-16LE", utf16(u16::to_le_bytes)),
        ("UTF-16BE", utf16(u16::to_be_bytes)),
        ("blank lines first", format!("\n  \n{clean}").into()),
        ("blanks after fences", clean.replace("---\n", "--- \t\n").into()),
    ];
    let site = Site::new();
    let expected = site.write("content/a.md", &clean).build().files();
    assert_none(forms.iter().filter_map(|(form, bytes)| {
        let differences = site.write("content/a.md", bytes).build().differences(&expected);
        (!differences.is_empty()).then(|| format!("{form}: {differences:?}"))
    }));
}

#[test]
fn line_ends_do_not_move_an_error() {
    let text = report("note: fine\nprefill: fast");
    let position = |text: &str| {
        let error = Site::of_cases([text]).error();
        (error.line, error.column)
    };
    assert_eq!(position(&text), (Some(3), Some(10)));
    assert_eq!(position(&format!("\u{feff}{}", text.replace('\n', "\r\n"))), position(&text));
}

#[test]
fn the_closing_fence_may_end_the_file() {
    assert_eq!(Site::of_cases([report("").trim_end()]).build().runs()[0]["generation"], 50);
}

#[test]
fn rates_are_shown_rounded_with_halves_up() {
    let cases = [
        ("71.25", "71.3"),
        ("40.35", "40.4"),
        ("1.45", "1.5"),
        ("50", "50.0"),
        ("9.96", "10.0"),
        ("0.425", "0.43"),
        ("0.0512", "0.051"),
        ("[71.2, 71.3]", "71.3"),
    ];
    let public = Site::of_cases(cases.map(|(rate, _)| report(&format!("generation: {rate}")))).build();
    for (index, (_, shown)) in cases.into_iter().enumerate() {
        assert_eq!(public.page(&format!("/reports/{index:04}/")).text(".headline .generation b"), shown);
    }
}

#[test]
fn approximations_and_abbreviations_are_shown_as_such() {
    let page = Site::with_report("prefill: ~250\nmodel_size: ~4 GB\ndepth: 45k").build().page("/reports/a/");
    for shown in ["~250", "~4 GB", "45k"] {
        assert_contains(&page.text("main"), shown);
    }
}

#[test]
fn a_no_break_space_after_a_colon_is_read_or_named() {
    let site = Site::with_report("memory:\u{a0}128 GB");
    match &site.problems()[..] {
        [] => assert_eq!(site.build().runs()[0]["memory_gb"], 128),
        [problem, ..] => assert_contains(&problem.text(), "break space"),
    }
}

#[test]
fn a_date_takes_the_dashes_and_spaces_of_a_word_processor() {
    let dates = ["2026–10–07", "2026‑10‑07", "7\u{202f}Oct\u{202f}2026"];
    assert_reads(&dates.map(|date| (format!("date: {date}"), json!({"date": "2026-10-07"}))));
}
