//! The page of one report. What all of its runs share is its setup; what differs goes in a table.

use std::sync::Arc;

use minijinja::Value;

use super::View;
use crate::diagnostic::clip;
use crate::render::groups;
use crate::render::record::{Record, record};
use crate::render::run::{RunView, topic_link};
use crate::render::standing::Standing;
use crate::render::{Renderer, chart, wording};
use crate::report::RunId;
use crate::report::plausibility::PhysicalLimit;
use crate::route::{Facet, List};
use crate::schema::number::{show_amount, show_rate};
use crate::schema::{Field, Kind, Part, Rate, Run};
use crate::site::Site;

const SIMILAR_REPORTS: usize = 3;

/// What can change a figure enough that a reader should know it is missing.
const WORTH_STATING: [Field; 16] = {
    use Field::*;
    [
        Chip,
        Memory,
        Placement,
        Model,
        Quant,
        Runtime,
        RuntimeVersion,
        Backend,
        KvCache,
        FlashAttention,
        Speculative,
        PromptTokens,
        OutputTokens,
        Depth,
        Concurrency,
        Date,
    ]
};

/// Too long for a column: where these differ, they stand below their run's row.
const REMARKS: [Field; 6] =
    [Field::Settings, Field::Command, Field::ModelUrl, Field::ModelRevision, Field::Workload, Field::Note];

pub fn view(renderer: &Renderer, headline: RunId) -> View {
    let site = &renderer.site;
    let report = site.report_of(headline);
    let runs = &report.runs;
    let ids: Vec<_> = (0..runs.len() as u32).map(|run| RunId { run, ..headline }).collect();
    let stated = Field::ALL.iter().copied().filter(|field| runs.iter().any(|run| run.has(*field)));
    let (shared, differing): (Vec<_>, Vec<_>) = stated.partition(|field| {
        field.kind() != Kind::Rate && runs.iter().all(|run| run.get(*field) == runs[0].get(*field))
    });
    let absent =
        WORTH_STATING.into_iter().filter(|field| !shared.contains(field) && !differing.contains(field));
    let sources = report.about.links(Field::Sources).iter();

    let variables = record! {
        report: about(site, headline),
        run: RunView::whole(site, headline),
        runs: ids.iter().map(|id| RunView::whole(site, *id)).collect::<Value>(),
        standing: standing(site, headline),
        table: (runs.len() > 1).then(|| table(site, &ids, &differing)),
        charts: chart::of_report(site, &ids),
        samples: samples(runs),
        setup: setup(site, &runs[0], &shared),
        not_stated: absent.map(wording::in_sentence).collect::<Vec<_>>().join(", "),
        body: renderer.prose(&report.document, report.document.body()),
        sources: sources.map(|link| record! { url: &link.url, title: link.title.as_ref() }).collect::<Value>(),
        similar: similar(site, headline),
        edit_url: site.config.edit_url(&report.document.source.path),
    };
    let (title, description) = (wording::title(site, report), wording::summary(site, report));
    View { template: "report.html", title, description, variables }
}

/// The newest other reports of the same model, or else of the same chip.
fn similar(site: &Arc<Site>, headline: RunId) -> Value {
    let run = site.run(headline);
    let topics = [Field::Model, Field::Chip].into_iter().filter_map(|field| site.topic(run.name(field)?));
    let mut found: Vec<RunId> = Vec::new();
    for &card in topics.flat_map(|topic| topic.listing.cards.iter().take(2 * SIMILAR_REPORTS)) {
        if found.len() < SIMILAR_REPORTS
            && found.iter().chain([&headline]).all(|other| other.report != card.report)
        {
            found.push(card);
        }
    }
    found.into_iter().map(|id| record! { url: site.report_link(id), run: RunView::brief(site, id) }).collect()
}

/// The `report` variable.
pub fn about(site: &Site, id: RunId) -> Record {
    let report = site.report_of(id);
    let text = |field, limit| report.about.text(field).map(|text| clip(text, limit));
    record! {
        url: site.report_link(id),
        title: clip(&wording::title(site, report), 200),
        summary: text(Field::Summary, 600),
        author: text(Field::Author, 200),
        added: report.about.date(Field::Added).map(|day| day.to_string()),
        run_count: report.runs.len(),
        license: text(Field::License, 200).or_else(|| site.config.license.clone()),
        id: &report.document.id,
    }
}

