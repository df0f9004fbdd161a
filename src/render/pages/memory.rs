//! What runs in how much memory.

use std::cmp::Reverse;
use std::ops::Range;

use minijinja::Value;

use super::View;
use crate::analysis;
use crate::render::overview::Overview;
use crate::render::record::record;
use crate::render::topic;
use crate::route::{Facet, List, Route};
use crate::schema::Field;
use crate::schema::number::show_amount;
use crate::site::{Listing, Site};

const SIZES_LINKED: usize = 24;

pub fn view(site: &Site, size: f64, listing: &Listing) -> View {
    let groups = analysis::groups(&listing.runs, &site.reports);
    let variables = record! {
        memory: gigabytes(size),
        by: "model",
        chips: topic::companions(site, listing, Field::Chip),
        report_count: listing.cards.len(),
        sizes: size_links(site, &site.by_memory, List::Memory, Some(size)),
        overview: Overview::new(site, Facet::Model, None, Some((size, &groups))).sections(&groups),
        explore_url: site.config.base.link_with(&Route::Explore, [("memory", &*size.to_string())]),
    };
    let description = format!(
        "Which models fit in {}, how fast they run, and how deep a context was measured.",
        gigabytes(size)
    );
    View {
        description,
        ..View::plain("memory.html", &format!("What runs in {}", gigabytes(size)), variables)
    }
}

pub fn index(site: &Site, shown: Range<usize>) -> View {
    let entry = |(size, listing): &(f64, Listing)| {
        let (url, companions) =
            (site.link(&List::Memory(*size).first_page()), topic::companions(site, listing, Field::Chip));
        record! { name: gigabytes(*size), url: url, report_count: listing.cards.len(), companions: companions, nickname: (), homepage: (), facts: Vec::<Value>::new() }
    };
    let variables = record! { facet: "memory size", count: site.by_memory.len(), topics: site.by_memory[shown].iter().map(entry).collect::<Value>() };
    View {
        description: "Which models have been run in how much memory, and how fast.".into(),
        ..View::plain("index.html", "Memory", variables)
    }
}

/// The most reported sizes, smallest first.
pub fn size_links(
    site: &Site,
    sizes: &[(f64, Listing)],
    list: impl Fn(f64) -> List,
    current: Option<f64>,
) -> Value {
    let mut sizes: Vec<_> = sizes.iter().map(|(size, listing)| (*size, listing.cards.len())).collect();
    sizes.sort_by_key(|(size, reports)| Reverse((current == Some(*size), *reports)));
    sizes.truncate(SIZES_LINKED);
    sizes.sort_by(|a, b| a.0.total_cmp(&b.0));
    let link = |(size, reports)| record! { label: gigabytes(size), report_count: reports, current: current == Some(size), url: site.link(&list(size).first_page()) };
    sizes.into_iter().map(link).collect()
}

pub fn gigabytes(size: f64) -> String {
    format!("{} GB", show_amount(size))
}
