//! Charts of runs, as inline SVG. This module decides what is worth drawing, and `svg` draws it.

mod svg;

use std::cmp::Reverse;

use minijinja::Value;

use super::record::{Record, record};
use super::wording;
use crate::diagnostic::clip;
use crate::ordered::OrderedMap;
use crate::report::RunId;
use crate::schema::{Field, Kind, Part, Run};
use crate::site::Site;

/// As many as there are colours and dashes that can be told apart.
const SERIES: usize = 6;
const BARS: usize = 12;
const SAMPLE_CHARTS: usize = 4;
const POINTS: usize = 200;

/// What is swept, and the title of its axis.
const DEPTH: (Field, &str) = (Field::Depth, "Context depth, tokens");
const SWEEPS: [(Field, &str); 3] =
    [DEPTH, (Field::Concurrency, "Requests at once"), (Field::PromptTokens, "Prompt length, tokens")];

/// A report's sweeps, or else its arms; then its samples.
pub fn of_report(site: &Site, runs: &[RunId]) -> Value {
    let mut charts = Vec::new();
    for sweep in SWEEPS {
        // Prompt length is drawn only where nothing else was varied.
        if sweep.0 != Field::PromptTokens || charts.is_empty() {
            charts.extend(sweeps(site, runs, sweep));
        }
    }
    if charts.is_empty() {
        charts.extend(Field::RATES.into_iter().filter_map(|rate| arms(site, runs, rate)));
    }
    let lists =
        runs.iter().flat_map(|id| Field::RATES.into_iter().filter_map(|rate| samples(site, *id, rate)));
    charts.into_iter().chain(lists.take(SAMPLE_CHARTS)).collect()
}

/// The depth sweeps among the runs of several reports.
pub fn by_depth(site: &Site, runs: &[RunId]) -> Value {
    sweeps(site, runs, DEPTH).collect()
}

fn chart(title: String, rate: Field, svg: String, legend: Vec<String>, hidden: usize) -> Record {
    record! { title: title, key: rate.key(), svg: Value::from_safe_string(svg), legend: legend, hidden: hidden }
}

