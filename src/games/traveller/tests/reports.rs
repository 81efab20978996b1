//! What the log and the simulation's figures say agrees with what the rules did.

use super::*;
use crate::engine::Rules;

#[test]
fn t_jump_9_a_misjump_counts_only_once_the_ship_has_left() {
    let engaged = || {
        let mut battle = battle_of("", &["unrefined_fuel = true", ""])
            .running("Red", "first")
            .opened("Actions");
        battle
            .order("Red", "Engineer", "jump", &[3, 3, 2, 3, 4, 1])
            .assert_says("a misjump");
        battle
    };
    let mut left = engaged();
    let mut stayed = engaged();
    left.finish(&[1; 6]);
    stayed.order("Blue", "colours", "surrender", &[]);
    assert_eq!(
        [&left, &stayed].map(|battle| battle.fate(RED)),
        [Fate::Escaped, Fate::Fighting]
    );
    assert_eq!(
        [&left, &stayed].map(|battle| Traveller::losses(battle.view(), RED).misjumped),
        [true, false]
    );
}

#[test]
fn t_ed_10_a_turret_keeps_its_multiple_and_the_log_says_so() {
    let red = "turrets = [[{ reach = 'long', damage = '1D', multiple = 2 }]]";
    let mut battle = at("Attack", &house("no_barbette_multiple", true), red, "");
    battle
        .fire(&[3, 4, 6])
        .assert_says("for 4 damage (Effect 0, damage x2)");
}
