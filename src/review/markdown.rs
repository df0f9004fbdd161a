//! The summary's layout. A stranger's text only ever stands in a code span, where it cannot link,
//! mention anybody or break a table.

use crate::diagnostic::{clip, defuse, printable};
use crate::render::wording::counted;

/// With these, all sections together stay well within the 1 MiB that GitHub shows.
const ROWS: usize = 100;
const SECTION_BYTES: usize = 50_000;

#[derive(Default)]
pub struct Summary {
    /// What a maintainer should look at, such as `2 changed figures`.
    flags: Vec<String>,
    sections: String,
}

impl Summary {
    /// A table, unless it would be empty. Only the rows that are shown are made.
    pub fn section<T>(
        &mut self,
        title: &str,
        columns: &[&str],
        items: &[T],
        row: impl Fn(&T) -> Vec<String>,
    ) {
        if items.is_empty() {
            return;
        }
        let mut table =
            format!("\n### {title}\n\n| {} |\n|{}\n", columns.join(" | "), "---|".repeat(columns.len()));
        let mut shown = 0;
        while shown < items.len().min(ROWS) && table.len() < SECTION_BYTES {
            table += &format!("| {} |\n", row(&items[shown]).join(" | "));
            shown += 1;
        }
        if shown < items.len() {
            table += &format!("\nAnd {}.\n", counted(items.len() - shown, "more row"));
        }
        self.sections += &table;
    }

    /// A section that is also counted at the top.
    pub fn flagged<T>(
        &mut self,
        noun: &str,
        title: &str,
        columns: &[&str],
        items: &[T],
        row: impl Fn(&T) -> Vec<String>,
    ) {
        self.flags.extend((!items.is_empty()).then(|| counted(items.len(), noun)));
        self.section(title, columns, items, row);
    }

    pub fn finish(self, headline: &str, has_errors: bool) -> String {
        let headline = match headline {
            "" if has_errors => "The site does not build",
            "" if self.sections.is_empty() => return "## No changes to the site\n".into(),
            "" => "No report changed",
            headline => headline,
        };
        let verdict = match self.flags.join(", ") {
            flags if has_errors => format!("**Not ready to merge:** {flags}."),
            flags if flags.is_empty() => "The site builds, and nothing stands out.".into(),
            flags => format!("The site builds. **Look at:** {flags}."),
        };
        defuse(&format!("## {headline}\n\n{verdict}\n{}", self.sections))
    }
}

pub fn code(text: &str) -> String {
    span(&clip(text, 120))
}

/// One of our messages, which quotes a stranger's text.
pub fn sentence(text: &str) -> String {
    span(&clip(text, 300))
}

fn span(text: &str) -> String {
    // No escape of these two is safe in every renderer, so they give way to their nearest likes.
    let text = printable(text).replace('`', "'").replace('|', "¦");
    // Invisible, and in case the text is ever copied out of its span.
    format!("`{}`", text.replace('@', "@\u{2060}").replace('<', "<\u{2060}"))
}
