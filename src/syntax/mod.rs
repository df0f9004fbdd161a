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
        match &self.shape {
            Shape::Text(_) => false,
            Shape::List(items) => items.iter().any(Self::is_refused),
            Shape::Map(entries) => entries.iter().any(|(key, value)| key.is_refused() || value.is_refused()),
            Shape::Refused => true,
        }
    }
}
