//! Text made safe for HTML and XML alike.

use std::fmt;

/// Displays text with markup escaped, and without the characters that XML forbids. Unlike the
/// template engine's own escaping it leaves `/` alone, which keeps links short and readable.
pub struct Escaped<'t>(pub &'t str);

impl Escaped<'_> {
    pub fn write(&self, mut write: impl FnMut(&str) -> fmt::Result) -> fmt::Result {
        let (text, mut written) = (self.0, 0);
        for (at, byte) in text.bytes().enumerate() {
            let (length, replacement) = match byte {
                b'&' => (1, "&amp;"),
                b'<' => (1, "&lt;"),
                b'>' => (1, "&gt;"),
                b'"' => (1, "&quot;"),
                b'\'' => (1, "&#39;"),
                0..=8 | 11..=31 => (1, ""),
                0xef if text[at..].starts_with(['\u{fffe}', '\u{ffff}']) => (3, ""),
                _ => continue,
            };
            write(&text[written..at])?;
            write(replacement)?;
            written = at + length;
        }
        write(&text[written..])
    }
}

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write(|piece| f.write_str(piece))
    }
}
