//! The worked examples of `docs/rules/high-guard.md`, with their own dice. Each ship has the figures that bear on its example.

use super::*;

const CORVETTE_HULL: &str = "tons = 400; hull = 160";
const ANVILHEAD: &str = "tl = 15; tons = 4000; hull = 1760; armour = 12; screens = ['meson screen', '5x nuclear damper']";

#[test]
fn h_ex_1_h_trt_1_h_wpn_3_a_railgun_pierces_armour_and_spends_a_shot() {
    let mut battle = at(
        "Attack",
        "edition = '2022'; range = 'short'",
        "turrets = ['double railgun']",
        "hull = 88; armour = 13",
    );
    battle.fire(&[4, 5, 5, 6]);
    assert_eq!(
        (
            battle.effect("attack"),
            battle.blue().condition.hull,
            battle.loaded(RED, 0)
        ),
        (3, 81, vec![11])
    );
}

#[test]
fn h_ex_2_h_ed_2_a_fusion_barbette_in_each_printing() {
    for (top, lost, sustained) in [
        (IN_2022, 45, 2),
        ("", 12, 0),
        ("high_guard = '2022'", 45, 2),
        ("edition = '2022'; high_guard = '2016'", 12, 0),
    ] {
        let mut battle = at(
            "Attack",
            top,
            "barbettes = ['fusion']; turrets = []",
            CORVETTE_HULL,
        );
        battle.order(
            "Red",
            "barbette-1",
            "fire-blue",
            &with_sustained(&[4, 4, 1, 2, 3, 4, 5], sustained),
        );
        assert_eq!(
            (
                battle.effect("attack"),
                battle.hull_lost(BLUE),
                battle.times_logged("critical")
            ),
            (1, lost, sustained),
            "{top}"
        );
    }
}

#[test]
fn h_ex_3_h_dmg_1_yield_and_focus_against_sand_and_reflec() {
    let red =
        "turrets = [{ weapons = 'triple pulse', modifications = ['high yield', 'intense focus'] }]";
    let mut battle = at(
        "Attack",
        IN_2022,
        red,
        "tons = 600; hull = 240; armour = 2; reflec = true; turrets = ['double sand']",
    );
    battle.answer("sand", "yes").fire(&[4, 4, 2, 3, 4, 1, 6]);
    assert_eq!(
        (
            battle.effect("attack"),
            battle.total("damage"),
            battle.blue().condition.hull
        ),
        (2, 7, 233)
    );
}

#[test]
fn h_ex_4_h_ion_1_h_ion_4_an_ion_barbette_drains_a_trader() {
    for (top, damage, supply, jump_control) in [
        (IN_2022, &[1, 2, 2, 3, 3, 4, 4][..], 27, 0),
        ("", &[2, 4], 28, 2),
    ] {
        let mut battle = battle_of(
            top,
            &[
                "class = 'far-trader'",
                "barbettes = ['ion']; turrets = []; crew_skill = 2",
            ],
        )
        .running("Red", "first")
        .opened("Attack");
        battle.order(
            "Blue",
            "barbette-1",
            "fire-red",
            &[&[4, 4], damage].concat(),
        );
        let power = battle.red().power;
        assert_eq!(
            (power.supply, power.has_basic, power.sensors, power.thrust),
            (supply, true, true, 0)
        );
        assert_eq!(
            (
                battle.red().running[Program::JumpControl],
                battle.hull_lost(RED)
            ),
            (jump_control, 0),
            "{top}"
        );
        assert_eq!(battle.to(2, "Actions", &[]).power(RED).0, supply);
        assert_eq!(battle.to(3, "Manoeuvre", &[]).power(RED).0, 90);
    }
}

#[test]
fn h_ex_5_h_dmg_2_a_small_fusion_bay() {
    for (top, damage, lost, sustained) in [
        (IN_2022, &[1, 1, 2, 2, 3, 3][..], 130, 8),
        ("", &[4], 37, 2),
    ] {
        let mut battle = at(
            "Attack",
            top,
            "bays = ['small fusion']; turrets = []; crew_skill = 2",
            CORVETTE_HULL,
        );
        battle.order(
            "Red",
            "bay-1",
            "fire-blue",
            &with_sustained(&[&[5, 4], damage].concat(), sustained),
        );
        assert_eq!(
            (
                battle.effect("attack"),
                battle.hull_lost(BLUE),
                battle.times_logged("critical")
            ),
            (1, lost, sustained)
        );
    }
}

#[test]
fn h_ex_6_h_scr_1_a_meson_bay_meets_a_screen() {
    let mut battle = at(
        "Attack",
        "edition = '2022'; range = 'long'",
        "bays = ['small meson']",
        ANVILHEAD,
    );
    battle.answer("screens", "yes").order(
        "Red",
        "bay-1",
        "fire-blue",
        &[3, 3, 2, 3, 3, 4, 5, 4, 5, 3, 4],
    );
    assert_eq!(
        (battle.effect("attack"), battle.blue().condition.hull),
        (1, 1720)
    );
    battle.assert_says("140 damage stopped, and no radiation");
}

#[test]
fn h_ex_7_h_pd_1_h_msl_5_torpedoes_meet_a_battery() {
    let mut battle = at(
        "Attack",
        IN_2022,
        "tl = 13; bays = ['medium torpedo']",
        "tl = 15; tons = 1000; hull = 400; armour = 8; point_defence = ['laser II']",
    );
    battle.order("Red", "bay-1", "launch-blue", &[]).to(
        1,
        "Actions",
        &[1, 1, 2, 3, 4, 4, 1, 2, 3, 4, 5, 6],
    );
    battle.assert_says("1 point left");
    assert_eq!(
        (battle.effect("salvo attack"), battle.blue().condition.hull),
        (3, 361)
    );
}

