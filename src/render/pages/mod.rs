//! What each kind of page hands to its template.

mod home;
mod index;
mod interactive;
mod list;
mod memory;
mod pair;
pub mod report;
mod submit;

use minijinja::Error;

use super::Renderer;
use super::record::{Record, record};
use crate::route::{Facet, List, Route};
use crate::site::Site;

/// A page, ready for its template.
pub struct View {
    pub template: &'static str,
    pub title: String,
    /// Empty for the site's own.
    pub description: String,
    pub variables: Record,
}

impl View {
    /// `route` must be a page of the renderer's site.
    pub fn of(renderer: &Renderer, route: &Route) -> Result<Self, Error> {
        let site = renderer.site();
        Ok(match route {
            Route::Home => home::view(renderer)?,
            Route::Explore => interactive::explore(site),
            Route::Compare => interactive::compare(site),
            Route::Submit => submit::view(site),
            Route::List(list, page) => paged(renderer, list, *page)?,
            Route::Report(id) => report::view(renderer, site.find_report(id).expect("a route of this site")),
            Route::Page(id) => plain_page(renderer, id),
            Route::NotFound => Self::plain("404.html", "Page not found", record! {}),
            Route::Redirect { to, .. } => {
                let to = to.clone().first_page();
                Self::plain(
                    "redirect.html",
                    "Moved",
                    record! { target: site.link(&to), permalink: site.config.base.url(&to) },
                )
            }
            Route::Asset(_) | Route::Attachment(_) | Route::Export(_) => unreachable!("not a page"),
        })
    }

    fn plain(template: &'static str, title: &str, variables: Record) -> Self {
        Self { template, title: title.into(), description: String::new(), variables }
    }
}

fn plain_page(renderer: &Renderer, id: &str) -> View {
    let site = renderer.site();
    let page = site.find_page(id).expect("a route of this site");
    let variables = record! {
        body: renderer.prose(&page.document, page.prose()),
        edit_url: site.config.edit_url(&page.document.source.path),
    };
    View {
        description: page.summary.clone().unwrap_or_default(),
        ..View::plain("page.html", &page.title, variables)
    }
}

fn paged(renderer: &Renderer, list: &List, page: usize) -> Result<View, Error> {
    let site = renderer.site();
    let find = |facet, slug: &str| site.topics(facet).by_slug(slug).expect("a route of this site");
    let shown = site.items_on(list, page);
    let mut view = match (list, site.listing(list)) {
        (List::Index(facet), _) => index::view(site, *facet, shown),
        (List::Memory(size), Some(listing)) => memory::view(site, *size, listing),
        (List::ModelOnChip { model, chip }, Some(listing)) => {
            pair::view(site, find(Facet::Model, model), find(Facet::Chip, chip), listing, shown)
        }
        (List::Topic(facet, slug), Some(listing)) => {
            list::view(renderer, listing, shown, Some((*facet, find(*facet, slug), None)))?
        }
        (List::ChipWithMemory { chip, gigabytes }, Some(listing)) => list::view(
            renderer,
            listing,
            shown,
            Some((Facet::Chip, find(Facet::Chip, chip), Some(*gigabytes))),
        )?,
        (_, Some(listing)) => list::view(renderer, listing, shown, None)?,
        (_, None) => memory::index(site, shown),
    };
    view.variables = view.variables.and(record! { heading: &view.title, pager: pager(site, list, page) });
    if page > 1 {
        view.title += &format!(", page {page}");
    }
    Ok(view)
}

fn pager(site: &Site, list: &List, page: usize) -> Record {
    let pages = site.page_count(list);
    let link = |page: usize| (1..=pages).contains(&page).then(|| site.link(&Route::List(list.clone(), page)));
    record! { number: page, count: pages, previous: link(page - 1), next: link(page + 1) }
}
