//! The shell steps of the workflows and of the action, read from their YAML and run as a runner would.
#![cfg(unix)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use granit_parser::{Event, Parser};
use serde_json::Value;

use crate::diff::assert_rows;
use crate::support::{Site, assert_contains, assert_lacks};

const PAGES_URL: &str = "https://example.org/repo";

/// YAML as JSON, with every scalar a string.
fn parse(yaml: &str) -> Value {
    let mut open = vec![Vec::new()];
    for event in Parser::new_from_str(yaml) {
        let value = match event.unwrap().0 {
            Event::Scalar { value, .. } => Value::from(&*value),
            Event::SequenceStart { .. } | Event::MappingStart { .. } => {
                open.push(Vec::new());
                continue;
            }
            Event::SequenceEnd { .. } => Value::Array(open.pop().unwrap()),
            Event::MappingEnd { .. } => {
                let entry = |pair: &[Value]| (pair[0].as_str().unwrap().to_owned(), pair[1].clone());
                Value::Object(open.pop().unwrap().chunks(2).map(entry).collect())
            }
            _ => continue,
        };
        open.last_mut().unwrap().push(value);
    }
    open.remove(0).remove(0)
}

fn workflow(site: &Site, name: &str) -> Value {
    parse(&site.read(&format!(".github/workflows/{name}.yml")))
}

/// Runs a step's script with the binary on the PATH. Gives whether it passed, and its log.
fn run_step(site: &Site, step: &Value) -> (bool, String) {
    let script = step["run"].as_str().unwrap();
    assert_lacks(script, "${{");
    let binaries = Path::new(env!("CARGO_BIN_EXE_tokenrate")).parent().unwrap();
    let mut bash = site.program("bash");
    bash.args(if step["shell"] == "bash" { &["-eo", "pipefail"][..] } else { &["-e"] }).args(["-c", script]);
    bash.env("PATH", format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap()));
    bash.envs([("GITHUB_BASE_REF", "main"), ("GITHUB_REPOSITORY", "owner/repo")]);
    for (name, path) in
        [("GITHUB_STEP_SUMMARY", "../summary"), ("GITHUB_OUTPUT", "../output"), ("GITHUB_ACTION_PATH", "")]
    {
        bash.env(name, site.path(path));
    }
    for (name, value) in step["env"].as_object().into_iter().flatten() {
        assert_eq!(value, "${{ steps.pages.outputs.base_url }}", "an expression that is not simulated");
        bash.env(name, PAGES_URL);
    }
    let output = bash.output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[derive(Default)]
struct Job {
    failed: Vec<String>,
    log: String,
    /// The folder that was given to an upload action.
    uploaded: Option<String>,
}

/// Runs a job. Steps that use an action are taken to succeed.
fn run_job(site: &Site, workflow_name: &str, job_name: &str) -> Job {
    let (mut job, mut is_installed) = (Job::default(), false);
    for step in workflow(site, workflow_name)["jobs"][job_name]["steps"].as_array().unwrap() {
        let is_due = match step["if"].as_str() {
            None => job.failed.is_empty(),
            Some("${{ !cancelled() && steps.install.outcome == 'success' }}") => is_installed,
            Some(other) => panic!("a condition that is not simulated: {other}"),
        };
        match step["uses"].as_str() {
            _ if !is_due => continue,
            Some(action) if action.starts_with("actions/upload-") => {
                job.uploaded = step["with"]["path"].as_str().map(Into::into);
            }
            Some(_) => {}
            None => {
                let (passed, log) = run_step(site, step);
                job.log += &log;
                job.failed.extend((!passed).then(|| step["name"].as_str().unwrap().into()));
            }
        }
        is_installed |= step["id"] == "install" && job.failed.is_empty();
    }
    job
}

/// A site made by `init`, with a warning already on `main`.
fn repository() -> Site {
    let site = Site::new();
    site.git_init().run(&["init", "--generator", "owner/tool"]).exits(0);
    site.prose("old", "/home/ann/x").report("spare", "generation: 9").commit();
    site
}

/// What a pull request's job checks out: the change, merged into a `main` that has moved on.
fn pull_request(change: impl FnOnce(&Site) -> &Site) -> Site {
    let site = repository();
    site.git(&["switch", "--create", "topic"]);
    change(&site).commit().git(&["switch", "main"]);
    site.report("meanwhile", "generation: 70").commit();
    site.git(&["update-ref", "refs/remotes/origin/main", "main"]);
    site.git(&["switch", "--detach"]);
    site.git(&["merge", "--no-ff", "--no-edit", "topic"]);
    site.git(&["branch", "-D", "main", "topic"]);
    site
}

