//! What the preview answers, and where it listens.

use std::net::TcpListener;

use crate::support::preview::Preview;
use crate::support::{BASE_URL, Site, assert_contains, assert_lacks, report};

#[test]
fn it_prints_the_loopback_address_that_it_bound() {
    let site = Site::with_report("title: First");
    let preview = site.serve(&[]);
    let port: u16 = preview.address.strip_prefix("127.0.0.1:").unwrap().parse().unwrap();
    assert_ne!(port, 0);
    assert_eq!(preview.urls(), [format!("http://127.0.0.1:{port}/")]);
    assert_eq!(preview.get("/reports/a/").page().text("h1"), "First");
}

#[test]
fn a_second_preview_moves_on_from_the_default_port() {
    let sites = ["One", "Two"].map(|title| Site::with_report(&format!("title: {title}")));
    let [one, two] = sites.each_ref().map(|site| Preview::start(site.command(&["serve"])));
    for (preview, title) in [(&one, "One"), (&two, "Two")] {
        assert!(preview.address.starts_with("127.0.0.1:40"), "{}", preview.address);
        assert_eq!(preview.get("/reports/a/").page().text("h1"), title);
    }
}

#[test]
fn a_busy_chosen_port_is_a_plain_error() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let output = Site::new().run(&["serve", "--port", &port]).exits(1);
    assert_contains(&output.stderr, &format!("error: cannot listen on port {port}"));
    assert_eq!((output.stderr.lines().count(), &*output.stdout), (1, ""));
}

#[cfg(target_os = "linux")]
#[test]
fn open_hands_the_printed_url_to_the_browser() {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    let site = Site::new();
    site.write("../bin/xdg-open", "#!/bin/sh\necho \"$1\" > \"$0.url\"\n");
    fs::set_permissions(site.path("../bin/xdg-open"), fs::Permissions::from_mode(0o755)).unwrap();
    let command = site.command(&["serve", "--port", "0", "--open", "--base-url", BASE_URL]);
    let preview = Preview::start(command.env("PATH", site.path("../bin").to_str().unwrap()));
    let opened = || fs::read_to_string(site.path("../bin/xdg-open.url")).unwrap_or_default();
    preview.until("the browser", || opened().trim() == preview.urls()[0]);
}

#[test]
fn a_folder_that_is_no_site_is_pointed_out_and_watched() {
    let site = Site::new();
    let preview = site.remove("content").serve(&[]);
    assert_contains(&preview.stderr(), "holds no content/ folder");
    site.report("a", "title: First");
    preview.shows("/reports/a/", "First");
}

#[test]
fn the_site_stands_under_its_sub_path() {
    let site = Site::with_report("");
    let preview = site.serve(&["--base-url", BASE_URL]);
    assert_eq!(preview.urls(), [format!("http://{}/speed/", preview.address)]);
    for (path, status, location) in [
        ("/speed/reports/a/", 200, ""),
        ("/speed", 301, "/speed/"),
        ("/", 302, "/speed/"),
        ("/reports/a/", 404, ""),
        ("/assets/style.css", 404, ""),
    ] {
        let response = preview.get(path);
        assert_eq!((response.status, response.header("location")), (status, location), "{path}");
    }
}

#[test]
fn a_new_sub_path_is_announced() {
    let site = Site::with_report("title: First");
    let preview = site.serve(&[]);
    site.save("tokenrate.toml", format!("base_url = \"{BASE_URL}\"\n"));
    preview.until("a second URL", || preview.urls().len() == 2);
    assert_eq!(preview.urls()[1], format!("http://{}/speed/", preview.address));
    preview.matches_build(&site, "/speed/", &[]);
}

#[test]
fn slashes_and_index_files_work_as_on_github_pages() {
    let site = Site::with_report("");
    let preview = site.serve(&[]);
    for (path, status, location) in [
        ("/reports/a", 301, "/reports/a/"),
        ("/reports/a?x=1&y=%20", 301, "/reports/a/?x=1&y=%20"),
        ("/reports/a/?x=1", 200, ""),
        ("/reports/a/index.html", 200, ""),
        ("/404", 200, ""),
        ("/reports/A/", 404, ""),
        ("/assets/", 404, ""),
        ("/assets/style.css/", 404, ""),
    ] {
        let response = preview.get(path);
        assert_eq!((response.status, response.header("location")), (status, location), "{path}");
    }
}

#[test]
fn each_file_has_its_type_and_is_never_cached() {
    let site = Site::new();
    site.prose("a", "![Chart](chart.png) [Log](run.txt)").write("assets/own.js", "1;");
    site.write("content/chart.png", b"\x89PNG").write("content/run.txt", "Done.");
    let preview = site.serve(&["--base-url", "https://example.org/"]);
    for (path, kind) in [
        ("/", "text/html; charset=utf-8"),
        ("/assets/style.css", "text/css; charset=utf-8"),
        ("/assets/own.js", "text/javascript; charset=utf-8"),
        ("/assets/icon.svg", "image/svg+xml"),
        ("/data/runs.json", "application/json; charset=utf-8"),
        ("/data/runs.csv", "text/csv; charset=utf-8"),
        ("/feed.xml", "application/xml"),
        ("/files/chart.png", "image/png"),
        ("/files/run.txt", "text/plain; charset=utf-8"),
    ] {
        let response = preview.get(path);
        assert_eq!((response.status, response.header("content-type")), (200, kind), "{path}");
        assert_eq!(response.header("cache-control"), "no-store");
        assert_eq!(response.reloads(), path == "/", "{path}");
    }
}

