//! Each priced spend, hindrances, systems, and the referee's effects.

use super::{duel, opened, pools};
use crate::engine::Fate;

#[test]
fn s_v6_4_a_spend_is_refused_beyond_the_dice_that_are_left() {
    let mut battle = opened("", "");
    assert_eq!(
        battle.why_not("Red Gunner", "overheat"),
        "too few failures are left"
    );
    battle.spend("Red Gunner", "fire-3-blue");
    assert_eq!(
        (battle.shield_and_damage("Blue"), battle.hand("Red Gunner")),
        ((0, 2), (1, 1))
    );
    assert_eq!(
        battle.why_not("Red Gunner", "pierce-blue"),
        "too few successes are left"
    );
}

#[test]
fn s_v6_4_marks_are_used_one_a_hit_and_boosts_add_up() {
    let mut battle = opened("", "shield = 0");
    battle
        .spend("Blue Pilot", "evade-2")
        .spend("Red Engineer", "boost-1")
        .spend("Red Engineer", "boost-2");
    let damage = [(); 3].map(|()| {
        battle
            .spend("Red Gunner", "fire-1-blue")
            .shield_and_damage("Blue")
            .1
    });
    assert_eq!(damage, [3, 3 + 1, 3 + 1 + 2]);
}

#[test]
fn s_v6_4_s_v6_18_a_system_is_disabled_only_past_an_inactive_shield_and_can_be_restored() {
    let mut battle = opened("", "shield = 2");
    assert_eq!(
        battle.why_not("Red Gunner", "disable-drive-blue"),
        "their shield is active"
    );
    battle
        .spend("Red Gunner", "fire-1-blue")
        .spend("Red Gunner", "disable-weapon-1-blue");
    assert_eq!(battle.shield_and_damage("Blue"), (0, 0));
    assert_eq!(
        battle.why_not("Blue Gunner", "fire-1-red"),
        "the weapon is off"
    );
    battle.spend("Blue Engineer", "restore-weapon-1");
    assert_eq!(battle.why_not("Blue Gunner", "fire-1-red"), "");
}

#[test]
fn s_v6_18_each_system_bars_its_own_spends_until_the_scene_is_over() {
    for (system, who, spends) in [
        (
            "drive",
            "Red Pilot",
            &["evade-1", "withdraw-blue", "dock-blue"][..],
        ),
        ("ftl", "Red Pilot", &["prepare"]),
        ("shield", "Red Engineer", &["recharge-1"]),
        (
            "'plasma cannon'",
            "Red Gunner",
            &["fire-1-blue", "pierce-blue", "disable-drive-blue"],
        ),
    ] {
        let mut battle = opened("shield_left = 1", "shield = 0");
        assert!(
            spends
                .iter()
                .all(|spend| battle.why_not(who, spend).is_empty()),
            "{system}"
        );
        battle.ruling(&format!("system Red {system}"), &[]);
        assert!(
            spends
                .iter()
                .all(|spend| battle.why_not(who, spend).ends_with("is off")),
            "{system}"
        );
        assert_eq!(battle.finish(&[]).ship("Red").now.off, Default::default());
    }
}

#[test]
fn s_v6_4_an_overheated_weapon_is_silent_through_the_next_turn() {
    let mut battle = duel("", "", "");
    battle.open(&pools(&[2; 6])).spend("Red Gunner", "overheat");
    assert_eq!(
        battle.why_not("Red Gunner", "fire-1-blue"),
        "the weapon has overheated"
    );
    assert_eq!(
        battle.until_round(2).why_not("Red Gunner", "fire-1-blue"),
        "the weapon has overheated"
    );
    assert_eq!(
        battle.until_round(3).why_not("Red Gunner", "fire-1-blue"),
        ""
    );
}

#[test]
fn s_v6_15_s_v6_16_a_hindrance_is_paid_once_or_put_up_with_or_sat_out() {
    let hindered = || {
        let mut battle = opened("", "");
        battle
            .spend("Red Pilot", "withdraw-blue")
            .spend("Red Pilot", "withdraw-blue");
        battle
    };
    assert_eq!(
        hindered()
            .spend("Blue Gunner", "fire-1-red")
            .spend("Blue Gunner", "fire-1-red")
            .hand("Blue Gunner"),
        (1, 1)
    );
    assert_eq!(
        hindered()
            .spend("Blue Gunner", "mishap-1")
            .spend("Blue Gunner", "fire-1-red")
            .hand("Blue Gunner"),
        (3, 0)
    );
    assert_eq!(
        hindered()
            .until_round(2)
            .spend("Blue Gunner", "fire-1-red")
            .hand("Blue Gunner"),
        (3, 1)
    );
    assert_eq!(
        hindered().spend("Blue Pilot", "evade-1").hand("Blue Pilot"),
        (3, 1)
    );
}

#[test]
fn s_v6_16_someone_hindered_in_mid_turn_is_still_hindered_in_their_next() {
    let mut battle = opened("", "");
    battle
        .spend("Red Pilot", "mishap-1")
        .ruling("hinder Red Pilot", &[]);
    assert_eq!(
        battle
            .until_round(2)
            .spend("Red Pilot", "evade-1")
            .hand("Red Pilot"),
        (2, 0)
    );
}

