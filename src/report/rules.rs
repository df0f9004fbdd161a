//! Drafts to a run: defaults first, then what follows from the result, then the rules across fields.

use super::{Context, Draft, plausibility};
use crate::diagnostic::{Problem, quote};
use crate::ordered::OrderedMap;
use crate::schema::{self, Field, Part, Run, Statement, Value, Values};
use crate::source::Span;

/// The fields that describe the whole report.
pub fn about(top: &Draft, context: Context, problems: &mut Vec<Problem>) -> Values {
    let required = context.required.iter().filter(|field| field.part() == Part::Report);
    problems.extend(
        required
            .filter(|field| top.get(**field).is_none())
            .map(|field| missing(*field, context).at(top.blank(*field).unwrap_or(top.span))),
    );
    Values::from_fn(|field| if field.part() == Part::Report { top.get(field)?.value.clone() } else { None })
}

/// The run that `own` describes, with `defaults` for what it leaves out.
pub fn run(defaults: &Draft, own: &Draft, context: Context, problems: &mut Vec<Problem>) -> Run {
    let mut merged = Merged { written: [None; _], derived: Vec::new() };
    for statement in defaults.statements.iter().chain(&own.statements) {
        merged.written[statement.field as usize] = Some(statement);
    }
    merged.derive(problems);

    let mut settings = merge_settings(defaults, own);
    let run = Run::from_fn(|field| match (field, merged.get(field)?.0) {
        _ if field.part() == Part::Report => None,
        (Field::Settings, _) => settings.take(),
        (_, Value::Rate(rate))
            if matches!(merged.get(Field::Statistic), Some((Value::Choice("mean"), _))) =>
        {
            let mut rate = rate.clone();
            rate.use_mean();
            Some(Value::Rate(rate))
        }
        (_, value) => Some(value.clone()),
    });

    let place_of = |field| own.blank(field).or(defaults.blank(field)).unwrap_or(own.span);
    let required = context.required.iter().filter(|field| field.part() != Part::Report);
    for &field in required.filter(|field| !run.has(**field) && merged.written[**field as usize].is_none()) {
        problems.push(missing(field, context).at(place_of(field)));
    }
    if run.rates().next().is_none() && !own.states_a_rate() && !defaults.states_a_rate() {
        let hint = "add the measured tokens per second, such as `generation: 71.2`, or paste a tool's output in the body";
        problems.push(
            Problem::error("missing-rate", "this run has no rate", hint).at(place_of(Field::Generation)),
        );
    }
    let contradictions = contradictions(&run)
        .into_iter()
        .map(|(field, message, hint)| (field, Problem::error("contradiction", message, hint)));
    for (field, problem) in contradictions.chain(plausibility::doubts(&run)) {
        problems.push(problem.at(merged.get(field).map_or(own.span, |(_, span)| span)));
    }
    run
}

fn missing(field: Field, context: Context) -> Problem {
    Problem::error("missing-field", format!("`{}` is missing", field.key()), (context.how_to_add)(field))
}

/// How a missing field is supplied in a file.
pub fn line_hint(field: Field) -> String {
    format!("add a line like `{0}: {1}`, or `{0}: unknown` if it is not known", field.key(), field.example())
}

/// What is written for one run, and what that implies for fields that are not.
struct Merged<'d> {
    written: [Option<&'d Statement>; Field::ALL.len()],
    derived: Vec<(Field, Value, Span)>,
}

