//! Kills, full disks, missing permissions, rival builds and closed pipes.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, PipeWriter};
use std::process::Child;

use proptest::sample::Index;
use walkdir::WalkDir;

use crate::properties::cases;
use crate::support::{Output, Site, assert_contains, assert_lacks};

type Files = BTreeMap<String, Vec<u8>>;

/// The files below a folder of the site, hidden ones too.
fn files_in(site: &Site, folder: &str) -> Files {
    let root = site.path(folder);
    let entries = WalkDir::new(&root).into_iter().map(Result::unwrap);
    let read = |entry: walkdir::DirEntry| {
        (entry.path().strip_prefix(&root).unwrap().display().to_string(), fs::read(entry.path()).unwrap())
    };
    entries.filter(|entry| entry.file_type().is_file()).map(read).collect()
}

/// Replaces the reports with ones whose pages all have `edition` in their address.
fn write_edition(site: &Site, edition: &str) {
    site.remove("content");
    for index in 0..12 {
        site.report(&format!("{edition}/{index}"), &format!("model: {edition} {index}"));
    }
}

/// A site that has been built, been given a foreign file, and then had all its reports replaced.
fn outdated_site() -> Site {
    let site = Site::new();
    write_edition(&site, "old");
    site.build();
    site.write("public/CNAME", "example.org");
    write_edition(&site, "new");
    site
}

/// What an [`outdated_site`] must come to.
fn clean_build() -> Files {
    let site = Site::new();
    write_edition(&site, "new");
    site.build();
    site.write("public/CNAME", "example.org").public().files()
}

#[track_caller]
fn assert_recovers(site: &Site, clean: &Files) {
    let sources = Site::new();
    write_edition(&sources, "new");
    assert!(files_in(site, "content") == files_in(&sources, "content"), "a source has changed");
    assert_eq!(site.build().differences(clean), [""; 0]);
}

/// Asserts status 1, and one line of error that says all of these things.
#[track_caller]
fn assert_fails(output: Output, words: &[&str]) {
    let stderr = output.exits(1).stderr;
    let errors: Vec<_> = stderr.lines().filter(|line| line.starts_with("error")).collect();
    assert_eq!(errors.len(), 1, "{stderr}");
    words.iter().for_each(|word| assert_contains(&stderr, word));
}

/// Kills a command once it has got so far, unless it ends first.
fn kill_when(mut child: Child, is_far_enough: impl Fn() -> bool) {
    while !is_far_enough() && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    child.kill().unwrap();
    child.wait().unwrap();
}

/// A spreadsheet that makes so many reports, each of a few kilobytes.
fn spreadsheet(reports: usize) -> String {
    let rows = (0..reports).map(|index| format!("Z9,Example {index}B,vLLM,50,{}\n", "word ".repeat(600)));
    ["chip,model,runtime,generation,note\n".into()].into_iter().chain(rows).collect()
}

#[test]
fn the_build_after_a_killed_one_equals_a_clean_one() {
    let clean = clean_build();
    for point in cases(8, proptest::arbitrary::any::<Index>()) {
        let site = outdated_site();
        // The pages that it will remove or add mark its progress.
        let before = site.public().files();
        let mut marks = site.public().differences(&clean);
        marks.retain(|path| before.contains_key(path) != clean.contains_key(path));
        let mark = point.get(&marks);
        kill_when(site.command(&["build"]).spawn(), || site.public().has(mark) == clean.contains_key(mark));
        assert_recovers(&site, &clean);
    }
}

#[test]
fn a_killed_import_leaves_whole_reports_and_the_next_adds_the_rest() {
    const REPORTS: usize = 60;
    let import = ["import", "../results.csv", "--set", "added=2026-10-07"];
    let start = || {
        let site = Site::new();
        site.write("../results.csv", spreadsheet(REPORTS));
        site
    };
    let reports = |site: &Site| {
        let mut files = files_in(site, "content");
        files.retain(|name, _| !name.starts_with('.'));
        files
    };
    let undisturbed = start();
    undisturbed.run(&import).exits(0);
    let expected = reports(&undisturbed);
    assert_eq!(expected.len(), REPORTS);

    for count in cases(5, 1..REPORTS) {
        let site = start();
        kill_when(site.command(&import).spawn(), || {
            site.path("content").read_dir().unwrap().count() >= count
        });
        assert!(reports(&site).iter().all(|(name, text)| expected.get(name) == Some(text)));
        assert_eq!(site.problems(), []);
        site.run(&import).exits(0);
        assert!(reports(&site) == expected, "killed at {count}");
    }
}

#[test]
fn builds_at_once_all_succeed_and_leave_a_clean_site() {
    let clean = clean_build();
    let (outdated, unbuilt) = (outdated_site(), Site::new());
    write_edition(&unbuilt, "new");
    for site in [outdated, unbuilt] {
        for build in [(); 3].map(|()| site.command(&["build"]).spawn()) {
            let output = build.wait_with_output().unwrap();
            assert!(output.status.success(), "{output:?}");
        }
        if !site.public().has("/CNAME") {
            site.write("public/CNAME", "example.org");
        }
        assert_eq!(site.public().differences(&clean), [""; 0]);
    }
}

