//! The rules, each by its id, with scripted dice.

use crate::engine::script::Scripted;
use crate::spacepirates::SpacePirates;

type Battle = Scripted<SpacePirates>;

#[test]
fn a_tie_is_a_hit_for_nothing() {
    let mut battle = Battle::new(include_str!("../../../data/spacepirates/broadside.toml"));
    battle.to(1, "Red's turn", &[6, 1, 1, 1, 1, 1, 1, 1, 1, 1]).order(
        "Red",
        "Gunner 2",
        "shoot-blue",
        &[6, 7, 8, 1, 2, 3, 6, 9, 10, 4],
    );
    assert_eq!(battle.events(), ["dodge", "shield_hit"]);
    assert_eq!(battle.state.ships[1].shield, 4);
}
