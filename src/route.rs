//! Every address of a site, and the one place where addresses are spelled.

use std::sync::Arc;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const ESCAPED_IN_PATH: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// A kind of name that has pages of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Facet {
    Chip,
    Model,
    Runtime,
}

impl Facet {
    pub const ALL: [Self; 3] = [Self::Chip, Self::Model, Self::Runtime];

    pub fn singular(self) -> &'static str {
        ["chip", "model", "runtime"][self as usize]
    }

    pub fn plural(self) -> &'static str {
        ["chips", "models", "runtimes"][self as usize]
    }
}

/// A list that goes on over several pages. Names are slugs.
#[derive(Clone, Debug, PartialEq)]
pub enum List {
    Reports,
    Index(Facet),
    Topic(Facet, Arc<str>),
    ChipWithMemory { chip: Arc<str>, gigabytes: f64 },
    ModelOnChip { model: Arc<str>, chip: Arc<str> },
    MemoryIndex,
    Memory(f64),
}

/// A file that is written from the site's data, not from a template.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Export {
    ExploreIndex,
    /// A chip's groups for the comparison page, by its slug.
    Comparable(Arc<str>),
    GroupsJson,
    RunsJson,
    RunsCsv,
    Schema,
    Feed,
    Sitemap,
    /// One part of a sitemap that is too long for one file, from 1.
    SitemapPart(usize),
}

/// One file of the built site.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    NotFound,
    Explore,
    Compare,
    Submit,
    /// A page of a list, from 1.
    List(List, usize),
    Report(Arc<str>),
    Page(Arc<str>),
    Redirect {
        from: List,
        to: List,
    },
    /// By its path under `assets/`.
    Asset(Arc<str>),
    /// By its path under `content/`.
    Attachment(Arc<str>),
    Export(Export),
}

impl List {
    fn path(&self) -> String {
        match self {
            Self::Reports => "reports/".into(),
            Self::Index(facet) => [facet.plural(), "/"].concat(),
            Self::Topic(facet, slug) => [facet.plural(), "/", slug, "/"].concat(),
            Self::ChipWithMemory { chip, gigabytes } => format!("chips/{chip}/{gigabytes}gb/"),
            Self::ModelOnChip { model, chip } => ["models/", model, "/", chip, "/"].concat(),
            Self::MemoryIndex => "memory/".into(),
            Self::Memory(gigabytes) => format!("memory/{gigabytes}gb/"),
        }
    }

    pub fn first_page(self) -> Route {
        Route::List(self, 1)
    }
}

impl Route {
    /// The address below the site's base, not yet percent-encoded. A page's is empty or ends in `/`.
    pub fn path(&self) -> String {
        match self {
            Self::Home => String::new(),
            Self::NotFound => "404.html".into(),
            Self::Explore => "explore/".into(),
            Self::Compare => "compare/".into(),
            Self::Submit => "submit/".into(),
            Self::List(list, 1) | Self::Redirect { from: list, .. } => list.path(),
            Self::List(list, page) => format!("{}page/{page}/", list.path()),
            Self::Report(id) => ["reports/", id, "/"].concat(),
            Self::Page(id) => [id, "/"].concat(),
            Self::Asset(path) => ["assets/", path].concat(),
            Self::Attachment(path) => ["files/", path].concat(),
            Self::Export(Export::ExploreIndex) => "explore/runs.json".into(),
            Self::Export(Export::Comparable(chip)) => ["compare/", chip, ".json"].concat(),
            Self::Export(Export::GroupsJson) => "data/groups.json".into(),
            Self::Export(Export::RunsJson) => "data/runs.json".into(),
            Self::Export(Export::RunsCsv) => "data/runs.csv".into(),
            Self::Export(Export::Schema) => "data/report.schema.json".into(),
            Self::Export(Export::Feed) => "feed.xml".into(),
            Self::Export(Export::Sitemap) => "sitemap.xml".into(),
            Self::Export(Export::SitemapPart(part)) => format!("sitemap-{part}.xml"),
        }
    }

