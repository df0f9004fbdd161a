//! The home page.

use minijinja::{Error, Value};

use super::{View, index, memory};
use crate::render::record::record;
use crate::render::{Renderer, topic};
use crate::route::{Facet, List};

const TOPICS: usize = 8;
const CARDS: usize = 6;

pub fn view(renderer: &Renderer) -> Result<View, Error> {
    let site = renderer.site();
    let facet = |facet: Facet| {
        let topics = site.topics(facet).all();
        let shown = topics.iter().take(TOPICS).map(|one| topic::record(site, facet, one));
        record! { count: topics.len(), topics: shown.collect::<Value>() }.and(index::link(site, facet))
    };
    let variables = record! {
        report_count: site.reports.len(),
        run_count: site.all.runs.len(),
        facets: Facet::ALL.into_iter().map(facet).collect::<Value>(),
        sizes: memory::size_links(site, &site.by_memory, List::Memory, None),
        cards: renderer.cards(site.all.cards.iter().take(CARDS))?,
    };
    Ok(View::plain("home.html", &site.config.title, variables))
}
