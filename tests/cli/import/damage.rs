//! What happens to output on its way from a terminal: it is read the same, or refused at its line.

use serde_json::json;

use super::{NAMES, assert_runs, bench, lines_in, plain_bench, read, refusal};
use crate::support::{assert_contains, assert_none};

const SWEEP: &str = "| PP | TG | N_KV | T_PP s | S_PP t/s | T_TG s | S_TG t/s |
|---|---|---|---|---|---|---|
| 512 | 128 | 0 | 0.256 | 2000.00 | 2.560 | 50.00 |
";

#[test]
fn a_damaged_table_gives_the_same_run() {
    let clean = plain_bench();
    let each_line =
        |change: fn(&str) -> String| clean.lines().map(|line| change(line) + "\n").collect::<String>();
    let damaged = [
        clean.replace('\n', "\r\n"),
        clean.replace('±', "+/-"),
        clean.replace('±', "┬▒"),
        clean.replace('±', "Â±"),
        clean.replace('±', "?"),
        clean.replace(' ', "\u{a0}"),
        clean.replace("2400.50", "2,400.50"),
        clean.replace("80.25 ± 0.50", "**80,25 ± 0,50**"),
        clean.replace("pp512", "pp 512"),
        clean.replace("12.25 |\n", "12.25 |\nwarning: something | else\n\n"),
        each_line(|line| format!("\x1b[32m{line}\x1b[0m")),
        each_line(|line| format!("> {line}")),
        each_line(|line| format!("2026-10-07T12:00:00Z {line}")),
        each_line(|line| format!("  1  │ {line}")),
        each_line(|line| line.trim_matches('|').into()),
        each_line(|line| line.trim_matches('|').replace(" | ", "\t")),
    ];
    let expected = read(&clean, &[]);
    assert_none(damaged.into_iter().filter(|input| read(input, &[]) != expected));
}

#[test]
fn rows_are_read_without_their_header() {
    let rows: Vec<_> = plain_bench().lines().skip(2).map(str::to_owned).collect();
    assert_runs(&read(&rows.join("\n"), &[]), json!([{"prefill": 2400.5, "generation": 80.25}]));
}

#[test]
fn a_table_ends_where_another_begins() {
    let summary = "\n| build | pp512 | tg128 |\n|---|---|---|\n| 1 | 2400 | 80 |\n";
    let runs = read(&[SWEEP, &plain_bench(), summary].concat(), &[]);
    assert_runs(&runs, json!([{"generation": 50}, {"generation": 80.25}]));
}

#[test]
fn what_looks_like_a_result_and_cannot_be_read_is_an_error_at_its_line() {
    let cases = [
        (plain_bench().replace("80.25", "8O.25"), 4),
        (plain_bench().replace("2400.50", "2,400"), 3),
        (plain_bench().replace("| tg128 | 80.25 ± 0.50 |", "| tg1"), 4),
        (bench("t/s (before)", &["70 | tg128 | 80"]), 3),
        (SWEEP.replace(" 2.560 | 50.00 |", ""), 3),
        (SWEEP.replace("| 512", "| 5l2"), 3),
        ("log\neval time = 4000.00 ms / 200 runs (20.00 ms per token, fast tokens per second)".into(), 2),
        ("eval count: 200 token(s)\neval rate: tokens/s".into(), 2),
        ("log\nAverages: prompt_tps=900.000, generation_tps=50.000".into(), 2),
        ("log\nOutput token throughput (tok/s): lots".into(), 2),
        ("Test pp TPS tg TPS\npp1024/tg128 800.0".into(), 2),
        ("{\n\"predicted_per_second\": 50,".into(), 2),
    ];
    assert_none(cases.iter().filter_map(|(input, line)| {
        let messages = refusal(input, &[&NAMES[..], &["--runtime", "unknown"]].concat());
        (lines_in(&messages) != [*line] || !messages.contains("error[tool-output]")).then_some(messages)
    }));
}

#[test]
fn text_without_results_is_refused() {
    for input in ["", "error: failed to load model\n", r#"{"tokens_per_second": 50}"#] {
        assert_contains(&refusal(input, &NAMES), "error[no-results]");
    }
}
