//! `tokenrate serve`.

use std::sync::Arc;

use anyhow::Result;
use foldhash::HashSet;

use super::progress::Progress;
use super::{Outcome, terminal};
use crate::diagnostic::Diagnostic;
use crate::disk::SiteFolder;
use crate::render::wording::counted;
use crate::route::Base;
use crate::serve::{Preview, Server, Update, Watcher};

#[derive(clap::Args)]
pub struct Args {
    /// The port to listen on; 0 takes any [default: the first free one from 4000]
    #[arg(long, value_name = "N")]
    port: Option<u16>,

    /// The address to listen on; 0.0.0.0 lets other machines in
    #[arg(long, value_name = "H", default_value = "127.0.0.1")]
    host: String,

    /// Where the site will be published; the preview takes its sub-path
    #[arg(long, value_name = "URL", value_parser = super::base_url)]
    base_url: Option<Base>,

    /// Open the preview in a browser
    #[arg(long)]
    open: bool,

    /// Look for changes four times a second, for mounts that send no events
    #[arg(long)]
    poll: bool,
}

pub fn run(folder: SiteFolder, args: Args) -> Result<Outcome> {
    let server = Server::bind(&args.host, args.port)?;
    if !folder.is_folder("content") {
        terminal::note(format_args!(
            "{} holds no content/ folder yet: if the site is elsewhere, name it with --root.",
            folder.root().display()
        ));
    }
    let folder = Arc::new(folder);
    let watcher =
        if args.poll { Watcher::polling(folder.clone()) } else { Watcher::with_events(folder.clone())? };
    let (mut preview, mut update) =
        Progress::during("Reading the site", || Preview::start(folder.clone(), watcher, args.base_url));
    let origin = server.origin();
    if !server.is_loopback() {
        terminal::note("Other machines on your network can read this preview.");
    }
    server.start(preview.live().clone(), folder, |error| _ = terminal::report([error]));

    let (mut announced, mut known) = (String::new(), Vec::new());
    loop {
        // First, so that no number of warnings scrolls the address away.
        tell(&update, &known);
        let url = format!("{origin}{}", preview.live().shown().renderer.site().config.base.path);
        if url != announced {
            terminal::output(format!("Previewing at {url}\n").as_bytes())?;
            if args.open && announced.is_empty() && open::that_detached(&url).is_err() {
                terminal::note("No browser could be started: open the address above by hand.");
            }
            announced = url;
        }
        known = update.diagnostics;
        update = preview.next_update()?;
    }
}

/// Shows all errors, and the warnings that are not `known` from the last time.
fn tell(update: &Update, known: &[Diagnostic]) {
    let known: HashSet<_> = known.iter().map(|known| (&known.file, &known.message)).collect();
    let is_news = |diagnostic: &&Diagnostic| {
        diagnostic.is_error() || !known.contains(&(&diagnostic.file, &diagnostic.message))
    };
    terminal::report_briefly(&update.diagnostics.iter().filter(is_news).cloned().collect::<Vec<_>>());
    let (reports, tally) = (counted(update.reports, "report"), terminal::tally(&update.diagnostics));
    terminal::note(format_args!("Read {reports} in {} ms: {tally}.", update.took.as_millis()));
}
