//! What `diff` says of groups.

use super::{fields, site};
use crate::diff::{assert_rows, branch_off, diff};

const MOVES: &str = "Summaries that move";

#[test]
fn each_new_run_has_its_standing() {
    let site = site(&["author: Ann; generation: 50"]);
    branch_off(&site)
        .report("a", &fields("author: Bob; generation: 100"))
        .report("b", &fields("author: Bob; depth: 32768; generation: 31"))
        .report("c", &fields("statistic: peak; generation: 77"));
    assert_rows(
        &diff(&site),
        "New runs",
        &[
            &["content/a.md", "2.0 times as fast as 1 other contributor got: generation 50.0 tok/s."],
            &["content/b.md", "Nobody else has measured this setup yet."],
            &["content/c.md", "Left out of summaries: it is a peak, not a typical rate."],
        ],
    );
}

#[test]
fn only_the_rates_that_move_are_listed() {
    let site =
        site(&["author: Ann; generation: 50; prefill: 900", "author: Ann; quant: Q8_0; generation: 30"]);
    branch_off(&site).report("a", &fields("author: Bob; generation: 60; prefill: 900"));
    assert_rows(&diff(&site), MOVES, &[&["Generation", "50.0", "**55.0**", "2 runs, 2 contributors"]]);
}

#[test]
fn an_unlike_run_and_a_slower_arm_move_nothing() {
    let site = site(&["author: Ann; generation: 50"]);
    branch_off(&site)
        .report("a", &fields("author: Bob; speculative: on; generation: 90"))
        .report("b", &fields("author: Ann; flash_attention: off; generation: 40"));
    assert_rows(&diff(&site), MOVES, &[]);
}

#[test]
fn marking_or_removing_a_run_moves_its_summary() {
    let site = site(&[
        "author: Ann; generation: 50",
        "author: Bob; generation: 90",
        "model: Gone 1B; generation: 7",
    ]);
    branch_off(&site).report("0001", &fields("author: Bob; generation: 90; status: disputed"));
    assert_rows(
        &diff(site.remove("content/0002.md")),
        MOVES,
        &[&["70.0", "**50.0**", "1 run, 1 contributor"], &["7.0", "**none**", "no run"]],
    );
}
