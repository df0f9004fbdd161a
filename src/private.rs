//! What people paste by accident and must not publish: access tokens and home directories.

use std::borrow::Cow;

use crate::source::{Span, pattern};

/// Ends in a letter or digit, yet is no part of the next word.
const ESCAPE: &str = r"(?x:
    \\[a-z] | \\[ux][0-9A-Fa-f]{2,4} | %[0-9A-Fa-f]{2}
    # A terminal's code, with its first character as it is, as it is shown, or as it is written out.
    # Any control code counts, since messages show all of them as U+FFFD.
  | (?: [\p{Cc}\p{Bidi_Control}␛←\x{fffd}--\t\n] | \^\[ | \\(?:e|033|x1[bB]|u001[bB]) )
    (?: \[[0-?]*\x20?[@-~] | \(?[0-~] )
    # One that has lost that character.
  | \[[0-9;?]+[A-Za-z] | \[[mK]
)";

/// Markdown editors put a backslash before an underscore.
const SHAPES: [&str; 6] = [
    r"(?:hf|gh[pousr]|gsk)\\?_[A-Za-z0-9]{20,}",
    r"github\\?_pat\\?_(?:[A-Za-z0-9]|\\?_){20,}",
    r"(?:sk|glpat|nvapi|xox[abprs])-[A-Za-z0-9_-]*[A-Za-z0-9]{16}[A-Za-z0-9_-]*",
    r"AKIA[A-Z0-9]{16}",
    r"AIza[A-Za-z0-9_-]{35}",
    r"Bearer [A-Za-z0-9._~+/=-]{24,}",
];

/// Everything in `text` that is shaped like an access token.
pub fn tokens(text: &str) -> impl Iterator<Item = Span> {
    // Few texts hold a shape at all, and that search can skip ahead to the prefixes.
    let found = pattern!(&SHAPES.join("|")).is_match(text).then(|| {
        // A token is set apart from the word before it: `task-…` is no `sk-…`.
        pattern!(&format!(r"(?:(?-u:\b)|_|{ESCAPE})({})", SHAPES.join("|"))).captures_iter(text)
    });
    found.into_iter().flatten().filter_map(|found| Some(found.get(1)?.range().into()))
}

/// Blots out access tokens, leaving every other byte where it was.
pub fn mask_tokens(text: &str) -> Cow<'_, str> {
    replace(text, tokens(text), |token| "*".repeat(token.len()))
}

/// Each home directory in `text`, from the start of its path to the end of the user's name.
pub fn home_directories(text: &str) -> impl Iterator<Item = Span> {
    const ROOTS: [&str; 6] = ["/mnt/c", "/var", "/usr", "/data", "/export", "/System/Volumes/Data"];
    let home = pattern!(r#"(?:/home/|/Users/|\\Users\\+)([^/\\ \t\n"'`<>$%{}()\[\],;:*|]+)"#);
    home.captures_iter(text).filter_map(move |found| {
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
    let text = replace(text, tokens(text), |_| "REMOVED".into());
    replace(&text, home_directories(&text), |_| "~".into()).into_owned()
}

fn replace(text: &str, spans: impl Iterator<Item = Span>, with: impl Fn(&str) -> String) -> Cow<'_, str> {
    let (mut replaced, mut kept_to) = (String::new(), 0);
    for span in spans {
        replaced.extend([&text[kept_to..span.start.max(kept_to)], &with(&text[span.range()])]);
        kept_to = span.end;
    }
    if kept_to == 0 { text.into() } else { (replaced + &text[kept_to..]).into() }
}
