//! A speed in tokens per second: one number, a number with its deviation, or samples.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::number::{self, Expect, show_rate};
use crate::diagnostic::{Problem, quote};

/// Wider than anything that has been measured, and narrow enough for sums and ratios to stay finite.
const PLAUSIBLE: RangeInclusive<f64> = 1e-9..=1e12;

#[derive(Clone, Debug, PartialEq)]
pub struct Rate {
    pub value: f64,
    pub spread: Spread,
    pub approximate: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Spread {
    None,
    Deviation(f64),
    /// In the order given, and not empty.
    Samples(Arc<Vec<f64>>),
}

impl Rate {
    /// Reads `71.2`, `~71 t/s` or `71.23 ± 0.08`. It is `None` if the text is no rate at all.
    pub fn parse(text: &str) -> Result<Option<Self>, Problem> {
        let split = ["±", "+/-", "+-"].iter().find_map(|sign| text.split_once(sign));
        let (mean, deviation) = split.map_or((text, None), |(mean, deviation)| (mean, Some(deviation)));
        let Some((value, approximate)) = speed(mean)? else { return Ok(None) };
        if !PLAUSIBLE.contains(&value) {
            let fault = if value > 1.0 { "is too large to be a rate" } else { "is not above zero" };
            let hint = "a rate is tokens per second; leave the field out if it was not measured";
            return Err(Problem::error("out-of-range", format!("{} {fault}", quote(text)), hint));
        }
        let spread = match deviation.map(speed).transpose()? {
            None => Spread::None,
            Some(Some((deviation, _))) if (0.0..=*PLAUSIBLE.end()).contains(&deviation) => {
                Spread::Deviation(deviation)
            }
            Some(_) => return Ok(None),
        };
        Ok(Some(Self { value, spread, approximate }))
    }

    /// The median of samples, which must not be empty.
    pub fn of_samples(samples: Vec<f64>, approximate: bool) -> Self {
        let mut sorted = samples.clone();
        sorted.sort_by(f64::total_cmp);
        Self { value: number::median(&sorted), spread: Spread::Samples(samples.into()), approximate }
    }

    /// Makes a list of samples stand for its mean.
    pub fn use_mean(&mut self) {
        if let Some(samples) = self.samples() {
            self.value = number::tidy(samples.iter().sum::<f64>() / samples.len() as f64);
        }
    }

    pub fn samples(&self) -> Option<&[f64]> {
        if let Spread::Samples(samples) = &self.spread { Some(samples) } else { None }
    }

    pub fn deviation(&self) -> Option<f64> {
        if let Spread::Deviation(deviation) = self.spread { Some(deviation) } else { None }
    }

    /// Text that reads as this rate again.
    pub fn exactly(&self) -> String {
        let about = if self.approximate { "~" } else { "" };
        match &self.spread {
            Spread::None => format!("{about}{}", self.value),
            Spread::Deviation(deviation) => format!("{about}{} ± {deviation}", self.value),
            Spread::Samples(samples) => {
                format!("[{about}{}]", samples.iter().map(f64::to_string).collect::<Vec<_>>().join(", "))
            }
        }
    }

    pub fn show(&self) -> String {
        number::show_figure(self.value, self.approximate)
    }

    /// The spread in words: `± 0.08`, or `89.2–121.2, 18 samples`.
    pub fn show_spread(&self) -> Option<String> {
        match &self.spread {
            Spread::None => None,
            Spread::Deviation(deviation) => Some(format!("± {}", number::show_amount(*deviation))),
            Spread::Samples(samples) if samples.len() == 1 => Some("1 sample".into()),
            Spread::Samples(samples) => {
                let low = samples.iter().copied().fold(f64::MAX, f64::min);
                let high = samples.iter().copied().fold(0.0, f64::max);
                Some(format!("{}–{}, {} samples", show_rate(low), show_rate(high), samples.len()))
            }
        }
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.show())
    }
}

/// A number that is bare or in tokens per second, and whether it is approximate.
fn speed(text: &str) -> Result<Option<(f64, bool)>, Problem> {
    let number = number::leading(text.trim(), Expect::Fraction)?;
    Ok(number.filter(|number| is_speed_unit(number.rest)).map(|number| (number.value, number.approximate)))
}

fn is_speed_unit(unit: &str) -> bool {
    if unit.is_empty() {
        return true;
    }
    let letters = unit.to_lowercase().replace([' ', '/', '-', '_', '.'], "");
    ["t", "tk", "tok", "toks", "token", "tokens"]
        .iter()
        .filter_map(|tokens| letters.strip_prefix(tokens))
        .any(|time| {
            ["s", "ps", "sec", "second", "pers", "persec", "persecond"].contains(&time) && letters != "tokens"
        })
}
