//! Hit locations, functionality rolls and restarts (sections 7 and 8).

use super::*;

const BARE: &str = "shield = 0";
const DRIVE_DOWN: [bool; 5] = [true, false, false, false, false];

#[test]
fn s_loc_1_s_loc_3_s_func_4_a_d10_picks_the_location_that_fails() {
    for (face, location) in (1..=10).zip([0, 0, 1, 1, 2, 2, 3, 3, 4, 4]) {
        let mut battle = duel("", "shield = 0; ftl = 0; weapons = []");
        battle.fire(2, &format!("0/6 2/5 {face} 1/5"));
        assert_eq!(
            battle.of("Blue").damage.into_array(),
            std::array::from_fn(|there| if there == location { 2 } else { 0 })
        );
        assert_eq!(
            battle.of("Blue").down.into_array(),
            std::array::from_fn(|there| there == location)
        );
    }
}

#[test]
fn s_loc_3_damage_alone_has_no_effect() {
    let worn =
        "damage = { drive = 2, ftl = 2, life_support = 2, weapons = 2, hull = 2 }; shield = 0";
    let mut battle = duel(worn, worn);
    assert!(battle.red_may_fly_to(4, 0) && battle.allows("Red", "fly", "stay prepare"));
    assert_eq!(
        battle.fire(2, "0/6 1/5 1 3/5").of("Blue").total_damage(),
        11
    );
}

#[test]
fn s_loc_4_a_down_drive_stops_the_ship_and_halves_the_dodge_before_the_cap() {
    assert!(!duel("down = ['drive']", "").red_may_fly_to(1, 0));
    for (pilot, dodge, shot) in [(6, 3, 6), (15, 8, 6), (23, 10, 5)] {
        let mut battle = duel("", &format!("pilot = {pilot}; down = ['drive']"));
        battle.fire(1, &format!("0/{dodge} 0/{shot}"));
        assert_eq!((battle.pool("dodge"), battle.pool("shot")), (dodge, shot));
    }
    let mut battle = duel("", "down = ['drive', 'life support']; pilot = 6");
    assert_eq!(battle.fire(1, "0/3 0/6").pool("dodge"), 3);
}

#[test]
fn s_loc_5_a_down_ftl_bars_its_steps_and_loses_the_preparation() {
    assert!(!duel("down = ['ftl']", "").allows("Red", "fly", "stay prepare"));
    let mut battle = duel("shield = 0; engineers = [4, 4]", "");
    battle
        .give("Red", "fly", "stay prepare", "")
        .go(1, "Blue")
        .give("Blue", "Gunner 2", "shoot-red", "0/6 1/5 3 0/5");
    battle.work("Red", "restart-ftl", "1/5").go(2, "Red");
    assert!(!battle.allows("Red", "fly", "jump") && battle.allows("Red", "fly", "stay prepare"));
}

#[test]
fn s_loc_7_down_weapons_cannot_shoot_but_the_gunners_can_board() {
    let battle = begun("distance = 1", &["down = ['weapons']", BARE]);
    assert!(
        !battle.allows("Red", "Gunner 1", "shoot-blue")
            && !battle.allows("Red", "Gunner 2", "shoot-blue")
    );
    assert!(battle.allows("Red", "Gunner 1", "board-blue"));
}

#[test]
fn s_func_1_every_hit_calls_for_a_roll() {
    let mut battle = duel("", "shield = 0; engineers = [4, 4]");
    assert_eq!(battle.fire(1, "1/6 1/6 1 1/5").asked(), ["functionality"]);
    assert_eq!(battle.fire(2, "1/5 3 1/5").asked(), ["functionality"]);
    assert_eq!(battle.of("Blue").down.into_array(), NOTHING_DOWN);
}

