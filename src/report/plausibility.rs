//! Figures that can be read, but are probably wrong. These are estimates, so they only warn.

use super::grouping::{self, Conditions, SHORTEST_PROMPT};
use crate::catalog::Name;
use crate::diagnostic::Problem;
use crate::schema::number::{show_amount, show_rate};
use crate::schema::{Field, Run};

/// The limit leaves out caches and tensors that are not read for every token, hence the margin.
const MARGIN: f64 = 1.5;

/// Plain decoding reads all active weights once for each token.
pub struct PhysicalLimit {
    /// In GB/s.
    pub bandwidth: f64,
    pub active_gigabytes: f64,
    pub tokens_per_second: f64,
    /// The run's generation rate over the limit.
    pub share: f64,
}

impl PhysicalLimit {
    /// For one stream on one device with no speculation, where all that it takes is known.
    pub fn of(run: &Run) -> Option<Self> {
        let model = run.name(Field::Model)?.model()?;
        let Conditions { devices, concurrency, speculative, .. } = Conditions::of(run);
        if (devices, concurrency, speculative) != (1, 1, false) || !grouping::is_on_chip(run) {
            return None;
        }
        // A variant that cannot be told gets the benefit of the doubt.
        let bandwidth =
            grouping::possible_variants(run).filter_map(|(_, variant)| variant.bandwidth).reduce(f64::max)?;
        let active_gigabytes = weights_size(run)? * model.active_parameters? / model.parameters?;
        let tokens_per_second = bandwidth / active_gigabytes;
        let share = run.rate(Field::Generation)?.value / tokens_per_second;
        (share.is_finite() && tokens_per_second.is_finite()).then_some(Self {
            bandwidth,
            active_gigabytes,
            tokens_per_second,
            share,
        })
    }

    pub fn is_exceeded(&self) -> bool {
        self.share > MARGIN
    }
}

/// In GB: as stated, or else from the catalogue's parameters and bits per weight.
pub fn weights_size(run: &Run) -> Option<f64> {
    run.amount(Field::ModelSize).or_else(|| {
        let quant = run.name(Field::Quant)?.quant()?;
        let holds = quant.bits_format.as_ref().is_none_or(|format| run.name(Field::Format) == Some(format));
        Some(run.name(Field::Model)?.model()?.parameters? * quant.bits_per_weight.filter(|_| holds)? / 8.0)
    })
}

/// Each doubt about a run, with the field to point at.
pub fn doubts(run: &Run) -> Vec<(Field, Problem)> {
    let mut doubts = Vec::new();
    if let (Some(name), Some(memory)) = (run.name(Field::Chip), run.amount(Field::Memory))
        && let Some(chip) =
            name.chip().filter(|chip| chip.sold_size(memory).is_none() && !chip.sizes().is_empty())
    {
        let sizes: Vec<_> = chip.sizes().into_iter().map(show_amount).collect();
        let message = format!(
            "the {} is sold with {} GB, not {}",
            Name::best_spelling(name),
            sizes.join(" / "),
            show_amount(memory)
        );
        let hint = "`memory` is that of one device, not a sum; the host's RAM goes in `system_memory`";
        doubts.push((Field::Memory, Problem::warning("memory-size", message, hint)));
    }
    // A status says that somebody has looked at the figures already.
    if run.has(Field::Status) {
        return doubts;
    }
    if let (Some(prefill), Some(generation)) = (run.rate(Field::Prefill), run.rate(Field::Generation))
        && prefill.value < generation.value
        && run.amount(Field::PromptTokens) >= Some(SHORTEST_PROMPT)
    {
        let message = format!("prefill ({prefill}) is slower than generation ({generation})");
        let hint = "a prompt is nearly always read faster than an answer is written: are the two swapped?";
        doubts.push((Field::Prefill, Problem::warning("slow-prefill", message, hint)));
    }
    if let Some(limit) = PhysicalLimit::of(run).filter(PhysicalLimit::is_exceeded) {
        let (most, times) = (show_rate(limit.tokens_per_second), show_rate(limit.share));
        let message = format!(
            "this is {times} times the physical limit of about {most} tokens/s for this model and chip"
        );
        let hint = "the usual causes are speculative decoding (`speculative: on`), several devices (`devices`), a sum over \
                    requests (`total_throughput`), prefill given as generation, or the wrong model or quant";
        doubts.push((Field::Generation, Problem::warning("physical-limit", message, hint)));
    }
    doubts
}
