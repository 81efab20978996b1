//! Salvos and countermeasures (section 10).

use super::*;
use crate::games::traveller::order::Threat;

#[test]
fn t_msl_1_t_msl_2_one_ships_racks_form_one_salvo_a_target() {
    let red = "turrets = ['3x triple missile']; mounts = [{ mount = 3, missiles = 2 }]";
    let mut battle = battle_of("range = 'long'", &[red, "", ""]).opened("Attack");
    battle
        .launch()
        .order("Red", "turret-2", "launch-green", &[])
        .order("Red", "turret-3", "launch-blue", &[]);
    assert_eq!(battle.in_flight(), [5, 3]);
    assert_eq!(
        battle
            .red()
            .mounts
            .iter()
            .map(|mount_state| mount_state.magazine.missiles)
            .collect::<Vec<_>>(),
        [9, 9, 0]
    );
    assert_eq!(battle.next_round("Attack").launch().in_flight(), [5, 3, 3]);
}

#[test]
fn t_msl_3_t_msl_7_t_msl_10_flight_time_and_dm_follow_the_launch_band() {
    let bands = [
        ("adjacent", 0, 0),
        ("close", 0, 0),
        ("short", 0, 1),
        ("medium", 0, 1),
        ("long", 1, 1),
        ("very long", 4, 1),
        ("distant", 10, -1),
    ];
    for (band, flight, dm) in bands {
        let mut battle = at(
            "Attack",
            &format!(
                "range = '{band}'; house_rules.no_dogfights = true; house_rules.no_salvo_attrition = true"
            ),
            RACKS,
            "",
        );
        battle
            .launch()
            .ruling("move Red medium", &[])
            .to(1 + flight, "Attack", &[])
            .to(1 + flight, "Actions", MISS);
        assert_eq!(
            (battle.dms("salvo attack"), battle.in_flight()),
            (3 + dm, vec![]),
            "{band}"
        );
    }
}

#[test]
fn t_msl_5_salvos_land_after_their_launchers_fire_oldest_first() {
    let mut battle = at(
        "Attack",
        "range = 'long'",
        "turrets = ['triple missile', 'single missile']",
        "",
    );
    battle
        .launch()
        .next_round("Attack")
        .ruling("move Red medium", &[])
        .order("Red", "turret-2", "launch-blue", &[]);
    battle.order("Blue", "turret-1", "fire-red", &[1; 6]);
    assert_eq!(
        (battle.events(), battle.totals("salvo attack")),
        (vec!["salvo_miss", "salvo_miss", "miss"], vec![6, 4])
    );
}

#[test]
fn t_msl_7_smart_is_the_tl_gap_from_at_least_tl_7() {
    for (ours, theirs, smart) in [(12, 12, 1), (12, 10, 2), (15, 9, 6), (15, 7, 6), (5, 4, 3)] {
        let mut battle = at(
            "Attack",
            "",
            &format!("tl = {ours}; turrets = [['missile']]"),
            &format!("tl = {theirs}"),
        );
        battle
            .launch()
            .to(1, "Actions", &[1; 6][..if smart == 6 { 6 } else { 2 }]);
        assert_eq!(battle.dms("salvo attack"), 1 + smart);
    }
}

#[test]
fn t_msl_8_damage_less_armour_is_multiplied_by_effect_or_missiles() {
    for (dice, die, damage) in [(5, 3, 8), (6, 3, 16), (7, 3, 24), (9, 3, 24), (9, 1, 0)] {
        let mut battle = at("Attack", "", RACKS, "");
        battle
            .launch()
            .to(1, "Actions", &[&two_dice(dice)[..], &[die; 4]].concat());
        assert_eq!(battle.hull_lost(BLUE), damage);
    }
}

#[test]
fn t_msl_13_a_critical_takes_the_uncapped_effect_and_the_multiplied_damage() {
    let mut battle = at("Attack", "", RACKS, "");
    battle.launch().to(1, "Actions", &[5, 5, 3, 3, 3, 3, 1, 1]);
    assert_eq!(
        (
            battle.hull_lost(BLUE),
            battle.severity(BLUE, Location::Sensors)
        ),
        (24, 3)
    );
}

#[test]
fn t_msl_12_evade_size_and_a_late_lock_apply_and_aid_and_impairment_do_not() {
    let red = "turrets = [['missile']]; mounts = [{ mount = 1, weapons = ['impaired'] }]";
    let blue = "tons = 1000; computer = 15; software = ['evade/2']";
    let mut battle = battle_of("range = 'long'; edition = '2022'", &[red, blue])
        .running("Blue", "first")
        .opened("Attack");
    battle
        .launch()
        .ruling("lock Red Blue", &[])
        .next_round("Manoeuvre")
        .order("Red", "helm", "hold aid", &[6, 6]);
    battle.to(2, "Actions", MISS);
    assert_eq!(
        ["T-SOFT-2", "T-ED-6", "T-ED-1"].map(|rule| battle.dm("salvo attack", rule)),
        [-2, 1, 2]
    );
    assert_eq!(battle.dms("salvo attack"), 3);
}

#[test]
fn t_msl_9_t_msl_11_missile_minimum_one_and_the_effect_of_countermeasures() {
    for (on, dice, left) in [
        (false, 8, 3),
        (false, 9, 3),
        (false, 11, 1),
        (true, 8, 3),
        (true, 9, 2),
    ] {
        let mut battle = at(
            "Attack",
            &format!("range = 'long'; {}", house("missile_minimum_one", on)),
            RACKS,
            "",
        );
        battle
            .launch()
            .to(1, "Actions", &[])
            .order("Blue", OPERATOR, "counter-1", &two_dice(dice));
        assert_eq!(battle.in_flight(), [left]);
    }
}

#[test]
fn t_msl_9_t_msl_14_t_sens_4_the_target_tries_once_a_round_and_losses_add_up() {
    let blue = "countermeasures = 4; criticals = { sensors = 5 }; crew = [\
        { name = 'Ann', duty = 'sensors', skills = 'Electronics-1' }, \
        { name = 'Bo', duty = 'sensors', skills = 'Electronics-1' }]";
    let mut battle =
        battle_of("range = 'very long'", &[RACKS, blue, "side = 'Blue'"]).opened("Attack");
    battle.launch().to(1, "Actions", &[]);
    assert!(!battle.offers("Green", OPERATOR, "counter-1"));
    assert_eq!(
        battle
            .order("Blue", "Ann", "counter-1", &[4, 4])
            .in_flight(),
        [2]
    );
    assert_eq!(battle.barred("Blue", "Bo", "counter-1"), Some("T-MSL-9"));
    assert!(
        battle
            .next_round("Actions")
            .order("Blue", "Bo", "counter-1", &[6, 6])
            .in_flight()
            .is_empty()
    );
}

#[test]
fn t_msl_9_a_salvo_comes_from_its_launcher_and_only_its_target_counters_it() {
    let mut battle = at("Attack", "range = 'long'", "", RACKS);
    battle.order("Blue", "turret-1", "launch-red", &[]);
    let (view, salvo) = (battle.view(), battle.state.salvos[0].number);
    assert_eq!(view.attacker(Threat::Salvo(0)), BLUE);
    assert_eq!(
        [RED, BLUE].map(|ship| view.may_counter(ship, salvo).is_ok()),
        [true, false]
    );
}
