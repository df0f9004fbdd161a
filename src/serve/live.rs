//! What the preview shows right now, shared between the watcher and the server.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use crate::diagnostic::Diagnostic;
use crate::render::Renderer;

pub struct Live {
    shown: Mutex<Shown>,
    changed: Condvar,
}

#[derive(Clone)]
pub struct Shown {
    /// The last site without errors. Until there has been one, what could be read of the newest.
    pub renderer: Arc<Renderer>,
    is_sound: bool,
    /// What is wrong with the newest.
    pub errors: Arc<[Diagnostic]>,
    pub stamps: Stamps,
}

/// When pages, and when stylesheets, last changed. They are times, not counts, so that they also
/// grow over a restart.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
pub struct Stamps {
    pub pages: u64,
    pub styles: u64,
}

impl Live {
    pub(super) fn new(renderer: Renderer, diagnostics: &[Diagnostic]) -> Self {
        let (errors, now) = (errors(diagnostics), stamp_after(0));
        let shown = Shown {
            renderer: renderer.into(),
            is_sound: errors.is_empty(),
            errors,
            stamps: Stamps { pages: now, styles: now },
        };
        Self { shown: Mutex::new(shown), changed: Condvar::new() }
    }

    fn lock(&self) -> MutexGuard<'_, Shown> {
        self.shown.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn shown(&self) -> Shown {
        self.lock().clone()
    }

    /// Swaps the finished site in, and only then tells the browsers.
    pub(super) fn show(&self, renderer: Renderer, diagnostics: &[Diagnostic], only_styles: bool) {
        // Held to the end, so that the old site is freed after the lock is.
        let old = self.shown();
        let mut new = Shown { errors: errors(diagnostics), ..old.clone() };
        if new.errors.is_empty() || !old.is_sound {
            (new.renderer, new.is_sound) = (renderer.into(), new.errors.is_empty());
        }
        let stamp = if only_styles && new.errors == old.errors {
            &mut new.stamps.styles
        } else {
            &mut new.stamps.pages
        };
        *stamp = stamp_after(*stamp);
        *self.lock() = new;
        self.changed.notify_all();
    }

    /// The stamps, once they are no longer `seen` or after `patience`.
    pub(super) fn wait(&self, seen: Stamps, patience: Duration) -> Stamps {
        let waited = self.changed.wait_timeout_while(self.lock(), patience, |shown| shown.stamps == seen);
        waited.unwrap_or_else(PoisonError::into_inner).0.stamps
    }
}

fn errors(diagnostics: &[Diagnostic]) -> Arc<[Diagnostic]> {
    diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).cloned().collect()
}

fn stamp_after(last: u64) -> u64 {
    let now = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64);
    now.max(last + 1)
}
