//! What the preview adds to a page: the script that reloads it, and the errors that hold it back.

use super::live::Stamps;
use crate::diagnostic::Diagnostic;
use crate::render::Escaped;
use crate::render::wording::counted;

/// No route of a site starts with a dot.
pub const EVENTS: &str = "/.tokenrate/events";
pub const SCRIPT: (&str, &str) = ("/.tokenrate/reload.js", include_str!("reload.js"));
pub const STYLE: (&str, &str) = ("/.tokenrate/overlay.css", include_str!("overlay.css"));

const ERRORS_SHOWN: usize = 20;

/// Stands in for a page that cannot be rendered.
pub const BLANK_PAGE: &str = concat!(
    r#"<!doctype html><html lang="en"><meta charset="utf-8">"#,
    r#"<meta name="viewport" content="width=device-width,initial-scale=1">"#,
    r#"<title>Error</title><link rel="icon" href="data:,"><body></body></html>"#,
);

pub fn add_to(page: &[u8], stamps: Stamps, errors: &[Diagnostic]) -> Vec<u8> {
    let Stamps { pages, styles } = stamps;
    let script = format!(
        r#"<script type="module" src="{}" data-tokenrate-pages="{pages}" data-tokenrate-styles="{styles}"></script>"#,
        SCRIPT.0
    );
    let end = page.windows("</body>".len()).rposition(|tag| tag == b"</body>").unwrap_or(page.len());
    [&page[..end], dialog(errors).as_bytes(), script.as_bytes(), &page[end..]].concat()
}

fn dialog(errors: &[Diagnostic]) -> String {
    if errors.is_empty() {
        return String::new();
    }
    let mut shown: String = errors.iter().take(ERRORS_SHOWN).map(entry).collect();
    if errors.len() > ERRORS_SHOWN {
        shown += &format!("<p>The terminal shows {} more.</p>", errors.len() - ERRORS_SHOWN);
    }
    format!(
        r#"<link rel="stylesheet" href="{}"><dialog open id="tokenrate_errors" aria-label="Errors"><form method="dialog"><b>{}: the preview goes on once the site is mended</b> <button>Hide</button></form>{shown}</dialog>"#,
        STYLE.0,
        counted(errors.len(), "error"),
    )
}

/// An error as the terminal shows it, but with its message and hint set apart so that they can wrap.
fn entry(error: &Diagnostic) -> String {
    let text = error.render(false);
    let (message, rest) = text.split_once('\n').unwrap_or((&text, ""));
    let (source, hint) = rest.split_at(rest.rfind("= hint: ").unwrap_or(rest.len()));
    format!(
        r#"<div><p>{}</p><pre tabindex="0">{}</pre><p>{}</p></div>"#,
        Escaped(message),
        Escaped(source.trim_end_matches([' ', '|', '\n'])),
        Escaped(hint.trim_start_matches("= ")),
    )
}
