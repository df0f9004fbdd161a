//! `init`: from an empty folder to a site that builds.

use crate::support::{Site, assert_contains, assert_lacks};

const WORKFLOWS: [&str; 2] = [".github/workflows/publish.yml", ".github/workflows/review.yml"];

fn setting(site: &Site, key: &str) -> Option<String> {
    let config = site.read("tokenrate.toml");
    config.lines().find_map(|line| Some(line.strip_prefix(key)?.trim_matches([' ', '=', '"']).into()))
}

#[test]
fn a_new_site_has_no_report_and_builds_into_an_invitation() {
    let site = Site::new();
    let output = site.remove("content").run(&["init"]).exits(0);
    assert_contains(&output.stderr, "under Pages, set the source to GitHub Actions");
    assert_eq!(site.read(".gitignore"), "/public/\n");
    assert_eq!(site.problems(), []);
    let public = site.build();
    assert!(public.runs().is_empty());
    assert_eq!(public.page("/").attributes("main a.primary", "href"), ["/submit/"]);
}

#[test]
fn nothing_is_overwritten() {
    let site = Site::new();
    let written = site.run(&["init"]).exits(0).stdout;
    let files: Vec<_> = written.lines().collect();
    for file in ["tokenrate.toml", "CONTRIBUTING.md", ".github/pull_request_template.md"] {
        assert!(files.contains(&file), "{file} is not among {files:?}");
    }
    for file in &files {
        site.write(file, "mine");
    }
    let again = site.remove(WORKFLOWS[0]).run(&["init", "--generator", "owner/tool"]).exits(0);
    assert_eq!(again.stdout.trim_end(), WORKFLOWS[0]);
    for file in files.into_iter().filter(|file| *file != WORKFLOWS[0]) {
        assert_eq!(site.read(file), "mine");
        assert_contains(&again.stderr, &format!("Kept your {file}"));
    }
}

#[test]
fn the_repository_comes_from_the_remote_without_its_credentials() {
    let address = Some("https://example.org/owner/repo");
    for (remote, expected) in [
        ("https://example.org/owner/repo.git", address),
        ("https://example.org/owner/repo/", address),
        ("git@example.org:owner/repo.git", address),
        ("ssh://git@example.org:2222/owner/repo.git", address),
        ("https://ann:hunter2@example.org/owner/repo.git", address),
        ("https://hunter2@example.org/owner/repo", address),
        ("https://ann:x@hunter2@example.org/owner/repo", address),
        ("https://example.org/owner/repo.git?access_token=hunter2", address),
        ("owner/repo", None),
        ("file:///srv/repo.git", None),
    ] {
        let site = Site::new();
        site.git_init().git(&["remote", "add", "upstream", remote]);
        let output = site.run(&["init"]).exits(0);
        assert_eq!(setting(&site, "repository").as_deref(), expected, "{remote}");
        let written: String = output.stdout.lines().map(|file| site.read(file)).collect();
        assert_lacks(&(written + &output.stderr), "hunter2");
    }
}

#[test]
fn the_branch_is_the_repositorys_own() {
    let site = Site::new();
    site.git(&["init", "--initial-branch", "trunk"]);
    site.run(&["init"]).exits(0);
    assert_eq!(setting(&site, "branch").unwrap(), "trunk");
    assert_contains(&site.read(WORKFLOWS[0]), r#"branches: ["trunk"]"#);
}

#[test]
fn a_repository_further_up_is_not_the_sites() {
    let site = Site::new();
    site.git_init().git(&["remote", "add", "origin", "https://example.org/owner/other"]);
    site.run(&["init", "inner"]).exits(0);
    assert_lacks(&site.read("inner/tokenrate.toml"), "owner/other");
}

#[test]
fn the_generator_is_what_both_workflows_install() {
    for (generator, action) in [
        ("owner/tool", "owner/tool@main"),
        ("owner/tool@v1.2", "owner/tool@v1.2"),
        ("https://github.com/owner/tool.git", "owner/tool@main"),
    ] {
        let site = Site::new();
        site.run(&["init", "--generator", generator]).exits(0);
        WORKFLOWS.iter().for_each(|file| assert_contains(&site.read(file), &format!(" uses: {action}\n")));
    }
    for generator in ["tool", "owner/tool@", "../tool", "owner/tool\n        run: id"] {
        let site = Site::new();
        site.run(&["init", "--generator", generator]).exits(2);
        assert!(!site.path("tokenrate.toml").exists());
    }
}

#[test]
fn this_repository_has_the_workflows_that_init_writes() {
    let site = Site::new();
    site.run(&["init", "--generator", "owner/tool"]).exits(0);
    for file in WORKFLOWS {
        let own = std::fs::read_to_string(format!("{}/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        assert_eq!(own, site.read(file).replace("uses: owner/tool@main", "uses: ./"), "{file}");
    }
}
