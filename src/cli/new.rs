//! `tokenrate new`.

use std::path::Path;

use anyhow::Result;

use super::fields::{self, FieldArgs};
use super::{Outcome, terminal};
use crate::disk::SiteFolder;
use crate::import;
use crate::project::ROOTS;
use crate::render::wording::listed;

pub fn run(folder: &SiteFolder, root: &Path, args: FieldArgs) -> Result<Outcome> {
    let mut project = folder.load_parts(&ROOTS, None);
    let settings = project.settings();
    if terminal::report(&settings.diagnostics) == Outcome::Faulty {
        return Ok(Outcome::Faulty);
    }
    let Some(mut flags) = args.read(&settings.catalog) else { return Ok(Outcome::Misused) };
    flags.added = fields::today();
    let (file, left) = match import::starter(&flags, &settings.config.base, settings.context()) {
        Ok(starter) => starter,
        Err(problem) => return Ok(terminal::report([&problem.in_file("command line")])),
    };
    fields::save(vec![file], folder, project.snapshot().renderer.site(), root)?;

    let left: Vec<_> = left.iter().map(|field| format!("`{}`", field.key())).collect();
    if !left.is_empty() {
        terminal::note(format_args!(
            "Left to fill in: {}. In place of typing rates, you can paste a tool's output below the front matter.",
            listed(left)
        ));
    }
    Ok(Outcome::Fine)
}
