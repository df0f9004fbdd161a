//! The output folder. A withdrawn page disappears from it; nobody's own file ever does.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::{SiteFolder, list};
use crate::project::ROOTS;

const LOCK: &str = ".tokenrate-lock";

/// An output folder that is ready for a build's files, and locked against other builds.
pub struct OutputFolder {
    root: PathBuf,
    /// The size of each file that an earlier build left, in the order of the files to write.
    sizes: Vec<Option<u64>>,
    files: Vec<String>,
    pub removed: usize,
    _lock: File,
}

/// What stands at a path, seen without following links.
#[derive(Clone, Copy, PartialEq)]
enum Found {
    Nothing,
    Folder,
    File(u64),
    Link,
    /// Something that is not a folder stands above it.
    Blocked,
}

impl OutputFolder {
    /// Makes room for `files`: removes ours that are no longer among them, and lists them as ours.
    pub fn prepare(path: &Path, site: &SiteFolder, files: Vec<String>) -> Result<Self> {
        let shown = path.display();
        let cannot_write = || format!("cannot write to {shown}");
        let root = resolve(path, site)?;
        fs::create_dir_all(&root).with_context(cannot_write)?;
        let is_visible = |entry: io::Result<fs::DirEntry>| {
            entry.is_ok_and(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        };
        let read_list = || list::read(&root).with_context(|| format!("cannot read {shown}/{}", list::FILE));
        // In this order, as another build saves its list before any visible file.
        if fs::read_dir(&root).with_context(cannot_write)?.any(is_visible) && read_list()?.is_none() {
            bail!(
                "{shown} holds files that tokenrate did not write: empty it, or choose another folder with --out"
            );
        }
        let lock = lock(&root).with_context(cannot_write)?;

        let old_list = read_list()?.unwrap_or_default();
        let ours: HashSet<&str> = list::entries(&old_list).collect();
        let wanted: HashSet<&str> = files.iter().map(String::as_str).collect();
        let withdrawn: Vec<_> = list::entries(&old_list).filter(|file| !wanted.contains(file)).collect();
        let removed = remove(&root, &withdrawn).with_context(cannot_write)?;

        let found = survey(&root, &files).with_context(cannot_write)?;
        let size = |(file, found): (&String, Found)| match found {
            Found::Nothing => Ok(None),
            Found::File(size) if ours.contains(&**file) => Ok(Some(size)),
            Found::Link if ours.contains(&**file) => Ok(Some(u64::MAX)),
            _ => bail!(
                "something that tokenrate did not write is in the way of {shown}/{file}: move it, or choose another folder with --out"
            ),
        };
        let sizes = files.iter().zip(found).map(size).collect::<Result<_>>()?;
        let new_list = list::text(&files);
        if new_list != old_list {
            list::write(&root, &new_list).with_context(cannot_write)?;
        }
        Ok(Self { root, sizes, files, removed, _lock: lock })
    }

    /// Writes the file at `index` unless it already holds `bytes`, and says whether it did.
    pub fn write(&self, index: usize, bytes: &[u8]) -> Result<bool> {
        let (path, size) = (self.root.join(&self.files[index]), self.sizes[index]);
        if size == Some(bytes.len() as u64) && fs::read(&path).is_ok_and(|old| old == bytes) {
            return Ok(false);
        }
        let folder = path.parent().filter(|_| size.is_none()).map_or(Ok(()), fs::create_dir_all);
        folder
            .and_then(|()| create(&path, bytes, size.is_some()))
            .with_context(|| format!("cannot write {}", path.display()))?;
        Ok(true)
    }
}

/// Writes a new file. An old one is removed, not overwritten: it could be a link to anywhere.
pub fn create(path: &Path, bytes: &[u8], may_exist: bool) -> io::Result<()> {
    if may_exist {
        fs::remove_file(path)
            .or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })?;
    }
    File::create_new(path)?.write_all(bytes)
}

/// The real path of an output folder that need not exist yet, if it is safe to build into.
fn resolve(path: &Path, site: &SiteFolder) -> Result<PathBuf> {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        let inside_site = real.starts_with(site.root());
        match part {
            std::path::Component::ParentDir => drop(real.pop()),
            part => real.push(part),
        }
        ensure!(
            !(inside_site && real.is_symlink()),
            "{} is a symbolic link, and those are not followed inside a site",
            real.display()
        );
        real = if real.has_root() { fs::canonicalize(&real).unwrap_or(real) } else { real };
    }
    let shown = path.display();
    ensure!(
        !site.root().starts_with(&real),
        "{shown} holds the site's sources: choose another folder with --out"
    );
    let top = real.strip_prefix(site.root()).ok().and_then(|inside| inside.iter().next()).unwrap_or_default();
    let is_source = ROOTS.iter().chain(&[".git"]).any(|source| top.eq_ignore_ascii_case(source));
    ensure!(!is_source, "{shown} lies among the site's sources: choose another folder with --out");
    Ok(real)
}

/// Waits until no other build is writing to the folder.
fn lock(root: &Path) -> io::Result<File> {
    let path = root.join(LOCK);
    if path.is_symlink() {
        fs::remove_file(&path)?;
    }
    let file = File::options().create(true).truncate(false).write(true).open(path)?;
    file.lock().map(|()| file)
}

/// Removes files, and the folders that this empties.
fn remove(root: &Path, files: &[&str]) -> Result<usize> {
    let found = survey(root, files)?;
    let mut removed = 0;
    for (file, found) in files.iter().zip(found) {
        if matches!(found, Found::File(_) | Found::Link) {
            // A list that was edited may name a file twice.
            removed += usize::from(
                root.join(file).symlink_metadata().is_ok()
                    && fs::remove_file(root.join(file))
                        .map(|()| true)
                        .with_context(|| format!("cannot remove {file}"))?,
            );
        }
        if found != Found::Blocked {
            let in_use = |folder: &str| {
                fs::remove_dir(root.join(folder)).is_err_and(|error| error.kind() != ErrorKind::NotFound)
            };
            folders_above(file).rev().any(in_use);
        }
    }
    Ok(removed)
}

/// Looks at each file, and once at each folder above them, outermost first.
fn survey(root: &Path, files: &[impl AsRef<str> + Sync]) -> Result<Vec<Found>> {
    let mut known: HashMap<&str, Found> = HashMap::default();
    let look = |known: &HashMap<&str, Found>, path: &str| match folders_above(path)
        .next_back()
        .map(|folder| known[folder])
    {
        Some(Found::Nothing) => Ok(Found::Nothing),
        Some(Found::Folder) | None => match root.join(path).symlink_metadata() {
            Ok(metadata) if metadata.is_dir() => Ok(Found::Folder),
            Ok(metadata) if metadata.is_file() => Ok(Found::File(metadata.len())),
            Ok(_) => Ok(Found::Link),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Found::Nothing),
            Err(error) => Err(error).with_context(|| format!("cannot reach {path}")),
        },
        Some(_) => Ok(Found::Blocked),
    };
    for depth in 0.. {
        let mut folders: Vec<_> =
            files.iter().filter_map(|file| folders_above(file.as_ref()).nth(depth)).collect();
        folders.dedup();
        if folders.is_empty() {
            break;
        }
        let found: Vec<_> = folders.par_iter().map(|folder| look(&known, folder)).collect::<Result<_>>()?;
        known.extend(folders.into_iter().zip(found));
    }
    files.par_iter().map(|file| look(&known, file.as_ref())).collect()
}

fn folders_above(file: &str) -> impl DoubleEndedIterator<Item = &str> {
    file.match_indices('/').map(|(end, _)| &file[..end])
}