#[test]
fn s_func_2_s_func_5_functionality_location_total_needs_all_the_damage_there() {
    for (successes, down) in [(3, NOTHING_DOWN), (2, DRIVE_DOWN)] {
        let blue = "shield = 0; reliability = 3; damage = { drive = 2, hull = 4 }";
        let mut battle = begun("house_rules.functionality = 'location_total'", &["", blue]);
        battle.fire(2, &format!("0/6 1/5 1 {successes}/7"));
        assert_eq!(
            (
                battle.need("functionality"),
                battle.of("Blue").damage.into_array()
            ),
            (3, [3, 0, 0, 0, 4])
        );
        assert_eq!(battle.of("Blue").down.into_array(), down);
    }
}

#[test]
fn functionality_save_cancels_the_hit_or_else_puts_a_location_down() {
    let start = |structure: i32| {
        let blue = format!("shield = 0; damage = {{ drive = 3 }}; structure = {structure}");
        begun("house_rules.functionality = 'save'", &["", &blue])
    };
    let mut battle = start(5);
    assert_eq!(battle.fire(2, "0/6 2/5 2/5").need("functionality"), 2);
    assert_eq!(
        (
            battle.of("Blue").damage.into_array(),
            battle.of("Blue").down.into_array()
        ),
        ([3, 0, 0, 0, 0], NOTHING_DOWN)
    );
    let mut battle = start(6);
    assert_eq!(
        battle.fire(2, "0/6 2/5 1/5 1").purposes(),
        ["dodge", "shot", "functionality", "location"]
    );
    assert_eq!(
        (
            battle.of("Blue").damage.into_array(),
            battle.of("Blue").down.into_array()
        ),
        ([5, 0, 0, 0, 0], DRIVE_DOWN)
    );
    assert_eq!(
        start(5).fire(2, "0/6 2/5 1/5 1").fate("Blue"),
        Fate::Wrecked
    );
}

#[test]
fn s_func_3_s_func_8_extra_hits_fail_once_the_engineer_has_rolled_that_round() {
    let mut battle = begun("house_rules.extra_hits = 'fail'", &["", BARE]);
    assert_eq!(
        battle
            .fire(1, "1/6 1/6 3 5/5")
            .fire(2, "1/5 1")
            .of("Blue")
            .down
            .into_array(),
        DRIVE_DOWN
    );
    assert_eq!(
        battle
            .go(2, "Red")
            .fire(2, "0/3 1/5 3 2/5")
            .of("Blue")
            .down
            .into_array(),
        DRIVE_DOWN
    );
}

#[test]
fn extra_hits_reuse_compares_the_rounds_latest_result() {
    let top = "house_rules.extra_hits = 'reuse'";
    for (dice, down) in [("3/5 1", NOTHING_DOWN), ("4/5 1", DRIVE_DOWN)] {
        assert_eq!(
            begun(top, &["", BARE])
                .fire(1, "1/6 1/6 3 2/5")
                .fire(2, dice)
                .of("Blue")
                .down
                .into_array(),
            down
        );
    }
    assert_eq!(
        begun(top, &["", "shield = 0; engineers = []"])
            .fire(2, "0/6 1/5 1")
            .of("Blue")
            .down
            .into_array(),
        DRIVE_DOWN
    );
    let mut battle = begun(
        top,
        &[
            "class = 'marauder'; glitches = []",
            "shield = 0; engineers = [4, 4]",
        ],
    );
    battle
        .fire(1, "1/6 1/8 3 5/5")
        .fire(2, "1/8 7 1/5")
        .fire(3, "2/8 1");
    assert_eq!(battle.of("Blue").down.into_array(), DRIVE_DOWN);
}

#[test]
fn s_func_6_a_hit_on_a_down_location_uses_no_engineer() {
    let mut battle = duel("", "shield = 0; down = ['weapons']");
    assert_eq!(
        battle.fire(2, "0/6 2/5 7").of("Blue").damage.into_array(),
        [0, 0, 0, 2, 0]
    );
    assert!(battle.reaches_work("Blue", ""));
}

