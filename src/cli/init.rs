//! `tokenrate init`: the files that a new site starts with.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::git::Git;
use super::{Outcome, terminal};
use crate::config;
use crate::disk::SiteFolder;
use crate::source::pattern;

macro_rules! scaffold {
    ($name:literal) => {
        include_str!(concat!("../../scaffold/", $name))
    };
}

const FILES: [(&str, &str); 7] = [
    (config::FILE, scaffold!("tokenrate.toml")),
    (".gitignore", "/public/\n"),
    ("CONTRIBUTING.md", scaffold!("CONTRIBUTING.md")),
    ("content/.gitkeep", ""),
    (".github/pull_request_template.md", scaffold!("pull_request_template.md")),
    (".github/workflows/publish.yml", scaffold!("publish.yml")),
    (".github/workflows/review.yml", scaffold!("review.yml")),
];

#[derive(clap::Args)]
pub struct Args {
    /// Where to start the site [default: here]
    dir: Option<PathBuf>,

    /// The GitHub repository that the workflows build tokenrate from [default ref: main]
    #[arg(long, value_name = "OWNER/REPO[@REF]", value_parser = action)]
    generator: Option<String>,
}

/// What follows `uses:` in a workflow.
fn action(text: &str) -> Result<String, &'static str> {
    let text = text.trim_start_matches("https://github.com/");
    let (repository, version) = text.split_once('@').unwrap_or((text, "main"));
    let action = format!("{}@{version}", repository.trim_end_matches('/').trim_end_matches(".git"));
    let is_valid =
        pattern!(r"^[A-Za-z0-9][A-Za-z0-9_-]*/[A-Za-z0-9._-]+@[A-Za-z0-9._/-]+$").is_match(&action);
    is_valid.then_some(action).ok_or("write OWNER/REPO, or OWNER/REPO@REF for a tag, branch or commit")
}

pub fn run(root: &Path, args: Args) -> Result<Outcome> {
    let root = args.dir.map_or(root.into(), |dir| root.join(dir));
    fs::create_dir_all(&root).with_context(|| format!("cannot make {}", root.display()))?;
    let folder = SiteFolder::open(&root)?;
    // A new configuration beside it would hide the slip for good.
    if let Some(error) = folder.misnamed_config() {
        return Ok(terminal::report([&error]));
    }

    // GitHub reads workflows at the top of a repository only, so one further up is not this site's.
    let git = Some(Git(folder.root())).filter(|git| git.prefix().is_some_and(|prefix| prefix.is_empty()));
    let repository = git.as_ref().and_then(remote);
    let branch = quoted(&git.as_ref().and_then(main_branch).unwrap_or("main".into()));
    let repository_line =
        repository.as_ref().map_or(r#"# repository = "https://github.com/OWNER/REPO""#.into(), |url| {
            format!("repository = {}", quoted(url))
        });
    let install = args
        .generator
        .as_ref()
        .map_or(scaffold!("install-unset.yml").trim_end().into(), |action| format!("uses: {action}"));

    for (path, template) in FILES {
        let text = template
            .replace("%INSTALL%", &install)
            .replace("%REPOSITORY%", &repository_line)
            .replace("%BRANCH%", &branch);
        let shown = super::from_here(&root, path);
        match folder.create(path, &text)? {
            true => terminal::output(format!("{}\n", shown.display()).as_bytes())?,
            false if path == ".gitignore" => terminal::note(format_args!(
                "Kept your {}: make sure that it has the line /public/",
                shown.display()
            )),
            false => terminal::note(format_args!("Kept your {}.", shown.display())),
        }
    }

    let steps = [
        Some("Add a result: pipe a benchmark's output into `tokenrate import`, or run `tokenrate new`."),
        Some("Look at the site: `tokenrate serve`."),
        args.generator.is_none().then_some("Say where the workflows get tokenrate, as their step \"Install tokenrate\" explains (--generator OWNER/REPO does this)."),
        repository.is_none().then_some("Make this folder a repository of its own on GitHub, and set `repository` in tokenrate.toml."),
        Some("In the repository's settings, under Pages, set the source to GitHub Actions. Then commit and push."),
    ];
    terminal::note(format_args!("\nNext, in {}:", folder.root().display()));
    steps
        .into_iter()
        .flatten()
        .zip(1..)
        .for_each(|(step, number)| terminal::note(format_args!("  {number}. {step}")));
    Ok(Outcome::Fine)
}

fn remote(git: &Git) -> Option<String> {
    let url = |name: &str| git.ask(&["remote", "get-url", name]);
    // A bare `folder/name` is a path here, not GitHub's short form.
    let url = url("origin")
        .or_else(|| url(git.ask(&["remote"])?.lines().next()?))
        .filter(|url| url.contains(':'))?;
    config::repository_url(&url)
}

fn main_branch(git: &Git) -> Option<String> {
    let of_remote = git
        .ask(&["symbolic-ref", "--short", "refs/remotes/origin/HEAD"])
        .map(|name| name.trim_start_matches("origin/").into());
    let usual = || ["main", "master"].into_iter().find(|name| git.commit(name).is_some()).map(Into::into);
    of_remote.or_else(usual).or_else(|| git.ask(&["symbolic-ref", "--short", "HEAD"]))
}

/// A string that TOML and YAML both read.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
