//! Names that Windows, or a disk that ignores case, would refuse or confuse.

use crate::support::{Site, assert_contains, assert_none};

/// Asserts that Windows could hold each of these paths.
#[track_caller]
fn assert_portable<'p>(paths: impl IntoIterator<Item = &'p str>) {
    let reserved = r#"(?i)(?:^|/)(?:con|prn|aux|nul|com\d|lpt\d) *(?:[./]|$)|[. ](?:/|$)|[\\:*?"<>|]"#;
    let reserved = regex::Regex::new(reserved).unwrap();
    assert_none(paths.into_iter().filter(|path| reserved.is_match(path)).map(str::to_owned));
}

#[test]
#[cfg(unix)]
fn reports_pages_and_names_get_addresses_that_any_system_can_hold() {
    let site = Site::new();
    let names = ["CON", "nul.x", "COM¹", "lpt9", "a\\b", "c:d", "dot.", "space ", "aux./what?"];
    for name in names {
        site.report(name, &format!("chip: '{name}'\nruntime: '{name}'"));
        site.write(&format!("content/pages/{name}.md"), "Text");
    }
    let public = site.build();
    assert_eq!(public.runs().len(), names.len());
    assert_portable(public.files().keys().map(String::as_str));
}

#[test]
#[cfg(unix)]
fn a_file_that_is_published_under_its_own_name_must_have_a_portable_one() {
    for folder in ["assets", "content"] {
        for name in ["NUL.txt", "con .txt", "com1.tar.txt", "aux/a.txt", "dot./a.txt", "a\\b.txt", "c:d.txt"]
        {
            let (site, path) = (Site::new(), format!("{folder}/{name}"));
            let problems = site
                .write(&path, "")
                .prose("a", &format!("[log](<./{name}>)").repeat(usize::from(folder == "content")))
                .problems();
            assert!(
                problems.iter().any(|own| own.code == "file-name" && own.file == path),
                "{path}: {problems:?}"
            );
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_asset_whose_name_is_not_utf8_is_refused() {
    let site = Site::new();
    let name: &std::ffi::OsStr = std::os::unix::ffi::OsStrExt::from_bytes(b"caf\xe9.css");
    std::fs::write(site.write("assets/a.css", "").path("assets").join(name), "").unwrap();
    assert_eq!(site.error().code, "file-name");
}

#[test]
fn a_rename_that_changes_only_case_leaves_nothing_under_the_old_name() {
    let write = |site: &Site, name: &str| {
        site.prose(&format!("{name}/{name}"), &format!("[log]({name}.log)"));
        site.write(&format!("content/{name}/{name}.log"), "log");
        site.write(&format!("content/pages/{name}.md"), "Text");
        site.write(&format!("assets/{name}/{name}.css"), "a {}");
    };
    let (site, clean) = (Site::new(), Site::new());
    write(&site, "Lab");
    site.build();
    write(site.remove("content").remove("assets"), "lab");
    write(&clean, "lab");
    assert_eq!(site.build().differences(&clean.build().files()), [""; 0]);
    let mut entries = walkdir::WalkDir::new(site.path("public")).into_iter();
    assert!(entries.all(|entry| entry.unwrap().file_name() != "Lab"));
}

fn table(ids: &[&str]) -> String {
    let rows = ids.iter().zip(1..).map(|(id, rate)| format!("{id},Z9,Example 7B,vLLM,{rate}\n"));
    ["report,chip,model,runtime,generation\n".into()].into_iter().chain(rows).collect()
}

#[test]
fn a_report_column_gives_portable_files_that_a_build_reads() {
    let ids =
        ["CON", "aux/nul.x", "a\\b", "C:\\c\\d", "dot.", "/top", "Pages/a", "README", ".hidden", "Taken"];
    let site = Site::new();
    let output = site.report("TAKEN", "").command(&["import"]).stdin(table(&ids)).run().exits(0);
    let paths = output.stdout.replace(std::path::MAIN_SEPARATOR, "/");
    assert_portable(paths.lines());
    assert_contains(&paths, "content/taken-2.md");
    assert_eq!(site.build().runs().len(), ids.len() + 1);
}

#[test]
fn a_report_column_cannot_name_a_folder_that_a_build_skips() {
    for id in ["old.tmp/a", "Thumbs.db/a"] {
        let site = Site::new();
        assert_contains(&site.command(&["import"]).stdin(table(&["fine", id])).run().exits(1).stderr, "skip");
        assert_eq!(site.path("content").read_dir().unwrap().count(), 0);
    }
}
