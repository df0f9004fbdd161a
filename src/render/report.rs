//! The page of one report. What all of its runs share is its setup; what differs goes in a table.

use minijinja::Value;

use super::record::{Record, record};
use super::run::{RunView, topic_link};
use super::{Renderer, View, wording};
use crate::diagnostic::clip;
use crate::report::Report;
use crate::route::{Facet, Route};
use crate::schema::{Field, Kind, Part, Run};
use crate::site::{RunId, Site};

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

impl Renderer {
    pub(super) fn report(&self, headline: RunId) -> View {
        let site = &*self.site;
        let report = site.report_of(headline);
        let runs = &report.runs;
        let stated = Field::ALL.iter().copied().filter(|field| runs.iter().any(|run| run.has(*field)));
        let (shared, differing): (Vec<_>, Vec<_>) = stated.partition(|field| {
            field.kind() != Kind::Rate && runs.iter().all(|run| run.get(*field) == runs[0].get(*field))
        });
        let absent =
            WORTH_STATING.into_iter().filter(|field| !shared.contains(field) && !differing.contains(field));
        let sources = report.about.links(Field::Sources).iter();

        let variables = record! {
            report: about(site, report),
            run: RunView::whole(&self.site, headline),
            runs: (0..runs.len() as u32).map(|run| RunView::whole(&self.site, RunId { run, ..headline })).collect::<Value>(),
            table: (runs.len() > 1).then(|| table(site, runs, &differing)),
            samples: samples(runs),
            setup: setup(site, &runs[0], &shared),
            not_stated: absent.map(wording::in_sentence).collect::<Value>(),
            body: self.prose(&report.document, report.document.body()),
            sources: sources.map(|link| record! { url: &link.url, title: link.title.as_ref() }).collect::<Value>(),
            similar: self.similar(headline),
            edit_url: site.config.edit_url(&report.document.source.path),
        };
        let (title, description) = (wording::title(site, report), wording::summary(site, report));
        View { template: "report.html", title, description, variables }
    }

    /// The newest other reports of the same model, or else of the same chip.
    fn similar(&self, headline: RunId) -> Value {
        let site = &*self.site;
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
        found.into_iter().map(|id| record! { url: report_link(site, site.report_of(id)), run: RunView::brief(&self.site, id) }).collect()
    }
}

pub fn report_link(site: &Site, report: &Report) -> String {
    site.link(&Route::Report(report.document.id.clone()))
}

/// The `report` variable.
pub fn about(site: &Site, report: &Report) -> Record {
    let text = |field, limit| report.about.text(field).map(|text| clip(text, limit));
    record! {
        url: report_link(site, report),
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

fn table(site: &Site, runs: &[Run], differing: &[Field]) -> Record {
    let is_column =
        |field: &Field| !REMARKS.contains(field) && !matches!(field, Field::Label | Field::Status);
    let (rates, others): (Vec<_>, Vec<_>) =
        differing.iter().copied().filter(is_column).partition(|field| field.part() == Part::Rates);
    let row = |(index, run): (usize, &Run)| {
        let rate = |field: &Field| {
            let rate = run.rate(*field);
            record! { value: rate.map(ToString::to_string), spread: rate.and_then(|rate| rate.show_spread()) }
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
            remarks: remarks.collect::<Value>(),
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
