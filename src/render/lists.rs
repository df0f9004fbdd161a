//! The home page, the indexes, and the pages that summarise and list reports.

use std::cmp::Reverse;
use std::ops::Range;

use minijinja::{Error, Value};

use super::overview::{self, Overview};
use super::record::{Record, record};
use super::run::RunView;
use super::wording::{self, capitalised, counted};
use super::{Renderer, View, chart, groups, report, topic};
use crate::analysis;
use crate::diagnostic::clip;
use crate::report::RunId;
use crate::route::{Facet, List, Route};
use crate::schema::Field;
use crate::schema::number::show_amount;
use crate::site::{Listing, Site, Topic};

const TOPICS_ON_HOME: usize = 8;
const CARDS_ON_HOME: usize = 6;
const SIZES_LINKED: usize = 24;
const GROUPS_OF_A_PAIR: usize = 20;

impl Renderer {
    pub(super) fn home(&self) -> Result<View, Error> {
        let site = &*self.site;
        let facet = |facet: Facet| {
            let topics = site.topics(facet).all();
            let shown = topics.iter().take(TOPICS_ON_HOME).map(|one| topic::record(site, facet, one));
            record! { count: topics.len(), topics: shown.collect::<Value>() }.and(index_link(site, facet))
        };
        let variables = record! {
            report_count: site.reports.len(),
            run_count: site.all.runs.len(),
            facets: Facet::ALL.into_iter().map(facet).collect::<Value>(),
            sizes: size_links(site, &site.by_memory, List::Memory, None),
            cards: self.cards(site.all.cards.iter().take(CARDS_ON_HOME))?,
        };
        Ok(View::plain("home.html", &site.config.title, variables))
    }

    pub(super) fn list(&self, list: &List, page: usize) -> Result<View, Error> {
        let site = &*self.site;
        let find = |facet, slug: &str| site.topics(facet).by_slug(slug).expect("a route of this site");
        let shown = site.items_on(list, page);
        let mut view = match (list, site.listing(list)) {
            (List::Index(facet), _) => index(site, *facet, shown),
            (List::Memory(size), Some(listing)) => memory(site, *size, listing),
            (List::ModelOnChip { model, chip }, Some(listing)) => {
                self.pair(find(Facet::Model, model), find(Facet::Chip, chip), listing, shown)
            }
            (List::Topic(facet, slug), Some(listing)) => {
                self.reports(listing, shown, Some((*facet, find(*facet, slug), None)))?
            }
            (List::ChipWithMemory { chip, gigabytes }, Some(listing)) => {
                self.reports(listing, shown, Some((Facet::Chip, find(Facet::Chip, chip), Some(*gigabytes))))?
            }
            (_, Some(listing)) => self.reports(listing, shown, None)?,
            (_, None) => memory_index(site, shown),
        };
        view.variables = view.variables.and(record! { heading: &view.title, pager: pager(site, list, page) });
        if page > 1 {
            view.title += &format!(", page {page}");
        }
        Ok(view)
    }

    /// Report cards, on the first page below a summary of the `subject`: a name, and for a chip perhaps its memory.
    fn reports(
        &self,
        listing: &Listing,
        shown: Range<usize>,
        subject: Option<(Facet, &Topic, Option<f64>)>,
    ) -> Result<View, Error> {
        let site = &*self.site;
        let is_first_page = shown.start == 0;
        let (title, variables) = match subject {
            Some((facet, topic, memory)) => {
                let title = memory
                    .map_or(topic.name.to_string(), |size| format!("{} {}", topic.name, gigabytes(size)));
                (
                    title,
                    about_topic(site, facet, topic, memory).and(
                        record! { overview: is_first_page.then(|| overview(site, facet, topic, listing)) },
                    ),
                )
            }
            None => ("Reports".into(), record! { topic: (), submit_url: site.link(&Route::Submit) }),
        };
        let counts = record! { report_count: listing.cards.len(), run_count: listing.runs.len(), cards: self.cards(listing.cards[shown].iter())? };
        let reports = counted(listing.cards.len(), "report");
        let named = subject.map_or(String::new(), |_| format!("{title}: "));
        let description =
            format!("{named}{reports} of LLM inference speed, in tokens per second, with the setup of each.");
        Ok(View { template: "list.html", title, description, variables: variables.and(counts) })
    }

    fn pair(&self, model: &Topic, chip: &Topic, listing: &Listing, shown: Range<usize>) -> View {
        let site = &*self.site;
        let all = if shown.start == 0 { analysis::groups(&listing.runs, &site.reports) } else { Vec::new() };
        let mut sorted: Vec<_> = all.iter().collect();
        overview::sort_for_reading(&mut sorted);
        let rows = sorted
            .iter()
            .take(GROUPS_OF_A_PAIR)
            .map(|group| groups::row(site, group, &[Facet::Model, Facet::Chip]));
        let query = [("model", &*model.name), ("chip", &*chip.name)];
        let variables = record! {
            model: topic::record(site, Facet::Model, model),
            chip: topic::record(site, Facet::Chip, chip),
            report_count: listing.cards.len(),
            run_count: listing.runs.len(),
            groups: rows.collect::<Value>(),
            hidden: all.len().saturating_sub(GROUPS_OF_A_PAIR),
            charts: (shown.start == 0).then(|| chart::by_depth(site, &listing.runs)),
            reports: listing.runs[shown].chunk_by(|a, b| a.report == b.report).map(|runs| runs_of_report(site, runs)).collect::<Value>(),
            explore_url: site.config.base.link_with(&Route::Explore, query),
            submit_url: site.config.base.link_with(&Route::Submit, query),
        };
        let title = format!("{} on {}", model.name, chip.name);
        let description = format!(
            "{title}: {} in {}, in tokens per second.",
            counted(listing.runs.len(), "run"),
            counted(listing.cards.len(), "report")
        );
        View { template: "pair.html", title, description, variables }
    }

