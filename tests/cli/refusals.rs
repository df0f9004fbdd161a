//! What could be misread is an error at its line, with both readings or the mend.

use crate::support::{Site, assert_contains, assert_lacks, assert_none, report};

/// Each front matter must have an error on one of its own lines, which says all of these things.
#[track_caller]
fn assert_refused(cases: &[(&str, &[&str])]) {
    let problems = Site::of_cases(cases.iter().map(|(fields, _)| report(fields))).problems();
    assert_none(cases.iter().enumerate().filter_map(|(index, (fields, words))| {
        let own: Vec<_> = problems.iter().filter(|problem| problem.file == Site::case_file(index)).collect();
        let refused = own.iter().any(|problem| {
            problem.is_error()
                && problem.line.is_some_and(|line| (2..2 + fields.lines().count()).contains(&line))
                && !problem.hint.is_empty()
                && words.iter().all(|word| problem.text().contains(word))
        });
        (!refused).then(|| format!("{fields:?} should be refused with {words:?}, but gave {own:?}"))
    }));
}

#[test]
fn ambiguous_numbers_and_dates_show_both_readings() {
    assert_refused(&[
        ("prefill: 1,096", &["1096", "1.096"]),
        ("prefill: 1,096 t/s", &["1096", "1.096"]),
        ("prompt_tokens: 2.048", &["2048"]),
        ("context: 2.048", &["2048"]),
        ("date: 07/10/2026", &["2026-10-07", "2026-07-10"]),
    ]);
}

#[test]
fn samples_without_brackets_are_not_read_as_one_large_number() {
    assert_refused(&[
        ("generation: 98 101", &["98101", "[98, 101]"]),
        ("generation: 101,102,103", &["101102103", "[101, 102, 103]"]),
    ]);
    crate::support::assert_reads(&[
        ("prefill: 1 096", serde_json::json!({"prefill": 1096})),
        ("prefill: 12\u{a0}345", serde_json::json!({"prefill": 12345})),
        ("prefill: 12 345.6", serde_json::json!({"prefill": 12345.6})),
        ("context: 32 768", serde_json::json!({"context": 32768})),
    ]);
}

#[test]
fn a_comma_in_brackets_may_not_be_part_of_a_number() {
    assert_refused(&[
        ("generation: [71,2, 70,8]", &["71.2", "71 and 2"]),
        ("prefill: [1,096.8, 1,080.5]", &["1,096.8"]),
        ("runs:\n  - {prefill: 1,096.8}", &["1,096.8"]),
        ("settings: {batch: 2,048}", &["2048"]),
    ]);
}

#[test]
fn text_that_yaml_would_cut_or_change_must_be_quoted() {
    assert_refused(&[
        ("note: run #2", &["'run #2'"]),
        ("note: #2", &["'#2'"]),
        ("note: &first run", &["'&first run'"]),
        ("note: *first", &["'*first'"]),
        ("note: !important run", &["'!important run'"]),
        ("runtime_version: !!str 1", &["'!!str 1'"]),
        ("title: Qwen: fast", &["'Qwen: fast'"]),
        ("author: @someone", &["'@someone'"]),
        ("settings:\n  seed: run #2", &["'run #2'"]),
    ]);
}

#[test]
fn unknown_and_repeated_keys_are_named() {
    assert_refused(&[
        ("prefil: 900", &["`prefill`"]),
        ("quantization: Q4_K_M", &["`quant`"]),
        ("runs:\n  - generation: 50\n    lable: x", &["`label`"]),
        ("note: a\nnote: b", &["note"]),
        ("kv_cache: f16\nKV cache: q8_0", &[]),
        ("settings:\n  threads: 1\n  threads: 2", &["threads"]),
        ("runs:\n  - generation: 50\n    author: me", &["author"]),
    ]);
}

#[test]
fn a_rate_is_a_finite_number_above_zero() {
    let rates =
        ["0", "0.0", "-5", ".inf", "inf", "NaN", "1e999", "fast", "50-60", "50 ms", "[50, 0]", "50 ± -1"];
    let fields = rates.map(|rate| format!("generation: {rate}"));
    assert_refused(&fields.each_ref().map(|fields| (&**fields, &[][..])));
}

#[test]
fn a_value_must_be_of_its_kind() {
    assert_refused(&[
        ("ttft: 500", &["ms"]),
        ("date: 2026-02-30", &[]),
        ("date: yesterday", &[]),
        ("flash_attention: maybe", &["on", "off"]),
        ("placement: cloud", &["gpu", "split"]),
        ("statistic: best", &["median"]),
        ("status: old", &["historical"]),
        ("devices: 0", &[]),
        ("devices: 1.5", &[]),
        ("depth: -1", &[]),
        ("memory: lots", &[]),
        ("model: \"???\"", &[]),
        ("model: [a, b]", &[]),
        ("settings: fast", &[]),
        ("runs: 3", &[]),
    ]);
}

#[test]
fn urls_are_http_or_https() {
    assert_refused(&[
        ("sources: javascript:alert(1)", &["http"]),
        ("sources: example.org/thread", &["http"]),
        ("sources:\n  - url: ftp://example.org/a\n    title: A", &["http"]),
        ("model_url: data:text/html,hello", &["http"]),
        ("model_url: //example.org/a", &["http"]),
    ]);
}

