//! What reports and plain pages have in common: an id, front matter, prose and links.

use std::sync::Arc;

use crate::diagnostic::{Problem, quote};
use crate::source::{Source, Span};
use crate::syntax::front_matter::{self, Parts};
use crate::syntax::markdown::{self, LocalLink};
use crate::syntax::{Node, yaml};
use crate::{name, private};

/// A Markdown file. It exists even if the file has errors, so that links to it still hold.
#[derive(Debug)]
pub struct Document {
    pub source: Arc<Source>,
    /// Its path without the extension, each part made a slug.
    pub id: Arc<str>,
    pub links: Vec<LocalLink>,
    parts: Result<Option<Parts>, Problem>,
}

impl Document {
    /// `path` is the file's path below the folder that its id is counted from.
    pub fn new(source: Arc<Source>, path: &str, problems: &mut Vec<Problem>) -> Self {
        let stem = path.rsplit_once('.').map_or(path, |(stem, _)| stem);
        let slugs: Vec<_> = stem.split('/').map(name::slug).collect();
        if slugs.iter().any(String::is_empty) {
            let hint = "give the file, and each folder above it, a name with a letter or a digit";
            problems.push(Problem::error("file-name", format!("{} makes no URL", quote(path)), hint));
        }
        problems.extend(Self::leaks(&source.text));
        let parts = front_matter::split(&source.text);
        let mut document = Self { id: slugs.join("/").into(), links: Vec::new(), parts, source };
        document.links = markdown::scan_links(&document.source.text, document.body_start(), problems);
        document
    }

    /// The problems of what should not be published in a text.
    pub fn leaks(text: &str) -> impl Iterator<Item = Problem> {
        let token = |span| {
            let hint = "remove it, and revoke it if it has been pushed or shared";
            Problem::error("secret", "this is shaped like an access token", hint).at(span)
        };
        let home = |span| {
            let hint = "write `~` in its place, unless you mean to publish the name";
            Problem::warning("home-directory", "this path shows a user's name", hint).at(span)
        };
        private::tokens(text).map(token).chain(private::home_directories(text).map(home))
    }

    /// The opening fence, if there is one, and the YAML below it. `None` if that cannot be read.
    pub fn front_matter(&self, problems: &mut Vec<Problem>) -> Option<(Option<Span>, Node<'_>)> {
        match &self.parts {
            Ok(Some(parts)) => {
                Some((Some(parts.opening), yaml::parse(&self.source.text, parts.yaml, problems)?))
            }
            Ok(None) => Some((None, Node::text("", Span::default()))),
            Err(problem) => {
                problems.push(problem.clone());
                None
            }
        }
    }

    pub fn body_start(&self) -> usize {
        if let Ok(Some(parts)) = &self.parts { parts.body_start } else { 0 }
    }

    pub fn body(&self) -> &str {
        &self.source.text[self.body_start()..]
    }
}
