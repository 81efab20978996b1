//! What the first edition makes of a ship that was written for the current one (S-SHIP-6).

use crate::scenario::{Field, Keys, Kind, Node, Problems, backticked};
use crate::text::{Joiner, Text, id, msg};

pub const TOUGHNESS: Field = unused("toughness", Kind::LEVEL);
pub const LEVEL: Field = unused("level", Kind::LEVEL);
/// They are read and never offered, so no list of fields holds them.
pub const OF_PERSON: &[Field] = &[
    TOUGHNESS,
    LEVEL,
    unused("gear", Kind::MODIFIER),
    unused("human", Kind::Flag),
];
pub const OF_WEAPON: &[Field] = &[unused("pierces", Kind::Flag), unused("hinders", Kind::Flag)];

const fn unused(key: &'static str, kind: Kind) -> Field {
    Field::new(key, kind, id!("sheet-key-current-only"))
}

/// Warns about the ship whose keys these are.
pub fn warn(keys: &mut Keys, key: &str, caution: Text) {
    let ship = keys
        .node("name")
        .and_then(|name| name.name("name", &mut Problems::default()));
    let warning = ship.map_or(caution.clone(), |ship| {
        msg!("scenario-ship-caution", ship, caution)
    });
    keys.warn(key, warning);
}

/// One warning for all that the ship, its crew and its weapons have for the current edition alone.
pub fn warn_of_unused(keys: &mut Keys) {
    let is_in = |list: &str, key: &str| {
        keys.node(list)
            .map_or(&[][..], Node::items)
            .iter()
            .any(|item| item.get(key).is_some())
    };
    let given = OF_PERSON.iter().chain(OF_WEAPON).map(|field| field.key);
    let given = given.filter(|key| keys.has(key) || is_in("crew", key) || is_in("weapons", key));
    let given = Text::list(Joiner::And, given.map(backticked));
    if !given.is_empty() {
        warn(
            keys,
            TOUGHNESS.key,
            msg!("sheet-current-only", keys = given),
        );
    }
}
