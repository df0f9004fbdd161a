//! A page as a browser parses it.

use scraper::{ElementRef, Html, Selector};

pub struct Page(Html);

impl Page {
    pub(super) fn parse(html: &str) -> Self {
        Self(Html::parse_document(html))
    }

    pub fn select(&self, selector: &str) -> Vec<ElementRef<'_>> {
        self.0.select(&Selector::parse(selector).unwrap()).collect()
    }

    /// The text of each match, with white space collapsed.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let text = |element: ElementRef| {
            element.text().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
        };
        self.select(selector).into_iter().map(text).collect()
    }

    /// The text of all matches, of which there must be one at least.
    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        let texts = self.texts(selector);
        assert!(!texts.is_empty(), "nothing matches {selector:?} in:\n{}", self.0.html());
        texts.join("\n")
    }

    /// The attribute `name` of each match that has it.
    pub fn attributes(&self, selector: &str, name: &str) -> Vec<&str> {
        self.select(selector).into_iter().filter_map(|element| element.attr(name)).collect()
    }

    /// The ids of the reports whose cards it shows, in order.
    pub fn cards(&self) -> Vec<&str> {
        let links = self.attributes(".card h3 a", "href").into_iter();
        links.map(|link| link.split_once("/reports/").unwrap().1.trim_end_matches('/')).collect()
    }

    /// Where it sends the browser, if it is a redirect.
    pub fn redirect(&self) -> Option<&str> {
        Some(self.attributes("meta[http-equiv=refresh]", "content").first()?.split_once("url=")?.1)
    }
}
