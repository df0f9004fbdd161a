//! One run of the binary.

use std::ffi::OsStr;
use std::io::Write;
use std::path::Path;
use std::process::{self, Stdio};

use serde::Deserialize;

const BINARY: &str = env!("CARGO_BIN_EXE_tokenrate");

pub struct Command {
    process: process::Command,
    stdin: Vec<u8>,
}

impl Command {
    pub(super) fn new(folder: &Path, args: &[&str]) -> Self {
        Self::of(BINARY, folder, args)
    }

    fn of(program: impl AsRef<OsStr>, folder: &Path, args: &[&str]) -> Self {
        let mut process = process::Command::new(program);
        process.current_dir(folder).args(args).env_remove("CLICOLOR_FORCE");
        process.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Self { process, stdin: Vec::new() }
    }

    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.process.env(name, value);
        self
    }

    pub fn stdin(self, bytes: impl Into<Vec<u8>>) -> Self {
        Self { stdin: bytes.into(), ..self }
    }

    /// Sends standard output elsewhere. Its [`Output`] is then empty.
    pub fn stdout(mut self, to: impl Into<Stdio>) -> Self {
        self.process.stdout(to);
        self
    }

    pub fn stderr(mut self, to: impl Into<Stdio>) -> Self {
        self.process.stderr(to);
        self
    }

    /// Starts it, and does not wait.
    pub fn spawn(&mut self) -> process::Child {
        self.process.spawn().expect("the binary starts")
    }

    #[track_caller]
    pub fn run(mut self) -> Output {
        let mut child = self.spawn();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            // A command that reads no input may close the pipe first.
            scope.spawn(move || stdin.write_all(&self.stdin).ok());
            child.wait_with_output().unwrap()
        });
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        let Some(code @ 0..=2) = output.status.code() else {
            panic!("crashed, {}:\n{stderr}", output.status)
        };
        Output { code, stdout, stderr }
    }
}

#[cfg(unix)]
impl super::Site {
    /// The binary, as on a full disk: a write fails beyond so many blocks of a file.
    pub fn command_with_room(&self, blocks: usize, args: &[&str]) -> Command {
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$@\"");
        Command::of("sh", &self.path(""), &[&["-c", &script, "sh", BINARY], args].concat())
    }

    /// The binary, run by an owner of the site whom permissions bind, as they do not bind root.
    pub fn command_as_user(&self, args: &[&str]) -> Command {
        use std::os::unix::fs::{MetadataExt, chown};
        use std::os::unix::process::CommandExt;
        const NOBODY: u32 = 65534;

        // The owner of the temporary folder is whoever runs the tests.
        let scratch = self.path("..").canonicalize().unwrap();
        if scratch.metadata().unwrap().uid() != 0 {
            return self.command(args);
        }
        for entry in walkdir::WalkDir::new(self.path("")) {
            chown(entry.unwrap().path(), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        // The build folder may be closed to others. A copy made by this process could not be run
        // while another test's child still held it open.
        let binary = scratch.join("tokenrate");
        if !binary.exists() && std::fs::hard_link(BINARY, &binary).is_err() {
            assert!(process::Command::new("cp").arg(BINARY).arg(&binary).status().unwrap().success());
        }
        std::fs::set_permissions(&scratch, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
        let mut command = Command::of(binary, &self.path(""), args);
        command.process.uid(NOBODY).gid(NOBODY);
        command
    }
}

pub struct Output {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "wrong exit status\n{}{}", self.stdout, self.stderr);
        self
    }
}

/// An item of `check --format json`.
#[derive(Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct Problem {
    pub severity: String,
    pub code: String,
    pub file: String,
    pub line: Option<usize>,
    pub column: Option<usize>,
    pub message: String,
    pub hint: String,
}

impl Problem {
    pub fn is_error(&self) -> bool {
        self.severity == "error"
    }

    /// All that it tells the reader.
    pub fn text(&self) -> String {
        format!("{}\n{}", self.message, self.hint)
    }
}
