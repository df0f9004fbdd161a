//! The words for a group: its setup, its conditions, its figures and its evidence.

use std::borrow::Cow;

use super::record::{Record, record};
use super::wording::{self, counted};
use crate::analysis::{Group, Summary};
use crate::diagnostic::clip;
use crate::report::grouping;
use crate::route::Facet;
use crate::schema::number::{show_amount, show_figure, show_rate};
use crate::schema::{Band, Field, Run};
use crate::site::Site;

/// `Q4_K_M (GGUF) · llama.cpp · Vulkan`, after whichever of the chip and the model are not `known`.
pub fn setup(site: &Site, group: &Group, known: &[Facet]) -> String {
    let run = site.run(group.first());
    let name = |facet: Facet| {
        wording::show(site, run, facet.into())
            .filter(|_| !known.contains(&facet) || run.name(facet.into()).is_none())
    };
    let backend = group.runs.iter().find_map(|id| wording::show(site, site.run(*id), Field::Backend));
    let weights =
        if run.has(Field::Quant) { wording::weights(site, run) } else { Some("quant not stated".into()) };
    let parts = [
        name(Facet::Model),
        name(Facet::Chip),
        variant(run).map(Cow::from),
        weights,
        name(Facet::Runtime),
        backend,
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Which of its chip's variants a run is on, if there are several.
pub fn variant(run: &Run) -> Option<String> {
    let either = |options: &[f64]| options.iter().copied().map(show_amount).collect::<Vec<_>>().join("/");
    grouping::has_variants(run).then(|| match grouping::variant(run) {
        Some((_, variant)) if variant.gpu_cores.is_empty() => either(&variant.memory) + " GB",
        Some((_, variant)) => either(&variant.gpu_cores) + "-core GPU",
        None => "variant not stated".into(),
    })
}

/// How a run's conditions depart from the plainest, but for its context band.
pub fn departures(run: &Run) -> Vec<Cow<'static, str>> {
    let conditions = grouping::Conditions::of(run);
    let placement = match conditions.placement {
        "split" => "split with system memory",
        "disk" => "from disk",
        _ => "on the CPU",
    };
    let departures = [
        (conditions.devices > 1).then(|| format!("{} devices", conditions.devices).into()),
        (!grouping::is_on_chip(run)).then_some(placement.into()),
        conditions.speculative.then_some("speculative".into()),
        (conditions.concurrency > 1).then(|| format!("{} requests at once", conditions.concurrency).into()),
        (run.has(Field::TotalThroughput) && !run.has(Field::Concurrency))
            .then_some("concurrency not stated".into()),
    ];
    departures.into_iter().flatten().collect()
}

pub fn band(band: Band) -> Cow<'static, str> {
    match band {
        Band::Short => "short context".into(),
        Band::NotStated => "length not stated".into(),
        Band::Near(_) => format!("{band} context").into(),
    }
}

/// Everything that labels a run's conditions.
pub fn conditions(run: &Run) -> String {
    let mut labels = departures(run);
    labels.push(band(grouping::Conditions::of(run).band));
    labels.join(", ")
}

/// `3 runs, 2 contributors · 2026-01-05 to 2026-10-07 · b6060, b7941`, or for one run, who made it.
pub fn evidence(site: &Site, group: &Group) -> String {
    let mut evidence = counted(group.runs.len(), "run");
    match site.report_of(group.first()).about.text(Field::Author) {
        _ if group.contributors > 1 => evidence.extend([", ", &counted(group.contributors, "contributor")]),
        Some(author) => evidence.extend([" by ", &clip(author, 40)]),
        None => evidence.push_str(", unsigned"),
    }
    match dates(site, group) {
        Some((first, last)) if first < last => evidence += &format!(" · {first} to {last}"),
        Some((day, _)) => evidence += &format!(" · {day}"),
        None => {}
    }
    match &versions(site, group)[..] {
        [] => {}
        [only] => evidence.extend([" · ", &clip(only, 40)]),
        [first, between @ .., last] => evidence.extend([
            " · ",
            &clip(first, 40),
            if between.is_empty() { ", " } else { " to " },
            &clip(last, 40),
        ]),
    }
    evidence
}

pub fn dates(site: &Site, group: &Group) -> Option<(jiff::civil::Date, jiff::civil::Date)> {
    let days = group.runs.iter().filter_map(|id| site.run(*id).date(Field::Date));
    days.clone().min().zip(days.max())
}

/// The runtime's versions, each once, in the order of the numbers in them.
pub fn versions<'s>(site: &'s Site, group: &Group) -> Vec<&'s str> {
    let mut versions: Vec<_> =
        group.runs.iter().filter_map(|id| Some(&**site.run(*id).text(Field::RuntimeVersion)?)).collect();
    // A commit's hash has no order, so `9c35706b (6060)` goes by its build number.
    let numbers = |version: &str| {
        version
            .split(|c: char| !c.is_ascii_alphanumeric())
            .filter_map(|word| word.trim_start_matches(['b', 'v']).parse().ok())
            .collect::<Vec<u64>>()
    };
    if versions.len() > 1 {
        versions.sort_by_cached_key(|version| (numbers(version), *version));
        versions.dedup();
    }
    versions
}

/// `71.2`, or `69.3–71.2`.
pub fn span(low: f64, high: f64) -> String {
    let shown = show_rate(high);
    match (low < high).then(|| show_rate(low)) {
        Some(low) if low != shown => [&*low, "–", &shown].concat(),
        _ => shown,
    }
}

pub fn figure(summary: &Summary) -> String {
    show_figure(summary.figure, summary.approximate)
}

/// The range of a group's runs, if they differ.
pub fn range(summary: &Summary) -> Option<String> {
    (summary.min < summary.max).then(|| span(summary.min, summary.max))
}

/// A group as a row of a table.
pub fn row(site: &Site, group: &Group, known: &[Facet]) -> Record {
    let run = site.run(group.first());
    let (generation, prefill) = (group.summary(Field::Generation), group.summary(Field::Prefill));
    let others = group.summaries.iter().filter(|summary| summary.rate > Field::Prefill).map(|summary| {
        let range = range(summary).map_or_default(|range| format!(" ({range})"));
        format!("{} {}{range}", wording::in_sentence(summary.rate), figure(summary))
    });
    record! {
        url: site.report_link(group.typical(&site.reports)),
        setup: setup(site, group, known),
        conditions: conditions(run),
        generation: generation.map(figure),
        generation_range: generation.and_then(range),
        prefill: prefill.map(figure),
        prefill_range: prefill.and_then(range),
        other_rates: others.collect::<Vec<_>>().join(", "),
        evidence: evidence(site, group),
    }
}