/// Each command that ends by itself and has a result to print.
const PRINTING: [&[&str]; 9] = [
    &["build"],
    &["check", "--format", "json"],
    &["import", "../results.csv"],
    &["import", "--json", "../results.csv"],
    &["new"],
    &["init"],
    &["diff"],
    &["schema"],
    &["completions", "bash"],
];

fn site_for_any_command() -> Site {
    let site = Site::with_report("");
    site.write("../results.csv", spreadsheet(1));
    site.git_init().commit();
    site
}

fn closed_pipe() -> PipeWriter {
    io::pipe().unwrap().1
}

#[test]
fn closed_pipes_change_neither_the_status_nor_the_work_done() {
    let names = |site: &Site| ["content", "."].map(|folder| site.path(folder).read_dir().unwrap().count());
    for args in PRINTING.into_iter().chain([&["check"][..], &["--help"]]) {
        let (watched, unwatched) = (site_for_any_command(), site_for_any_command());
        let output = watched.command(args).stdout(closed_pipe()).run().exits(0);
        assert_lacks(&output.stderr, "error");
        unwatched.command(args).stdout(closed_pipe()).stderr(closed_pipe()).run().exits(0);
        assert_eq!(names(&unwatched), names(&watched), "{args:?}");
    }
    let site = Site::with_report("generation: 0");
    for (args, code) in [("build", 1), ("check", 1), ("import", 1), ("--wrong", 2)] {
        site.command(&[args]).stdout(closed_pipe()).stderr(closed_pipe()).run().exits(code);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_result_that_cannot_be_printed_is_an_error() {
    for args in PRINTING {
        let site = site_for_any_command();
        let full = fs::File::options().write(true).open("/dev/full").unwrap();
        assert_fails(site.command(args).stdout(full).run(), &["standard output", "No space"]);
    }
}

#[test]
#[cfg(unix)]
fn the_build_after_a_full_disk_equals_a_clean_one() {
    let clean = clean_build();
    // With no room the list of files fails, and with some a page does.
    for blocks in [0, 8] {
        let site = outdated_site();
        assert_fails(site.command_with_room(blocks, &["build"]).run(), &["cannot write", "public"]);
        assert_recovers(&site, &clean);
    }
}

#[test]
#[cfg(unix)]
fn a_full_disk_leaves_no_part_of_a_new_file() {
    for (blocks, args) in [(1, &["import", "../results.csv"][..]), (0, &["new"]), (0, &["init"])] {
        let site = Site::with_report("");
        let before = files_in(site.write("../results.csv", spreadsheet(3)), "");
        assert_fails(site.command_with_room(blocks, args).run(), &["cannot write"]);
        assert!(files_in(&site, "") == before, "{args:?}");
    }
}

/// Runs a command while `path` has these permissions.
#[cfg(unix)]
fn run_with_mode(site: &Site, path: &str, mode: u32, args: &[&str]) -> Output {
    let (command, path) = (site.command_as_user(args), site.path(path));
    let before = path.metadata().unwrap().permissions();
    fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(mode)).unwrap();
    let output = command.run();
    fs::set_permissions(&path, before).unwrap();
    output
}

#[test]
#[cfg(unix)]
fn a_build_names_what_it_may_not_read_or_write_and_the_next_is_clean() {
    let clean = clean_build();
    let cases = [
        ("content/new/3.md", 0o000, "content/new/3.md"),
        ("content/new", 0o000, "content/new"),
        ("public", 0o555, "public"),
        ("public/.tokenrate-files", 0o000, "public/.tokenrate-files"),
        ("public/reports/old/3", 0o555, "reports/old/3/index.html"),
        ("public/models", 0o000, "models/"),
        ("public/data", 0o555, "data/"),
    ];
    for (path, mode, named) in cases {
        let site = outdated_site();
        assert_fails(run_with_mode(&site, path, mode, &["build"]), &[named, "Permission denied"]);
        assert_recovers(&site, &clean);
    }
}

#[test]
#[cfg(unix)]
fn a_command_that_may_not_read_or_write_adds_nothing() {
    let import = &["import", "../results.csv"][..];
    let cases = [
        ("content", 0o555, import, "cannot write content/"),
        ("content", 0o555, &["new"], "cannot write content/"),
        (".", 0o555, &["init"], "cannot write tokenrate.toml"),
        ("../results.csv", 0o000, import, "cannot read ../results.csv"),
        ("catalog", 0o000, import, "catalog"),
    ];
    let site = Site::with_report("");
    let before = files_in(site.write("../results.csv", spreadsheet(3)).write("catalog/own.yaml", ""), "");
    for (path, mode, args, named) in cases {
        assert_fails(run_with_mode(&site, path, mode, args), &[named, "Permission denied"]);
        assert!(files_in(&site, "") == before, "{args:?}");
    }
}

#[test]
fn a_file_in_place_of_the_content_folder_does_not_empty_the_site() {
    let site = Site::with_report("");
    let before = site.build().files();
    assert_fails(site.remove("content").write("content", "").run(&["build"]), &["content is a file"]);
    assert_eq!(site.public().differences(&before), [""; 0]);
}
