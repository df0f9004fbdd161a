//! The list that says which files in an output folder are ours to replace and remove.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Component, Path};

pub const FILE: &str = ".tokenrate-files";
const NEXT: &str = ".tokenrate-files.new";
const HEADER: &str = "# Written by tokenrate, which replaces and removes only the files named here.";

/// The text of a folder's list, if it has one.
pub fn read(folder: &Path) -> io::Result<Option<String>> {
    let path = folder.join(FILE);
    match path.symlink_metadata() {
        Ok(metadata) if metadata.is_file() => Ok(Some(String::from_utf8_lossy_owned(fs::read(path)?))),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => Ok(None),
    }
}

/// The files that a list names. It may have come with a checkout, so one that would lead out of
/// the folder, or to a hidden file, is passed over.
pub fn entries(text: &str) -> impl Iterator<Item = &str> {
    let is_plain = |part: Component| matches!(part, Component::Normal(name) if !name.as_encoded_bytes().starts_with(b"."));
    text.lines()
        .filter(move |line| *line != HEADER && !line.is_empty() && Path::new(line).components().all(is_plain))
}

pub fn text(files: &[String]) -> String {
    [HEADER].into_iter().chain(files.iter().map(String::as_str)).flat_map(|line| [line, "\n"]).collect()
}

/// Replaces the list in one step, so that a build that is killed leaves the old one or the new.
pub fn write(folder: &Path, text: &str) -> io::Result<()> {
    super::output::create(&folder.join(NEXT), text.as_bytes(), true)?;
    fs::rename(folder.join(NEXT), folder.join(FILE))
}
