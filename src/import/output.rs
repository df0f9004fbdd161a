//! Tool output to reports: one for each model in it, with the output kept as evidence.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::{Candidate, Options, PROBLEMS};
use crate::diagnostic::{self, Diagnostic, Problem, quote};
use crate::report::pasted::{self, Measured};
use crate::report::{self, Draft};
use crate::schema::{Field, Statement};
use crate::source::{self, Source};
use crate::tool::{self, Reading};
use crate::{limits, name, private};

/// Output up to this long is kept whole. Of more, only the lines that were read are.
const SHORT_LINES: usize = 60;
const SHORT_BYTES: usize = 6_000;

pub struct Output {
    /// Without tokens and home directories.
    source: Source,
    readings: Vec<Reading>,
    problems: Vec<Problem>,
}

impl Output {
    pub fn read(source: &Source) -> Result<Self, Problem> {
        let source =
            Source { path: source.path.clone(), text: private::scrub(&source.text), undecodable: None };
        let mut problems = Vec::new();
        let readings = tool::read(&source.text, 0, &mut problems);
        if readings.is_empty() && problems.is_empty() {
            let hint = "give a benchmark tool's output as it was printed (add 2>&1 to its command), or a table with headings such as chip, model, runtime and generation";
            return Err(Problem::error(
                "no-results",
                "this holds no benchmark output, and no table of results",
                hint,
            ));
        }
        Ok(Self { source, readings, problems })
    }
}

pub fn candidates(
    outputs: &[Output],
    options: &Options,
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<Candidate> {
    let mut problems: Vec<_> = outputs.iter().map(|output| output.problems.clone()).collect();
    let measured: Vec<Vec<_>> = (outputs.iter().zip(&mut problems))
        .map(|(output, problems)| {
            output
                .readings
                .iter()
                .map(|reading| Measured::new(reading, options.context.catalog, problems))
                .collect()
        })
        .collect();
    let models = pasted::identities(measured.iter().flatten(), Field::Model);
    let places: HashMap<_, _> =
        models.iter().enumerate().map(|(place, model)| (name::key(model), place)).collect();
    let names = &options.flags.models;
    let all_named = || measured.iter().flatten().all(|one| one.reading.get(Field::Model).is_some());
    let names_fit = match &names[..] {
        [] => models.len() < 2 || all_named() || !options.context.required.contains(&Field::Model),
        [Statement { value: None, .. }] => true,
        names => names.len() == models.len().max(1),
    };

    let mut candidates = Vec::new();
    for ((output, measured), mut problems) in outputs.iter().zip(&measured).zip(problems) {
        let mut by_model = BTreeMap::<Option<usize>, Vec<&Measured>>::new();
        for one in measured {
            let place = one.identity(Field::Model).map(|model| places[&name::key(&model)]);
            by_model.entry(place.or((models.len() == 1).then_some(0))).or_default().push(one);
        }
        let is_only_report = by_model.len() == 1;
        for (place, measured) in by_model {
            let span = measured[0].reading.span;
            if !names_fit {
                problems.push(name_each(&models, names.len()).at(span));
                break;
            }
            let top = options.flags.fresh_defaults(
                if names.len() == 1 { names.first() } else { place.and_then(|place| names.get(place)) },
                span,
            );
            problems.extend(stated_rate(&top));
            candidates.push(Candidate {
                id: None,
                runs: pasted::runs(&top, &measured, options.context, &mut problems),
                about: report::about(&top, options.context, &mut problems),
                evidence: Some(evidence(&output.source.text, &measured, is_only_report)),
            });
        }
        diagnostics.extend(diagnostic::locate(&output.source, problems, PROBLEMS));
    }
    candidates
}

fn name_each(models: &[String], given: usize) -> Problem {
    let listed: Vec<_> = models.iter().take(10).map(|model| quote(model)).collect();
    let message = format!(
        "--model is given {given} times, but the output holds {}: {}",
        models.len().max(1),
        listed.join(", ")
    );
    let message = if given > models.len() {
        message
    } else {
        format!("the output holds {} models: {}", models.len(), listed.join(", "))
    };
    Problem::error(
        "covers-several",
        message,
        "give `--model NAME` once for each model, in that order; each becomes a report",
    )
}

fn stated_rate(top: &Draft) -> Option<Problem> {
    let rate =
        Field::RATES.into_iter().find(|rate| top.get(*rate).is_some_and(|rate| rate.value.is_some()))?;
    let message = format!("`--set {}` would give one rate to every run", rate.key());
    Some(
        Problem::error(
            "rate-beside-runs",
            message,
            "rates come from the input; `tokenrate new` takes one that you type",
        )
        .at(top.span),
    )
}

/// The output as a code block.
fn evidence(text: &str, measured: &[&Measured], is_all: bool) -> String {
    let kept = if is_all && text.len() <= SHORT_BYTES && text.lines().count() <= SHORT_LINES {
        text.trim_matches('\n').to_owned()
    } else {
        let mut lines = BTreeMap::new();
        for (index, reading) in measured.iter().map(|one| one.reading).enumerate() {
            match &reading.digests[..] {
                [] => lines.extend(
                    reading
                        .lines()
                        .filter(|line| line.start < line.end)
                        .map(|line| ((line.start, 0, 0), &text[line.range()])),
                ),
                digests => lines.extend(
                    digests
                        .iter()
                        .enumerate()
                        .map(|(part, digest)| ((reading.span.start, index, part), &**digest)),
                ),
            }
        }
        let mut room = limits::TEXT_BYTES as usize / 3;
        let fitting = lines
            .into_values()
            .map_while(|line| room.checked_sub(line.len() + 1).map(|left| room = left).and(Some(line)));
        fitting.collect::<Vec<_>>().join("\n")
    };
    let kept = source::without_colours(&kept).replace(|c: char| c.is_control() && c != '\n' && c != '\t', "");
    let longest_ticks = kept.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(3.max(longest_ticks + 1));
    format!("\n## Tool output\n\n{fence}text\n{kept}\n{fence}\n")
}
