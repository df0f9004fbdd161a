//! What people paste by accident and must not publish: access tokens and home directories.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::source::{Span, pattern};

/// Ends in a letter or digit, yet is no part of the next word: `\n`, `\u001b`, `%20`, a colour code.
const ESCAPE: &str = r"\\[a-z]|\\u[0-9A-Fa-f]{4}|%[0-9A-Fa-f]{2}|\[[0-9;]*[mK]";

/// A token, after what sets it apart from the word before: `task-…` is no `sk-…`.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    // Markdown editors put a backslash before an underscore.
    let shapes = [
        r"(?:hf|gh[pousr]|gsk)\\?_[A-Za-z0-9]{20,}",
        r"github\\?_pat\\?_(?:[A-Za-z0-9]|\\?_){20,}",
        r"(?:sk|glpat|nvapi|xox[abprs])-[A-Za-z0-9_-]*[A-Za-z0-9]{16}[A-Za-z0-9_-]*",
        r"AKIA[A-Z0-9]{16}",
        r"AIza[A-Za-z0-9_-]{35}",
        r"Bearer [A-Za-z0-9._~+/=-]{24,}",
    ];
    Regex::new(&format!(r"((?-u:\b)|_|{ESCAPE})({})", shapes.join("|"))).expect("the pattern is valid")
});

static HOME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?:/home/|/Users/|\\Users\\+)([^/\\ \t\n"'`<>$%{}()\[\],;:*|]+)"#)
        .expect("the pattern is valid")
});

/// Everything in `text` that is shaped like an access token.
pub fn tokens(text: &str) -> impl Iterator<Item = Span> {
    TOKEN.captures_iter(text).filter_map(|found| Some(found.get(2)?.range().into()))
}

/// Blots out access tokens, leaving every other byte where it was.
pub fn mask_tokens(text: &str) -> Cow<'_, str> {
    TOKEN.replace_all(text, |found: &Captures| found[1].to_owned() + &"*".repeat(found[2].len()))
}

/// Each home directory in `text`, from the start of its path to the end of the user's name.
pub fn home_directories(text: &str) -> impl Iterator<Item = Span> {
    const ROOTS: [&str; 6] = ["/mnt/c", "/var", "/usr", "/data", "/export", "/System/Volumes/Data"];
    HOME.captures_iter(text).filter_map(move |found| {
        let whole = found.get_match();
        let before = &text[..whole.start()];
        let root = match before.as_bytes() {
            [.., drive, b':', b'\\'] if drive.is_ascii_alphabetic() => 3,
            [.., drive, b':'] if drive.is_ascii_alphabetic() => 2,
            _ => ROOTS.iter().find(|root| before.ends_with(*root)).map_or(0, |root| root.len()),
        };
        // Inside a longer path or a URL, `home` is just a folder.
        let before = &before[..before.len() - root];
        let nested =
            before.ends_with(char::is_alphanumeric) && !pattern!(&format!("(?:{ESCAPE})$")).is_match(before);
        (!nested && &found[1] != "Shared").then(|| Span::from(whole.start() - root..whole.end()))
    })
}

/// `text` without access tokens, and with `~` for each home directory.
pub fn scrub(text: &str) -> String {
    let text = TOKEN.replace_all(text, "${1}REMOVED");
    let (mut scrubbed, mut kept_to) = (String::with_capacity(text.len()), 0);
    for home in home_directories(&text) {
        scrubbed.extend([&text[kept_to..home.start.max(kept_to)], "~"]);
        kept_to = home.end;
    }
    scrubbed + &text[kept_to..]
}
