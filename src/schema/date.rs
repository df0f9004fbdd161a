//! Calendar days as people write them. No time zone is ever applied.

use jiff::civil::Date;

use crate::diagnostic::{Problem, quote};

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// It is `None` if the text is no date at all.
pub fn parse(text: &str) -> Result<Option<Date>, Problem> {
    let lower = text.to_lowercase();
    let words = without_time(&lower).split(|c: char| c.is_whitespace() || "-‐‑–−/.,".contains(c));
    let mut words = words.filter(|word| !word.is_empty() && *word != "of" && !is_weekday(word));
    let (Some(first), Some(second), Some(third), None) =
        (words.next(), words.next(), words.next(), words.next())
    else {
        return Ok(None);
    };
    let readings = match (year(first), year(third)) {
        (Some(year), _) => [(year, second, third); 2],
        (_, Some(year)) => [(year, second, first), (year, first, second)],
        _ => return Ok(None),
    };
    let readings = readings.map(|(year, month, day)| Some((year, month_number(month)?, day_number(day)?)));
    match readings.map(|reading| reading.and_then(|(year, month, day)| Date::new(year, month, day).ok())) {
        [Some(one), Some(other)] if one != other => {
            let message = format!("{} could mean {} or {}", quote(text), show(one), show(other));
            Err(Problem::error("ambiguous-date", message, format!("write {one} or {other}")))
        }
        [Some(date), _] | [_, Some(date)] => Ok(Some(date)),
        _ if readings == [None, None] => Ok(None),
        _ => {
            let message = format!("{} is not a day of the calendar", quote(text));
            Err(Problem::error("out-of-range", message, "write the year, month and day: 2026-10-07"))
        }
    }
}

fn show(date: Date) -> impl std::fmt::Display {
    date.strftime("%-d %B %Y")
}

/// A timestamp's day: all that stands before its hour.
fn without_time(text: &str) -> &str {
    let Some((before, _)) = text.split_once(':') else { return text };
    let day = before.trim_end_matches(|c: char| c.is_ascii_digit());
    day.strip_suffix(" at ").or(day.strip_suffix('t')).unwrap_or(day)
}

fn is_weekday(word: &str) -> bool {
    let days = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
    word.len() >= 3 && days.iter().any(|day| day.starts_with(word))
}

fn year(word: &str) -> Option<i16> {
    word.parse().ok().filter(|year| word.len() == 4 && *year >= 1000)
}

fn month_number(word: &str) -> Option<i8> {
    let named = (1..).zip(MONTHS).find(|(_, month)| word.len() >= 3 && month.starts_with(word));
    named.map(|(number, _)| number).or(word.parse().ok())
}

fn day_number(word: &str) -> Option<i8> {
    ["st", "nd", "rd", "th"].iter().find_map(|suffix| word.strip_suffix(suffix)).unwrap_or(word).parse().ok()
}
