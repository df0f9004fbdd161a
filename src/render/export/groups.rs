//! Groups as data: all of them in `groups.json`, and each chip's for the comparison page.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::Number;
use crate::analysis::{Group, Summary};
use crate::catalog::{Name, Section};
use crate::diagnostic::clip;
use crate::render::{groups as words, wording};
use crate::report::grouping;
use crate::schema::{Band, Field};
use crate::site::{Site, Topic};

static RANGE_KEYS: LazyLock<[[String; 2]; 5]> =
    LazyLock::new(|| Field::RATES.map(|rate| ["_min", "_max"].map(|end| [rate.key(), end].concat())));

/// Its rate's place in [`Field::RATES`].
fn place(summary: &Summary) -> usize {
    summary.rate as usize - Field::Generation as usize
}

/// By model, then in the order of each group's first run.
pub fn all(site: &Site) -> Vec<u8> {
    let mut models: Vec<_> = site.topics(Section::Models).all().iter().collect();
    models.sort_unstable_by_key(|model| &model.slug);
    super::json(
        models.into_iter().flat_map(|model| &site.grouped(model).groups).map(|group| Open { site, group }),
    )
}

struct Open<'s> {
    site: &'s Site,
    group: &'s Group,
}

impl Serialize for Open<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { site, group } = *self;
        let (run, conditions) = (site.run(group.first()), group.conditions);
        let mut map = serializer.serialize_map(None)?;
        match run.names(Field::Chip) {
            [chip] => map.serialize_entry("chip", site.spelling(chip))?,
            rig => {
                map.serialize_entry("chip", &rig.iter().map(|chip| site.spelling(chip)).collect::<Vec<_>>())?
            }
        }
        match grouping::variant(run).map(|(_, variant)| (variant.gpu_cores.first(), variant.memory.first())) {
            Some((Some(cores), _)) => map.serialize_entry("gpu_cores", &Number(*cores))?,
            Some((None, Some(memory))) => map.serialize_entry("memory_gb", &Number(*memory))?,
            _ => {}
        }
        for field in [Field::Model, Field::Quant, Field::Format, Field::Runtime, Field::Backend] {
            if let Some(name) = if field == Field::Backend { grouping::backend(run) } else { run.name(field) }
            {
                map.serialize_entry(field.key(), site.spelling(name))?;
            }
        }
        map.serialize_entry("devices", &conditions.devices)?;
        map.serialize_entry("placement", conditions.placement)?;
        map.serialize_entry("concurrency", &conditions.concurrency)?;
        map.serialize_entry("speculative", &conditions.speculative)?;
        match conditions.band {
            Band::Near(tokens) => map.serialize_entry("band", &tokens)?,
            band => map.serialize_entry("band", &format_args!("{band}"))?,
        }
        if group.confinement.is_some() {
            map.serialize_entry("report", &site.report_of(group.first()).document.id)?;
        }
        map.serialize_entry("baseline", &group.is_baseline)?;
        map.serialize_entry("runs", &group.runs.len())?;
        map.serialize_entry("contributors", &group.contributors)?;
        for summary in &group.summaries {
            let [min, max] = &RANGE_KEYS[place(summary)];
            map.serialize_entry(summary.rate.key(), &Number(summary.figure))?;
            map.serialize_entry(min, &Number(summary.min))?;
            map.serialize_entry(max, &Number(summary.max))?;
        }
        map.end()
    }
}

/// What `assets/compare.js` calls a `Group`, as an array. The first four items are what it joins on.
#[derive(serde::Serialize)]
struct Comparable<'s>(
    Cow<'s, str>,
    String,
    String,
    Cow<'static, str>,
    /// The runtime, quant, format, backend, chip variant and versions.
    [Cow<'s, str>; 6],
    &'s str,
    usize,
    usize,
    /// In the order of [`Field::RATES`], with zero for none.
    [Number; 5],
    /// By their places there, the rates that are approximate or have a range.
    BTreeMap<usize, (bool, Option<String>)>,
);

/// A chip's groups that could match another chip's, or another runtime's.
pub fn comparable(site: &Site, chip: &Topic) -> Vec<u8> {
    let groups = &site.grouped(chip).groups;
    super::json(groups.iter().filter(|group| group.confinement.is_none()).map(|group| {
        let run = site.run(group.first());
        let show = |field| wording::show(site, run, field).unwrap_or_default();
        // A quant with no number in its name matches only itself.
        let width = run
            .name(Field::Quant)
            .and_then(Name::nominal_width)
            .map_or_else(|| show(Field::Quant).into(), |bits| format!("{bits}-bit"));
        let backend = grouping::backend(run).map_or("", |backend| site.spelling(backend));
        let versions = words::versions(site, group)
            .into_iter()
            .take(3)
            .map(|version| clip(version, 40))
            .collect::<Vec<_>>()
            .join(", ");
        let doubts = group
            .summaries
            .iter()
            .map(|summary| (place(summary), (summary.approximate, words::range(summary))));
        Comparable(
            show(Field::Model),
            width,
            words::departures(run).join(", "),
            words::band(group.conditions.band),
            [
                show(Field::Runtime),
                show(Field::Quant),
                show(Field::Format),
                backend.into(),
                words::variant(run).unwrap_or_default().into(),
                versions.into(),
            ],
            &site.report_of(group.typical(&site.reports)).document.id,
            group.runs.len(),
            group.contributors,
            Field::RATES.map(|rate| Number(group.summary(rate).map_or(0.0, |summary| summary.figure))),
            doubts.filter(|(_, doubt)| *doubt != (false, None)).collect(),
        )
    }))
}
