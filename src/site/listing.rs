//! The runs that belong on one list of reports.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::report::{Report, RunId};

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

    /// Its runs by a size that each may have, smallest first.
    pub fn by_size(&self, size: impl Fn(RunId) -> Option<f64>) -> Vec<(f64, Self)> {
        // The bits of positive numbers sort as the numbers do.
        let mut sizes = BTreeMap::<u64, Self>::new();
        for &id in &self.runs {
            size(id).into_iter().for_each(|size| sizes.entry(size.to_bits()).or_default().push(id));
        }
        sizes.into_iter().map(|(bits, listing)| (f64::from_bits(bits), listing)).collect()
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
