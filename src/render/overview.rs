//! The summary that opens a list: a line for each model or chip, with the groups behind it.
//! Across groups there is no median, only a range, and never over unlike conditions.

use std::cmp::Reverse;

use foldhash::HashMap;
use minijinja::Value;

use super::record::{Record, record};
use super::{groups, wording};
use crate::analysis::Group;
use crate::ordered;
use crate::report::{grouping, plausibility};
use crate::route::{Facet, Route};
use crate::schema::number::{rounded, show_amount};
use crate::schema::{Field, GB_IN_GIB, Run};
use crate::site::Site;

/// Lines in a baseline section, and in any other.
const LINES: [usize; 2] = [40, 12];
/// Groups in a section, shared among its lines, and the fewest that a line gets.
const GROUPS: [usize; 2] = [80, 36];
const GROUPS_A_LINE: usize = 2;
const LABELS_A_LINE: usize = 5;
/// A line shows the first of these that it has.
const OUTPUT_RATES: [Field; 3] = [Field::Generation, Field::EndToEnd, Field::TotalThroughput];

pub struct Overview<'a> {
    site: &'a Site,
    /// What each line is a line of.
    by: Facet,
    /// What the page itself names.
    subject: Option<(Facet, &'a str)>,
    /// On the page of a memory size: that size. Lines then tell what fits.
    memory: Option<f64>,
    /// And for each model's key, the most context that was in use while it fitted.
    deepest: HashMap<&'a str, f64>,
}

/// The groups of one name.
struct Line<'g> {
    name: String,
    groups: Vec<&'g Group>,
}

impl<'a> Overview<'a> {
    pub fn new(
        site: &'a Site,
        by: Facet,
        subject: Option<(Facet, &'a str)>,
        memory: Option<(f64, &[Group])>,
    ) -> Self {
        let mut overview =
            Self { site, by, subject, memory: memory.map(|(size, _)| size), deepest: HashMap::default() };
        let fitting: Vec<_> =
            memory.iter().flat_map(|(_, groups)| *groups).filter(|group| overview.fits(group)).collect();
        for run in fitting.iter().flat_map(|group| &group.runs).map(|id| site.run(*id)) {
            if let Some((model, tokens)) =
                run.name(Field::Model).zip(run.context_in_use().filter(|tokens| *tokens > 0.0))
            {
                overview
                    .deepest
                    .entry(model.key())
                    .and_modify(|deepest| *deepest = tokens.max(*deepest))
                    .or_insert(tokens);
            }
        }
        overview
    }

    pub fn sections<'g>(&self, groups: impl IntoIterator<Item = &'g Group>) -> Value {
        let (fitting, spilling): (Vec<_>, Vec<_>) = groups.into_iter().partition(|group| self.fits(group));
        let (baseline, others): (Vec<_>, Vec<_>) = fitting.into_iter().partition(|group| group.is_baseline);
        let sections = [("baseline", baseline), ("other", others), ("split", spilling)].into_iter();
        sections
            .filter(|(_, groups)| !groups.is_empty())
            .map(|(kind, groups)| self.section(kind, groups))
            .collect()
    }

    fn fits(&self, group: &Group) -> bool {
        // A model that is larger than the memory was not in it, whatever the report leaves unsaid.
        let has_room = |run: &Run, memory| {
            run.has(Field::Placement)
                || plausibility::weights_size(run).is_none_or(|size| size <= memory * GB_IN_GIB)
        };
        let mut runs = group.runs.iter().map(|id| self.site.run(*id));
        self.memory.is_none_or(|memory| runs.all(|run| grouping::is_on_chip(run) && has_room(run, memory)))
    }

    fn section(&self, kind: &'static str, groups: Vec<&Group>) -> Record {
        let is_baseline = kind == "baseline";
        let mut lines = self.lines(groups);
        let hidden = lines.len().saturating_sub(LINES[usize::from(!is_baseline)]);
        lines.truncate(lines.len() - hidden);
        lines.iter_mut().for_each(|line| sort_for_reading(&mut line.groups));
        let top = |line: &Line, rate| line.range(rate).map_or(0.0, |(_, high)| high);
        if is_baseline {
            // The bits of positive numbers sort as the numbers do.
            lines.sort_by_cached_key(|line| Reverse(OUTPUT_RATES.map(|rate| top(line, rate).to_bits())));
        }
        let scale = |rates: &[Field]| {
            lines.iter().flat_map(|line| rates.iter().map(|rate| top(line, *rate))).fold(0.0, f64::max)
        };
        // Bars invite comparison, which lines under unlike conditions cannot bear.
        let scales = is_baseline.then(|| [scale(&OUTPUT_RATES), scale(&[Field::Prefill])]);
        let share = (GROUPS[usize::from(!is_baseline)] / lines.len()).max(GROUPS_A_LINE);
        let lines = lines.iter().map(|line| self.line(line, scales, share));
        record! { kind: kind, lines: lines.collect::<Value>(), hidden: hidden }
    }

