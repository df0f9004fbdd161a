//! The home page, the indexes, and the lists of report cards.

use minijinja::{Error, Value};

use super::record::{Record, record};
use super::run::RunView;
use super::wording::{capitalised, counted};
use super::{Renderer, View, report};
use crate::catalog::Facts;
use crate::route::{Facet, List, Route};
use crate::schema::number::show_amount;
use crate::site::{RunId, Site, Topic};

const TOPICS_ON_HOME: usize = 8;
const CARDS_ON_HOME: usize = 6;
const SIZES_LINKED: usize = 24;

impl Renderer {
    pub(super) fn home(&self) -> Result<View, Error> {
        let site = &*self.site;
        let facet = |facet: Facet| {
            let topics = site.topics(facet).all();
            record! {
                title: capitalised(facet.plural()),
                url: site.link(&List::Index(facet).first_page()),
                count: topics.len(),
                topics: topics.iter().take(TOPICS_ON_HOME).map(|topic| topic_record(site, facet, topic)).collect::<Value>(),
            }
        };
        let variables = record! {
            report_count: site.reports.len(),
            run_count: site.all.runs.len(),
            facets: Facet::ALL.into_iter().map(facet).collect::<Value>(),
            cards: self.cards(site.all.cards.iter().take(CARDS_ON_HOME))?,
        };
        Ok(View::plain("home.html", &site.config.title, variables))
    }

    pub(super) fn list(&self, list: &List, page: usize) -> Result<View, Error> {
        let site = &*self.site;
        let size = site.config.page_size;
        let topic = |facet, slug: &str| site.topics(facet).by_slug(slug).expect("a route of this site");
        let mut view = match list {
            List::Reports => View::plain(
                "list.html",
                "Reports",
                record! { topic: (), parent: (), sizes: (), submit_url: site.link(&Route::Submit) },
            ),
            List::Topic(facet, slug) => topic_view(site, *facet, topic(*facet, slug), None),
            List::ChipWithMemory { chip, gigabytes } => {
                topic_view(site, Facet::Chip, topic(Facet::Chip, chip), Some(*gigabytes))
            }
            List::Index(facet) => {
                let topics = site.topics(*facet).all();
                let shown = topics
                    .iter()
                    .skip((page - 1) * size)
                    .take(size)
                    .map(|topic| topic_record(site, *facet, topic));
                let variables = record! { facet: facet.singular(), count: topics.len(), topics: shown.collect::<Value>() };
                let description = format!(
                    "LLM inference speed for {}, the most reported first.",
                    counted(topics.len(), facet.singular())
                );
                View { description, ..View::plain("index.html", &capitalised(facet.plural()), variables) }
            }
        };
        if let Some(listing) = site.listing(list) {
            let reports = counted(listing.cards.len(), "report");
            let subject = if *list == List::Reports { String::new() } else { format!("{}: ", view.title) };
            view.description = format!(
                "{subject}{reports} of LLM inference speed, in tokens per second, with the setup of each."
            );
            view.variables.0.extend(
                record! {
                    report_count: listing.cards.len(),
                    run_count: listing.runs.len(),
                    cards: self.cards(listing.cards.iter().skip((page - 1) * size).take(size))?,
                }
                .0,
            );
        }
        view.variables = view.variables.with("heading", &view.title).with("pager", pager(site, list, page));
        if page > 1 {
            view.title += &format!(", page {page}");
        }
        Ok(view)
    }

    fn cards<'a>(&self, runs: impl Iterator<Item = &'a RunId>) -> Result<Value, Error> {
        runs.map(|id| self.card(*id)).collect()
    }

    fn card(&self, id: RunId) -> Result<Value, Error> {
        let kept = (id.run == 0).then(|| &self.cards[id.report as usize]);
        if let Some(card) = kept.and_then(|kept| kept.get()) {
            return Ok(card.clone());
        }
        let variables = record! { report: report::about(&self.site, self.site.report_of(id)), run: RunView::brief(&self.site, id) };
        let card = Value::from_safe_string(self.templates.get_template("card.html")?.render(variables)?);
        Ok(kept.map_or(&card, |kept| kept.get_or_init(|| card.clone())).clone())
    }
}

fn topic_view(site: &Site, facet: Facet, topic: &Topic, memory: Option<f64>) -> View {
    let gigabytes = |size: f64| format!("{} GB", show_amount(size));
    let size_link = |label: String, list: List, current: bool| {
        let reports = site.listing(&list).map(|listing| listing.cards.len());
        record! { label: label, report_count: reports, current: current, url: site.link(&list.first_page()) }
    };
    // One size that every run states leaves nothing to choose.
    let has_choice = !topic.sizes.iter().all(|(_, listing)| listing.runs.len() == topic.listing.runs.len())
        || memory.is_some();
    let sizes = topic.sizes.iter().take(if has_choice { SIZES_LINKED } else { 0 }).map(|&(size, _)| {
        size_link(
            gigabytes(size),
            List::ChipWithMemory { chip: topic.slug.clone(), gigabytes: size },
            memory == Some(size),
        )
    });
    let all =
        has_choice.then(|| size_link("All".into(), List::Topic(facet, topic.slug.clone()), memory.is_none()));
    let stated_memory = memory.map(gigabytes);
    let variables = record! {
        topic: topic_record(site, facet, topic),
        parent: record! { title: capitalised(facet.plural()), url: site.link(&List::Index(facet).first_page()) },
        submit_url: site.config.base.link_with(&Route::Submit, [(facet.singular(), &*topic.name)].into_iter().chain(stated_memory.as_deref().map(|size| ("memory", size)))),
        sizes: all.into_iter().chain(sizes).collect::<Value>(),
    };
    let title = memory.map_or(topic.name.to_string(), |size| format!("{} {}", topic.name, gigabytes(size)));
    View::plain("list.html", &title, variables)
}

fn topic_record(site: &Site, facet: Facet, topic: &Topic) -> Record {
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

fn pager(site: &Site, list: &List, page: usize) -> Record {
    let pages = site.page_count(list);
    let link = |page: usize| (1..=pages).contains(&page).then(|| site.link(&Route::List(list.clone(), page)));
    record! { number: page, count: pages, previous: link(page - 1), next: link(page + 1) }
}
