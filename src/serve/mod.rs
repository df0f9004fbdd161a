//! The preview: a project kept in memory, watched for changes, and served one route at a time.
//!
//! An event only ever means "look at this path again". What is found there replaces what was, a
//! new snapshot is made, and the browser asks for what it shows. So there is no dependency graph to
//! get wrong, and the preview cannot differ from a build.

mod http;
mod live;
mod overlay;
mod watch;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use rayon::prelude::*;

pub use http::Server;
pub use live::Live;
pub use watch::Watcher;

use crate::diagnostic::Diagnostic;
use crate::disk::SiteFolder;
use crate::project::{Project, ROOTS, Role, Snapshot};
use crate::route::{Base, has_extension};

/// Editors save by emptying or moving the file first. What looks broken or gone gets this long to come back.
const GRACE: Duration = Duration::from_millis(40);

pub struct Preview {
    folder: Arc<SiteFolder>,
    watcher: Watcher,
    project: Project,
    live: Arc<Live>,
    /// Whether the templates have rendered each kind of page since they, or what they use, changed.
    theme_is_proven: bool,
}

/// What a look at the site found.
pub struct Update {
    pub diagnostics: Vec<Diagnostic>,
    pub reports: usize,
    pub took: Duration,
}

impl Preview {
    /// Reads the site. It is watched from before that, so that no save falls in between.
    pub fn start(folder: Arc<SiteFolder>, watcher: Watcher, base: Option<Base>) -> (Self, Update) {
        let started = Instant::now();
        let mut project = folder.load_parts(&ROOTS, base);
        let mut theme_is_proven = false;
        let Snapshot { renderer, diagnostics } = snapshot(&mut project, &mut theme_is_proven);
        let live = Arc::new(Live::new(renderer, &diagnostics));
        let update = Update { diagnostics, reports: project.report_count(), took: started.elapsed() };
        (Self { folder, watcher, project, live, theme_is_proven }, update)
    }

    pub fn live(&self) -> &Arc<Live> {
        &self.live
    }

    /// Waits until something in the site has really changed, and shows it.
    pub fn next_update(&mut self) -> Result<Update> {
        let mut changed = BTreeSet::new();
        let mut started = Instant::now();
        while changed.is_empty() {
            let paths = self.watcher.changes(None)?;
            started = Instant::now();
            changed.extend(self.look_at(&paths));
        }
        let mut next = snapshot(&mut self.project, &mut self.theme_is_proven);
        // A loop, since the event of a swap file must not cut the wait short.
        let deadline = Instant::now() + GRACE;
        while (next.diagnostics.iter().any(Diagnostic::is_error)
            || changed.iter().any(|path| !self.project.has(path)))
            && let Some(left) = deadline.checked_duration_since(Instant::now())
        {
            let paths = self.watcher.changes(Some(left))?;
            let more = self.look_at(&paths);
            if !more.is_empty() {
                changed.extend(more);
                next = snapshot(&mut self.project, &mut self.theme_is_proven);
            }
        }
        let only_styles =
            changed.iter().all(|path| Role::of(path) == Some(Role::Asset) && has_extension(path, &["css"]));
        self.live.show(next.renderer, &next.diagnostics, only_styles);
        Ok(Update {
            diagnostics: next.diagnostics,
            reports: self.project.report_count(),
            took: started.elapsed(),
        })
    }

    /// Reads paths again, and returns the files that differ from before.
    fn look_at(&mut self, paths: &[Arc<str>]) -> Vec<Arc<str>> {
        let folder = &*self.folder;
        let found: Vec<_> = paths.par_iter().map(|path| folder.read(path)).collect();
        let changed: Vec<_> =
            paths.iter().zip(found).flat_map(|(path, inputs)| self.project.replace(path, inputs)).collect();
        self.theme_is_proven &= changed.iter().all(|path| path.starts_with("content/"));
        changed
    }
}

fn snapshot(project: &mut Project, theme_is_proven: &mut bool) -> Snapshot {
    let mut snapshot = project.snapshot();
    if !*theme_is_proven {
        let errors = snapshot.renderer.template_errors(snapshot.renderer.site().one_of_each_kind());
        *theme_is_proven = errors.is_empty();
        snapshot.add(errors);
    }
    snapshot
}
