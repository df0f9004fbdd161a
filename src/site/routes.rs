//! The table of all routes. Each is entered before anything is written, so that two sources can
//! never claim one file, not even on a disk that ignores case.

use std::collections::hash_map::Entry;
use std::mem::discriminant;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::{Site, Topic};
use crate::diagnostic::{Diagnostic, Problem, quote};
use crate::name::folded;
use crate::route::{self, Export, Facet, List, Route};

/// The most URLs that the sitemap protocol allows in one file.
const SITEMAP_URLS: usize = 50_000;

#[derive(Debug, Default)]
pub struct Routes {
    all: Vec<Route>,
    /// By folded file name.
    places: HashMap<String, usize>,
}

impl Routes {
    pub fn new(site: &Site, assets: &[Arc<str>], diagnostics: &mut Vec<Diagnostic>) -> Self {
        let mut all = vec![Route::Home, Route::NotFound, Route::Explore, Route::Compare, Route::Submit];
        all.extend(
            [Export::RunsJson, Export::RunsCsv, Export::GroupsJson, Export::ExploreIndex, Export::Schema]
                .map(Route::Export),
        );
        all.extend(
            site.topics(Facet::Chip)
                .all()
                .iter()
                .map(|chip| Route::Export(Export::Comparable(chip.slug.clone()))),
        );
        lists(site, &mut all);
        all.extend(assets.iter().cloned().map(Route::Asset));
        all.extend(site.targets.routes());
        if site.config.base.origin.is_some() {
            let parts = all.iter().filter(|route| route.is_indexed()).count().div_ceil(SITEMAP_URLS);
            let parts = (1..=parts).filter(|_| parts > 1).map(Export::SitemapPart);
            all.extend([Export::Feed, Export::Sitemap].into_iter().chain(parts).map(Route::Export));
        }

        let mut places = HashMap::with_capacity_and_hasher(all.len(), Default::default());
        let mut below_a_dot = Vec::new();
        let files: Vec<_> = all.par_iter().map(|route| folded(&route.file())).collect();
        for (place, file) in files.into_iter().enumerate() {
            // Only such a folder can have the name of a file.
            if file
                .rsplit_once('/')
                .is_some_and(|(folder, _)| folder.contains('.') || folder.starts_with("assets/"))
            {
                below_a_dot.push((place, file.clone()));
            }
            match places.entry(file) {
                Entry::Occupied(first) => diagnostics.push(site.clash(&all, *first.get(), place)),
                Entry::Vacant(free) => drop(free.insert(place)),
            }
        }
        for (place, file) in below_a_dot {
            let in_the_way = file.match_indices('/').find_map(|(end, _)| places.get(&file[..end]));
            diagnostics.extend(in_the_way.map(|other| site.clash(&all, *other, place)));
        }
        Self { all, places }
    }
}

fn lists(site: &Site, routes: &mut Vec<Route>) {
    let mut add = |list: List, former: &mut dyn Iterator<Item = List>| {
        routes.extend((1..=site.page_count(&list)).map(|page| Route::List(list.clone(), page)));
        routes.extend(former.map(|from| Route::Redirect { from, to: list.clone() }));
    };
    add(List::Reports, &mut std::iter::empty());
    add(List::MemoryIndex, &mut std::iter::empty());
    site.by_memory.iter().for_each(|(size, _)| add(List::Memory(*size), &mut std::iter::empty()));
    for facet in Facet::ALL {
        add(List::Index(facet), &mut std::iter::empty());
        for topic in site.topics(facet).all() {
            let whole = |slug: &Arc<str>| List::Topic(facet, slug.clone());
            add(whole(&topic.slug), &mut topic.other_slugs.iter().map(whole));
            for chip in topic.chips.iter().filter_map(|(chip, _)| site.topics(Facet::Chip).by_slug(chip)) {
                let mut pairs = once_slugs(topic).flat_map(|model| {
                    once_slugs(chip)
                        .map(|chip| List::ModelOnChip { model: model.clone(), chip: chip.clone() })
                });
                pairs.next().into_iter().for_each(|current| add(current, &mut pairs));
            }
            for &(gigabytes, _) in &topic.sizes {
                let sized = |slug: &Arc<str>| List::ChipWithMemory { chip: slug.clone(), gigabytes };
                add(sized(&topic.slug), &mut topic.other_slugs.iter().map(sized));
            }
        }
    }
}

/// A name's slug, then some that it may have had. The catalogue's spelling never changes with reports.
fn once_slugs(topic: &Topic) -> impl Iterator<Item = &Arc<str>> {
    const FORMER: usize = 4;
    [&topic.slug].into_iter().chain(topic.other_slugs.iter().take(if topic.entry.is_some() {
        0
    } else {
        FORMER
    }))
}

impl Site {
    pub fn routes(&self) -> &[Route] {
        &self.routes.all
    }

    /// The route at a decoded path below the site's base.
    pub fn route_at(&self, path: &str) -> Option<&Route> {
        let file = route::file_at(path.to_owned());
        let route = &self.routes.all[*self.routes.places.get(&folded(&file))?];
        (route.file() == file).then_some(route)
    }

    /// Whether there is anything at a route. A file with errors holds its address, but has no page.
    pub fn can_render(&self, route: &Route) -> bool {
        match route {
            Route::Report(id) => self.find_report(id).is_some(),
            Route::Page(id) => self.find_page(id).is_some(),
            _ => true,
        }
    }

    /// Enough routes to run every template once.
    pub fn one_of_each_kind(&self) -> Vec<&Route> {
        let kind = |route: &Route| {
            (
                discriminant(route),
                if let Route::List(list, _) = route { Some(discriminant(list)) } else { None },
            )
        };
        let mut seen = HashSet::default();
        // From the end, where the lists are shortest.
        self.routes().iter().rev().filter(|route| seen.insert(kind(route))).collect()
    }

    /// The pages in one part of the sitemap, from 1.
    pub fn sitemap_part(&self, part: usize) -> impl Iterator<Item = &Route> {
        self.routes()
            .iter()
            .filter(|route| route.is_indexed())
            .skip((part - 1) * SITEMAP_URLS)
            .take(SITEMAP_URLS)
    }

    fn clash(&self, routes: &[Route], first: usize, second: usize) -> Diagnostic {
        // Documents stand together in the table, in their own order.
        let documents_start =
            routes.iter().position(|route| matches!(route, Route::Report(_) | Route::Page(_)));
        let source = |place: usize| match &routes[place] {
            Route::Report(_) | Route::Page(_) => {
                documents_start.map(|start| self.targets.document_path(place - start).to_owned())
            }
            Route::Asset(path) => Some(format!("assets/{path}")),
            Route::Attachment(path) => Some(format!("content/{path}")),
            Route::List(
                list @ (List::Topic(..) | List::ChipWithMemory { .. } | List::ModelOnChip { .. }),
                _,
            )
            | Route::Redirect { to: list, .. } => {
                Some(self.report_of(*self.listing(list)?.cards.first()?).document.source.path.to_string())
            }
            _ => None,
        };
        let [one, other] = [first, second].map(source);
        let [one_name, other_name] = [&one, &other].map(|file| file.as_deref().unwrap_or("a built-in page"));
        let address = quote(&format!("/{}", routes[first].path()));
        let message = format!("{one_name} and {other_name} both need the address {address}");
        let hint = "rename one of them: case and punctuation alone do not tell two addresses apart";
        Problem::error("route-clash", message, hint).in_file(other.or(one).unwrap_or_default())
    }
}
