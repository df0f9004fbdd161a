//! The report that `tokenrate new` writes: what is known already, and blanks for the rest.

use super::{Flags, NewFile, file_stem};
use crate::diagnostic::Problem;
use crate::report::{self, Context, Draft, write};
use crate::route::{Base, Export, Route};
use crate::schema::{Field, Kind, Part, Value};
use crate::source::Span;

/// Blanks that most people can fill, though nothing needs them.
const SUGGESTED: [Field; 9] = {
    use Field::*;
    [Author, Memory, Quant, RuntimeVersion, PromptTokens, OutputTokens, Generation, Prefill, Date]
};

const BODY: &str = "
<!-- Say what you ran, and how. Or leave the rates above empty and paste your tool's output
     below this comment: the runs are then read from it. -->
";

/// The file and the fields that it still needs, or what is contradictory in the flags.
pub fn starter(flags: &Flags, base: &Base, context: Context) -> Result<(NewFile, Vec<Field>), Problem> {
    let draft = flags.fresh_defaults(flags.models.last(), Span::default());
    let mut problems = Vec::new();
    let run = report::run(&draft, &Draft::empty(Span::default()), context, &mut problems);
    let about = report::about(&draft, context, &mut problems);
    if let Some(contradiction) = problems.into_iter().find(|problem| !problem.code.starts_with("missing")) {
        return Err(contradiction);
    }

    let schema = Route::Export(Export::Schema);
    let schema =
        if base.origin.is_some() { base.url(&schema) } else { format!("../public/{}", schema.path()) };
    let mut text = format!(
        "---\n# yaml-language-server: $schema={schema}\n# Leave empty what you do not know. `tokenrate check` says what is still needed.\n"
    );
    let mut left = Vec::new();
    for &field in Field::ALL {
        let is_needed =
            context.required.contains(&field) || field == Field::Generation && run.rates().next().is_none();
        match run.get(field).or(about.get(field)) {
            Some(value) => write::write_field(&mut text, "", field, value),
            None if draft.get(field).is_some() => {
                write::write_field(&mut text, "", field, &Value::Choice("unknown"))
            }
            None if is_needed || SUGGESTED.contains(&field) => {
                let example = field.example().split(" ±").next().unwrap_or_default();
                let unit = if field.kind() == Kind::Rate { "tokens per second, " } else { "" };
                let need = if is_needed && field.part() != Part::Rates { "needed, " } else { "" };
                text += &format!("{:<24} # {need}{unit}like {example}\n", format!("{}:", field.key()));
                left.extend(is_needed.then_some(field));
            }
            None => {}
        }
    }
    Ok((
        NewFile {
            stem: format!("content/{}", file_stem(&run).unwrap_or("new-report".into())),
            text: text + "---\n" + BODY,
        },
        left,
    ))
}