#[test]
fn a_missing_page_is_the_404_page_and_reloads() {
    let site = Site::new();
    let response = site.serve(&[]).get("/reports/not-yet/");
    assert_eq!((response.status, &*response.page().text("h1")), (404, "Page not found"));
    assert!(response.reloads());
}

#[test]
fn head_gives_no_body_and_other_methods_are_refused() {
    let site = Site::new();
    let preview = site.serve(&[]);
    let head = preview.request("HEAD", "/", &preview.address);
    assert_eq!((head.status, head.body.len()), (200, 0));
    assert_eq!(head.header("content-length"), preview.get("/").body.len().to_string());
    let post = preview.request("POST", "/", &preview.address);
    assert_eq!((post.status, post.header("allow")), (405, "GET, HEAD"));
}

#[test]
fn dots_and_unicode_in_names_are_served_as_built() {
    let site = Site::new();
    site.report("v1.2", "title: Older").report("v1.3", "title: Newer").report("模型", "title: Han");
    site.prose("photo", "![Eel](\u{e5}l.jpg)").write("content/a\u{30a}l.jpg", "eel");
    site.write("assets/two words.css", "a {}").write("assets/o\u{308}l.css", "b {}");
    let preview = site.serve(&[]);
    preview.shows("/reports/v1.2/", "Older");
    preview.shows("/reports/v1.3/", "Newer");
    assert_eq!(preview.get("/reports/v1.2").header("location"), "/reports/v1.2/");
    for path in ["/files/%C3%A5l.jpg", "/files/a%CC%8Al.jpg"] {
        assert_eq!(preview.get(path).text(), "eel", "{path}");
    }
    assert_eq!(preview.get("/assets/o%CC%88l.css").status, 200);
    preview.matches_build(&site, "/", &[]);
}

#[test]
fn only_routes_are_served_never_a_path_on_disk() {
    let site = Site::with_report("");
    for path in ["../outside.txt", "notes.txt", "content/notes.bin", "assets/.hidden", "public/old.txt"] {
        site.write(path, "not for readers");
    }
    let preview = site.write("tokenrate.toml", "# not for readers\n").serve(&[]);
    for path in [
        "/tokenrate.toml",
        "/notes.txt",
        "/old.txt",
        "/public/old.txt",
        "/content/a.md",
        "/files/a.md",
        "/files/notes.bin",
        "/assets/.hidden",
        "/../outside.txt",
        "/assets/../tokenrate.toml",
        "/files/%2e%2e/%2e%2e/outside.txt",
        "/files/..%5cnotes.txt",
        "/%00",
        "/%ff%",
        &format!("/{}", site.path("notes.txt").display()).replace(' ', "%20"),
    ] {
        let response = preview.get(path);
        assert_eq!(response.status, 404, "{path}");
        assert_lacks(&response.text(), "not for readers");
    }
}

#[test]
fn a_foreign_host_header_is_refused() {
    let site = Site::new();
    let preview = site.serve(&[]);
    for host in ["localhost", "LOCALHOST:4000", "site.localhost:80", "127.0.0.1:8080", "[::1]:4000", "[::1]"]
    {
        assert_eq!(preview.request("GET", "/", host).status, 200, "{host}");
    }
    for host in ["example.org", "example.org:4000", "localhost.example.org", "127.0.0.1.example.org"] {
        for path in ["/", "/data/runs.json", "/.tokenrate/events"] {
            assert_eq!(preview.request("GET", path, host).status, 403, "{host}{path}");
        }
    }
}

#[test]
fn the_preview_writes_nothing_and_leaves_no_trace_in_a_build() {
    let site = Site::with_report("title: First");
    let preview = site.serve(&[]);
    site.save("content/a.md", report("title: Second"));
    preview.shows("/reports/a/", "Second");
    assert_eq!(site.path("").read_dir().unwrap().count(), 1, "only content/ should be there");

    let built = site.build().files();
    for (path, bytes) in &built {
        let text = format!("{path} {}", String::from_utf8_lossy(bytes));
        ["/.tokenrate/", "tokenrate_errors", "EventSource"].iter().for_each(|own| assert_lacks(&text, own));
    }
    site.save("content/a.md", report("title: Third"));
    preview.shows("/reports/a/", "Third");
    assert_eq!(site.public().differences(&built), [""; 0]);
}

#[test]
fn events_tell_a_stylesheet_from_a_page() {
    let site = Site::with_report("");
    let preview = site.write("assets/style.css", "a {}").serve(&[]);
    let mut events = preview.events();
    let start = events.next().unwrap();
    site.save("assets/style.css", "b {}");
    let styled = events.next().unwrap();
    assert!(styled["pages"] == start["pages"] && styled["styles"].as_u64() > start["styles"].as_u64());
    site.save("content/a.md", report("title: Second"));
    assert!(events.next().unwrap()["pages"].as_u64() > start["pages"].as_u64());
    // No waiting: the site is swapped in before the event is sent.
    assert_eq!(preview.get("/reports/a/").page().text("h1"), "Second");
}
