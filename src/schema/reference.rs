//! The field tables of the manual, written from the table that the generator itself uses.

use super::Part;

/// Markdown: a heading and a table for each part of a report.
pub fn reference() -> String {
    let table = |part: Part| {
        let rows = part
            .fields()
            .map(|field| format!("| `{}` | `{}` | {} |\n", field.key(), field.example(), field.help()));
        format!(
            "### {}\n\n| Field | Example | Meaning |\n|---|---|---|\n{}",
            part.label(),
            rows.collect::<String>()
        )
    };
    Part::ALL.map(table).join("\n")
}
