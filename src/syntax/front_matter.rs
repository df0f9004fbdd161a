//! Finds the YAML between the two `---` lines at the top of a Markdown file.

use crate::diagnostic::Problem;
use crate::source::Span;

/// The two parts of a Markdown file.
#[derive(Debug)]
pub struct Parts {
    /// The first `---`.
    pub opening: Span,
    pub yaml: Span,
    pub body_start: usize,
}

/// Splits a file at its fences. It is `None` if the file does not open with one.
pub fn split(text: &str) -> Result<Option<Parts>, Problem> {
    let is_fence = |line: &str| line.trim_end() == "---";
    let mut lines = text.split_inclusive('\n').skip_while(|line| line.trim().is_empty());
    let Some(opening) = lines.next().filter(|line| is_fence(line)) else {
        return Ok(None);
    };
    let yaml_start = Span::of(opening, text).end;
    let opening = Span::of(opening.trim_end(), text);
    let Some(closing) = lines.find(|line| is_fence(line)) else {
        let hint = "after the last field, add a line that holds exactly `---`";
        return Err(
            Problem::error("unclosed-front-matter", "the front matter is never closed", hint).at(opening)
        );
    };
    let closing = Span::of(closing, text);
    Ok(Some(Parts { opening, yaml: (yaml_start..closing.start).into(), body_start: closing.end }))
}
