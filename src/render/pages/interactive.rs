//! The pages that explore and compare. They carry what their scripts need to start.

use minijinja::Value;

use super::View;
use crate::render::export;
use crate::render::record::record;
use crate::route::{Export, Facet, Route};
use crate::schema::Field;
use crate::site::Site;

/// Runs that are shown while the whole index loads.
const FIRST_RUNS: usize = 50;
const CHIPS_OFFERED: usize = 500;

pub fn explore(site: &Site) -> View {
    let first = export::explore::index(site, &site.all.runs[..site.all.runs.len().min(FIRST_RUNS)]);
    let variables = record! {
        first_runs: String::from_utf8_lossy(&first),
        index_url: site.link(&Route::Export(Export::ExploreIndex)),
    };
    let description =
        "Search and filter every run by chip, memory, model, quant, runtime and context.".into();
    View { description, ..View::plain("explore.html", "Explore", variables) }
}

pub fn compare(site: &Site) -> View {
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
