//! A group's figure for one rate. Each contributor has one vote, so nobody outvotes the rest by volume.

use std::sync::Arc;

use crate::report::grouping::{Setup, summarised_rate};
use crate::report::{Contributor, Report, RunId};
use crate::schema::number::median;
use crate::schema::{Field, Run};

#[derive(Debug)]
pub struct Summary {
    pub rate: Field,
    /// The median over contributors.
    pub figure: f64,
    /// Of all runs.
    pub min: f64,
    pub max: f64,
    /// Whether any run gave this rate only roughly.
    pub approximate: bool,
    /// Most groups have one contributor, whose vote is the figure.
    votes: Option<Box<Votes>>,
}

#[derive(Debug)]
struct Votes {
    by_contributor: Vec<(Contributor, f64)>,
    ascending: Vec<f64>,
}

impl Summary {
    /// How many have measured this rate beside `contributor`, and the median of their votes.
    pub fn others(&self, contributor: Contributor) -> Option<(usize, f64)> {
        let Votes { by_contributor, ascending } = self.votes.as_deref()?;
        let own = by_contributor[by_contributor.binary_search_by_key(&contributor, |(own, _)| *own).ok()?].1;
        let own_place = ascending.partition_point(|vote| *vote < own);
        let other = |place: usize| ascending[place + usize::from(place >= own_place)];
        let count = ascending.len() - 1;
        Some((count, median(&[other((count - 1) / 2), other(count / 2)])))
    }
}

/// The number of contributors to a group, and a summary of each rate that it has.
pub fn summarise(runs: &[RunId], reports: &[Arc<Report>]) -> (usize, Vec<Summary>) {
    let member = |id: &RunId| {
        let report = &reports[id.report as usize];
        Member { contributor: report.contributor, setup: report.setups[id.run as usize], run: id.of(reports) }
    };
    let mut members: Vec<_> = runs.iter().map(member).collect();
    members.sort_unstable_by_key(|member| (member.contributor, member.setup));
    let summaries = Field::RATES.into_iter().filter_map(|rate| summary(&members, rate)).collect();
    (members.chunk_by(|a, b| a.contributor == b.contributor).count(), summaries)
}

struct Member<'r> {
    contributor: Contributor,
    setup: Setup,
    run: &'r Run,
}

fn summary(members: &[Member], rate: Field) -> Option<Summary> {
    let values = |members: &'_ [Member]| -> Vec<f64> {
        members.iter().filter_map(|member| summarised_rate(member.run, rate)).collect()
    };
    let all = members.iter().filter_map(|member| summarised_rate(member.run, rate));
    let (min, max) =
        all.map(|value| (value, value)).reduce(|(min, max), (value, _)| (min.min(value), max.max(value)))?;
    let is_rough = |run: &Run| {
        run.rate(rate).is_some_and(|rate| rate.approximate) && summarised_rate(run, rate).is_some()
    };
    let approximate = members.iter().any(|member| is_rough(member.run));
    if let [_] = members {
        return Some(Summary { rate, figure: min, min, max, approximate, votes: None });
    }

    // Repeats count by their median, and arms by the fastest: an average of arms was never measured.
    let vote = |own: &[Member]| {
        let arms = own.chunk_by(|a, b| a.setup == b.setup).map(values).filter(|repeats| !repeats.is_empty());
        Some((own[0].contributor, arms.map(|repeats| median(&sorted(repeats))).reduce(f64::max)?))
    };
    let by_contributor: Vec<_> =
        members.chunk_by(|a, b| a.contributor == b.contributor).filter_map(vote).collect();
    let ascending = sorted(by_contributor.iter().map(|(_, vote)| *vote).collect());
    let figure = median(&ascending);
    let votes = (ascending.len() > 1).then(|| Box::new(Votes { by_contributor, ascending }));
    Some(Summary { rate, figure, min, max, approximate, votes })
}

fn sorted(mut values: Vec<f64>) -> Vec<f64> {
    values.sort_unstable_by(f64::total_cmp);
    values
}
