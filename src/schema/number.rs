//! Numbers as people type them, and as the site shows them.

use std::borrow::Cow;
use std::fmt::NumBuffer;

use crate::diagnostic::{Problem, clip, quote};

/// Which separator before exactly three digits is taken without a doubt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expect {
    /// `12.996` is about thirteen, and `1,096` could be either.
    Fraction,
    /// `65,536` is thousands, and `2.048` could be either.
    Count,
}

/// A number at the start of a text, and what follows it.
pub struct Leading<'t> {
    pub value: f64,
    pub approximate: bool,
    pub rest: &'t str,
}

/// Reads the number that `text` starts with. It is `None` if there is none.
pub fn leading(text: &str, expect: Expect) -> Result<Option<Leading<'_>>, Problem> {
    let exact = text.trim_start_matches(['~', '≈', '∼']).trim_start();
    let unsigned = exact.trim_prefix(['-', '−', '+']);
    let (digits, rest) = unsigned.split_at(digits_end(unsigned));
    let Some(value) = plain_form(digits, expect)?.and_then(|plain| plain.parse::<f64>().ok()) else {
        return Ok(None);
    };
    let value = if exact.starts_with(['-', '−']) && value != 0.0 { -value } else { value };
    Ok(Some(Leading { value, approximate: exact.len() < text.len(), rest: rest.trim_start() }))
}

fn is_group_mark(c: char) -> bool {
    matches!(c, ' ' | '\u{a0}' | '\u{202f}' | '\u{2009}' | '\'' | '’' | '_')
}

/// Where the digits, their separators and an exponent end.
fn digits_end(text: &str) -> usize {
    let mut end = 0;
    for (at, c) in text.char_indices() {
        let next = &text[at + c.len_utf8()..];
        let continues = match c {
            '0'..='9' | '.' | ',' => true,
            'e' | 'E' => {
                end > 0 && next.trim_start_matches(['+', '-']).starts_with(|c: char| c.is_ascii_digit())
            }
            '+' | '-' => text[..at].ends_with(['e', 'E']),
            c => is_group_mark(c) && next.starts_with(|c: char| c.is_ascii_digit()),
        };
        if !continues {
            break;
        }
        end = at + c.len_utf8();
    }
    end
}

/// `digits` with no group separators, and a dot for its decimal mark.
fn plain_form(digits: &str, expect: Expect) -> Result<Option<Cow<'_, str>>, Problem> {
    let is_mark = |c: char| c == '.' || c == ',';
    let is_separator = |c: char| is_mark(c) || is_group_mark(c);
    let Some(last) = digits.rfind(is_separator) else { return Ok(Some(digits.into())) };
    let grouped = |whole: &str| {
        let mut groups = whole.split(is_separator);
        let first =
            groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'));
        first && groups.all(|group| group.len() == 3) && !(whole.contains('.') && whole.contains(','))
    };
    let ungrouped = |whole: &str| whole.replace(is_separator, "");

    let (whole, fraction) = digits.split_at(last);
    let Some(mark) = fraction.chars().next().filter(|mark| is_mark(*mark) && !whole.contains(*mark)) else {
        if expect == Expect::Fraction && grouped(digits) && could_be_several(digits) {
            let one = ungrouped(digits);
            let several = digits.replace(',', " ").replace(' ', ", ");
            let message = format!("{} could be one number or several", quote(digits));
            let hint = format!("write {}, or for samples of a rate [{}]", clip(&one, 40), clip(&several, 40));
            return Err(Problem::error("ambiguous-number", message, hint));
        }
        return Ok(grouped(digits).then(|| ungrouped(digits).into()));
    };
    let fraction = &fraction[1..];
    if whole.contains(is_separator) {
        return Ok(grouped(whole).then(|| format!("{}.{fraction}", ungrouped(whole)).into()));
    }
    match (mark, expect, grouped(digits)) {
        (',', Expect::Count, true) => Ok(Some(ungrouped(digits).into())),
        (',', Expect::Fraction, true) | ('.', Expect::Count, true) => {
            let message = format!("{} could mean {whole}{fraction} or {whole}.{fraction}", quote(digits));
            let zero = if expect == Expect::Count { "0 if it is a mean with a fraction" } else { "" };
            Err(Problem::error(
                "ambiguous-number",
                message,
                format!("write {whole}{fraction} or {whole}.{fraction}{zero}"),
            ))
        }
        ('.', ..) => Ok(Some(digits.into())),
        _ => Ok(Some(format!("{whole}.{fraction}").into())),
    }
}

/// Whether groups of digits could as well be repeated measurements, as `98 101` could and `1 096` cannot.
fn could_be_several(digits: &str) -> bool {
    digits.find([' ', ',']).is_some_and(|first| first > 1)
}

/// `value` without the noise that arithmetic leaves in its last digits.
pub fn tidy(value: f64) -> f64 {
    let scale = 10_f64.powi((11.0 - value.abs().log10().floor()) as i32);
    let tidied = (value * scale).round() / scale;
    if scale >= 1.0 && tidied.is_finite() { tidied } else { value }
}

/// The median of values that are sorted and not empty.
pub fn median(sorted: &[f64]) -> f64 {
    match (sorted[(sorted.len() - 1) / 2], sorted[sorted.len() / 2]) {
        (low, high) if low == high => low,
        (low, high) => tidy(low.midpoint(high)),
    }
}

/// `value` to so many decimals. Decimal halves round up, though in binary they may lie just below.
pub fn rounded(value: f64, decimals: u8) -> f64 {
    let scale = 10_f64.powi(decimals.into());
    (value * scale * (1.0 + 4.0 * f64::EPSILON)).round() / scale
}

/// A rate as it is shown: to one decimal, or to two significant digits below 1.
pub fn show_rate(value: f64) -> String {
    if value >= 0.995 || value <= 0.0 {
        let tenths = (rounded(value, 1) * 10.0).round() as u64;
        return String::with_capacity(8)
            + (tenths / 10).format_into(&mut NumBuffer::new())
            + "."
            + (tenths % 10).format_into(&mut NumBuffer::new());
    }
    let decimals = |value: f64| (1.0 - value.log10().floor()) as u8;
    let value = rounded(value, decimals(value));
    format!("{value:.*}", decimals(value).into())
}

/// A rate as it is shown, and `~250` if it was given only roughly.
pub fn show_figure(value: f64, approximate: bool) -> String {
    let shown = show_rate(value);
    if approximate { ["~", shown.trim_end_matches(".0")].concat() } else { shown }
}

/// An amount as it is shown: to three decimals at most, with separators from five digits on.
pub fn show_amount(value: f64) -> String {
    let mut text =
        if value.fract() == 0.0 { (value as u64).to_string() } else { rounded(value, 3).to_string() };
    let whole = text.find('.').unwrap_or(text.len());
    if whole > 4 {
        (1..whole).rev().skip(2).step_by(3).for_each(|at| text.insert(at, ','));
    }
    text
}
