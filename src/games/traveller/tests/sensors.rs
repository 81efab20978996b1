//! Sensor locks and electronic warfare (sections 9 and 11).

use super::*;

#[test]
fn t_lock_1_a_sensors_check_locks_an_enemy() {
    let red = "crew = [{ duty = 'sensors', skills = 'Electronics (sensors)-2' }]";
    for (dice, locked) in [(5, false), (6, true)] {
        let mut battle = at("Actions", "", red, "");
        assert_eq!(
            battle
                .order("Red", OPERATOR, "lock-blue", &two_dice(dice))
                .red()
                .locks
                .has(BLUE),
            locked
        );
    }
}

#[test]
fn t_lock_2_t_lock_3_a_lock_gives_a_lasting_boon_to_that_ship_on_that_target() {
    let mut battle = battle_of("", &["turrets = ['2x single pulse']", "", ""]).opened("Actions");
    battle
        .order("Red", OPERATOR, "lock-blue", &[4, 4])
        .to(4, "Attack", &[]);
    assert_eq!(battle.fire(&[1, 2, 2]).roll("attack").throw.result, 4);
    assert_eq!(
        battle
            .order("Red", "turret-2", "fire-green", MISS)
            .roll("attack")
            .dice
            .count,
        2
    );
    assert_eq!(
        battle
            .order("Blue", "turret-1", "fire-red", MISS)
            .roll("attack")
            .dice
            .count,
        2
    );
    battle.to(4, "Actions", &[]);
    assert_eq!(
        battle.barred("Red", OPERATOR, "lock-blue"),
        Some("impossible")
    );
    battle.order("Red", OPERATOR, "lock-green", &[4, 4]);
    assert!(battle.red().locks.has(BLUE) && battle.red().locks.has(GREEN));
}

#[test]
fn t_lock_3_allies_gain_nothing() {
    let mut battle = battle_of("", &["", "", "side = 'Red'"]).opened("Attack");
    battle
        .ruling("lock Red Blue", &[])
        .order("Green", "turret-1", "fire-blue", MISS);
    assert_eq!(
        (battle.roll("attack").dice.count, battle.dms("attack")),
        (2, 3)
    );
}

#[test]
fn t_lock_3_a_lock_ends_when_the_sensors_lose_power_or_reach() {
    for (ruling, kept) in [
        ("sensors 2", true),
        ("sensors 3", false),
        ("power 4", false),
    ] {
        let mut battle = at("Attack", "", "", "");
        battle
            .ruling("lock Red Blue", &[])
            .ruling(&format!("critical Red {ruling}"), &[]);
        assert_eq!(battle.red().locks.has(BLUE), kept, "{ruling}");
    }
    let mut battle = at("Manoeuvre", "", "criticals = { sensors = 2 }", "thrust = 5");
    battle
        .ruling("lock Red Blue", &[])
        .order("Blue", "helm", "open-5", &[])
        .to(1, "Attack", &[]);
    assert!(!battle.red().locks.has(BLUE));
}

#[test]
fn t_ed_1_lock_plus_two_replaces_the_boon() {
    for (on, faces, dms) in [(false, &[1, 1, 1][..], 3), (true, MISS, 5)] {
        let mut battle = at("Attack", &house("lock_plus_two", on), "", "");
        assert_eq!(
            battle
                .ruling("lock Red Blue", &[])
                .fire(faces)
                .dms("attack"),
            dms
        );
    }
}

const SPECIALIST: &str =
    "crew = [{ duty = 'sensors', skills = 'Electronics (comms)-3, Electronics (sensors)-2' }]";

#[test]
fn t_ew_1_jamming_must_win_a_contest_of_comms() {
    for (dice, jammed) in [(5, false), (6, false), (7, true)] {
        let mut battle = at("Actions", "", SPECIALIST, SPECIALIST);
        battle.order(
            "Red",
            OPERATOR,
            "jam-blue",
            &[two_dice(dice), [3, 3]].concat(),
        );
        assert_eq!(
            battle.totals("electronic warfare"),
            [i32::from(dice) + 3, 9]
        );
        assert_eq!(
            (battle.blue().jammed_until > 0, battle.red().jammed_until),
            (jammed, 0)
        );
    }
}

