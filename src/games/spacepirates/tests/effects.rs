//! The glitch effects that do more than take dice (section 12).

use super::*;

fn with_active(numbers: &[u8], keys: &str) -> Battle {
    duel(&format!("{}; {keys}", active(numbers)), "")
}

fn red_speed(battle: &Battle) -> usize {
    (1..10)
        .filter(|&hexes| battle.red_may_fly_to(-hexes, 0))
        .count()
}

/// In which of the first nine rounds Red may give an order.
fn rounds_allowing(glitch: u8, post: &str, order: &str) -> Vec<u16> {
    let mut battle = with_active(&[glitch], "");
    (1..=9)
        .filter(|&round| battle.go(round, "Red").allows("Red", post, order))
        .collect()
}

fn can_shoot(battle: &Battle) -> [bool; 2] {
    ["Gunner 1", "Gunner 2"].map(|gunner| battle.allows("Red", gunner, "shoot-blue"))
}

#[test]
fn s_fx_7_stall_stops_the_ship_and_leaves_its_dodge() {
    let mut battle = with_active(&[2], "");
    assert_eq!(red_speed(&battle), 0);
    assert_eq!(
        battle
            .go(1, "Blue")
            .give("Blue", "Gunner 1", "shoot-red", "0/6 0/6")
            .pool("dodge"),
        6
    );
}

#[test]
fn s_fx_8_slug_halves_speed_rounding_up_and_takes_two_turns_to_prepare() {
    assert_eq!(red_speed(&with_active(&[29], "speed = 4")), 2);
    // S-GLITCH-9: a second one changes nothing.
    let mut battle = with_active(&[29, 37], "speed = 5");
    assert_eq!(red_speed(&battle), 3);
    assert!(
        !battle
            .give("Red", "fly", "stay prepare", "")
            .go(2, "Red")
            .allows("Red", "fly", "jump")
    );
    assert!(
        battle
            .give("Red", "fly", "stay prepare", "")
            .go(3, "Red")
            .allows("Red", "fly", "jump")
    );
}

#[test]
fn s_fx_9_blind_halves_speed_once_and_bars_steering() {
    for glitches in [&[12][..], &[12, 29]] {
        let battle = with_active(glitches, "speed = 5");
        assert_eq!(
            battle.listed("Red", "fly"),
            ["stay", "blind-1", "blind-2", "blind-3", "jump"]
        );
        assert!(!battle.red_may_fly_to(1, 0));
    }
}

#[test]
fn s_fx_9_s_move_4_a_blind_move_follows_the_d6_and_stops_short_of_a_ship() {
    for (face, hex) in (1..).zip([
        Hex(1, 0),
        Hex(2, -2),
        Hex(0, -2),
        Hex(-2, 0),
        Hex(-2, 2),
        Hex(0, 2),
    ]) {
        assert_eq!(
            with_active(&[12], "")
                .give("Red", "fly", "blind-2", &face.to_string())
                .of("Red")
                .at,
            hex
        );
    }
    assert_eq!(
        with_active(&[12], "speed = 6")
            .give("Red", "fly", "blind-3", "1")
            .of("Red")
            .at,
        Hex(3, 0)
    );
    let mut battle = begun("distance = 1", &[&active(&[12]), "", ""]);
    assert_eq!(
        battle.give("Red", "fly", "blind-2", "1").of("Red").at,
        Hex(0, 0)
    );
}

#[test]
fn s_fx_10_short_halves_range_rounding_up_and_long_range_follows() {
    for (distance, dice, pools) in [
        (2, "0/6 0/7", &[6, 7][..]),
        (3, "0/6 0/6", &[6, 6]),
        (4, "", &[]),
    ] {
        let red = format!("weapons = ['negatron']; {}", active(&[7]));
        let mut battle = begun(&format!("distance = {distance}"), &[&red, ""]);
        assert_eq!(
            battle
                .fire(1, dice)
                .rolls()
                .iter()
                .map(|roll| roll.dice.count)
                .collect::<Vec<_>>(),
            pools
        );
    }
}

#[test]
fn s_fx_11_nojump_bars_ftl_steps_and_loses_the_preparation() {
    let battle = with_active(&[13], "");
    assert!(!battle.allows("Red", "fly", "stay prepare") && can_shoot(&battle) == [true; 2]);
    let mut battle = duel("glitches = [13]", "");
    battle
        .give("Red", "fly", "stay prepare", "")
        .chore("glitch Red 1", "");
    assert!(
        !battle
            .work("Red", "kick-1", "3/4")
            .go(2, "Red")
            .allows("Red", "fly", "jump")
    );
}

#[test]
fn s_fx_12_jam_bars_shots_and_ftl_steps_and_keeps_the_preparation() {
    assert!(rounds_allowing(24, "Gunner 1", "shoot-blue").is_empty());
    assert!(rounds_allowing(24, "fly", "stay prepare").is_empty());
    let mut battle = duel("glitches = [24]", "");
    battle
        .give("Red", "fly", "stay prepare", "")
        .chore("glitch Red 1", "");
    assert!(!battle.go(2, "Red").allows("Red", "fly", "jump"));
    assert_eq!(red_speed(&battle), 4);
    assert!(
        battle
            .work("Red", "kick-1", "3/4")
            .go(3, "Red")
            .allows("Red", "fly", "jump")
    );
}

