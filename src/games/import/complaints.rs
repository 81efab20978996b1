//! A glitch in a group's own words often opens like a row of the sheet, as `Schild flackert` or `Torpedo klemmt`.

use super::label::Label;
use super::ship::has_a_hull;
use super::weapons::{has_damage_figure, is_weapon, names_a_weapon};
use super::words::{is_among, is_nothing, is_prose, shield_size};

/// Small words that give a row its value, or lead to it.
const VALUES: &str = "ja|normal|normale|standard|gut|einfach|von|und|mit|sowie";

/// Whether these words name a part of the ship and then say something that is no value of it.
pub fn is_complaint(words: &str) -> bool {
    let words = words.trim_matches(['•', '·', '◦', ' ', ',', ';', '.', '!']);
    let Some((part, rest)) = words.split_once(' ').filter(|_| !is_prose(words)) else {
        return false;
    };
    let is_a_part = !part.ends_with([':', ',', ';'])
        && Label::of(part).map_or_else(|| names_a_weapon(part), |label| label != Label::Name);
    let first = rest.split(' ').next().unwrap_or(rest);
    let is_a_value = || {
        is_nothing(rest)
            || is_among(first, VALUES)
            || first.starts_with("ftl")
            || shield_size(first).is_some()
            || has_a_hull(rest)
            || is_weapon(rest)
            || has_damage_figure(rest)
    };
    is_a_part && first.starts_with(char::is_lowercase) && !is_a_value()
}
