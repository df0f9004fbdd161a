//! Problems as data, so that the terminal, the browser and CI can each show them their own way.
//!
//! Code that reads a text raises a [`Problem`] with a span. [`locate`] turns those into
//! [`Diagnostic`]s, which stand alone and are safe to print: short, and free of access tokens and
//! control codes.

use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::Serialize;

use crate::private;
use crate::source::{self, Source, Span};

/// Characters of a source line that are shown on each side of a problem's start.
const EXCERPT_REACH: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

/// Something wrong at a place in a text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub span: Span,
    pub severity: Severity,
    pub code: &'static str,
    pub message: String,
    pub hint: String,
}

impl Problem {
    pub fn error(code: &'static str, message: impl Into<String>, hint: impl Into<String>) -> Self {
        let span = Span::default();
        Self { span, severity: Severity::Error, code, message: message.into(), hint: hint.into() }
    }

    pub fn warning(code: &'static str, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(code, message, hint) }
    }

    pub fn at(self, span: Span) -> Self {
        Self { span, ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// This problem as one of a whole file, with no line to show.
    pub fn in_file(self, file: impl Into<Arc<str>>) -> Diagnostic {
        let safe = |text: &str| printable(&clip(&private::mask_tokens(text), 600));
        Diagnostic {
            severity: self.severity,
            code: self.code,
            file: private::mask_tokens(&file.into()).into(),
            line: 1,
            column: 1,
            message: safe(&self.message),
            hint: safe(&self.hint),
            excerpt: None,
        }
    }

    /// The problem of a text that could not be decoded, if it has one.
    pub fn of_encoding(source: &Source) -> Option<Self> {
        let hint = "save the file as UTF-8 (from a spreadsheet: as \"CSV UTF-8\")";
        source.undecodable.map(|span| Self::error("encoding", "this file is not UTF-8 text", hint).at(span))
    }
}

/// A located problem. Serialised, it is one entry of `check --format json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnostic {
    pub severity: Severity,
    pub code: &'static str,
    pub file: Arc<str>,
    pub line: usize,
    pub column: usize,
    pub message: String,
    pub hint: String,
    #[serde(skip)]
    excerpt: Option<Box<Excerpt>>,
}

/// The part of a source line that is shown, and what the carets mark in it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Excerpt {
    text: String,
    marked: Span,
}

impl Excerpt {
    /// Looks no further from the span's start than a long token reaches: a line can be a whole file.
    fn new(text: &str, span: Span) -> Self {
        const BYTES_LOOKED_AT: usize = 4096;
        let from = text.floor_char_boundary(span.start.saturating_sub(BYTES_LOOKED_AT));
        let near = &text[from..text.floor_char_boundary(span.start + BYTES_LOOKED_AT)];
        let line = source::line_at(near, span.start - from);
        let (masked, start) = (private::mask_tokens(line), span.start - Span::of(line, text).start);
        let (before, rest) = masked.split_at(masked.floor_char_boundary(start));
        let hidden = before.chars().count().saturating_sub(EXCERPT_REACH);
        let mut text = String::from(if hidden > 0 { "…" } else { "" });
        text += &printable(&before.chars().skip(hidden).collect::<String>());

        let rest = clip(rest, EXCERPT_REACH);
        let (inside, after) = rest.split_at(rest.floor_char_boundary(span.end.saturating_sub(span.start)));
        let start = text.len();
        text += &printable(inside);
        let marked = Span::from(start..text.len());
        Self { text: text + &printable(after), marked }
    }
}

impl Diagnostic {
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The workflow command that marks the line in a pull request. `prefix` leads from the top of
    /// the repository to the site.
    pub fn annotation(&self, prefix: &str) -> String {
        let data = |text: &str| defuse(text).replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
        let file = data(&printable(&[prefix, &self.file].concat())).replace(':', "%3A").replace(',', "%2C");
        let level = if self.is_error() { "error" } else { "warning" };
        let Self { line, column, code, .. } = self;
        let text = data(&format!("{}\nHint: {}", self.message, self.hint));
        format!("::{level} file={file},line={line},col={column},title={code}::{text}\n")
    }

    /// The problem for people to read: the message, the source line with carets, and the hint.
    pub fn render(&self, colour: bool) -> String {
        let level = if self.is_error() { Level::ERROR } else { Level::WARNING };
        let file = printable(&self.file);
        let group = Group::with_title(level.primary_title(&self.message).id(self.code));
        let group = match &self.excerpt {
            Some(excerpt) => group.element(
                Snippet::source(format!("{}\n", excerpt.text))
                    .path(&file)
                    .line_start(self.line)
                    .annotation(AnnotationKind::Primary.span(excerpt.marked.range())),
            ),
            None => group.element(Origin::path(&file)),
        };
        let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group.element(Level::HELP.with_name("hint").message(&self.hint))])
    }
}

/// Places the problems of one file, each once and in reading order. Past `limit` they are counted,
/// errors last to go.
pub fn locate(source: &Source, mut problems: Vec<Problem>, limit: usize) -> Vec<Diagnostic> {
    problems.sort_by(|a, b| (a.severity, a).cmp(&(b.severity, b)));
    problems.dedup();
    let left_out = problems.split_off(problems.len().min(limit));
    problems.sort();

    let text = &source.text;
    let (mut line, mut column, mut counted_to) = (1, 1, 0);
    let mut diagnostics = Vec::with_capacity(problems.len());
    for problem in problems {
        let start = text.floor_char_boundary(problem.span.start);
        let passed = &text[std::mem::replace(&mut counted_to, start)..start];
        line += passed.matches('\n').count();
        column = match passed.rsplit_once('\n') {
            Some((_, on_line)) => 1 + on_line.chars().count(),
            None => column + passed.chars().count(),
        };
        diagnostics.push(Diagnostic {
            line,
            column,
            excerpt: Some(Box::new(Excerpt::new(text, Span { start, ..problem.span }))),
            ..problem.in_file(source.path.clone())
        });
    }
    if let Some(worst) = left_out.first() {
        let message = format!("this file has {} more problems", left_out.len());
        let more = Problem::error("more-problems", message, "mend the ones above, then check again");
        diagnostics.push(Problem { severity: worst.severity, ..more }.in_file(source.path.clone()));
    }
    diagnostics
}

/// Somebody's text as it stands in a message: in backticks, and short.
pub fn quote(text: &str) -> String {
    // Masked first: the start of a token would no longer be recognised as one.
    format!("`{}`", clip(&private::mask_tokens(text), 80))
}

/// `text` cut to `limit` characters, with an ellipsis if that left something out.
pub fn clip(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.to_owned(),
    }
}

/// `text` on one line, without anything that would steer a terminal or reorder what it shows.
pub fn printable(text: &str) -> String {
    let safe = |c: char| match c {
        '\t' | '\n' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        c if c.is_control() => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(safe).collect()
}

/// GitHub's runner obeys `##[command]` anywhere in a line of a log.
pub fn defuse(text: &str) -> String {
    text.replace("##[", "## [")
}

/// The choice that `typed` is most likely a misspelling of.
pub fn nearest<'a>(typed: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if typed.len() > 100 {
        return None;
    }
    let scored = choices.into_iter().map(|choice| (strsim::jaro_winkler(typed, choice), choice));
    scored.filter(|(score, _)| *score > 0.8).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, choice)| choice)
}
