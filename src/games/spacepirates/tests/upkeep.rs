//! Flight, maintenance, glitch checks and fixes (section 11).

use super::*;
use crate::scenario::Files;

/// The catalogue numbers on Red's glitch list.
pub fn listed(battle: &Battle) -> Vec<u8> {
    SpacePirates::as_it_stands(battle.view(), RED)
        .glitches
        .iter()
        .filter_map(|glitch| glitch.number)
        .collect()
}

#[test]
fn s_fly_1_s_fly_2_s_fly_3_each_manoeuvre_has_its_difficulty_and_some_their_damage() {
    for (words, need, crashes) in [
        ("manoeuvre Red automatic", 1, true),
        ("take-off Red check=yes", 2, false),
        ("end-flight Red check=yes", 2, false),
        ("manoeuvre Red orbit", 2, false),
        ("manoeuvre Red manual", 3, true),
        ("land Red check=yes", 3, true),
    ] {
        let mut port = in_port("");
        assert_eq!(port.chore(words, &format!("{need}/6")), 0);
        assert_eq!(
            (port.need("manoeuvre"), port.of("Red").total_damage()),
            (need, 0),
            "{words}"
        );
        assert_eq!(port.events(), ["manoeuvred"], "{words}");
        let missing = if crashes { need } else { 0 };
        port.chore(words, &format!("0/6 {}", "3 ".repeat(missing as usize)));
        assert_eq!(
            (
                port.of("Red").damage.into_array(),
                port.of("Red").down.into_array()
            ),
            ([0, 0, 0, 0, 3 * missing], NOTHING_DOWN),
            "{words}"
        );
    }
}

#[test]
fn s_fly_3_s_out_1_a_landing_can_wreck_a_ship_beyond_maintenance() {
    let mut port = in_port("structure = 4");
    port.chore("land Red check=yes", "2/6 4");
    assert_eq!(port.fate("Red"), Fate::Wrecked);
    assert!(
        port.try_ruling("maintain Red", &[])
            .unwrap_err()
            .to_string()
            .contains("S-OUT-1")
    );
}

#[test]
fn s_out_1_a_wreck_does_not_set_off() {
    let mut port = in_port("structure = 2; glitches = [3]");
    port.chore("take-off Red", "1");
    assert_eq!(port.fate("Red"), Fate::Wrecked);
    assert!(!port.text().contains("sets off"), "{}", port.text());
}

#[test]
fn s_fly_5_s_fly_6_a_departure_tests_each_damaged_location_with_the_first_pool() {
    let mut port = in_port("damage = { drive = 2, life_support = 1, hull = 3 }; down = ['drive']");
    port.chore("take-off Red", "2/5 0/5 2/5");
    assert_eq!(
        (
            port.of("Red").damage.into_array(),
            port.of("Red").down.into_array()
        ),
        ([2, 0, 1, 0, 3], [false, false, true, false, true])
    );
    port.chore("take-off Red", "1/4 1/4 3/4");
    assert_eq!(
        port.of("Red").down.into_array(),
        [true, false, false, false, false]
    );
    for words in ["end-flight Red", "land Red"] {
        assert!(port.ruling(words, &[]).rolls().is_empty());
    }
}

#[test]
fn s_fly_6_with_no_engineer_every_damaged_location_goes_down() {
    let mut port = in_port("damage = { ftl = 1 }; engineers = []");
    assert_eq!(
        port.ruling("take-off Red", &[]).of("Red").down.into_array(),
        [false, true, false, false, false]
    );
}

#[test]
fn s_hp_5_a_departure_is_tests_then_glitch_check_then_pilot_check() {
    let mut port = in_port("damage = { hull = 1 }; glitches = [4]");
    port.chore("take-off Red check=yes", "1/5 1 2/5");
    assert_eq!(
        port.purposes(),
        ["functionality", "glitch check", "manoeuvre"]
    );
    let mut port = in_port("crew = [{ post = 'pilot', pilot = 5, missing = true }]");
    assert_eq!(
        port.ruling("take-off Red check=yes", &[]).pool("manoeuvre"),
        0
    );
}

#[test]
fn s_maint_1_takes_an_hour_for_each_damaged_location() {
    for (damage, hours) in [("hull = 4", 1), ("drive = 1, ftl = 1, weapons = 2", 3)] {
        assert_eq!(
            in_port(&format!("damage = {{ {damage} }}")).chore("maintain Red", "2/5"),
            hours
        );
    }
    assert!(
        in_port("damage = { hull = 1 }; engineers = []")
            .try_ruling("maintain Red", &[])
            .is_err()
    );
}

