//! The file system. No module above this one reads or writes a file.

mod create;
mod folder;
mod list;
mod output;

pub use folder::{SiteFolder, Stamps};
pub use output::OutputFolder;
