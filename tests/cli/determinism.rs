//! The same input gives the same bytes.

use crate::support::{BASE_URL, Public, Site};

/// Full of ties: in dates, in counts, and between spellings.
fn build(order: impl Iterator<Item = usize>, zone: &str, threads: &str, locale: &str) -> Public {
    let site = Site::new();
    for index in order {
        let chip = ["M2 Ultra", "Wafer One", "wafer-one", "WAFERONE"][index % 4];
        let model = ["Foo 9B", "foo-9b", "Işık 7B"][index % 3];
        let date = ["2020-02-19", "2020-02-19T23:30:00-08:00"][index % 2];
        site.report(
            &format!("{}/{index}", index % 5),
            &format!("chip: {chip}\nmodel: {model}\ndate: {date}\nprefill: 1096.84"),
        );
    }
    let command = site.write("tokenrate.toml", "page_size = 7").command(&["build", "--base-url", BASE_URL]);
    command.env("TZ", zone).env("RAYON_NUM_THREADS", threads).env("LC_ALL", locale).run().exits(0);
    site.public()
}

#[test]
fn zone_threads_locale_and_file_order_change_nothing() {
    let first = build(0..36, "AAA+12", "1", "C");
    let second = build((0..36).rev(), "BBB-14", "7", "tr_TR.UTF-8");
    assert_eq!(first.differences(&second.files()), [""; 0]);
    assert!(first.runs().iter().all(|run| run["date"] == "2020-02-19"));
}

#[test]
fn the_repository_site_builds_the_same_twice() {
    let build = || Site::build_repository(&["--base-url", BASE_URL]);
    assert_eq!(build().differences(&build().files()), [""; 0]);
}
