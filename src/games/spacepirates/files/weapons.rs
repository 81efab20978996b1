//! Weapons: stock names, or tables of numbers.

use super::{AT_LEAST_ONE, current};
use crate::engine::PerMount;
use crate::games::spacepirates::design::{
    CURRENT_WEAPONS, STOCK_WORDS, UNNAMED_WEAPON, Weapon, default_range, stock_weapon,
};
use crate::scenario::{Field, Keys, Kind, Node, Value, limits};
use crate::text::{id, lowered, msg, whole_number};
use serde_json::{Value as Json, json};

const FIELDS: &[Field] = &[
    Field::new("name", Kind::Text, id!("spacepirates-weapon-name")),
    Field::new("bonus", Kind::MODIFIER, id!("spacepirates-weapon-bonus")),
    Field::new("dm", AT_LEAST_ONE, id!("spacepirates-weapon-dm")).or(&[
        "damage",
        "damage_mod",
        "damage_modifier",
    ]),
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
    let mut weapons = PerMount::new();
    for item in keys.items("weapons", limits::MOUNTS) {
        weapons.extend(
            read_weapon(item, keys)
                .into_iter()
                .flat_map(|(count, weapon)| std::iter::repeat_n(weapon, count)),
        );
        if weapons.len() > limits::MOUNTS {
            keys.error(
                "weapons",
                msg!("spacepirates-error-weapons", limit = limits::MOUNTS),
            );
            return PerMount::new();
        }
    }
    weapons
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

/// How many `2 twin lasers` or `2x laser` are, and the name that is left.
pub fn counted_weapon(item: &Node) -> (usize, Node) {
    let text = lowered(item.as_text().unwrap_or_default().trim());
    let name = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
    match whole_number(&text[..text.len() - name.len()]) {
        Ok(count) => (
            count.min(limits::MOUNTS as i64 + 1) as usize,
            item.holding(Value::Text(name.trim_start_matches([' ', 'x', '×']).into())),
        ),
        Err(_) => (1, item.clone()),
    }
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
