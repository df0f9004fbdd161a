//! One run of the binary.

use std::io::Write;
use std::path::Path;
use std::process::{self, Stdio};

use serde::Deserialize;

pub struct Command {
    process: process::Command,
    stdin: Vec<u8>,
}

impl Command {
    pub(super) fn new(folder: &Path, args: &[&str]) -> Self {
        let mut process = process::Command::new(env!("CARGO_BIN_EXE_tokenrate"));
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

    /// Starts it with all three streams piped, and does not wait.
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
