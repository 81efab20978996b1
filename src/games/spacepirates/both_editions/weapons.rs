//! A ship's list of weapons.

use super::AT_LEAST_ONE;
use crate::engine::PerMount;
use crate::scenario::{Field, Keys, Kind, Node, Value, limits};
use crate::text::{MessageId, id, lowered, msg, whole_number};

pub const NAME: Field = Field::new("name", Kind::Text, id!("spacepirates-weapon-name"));

pub const fn dm_field(help: MessageId) -> Field {
    Field::new("dm", AT_LEAST_ONE, help).or(&["damage", "damage_mod", "damage_modifier"])
}

/// `read_item` gives an item's weapon, and how many of it there are.
pub fn read_list<W: Clone>(
    keys: &mut Keys,
    read_item: fn(&Node, &mut Keys) -> Option<(usize, W)>,
) -> PerMount<W> {
    let mut weapons = PerMount::new();
    for item in keys.items("weapons", limits::MOUNTS) {
        if let Some((count, weapon)) = read_item(item, keys) {
            weapons.extend(std::iter::repeat_n(weapon, count));
        }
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