#[test]
fn s_func_7_the_best_engineer_rolls_first_and_is_spent_pass_or_fail() {
    let mut battle = duel(
        "class = 'marauder'; glitches = []",
        "shield = 0; engineers = [2, 5, 5]",
    );
    for (gunner, dice, engineer) in [
        (1, "1/6 1/8 3 0/6", "Engineer 2"),
        (2, "1/8 7 1/6", "Engineer 3"),
        (3, "1/8 1 1/3", "Engineer 1"),
    ] {
        assert!(
            battle
                .fire(gunner, dice)
                .roll("functionality")
                .roller
                .contains(engineer),
            "{}",
            battle.text()
        );
    }
    assert!(!battle.reaches_work("Blue", ""));
}

#[test]
fn s_func_7_the_owner_may_pick_another_engineer_or_decline() {
    let mut battle = duel("", "shield = 0; engineers = [2, 5]");
    assert_eq!(
        battle
            .answer("functionality", "yes-4")
            .fire(1, "1/6 1/6 3 1/3")
            .pool("functionality"),
        3
    );
    assert_eq!(
        battle
            .answer("functionality", "pass")
            .fire(2, "1/5 1")
            .of("Blue")
            .down
            .into_array(),
        DRIVE_DOWN
    );
    assert_eq!(
        battle.work("Blue", "restart-drive", "1/6").pool("restart"),
        6
    );
}

#[test]
fn s_func_9_a_restart_needs_the_locations_damage_and_leaves_it() {
    for (dice, down) in [("3/5", NOTHING_DOWN), ("2/5", DRIVE_DOWN)] {
        let mut battle = duel("damage = { drive = 3, hull = 1 }; down = ['drive']", "");
        assert!(!battle.is_open("Red", "work"));
        battle.work("Red", "restart-drive", dice);
        assert_eq!(
            (
                battle.of("Red").damage.into_array(),
                battle.of("Red").down.into_array()
            ),
            ([3, 0, 0, 0, 1], down)
        );
        assert!(!battle.is_open("Red", "work"));
    }
}

#[test]
fn s_func_4_s_func_5_the_log_and_the_losses_tell_how_the_roll_fell() {
    for (successes, words, breakdowns) in
        [(2, "keeps it working", 0), (1, "cannot keep it working", 1)]
    {
        let mut battle = duel("", BARE);
        assert!(
            battle
                .fire(2, &format!("0/6 2/5 1 {successes}/5"))
                .text()
                .contains(words),
            "{}",
            battle.text()
        );
        assert_eq!(
            SpacePirates::losses(battle.view(), BLUE).counts[0],
            breakdowns
        );
    }
}

#[test]
fn s_func_6_shield_hits_roll_tests_a_location_against_its_damage_and_at_least_one() {
    let caught = |blue: &str, dice: &str| {
        let mut battle = begun("house_rules.shield_hits = 'roll'", &["", blue]);
        battle.fire(2, dice);
        battle
    };
    let failed = caught("", "0/6 1/5 7 0/5");
    assert_eq!(failed.need("functionality"), 1);
    assert_eq!(failed.of("Blue").total_damage(), 0);
    assert_eq!(
        failed.of("Blue").down.into_array(),
        [false, false, false, true, false]
    );

    let held = caught("damage = { weapons = 3 }", "0/6 1/5 7 3/5");
    assert_eq!(held.need("functionality"), 3);
    assert_eq!(held.of("Blue").down.into_array(), NOTHING_DOWN);

    let waived = caught("down = ['weapons']", "0/6 1/5 7");
    assert_eq!(waived.purposes(), ["dodge", "shot", "location"]);
}

#[test]
fn s_func_6_shield_hits_no_roll_leaves_the_engineer_be() {
    let mut usual = duel("", "");
    assert_eq!(usual.fire(2, "0/6 1/5").purposes(), ["dodge", "shot"]);
}

#[test]
fn s_loc_5_the_preparation_outlasts_a_passed_roll_and_another_breakdown() {
    for dice in ["0/6 1/5 3 5/5", "0/6 1/5 1 0/5"] {
        let mut battle = duel("shield = 0", "");
        battle
            .give("Red", "fly", "stay prepare", "")
            .go(1, "Blue")
            .give("Blue", "Gunner 2", "shoot-red", dice);
        assert!(battle.view().is_prepared(RED), "{dice}");
    }
}
