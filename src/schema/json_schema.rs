//! The JSON Schema of a report's front matter, for editors. It describes the clean form; the
//! generator itself reads more.

use serde_json::{Map, Value, json};

use super::{Field, Kind, Measure, Part};
use crate::catalog::Section;
use crate::limits;

/// The schema as JSON text. `require` holds the fields that every run must give.
pub fn json_schema(require: &[Field]) -> String {
    let properties = |of_run: bool| -> Map<String, Value> {
        let fields = Field::ALL.iter().filter(|field| !of_run || field.part() != Part::Report);
        fields
            .map(|field| (field.key().into(), json!({ "$ref": format!("#/$defs/{}", field.key()) })))
            .collect()
    };
    let mut top = properties(false);
    let run = json!({ "type": "object", "additionalProperties": false, "properties": properties(true) });
    let help =
        "The measurements. Each takes the fields above as its defaults, and the first is the headline.";
    top.insert(
        "runs".into(),
        json!({ "description": help, "type": "array", "maxItems": limits::RUNS, "items": run }),
    );

    // A report with no rate takes its runs, and perhaps its names, from output pasted in its body.
    let has = |key: &str| json!({ "required": [key] });
    let has_a_rate: Vec<_> = Field::RATES.iter().map(|rate| has(rate.key())).chain([has("runs")]).collect();
    let at_top_or_in_each_run = |field: &Field| json!({ "anyOf": [has(field.key()), { "required": ["runs"], "properties": { "runs": { "items": has(field.key()) } } }] });
    let required: Vec<_> = require.iter().map(at_top_or_in_each_run).collect();
    let definitions: Map<_, _> =
        Field::ALL.iter().map(|field| (field.key().into(), definition(*field))).collect();
    let schema = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "tokenrate report",
        "type": "object",
        "additionalProperties": false,
        "properties": top,
        "if": { "anyOf": has_a_rate },
        "then": { "allOf": required },
        "$defs": definitions,
    });
    format!("{schema:#}\n")
}

fn definition(field: Field) -> Value {
    let text =
        |pattern: &str| json!({ "type": "string", "pattern": pattern.replace('N', r"[0-9]+(\.[0-9]+)?") });
    let list = |items: &Value, most: usize| json!({ "type": "array", "items": items, "minItems": 1, "maxItems": most });
    let positive = json!({ "type": "number", "exclusiveMinimum": 0 });
    let name = json!({ "type": ["string", "number"], "maxLength": limits::NAME_CHARS });
    let url = text("^https?://");
    let mut forms = match field.kind() {
        Kind::Text => vec![json!({ "type": ["string", "number", "boolean"] })],
        Kind::Url => vec![url],
        Kind::Links => {
            let properties = json!({ "url": url, "title": { "type": "string" } });
            let titled = json!({ "type": "object", "required": ["url"], "additionalProperties": false, "properties": properties });
            let link = json!({ "anyOf": [url, titled] });
            vec![json!({ "type": "array", "items": link }), link]
        }
        Kind::Date => vec![text("^[0-9]{4}-[0-9]{2}-[0-9]{2}$")],
        Kind::Switch => vec![json!({ "enum": ["on", "off", true, false] })],
        Kind::Choice(choices) => vec![json!({ "enum": choices })],
        Kind::Name(Section::Chips) => vec![list(&name, limits::RIG_CHIPS), name],
        Kind::Name(_) => vec![name],
        Kind::Amount(Measure::Count) => vec![json!({ "type": "integer", "minimum": 1 })],
        Kind::Amount(Measure::Tokens) => vec![json!({ "type": "number", "minimum": 0 }), text("^~?N[kKM]?$")],
        Kind::Amount(Measure::Capacity | Measure::Bytes) => vec![positive, text("^~?N ?[MGT]i?B$")],
        Kind::Amount(Measure::Time) => vec![text("^~?N ?(ms|s|min)$")],
        Kind::Amount(Measure::Watts) => vec![positive, text("^~?N ?k?W$")],
        Kind::Rate => vec![list(&positive, limits::SAMPLES), positive, text(r"^~?N( ?(±|\+/-) ?N)?$")],
        Kind::Settings => vec![json!({ "type": "object" })],
    };
    forms.push(json!({ "enum": ["unknown", null] }));
    json!({ "title": field.label(), "description": field.help(), "anyOf": forms })
}
