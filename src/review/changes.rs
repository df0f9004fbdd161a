//! Which reports and runs differ between two sites. Runs have no ids, so they are matched by likeness.

use std::sync::Arc;

use crate::report::RunId;
use crate::route::Route;
use crate::schema::{Field, Part, Run};
use crate::site::Site;

/// Pairs are old and new. A report goes by its headline run.
#[derive(Default)]
pub struct Changes {
    pub added_reports: usize,
    pub edited_reports: usize,
    pub removed_reports: Vec<RunId>,
    /// Reports whose text changed, while their runs did not.
    pub reworded: Vec<RunId>,
    pub added_runs: Vec<RunId>,
    pub edited_runs: Vec<(RunId, RunId)>,
    /// From reports that are still there.
    pub removed_runs: Vec<RunId>,
    edited: Vec<(RunId, RunId)>,
}

impl Changes {
    pub fn between(before: &Site, after: &Site) -> Self {
        let mut changes = Self::default();
        for (index, report) in (0..).zip(&after.reports) {
            let new = RunId { report: index, run: 0 };
            match before.find_report(&report.document.id) {
                Some(old) if Arc::ptr_eq(before.report_of(old), report) => {}
                Some(old) => changes.compare(before, old, after, new),
                None => {
                    changes.added_reports += 1;
                    changes.added_runs.extend((0..report.runs.len() as u32).map(|run| RunId { run, ..new }));
                }
            }
        }
        // A report that now has errors still holds its address.
        let is_gone = |id: &Arc<str>| after.route_at(&Route::Report(id.clone()).path()).is_none();
        let gone = (0..).zip(&before.reports).filter(|(_, report)| {
            after.find_report(&report.document.id).is_none() && is_gone(&report.document.id)
        });
        changes.removed_reports = gone.map(|(report, _)| RunId { report, run: 0 }).collect();
        changes
    }

    fn compare(&mut self, before: &Site, old: RunId, after: &Site, new: RunId) {
        let (old_report, new_report) = (before.report_of(old), after.report_of(new));
        if old_report.runs == new_report.runs {
            if old_report.document.source.text == new_report.document.source.text {
                return;
            }
            let same_credit =
                CREDITS.iter().all(|field| old_report.about.get(*field) == new_report.about.get(*field));
            self.reworded.extend(same_credit.then_some(new));
        }
        self.edited_reports += 1;
        self.edited.push((old, new));

        let ids = |first: RunId, runs: &[Run]| {
            (0..runs.len() as u32).map(|run| RunId { run, ..first }).collect::<Vec<_>>()
        };
        let (mut olds, mut news) = (ids(old, &old_report.runs), ids(new, &new_report.runs));
        let is_figure = |field: Field| matches!(field.part(), Part::Rates | Part::Figures);
        let agree_on = |a: &Run, b: &Run, figures: bool| {
            let is_compared = |(field, _): &(Field, _)| is_figure(*field) == figures;
            a.iter().filter(is_compared).eq(b.iter().filter(is_compared))
        };
        let likenesses: [Likeness; 3] =
            [&|a, b| a == b, &|a, b| agree_on(a, b, false), &|a, b| agree_on(a, b, true)];
        let first_edit = self.edited_runs.len();
        for alike in likenesses {
            news.retain(|&new| {
                let partner = olds
                    .iter()
                    .position(|&old| alike(before.run(old), after.run(new)))
                    .map(|place| olds.remove(place));
                self.edited_runs
                    .extend(partner.filter(|old| before.run(*old) != after.run(new)).map(|old| (old, new)));
                partner.is_none()
            });
        }
        if olds.len() == news.len() {
            self.edited_runs.extend(olds.into_iter().zip(news));
        } else {
            self.removed_runs.extend(olds);
            self.added_runs.extend(news);
        }
        self.edited_runs[first_edit..].sort_by_key(|(_, new)| *new);
    }

    /// Changes to whose figures a report holds, and on what terms.
    pub fn credits(&self, before: &Site, after: &Site) -> Vec<(RunId, RunId, Field)> {
        let all = self.edited.iter().flat_map(|&(old, new)| CREDITS.map(|field| (old, new, field)));
        all.filter(|(old, new, field)| {
            before.report_of(*old).about.get(*field) != after.report_of(*new).about.get(*field)
        })
        .collect()
    }
}

type Likeness<'a> = &'a dyn Fn(&Run, &Run) -> bool;

const CREDITS: [Field; 3] = [Field::Author, Field::License, Field::Sources];
