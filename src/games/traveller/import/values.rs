//! Other tools' JSON, read forgivingly.

use serde_json::Value as Json;

use crate::text::{fold, whole_number};

/// Older Foundry files have `data` where newer ones have `system`.
pub fn system(record: &Json) -> &Json {
    record.get("system").unwrap_or(&record["data"])
}

pub fn text(value: &Json) -> &str {
    value.as_str().unwrap_or_default().trim()
}

pub fn list(value: &Json) -> &[Json] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A number, or a number in quotes. A blank is none.
pub fn decimal(value: &Json) -> Option<f64> {
    let typed = || {
        whole_number(text(value))
            .ok()
            .map(|number| number as f64)
            .or_else(|| text(value).parse().ok())
    };
    value
        .as_f64()
        .or_else(typed)
        .filter(|number| number.is_finite())
}

/// Held within a range in which sums cannot overflow; whatever is beyond a limit is refused later, by name.
pub fn number(value: &Json) -> Option<i64> {
    // "1.000" is a thousand in much of Europe.
    let is_ambiguous = text(value)
        .split_once('.')
        .is_some_and(|(whole, rest)| whole != "0" && rest.len() == 3);
    decimal(value)
        .filter(|_| !is_ambiguous)
        .map(|number| number.round().clamp(-1e9, 1e9) as i64)
}

pub fn positive(value: &Json) -> Option<i64> {
    number(value).filter(|&number| number > 0)
}

/// The first run of digits: 2 in `2-G`, and in `J-2`.
pub fn first_number(text: &str) -> Option<i64> {
    text.split(|letter: char| !letter.is_ascii_digit())
        .find(|digits| !digits.is_empty())?
        .parse()
        .ok()
}

/// Text, or a bare number as text.
pub fn typed(value: &Json) -> String {
    if value.is_number() {
        value.to_string()
    } else {
        text(value).into()
    }
}

/// Whether a name has one of these among its words.
pub fn has_word(name: &str, wanted: &[&str]) -> bool {
    name.split(|gap: char| !gap.is_alphanumeric())
        .any(|word| wanted.contains(&fold(word).as_str()))
}

/// The size of bay that a name speaks of.
pub fn bay_size(name: &str) -> Option<&'static str> {
    ["small", "medium", "large"]
        .into_iter()
        .find(|size| has_word(name, &[size]))
}
