//! `tokenrate.toml`.

use crate::support::{BASE_URL, Site, assert_contains};

#[test]
fn title_and_description_reach_the_home_page() {
    let text = "\u{feff}title = \"Our lab\"\r\ndescription = \"What we measured\"\r\n";
    let home = Site::new().write("tokenrate.toml", text).build().page("/");
    assert_contains(&home.text("title"), "Our lab");
    assert_eq!(home.attributes("meta[name=description]", "content"), ["What we measured"]);
}

#[test]
fn a_faulty_setting_is_an_error_at_its_line() {
    let lines = [
        "titel = \"x\"",
        "title = 3",
        "title = unquoted",
        "page_size = 0",
        "page_size = -1",
        "page_size = \"ten\"",
        "base_url = \"example.org/speed\"",
        "base_url = \"ftp://example.org\"",
        "base_url = \"https://\"",
        "repository = \"javascript:alert(1)\"",
        "require = [\"quantt\"]",
        "require = \"quant\"",
        "[site]",
    ];
    for line in lines {
        let error = Site::new().write("tokenrate.toml", format!("# Settings\n{line}\n")).error();
        assert_eq!((&*error.file, error.line), ("tokenrate.toml", Some(2)), "{line}");
    }
}

#[test]
fn the_base_url_may_lack_its_final_slash() {
    let site = Site::with_report("added: 2026-10-07");
    let expected = site.build_with(&["--base-url", BASE_URL]).files();
    site.write("tokenrate.toml", format!("base_url = {:?}", BASE_URL.trim_end_matches('/')));
    assert_eq!(site.build().differences(&expected), [""; 0]);
}

#[test]
fn the_flag_outranks_the_configured_base_url() {
    let site = Site::with_report("");
    let public = site
        .write("tokenrate.toml", "base_url = \"https://example.com\"")
        .build_with(&["--base-url", BASE_URL]);
    let page = public.page("/reports/a/");
    assert_eq!(page.attributes("link[rel=canonical]", "href"), [format!("{BASE_URL}reports/a/")]);
}

#[test]
fn the_edit_link_names_the_file_on_the_configured_branch() {
    let site = Site::new();
    site.write("tokenrate.toml", "repository = \"https://github.com/owner/repo\"\nbranch = \"trunk\"");
    let page = site.report("My Run #1", "").build().page("/reports/my-run-1/");
    let link = "https://github.com/owner/repo/edit/trunk/content/My%20Run%20%231.md";
    assert_eq!(page.attributes("a[href*='/edit/']", "href"), [link]);
}

#[test]
fn the_site_licence_covers_reports_that_state_none() {
    let site = Site::with_report("");
    let runs = site.report("b", "license: MIT").write("tokenrate.toml", "license = \"CC0\"").build().runs();
    assert_eq!([&runs[0]["license"], &runs[1]["license"]], ["CC0", "MIT"]);
}

#[test]
fn a_site_can_require_more_fields() {
    let site = Site::new();
    site.write("tokenrate.toml", "require = [\"quant\", \"author\"]");
    assert_contains(&site.report("a", "author: me").error().message, "quant");
    assert_contains(&site.report("a", "quant: Q8_0").error().message, "author");
    assert_eq!(site.report("a", "author: me\nmodel: Example-7B-Q8_0.gguf").problems(), []);
}

#[test]
fn a_slip_in_the_toml_is_one_error_that_names_its_cause() {
    let cases = [
        ("title: My site", "title = \"My site\""),
        ("title = “My site”", "straight quotes"),
        ("title\u{a0}= \"x\"", "no-break space"),
        ("title = \"a\"\ntitle = \"b\"", "keep one"),
        ("title = \"C:\\Users\"", "backslash"),
        ("require = [1]", "a list of fields"),
    ];
    for (text, cause) in cases {
        assert_contains(&Site::new().write("tokenrate.toml", text).error().text(), cause);
    }
}

#[test]
fn the_repository_may_be_copied_from_any_of_its_github_pages() {
    let site = Site::with_report("");
    site.write("tokenrate.toml", "repository = \"https://github.com/lab/speed/tree/main?tab=readme\"");
    let page = site.build().text("/reports/a/");
    assert_contains(&page, "https://github.com/lab/speed/edit/main/content/a.md");
}

#[test]
fn settings_that_cannot_be_read_stop_every_command_that_needs_them() {
    for file in ["tokenrate.toml", "catalog/own.yaml"] {
        let site = Site::new();
        assert_eq!(site.write(file, b"# Caf\xe9").error().code, "encoding");
        for command in ["new", "import"] {
            let output = site.command(&[command]).stdin("chip,model,runtime,generation\nA,B,C,5").run();
            assert_contains(&output.exits(1).stderr, file);
        }
    }
}

#[test]
fn misnamed_settings_and_catalogues_are_pointed_out() {
    let site = Site::with_report("");
    assert_eq!(site.write("catalog/own.yaml.txt", "chips: []").warning().file, "catalog/own.yaml.txt");
    site.write("tokenrate.toml.txt", "title = 'Ours'");
    for command in ["build", "check", "new", "import", "schema", "init"] {
        let output = site.command(&[command]).stdin("chip,model,runtime,generation\nA,B,C,5").run().exits(1);
        assert_contains(&output.stderr, "tokenrate.toml.txt");
        assert_contains(&output.stderr, "rename it to tokenrate.toml");
    }
    site.write("tokenrate.toml", "").build();
}
