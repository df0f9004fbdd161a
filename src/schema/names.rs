//! Names that say more than a name: `2x RTX 3090`, `org/Model-Q4_K_M.gguf`, `8-bit (MLX)`.

use super::{Field, Measure, Quantity, Value};
use crate::catalog::{Catalog, Entry, Name, Section};
use crate::route;
use crate::source::pattern;

/// Other fields that a name states in passing.
pub type Implied = Vec<(Field, Value)>;

/// A chip, and the count, memory, GPU cores and Mac written around it.
pub fn chip(text: &str, catalog: &Catalog, implied: &mut Implied) -> Name {
    let counted =
        || pattern!(r"^([1-9][0-9]{0,3}) ?(?:[xX] |[×*] ?|x(?-u:\B))(.+)|^(.+) \(?[x×] ?([1-9][0-9]?)\)?$");
    let detail = || {
        pattern!(concat!(
            r"(?i-u)[ ,(/-]+(?:(?<memory>[0-9]+(?:\.[0-9]+)? ?[GT]i?B)(?: VRAM| RAM| unified(?: memory)?)?",
            r"|(?<cores>[0-9]+)[ -]?(?:(?<gpu>GPU[ -]cores?|cores? GPU)|cores?))\)?$",
        ))
    };
    let known = |text: &str| catalog.find(Section::Chips, text);

    let mut name = text;
    // Nearly every chip is written plainly, and need not meet the patterns.
    if known(name).is_none()
        && name.contains(['x', 'X', '×', '*'])
        && let Some((_, [first, second])) = counted().captures(name).map(|found| found.extract())
    {
        let (count, rest) = if text.starts_with(first) && first.parse::<u16>().is_ok() {
            (first, second)
        } else {
            (second, first)
        };
        // `7900 XT` is no count, and neither is `Snapdragon x1`.
        if known(rest).is_some() || count.len() <= 2 && text.starts_with(count) {
            implied.push((Field::Devices, amount(count.parse().unwrap_or(1.0), Measure::Count)));
            name = rest;
        }
    }
    while name.ends_with(|c| "bBeEsSuUmMyYdD)".contains(c))
        && let Some(found) = detail().captures(name)
    {
        let rest = &name[..found.get_match().start()];
        if let Some(memory) = found.name("memory") {
            let Ok(Some(memory)) = Quantity::parse(memory.as_str(), Measure::Capacity) else { break };
            implied.push((Field::Memory, Value::Amount(memory)));
        } else {
            // Bare cores may be the CPU's, unless the chip is sold with that many on its GPU.
            let cores = found["cores"].parse().unwrap_or(0.0);
            let base = detail().find(rest).map_or(rest, |detail| &rest[..detail.start()]);
            let sold =
                known(base).and_then(|entry| entry.chip()).is_some_and(|chip| chip.has_gpu_cores(cores));
            if !(sold || found.name("gpu").is_some() && (1.0..1e6).contains(&cores)) {
                break;
            }
            implied.push((Field::GpuCores, amount(cores, Measure::Count)));
        }
        // A size can be part of a name: `A100 40GB`.
        if known(name).is_some() {
            break;
        }
        name = rest;
    }
    if known(name).is_none()
        && name.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("mac"))
        && let Some((_, [machine, chip])) =
            pattern!(r"(?i-u)^(Mac(?:Book)?(?:[ -](?:Pro|Air|Studio|mini))?)[ -](M[0-9][a-z -]*)$")
                .captures(name)
                .map(|found| found.extract())
        && known(chip).is_some()
    {
        implied.extend((machine.len() > 3).then(|| (Field::Machine, Value::Text(machine.into()))));
        name = chip;
    }
    catalog.name(Section::Chips, name)
}

