//! Weapons: stock names, or tables of numbers.

use serde_json::{Value as Json, json};

use super::first_edition;
use crate::engine::PerMount;
use crate::games::scene::INFO;
use crate::games::scene::design::Weapon;
use crate::games::spacepirates::both_editions::weapons::{
    NAME, counted_weapon, dm_field, read_list,
};
use crate::games::spacepirates::design::{CURRENT_WEAPONS, UNNAMED_WEAPON};
use crate::scenario::{Field, Keys, Kind, Node, Problems};
use crate::text::{id, msg};

const NAMES: [&str; CURRENT_WEAPONS.len()] = {
    let mut names = [""; CURRENT_WEAPONS.len()];
    let mut place = 0;
    while place < names.len() {
        names[place] = CURRENT_WEAPONS[place].0;
        place += 1;
    }
    names
};

const FIELDS: &[Field] = &[
    NAME,
    Field::new("bonus", Kind::MODIFIER, id!("scene-weapon-bonus")),
    dm_field(id!("scene-weapon-dm")),
    Field::new("pierces", Kind::Flag, id!("scene-weapon-pierces")),
    Field::new("hinders", Kind::Flag, id!("scene-weapon-hinders")),
];
const UNUSED: &[Field] = &[first_edition("range")];

pub const KIND: Kind = Kind::List(&Kind::Either(&[Kind::Choice(&NAMES), Kind::Table(FIELDS)]));

pub fn read(keys: &mut Keys) -> PerMount<Weapon> {
    read_list(keys, read_weapon)
}

fn read_weapon(item: &Node, ship: &mut Keys) -> Option<(usize, Weapon)> {
    if item.is_table() {
        Some((1, read_table(item, ship.problems)))
    } else {
        read_stock(item, ship.problems)
    }
}

fn read_stock(item: &Node, problems: &mut Problems) -> Option<(usize, Weapon)> {
    let (count, name) = counted_weapon(item);
    let stock = name.as_text().and_then(Weapon::called);
    Some((
        count,
        stock.or_else(|| {
            name.choice("weapons", Kind::Choice(&NAMES), problems)
                .map(Weapon::stock)
        })?,
    ))
}

/// One that has a stock weapon's name is that weapon, but for the numbers that it gives.
fn read_table(item: &Node, problems: &mut Problems) -> Weapon {
    let mut keys = Keys::new(
        item,
        id!("spacepirates-what-weapon"),
        &[FIELDS, UNUSED],
        problems,
    );
    if keys.has("range") {
        keys.warn(
            "range",
            msg!("scene-warning-unused-key", key = "range", game = INFO.title),
        );
    }
    let name = keys.text("name").unwrap_or_else(|| UNNAMED_WEAPON.into());
    let usual = usual(&name);
    Weapon {
        bonus: keys.number("bonus").unwrap_or(usual.bonus),
        dm: keys.number("dm").unwrap_or(usual.dm),
        pierces: keys.flag("pierces").unwrap_or(usual.pierces),
        hinders: keys.flag("hinders").unwrap_or(usual.hinders),
        name,
    }
}

fn usual(name: &str) -> Weapon {
    Weapon::called(name).unwrap_or(Weapon {
        name: String::new(),
        bonus: 0,
        dm: 1,
        pierces: false,
        hinders: false,
    })
}

pub fn write(weapons: &PerMount<Weapon>) -> Json {
    let written = |weapon: &Weapon| {
        let usual = usual(&weapon.name);
        if usual == *weapon {
            return json!(weapon.name);
        }
        json!({
            "name": weapon.name, "bonus": weapon.bonus, "dm": weapon.dm,
            "pierces": (weapon.pierces || usual.pierces).then_some(weapon.pierces),
            "hinders": (weapon.hinders || usual.hinders).then_some(weapon.hinders),
        })
    };
    weapons.iter().map(written).collect()
}
