//! Prose from strangers: CommonMark with tables, in which nothing can run or load from elsewhere.

mod html;
mod links;
mod raw;

use pulldown_cmark::{Options, Parser};

pub use html::to_html;
pub use links::{Destination, LocalLink, scan_links};

fn parser(text: &str) -> Parser<'_> {
    Parser::new_ext(text, Options::ENABLE_TABLES)
}
