//! Types of missile, torpedo and canister, and their magazines (sections 4 and 5 of High Guard).

mod reloading;

use super::*;

const MIXED: &str = "turrets = [{ weapons = 'triple missile', magazine = ['6 standard', '6 nuclear'] }, 'triple missile']";

fn torpedoes(loaded: &str) -> String {
    format!("turrets = []; bays = [{{ weapons = 'small torpedo', magazine = ['{loaded}'] }}]")
}

fn canisters(loaded: &str) -> String {
    format!("turrets = [{{ weapons = 'sand', magazine = ['{loaded}'] }}, 'pulse']")
}

#[test]
fn h_msl_2_h_hp_11_each_type_forms_its_own_salvo() {
    let mut battle = at("Attack", "range = 'very long'", MIXED, "");
    battle
        .order("Red", "turret-1", "launch-nuclear-blue keep=1", &[])
        .order("Red", "turret-2", "launch-blue", &[]);
    assert_eq!(
        (battle.in_flight(), battle.loaded(RED, 0)),
        (vec![2, 3], vec![6, 4])
    );
    battle
        .next_round("Attack")
        .launch()
        .order("Red", "turret-2", "launch-blue", &[]);
    assert_eq!(
        (battle.in_flight(), battle.loaded(RED, 0)),
        (vec![2, 3, 6], vec![3, 4])
    );
    assert_eq!(battle.next_battle().loaded(RED, 0), [3, 4]);
}

#[test]
fn h_msl_3_flight_time_follows_thrust() {
    let flights = [
        ("advanced", [Some(1), Some(3), Some(7)]),
        ("ion", [Some(1), Some(4), Some(9)]),
        ("ortillery", [Some(2), Some(7), None]),
    ];
    for (loaded, expected) in flights {
        let flight = |band| {
            let mut battle = at(
                "Attack",
                &format!("range = '{band}'"),
                &racks_of("triple", loaded),
                "",
            );
            let is_possible = battle.is_open("Red", "turret-1")
                && battle.barred("Red", "turret-1", "first").is_none();
            is_possible
                .then(|| battle.order("Red", "turret-1", "first", &[]).state.salvos[0].due() - 1)
        };
        assert_eq!(
            ["long", "very long", "distant"].map(flight),
            expected,
            "{loaded}"
        );
    }
}

#[test]
fn h_msl_4_h_msl_5_torpedoes_do_not_fade_and_are_twice_as_hard_to_shoot_down() {
    let mut battle = at("Attack", "range = 'distant'", &torpedoes("standard"), "");
    assert_eq!(
        battle
            .order("Red", "bay-1", "first", &[])
            .to(11, "Attack", &[])
            .in_flight(),
        [3]
    );
    for (tons, dm) in [(1999, -2), (2000, 0)] {
        let mut battle = at(
            "Attack",
            "",
            &torpedoes("standard"),
            &format!("tons = {tons}"),
        );
        battle
            .always("point-defence", "yes")
            .order("Red", "bay-1", "first", &[])
            .to(1, "Actions", &[5, 5, 1, 1]);
        assert_eq!(
            (
                battle.dm("salvo attack", "T-MSL-6"),
                battle.dm("salvo attack", "H-MSL-5")
            ),
            (2, dm)
        );
    }
}

#[test]
fn h_msl_5_point_defence_that_stops_no_torpedo_says_what_it_takes() {
    let mut battle = at("Attack", "", &torpedoes("standard"), "");
    battle
        .always("point-defence", "yes")
        .order("Red", "bay-1", "first", &[])
        .to(1, "Actions", &[1, 1, 1, 1]);
    battle.assert_says("still coming. Each takes 2 Effect to stop.");
}

#[test]
fn h_trt_1_a_hit_with_multiplied_dice_says_that_it_pierced_all_armour() {
    let blue = "tons = 2000; hull = 2000; armour = 4";
    let mut battle = at("Attack", "", &torpedoes("plasma"), blue);
    battle
        .order("Red", "bay-1", "first", &[])
        .to(1, "Actions", &[2, 3, 1]);
    battle.assert_says("ignoring Armour");
}

