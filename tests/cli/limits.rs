//! A limit can be reached, and passing it is an error, never a truncation.

use crate::support::{Site, assert_contains, report};

const MIB: usize = 1 << 20;

fn samples(count: usize) -> String {
    format!("generation: [{}]", vec!["50.5"; count].join(", "))
}

#[test]
fn a_report_holds_two_mebibytes() {
    let padded = |size: usize| report("") + &"x".repeat(size - report("").len());
    assert_eq!(Site::of_cases([padded(2 * MIB)]).problems(), []);
    assert_contains(&Site::of_cases([padded(2 * MIB + 1)]).error().message, "2 MiB");
}

#[test]
fn a_report_holds_two_thousand_runs() {
    let site = |count| Site::with_report(&format!("runs:{}", "\n  - generation: 50".repeat(count)));
    assert_eq!(site(2_000).build().runs().len(), 2_000);
    assert_eq!(site(2_001).error().code, "limit");
}

#[test]
fn a_rate_holds_ten_thousand_samples() {
    let runs = Site::with_report(&samples(10_000)).build().runs();
    assert_eq!(runs[0]["generation_samples"].as_array().unwrap().len(), 10_000);
    assert_eq!(Site::with_report(&samples(10_001)).error().code, "limit");
}

#[test]
fn deep_yaml_is_an_error() {
    for depth in [17, 100_000] {
        let problems =
            Site::with_report(&format!("note: {}{}", "[".repeat(depth), "]".repeat(depth))).problems();
        assert!(problems.iter().any(|problem| problem.code == "limit"), "{depth}: {problems:?}");
    }
}

#[test]
fn deep_markdown_does_not_overflow_the_stack() {
    let public = Site::new().prose("a", &format!("{} bottom", ">".repeat(50_000))).build();
    assert!(public.text("/reports/a/").contains("bottom"));
}

#[test]
fn a_name_holds_two_hundred_characters_of_any_width() {
    let name = "模".repeat(200);
    assert_eq!(Site::with_report(&format!("model: {name}")).build().runs()[0]["model"], name);
    assert_eq!(Site::with_report(&format!("model: {name}x")).error().code, "limit");
}

#[test]
fn an_attachment_holds_ten_mebibytes() {
    let site = Site::new();
    site.prose("a", "![chart](a.png)").write("content/a.png", vec![0; 10 * MIB]);
    assert_eq!(site.build().path("/files/a.png").metadata().unwrap().len(), 10 << 20);
    assert_contains(&site.write("content/a.png", vec![0; 10 * MIB + 1]).error().message, "10 MiB");
}