fn setup(site: &Site, run: &Run, shared: &[Field]) -> Value {
    let part = |fields: &[Field]| {
        let items = fields.iter().flat_map(|field| facts(site, run, *field));
        record! { label: fields[0].part().label(), facts: items.collect::<Value>() }
    };
    shared.chunk_by(|a, b| a.part() == b.part()).map(part).collect()
}

/// A field as labels with values: one, or one for each setting.
fn facts(site: &Site, run: &Run, field: Field) -> Vec<Record> {
    if field == Field::Settings {
        return run
            .settings()
            .iter()
            .map(|(name, value)| record! { label: name, value: value, url: () })
            .collect();
    }
    let value = wording::show(site, run, field);
    let url = match Facet::ALL.into_iter().find(|facet| Field::from(*facet) == field) {
        Some(facet) => topic_link(site, run, facet),
        None => value.as_deref().filter(|_| field.kind() == Kind::Url).map(Into::into),
    };
    value.map(|value| record! { label: field.label(), value: value, url: url }).into_iter().collect()
}

/// Whether a run can be trusted, as far as the site can tell.
fn standing(site: &Site, id: RunId) -> Record {
    let (standing, run) = (Standing::of(site, id), site.run(id));
    let limit = PhysicalLimit::of(run).map(|limit| {
        record! {
            percent: (limit.share * 100.0).round() as u64,
            tokens_per_second: show_rate(limit.tokens_per_second),
            bandwidth: show_amount(limit.bandwidth),
            active_gigabytes: show_rate(limit.active_gigabytes),
            exceeded: limit.is_exceeded(),
        }
    });
    record! {
        verdict: standing.verdict(),
        group: standing.group().filter(|group| group.runs.len() > 1).map(|group| groups::row(site, group, &[Facet::Model, Facet::Chip])),
        limit: limit,
        all_runs_url: site.pair_of(run).map(|pair: List| site.link(&pair.first_page())),
    }
}

fn table(site: &Site, runs: &[RunId], differing: &[Field]) -> Record {
    let is_column =
        |field: &Field| !REMARKS.contains(field) && !matches!(field, Field::Label | Field::Status);
    let (rates, others): (Vec<_>, Vec<_>) =
        differing.iter().copied().filter(is_column).partition(|field| field.part() == Part::Rates);
    let row = |(index, id): (usize, &RunId)| {
        let run = site.run(*id);
        // That nobody else has measured a run is the rule, and not worth a line each.
        let standing =
            Some(Standing::of(site, *id)).filter(|standing| !matches!(standing, Standing::Alone(_)));
        let standing = standing.map(|standing| record! { label: "Standing", value: standing.verdict() });
        let limit = PhysicalLimit::of(run).filter(PhysicalLimit::is_exceeded);
        let limit = limit.map(|limit| record! { label: "Above the physical limit", value: format!("of about {} tok/s.", show_rate(limit.tokens_per_second)) });
        let rate = |field: &Field| {
            let rate = run.rate(*field);
            record! { value: rate.map(Rate::show), spread: rate.and_then(|rate| rate.show_spread()) }
        };
        let remarks = differing.iter().filter(|field| REMARKS.contains(field));
        let remarks = remarks.filter_map(|field| {
            Some(record! { label: field.label(), value: wording::show(site, run, *field)? })
        });
        record! {
            name: run_name(run, index),
            mark: wording::mark(run),
            rates: rates.iter().map(rate).collect::<Value>(),
            cells: others.iter().map(|field| wording::show(site, run, *field)).collect::<Value>(),
            remarks: remarks.chain(standing).chain(limit).collect::<Value>(),
        }
    };
    let labels = |fields: &[Field]| fields.iter().map(|field| field.label()).collect::<Value>();
    record! { rates: labels(&rates), columns: labels(&others), rows: runs.iter().enumerate().map(row).collect::<Value>() }
}

fn run_name(run: &Run, index: usize) -> String {
    run.text(Field::Label).map_or_else(|| format!("Run {}", index + 1), |label| label.to_string())
}

/// Every list of samples, exactly as given.
fn samples(runs: &[Run]) -> Value {
    let lists = runs.iter().enumerate().flat_map(|(index, run)| {
        run.rates().filter_map(move |(field, rate)| {
            let values: Vec<_> = rate.samples()?.iter().map(f64::to_string).collect();
            Some(record! { run: run_name(run, index), label: field.label(), mark: wording::mark(run), values: values.join(", ") })
        })
    });
    lists.collect()
}
