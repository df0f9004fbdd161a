//! The files of a site, each parsed once, from which snapshots are made.
//!
//! A build fills a project and takes one snapshot. A preview keeps it, replaces the files that
//! changed, and takes another. Where the files come from, a disk or a git commit, is not its concern.

mod input;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound;
use std::sync::Arc;

use rayon::prelude::*;

pub use input::{Input, ROOTS, Role, SETTINGS, is_ignored, root_of};

use self::input::CATALOG;
use crate::catalog::Catalog;
use crate::config::{self, Config};
use crate::diagnostic::{self, Diagnostic, Problem};
use crate::limits;
use crate::render::{Renderer, Theme};
use crate::report::{self, Context, Document, Page, Report};
use crate::route::{Base, Route};
use crate::schema::Field;
use crate::site::{Contents, Site};
use crate::source::Source;

#[derive(Clone, Default)]
pub struct Project {
    /// By path from the site's root.
    files: BTreeMap<Arc<str>, File>,
    /// Takes the place of the configured base URL.
    base: Option<Base>,
    /// Stands in where the configuration names no repository.
    pub default_repository: Option<String>,
    /// With its problems. `None` when one of its files has changed.
    catalog: Option<(Arc<Catalog>, Vec<Diagnostic>)>,
    /// The fields that reports were required to give when they were parsed.
    required: Vec<Field>,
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
        let mut gone: BTreeSet<_> = self.at_or_below(path).map(|(own, _)| own.clone()).collect();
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
        if !changed.is_empty() && root_of(path) == CATALOG {
            self.catalog = None;
        }
        changed
    }

    fn at_or_below(&self, path: &str) -> impl Iterator<Item = (&Arc<str>, &File)> + use<'_> {
        let folder = format!("{path}/");
        let below = self.files.range::<str, _>((Bound::Included(&*folder), Bound::Unbounded));
        below.take_while(move |(own, _)| own.starts_with(&folder)).chain(self.files.get_key_value(path))
    }

    pub fn paths(&self) -> impl Iterator<Item = &Arc<str>> {
        self.files.keys()
    }

    pub fn has(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    /// How many reports there are, sound or not.
    pub fn report_count(&self) -> usize {
        self.files.values().filter(|file| matches!(file.input, Input::Text(Role::Report, _))).count()
    }

    /// The texts at or below `root`. What was refused there goes to `diagnostics`.
    fn texts(&self, root: &str, diagnostics: &mut Vec<Diagnostic>) -> Vec<&Source> {
        let mut texts = Vec::new();
        for (_, file) in self.at_or_below(root) {
            match &file.input {
                Input::Text(_, source) => texts.push(&**source),
                Input::Refused(refusals) => diagnostics.extend_from_slice(refusals),
                Input::Asset(_) | Input::Attachment(_) => {}
            }
        }
        texts
    }

    /// Also forgets every parsed file, if reports may now read differently.
    pub fn settings(&mut self) -> Settings {
        let mut diagnostics = Vec::new();
        let config = self.config(&mut diagnostics);
        if self.catalog.is_none() || self.required != config.required {
            self.files.values_mut().for_each(|file| file.parsed = None);
            self.required = config.required.clone();
        }
        let read = self.catalog.take().unwrap_or_else(|| {
            let mut problems = Vec::new();
            (Catalog::new(self.texts(CATALOG, &mut problems), &mut problems).into(), problems)
        });
        let (catalog, problems) = self.catalog.insert(read);
        diagnostics.extend_from_slice(problems);
        Settings { config: config.into(), catalog: catalog.clone(), diagnostics }
    }

    fn config(&self, diagnostics: &mut Vec<Diagnostic>) -> Config {
        let mut config = self.texts(config::FILE, diagnostics).pop().map_or_default(|source| {
            let mut problems = Vec::new();
            let config = Config::parse(&source.text, &mut problems);
            diagnostics.extend(diagnostic::locate(source, problems, limits::PROBLEMS));
            config
        });
        config.base = self.base.clone().unwrap_or(config.base);
        config.repository = config.repository.or_else(|| self.default_repository.clone());
        config
    }

    /// Parses what has changed since the last snapshot, and makes the next.
    pub fn snapshot(&mut self) -> Snapshot {
        let settings = self.settings();
        let unparsed: Vec<_> = self.files.values_mut().filter(|file| file.parsed.is_none()).collect();
        unparsed.into_par_iter().for_each(|file| file.parsed = parse(&file.input, settings.context()));

        let Settings { config, catalog, mut diagnostics } = settings;
        let mut contents = Contents { config, catalog, ..Contents::default() };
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
                // The settings have told of these.
                (Input::Refused(_), _) if SETTINGS.contains(&root_of(path)) => {}
                (Input::Refused(refusals), _) => diagnostics.extend_from_slice(refusals),
            }
        }
        contents.assets = theme.asset_paths();
        let renderer = Renderer::new(Site::new(contents, &mut diagnostics), theme, &mut diagnostics);
        diagnostics.sort_by(|a, b| (&a.file, a.line, a.column).cmp(&(&b.file, b.line, b.column)));
        Snapshot { renderer, diagnostics }
    }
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
        input => parse(&input, context).map_or_default(|parsed| parsed.diagnostics.clone()),
    };
    diagnostics.retain(Diagnostic::is_error);
    diagnostics
}
