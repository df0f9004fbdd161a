//! The index behind `/explore/`: runs as columns, with each repeated value stored once.
//! `assets/explore-index.js` reads it.

use std::borrow::Cow;
use std::hash::Hash;

use serde::Serialize;

use super::Number;
use crate::catalog::Name;
use crate::diagnostic::clip;
use crate::name;
use crate::ordered::OrderedMap;
use crate::render::{groups, wording};
use crate::report::RunId;
use crate::report::grouping::{self, Conditions, GroupKey};
use crate::schema::{Field, Run};
use crate::site::Site;

/// For each run, a place in `values`.
#[derive(Serialize)]
struct Column<T> {
    values: Vec<T>,
    codes: Vec<u32>,
}

#[derive(Serialize)]
struct Named<'s> {
    name: Cow<'s, str>,
    /// The name itself, or each chip of a rig.
    parts: Vec<&'s str>,
    /// The keys of all its spellings, for search.
    keys: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    vendor: Option<&'s str>,
    /// In billions.
    #[serde(skip_serializing_if = "Option::is_none")]
    parameters: Option<f64>,
}

#[derive(Serialize)]
struct Circumstances {
    band: Cow<'static, str>,
    departures: Vec<Cow<'static, str>>,
    baseline: bool,
    mark: Option<&'static str>,
    /// The rates that are approximate.
    rough: Vec<&'static str>,
}

#[derive(Serialize)]
struct Index<'s> {
    report: Column<&'s str>,
    author: Column<String>,
    date: Column<String>,
    chip: Column<Named<'s>>,
    model: Column<Named<'s>>,
    runtime: Column<Named<'s>>,
    quant: Column<Named<'s>>,
    format: Column<Named<'s>>,
    memory: Column<Number>,
    depth: Column<Option<Number>>,
    circumstances: Column<Circumstances>,
    /// Zero where a run does not state one.
    figures: Vec<(String, &'static str, Vec<Number>)>,
}

const FIGURES: [Field; 8] = {
    use Field::*;
    [Generation, Prefill, EndToEnd, Combined, TotalThroughput, Ttft, PeakMemory, Power]
};

pub fn index(site: &Site, runs: &[RunId]) -> Vec<u8> {
    let run = |id| site.run(id);
    let named = |field: Field| column(runs, |id| run(id).names(field), |id| named(site, run(id), field));
    let author = |id| site.report_of(id).about.text(Field::Author);
    let figure =
        |id: &RunId, field| run(*id).rate(field).map(|rate| rate.value).or_else(|| run(*id).amount(field));
    let figures = FIGURES.into_iter().filter(|field| runs.iter().any(|id| run(*id).has(*field)));
    let index = Index {
        report: column(runs, |id| id.report, |id| &*site.report_of(id).document.id),
        author: column(runs, author, |id| author(id).map_or_default(|author| clip(author, 60))),
        date: column(
            runs,
            |id| run(id).date(Field::Date),
            |id| run(id).date(Field::Date).map_or_default(|day| day.to_string()),
        ),
        chip: named(Field::Chip),
        model: named(Field::Model),
        runtime: named(Field::Runtime),
        quant: named(Field::Quant),
        format: named(Field::Format),
        memory: column(
            runs,
            |id| run(id).total_memory().map(f64::to_bits),
            |id| Number(run(id).total_memory().unwrap_or(0.0)),
        ),
        depth: column(
            runs,
            |id| run(id).amount(Field::Depth).map(f64::to_bits),
            |id| run(id).amount(Field::Depth).map(Number),
        ),
        circumstances: column(runs, |id| circumstances_key(run(id)), |id| circumstances(run(id))),
        figures: figures
            .map(|field| {
                (
                    [field.key(), field.export_suffix()].concat(),
                    field.label(),
                    runs.iter().map(|id| Number(figure(id, field).unwrap_or(0.0))).collect(),
                )
            })
            .collect(),
    };
    serde_json::to_vec(&index).expect("memory takes any JSON")
}

/// `value` is asked once for each distinct `key`.
fn column<K: Hash + Eq, T>(
    runs: &[RunId],
    key: impl Fn(RunId) -> K,
    value: impl Fn(RunId) -> T,
) -> Column<T> {
    let mut values = OrderedMap::default();
    let code = |&id: &RunId| {
        let entry = values.entry(key(id));
        let code = entry.index() as u32;
        entry.or_insert_with(|| value(id));
        code
    };
    let codes = runs.iter().map(code).collect();
    Column { values: values.into_values().collect(), codes }
}

fn named<'s>(site: &'s Site, run: &'s Run, field: Field) -> Named<'s> {
    let names = run.names(field);
    let entries = || names.iter().filter_map(Name::entry);
    let used = names
        .iter()
        .filter_map(|name| site.topic(name))
        .flat_map(|topic| topic.other_slugs.iter().chain([&topic.slug]));
    let mut keys: Vec<_> = used
        .map(|slug| name::key(slug))
        .chain(entries().flat_map(|entry| entry.spellings()).map(|spelling| name::key(&spelling)))
        .collect();
    keys.sort_unstable();
    keys.dedup();
    Named {
        name: wording::show(site, run, field).unwrap_or_default(),
        parts: names.iter().map(|name| site.spelling(name)).collect(),
        keys,
        vendor: entries().find_map(|entry| entry.vendor.as_deref()),
        parameters: names.first().and_then(Name::parameters),
    }
}

fn is_baseline(run: &Run) -> bool {
    GroupKey::of(run, "").is_ok_and(|key| key.is_baseline(run))
}

fn circumstances_key(run: &Run) -> impl Hash + Eq + use<> {
    let rough = Field::RATES.map(|rate| run.rate(rate).is_some_and(|rate| rate.approximate));
    let stated = [Field::TotalThroughput, Field::Concurrency].map(|field| run.has(field));
    (Conditions::of(run), grouping::is_on_chip(run), is_baseline(run), wording::mark(run), rough, stated)
}

fn circumstances(run: &Run) -> Circumstances {
    Circumstances {
        band: groups::band(Conditions::of(run).band),
        departures: groups::departures(run),
        baseline: is_baseline(run),
        mark: wording::mark(run),
        rough: run.rates().filter(|(_, rate)| rate.approximate).map(|(field, _)| field.key()).collect(),
    }
}
