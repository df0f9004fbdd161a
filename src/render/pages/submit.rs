//! The form for a new report. Its inputs are the table of fields.

use minijinja::Value;

use super::View;
use crate::catalog::Section;
use crate::render::record::{Record, record};
use crate::schema::{Field, Kind, Part};
use crate::site::Site;

const SUGGESTIONS: usize = 250;

/// What most people can say of any run, in the order that they would say it.
const NAMES: [Field; 4] = [Field::Chip, Field::Model, Field::Quant, Field::Runtime];
const RATES: [Field; 2] = [Field::Generation, Field::Prefill];

pub fn view(site: &Site) -> View {
    let inputs =
        |fields: &mut dyn Iterator<Item = Field>| fields.map(|field| input(site, field)).collect::<Value>();
    let demanded =
        site.config.required.iter().copied().filter(|field| !NAMES.contains(field) && !RATES.contains(field));
    let in_front = |field: &Field| {
        NAMES.contains(field) || RATES.contains(field) || site.config.required.contains(field)
    };
    let part = |part: Part| {
        let label = if part == Part::Rates { "Other rates" } else { part.label() };
        record! { label: label, inputs: inputs(&mut part.fields().filter(|field| !in_front(field))) }
    };
    let variables = record! {
        rates: inputs(&mut RATES.into_iter()),
        names: inputs(&mut NAMES.into_iter().chain(demanded)),
        parts: Part::ALL.into_iter().map(part).collect::<Value>(),
        new_file_url: site.config.repository_page("new", ""),
    };
    let description =
        "Add your own measurement of LLM inference speed: paste a tool's output, or type the rates.".into();
    View { description, ..View::plain("submit.html", "Add a result", variables) }
}

fn input(site: &Site, field: Field) -> Record {
    let (kind, options): (_, Value) = match field.kind() {
        Kind::Switch => ("choice", ["on", "off"].into_iter().collect()),
        Kind::Choice(choices) => ("choice", choices.iter().copied().collect()),
        Kind::Name(section) if field != Field::BaseModel => ("name", suggestions(site, section)),
        Kind::Links => ("list", ().into()),
        Kind::Settings => ("map", ().into()),
        Kind::Rate => ("rate", ().into()),
        _ => ("text", ().into()),
    };
    record! {
        key: field.key(),
        label: field.label(),
        help: field.help(),
        example: field.example().trim_matches(['{', '}']),
        kind: kind,
        options: options,
        required: site.config.required.contains(&field),
    }
}

/// The site's names, the most reported first, then the rest of the catalogue's.
fn suggestions(site: &Site, section: Section) -> Value {
    let topics = site.topics(section);
    let unused = site.catalog.names(section).filter(|name| site.find_topic(section, name).is_none());
    topics.all().iter().map(|topic| &*topic.name).chain(unused).take(SUGGESTIONS).collect()
}
