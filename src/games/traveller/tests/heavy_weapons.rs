//! High Guard's direct fire: traits, modifications, bays and spinal mounts (sections 1 to 3, and 11).

mod edges;

use super::*;
use crate::engine::Narration;
use crate::games::traveller::state::Harm;

fn modified(weapon: &str, modification: &str) -> String {
    format!("turrets = [{{ weapons = '{weapon}', modifications = ['{modification}'] }}]")
}

/// What one rule adds to the attack of Red's only weapon.
fn dm_from(rule: &str, top: &str, red: &str, blue: &str) -> i32 {
    let mut battle = at(
        "Attack",
        top,
        &format!("{red}; turrets = []; crew_skill = 0"),
        &format!("{blue}; armour = 99"),
    );
    battle
        .order(
            "Red",
            if red.contains("spinal") {
                "spinal-mount-1"
            } else {
                "bay-1"
            },
            "fire-blue",
            MISS,
        )
        .dm("attack", rule)
}

#[test]
fn h_dmg_1_ap_stops_at_no_protection_and_a_multiple_comes_after_armour() {
    for (armour, lost) in [(0, 30), (5, 30), (8, 21), (20, 0)] {
        let mut battle = at(
            "Attack",
            IN_2022,
            "barbettes = ['railgun']",
            &format!("armour = {armour}"),
        );
        assert_eq!(
            battle
                .order("Red", "barbette-1", "fire-blue", &[4, 4, 3, 3, 3])
                .hull_lost(BLUE),
            lost
        );
    }
}

#[test]
fn h_trt_2_orbital_weapons_are_useless_against_a_ship_with_thrust() {
    for (bay, thrust, dm) in [
        ("small strike driver", 1, -8),
        ("small mass driver", 1, -12),
        ("small mass driver", 0, 0),
    ] {
        assert_eq!(
            dm_from(
                "H-TRT-2",
                "range = 'short'",
                &format!("bays = ['{bay}']"),
                &format!("thrust = {thrust}")
            ),
            dm
        );
    }
}

#[test]
fn h_trt_3_auto_adds_to_the_damage_of_2016() {
    let mut battle = at("Attack", "range = 'short'", "bays = ['small railgun']", "");
    assert_eq!(
        battle
            .order("Red", "bay-1", "fire-blue", &[4, 4, 2, 2, 2])
            .hull_lost(BLUE),
        6 + 4 - 4
    );
}

#[test]
fn h_rad_1_h_rad_2_radiation_all_ships_hampers_a_crew() {
    let cases = [
        ("particle", "tons = 5001", false, -1),
        ("particle", "tons = 5000", false, 0),
        ("particle", "tons = 200", true, -1),
        (
            "particle",
            "tons = 5001; radiation_shielding = true",
            false,
            0,
        ),
        (
            "particle",
            "tons = 5001; radiation_shielding = true; radiation_damage = 30",
            false,
            -1,
        ),
        (
            "meson",
            "tons = 5001; radiation_shielding = true",
            false,
            -1,
        ),
    ];
    for (weapon, blue, rule, dm) in cases {
        let red = format!("turrets = [[{{ like = 'particle', traits = ['{weapon}'] }}]]");
        let mut battle = at(
            "Attack",
            &house("radiation_all_ships", rule),
            &red,
            &format!("{blue}; hull = 100; armour = 0"),
        );
        battle.fire(&with_sustained(&[3, 4, 3, 3, 4], 1));
        assert_eq!(
            battle
                .order("Blue", "turret-1", "fire-red", MISS)
                .dm("attack", "H-RAD-2"),
            dm,
            "{blue}"
        );
        assert_eq!(
            battle.next_battle().view().radiation_dm(BLUE),
            if rule { 0 } else { dm },
            "{blue}"
        );
    }
}

const WEAK_ION: &str = "turrets = ['2x single pulse']; barbettes = [{ like = 'ion', damage = '1D', multiple = 1 }, { like = 'ion', damage = '1D', multiple = 1 }]";

