//! `tokenrate check`: a build that writes nothing.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};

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
}

pub fn run(folder: &SiteFolder, args: Args) -> Result<Outcome> {
    let named = args.files.iter().map(|file| in_site(folder, file)).collect::<Result<Vec<_>>>()?;
    let mut project = folder.load(None)?;
    let mut snapshot = project.snapshot();
    snapshot.add(snapshot.renderer.template_errors(snapshot.renderer.site().routes()));
    let mut diagnostics = snapshot.diagnostics;
    let is_named = |file: &str| {
        named.is_empty() || named.iter().flatten().any(|named| Path::new(file).starts_with(&**named))
    };
    diagnostics.retain(|diagnostic| diagnostic.is_error() || is_named(&diagnostic.file));

    match args.format {
        Format::Json => terminal::output(&export::json(diagnostics.iter()))?,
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
    let candidates = [file.canonicalize(), folder.root().join(file).canonicalize()];
    if let Some(inside) = candidates.iter().flatten().find_map(|path| folder.relative(path)) {
        return Ok(Some(inside));
    }
    let [from_here, _] = candidates;
    from_here.map(|_| None).with_context(|| format!("cannot find {}", file.display()))
}
