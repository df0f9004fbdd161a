//! Route to bytes. Any route of a site renders on its own, so a build can render all of them in
//! parallel, a preview only the one that is asked for, and the two cannot differ.

mod chart;
mod escape;
pub mod export;
mod feed;
pub mod groups;
mod overview;
mod pages;
mod record;
mod run;
pub mod standing;
mod theme;
mod topic;
pub mod wording;

use std::sync::{Arc, OnceLock};

use minijinja::{Environment, Error, Value};
use rayon::prelude::*;

pub use escape::Escaped;
pub use theme::Theme;

use self::pages::View;
use self::record::{Record, record};
use self::run::RunView;
use crate::diagnostic::Diagnostic;
use crate::report::{Document, RunId};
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
        Ok(Output::Bytes(match route {
            Route::Attachment(path) => {
                return Ok(Output::File(self.site.attachment(path).expect("a route of this site").clone()));
            }
            Route::Asset(path) => self.theme.asset(path).unwrap_or_default().to_vec(),
            Route::Export(export) => self.export(export),
            _ => self.page(route).map_err(|error| self.theme.diagnose(&error))?.into_bytes(),
        }))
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

    fn page(&self, route: &Route) -> Result<String, Error> {
        let view = View::of(self, route)?;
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

    fn cards<'a>(&self, runs: impl Iterator<Item = &'a RunId>) -> Result<Value, Error> {
        runs.map(|id| self.card(*id)).collect()
    }

    fn card(&self, id: RunId) -> Result<Value, Error> {
        let kept = (id.run == 0).then(|| &self.cards[id.report as usize]);
        if let Some(card) = kept.and_then(|kept| kept.get()) {
            return Ok(card.clone());
        }
        let variables =
            record! { report: pages::report::about(&self.site, id), run: RunView::brief(&self.site, id) };
        let card = Value::from_safe_string(self.templates.get_template("card.html")?.render(variables)?);
        Ok(kept.map_or(&card, |kept| kept.get_or_init(|| card.clone())).clone())
    }

    fn prose(&self, document: &Document, text: &str) -> Value {
        let link = |path: &str| Some(self.site.link(&*self.site.resolve(document, path)?));
        Value::from_safe_string(markdown::to_html(text, &link))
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