#[test]
fn h_ion_2_drains_add_up_and_lapse_separately() {
    let mut battle = at(
        "Attack",
        "",
        &format!("{WEAK_ION}; crew_skill = 2"),
        "power = 200",
    );
    battle
        .order("Red", "barbette-1", "fire-blue", &[3, 3, 5])
        .order("Red", "barbette-2", "fire-blue", &[6, 6, 4, 5]);
    assert_eq!(
        (
            battle.power(BLUE).0,
            battle.hull_lost(BLUE),
            battle.times_logged("critical")
        ),
        (200 - 5 - 10, 0, 0)
    );
    assert_eq!(
        [2, 3, 4].map(|round| battle.to(round, "Attack", &[]).power(BLUE).0),
        [190, 190, 200]
    );
}

#[test]
fn h_ion_3_h_ion_4_what_is_hardened_keeps_working() {
    let blue = "hardened = ['sensors']; turrets = [{ weapons = 'pulse', hardened = true }, 'pulse']; computer = '15fib'; software = ['evade/1']";
    let mut battle = battle_of(IN_2022, &["bays = ['small ion']", blue])
        .running("Blue", "first")
        .opened("Attack");
    battle.order("Red", "bay-1", "fire-blue", &[5, 5, 6, 6, 6, 6, 6, 6]);
    let ship = battle.blue();
    assert_eq!(
        (
            ship.power.has_basic,
            ship.power.sensors,
            ship.power.thrust,
            ship.running[Program::Evade]
        ),
        (false, true, 0, 1)
    );
    assert_eq!(
        ship.mounts
            .iter()
            .map(|mount| mount.powered)
            .collect::<Vec<_>>(),
        [true, false]
    );
}

#[test]
fn h_mod_1_accuracy_bears_on_attacks_and_not_on_reactions() {
    for (modification, dm) in [("accurate", 1), ("inaccurate", -1)] {
        let pulse = modified("pulse", modification);
        assert_eq!(
            at("Attack", "", &pulse, "").fire(MISS).dms("attack"),
            3 + dm
        );
        assert_eq!(defended("", &pulse, &[1; 4]).dms("point defence"), 1);
    }
}

#[test]
fn h_mod_1_yield_reach_and_power() {
    assert_eq!(
        at("Attack", "", &modified("pulse", "very high yield"), "")
            .fire(&[2, 3, 1, 2])
            .hull_lost(BLUE),
        6 - 4
    );
    for (weapon, band, barred) in [
        ("beam", "long", None),
        ("beam", "very long", Some(())),
        ("particle", "distant", Some(())),
    ] {
        let battle = at(
            "Attack",
            &format!("range = '{band}'"),
            &modified(weapon, "long range"),
            "",
        );
        let is_possible = battle.is_open("Red", "turret-1")
            && battle.offers("Red", "turret-1", "fire-blue")
            && battle.barred("Red", "turret-1", "fire-blue").is_none();
        assert_eq!(is_possible, barred.is_none(), "{weapon} at {band}");
    }
    let draw = |modification| {
        battle_of("", &[&modified("plasma", modification), ""])
            .setup
            .ships[RED]
            .design
            .mounts[0]
            .draw
    };
    assert_eq!(
        ["energy efficient", "energy inefficient"].map(draw),
        [1 + 5, 1 + 8]
    );
}

#[test]
fn h_mod_1_a_resilient_weapon_suffers_the_cell_below() {
    for (severity, harm) in [(1, Harm::None), (2, Harm::Impaired), (3, Harm::Disabled)] {
        let mut battle = at("Attack", "", "", &modified("pulse", "resilient"));
        battle.ruling(&format!("critical Blue weapon {severity}"), &[]);
        assert_eq!(
            (
                battle.blue().mounts[0].harm[0],
                battle.severity(BLUE, Location::Weapon)
            ),
            (harm, severity)
        );
    }
}

