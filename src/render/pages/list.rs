//! Report cards, below a summary of the chip, model or runtime that they are about.

use std::ops::Range;

use minijinja::{Error, Value};

use super::memory::{gigabytes, size_links};
use super::{View, index};
use crate::analysis;
use crate::render::Renderer;
use crate::render::overview::Overview;
use crate::render::record::{Record, record};
use crate::render::topic::{self, counterpart};
use crate::render::wording::counted;
use crate::route::{Facet, List, Route};
use crate::site::{Listing, Site, Topic};

/// The `subject` is a name, and for a chip perhaps its memory.
pub fn view(
    renderer: &Renderer,
    listing: &Listing,
    shown: Range<usize>,
    subject: Option<(Facet, &Topic, Option<f64>)>,
) -> Result<View, Error> {
    let site = renderer.site();
    let is_first_page = shown.start == 0;
    let (title, variables) = match subject {
        Some((facet, topic, memory)) => {
            let title =
                memory.map_or(topic.name.to_string(), |size| format!("{} {}", topic.name, gigabytes(size)));
            (
                    title,
                    about_topic(site, facet, topic, memory).and(
                        record! { overview: is_first_page.then(|| overview(site, facet, topic, memory, listing)) },
                    ),
                )
        }
        None => ("Reports".into(), record! { topic: (), submit_url: site.link(&Route::Submit) }),
    };
    let counts = record! { report_count: listing.cards.len(), run_count: listing.runs.len(), cards: renderer.cards(listing.cards[shown].iter())? };
    let reports = counted(listing.cards.len(), "report");
    let named = subject.map_or(String::new(), |_| format!("{title}: "));
    let description =
        format!("{named}{reports} of LLM inference speed, in tokens per second, with the setup of each.");
    Ok(View { template: "list.html", title, description, variables: variables.and(counts) })
}

fn overview(site: &Site, facet: Facet, topic: &Topic, memory: Option<f64>, listing: &Listing) -> Value {
    let overview = Overview::new(site, counterpart(facet), Some((facet, &topic.name)), None);
    match (facet, memory) {
        // A group's runs may differ in memory.
        (_, Some(_)) => overview.sections(&analysis::groups(&listing.runs, &site.reports)),
        (Facet::Runtime, _) => overview.sections(site.groups_on(listing)),
        _ => overview.sections(&site.grouped(topic).groups),
    }
}

fn about_topic(site: &Site, facet: Facet, topic: &Topic, memory: Option<f64>) -> Record {
    // One size that every run states leaves nothing to choose.
    let has_choice = memory.is_some()
        || topic.sizes.iter().any(|(_, listing)| listing.runs.len() < topic.listing.runs.len());
    let sized = |gigabytes| List::ChipWithMemory { chip: topic.slug.clone(), gigabytes };
    let size = memory.map(|size| size.to_string());
    let query =
        || [(facet.singular(), &*topic.name)].into_iter().chain(size.as_deref().map(|size| ("memory", size)));
    let base = &site.config.base;
    record! {
        topic: topic::record(site, facet, topic),
        parent: index::link(site, facet),
        by: counterpart(facet).singular(),
        memory: memory.map(gigabytes),
        sizes: has_choice.then(|| size_links(site, &topic.sizes, sized, memory)),
        explore_url: base.link_with(&Route::Explore, query()),
        compare_url: (facet == Facet::Chip).then(|| base.link_with(&Route::Compare, [("chip", &*topic.slug)])),
        submit_url: base.link_with(&Route::Submit, query()),
    }
}
