//! Route to bytes. Any route of a site renders on its own, so a build can render all of them in
//! parallel, a preview only the one that is asked for, and the two cannot differ.

mod chart;
mod escape;
pub mod export;
mod feed;
pub mod groups;
mod interactive;
mod lists;
mod overview;
mod record;
mod report;
mod run;
mod submit;
mod theme;
mod topic;
pub mod wording;

use std::sync::{Arc, OnceLock};

use minijinja::{Environment, Value};
use rayon::prelude::*;

pub use escape::Escaped;
pub use theme::Theme;

use self::record::{Record, record};
use crate::diagnostic::Diagnostic;
use crate::report::Document;
use crate::route::{Export, Facet, Route};
use crate::schema::json_schema::json_schema;
use crate::site::Site;
use crate::syntax::markdown;

/// What stands at a route.
pub enum Output {
    Bytes(Vec<u8>),
    /// A copy of this file of the site.
    File(Arc<str>),
}

pub struct Renderer {
    site: Arc<Site>,
    theme: Arc<Theme>,
    templates: Environment<'static>,
    /// For each report, the card of its headline run, which stands on four lists or more.
    cards: Vec<OnceLock<Value>>,
}

/// A page, ready for its template.
struct View {
    template: &'static str,
    title: String,
    description: String,
    variables: Record,
}

impl Renderer {
    /// Also checks the syntax of the site's own templates.
    pub fn new(site: Site, theme: Theme, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let (site, theme) = (Arc::new(site), Arc::new(theme));
        let mut templates = theme.environment(&site.config.base, diagnostics);
        templates.add_global("site", site_variables(&site));
        Self { cards: vec![OnceLock::new(); site.reports.len()], site, theme, templates }
    }

    pub fn site(&self) -> &Site {
        &self.site
    }

    /// Renders one of the site's own routes.
    pub fn render(&self, route: &Route) -> Result<Output, Diagnostic> {
        let site = &*self.site;
        let view = match route {
            Route::Attachment(path) => {
                return Ok(Output::File(site.attachment(path).expect("a route of this site").clone()));
            }
            Route::Asset(path) => {
                return Ok(Output::Bytes(self.theme.asset(path).unwrap_or_default().to_vec()));
            }
            Route::Export(export) => return Ok(Output::Bytes(self.export(export))),
            Route::Home => self.home(),
            Route::Explore => Ok(self.explore()),
            Route::Compare => Ok(self.compare()),
            Route::Submit => Ok(self.submit()),
            Route::List(list, page) => self.list(list, *page),
            Route::Report(id) => Ok(self.report(site.find_report(id).expect("a route of this site"))),
            Route::Page(id) => Ok(self.page(id)),
            Route::NotFound => Ok(View::plain("404.html", "Page not found", record! {})),
            Route::Redirect { to, .. } => {
                let to = to.clone().first_page();
                Ok(View::plain(
                    "redirect.html",
                    "Moved",
                    record! { target: site.link(&to), permalink: site.config.base.url(&to) },
                ))
            }
        };
        let html =
            view.and_then(|view| self.fill(view, route)).map_err(|error| self.theme.diagnose(&error))?;
        Ok(Output::Bytes(html.into_bytes()))
    }

    /// What goes wrong only once a template is run, in the pages among `routes`.
    pub fn template_errors<'r>(
        &self,
        routes: impl IntoParallelIterator<Item = &'r Route>,
    ) -> Vec<Diagnostic> {
        let is_page =
            |route: &&Route| !matches!(route, Route::Export(_) | Route::Asset(_) | Route::Attachment(_));
        let pages = routes.into_par_iter().filter(is_page).filter(|route| self.site.can_render(route));
        pages.filter_map(|route| self.render(route).err()).collect()
    }

    fn fill(&self, view: View, route: &Route) -> Result<String, minijinja::Error> {
        let base = &self.site.config.base;
        let path = route.path();
        let url = base.link_to_path(&path);
        let page = record! {
            title: view.title,
            description: if view.description.is_empty() { self.site.config.description.clone() } else { view.description },
            permalink: base.origin.as_ref().filter(|_| route.is_indexed()).map(|origin| [origin, &*url].concat()),
            url: url,
            section: path.split('/').next(),
        };
        self.templates.get_template(view.template)?.render(view.variables.and(record! { page: page }))
    }

    fn export(&self, export: &Export) -> Vec<u8> {
        let site = &self.site;
        match export {
            Export::ExploreIndex => export::explore::index(site, &site.all.runs),
            Export::Comparable(chip) => export::groups::comparable(
                site,
                site.topics(Facet::Chip).by_slug(chip).expect("a route of this site"),
            ),
            Export::GroupsJson => export::groups::all(site),
            Export::RunsJson => export::json(export::rows(site)),
            Export::RunsCsv => export::csv(site),
            Export::Schema => json_schema(&site.config.required).into(),
            Export::Feed => feed::atom(site).into(),
            Export::Sitemap => feed::sitemap(site).into(),
            Export::SitemapPart(part) => feed::sitemap_part(site, *part).into(),
        }
    }

    fn page(&self, id: &str) -> View {
        let page =
            self.site.pages.iter().find(|page| &*page.document.id == id).expect("a route of this site");
        let variables = record! {
            body: self.prose(&page.document, page.prose()),
            edit_url: self.site.config.edit_url(&page.document.source.path),
        };
        View {
            description: page.summary.clone().unwrap_or_default(),
            ..View::plain("page.html", &page.title, variables)
        }
    }

    fn prose(&self, document: &Document, text: &str) -> Value {
        let link = |path: &str| Some(self.site.link(&*self.site.resolve(document, path)?));
        Value::from_safe_string(markdown::to_html(text, &link))
    }
}

impl View {
    fn plain(template: &'static str, title: &str, variables: Record) -> Self {
        Self { template, title: title.into(), description: String::new(), variables }
    }
}

/// The `site` variable, which every template is given.
fn site_variables(site: &Site) -> Record {
    const LINKED_PAGES: usize = 8;
    let config = &site.config;
    let pages = site.pages.iter().take(LINKED_PAGES);
    let pages = pages
        .map(|page| record! { title: &page.title, url: site.link(&Route::Page(page.document.id.clone())) });
    record! {
        title: &config.title,
        description: &config.description,
        root: &config.base.path,
        repository: config.repository.as_ref(),
        license: config.license.as_ref(),
        feed: config.base.origin.as_ref().map(|_| site.link(&Route::Export(Export::Feed))),
        pages: pages.collect::<Value>(),
    }
}
