//! CSV and TSV, and the flags that adapt a table.

use serde_json::json;

use super::{assert_runs, import, lines_in, read, refusal};
use crate::support::{Site, assert_contains, assert_none};

const TABLE: &str = "chip,model,runtime,generation,prefill
RTX 4090,Example 7B,vLLM,80.25,2400.5
M2 Ultra,Example 7B,MLX,50.5,900
";

/// Rows with these further columns, and the same names in each.
fn table(columns: &str, rows: &[&str]) -> String {
    let rows: String = rows.iter().map(|row| format!("RTX 3090,Example 7B,vLLM,{row}\n")).collect();
    format!("chip,model,runtime,{columns}\n{rows}")
}

#[test]
fn a_table_is_read_as_spreadsheets_save_it() {
    let expected = read(TABLE, &[]);
    assert_runs(&expected, json!([{"generation": 80.25, "prefill": 2400.5}, {"chip": "M2 Ultra"}]));
    let saved = [
        TABLE.replace(',', "\t"),
        TABLE.replace(',', ";").replace('.', ","),
        format!("\u{feff}{}", TABLE.replace('\n', "\r\n")),
        format!("Our results,,,,\n,,,,\n{TABLE}"),
        format!("sep=,\n{TABLE}"),
        TABLE.replace('\n', "\n,,,,\n\n"),
        TABLE.replace('\n', ",,\n"),
        TABLE.replace("chip,model", " Chip ,MODEL").replace("generation", "Generation (t/s)"),
        TABLE.replace("2400.5", "\"2,400.5\""),
    ];
    assert_none(saved.into_iter().filter(|input| read(input, &[]) != expected));
}

