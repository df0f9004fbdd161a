//! An immutable snapshot of a site: its reports, the lists they stand in, and all of its routes.
//!
//! Making one is cheap enough to do after every save, so nothing is ever updated in place.

mod links;
mod listing;
mod routes;
mod topics;

use std::ops::Range;
use std::sync::Arc;

pub use links::Attachment;
pub use listing::Listing;
pub use topics::{Topic, Topics};

use self::links::Targets;
use self::routes::Routes;
use crate::analysis::{Group, Grouped};
use crate::catalog::{Catalog, Name, Section};
use crate::config::Config;
use crate::diagnostic::Diagnostic;
use crate::report::{Document, Page, Report, RunId};
use crate::route::{List, Route};
use crate::schema::{Field, Run};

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
    /// In the order of their ids, as are the pages.
    pub reports: Vec<Arc<Report>>,
    pub pages: Vec<Arc<Page>>,
    /// Every run.
    pub all: Listing,
    /// The runs of known models in each total size of memory, smallest first.
    pub by_memory: Vec<(f64, Listing)>,
    topics: Vec<Topics>,
    targets: Targets,
    routes: Routes,
}

impl Site {
    /// Makes the snapshot, and checks what no single file can: links, and clashes of routes.
    pub fn new(contents: Contents, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let Contents { config, catalog, mut reports, mut pages, documents, attachments, assets } = contents;
        reports.sort_by(|a, b| a.document.id.cmp(&b.document.id));
        pages.sort_by(|a, b| a.document.id.cmp(&b.document.id));
        let items = listing::newest_first(&reports);
        let every = || items.iter().copied();
        let lists = || (Listing::new(every()), Listing::by_size(every(), |stretch| stretch.total_memory));
        let (topics, ((all, by_memory), targets)) = rayon::join(
            || Topics::by_section(&items),
            || rayon::join(lists, || Targets::new(documents, attachments)),
        );
        let mut site = Self {
            config,
            catalog,
            reports,
            pages,
            all,
            by_memory,
            topics,
            targets,
            routes: Routes::default(),
        };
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

    pub fn find_page(&self, id: &str) -> Option<&Page> {
        Some(&self.pages[self.pages.binary_search_by(|page| (*page.document.id).cmp(id)).ok()?])
    }

    pub fn topics(&self, section: impl Into<Section>) -> &Topics {
        &self.topics[section.into() as usize]
    }

    pub fn topic(&self, name: &Name) -> Option<&Topic> {
        self.topics(name.section()).by_name(name)
    }

    /// The topic of a name in any spelling.
    pub fn find_topic(&self, section: Section, spelling: &str) -> Option<&Topic> {
        self.topic(&self.catalog.name(section, spelling))
    }

    /// How this site spells a name: as the catalogue does, or else as most reports do.
    pub fn spelling<'a>(&'a self, name: &'a Name) -> &'a str {
        match name.entry() {
            Some(entry) => &entry.name,
            None => self.topic(name).map_or(name.spelling(), |topic| &topic.name),
        }
    }

    /// A topic's groups. Many pages ask for them, so they are kept.
    pub fn grouped<'s>(&'s self, topic: &'s Topic) -> &'s Grouped {
        topic.grouped.get_or_init(|| Grouped::new(&topic.listing.runs, &self.reports))
    }

    /// The groups of a list that holds all of a group's runs or none, in the order of their first.
    pub fn groups_on(&self, listing: &Listing) -> Vec<&Group> {
        let led_by = |id: &RunId| self.group_of(*id).filter(|group| group.first() == *id);
        let mut groups: Vec<_> = listing.runs.iter().filter_map(led_by).collect();
        groups.sort_by_cached_key(|group| group.first());
        groups
    }

    pub fn group_of(&self, id: RunId) -> Option<&Group> {
        self.grouped(self.topic(self.run(id).name(Field::Model)?)?).of(id)
    }

    /// The runs behind a list, unless it is an index or does not exist.
    pub fn listing(&self, list: &List) -> Option<&Listing> {
        fn of_size(sizes: &[(f64, Listing)], size: f64) -> Option<&Listing> {
            Some(&sizes[sizes.binary_search_by(|(own, _)| own.total_cmp(&size)).ok()?].1)
        }
        match list {
            List::Reports => Some(&self.all),
            List::Index(_) | List::MemoryIndex => None,
            List::Topic(facet, slug) => Some(&self.topics(*facet).by_slug(slug)?.listing),
            List::ChipWithMemory { chip, gigabytes } => {
                of_size(&self.topics(Section::Chips).by_slug(chip)?.sizes, *gigabytes)
            }
            List::Memory(gigabytes) => of_size(&self.by_memory, *gigabytes),
            List::ModelOnChip { model, chip } => {
                let chips = &self.topics(Section::Models).by_slug(model)?.chips;
                Some(&chips[chips.binary_search_by(|(own, _)| own.cmp(chip)).ok()?].1)
            }
        }
    }

    /// The page of a run's model on its chip, if there is one.
    pub fn pair_of(&self, run: &Run) -> Option<List> {
        let slug = |field| Some(self.topic(run.name(field)?)?.slug.clone());
        Some(List::ModelOnChip { model: slug(Field::Model)?, chip: slug(Field::Chip)? })
            .filter(|pair| self.listing(pair).is_some())
    }

    /// How many items a list has, and how many of them go on a page.
    fn extent(&self, list: &List) -> (usize, usize) {
        /// A run is a row, far smaller than a card.
        const RUNS_A_CARD: usize = 5;
        let (size, listing) = (self.config.page_size, self.listing(list));
        match list {
            List::Index(facet) => (self.topics(*facet).all().len(), size),
            List::MemoryIndex => (self.by_memory.len(), size),
            List::Memory(_) => (0, size),
            List::ModelOnChip { .. } => {
                (listing.map_or(0, |listing| listing.runs.len()), size.saturating_mul(RUNS_A_CARD))
            }
            _ => (listing.map_or(0, |listing| listing.cards.len()), size),
        }
    }

    pub fn page_count(&self, list: &List) -> usize {
        let (items, size) = self.extent(list);
        items.div_ceil(size).max(1)
    }

    /// Which of a list's items stand on a page, from 1.
    pub fn items_on(&self, list: &List, page: usize) -> Range<usize> {
        let (items, size) = self.extent(list);
        (page - 1) * size..items.min(page.saturating_mul(size))
    }

    pub fn link(&self, route: &Route) -> String {
        self.config.base.link(route)
    }

    pub fn report_link(&self, id: RunId) -> String {
        self.link(&Route::Report(self.report_of(id).document.id.clone()))
    }
}
