//! Context bands: how full the context was, coarsely enough for runs to be compared.

use std::fmt;

use super::Field;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Band {
    /// Up to 3,072 tokens.
    Short,
    NotStated,
    /// Nearer to this power of two than to any other.
    Near(u64),
}

impl Band {
    /// `depth + max(prompt_tokens, output_tokens)`, unless none of them is stated.
    pub fn tokens(length: impl Fn(Field) -> Option<f64>) -> Option<f64> {
        let lengths = [Field::Depth, Field::PromptTokens, Field::OutputTokens].map(length);
        let [depth, prompt, output] = lengths.map(|length| length.unwrap_or(0.0));
        (lengths != [None; 3]).then(|| depth + prompt.max(output))
    }

    /// Ties go down.
    pub fn of_lengths(length: impl Fn(Field) -> Option<f64>) -> Self {
        match Self::tokens(length).map(|tokens| tokens.ceil() as u64) {
            None => Self::NotStated,
            Some(..=3072) => Self::Short,
            Some(tokens) => {
                let below = 1 << tokens.ilog2();
                Self::Near(if tokens - below > below / 2 { below.saturating_mul(2) } else { below })
            }
        }
    }
}

impl fmt::Display for Band {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Short => f.write_str("short"),
            Self::NotStated => f.write_str("length not stated"),
            Self::Near(tokens) if tokens >= 1 << 20 => write!(f, "{}M", tokens >> 20),
            Self::Near(tokens) => write!(f, "{}K", tokens >> 10),
        }
    }
}
