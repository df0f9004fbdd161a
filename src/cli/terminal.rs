//! Results go to standard output; diagnostics and progress to standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};

use super::Outcome;
use crate::diagnostic::{Diagnostic, defuse, printable};
use crate::private;
use crate::render::wording::counted;

/// Writes a result. A reader that has seen enough and closed the pipe is no fault.
pub fn output(bytes: &[u8]) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}

/// Writes a line for whoever is watching. If nobody is, there is nowhere to say so.
pub fn note(line: impl Display) {
    let _ = anstream::stderr().write_all(defuse(&format!("{line}\n")).as_bytes());
}

pub fn fail(error: &anyhow::Error) {
    note(format_args!("error: {}", printable(&private::mask_tokens(&format!("{error:#}")))));
}

/// Shows diagnostics for people to read.
pub fn report<'d>(diagnostics: impl IntoIterator<Item = &'d Diagnostic>) -> Outcome {
    let colour = AutoStream::choice(&io::stderr()) != ColorChoice::Never;
    let mut outcome = Outcome::Fine;
    for diagnostic in diagnostics {
        note(diagnostic.render(colour) + "\n");
        if diagnostic.is_error() {
            outcome = Outcome::Faulty;
        }
    }
    outcome
}

/// Shows every error but only the first warnings, which would otherwise bury them.
pub fn report_briefly(diagnostics: &[Diagnostic]) -> Outcome {
    const WARNINGS: usize = 20;
    let (errors, warnings): (Vec<_>, Vec<_>) =
        diagnostics.iter().partition(|diagnostic| diagnostic.is_error());
    report(warnings.iter().copied().take(WARNINGS));
    if warnings.len() > WARNINGS {
        note(format_args!(
            "and {}: `tokenrate check` shows all\n",
            counted(warnings.len() - WARNINGS, "more warning")
        ));
    }
    report(errors)
}

/// `2 errors, 1 warning`, or `no problems`.
pub fn tally(diagnostics: &[Diagnostic]) -> String {
    let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count();
    let counts = [(errors, "error"), (diagnostics.len() - errors, "warning")];
    let parts: Vec<_> = counts
        .into_iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, noun)| counted(count, noun))
        .collect();
    if parts.is_empty() { "no problems".into() } else { parts.join(", ") }
}
