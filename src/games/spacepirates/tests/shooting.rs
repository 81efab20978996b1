//! Shooting, dodging and shields (sections 5 and 6).

use super::*;
use crate::dice::Generator;
use crate::engine::{Auto, fight_logged};

#[test]
fn s_fire_1_a_gunner_shoots_once_a_round() {
    let mut battle = duel("", "");
    battle.fire(1, "0/6 0/6");
    assert!(!battle.is_open("Red", "Gunner 1") && battle.is_open("Red", "Gunner 2"));
    assert!(battle.go(2, "Red").is_open("Red", "Gunner 1"));
}

#[test]
fn s_fire_2_a_shot_beyond_range_is_wasted_without_dice() {
    assert_eq!(
        begun("distance = 6", &["", ""])
            .fire(1, "0/6 1/5")
            .of("Blue")
            .shield,
        2
    );
    let mut battle = begun("distance = 7", &["", ""]);
    assert_eq!(battle.fire(1, "").of("Blue").shield, 4);
    assert!(!battle.is_open("Red", "Gunner 1"));
    // S-DODGE-3: the dodge waits for a shot in range.
    assert_eq!(
        battle
            .give("Red", "fly", "to:1,0", "")
            .fire(2, "0/6 0/4")
            .purposes(),
        ["dodge", "shot"]
    );
}

#[test]
fn s_fire_3_the_pool_is_mercenary_and_the_bonus_of_that_gunners_weapon() {
    let mut battle = duel(
        "gunners = [3, 7]; weapons = [{ bonus = 4, range = 9 }, { bonus = -2, range = 9 }]",
        "",
    );
    assert_eq!(battle.fire(1, "0/6 0/7").pool("shot"), 7);
    assert_eq!(battle.fire(2, "0/5").pool("shot"), 5);
}

#[test]
fn s_fire_4_long_range_1_and_long_range_0_differ_beyond_half_the_range_rounded_up() {
    for (setting, distance, pool) in [(1, 3, 4), (1, 4, 3), (1, 5, 3), (0, 3, 4), (0, 5, 4)] {
        let top = format!("distance = {distance}; house_rules.long_range = '{setting}'");
        let mut battle = begun(&top, &["weapons = [{ range = 5 }]", ""]);
        assert_eq!(battle.fire(1, &format!("0/6 0/{pool}")).pool("shot"), pool);
    }
}

#[test]
fn s_fire_5_each_gunner_picks_any_enemy_and_no_friend() {
    let mut battle = begun("distance = 1", &["", "", "", "side = 'Red'"]);
    assert!(
        !battle
            .listed("Red", "Gunner 1")
            .contains(&"shoot-gold".into())
    );
    battle
        .fire(1, "0/6 1/6")
        .give("Red", "Gunner 2", "shoot-green", "1/6 2/5");
    assert_eq!(
        (battle.of("Blue").shield, battle.of("Green").shield),
        (2, 3)
    );
}

#[test]
fn s_dodge_2_one_dodge_stands_against_every_ship_for_one_round() {
    let mut battle = begun("", &["", "", ""]);
    assert_eq!(
        battle.fire(1, "3/6 2/6").fire(2, "4/5").of("Blue").shield,
        3
    );
    assert_eq!(
        battle
            .go(1, "Green")
            .give("Green", "Gunner 2", "shoot-blue", "4/5")
            .of("Blue")
            .shield,
        2
    );
    assert_eq!(battle.go(2, "Red").fire(2, "0/6 1/5").of("Blue").shield, 1);
}

#[test]
fn s_dodge_3_the_dodge_and_its_surplus_outlast_the_drive() {
    let mut battle = duel("", "pilot = 11; shield = 0");
    assert!(
        battle
            .fire(1, "2/10 2/5 1 0/5")
            .of("Blue")
            .down
            .into_array()[0]
    );
    assert_eq!(battle.fire(2, "1/4").events(), ["miss"]);
}

#[test]
fn s_dodge_4_s_dice_7_ties_attacker_and_ties_defender_differ_on_equal_successes() {
    for (setting, dice, event, shield) in [
        ("attacker", "3/6 2/6", "miss", 4),
        ("attacker", "3/6 3/6", "shield_hit", 4),
        ("attacker", "3/6 4/6", "shield_hit", 2),
        ("defender", "3/6 3/6", "miss", 4),
        ("defender", "3/6 4/6", "shield_hit", 2),
        ("defender", "0/6 1/6", "shield_hit", 2),
    ] {
        let mut battle = begun(&format!("house_rules.ties = '{setting}'"), &["", ""]);
        assert_eq!(
            battle.fire(1, dice).events(),
            ["dodge", event],
            "{setting} {dice}"
        );
        assert_eq!(battle.of("Blue").shield, shield);
    }
}

#[test]
fn s_dice_8_no_successes_never_hit() {
    assert_eq!(
        duel("", "shield = 0").fire(1, "0/6 0/6").events(),
        ["dodge", "miss"]
    );
}