#[test]
fn s_fx_13_reboot_leaves_every_third_round_from_the_first() {
    assert_eq!(rounds_allowing(10, "Gunner 1", "shoot-blue"), [1, 4, 7]);
    assert_eq!(rounds_allowing(10, "fly", "stay prepare"), [1, 4, 7]);
    assert_eq!(rounds_allowing(10, "fly", "away").len(), 9);
}

#[test]
fn s_fx_14_heat_takes_the_move_and_the_shots_of_every_fourth_round() {
    assert_eq!(
        rounds_allowing(34, "Gunner 1", "shoot-blue"),
        [1, 2, 3, 5, 6, 7, 9]
    );
    assert_eq!(rounds_allowing(34, "fly", "away"), [1, 2, 3, 5, 6, 7, 9]);
    assert_eq!(rounds_allowing(34, "fly", "stay prepare").len(), 9);
}

#[test]
fn s_fx_15_flicker_drops_the_shields_for_a_round_on_a_one() {
    let mut battle = begun("distance = 1", &["", &active(&[1])]);
    assert_eq!(battle.next_round("1").roll("flicker").dice.sides, 4);
    assert!(battle.allows("Red", "Gunner 1", "board-blue"));
    battle.fire(2, "0/6 1/5 9 1/5");
    assert_eq!(
        (battle.of("Blue").shield, battle.of("Blue").total_damage()),
        (4, 1)
    );
    for (face, shield) in [("2", 3), ("3", 2), ("4", 1)] {
        assert!(
            !battle
                .next_round(face)
                .allows("Red", "Gunner 1", "board-blue")
        );
        assert_eq!(battle.fire(2, "0/6 1/5").of("Blue").shield, shield);
    }
}

#[test]
fn s_fx_16_s_turn_4_lag_acts_last_for_as_long_as_it_lasts() {
    let mut battle = unbegun("", &[&active(&[9]), &active(&[33]), "glitches = [9]"]);
    assert_eq!(
        battle.next_round("10 10 10 2/5 3/5 1/5").turns(),
        ["Green", "Blue", "Red"]
    );
    assert_eq!(
        battle.work("Red", "kick-1", "3/4").next_round("").turns(),
        ["Red", "Green", "Blue"]
    );
    assert_eq!(
        battle.ruling("glitch Green 1", &[]).turns(),
        ["Red", "Green", "Blue"]
    );
    assert_eq!(battle.next_round("").turns(), ["Red", "Blue", "Green"]);
}

#[test]
fn s_fx_17_lock_keeps_this_crew_in_and_nobody_out() {
    let mut battle = begun(
        "distance = 1",
        &[&format!("shield = 0; {}", active(&[18])), "shield = 0"],
    );
    assert!(!battle.allows("Red", "Gunner 1", "board-blue"));
    assert!(battle.go(1, "Blue").allows("Blue", "Gunner 1", "board-red"));
}

#[test]
fn s_fx_18_lurch_throws_the_ship_five_hexes_once_and_further_past_a_ship() {
    for (direction, hex) in [(5, Hex(-5, 5)), (1, Hex(6, 0))] {
        let mut battle = unbegun("distance = 5", &["glitches = [8]", ""]);
        battle
            .next_round(&format!("1 {direction} 1/5 0/5"))
            .next_round("")
            .chore("glitch Red", "1");
        assert_eq!(battle.of("Red").at, hex);
    }
    let mut port = in_port("glitches = [8]");
    port.chore("end-flight Red", "1");
    assert!(port.text().contains("referee's choice"), "{}", port.text());
}

#[test]
fn s_fx_19_flake_gives_agility_and_two_hull_damage_once() {
    let mut battle = duel("", "glitches = [3]; down = ['hull']");
    battle
        .ruling("glitch Blue", &[1])
        .ruling("glitch Blue", &[1]);
    assert_eq!(
        (
            battle.of("Blue").damage.into_array(),
            battle.of("Blue").shield
        ),
        ([0, 0, 0, 0, 2], 4)
    );
    assert_eq!(battle.fire(1, "0/7 0/6").pool("dodge"), 7);
    battle.work("Blue", "kick-1", "3/4").go(2, "Red");
    assert_eq!(
        (
            battle.fire(1, "0/6 0/6").pool("dodge"),
            battle.of("Blue").total_damage()
        ),
        (6, 2)
    );
}

#[test]
fn s_fx_19_flake_wins_a_tie_and_can_wreck_a_ship_at_setup() {
    assert_eq!(
        unbegun("", &["", "glitches = [3]"])
            .next_round("1 2/5 2/5")
            .turns(),
        ["Blue", "Red"]
    );
    let mut battle = unbegun("", &["glitches = [3]; structure = 2", "", ""]);
    assert_eq!(battle.next_round("1 1/5 0/5").fate("Red"), Fate::Wrecked);
}

