//! A site's sources in a temporary folder.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::process::{Command, Output};
use super::{Problem, Public, report};

/// The site is one level down, so `../name` is a scratch path outside it.
pub struct Site {
    folder: std::rc::Rc<TempDir>,
}

impl Site {
    /// A site with an empty `content/` and nothing else.
    pub fn new() -> Self {
        let site = Self { folder: TempDir::new().unwrap().into() };
        fs::create_dir_all(site.path("content")).unwrap();
        site
    }

    /// A site whose one report, `a`, has this front matter, completed by [`report`].
    pub fn with_report(fields: &str) -> Self {
        let site = Self::new();
        site.report("a", fields);
        site
    }

    /// A site with a file for each row of a table, at [`Self::case_file`]. Ids sort as the rows do.
    pub fn of_cases(texts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let site = Self::new();
        for (index, text) in texts.into_iter().enumerate() {
            site.write(&Self::case_file(index), text);
        }
        site
    }

    pub fn case_file(index: usize) -> String {
        format!("content/{index:04}.md")
    }

    /// Builds the repository's own site into a temporary folder.
    pub fn build_repository(args: &[&str]) -> Public {
        Self::new().build_with(&[&["--root", env!("CARGO_MANIFEST_DIR"), "--out", "public"], args].concat())
    }

    pub fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join("site").join(path)
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::write(self.make_room(path), bytes).unwrap();
        self
    }

    /// Writes `content/<id>.md` with this front matter, completed by [`report`].
    pub fn report(&self, id: &str, fields: &str) -> &Self {
        self.write(&format!("content/{id}.md"), report(fields))
    }

    /// Writes `content/<id>.md` as a valid report with this body.
    pub fn prose(&self, id: &str, body: &str) -> &Self {
        self.write(&format!("content/{id}.md"), report("") + body)
    }

    /// Makes `path` a symbolic link to `target`, both from the site's root.
    #[cfg(unix)]
    pub fn symlink(&self, path: &str, target: &str) -> &Self {
        std::os::unix::fs::symlink(self.path(target), self.make_room(path)).unwrap();
        self
    }

    pub fn remove(&self, path: &str) -> &Self {
        let path = self.path(path);
        if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }.unwrap();
        self
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    /// The binary, to be run in the site's root.
    pub fn command(&self, args: &[&str]) -> Command {
        Command::new(&self.path(""), args)
    }

    #[track_caller]
    pub fn run(&self, args: &[&str]) -> Output {
        self.command(args).run()
    }

    /// Builds into `public/`, which must succeed.
    #[track_caller]
    pub fn build(&self) -> Public {
        self.build_with(&[])
    }

    #[track_caller]
    pub fn build_with(&self, args: &[&str]) -> Public {
        self.run(&[&["build"], args].concat()).exits(0);
        self.public()
    }

    /// `public/` as it stands.
    pub fn public(&self) -> Public {
        Public::new(self.path("public"), self.folder.clone())
    }

    /// What `check --format json` finds, whose exit status must agree.
    #[track_caller]
    pub fn problems(&self) -> Vec<Problem> {
        let output = self.run(&["check", "--format", "json"]);
        let problems: Vec<Problem> =
            serde_json::from_str(&output.stdout).unwrap_or_else(|error| panic!("{error}\n{}", output.stderr));
        output.exits(problems.iter().any(Problem::is_error).into());
        problems
    }

    /// The site's only problem, which must be an error.
    #[track_caller]
    pub fn error(&self) -> Problem {
        self.only("error")
    }

    /// The site's only problem, which must be a warning.
    #[track_caller]
    pub fn warning(&self) -> Problem {
        self.only("warning")
    }

    #[track_caller]
    fn only(&self, severity: &str) -> Problem {
        let mut problems = self.problems();
        assert!(problems.len() == 1 && problems[0].severity == severity, "not one {severity}: {problems:#?}");
        problems.remove(0)
    }

    fn make_room(&self, path: &str) -> PathBuf {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }
}
