//! mlx-lm: the last lines of `mlx_lm.generate`, and the trials of `mlx_lm.benchmark`.

use super::log::{Line, Log};
use super::reading::{is_unmeasured, number};
use super::{Findings, Reading};
use crate::schema::Field;
use crate::schema::number::rounded;
use crate::source::pattern;

const TOOL: &str = "mlx-lm";

pub fn read(log: &Log, findings: &mut Findings) {
    let readings = read_generate(log, findings).into_iter().chain(read_benchmark(log, findings));
    for mut reading in readings.collect::<Vec<_>>() {
        reading.set(Field::Runtime, "MLX");
        reading.set(Field::Format, "MLX");
        findings.add(reading);
    }
}

fn read_generate(log: &Log, findings: &mut Findings) -> Vec<Reading> {
    let mut requests: Vec<Reading> = Vec::new();
    for line in log.lines_if(&["tokens-per-sec"]) {
        let is_batch = line.text.contains("[batch_generate]");
        let phases: Vec<_> = pattern!(r"(Prompt|Generation): (?:([0-9]+) tokens, )?(\S+) tokens-per-sec")
            .captures_iter(line.text)
            .collect();
        let is_sound = |found: &regex::Captures| is_unmeasured(&found[3]) || number(&found[3]).is_some();
        if phases.len() < line.text.matches("tokens-per-sec").count() && line.text.contains(':')
            || !phases.iter().all(is_sound)
        {
            findings.unreadable(line.span, TOOL, "its count or rate cannot be read");
        }
        for found in phases {
            let (rate, length) = match &found[1] {
                "Prompt" => (Field::Prefill, Field::PromptTokens),
                _ if is_batch => (Field::TotalThroughput, Field::OutputTokens),
                _ => (Field::Generation, Field::OutputTokens),
            };
            if rate == Field::Prefill
                || requests.last().is_none_or(|open| {
                    open.get(Field::Generation).or(open.get(Field::TotalThroughput)).is_some()
                })
            {
                requests.push(Reading::at(line.span));
            }
            let Some(request) = requests.last_mut() else { continue };
            number(&found[3])
                .filter(|rate| *rate > 0.0)
                .into_iter()
                .for_each(|value| request.set_at(line.span, rate, value));
            // The counts of a batch are sums over requests of unknown number.
            request.set_some(length, found.get(2).filter(|_| !is_batch).map(|count| count.as_str()));
        }
        if let (Some(request), Some(peak)) = (requests.last_mut(), line.after("Peak memory")) {
            peak.split(' ')
                .next()
                .and_then(number)
                .into_iter()
                .for_each(|peak| request.set_at(line.span, Field::PeakMemory, format!("{peak} GB")));
        }
    }
    requests
}

/// The lines from one `Timing with` on.
struct Benchmark<'l> {
    header: Line<'l>,
    trials: Vec<Line<'l>>,
    averages: Option<Line<'l>>,
}

fn read_benchmark(log: &Log, findings: &mut Findings) -> Vec<Reading> {
    let mut benchmarks: Vec<Benchmark> = Vec::new();
    for line in log.lines_if(&["generation_tps="]) {
        if line.text.contains("Timing with ") {
            benchmarks.push(Benchmark { header: line, trials: Vec::new(), averages: None });
        } else if line.text.contains("prompt_tps=")
            && (line.text.contains("Trial ") || line.text.contains("Averages:"))
        {
            match benchmarks.last_mut().filter(|open| open.averages.is_none()) {
                _ if value(line, "prompt_tps").and(value(line, "generation_tps")).is_none() => {
                    findings.unreadable(line.span, TOOL, "a rate is not a number")
                }
                None => findings.unreadable(
                    line.span,
                    TOOL,
                    "without its `Timing with` line it could be one stream or a whole batch",
                ),
                Some(open) if line.text.contains("Averages:") => open.averages = Some(line),
                Some(open) => open.trials.push(line),
            }
        }
    }
    benchmarks.iter().filter_map(Benchmark::reading).collect()
}

impl Benchmark<'_> {
    fn reading(&self) -> Option<Reading> {
        let mut reading = Reading::at(self.averages.or(self.trials.first().copied())?.span);
        reading.context.extend(self.trials.iter().chain([&self.header]).map(|line| line.span));
        let streams = value(self.header, "batch_size");
        let output = if streams > Some(1.0) { Field::TotalThroughput } else { Field::Generation };
        for (field, name) in [(Field::Prefill, "prompt_tps"), (output, "generation_tps")] {
            let trials: Vec<_> = self.trials.iter().filter_map(|trial| value(*trial, name)).collect();
            let own_mean = trials.iter().sum::<f64>() / trials.len() as f64;
            let mean =
                self.averages.and_then(|averages| value(averages, name)).unwrap_or(rounded(own_mean, 3));
            let variance = trials.iter().map(|trial| (trial - own_mean).powi(2)).sum::<f64>()
                / (trials.len() as f64 - 1.0);
            reading.set(
                field,
                if trials.len() > 1 {
                    format!("{mean} ± {}", rounded(variance.sqrt(), 3))
                } else {
                    mean.to_string()
                },
            );
        }
        reading.set_some(Field::PromptTokens, value(self.header, "prompt_tokens"));
        reading.set_some(Field::OutputTokens, value(self.header, "generation_tokens"));
        reading.set_some(Field::Concurrency, streams);
        reading.set_some(
            Field::PeakMemory,
            self.averages
                .and_then(|averages| value(averages, "peak_memory"))
                .map(|peak| format!("{peak} GB")),
        );
        reading.set_some(Field::Trials, Some(self.trials.len()).filter(|trials| *trials > 0));
        reading.set(Field::Statistic, "mean");
        reading.set(Field::Tool, "mlx_lm.benchmark");
        Some(reading)
    }
}

fn value(line: Line, name: &str) -> Option<f64> {
    number(line.after(name)?.split(' ').next()?.trim_end_matches([',', '.']))
}
