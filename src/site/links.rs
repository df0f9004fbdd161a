//! What the links in prose lead to, and which files under `content/` they publish.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use foldhash::HashMap;
use rayon::prelude::*;

use super::Site;
use crate::diagnostic::{self, Diagnostic, Problem, quote};
use crate::report::Document;
use crate::route::Route;
use crate::{limits, name};

/// A file under `content/` that is neither a report nor a page.
#[derive(Debug)]
pub struct Attachment {
    /// As the disk spells it, from the site's root.
    pub path: Arc<str>,
    /// Whether it is of a kind that a link may publish.
    pub publishable: bool,
    /// What is wrong with publishing it.
    pub diagnostics: Vec<Diagnostic>,
}

impl Attachment {
    fn route(&self) -> Route {
        Route::Attachment(name::composed(below_content(&self.path)).into())
    }
}

/// The files that a link can name.
#[derive(Debug, Default)]
pub struct Targets {
    documents: Vec<(Arc<Document>, Route)>,
    attachments: Vec<Arc<Attachment>>,
    /// By composed path under `content/`. Many sites never need it.
    by_path: OnceLock<HashMap<String, Target>>,
    /// The places of the attachments that a document links to.
    linked: BTreeSet<usize>,
    /// The places of the documents with a link that may be broken, as it is not to another document.
    in_doubt: BTreeSet<usize>,
}

#[derive(Clone, Copy, Debug)]
enum Target {
    Document(usize),
    Attachment(usize),
}

impl Targets {
    pub fn new(documents: Vec<(Arc<Document>, Route)>, attachments: Vec<Arc<Attachment>>) -> Self {
        let mut targets = Self { documents, attachments, ..Self::default() };
        let links = targets
            .documents
            .par_iter()
            .enumerate()
            .flat_map_iter(|(place, (from, _))| from.links.iter().map(move |link| (place, from, link)));
        let found = links.map(|(place, from, link)| (place, targets.find(from, &link.path)));
        let others: Vec<_> =
            found.filter(|(_, target)| !matches!(target, Some(Target::Document(_)))).collect();
        for (place, target) in others {
            targets.in_doubt.insert(place);
            if let Some(Target::Attachment(attachment)) = target {
                targets.linked.insert(attachment);
            }
        }
        targets
    }

    /// The routes of all documents, then of the attachments that they link to.
    pub fn routes(&self) -> impl Iterator<Item = Route> {
        let attachments = self.linked.iter().map(|place| &self.attachments[*place]);
        let attachments =
            attachments.filter(|attachment| attachment.publishable).map(|attachment| attachment.route());
        self.documents.iter().map(|(_, route)| route.clone()).chain(attachments)
    }

    pub fn document_path(&self, place: usize) -> &str {
        &self.documents[place].0.source.path
    }

    fn find(&self, from: &Document, path: &str) -> Option<Target> {
        self.at(&join(&name::composed(below_content(&from.source.path)), path)?)
    }

    fn at(&self, path: &str) -> Option<Target> {
        let by_path = self.by_path.get_or_init(|| {
            let documents = self
                .documents
                .iter()
                .map(|(document, _)| &document.source.path)
                .zip((0..).map(Target::Document));
            let attachments =
                self.attachments.iter().map(|attachment| &attachment.path).zip((0..).map(Target::Attachment));
            documents
                .chain(attachments)
                .map(|(path, target)| (name::composed(below_content(path)).into(), target))
                .collect()
        });
        by_path.get(path).copied()
    }
}

impl Site {
    /// The route that a local link in a document leads to: a file under `content/`, or else, for a
    /// link from the root, any page of the site.
    pub fn resolve(&self, from: &Document, path: &str) -> Option<Cow<'_, Route>> {
        match self.targets.find(from, path) {
            Some(Target::Document(place)) => Some(Cow::Borrowed(&self.targets.documents[place].1)),
            Some(Target::Attachment(place)) => {
                let attachment = &self.targets.attachments[place];
                attachment.publishable.then(|| Cow::Owned(attachment.route()))
            }
            None => {
                let path = path.strip_prefix('/')?;
                self.route_at(path).or_else(|| self.route_at(&format!("{path}/"))).map(Cow::Borrowed)
            }
        }
    }

    /// The file that an attachment's route is a copy of.
    pub fn attachment(&self, path: &str) -> Option<&Arc<str>> {
        if let Target::Attachment(place) = self.targets.at(path)? {
            Some(&self.targets.attachments[place].path)
        } else {
            None
        }
    }

    pub(super) fn check_links(&self, diagnostics: &mut Vec<Diagnostic>) {
        // A list may be absent only because the reports that belong on it have errors.
        let complete = self.reports.len() + self.pages.len() == self.targets.documents.len();
        for (document, _) in self.targets.in_doubt.iter().map(|place| &self.targets.documents[*place]) {
            let may_be_a_list = |path: &str| !complete && path.starts_with('/') && path.ends_with('/');
            let broken = document
                .links
                .iter()
                .filter(|link| self.resolve(document, &link.path).is_none() && !may_be_a_list(&link.path));
            let problems = broken.map(|link| self.broken_link(document, &link.path).at(link.span)).collect();
            diagnostics.extend(diagnostic::locate(&document.source, problems, limits::PROBLEMS));
        }

        for (place, attachment) in self.targets.attachments.iter().enumerate() {
            if self.targets.linked.contains(&place) {
                diagnostics.extend(attachment.diagnostics.iter().cloned());
            } else {
                let hint = "a report's name ends in `.md`; any other file is published only when a report links to it";
                let problem = Problem::warning("unused-file", "nothing reads this file or links to it", hint);
                diagnostics.push(problem.in_file(attachment.path.clone()));
            }
        }
    }

    fn broken_link(&self, from: &Document, path: &str) -> Problem {
        if self.targets.find(from, path).is_some() {
            let hint = "a link can publish a PNG, JPEG, GIF, WebP or AVIF image, or a .txt, .log, .json, .jsonl, .csv or .tsv file";
            return Problem::error(
                "attachment",
                format!("{} is not a kind of file that is published", quote(path)),
                hint,
            );
        }
        let hint = "name a file under content/ by its path from this one, in the same case, or start the address with https://";
        Problem::error("broken-link", format!("{} leads nowhere", quote(path)), hint)
    }
}

fn below_content(path: &str) -> &str {
    path.trim_prefix("content/")
}

/// Where `link` leads from `file`, both under `content/`. It is `None` if that lies outside.
fn join(file: &str, link: &str) -> Option<String> {
    let mut parts: Vec<_> = if link.starts_with('/') { Vec::new() } else { file.split('/').collect() };
    parts.pop();
    for part in link.split('/') {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            part => parts.push(part),
        }
    }
    Some(parts.join("/"))
}
