//! An immutable snapshot of a site: its reports, the lists they stand in, and all of its routes.
//!
//! Making one is cheap enough to do after every save, so nothing is ever updated in place.

mod links;
mod listing;
mod routes;
mod topics;

use std::sync::Arc;

use rayon::prelude::*;

pub use links::Attachment;
pub use listing::{Listing, RunId};
pub use topics::{Topic, Topics};

use self::links::Targets;
use self::routes::Routes;
use crate::catalog::{Catalog, Name, Section};
use crate::config::Config;
use crate::diagnostic::Diagnostic;
use crate::report::{Document, Page, Report};
use crate::route::{List, Route};
use crate::schema::Run;

/// What a site is made from. Each list is in the order of paths.
#[derive(Default)]
pub struct Contents {
    pub config: Arc<Config>,
    pub catalog: Arc<Catalog>,
    pub reports: Vec<Arc<Report>>,
    pub pages: Vec<Arc<Page>>,
    /// Every Markdown file with its route, even those that have errors.
    pub documents: Vec<(Arc<Document>, Route)>,
    pub attachments: Vec<Arc<Attachment>>,
    /// By their paths under `assets/`.
    pub assets: Vec<Arc<str>>,
}

#[derive(Debug)]
pub struct Site {
    pub config: Arc<Config>,
    pub catalog: Arc<Catalog>,
    /// In the order of their ids.
    pub reports: Vec<Arc<Report>>,
    pub pages: Vec<Arc<Page>>,
    /// Every run.
    pub all: Listing,
    topics: Vec<Topics>,
    targets: Targets,
    routes: Routes,
}

impl Site {
    /// Makes the snapshot, and checks what no single file can: links, and clashes of routes.
    pub fn new(contents: Contents, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let Contents { config, catalog, mut reports, pages, documents, attachments, assets } = contents;
        reports.sort_by(|a, b| a.document.id.cmp(&b.document.id));
        let all = Listing::newest_first(&reports);
        let topics = Section::ALL.par_iter().map(|section| Topics::new(*section, &all, &reports)).collect();
        let targets = Targets::new(documents, attachments);
        let mut site =
            Self { config, catalog, reports, pages, all, topics, targets, routes: Routes::default() };
        site.routes = Routes::new(&site, &assets, diagnostics);
        site.check_links(diagnostics);
        site
    }

    pub fn run(&self, id: RunId) -> &Run {
        id.of(&self.reports)
    }

    pub fn report_of(&self, id: RunId) -> &Arc<Report> {
        &self.reports[id.report as usize]
    }

    /// The headline run of the report with this id.
    pub fn find_report(&self, id: &str) -> Option<RunId> {
        let report = self.reports.binary_search_by(|report| (*report.document.id).cmp(id)).ok()?;
        Some(RunId { report: report as u32, run: 0 })
    }

    pub fn topics(&self, section: impl Into<Section>) -> &Topics {
        &self.topics[section.into() as usize]
    }

    pub fn topic(&self, name: &Name) -> Option<&Topic> {
        self.topics(name.section()).by_key(name.key())
    }

    /// How this site spells a name: as the catalogue does, or else as most reports do.
    pub fn spelling<'a>(&'a self, name: &'a Name) -> &'a str {
        match name.entry() {
            Some(entry) => &entry.name,
            None => self.topic(name).map_or(name.spelling(), |topic| &topic.name),
        }
    }

    /// The runs behind a list of reports.
    pub fn listing(&self, list: &List) -> Option<&Listing> {
        match list {
            List::Reports => Some(&self.all),
            List::Index(_) => None,
            List::Topic(facet, slug) => Some(&self.topics(*facet).by_slug(slug)?.listing),
            List::ChipWithMemory { chip, gigabytes } => {
                let sizes = &self.topics(Section::Chips).by_slug(chip)?.sizes;
                sizes.iter().find(|(size, _)| size == gigabytes).map(|(_, listing)| listing)
            }
        }
    }

    pub fn page_count(&self, list: &List) -> usize {
        let items = match list {
            List::Index(facet) => self.topics(*facet).all().len(),
            _ => self.listing(list).map_or(0, |listing| listing.cards.len()),
        };
        items.div_ceil(self.config.page_size).max(1)
    }

    pub fn link(&self, route: &Route) -> String {
        self.config.base.link(route)
    }
}
