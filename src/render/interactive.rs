//! The pages that explore and compare. They carry what their scripts need to start.

use minijinja::Value;

use super::record::record;
use super::{Renderer, View, export};
use crate::route::{Export, Facet, Route};
use crate::schema::Field;

/// Runs that are shown while the whole index loads.
const FIRST_RUNS: usize = 50;
const CHIPS_OFFERED: usize = 500;

impl Renderer {
    pub(super) fn explore(&self) -> View {
        let site = &*self.site;
        let first = export::explore::index(site, &site.all.runs[..site.all.runs.len().min(FIRST_RUNS)]);
        let variables = record! {
            first_runs: String::from_utf8_lossy(&first),
            index_url: site.link(&Route::Export(Export::ExploreIndex)),
        };
        let description =
            "Search and filter every run by chip, memory, model, quant, runtime and context.".into();
        View { description, ..View::plain("explore.html", "Explore", variables) }
    }

    pub(super) fn compare(&self) -> View {
        let site = &*self.site;
        let chips = site.topics(Facet::Chip).all().iter().take(CHIPS_OFFERED).map(|chip| {
            let nickname = chip.entry.as_ref().and_then(|entry| entry.nickname.as_ref());
            record! { name: &chip.name, nickname: nickname, slug: &chip.slug, data_url: site.link(&Route::Export(Export::Comparable(chip.slug.clone()))) }
        });
        let variables = record! {
            chips: chips.collect::<Value>(),
            rates: Field::RATES.into_iter().map(|rate| record! { key: rate.key(), label: rate.label() }).collect::<Value>(),
        };
        let description =
            "Compare chips, or runtimes on one chip, on the same model, bit width and conditions.".into();
        View { description, ..View::plain("compare.html", "Compare", variables) }
    }
}
