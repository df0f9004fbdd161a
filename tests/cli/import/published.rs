//! Published outputs and tables, which are not ours to include. These tests need them in `../shared/data/`.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;

use super::{import, read};
use crate::support::{Site, assert_none};

fn data(folder: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(folder);
    if !path.is_dir() {
        eprintln!("skipped: there is no {}", path.display());
        return None;
    }
    Some(path)
}

#[derive(Deserialize)]
struct Sample {
    file: String,
    rates: Vec<Rate>,
}

#[derive(Debug, Deserialize)]
struct Rate {
    kind: String,
    tps: f64,
    depth: Option<f64>,
    /// It is printed, but an importer may skip it.
    #[serde(default)]
    secondary: bool,
}

impl Rate {
    fn is_in(&self, run: &Value, field: &str) -> bool {
        field == self.kind.replace("aggregate", "total_throughput")
            && run[field].as_f64().is_some_and(|rate| (rate - self.tps).abs() < 0.006)
            && self.depth.is_none_or(|depth| run["depth"].as_f64().unwrap_or(0.0) == depth)
    }
}

#[test]
fn each_sample_gives_its_rates_and_no_other() {
    const FIELDS: [&str; 5] = ["generation", "prefill", "end_to_end", "combined", "total_throughput"];
    let Some(folder) = data("tool-output") else { return };
    let text = |file: &str| fs::read_to_string(folder.join(file)).unwrap();
    let samples: Vec<Sample> = serde_json::from_str(&text("expected.json")).unwrap();
    assert!(!samples.is_empty());
    let mut failures = Vec::new();
    for Sample { file, rates } in samples {
        let runs = read(&text(&file), &[]);
        let found: Vec<_> = (runs.iter())
            .flat_map(|run| FIELDS.map(|field| (run, field)))
            .filter(|(run, field)| run.get(field).is_some())
            .collect();
        for rate in rates.iter().filter(|rate| !rate.secondary) {
            if !found.iter().any(|(run, field)| rate.is_in(run, field)) {
                failures.push(format!("{file} lacks {rate:?}"));
            }
        }
        for (run, field) in found {
            if !rates.iter().any(|rate| rate.is_in(run, field)) {
                failures.push(format!("{file} invents the {field} of {run}"));
            }
        }
    }
    assert_none(failures);
}

#[test]
fn the_tables_import_whole_and_build() {
    let Some(folder) = data("results") else { return };
    let tables = [
        (
            "geerling-ai-benchmarks.csv",
            &["--map system=machine --map processor=placement --runtime unknown"][..],
        ),
        (
            "llmfit-community.csv",
            &[
                "--map memory_gb=total_memory --where runtime=ollama",
                "--map memory_gb=total_memory --where runtime!=ollama --map generation=end_to_end",
            ],
        ),
        (
            "llama-cpp-benches.csv",
            &[
                "--map version=runtime_version --where concurrency=1",
                "--map version=runtime_version --where concurrency!=1 --map generation=total_throughput",
            ],
        ),
    ];
    let (site, mut rows) = (Site::new(), 0);
    for (file, parts) in tables {
        let table = fs::read_to_string(folder.join(file)).unwrap();
        rows += table.lines().count() - 1;
        for flags in parts {
            import(&site, &table, &flags.split(' ').chain(["--map", "source=sources"]).collect::<Vec<_>>());
        }
    }
    assert_eq!(site.build().runs().len(), rows);
}
