//! `tokenrate check`: a build that writes nothing.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::{Outcome, terminal};
use crate::diagnostic::Diagnostic;
use crate::disk::SiteFolder;
use crate::render::wording::counted;
use crate::render::{Renderer, export};
use crate::route::Route;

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
    let snapshot = project.snapshot();
    let mut diagnostics = snapshot.diagnostics;
    for diagnostic in template_errors(&snapshot.renderer) {
        if !diagnostics.contains(&diagnostic) {
            diagnostics.push(diagnostic);
        }
    }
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

/// What goes wrong only once a page is rendered. A report with errors of its own has no page.
fn template_errors(renderer: &Renderer) -> Vec<Diagnostic> {
    let site = renderer.site();
    let is_page = |route: &&Route| match route {
        Route::Report(id) => site.find_report(id).is_some(),
        Route::Page(id) => site.pages.iter().any(|page| page.document.id == *id),
        Route::Export(_) | Route::Asset(_) | Route::Attachment(_) => false,
        _ => true,
    };
    site.routes().par_iter().filter(is_page).filter_map(|route| renderer.render(route).err()).collect()
}
