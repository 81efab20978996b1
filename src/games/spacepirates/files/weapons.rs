//! Weapons: stock names, or tables of numbers.

use serde_json::{Value as Json, json};

use super::current;
use crate::engine::PerMount;
use crate::games::spacepirates::both_editions::weapons::{
    NAME, counted_weapon, dm_field, read_list,
};
use crate::games::spacepirates::design::{
    CURRENT_WEAPONS, STOCK_WORDS, UNNAMED_WEAPON, Weapon, default_range, stock_weapon,
};
use crate::scenario::{Field, Keys, Kind, Node, limits};
use crate::text::{id, msg};

const FIELDS: &[Field] = &[
    NAME,
    Field::new("bonus", Kind::MODIFIER, id!("spacepirates-weapon-bonus")),
    dm_field(id!("spacepirates-weapon-dm")),
    Field::new(
        "range",
        Kind::Number(1, limits::SIZE),
        id!("spacepirates-weapon-range"),
    ),
];

pub const KIND: Kind = Kind::List(&Kind::Either(&[
    Kind::Choice(STOCK_WORDS),
    Kind::Table(FIELDS),
]));

pub fn read(keys: &mut Keys) -> PerMount<Weapon> {
    read_list(keys, read_weapon)
}

/// A table of numbers, or a stock name that may be counted.
fn read_weapon(item: &Node, ship: &mut Keys) -> Option<(usize, Weapon)> {
    if item.is_table() {
        let mut keys = Keys::new(
            item,
            id!("spacepirates-what-weapon"),
            &[FIELDS, current::OF_WEAPON],
            ship.problems,
        );
        let name = keys.text("name").unwrap_or_else(|| UNNAMED_WEAPON.into());
        let bonus = keys.number("bonus").unwrap_or(0);
        let dm = keys.number("dm").unwrap_or(1);
        let weapon = if keys.has("range") {
            Weapon {
                name,
                bonus,
                dm,
                range: keys.number("range")?,
            }
        } else {
            without_range(ship, &name, bonus, dm)
        };
        return Some((1, weapon));
    }
    let (count, named) = counted_weapon(item);
    let weapon = match named.as_text().and_then(stock_weapon) {
        Some(stock) if stock >= STOCK_WORDS.len() => {
            let (name, bonus, dm) = CURRENT_WEAPONS[stock];
            without_range(ship, name, bonus, dm)
        }
        _ => Weapon::stock(named.choice("weapons", Kind::Choice(STOCK_WORDS), ship.problems)?),
    };
    Some((count, weapon))
}

/// S-SHIP-6.
fn without_range(ship: &mut Keys, name: &str, bonus: i32, dm: i32) -> Weapon {
    let range = default_range(name);
    let weapon = Weapon {
        name: name.into(),
        bonus,
        dm,
        range,
    };
    current::warn(
        ship,
        "weapons",
        msg!("sheet-no-range", weapon = &weapon, range),
    );
    weapon
}

pub fn write(weapons: &PerMount<Weapon>) -> Json {
    let written = |weapon: &Weapon| {
        if (0..STOCK_WORDS.len()).any(|stock| Weapon::stock(stock) == *weapon) {
            json!(weapon.name)
        } else {
            json!({"name": weapon.name, "bonus": weapon.bonus, "dm": weapon.dm, "range": weapon.range})
        }
    };
    weapons.iter().map(written).collect()
}
