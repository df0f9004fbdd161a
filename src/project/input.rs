//! What each file of a site is for, and the form in which it is kept.

use std::sync::Arc;

use crate::diagnostic::{self, Diagnostic, Problem};
use crate::report::Document;
use crate::route::{has_extension, is_raster_image};
use crate::site::Attachment;
use crate::source::Source;
use crate::{config, limits, name, private};

/// All that a site is made from lies at or below one of these.
pub const ROOTS: [&str; 5] = [config::FILE, CATALOG, "content", "templates", "assets"];
/// The roots that say how reports are read.
pub const SETTINGS: [&str; 2] = [config::FILE, CATALOG];
pub(super) const CATALOG: &str = "catalog";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Config,
    Catalog,
    /// Under `catalog/`, but not named as YAML.
    Stray,
    Template,
    Asset,
    Report,
    Page,
    TextAttachment,
    Image,
    /// Under `content/`, but never published.
    Other,
}

impl Role {
    /// The role of the file at a path from the site's root, unless it has none.
    pub fn of(path: &str) -> Option<Self> {
        if path.split('/').any(is_ignored) {
            return None;
        }
        let Some((folder, rest)) = path.split_once('/') else {
            return (path == config::FILE).then_some(Self::Config);
        };
        Some(match folder {
            CATALOG if has_extension(rest, &["yaml", "yml"]) => Self::Catalog,
            CATALOG => Self::Stray,
            "templates" => Self::Template,
            "assets" => Self::Asset,
            "content" if has_extension(rest, &["md"]) && rest.starts_with("pages/") => Self::Page,
            "content" if has_extension(rest, &["md"]) => Self::Report,
            "content" if has_extension(rest, &["txt", "log", "json", "jsonl", "csv", "tsv"]) => {
                Self::TextAttachment
            }
            "content" if is_raster_image(rest) => Self::Image,
            "content" => Self::Other,
            _ => return None,
        })
    }

    fn size_limit(self) -> u64 {
        match self {
            Self::Asset | Self::TextAttachment | Self::Image => limits::ATTACHMENT_BYTES,
            _ => limits::TEXT_BYTES,
        }
    }
}

/// The first part of a path from the site's root.
pub fn root_of(path: &str) -> &str {
    path.split('/').next().unwrap_or(path)
}

/// Hidden files, notes for people, and what editors and file browsers leave behind.
pub fn is_ignored(name: &str) -> bool {
    name.starts_with('.')
        || name.ends_with('~')
        || name.starts_with('#') && name.ends_with('#')
        || ["README.md", "Thumbs.db", "desktop.ini"].iter().any(|known| name.eq_ignore_ascii_case(known))
        || has_extension(name, &["swp", "swx", "tmp"])
        || name.ends_with("___jb_tmp___")
        || name.ends_with("___jb_old___")
}

/// A file of the site, read but not yet parsed.
#[derive(Clone)]
pub enum Input {
    Text(Role, Arc<Source>),
    Asset(Arc<[u8]>),
    Attachment(Arc<Attachment>),
    Refused(Vec<Diagnostic>),
}

impl Input {
    /// Takes in a file of `size` bytes. `read` is called only if they are needed and within the limit.
    pub fn new(
        path: &Arc<str>,
        role: Role,
        size: u64,
        read: impl FnOnce() -> std::io::Result<Vec<u8>>,
    ) -> Self {
        let whole_file = |problem: Problem| vec![problem.in_file(path.clone())];
        let bytes = match role {
            _ if private::tokens(path).next().is_some() => Err(whole_file(Problem::error(
                "secret",
                "this file's name is shaped like an access token",
                "rename it, and revoke the token if it has been pushed or shared",
            ))),
            Role::Other => Ok(Vec::new()),
            Role::Stray => Err(whole_file(Problem::warning(
                "unused-file",
                "nothing reads this file",
                "a catalogue's name ends in `.yaml`",
            ))),
            _ if size > role.size_limit() => Err(whole_file(too_large(role.size_limit()))),
            Role::Asset | Role::TextAttachment | Role::Image if !path.split('/').all(is_portable) => {
                let hint = r#"rename it: UTF-8 with no control characters, none of \ : * ? " < > |, and no name like CON or NUL"#;
                Err(whole_file(Problem::error(
                    "file-name",
                    "some systems cannot hold a file of this name",
                    hint,
                )))
            }
            Role::Image => Ok(Vec::new()),
            _ => read().map_err(|error| whole_file(unreadable(&error))),
        };
        let attachment = |diagnostics| {
            Self::Attachment(Arc::new(Attachment {
                path: path.clone(),
                publishable: role != Role::Other,
                diagnostics,
            }))
        };
        match (role, bytes) {
            (Role::TextAttachment, Ok(bytes)) => {
                let source = Source::decode(path.clone(), &bytes);
                attachment(diagnostic::locate(
                    &source,
                    Document::leaks(&source.text).collect(),
                    limits::PROBLEMS,
                ))
            }
            (Role::TextAttachment | Role::Image | Role::Other, bytes) => {
                attachment(bytes.err().unwrap_or_default())
            }
            (_, Err(diagnostics)) => Self::Refused(diagnostics),
            (Role::Asset, Ok(bytes)) => Self::Asset(bytes.into()),
            (_, Ok(bytes)) => {
                let source = Source::decode(path.clone(), &bytes);
                match Problem::of_encoding(&source) {
                    Some(problem) => Self::Refused(diagnostic::locate(&source, vec![problem], 1)),
                    None => Self::Text(role, source.into()),
                }
            }
        }
    }

    /// Whether nothing would change with `other` in its place. An attachment's bytes are not kept to compare.
    pub fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Text(_, own), Self::Text(_, other)) => own.text == other.text,
            (Self::Asset(own), Self::Asset(other)) => own == other,
            (Self::Refused(own), Self::Refused(other)) => own == other,
            _ => false,
        }
    }

    pub fn unreadable(path: &Arc<str>, error: &std::io::Error) -> Self {
        Self::Refused(vec![unreadable(error).in_file(path.clone())])
    }

    /// A symbolic link, a device or a pipe: reading it could reach outside the site, or never end.
    pub fn irregular(path: &Arc<str>) -> Self {
        let message = "this is a symbolic link, or something else that is not a plain file";
        let hint = "links inside a site are never followed: put a copy of the file here";
        Self::Refused(vec![Problem::error("symlink", message, hint).in_file(path.clone())])
    }
}

fn too_large(limit: u64) -> Problem {
    let message = format!("this file is larger than {} MiB", limit / limits::MIB);
    Problem::error("limit", message, "keep the part that matters, and link to the rest where it is published")
}

fn unreadable(error: &std::io::Error) -> Problem {
    Problem::error(
        "unreadable",
        format!("this cannot be read: {error}"),
        "check its name and its permissions",
    )
}

fn is_portable(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end();
    // The replacement character stands for bytes that are not UTF-8.
    !name.contains(|c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER || r#"\:*?"<>|"#.contains(c))
        && !name.ends_with(['.', ' '])
        && !name::is_windows_device(stem)
}