#[test]
fn h_msl_6_an_ion_salvo_drains_for_as_many_rounds_as_it_has_hits() {
    let mut battle = at("Attack", "", &racks_of("triple", "ion"), "power = 200");
    battle.launch().to(1, "Actions", &[3, 4, 1, 2]);
    assert_eq!(
        (
            battle.dms("salvo attack"),
            battle.power(BLUE).0,
            battle.hull_lost(BLUE)
        ),
        (3, 200 - 15 * 2, 0)
    );
    assert_eq!(
        [2, 3].map(|round| battle.to(round, "Attack", &[]).power(BLUE).0),
        [170, 200]
    );
}

#[test]
fn h_msl_1_a_jumpbreaker_lasts_this_round_and_the_next() {
    for (round, dm) in [(1, -8), (2, -8), (3, 0)] {
        let mut battle = battle_of("", &[&racks_of("triple", "jumpbreaker"), ""])
            .running("Blue", "first")
            .opened("Attack");
        battle.launch().to(round, "Actions", &[3, 3]);
        battle.order("Blue", "Engineer", "jump", &[6, 6, 6, 6, 1]);
        assert_eq!(
            (battle.dm("jump", "H-MSL-1"), battle.hull_lost(BLUE)),
            (dm, 0)
        );
    }
}

#[test]
fn h_msl_1_a_shockwave_bars_sand() {
    let red = "turrets = [{ weapons = 'triple missile', magazine = ['shockwave'] }, 'pulse']";
    let mut battle = at("Attack", "", red, SANDCASTER);
    battle.launch().to(1, "Actions", &[3, 3]);
    assert_eq!(
        [2, 3].map(|round| battle
            .to(round, "Attack", &[])
            .order("Red", "turret-2", "fire-blue", MISS)
            .times_asked("sand")),
        [0, 1]
    );
}

#[test]
fn h_msl_1_sand_and_reflec_work_on_a_bomb_pumped_torpedo() {
    let mut battle = at(
        "Attack",
        "",
        &torpedoes("bomb-pumped"),
        "turrets = [['sand']]; reflec = true",
    );
    battle
        .answer("sand", "yes")
        .order("Red", "bay-1", "first", &[])
        .to(1, "Actions", &[3, 4, 2, 4, 4, 3, 3, 3, 3]);
    assert_eq!(battle.hull_lost(BLUE), (12 - 4 - 3 - 2) * 2);
}

#[test]
fn h_msl_1_an_antiradiation_torpedo_needs_electronic_warfare_to_home_on() {
    let mut battle = at("Attack", "", &torpedoes("antiradiation"), "armour = 40");
    battle
        .order("Red", "bay-1", "first", &[])
        .to(1, "Actions", &[]);
    assert_eq!(battle.times_logged("salvo_miss"), 1);
    battle
        .order("Blue", OPERATOR, "jam-red", &[1, 1, 6, 6])
        .next_round("Attack")
        .order("Red", "bay-1", "first", &[])
        .to(2, "Actions", &[1; 8]);
    assert_eq!(battle.dm("salvo attack", "H-MSL-1"), 6);
}

#[test]
fn h_wpn_3_h_hp_12_a_reload_restores_the_mix_or_takes_a_named_type() {
    let red = format!(
        "{MIXED}; stores = {{ missiles = 20, special = ['2 nuclear missiles', '8 decoy missiles'] }}"
    );
    for (order, loaded) in [
        ("reload-turret-1", &[7, 5][..]),
        ("reload-turret-1-decoy-missile", &[1, 3, 8]),
    ] {
        let mut battle = at("Attack", "range = 'very long'", &red, "");
        battle
            .order("Red", "turret-1", "launch-nuclear-blue", &[])
            .to(2, "Actions", &[])
            .order("Red", "Gunner 1", order, &[]);
        let aboard: i32 = battle
            .red()
            .holdings(None)
            .map(|(_, count)| count)
            .chain(battle.loaded(RED, 0))
            .sum();
        assert_eq!(
            (&battle.loaded(RED, 0)[..], aboard),
            (loaded, 30 + 9),
            "{order}"
        );
    }
}

#[test]
fn h_wpn_3_an_empty_railgun_is_silent_until_it_is_reloaded() {
    let red = "turrets = ['railgun']; stores = { special = ['5 railgun shots'] }; mounts = [{ mount = 1, special = ['1 railgun shot'] }]";
    let mut battle = at("Attack", "range = 'short'", red, "");
    battle.fire(MISS).next_round("Attack");
    assert!(
        !battle.is_open("Red", "turret-1")
            || battle.barred("Red", "turret-1", "fire-blue").is_some()
    );
    assert_eq!(
        battle
            .to(2, "Actions", &[])
            .order("Red", "Gunner", "reload-turret-1", &[])
            .loaded(RED, 0),
        [5]
    );
}

