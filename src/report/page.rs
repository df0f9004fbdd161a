//! A plain page: prose with a title.

use std::sync::Arc;

use super::Document;
use crate::diagnostic::{Problem, quote};
use crate::schema::{Field, Part};

#[derive(Debug)]
pub struct Page {
    pub document: Arc<Document>,
    pub title: String,
    pub summary: Option<String>,
    /// Where the prose starts in the body: after the heading, if that gave the title.
    prose_start: usize,
}

impl Page {
    /// It is `None` if the page has an error.
    pub fn parse(document: Arc<Document>, problems: &mut Vec<Problem>) -> Option<Self> {
        let (_, root) = document.front_matter(problems)?;
        let hint = "a page takes `title: …` and `summary: …`, each once";
        if root.as_map().is_none() && !root.is_empty() {
            problems
                .push(Problem::error("invalid-value", "this front matter has no fields", hint).at(root.span));
        }
        let (mut title, mut summary) = (None, None);
        for (key, value) in root.as_map().unwrap_or_default() {
            let key_text = key.as_text().unwrap_or_default();
            let text = value.as_text().filter(|text| !text.is_empty()).map(str::to_owned);
            let field = if key_text.eq_ignore_ascii_case("description") {
                Some(Field::Summary)
            } else {
                Field::from_key(key_text)
            };
            match field {
                _ if value.is_refused() => {}
                Some(Field::Title) if title.is_none() && value.as_text().is_some() => title = text,
                Some(Field::Summary) if summary.is_none() && value.as_text().is_some() => summary = text,
                _ if key_text == "runs"
                    || field.is_some_and(|field| !matches!(field.part(), Part::Report | Part::Standing)) =>
                {
                    let hint = "move it up into content/: content/pages/ holds plain pages only";
                    problems
                        .push(Problem::error("report-in-pages", "this file is a report", hint).at(key.span));
                    return None;
                }
                _ => {
                    let message = format!("{} cannot stand here in a page", quote(key_text));
                    problems.push(Problem::error("unknown-field", message, hint).at(key.span));
                }
            }
        }

        let body = document.body();
        let first_line = body.trim_start().lines().next().unwrap_or_default();
        let heading = first_line
            .strip_prefix("# ")
            .map(str::trim)
            .filter(|heading| title.as_deref().is_none_or(|title| title == *heading));
        let prose_start = heading.map_or(0, |_| body.len() - body.trim_start().len() + first_line.len());
        let title = title.or(heading.map(Into::into)).unwrap_or_else(|| title_from_id(&document.id));
        (!problems.iter().any(Problem::is_error)).then_some(Self { document, title, summary, prose_start })
    }

    pub fn prose(&self) -> &str {
        &self.document.body()[self.prose_start..]
    }
}

fn title_from_id(id: &str) -> String {
    let mut letters = id.rsplit('/').next().unwrap_or(id).chars().map(|c| if c == '-' { ' ' } else { c });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