#[test]
fn s_dmg_1_s_dmg_2_damage_multiply_and_damage_add_modify_the_margin() {
    for (setting, successes, damage) in [
        ("multiply", 5, 12),
        ("multiply", 1, 0),
        ("add", 5, 7),
        ("add", 1, 3),
    ] {
        let top = format!("house_rules.damage = '{setting}'");
        let mut battle = begun(&top, &["weapons = ['negatron']", "shield = 20"]);
        assert_eq!(
            battle
                .fire(1, &format!("1/6 {successes}/7"))
                .of("Blue")
                .shield,
            20 - damage
        );
    }
}

#[test]
fn s_dmg_3_s_func_6_shields_catch_the_hit_and_need_no_engineer() {
    let mut battle = duel("", "");
    battle.fire(2, "0/6 3/5");
    assert_eq!(
        (
            battle.of("Blue").shield,
            battle.of("Blue").damage.into_array()
        ),
        (1, [0; 5])
    );
    assert!(battle.asked().is_empty());
}

#[test]
fn s_dmg_4_overflow_lost_and_overflow_carry_differ_on_the_excess() {
    for (setting, dice, hull) in [
        ("lost", "0/6 5/5", 0),
        ("carry", "0/6 4/5", 0),
        ("carry", "0/6 5/5 9 1/5", 1),
    ] {
        let mut battle = begun(&format!("house_rules.overflow = '{setting}'"), &["", ""]);
        battle.fire(2, dice);
        assert_eq!(
            (
                battle.of("Blue").shield,
                battle.of("Blue").damage.into_array()
            ),
            (0, [0, 0, 0, 0, hull])
        );
    }
}

#[test]
fn s_dmg_5_a_hit_without_shields_deals_at_least_one() {
    assert_eq!(
        duel("", "shield = 0")
            .fire(1, "2/6 2/6 1 1/5")
            .of("Blue")
            .damage
            .into_array(),
        [1, 0, 0, 0, 0]
    );
    assert_eq!(
        duel("", "shield = 0")
            .fire(1, "2/6 3/6 1 2/5")
            .of("Blue")
            .damage
            .into_array(),
        [2, 0, 0, 0, 0]
    );
}

#[test]
fn s_dmg_6_s_loc_8_a_down_hull_adds_one_after_the_minimum_and_nothing_to_a_shield_hit() {
    assert_eq!(
        duel("", "shield = 0; down = ['hull']")
            .fire(1, "2/6 2/6 1 2/5")
            .of("Blue")
            .damage
            .into_array(),
        [2, 0, 0, 0, 0]
    );
    assert_eq!(
        duel("", "down = ['hull']")
            .fire(2, "0/6 1/5")
            .of("Blue")
            .shield,
        3
    );
    assert_eq!(
        duel("", "shield = 0")
            .fire(2, "0/6 1/5 9 0/5")
            .of("Blue")
            .damage
            .into_array(),
        [0, 0, 0, 0, 1]
    );
}

#[test]
fn s_dmg_7_shields_return_an_hour_after_the_battle_and_not_in_it() {
    assert_eq!(
        duel("", "")
            .fire(2, "0/6 3/5")
            .go(5, "Red")
            .of("Blue")
            .shield,
        1
    );
    let mut port = in_port("shield_left = 1");
    assert_eq!((port.chore("land Red", ""), port.of("Red").shield), (0, 1));
    assert_eq!(
        (port.chore("wait Red 1", ""), port.of("Red").shield),
        (1, 4)
    );
}

#[test]
fn s_fire_2_only_a_plain_shot_in_range_is_planned() {
    let lucky = "crew = [{ post = 'pilot' }, { post = 'gunner', pirate_dice = 1 }]";
    for (distance, red, is_planned) in [
        (2, "", true),
        (6, "", true),
        (7, "", false),
        (2, "down = ['weapons']", false),
        (2, lucky, false),
        (2, active(&[34]).as_str(), false),
    ] {
        let battle = begun(&format!("distance = {distance}"), &[red, ""]);
        let (view, gun) = (battle.view(), battle.setup.ships[RED].design.guns[0]);
        let plan = view
            .aim_at(RED, BLUE)
            .and_then(|aim| view.plan_shot(aim, gun));
        assert_eq!(plan.is_some(), is_planned, "{red} at {distance}");
    }
}

#[test]
fn s_fire_3_s_fire_4_s_loc_6_a_planned_battle_ends_as_its_log_does() {
    for (distance, down) in [(2, ""), (5, ""), (2, "down = ['life_support']")] {
        let ship = format!("tactic = 'stand'; {down}");
        let setup = unbegun(&format!("distance = {distance}"), &[&ship, &ship]).setup;
        for run in 0..3 {
            let mut planned = SpacePirates::start(&setup);
            Auto::new(Generator::new(1, run)).finish(&setup, &mut planned, |_| ());
            assert_eq!(
                planned,
                fight_logged(&setup, 1, run, |_, _| ()).0,
                "{down} at {distance}, run {run}"
            );
        }
    }
}
