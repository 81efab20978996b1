//! What a mount's words say besides its weapons: `pop-up`, `high yield`, `battery of 8`.

use std::cmp::Reverse;

use crate::games::traveller::catalogue;
use crate::games::traveller::weapon::Housing;
use crate::scenario::limits;
use crate::text::lowered;

#[derive(Debug, Default, PartialEq)]
pub struct Remarks {
    pub is_pop_up: bool,
    pub is_hardened: bool,
    pub is_guarded: bool,
    pub is_firmpoint: bool,
    pub modifications: Vec<&'static str>,
    /// A spinal mount's.
    pub size: Option<usize>,
    /// How many mounts make a battery.
    pub battery: Option<usize>,
    /// The words open with the battery, so a count is one of batteries and not of mounts.
    pub counts_batteries: bool,
}

/// Words between spaces, with each bracket and comma a word of its own.
struct Words(String);

impl Words {
    fn new(typed: &str) -> Self {
        let mut text = lowered(typed)
            .replace(['-', '_', '‐', '‑', '–'], " ")
            .replace(';', ",");
        for mark in ["(", ")", ",", ":"] {
            text = text.replace(mark, &format!(" {mark} "));
        }
        Self(format!(
            " {} ",
            text.split_whitespace().collect::<Vec<_>>().join(" ")
        ))
    }

    /// Takes out each of some phrases, and says whether there was any.
    fn take(&mut self, phrases: &[&str]) -> bool {
        let length = self.0.len();
        for phrase in phrases {
            self.0 = self.0.replace(&format!(" {phrase} "), " ");
        }
        self.0.len() < length
    }

    /// Takes out a phrase with the number after it. Gives that, and whether at most a count stood before them.
    fn take_numbered(&mut self, phrase: &str) -> Option<(usize, bool)> {
        let (before, after) = self.0.split_once(&format!(" {phrase} "))?;
        let (digits, rest) = after.split_once(' ')?;
        let number = digits
            .trim_end_matches(['x', '×'])
            .parse()
            .ok()
            .filter(|number| (1..=limits::MOUNTS).contains(number))?;
        let opens = before
            .chars()
            .all(|mark| mark.is_ascii_digit() || " x×*a".contains(mark));
        self.0 = format!("{} {rest}", before.trim_end_matches(" a"));
        Some((number, opens))
    }

    /// Without the commas and brackets that are left with nothing to part.
    fn rest(&self) -> String {
        let mut kept: Vec<&str> = Vec::new();
        for word in self
            .0
            .split_whitespace()
            .map(|word| if word == "and" { "," } else { word })
        {
            while [",", ")"].contains(&word)
                && kept.last().is_some_and(|last| [",", "with"].contains(last))
            {
                kept.pop();
            }
            match (word, kept.last().copied()) {
                (",", None | Some("(")) => {}
                (")", Some("(")) => drop(kept.pop()),
                _ => kept.push(word),
            }
        }
        kept.join(" ").trim_matches([' ', ',', ':']).into()
    }
}

/// The remarks, and the words that are left for the weapons.
pub fn split_remarks(typed: &str, housing: Housing) -> (Remarks, String) {
    let mut words = Words::new(typed);
    let whole = words.0.len();
    let mut names: Vec<&'static str> = catalogue::options()
        .modifications
        .iter()
        .map(|each| each.name.as_str())
        .collect();
    names.sort_by_key(|name| Reverse(name.len()));
    names.retain(|name| words.take(&[name]));
    // These change only a weapon's tonnage.
    words.take(&["size reduction", "increased size"]);
    let battery = words
        .take_numbered("battery of")
        .or_else(|| words.take_numbered("batteries of"));
    let remarks = Remarks {
        is_pop_up: words.take(&["pop up mounting", "pop up", "popup"]),
        is_hardened: words.take(&["hardened"]),
        is_guarded: words.take(&[
            "armoured bulkheads",
            "armoured bulkhead",
            "armored bulkheads",
            "armored bulkhead",
        ]),
        is_firmpoint: words.take(&["firmpoints", "firmpoint", "firm point"]),
        modifications: names,
        size: (housing == Housing::Spinal)
            .then(|| words.take_numbered("size"))
            .flatten()
            .map(|(size, _)| size),
        battery: battery.map(|(size, _)| size),
        counts_batteries: battery.is_some_and(|(_, opens)| opens),
    };
    (
        remarks,
        if words.0.len() < whole {
            words.rest()
        } else {
            typed.into()
        },
    )
}
