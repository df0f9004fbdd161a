//! The sentences that the site writes about a run. Each says only what the run states.

use std::borrow::Cow;
use std::sync::LazyLock;

use crate::diagnostic::clip;
use crate::report::Report;
use crate::report::grouping::SHORTEST_PROMPT;
use crate::schema::number::show_amount;
use crate::schema::{Field, Run, Value};
use crate::site::Site;

/// A field for people to read, with names as this site spells them.
pub fn show<'a>(site: &'a Site, run: &'a Run, field: Field) -> Option<Cow<'a, str>> {
    Some(match run.get(field)? {
        Value::Text(text) => Cow::Borrowed(&**text),
        Value::Name(name) => site.spelling(name).into(),
        Value::Rig(chips) => {
            let alike = chips
                .chunk_by(|a, b| a == b)
                .map(|alike| times(alike.len() as f64, site.spelling(&alike[0])));
            alike.collect::<Vec<_>>().join(" + ").into()
        }
        Value::Rate(rate) => rate.show().into(),
        value => value.to_string().into(),
    })
}

fn times(count: f64, chip: &str) -> String {
    if count > 1.0 { format!("{count}× {chip}") } else { chip.into() }
}

/// `2× RTX 3090`, or `M2 Ultra 128 GB`.
pub fn hardware(site: &Site, run: &Run) -> Option<String> {
    let chip = show(site, run, Field::Chip)?;
    let Some(name) = run.name(Field::Chip) else { return Some(chip.into()) };
    let mut hardware = times(run.amount(Field::Devices).unwrap_or(1.0), &chip);
    if let Some(size) =
        run.memory_size().filter(|size| name.chip().and_then(|chip| chip.only_size()) != Some(*size))
    {
        hardware.extend([" ", &show_amount(size), " GB"]);
    }
    Some(hardware)
}

/// `UD-Q4_K_XL (GGUF)`, or whichever of the two is stated.
pub fn weights<'a>(site: &'a Site, run: &'a Run) -> Option<Cow<'a, str>> {
    match (show(site, run, Field::Quant), show(site, run, Field::Format)) {
        (Some(quant), Some(format)) if quant != format => Some([&quant, " (", &format, ")"].concat().into()),
        (quant, format) => quant.or(format),
    }
}

/// `Qwen3-8B Q4_K_M on M2 Ultra 128 GB with llama.cpp`.
pub fn setup(site: &Site, run: &Run) -> String {
    let mut setup = show(site, run, Field::Model).map_or("Unnamed model".into(), Cow::into_owned);
    let parts = [
        (" ", show(site, run, Field::Quant)),
        (" on ", hardware(site, run).map(Cow::from)),
        (" with ", show(site, run, Field::Runtime)),
    ];
    for (joint, part) in &parts {
        setup.extend(part.iter().flat_map(|part| [*joint, part]));
    }
    setup
}

pub fn title(site: &Site, report: &Report) -> String {
    report.about.text(Field::Title).map_or_else(|| setup(site, &report.runs[0]), |title| title.to_string())
}

/// The author's summary, or one written from the headline run, for where it stands alone.
pub fn summary(site: &Site, report: &Report) -> String {
    let run = &report.runs[0];
    let mut summary = mark(run).map_or(String::new(), |mark| format!("{} result. ", capitalised(mark)));
    match report.about.text(Field::Summary) {
        Some(written) => summary += &clip(written, 600),
        None => {
            let rates = run.rates().map(|(field, rate)| format!("{rate} tokens/s {}", in_sentence(field)));
            summary.extend([&setup(site, run), ": ", &listed(rates.collect()), "."]);
        }
    }
    summary
}

/// What must be said wherever a run's figures appear: its status, or that they are a peak.
pub fn mark(run: &Run) -> Option<&'static str> {
    run.choice(Field::Status).or(run.choice(Field::Statistic).filter(|statistic| *statistic == "peak"))
}

