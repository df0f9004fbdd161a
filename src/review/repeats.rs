//! Runs whose figures the site has already: submitted twice, or copied from somebody else.

use foldhash::HashMap;

use crate::report::RunId;
use crate::schema::{Field, Run};
use crate::site::Site;

/// Of the reports that share one figure, this many are compared.
const CANDIDATES: usize = 50;

/// Each of `fresh` that repeats a run of another report, with that run.
pub fn find(site: &Site, fresh: &[RunId]) -> Vec<(RunId, RunId)> {
    let figures = |id: RunId| site.run(id).rates().map(|(field, rate)| (field, rate.value.to_bits()));
    let mut holders: HashMap<_, Vec<RunId>> =
        fresh.iter().flat_map(|id| figures(*id)).map(|figure| (figure, Vec::new())).collect();
    for &id in &site.all.runs {
        for figure in figures(id) {
            let room = holders.get_mut(&figure).filter(|holders| holders.len() < CANDIDATES);
            room.filter(|holders| {
                holders.last().is_none_or(|last| last.report != id.report || site.run(*last) != site.run(id))
            })
            .into_iter()
            .for_each(|holders| holders.push(id));
        }
    }
    let repeated = |&id: &RunId| {
        let mut candidates = figures(id).flat_map(|figure| &holders[&figure]);
        Some((
            id,
            *candidates
                .find(|other| other.report != id.report && is_repeat(site.run(id), site.run(**other)))?,
        ))
    };
    fresh.iter().filter_map(repeated).collect()
}

/// Two rates never agree by chance. One often does, unless the chip or the model is the same too.
fn is_repeat(run: &Run, other: &Run) -> bool {
    let shared: Vec<_> =
        run.rates().filter_map(|(field, rate)| Some(other.rate(field)?.value == rate.value)).collect();
    let same = |field| run.has(field) && run.get(field) == other.get(field);
    shared.iter().all(|equal| *equal) && (shared.len() > 1 || same(Field::Chip) || same(Field::Model))
}