#[test]
fn a_bad_pull_request_fails_on_the_right_line_and_is_still_summarised() {
    let site = pull_request(|site| site.report("my résultat", "quant: Q4_0\ngeneration: fast"));
    let job = run_job(&site, "review", "review");
    assert_eq!(job.failed[0], "Check the reports");
    assert_contains(&job.log, "::error file=content/my résultat.md,line=3,col=13,");
    assert_rows(&site.read("../summary"), "Errors", &[&["content/my résultat.md:3"]]);
    assert_eq!(job.uploaded, None);
}

#[test]
fn a_good_pull_request_gets_its_own_warnings_a_summary_and_a_site() {
    let site = pull_request(|site| {
        site.report("new", "generation: 61\ncommand: /home/bob/run")
            .remove("content/spare.md")
            .write("--help", "")
    });
    let job = run_job(&site, "review", "review");
    assert!(job.failed.is_empty(), "{}", job.log);
    assert_contains(&job.log, "::warning file=content/new.md,line=3,");
    assert_lacks(&job.log, "::warning file=content/old.md");
    let summary = site.read("../summary");
    assert_rows(&summary, "New runs", &[&["content/new.md", "generation **61**"]]);
    assert_rows(&summary, "Reports removed", &[&["content/spare.md"]]);
    assert!(site.path(job.uploaded.unwrap()).join("reports/new/index.html").is_file());
}

#[test]
fn a_review_needs_no_more_than_a_fork_gets() {
    let review = workflow(&repository(), "review");
    assert_eq!(review["on"], "pull_request");
    assert_eq!(review["permissions"], serde_json::json!({"contents": "read"}));
    assert_eq!(review["jobs"]["review"]["steps"][0]["with"]["fetch-depth"], "0");
}

#[test]
fn without_a_generator_both_workflows_stop_and_say_what_to_set() {
    let site = Site::new();
    site.run(&["init"]).exits(0);
    for (workflow, job) in [("review", "review"), ("publish", "build")] {
        let job = run_job(&site, workflow, job);
        assert_eq!(job.failed, ["Install tokenrate"]);
        assert!(job.log.starts_with("::error::"), "{}", job.log);
        assert_contains(&job.log, "uses: OWNER/REPO@REF");
    }
}

#[test]
fn the_deployed_folder_works_under_the_repositorys_path() {
    let site = repository();
    let job = run_job(&site, "publish", "build");
    assert_eq!(job.uploaded.as_deref(), Some("public"), "{}", job.log);
    let public = site.public();

    let mut seen = BTreeSet::new();
    let mut queue = vec!["/repo/".to_owned()];
    while let Some(link) = queue.pop() {
        let link = link.trim_start_matches("https://example.org").split(['?', '#']).next().unwrap();
        if link.is_empty() || link.starts_with("https://") || !seen.insert(link.to_owned()) {
            continue;
        }
        let path = link.strip_prefix("/repo").unwrap_or_else(|| panic!("{link} leaves the site"));
        // Pages is not given hidden files.
        assert!(public.has(path) && !path.contains("/."), "{link} leads nowhere");
        if path.ends_with('/') {
            let page = public.page(path);
            let links = [page.attributes("[href]", "href"), page.attributes("[src]", "src")].concat();
            queue.extend(links.into_iter().map(Into::into));
        }
    }
    for link in ["/repo/reports/old/", "/repo/chips/m2-ultra/", "/repo/submit/", "/repo/feed.xml"] {
        assert!(seen.contains(link), "{link} is not among {seen:?}");
    }
    let edit = "https://github.com/owner/repo/edit/main/content/old.md";
    assert!(public.page("/reports/old/").attributes("a", "href").contains(&edit));
}

#[test]
fn the_actions_cache_key_follows_the_generator_and_not_the_reports() {
    let action = parse(include_str!("../../action.yml"));
    let site = Site::new();
    let sources = [
        "Cargo.toml",
        "Cargo.lock",
        "build.rs",
        "src/cli/a.rs",
        "assets/a.js",
        "catalog/a.yaml",
        "scaffold/a.yml",
        "templates/a.html",
    ];
    for file in sources {
        site.write(file, "old");
    }
    let key = || {
        site.write("../output", "");
        let (passed, log) = run_step(&site, &action["runs"]["steps"][0]);
        assert!(passed, "{log}");
        site.read("../output")
    };
    let first = key();
    assert!(first.starts_with("key=tokenrate-") && first.lines().count() == 1, "{first}");
    site.report("a", "").git_init().commit();
    assert_eq!(key(), first);

    let mut keys = BTreeMap::from([(first, "nothing")]);
    for file in sources {
        site.write(file, "new");
        assert_eq!(keys.insert(key(), file), None, "{file} is not part of the key");
    }
    fs::rename(site.path("templates/a.html"), site.path("templates/b.html")).unwrap();
    assert!(!keys.contains_key(&key()), "names are not part of the key");
}
