//! Work on one glitch among several, and chores that change nothing.

use super::*;

const TWO_ACTIVE: &str =
    "glitches = [{ number = 5, active = true }, { number = 8, active = true }]";

fn listed(battle: &Battle) -> usize {
    battle.view().glitches(battle.id("Red")).count()
}

#[test]
fn s_v6_10_s_v6_24_each_glitch_has_its_own_record_of_kicks() {
    let mut battle = red(TWO_ACTIVE);
    let engineer = battle.seat("Red Engineer");
    let may_kick_second = |battle: &Battle| battle.view().may_kick(engineer, 1).is_ok();
    assert!(!may_kick_second(
        battle.ruling("kick Red 2 Engineer", &[1; 6])
    ));
    assert!(!may_kick_second(
        battle.ruling("kick Red 1 Engineer", &[2; 6])
    ));
    assert!(may_kick_second(
        battle
            .ruling("service Red", &[2; 6])
            .ruling("glitch Red 2", &[])
    ));
}

#[test]
fn s_v6_10_a_service_needs_2_successes_of_engineer() {
    let mut battle = red(TWO_ACTIVE);
    battle.ruling("service Red", &[2, 1, 1, 1, 1, 1]);
    assert_eq!(
        battle.roll("service").modifiers[0].label.to_words(),
        "ENGINEER"
    );
    assert!(
        battle.ship("Red").condition.slots[..2]
            .iter()
            .all(|slot| slot.is_active())
    );
}

#[test]
fn s_v6_10_s_v6_29_a_used_ships_two_glitches_stay_listed_after_a_service() {
    let mut battle = red("reliability = 1");
    battle
        .ruling("buy-used Red", &[1, 5, 1, 8])
        .ruling("glitch Red 1", &[])
        .ruling("service Red", &[2; 6]);
    assert_eq!(listed(&battle), 2);
}

#[test]
fn s_v6_9_s_v6_29_a_used_ship_gains_no_more_glitches_than_it_has_slots() {
    let mut battle = red("glitches = [5, 7, 8, 9, 11, 12, 14, 17, 18]");
    assert_eq!(listed(battle.ruling("buy-used Red", &[4, 10])), 10);
}

#[test]
fn s_v6_6_two_hours_give_four_points_of_shield_but_none_to_a_wreck() {
    for (damage, shield) in [(11, 4), (12, 0)] {
        let mut battle = red(&format!("shield = 5\nshield_left = 0\ndamage = {damage}"));
        assert_eq!(
            battle.ruling("wait Red 2", &[]).shield_and_damage("Red").0,
            shield
        );
    }
}

#[test]
fn s_v6_11_a_flight_that_goes_well_is_no_damage() {
    assert_eq!(
        red("").ruling("fly Red nebula", &[2; 6]).events(),
        ["flown"]
    );
}
