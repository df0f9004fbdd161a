//! What may be compared: the key that runs must share to be summarised together.

use crate::catalog::{Name, Variant};
use crate::schema::{Band, Field, Part, Run};

/// Prefill over fewer prompt tokens than this measures overhead.
pub const SHORTEST_PROMPT: f64 = 128.0;

/// What a run was measured under. Where it does not say, these are the plainest values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Conditions {
    pub devices: u32,
    pub placement: &'static str,
    pub speculative: bool,
    pub concurrency: u32,
    pub band: Band,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GroupKey<'r> {
    /// Of a mixed rig, every chip.
    chips: &'r [Name],
    /// The chip's variant, where it has several and the run tells which.
    variant: Option<usize>,
    /// The model, quant, format, runtime and backend.
    names: [Option<&'r Name>; 5],
    pub conditions: Conditions,
    /// The id of the one report that the group is confined to, and why.
    pub confined: Option<(&'r str, Confinement)>,
}

/// Within a group, runs that differ in this are arms of a sweep or an A/B test, not repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Setup(u64);

/// Why a run is like no other report's. The first that holds is the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Confinement {
    MixedRig,
    OffChip,
    UnknownConcurrency,
    UnknownQuant,
}

/// Why a run is in no group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exclusion {
    Status(&'static str),
    Peak,
    Unknown(Field),
    /// Its only rate is such a prefill.
    ShortPrompt,
}

impl Conditions {
    pub fn of(run: &Run) -> Self {
        let chip = run.name(Field::Chip).and_then(Name::chip);
        let usual_placement = if chip.is_some_and(|chip| chip.is_cpu) { "cpu" } else { "gpu" };
        Self {
            devices: run
                .amount(Field::Devices)
                .map_or(run.names(Field::Chip).len().max(1) as u32, |devices| devices as u32),
            placement: run.choice(Field::Placement).unwrap_or(usual_placement),
            speculative: run.is_on(Field::Speculative),
            concurrency: run.amount(Field::Concurrency).map_or(1, |requests| requests as u32),
            band: Band::of_lengths(|length| run.amount(length)),
        }
    }
}

impl<'r> GroupKey<'r> {
    pub fn of(run: &'r Run, report_id: &'r str) -> Result<Self, Exclusion> {
        if let Some(status) = run.choice(Field::Status) {
            return Err(Exclusion::Status(status));
        } else if run.choice(Field::Statistic) == Some("peak") {
            return Err(Exclusion::Peak);
        } else if let Some(open) = Field::NAMES.into_iter().find(|name| !run.has(*name)) {
            return Err(Exclusion::Unknown(open));
        } else if Field::RATES.iter().all(|rate| summarised_rate(run, *rate).is_none()) {
            return Err(Exclusion::ShortPrompt);
        }
        let [model, quant, format, runtime] =
            [Field::Model, Field::Quant, Field::Format, Field::Runtime].map(|field| run.name(field));
        let conditions = Conditions::of(run);
        let reasons = [
            (run.name(Field::Chip).is_none(), Confinement::MixedRig),
            (matches!(conditions.placement, "split" | "disk"), Confinement::OffChip),
            (
                run.has(Field::TotalThroughput) && !run.has(Field::Concurrency),
                Confinement::UnknownConcurrency,
            ),
            (!run.has(Field::Quant), Confinement::UnknownQuant),
        ];
        Ok(Self {
            chips: run.names(Field::Chip),
            variant: variant(run).map(|(place, _)| place),
            names: [model, quant, format, runtime, backend(run)],
            conditions,
            confined: reasons.into_iter().find(|(holds, _)| *holds).map(|(_, reason)| (report_id, reason)),
        })
    }

    /// Whether the group of `run` is one device doing the plainest thing, in a short context.
    pub fn is_baseline(&self, run: &Run) -> bool {
        let Conditions { devices, speculative, concurrency, band, .. } = self.conditions;
        (devices, speculative, concurrency) == (1, false, 1)
            && matches!(band, Band::Short | Band::NotStated)
            && is_on_chip(run)
            && unusual_backend(run).is_none()
            && self.confined.is_none_or(|(_, reason)| reason == Confinement::UnknownQuant)
    }
}

impl Setup {
    pub fn of(run: &Run) -> Self {
        Self(run.fingerprint(|field| match field {
            // Within a group these are equal, whether or not a run spells them out.
            Field::Devices | Field::Placement | Field::Backend | Field::Speculative => false,
            Field::PromptTokens | Field::OutputTokens | Field::Depth => true,
            _ => matches!(field.part(), Part::Hardware | Part::Model | Part::Runtime),
        }))
    }
}

/// A rate's value, if it may enter a summary.
pub fn summarised_rate(run: &Run, rate: Field) -> Option<f64> {
    let is_overhead = || {
        rate == Field::Prefill
            && run.amount(Field::PromptTokens).is_some_and(|tokens| tokens < SHORTEST_PROMPT)
    };
    run.rate(rate).filter(|_| !is_overhead()).map(|rate| rate.value)
}

/// Whether the weights are on the chip that the run names, which may be a CPU.
pub fn is_on_chip(run: &Run) -> bool {
    match run.choice(Field::Placement) {
        Some("cpu") => run.name(Field::Chip).and_then(Name::chip).is_none_or(|chip| chip.is_cpu),
        Some(placement) => placement == "gpu",
        None => true,
    }
}

/// The backend that a run states, or else its chip's usual one.
pub fn backend(run: &Run) -> Option<&Name> {
    run.name(Field::Backend).or_else(|| usual_backend(run))
}

fn usual_backend(run: &Run) -> Option<&Name> {
    run.name(Field::Chip)?.chip()?.backend.as_ref()
}

/// The run's backend, if its chip usually has another.
pub fn unusual_backend(run: &Run) -> Option<&Name> {
    run.name(Field::Backend).filter(|stated| usual_backend(run).is_some_and(|usual| usual != *stated))
}

/// The variants of its chip that a run could be on.
pub fn possible_variants(run: &Run) -> impl Iterator<Item = (usize, &Variant)> {
    let variants = run.name(Field::Chip).and_then(Name::chip).map_or(&[][..], |chip| &chip.variants);
    let fits = move |options: &[f64], stated: Option<f64>| {
        options.is_empty() || stated.is_none_or(|stated| options.contains(&stated))
    };
    let is_possible = move |variant: &Variant| {
        fits(&variant.gpu_cores, run.amount(Field::GpuCores)) && fits(&variant.memory, run.memory_size())
    };
    variants.iter().enumerate().filter(move |(_, variant)| variants.len() == 1 || is_possible(variant))
}

/// The one variant that a run is on, if its chip has several.
pub fn variant(run: &Run) -> Option<(usize, &Variant)> {
    let mut possible = has_variants(run).then(|| possible_variants(run))?;
    possible.next().filter(|_| possible.next().is_none())
}

pub fn has_variants(run: &Run) -> bool {
    run.name(Field::Chip).and_then(Name::chip).is_some_and(|chip| chip.variants.len() > 1)
}