#[test]
fn s_maint_3_s_maint_4_total_damage_sets_the_need_and_a_failure_leaves_a_glitch() {
    let steps = [
        (1, 2),
        (4, 2),
        (5, 3),
        (8, 3),
        (9, 4),
        (12, 4),
        (13, 5),
        (16, 5),
        (17, 6),
        (20, 6),
        (21, 7),
        (40, 7),
    ];
    for (total, need) in steps {
        let red = format!(
            "structure = 50; engineers = [7]; damage = {{ drive = 1, hull = {} }}",
            total - 1
        );
        assert!(
            listed(in_port(&red).ruling("maintain Red", &faces(&format!("{need}/8")))).is_empty()
        );
        assert_eq!(
            listed(in_port(&red).ruling("maintain Red", &faces(&format!("{}/8 1 4", need - 1)))),
            [4]
        );
    }
}

#[test]
fn s_maint_5_s_maint_6_pass_or_fail_all_is_mended_and_active_glitches_stay() {
    for dice in ["2/5", "1/5 1 1"] {
        let mut port = in_port(&format!(
            "damage = {{ drive = 2, ftl = 2 }}; down = ['drive', 'ftl']; {}",
            active(&[11])
        ));
        assert_eq!(port.chore("maintain Red", dice), 2);
        assert_eq!(
            (
                port.of("Red").damage.into_array(),
                port.of("Red").down.into_array()
            ),
            ([0; 5], NOTHING_DOWN)
        );
        assert_eq!(port.active_slots("Red"), [1]);
    }
}

#[test]
fn s_maint_7_more_than_four_damage_reports_a_spare_part() {
    let report = |damage| {
        in_port(&format!("damage = {{ {damage} }}"))
            .ruling("maintain Red", &faces("5/5"))
            .text()
    };
    assert!(!report("drive = 4, hull = 4").contains("spare"));
    assert!(report("drive = 4, hull = 5").contains("1 spare part"));
}

#[test]
fn s_glitch_1_s_glitch_2_a_dormant_glitch_does_nothing_until_its_slot_is_rolled() {
    let mut battle = duel("glitches = [2, 11]", "");
    assert!(
        battle
            .ruling("glitch Red", &[3])
            .active_slots("Red")
            .is_empty()
    );
    assert_eq!(battle.fire(1, "0/6 0/6").pool("shot"), 6);
    assert_eq!(battle.ruling("glitch Red", &[2]).active_slots("Red"), [2]);
    assert_eq!(battle.fire(2, "0/4").pool("shot"), 4);
    assert!(battle.red_may_fly_to(4, 0));
    let mut port = in_port("glitches = [1, 2, 4, 5, 6, 7, 9, 10, 11, 12]");
    assert_eq!(port.ruling("land Red", &[10]).active_slots("Red"), [10]);
}

#[test]
fn s_glitch_3_s_glitch_6_a_new_glitch_joins_the_others_and_an_active_one_changes_nothing() {
    let mut battle = duel("glitches = [11, 17]", "");
    battle
        .ruling("glitch Red", &[1])
        .ruling("glitch Red", &[2])
        .ruling("glitch Red", &[1]);
    assert_eq!(
        (
            battle.active_slots("Red"),
            battle.fire(1, "0/6 0/4").pool("shot")
        ),
        (vec![1, 2], 4)
    );
}

#[test]
fn s_glitch_4_s_glitch_5_s_fly_4_each_trigger_makes_one_check_unless_the_list_is_empty() {
    let mut port = in_port("glitches = [11, 17, 28, 14]");
    port.ruling("take-off Red", &[1])
        .ruling("end-flight Red", &[2])
        .ruling("land Red", &[3]);
    assert_eq!(
        port.ruling("manoeuvre Red orbit", &faces("2/6"))
            .active_slots("Red"),
        [1, 2, 3]
    );
    assert_eq!(
        port.next_round("4 1/5 0/5").active_slots("Red"),
        [1, 2, 3, 4]
    );
    for words in ["take-off Red", "end-flight Red", "land Red"] {
        assert!(in_port("").ruling(words, &[]).rolls().is_empty());
    }
}

#[test]
fn s_glitch_7_s_glitch_8_a_new_glitch_takes_the_lowest_empty_slot_and_is_never_a_duplicate() {
    let mut port = in_port("glitches = [10]");
    for dice in ["0/5  1 10  4 10", "0/5  4 10  2 1"] {
        port.ruling("damage Red 1 hull", &[])
            .chore("maintain Red", dice);
    }
    assert_eq!(
        (listed(&port), port.active_slots("Red")),
        (vec![10, 40, 11], vec![])
    );
    port.chore("land Red check=yes", "2 3/5");
    assert_eq!(
        (port.active_slots("Red"), port.pool("manoeuvre")),
        (vec![2], 5)
    );
    assert_eq!(
        listed(port.ruling("service Red", &faces("2/4"))),
        [10, 40, 11]
    );
}

#[test]
fn s_glitch_8_a_full_list_makes_a_glitch_check_instead() {
    let mut port = in_port("glitches = [1, 2, 4, 5, 6, 7, 9, 10, 11, 12]; damage = { hull = 1 }");
    port.chore("maintain Red", "0/5 7");
    assert_eq!(
        (listed(&port).len(), port.active_slots("Red")),
        (10, vec![7])
    );
}

