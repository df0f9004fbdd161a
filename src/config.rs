//! A site's settings, from `tokenrate.toml`.

use toml::de::{DeTable, DeValue};

use crate::diagnostic::{Problem, nearest, quote};
use crate::route::{self, Base};
use crate::schema::Field;
use crate::source::{self, pattern};

pub const FILE: &str = "tokenrate.toml";

/// Whether a name is [`FILE`] or a slip for it: `Tokenrate.toml`, or the `tokenrate.toml.txt` that Notepad saves.
pub fn is_meant_as_file(name: &str) -> bool {
    name.to_lowercase().trim_end_matches(".txt") == FILE
}

const KEYS: [&str; 8] =
    ["title", "description", "base_url", "repository", "branch", "license", "page_size", "require"];

#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    pub title: String,
    pub description: String,
    pub base: Base,
    /// The URL of the site's repository, with no slash at its end.
    pub repository: Option<String>,
    pub branch: String,
    /// The terms of reports that state none.
    pub license: Option<String>,
    pub page_size: usize,
    /// The names that every run needs, then the fields that this site insists on.
    pub required: Vec<Field>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            title: "LLM inference speed".into(),
            description: "Measured tokens per second by chip, model and runtime, each with its full setup."
                .into(),
            base: Base::default(),
            repository: None,
            branch: "main".into(),
            license: None,
            page_size: 50,
            required: Field::NAMES.into(),
        }
    }
}

impl Config {
    /// Reads the settings. One that is wrong raises a problem and keeps its default.
    pub fn parse(text: &str, problems: &mut Vec<Problem>) -> Self {
        let mut config = Self::default();
        let (table, errors) = DeTable::parse_recoverable(text);
        problems.extend(errors.first().map(|error| invalid_toml(error, text)));
        for (key, value) in table.get_ref().iter().filter(|_| errors.is_empty()) {
            if !KEYS.contains(&&**key.get_ref()) {
                problems.push(unknown_key(key.get_ref()).at(key.span().into()));
            } else if let Err(problem) = config.set(key.get_ref(), value.get_ref()) {
                problems.push(problem.at(value.span().into()));
            }
        }
        config
    }

    fn set(&mut self, key: &str, value: &DeValue) -> Result<(), Problem> {
        let wrong = |why: &str, example: &str| {
            Problem::error(
                "config",
                format!("`{key}` is not valid: {why}"),
                format!("for example: {key} = {example}"),
            )
        };
        match (key, value) {
            ("page_size", _) => {
                let size = value.as_integer().and_then(|n| usize::from_str_radix(n.as_str(), n.radix()).ok());
                self.page_size = size
                    .filter(|size| *size > 0)
                    .ok_or_else(|| wrong("it must be a whole number from 1", "50"))?;
            }
            ("require", DeValue::Array(names)) if names.iter().all(|name| name.get_ref().is_str()) => {
                let field = |name: &str| Field::from_key(name).ok_or_else(|| Field::unknown(name));
                let fields = names.iter().map(|name| field(name.get_ref().as_str().unwrap_or_default()));
                self.required.extend(fields.collect::<Result<Vec<_>, _>>()?);
            }
            ("require", _) => return Err(wrong("it must be a list of fields", "[\"quant\", \"date\"]")),
            (_, DeValue::String(text)) if text.trim().is_empty() => {}
            ("base_url", DeValue::String(url)) => {
                self.base =
                    Base::parse(url).map_err(|why| wrong(why, "\"https://OWNER.github.io/REPO/\""))?;
            }
            ("repository", DeValue::String(name)) => {
                let wrong =
                    || wrong("it must be a web address or OWNER/REPO", "\"https://github.com/OWNER/REPO\"");
                self.repository = Some(repository_url(name).ok_or_else(wrong)?);
            }
            ("title", DeValue::String(text)) => self.title = text.trim().into(),
            ("description", DeValue::String(text)) => self.description = text.trim().into(),
            ("branch", DeValue::String(text)) => self.branch = text.trim().into(),
            ("license", DeValue::String(text)) => self.license = Some(text.trim().into()),
            _ => return Err(wrong("it must be text in quotes", "\"…\"")),
        }
        Ok(())
    }

    /// Where a file of the site can be edited in the browser.
    pub fn edit_url(&self, path: &str) -> Option<String> {
        self.repository_page("edit", path)
    }

    /// A page of the repository, such as `edit` or `new`, for a path on the site's branch.
    pub fn repository_page(&self, action: &str, path: &str) -> Option<String> {
        let mut url = format!("{}/{action}/", self.repository.as_ref()?);
        url.extend(route::encode_path([&*self.branch, "/", path].concat().trim_end_matches('/')));
        Some(url)
    }
}

/// The web address of a repository given as a URL, a git remote or GitHub's `OWNER/REPO`.
/// Credentials in it are left behind.
pub fn repository_url(name: &str) -> Option<String> {
    let name = name.trim().split(['?', '#']).next()?.trim_end_matches('/').trim_end_matches(".git");
    let is_part =
        |part: &str| !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    let (scheme, rest) = name.split_once("://").unwrap_or(("", name));
    let address = rest.rsplit_once('@').map_or(rest, |(_, address)| address);
    let url = match scheme {
        "http" | "https" => format!("{scheme}://{address}"),
        "ssh" => format!("https://{}/{}", address.split([':', '/']).next()?, address.split_once('/')?.1),
        "" if address != rest => format!("https://{}", address.replacen(':', "/", 1)),
        "" => {
            let (owner, repo) = name.split_once('/')?;
            (is_part(owner) && !owner.contains('.') && is_part(repo))
                .then(|| format!("https://github.com/{name}"))?
        }
        _ => return None,
    };
    // An address copied from the browser may be that of any page of the repository.
    let top = pattern!(r"^https://github\.com/[^/]+/[^/]+").find(&url).map_or(&*url, |top| top.as_str());
    route::split_web_url(top).is_some().then(|| top.into())
}

/// Only the first such error is worth showing, as one slip sets off several.
fn invalid_toml(error: &toml::de::Error, text: &str) -> Problem {
    let span = error.span().unwrap_or_default();
    let line = source::line_at(text, span.start);
    let hint = if error.message().contains("duplicate") {
        "keep one of the two"
    } else if line.split('"').next().is_some_and(|unquoted| unquoted.contains('\u{a0}')) {
        "there is a no-break space on this line: type a plain space there"
    } else if line.contains('\\') {
        "write a backslash twice, or put the text in single quotes"
    } else {
        "write one setting a line, with text in straight quotes: title = \"My site\""
    };
    Problem::error("config", format!("this is not valid TOML: {}", error.message()), hint).at(span.into())
}

fn unknown_key(key: &str) -> Problem {
    let hint = match nearest(&key.to_lowercase(), KEYS) {
        Some(known) => format!("did you mean `{known}`?"),
        None => format!("the settings are {}", KEYS.join(", ")),
    };
    Problem::error("config", format!("{} is not a setting", quote(key)), hint)
}
