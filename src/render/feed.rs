//! The Atom feed and the sitemap. Their dates come from reports, never from the clock.

use jiff::civil::Date;

use super::escape::Escaped;
use super::wording;
use crate::route::{Export, Route};
use crate::schema::Field;
use crate::site::Site;

const ENTRIES: usize = 50;
const DECLARATION: &str = r#"<?xml version="1.0" encoding="utf-8"?>"#;
const SITEMAP: &str = r#"xmlns="http://www.sitemaps.org/schemas/sitemap/0.9""#;

pub fn atom(site: &Site) -> String {
    let url = |route: &Route| Escaped(&site.config.base.url(route)).to_string();
    let newest = site.all.cards.iter().map(|id| site.report_of(*id));
    let dated: Vec<_> = newest.map_while(|report| Some((report, report.day?))).take(ENTRIES).collect();
    let updated = dated.first().map_or(Date::constant(1970, 1, 1), |(_, day)| *day);
    let (title, subtitle) = (Escaped(&site.config.title), Escaped(&site.config.description));
    let (home, own) = (url(&Route::Home), url(&Route::Export(Export::Feed)));

    let mut feed = format!(
        r#"{DECLARATION}
<feed xmlns="http://www.w3.org/2005/Atom">
<title>{title}</title>
<subtitle>{subtitle}</subtitle>
<id>{home}</id>
<link href="{home}"/>
<link rel="self" href="{own}"/>
<updated>{updated}T00:00:00Z</updated>
<author><name>{title}</name></author>
"#
    );
    for (report, day) in dated {
        let link = url(&Route::Report(report.document.id.clone()));
        let author = report
            .about
            .text(Field::Author)
            .map(|author| format!("<author><name>{}</name></author>", Escaped(author)));
        feed += &format!(
            "<entry><title>{}</title><id>{link}</id><link href=\"{link}\"/><updated>{day}T00:00:00Z</updated>{}<summary>{}</summary></entry>\n",
            Escaped(&wording::title(site, report)),
            author.unwrap_or_default(),
            Escaped(&wording::summary(site, report)),
        );
    }
    feed + "</feed>\n"
}

/// All pages, or the parts that list them if they are too many for one file.
pub fn sitemap(site: &Site) -> String {
    let is_part = |route: &&Route| matches!(route, Route::Export(Export::SitemapPart(_)));
    let mut parts = site.routes().iter().filter(is_part).peekable();
    if parts.peek().is_some() {
        locations(site, "sitemapindex", "sitemap", parts)
    } else {
        sitemap_part(site, 1)
    }
}

pub fn sitemap_part(site: &Site, part: usize) -> String {
    locations(site, "urlset", "url", site.sitemap_part(part))
}

fn locations<'a>(site: &Site, root: &str, item: &str, routes: impl Iterator<Item = &'a Route>) -> String {
    let items = routes
        .map(|route| format!("<{item}><loc>{}</loc></{item}>\n", Escaped(&site.config.base.url(route))));
    format!("{DECLARATION}\n<{root} {SITEMAP}>\n{}</{root}>\n", items.collect::<String>())
}
