//! A report to text, in the clean form: shared fields at the top, and the runs below.

use std::fmt::Write;
use std::sync::Arc;

use crate::schema::{Field, Kind, Link, Run, Value, Values};
use crate::source::pattern;

/// The front matter with its fences. Read again, it gives the same fields and runs.
pub fn front_matter(about: &Values, runs: &[Run], required: &[Field]) -> String {
    let [first, others @ ..] = runs else { return String::new() };
    let is_shared = |field: Field| {
        (others.is_empty() || field.kind() != Kind::Rate)
            && others.iter().all(|run| run.get(field) == first.get(field))
    };
    let shared_settings = (0..first.settings().len())
        .take_while(|at| others.iter().all(|run| run.settings().get(*at) == first.settings().get(*at)))
        .count();
    let line = |out: &mut String, indent: &str, field: Field, value: Option<&Value>| match value {
        Some(value) => write_field(out, indent, field, value),
        None if required.contains(&field) => out.extend([indent, field.key(), ": unknown\n"]),
        None => {}
    };

    let mut out = String::from("---\n");
    for &field in Field::ALL {
        if field == Field::Settings && (shared_settings > 0 || !is_shared(field)) {
            write_settings(&mut out, "", &first.settings()[..shared_settings]);
        } else if is_shared(field) {
            line(&mut out, "", field, about.get(field).or(first.get(field)));
        }
    }
    if !others.is_empty() {
        let own_fields: Vec<_> = Field::ALL.iter().copied().filter(|field| !is_shared(*field)).collect();
        out.push_str("runs:\n");
        for run in runs {
            let start = out.len();
            for &field in &own_fields {
                match field {
                    Field::Settings if run.has(field) => {
                        write_settings(&mut out, "    ", &run.settings()[shared_settings..])
                    }
                    _ => line(&mut out, "    ", field, run.get(field)),
                }
            }
            out.replace_range(start..start + 4, "  - ");
        }
    }
    out + "---\n"
}

/// One field, on as many lines as it needs.
pub fn write_field(out: &mut String, indent: &str, field: Field, value: &Value) {
    let text = match value {
        Value::Settings(settings) => return write_settings(out, indent, settings),
        Value::Text(text) => scalar(text),
        Value::Name(name) => scalar(name.best_spelling()),
        Value::Rig(chips) => format!(
            "[{}]",
            chips.iter().map(|chip| quoted(chip.best_spelling())).collect::<Vec<_>>().join(", ")
        ),
        Value::Amount(quantity) => quantity.exactly(),
        Value::Rate(rate) => rate.exactly(),
        Value::Links(links) => {
            let item = |link: &Link| match &link.title {
                Some(title) => {
                    format!("\n{indent}  - url: {}\n{indent}    title: {}", scalar(&link.url), scalar(title))
                }
                None => format!("\n{indent}  - {}", scalar(&link.url)),
            };
            return out.extend([indent, field.key(), ":", &links.iter().map(item).collect::<String>(), "\n"]);
        }
        Value::Date(_) | Value::Switch(_) | Value::Choice(_) => value.to_string(),
    };
    out.extend([indent, field.key(), ": ", &text, "\n"]);
}

fn write_settings(out: &mut String, indent: &str, settings: &[(Arc<str>, Arc<str>)]) {
    if !settings.is_empty() {
        out.extend([indent, "settings:\n"]);
    }
    for (name, value) in settings {
        let value = if value.parse::<u32>().is_ok_and(|number| number.to_string() == **value) {
            value.to_string()
        } else {
            scalar(value)
        };
        out.extend([indent, "  ", &scalar(name), ": ", &value, "\n"]);
    }
}

/// Text as YAML, in quotes unless every reader of YAML takes it for just that text.
fn scalar(text: &str) -> String {
    let is_typed = || {
        text.parse::<f64>().is_ok()
            || pattern!(r"(?i-u)^(?:null|true|false|yes|no|on|off|0[xo][0-9a-f]+)$").is_match(text)
    };
    let is_plain = text.starts_with(char::is_alphanumeric)
        && text.chars().all(|c| c.is_alphanumeric() || " -_.,/()+=@:;'%&?~*".contains(c))
        && !text.contains(": ")
        && !text.ends_with([':', ' ']);
    if is_plain && !is_typed() { text.into() } else { quoted(text) }
}

fn quoted(text: &str) -> String {
    let mut out = String::from('"');
    for c in text.chars() {
        let _ = match c {
            '"' | '\\' => write!(out, "\\{c}"),
            '\n' => write!(out, "\\n"),
            '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}' => {
                write!(out, "\\u{:04x}", c as u32)
            }
            c if c.is_control() => write!(out, "\\u{:04x}", c as u32),
            c => write!(out, "{c}"),
        };
    }
    out + "\""
}