#[test]
fn s_v6_4_s_v6_18_docked_ships_have_no_shields_and_either_crew_boards() {
    let mut battle = opened("toughness = 2", "shield_left = 0");
    battle.spend("Red Pilot", "dock-blue");
    assert_eq!(battle.hand("Blue Pilot"), (0, 0));
    assert_eq!(
        battle
            .spend("Blue Gunner", "fire-1-red")
            .shield_and_damage("Red"),
        (4, 2)
    );
    battle
        .spend("Blue Gunner", "board-gunner")
        .spend("Blue Gunner", "board-gunner");
    assert!(!battle.view().is_standing(battle.seat("Red Gunner")));
    battle
        .spend("Red Engineer", "board-gunner")
        .spend("Red Engineer", "board-engineer");
    assert_eq!(
        (battle.fate("Blue"), battle.ship("Red").now.docked_with),
        (Fate::Captured, None)
    );
}

#[test]
fn s_v6_4_a_jump_is_prepared_in_an_earlier_round_and_lost_with_the_ftl() {
    let mut battle = opened("", "");
    assert_eq!(
        battle
            .spend("Red Pilot", "prepare")
            .why_not("Red Pilot", "jump"),
        "the jump must be prepared in an earlier round"
    );
    battle
        .spend("Blue Pilot", "prepare")
        .ruling("system Blue ftl off", &[])
        .ruling("system Blue ftl on", &[]);
    battle.until_round(2).ruling("force-dock Red Blue", &[]);
    assert_eq!(battle.why_not("Red Pilot", "jump"), "the ship is docked");
    assert_eq!(battle.ship("Blue").now.prepared_in, None);
    assert_eq!(
        battle
            .ruling("undock Blue", &[])
            .spend("Red Pilot", "jump")
            .fate("Red"),
        Fate::Escaped
    );
}

#[test]
fn s_v6_4_a_collapsed_shield_is_revived_unless_the_house_says_not() {
    let mut battle = opened("shield = 3\nshield_left = 0", "");
    assert_eq!(
        battle
            .spend("Red Engineer", "recharge-2")
            .shield_and_damage("Red"),
        (3, 0)
    );
    let mut battle = duel(
        "house_rules.collapsed_shield = 'final'",
        "shield_left = 0",
        "shield_left = 1",
    );
    battle.open(&pools(&[4; 6]));
    assert_eq!(
        ["Red Engineer", "Blue Engineer"].map(|who| battle.why_not(who, "recharge-1")),
        ["a collapsed shield stays down", ""]
    );
}

#[test]
fn s_v6_12_a_gravity_cannon_hinders_and_unobtanium_passes_the_shield() {
    let mut battle = opened(
        "weapons = ['gravity cannon']",
        "weapons = ['unobtanium launcher']\ngunners = [3]",
    );
    assert_eq!(
        battle
            .spend("Red Gunner", "fire-1-blue")
            .shield_and_damage("Blue"),
        (1, 0)
    );
    assert!(
        battle
            .ship("Blue")
            .crew
            .iter()
            .all(|member| member.hindered > 0)
    );
    assert_eq!(
        battle
            .spend("Blue Gunner", "fire-1-red")
            .shield_and_damage("Red"),
        (4, 4)
    );
}

#[test]
fn s_v6_19_the_referees_effects_cost_nothing_and_ask_for_no_condition() {
    let mut battle = opened("", "toughness = 3");
    assert_eq!(
        battle.ruling("hit Blue 5", &[]).shield_and_damage("Blue"),
        (0, 1)
    );
    assert_eq!(
        battle
            .ruling("shield Blue +9", &[])
            .shield_and_damage("Blue"),
        (4, 1)
    );
    assert_eq!(
        battle
            .ruling("hit Blue 2 past_shield=yes", &[])
            .shield_and_damage("Blue"),
        (4, 3)
    );
    assert_eq!(
        battle
            .ruling("toughness Blue Gunner -5", &[])
            .hand("Blue Gunner"),
        (0, 0)
    );
    assert_eq!(
        battle
            .ruling("toughness Blue Gunner +1", &[])
            .hand("Blue Gunner"),
        (4, 1)
    );
    assert_eq!(
        battle
            .try_ruling("system Blue sails", &[])
            .unwrap_err()
            .to_string(),
        "there is no system called \"sails\"; expected shield, weapon-1, drive or ftl"
    );
}

#[test]
fn s_v6_5_a_fleeing_pilot_prepares_only_with_the_dice_and_the_time_to_jump() {
    let first_spend = |top: &str, successes| {
        duel(top, "tactic = 'flee'", "")
            .open(&pools(&[successes, 4, 4, 4, 4, 4]))
            .intended()
    };
    assert_eq!(first_spend("", 3).unwrap(), "prepare");
    assert_eq!(first_spend("", 2).unwrap(), "evade-1");
    assert_eq!(first_spend("rounds = 1", 5).unwrap(), "evade-5");
}

#[test]
fn on_stand_only_the_gunners_do_anything() {
    let mut battle = opened("tactic = 'stand'", "tactic = 'stand'");
    assert_eq!(battle.scripted_round(), ["fire-1-blue", "fire-1-red"]);
}

#[test]
fn s_v6_13_a_gunner_may_take_a_spare_weapon_before_the_roll() {
    let mut battle = super::duel("", "weapons = ['laser', 'negatron cannon']", "");
    battle.answer("weapon", "weapon-2");
    battle.open(&super::pools(&[4; 6]));
    battle.spend("Red Gunner", "fire-2-blue");
    assert_eq!(battle.shield_and_damage("Blue"), (0, 2));
}
