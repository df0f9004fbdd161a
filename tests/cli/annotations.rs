//! `check --format github`, and that a stranger's text never commands the runner that reads the log.

use crate::support::{Site, assert_contains, assert_none, report};

const CHECK: [&str; 3] = ["check", "--format", "github"];

#[test]
fn errors_come_first_each_on_its_line() {
    let site = Site::new();
    site.prose("a", "/home/ann/model.gguf").report("b", "quant: Q4_0\ngeneration: fast");
    let output = site.run(&CHECK).exits(1);
    let places: Vec<_> = output.stdout.lines().map(|line| line.split("::").nth(1).unwrap()).collect();
    assert_eq!(
        places,
        [
            "error file=content/b.md,line=3,col=13,title=invalid-value",
            "warning file=content/a.md,line=7,col=1,title=home-directory"
        ]
    );
    site.remove("content/b.md").run(&CHECK).exits(0);
}

#[cfg(unix)]
#[test]
fn paths_and_messages_are_escaped() {
    let site = Site::new();
    let output = site.report("a,line=9::b%0A", "generation: x%0Ay").run(&CHECK).exits(1);
    assert_contains(&output.stdout, "::error file=content/a%2Cline=9%3A%3Ab%250A.md,line=2,");
    assert_contains(&output.stdout, "`x%250Ay`%0AHint: ");
}

#[test]
fn paths_start_at_the_top_of_the_repository() {
    let site = Site::new();
    site.write("docs/speed/content/a.md", report("generation: fast"));
    let check = || site.command(&[&CHECK[..], &["--root", "docs/speed"]].concat());
    let expected = "::error file=docs/speed/content/a.md,";
    let without_git = check().env("GITHUB_WORKSPACE", site.path("").to_str().unwrap());
    assert_contains(&without_git.run().exits(1).stdout, expected);
    site.git_init();
    assert_contains(&check().run().exits(1).stdout, expected);
}

/// The runner obeys `::` after any white space at the start of a line, and `##[` anywhere.
fn forged_commands(log: &str) -> impl Iterator<Item = &str> {
    let is_ours = |line: &str| ["::error file=", "::warning file="].iter().any(|ours| line.starts_with(ours));
    log.split(['\n', '\r'])
        .filter(move |line| line.contains("##[") || line.trim_start().starts_with("::") && !is_ours(line))
}

#[cfg(unix)]
#[test]
fn no_field_file_name_or_prose_forges_a_command() {
    const FORGERIES: [&str; 4] =
        ["::notice::forged", "x\n::notice::forged", "x\r  ::notice::forged", "x ##[notice]forged"];
    let site = Site::new();
    let schema: serde_json::Value = serde_json::from_str(&site.run(&["schema"]).stdout).unwrap();
    let keys: Vec<_> = schema["properties"].as_object().unwrap().keys().collect();
    assert!(keys.len() > 20, "{keys:?}");
    site.git_init().commit();
    for (index, text) in FORGERIES.into_iter().enumerate() {
        let quoted = serde_json::Value::from(text);
        for key in &keys {
            site.report(&format!("{key}-{index}"), &format!("{key}: {quoted}"));
        }
        site.report(&format!("key-{index}"), &format!("{quoted}: 1"));
        site.report(&format!("yaml-{index}"), text);
        site.prose(&format!("prose-{index}"), &format!("{text} /home/ann/x [link](<{text}.md>)"));
        site.prose(&format!("{text} {index}"), "/home/ann/x");
        site.write(&format!("content/{text}.txt"), "").write(text, "");
    }

    let run_all = |status| {
        for args in [&CHECK[..], &["check"], &["diff"], &["build"]] {
            let output = site.run(args).exits(status);
            let log = format!("{}\n{}", output.stdout, output.stderr);
            assert_contains(&log, "forged");
            assert_none(forged_commands(&log).map(|line| format!("{args:?}: {line}")));
        }
    };
    run_all(1);
    // What is accepted is printed by other code than what is refused.
    for problem in site.problems().iter().filter(|problem| problem.is_error()) {
        std::fs::remove_file(site.path(&problem.file)).ok();
    }
    run_all(0);
}
