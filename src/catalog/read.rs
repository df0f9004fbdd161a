//! A catalogue file to entries.

use super::{Chip, Entry, Facts, Model, Name, Quant, Section, Variant};
use crate::diagnostic::{Problem, nearest, quote};
use crate::source::Span;
use crate::syntax::{Node, yaml};
use crate::{limits, name, route};

/// The entries of one file, each with the span of its name.
pub fn entries(text: &str, problems: &mut Vec<Problem>) -> Vec<(Entry, Span)> {
    let Some(root) = yaml::parse(text, (0..text.len()).into(), problems) else { return Vec::new() };
    let mut entries = Vec::new();
    Keys::read(&root, problems, |file| {
        for section in Section::ALL {
            for node in file.list(section.key()) {
                entries.extend(Keys::read(node, file.problems, |keys| entry(section, keys)));
            }
        }
    });
    entries
}

fn entry(section: Section, keys: &mut Keys) -> Option<(Entry, Span)> {
    let name = keys.get("name");
    let nickname = keys.text("nickname");
    let aliases = keys.list("aliases").iter().filter_map(|alias| keys.name(alias)).collect();
    let vendor = keys.text("vendor");
    let url = keys.get("url").and_then(|url| keys.check(url, "a web address", web_url));
    let facts = match section {
        Section::Chips => Facts::Chip(chip(keys)),
        Section::Models => Facts::Model(Model {
            parameters: keys.number("parameters"),
            active_parameters: keys.number("active_parameters"),
        }),
        Section::Quants => Facts::Quant(Quant {
            format: keys.text("format"),
            bits_per_weight: keys.number("bits_per_weight"),
            bits_format: keys.text("bits_format").map(|format| Name::unlisted(Section::Formats, &format)),
        }),
        _ => Facts::None,
    };
    let Some(name) = name else {
        keys.raise(keys.node.span, "this entry has no name".into(), "start it with `- name: …`".into());
        return None;
    };
    let (span, name) = (name.span, keys.name(name)?);
    Some((Entry { section, key: name::key(&name), name, nickname, aliases, vendor, url, facts }, span))
}

fn chip(keys: &mut Keys) -> Chip {
    let variants = match keys.list("variants") {
        [] => vec![variant(keys)],
        nodes => nodes.iter().map(|node| Keys::read(node, keys.problems, variant)).collect(),
    };
    let kind = |kind: &str| ["gpu", "cpu"].contains(&kind).then_some(kind == "cpu");
    let is_cpu = keys
        .get("kind")
        .and_then(|node| keys.check(node, "`gpu` (unified memory too) or `cpu`", kind))
        .unwrap_or(false);
    Chip {
        backend: keys.text("backend").map(|backend| Name::unlisted(Section::Backends, &backend)),
        is_cpu,
        variants,
    }
}

fn variant(keys: &mut Keys) -> Variant {
    Variant {
        gpu_cores: keys.numbers("gpu_cores"),
        memory: keys.numbers("memory"),
        bandwidth: keys.number("bandwidth"),
    }
}

fn web_url(text: &str) -> Option<String> {
    route::split_web_url(text).map(|_| text.to_owned())
}

fn positive(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite() && *number > 0.0)
}

/// A map being read. The keys that are asked for are the ones that it may have.
struct Keys<'n, 'p> {
    node: &'n Node<'n>,
    asked: Vec<&'static str>,
    problems: &'p mut Vec<Problem>,
}

impl<'n> Keys<'n, '_> {
    fn read<T>(node: &'n Node, problems: &mut Vec<Problem>, read: impl FnOnce(&mut Keys<'n, '_>) -> T) -> T {
        let mut keys = Keys { node, asked: Vec::with_capacity(12), problems };
        let result = read(&mut keys);
        let allowed = |keys: &Keys| format!("the keys here are {}", keys.asked.join(", "));
        if node.as_map().is_none() && !node.is_empty() && !node.is_refused() {
            keys.raise(node.span, "expected lines of `key: value` here".into(), allowed(&keys));
        }
        let mut seen = Vec::new();
        for (key, _) in node.as_map().unwrap_or_default() {
            let text = key.as_text().unwrap_or_default();
            if seen.contains(&text) {
                keys.raise(key.span, format!("{} is given twice", quote(text)), "keep one of the two".into());
            } else if keys.asked.contains(&text) {
                seen.push(text);
            } else {
                let near = nearest(text, keys.asked.iter().copied());
                let hint = near.map_or_else(|| allowed(&keys), |known| format!("did you mean `{known}`?"));
                keys.raise(key.span, format!("{} is not a key of the catalogue here", quote(text)), hint);
            }
        }
        result
    }

    fn get(&mut self, key: &'static str) -> Option<&'n Node<'n>> {
        self.asked.push(key);
        let (_, value) = self.node.as_map()?.iter().find(|(own, _)| own.as_text() == Some(key))?;
        (!value.is_empty()).then_some(value)
    }

    fn list(&mut self, key: &'static str) -> &'n [Node<'n>] {
        self.get(key).map_or(&[], Node::items)
    }

    fn text(&mut self, key: &'static str) -> Option<String> {
        self.get(key).and_then(|node| self.name(node))
    }

    fn number(&mut self, key: &'static str) -> Option<f64> {
        self.get(key).and_then(|node| self.check(node, "a number above zero, with no unit", positive))
    }

    fn numbers(&mut self, key: &'static str) -> Vec<f64> {
        let nodes = self.list(key).iter();
        nodes.filter_map(|node| self.check(node, "a number above zero, with no unit", positive)).collect()
    }

    fn name(&mut self, node: &Node) -> Option<String> {
        let is_name =
            |text: &str| text.contains(char::is_alphanumeric) && text.chars().count() <= limits::NAME_CHARS;
        self.check(node, "a short name with a letter or digit", |text| is_name(text).then(|| text.to_owned()))
    }

    fn check<T>(&mut self, node: &Node, expected: &str, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
        let value = node.as_text().and_then(parse);
        if value.is_none() && !node.is_refused() {
            self.raise(node.span, "this value cannot be read".into(), format!("write {expected}"));
        }
        value
    }

    fn raise(&mut self, span: Span, message: String, hint: String) {
        self.problems.push(Problem::error("catalog", message, hint).at(span));
    }
}
