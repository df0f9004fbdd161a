//! What templates are told about one chip, model or runtime.

use std::cmp::Reverse;

use minijinja::Value;

use super::record::{Record, record};
use crate::catalog::Facts;
use crate::ordered::OrderedMap;
use crate::route::{Facet, List};
use crate::schema::Field;
use crate::schema::number::show_amount;
use crate::site::{Listing, Site, Topic};

const COMPANIONS: usize = 3;

pub fn record(site: &Site, facet: Facet, topic: &Topic) -> Record {
    let entry = topic.entry.as_deref();
    record! {
        name: &topic.name,
        url: site.link(&List::Topic(facet, topic.slug.clone()).first_page()),
        report_count: topic.listing.cards.len(),
        nickname: entry.and_then(|entry| entry.nickname.as_ref()),
        homepage: entry.and_then(|entry| entry.url.as_ref()),
        facts: entry.into_iter().flat_map(|entry| entry.vendor.iter().cloned().chain(facts(&entry.facts))).collect::<Value>(),
    }
}

/// The models or chips that are most reported on a list: `A, B, C and 4 more`.
pub fn companions(site: &Site, listing: &Listing, field: Field) -> String {
    let mut counts = OrderedMap::<_, usize>::default();
    for name in listing.runs.iter().flat_map(|id| site.run(*id).names(field)) {
        *counts.entry(name).or_default() += 1;
    }
    counts.sort_by_key(|_, runs| Reverse(*runs));
    let named: Vec<_> = counts.keys().take(COMPANIONS).map(|name| site.spelling(name)).collect();
    let more = counts.len() - named.len();
    if more == 0 { named.join(", ") } else { format!("{} and {more} more", named.join(", ")) }
}

/// What the catalogue knows, as short phrases.
fn facts(facts: &Facts) -> Vec<String> {
    let either = |mut amounts: Vec<f64>, unit: &str| {
        amounts.sort_by(f64::total_cmp);
        amounts.dedup();
        let amounts: Vec<_> = amounts.into_iter().map(show_amount).collect();
        (!amounts.is_empty()).then(|| amounts.join(" / ") + unit)
    };
    let phrases = match facts {
        Facts::Chip(chip) => {
            let bandwidths = chip.variants.iter().filter_map(|variant| variant.bandwidth);
            [either(chip.sizes(), " GB"), either(bandwidths.collect(), " GB/s")]
        }
        Facts::Model(model) => {
            let active = model.active_parameters.filter(|active| Some(*active) != model.parameters);
            [
                model.parameters.map(|total| format!("{total}B parameters")),
                active.map(|active| format!("{active}B active")),
            ]
        }
        Facts::Quant(_) | Facts::None => [None, None],
    };
    phrases.into_iter().flatten().collect()
}

/// A chip is summarised by model, and the others by chip.
pub fn counterpart(facet: Facet) -> Facet {
    if facet == Facet::Chip { Facet::Model } else { Facet::Chip }
}
