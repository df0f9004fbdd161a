//! What a change does to a site, as Markdown that tells a maintainer at a glance whether to merge.

mod changes;
mod markdown;
mod moves;
mod names;
mod repeats;

use foldhash::HashMap;

use self::changes::Changes;
use self::markdown::{Summary, code};
use crate::diagnostic::Diagnostic;
use crate::project::Snapshot;
use crate::render::standing::Standing;
use crate::render::wording::{self, counted};
use crate::report::RunId;
use crate::route::{Base, Route};
use crate::schema::{Field, Part, Run, Value};
use crate::site::Site;

/// `other_files` are those that changed and are not reports.
pub fn summary(old: &Snapshot, new: &Snapshot, other_files: &[&str]) -> String {
    let (before, after) = (old.renderer.site(), new.renderer.site());
    let changes = Changes::between(before, after);
    let errors: Vec<_> = new.diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).collect();
    let warnings = new_warnings(&old.diagnostics, &new.diagnostics);
    let mut summary = Summary::default();

    for (title, noun, diagnostics) in
        [("Errors", "error", &errors), ("New warnings", "new warning", &warnings)]
    {
        summary.flagged(noun, title, &["Where", "Problem", "Hint"], diagnostics, |problem| {
            vec![
                code(&format!("{}:{}", problem.file, problem.line)),
                markdown::sentence(&problem.message),
                markdown::sentence(&problem.hint),
            ]
        });
    }
    let edits: Vec<_> = changes
        .edited_runs
        .iter()
        .flat_map(|&(old, new)| {
            differences(before.run(old), after.run(new)).map(move |field| (old, new, field))
        })
        .collect();
    let (figures, others): (Vec<_>, Vec<_>) =
        edits.into_iter().partition(|(.., field)| matches!(field.part(), Part::Rates | Part::Figures));
    for (title, noun, edits) in
        [("Figures changed", "changed figure", figures), ("Setup changed", "changed field", others)]
    {
        summary.flagged(
            noun,
            title,
            &["Report", "Run", "Field", "Old", "New"],
            &edits,
            |&(old, new, field)| {
                vec![
                    file(after, new),
                    (new.run + 1).to_string(),
                    field.label().into(),
                    exactly(before.run(old).get(field)),
                    exactly(after.run(new).get(field)),
                ]
            },
        );
    }
    summary.flagged(
        "changed credit",
        "Credit changed",
        &["Report", "Field", "Old", "New"],
        &changes.credits(before, after),
        |&(old, new, field)| {
            vec![
                file(after, new),
                field.label().into(),
                exactly(before.report_of(old).about.get(field)),
                exactly(after.report_of(new).about.get(field)),
            ]
        },
    );
    summary.flagged(
        "removed report",
        "Reports removed",
        &["Report", "Title", "Runs"],
        &changes.removed_reports,
        |&id| {
            let report = before.report_of(id);
            vec![file(before, id), code(&wording::title(before, report)), report.runs.len().to_string()]
        },
    );
    summary.flagged("removed run", "Runs removed", &RUN_COLUMNS, &changes.removed_runs, |&id| {
        run_row(before, id)
    });
    // With errors, a page may be absent only until they are mended.
    let lost = if errors.is_empty() { lost_routes(before, after) } else { Vec::new() };
    summary.flagged("removed URL", "URLs removed", &["URL"], &lost, |route| {
        vec![code(&Base::default().link(route))]
    });

    let fresh: Vec<_> =
        changes.added_runs.iter().copied().chain(changes.edited_runs.iter().map(|(_, new)| *new)).collect();
    summary.flagged(
        "repeated run",
        "Runs that repeat another report's figures",
        &["Report", "Run", "Figures", "Same as"],
        &repeats::find(after, &fresh),
        |&(id, other)| {
            vec![file(after, id), (id.run + 1).to_string(), rates(after.run(id)), file(after, other)]
        },
    );
    summary.flagged(
        "new name",
        "Names new to the site",
        &["Kind", "Name", "Nearest known"],
        &names::new(before, after),
        |(field, topic)| {
            vec![field.label().into(), code(&topic.name), names::nearest_known(before, *field, topic)]
        },
    );
    summary.flagged("other file", "Other files changed", &["File"], other_files, |path| vec![code(path)]);
    summary.section("New runs", &[&RUN_COLUMNS[..], &["Standing"]].concat(), &changes.added_runs, |&id| {
        [run_row(after, id), vec![Standing::of(after, id).verdict().into()]].concat()
    });
    summary.section(
        "Summaries that move",
        &["Group", "Rate", "Old", "New", "Now resting on"],
        &moves::between(before, after),
        moves::Move::row,
    );
    summary.section("Only the text changed", &["Report"], &changes.reworded, |&id| vec![file(after, id)]);

    let counts = [
        (changes.added_reports, "added"),
        (changes.edited_reports, "changed"),
        (changes.removed_reports.len(), "removed"),
    ];
    let counts = counts
        .into_iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, what)| format!("{} {what}", counted(count, "report")));
    let headline = counts
        .chain((!changes.added_runs.is_empty()).then(|| counted(changes.added_runs.len(), "new run")))
        .collect::<Vec<_>>()
        .join(", ");
    summary.finish(&headline, !errors.is_empty())
}

