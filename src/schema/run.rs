//! What a run or a report states: a dozen values out of some fifty fields, so they are kept sparse.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use foldhash::quality::FixedState;
use jiff::civil::Date;

use super::{Band, Field, Link, Rate, Value, number};
use crate::catalog::Name;

const _: () = assert!(Field::ALL.len() <= u64::BITS as usize, "`Values::stated` needs a wider integer");

/// Stated fields and their values. A field that is not stated is absent: never zero, never off.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Values {
    /// A bit for each field, in the order of the table.
    stated: u64,
    /// One for each bit that is set.
    values: Box<[Value]>,
}

/// One measurement, with the defaults of its report applied.
pub type Run = Values;

impl Values {
    /// Asks `value_of` about each field in turn.
    pub fn from_fn(mut value_of: impl FnMut(Field) -> Option<Value>) -> Self {
        let (mut stated, mut values) = (0, Vec::with_capacity(16));
        for &field in Field::ALL {
            if let Some(value) = value_of(field) {
                stated |= 1 << field as u32;
                values.push(value);
            }
        }
        Self { stated, values: values.into() }
    }

    pub fn has(&self, field: Field) -> bool {
        self.stated & (1 << field as u32) != 0
    }

    pub fn get(&self, field: Field) -> Option<&Value> {
        let before = self.stated & ((1 << field as u32) - 1);
        self.has(field).then(|| &self.values[before.count_ones() as usize])
    }

    /// In the order of the table.
    pub fn iter(&self) -> impl Iterator<Item = (Field, &Value)> {
        let mut left = self.stated;
        self.values.iter().map(move |value| {
            let field = Field::ALL[left.trailing_zeros() as usize];
            left &= left - 1;
            (field, value)
        })
    }

    pub fn text(&self, field: Field) -> Option<&Arc<str>> {
        if let Value::Text(text) = self.get(field)? { Some(text) } else { None }
    }

    pub fn links(&self, field: Field) -> &[Link] {
        if let Some(Value::Links(links)) = self.get(field) { links } else { &[] }
    }

    pub fn date(&self, field: Field) -> Option<Date> {
        if let Value::Date(date) = self.get(field)? { Some(*date) } else { None }
    }

    pub fn is_on(&self, field: Field) -> bool {
        matches!(self.get(field), Some(Value::Switch(true)))
    }

    pub fn choice(&self, field: Field) -> Option<&'static str> {
        if let Value::Choice(choice) = self.get(field)? { Some(choice) } else { None }
    }

    /// The name, unless it is not stated or a mixed rig.
    pub fn name(&self, field: Field) -> Option<&Name> {
        if let Value::Name(name) = self.get(field)? { Some(name) } else { None }
    }

    pub fn names(&self, field: Field) -> &[Name] {
        self.get(field).map_or(&[], Value::names)
    }

    /// In the unit of exports.
    pub fn amount(&self, field: Field) -> Option<f64> {
        if let Value::Amount(quantity) = self.get(field)? { Some(quantity.value()) } else { None }
    }

    pub fn rate(&self, field: Field) -> Option<&Rate> {
        if let Value::Rate(rate) = self.get(field)? { Some(rate) } else { None }
    }

    /// The stated rates, generation first.
    pub fn rates(&self) -> impl Iterator<Item = (Field, &Rate)> {
        Field::RATES.into_iter().filter_map(|field| Some((field, self.rate(field)?)))
    }

    pub fn settings(&self) -> &[(Arc<str>, Arc<str>)] {
        self.get(Field::Settings).map_or(&[], Value::settings)
    }

    /// Equal for two runs that agree on the fields that are `counted`, however they spell them.
    pub fn fingerprint(&self, counted: impl Fn(Field) -> bool) -> u64 {
        let mut hasher = FixedState::default().build_hasher();
        self.iter().filter(|(field, _)| counted(*field)).for_each(|stated| stated.hash(&mut hasher));
        hasher.finish()
    }

    /// The memory of all devices together, in GB. A chip that is sold in one size need not state it.
    pub fn total_memory(&self) -> Option<f64> {
        let chip = self.name(Field::Chip)?;
        let each = self.memory_size().or_else(|| chip.chip()?.only_size())?;
        Some(self.amount(Field::Devices).map_or(each, |devices| number::tidy(each * devices)))
    }

    /// The most tokens that were in the context, if any length is stated.
    pub fn context_in_use(&self) -> Option<f64> {
        Band::tokens(|length| self.amount(length))
    }

    /// The size in GB that the stated memory of one device is listed under. Tools detect a little
    /// less than is sold: 19.98 for 20, and 121.6 for 128.
    pub fn memory_size(&self) -> Option<f64> {
        let stated = self.amount(Field::Memory)?;
        let sold = self.name(Field::Chip).and_then(Name::chip).and_then(|chip| chip.sold_size(stated));
        let nearly_whole = stated >= stated.ceil() * 0.95;
        Some(sold.unwrap_or(if nearly_whole { stated.ceil() } else { stated }))
    }
}