#[test]
fn t_ew_2_t_check_10_a_contest_of_sensors_breaks_a_lock_even_on_a_poor_roll() {
    for (dice, held) in [(2, true), (3, true), (4, false)] {
        let mut battle = at("Actions", "", SPECIALIST, SPECIALIST);
        assert!(!battle.offers("Red", OPERATOR, "break-blue"));
        battle.ruling("lock Blue Red", &[]).order(
            "Red",
            OPERATOR,
            "break-blue",
            &[two_dice(dice), [1, 2]].concat(),
        );
        assert_eq!(
            battle.totals("electronic warfare"),
            [i32::from(dice) + 2, 5]
        );
        assert_eq!(battle.blue().locks.has(RED), held);
    }
}

#[test]
fn t_ew_3_the_best_operator_resists_at_no_cost() {
    let blue = "crew = [{ name = 'Ann', duty = 'sensors', skills = 'Electronics-1' }, \
        { name = 'Bo', duty = 'sensors', skills = 'Electronics-0', int = 12 }, \
        { name = 'Cy', duty = 'passenger', skills = 'Electronics-5' }]";
    let mut battle = at("Actions", "", "", blue);
    assert_eq!(
        battle
            .order("Red", OPERATOR, "jam-blue", &[1; 4])
            .roll("electronic warfare")
            .roller,
        "Bo"
    );
    assert!(battle.is_open("Blue", "Bo"));
}

#[test]
fn t_sens_1_t_sens_2_the_grade_modifies_sensor_checks_and_never_attacks() {
    for (grade, dm, draw) in [
        ("basic", -4, 0),
        ("civilian", -2, 1),
        ("military", 0, 2),
        ("improved", 1, 4),
        ("advanced", 2, 6),
    ] {
        let mut battle = at(
            "Attack",
            "",
            &format!("sensors = '{grade}'; power = 100"),
            "",
        );
        assert_eq!(
            (battle.fire(MISS).dms("attack"), battle.power(RED).1),
            (3, 15 - draw)
        );
        assert_eq!(
            battle
                .to(1, "Actions", &[])
                .order("Red", OPERATOR, "lock-blue", MISS)
                .dms("sensor lock"),
            1 + dm
        );
    }
}

#[test]
fn t_sens_3_t_hp_4_a_suite_and_a_critical_count_on_both_sides_of_a_contest() {
    let mut battle = at(
        "Actions",
        "",
        "countermeasures = 4",
        "countermeasures = 6; criticals = { sensors = 1 }",
    );
    assert_eq!(
        battle
            .order("Red", OPERATOR, "jam-blue", &[1; 4])
            .totals("electronic warfare"),
        [7, 7]
    );
    assert_eq!(
        battle
            .order("Blue", OPERATOR, "jam-red", &[1; 4])
            .totals("electronic warfare"),
        [7, 7]
    );
    assert_eq!(
        battle
            .next_round("Actions")
            .order("Red", OPERATOR, "lock-blue", MISS)
            .dms("sensor lock"),
        1
    );
}

#[test]
fn t_sens_6_t_hp_4_short_sensors_bar_locks_jams_and_launches_but_not_fire_or_breaking_a_lock() {
    let mut battle = at(
        "Attack",
        "",
        "",
        "criticals = { sensors = 3 }; turrets = [['pulse', 'missile']]",
    );
    assert_eq!(
        ["fire-red", "launch-red"].map(|order| battle.barred("Blue", "turret-1", order)),
        [None, Some("T-SENS-6")]
    );
    battle
        .to(1, "Actions", &[])
        .ruling("lock Red Blue", &[])
        .order("Red", OPERATOR, "jam-blue", &[1; 4]);
    assert_eq!(battle.dm("electronic warfare", "T-SENS-6"), -3);
    let barred =
        ["lock-red", "jam-red", "break-red"].map(|order| battle.barred("Blue", OPERATOR, order));
    assert_eq!(barred, [Some("T-SENS-6"), Some("T-SENS-6"), None]);
}

#[test]
fn t_sens_6_t_hp_4_disabled_sensors_break_no_lock_and_counter_no_salvo() {
    let mut battle = at(
        "Attack",
        "range = 'long'",
        RACKS,
        "criticals = { sensors = 6 }",
    );
    battle
        .launch()
        .to(1, "Actions", &[])
        .ruling("lock Red Blue", &[]);
    assert_eq!(
        ["break-red", "counter-1"].map(|order| battle.barred("Blue", OPERATOR, order)),
        [Some("T-SENS-6"); 2]
    );
}
