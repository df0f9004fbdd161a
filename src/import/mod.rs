//! Tool output and spreadsheets to the text of new reports.

mod columns;
mod flags;
mod output;
mod sheet;
mod starter;
mod table;

use foldhash::HashMap;
use rayon::prelude::*;

pub use columns::{Filter, Mapping};
pub use flags::Flags;
pub use starter::starter;

use crate::diagnostic::{self, Diagnostic, Problem};
use crate::report::{Context, Report, write};
use crate::schema::{Field, Run, Values};
use crate::source::Source;
use crate::{limits, name};

/// Every bad row is shown, up to as many as anyone would read.
const PROBLEMS: usize = 2_000;

/// What the command line says about an import.
pub struct Options<'a> {
    pub flags: &'a Flags,
    pub mappings: &'a [Mapping],
    pub filters: &'a [Filter],
    pub context: Context<'a>,
}

/// A report that has not been written yet.
pub struct Candidate {
    /// The id that its spreadsheet gave it.
    id: Option<String>,
    pub about: Values,
    pub runs: Vec<Run>,
    /// The tool's output. With it the runs are one measurement, to be kept or left out whole.
    evidence: Option<String>,
}

/// A report's path without its extension, from the site's root, and its text.
pub struct NewFile {
    pub stem: String,
    pub text: String,
}

/// Reads each input as the spreadsheet or the tool output that it is.
pub fn read(inputs: &[Source], options: &Options, diagnostics: &mut Vec<Diagnostic>) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    let mut outputs = Vec::new();
    for source in inputs {
        let mut problems = Vec::new();
        let sheet = sheet::Sheet::find(&source.text, options.mappings);
        match sheet {
            Some(sheet) if sheet.has_rates => {
                problems.extend(Problem::of_encoding(source));
                if problems.is_empty() {
                    candidates.extend(table::read(&sheet, options, &mut problems));
                }
            }
            _ => match (output::Output::read(source), sheet) {
                (Ok(output), _) => outputs.push(output),
                (Err(_), Some(sheet)) => candidates.extend(table::read(&sheet, options, &mut problems)),
                (Err(problem), None) => problems.push(Problem::of_encoding(source).unwrap_or(problem)),
            },
        }
        diagnostics.extend(diagnostic::locate(source, problems, PROBLEMS));
    }
    candidates.extend(output::candidates(&outputs, options, diagnostics));
    candidates
}

/// Leaves out what `existing` reports hold already, wherever they have been moved since. Returns
/// how many runs that was.
pub fn drop_known<'r>(
    candidates: &mut Vec<Candidate>,
    existing: impl ParallelIterator<Item = &'r Report>,
) -> usize {
    let prints: Vec<_> = existing
        .flat_map_iter(|report| report.runs.iter().map(|run| fingerprint(&report.about, run)))
        .collect();
    let mut known = HashMap::<u64, usize>::default();
    prints.into_iter().for_each(|print| *known.entry(print).or_default() += 1);

    let before: usize = candidates.iter().map(|candidate| candidate.runs.len()).sum();
    for Candidate { about, runs, evidence, .. } in candidates.iter_mut() {
        if evidence.is_none() {
            // Two equal rows are two measurements, so each known run accounts for one row only.
            runs.retain(|run| match known.get_mut(&fingerprint(about, run)) {
                Some(left @ 1..) => {
                    *left -= 1;
                    false
                }
                _ => true,
            });
        } else if runs.iter().all(|run| known.contains_key(&fingerprint(about, run))) {
            runs.clear();
        } else {
            known.extend(runs.iter().map(|run| (fingerprint(about, run), 0)));
        }
    }
    candidates.retain(|candidate| !candidate.runs.is_empty());
    before - candidates.iter().map(|candidate| candidate.runs.len()).sum::<usize>()
}

/// Equal for two runs that export alike.
fn fingerprint(about: &Values, run: &Run) -> u64 {
    about.fingerprint(|field| matches!(field, Field::Author | Field::Sources)).rotate_left(1)
        ^ run.fingerprint(|_| true)
}

impl Candidate {
    /// One file, or several if one would pass a limit.
    pub fn files(&self, required: &[Field]) -> Vec<NewFile> {
        let mut files = Vec::new();
        self.runs.chunks(limits::RUNS).for_each(|runs| self.write(runs, required, &mut files));
        files
    }

    fn write(&self, runs: &[Run], required: &[Field], files: &mut Vec<NewFile>) {
        let front_matter = write::front_matter(&self.about, runs, required);
        if front_matter.len() as u64 > limits::TEXT_BYTES / 2 && runs.len() > 1 {
            return runs.chunks(runs.len().div_ceil(2)).for_each(|half| self.write(half, required, files));
        }
        // The hash keeps the names in two people's pull requests apart.
        let hash =
            runs.iter().fold(0_u64, |hash, run| hash.rotate_left(7) ^ fingerprint(&self.about, run)) >> 40;
        let stem = self
            .id
            .clone()
            .unwrap_or_else(|| format!("{}-{hash:06x}", file_stem(&runs[0]).unwrap_or("report".into())));
        let evidence = self.evidence.as_deref().filter(|_| files.is_empty()).unwrap_or_default();
        files.push(NewFile { stem: format!("content/{stem}"), text: front_matter + evidence });
    }
}

/// `qwen3-8b-q4-k-m-m2-ultra`, from whichever names a run has.
fn file_stem(run: &Run) -> Option<String> {
    let names =
        [Field::Model, Field::Quant, Field::Chip].into_iter().filter_map(|field| run.names(field).first());
    let slug = name::slug(&names.map(|name| name.best_spelling()).collect::<Vec<_>>().join(" "));
    Some(slug[..slug.floor_char_boundary(100)].trim_end_matches(['-', '.']).to_owned())
        .filter(|slug| !slug.is_empty())
}

/// How a missing field is supplied on the command line.
pub fn flag_hint(field: Field) -> String {
    let (key, example) = (field.key(), field.example());
    if Flags::NAMED.contains(&field) {
        format!("add `--{key} \"{example}\"` with the real name, or `--{key} unknown`")
    } else {
        format!("add `--set {key}=\"{example}\"` with the real value, or `--set {key}=unknown`")
    }
}
