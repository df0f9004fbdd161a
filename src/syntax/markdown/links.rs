//! Where a link leads, and the scan that lets a site check its links before it renders any.

use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, LinkType, Tag};

use crate::diagnostic::{Problem, quote};
use crate::source::Span;
use crate::{name, route};

#[derive(Debug, PartialEq, Eq)]
pub enum Destination<'a> {
    /// `http`, `https` or `mailto`.
    Remote,
    /// A place on the same page.
    Fragment,
    /// A file or page of the site, decoded, and the query or fragment after it.
    Local { path: String, suffix: &'a str },
    /// Any other scheme.
    Forbidden,
}

impl<'a> Destination<'a> {
    pub fn of(kind: LinkType, url: &'a str) -> Self {
        let (path, suffix) = url.split_at(url.find(['?', '#']).unwrap_or(url.len()));
        let scheme = path.split('/').next().and_then(|first| first.split_once(':')).map(|(scheme, _)| scheme);
        match scheme {
            _ if kind == LinkType::Email => Self::Remote,
            Some(scheme) if scheme.eq_ignore_ascii_case("mailto") => Self::Remote,
            Some(_) if route::split_web_url(&url.replace(' ', "%20")).is_some() => Self::Remote,
            Some(_) => Self::Forbidden,
            None if path.starts_with("//") => Self::Forbidden,
            None if path.is_empty() => Self::Fragment,
            None => Self::Local {
                path: name::composed(&percent_decode_str(path).decode_utf8_lossy()).into(),
                suffix,
            },
        }
    }
}

/// A link or image that names something in the site.
#[derive(Debug)]
pub struct LocalLink {
    pub path: String,
    pub span: Span,
}

/// The local links of the prose that starts at `start` in `source`.
pub fn scan_links(source: &str, start: usize, problems: &mut Vec<Problem>) -> Vec<LocalLink> {
    let prose = &source[start..];
    let mut links = Vec::new();
    // Most prose has no link that could be local or forbidden, and need not be parsed twice.
    if !prose.contains(']') && !prose.contains('<') {
        return links;
    }
    for (event, range) in super::parser(prose).into_offset_iter() {
        let Event::Start(Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. }) =
            event
        else {
            continue;
        };
        let span = Span::from(range).shifted(start);
        match Destination::of(link_type, &dest_url) {
            Destination::Local { path, .. } => links.push(LocalLink { path, span }),
            Destination::Forbidden => {
                let message = format!("{} is shown as text, not as a link", quote(&dest_url));
                let hint = "a link starts with https://, http:// or mailto:, or names a file under content/";
                problems.push(Problem::warning("link-scheme", message, hint).at(span));
            }
            Destination::Remote | Destination::Fragment => {}
        }
    }
    links
}
