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

/// The keys of a Foundry record whose values are words of its system, and those words that are compared as they are spelt.
const WORDED_KEYS: [&str; 10] = [
    "type",
    "subtype",
    "status",
    "system",
    "mount",
    "configuration",
    "defenceType",
    "driveType",
    "damageType",
    "powerBasis",
];
const WORDS: &str = "spacecraft ship hardware software weapon component defence armour m-drive r-drive j-drive mdrive jdrive power sensor computer fuel cargo \
    armament mount ammo drive electronics shield fixed turret turret1 turret2 turret3 turret4 barbette bay.small bay.medium bay.large spinal \
    dispersed planetoid buffered repulsor laser meson plasma nuclear perHullTon perCompTon active inactive damaged destroyed off";

/// Puts those words in their usual spelling, whatever their case and spacing. A status is in lower case.
pub fn respell(record: &mut Json) {
    match record {
        Json::Array(items) => items.iter_mut().for_each(respell),
        Json::Object(keys) => {
            for (key, value) in keys {
                let typed = value
                    .as_str()
                    .filter(|_| WORDED_KEYS.contains(&key.as_str()))
                    .map(fold);
                let is_it = |word: &&str| {
                    let letters = word
                        .bytes()
                        .filter(u8::is_ascii_alphanumeric)
                        .map(|letter| letter.to_ascii_lowercase());
                    typed
                        .as_ref()
                        .is_some_and(|typed| letters.eq(typed.bytes()))
                };
                // A hardware kind has a hyphen, and a drive's type has none.
                let mut words = WORDS
                    .split(' ')
                    .filter(|word| key != "driveType" || !word.contains('-'));
                match typed.as_ref().and_then(|_| words.find(is_it)) {
                    Some(word) => *value = word.into(),
                    None => respell(value),
                }
            }
        }
        Json::Null | Json::Bool(_) | Json::Number(_) | Json::String(_) => {}
    }
}
