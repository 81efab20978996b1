//! The referee's named modifiers: reading one, saying what it covers, and finding the one that is to end.

use std::sync::Arc;

use super::read::Ruling;
use crate::engine::{NamedModifier, Roller, ShipId, View};
use crate::scenario::{Error, Game, Keys};
use crate::store::Storable;
use crate::table::battle::Session;
use crate::text::{self, Joiner, Text, find_name, id, msg, signed, suggest, whole_number};

const MOST_MODIFIERS: usize = 200;

pub fn read_modifier<G: Game>(view: View<G>, ship: ShipId, keys: &mut Keys) -> Option<Ruling> {
    let skill_keys = || G::skills().into_iter().map(|(key, _)| key);
    let mut skill = keys.text("skill").and_then(|typed| {
        let why = msg!(
            "ruling-no-such-skill",
            typed = &typed,
            hint = suggest(&typed, skill_keys())
        );
        keys.insist("skill", G::find_skill(&typed), why)
    });
    let check = keys.text("check").and_then(|typed| {
        let kinds = || G::INFO.checks.iter().map(|check| check.id);
        if let Ok(place) = find_name(Text::Empty, &typed, kinds()) {
            return Some(G::INFO.checks[place]);
        }
        // People speak of a Pilot check, so a skill is taken here too.
        match G::find_skill(&typed).filter(|_| skill.is_none()) {
            Some(found) => skill = Some(found),
            None => {
                let hint = suggest(&typed, kinds().map(String::from).chain(skill_keys()));
                keys.error("check", msg!("ruling-no-such-check", typed, hint));
            }
        }
        None
    });
    let person = view.setup.read_person(ship, keys, "person");
    let rounds = keys.number("rounds");
    let modifier = NamedModifier {
        label: keys.text("label")?,
        value: keys.number("value")?,
        ship,
        person,
        check,
        skill,
        until: rounds.map(|rounds| view.round().max(1) + rounds as u16 - 1),
    };
    Some(Ruling::Modifier { modifier, rounds })
}

/// Whether only the key `number` of `lift` tells two modifiers apart.
pub fn is_twin(one: &NamedModifier, other: &NamedModifier) -> bool {
    (&one.label, one.ship, one.person) == (&other.label, other.ship, other.person)
}

/// The place of the one modifier that the keys of `lift` mean.
pub fn read_lift<G: Game>(view: View<G>, keys: &mut Keys) -> Option<usize> {
    let setup = view.setup;
    let mut found: Vec<_> = setup
        .modifiers
        .iter()
        .enumerate()
        .filter(|(_, modifier)| modifier.holds_in(view.round()))
        .collect();
    let labels = found.iter().map(|(_, modifier)| modifier.label.as_str());
    let label_for = |typed: &str| {
        find_name(id!("battle-what-modifier"), typed, labels.clone())
            .map(|place| found[place].1.label.clone())
    };

    // A label of several words that was typed without quotes has spread over the other keys.
    let words: Vec<String> = ["label", "ship", "person", "number"]
        .into_iter()
        .filter_map(|key| keys.node(key)?.as_text().map(String::from))
        .collect();
    let spread = label_for(&words.join(" "))
        .ok()
        .filter(|_| words.len() > 1 && words.len() == keys.given().count());
    let is_narrowed = spread.is_none();
    let label = match spread {
        Some(label) => label,
        None => label_for(&keys.text("label")?)
            .map_err(|why| keys.error("label", why))
            .ok()?,
    };
    found.retain(|(_, modifier)| modifier.label == label);
    if is_narrowed && keys.has("ship") {
        let ship = setup.read_ship(keys, "ship")?;
        found.retain(|(_, modifier)| modifier.ship == ship);
    }
    if is_narrowed && let Some(typed) = keys.text("person") {
        found.retain(|(_, modifier)| {
            modifier.person.is_some()
                && modifier.person == setup.find_person(modifier.ship, &typed).ok()
        });
    } else if is_narrowed
        && keys.has("ship")
        && found.iter().any(|(_, modifier)| modifier.person.is_none())
    {
        found.retain(|(_, modifier)| modifier.person.is_none());
    }
    if is_narrowed && let Some(typed) = keys.text("number") {
        let place = whole_number(&typed)
            .ok()
            .and_then(|number| usize::try_from(number - 1).ok());
        found = place
            .and_then(|place| found.get(place).copied())
            .into_iter()
            .collect();
    }
    let why = match found[..] {
        [(place, _)] => return Some(place),
        [] => msg!("ruling-lift-none", label),
        _ => {
            let each = found.iter().map(|(_, modifier)| described(view, modifier));
            msg!(
                "ruling-lift-which",
                modifiers = Text::list(Joiner::Semicolon, each)
            )
        }
    };
    keys.insist("label", None, why)
}

fn described<G: Game>(view: View<G>, modifier: &NamedModifier) -> Text {
    let who = view.setup.roller_name(Roller {
        ship: modifier.ship,
        person: modifier.person,
    });
    let who = text::person(who);
    let value = signed(modifier.value);
    let label = &modifier.label;
    match (
        modifier.check,
        modifier.skill.as_deref().map(G::skill_label),
    ) {
        (None, None) => msg!("battle-modifier", value, label, who),
        (Some(check), None) => msg!(
            "battle-modifier-on-kind",
            value,
            label,
            who,
            check = check.name
        ),
        (None, Some(check)) => msg!("battle-modifier-on-kind", value, label, who, check),
        (Some(check), Some(skill)) => msg!(
            "ruling-modifier-on-both",
            value,
            label,
            who,
            check = check.name,
            skill
        ),
    }
}

impl<G: Storable> Session<G> {
    pub(super) fn add_modifier(
        &mut self,
        modifier: NamedModifier,
        rounds: Option<i32>,
    ) -> Result<Text, Error> {
        let text = self.modifier_text(&modifier);
        let round = self.view().round().max(1);
        let modifiers = &mut Arc::make_mut(&mut self.setup).modifiers;
        modifiers.retain(|modifier| modifier.holds_in(round));
        modifiers.push(modifier);
        if modifiers.len() > MOST_MODIFIERS {
            return Err(Error::refused(msg!(
                "battle-too-many-modifiers",
                limit = MOST_MODIFIERS
            )));
        }
        Ok(match rounds {
            Some(rounds) => msg!("battle-modifier-for", modifier = text, rounds),
            None => text,
        })
    }

    pub fn modifier_text(&self, modifier: &NamedModifier) -> Text {
        described(self.view(), modifier)
    }
}