    fn cards<'a>(&self, runs: impl Iterator<Item = &'a RunId>) -> Result<Value, Error> {
        runs.map(|id| self.card(*id)).collect()
    }

    fn card(&self, id: RunId) -> Result<Value, Error> {
        let kept = (id.run == 0).then(|| &self.cards[id.report as usize]);
        if let Some(card) = kept.and_then(|kept| kept.get()) {
            return Ok(card.clone());
        }
        let variables =
            record! { report: report::about(&self.site, id), run: RunView::brief(&self.site, id) };
        let card = Value::from_safe_string(self.templates.get_template("card.html")?.render(variables)?);
        Ok(kept.map_or(&card, |kept| kept.get_or_init(|| card.clone())).clone())
    }
}

fn gigabytes(size: f64) -> String {
    format!("{} GB", show_amount(size))
}

fn index_link(site: &Site, facet: Facet) -> Record {
    record! { title: capitalised(facet.plural()), url: site.link(&List::Index(facet).first_page()) }
}

/// A chip is summarised by model, and the others by chip.
fn counterpart(facet: Facet) -> Facet {
    if facet == Facet::Chip { Facet::Model } else { Facet::Chip }
}

fn overview(site: &Site, facet: Facet, topic: &Topic, listing: &Listing) -> Value {
    let overview = Overview::new(site, counterpart(facet), Some((facet, &topic.name)), None);
    match facet {
        Facet::Model => overview.sections(&site.grouped(topic).groups),
        _ => overview.sections(&analysis::groups(&listing.runs, &site.reports)),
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
        parent: index_link(site, facet),
        by: counterpart(facet).singular(),
        memory: memory.map(gigabytes),
        sizes: has_choice.then(|| size_links(site, &topic.sizes, sized, memory)),
        explore_url: base.link_with(&Route::Explore, query()),
        compare_url: (facet == Facet::Chip).then(|| base.link_with(&Route::Compare, [("chip", &*topic.slug)])),
        submit_url: base.link_with(&Route::Submit, query()),
    }
}

/// The most reported sizes, smallest first.
fn size_links(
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

fn index(site: &Site, facet: Facet, shown: Range<usize>) -> View {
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

fn memory_index(site: &Site, shown: Range<usize>) -> View {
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

fn memory(site: &Site, size: f64, listing: &Listing) -> View {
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

/// One report's rows in the table of a model on a chip.
fn runs_of_report(site: &Site, runs: &[RunId]) -> Record {
    let row = |id: &RunId| {
        let run = site.run(*id);
        let others = run
            .rates()
            .filter(|(field, _)| *field > Field::Prefill)
            .map(|(field, rate)| format!("{} {rate}", wording::in_sentence(field)));
        let lengths = [(Field::PromptTokens, " in"), (Field::OutputTokens, " out")]
            .into_iter()
            .filter_map(|(field, way)| Some(format!("{}{way}", run.get(field)?)));
        let own_setup = [Field::Quant, Field::Format, Field::Runtime]
            .into_iter()
            .filter(|field| run.get(*field) != site.run(runs[0]).get(*field));
        let own_setup = own_setup
            .chain([Field::Label])
            .filter_map(|field| Some(clip(&wording::show(site, run, field)?, 40)));
        let details: Vec<_> = own_setup
            .chain(groups::departures(run).into_iter().map(Into::into))
            .chain(lengths)
            .chain(others)
            .collect();
        let show = |field| run.get(field).map(ToString::to_string);
        record! { depth: show(Field::Depth), generation: show(Field::Generation), prefill: show(Field::Prefill), mark: wording::mark(run), details: details.join(", ") }
    };
    let first = site.run(runs[0]);
    let version = first.text(Field::RuntimeVersion).map(|version| clip(version, 40).into());
    let setup = [wording::weights(site, first), wording::show(site, first, Field::Runtime), version]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ");
    record! {
        url: site.report_link(runs[0]),
        setup: setup,
        author: site.report_of(runs[0]).about.text(Field::Author).map(|author| clip(author, 40)),
        date: first.date(Field::Date).map(|day| day.to_string()),
        runs: runs.iter().map(row).collect::<Value>(),
    }
}

fn pager(site: &Site, list: &List, page: usize) -> Record {
    let pages = site.page_count(list);
    let link = |page: usize| (1..=pages).contains(&page).then(|| site.link(&Route::List(list.clone(), page)));
    record! { number: page, count: pages, previous: link(page - 1), next: link(page + 1) }
}
