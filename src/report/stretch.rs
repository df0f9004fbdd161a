//! What decides the lists that a report's runs stand on. Every snapshot sorts all reports anew, and
//! fetching each run from memory would be most of a save's time, so this is gathered once.

use std::ops::Range;

use crate::catalog::Name;
use crate::schema::{Field, Run};

/// The fields whose names a site collects. A base model was not run, so it is not among them.
const NAMED: [Field; 6] =
    [Field::Chip, Field::Model, Field::Quant, Field::Format, Field::Runtime, Field::Backend];

/// Runs in a row that stand on the same lists. Most reports are one stretch.
#[derive(Debug)]
pub struct Stretch {
    /// Their places in the report.
    pub runs: Range<u32>,
    /// Each name as it is spelled, and of a mixed rig every chip.
    pub names: Box<[Name]>,
    /// Of one device, in GB. In a mixed rig, nothing says which chip the memory is of.
    pub chip_memory: Option<f64>,
    /// Of all devices, in GB, if the model is stated.
    pub total_memory: Option<f64>,
}

impl Stretch {
    pub fn all_of(runs: &[Run]) -> Box<[Self]> {
        let alike =
            |a: &Run, b: &Run| names(a).map(identity).eq(names(b).map(identity)) && memory(a) == memory(b);
        let mut end = 0;
        let stretch = |runs: &[Run]| {
            let (start, (chip_memory, total_memory)) = (end, memory(&runs[0]));
            end += runs.len() as u32;
            Self { runs: start..end, names: names(&runs[0]).cloned().collect(), chip_memory, total_memory }
        };
        runs.chunk_by(alike).map(stretch).collect()
    }
}

fn names(run: &Run) -> impl Iterator<Item = &Name> {
    NAMED.into_iter().flat_map(|field| run.names(field))
}

/// Equal names may be spelled differently, and each spelling counts.
fn identity(name: &Name) -> impl Eq {
    (name.section(), name.spelling())
}

fn memory(run: &Run) -> (Option<f64>, Option<f64>) {
    (run.name(Field::Chip).and(run.memory_size()), run.name(Field::Model).and(run.total_memory()))
}
