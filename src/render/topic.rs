//! What templates are told about one chip, model or runtime.

use std::cmp::Reverse;

use foldhash::HashMap;
use minijinja::Value;

use super::record::{Record, record};
use crate::catalog::Facts;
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
    let mut places = HashMap::default();
    let mut counts = Vec::new();
    for name in listing.runs.iter().flat_map(|id| site.run(*id).names(field)) {
        let place = *places.entry(name).or_insert(counts.len());
        counts.resize(counts.len().max(place + 1), (name, 0));
        counts[place].1 += 1;
    }
    counts.sort_by_key(|(_, runs)| Reverse(*runs));
    let named: Vec<_> = counts.iter().take(COMPANIONS).map(|(name, _)| site.spelling(name)).collect();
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
