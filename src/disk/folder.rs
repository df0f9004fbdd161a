//! Reading a site's folder, without ever following a link in it.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use walkdir::WalkDir;

use crate::diagnostic::{Diagnostic, Problem};
use crate::project::{Input, Project, ROOTS, Role, is_ignored};
use crate::render::Output;
use crate::route::Base;
use crate::{config, name};

/// Each file's path, whether it is a plain file, its size and when it was changed.
pub type Stamps = BTreeSet<(Arc<str>, (bool, u64, Option<SystemTime>))>;

pub struct SiteFolder {
    /// With links resolved.
    root: PathBuf,
}

impl SiteFolder {
    pub fn open(root: &Path) -> Result<Self> {
        let context = || format!("cannot open the site at {}", root.display());
        let resolved = fs::canonicalize(root).with_context(context)?;
        ensure!(resolved.is_dir(), "{} is not a folder", root.display());
        Ok(Self { root: resolved })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Reads the whole site.
    pub fn load(&self, base: Option<Base>) -> Result<Project> {
        ensure!(
            !self.root.join("content").is_file(),
            "content is a file: reports go in a folder of that name"
        );
        let is_site =
            ["content", config::FILE].iter().any(|name| self.root.join(name).symlink_metadata().is_ok());
        ensure!(
            is_site,
            "{} holds no content/ folder: run this in a site, or name one with --root",
            self.root.display()
        );
        Ok(self.load_parts(&ROOTS, base))
    }

    /// The error of a file that was meant as the configuration, where the real one is missing.
    pub fn misnamed_config(&self) -> Option<Diagnostic> {
        self.root.join(config::FILE).symlink_metadata().err()?;
        let entries = fs::read_dir(&self.root).ok()?.flatten();
        let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
        let name = names.filter(|name| name != config::FILE && config::is_meant_as_file(name)).min()?;
        let hint = format!("rename it to {}", config::FILE);
        Some(Problem::error("file-name", "these settings would not be read", hint).in_file(name))
    }

    /// Reads what is at or below each of `paths`.
    pub fn load_parts(&self, paths: &[&str], base: Option<Base>) -> Project {
        let mut project = Project::new(base);
        for path in paths {
            project.replace(path, self.read(path));
        }
        project
    }

    /// Every file of the site at or below `path`.
    pub fn read(&self, path: &str) -> Vec<(Arc<str>, Input)> {
        if self.is_spelled_otherwise(path) {
            return Vec::new();
        } else if path == config::FILE
            && let Some(error) = self.misnamed_config()
        {
            return vec![(path.into(), Input::Refused(vec![error]))];
        }
        let entries: Vec<_> = self.walk(path).collect();
        let read = |entry: Result<walkdir::DirEntry, walkdir::Error>| match entry {
            Ok(entry) if entry.file_type().is_dir() => None,
            Ok(entry) => {
                let path = self.relative(entry.path())?;
                let input = if entry.file_type().is_file() {
                    read_file(entry.path(), &path)?
                } else {
                    Input::irregular(&path)
                };
                Some((path, input))
            }
            Err(error) => {
                let path = self.relative(error.path()?)?;
                Some((path.clone(), Input::unreadable(&path, &unless_gone(error.into_io_error()?)?)))
            }
        };
        entries.into_par_iter().filter_map(read).collect()
    }

    /// After a rename that changes only case, some disks still answer to the old name.
    fn is_spelled_otherwise(&self, path: &str) -> bool {
        let on_disk = fs::canonicalize(self.root.join(path)).ok().and_then(|real| self.relative(&real));
        let below_root = |path: &'_ str| path.split_once('/').map(|(_, rest)| rest.to_owned());
        on_disk.is_some_and(|real| {
            below_root(&real) != below_root(path) && name::folded(&real) == name::folded(path)
        })
    }

    fn walk(&self, path: &str) -> impl Iterator<Item = Result<walkdir::DirEntry, walkdir::Error>> {
        let walk = WalkDir::new(self.root.join(path)).follow_root_links(false).into_iter();
        walk.filter_entry(|entry| !is_ignored(&entry.file_name().to_string_lossy()))
    }

    /// What can be told of every file without reading it.
    pub fn stamps(&self) -> Stamps {
        let files = ROOTS
            .iter()
            .flat_map(|root| self.walk(root))
            .flatten()
            .filter(|entry| !entry.file_type().is_dir());
        let stamp = |entry: walkdir::DirEntry| {
            let metadata = entry.metadata().ok()?;
            Some((
                self.relative(entry.path())?,
                (metadata.is_file(), metadata.len(), metadata.modified().ok()),
            ))
        };
        let misnamed = self.misnamed_config().map(|error| (error.file, Default::default()));
        files.filter_map(stamp).chain(misnamed).collect()
    }

    pub fn is_folder(&self, path: &str) -> bool {
        self.root.join(path).symlink_metadata().is_ok_and(|metadata| metadata.is_dir())
    }

    /// A path inside the site as diagnostics and routes name it.
    pub fn relative(&self, path: &Path) -> Option<Arc<str>> {
        let relative = path.strip_prefix(&self.root).ok()?.to_string_lossy();
        Some(if cfg!(windows) { relative.replace('\\', "/").into() } else { relative.into() })
    }

    pub fn bytes(&self, output: Output) -> Result<Vec<u8>> {
        match output {
            Output::Bytes(bytes) => Ok(bytes),
            Output::File(path) => {
                let file = self.root.join(&*path);
                // It may have been swapped for a link since the site was read.
                ensure!(!file.ancestors().any(Path::is_symlink), "{path} has become a symbolic link");
                fs::read(file).with_context(|| format!("cannot read {path}"))
            }
        }
    }
}

fn read_file(file: &Path, path: &Arc<str>) -> Option<Input> {
    let role = Role::of(path)?;
    let opened = fs::File::open(file).and_then(|file| Ok((file.metadata()?.len(), file)));
    Some(match opened {
        Ok((size, file)) => Input::new(path, role, size, || {
            let mut bytes = Vec::with_capacity(size as usize);
            file.take(size).read_to_end(&mut bytes).map(|_| bytes)
        }),
        Err(error) => Input::unreadable(path, &unless_gone(error)?),
    })
}

/// What is not there, or no longer, is simply not part of the site.
fn unless_gone(error: io::Error) -> Option<io::Error> {
    (!matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)).then_some(error)
}
