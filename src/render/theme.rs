//! Templates and assets: the built-in ones, with a site's own in place of those of the same name.

use std::collections::BTreeMap;
use std::sync::{Arc, RwLock};

use foldhash::HashMap;
use include_dir::{Dir, include_dir};
use minijinja::syntax::SyntaxConfig;
use minijinja::{AutoEscape, Environment, Error, ErrorKind, State, UndefinedBehavior, Value};

use super::escape::Escaped;
use super::record::record;
use crate::diagnostic::{self, Diagnostic, Problem};
use crate::route::{Base, Route};
use crate::source::{Source, Span};

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");
static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// Steps that one page may take: seconds of work, and a hundred times what the largest report needs.
const FUEL: u64 = 200_000_000;

/// A site's own files, by their paths under `templates/` and `assets/`.
#[derive(Default)]
pub struct Theme {
    pub templates: BTreeMap<Arc<str>, Arc<Source>>,
    pub assets: BTreeMap<Arc<str>, Arc<[u8]>>,
}

impl Theme {
    pub fn asset_paths(&self) -> Vec<Arc<str>> {
        let built_in = ASSETS
            .files()
            .filter_map(|file| file.path().to_str())
            .filter(|path| !self.assets.contains_key(*path));
        built_in.map(Arc::from).chain(self.assets.keys().cloned()).collect()
    }

    pub fn asset(&self, path: &str) -> Option<&[u8]> {
        self.assets.get(path).map(|bytes| &**bytes).or_else(|| Some(ASSETS.get_file(path)?.contents()))
    }

    fn template(&self, name: &str) -> Option<&str> {
        self.templates
            .get(name)
            .map(|source| &*source.text)
            .or_else(|| TEMPLATES.get_file(name)?.contents_utf8())
    }

    /// The template engine. Built-in templates are compiled when first used; the site's own now, so
    /// that their syntax errors come before anything is written.
    pub(super) fn environment(
        self: &Arc<Self>,
        base: &Base,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Environment<'static> {
        let mut environment = Environment::new();
        let syntax = SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build();
        environment.set_syntax(syntax.expect("the default delimiters are valid"));
        environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
        environment.set_debug(true);
        // Counting steps takes time, and the built-in templates have no loop that could run away.
        environment.set_fuel((!self.templates.is_empty()).then_some(FUEL));
        // Whatever a template is called, it ends up in a page.
        environment.set_auto_escape_callback(|_| AutoEscape::Html);
        environment.set_formatter(|out, state, value| match value.as_str() {
            Some(text) if !value.is_safe() && *state.auto_escape() == AutoEscape::Html => {
                Ok(Escaped(text).write(|piece| out.write_str(piece))?)
            }
            _ if value.is_none() => Ok(()),
            _ => minijinja::escape_formatter(out, state, value),
        });

        let theme = self.clone();
        environment.set_loader(move |name| Ok(theme.template(name).map(str::to_owned)));
        let links: BTreeMap<_, _> =
            self.asset_paths().into_iter().map(|path| (path.clone(), self.asset_link(path, base))).collect();
        environment.add_function("asset", move |path: &str| {
            let missing = || Error::new(ErrorKind::InvalidOperation, format!("there is no assets/{path}"));
            links.get(path).cloned().ok_or_else(missing)
        });

        environment.add_function("shared", shared());

        let errors = self.templates.keys().filter_map(|name| environment.get_template(name).err());
        diagnostics.extend(errors.map(|error| self.diagnose(&error)));
        environment
    }

    /// With a hash of the content, since GitHub Pages lets browsers keep every file for a while.
    fn asset_link(&self, path: Arc<str>, base: &Base) -> Value {
        let hash = xxhash_rust::xxh3::xxh3_64(self.asset(&path).unwrap_or_default()) as u32;
        format!("{}?v={hash:08x}", base.link(&Route::Asset(path))).into()
    }

    /// Places an error at the line that caused it, however deep among includes that is.
    pub(super) fn diagnose(&self, error: &Error) -> Diagnostic {
        let causes =
            std::iter::successors(Some(error), |&error| std::error::Error::source(error)?.downcast_ref());
        let error = causes.filter(|cause| cause.name().is_some()).last().unwrap_or(error);
        let name = error.name().unwrap_or_default();
        let source =
            Source::decode(format!("templates/{name}"), self.template(name).unwrap_or_default().as_bytes());
        let line = source.text.lines().nth(error.line().unwrap_or(1).saturating_sub(1));
        let span = error.range().map(Span::from).or(line.map(|line| Span::of(line, &source.text)));

        let message =
            error.detail().map_or(error.kind().to_string(), |detail| format!("{}: {detail}", error.kind()));
        let hint = match error.kind() {
            ErrorKind::UndefinedError => {
                "check the spelling; docs/theming.md lists what each template is given"
            }
            ErrorKind::OutOfFuel => "look for a loop that runs far more often than you meant",
            _ => "templates are written in MiniJinja; remove this file to get the built-in one back",
        };
        let problem = Problem::error("template", message, hint).at(span.unwrap_or_default());
        diagnostic::locate(&source, vec![problem], 1).remove(0)
    }
}

/// The template function for what many pages have in common. It renders a template once for each
/// `section`, with only that and `site` in sight.
fn shared() -> impl Fn(&State, &str, Option<&str>) -> Result<Value, Error> {
    let rendered = RwLock::<HashMap<(Value, Value), Value>>::default();
    move |state, name, section| {
        let key = (name.into(), section.into());
        if let Some(html) = rendered.read().expect("no holder panics").get(&key) {
            return Ok(html.clone());
        }
        // A template that asked for itself would start afresh each time, and never meet the engine's limits.
        if state.lookup("is_shared").is_some() {
            return Err(Error::new(
                ErrorKind::InvalidOperation,
                "a shared template cannot call `shared`: use `include`",
            ));
        }
        let html = state.get_template(name)?.render(record! { section: section, is_shared: true })?;
        Ok(rendered
            .write()
            .expect("no holder panics")
            .entry(key)
            .or_insert(Value::from_safe_string(html))
            .clone())
    }
}