    /// Those with the most runs first.
    fn lines<'g>(&self, groups: Vec<&'g Group>) -> Vec<Line<'g>> {
        let run = |group: &Group| self.site.run(group.first());
        let line = |groups: Vec<&'g Group>| Line {
            name: wording::show(self.site, run(groups[0]), self.by.into()).unwrap_or_default().into(),
            groups,
        };
        let by_name =
            ordered::bins(groups.into_iter().map(|group| (run(group).names(self.by.into()), group)));
        let mut lines: Vec<_> = by_name.into_values().map(line).collect();
        lines.sort_by_cached_key(|line| {
            (Reverse(line.groups.iter().map(|group| group.runs.len()).sum::<usize>()), line.name.clone())
        });
        lines
    }

    fn line(&self, line: &Line, scales: Option<[f64; 2]>, groups_shown: usize) -> Record {
        let site = self.site;
        let bar = |rate: Field, scale: usize| {
            let (low, high) = line.range(rate)?;
            let percent =
                |value: f64| scales.map(|scales| ((value / scales[scale] * 100.0).round() as u32).max(1));
            let text = match line.leading() {
                [only] => groups::figure(only.summary(rate)?),
                _ => groups::span(low, high),
            };
            Some(
                record! { key: rate.key(), label: rate.label(), text: text, low: percent(low), high: percent(high) },
            )
        };
        let known = [self.by, self.subject.map_or(self.by, |(facet, _)| facet)];
        let rows = line.groups.iter().take(groups_shown).map(|group| groups::row(site, group, &known));
        let note = [self.memory.and_then(|_| self.fit(line)), scales.is_none().then(|| self.labels(line))];
        record! {
            name: &line.name,
            url: self.all_runs(site.run(line.groups[0].first())),
            note: note.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            bars: [OUTPUT_RATES.into_iter().find_map(|rate| bar(rate, 0)), bar(Field::Prefill, 1)].into_iter().flatten().collect::<Value>(),
            groups: rows.collect::<Value>(),
            hidden: line.groups.len().saturating_sub(groups_shown),
        }
    }

    /// The conditions of a line's figures, then what else is behind it.
    fn labels(&self, line: &Line) -> String {
        let run = |group: &Group| self.site.run(group.first());
        let backend = |group: &Group| {
            group.unusual_backend.as_ref().map(|backend| self.site.spelling(backend).to_owned())
        };
        let lead = line.groups[0];
        let own: Vec<_> = backend(lead).into_iter().chain([groups::conditions(run(lead))]).collect();
        let own = own.join(", ");

        let rest = &line.groups[line.leading().len()..];
        let deepest =
            rest.iter().map(|group| group.conditions.band).max().filter(|band| *band > lead.conditions.band);
        let busiest = rest
            .iter()
            .map(|group| group.conditions.concurrency)
            .max()
            .filter(|requests| *requests > lead.conditions.concurrency);
        let mut more: Vec<_> = deepest
            .map(|band| groups::band(band).into())
            .into_iter()
            .chain(busiest.map(|most| format!("{most} requests at once")))
            .collect();
        for group in rest {
            let departures =
                groups::departures(run(group)).into_iter().filter(|label| !label.ends_with("at once"));
            for label in departures.map(String::from).chain(backend(group)) {
                if more.len() < LABELS_A_LINE && !more.contains(&label) && !own.contains(&label) {
                    more.push(label);
                }
            }
        }
        if more.is_empty() { own } else { format!("{own} · inside also: {}", more.join(", ")) }
    }

    /// The model's size, and how deep a context was measured.
    fn fit(&self, line: &Line) -> Option<String> {
        let runs = || line.groups.iter().flat_map(|group| &group.runs).map(|id| self.site.run(*id));
        let sizes = runs().filter_map(plausibility::weights_size).map(|size| rounded(size, 1));
        let estimated =
            runs().any(|run| !run.has(Field::ModelSize) && plausibility::weights_size(run).is_some());
        let about = if estimated { "about " } else { "" };
        let size = match sizes.clone().reduce(f64::min).zip(sizes.reduce(f64::max)) {
            Some((low, high)) => format!("{about}{} GB", groups::span(low, high)),
            None => "size not stated".into(),
        };
        let model = runs().next()?.name(Field::Model)?;
        let deepest = self.deepest.get(model.key()).filter(|_| self.fits(line.groups[0]));
        Some(deepest.map_or(size.clone(), |tokens| {
            format!("{size} · measured up to {} tokens of context", show_amount(tokens.round()))
        }))
    }

    /// The page with every run behind a line.
    fn all_runs(&self, run: &Run) -> String {
        let site = self.site;
        match site.pair_of(run).filter(|_| self.subject.is_some_and(|(facet, _)| facet != Facet::Runtime)) {
            Some(pair) => site.link(&pair.first_page()),
            None => {
                let own =
                    run.names(self.by.into()).first().map(|name| (self.by.singular(), site.spelling(name)));
                let memory = self.memory.map(|size| size.to_string());
                let subject = self
                    .subject
                    .map(|(facet, name)| (facet.singular(), name))
                    .or(memory.as_deref().map(|size| ("memory", size)));
                site.config.base.link_with(&Route::Explore, subject.into_iter().chain(own))
            }
        }
    }
}

impl Line<'_> {
    /// The groups whose figures stand on the line itself: the baseline, or those under its first conditions.
    fn leading(&self) -> &[&Group] {
        let first = self.groups[0];
        &self.groups[..self
            .groups
            .partition_point(|group| first.is_baseline || group.circumstances() == first.circumstances())]
    }

    fn range(&self, rate: Field) -> Option<(f64, f64)> {
        let figures = self.leading().iter().filter_map(|group| Some(group.summary(rate)?.figure));
        figures.clone().reduce(f64::min).zip(figures.reduce(f64::max))
    }
}

/// Baseline first, then from the plainest conditions on, and the best attested and fastest first.
pub fn sort_for_reading(groups: &mut [&Group]) {
    let strength = |group: &Group| Reverse((group.contributors, group.summaries[0].figure.to_bits()));
    groups.sort_by_key(|group| (group.circumstances(), strength(group)));
}
