//! What `new` and `import` share: the flags that give fields, and saving reports under free names.

use std::path::Path;
use std::time::SystemTime;

use anyhow::Result;
use foldhash::{HashMap, HashSet};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use rayon::prelude::*;

use super::progress::Progress;
use super::{Outcome, terminal};
use crate::catalog::Catalog;
use crate::disk::SiteFolder;
use crate::import::{Flags, NewFile};
use crate::route::Route;
use crate::site::Site;

#[derive(clap::Args)]
pub struct FieldArgs {
    /// The GPU or processor, such as "RTX 4090"
    #[arg(long, value_name = "NAME")]
    chip: Option<String>,

    /// The model; for output that holds several, once for each, in order
    #[arg(long, value_name = "NAME")]
    model: Vec<String>,

    /// The program that ran the model, such as llama.cpp
    #[arg(long, value_name = "NAME")]
    runtime: Option<String>,

    /// The quantisation, such as Q4_K_M
    #[arg(long, value_name = "NAME")]
    quant: Option<String>,

    /// Any other field, or settings.NAME; may be repeated
    #[arg(long, value_name = "FIELD=VALUE", value_parser = pair)]
    set: Vec<(String, String)>,
}

fn pair(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(key, value)| (key.trim().into(), value.into())).ok_or("write FIELD=VALUE")
}

impl FieldArgs {
    /// It is `None` once their errors have been shown.
    pub fn read(self, catalog: &Catalog) -> Option<Flags> {
        let named = [("chip", self.chip), ("runtime", self.runtime), ("quant", self.quant)]
            .into_iter()
            .filter_map(|(key, value)| Some((key, value?)));
        let named = named
            .chain(self.model.into_iter().map(|model| ("model", model)))
            .map(|(key, value)| (key.into(), value));
        let mut diagnostics = Vec::new();
        let flags = Flags::read(&named.chain(self.set).collect::<Vec<_>>(), catalog, &mut diagnostics);
        (terminal::report(&diagnostics) == Outcome::Fine).then_some(flags)
    }
}

/// The day in UTC, which a new report gives as `added`.
pub fn today() -> Option<Date> {
    Some(Offset::UTC.to_datetime(Timestamp::try_from(SystemTime::now()).ok()?).date())
}

/// Writes each file, with a number after its name if that or its address is taken, and prints the paths.
pub fn save(files: Vec<NewFile>, folder: &SiteFolder, site: &Site, root: &Path) -> Result<()> {
    let mut taken: HashSet<_> = site
        .routes()
        .iter()
        .filter_map(|route| if let Route::Report(id) = route { Some(format!("content/{id}")) } else { None })
        .collect();
    let mut repeats = HashMap::default();
    let mut free_stem = |stem: &String| loop {
        let count: &mut usize = repeats.entry(stem.clone()).or_default();
        *count += 1;
        let numbered = if *count == 1 { stem.clone() } else { format!("{stem}-{count}") };
        if taken.insert(numbered.clone()) {
            break numbered;
        }
    };
    let stems: Vec<_> = files.iter().map(|file| free_stem(&file.stem)).collect();

    let progress = Progress::start("Writing reports", files.len());
    let write = |(file, stem): (&NewFile, String)| {
        // The disk may hold what the site could not read, or what was saved a moment ago.
        let mut path = format!("{stem}.md");
        for number in 2.. {
            if folder.create(&path, &file.text)? {
                break;
            }
            path = format!("{stem}-{number}.md");
        }
        progress.step();
        Ok(format!("{}\n", super::from_here(root, &path).display()))
    };
    let results: Vec<Result<String>> = files.par_iter().zip(stems).map(write).collect();
    drop(progress);
    terminal::output(results.iter().flatten().map(String::as_str).collect::<String>().as_bytes())?;
    results.into_iter().try_for_each(|result| result.map(drop))
}
