//! The group figures that a change moves. A group that is new moves nothing.

use std::sync::Arc;

use foldhash::HashMap;

use super::markdown::code;
use crate::analysis::{self, Group};
use crate::catalog::Name;
use crate::ordered::OrderedMap;
use crate::render::groups;
use crate::render::wording::counted;
use crate::report::Report;
use crate::schema::Field;
use crate::schema::number::show_rate;
use crate::site::Site;

pub struct Move<'s> {
    /// The group as it was, and as it is unless it is gone.
    old: (&'s Site, &'s Group),
    new: Option<&'s Group>,
    rate: Field,
    figures: [Option<f64>; 2],
}

pub fn between<'s>(before: &'s Site, after: &'s Site) -> Vec<Move<'s>> {
    let groups =
        |site: &'s Site, model| site.topic(model).map_or(&[][..], |model| &site.grouped(model).groups);
    let touched: OrderedMap<_, _> =
        models_only_in(before, after).chain(models_only_in(after, before)).map(|model| (model, ())).collect();
    let mut moves = Vec::new();
    for model in touched.into_keys() {
        let now: HashMap<_, _> = groups(after, model)
            .iter()
            .map(|group| (analysis::key(group.first(), &after.reports), group))
            .collect();
        for old in groups(before, model) {
            let new = now.get(&analysis::key(old.first(), &before.reports)).copied();
            let figures = |rate| [Some(old), new].map(|group| Some(group?.summary(rate)?.figure));
            let rates = Field::RATES.into_iter().filter(|rate| figures(*rate)[0] != figures(*rate)[1]);
            moves.extend(rates.map(|rate| Move { old: (before, old), new, rate, figures: figures(rate) }));
        }
    }
    moves
}

/// The models of the reports that `other` lacks, or has in another form.
fn models_only_in<'s>(site: &'s Site, other: &Site) -> impl Iterator<Item = &'s Name> {
    let is_shared = move |report: &Arc<Report>| {
        other.find_report(&report.document.id).is_some_and(|id| Arc::ptr_eq(report, other.report_of(id)))
    };
    let runs = site.reports.iter().filter(move |report| !is_shared(report)).flat_map(|report| &report.runs);
    runs.filter_map(|run| run.name(Field::Model))
}

impl Move<'_> {
    pub fn row(&self) -> Vec<String> {
        let (site, old) = self.old;
        let [was, is] = self.figures.map(|figure| figure.map_or("none".into(), show_rate));
        let evidence = self.new.map_or("no run".into(), |group| {
            format!("{}, {}", counted(group.runs.len(), "run"), counted(group.contributors, "contributor"))
        });
        let group = format!(
            "{}, {}",
            code(&groups::setup(site, old, &[])),
            groups::conditions(site.run(old.first()))
        );
        vec![group, self.rate.label().into(), was, format!("**{is}**"), evidence]
    }
}
