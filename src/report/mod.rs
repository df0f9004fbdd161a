//! A Markdown file to a report or a plain page. Each depends only on its own text, the
//! configuration and the catalogue, so files can be read in any order and one at a time.

mod document;
mod draft;
mod page;
mod rules;

use std::sync::Arc;

use jiff::civil::Date;

pub use document::Document;
pub use draft::Draft;
pub use page::Page;

use crate::catalog::Catalog;
use crate::diagnostic::Problem;
use crate::limits;
use crate::schema::{Field, Run, Values};
use crate::source::Span;
use crate::syntax::Node;

/// All that reading a report depends on, beside its text.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub catalog: &'a Catalog,
    /// Fields that the site insists on.
    pub require: &'a [Field],
}

#[derive(Debug)]
pub struct Report {
    pub document: Arc<Document>,
    /// The fields that describe the whole report.
    pub about: Values,
    /// At least one. The first is the headline.
    pub runs: Vec<Run>,
}

impl Report {
    /// It is `None` if the report has an error.
    pub fn parse(document: Arc<Document>, context: Context, problems: &mut Vec<Problem>) -> Option<Self> {
        let (opening, root) = document.front_matter(problems)?;
        let Some(opening) = opening else {
            let hint = "start the file with a line `---`, then fields such as `chip: M2 Ultra`, then another `---`; \
                        a page that is no report goes in content/pages/";
            problems.push(Problem::error("no-front-matter", "this report has no front matter", hint));
            return None;
        };
        let (top, listed) = Draft::read_top(&root, opening, context.catalog, problems)?;
        let runs = match listed {
            Some(listed) => listed_runs(&top, listed, root.span, context, problems),
            None => vec![rules::run(&top, &Draft::empty(opening), context, problems)],
        };
        let about = rules::about(&top, context, problems);
        (!problems.iter().any(Problem::is_error)).then_some(Self { document, about, runs })
    }

    /// The day that places it among the newest: when it was added, or else last measured.
    pub fn day(&self) -> Option<Date> {
        self.about
            .date(Field::Added)
            .or_else(|| self.runs.iter().filter_map(|run| run.date(Field::Date)).max())
    }
}

fn listed_runs(
    top: &Draft,
    listed: &Node,
    whole: Span,
    context: Context,
    problems: &mut Vec<Problem>,
) -> Vec<Run> {
    let items = listed.items();
    let shared_bytes = whole.range().len().saturating_sub(listed.span.range().len());
    let excess = if items.len() > limits::RUNS {
        Some(format!("this report has more than {} runs", limits::RUNS))
    } else {
        ((shared_bytes * items.len()) as u64 > limits::REPEATED_BYTES).then(|| {
            format!(
                "the shared fields come to more than {} MiB over all runs",
                limits::REPEATED_BYTES / limits::MIB
            )
        })
    };
    if let Some(message) = excess {
        let hint = "split the report into several, and keep long text in its body";
        problems.push(Problem::error("limit", message, hint).at(listed.span));
        return Vec::new();
    }

    for rate in Field::RATES.iter().filter_map(|rate| top.get(*rate)).filter(|rate| rate.value.is_some()) {
        let message = format!("`{}` stands at the top, beside `runs`", rate.field.key());
        let hint = "move it into the run that measured it: a rate is never shared";
        problems.push(Problem::error("rate-beside-runs", message, hint).at(rate.span));
    }
    let run = |item| {
        let own = Draft::read_run(item, context.catalog, problems)?;
        Some(rules::run(top, &own, context, problems))
    };
    items.iter().filter_map(run).collect()
}