#[test]
fn s_fx_20_fault_stops_one_random_weapon_until_it_is_fixed() {
    for (face, working) in [(1, [false, true]), (2, [true, false])] {
        let mut battle = duel("glitches = [32]", "");
        assert_eq!(can_shoot(battle.ruling("glitch Red", &[1, face])), working);
        assert_eq!(
            can_shoot(battle.work("Red", "kick-1", "3/4").go(2, "Red")),
            [true; 2]
        );
    }
}

#[test]
fn s_fx_21_wild_acts_as_another_entry_until_it_is_fixed() {
    let mut battle = duel("glitches = [26]", "");
    battle.chore("glitch Red", "1  3 6  1 2");
    assert_eq!(red_speed(&battle), 0);
    assert_eq!(red_speed(battle.ruling("glitch Red", &[1])), 0);
    assert_eq!(
        red_speed(battle.work("Red", "kick-1", "3/4").go(2, "Red")),
        4
    );
    battle.chore("glitch Red", "1  1 3");
    assert_eq!(
        (red_speed(&battle), battle.of("Red").total_damage()),
        (4, 2)
    );
}

#[test]
fn s_fx_21_s_hp_3_a_wild_glitch_keeps_its_other_effects() {
    let mut battle = duel(
        "glitches = [{ name = 'Gremlins', effect = ['wild', 'aim'] }]",
        "",
    );
    battle.chore("glitch Red 1", "1 2");
    assert_eq!(
        (battle.fire(1, "0/6 0/5").pool("shot"), red_speed(&battle)),
        (5, 0)
    );
}

#[test]
fn s_hp_3_a_glitch_in_the_users_words_has_its_effects_whatever_the_house_rule() {
    for setting in ["mechanical", "cosmetic"] {
        let red = "glitches = [{ name = 'Cat on the console', effect = ['aim', 'stall'] }]";
        let mut battle = begun(
            &format!("house_rules.colour_glitches = '{setting}'"),
            &[red, ""],
        );
        assert!(
            battle
                .ruling("glitch Red", &[1])
                .text()
                .contains("Cat on the console")
        );
        assert_eq!(
            (battle.fire(1, "0/6 0/5").pool("shot"), red_speed(&battle)),
            (5, 0)
        );
    }
}

const TWO_FAULTS: &str = "glitches = [32, { name = 'Gremlins', effect = 'fault' }]";

#[test]
fn s_hp_3_of_two_faults_the_earlier_slot_names_the_weapon() {
    let mut battle = duel(TWO_FAULTS, "");
    assert_eq!(
        can_shoot(battle.ruling("glitch Red 2", &[1])),
        [false, true]
    );
    assert_eq!(
        can_shoot(battle.ruling("glitch Red 1", &[2])),
        [true, false]
    );
}

#[test]
fn s_hp_3_a_second_fault_is_not_said_to_stop_a_weapon() {
    let mut battle = duel(TWO_FAULTS, "");
    assert_eq!(
        can_shoot(
            battle
                .ruling("glitch Red 1", &[1])
                .ruling("glitch Red 2", &[2])
        ),
        [false, true]
    );
    assert!(
        !battle.text().contains("Red's laser cannot shoot"),
        "{}",
        battle.text()
    );
}

#[test]
fn s_hp_6_a_second_flake_does_nothing_and_no_glitch_bars_a_departure() {
    let mut port = in_port(
        "glitches = [3, { name = 'Rust', effect = 'flake' }, { number = 24, active = true }]",
    );
    port.chore("take-off Red", "1");
    port.chore("end-flight Red", "2");
    assert_eq!(port.of("Red").total_damage(), 2);
}

#[test]
fn s_glitch_2_the_log_says_what_a_glitch_does() {
    for (effects, words) in [
        ("['aim', 'stall']", "(-1 die on shots; Speed 0)"),
        ("['stall', 'stall']", "(Speed 0)"),
        ("[]", "(no effect on the dice)"),
    ] {
        let mut battle = duel(
            &format!("glitches = [{{ name = 'Gremlins', effect = {effects} }}]"),
            "",
        );
        assert!(
            battle.ruling("glitch Red", &[1]).text().contains(words),
            "{}",
            battle.text()
        );
    }
}

#[test]
fn s_fx_20_a_fault_is_logged_once_and_rolls_only_when_there_is_a_choice_of_weapon() {
    for (weapons, faults) in [("['laser']", 1), ("[]", 0)] {
        let mut battle = duel(&format!("glitches = [32, 11]; weapons = {weapons}"), "");
        assert_eq!(
            battle
                .ruling("glitch Red 1", &[])
                .text()
                .matches("Red's laser cannot shoot")
                .count(),
            faults
        );
        assert_eq!(battle.ruling("glitch Red 2", &[]).events(), ["glitch"]);
    }
}
