//! `tokenrate import`.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};
use rayon::prelude::*;

use super::fields::{self, FieldArgs};
use super::progress::Progress;
use super::{Outcome, terminal};
use crate::disk::SiteFolder;
use crate::import::{self, Filter, Mapping, Options};
use crate::limits;
use crate::project;
use crate::render::export::{self, Row};
use crate::render::wording::counted;
use crate::report::Context;
use crate::source::Source;

#[derive(clap::Args)]
pub struct Args {
    /// Tool output, or a CSV or TSV table [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    #[command(flatten)]
    fields: FieldArgs,

    /// Read a table's column as a field; COLUMN=settings keeps it as a setting, and COLUMN= skips it
    #[arg(long = "map", value_name = "COLUMN=FIELD")]
    mappings: Vec<Mapping>,

    /// Import only the rows with this value, or with COLUMN!=VALUE only the others
    #[arg(long = "where", value_name = "COLUMN=VALUE")]
    filters: Vec<Filter>,

    /// Print the runs that were read, and write nothing
    #[arg(long)]
    json: bool,
}

pub fn run(folder: &SiteFolder, root: &Path, args: Args) -> Result<Outcome> {
    let mut project = folder.load_parts(&project::SETTINGS, None);
    let settings = project.settings();
    if terminal::report(&settings.diagnostics) == Outcome::Faulty {
        return Ok(Outcome::Faulty);
    }
    let Some(mut flags) = args.fields.read(&settings.catalog) else { return Ok(Outcome::Misused) };
    flags.added = fields::today();
    let files = if args.files.is_empty() { vec!["-".into()] } else { args.files };
    let inputs = files.iter().map(|file| read_input(file)).collect::<Result<Vec<_>>>()?;

    let required = if args.json { &[] } else { settings.context().required };
    let context = Context { required, how_to_add: import::flag_hint, ..settings.context() };
    let options = Options { flags: &flags, mappings: &args.mappings, filters: &args.filters, context };
    let mut diagnostics = Vec::new();
    let mut candidates =
        Progress::during("Reading results", || import::read(&inputs, &options, &mut diagnostics));
    if terminal::report_briefly(&diagnostics) == Outcome::Faulty {
        terminal::note(format_args!("Nothing was written: {}.", terminal::tally(&diagnostics)));
        return Ok(Outcome::Faulty);
    }
    if args.json {
        let rows = candidates.iter().flat_map(|report| {
            report.runs.iter().map(|run| Row {
                report: None,
                url: None,
                about: &report.about,
                run,
                site: None,
            })
        });
        return terminal::output(&export::json(rows)).map(|()| Outcome::Fine);
    }

    let progress = Progress::start("Preparing reports", 0);
    // Only now, since the input may have been a benchmark that ran for an hour.
    let _turn = folder.wait_for_turn();
    project.replace("content", folder.read("content"));
    let snapshot = project.snapshot();
    let site = snapshot.renderer.site();
    let known = import::drop_known(&mut candidates, site.reports.par_iter().map(|report| &**report));
    let files: Vec<_> = candidates.par_iter().flat_map_iter(|candidate| candidate.files(required)).collect();
    // Nothing is written that a build would then refuse.
    let errors: Vec<_> = files
        .par_iter()
        .flat_map_iter(|file| {
            project::errors_in(&format!("{}.md", file.stem), &file.text, settings.context())
        })
        .collect();
    drop(progress);
    if terminal::report(&errors) == Outcome::Faulty {
        return Ok(Outcome::Faulty);
    }

    let runs = counted(candidates.iter().map(|candidate| candidate.runs.len()).sum(), "run");
    let skipped =
        if known > 0 { format!(" The site already had {}.", counted(known, "run")) } else { String::new() };
    let summary = format!("Wrote {} with {runs}.{skipped}", counted(files.len(), "report"));
    fields::save(files, folder, site, root)?;
    terminal::note(summary);
    std::mem::forget((project, snapshot, candidates));
    Ok(Outcome::Fine)
}

fn read_input(path: &Path) -> Result<Source> {
    let from_stdin = path == Path::new("-");
    let name = if from_stdin { "standard input".into() } else { path.to_string_lossy() };
    let too_large =
        || format!("{name} is larger than {} MiB: import it in parts", limits::IMPORT_BYTES / limits::MIB);
    let reader: Box<dyn Read> = if from_stdin {
        if io::stdin().is_terminal() {
            terminal::note("Paste the tool's output, then press Ctrl-D (on Windows, Ctrl-Z and Enter).");
        }
        Box::new(io::stdin())
    } else {
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        ensure!(file.metadata()?.len() <= limits::IMPORT_BYTES, too_large());
        Box::new(file)
    };
    let mut bytes = Vec::new();
    reader
        .take(limits::IMPORT_BYTES + 1)
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {name}"))?;
    ensure!(bytes.len() as u64 <= limits::IMPORT_BYTES, too_large());
    Ok(Source::decode(&*name, &bytes))
}