fn sweeps(
    site: &Site,
    runs: &[RunId],
    (axis, axis_title): (Field, &'static str),
) -> impl Iterator<Item = Record> {
    let rates: &[Field] = match axis {
        _ if runs.iter().filter(|id| site.run(**id).has(axis)).nth(1).is_none() => &[],
        Field::Concurrency => &[Field::TotalThroughput, Field::Generation, Field::Prefill],
        _ => &[Field::Generation, Field::Prefill],
    };
    rates.iter().filter_map(move |&rate| {
        let mut all = series(site, runs, axis, rate);
        let hidden = all.len().saturating_sub(SERIES);
        all.truncate(SERIES);
        let first_runs: Vec<_> = all.iter().map(|series| series.first).collect();
        let is_one_report = runs.first().map(|id| id.report) == runs.last().map(|id| id.report);
        let legend = if all.len() == 1 && is_one_report {
            Vec::new()
        } else {
            names(site, &first_runs, |field| tells_apart(field, axis, rate))
        };
        let title = format!("{} by {}", rate.label(), wording::in_sentence(axis));
        let points: Vec<_> = all.iter().map(|series| &series.points[..]).collect();
        (!all.is_empty()).then(|| {
            chart(title.clone(), rate, svg::lines(&title, axis_title, &points, None), legend, hidden)
        })
    })
}

struct Series {
    first: RunId,
    /// In the order of their place on the axis.
    points: Vec<(f64, f64)>,
}

/// Runs of one report that differ only along `axis`, the longest series first. A run with a mark
/// has no place on a line, where the mark could not be seen.
fn series(site: &Site, runs: &[RunId], axis: Field, rate: Field) -> Vec<Series> {
    let mut all = OrderedMap::default();
    for &id in runs {
        let run = site.run(id);
        // One request's total is its own rate.
        let own = || {
            run.rate(Field::Generation)
                .filter(|_| rate == Field::TotalThroughput && run.amount(axis) == Some(1.0))
        };
        let (Some(x), Some(y), None) = (run.amount(axis), run.rate(rate).or_else(own), wording::mark(run))
        else {
            continue;
        };
        let setup = (id.report, run.fingerprint(|field| tells_apart(field, axis, rate)));
        all.entry(setup).or_insert(Series { first: id, points: Vec::new() }).points.push((x, y.value));
    }
    let mut all: Vec<_> = all.into_values().collect();
    all.retain(|series| series.points.iter().any(|(x, _)| *x != series.points[0].0));
    all.sort_by_key(|series| Reverse(series.points.len()));
    all.iter_mut().take(SERIES).for_each(|series| series.points.sort_by(|a, b| a.0.total_cmp(&b.0)));
    all
}

fn describes_setup(field: Field) -> bool {
    matches!(field.part(), Part::Hardware | Part::Model | Part::Runtime | Part::Workload)
        && field != Field::Trials
}

fn tells_apart(field: Field, axis: Field, rate: Field) -> bool {
    // Tools test the two phases apart, so a run may state the other one's length or not.
    let is_other_phase = match rate {
        Field::Prefill => field == Field::OutputTokens,
        _ => field == Field::PromptTokens && axis == Field::Depth,
    };
    describes_setup(field) && field != axis && !is_other_phase
}

/// A name for each run, from the fields in which they differ.
fn names(site: &Site, runs: &[RunId], counts: impl Fn(Field) -> bool) -> Vec<String> {
    let Some(first) = runs.first() else { return Vec::new() };
    let several_reports = runs.len() == 1 || runs.iter().any(|id| id.report != first.report);
    let differs =
        |field: &Field| runs.iter().any(|id| site.run(*id).get(*field) != site.run(*first).get(*field));
    let is_telling = |field: &Field| {
        !matches!(
            field,
            Field::ModelSize | Field::ModelUrl | Field::ModelRevision | Field::BaseModel | Field::Command
        )
    };
    let leading = [Field::Quant, Field::Runtime].into_iter().filter(|_| several_reports);
    let others =
        Field::ALL.iter().copied().filter(|field| counts(*field) && is_telling(field) && differs(field));
    let fields: Vec<_> =
        leading.clone().chain(others.filter(|field| !leading.clone().any(|own| own == *field))).collect();
    let is_shared = |setting: &_| runs.iter().all(|id| site.run(*id).settings().contains(setting));

    let phrase = |run: &Run, field: Field| match field.kind() {
        Kind::Name(_) => wording::show(site, run, field).map(Into::into),
        Kind::Settings => run
            .settings()
            .iter()
            .take(50)
            .find(|setting| !is_shared(setting))
            .map(|(name, value)| format!("{name} {value}")),
        _ => Some(format!("{} {}", wording::in_sentence(field), run.get(field)?)),
    };
    let name = |id: &RunId| {
        let author = site
            .report_of(*id)
            .about
            .text(Field::Author)
            .filter(|_| several_reports)
            .map(|author| format!("by {author}"));
        let phrases: Vec<_> =
            fields.iter().filter_map(|field| phrase(site.run(*id), *field)).take(3).chain(author).collect();
        if phrases.is_empty() { format!("Run {}", id.run + 1) } else { clip(&phrases.join(", "), 90) }
    };
    runs.iter().map(name).collect()
}

/// One bar for each run that has the rate.
fn arms(site: &Site, runs: &[RunId], rate: Field) -> Option<Record> {
    let mut arms: Vec<_> = runs.iter().copied().filter(|id| site.run(*id).has(rate)).collect();
    let hidden = arms.len().saturating_sub(BARS);
    arms.truncate(BARS);
    arms.get(1)?;
    let bar = |(id, name): (&RunId, String)| {
        let run = site.run(*id);
        let name = clip(run.text(Field::Label).map_or(&name, |label| label), 36);
        let rate = run.rate(rate)?;
        Some(svg::Bar {
            name: wording::mark(run).map_or(name.clone(), |mark| format!("{name} ({mark})")),
            figure: rate.to_string(),
            value: rate.value,
            is_marked: wording::mark(run).is_some(),
        })
    };
    let bars: Vec<_> = arms.iter().zip(names(site, &arms, describes_setup)).filter_map(bar).collect();
    let title = format!("{} of each run", rate.label());
    Some(chart(title.clone(), rate, svg::bars(&title, &bars), Vec::new(), hidden))
}

fn samples(site: &Site, id: RunId, field: Field) -> Option<Record> {
    let run = site.run(id);
    let rate = run.rate(field)?;
    let samples = rate.samples().filter(|samples| samples.len() > 2)?;
    let points: Vec<_> = (1..).map(f64::from).zip(samples.iter().copied()).take(POINTS).collect();
    let statistic = run.choice(Field::Statistic).filter(|statistic| *statistic == "mean").unwrap_or("median");
    let mark = wording::mark(run).map_or_default(|mark| format!(" ({mark})"));
    let title = format!("{} samples of run {}, {statistic} {rate}{mark}", field.label(), id.run + 1);
    Some(chart(
        title.clone(),
        field,
        svg::lines(&title, "Sample", &[&points], Some(rate.value)),
        Vec::new(),
        samples.len() - points.len(),
    ))
}
