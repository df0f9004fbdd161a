//! A site's folder as a git repository.

use std::process::Command;

use super::Site;

impl Site {
    /// A program to be run in the site's root, deaf to the git settings of whoever runs the tests.
    pub fn program(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        command.current_dir(self.path(""));
        command.env("GIT_CONFIG_GLOBAL", self.path("../no-settings")).env("GIT_CONFIG_NOSYSTEM", "1");
        command
    }

    /// Runs git, which must succeed, and gives its output.
    #[track_caller]
    pub fn git(&self, args: &[&str]) -> String {
        let identity = ["-c", "user.name=Tester", "-c", "user.email=tester@example.org"];
        let output = self.program("git").args(identity).args(args).output().expect("git starts");
        assert!(output.status.success(), "git {args:?}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Makes the site's folder a repository with no commit, on the branch `main`.
    pub fn git_init(&self) -> &Self {
        self.git(&["init", "--initial-branch", "main"]);
        self
    }

    /// Commits every file.
    pub fn commit(&self) -> &Self {
        self.git(&["add", "--all"]);
        self.git(&["commit", "--allow-empty", "--message", "Change the site"]);
        self
    }
}
