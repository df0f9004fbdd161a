//! The preview follows what editors, file managers and git do, by events and by polling.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::thread;
use std::time::Duration;

use walkdir::WalkDir;

use crate::support::{BASE_URL, Site, assert_lacks, report};

const METHODS: [&[&str]; 2] = [&[], &["--poll"]];

#[test]
fn three_saves_by_rename_in_a_row_are_all_seen() {
    let files = [
        ("tokenrate.toml", "title = \"TEXT\"\n".into(), "/reports/"),
        ("catalog/mine.yaml", "chips:\n  - name: TEXT\n    aliases: [Wafer]\n".into(), "/reports/a/"),
        ("templates/home.html", "TEXT".into(), "/"),
        ("assets/own.js", "TEXT".into(), "/assets/own.js"),
        ("content/b.md", report("title: TEXT"), "/reports/b/"),
    ];
    for method in METHODS {
        let site = Site::with_report("chip: Wafer");
        for (path, text, _) in &files {
            site.write(path, text);
        }
        let preview = site.serve(method);
        for (index, (path, text, page)) in files.iter().enumerate() {
            for save in 1..=3 {
                let mark = format!("File {index} save {save}");
                site.save(path, text.replace("TEXT", &mark));
                preview.shows(page, &mark);
            }
        }
    }
}

#[test]
fn reports_are_checked_again_when_the_site_requires_other_fields() {
    let site = Site::with_report("");
    let preview = site.serve(&[]);
    site.save("tokenrate.toml", "require = [\"quant\"]");
    preview.shows_error("/", "content/a.md");
    site.save("tokenrate.toml", "title = \"Lenient\"");
    preview.shows("/reports/a/", "Lenient");
}

#[test]
fn misnamed_settings_are_an_error_for_as_long_as_they_are_there() {
    for method in METHODS {
        let site = Site::with_report("title: First");
        let preview = site.write("tokenrate.toml.txt", "").serve(method);
        preview.shows_error("/", "rename it to tokenrate.toml");
        site.remove("tokenrate.toml.txt");
        preview.shows("/", "First");
        site.write("tokenrate.toml.txt", "title = \"Ours\"");
        preview.shows_error("/", "tokenrate.toml.txt");
        site.rename("tokenrate.toml.txt", "Tokenrate.toml.TXT");
        preview.shows_error("/", "Tokenrate.toml.TXT");
        site.rename("Tokenrate.toml.TXT", "tokenrate.toml");
        preview.shows("/", "Ours");
    }
}

#[test]
fn a_folder_that_takes_the_place_of_the_whole_site_is_followed() {
    for method in METHODS {
        let site = Site::with_report("title: First");
        let preview = site.serve(method);
        let root = site.path("").components().collect::<PathBuf>();
        // Deleted while it is the preview's working folder, then moved aside.
        fs::remove_dir_all(&root).unwrap();
        site.report("a", "title: Cloned anew");
        preview.shows("/reports/a/", "Cloned anew");
        fs::rename(&root, root.with_extension("old")).unwrap();
        preview.loses("/reports/a/");
        for title in ["Copied back", "Edited since"] {
            site.report("a", &format!("title: {title}"));
            preview.shows("/reports/a/", title);
        }
    }
}

#[test]
fn a_save_that_moves_the_old_file_aside_is_seen() {
    let site = Site::with_report("");
    let preview = site.serve(&[]);
    for title in ["First", "Second", "Third"] {
        site.rename("content/a.md", "content/a.md~").report("a", &format!("title: {title}"));
        site.remove("content/a.md~");
        preview.shows("/reports/a/", title);
    }
}

#[test]
fn one_save_is_one_rebuild_whatever_else_is_written() {
    for method in METHODS {
        let site = Site::new();
        // An attachment counts as changed whenever it is looked at, so it shows up any needless look.
        site.prose("a", "[Log](run.txt)").write("content/run.txt", "Done.");
        let preview = site.serve(method);
        site.save("content/b.md", report("title: Second"));
        preview.until("the rebuild", || preview.readings() > 1);

        for name in [".a.md.swp", ".a.md.kate-swp", "a.md~", ".#a.md", "#a.md#", "a.md___jb_tmp___"] {
            site.write(&format!("content/{name}"), "Not a report.");
        }
        site.remove("content/.a.md.kate-swp").write(".git/index", "").write("notes.md", "");
        site.save("content/b.md", report("title: Second"));
        preview.matches_build(&site, "/", &[]);
        thread::sleep(Duration::from_secs(2));
        assert_eq!(preview.readings(), 2, "{}", preview.stderr());
    }
}

