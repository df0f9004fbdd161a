//! Reading a name, and a list of chips.

use super::{Reader, is_unknown};
use crate::catalog::{Name, Section};
use crate::diagnostic::{Problem, quote};
use crate::schema::{Field, Measure, Quantity, Value, names};
use crate::syntax::{Node, Shape};
use crate::{limits, name};

impl Reader<'_> {
    pub(super) fn name(&mut self, node: &Node, section: Section) -> Option<Name> {
        let text = self.scalar(node, "a name", |text| {
            let text = tidied(text);
            too_long(&text).map_or(Ok(Some(text)), Err)
        })?;
        let (field, catalog) = (self.field, self.catalog);
        let bare = |text: &str, implied: &mut _| match field {
            Field::Chip => names::chip(text, catalog, implied),
            Field::Model => names::model(text, catalog, implied),
            Field::BaseModel => names::model(text, catalog, &mut Vec::new()),
            Field::Quant => names::quant(text, catalog, implied),
            _ => catalog.name(section, text),
        };
        let name = bare(&text, &mut self.implied);
        // What is left of `2x 2x RTX 3090` would mean something else in an export than it does here.
        if name.spelling() != text && bare(name.spelling(), &mut Vec::new()) != name {
            let message = format!("{} can be read in more than one way", quote(&text));
            let hint = "write the bare name, and give the rest in fields of its own";
            return self.raise(Problem::error("invalid-value", message, hint), node);
        }
        if name.key().is_empty() || text.eq_ignore_ascii_case("n/a") || is_unknown(name.spelling()) {
            let message = format!("{} is not a name", quote(&text));
            let hint = "write the name in letters or digits, or just `unknown` to leave it open";
            return self.raise(Problem::error("invalid-value", message, hint), node);
        }
        if Field::NAMES.contains(&self.field)
            && let Some(known) = name.slip_of()
        {
            let message = format!("{} is one letter away from {}", quote(name.spelling()), quote(known));
            let hint =
                format!("did you mean {}? If it is a name of its own, add it to the catalogue", quote(known));
            self.problems.push(Problem::warning("near-name", message, hint).at(node.span));
        }
        Some(name)
    }

    /// `RTX 3090 + RTX 4090` as the list that it is, if each part is a known chip.
    pub(super) fn known_chips<'n>(&self, node: &'n Node) -> Option<Node<'n>> {
        let text = node.as_text().filter(|text| text.contains(['+', ','])).map(tidied);
        let text = text.filter(|text| too_long(text).is_none())?;
        let parts: Vec<_> = text.split(" + ").flat_map(|part| part.split(", ")).collect();
        let is_known =
            |part: &&str| names::chip(part.trim(), self.catalog, &mut Vec::new()).entry().is_some();
        let items = parts.iter().map(|part| Node::text(part.to_string(), node.span));
        (parts.len() > 1 && parts.iter().all(is_known))
            .then(|| Node { span: node.span, shape: Shape::List(items.collect()) })
    }

    /// A list of chips. Memory and cores that are written with one of several describe no run.
    pub(super) fn rig(&mut self, node: &Node) -> Option<Value> {
        let parts = self.each(node, |reader, item| {
            let chip = reader.name(item, Section::Chips)?;
            let count = reader.implied.extract_if(.., |(field, _)| *field == Field::Devices).next();
            Some((chip, if let Some((_, Value::Amount(count))) = count { count.value() as usize } else { 1 }))
        })?;
        let devices: usize = parts.iter().map(|(_, count)| count).sum();
        if devices > limits::RIG_CHIPS {
            let message = format!("this list has more than {} chips", limits::RIG_CHIPS);
            return self.raise(
                Problem::error("limit", message, "name one chip, and give its number in `devices`"),
                node,
            );
        }
        let mut chips: Vec<Name> = Vec::new();
        for (chip, count) in parts {
            let after_its_like =
                chips.iter().rposition(|other| *other == chip).map_or(chips.len(), |at| at + 1);
            chips.splice(after_its_like..after_its_like, vec![chip; count]);
        }
        let mixed = chips.iter().any(|chip| *chip != chips[0]);
        self.implied.retain(|_| !mixed);
        if chips.windows(2).any(|pair| pair[0] == pair[1]) {
            self.implied.push((Field::Devices, Value::Amount(Quantity::new(devices as f64, Measure::Count))));
        }
        Some(if mixed { Value::Rig(chips.into()) } else { Value::Name(chips.swap_remove(0)) })
    }
}

/// With one plain space between words, and accents composed.
fn tidied(text: &str) -> String {
    name::composed(&text.split_whitespace().collect::<Vec<_>>().join(" ")).into_owned()
}

pub(super) fn too_long(name: &str) -> Option<Problem> {
    (name.chars().count() > limits::NAME_CHARS).then(|| {
        let message = format!("this name is longer than {} characters", limits::NAME_CHARS);
        Problem::error("limit", message, "keep the name itself, and put the rest in `note`")
    })
}
