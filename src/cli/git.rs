//! Asking git about the repository that a site lies in. Nothing here changes it.

use std::collections::BTreeSet;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;

use anyhow::{Context, Result, bail};

pub struct Git<'a>(pub &'a Path);

/// A file in a commit.
pub struct Blob {
    /// From the folder that git was asked in.
    pub path: String,
    pub id: String,
    pub is_link: bool,
}

impl Git<'_> {
    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new("git");
        command.current_dir(self.0).arg("--no-optional-locks").args(args);
        command
    }

    fn run(&self, args: &[&str]) -> Result<String> {
        let output = self.command(args).stdin(Stdio::null()).output().context("cannot run git")?;
        if !output.status.success() {
            bail!("git {} failed: {}", args[0], String::from_utf8_lossy(&output.stderr).trim());
        }
        Ok(String::from_utf8_lossy_owned(output.stdout))
    }

    /// An answer of one line, if git has one.
    pub fn ask(&self, args: &[&str]) -> Option<String> {
        self.run(args).ok().map(|answer| answer.trim_end_matches(['\n', '\r']).to_owned())
    }

    /// The folder's path from the top of its repository: empty, or ending in `/`.
    pub fn prefix(&self) -> Option<String> {
        self.ask(&["rev-parse", "--show-prefix"])
    }

    pub fn commit(&self, name: &str) -> Option<String> {
        self.ask(&["rev-parse", "--verify", "--quiet", "--end-of-options", &format!("{name}^{{commit}}")])
    }

    /// The files of a commit, at or below this folder.
    pub fn tree(&self, commit: &str) -> Result<Vec<Blob>> {
        let listing = self.run(&["ls-tree", "-r", "-z", commit])?;
        let blob = |entry: &str| {
            let (details, path) = entry.split_once('\t')?;
            let [mode, "blob", id] = details.split(' ').collect::<Vec<_>>()[..] else { return None };
            Some(Blob { path: path.into(), id: id.into(), is_link: mode == "120000" })
        };
        Ok(listing.split('\0').filter_map(blob).collect())
    }

    /// The files here that may differ from a commit, new ones included.
    pub fn changed_since(&self, commit: &str) -> Result<Vec<String>> {
        // Unless it may rewrite the index, a `git diff` of the working tree also lists files that were only touched.
        let staged =
            self.run(&["diff", "--cached", "--name-only", "-z", "--no-renames", "--relative", commit, "--"])?;
        let unstaged = self.run(&["ls-files", "-z", "--modified", "--others", "--exclude-standard"])?;
        let paths: BTreeSet<_> =
            staged.split_terminator('\0').chain(unstaged.split_terminator('\0')).collect();
        Ok(paths.into_iter().map(Into::into).collect())
    }

    /// Calls `take` with each blob's size and a reader of its bytes.
    pub fn read(&self, blobs: &[&Blob], mut take: impl FnMut(&Blob, u64, &mut dyn Read)) -> Result<()> {
        let mut git = self
            .command(&["cat-file", "--batch"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .context("cannot run git")?;
        let (mut questions, answers) =
            git.stdin.take().zip(git.stdout.take()).context("cannot talk to git")?;
        let ids: String = blobs.iter().flat_map(|blob| [&blob.id, "\n"]).collect();
        thread::spawn(move || questions.write_all(ids.as_bytes()));

        let mut answers = BufReader::new(answers);
        for blob in blobs {
            let mut header = String::new();
            answers.read_line(&mut header)?;
            let size = header.trim_end().rsplit(' ').next().and_then(|size| size.parse().ok());
            let size: u64 = size.with_context(|| format!("git does not have the old {}", blob.path))?;
            let mut bytes = (&mut answers).take(size);
            take(blob, size, &mut bytes);
            // What was not wanted, and the line end after it.
            bytes.set_limit(bytes.limit() + 1);
            io::copy(&mut bytes, &mut io::sink())?;
        }
        git.wait().map(drop).context("cannot run git")
    }
}
