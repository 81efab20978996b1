//! Any skill of the book, for a referee's check or modifier. A key is the book's name, with any speciality in brackets.

use strum::VariantArray;

use crate::engine::Choices;
use crate::games::traveller::crew::{Person, Skill};
use crate::games::traveller::files::read_skill;
use crate::text::{Text, fold, lowered};

#[rustfmt::skip]
const BOOK: [&str; 39] = [
    "Admin", "Advocate", "Animals", "Art", "Astrogation", "Athletics", "Broker", "Carouse", "Deception", "Diplomat",
    "Drive", "Electronics", "Engineer", "Explosives", "Flyer", "Gambler", "Gun Combat", "Gunner", "Heavy Weapons",
    "Investigate", "Jack-of-All-Trades", "Language", "Leadership", "Mechanic", "Medic", "Melee", "Navigation",
    "Persuade", "Pilot", "Profession", "Recon", "Science", "Seafarer", "Stealth", "Steward", "Streetwise",
    "Survival", "Tactics", "Vacc Suit",
];

pub fn all() -> Choices {
    let specialities = Skill::VARIANTS
        .iter()
        .filter(|skill| battle_skills(skill.family()).count() > 1);
    let mut keys: Vec<&str> = BOOK
        .into_iter()
        .chain(specialities.map(|skill| skill.key()))
        .collect();
    keys.sort_unstable();
    keys.into_iter()
        .map(|key| (key.into(), label(key)))
        .collect()
}

pub fn find(typed: &str) -> Option<String> {
    match read_skill(typed).map(|named| named.skills).as_deref() {
        Ok([only]) => return Some(only.key().into()),
        Ok([first, ..]) => return Some(first.family().into()),
        Ok([]) | Err(_) => {}
    }
    let folded = fold(typed);
    let family = BOOK
        .into_iter()
        .find(|family| folded.starts_with(&fold(family)))?;
    let lowered = lowered(typed);
    let bracketed = lowered
        .split_once('(')
        .map(|(_, rest)| rest.trim_matches([')', ' ']));
    match bracketed.filter(|speciality| !speciality.is_empty()) {
        Some(speciality) => Some(format!("{family} ({speciality})")),
        // `Mechanics` is the whole skill, and `electronics computers` one speciality of it.
        None => Some(match &folded[fold(family).len()..] {
            "" | "s" => family.into(),
            speciality => format!("{family} ({speciality})"),
        }),
    }
}

pub fn label(key: &str) -> Text {
    match battle_skills(key).next() {
        Some(skill) if skill.key() == key => skill.into(),
        Some(skill) => skill.family_label(),
        None => Text::verbatim(key),
    }
}

/// The skills of a space battle that a key covers.
pub fn battle_skills(key: &str) -> impl Iterator<Item = Skill> + Clone {
    let all = Skill::VARIANTS.iter().copied();
    all.filter(move |skill| skill.key() == key || skill.family() == key)
}

fn family_of(key: &str) -> &str {
    key.split(" (").next().unwrap_or(key)
}

/// The level in a skill that no rule of a battle uses. One speciality gives level 0 in the rest (T-CHECK-5).
pub fn other_level(person: &Person, key: &str) -> Option<i32> {
    let family = family_of(key);
    let level = |(name, level): &(String, i8)| {
        let held = find(name).unwrap_or_else(|| name.clone());
        let counts = fold(&held) == fold(key) || held == family || key == family;
        (fold(family_of(&held)) == fold(family)).then_some(if counts {
            i32::from(*level)
        } else {
            0
        })
    };
    let related = battle_skills(family).any(|skill| person.has(skill));
    person
        .other_skills
        .iter()
        .filter_map(level)
        .max()
        .or(related.then_some(0))
}
