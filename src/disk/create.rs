//! New files in a site. None is ever overwritten, and none is left half written.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::SiteFolder;

impl SiteFolder {
    /// Keeps other imports waiting until it is dropped, so that none misses what this one writes.
    /// Where a folder cannot be locked, as on Windows, two at once may both write a report.
    pub fn wait_for_turn(&self) -> Option<File> {
        File::open(self.root()).ok().filter(|folder| folder.lock().is_ok())
    }

    /// Writes a file at a path from the site's root, and says whether that was free.
    pub fn create(&self, path: &str, text: &str) -> Result<bool> {
        let file = self.root().join(path);
        for folder in file.ancestors().skip(1).take_while(|folder| *folder != self.root()) {
            ensure!(
                !folder.is_symlink(),
                "{} is a symbolic link, and those are not followed inside a site",
                folder.display()
            );
        }
        match create_whole(&file, text) {
            Ok(()) => Ok(true),
            Err(error) if error.kind() == ErrorKind::AlreadyExists && file.symlink_metadata().is_ok() => {
                Ok(false)
            }
            Err(error) => Err(error).with_context(|| format!("cannot write {path}")),
        }
    }
}

fn create_whole(file: &Path, text: &str) -> io::Result<()> {
    let folder = file.parent().unwrap_or(file);
    let hidden = || tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
    let mut temporary = hidden().or_else(|_| fs::create_dir_all(folder).and_then(|()| hidden()))?;
    temporary.as_file_mut().write_all(text.as_bytes())?;
    temporary.persist_noclobber(file).map(drop).map_err(|error| error.error)
}
