//! Progress on a terminal, for work that turns out to take a while. Piped, it shows nothing.

use std::io::IsTerminal;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// How long a command runs before any of its stages is shown.
const PATIENCE: Duration = Duration::from_millis(700);
const FRAME: Duration = Duration::from_millis(100);

static STARTED: std::sync::LazyLock<Instant> = std::sync::LazyLock::new(Instant::now);

/// One stage of a command. It is wiped from the screen when dropped.
pub struct Progress(Option<(ProgressBar, Sender<()>, JoinHandle<()>)>);

impl Progress {
    /// `steps` is zero if their number is not known.
    pub fn start(stage: &'static str, steps: usize) -> Self {
        if !std::io::stderr().is_terminal() {
            return Self(None);
        }
        let template = if steps == 0 { "{spinner} {msg}" } else { "{msg} [{bar:30}] {pos}/{len}" };
        let style =
            ProgressStyle::with_template(template).expect("the template is valid").progress_chars("=> ");
        let bar = ProgressBar::with_draw_target(Some(steps as u64), ProgressDrawTarget::hidden())
            .with_style(style)
            .with_message(stage);
        let (stop, stopped) = mpsc::channel();
        let (shown, wait) = (bar.clone(), PATIENCE.saturating_sub(STARTED.elapsed()));
        let painter = thread::spawn(move || {
            if stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                shown.set_draw_target(ProgressDrawTarget::stderr());
                shown.tick();
                while stopped.recv_timeout(FRAME) == Err(RecvTimeoutError::Timeout) {
                    shown.tick();
                }
                shown.finish_and_clear();
            }
        });
        Self(Some((bar, stop, painter)))
    }

    /// Shows a stage while `work` runs.
    pub fn during<T>(stage: &'static str, work: impl FnOnce() -> T) -> T {
        let _progress = Self::start(stage, 0);
        work()
    }

    pub fn step(&self) {
        self.0.iter().for_each(|(bar, ..)| bar.inc(1));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((_, stop, painter)) = self.0.take() {
            drop(stop);
            let _ = painter.join();
        }
    }
}