/// A model, without what a hub id, a file name or an Ollama tag adds to it.
pub fn model(text: &str, catalog: &Catalog, implied: &mut Implied) -> Name {
    let (folder, last_part) = text.trim_end_matches('/').rsplit_once(['/', '\\']).unwrap_or(("", text));
    // `Llama-3-8B/70B` is no hub id.
    let is_size = last_part.trim_end_matches(['b', 'B', 'm', 'M']).parse::<f64>().is_ok();
    let is_path = !folder.contains(' ') && !is_size || route::has_extension(text, &["gguf"]);
    let mut name = if is_path { last_part.trim_start() } else { text };
    // A file's name has `_` where a hub id has `/`.
    if let Some((_, own)) =
        name.split_once('_').filter(|(maker, _)| catalog.find(Section::Publishers, maker).is_some())
    {
        name = if own.contains('-') && own.starts_with(char::is_alphabetic) { own } else { name };
    }
    let mut quants = Vec::new();
    while catalog.find(Section::Models, name).is_none() {
        let Some((rest, last)) = name.rsplit_once(['-', '.', ':', '_', ' ']) else { break };
        let format =
            catalog.find(Section::Formats, last).filter(|_| catalog.find(Section::Quants, last).is_none());
        let shorter = if let Some(format) = format {
            implied.push((Field::Format, Value::Name(catalog.name(Section::Formats, &format.name))));
            rest
        } else if let Some(whole) = name.strip_suffix(":latest").or_else(|| without_shard(name)) {
            whole
        } else if let Some((rest, quant_text)) = split_quant(name, catalog) {
            // In `oQ6e-fp16`, the quant is one that the catalogue does not know.
            let previous = rest.rsplit('-').next().unwrap_or(rest);
            if pattern!(r"(?i-u)^[a-z]{0,2}q[0-9]").is_match(previous) && split_quant(rest, catalog).is_none()
            {
                break;
            }
            quants.push(quant_text);
            rest.strip_suffix(".i1").or(rest.strip_suffix("-i1")).unwrap_or(rest)
        } else {
            break;
        };
        if !shorter.contains(char::is_alphanumeric) {
            break;
        }
        name = shorter.trim_end_matches(['-', ' ']);
    }
    // Of two, the wider is what the weights were made from, or what is left unquantised.
    let width = |quant: &&str| catalog.name(Section::Quants, quant).nominal_width().unwrap_or(0.0) as u32;
    if let Some(narrowest) = quants.into_iter().min_by_key(width) {
        let quant = quant(narrowest, catalog, implied);
        implied.push((Field::Quant, Value::Name(quant)));
    }
    catalog.name(Section::Models, name)
}

/// A quant, and the format that is written with it or that it can only be in.
pub fn quant(text: &str, catalog: &Catalog, implied: &mut Implied) -> Name {
    let bracketed = text.strip_suffix(')').and_then(|open| open.rsplit_once('('));
    let prefixed = text.split_once([' ', '-']).map(|(format, quant)| (quant, format));
    let mut splits = [bracketed, text.rsplit_once(' '), prefixed].into_iter().flatten();
    let written = splits.find(|(quant, format)| {
        catalog.find(Section::Formats, format).is_some() && quant.contains(char::is_alphanumeric)
    });
    let name = written.map_or(text, |(quant, _)| quant.trim_end());
    let only_format = known_quant(name, catalog).and_then(|entry| entry.quant()?.format.as_deref());
    for format in written.map(|(_, format)| format).into_iter().chain(only_format) {
        implied.push((Field::Format, Value::Name(catalog.name(Section::Formats, format))));
    }
    catalog.name(Section::Quants, name)
}

/// The entry of a quant, or of the one that Unsloth's `UD-` mix is built on.
fn known_quant<'c>(text: &str, catalog: &'c Catalog) -> Option<&'c Entry> {
    let base = text.strip_prefix("UD-").or(text.strip_prefix("ud-"));
    catalog.find(Section::Quants, text).or_else(|| catalog.find(Section::Quants, base?)).map(|entry| &**entry)
}

/// Splits off the longest known quant at the end of a name.
fn split_quant<'t>(name: &'t str, catalog: &Catalog) -> Option<(&'t str, &'t str)> {
    let separators = name.rmatch_indices(['-', '.', ':', '_', ' ']).take(5);
    let splits = separators.map(|(at, _)| (&name[..at], &name[at + 1..]));
    // `4.5bit` is not 5-bit, and `gemma-2-2b-it` is not 2-bit.
    let whole = |(rest, quant): &(&str, &str)| {
        let is_width = quant.starts_with(|c: char| c.is_ascii_digit());
        !is_width || !name[rest.len()..].starts_with('.') && quant.to_lowercase().ends_with("bit")
    };
    splits.filter(whole).filter(|(_, quant)| known_quant(quant, catalog).is_some()).last()
}

/// A file name without its `-00001-of-00003`.
fn without_shard(name: &str) -> Option<&str> {
    let (before, total) = name.rsplit_once("-of-")?;
    let (whole, index) = before.rsplit_once('-')?;
    [index, total].iter().all(|number| number.len() == 5 && number.parse::<u32>().is_ok()).then_some(whole)
}

fn amount(value: f64, measure: Measure) -> Value {
    Value::Amount(Quantity::new(value, measure))
}
