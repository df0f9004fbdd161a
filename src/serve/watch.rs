//! Which paths of a site to look at again. What happened to them is never asked.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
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
    Events(RecommendedWatcher, Receiver<notify::Result<Event>>),
    Polling(Stamps),
}

impl Watcher {
    /// Watches the root alone, for what appears in it, and each source folder with all below it.
    /// Folders such as `.git`, `public` and `target` cost nothing.
    pub fn with_events(folder: Arc<SiteFolder>) -> Result<Self> {
        let (sender, events) = mpsc::channel();
        // Without access events, or reading the site would set off the next look at it.
        let config = Config::default().with_follow_symlinks(false).with_event_kinds(EventKindMask::CORE);
        let mut watcher = RecommendedWatcher::new(sender, config).context(TRY_POLLING)?;
        watcher.watch(folder.root(), RecursiveMode::NonRecursive).context(TRY_POLLING)?;
        ROOTS.iter().try_for_each(|root| watch_below(&mut watcher, &folder, root))?;
        Ok(Self { folder, method: Method::Events(watcher, events) })
    }

    /// For mounts that send no events.
    pub fn polling(folder: Arc<SiteFolder>) -> Self {
        Self { method: Method::Polling(folder.stamps()), folder }
    }

    /// Waits for changes, no longer than `patience` if that is given. No path lies below another.
    pub(super) fn changes(&mut self, patience: Option<Duration>) -> Result<Vec<Arc<str>>> {
        let folder = &*self.folder;
        let (watcher, events) = match &mut self.method {
            Method::Events(watcher, events) => (watcher, events),
            Method::Polling(stamps) => {
                thread::sleep(patience.unwrap_or(POLL_INTERVAL));
                let old = std::mem::replace(stamps, folder.stamps());
                let differing = stamps.symmetric_difference(&old).map(|(path, _)| path.clone());
                return Ok(outermost(&differing.collect()));
            }
        };

        let first =
            patience.map_or_else(|| events.recv().ok(), |patience| events.recv_timeout(patience).ok());
        let deadline = Instant::now() + LONGEST_WAIT;
        let batch = std::iter::successors(first, |_| {
            (Instant::now() < deadline).then(|| events.recv_timeout(QUIET).ok()).flatten()
        });
        let mut paths = BTreeSet::new();
        for event in batch {
            match event {
                Ok(event) if !event.need_rescan() => {
                    paths.extend(event.paths.iter().filter_map(|path| folder.relative(path)))
                }
                // Some events were lost.
                _ => paths.extend(ROOTS.map(Arc::from)),
            }
        }
        if paths.iter().any(|path| config::is_meant_as_file(path)) {
            paths.insert(config::FILE.into());
        }
        paths.retain(|path| ROOTS.contains(&root_of(path)) && !path.split('/').any(is_ignored));

        // A new folder must be watched before it is read, or a file written in between is missed.
        let with_new_folders: BTreeSet<_> =
            paths.iter().filter(|path| folder.is_folder(path)).map(|path| root_of(path)).collect();
        with_new_folders.into_iter().try_for_each(|root| watch_below(watcher, folder, root))?;
        Ok(outermost(&paths))
    }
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
