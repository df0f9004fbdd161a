//! A paste as readers see it: clean lines that still know where they stand in the source.

use std::cell::OnceCell;

use super::json::{self, Objects};
use crate::source::{self, Span};

pub struct Log {
    /// Line for line with the source.
    pub text: String,
    /// Where each line starts in `text`, and where it stands in the source.
    lines: Vec<(usize, Span)>,
    objects: OnceCell<Objects>,
}

#[derive(Clone, Copy)]
pub struct Line<'l> {
    pub text: &'l str,
    pub span: Span,
}

impl Log {
    pub fn new(source: &str, start: usize) -> Self {
        let mut log = Self {
            text: String::with_capacity(source.len() - start),
            lines: Vec::new(),
            objects: OnceCell::new(),
        };
        let last_comment_end = source.rfind("-->");
        let mut in_comment = false;
        for line in source[start..].split('\n') {
            let (line, span) = (line.trim(), Span::of(line.trim(), source));
            // What a page does not show gives no figures.
            in_comment |= line.starts_with("<!--") && last_comment_end.is_some_and(|end| end > span.start);
            let shown = if in_comment { line.split_once("-->").map(|(_, after)| after) } else { Some(line) };
            in_comment = shown.is_none();

            log.lines.push((log.text.len(), span));
            let plain = source::without_colours(shown.unwrap_or_default());
            let unquoted = plain.trim_start_matches(['>', ' ']).trim_end();
            if unquoted.contains('\u{a0}') {
                log.text.push_str(&unquoted.replace('\u{a0}', " "));
            } else {
                log.text.push_str(unquoted);
            }
            log.text.push('\n');
        }
        log
    }

    /// All lines if the paste holds one of `marks`, else none. Most pastes are of another tool.
    pub fn lines_if(&self, marks: &[&str]) -> impl Iterator<Item = Line<'_>> {
        let count = if marks.iter().any(|mark| self.text.contains(mark)) { self.lines.len() } else { 0 };
        self.text.split('\n').zip(&self.lines).take(count).map(|(text, (_, span))| Line { text, span: *span })
    }

    /// The source line of a place in `text`.
    pub fn span_at(&self, offset: usize) -> Span {
        self.lines[self.lines.partition_point(|(start, _)| *start <= offset) - 1].1
    }

    pub fn objects(&self) -> &Objects {
        self.objects.get_or_init(|| json::objects(&self.text))
    }
}

impl<'l> Line<'l> {
    /// What follows `label` and the `=` or `:` after it.
    pub fn after(&self, label: &str) -> Option<&'l str> {
        // Nearly no line has the label, and `contains` is the quicker way to learn that.
        let (_, rest) = self.text.contains(label).then(|| self.text.split_once(label))??;
        Some(rest.trim_start().strip_prefix(['=', ':'])?.trim())
    }
}
