//! The runs that belong on one list of reports.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::ordered;
use crate::report::{Report, RunId, Stretch};

/// Newest report first, and each report's runs in the order of its file.
#[derive(Debug, Default)]
pub struct Listing {
    pub runs: Vec<RunId>,
    /// The first of `runs` from each report: the one that its card shows.
    pub cards: Vec<RunId>,
}

/// A stretch of runs, with the place of its report in the site.
#[derive(Clone, Copy)]
pub(super) struct Item<'r> {
    pub report: u32,
    pub stretch: &'r Stretch,
}

/// All that there is to list. Undated reports come last, and ties keep the order of `reports`.
pub(super) fn newest_first(reports: &[Arc<Report>]) -> Vec<Item<'_>> {
    let mut order: Vec<_> =
        (0..).zip(reports).map(|(place, own)| (Reverse(own.day), place, &*own.stretches)).collect();
    order.sort_unstable_by_key(|&(day, place, _)| (day, place));
    order
        .into_iter()
        .flat_map(|(_, report, all)| all.iter().map(move |stretch| Item { report, stretch }))
        .collect()
}

impl Listing {
    /// A list for each size that `items` have, smallest first.
    pub(super) fn by_size<'r>(
        items: impl Iterator<Item = Item<'r>>,
        size: fn(&Stretch) -> Option<f64>,
    ) -> Vec<(f64, Self)> {
        let mut sizes = ordered::bins(items.filter_map(|item| Some((size(item.stretch)?.to_bits(), item))));
        // The bits of positive numbers sort as the numbers do.
        sizes.sort_unstable_keys();
        sizes.into_iter().map(|(bits, items)| (f64::from_bits(bits), Self::new(items))).collect()
    }

    /// An item that is repeated at once, as by a rig with two of one chip, is listed once.
    pub(super) fn new<'r>(items: impl IntoIterator<Item = Item<'r>>) -> Self {
        let mut listing = Self::default();
        for Item { report, stretch } in items {
            let id = |run| RunId { report, run };
            if listing.cards.last().is_none_or(|card| card.report != report) {
                listing.cards.push(id(stretch.runs.start));
            }
            if listing.runs.last() != Some(&id(stretch.runs.end - 1)) {
                listing.runs.extend(stretch.runs.clone().map(id));
            }
        }
        listing
    }
}
