//! The files of a site, each parsed once, from which snapshots are made.
//!
//! A build fills a project and takes one snapshot. A preview keeps it, replaces the files that
//! changed, and takes another. Where the files come from, a disk or a git commit, is not its concern.

mod input;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound;
use std::sync::Arc;

use rayon::prelude::*;

pub use input::{Input, ROOTS, Role, is_ignored};

use crate::catalog::Catalog;
use crate::config::{self, Config};
use crate::diagnostic::{self, Diagnostic, Problem};
use crate::limits;
use crate::render::{Renderer, Theme};
use crate::report::{self, Context, Document, Page, Report};
use crate::route::{Base, Route};
use crate::site::{Contents, Site};
use crate::source::Source;

#[derive(Clone, Default)]
pub struct Project {
    /// By path from the site's root.
    files: BTreeMap<Arc<str>, File>,
    /// Takes the place of the configured base URL.
    base: Option<Base>,
    /// Stands in where the configuration names no repository. Set it before the first snapshot.
    pub default_repository: Option<String>,
    /// `None` when the configuration or the catalogue has changed.
    settings: Option<Arc<Settings>>,
}

#[derive(Clone)]
struct File {
    input: Input,
    parsed: Option<Arc<Parsed>>,
}

struct Parsed {
    document: Arc<Document>,
    report: Option<Arc<Report>>,
    page: Option<Arc<Page>>,
    diagnostics: Vec<Diagnostic>,
}

/// What every report is read with.
pub struct Settings {
    pub config: Arc<Config>,
    pub catalog: Arc<Catalog>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Settings {
    pub fn context(&self) -> Context<'_> {
        Context { catalog: &self.catalog, required: &self.config.required, how_to_add: report::line_hint }
    }
}

/// A site at one moment. It may be rendered only if no diagnostic is an error.
pub struct Snapshot {
    pub renderer: Renderer,
    /// In the order of files and lines.
    pub diagnostics: Vec<Diagnostic>,
}

impl Snapshot {
    /// Adds the errors of templates, each once however many pages it broke.
    pub fn add(&mut self, mut errors: Vec<Diagnostic>) {
        errors.sort_by(|a, b| (&a.file, a.line, &a.message).cmp(&(&b.file, b.line, &b.message)));
        errors.dedup();
        errors.truncate(limits::PROBLEMS);
        errors.retain(|error| !self.diagnostics.contains(error));
        self.diagnostics.extend(errors);
    }
}

impl Project {
    pub fn new(base: Option<Base>) -> Self {
        Self { base, ..Self::default() }
    }

    /// Puts `inputs` in the place of all that was at or below `path`, and returns the files that
    /// this changed. The others stay parsed.
    pub fn replace(&mut self, path: &str, inputs: Vec<(Arc<str>, Input)>) -> Vec<Arc<str>> {
        let folder = format!("{path}/");
        let below = self.files.range::<str, _>((Bound::Included(&*folder), Bound::Unbounded));
        let below =
            below.take_while(|(own, _)| own.starts_with(&folder)).chain(self.files.get_key_value(path));
        let mut gone: BTreeSet<_> = below.map(|(own, _)| own.clone()).collect();
        let mut changed = Vec::new();
        for (own, input) in inputs {
            if !gone.remove(&own) || !self.files[&own].input.is_same(&input) {
                self.files.insert(own.clone(), File { input, parsed: None });
                changed.push(own);
            }
        }
        for own in gone {
            self.files.remove(&own);
            changed.push(own);
        }
        if !changed.is_empty() && holds_settings(path) {
            self.settings = None;
        }
        changed
    }

    pub fn paths(&self) -> impl Iterator<Item = &Arc<str>> {
        self.files.keys()
    }

