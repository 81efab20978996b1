//! Weapons: stock names, or tables of numbers.

use super::AT_LEAST_ONE;
use crate::engine::PerMount;
use crate::games::spacepirates::design::{STOCK_WORDS, Weapon};
use crate::scenario::{Field, Keys, Kind, Node, Problems, Value, limits};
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
    )
    .required(),
];

pub const KIND: Kind = Kind::List(&Kind::Either(&[
    Kind::Choice(STOCK_WORDS),
    Kind::Table(FIELDS),
]));

pub fn read(keys: &mut Keys) -> PerMount<Weapon> {
    let mut weapons = PerMount::new();
    for item in keys.items("weapons", limits::MOUNTS) {
        weapons.extend(
            read_weapon(item, keys.problems)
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

/// A table of numbers, or a stock name that may be counted: `2 twin lasers`, `2x laser`.
fn read_weapon(item: &Node, problems: &mut Problems) -> Option<(usize, Weapon)> {
    if item.is_table() {
        let mut keys = Keys::new(item, id!("spacepirates-what-weapon"), &[FIELDS], problems);
        let name = keys.text("name").unwrap_or_else(|| "weapon".into());
        return Some((
            1,
            Weapon {
                name,
                bonus: keys.number("bonus").unwrap_or(0),
                dm: keys.number("dm").unwrap_or(1),
                range: keys.number("range")?,
            },
        ));
    }
    let text = lowered(item.as_text().unwrap_or_default().trim());
    let name = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let count = whole_number(&text[..text.len() - name.len()])
        .ok()
        .map(|count| count.min(limits::MOUNTS as i64 + 1) as usize);
    let named = if count.is_some() {
        item.holding(Value::Text(name.trim_start_matches([' ', 'x', '×']).into()))
    } else {
        item.clone()
    };
    Some((
        count.unwrap_or(1),
        Weapon::stock(named.choice("weapons", Kind::Choice(STOCK_WORDS), problems)?),
    ))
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
