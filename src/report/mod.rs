//! A Markdown file to a report or a plain page. Each depends only on its own text, the
//! configuration and the catalogue, so files can be read in any order and one at a time.

mod document;
mod draft;
pub mod grouping;
mod page;
pub mod pasted;
pub mod plausibility;
mod rules;
mod stretch;
pub mod write;

use std::sync::Arc;

use foldhash::HashSet;
use jiff::civil::Date;

pub use document::Document;
pub use draft::Draft;
pub use page::Page;
pub use rules::{about, line_hint, run};
pub use stretch::Stretch;

use self::grouping::Setup;
use crate::catalog::Catalog;
use crate::diagnostic::Problem;
use crate::schema::{Field, Run, Values};
use crate::source::Span;
use crate::syntax::Node;
use crate::{limits, name, tool};

/// All that reading a report depends on, beside its text.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub catalog: &'a Catalog,
    /// Fields that must be given, if only as `unknown`.
    pub required: &'a [Field],
    /// The hint for one that is missing.
    pub how_to_add: fn(Field) -> String,
}

#[derive(Debug)]
pub struct Report {
    pub document: Arc<Document>,
    /// The fields that describe the whole report.
    pub about: Values,
    /// At least one. The first is the headline.
    pub runs: Vec<Run>,
    /// One for each run.
    pub setups: Box<[Setup]>,
    pub stretches: Box<[Stretch]>,
    pub contributor: Contributor,
    /// What places it among the newest: when it was added, or else last measured.
    pub day: Option<Date>,
}

/// Who measured a report. Authors match as names do, and all unsigned reports are one contributor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Contributor(u128);

/// A run, by its place in a site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RunId {
    pub report: u32,
    pub run: u32,
}

impl RunId {
    pub fn of(self, reports: &[Arc<Report>]) -> &Run {
        &reports[self.report as usize].runs[self.run as usize]
    }
}

impl Report {
    /// It is `None` if the report has an error.
    pub fn parse(document: Arc<Document>, context: Context, problems: &mut Vec<Problem>) -> Option<Self> {
        let (opening, root) = document.front_matter(problems)?;
        let Some(opening) = opening else {
            let hint = "start the file with a line `---`, then fields such as `chip: M2 Ultra`, then another `---`; \
                        a page that is no report goes in content/pages/";
            problems.push(Problem::error("no-front-matter", "this report has no front matter", hint));
            return None;
        };
        let (top, listed) = Draft::read_top(&root, opening, context.catalog, problems)?;
        let runs = match listed {
            Some(listed) => listed_runs(&top, listed, root.span, context, problems),
            None if top.states_a_rate() => vec![rules::run(&top, &Draft::empty(opening), context, problems)],
            None => pasted_runs(&top, &document, context, problems),
        };
        let about = rules::about(&top, context, problems);
        let author = about.text(Field::Author).map_or_default(|author| name::key(author));
        let contributor = Contributor(xxhash_rust::xxh3::xxh3_128(author.as_bytes()));
        let day =
            about.date(Field::Added).or_else(|| runs.iter().filter_map(|run| run.date(Field::Date)).max());
        let is_sound = !problems.iter().any(Problem::is_error);
        let (setups, stretches) = (runs.iter().map(Setup::of).collect(), Stretch::all_of(&runs));
        is_sound.then_some(Self { document, about, runs, setups, stretches, contributor, day })
    }
}

fn listed_runs(
    top: &Draft,
    listed: &Node,
    whole: Span,
    context: Context,
    problems: &mut Vec<Problem>,
) -> Vec<Run> {
    let items = listed.items();
    if items.len() > limits::RUNS {
        problems.push(too_many_runs().at(listed.span));
        return Vec::new();
    }
    let shared_bytes = whole.range().len().saturating_sub(listed.span.range().len());
    if let Err(problem) = check_repeats(shared_bytes, items.len()) {
        problems.push(problem.at(listed.span));
        return Vec::new();
    }

    for rate in Field::RATES.iter().filter_map(|rate| top.get(*rate)).filter(|rate| rate.value.is_some()) {
        let message = format!("`{}` stands at the top, beside `runs`", rate.field.key());
        let hint = "move it into the run that measured it: a rate is never shared";
        problems.push(Problem::error("rate-beside-runs", message, hint).at(rate.span));
    }
    let run = |item| {
        let own = Draft::read_run(item, context.catalog, problems)?;
        Some(rules::run(top, &own, context, problems))
    };
    let runs: Vec<_> = items.iter().filter_map(run).collect();
    let chips = || runs.iter().flat_map(|run| run.names(Field::Chip));
    if chips().count() > limits::CHIPS && chips().collect::<HashSet<_>>().len() > limits::CHIPS {
        let message = format!("this report names more than {} chips", limits::CHIPS);
        problems.push(Problem::error("limit", message, "split it into several").at(listed.span));
    }
    runs
}

/// With no rate in the front matter, the runs are those of the tool output in the body.
fn pasted_runs(top: &Draft, document: &Document, context: Context, problems: &mut Vec<Problem>) -> Vec<Run> {
    let before = problems.len();
    let readings = tool::read(&document.source.text, document.body_start(), problems);
    if readings.is_empty() && problems.len() == before {
        return vec![rules::run(top, &Draft::empty(top.span), context, problems)];
    }
    if let Some(excess) = readings.get(limits::RUNS) {
        problems.push(too_many_runs().at(excess.span));
        return Vec::new();
    }
    if let Err(problem) = check_repeats(document.body_start(), readings.len()) {
        problems.push(problem.at(top.span));
        return Vec::new();
    }
    let measured: Vec<_> =
        readings.iter().map(|reading| pasted::Measured::new(reading, context.catalog, problems)).collect();
    pasted::runs(top, &measured.iter().collect::<Vec<_>>(), context, problems)
}

fn too_many_runs() -> Problem {
    Problem::error(
        "limit",
        format!("this report has more than {} runs", limits::RUNS),
        "split it into several",
    )
}

fn check_repeats(shared_bytes: usize, runs: usize) -> Result<(), Problem> {
    if shared_bytes as u64 * runs as u64 <= limits::REPEATED_BYTES {
        return Ok(());
    }
    let message = format!(
        "the shared fields come to more than {} MiB over all runs",
        limits::REPEATED_BYTES / limits::MIB
    );
    Err(Problem::error("limit", message, "keep long text in the body, or split the report into several"))
}
