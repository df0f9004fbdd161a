//! A tool's readings to runs, under what the front matter or the command line says about them.
//!
//! People know the real chip, model, runtime and quant better than a tool does, so their names
//! win. For all else the tool was there, so people may only fill its gaps.

use foldhash::HashSet;

use super::{Context, Draft, rules};
use crate::catalog::Catalog;
use crate::diagnostic::{Problem, quote};
use crate::name;
use crate::schema::{self, Field, GB_IN_GIB, Run, Statement, Value};
use crate::syntax::{Node, Shape};
use crate::tool::Reading;

const OUTRANKING: [Field; 4] = [Field::Chip, Field::Model, Field::Runtime, Field::Quant];

/// A reading with its fields read.
pub struct Measured<'r> {
    pub reading: &'r Reading,
    draft: Draft,
}

impl<'r> Measured<'r> {
    pub fn new(reading: &'r Reading, catalog: &Catalog, problems: &mut Vec<Problem>) -> Self {
        let mut draft = Draft::empty(reading.span);
        let mut raised = Vec::new();
        for facts in reading.facts.chunk_by(|a, b| a.field == b.field) {
            let mut nodes: Vec<_> =
                facts.iter().map(|fact| Node::text(name_without_quant(reading, fact), fact.span)).collect();
            let node = if nodes.len() == 1 {
                nodes.remove(0)
            } else {
                Node { span: facts[0].span, shape: Shape::List(nodes) }
            };
            draft.statements.extend(schema::read(facts[0].field, &node, catalog, &mut raised));
        }
        let text = |text| Node::text(text, reading.span);
        let settings = reading.settings.iter().map(|(name, value)| (text(&**name), text(&**value))).collect();
        draft.statements.extend(schema::read(
            Field::Settings,
            &Node { span: reading.span, shape: Shape::Map(settings) },
            catalog,
            &mut raised,
        ));
        // A tool makes no typing slips.
        problems.extend(raised.into_iter().filter(Problem::is_error));

        let model = draft.get(Field::Model).cloned();
        take_quant_from(model.as_ref(), &mut draft);
        Self { reading, draft }
    }

    fn value(&self, field: Field) -> Option<&Value> {
        self.draft.get(field)?.value.as_ref()
    }

    /// What tells this reading's chip, model, runtime or quant from another's, if anything does.
    pub fn identity(&self, field: Field) -> Option<String> {
        let named = self.value(field).map(ToString::to_string);
        match field {
            Field::Model => named.or_else(|| self.reading.model_label.clone()),
            // Custom mixes print as the nearest stock type, and differ from it in size.
            Field::Quant => Some(
                self.value(Field::ModelSize)
                    .map_or(named.clone()?, |size| format!("{} of {size}", named.unwrap_or_default())),
            ),
            _ => named,
        }
    }
}

/// The things of one kind that readings tell apart, in order.
pub fn identities<'a>(measured: impl IntoIterator<Item = &'a Measured<'a>>, field: Field) -> Vec<String> {
    let mut seen = HashSet::default();
    measured
        .into_iter()
        .filter_map(|one| one.identity(field))
        .filter(|identity| seen.insert(name::key(identity)))
        .collect()
}

/// One run for each reading, in their order, but with a generation rate as the headline.
pub fn runs(top: &Draft, measured: &[&Measured], context: Context, problems: &mut Vec<Problem>) -> Vec<Run> {
    for field in OUTRANKING {
        let Some(Statement { value: Some(name), span, .. }) = top.get(field) else { continue };
        if let [first, second, ..] = &identities(measured.iter().copied(), field)[..] {
            let message = format!(
                "{} would name both {} and {}, which the output tells apart",
                quote(&name.to_string()),
                quote(first),
                quote(second)
            );
            let hint =
                format!("give each {} a report of its own, or leave the name to the tool", field.key());
            problems.push(Problem::error("covers-several", message, hint).at(*span));
        }
    }
    let first_problem = problems.len();
    let mut runs: Vec<_> = measured.iter().map(|one| run(top, one, context, problems)).collect();
    // One name mends every row that lacks it.
    let mut seen = HashSet::default();
    problems
        .extract_if(first_problem.., |problem| {
            !seen.insert(problem.message.clone()) && problem.code == "missing-field"
        })
        .for_each(drop);
    if let Some(headline) = runs.iter().position(|run| run.has(Field::Generation)) {
        runs[..=headline].rotate_right(1);
    }
    runs
}

