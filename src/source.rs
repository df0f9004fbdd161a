//! Decoded text, and positions in it.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

/// A byte range in a [`Source`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    /// The span of `part`, which must be a slice of `whole`.
    pub fn of(part: &str, whole: &str) -> Self {
        let range = whole.substr_range(part).expect("the part is a slice of the whole");
        Self { start: range.start, end: range.end }
    }

    pub fn shifted(self, by: usize) -> Self {
        Self { start: self.start + by, end: self.end + by }
    }

    pub fn range(self) -> Range<usize> {
        self.start..self.end
    }
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        Self { start: range.start, end: range.end }
    }
}

/// A file's text, with `\n` as its only line end.
#[derive(Debug)]
pub struct Source {
    /// For a file of the site: relative to its root, with `/` between the parts.
    pub path: Arc<str>,
    pub text: String,
    /// Where the first byte was that is neither UTF-8 nor marked UTF-16.
    pub undecodable: Option<Span>,
}

impl Source {
    pub fn decode(path: impl Into<Arc<str>>, bytes: &[u8]) -> Self {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let text = if text.contains('\r') {
            text.replace("\r\n", "\n").replace('\r', "\n")
        } else {
            text.into_owned()
        };
        let first_bad = if malformed { text.find(char::REPLACEMENT_CHARACTER) } else { text.find('\0') };
        Self { path: path.into(), undecodable: first_bad.map(|at| Span::from(at..at)), text }
    }
}

/// The whole line, without its end, that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> &str {
    let offset = text.floor_char_boundary(offset);
    let start = text[..offset].rfind('\n').map_or(0, |at| at + 1);
    let end = text[offset..].find('\n').map_or(text.len(), |at| offset + at);
    &text[start..end]
}

/// `text` without the codes that colour a terminal, also where a paste has made them visible.
pub fn without_colours(text: &str) -> Cow<'_, str> {
    // A Windows console shows the escape as `←`, which in prose may also stand before a link.
    let code = pattern!(r"(?:\x1b|␛|\^\[|\x{fffd})\[[0-9;?]*[A-Za-z]|←\[(?:[0-9;?]+[mAGJKhl]|[mAK](?-u:\b))");
    code.replace_all(text, "")
}

/// A regular expression that is compiled when it is first used.
macro_rules! pattern {
    ($pattern:expr) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($pattern).expect("the pattern is valid"));
        &*PATTERN
    }};
}
pub(crate) use pattern;
