//! Names that a change brings to a site. Each may be a new thing, or another spelling of an old one.

use super::markdown::code;
use crate::catalog::Section;
use crate::name;
use crate::schema::{Field, Kind};
use crate::site::{Site, Topic};

const NEAREST: usize = 3;
const LIKENESS: f64 = 0.4;

pub fn new<'s>(before: &Site, after: &'s Site) -> Vec<(Field, &'s Topic)> {
    let fields = [Field::Chip, Field::Model, Field::Runtime, Field::Quant].into_iter();
    let all =
        fields.flat_map(|field| after.topics(section(field)).all().iter().map(move |topic| (field, topic)));
    all.filter(|(field, topic)| before.find_topic(section(*field), &topic.name).is_none()).collect()
}

/// The likest names of the site and the catalogue.
pub fn nearest_known(before: &Site, field: Field, topic: &Topic) -> String {
    if topic.entry.is_some() {
        return "It is in the catalogue.".into();
    }
    let used = before
        .topics(section(field))
        .all()
        .iter()
        .filter(|known| known.entry.is_none())
        .map(|known| &*known.name);
    let key = name::key(&topic.name);
    let scored = used
        .chain(before.catalog.names(section(field)))
        .map(|known| (strsim::sorensen_dice(&key, &name::key(known)), known));
    let mut near: Vec<_> = scored.filter(|(likeness, _)| *likeness >= LIKENESS).collect();
    near.sort_by(|a, b| b.0.total_cmp(&a.0));
    let near: Vec<_> = near.iter().take(NEAREST).map(|(_, known)| code(known)).collect();
    if near.is_empty() { "Nothing is like it.".into() } else { near.join(", ") }
}

fn section(field: Field) -> Section {
    if let Kind::Name(section) = field.kind() { section } else { unreachable!("only names are compared") }
}