#[test]
fn h_sand_1_sand_stops_energy_only_by_the_house_rule() {
    for (weapon, rule, asked) in [
        ("plasma", false, 0),
        ("plasma", true, 1),
        ("particle", true, 1),
        ("railgun", true, 0),
    ] {
        let top = format!("range = 'short'; {}", house("sand_stops_energy", rule));
        assert_eq!(
            at(
                "Attack",
                &top,
                &format!("turrets = ['{weapon}']"),
                SANDCASTER
            )
            .fire(MISS)
            .times_asked("sand"),
            asked,
            "{weapon}"
        );
    }
    assert_eq!(
        at("Attack", "", "", &canisters("pebble"))
            .fire(MISS)
            .times_asked("sand"),
        0
    );
}

#[test]
fn h_sand_2_other_canisters_against_boarders() {
    for (loaded, dice, wounds) in [
        ("pebble", &[2][..], 20 - 13),
        ("anti-personnel", &[5, 5, 6], 16 - 13),
    ] {
        let mut battle = at("Actions", ALONGSIDE, "marines = 1", &canisters(loaded));
        battle.answer("sand-boarders", "yes").order(
            "Red",
            "Marine 1",
            "board-blue",
            &[&[3, 4], dice, &[1, 1]].concat(),
        );
        assert_eq!(
            (battle.wounds(RED)[5], battle.loaded(BLUE, 0)),
            (wounds, vec![19])
        );
    }
}

#[test]
fn h_sand_3_chaff_hinders_salvos_and_sensors_through_the_next_round() {
    for (round, dm) in [(2, -1), (3, 0)] {
        let mut battle = at("Attack", "", RACKS, &canisters("chaff"));
        battle
            .order("Blue", "turret-1", "cast-chaff", &[])
            .to(round, "Attack", &[])
            .launch()
            .to(round, "Actions", MISS);
        assert_eq!(battle.dm("salvo attack", "H-SAND-3"), dm);
        assert_eq!(
            battle
                .order("Red", OPERATOR, "lock-blue", MISS)
                .dm("sensor lock", "H-SAND-3"),
            dm
        );
        assert_eq!(
            battle
                .order("Blue", OPERATOR, "lock-red", MISS)
                .dm("sensor lock", "H-SAND-3"),
            dm
        );
    }
}

#[test]
fn h_sand_4_a_sandcutter_halves_sand_for_the_round() {
    let mut battle = at("Attack", ALONGSIDE, &canisters("sandcutter"), SANDCASTER);
    battle
        .always("sand", "yes")
        .order("Red", "turret-1", "fire-sandcutter-blue", &[6, 6]);
    assert_eq!(
        (battle.hull_lost(BLUE), battle.loaded(RED, 0)),
        (0, vec![19])
    );
    let shot = [3, 4, 5, 2, 3, 6, 6];
    assert_eq!(
        battle
            .order("Red", "turret-2", "fire-blue", &shot)
            .dm("damage", "T-SAND-2"),
        -2
    );
    assert_eq!(
        battle
            .next_round("Attack")
            .order("Red", "turret-2", "fire-blue", &shot)
            .dm("damage", "T-SAND-2"),
        -5
    );
}

#[test]
fn h_msl_4_the_log_says_what_is_left_of_a_fading_salvo() {
    at(
        "Attack",
        "range = 'distant'",
        "bays = ['small missile']",
        "",
    )
    .order("Red", "bay-1", "first", &[])
    .to(6, "Attack", &[])
    .assert_says("6 still coming");
}

#[test]
fn h_sand_2_a_gunner_may_cast_at_boarders_what_the_turret_holds() {
    let battle = at("Actions", ALONGSIDE, "marines = 1", &canisters("pebble"));
    let held = battle
        .view()
        .canisters_for_boarders(BLUE, FIRST_MOUNT)
        .next();
    let job = Job::SandBoarders {
        mount: FIRST_MOUNT,
        from: RED,
    };
    assert_eq!(battle.bars(BLUE, job, Order::Cast(held.unwrap())), None);
}
