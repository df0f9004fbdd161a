//! Which reports a list shows, in what order, and what their cards say.

use crate::support::{Site, assert_contains, assert_lacks, report};

#[test]
fn reports_are_newest_first_and_undated_last() {
    let site = Site::with_report("");
    site.report("b", "date: 2026-03-01").report("c", "date: 2026-01-01\nadded: 2026-04-01");
    let public = site.report("d", "date: 2026-02-01").build();
    assert_eq!(public.page("/reports/").cards(), ["c", "b", "d", "a"]);
}

#[test]
fn long_lists_go_on_over_linked_pages() {
    let site =
        Site::of_cases((1..=5).rev().map(|day| report(&format!("memory: 128 GB\ndate: 2026-10-0{day}"))));
    let public = site.write("tokenrate.toml", "page_size = 2").build();
    for list in [
        "/reports/",
        "/chips/m2-ultra/",
        "/chips/m2-ultra/128gb/",
        "/models/example-7b/",
        "/runtimes/llama.cpp/",
    ] {
        let urls = [list.to_owned(), format!("{list}page/2/"), format!("{list}page/3/")];
        let pages = urls.each_ref().map(|url| public.page(url));
        assert_eq!(pages.each_ref().map(|page| page.cards().join(" ")), ["0000 0001", "0002 0003", "0004"]);
        let links = |selector| pages.each_ref().map(|page| page.attributes(selector, "href").concat());
        assert_eq!(links("a[rel=next]"), [&*urls[1], &urls[2], ""]);
        assert_eq!(links("a[rel=prev]"), ["", &urls[0], &urls[1]]);
        assert!(!public.has(&format!("{list}page/1/")) && !public.has(&format!("{list}page/4/")));
    }
}

#[test]
fn a_page_holds_fifty_and_the_home_page_is_capped() {
    let site = Site::of_cases((0..51).map(|index| report(&format!("model: Example {index}B"))));
    let public = site.build();
    assert_eq!(public.page("/reports/").cards().len(), 50);
    assert_eq!(public.page("/reports/page/2/").cards().len(), 1);
    assert!(public.has("/models/page/2/"));
    assert!((1..50).contains(&public.page("/").cards().len()));
}

#[test]
fn a_card_shows_a_run_that_belongs_on_its_page() {
    let second = "generation: 62\n    chip: RTX 4090\n    model: Other 8B\n    runtime: vLLM";
    let public = Site::with_report(&format!("title: Two\nruns:\n  - generation: 41\n  - {second}")).build();
    let lists = [
        ("41.0", ["/chips/m2-ultra/", "/models/example-7b/", "/runtimes/llama.cpp/"]),
        ("62.0", ["/chips/rtx-4090/", "/models/other-8b/", "/runtimes/vllm/"]),
    ];
    for (rate, urls) in lists {
        assert_eq!(urls.map(|url| public.page(url).text(".card .generation b")), [rate; 3]);
    }
}

#[test]
fn a_run_is_listed_apart_from_its_neighbours_by_any_one_field() {
    let cases = [
        ("chip: M1 Max", "/chips/m1-max/"),
        ("chip: [M2 Ultra, M1 Max, M1 Max]", "/chips/m1-max/"),
        ("model: Other 8B", "/models/other-8b/"),
        ("runtime: vLLM", "/runtimes/vllm/"),
        ("memory: 192 GB", "/chips/m2-ultra/192gb/"),
        ("devices: 2", "/memory/256gb/"),
    ];
    for (field, list) in cases {
        let (plain, odd) = ("\n  - generation: 41", format!("\n  - generation: 62\n    {field}"));
        let runs = [plain, plain, &odd, &odd, plain, &odd].concat();
        let public = Site::with_report(&format!("title: Six\nmemory: 128 GB\nruns:{runs}")).build();
        let text = public.page(list).text("main");
        assert_contains(&text, "62.0");
        assert_contains(&text, "3 runs");
        assert_lacks(&text, "41.0");
    }
}

#[test]
fn a_mixed_rig_is_listed_under_each_chip() {
    let public = Site::with_report("chip: [RTX 3090, RTX 4090]").build();
    assert_eq!(public.page("/chips/rtx-3090/").cards(), ["a"]);
    assert_eq!(public.page("/chips/rtx-4090/").cards(), ["a"]);
}

#[test]
fn a_memory_page_holds_the_runs_that_state_its_size() {
    let site = Site::with_report("memory: 128 GB");
    let public = site.report("b", "memory: 121.6 GiB").report("c", "memory: 192 GB").report("d", "").build();
    assert_eq!(public.page("/chips/m2-ultra/128gb/").cards(), ["a", "b"]);
    assert_eq!(public.page("/chips/m2-ultra/192gb/").cards(), ["c"]);
    assert_eq!(public.page("/chips/m2-ultra/").cards(), ["a", "b", "c", "d"]);
}

#[test]
fn a_chip_sold_in_one_size_has_no_memory_page() {
    let public = Site::with_report("chip: RTX 3090\nmemory: 24 GB").build();
    assert!(public.has("/chips/rtx-3090/") && !public.has("/chips/rtx-3090/24gb/"));
}

#[test]
fn a_card_shows_what_is_stated_and_invents_nothing() {
    let site =
        Site::with_report("prefill: 900\nquant: Q4_K_M\nkv_cache: q8_0\nflash_attention: on\nmtp: off");
    let public = site.report("b", "").build();
    let cards = public.page("/reports/").texts(".card");
    for stated in ["900.0", "Q4_K_M", "GGUF", "q8_0", "Flash attention on", "MTP off"] {
        assert_contains(&cards[0], stated);
    }
    for unstated in ["Flash attention off", "MTP off"] {
        assert_lacks(&cards[1], unstated);
    }
}

#[test]
fn a_status_is_marked_wherever_the_figure_appears() {
    let site = Site::with_report("generation: 43.7\nstatus: disputed\nadded: 2026-10-07");
    let public = site.report("b", "").build_with(&["--base-url", crate::support::BASE_URL]);
    let showing: Vec<_> =
        public.pages().into_iter().filter(|(_, page)| page.text("body").contains("43.7")).collect();
    assert!(showing.len() > 1);
    for (path, page) in showing {
        assert!(page.text("body").to_lowercase().contains("disputed"), "{path}");
    }
    assert_contains(&public.text("/feed.xml").to_lowercase(), "disputed");
}
