//! Which paths of a site to look at again. What happened to them is never asked.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use notify::event::Flag;
use notify::{Config, ErrorKind, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::config;
use crate::disk::{SiteFolder, Stamps};
use crate::project::{ROOTS, is_ignored, root_of};

/// A batch of events ends after this much quiet, or after the longest wait.
const QUIET: Duration = Duration::from_millis(3);
const LONGEST_WAIT: Duration = Duration::from_millis(300);
const POLL_INTERVAL: Duration = Duration::from_millis(250);

const TRY_POLLING: &str = "cannot watch the site for changes (--poll works without the system's help)";

pub struct Watcher {
    folder: Arc<SiteFolder>,
    method: Method,
}

enum Method {
    Events(Events),
    Polling(Stamps),
}

struct Events {
    watcher: RecommendedWatcher,
    _parent: Option<RecommendedWatcher>,
    receiver: Receiver<notify::Result<Event>>,
}

impl Watcher {
    pub fn with_events(folder: Arc<SiteFolder>) -> Result<Self> {
        Ok(Self { method: Method::Events(Events::new(&folder)?), folder })
    }

    /// For mounts that send no events.
    pub fn polling(folder: Arc<SiteFolder>) -> Self {
        Self { method: Method::Polling(folder.stamps()), folder }
    }

    /// Waits for changes, no longer than `patience` if that is given. No path lies below another.
    pub(super) fn changes(&mut self, patience: Option<Duration>) -> Result<Vec<Arc<str>>> {
        let paths = match &mut self.method {
            Method::Events(events) => events.next_batch(&self.folder, patience)?,
            Method::Polling(stamps) => {
                thread::sleep(patience.unwrap_or(POLL_INTERVAL));
                let old = std::mem::replace(stamps, self.folder.stamps());
                stamps.symmetric_difference(&old).filter_map(|(path, _)| source(path.clone())).collect()
            }
        };
        Ok(outermost(&paths))
    }
}

impl Events {
    /// Watches the root alone, for what appears in it, and each source folder with all below it.
    /// Folders such as `.git`, `public` and `target` cost nothing.
    fn new(folder: &SiteFolder) -> Result<Self> {
        let (sender, receiver) = mpsc::channel();
        // Without access events, or reading the site would set off the next look at it.
        let config = Config::default().with_follow_symlinks(false).with_event_kinds(EventKindMask::CORE);
        let _parent = watch_parent(folder.root(), sender.clone());
        let mut watcher = RecommendedWatcher::new(sender, config).context(TRY_POLLING)?;
        match watcher.watch(folder.root(), RecursiveMode::NonRecursive) {
            // The parent will tell when it is back.
            Err(error) if matches!(error.kind, ErrorKind::PathNotFound) => {}
            watched => watched.context(TRY_POLLING)?,
        }
        ROOTS.iter().try_for_each(|root| watch_below(&mut watcher, folder, root))?;
        Ok(Self { watcher, _parent, receiver })
    }

    fn next_batch(&mut self, folder: &SiteFolder, patience: Option<Duration>) -> Result<BTreeSet<Arc<str>>> {
        let events = &self.receiver;
        let first =
            patience.map_or_else(|| events.recv().ok(), |patience| events.recv_timeout(patience).ok());
        let deadline = Instant::now() + LONGEST_WAIT;
        let batch = std::iter::successors(first, |_| {
            (Instant::now() < deadline).then(|| events.recv_timeout(QUIET).ok()).flatten()
        });
        let (mut paths, mut is_lost) = (BTreeSet::new(), false);
        for event in batch {
            match event {
                Ok(event) if !event.need_rescan() => {
                    paths.extend(event.paths.iter().filter_map(|path| source(folder.relative(path)?)))
                }
                _ => is_lost = true,
            }
        }
        // A new folder must be watched before it is read, or a file written in between is missed.
        if is_lost {
            *self = Self::new(folder)?;
            return Ok(ROOTS.map(Arc::from).into());
        }
        let with_new_folders: BTreeSet<_> =
            paths.iter().filter(|path| folder.is_folder(path)).map(|path| root_of(path)).collect();
        with_new_folders.into_iter().try_for_each(|root| watch_below(&mut self.watcher, folder, root))?;
        Ok(paths)
    }
}

/// Asks for a rescan when another folder takes the place of `root`, which only its parent hears of.
/// It has a watcher of its own so that writing to the files beside the site costs nothing.
fn watch_parent(root: &Path, sender: Sender<notify::Result<Event>>) -> Option<RecommendedWatcher> {
    let (parent, root) = (root.parent()?, root.to_owned());
    let on_event = move |event: notify::Result<Event>| {
        if let Some(event) = event.ok().filter(|event| event.paths.contains(&root)) {
            let _ = sender.send(Ok(event.set_flag(Flag::Rescan)));
        }
    };
    let config = Config::default().with_event_kinds(EventKindMask::CREATE | EventKindMask::MODIFY_NAME);
    let mut watcher = RecommendedWatcher::new(on_event, config).ok()?;
    // The site can be previewed even if its parent is closed to us.
    watcher.watch(parent, RecursiveMode::NonRecursive).ok().map(|()| watcher)
}

/// What must be read again after a change at `path`.
fn source(path: Arc<str>) -> Option<Arc<str>> {
    if config::is_meant_as_file(&path) {
        return Some(config::FILE.into());
    }
    (ROOTS.contains(&root_of(&path)) && !path.split('/').any(is_ignored)).then_some(path)
}

fn watch_below(watcher: &mut RecommendedWatcher, folder: &SiteFolder, root: &str) -> Result<()> {
    if !folder.is_folder(root) {
        return Ok(());
    }
    match watcher.watch(&folder.root().join(root), RecursiveMode::Recursive) {
        Err(error) if matches!(error.kind, ErrorKind::MaxFilesWatch) => Err(error).context(TRY_POLLING),
        // A folder that is gone again sends its own event, and one that is closed to us is an error of the site.
        _ => Ok(()),
    }
}

fn outermost(paths: &BTreeSet<Arc<str>>) -> Vec<Arc<str>> {
    let is_below_another = |path: &str| path.match_indices('/').any(|(end, _)| paths.contains(&path[..end]));
    paths.iter().filter(|path| !is_below_another(path)).cloned().collect()
}