#[test]
fn what_is_deleted_or_renamed_leaves_its_address_and_the_lists() {
    for method in METHODS {
        let site = Site::new();
        site.report("one/a", "title: Kept").report("b", "title: Withdrawn\nchip: M1 Max").report("c", "");
        let preview = site.serve(method);
        site.remove("content/b.md");
        preview.loses("/reports/b/");
        preview.loses("/chips/m1-max/");
        assert_lacks(&preview.get("/").text(), "Withdrawn");

        site.rename("content/c.md", "content/d.md").rename("content/one", "content/two");
        preview.until("the new names", || preview.get("/reports/").page().cards() == ["d", "two/a"]);
        preview.loses("/reports/one/a/");
        site.report("two/a", "title: Edited");
        preview.shows("/reports/two/a/", "Edited");
        site.remove("content/two");
        preview.loses("/reports/two/a/");
    }
}

#[test]
fn new_folders_are_watched_even_those_absent_at_the_start() {
    for method in METHODS {
        let site = Site::with_report("chip: Wafer");
        let preview = site.serve(method);
        for mark in ["Written", "Edited again"] {
            site.report("deep/er/still/b", &format!("title: {mark}"));
            preview.shows("/reports/deep/er/still/b/", mark);
            site.write("assets/fonts/own.css", mark);
            preview.shows("/assets/fonts/own.css", mark);
            site.write("templates/home.html", format!("Home {mark}"));
            preview.shows("/", &format!("Home {mark}"));
            site.write("catalog/mine.yaml", format!("chips:\n  - name: {mark}\n    aliases: [Wafer]\n"));
            preview.shows("/data/runs.json", &format!("\"chip\":\"{mark}\""));
        }
    }
}

#[test]
fn the_content_folder_itself_can_be_replaced() {
    let site = Site::new();
    let preview = site.report("one/a", "").serve(&[]);
    let edits_show = |id: &str| {
        for title in ["Written", "Edited"] {
            site.report(id, &format!("title: {title}"));
            preview.shows(&format!("/reports/{id}/"), title);
        }
    };
    site.rename("content", "aside");
    preview.loses("/reports/one/a/");
    edits_show("one/b");
    site.remove("content").rename("aside", "content");
    preview.loses("/reports/one/b/");
    edits_show("one/a");
    site.remove("content");
    edits_show("one/c");
}