    /// Where the route is written in the output folder.
    pub fn file(&self) -> String {
        file_at(self.path())
    }

    /// Whether this is a page that search engines should know of.
    pub fn is_indexed(&self) -> bool {
        matches!(
            self,
            Self::Home
                | Self::Explore
                | Self::Compare
                | Self::Submit
                | Self::List(..)
                | Self::Report(_)
                | Self::Page(_)
        )
    }
}

/// The file that answers for a path.
pub fn file_at(path: String) -> String {
    if path.is_empty() || path.ends_with('/') { path + "index.html" } else { path }
}

/// Where a site is published.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Base {
    /// Scheme and host, if they are known.
    pub origin: Option<String>,
    /// Starts and ends with `/`, and is percent-encoded.
    pub path: String,
}

impl Default for Base {
    fn default() -> Self {
        Self { origin: None, path: "/".into() }
    }
}

impl Base {
    pub fn parse(url: &str) -> Result<Self, &'static str> {
        let url = url.trim();
        let (origin, path) = split_web_url(url).ok_or("it must start with https:// or http:// and a host")?;
        if url.contains(['?', '#']) || origin.contains('@') {
            return Err("it cannot hold a query, a fragment or a user name");
        }
        let path = percent_encoding::percent_decode_str(path).decode_utf8_lossy();
        let mut encoded = String::from("/");
        for part in path.split('/').filter(|part| !part.is_empty()) {
            if part == "." || part == ".." {
                return Err("its path cannot hold `.` or `..`");
            }
            encoded.extend(encode_path(part).chain(["/"]));
        }
        Ok(Self { origin: Some(origin.to_owned()), path: encoded })
    }

    /// The link to a route from any page of the site.
    pub fn link(&self, route: &Route) -> String {
        self.link_to_path(&route.path())
    }

    /// The link to a page that takes its state from the query.
    pub fn link_with<'q>(
        &self,
        route: &Route,
        query: impl IntoIterator<Item = (&'q str, &'q str)>,
    ) -> String {
        let mut link = self.link(route);
        for (index, (name, value)) in query.into_iter().enumerate() {
            link.extend(
                [if index == 0 { "?" } else { "&" }, name, "="].into_iter().chain(encode_path(value)),
            );
        }
        link
    }

    pub fn link_to_path(&self, path: &str) -> String {
        let mut link = String::with_capacity(self.path.len() + path.len());
        link.push_str(&self.path);
        link.extend(encode_path(path));
        link
    }

    /// The full URL of a route, or its link while the origin is not known.
    pub fn url(&self, route: &Route) -> String {
        [self.origin.as_deref().unwrap_or(""), &self.link(route)].concat()
    }
}

pub fn encode_path(path: &str) -> impl Iterator<Item = &str> {
    utf8_percent_encode(path, ESCAPED_IN_PATH)
}

/// The origin and the rest of an `http` or `https` URL. Anything else is `None`.
pub fn split_web_url(url: &str) -> Option<(&str, &str)> {
    let (scheme, rest) = url.split_once("://")?;
    let host = rest.split(['/', '?', '#']).next()?;
    let valid = (scheme.eq_ignore_ascii_case("https") || scheme.eq_ignore_ascii_case("http"))
        && host.contains(char::is_alphanumeric)
        && !host.contains(['"', '\'', '<', '>', '\\'])
        && !url.contains(|c: char| c.is_whitespace() || c.is_control());
    valid.then(|| url.split_at(scheme.len() + "://".len() + host.len()))
}

pub fn is_raster_image(path: &str) -> bool {
    has_extension(path, &["png", "jpg", "jpeg", "gif", "webp", "avif"])
}

/// Whether `path` ends in one of `extensions`, in any case.
pub fn has_extension(path: &str, extensions: &[&str]) -> bool {
    path.rsplit_once('.')
        .is_some_and(|(_, own)| extensions.iter().any(|known| own.eq_ignore_ascii_case(known)))
}