/// How a run was measured, for where its figures and names already stand beside it.
pub fn method(run: &Run) -> String {
    let tokens = |field, before, after| Some(format!("{before}{}{after}", run.get(field)?));
    let lengths = [
        tokens(Field::PromptTokens, "", " prompt tokens"),
        tokens(Field::OutputTokens, "", " output tokens"),
        tokens(Field::Depth, "a context depth of ", ""),
    ];
    let lengths = listed(lengths.into_iter().flatten().collect());
    let tool = run.text(Field::Tool).map(|tool| clip(tool, 60));
    match (tool, lengths.is_empty()) {
        (Some(tool), true) => format!("Measured by {tool}."),
        (Some(tool), false) => format!("Measured by {tool} with {lengths}."),
        (None, false) => format!("Measured with {lengths}."),
        (None, true) => String::new(),
    }
}

/// What a reader should know before comparing a run, from what it states and what it lacks.
pub fn caveat(run: &Run) -> String {
    let mut sentences: Vec<Cow<str>> = Vec::new();
    let mut say = |sentence: &'static str| sentences.push(sentence.into());
    match run.choice(Field::Status) {
        Some("historical") => say("Historical: it may not hold today."),
        Some("disputed") => say("Disputed: read the report before you rely on it."),
        Some(_) => say("Excluded: kept for the record only."),
        None => {}
    }
    if run.choice(Field::Statistic) == Some("peak") {
        say("A peak, not a typical rate.");
    }
    if run.is_on(Field::Speculative) {
        say("With speculative decoding, speed depends on the text.");
    }
    match run.choice(Field::Placement) {
        Some("split") => say("Part of the model is in system memory, so the host matters."),
        Some("disk") => say("Weights are read from disk."),
        Some("cpu") => say("Run on the CPU."),
        _ => {}
    }
    if run.has(Field::Prefill)
        && run.amount(Field::PromptTokens).is_some_and(|tokens| tokens < SHORTEST_PROMPT)
    {
        say("Prefill over so short a prompt is mostly overhead, and is not summarised.");
    }
    if run.has(Field::EndToEnd) && !run.has(Field::Generation) {
        say("End to end includes reading the prompt, so it is below the decode rate.");
    }
    if let Some(requests) = run.amount(Field::Concurrency).filter(|requests| *requests > 1.0) {
        sentences.push(format!("{requests} requests ran at once.").into());
    }

    let key_fields =
        [Field::Chip, Field::Model, Field::Runtime, Field::Quant, Field::Prefill, Field::RuntimeVersion];
    let mut lacks: Vec<_> =
        key_fields.into_iter().filter(|field| !run.has(*field)).map(in_sentence).collect();
    if ![Field::Depth, Field::PromptTokens, Field::OutputTokens].iter().any(|length| run.has(*length)) {
        lacks.push("lengths");
    }
    if !lacks.is_empty() {
        sentences.push(["Not stated: ", &lacks.join(", "), "."].concat().into());
    }
    sentences.join(" ")
}

/// A field's label as it stands inside a sentence.
pub fn in_sentence(field: Field) -> &'static str {
    static LABELS: LazyLock<Vec<String>> = LazyLock::new(|| {
        let lowered = |label: &str| match label.split_at(1) {
            (first, rest) if !rest.starts_with(char::is_uppercase) => first.to_lowercase() + rest,
            _ => label.into(),
        };
        Field::ALL.iter().map(|field| lowered(field.label())).collect()
    });
    &LABELS[field as usize]
}

pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `a, b and c`.
pub fn listed(mut items: Vec<String>) -> String {
    match items.pop() {
        Some(last) if !items.is_empty() => [&items.join(", "), " and ", &last].concat(),
        last => last.unwrap_or_default(),
    }
}

/// `1 report`, `2 reports`.
pub fn counted(count: usize, noun: &str) -> String {
    [&*show_amount(count as f64), " ", noun, if count == 1 { "" } else { "s" }].concat()
}
