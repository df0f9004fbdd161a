//! When two spellings are one name, and the URLs that they get.

use serde_json::json;

use crate::support::{BASE_URL, Site, assert_contains, assert_reads, report};

fn site_of_models(models: &[&str]) -> Site {
    Site::of_cases(models.iter().map(|model| report(&format!("model: {model}"))))
}

#[test]
fn spellings_of_one_name_share_a_page_under_the_commonest() {
    let public = site_of_models(&["foo bar_9b", "FooBar-9B", "Ｆｏｏ-Bar 9B", "FooBar-9B"]).build();
    assert!(public.runs().iter().all(|run| run["model"] == "FooBar-9B"));
    assert_eq!(public.page("/models/foobar-9b/").cards().len(), 4);
    assert_eq!(public.page("/models/foo-bar-9b/").redirect(), Some("/models/foobar-9b/"));
}

#[test]
fn a_report_counts_once_for_each_spelling_in_its_runs() {
    let run = |model| format!("\n  - generation: 50\n    model: {model}");
    let runs = ["NovaCoder", "Nova.Coder", "NovaCoder", "Other", "NovaCoder"].map(run).concat();
    let public = site_of_models(&["Nova Coder", "Nova Coder"]).report("a", &format!("runs:{runs}")).build();
    for former in ["/models/novacoder/", "/models/nova.coder/"] {
        assert_eq!(public.page(former).redirect(), Some("/models/nova-coder/"));
    }
}

#[test]
fn a_url_keeps_working_when_the_commonest_spelling_changes() {
    let site = site_of_models(&["FooBar 9B"]);
    assert_eq!(site.build().page("/models/foobar-9b/").redirect(), None);
    site.report("b", "model: Foo Bar 9B").report("c", "model: Foo Bar 9B");
    let public = site.build_with(&["--base-url", BASE_URL]);
    assert_eq!(public.page("/models/foobar-9b/").redirect(), Some("/speed/models/foo-bar-9b/"));
}

#[test]
fn different_names_keep_their_own_pages() {
    let cases = [
        ("Gemma 3 1B", "gemma-3-1b"),
        ("Gemma 31B", "gemma-31b"),
        ("Gemma 3.1B", "gemma-3.1b"),
        ("Command R", "command-r"),
        ("Command R+", "command-r-plus"),
        ("Qwen3.8-27B", "qwen3.8-27b"),
        ("通义千问 7B", "通义千问-7b"),
        ("Mode\u{300}le", "mod\u{e8}le"),
    ];
    let public = site_of_models(&cases.map(|(model, _)| model)).build();
    for (index, (_, slug)) in cases.iter().enumerate() {
        assert_eq!(public.page(&format!("/models/{slug}/")).cards(), [format!("{index:04}")]);
    }
}

#[test]
fn plus_and_composed_accents_do_not_split_a_name() {
    let runs = site_of_models(&["Foo R+", "Foo R plus", "Mode\u{300}le", "Mod\u{e8}le"]).build().runs();
    assert_eq!(runs[0]["model"], runs[1]["model"]);
    assert_eq!(runs[2]["model"], runs[3]["model"]);
}

#[test]
fn aliases_take_the_catalogue_name() {
    assert_reads(&[
        ("chip: Apple M2 Ultra", json!({"chip": "M2 Ultra"})),
        ("chip: NVIDIA GeForce RTX 4090", json!({"chip": "RTX 4090"})),
        ("chip: rtx4090", json!({"chip": "RTX 4090"})),
        ("runtime: llama-cpp", json!({"runtime": "llama.cpp"})),
        ("runtime: lmstudio", json!({"runtime": "LM Studio"})),
    ]);
}

#[test]
fn an_alias_that_a_report_uses_redirects() {
    let public = Site::with_report("chip: Apple M2 Ultra\nruntime: llama-cpp").build();
    assert_eq!(public.page("/chips/apple-m2-ultra/").redirect(), Some("/chips/m2-ultra/"));
    assert_eq!(public.page("/runtimes/llama-cpp/").redirect(), Some("/runtimes/llama.cpp/"));
}

#[test]
fn a_slip_gets_a_suggestion_and_is_not_merged() {
    let site = Site::with_report("runtime: lama.cpp");
    assert_contains(&site.warning().text(), "llama.cpp");
    assert_eq!(site.build().runs()[0]["runtime"], "lama.cpp");
}

#[test]
fn other_digits_or_a_short_name_are_no_slip() {
    assert_eq!(Site::with_report("chip: M9 Ultra\nruntime: vLLN").problems(), []);
}

#[test]
fn a_name_cannot_climb_out_of_its_folder_or_take_a_built_in_route() {
    let site = site_of_models(&["page", "index.html", "'%2e%2e%2fup'", r"..\..\up", "CON"]);
    let public = site.write("tokenrate.toml", "page_size = 1").build();
    let pages = public.pages().into_iter().filter(|(path, _)| path.starts_with("/models/"));
    let mut listed: Vec<_> = pages
        .flat_map(|(_, page)| page.attributes(".card h3 a", "href").first().map(|link| link.to_string()))
        .collect();
    listed.sort();
    assert_eq!(listed, [0, 1, 2, 3, 4].map(|index| format!("/reports/{index:04}/")));
}

#[test]
fn a_placeholder_with_a_slash_is_not_a_hub_id() {
    let site = Site::with_report("model: N/A");
    site.run(&["build"]);
    assert!(!site.public().has("/models/a/"), "`N/A` was read as a model named `A`");
}

#[test]
fn a_name_that_would_read_differently_once_exported_is_refused() {
    assert!(Site::with_report("chip: 2x 2x RTX 3090").error().message.contains("more than one way"));
}

#[test]
fn any_white_space_may_part_the_chips_of_a_rig() {
    let chips = [r#""RTX 4090, RTX 3090""#, r#""RTX 4090,\nRTX 3090""#, "RTX 4090\u{a0}+\u{a0}RTX 3090"];
    let runs = Site::of_cases(chips.map(|chip| report(&format!("chip: {chip}")))).build().runs();
    for run in runs {
        assert_eq!(run["chip"], serde_json::json!(["RTX 4090", "RTX 3090"]));
    }
}
