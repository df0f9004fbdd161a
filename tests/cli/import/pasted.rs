//! Reports whose runs come from the output in their body.

use serde_json::json;

use super::{NAMES, assert_runs, import, plain_bench, without};
use crate::support::{Site, assert_contains};

const FRONT: &str = "chip: RTX 4090\nmodel: Example 7B";

fn site(front_matter: &str, body: &str) -> Site {
    let site = Site::new();
    site.write("content/a.md", format!("---\n{front_matter}\n---\n{body}"));
    site
}

#[test]
fn a_paste_fenced_or_not_gives_the_runs_of_an_import() {
    let runs = |site: &Site| without(&["report", "url", "added"], site.build().runs());
    let (output, imported) = (plain_bench(), Site::new());
    import(&imported, &output, &NAMES);
    let expected = runs(&imported);
    assert_runs(&expected, json!([{"generation": 80.25}]));
    for body in [
        output.clone(),
        format!("I ran this:\n\n```console\n{output}```\n\nNot bad."),
        format!("<details><summary>Log</summary>\n\n{output}\n</details>"),
    ] {
        assert_eq!(runs(&site(FRONT, &body)), expected, "{body}");
    }
}

#[test]
fn names_in_the_front_matter_outrank_the_tool_and_other_fields_fill_gaps() {
    let front =
        format!("{FRONT}\nruntime: ik_llama.cpp\nquant: IQ4_XS\nos: Debian 13\nruntime_version: b5000");
    let body = format!("Device 0: NVIDIA GeForce RTX 3090, compute capability 8.6\n{}", plain_bench());
    let run = json!({"chip": "RTX 4090", "runtime": "ik_llama.cpp", "quant": "IQ4_XS", "os": "Debian 13"});
    assert_runs(&site(&front, &body).build().runs(), json!([run]));
}

#[test]
fn one_name_cannot_cover_what_the_output_tells_apart() {
    let two_models = plain_bench() + &plain_bench().replace("llama 7B", "gemma 9B");
    let error = site(FRONT, &two_models).error();
    assert_eq!((&*error.code, error.line), ("covers-several", Some(3)));

    let two_quants = plain_bench() + &plain_bench().replace("Q4_0", "Q8_0");
    assert_eq!(site(&format!("{FRONT}\nquant: Q4_0"), &two_quants).error().code, "covers-several");
    assert_runs(&site(FRONT, &two_quants).build().runs(), json!([{"quant": "Q4_0"}, {"quant": "Q8_0"}]));
}

#[test]
fn a_field_that_contradicts_the_tool_is_an_error() {
    for field in ["backend: Vulkan", "depth: 4096", "runtime_version: b4000", "settings: {ngl: 20}"] {
        let error = site(&format!("{FRONT}\n{field}"), &plain_bench()).error();
        assert_eq!(error.code, "contradiction", "{field}");
        assert_contains(&error.message, field.split(':').next().unwrap());
    }
}

#[test]
fn a_problem_points_at_its_line_in_the_paste() {
    let error = site(FRONT, &plain_bench().replace("80.25", "fast")).error();
    assert_eq!((&*error.code, error.line), ("tool-output", Some(8)));
}

#[test]
fn a_name_that_the_tool_lacks_is_asked_for_once() {
    let error = site("chip: RTX 4090", &plain_bench().repeat(3)).error();
    assert_eq!(error.code, "missing-field");
    assert_contains(&error.text(), "model");
}

#[test]
fn with_a_rate_in_the_front_matter_the_body_is_only_shown() {
    let public = site(&format!("{FRONT}\nruntime: vLLM\ngeneration: 50"), &plain_bench()).build();
    assert_runs(&public.runs(), json!([{"generation": 50, "prefill": null}]));
    assert_contains(&public.text("/reports/a/"), "2400.50");
}

#[test]
fn output_in_a_comment_gives_no_runs() {
    let body = format!("<!--\n{}-->\n{}", plain_bench().replace("80.25", "99"), plain_bench());
    assert_runs(&site(FRONT, &body).build().runs(), json!([{"generation": 80.25}]));
}
