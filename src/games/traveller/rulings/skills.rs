//! Any skill of the book, for a referee's check or modifier. A key is the book's name, with any speciality in brackets.

use strum::VariantArray;

use crate::engine::{Choices, PersonId, Roller, ShipId, Tally};
use crate::games::traveller::crew::{Person, Skill};
use crate::games::traveller::files::read_skill;
use crate::games::traveller::rules::Check;
use crate::games::traveller::{View, purpose};
use crate::text::{Text, fold, id, lowered};

pub fn all() -> Choices {
    let specialities = Skill::VARIANTS
        .iter()
        .filter(|skill| battle_skills(skill.family()).count() > 1);
    let mut keys: Vec<&str> = Skill::IN_THE_BOOK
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
    let family = Skill::IN_THE_BOOK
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

/// The skill of a referee's check.
#[derive(Clone, Debug)]
pub struct UsedSkill {
    pub(super) key: String,
    /// Where the rules of a battle know it, since criticals then bear on it.
    pub(super) in_battle: Option<Skill>,
    /// `None` is unskilled.
    pub(super) level: Option<i32>,
}

impl UsedSkill {
    pub(super) fn check<T: Tally>(
        &self,
        view: View,
        (ship, person): (ShipId, PersonId),
    ) -> Check<T> {
        let by = Roller::person(ship, person);
        let mut dms = T::default();
        let key = self
            .in_battle
            .map_or(self.key.as_str(), |skill| skill.key());
        view.setup
            .add_skill_rulings(&mut dms, purpose::CHECK, by, view.round(), true, || key);
        let check = Check {
            dms,
            ..view.bare_check(purpose::CHECK, by)
        };
        let check = match self.level {
            Some(level) => check.plus(level, label(key), "T-CHECK-1"),
            None => {
                let trades = view.design(ship).crew[person].skills[Skill::JackOfAllTrades];
                let level = (i32::from(trades.unwrap_or(0)) - 3).min(0);
                check.plus(level, id!("traveller-rule-dm-unskilled"), "T-CHECK-4")
            }
        };
        match self.in_battle {
            Some(skill) => view.with_critical_dms(view.with_aids(check, skill), skill),
            None => check,
        }
    }
}