#[test]
fn a_git_switch_of_thousands_of_files_is_followed() {
    const REPORTS: usize = 1500;
    let site = Site::new();
    let git = |args: &str| {
        let mut git = Command::new("git");
        git.current_dir(site.path("")).env_clear().env("PATH", std::env::var_os("PATH").unwrap());
        git.args(["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "gc.auto=0"]);
        let output = git.args(args.split(' ')).output().expect("git is installed");
        assert!(output.status.success(), "git {args}: {}", String::from_utf8_lossy(&output.stderr));
    };
    // The branches share half of their paths, and no text.
    let branches = [("one", 0), ("two", REPORTS / 2)];
    let id = |number: usize| format!("{}/{number}", number / 50);
    git("init");
    let exports = branches.map(|(branch, first)| {
        git(&format!("switch --orphan {branch}"));
        for number in first..first + REPORTS {
            site.report(&id(number), &format!("model: On {branch}"));
        }
        git("add content");
        git("commit -m Reports");
        site.serve(&[]).get("/data/runs.csv").body
    });
    assert_ne!(exports[0], exports[1]);

    let preview = site.serve(&[]);
    for ((branch, _), export) in branches.iter().zip(exports) {
        git(&format!("switch {branch}"));
        preview.until(&format!("all of branch {branch}"), || preview.get("/data/runs.csv").body == export);
    }
    preview.loses(&format!("/reports/{}/", id(0)));
    // Each folder that git has made is watched.
    for number in (REPORTS / 2..REPORTS / 2 + REPORTS).step_by(50) {
        site.report(&id(number), "model: Edited");
    }
    preview.until("an edit in each folder", || {
        preview.get("/data/runs.csv").text().matches("Edited").count() == REPORTS / 50
    });
}

#[test]
fn after_random_changes_every_route_equals_a_cold_build() {
    for (seed, method) in [(1, METHODS[0]), (2, METHODS[0]), (3, METHODS[1])] {
        println!("seed {seed}");
        let site = Site::new();
        let mut changes = Changes { site: &site, state: seed, count: 0 };
        changes.configure();
        (0..8).for_each(|_| changes.add_report());
        let preview = site.serve(method);
        let mut former = Vec::new();
        for _ in 0..8 {
            (0..8).for_each(|_| changes.make_one());
            former.extend(preview.matches_build(&site, "/speed/", &former));
            former.sort();
            former.dedup();
        }
    }
}

/// Random changes, each of which leaves the site sound.
struct Changes<'s> {
    site: &'s Site,
    state: u64,
    /// Makes each new name and text unlike all before it.
    count: usize,
}

impl Changes<'_> {
    fn below(&mut self, limit: usize) -> usize {
        self.state = self.state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.state >> 33) as usize % limit
    }

    fn fresh(&mut self) -> usize {
        self.count += 1;
        self.count
    }

    /// A file or a folder below `root`, if there is one.
    fn pick(&mut self, root: &str, is_folder: bool) -> Option<String> {
        let entries =
            WalkDir::new(self.site.path(root)).min_depth(1).sort_by_file_name().into_iter().flatten();
        let mut paths: Vec<_> = entries.filter(|entry| entry.file_type().is_dir() == is_folder).collect();
        let entry = (!paths.is_empty()).then(|| paths.swap_remove(self.below(paths.len())))?;
        Some(entry.path().strip_prefix(self.site.path("")).unwrap().to_str().unwrap().replace('\\', "/"))
    }

    fn write(&mut self, path: &str, text: String) {
        match self.below(3) {
            0 => self.site.save(path, text),
            1 => self.site.write(path, text),
            _ => self.site.write(path, "{% half written").write(path, text),
        };
    }

    fn report(&mut self) -> String {
        let chip = ["M2 Ultra", "M1 Max", "RTX 4090", "Wafer"][self.below(4)];
        let (model, day, rate) = (self.below(3), 1 + self.below(28), 10 + self.fresh());
        report(&format!("chip: {chip}\nmodel: Example {model}\ndate: 2025-02-{day:02}\ngeneration: {rate}"))
    }

    fn new_path(&mut self) -> String {
        let folder = ["", "a/", "a/b/", "c/"][self.below(4)];
        format!("content/{folder}r{}.md", self.fresh())
    }

    fn add_report(&mut self) {
        let (path, text) = (self.new_path(), self.report());
        self.write(&path, text);
    }

    fn configure(&mut self) {
        let (title, size) = (self.fresh(), 2 + self.below(4));
        self.write(
            "tokenrate.toml",
            format!("title = \"Site {title}\"\nbase_url = \"{BASE_URL}\"\npage_size = {size}\n"),
        );
    }

    fn make_one(&mut self) {
        let (site, fresh) = (self.site, self.fresh());
        let (file, folder) = (self.pick("content", false), self.pick("content", true));
        match (self.below(16), file, folder) {
            (0..=2, Some(file), _) => {
                let text = self.report();
                self.write(&file, text);
            }
            (3 | 4, Some(file), _) => drop(site.rename(&file, &self.new_path())),
            (5, Some(file), _) => drop(site.remove(&file)),
            (6 | 7, _, Some(folder)) => drop(site.rename(&folder, &format!("content/f{fresh}"))),
            (8, _, Some(folder)) => drop(site.remove(&folder)),
            (9, ..) => self.configure(),
            (10, ..) => self.write(
                "catalog/mine.yaml",
                format!("chips:\n  - name: Wafer {fresh}\n    aliases: [Wafer]\n"),
            ),
            (11, ..) => self.write("templates/card.html", format!("<p>{fresh} {{{{ report.title }}}}</p>")),
            (12, ..) => self.write(&format!("assets/own/{}.css", fresh % 2), format!("/* {fresh} */")),
            (13, ..) => {
                let root = ["catalog", "templates", "assets"][self.below(3)];
                if site.path(root).exists() {
                    site.remove(root);
                }
            }
            _ => self.add_report(),
        }
    }
}