#[test]
fn unicode_text_is_read_and_a_legacy_code_page_is_refused() {
    let site = Site::new();
    let utf16: Vec<u8> = format!("\u{feff}{TABLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    site.write("table.txt", utf16);
    assert_eq!(import(&site, "", &["table.txt"]).len(), 2);

    let latin1 = [TABLE.as_bytes(), b"M2 Ultra,Mod\xe8le,MLX,50,900\n"].concat();
    assert_contains(&refusal(latin1, &[]), "UTF-8");
}

#[test]
fn a_comma_before_three_digits_is_settled_by_other_cells_or_refused() {
    let ambiguous = "chip;model;runtime;generation\nRTX 3090;Example 7B;vLLM;1,096\n";
    assert_contains(&refusal(ambiguous, &[]), "error[ambiguous-number]");
    let settled = format!("{ambiguous}RTX 3090;Example 7B;vLLM;2,5\n");
    assert_runs(&read(&settled, &[]), json!([{"generation": 1.096}, {"generation": 2.5}]));
}

#[test]
fn an_unknown_column_is_named_with_three_ways_out() {
    let input = table("generation,Fan", &["50,loud"]);
    let messages = refusal(&input, &[]);
    for flag in ["--map \"Fan=FIELD\"", "--map \"Fan=settings\"", "--map \"Fan=\""] {
        assert_contains(&messages, flag);
    }
    assert_runs(&read(&input, &["--map", "fan=note"]), json!([{"note": "loud"}]));
    assert_runs(&read(&input, &["--map", "Fan=settings"]), json!([{"settings": {"Fan": "loud"}}]));
    assert_runs(&read(&input, &["--map", "Fan="]), json!([{"note": null, "settings": null}]));
}

#[test]
fn a_mapped_column_keeps_the_unit_in_its_heading() {
    let runs =
        read(&table("Speed,Wait (s)", &["50,0.5"]), &["--map", "Speed=generation", "--map", "Wait (s)=ttft"]);
    assert_runs(&runs, json!([{"generation": 50, "ttft_ms": 500}]));
}

#[test]
fn a_column_that_means_two_things_imports_in_parts() {
    let (site, input) = (Site::new(), table("concurrency,generation", &["1,50", "4,160", "8,250"]));
    import(&site, &input, &["--where", "concurrency=1"]);
    import(&site, &input, &["--where", "concurrency!=1", "--map", "generation=total_throughput"]);
    let mut runs = site.build().runs();
    runs.sort_by_key(|run| run["concurrency"].as_u64());
    let expected =
        json!([{"generation": 50}, {"generation": null, "total_throughput": 160}, {"total_throughput": 250}]);
    assert_runs(&runs, expected);
    assert_eq!(read(&input, &["--where", "concurrency=1", "--where", "concurrency=8"]).len(), 2);
}

#[test]
fn a_flag_that_matches_nothing_is_an_error() {
    assert_contains(&refusal(TABLE, &["--where", "chip=Z1"]), "error[no-results]");
    assert_contains(&refusal(TABLE, &["--where", "colour=red"]), "error[unknown-column]");
    assert_contains(&refusal(TABLE, &["--map", "colour=note"]), "error[unknown-column]");
    assert_contains(&refusal(TABLE, &["--map", "prefill=generation"]), "error[repeated-field]");
}

#[test]
fn summed_memory_is_shared_among_the_devices() {
    let input = table("devices,total_memory,generation", &["2,48,50"]);
    assert_runs(&read(&input, &[]), json!([{"devices": 2, "memory_gb": 24}]));
    assert_contains(&refusal(table("total_memory,generation", &["48,50"]), &[]), "--set devices=1");
}

#[test]
fn flags_fill_empty_cells_and_cover_no_names() {
    let runs = read(&table("os,generation", &["Debian,50", ",51"]), &["--set", "os=Fedora"]);
    assert_runs(&runs, json!([{"os": "Debian"}, {"os": "Fedora"}]));
    assert_contains(&refusal(TABLE, &["--chip", "RTX 3090"]), "error[covers-several]");
    assert_contains(&refusal("chip,model,generation\nRTX 3090,Example 7B,50\n", &[]), "--runtime \"");
}

#[test]
fn rows_of_one_setup_and_source_become_one_report() {
    let rows = ["https://a.example,0,50", "https://b.example,0,51", "https://a.example,8192,40"];
    let site = Site::new();
    let paths = import(&site, &table("sources,depth,generation", &rows), &[]);
    let runs: Vec<_> = paths.iter().map(|path| site.read(path).matches("generation:").count()).collect();
    assert_eq!(runs, [2, 1]);
}

#[test]
fn every_bad_row_is_reported_and_nothing_is_written() {
    let rows = ["50,", "fast,", "0,", "51,", "52,07/10/2026", ",2026-10-07", "53,,stray"];
    assert_eq!(lines_in(&refusal(table("generation,date", &rows), &[])), [3, 4, 6, 7, 8]);
    assert_contains(&refusal(table("generation,note", &["50,\"open", "51,"]), &[]), "never closed");
}

#[test]
fn a_row_of_totals_is_no_run() {
    let input = "machine,generation\nDesk,50\nRack,70\nAverage,60\n";
    assert_eq!(lines_in(&refusal(input, &["--json"])), [4]);
    assert_eq!(read(input, &["--where", "machine!=Average"]).len(), 2);
    assert_runs(&read("statistic,generation\nmean,60\n", &[]), json!([{"statistic": "mean"}]));
}

#[test]
fn a_placeholder_among_figures_is_an_empty_cell() {
    let runs = read(&table("generation,prefill", &["50,N/A", "-,900"]), &[]);
    assert_runs(&runs, json!([{"generation": 50, "prefill": null}, {"generation": null, "prefill": 900}]));
}

#[test]
fn importing_a_grown_table_adds_only_its_new_rows() {
    let site = Site::new();
    import(&site, &table("generation", &["50", "50"]), &[]);
    assert!(import(&site, &table("generation", &["50", "50"]), &[]).is_empty());
    import(&site, &table("generation", &["50", "50", "50", "51"]), &[]);
    assert_eq!(site.build().runs().len(), 4);
}

#[test]
fn a_report_column_names_files_inside_the_content_folder() {
    let ids = ["../../Lab/First try,50", "pages/about,51", "notes-on-the-readme,52"];
    let paths = import(&Site::new(), &table("report,generation", &ids), &[]);
    assert_eq!(paths[0], "content/lab/first-try.md");
    assert!(paths[1].starts_with("content/example-7b"), "{paths:?}");
    assert_eq!(paths[2], "content/notes-on-the-readme.md");
}

#[test]
fn an_inch_mark_neither_opens_a_quote_nor_closes_one() {
    let swallowing = table("generation,note", &["50,\"fast", "51,on a 14\" laptop"]);
    assert_contains(&refusal(swallowing, &[]), "never closed");

    let sound = table("machine,generation,note", &["14\" laptop,50,\"two\nlines, \"\"quoted\"\"\""]);
    assert_runs(&read(&sound, &[]), json!([{"machine": "14\" laptop", "note": "two\nlines, \"quoted\""}]));
}

#[test]
fn llama_bench_csv_may_be_saved_again_with_every_cell_quoted() {
    let plain = "build_commit,backends,model_type,n_prompt,n_gen,avg_ts,stddev_ts\nabc1234,CUDA,llama 7B Q4_0,0,128,80.25,0.5";
    let quoted = format!("\"{}\"", plain.replace(',', "\",\"").replace('\n', "\"\n\""));
    assert_runs(&read(&quoted, &[]), json!([{"generation": 80.25, "output_tokens": 128}]));
}