#[test]
fn h_ex_8_warheads_split_once_they_are_past_point_defence() {
    let mut battle = at(
        "Attack",
        IN_2022,
        &racks_of("quad", "multi-warhead"),
        "tons = 400; hull = 160; turrets = ['triple pulse']",
    );
    battle.answer("point-defence", "yes").launch().to(
        1,
        "Actions",
        &with_sustained(&[4, 4, 2, 3, 2, 3, 4, 5, 5], 2),
    );
    assert_eq!(
        (
            battle.effect("point defence"),
            battle.effect("salvo attack"),
            battle.hull_lost(BLUE)
        ),
        (1, 7, 35)
    );
    assert_eq!(
        (
            battle.severity(BLUE, Location::JDrive),
            battle.times_logged("critical")
        ),
        (2, 3)
    );
}

#[test]
fn h_ex_9_five_dampers_act_as_one_against_nuclear_missiles() {
    let mut battle = at("Attack", IN_2022, &racks_of("double", "nuclear"), ANVILHEAD);
    battle
        .answer("screens", "yes")
        .launch()
        .to(1, "Actions", &[4, 4, 5, 4, 4, 3]);
    assert_eq!(
        (
            battle.effect("salvo attack"),
            battle.hull_lost(BLUE),
            battle.times_logged("critical")
        ),
        (7, 46, 0)
    );
    battle.assert_says("too large");
}

#[test]
fn h_ex_10_h_msl_4_no_salvo_attrition_missiles_fade_on_the_way_from_distant() {
    for (loaded, rule, round, left) in [
        ("advanced", false, 8, 6),
        ("long range", false, 8, 12),
        ("standard", false, 11, 3),
        ("standard", true, 11, 12),
    ] {
        let top = format!("range = 'distant'; {}", house("no_salvo_attrition", rule));
        let mut battle = at(
            "Attack",
            &top,
            &format!("bays = [{{ weapons = 'small missile', magazine = ['{loaded}'] }}]"),
            "armour = 40",
        );
        battle
            .order("Red", "bay-1", "first", &[])
            .to(round, "Attack", &[]);
        assert_eq!(battle.in_flight(), [left], "{loaded}");
        assert_eq!(battle.skip_to(round, "Actions", |_| 1).in_flight(), [0; 0]);
    }
}

#[test]
fn h_ex_12_h_hull_5_a_bulkhead_lowers_what_comes_in() {
    let mut battle = at("Attack", IN_2022, "", "bulkheads = ['m-drive']");
    assert_eq!(
        battle
            .ruling("critical Blue m-drive 3", &[])
            .severity(BLUE, Location::MDrive),
        2
    );
    assert_eq!(
        battle
            .ruling("critical Blue m-drive 1", &[])
            .severity(BLUE, Location::MDrive),
        3
    );
}

#[test]
fn h_ex_13_h_sqn_2_h_sqn_3_a_squadron_trades_fire_with_a_corvette() {
    let top = "edition = '2022'; range = 'close'; house_rules.no_dogfights = true";
    let mut battle = at(
        "Attack",
        top,
        MIDGES,
        "tons = 400; hull = 160; turrets = ['triple pulse']",
    );
    battle.order(
        "Red",
        "fixed-mount-1",
        "fire-blue",
        &with_sustained(&[2, 3, 4, 4], 1),
    );
    assert_eq!((battle.effect("attack"), battle.hull_lost(BLUE)), (5, 20));
    battle.order("Blue", "turret-1", "fire-red", &[3, 4, 5, 6]);
    assert_eq!(
        (
            battle.red().condition.hull,
            battle.view().craft_left(RED),
            battle.times_logged("critical")
        ),
        (22, 4, 0)
    );
}

#[test]
fn h_ex_14_h_spn_2_a_particle_spinal_mount() {
    let red = "tons = 12000; spinal = ['particle']; crew_skill = 3";
    let faces = [5, 5, 1, 2, 3, 3, 4, 4, 5, 6];
    let mut battle = at("Attack", IN_2022, red, ANVILHEAD);
    battle.order("Red", "spinal-mount-1", "fire-blue", &faces);
    assert_eq!(
        (battle.effect("attack"), battle.fate(BLUE)),
        (1, Fate::Wrecked)
    );
    let mut battle = at(
        "Attack",
        IN_2022,
        red,
        "tons = 4000; hull = 200000; armour = 12",
    );
    assert_eq!(
        battle
            .order("Red", "spinal-mount-1", "fire-blue", &faces)
            .hull_lost(BLUE),
        18_560
    );
    assert_eq!(
        at("Attack", "", red, ANVILHEAD)
            .order("Red", "spinal-mount-1", "fire-blue", &[5, 5])
            .total("attack"),
        5
    );
}

#[test]
fn h_ex_17_h_bat_2_a_battery_focuses_or_harmonises() {
    for (order, effect, lost) in [("focus-blue", 2, 7), ("harmonise-blue", 4, 5)] {
        let mut battle = at(
            "Attack",
            IN_2022,
            "tons = 4000; turrets = [{ weapons = 'triple beam', count = 8, battery = 1 }]",
            CORVETTE_HULL,
        );
        battle.order("Red", "battery-1", order, &[2, 3, 3]);
        assert_eq!(
            (
                battle.effect("attack"),
                battle.hull_lost(BLUE),
                battle.is_open("Red", "battery-1")
            ),
            (effect, lost, false)
        );
    }
}
