//! A site's own catalogue entries.

use serde_json::json;

use crate::support::{Site, assert_contains, assert_has};

#[test]
fn an_entry_adds_a_name_with_aliases_and_facts() {
    let site = Site::with_report("chip: wafer\nquant: z4");
    site.write(
        "catalog/mine.yaml",
        "chips:\n  - name: Wafer One\n    aliases: [Wafer]\n    bandwidth: 777\n",
    );
    let public = site.write("catalog/more.yaml", "quants:\n  - name: Z4\n    format: GGUF\n").build();
    assert_has(&public.runs()[0], json!({"chip": "Wafer One", "quant": "Z4", "format": "GGUF"}));
    assert_contains(&public.page("/chips/wafer-one/").text("main"), "777");
}

#[test]
fn an_entry_replaces_the_built_in_one_of_its_name_and_no_other() {
    let site = Site::with_report("runtime: llama-bench");
    site.report("b", "runtime: lcpp").report("c", "runtime: mlx-lm");
    site.write("catalog/runtimes.yaml", "runtimes:\n  - name: Llama.CPP\n    aliases: [lcpp]\n");
    let runtimes: Vec<_> = site.build().runs().into_iter().map(|run| run["runtime"].clone()).collect();
    assert_eq!(runtimes, ["llama-bench", "Llama.CPP", "MLX"]);
}

#[test]
fn a_faulty_entry_is_an_error_at_its_line() {
    for line in ["bandwith: 800", "bandwidth: fast", "bandwidth: 0", "url: javascript:alert(1)"] {
        let error =
            Site::new().write("catalog/x.yaml", format!("chips:\n  - name: Wafer\n    {line}\n")).error();
        assert_eq!((&*error.file, error.line), ("catalog/x.yaml", Some(3)), "{line}");
    }
}

#[test]
fn two_entries_cannot_share_an_alias() {
    let entries =
        "chips:\n  - name: Wafer One\n    aliases: [Wafer]\n  - name: Wafer Two\n    aliases: [wafer]\n";
    assert_contains(&Site::new().write("catalog/x.yaml", entries).error().text(), "Wafer One");
}
