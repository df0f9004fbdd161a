//! The command line: one file a command. Only this module prints, exits or runs another program.

mod build;
mod check;
mod diff;
mod fields;
mod git;
mod import;
mod init;
mod new;
mod progress;
mod serve;
mod terminal;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::disk::SiteFolder;
use crate::route::Base;
use crate::schema::json_schema::json_schema;
use crate::{config, schema};

/// Turns Markdown reports of LLM inference speed into a static site.
#[derive(Parser)]
#[command(name = "tokenrate", version)]
struct Cli {
    /// The site's folder
    #[arg(long, global = true, value_name = "DIR", default_value = ".")]
    root: PathBuf,

    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Validate the reports, then write the site
    Build(build::Args),
    /// Show every problem that a build would meet, and write nothing
    Check(check::Args),
    /// Preview the site, and reload it on every save
    Serve(serve::Args),
    /// Start a site, with its workflows
    Init(init::Args),
    /// Write a starter report to fill in
    New(fields::FieldArgs),
    /// Write reports from a benchmark tool's output, or from a spreadsheet
    Import(import::Args),
    /// Say what a branch does to the site, as Markdown for a reviewer
    Diff(diff::Args),
    /// Print the JSON Schema of a report's front matter
    Schema {
        /// Print the fields as Markdown tables instead
        #[arg(long)]
        markdown: bool,
    },
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

/// How a command that ran to its end went. Its problems have been shown already.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Fine,
    Faulty,
    Misused,
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(Outcome::Fine) => ExitCode::SUCCESS,
        Ok(Outcome::Faulty) => ExitCode::FAILURE,
        Ok(Outcome::Misused) => ExitCode::from(2),
        Err(error) => {
            terminal::fail(&error);
            ExitCode::FAILURE
        }
    }
}

fn run(Cli { root, command }: Cli) -> Result<Outcome> {
    let folder = || SiteFolder::open(&root);
    let text = match command {
        Command::Build(args) => return build::run(&folder()?, &root, args),
        Command::Check(args) => return check::run(&folder()?, args),
        Command::Serve(args) => return serve::run(folder()?, args),
        Command::Init(args) => return init::run(&root, args),
        Command::Diff(args) => return diff::run(&folder()?, args),
        Command::New(args) => return new::run(&folder()?, &root, args),
        Command::Import(args) => return import::run(&folder()?, &root, args),
        Command::Schema { markdown: true } => schema::reference::reference().into_bytes(),
        Command::Schema { markdown: false } => {
            let settings = folder()?.load_parts(&[config::FILE], None).settings();
            if terminal::report(&settings.diagnostics) == Outcome::Faulty {
                return Ok(Outcome::Faulty);
            }
            json_schema(&settings.config.required).into_bytes()
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tokenrate", &mut script);
            script
        }
    };
    terminal::output(&text).map(|()| Outcome::Fine)
}

/// Reads a `--base-url`.
fn base_url(url: &str) -> Result<Base, &'static str> {
    Base::parse(url)
}

/// A path in the site as the user would type it, given the `--root` that they typed.
fn from_here(root: &Path, path: &str) -> PathBuf {
    root.strip_prefix(".").unwrap_or(root).join(path)
}
