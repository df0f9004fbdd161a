//! `tokenrate diff`: the working tree against the commit that its branch started from.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use foldhash::{HashMap, HashSet};

use super::git::{Blob, Git};
use super::progress::Progress;
use super::{Outcome, terminal};
use crate::disk::SiteFolder;
use crate::project::{Input, Project, Role};
use crate::review;

#[derive(clap::Args)]
pub struct Args {
    /// The branch or commit that the changes are meant for [default: the site's branch, on origin or here]
    #[arg(long, value_name = "REF")]
    base: Option<String>,
}

pub fn run(folder: &SiteFolder, args: Args) -> Result<Outcome> {
    let git = Git(folder.root());
    ensure!(git.prefix().is_some(), "diff needs git, and a site that lies in a git repository");
    let progress = Progress::start("Comparing", 0);
    let mut project = folder.load(None)?;
    let settings = project.settings();
    let start = match merge_base(&git, args.base, &settings.config.branch) {
        Ok(start) => start,
        Err(error) => {
            // Settings that could not be read may be why the branch is the wrong one.
            drop(progress);
            terminal::report(&settings.diagnostics);
            return Err(error);
        }
    };
    let (mut new, listings) = rayon::join(
        || project.snapshot(),
        || git.tree(&start).and_then(|tree| Ok((tree, git.changed_since(&start)?))),
    );
    let (tree, changed) = listings?;
    // Only rendering finds some faults of a template, and it takes too long to do for every change.
    if changed.iter().any(|path| Role::of(path) == Some(Role::Template)) {
        new.add(new.renderer.template_errors(new.renderer.site().routes()));
    }

    let differing = revert(&mut project, &git, &tree, &changed)?;
    let old = project.snapshot();
    // A pull request can change what checks it, so its reviewer must hear of every other file too.
    let others = changed
        .iter()
        .map(String::as_str)
        .filter(|path| Role::of(path).is_none() || differing.contains(*path));
    let others: Vec<_> = others.filter(|path| Role::of(path) != Some(Role::Report)).collect();
    let summary = review::summary(&old, &new, &others);
    drop(progress);

    terminal::output(summary.as_bytes())?;
    let outcome = terminal::report(new.diagnostics.iter().filter(|diagnostic| diagnostic.is_error()));
    std::mem::forget((project, old, new));
    Ok(outcome)
}

fn merge_base(git: &Git, named: Option<String>, branch: &str) -> Result<String> {
    git.commit("HEAD").context("this repository has no commit yet, so there is nothing to compare with")?;
    let names = named.map_or_else(
        || vec![format!("origin/{branch}"), branch.into(), "origin/HEAD".into(), "master".into()],
        |name| vec![name],
    );
    let base = names.iter().find_map(|name| git.commit(name));
    let base =
        base.with_context(|| format!("git knows no `{}`: fetch it, or name another with --base", names[0]))?;
    let hint = "in a shallow clone, fetch the whole history (`fetch-depth: 0` in a workflow)";
    git.ask(&["merge-base", &base, "HEAD"])
        .with_context(|| format!("HEAD and `{}` share no commit; {hint}", names[0]))
}

/// Turns the project back into the commit, and returns the files that differed. All others stay parsed.
fn revert(project: &mut Project, git: &Git, tree: &[Blob], changed: &[String]) -> Result<HashSet<Arc<str>>> {
    let blobs: HashMap<_, _> = tree.iter().map(|blob| (&*blob.path, blob)).collect();
    let added: Vec<_> = project.paths().filter(|path| !blobs.contains_key(&***path)).cloned().collect();
    let mut differing: HashSet<_> = added.iter().flat_map(|path| project.replace(path, Vec::new())).collect();

    let old: Vec<_> = changed.iter().filter_map(|path| blobs.get(&**path).copied()).collect();
    git.read(&old, |blob, size, reader| {
        let Some(role) = Role::of(&blob.path) else { return };
        let (path, mut bytes) = (Arc::from(&*blob.path), Vec::new());
        let input = if blob.is_link {
            Input::irregular(&path)
        } else {
            Input::new(&path, role, size, || reader.read_to_end(&mut bytes).map(|_| bytes))
        };
        differing.extend(project.replace(&blob.path, vec![(path, input)]));
    })?;
    Ok(differing)
}