impl Merged<'_> {
    fn get(&self, field: Field) -> Option<(&Value, Span)> {
        let written =
            self.written[field as usize].and_then(|written| Some((written.value.as_ref()?, written.span)));
        written.or_else(|| {
            self.derived.iter().find(|(own, ..)| *own == field).map(|(_, value, span)| (value, *span))
        })
    }

    fn derive(&mut self, problems: &mut Vec<Problem>) {
        for cause in [Field::Chip, Field::Quant, Field::Model]
            .map(|field| self.written[field as usize])
            .into_iter()
            .flatten()
        {
            // A model's name only fills gaps: `org/Model-BF16` may well have been run at Q4_K_M.
            let gives_way = cause.field == Field::Model && self.names_another_quant(cause);
            for (field, value) in cause.implied.iter().filter(|_| !gives_way) {
                self.imply(cause, *field, value, problems);
            }
        }
        if let Some(mtp) =
            self.written[Field::Mtp as usize].filter(|mtp| mtp.value == Some(Value::Switch(true)))
        {
            self.imply(mtp, Field::Speculative, &Value::Switch(true), problems);
        }
    }

    fn names_another_quant(&self, model: &Statement) -> bool {
        let stated = self.get(Field::Quant).map(|(quant, _)| quant);
        model
            .implied
            .iter()
            .any(|(field, quant)| *field == Field::Quant && stated.is_some_and(|stated| stated != quant))
    }

    fn imply(&mut self, cause: &Statement, field: Field, value: &Value, problems: &mut Vec<Problem>) {
        let agree = |stated: &Value| match (stated, value) {
            // Detected memory is a little under what a name says.
            (Value::Amount(stated), Value::Amount(named)) if field == Field::Memory => {
                (0.9..=1.0).contains(&(stated.value() / named.value()))
            }
            (Value::Amount(stated), Value::Amount(named)) => stated.value() == named.value(),
            _ => field == Field::Machine || stated == value,
        };
        match self.get(field) {
            None => self.derived.push((field, value.clone(), cause.span)),
            Some((stated, _)) if agree(stated) => {}
            Some((stated, span)) => {
                let (key, cause) = (field.key(), cause.field.key());
                let [stated, value] = [stated, value].map(|value| quote(&value.to_string()));
                let message = format!("`{key}` is {stated} here, but `{cause}` makes it {value}");
                let hint =
                    format!("correct one of the two; if runs differ in `{key}`, give `{cause}` in each");
                problems.push(Problem::error("contradiction", message, hint).at(span));
            }
        }
    }
}

/// The report's settings with the run's laid over them, key by key. `unknown` clears one.
fn merge_settings(defaults: &Draft, own: &Draft) -> Option<Value> {
    let written = [defaults, own].into_iter().filter_map(|draft| draft.get(Field::Settings)?.value.as_ref());
    let merged: OrderedMap<_, _> = written.flat_map(Value::settings).cloned().collect();
    let kept: Vec<_> = merged.into_iter().filter(|(_, value)| !schema::is_unknown(value)).collect();
    (!kept.is_empty()).then(|| Value::Settings(kept.into()))
}

/// Fields that cannot all be true: the one to point at, the message and the hint.
fn contradictions(run: &Run) -> Vec<(Field, String, &'static str)> {
    let mut found = Vec::new();
    if let Some(Value::Amount(context)) = run.get(Field::Context) {
        // `128k` may stand for 131,072, and `1M` for 1,048,576.
        let limit =
            context.value() * if context.is_abbreviated() || context.approximate { 1.05 } else { 1.0 };
        for length in
            [Field::Depth, Field::PromptTokens].into_iter().filter(|field| run.amount(*field) > Some(limit))
        {
            let message = format!("`{}` is more than the `context` of {context}", length.key());
            found.push((
                length,
                message,
                "`context` is the configured limit, and holds the prompt and the depth",
            ));
        }
    }
    let sample_counts = || run.rates().filter_map(|(_, rate)| Some(rate.samples()?.len() as f64));
    let trials = run.amount(Field::Trials);
    if let (Some(trials), Some(samples)) = (trials, sample_counts().next())
        && sample_counts().all(|samples| samples != trials)
    {
        let message = format!("`trials` is {trials}, but there are {samples} samples");
        found.push((Field::Trials, message, "list every sample, or leave `trials` out"));
    }
    if run.choice(Field::Statistic) == Some("single")
        && sample_counts().chain(trials).any(|count| count > 1.0)
    {
        let message = "`statistic` is `single`, but there are several measurements".into();
        found.push((Field::Statistic, message, "write `median` or `mean`"));
    }
    let chips = run.names(Field::Chip).len();
    if run.amount(Field::Devices).is_some_and(|devices| devices < chips as f64) {
        let message = format!("`devices` is fewer than the {chips} chips that are listed");
        found.push((Field::Devices, message, "list only the chips that were used, or leave `devices` out"));
    }
    found
}
