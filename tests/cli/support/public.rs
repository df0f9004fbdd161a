//! A built site. Paths are from its root, and one that ends in `/` names its `index.html`.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::rc::Rc;

use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

use super::Page;

pub struct Public {
    root: PathBuf,
    /// Lets it outlive its `Site`.
    _folder: Rc<TempDir>,
}

impl Public {
    pub(super) fn new(root: PathBuf, folder: Rc<TempDir>) -> Self {
        Self { root, _folder: folder }
    }

    pub fn path(&self, path: &str) -> PathBuf {
        let index = if path.ends_with('/') { "index.html" } else { "" };
        self.root.join(format!("{path}{index}").trim_start_matches('/'))
    }

    pub fn has(&self, path: &str) -> bool {
        self.path(path).is_file()
    }

    pub fn text(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    pub fn page(&self, path: &str) -> Page {
        Page::parse(&self.text(path))
    }

    /// Every file, hidden ones too, by a path such as `/reports/index.html`.
    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let entries = WalkDir::new(&self.root).into_iter().map(Result::unwrap);
        let read = |entry: walkdir::DirEntry| {
            let path = entry.path().strip_prefix(&self.root).unwrap().to_str().unwrap().replace('\\', "/");
            (format!("/{path}"), fs::read(entry.path()).unwrap())
        };
        entries.filter(|entry| entry.file_type().is_file()).map(read).collect()
    }

    /// Every HTML file, by the same paths.
    pub fn pages(&self) -> BTreeMap<String, Page> {
        let html = self.files().into_iter().filter(|(path, _)| path.ends_with(".html"));
        html.map(|(path, bytes)| (path, Page::parse(str::from_utf8(&bytes).unwrap()))).collect()
    }

    /// The files that are missing, added or changed since an earlier [`Self::files`].
    pub fn differences(&self, other: &BTreeMap<String, Vec<u8>>) -> Vec<String> {
        let own = self.files();
        let paths = own.keys().chain(other.keys().filter(|path| !own.contains_key(*path)));
        paths.filter(|path| own.get(*path) != other.get(*path)).cloned().collect()
    }

    /// The items of `runs.json`.
    pub fn runs(&self) -> Vec<Value> {
        serde_json::from_str(&self.text("/data/runs.json")).unwrap()
    }

    pub fn runs_of(&self, report: &str) -> Vec<Value> {
        self.runs().into_iter().filter(|run| run["report"] == report).collect()
    }

    /// The items of `groups.json`.
    pub fn groups(&self) -> Vec<Value> {
        serde_json::from_str(&self.text("/data/groups.json")).unwrap()
    }

    /// The rows of `runs.csv`, by column.
    pub fn csv(&self) -> Vec<BTreeMap<String, String>> {
        csv::Reader::from_path(self.path("/data/runs.csv"))
            .unwrap()
            .deserialize()
            .map(Result::unwrap)
            .collect()
    }
}
