//! The charts of reports, and of a model on a chip.

use super::build;
use crate::support::{Page, assert_contains};

const SWEEP: &str = "runs:\n- {depth: 0, generation: 100, prefill: 2000}\n\
    - {depth: 10000, generation: 95, prefill: 1500}\n- {depth: 40000, generation: 90, prefill: 1000}";

fn report_page(fields: &str) -> Page {
    build(&[fields]).page("/reports/0000/")
}

/// The places of the dots of each series of a rate.
fn series(page: &Page, rate: &str) -> Vec<Vec<(f64, f64)>> {
    let dot = |dot: &str| {
        let (x, y) = dot.trim_end_matches("h0").split_once(' ').unwrap();
        (x.parse().unwrap(), y.parse().unwrap())
    };
    let paths = page.attributes(&format!("figure.{rate} .dots"), "d");
    paths.iter().map(|path| path.split('M').skip(1).map(dot).collect()).collect()
}

#[test]
fn a_depth_sweep_has_labelled_axes_from_zero_and_its_figures_as_text() {
    let page = report_page(SWEEP);
    assert_eq!(page.texts("figcaption"), ["Generation by depth", "Prefill by depth"]);
    assert_eq!(page.attributes("figure svg[role=img]", "aria-label"), page.texts("figcaption"));
    assert_eq!(
        page.texts("figure.generation text").join("|"),
        "tokens/s|0|25|50|75|100|0|10k|20k|30k|40k|Context depth, tokens"
    );
    for figure in ["100.0", "95.0", "90.0", "2000.0", "1500.0", "1000.0"] {
        assert!(page.texts("table .rate").contains(&figure.into()), "{figure}");
    }
}

#[test]
fn points_lie_at_their_exact_depth_and_in_proportion_to_their_rate() {
    let page = report_page(SWEEP);
    let [first, second, last] = series(&page, "prefill")[0][..] else { panic!("not three dots") };
    let zero: f64 =
        page.attributes("figure.prefill .grid", "d")[0].split([' ', 'H']).nth(1).unwrap().parse().unwrap();
    assert!(((second.0 - first.0) / (last.0 - first.0) - 0.25).abs() < 0.01);
    assert!(((zero - last.1) / (zero - first.1) - 0.5).abs() < 0.01);
}

#[test]
fn a_line_joins_only_runs_of_one_setup_and_no_marked_run() {
    let page = report_page(
        "runs:\n- {flash_attention: on, depth: 0, generation: 70}\n- {flash_attention: off, depth: 0, generation: 60}\n\
         - {flash_attention: on, depth: 8192, generation: 50}\n- {flash_attention: off, depth: 8192, generation: 30}\n\
         - {flash_attention: on, depth: 4096, generation: 99, status: disputed}",
    );
    assert_eq!(series(&page, "generation").iter().map(Vec::len).collect::<Vec<_>>(), [2, 2]);
    assert_eq!(page.texts("figure li"), ["flash attention on", "flash attention off"]);
}

#[test]
fn arms_are_bars_from_zero_with_their_figures() {
    let page = report_page(
        "runs:\n- {kv_cache: f16, generation: 80}\n- {label: Small cache, generation: 40, status: disputed}",
    );
    assert_eq!(page.texts("figure .value"), ["80.0", "40.0"]);
    assert_contains(&page.text("figure text"), "Small cache (disputed)");
    let widths: Vec<f64> =
        page.attributes("figure rect", "width").iter().map(|own| own.parse().unwrap()).collect();
    assert!((widths[0] / widths[1] - 2.0).abs() < 0.02, "{widths:?}");
}

#[test]
fn a_concurrency_sweep_charts_the_total_and_the_single_stream() {
    let page = report_page(
        "runs:\n- {concurrency: 1, generation: 50}\n- {concurrency: 4, generation: 30, total_throughput: 120}",
    );
    assert_eq!(page.texts("figcaption"), ["Total throughput by concurrency", "Generation by concurrency"]);
}

#[test]
fn samples_are_charted_and_listed() {
    let page = report_page("generation: [48, 50, 57]");
    assert_contains(&page.text("figcaption"), "median 50.0");
    assert_eq!(series(&page, "generation")[0].len(), 3);
    assert_contains(&page.text(".samples"), "57");
}

#[test]
fn a_single_figure_gets_no_chart() {
    assert!(report_page("depth: 4096").select("figure").is_empty());
}

#[test]
fn a_model_on_a_chip_has_a_named_line_for_each_sweep() {
    let public = build(&[format!("author: Ann; {SWEEP}"), format!("author: Bob; quant: Q8_0; {SWEEP}")]);
    let page = public.page("/models/example-7b/m2-ultra/");
    assert_eq!(series(&page, "generation").len(), 2);
    let mut legend = page.texts("figure.generation li");
    legend.sort();
    assert_eq!(legend, ["Q4_K_M, llama.cpp, by Ann", "Q8_0, llama.cpp, by Bob"]);
}
