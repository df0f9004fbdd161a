//! Text made safe for HTML and XML alike.

use std::fmt;

/// Displays text with markup escaped, and without the characters that XML forbids. Unlike the
/// template engine's own escaping it leaves `/` alone, which keeps links short and readable.
pub struct Escaped<'t>(pub &'t str);

/// The bytes that may need replacing. `0xef` starts U+FFFE and U+FFFF.
const SUSPECT: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0);
    while byte < 256 {
        table[byte] = matches!(byte as u8, b'&' | b'<' | b'>' | b'"' | b'\'' | 0..=8 | 11..=31 | 0xef);
        byte += 1;
    }
    table
};

impl Escaped<'_> {
    pub fn write(&self, mut write: impl FnMut(&str) -> fmt::Result) -> fmt::Result {
        let mut rest = self.0;
        while let Some(at) = rest.bytes().position(|byte| SUSPECT[usize::from(byte)]) {
            let (suspect, after) = rest[at..].split_at(rest[at..].ceil_char_boundary(1));
            write(&rest[..at])?;
            write(match suspect {
                "&" => "&amp;",
                "<" => "&lt;",
                ">" => "&gt;",
                "\"" => "&quot;",
                "'" => "&#39;",
                _ if suspect.is_ascii() || matches!(suspect, "\u{fffe}" | "\u{ffff}") => "",
                _ => suspect,
            })?;
            rest = after;
        }
        write(rest)
    }
}

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write(|piece| f.write_str(piece))
    }
}