#[test]
fn s_glitch_9_an_active_glitch_outlasts_the_battle() {
    let mut battle = duel("glitches = [2, 11]", "");
    battle
        .ruling("glitch Red", &[2])
        .give("Red", "colours", "surrender", "")
        .next_round("");
    let slots = SpacePirates::after_battle(battle.view(), RED).start.slots;
    assert_eq!((slots[0].active, slots[1].active), (false, true));
}

#[test]
fn s_fix_1_s_fix_2_a_service_takes_two_hours_needs_two_and_covers_every_glitch() {
    let mut port = in_port(&active(&[2, 11]));
    assert_eq!(
        (port.chore("service Red", "1/4"), port.active_slots("Red")),
        (2, vec![1, 2])
    );
    assert_eq!(
        (port.chore("service Red", "2/4"), port.active_slots("Red")),
        (2, vec![])
    );
    assert_eq!(listed(&port), [2, 11]);
    assert_eq!(port.ruling("land Red", &[2]).active_slots("Red"), [2]);
}

#[test]
fn s_fix_3_a_kick_needs_three_takes_no_time_and_stops_one_glitch() {
    for (dice, left) in [("2/4", vec![1, 2]), ("3/4", vec![1])] {
        let mut port = in_port(&active(&[2, 11]));
        assert_eq!(
            (port.chore("kick Red 2", dice), port.active_slots("Red")),
            (0, left)
        );
    }
    assert!(
        in_port("glitches = [2]")
            .try_ruling("kick Red 1", &[])
            .is_err()
    );
}

#[test]
fn s_fix_4_each_engineer_kicks_each_glitch_once() {
    let mut port = in_port(&format!("engineers = [4, 3]; {}", active(&[2, 11])));
    port.chore("kick Red 1", "0/4");
    assert!(
        port.try_ruling("kick Red 1 'Engineer 1'", &[])
            .unwrap_err()
            .to_string()
            .contains("S-FIX-4")
    );
    port.chore("kick Red 1", "0/3");
    // Another glitch going dormant does not clear this one's record.
    port.chore("kick Red 2", "3/4");
    assert!(
        port.try_ruling("kick Red 1", &[])
            .unwrap_err()
            .to_string()
            .contains("S-FIX-4")
    );
}

#[test]
fn s_fix_5_kicks_per_activation_and_kicks_ever_differ_once_the_glitch_returns() {
    for (setting, allowed) in [
        ("house_rules.kicks = 'per_activation'", true),
        ("house_rules.kicks = 'ever'", false),
        ("", false),
    ] {
        for fixes in [
            &[("kick Red 1", "3/4")][..],
            &[("kick Red 1", "0/4"), ("service Red", "2/4")],
        ] {
            let mut port = unbegun(setting, &[&active(&[2]), ""]);
            for (words, dice) in fixes {
                port.chore(words, dice);
            }
            assert_eq!(
                port.ruling("land Red", &[1])
                    .try_ruling("kick Red 1", &faces("3/4"))
                    .is_ok(),
                allowed
            );
        }
    }
}

#[test]
fn s_fix_6_in_battle_a_kick_spends_the_engineer_and_there_is_no_service() {
    let mut battle = duel(&active(&[2, 11]), "");
    assert!(battle.reaches_work("Red", ""));
    assert_eq!(battle.listed("Red", "work"), ["kick-1", "kick-2"]);
    assert!(!battle.work("Red", "kick-1", "2/4").is_open("Red", "work"));
    assert!(battle.next_round("").reaches_work("Red", ""));
    assert!(!battle.allows("Red", "work", "kick-1") && battle.allows("Red", "work", "kick-2"));
}

#[test]
fn s_fix_4_s_fix_5_every_slot_keeps_its_own_record_of_kicks() {
    let red = format!("engineers = [4, 3]; {}", active(&[2, 7, 13]));
    let mut port = unbegun("house_rules.kicks = 'per_activation'", &[&red, ""]);
    port.chore("kick Red 2 'Engineer 1'", "0/4");
    port.chore("kick Red 3 'Engineer 1'", "0/4");
    port.chore("kick Red 2 'Engineer 2'", "3/3");
    port.chore("glitch Red 2", "");
    let may_kick = [0, 1, 2].map(|slot| {
        port.view()
            .may_kick(RED, port.setup.ships[RED].design.engineers[0], slot)
            .is_ok()
    });
    assert_eq!(may_kick, [true, true, false]);
}

#[test]
fn s_glitch_6_only_a_dormant_glitch_adds_to_the_losses() {
    let mut battle = duel("glitches = [11, 17]", "");
    battle
        .ruling("glitch Red", &[1])
        .ruling("glitch Red", &[1])
        .ruling("glitch Red", &[2]);
    assert_eq!(SpacePirates::losses(battle.view(), RED).counts[1], 2);
}
