//! Morale in a scene.

use super::{Battle, duel, pools};

/// Blue's pilot is about to act, with so many successes, against a gunner who can deal 12 damage.
fn facing(blue: &str, pilot: usize) -> Battle {
    let mut battle = duel("", "", blue);
    battle
        .open(&pools(&[4, 6, 4, pilot, 1, 1]))
        .turn_of("Blue Pilot");
    battle
}

#[test]
fn s_v6_33_a_captain_strikes_only_if_the_enemy_has_the_dice_and_there_is_no_jump() {
    let timid = |more: &str, pilot| {
        facing(&format!("morale = 'timid'\n{more}"), pilot)
            .intended()
            .unwrap()
    };
    assert_eq!(timid("structure = 6", 2), "surrender");
    assert_eq!(timid("structure = 6", 3), "break-off");
    assert_eq!(timid("structure = 7", 2), "evade-1");
    assert_eq!(
        facing("morale = 'fanatic'\nstructure = 1", 2)
            .intended()
            .unwrap(),
        "evade-1"
    );
}

#[test]
fn a_boarder_demands_surrender_before_docking_unless_a_fanatic() {
    let first = |morale: &str| {
        let mut battle = duel(
            "",
            &format!("tactic = 'board'\nmorale = '{morale}'"),
            "shield = 0",
        );
        battle.open(&pools(&[4; 6])).intended().unwrap()
    };
    assert_eq!(
        ["steady", "fanatic"].map(first),
        ["demand-blue", "dock-blue"]
    );
}
