//! When two spellings are one name, and what a spelling looks like in a URL.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// File systems allow 255 bytes in a name.
const SLUG_BYTES: usize = 160;

/// What all spellings of one name share. Case, spaces and punctuation fall away, except that `+`
/// reads as `plus` and that digits stay apart: `Gemma 3 1B`, `Gemma 31B` and `Gemma 3.1B` differ.
pub fn key(spelling: &str) -> String {
    let mut key = String::with_capacity(spelling.len());
    for_each_word(spelling, |joint, word| {
        if key.ends_with(char::is_numeric) && word.starts_with(char::is_numeric) {
            key.push(joint);
        }
        if word.is_ascii() {
            key.extend(word.chars().map(|c| c.to_ascii_lowercase()));
        } else {
            // By way of upper case, so that `ß` meets `ss` and `ς` meets `σ`.
            key.extend(word.chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase));
        }
    });
    key
}

/// A spelling as one part of a URL, and as a folder on any system. It is empty if the spelling has
/// no letter or digit. Names with different keys never share a slug.
pub fn slug(spelling: &str) -> String {
    let mut slug = String::with_capacity(spelling.len());
    for_each_word(spelling, |joint, word| {
        if !slug.is_empty() {
            slug.push(joint);
        }
        slug.extend(word.chars().flat_map(char::to_lowercase));
    });
    if slug.len() > SLUG_BYTES {
        let hash = xxhash_rust::xxh3::xxh3_64(slug.as_bytes());
        slug = format!("{}_{hash:016x}", &slug[..slug.floor_char_boundary(SLUG_BYTES)]);
    }
    let stem_end = slug.find('.').unwrap_or(slug.len());
    if is_windows_device(&slug[..stem_end]) || slug == "index.html" {
        slug.insert(stem_end, '_');
    }
    slug
}

/// Whether Windows takes a file with this stem for a device.
pub fn is_windows_device(stem: &str) -> bool {
    match stem.as_bytes() {
        [name @ .., b'0'..=b'9'] => [b"com", b"lpt"].iter().any(|port| name.eq_ignore_ascii_case(*port)),
        name => [b"con", b"prn", b"aux", b"nul"].iter().any(|device| name.eq_ignore_ascii_case(*device)),
    }
}

/// `text` with accents composed, as it is everywhere but in the file names of some systems.
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { Cow::Owned(text.nfc().collect()) }
}

/// A file's name as the least discerning disk sees it.
pub fn folded(file: &str) -> String {
    composed(file).to_lowercase()
}

/// Whether two keys differ by one letter only, in a name long enough for that to be a slip.
pub fn is_slip(key: &str, known: &str) -> bool {
    fn numbers(key: &str) -> impl Iterator<Item = &str> {
        key.split(char::is_alphabetic).filter(|number| !number.is_empty())
    }
    // One slip cannot change both ends, which rules out most names at once.
    let (own, other) = (key.as_bytes(), known.as_bytes());
    own.len().abs_diff(other.len()) <= 1
        && (own.first() == other.first() || own.last() == other.last())
        && numbers(key).eq(numbers(known))
        && key.chars().count().max(known.chars().count()) >= 6
        && strsim::osa_distance(key, known) == 1
}

/// Calls `visit` with each run of letters and digits, and what joins it to the one before:
/// `.` for a lone dot, else `-`.
fn for_each_word(spelling: &str, mut visit: impl FnMut(char, &str)) {
    let text: Cow<str> = if spelling.is_ascii() { spelling.into() } else { spelling.nfkc().collect() };
    let in_word = |c: char| c.is_alphanumeric() || (!c.is_ascii() && is_combining_mark(c));
    let mut rest = &*text;
    while let Some(start) = rest.find(|c| in_word(c) || c == '+') {
        let joint = if &rest[..start] == "." { '.' } else { '-' };
        rest = &rest[start..];
        let (word, length) = match rest.find(|c| !in_word(c)).unwrap_or(rest.len()) {
            0 => ("plus", 1),
            length => (&rest[..length], length),
        };
        visit(joint, word);
        rest = &rest[length..];
    }
}