#[test]
fn fields_may_not_contradict_each_other() {
    assert_refused(&[
        ("mtp: on\nspeculative: off", &["mtp", "speculative"]),
        ("chip: 2x RTX 3090\ndevices: 3", &["chip", "devices"]),
        ("chip: M2 Ultra 128GB\nmemory: 192 GB", &["chip", "memory"]),
        ("quant: 4-bit (MLX)\nformat: GGUF", &["quant", "format"]),
        ("context: 4096\ndepth: 8192", &["context", "depth"]),
        ("generation: [50, 51]\ntrials: 3", &["trials"]),
        ("prefill: 900\nruns:\n  - generation: 50", &["runs"]),
    ]);
}

#[test]
fn every_run_needs_three_names_and_a_rate() {
    for key in ["chip", "model", "runtime", "generation"] {
        assert_contains(&Site::with_report(&format!("{key}:")).error().text(), key);
    }
    let error = Site::with_report("runs:\n  - generation: 50\n  - label: Second").error();
    assert_eq!(error.line, Some(4));
}

#[test]
fn an_access_token_is_an_error_that_does_not_repeat_it() {
    // Put together here, so that no scanner takes this file for a leak.
    let secret = "aB3dE6gH9j".repeat(4);
    let texts = ["hf_", "ghp_", "sk-"].map(|prefix| {
        let token = format!("{prefix}{secret}");
        [
            report(&format!("command: run --token {token}")),
            report(&format!("prefill: {token}")),
            report(&format!("{token}: 1")),
            report(&format!("# {token}")),
            report("") + &format!("```\nTOKEN={token}\n```\n"),
            report("") + &format!("[log]({token}.txt)\n"),
            format!("no front matter {token}\n"),
        ]
    });
    let site = Site::of_cases(texts.as_flattened());
    let problems = site.problems();
    for (index, text) in texts.as_flattened().iter().enumerate() {
        let mut own = problems.iter().filter(|problem| problem.file == Site::case_file(index));
        assert!(own.any(|problem| problem.is_error() && problem.message.contains("token")), "{text}");
    }
    for args in [&["check"][..], &["check", "--format", "json"], &["build"]] {
        let output = site.run(args).exits(1);
        assert_lacks(&(output.stdout + &output.stderr), &secret[..10]);
    }
}

#[test]
fn a_token_is_found_after_any_code_of_a_terminal() {
    let codes = ["[?25h", "[A", "[38:5:2m", "[2 q", "8", "M", "(B"];
    let starts = ["\x1b", "\x1a", "^[", "␛", r"\x1b", r"\033", r"\u001b"];
    let log = |start, code| format!("```\ndone{start}{code}hf_{}\n```\n", "aB3".repeat(11));
    let texts: Vec<_> =
        starts.iter().flat_map(|start| codes.map(|code| report("") + &log(start, code))).collect();
    let problems = Site::of_cases(&texts).problems();
    assert_eq!(problems.iter().filter(|problem| problem.code == "secret").count(), texts.len());
}

#[test]
fn a_token_is_found_after_an_escape_and_in_a_file_name() {
    let secret = "aB3dE6gH9j".repeat(4);
    let texts = [
        report(&format!(r#"note: "run\nhf_{secret}""#)),
        report("") + &format!("```\nTOKEN=\x1b[1;32mhf_{secret}\x1b[0m\n```\n"),
        report("") + &format!(r#"{{"log": "\u001bgsk_{secret}"}}"#),
        report("") + &format!("https://example.org/?key%3Dsk-{secret}"),
        report("") + &format!("_ghp_{secret}_"),
        report("") + &format!(r"github\_pat\_{secret}"),
    ];
    let site = Site::of_cases(&texts);
    site.report(&format!("hf_{secret}"), "");
    let problems = site.problems();
    assert_eq!(problems.iter().map(|problem| &problem.code).collect::<Vec<_>>(), ["secret"; 7]);
    for format in ["human", "json", "github"] {
        let output = site.run(&["check", "--format", format]).exits(1);
        assert_lacks(&(output.stdout + &output.stderr), &secret[..10]);
    }
}

#[test]
fn the_end_of_a_word_does_not_start_a_token() {
    let note = "note: task-0123456789abcdef0123 of rlhf_experiment202610070001";
    assert_eq!(Site::with_report(note).problems(), []);
}

#[test]
fn a_control_code_in_a_value_is_an_error() {
    for field in [r#"note: "a\e[2Jb""#, r#"command: "C:\apps\bench""#, r#"settings: {a: ["b\x9b"]}"#] {
        assert_contains(&Site::with_report(field).error().message, "control code");
    }
    let site = Site::new();
    site.write("a.csv", "chip,generation,note\nZ9,50,a\u{9b}2Jb\n");
    let output = site.run(&["import", "--json", "a.csv"]).exits(1);
    assert_lacks(&(output.stdout + &output.stderr), "\u{9b}");
}

#[test]
fn a_home_directory_is_a_warning() {
    for path in ["/home/alice/m.gguf", "/Users/alice/m.gguf", r"C:\Users\alice\m.gguf"] {
        assert_eq!(Site::with_report(&format!("command: run -m {path}")).warning().line, Some(2));
    }
    let harmless = "command: run -m ~/m.gguf $HOME/m.gguf\nsources: https://example.org/home/news";
    assert_eq!(Site::with_report(harmless).problems(), []);
}

#[test]
fn a_zero_with_a_scaling_unit_is_refused_like_any_zero() {
    assert_refused(&[("ttft: 0 s", &["zero"]), ("model_size: 0 GiB", &["zero"])]);
}
