//! A run as templates see it. Nothing is worked out until a template asks for it.

use std::sync::Arc;

use minijinja::Value;
use minijinja::value::{Enumerator, Object};

use super::record::{Record, record};
use super::wording;
use crate::diagnostic::clip;
use crate::report::RunId;
use crate::route::{Facet, List};
use crate::schema::{Field, Part, Rate, Run};
use crate::site::Site;

/// What a run offers beside its fields.
const EXTRAS: [&str; 10] = [
    "figures",
    "hardware",
    "weights",
    "mark",
    "method",
    "caveat",
    "chip_page",
    "model_page",
    "runtime_page",
    "numbers",
];

#[derive(Debug)]
pub struct RunView {
    site: Arc<Site>,
    id: RunId,
    /// Characters at which text is cut, where a whole report must not fill a list.
    text_limit: Option<usize>,
}

impl RunView {
    pub fn whole(site: &Arc<Site>, id: RunId) -> Value {
        Value::from_object(Self { site: site.clone(), id, text_limit: None })
    }

    pub fn brief(site: &Arc<Site>, id: RunId) -> Value {
        Value::from_object(Self { site: site.clone(), id, text_limit: Some(200) })
    }
}

impl Object for RunView {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        self.get_value_by_str(key.as_str()?)
    }

    fn get_value_by_str(self: &Arc<Self>, key: &str) -> Option<Value> {
        let (site, run) = (&*self.site, self.site.run(self.id));
        if let Some(field) = Field::with_key(key).filter(|field| field.part() != Part::Report) {
            return Some(match (wording::show(site, run, field), self.text_limit) {
                (Some(text), Some(limit)) if text.len() > limit => clip(&text, limit).into(),
                (text, _) => text.into(),
            });
        }
        Some(match key {
            "figures" => run.rates().map(|(field, _)| figure(run, field)).collect(),
            "hardware" => wording::hardware(site, run).into(),
            "weights" => wording::weights(site, run).into(),
            "mark" => wording::mark(run).into(),
            "method" => wording::method(run).into(),
            "caveat" => wording::caveat(run).into(),
            "chip_page" => topic_link(site, run, Facet::Chip).into(),
            "model_page" => topic_link(site, run, Facet::Model).into(),
            "runtime_page" => topic_link(site, run, Facet::Runtime).into(),
            "numbers" => {
                let number = |field| run.amount(field).or(run.rate(field).map(|rate| rate.value));
                Record(
                    Field::ALL
                        .iter()
                        .filter_map(|field| Some((field.key(), number(*field)?.into())))
                        .collect(),
                )
                .into()
            }
            _ => return None,
        })
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        let fields = Field::ALL.iter().filter(|field| field.part() != Part::Report).map(|field| field.key());
        Enumerator::Values(fields.chain(EXTRAS).map(Value::from).collect())
    }

    fn is_true(self: &Arc<Self>) -> bool {
        true
    }
}

fn figure(run: &Run, field: Field) -> Record {
    let rate = run.rate(field);
    record! {
        key: field.key(),
        label: field.label(),
        value: rate.map(Rate::show),
        spread: rate.and_then(|rate| rate.show_spread()),
    }
}

/// The page of a run's chip, model or runtime. For a chip, that of its memory size if it has one.
pub fn topic_link(site: &Site, run: &Run, facet: Facet) -> Option<String> {
    let topic = site.topic(run.name(facet.into())?)?;
    let list = match run.memory_size().filter(|_| !topic.sizes.is_empty()) {
        Some(gigabytes) => List::ChipWithMemory { chip: topic.slug.clone(), gigabytes },
        None => List::Topic(facet, topic.slug.clone()),
    };
    Some(site.link(&list.first_page()))
}
