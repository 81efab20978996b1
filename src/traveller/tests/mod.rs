//! The rules, each by its id, with scripted dice.

use crate::engine::script::Scripted;
use crate::traveller::Traveller;

type Battle = Scripted<Traveller>;

#[test]
fn effect_is_part_of_damage() {
    let mut battle = Battle::new(include_str!("../../../data/traveller/duel.toml"));
    battle.to(1, "Attack", &[6, 6, 1, 1]).order("Red", "turret-1", "fire-blue", &[4, 4, 2, 3]);
    assert_eq!(battle.total("attack"), 11);
    assert_eq!(battle.state.ships[1].condition.hull, 74);
}
