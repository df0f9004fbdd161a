//! The files that `import` writes from tool output.

use serde_json::json;

use super::{NAMES, assert_runs, bench, import, plain_bench, refusal};
use crate::support::{Site, assert_contains, assert_lacks};

/// The text of the one report that `input` becomes.
#[track_caller]
fn written(input: &str) -> String {
    let site = Site::new();
    let [path] = &import(&site, input, &NAMES)[..] else { panic!("not one report") };
    site.read(path)
}

#[test]
fn shared_fields_stand_above_the_runs_and_the_output_below() {
    let output = bench("fa", &["0 | tg128 | 70", "1 | tg128 | 80"]);
    let text = written(&output);
    let (top, rest) = text.split_once("runs:\n").unwrap();
    assert_contains(top, "chip: RTX 4090\nmodel: Example 7B\nquant: Q4_0\n");
    assert_contains(rest, "  - flash_attention: off\n    generation: 70\n  - flash_attention: on\n");
    assert_contains(rest, &format!("```text\n{output}```\n"));
}

#[test]
fn a_missing_name_is_asked_for_with_its_flag() {
    let messages = refusal(plain_bench(), &[]);
    assert_contains(&messages, "--chip \"");
    assert_contains(&messages, "--model \"");
    assert_lacks(&messages, "--runtime");

    let site = Site::new();
    site.write("tokenrate.toml", "require = [\"os\"]");
    let output = site.command(&[&["import"], &NAMES[..]].concat()).stdin(plain_bench()).run().exits(1);
    assert_contains(&output.stderr, "--set os=");
}

#[test]
fn several_models_become_several_reports_named_in_order() {
    let output = plain_bench() + &plain_bench().replace("llama 7B", "gemma 9B").replace("80.25", "60");
    let messages = refusal(&output, &NAMES);
    assert_contains(&messages, "gemma 9B");
    assert_contains(&messages, "once for each model");

    let site = Site::new();
    let paths = import(&site, &output, &[&NAMES[..], &["--model", "Other 9B"]].concat());
    assert_lacks(&site.read(&paths[0]), "gemma");
    let runs = json!([{"model": "Example 7B", "generation": 80.25}, {"model": "Other 9B", "generation": 60}]);
    assert_runs(&site.build().runs(), runs);
}

#[test]
fn home_directories_and_tokens_are_taken_out() {
    let token = format!("hf_{}", "x1".repeat(17));
    let command = format!("$ HF_TOKEN={token} /home/alice/llama-bench -m C:\\Users\\alice\\a.gguf\n");
    let coloured = format!("key \x1b[32m{token}\x1b[0m in \x1b[1m/home/alice\x1b[0m\n");
    let escaped = format!("{}\n", json!({"response": format!("Use\n{token}\n/Users/alice/a")}));
    let text = written(&(command + &coloured + &escaped + &plain_bench()));
    assert_lacks(&text, &token);
    assert_lacks(&text, "alice");
    assert_contains(&text, "~/llama-bench");
}

#[test]
fn of_long_output_only_the_lines_that_were_read_are_kept() {
    let text = written(&("loading a tensor\n".repeat(500) + &plain_bench()));
    assert_lacks(&text, "loading a tensor");
    assert_contains(&text, &plain_bench().replace("\n\n", "\n"));

    let reply = json!({"response": "my diary ".repeat(1000), "eval_count": 200, "eval_duration": 4e9});
    let text = written(&reply.to_string());
    assert_lacks(&text, "diary");
    assert_contains(&text, "\"eval_count\":200");
}

#[test]
fn a_fence_in_the_output_does_not_end_the_evidence() {
    let site = Site::new();
    import(&site, &format!("```\n[a](missing.md)\n{}", plain_bench()), &NAMES);
    let public = site.build();
    assert_contains(&public.page(public.runs()[0]["url"].as_str().unwrap()).text("pre"), "[a](missing.md)");
}

#[test]
fn importing_twice_adds_nothing_even_after_a_move() {
    let site = Site::new();
    let path = &import(&site, &plain_bench(), &NAMES)[0];
    assert!(import(&site, &plain_bench(), &NAMES).is_empty());
    site.write("content/moved/here.md", site.read(path)).remove(path);
    assert!(import(&site, &plain_bench(), &NAMES).is_empty());
    assert_eq!(import(&site, &plain_bench().replace("80.25", "81"), &NAMES).len(), 1);
}

#[test]
fn a_file_in_the_way_is_never_overwritten() {
    let site = Site::new();
    let path = &import(&site, &plain_bench(), &NAMES)[0];
    site.write(path, "my own notes");
    assert_ne!(&import(&site, &plain_bench(), &NAMES)[0], path);
    assert_eq!(site.read(path), "my own notes");
}

#[test]
fn json_writes_nothing() {
    let site = Site::new();
    assert_contains(&import(&site, &plain_bench(), &["--json"]).concat(), "80.25");
    assert_eq!(site.path("content").read_dir().unwrap().count(), 0);
}

#[test]
fn a_flag_cannot_give_a_rate() {
    let flags = [&NAMES[..], &["--set", "generation=50"]].concat();
    assert_contains(&refusal(plain_bench(), &flags), "error[rate-beside-runs]");
}

#[cfg(unix)]
#[test]
fn two_imports_at_once_write_each_report_once() {
    let site = Site::new();
    let rows: String = (0..200).map(|row| format!("M2 Ultra,Model {row},MLX,50\n")).collect();
    site.write("../table.csv", format!("chip,model,runtime,generation\n{rows}"));
    for child in [(); 2].map(|()| site.command(&["import", "../table.csv"]).spawn()) {
        assert!(child.wait_with_output().unwrap().status.success());
    }
    assert_eq!(site.path("content").read_dir().unwrap().count(), 200);
}
