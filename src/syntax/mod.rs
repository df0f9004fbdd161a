//! Text to structure. Nothing here knows what a field means: every scalar stays as it was typed.

pub mod front_matter;
pub mod markdown;
pub mod yaml;

use std::borrow::Cow;

use crate::source::Span;

/// A piece of structured text, and where it stands in its source.
#[derive(Clone, Debug)]
pub struct Node<'s> {
    pub span: Span,
    pub shape: Shape<'s>,
}

#[derive(Clone, Debug)]
pub enum Shape<'s> {
    /// Trimmed. An absent value is empty text.
    Text(Cow<'s, str>),
    List(Vec<Node<'s>>),
    Map(Vec<(Node<'s>, Node<'s>)>),
    /// Stands for something whose problem has been raised already.
    Refused,
}

impl<'s> Node<'s> {
    pub fn text(text: impl Into<Cow<'s, str>>, span: Span) -> Self {
        let text = match text.into() {
            Cow::Borrowed(text) => Cow::Borrowed(text.trim()),
            Cow::Owned(text) => Cow::Owned(text.trim().to_owned()),
        };
        Self { span, shape: Shape::Text(text) }
    }

    /// A node for a JSON value, with no place yet.
    pub fn from_json(json: &serde_json::Value) -> Self {
        let text = |text: String| Self::text(text, Span::default());
        let shape = match json {
            serde_json::Value::Array(items) => Shape::List(items.iter().map(Self::from_json).collect()),
            serde_json::Value::Object(entries) => Shape::Map(
                entries.iter().map(|(key, value)| (text(key.clone()), Self::from_json(value))).collect(),
            ),
            serde_json::Value::String(string) => return text(string.clone()),
            serde_json::Value::Null => return text(String::new()),
            scalar => return text(scalar.to_string()),
        };
        Self { span: Span::default(), shape }
    }

    /// Gives this node, and all inside it, one place.
    pub fn place_at(&mut self, span: Span) {
        self.span = span;
        match &mut self.shape {
            Shape::List(items) => items.iter_mut().for_each(|item| item.place_at(span)),
            Shape::Map(entries) => {
                entries.iter_mut().flat_map(|(key, value)| [key, value]).for_each(|node| node.place_at(span))
            }
            Shape::Text(_) | Shape::Refused => {}
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        match &self.shape {
            Shape::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_map(&self) -> Option<&[(Self, Self)]> {
        match &self.shape {
            Shape::Map(entries) => Some(entries),
            _ => None,
        }
    }

    /// The items of a list. Anything else is a list of itself, or of nothing if it is empty.
    pub fn items(&self) -> &[Self] {
        match &self.shape {
            Shape::List(items) => items,
            _ if self.is_empty() => &[],
            _ => std::slice::from_ref(self),
        }
    }

    pub fn is_empty(&self) -> bool {
        match &self.shape {
            Shape::Text(text) => text.is_empty(),
            Shape::List(items) => items.is_empty(),
            Shape::Map(entries) => entries.is_empty(),
            Shape::Refused => false,
        }
    }

    /// Whether this node, or one inside it, has been refused.
    pub fn is_refused(&self) -> bool {
        self.find_map(&|node| matches!(node.shape, Shape::Refused).then_some(())).is_some()
    }

    /// The first thing that `find` gives for this node or one inside it.
    pub fn find_map<T>(&self, find: &impl Fn(&Self) -> Option<T>) -> Option<T> {
        find(self).or_else(|| match &self.shape {
            Shape::List(items) => items.iter().find_map(|item| item.find_map(find)),
            Shape::Map(entries) => {
                entries.iter().find_map(|(key, value)| key.find_map(find).or_else(|| value.find_map(find)))
            }
            Shape::Text(_) | Shape::Refused => None,
        })
    }
}
