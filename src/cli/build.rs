//! `tokenrate build`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::progress::Progress;
use super::{Outcome, terminal};
use crate::config;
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

    /// The repository for edit links, if tokenrate.toml names none
    #[arg(long, value_name = "OWNER/REPO")]
    repository: Option<String>,
}

/// GitHub Pages takes sites of up to 1 GB.
const NEAR_PAGES_LIMIT: usize = 800_000_000;

enum Failure {
    Template(Diagnostic),
    Disk(anyhow::Error),
}

pub fn run(folder: &SiteFolder, root: &Path, args: Args) -> Result<Outcome> {
    let progress = Progress::start("Reading reports", 0);
    let mut project = folder.load(args.base_url)?;
    if let Some(name) = args.repository.filter(|name| !name.is_empty()) {
        project.default_repository =
            Some(config::repository_url(&name).context("--repository takes OWNER/REPO, or a web address")?);
    }
    let snapshot = project.snapshot();
    drop(progress);
    if terminal::report_briefly(&snapshot.diagnostics) == Outcome::Faulty {
        terminal::note(format_args!("Nothing was written: {}.", terminal::tally(&snapshot.diagnostics)));
        return Ok(Outcome::Faulty);
    }

    let site = snapshot.renderer.site();
    let out = args.out.unwrap_or_else(|| super::from_here(root, "public"));
    let progress = Progress::start("Writing the site", site.routes().len());
    let output = OutputFolder::prepare(&out, folder, site.routes().par_iter().map(Route::file).collect())?;
    let write = |(index, route)| {
        let rendered = snapshot.renderer.render(route).map_err(Failure::Template)?;
        let bytes = folder.bytes(rendered).map_err(Failure::Disk)?;
        let is_new = output.write(index, &bytes).map_err(Failure::Disk)?;
        progress.step();
        Ok((usize::from(is_new), bytes.len()))
    };
    let totals = site
        .routes()
        .par_iter()
        .enumerate()
        // One export can take as long as a thousand pages, so none may wait behind it.
        .with_max_len(1)
        .map(write)
        .try_reduce(|| (0, 0), |a, b| Ok((a.0 + b.0, a.1 + b.1)));
    drop(progress);
    let (written, size) = match totals {
        Ok(totals) => totals,
        Err(Failure::Template(diagnostic)) => return Ok(terminal::report([&diagnostic])),
        Err(Failure::Disk(error)) => return Err(error),
    };

    if size > NEAR_PAGES_LIMIT {
        terminal::note(format_args!(
            "warning: the site takes {} MB, and GitHub Pages accepts 1 GB at most",
            size / 1_000_000
        ));
    }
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
