//! Counts, lengths, sizes, times and power: a number with a unit.

use std::fmt;

use super::number::{self, Expect};
use crate::diagnostic::{Problem, quote};

/// What an amount measures, which decides its units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// A whole number from 1.
    Count,
    Tokens,
    /// Memory as it is sold, where a GB is a GiB.
    Capacity,
    /// Bytes as they are counted, where it is not.
    Bytes,
    Time,
    Watts,
}

#[derive(Debug, PartialEq)]
struct Unit {
    /// As shown after the number, its space included.
    symbol: &'static str,
    /// In the unit of exports.
    worth: f64,
    /// What else is typed for it, in lower case.
    also: &'static [&'static str],
}

const fn unit(symbol: &'static str, worth: f64, also: &'static [&'static str]) -> Unit {
    Unit { symbol, worth, also }
}

pub const GB_IN_GIB: f64 = 1.073_741_824;

const COUNT: &[Unit] = &[unit("", 1.0, &["x", "×"])];
const TOKENS: &[Unit] = &[unit("", 1.0, &[]), unit("k", 1e3, &[]), unit("K", 1e3, &[]), unit("M", 1e6, &[])];
const CAPACITY: &[Unit] = &[
    unit(" GB", 1.0, &["", "g", "gib"]),
    unit(" MiB", 1.0 / 1024.0, &["mb"]),
    unit(" TB", 1024.0, &["tib"]),
];
const BYTES: &[Unit] = &[
    unit(" GB", 1.0, &[""]),
    unit(" GiB", GB_IN_GIB, &[]),
    unit(" MB", 1e-3, &[]),
    unit(" MiB", GB_IN_GIB / 1024.0, &[]),
    unit(" TB", 1e3, &[]),
    unit(" TiB", GB_IN_GIB * 1024.0, &[]),
];
const TIME: &[Unit] = &[
    unit(" ms", 1.0, &["msec", "millisecond", "milliseconds"]),
    unit(" s", 1e3, &["sec", "secs", "second", "seconds"]),
    unit(" min", 6e4, &["minute", "minutes"]),
];
const WATTS: &[Unit] = &[unit(" W", 1.0, &["", "watt", "watts"]), unit(" kW", 1e3, &[])];

impl Measure {
    fn units(self) -> &'static [Unit] {
        [COUNT, TOKENS, CAPACITY, BYTES, TIME, WATTS][self as usize]
    }

    pub fn export_suffix(self) -> &'static str {
        ["", "", "_gb", "_gb", "_ms", "_w"][self as usize]
    }

    /// More than anything real, in the unit of exports: such a number is in some other unit.
    fn ceiling(self) -> f64 {
        [1e9, 1e10, 8000.0, 1e5, 1e9, 1e7][self as usize]
    }

    pub fn has_unit(self, typed: &str) -> bool {
        !typed.is_empty() && self.unit(typed).is_some()
    }

    fn unit(self, typed: &str) -> Option<&'static Unit> {
        let units = self.units();
        let lower = typed.to_lowercase();
        let loosely =
            |unit: &&Unit| unit.symbol.trim().eq_ignore_ascii_case(typed) || unit.also.contains(&&*lower);
        units.iter().find(|unit| unit.symbol.trim() == typed).or_else(|| units.iter().find(loosely))
    }
}

/// An amount that keeps the unit it was typed in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quantity {
    amount: f64,
    unit: &'static Unit,
    pub approximate: bool,
}

impl Quantity {
    /// So many of the unit that exports use.
    pub fn new(amount: f64, measure: Measure) -> Self {
        Self { amount, unit: &measure.units()[0], approximate: false }
    }

    /// It is `None` if the text is no such amount at all.
    pub fn parse(text: &str, measure: Measure) -> Result<Option<Self>, Problem> {
        let scaled = text.ends_with(['k', 'K', 'm', 'M']);
        let counted = matches!(measure, Measure::Count | Measure::Tokens) && !scaled;
        let Some(number) = number::leading(text, if counted { Expect::Count } else { Expect::Fraction })?
        else {
            return Ok(None);
        };
        let mut typed_unit = number.rest;
        if measure == Measure::Tokens {
            let without_word =
                ["tokens", "token", "tok"].iter().find_map(|word| typed_unit.strip_suffix(word));
            typed_unit = without_word.unwrap_or(typed_unit).trim_end();
        }
        let Some(unit) = measure.unit(typed_unit) else {
            if !typed_unit.is_empty() {
                return Ok(None);
            }
            let hint = format!("write `{0} ms` or `{0} s`", number.value);
            return Err(Problem::error("missing-unit", format!("{} has no unit", quote(text)), hint));
        };
        let quantity = Self { amount: number.value, unit, approximate: number.approximate };
        let (fault, hint) = match measure {
            _ if quantity.value() > measure.ceiling() => ("is too large", "check the number and its unit"),
            Measure::Count if number.value.fract() != 0.0 => {
                ("is not a whole number", "write a whole number from 1")
            }
            Measure::Tokens if number.value == 0.0 => return Ok(Some(quantity)),
            _ if quantity.value() < 1e-3 => {
                ("is not above zero", "leave the field out if it was not measured")
            }
            _ => return Ok(Some(quantity)),
        };
        Err(Problem::error("out-of-range", format!("{} {fault}", quote(text)), hint))
    }

    /// In the unit of exports: GB, ms, W, or a bare count.
    pub fn value(&self) -> f64 {
        if self.unit.worth == 1.0 { self.amount } else { number::tidy(self.amount * self.unit.worth) }
    }

    /// Text that reads as this amount again.
    pub fn exactly(&self) -> String {
        let amount = self.amount.to_string();
        // `2.048` could be thousands.
        let doubtful = self.unit.symbol.is_empty()
            && amount.split_once('.').is_some_and(|(_, fraction)| fraction.len() == 3);
        [if self.approximate { "~" } else { "" }, &amount, if doubtful { "0" } else { "" }, self.unit.symbol]
            .concat()
    }

    /// Whether it was typed as `128k` or the like, which may stand for a power of two.
    pub fn is_abbreviated(&self) -> bool {
        self.unit.worth > 1.0
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if self.approximate { "~" } else { "" })?;
        f.write_str(&number::show_amount(self.amount))?;
        f.write_str(self.unit.symbol)
    }
}