const RUN_COLUMNS: [&str; 4] = ["Report", "Setup", "Figures, tokens/s", "Conditions"];

fn run_row(site: &Site, id: RunId) -> Vec<String> {
    const CONDITIONS: [Field; 9] = {
        use Field::*;
        [
            Label,
            Status,
            Depth,
            PromptTokens,
            OutputTokens,
            Concurrency,
            Placement,
            Speculative,
            FlashAttention,
        ]
    };
    let run = site.run(id);
    let conditions = CONDITIONS.into_iter().filter_map(|field| {
        Some(format!("{} {}", wording::in_sentence(field), code(&run.get(field)?.to_string())))
    });
    vec![
        file(site, id),
        code(&wording::setup(site, run)),
        rates(run),
        conditions.collect::<Vec<_>>().join(", "),
    ]
}

fn file(site: &Site, id: RunId) -> String {
    code(&site.report_of(id).document.source.path)
}

fn rates(run: &Run) -> String {
    let rates =
        run.rates().map(|(field, rate)| format!("{} **{}**", wording::in_sentence(field), rate.value));
    rates.collect::<Vec<_>>().join(", ")
}

/// Unrounded, so that no change can hide.
fn exactly(value: Option<&Value>) -> String {
    match value {
        Some(Value::Rate(rate)) if rate.samples().is_some() => {
            code(&format!("{} of {}", rate.value, rate.exactly()))
        }
        Some(Value::Rate(rate)) => code(&rate.exactly()),
        Some(Value::Amount(quantity)) => code(&quantity.exactly()),
        Some(value) => code(&value.to_string()),
        None => "not stated".into(),
    }
}

fn differences<'r>(old: &'r Run, new: &'r Run) -> impl Iterator<Item = Field> + use<'r> {
    Field::ALL.iter().copied().filter(|field| old.get(*field) != new.get(*field))
}

/// A warning that has only moved to another line is not new.
fn new_warnings<'d>(old: &[Diagnostic], new: &'d [Diagnostic]) -> Vec<&'d Diagnostic> {
    let mut known = HashMap::<_, isize>::default();
    old.iter().for_each(|old| *known.entry((old.file.clone(), old.message.clone())).or_default() += 1);
    let mut is_known = |new: &Diagnostic| {
        known
            .get_mut(&(new.file.clone(), new.message.clone()))
            .is_some_and(|left| std::mem::replace(left, *left - 1) > 0)
    };
    new.iter().filter(|new| !new.is_error() && !is_known(new)).collect()
}

fn lost_routes<'s>(before: &'s Site, after: &Site) -> Vec<&'s Route> {
    let is_later_page = |route: &Route| matches!(route, Route::List(_, 2..));
    before
        .routes()
        .iter()
        .filter(|route| !is_later_page(route) && after.route_at(&route.path()).is_none())
        .collect()
}