#[test]
fn h_mod_1_a_weapon_is_easy_to_repair_while_it_is_impaired() {
    let mut battle = at("Actions", "", &modified("pulse", "easy to repair"), "");
    battle
        .ruling("critical Red weapon 1", &[])
        .order("Red", "Engineer", "repair-weapon", MISS);
    assert_eq!(battle.dm("repair", "H-MOD-1"), 1);
}

#[test]
fn h_wpn_2_barbettes_and_drills_do_no_point_defence() {
    let battle = defended("", "turrets = ['laser drill']; barbettes = ['beam']", MISS);
    assert_eq!(battle.times_asked("point-defence"), 0);
}

#[test]
fn h_wpn_4_a_fixed_mount_links_three_weapons() {
    let mut battle = at(
        "Attack",
        "",
        "turrets = []; fixed = [['pulse', 'pulse', 'pulse']]",
        "",
    );
    assert_eq!(
        battle
            .order("Red", "fixed-mount-1", "fire-blue", &[2, 3, 3, 3])
            .hull_lost(BLUE),
        6 + 4 - 4
    );
}

#[test]
fn h_wpn_5_firmpoints_shorten_reach_and_magazines() {
    let battle = battle_of(
        "",
        &[
            "tons = 80; jump = 0; firmpoints = true; turrets = []; fixed = ['beam', 'pulse', 'missile']",
            "",
        ],
    );
    let mounts = &battle.setup.ships[RED].design.mounts;
    let figures = [0, 1]
        .map(|place| &mounts[MountId::new(place)].weapons[0])
        .map(|weapon| (weapon.reach, weapon.power));
    assert_eq!(
        (figures, battle.loaded(RED, 2)),
        ([(Band::Adjacent, 3), (Band::Close, 3)], vec![4])
    );
}

#[test]
fn h_wpn_6_h_hp_16_the_enemy_misses_a_pop_up_mount_until_it_is_used() {
    for (fires, is_seen) in [(false, false), (true, true)] {
        let mut battle = at(
            "Attack",
            "",
            "stealth = 'basic'; turrets = [{ weapons = 'plasma', pop_up = true }]",
            "",
        );
        if fires {
            battle.fire(MISS);
        }
        battle
            .to(1, "Actions", &[])
            .order("Blue", OPERATOR, "scan-red", &[6, 6]);
        let read = Traveller::scanned(battle.view(), RED, side_of(BLUE));
        assert_eq!(
            read.iter().any(|line| line.to_words().contains("plasma")),
            is_seen
        );
        assert_eq!(
            Traveller::outward_card(battle.view(), RED).weapons.len(),
            usize::from(is_seen)
        );
    }
}

#[test]
fn h_bay_2_a_bay_takes_gunner_capital() {
    let red = "bays = ['small particle']; turrets = []; crew = [{ duty = 'gunner', skills = 'Gunner (turret)-3, Gunner (capital)-1' }]";
    assert_eq!(
        at("Attack", "", red, "")
            .order("Red", "bay-1", "fire-blue", MISS)
            .dms("attack"),
        1 - 2
    );
}

#[test]
fn h_bay_3_h_bay_4_bays_and_the_size_of_their_target() {
    for (tons, dm) in [(100, -4), (101, -2), (2000, -2), (2001, 0)] {
        assert_eq!(
            dm_from(
                "H-BAY-3",
                IN_2022,
                "bays = ['small particle']",
                &format!("tons = {tons}")
            ),
            dm
        );
    }
    for (top, tons, dm) in [("", 3000, 4), ("", 2999, 0), (IN_2022, 3000, 0)] {
        assert_eq!(
            dm_from(
                "H-BAY-4",
                top,
                "bays = ['large particle']",
                &format!("tons = {tons}")
            ),
            dm
        );
    }
    let mut battle = at("Attack", "", "bays = ['large meson']", "tons = 3000");
    assert_eq!(
        battle
            .order("Red", "bay-1", "fire-blue", &[1, 2, 1, 1, 1, 1, 1, 1])
            .hull_lost(BLUE),
        6 + 6
    );
}

