//! Every run of one model on one chip.

use std::ops::Range;

use minijinja::Value;

use super::View;
use crate::diagnostic::clip;
use crate::render::record::{Record, record};
use crate::render::wording::{self, counted};
use crate::render::{chart, groups, overview, topic};
use crate::report::RunId;
use crate::route::{Facet, Route};
use crate::schema::Field;
use crate::site::{Listing, Site, Topic};

const GROUPS: usize = 20;

pub fn view(site: &Site, model: &Topic, chip: &Topic, listing: &Listing, shown: Range<usize>) -> View {
    let mut all = if shown.start == 0 { site.groups_on(listing) } else { Vec::new() };
    overview::sort_for_reading(&mut all);
    let rows = all.iter().take(GROUPS).map(|group| groups::row(site, group, &[Facet::Model, Facet::Chip]));
    let query = [("model", &*model.name), ("chip", &*chip.name)];
    let variables = record! {
        model: topic::record(site, Facet::Model, model),
        chip: topic::record(site, Facet::Chip, chip),
        report_count: listing.cards.len(),
        run_count: listing.runs.len(),
        groups: rows.collect::<Value>(),
        hidden: all.len().saturating_sub(GROUPS),
        charts: (shown.start == 0).then(|| chart::by_depth(site, &listing.runs)),
        reports: listing.runs[shown].chunk_by(|a, b| a.report == b.report).map(|runs| runs_of_report(site, runs)).collect::<Value>(),
        explore_url: site.config.base.link_with(&Route::Explore, query),
        submit_url: site.config.base.link_with(&Route::Submit, query),
    };
    let title = format!("{} on {}", model.name, chip.name);
    let description = format!(
        "{title}: {} in {}, in tokens per second.",
        counted(listing.runs.len(), "run"),
        counted(listing.cards.len(), "report")
    );
    View { template: "pair.html", title, description, variables }
}

/// One report's rows in the table of a model on a chip.
fn runs_of_report(site: &Site, runs: &[RunId]) -> Record {
    let row = |id: &RunId| {
        let run = site.run(*id);
        let others = run
            .rates()
            .filter(|(field, _)| *field > Field::Prefill)
            .map(|(field, rate)| format!("{} {rate}", wording::in_sentence(field)));
        let lengths = [(Field::PromptTokens, " in"), (Field::OutputTokens, " out")]
            .into_iter()
            .filter_map(|(field, way)| Some(format!("{}{way}", run.get(field)?)));
        let own_setup = [Field::Quant, Field::Format, Field::Runtime]
            .into_iter()
            .filter(|field| run.get(*field) != site.run(runs[0]).get(*field));
        let own_setup = own_setup
            .chain([Field::Label])
            .filter_map(|field| Some(clip(&wording::show(site, run, field)?, 40)));
        let details: Vec<_> = own_setup
            .chain(groups::departures(run).into_iter().map(Into::into))
            .chain(lengths)
            .chain(others)
            .collect();
        let show = |field| wording::show(site, run, field);
        record! { depth: show(Field::Depth), generation: show(Field::Generation), prefill: show(Field::Prefill), mark: wording::mark(run), details: details.join(", ") }
    };
    let first = site.run(runs[0]);
    let version = first.text(Field::RuntimeVersion).map(|version| clip(version, 40).into());
    let setup = [wording::weights(site, first), wording::show(site, first, Field::Runtime), version]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ");
    record! {
        url: site.report_link(runs[0]),
        setup: setup,
        author: site.report_of(runs[0]).about.text(Field::Author).map(|author| clip(author, 40)),
        date: first.date(Field::Date).map(|day| day.to_string()),
        runs: runs.iter().map(row).collect::<Value>(),
    }
}