    pub fn has(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    fn texts(&self, role: Role) -> impl Iterator<Item = &Arc<Source>> {
        self.files.values().filter_map(move |file| match &file.input {
            Input::Text(own, source) if *own == role => Some(source),
            _ => None,
        })
    }

    /// How many reports there are, sound or not.
    pub fn report_count(&self) -> usize {
        self.texts(Role::Report).count()
    }

    pub fn settings(&mut self) -> Arc<Settings> {
        if let Some(settings) = &self.settings {
            return settings.clone();
        }
        let mut diagnostics = Vec::new();
        let mut config = self.texts(Role::Config).next().map_or_else(Config::default, |source| {
            let mut problems = Vec::new();
            let config = Config::parse(&source.text, &mut problems);
            diagnostics = diagnostic::locate(source, problems, limits::PROBLEMS);
            config
        });
        config.base = self.base.clone().unwrap_or(config.base);
        config.repository = config.repository.or_else(|| self.default_repository.clone());
        let catalog = Catalog::new(self.texts(Role::Catalog).map(|source| &**source), &mut diagnostics);
        for (path, file) in &mut self.files {
            file.parsed = None;
            if let (Input::Refused(refusals), true) = (&file.input, holds_settings(path)) {
                diagnostics.extend_from_slice(refusals);
            }
        }
        self.settings
            .insert(Arc::new(Settings { config: config.into(), catalog: catalog.into(), diagnostics }))
            .clone()
    }

    /// Parses what has changed since the last snapshot, and makes the next.
    pub fn snapshot(&mut self) -> Snapshot {
        let settings = self.settings();
        let unparsed: Vec<_> = self.files.values_mut().filter(|file| file.parsed.is_none()).collect();
        unparsed.into_par_iter().for_each(|file| file.parsed = parse(&file.input, settings.context()));

        let mut diagnostics = settings.diagnostics.clone();
        let mut contents = Contents {
            config: settings.config.clone(),
            catalog: settings.catalog.clone(),
            ..Contents::default()
        };
        let mut theme = Theme::default();
        for (path, file) in &self.files {
            let below_root = || Arc::from(path.split_once('/').map_or(&**path, |(_, rest)| rest));
            match (&file.input, &file.parsed) {
                (Input::Text(role, _), Some(parsed)) => {
                    let id = parsed.document.id.clone();
                    let route = if *role == Role::Page { Route::Page(id) } else { Route::Report(id) };
                    contents.documents.push((parsed.document.clone(), route));
                    contents.reports.extend(parsed.report.clone());
                    contents.pages.extend(parsed.page.clone());
                    diagnostics.extend_from_slice(&parsed.diagnostics);
                }
                (Input::Text(Role::Template, source), _) => {
                    drop(theme.templates.insert(below_root(), source.clone()))
                }
                (Input::Text(..), None) => {}
                (Input::Asset(bytes), _) => drop(theme.assets.insert(below_root(), bytes.clone())),
                (Input::Attachment(attachment), _) => contents.attachments.push(attachment.clone()),
                (Input::Refused(_), _) if holds_settings(path) => {}
                (Input::Refused(refusals), _) => diagnostics.extend_from_slice(refusals),
            }
        }
        contents.assets = theme.asset_paths();
        let renderer = Renderer::new(Site::new(contents, &mut diagnostics), theme, &mut diagnostics);
        diagnostics.sort_by(|a, b| (&a.file, a.line, a.column).cmp(&(&b.file, b.line, b.column)));
        Snapshot { renderer, diagnostics }
    }
}

fn holds_settings(path: &str) -> bool {
    path == config::FILE || path.starts_with("catalog")
}

fn parse(input: &Input, context: Context) -> Option<Arc<Parsed>> {
    let Input::Text(role @ (Role::Report | Role::Page), source) = input else { return None };
    let folder = if *role == Role::Page { "content/pages/" } else { "content/" };
    let mut problems = Vec::new();
    let document = Arc::new(Document::new(source.clone(), &source.path[folder.len()..], &mut problems));
    let (report, page) = match role {
        Role::Page => (None, Page::parse(document.clone(), &mut problems).map(Arc::new)),
        _ => (Report::parse(document.clone(), context, &mut problems).map(Arc::new), None),
    };
    Some(Arc::new(Parsed {
        document,
        report,
        page,
        diagnostics: diagnostic::locate(source, problems, limits::PROBLEMS),
    }))
}

/// The errors that a report would have on its own, if it were saved at `path`.
pub fn errors_in(path: &str, text: &str, context: Context) -> Vec<Diagnostic> {
    if Role::of(path).is_none() {
        let hint = "give it another name in the `report` column";
        return vec![
            Problem::error("file-name", "a build would skip a report at this path", hint).in_file(path),
        ];
    }
    let input = Input::new(&path.into(), Role::Report, text.len() as u64, || Ok(text.into()));
    let mut diagnostics = match input {
        Input::Refused(diagnostics) => diagnostics,
        input => parse(&input, context).map(|parsed| parsed.diagnostics.clone()).unwrap_or_default(),
    };
    diagnostics.retain(Diagnostic::is_error);
    diagnostics
}