fn run(top: &Draft, measured: &Measured, context: Context, problems: &mut Vec<Problem>) -> Run {
    let mut own = measured.draft.clone();
    if top.get(Field::Quant).is_none_or(|quant| quant.value.is_none()) {
        take_quant_from(top.get(Field::Model), &mut own);
    }
    own.statements.retain(|tool| {
        let (Some(Statement { value: Some(stated), .. }), Some(printed)) = (top.get(tool.field), &tool.value)
        else {
            return true;
        };
        if !OUTRANKING.contains(&tool.field) && !agree(tool.field, stated, printed) {
            let [stated, printed] = [stated, printed].map(|value| quote(&value.to_string()));
            let message = format!("`{}` is given as {stated}, but the tool says {printed}", tool.field.key());
            problems.push(
                Problem::error("contradiction", message, "leave the field to the tool, or correct it")
                    .at(tool.span),
            );
        }
        tool.field == Field::Settings
    });
    let mut run = rules::run(top, &own, context, problems);
    if cannot_fit(&run) {
        own.statements.push(Statement::stated(Field::Placement, Value::Choice("split"), own.span));
        run = rules::run(top, &own, context, &mut Vec::new());
    }
    run
}

/// Whether the weights are larger than all the memory of the cards that are known to have run them.
fn cannot_fit(run: &Run) -> bool {
    let largest = || run.name(Field::Chip)?.chip()?.sizes().pop();
    let capacity = run
        .memory_size()
        .or_else(largest)
        .zip(run.amount(Field::Devices))
        .map(|(memory, devices)| memory * devices * GB_IN_GIB);
    let is_card = run.name(Field::Backend).is_some_and(|backend| backend.best_spelling() != "Metal");
    is_card
        && !run.has(Field::Placement)
        && capacity.is_some_and(|capacity| run.amount(Field::ModelSize) > Some(capacity))
}

/// A file's name knows its quant better than its header, in which a custom mix passes for the
/// nearest stock type. But a name of another width is that of the weights it was made from.
fn take_quant_from(model: Option<&Statement>, draft: &mut Draft) {
    let Some(model) = model else { return };
    let Some((_, named)) = model.implied.iter().find(|(field, _)| *field == Field::Quant) else { return };
    let width = |quant: &Value| quant.names().first()?.nominal_width();
    if draft
        .get(Field::Quant)
        .and_then(|printed| printed.value.as_ref())
        .is_none_or(|printed| width(printed) == width(named))
    {
        let implied = model.implied.iter().filter(|(field, _)| *field == Field::Format).cloned().collect();
        draft.statements.retain(|statement| statement.field != Field::Quant);
        draft
            .statements
            .push(Statement { implied, ..Statement::stated(Field::Quant, named.clone(), draft.span) });
    }
}

/// A model's file name without the quant that the tool printed, which the catalogue may not know.
fn name_without_quant<'r>(reading: &Reading, fact: &'r crate::tool::Fact) -> &'r str {
    let quant = reading
        .get(Field::Quant)
        .filter(|quant| fact.field == Field::Model && quant.contains("_K") && !quant.starts_with('Q'));
    let at = quant
        .and_then(|quant| fact.text.rfind(&format!("-{quant}")))
        .filter(|at| !fact.text[..*at].ends_with("UD"));
    at.map_or(&fact.text, |at| &fact.text[..at])
}

/// Whether what somebody wrote is the tool's value, give or take how each is spelled.
fn agree(field: Field, stated: &Value, printed: &Value) -> bool {
    match (stated, printed) {
        (Value::Amount(stated), Value::Amount(printed)) => {
            let is_rough = matches!(field, Field::Memory | Field::ModelSize | Field::PeakMemory)
                || stated.approximate
                || stated.is_abbreviated();
            (stated.value() - printed.value()).abs() <= stated.value() * if is_rough { 0.1 } else { 0.0 }
        }
        // A tool's clock is in UTC.
        (Value::Date(stated), Value::Date(printed)) => (*stated - *printed).get_days().abs() <= 1,
        (Value::Text(stated), Value::Text(printed)) => {
            // `b6060` is in `9c35706b (6060)`, and `Ryzen 9 7950X` in the CPU's full name.
            let words = |text: &str| -> Vec<String> {
                let words = text
                    .split(|c: char| !c.is_alphanumeric() && c != '.' && c != '_')
                    .filter(|word| !word.is_empty() && *word != "build");
                words
                    .map(|word| word.to_lowercase().trim_start_matches(['b', 'v']).to_owned())
                    .map(|word| if field == Field::KvCache { word.replace("fp", "f") } else { word })
                    .collect()
            };
            let within = |a: &str, b: &str| words(a).iter().all(|word| words(b).contains(word));
            field == Field::Workload
                || field == Field::KvCache && name::key(stated) == name::key(printed)
                || within(stated, printed)
                || within(printed, stated)
        }
        (Value::Settings(stated), Value::Settings(printed)) => printed
            .iter()
            .all(|(name, value)| stated.iter().all(|(own, other)| own != name || other == value)),
        _ => stated == printed,
    }
}
