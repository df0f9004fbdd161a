//! `tokenrate build`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use rayon::prelude::*;

use super::{Outcome, terminal};
use crate::diagnostic::Diagnostic;
use crate::disk::{OutputFolder, SiteFolder};
use crate::render::wording::counted;
use crate::route::{Base, Route};

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the site [default: public, in the site's folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Where the site will be published, in place of `base_url` in tokenrate.toml
    #[arg(long, value_name = "URL", value_parser = super::base_url)]
    base_url: Option<Base>,
}

enum Failure {
    Template(Diagnostic),
    Disk(anyhow::Error),
}

pub fn run(folder: &SiteFolder, root: &Path, args: Args) -> Result<Outcome> {
    let mut project = folder.load(args.base_url)?;
    let snapshot = project.snapshot();
    if terminal::report_briefly(&snapshot.diagnostics) == Outcome::Faulty {
        terminal::note(format_args!("Nothing was written: {}.", terminal::tally(&snapshot.diagnostics)));
        return Ok(Outcome::Faulty);
    }

    let site = snapshot.renderer.site();
    let out = args.out.unwrap_or_else(|| super::from_here(root, "public"));
    let output = OutputFolder::prepare(&out, folder, site.routes().par_iter().map(Route::file).collect())?;
    let write = |(index, route)| {
        let rendered = snapshot.renderer.render(route).map_err(Failure::Template)?;
        folder
            .bytes(rendered)
            .and_then(|bytes| output.write(index, &bytes))
            .map(usize::from)
            .map_err(Failure::Disk)
    };
    let written = match site.routes().par_iter().enumerate().map(write).try_reduce(|| 0, |a, b| Ok(a + b)) {
        Ok(written) => written,
        Err(Failure::Template(diagnostic)) => return Ok(terminal::report([&diagnostic])),
        Err(Failure::Disk(error)) => return Err(error),
    };

    if site.config.base.origin.is_none() {
        terminal::note(
            "Left out feed.xml and sitemap.xml: they need `base_url` in tokenrate.toml, or --base-url.",
        );
    }
    let (reports, files) = (counted(site.reports.len(), "report"), counted(site.routes().len(), "file"));
    let summary = format!(
        "Built {reports} into {}: {files}, {written} written, {} removed.\n",
        out.display(),
        output.removed
    );
    terminal::output(summary.as_bytes())?;
    // The process is about to end, and the system frees its memory far faster.
    std::mem::forget((project, snapshot));
    Ok(Outcome::Fine)
}
