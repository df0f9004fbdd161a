//! Like with like: runs to groups, and groups to figures. Everything here is a pure function of
//! the runs that it is given, in whatever order.

mod summary;

use std::sync::Arc;

pub use summary::Summary;

use crate::catalog::Name;
use crate::ordered;
use crate::report::grouping::{self, Conditions, Confinement, GroupKey};
use crate::report::{Report, RunId};
use crate::schema::Field;

/// Runs that share a [`GroupKey`].
#[derive(Debug)]
pub struct Group {
    /// In the order of their ids, and not empty.
    pub runs: Vec<RunId>,
    pub conditions: Conditions,
    pub is_baseline: bool,
    pub confinement: Option<Confinement>,
    pub unusual_backend: Option<Name>,
    pub contributors: usize,
    /// For each rate that any run has, in the order of [`Field::RATES`].
    pub summaries: Vec<Summary>,
}

impl Group {
    /// The run that stands for what all of them share.
    pub fn first(&self) -> RunId {
        self.runs[0]
    }

    /// Groups that differ in this may not share a range. The plainest is the least.
    pub fn circumstances(&self) -> impl Ord {
        let unknown_load = self.confinement == Some(Confinement::UnknownConcurrency);
        (!self.is_baseline, self.conditions, unknown_load, self.unusual_backend.as_ref().map(Name::key))
    }

    /// The run that the figure is nearest to.
    pub fn typical(&self, reports: &[Arc<Report>]) -> RunId {
        let lead = &self.summaries[0];
        let distance = |id: &RunId| {
            id.of(reports).rate(lead.rate).map_or(u64::MAX, |rate| (rate.value - lead.figure).abs().to_bits())
        };
        self.runs.iter().copied().min_by_key(distance).unwrap_or(self.first())
    }

    pub fn summary(&self, rate: Field) -> Option<&Summary> {
        self.summaries.iter().find(|summary| summary.rate == rate)
    }
}

pub fn key(id: RunId, reports: &[Arc<Report>]) -> Option<GroupKey<'_>> {
    GroupKey::of(id.of(reports), &reports[id.report as usize].document.id).ok()
}

/// Groups `runs`, in the order of each group's first run. Those that are in no group are left out.
pub fn groups(runs: &[RunId], reports: &[Arc<Report>]) -> Vec<Group> {
    let mut runs = runs.to_vec();
    runs.sort_unstable();
    let keyed = runs.into_iter().filter_map(|id| Some((key(id, reports)?, id)));
    let group = |(key, runs): (GroupKey, Vec<RunId>)| {
        let (contributors, summaries) = summary::summarise(&runs, reports);
        Group {
            conditions: key.conditions,
            is_baseline: key.is_baseline(runs[0].of(reports)),
            confinement: key.confined.map(|(_, reason)| reason),
            unusual_backend: grouping::unusual_backend(runs[0].of(reports)).cloned(),
            runs,
            contributors,
            summaries,
        }
    };
    ordered::bins(keyed).into_iter().map(group).collect()
}

/// Groups, and the way from a run to its own.
#[derive(Debug)]
pub struct Grouped {
    pub groups: Vec<Group>,
    /// In the order of runs.
    places: Vec<(RunId, u32)>,
}

impl Grouped {
    pub fn new(runs: &[RunId], reports: &[Arc<Report>]) -> Self {
        let groups = groups(runs, reports);
        let mut places: Vec<_> = (0..)
            .zip(&groups)
            .flat_map(|(place, group)| group.runs.iter().map(move |id| (*id, place)))
            .collect();
        places.sort_unstable();
        Self { groups, places }
    }

    pub fn of(&self, id: RunId) -> Option<&Group> {
        let found = self.places.binary_search_by_key(&id, |(own, _)| *own).ok()?;
        Some(&self.groups[self.places[found].1 as usize])
    }
}
