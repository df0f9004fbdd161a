//! The runs that belong on one list of reports.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::report::Report;
use crate::schema::Run;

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

/// Newest report first, and each report's runs in the order of its file.
#[derive(Debug, Default)]
pub struct Listing {
    pub runs: Vec<RunId>,
    /// The first of `runs` from each report: the one that its card shows.
    pub cards: Vec<RunId>,
}

impl Listing {
    /// All runs. Undated reports come last, and ties keep the order of `reports`.
    pub fn newest_first(reports: &[Arc<Report>]) -> Self {
        let mut order: Vec<_> =
            (0..).zip(reports).map(|(index, report)| (Reverse(report.day()), index)).collect();
        order.sort_unstable();
        let mut listing = Self::default();
        for (_, report) in order {
            (0..reports[report as usize].runs.len() as u32)
                .for_each(|run| listing.push(RunId { report, run }));
        }
        listing
    }

    /// Adds a run, unless it has just been added.
    pub fn push(&mut self, id: RunId) {
        if self.cards.last().is_none_or(|card| card.report != id.report) {
            self.cards.push(id);
        }
        if self.runs.last() != Some(&id) {
            self.runs.push(id);
        }
    }
}
