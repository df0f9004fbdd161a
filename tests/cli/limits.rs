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
    assert_eq!(Site::with_report(&format!("settings: {{{name}x: 1}}")).error().code, "limit");
    // Normalising makes two characters of each of these.
    assert_eq!(Site::with_report(&format!("model: {}", "\u{958}".repeat(101))).error().code, "limit");
}

#[test]
fn an_attachment_holds_ten_mebibytes() {
    let site = Site::new();
    site.prose("a", "![chart](a.png)").write("content/a.png", vec![0; 10 * MIB]);
    assert_eq!(site.build().path("/files/a.png").metadata().unwrap().len(), 10 << 20);
    assert_contains(&site.write("content/a.png", vec![0; 10 * MIB + 1]).error().message, "10 MiB");
}

#[test]
fn every_other_kind_of_file_has_its_limit() {
    let texts = ["content/pages/a.md", "templates/a.html", "catalog/a.yaml", "tokenrate.toml"];
    for (path, limit) in texts.map(|path| (path, 2)).into_iter().chain([("assets/a.css", 10)]) {
        let site = Site::with_report("");
        assert_eq!(site.write(path, " ".repeat(limit * MIB)).problems(), [], "{path}");
        assert_contains(
            &site.write(path, " ".repeat(limit * MIB + 1)).error().message,
            &format!("{limit} MiB"),
        );
    }
}

#[test]
fn a_rig_holds_sixty_four_chips() {
    let site = |count| {
        let chips: Vec<_> = (0..count).map(|chip| format!("Chip {chip}")).collect();
        Site::with_report(&format!("chip: [{}]", chips.join(", ")))
    };
    assert_eq!(site(64).problems(), []);
    assert_eq!(site(65).error().code, "limit");
}

#[test]
fn shared_fields_count_once_for_each_run() {
    let site = |runs| {
        Site::with_report(&format!("note: {}\nruns:{}", "x".repeat(MIB), "\n  - generation: 50".repeat(runs)))
    };
    assert_eq!(site(2).problems(), []);
    assert_contains(&site(17).error().message, "16 MiB");
}

#[test]
fn prose_nested_beyond_the_limit_keeps_its_text_and_stays_balanced() {
    let page =
        Site::new().prose("a", &format!("{} *a* <b>\n\nafter", ">".repeat(100))).build().page("/reports/a/");
    assert_eq!(page.select(".prose blockquote").len(), 64);
    assert_eq!(page.text(".prose > blockquote"), "a <b>");
    assert_eq!(page.text(".prose > p"), "after");
}

#[test]
fn a_report_names_two_thousand_chips() {
    let rig = |run| (0..50).map(|chip| format!("Chip {run} {chip}")).collect::<Vec<_>>().join(", ");
    let runs: String = (0..41).map(|run| format!("\n- {{generation: 5, chip: [{}]}}", rig(run))).collect();
    assert_contains(&Site::with_report(&format!("runs:{runs}")).error().message, "2000 chips");
}

#[test]
fn a_flood_of_problems_on_one_line_gives_short_diagnostics() {
    let site = Site::new();
    site.write("content/a.md", format!("---\n{{{}}}\n---\n", "模\u{202e}, ".repeat(20_000)));
    let stderr = site.run(&["check"]).exits(1).stderr;
    assert_contains(&stderr, "more problems");
    assert!(stderr.len() < 150_000 && !stderr.contains('\u{202e}'), "{} bytes", stderr.len());
}

/// Under the cap, a limit that is checked only after reading shows as a crash.
#[cfg(target_os = "linux")]
#[test]
fn huge_input_is_refused_within_one_gibibyte() {
    let site = Site::new();
    site.prose("a", "[log](big.log)").write("content/big.log", "").write("content/big.md", "");
    for name in ["content/big.log", "content/big.md", "big.csv"] {
        std::fs::File::create(site.path(name)).unwrap().set_len(4 << 30).unwrap();
    }
    let commands = [
        ("check", "2 MiB"),
        ("check", "10 MiB"),
        ("import big.csv", "256 MiB"),
        ("import < big.csv", "256 MiB"),
    ];
    for (command, limit) in commands {
        let output = std::process::Command::new("sh")
            .args(["-c", &format!("ulimit -v 1048576 && \"$0\" {command}"), env!("CARGO_BIN_EXE_tokenrate")])
            .current_dir(site.path(""))
            // Each thread reserves addresses that it never uses, and this cap counts them.
            .env("RAYON_NUM_THREADS", "2")
            .output()
            .unwrap();
        assert_contains(&String::from_utf8_lossy(&output.stderr), limit);
        assert_eq!(output.status.code(), Some(1));
    }
}
