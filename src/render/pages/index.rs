//! The indexes of chips, models and runtimes.

use std::ops::Range;

use minijinja::Value;

use super::View;
use crate::render::record::{Record, record};
use crate::render::topic::{self, counterpart};
use crate::render::wording::{capitalised, counted};
use crate::route::{Facet, List};
use crate::site::{Site, Topic};

pub fn view(site: &Site, facet: Facet, shown: Range<usize>) -> View {
    let topics = site.topics(facet).all();
    let entry = |one: &Topic| {
        topic::record(site, facet, one)
            .and(record! { companions: topic::companions(site, &one.listing, counterpart(facet).into()) })
    };
    let variables = record! { facet: facet.singular(), count: topics.len(), topics: topics[shown].iter().map(entry).collect::<Value>() };
    let description = format!(
        "LLM inference speed for {}, the most reported first.",
        counted(topics.len(), facet.singular())
    );
    View { description, ..View::plain("index.html", &capitalised(facet.plural()), variables) }
}

pub fn link(site: &Site, facet: Facet) -> Record {
    record! { title: capitalised(facet.plural()), url: site.link(&List::Index(facet).first_page()) }
}
