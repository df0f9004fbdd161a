//! `tokenrate check`: a build that writes nothing.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use foldhash::HashSet;

use super::git::Git;
use super::progress::Progress;
use super::{Outcome, terminal};

use crate::disk::SiteFolder;
use crate::render::export;
use crate::render::wording::counted;

#[derive(clap::Args)]
pub struct Args {
    /// Show warnings for these files or folders only; errors are always shown
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// How to show problems
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// With source lines, on standard error
    #[default]
    Human,
    /// An array, on standard output
    Json,
    /// Annotations for GitHub Actions, on standard output
    Github,
}

pub fn run(folder: &SiteFolder, args: Args) -> Result<Outcome> {
    let named: HashSet<_> =
        args.files.iter().filter_map(|file| in_site(folder, file).transpose()).collect::<Result<_>>()?;
    let progress = Progress::start("Checking", 0);
    let mut project = folder.load(None)?;
    let mut snapshot = project.snapshot();
    snapshot.add(snapshot.renderer.template_errors(snapshot.renderer.site().routes()));
    drop(progress);
    let mut diagnostics = snapshot.diagnostics;
    let is_named =
        |file: &str| Path::new(file).ancestors().filter_map(Path::to_str).any(|part| named.contains(part));
    diagnostics
        .retain(|diagnostic| diagnostic.is_error() || args.files.is_empty() || is_named(&diagnostic.file));

    match args.format {
        Format::Json => terminal::output(&export::json(diagnostics.iter()))?,
        Format::Github => {
            let prefix = Git(folder.root()).prefix().or_else(|| below_workspace(folder)).unwrap_or_default();
            // Errors first, as GitHub shows only so many.
            diagnostics.sort_by_key(|diagnostic| diagnostic.severity);
            terminal::output(
                diagnostics
                    .iter()
                    .map(|diagnostic| diagnostic.annotation(&prefix))
                    .collect::<String>()
                    .as_bytes(),
            )?;
        }
        Format::Human => {
            terminal::report(&diagnostics);
            let reports = counted(project.report_count(), "report");
            terminal::note(format_args!("Checked {reports}: {}.", terminal::tally(&diagnostics)));
        }
    }
    std::mem::forget((project, snapshot.renderer));
    let fails = diagnostics.iter().any(|diagnostic| args.strict || diagnostic.is_error());
    Ok(if fails { Outcome::Faulty } else { Outcome::Fine })
}

/// A file as diagnostics name it, given from here or from the site's root. `None` if it lies elsewhere.
fn in_site(folder: &SiteFolder, file: &Path) -> Result<Option<Arc<str>>> {
    // A link is an error to report, so it is not followed.
    let resolve = |path: PathBuf| match (path.is_symlink(), path.parent(), path.file_name()) {
        (true, Some(parent), Some(name)) => {
            Path::new(".").join(parent).canonicalize().map(|parent| parent.join(name))
        }
        _ => path.canonicalize(),
    };
    let candidates = [file.into(), folder.root().join(file)].map(resolve);
    if let Some(inside) = candidates.iter().flatten().find_map(|path| folder.relative(path)) {
        return Ok(Some(inside));
    }
    let [from_here, _] = candidates;
    from_here.map(|_| None).with_context(|| format!("cannot find {}", file.display()))
}

/// The site's path from the folder that a workflow has checked out, where git cannot tell it.
fn below_workspace(folder: &SiteFolder) -> Option<String> {
    let workspace = SiteFolder::open(Path::new(&std::env::var_os("GITHUB_WORKSPACE")?)).ok()?;
    workspace.relative(folder.root()).filter(|path| !path.is_empty()).map(|path| format!("{path}/"))
}
