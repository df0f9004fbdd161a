//! The variables of a template: a short list of names and values, cheaper to make than a map.

use std::sync::Arc;

use minijinja::Value;
use minijinja::value::{Enumerator, Object};

#[derive(Debug)]
pub struct Record(pub Vec<(&'static str, Value)>);

/// Makes a [`Record`]: `record! { title: "Chips", count: 3 }`.
macro_rules! record {
    ($($name:ident: $value:expr),* $(,)?) => {
        $crate::render::record::Record(vec![$((stringify!($name), minijinja::Value::from($value))),*])
    };
}
pub(super) use record;

impl Record {
    pub fn and(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }
}

impl Object for Record {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        self.get_value_by_str(key.as_str()?)
    }

    fn get_value_by_str(self: &Arc<Self>, key: &str) -> Option<Value> {
        self.0.iter().find(|(name, _)| *name == key).map(|(_, value)| value.clone())
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Values(self.0.iter().map(|(name, _)| Value::from(*name)).collect())
    }

    fn is_true(self: &Arc<Self>) -> bool {
        !self.0.is_empty()
    }
}

impl From<Record> for Value {
    fn from(record: Record) -> Self {
        Self::from_object(record)
    }
}