#[test]
fn h_spn_1_h_spn_2_size_multiplies_the_dice_and_armour_takes_a_share() {
    let cases = [
        (IN_2022, "'railgun'", 4, 4000 * 90 / 100),
        (IN_2022, "{ like = 'meson', size = 2 }", 12, 12_000),
        ("", "'railgun'", 1, 1000 * 50 / 100),
    ];
    for (top, weapon, dice, lost) in cases {
        let mut battle = at(
            "Attack",
            &format!("{top}; {}", house("target_size_dm", false)),
            &format!("spinal = [{weapon}]"),
            "tons = 20000; hull = 200000; armour = 25",
        );
        battle.order(
            "Red",
            "spinal-mount-1",
            "fire-blue",
            &[vec![3, 4], vec![1; dice]].concat(),
        );
        assert_eq!(battle.hull_lost(BLUE), lost, "{weapon}");
    }
}

#[test]
fn h_spn_3_h_spn_4_a_spinal_mount_wants_a_large_target_far_off() {
    for (tons, dm) in [(2000, -8), (5000, -8), (10_000, -4), (10_001, 0)] {
        assert_eq!(
            dm_from(
                "H-SPN-3",
                "",
                "spinal = ['meson']",
                &format!("tons = {tons}")
            ),
            dm
        );
    }
    for (tons, band, dm) in [
        (9999, "short", -1),
        (50_000, "close", -4),
        (250_000, "adjacent", -8),
        (250_001, "short", -6),
        (250_001, "medium", 0),
    ] {
        let top = format!("range = '{band}'; house_rules.no_dogfights = true");
        assert_eq!(
            dm_from(
                "H-SPN-4",
                &top,
                &format!("spinal = ['meson']; tons = {tons}"),
                "tons = 3000"
            ),
            dm
        );
    }
    for (thrust, barred) in [(1, Some("H-SPN-3")), (0, None)] {
        let battle = battle_of(
            "",
            &[
                "spinal = ['meson']",
                &format!("thrust = {thrust}"),
                "tons = 3000",
            ],
        )
        .opened("Attack");
        assert_eq!(battle.barred("Red", "spinal-mount-1", "fire-blue"), barred);
    }
}

#[test]
fn h_sens_1_h_hp_9_the_corrections_and_a_battle_from_before_them() {
    let red =
        "barbettes = ['particle']; turrets = ['triple missile']; power = 200; countermeasures = 6";
    for (top, lost, spare, left) in [("", 8, 0, 1), ("uncorrected = true", 24, 2, 3)] {
        let mut battle = at("Attack", top, red, "");
        let without = at("Attack", top, &red.replace("; countermeasures = 6", ""), "");
        assert_eq!(battle.power(RED).1, without.power(RED).1 - 2 + spare);
        assert_eq!(
            battle
                .order("Red", "barbette-1", "fire-blue", &[3, 4, 3, 3, 3, 3])
                .hull_lost(BLUE),
            lost
        );
        assert_eq!(
            battle
                .ruling("move Red distant", &[])
                .launch()
                .to(6, "Attack", &[])
                .in_flight(),
            [left]
        );
    }
}

#[test]
fn h_mod_1_no_other_repair_is_made_easy() {
    for (modification, order) in [
        ("easy to repair", "repair-m-drive"),
        ("accurate", "repair-weapon"),
    ] {
        let red = format!(
            "criticals = {{ m_drive = 1 }}; {}",
            modified("pulse", modification)
        );
        let mut battle = at("Actions", "", &red, "");
        battle
            .ruling("critical Red weapon 1", &[])
            .order("Red", "Engineer", order, MISS);
        assert_eq!(battle.dm("repair", "H-MOD-1"), 0, "{modification}");
    }
}
