//! The corners of the tables, and hits that come to nothing.

use super::*;
use crate::games::traveller::extras::Lingering;
use crate::games::traveller::order::Operator;

const MESON_BAY: &str = "bays = ['small meson']; turrets = []; crew_skill = 3";
/// For 10 damage, and 2 more on a ship too large for H-BAY-3.
const MESON_HIT: &[u16] = &[3, 4, 2, 2, 2, 2, 2];

#[test]
fn h_spn_4_every_cell_of_the_table() {
    for (tons, dms) in [
        (9999, [-1, -2, -4]),
        (10_000, [-2, -4, -6]),
        (50_001, [-4, -6, -8]),
        (250_001, [-6, -8, -10]),
    ] {
        let dm = |band| {
            let top = format!("range = '{band}'; house_rules.no_dogfights = true");
            dm_from(
                "H-SPN-4",
                &top,
                &format!("spinal = ['meson']; tons = {tons}"),
                "tons = 3000",
            )
        };
        assert_eq!(["short", "close", "adjacent"].map(dm), dms, "{tons}");
    }
}

#[test]
fn h_spn_3_a_small_ship_that_has_spent_all_its_thrust_cannot_be_tracked() {
    let mut battle = at(
        "Manoeuvre",
        "",
        "spinal = ['meson']; turrets = []",
        "thrust = 1",
    );
    battle
        .order("Blue", "helm", "close-1", &[])
        .to(1, "Attack", &[]);
    let fire = Order::Fire(Shot::plain(BLUE, 0, Operator::Gunner));
    assert_eq!(
        battle.bars(RED, Job::Mount(FIRST_MOUNT), fire),
        Some("H-SPN-3")
    );
}

#[test]
fn h_trt_1_a_meson_hit_has_no_armour_to_pierce() {
    let mut battle = at("Attack", "", MESON_BAY, "");
    battle.order("Red", "bay-1", "fire-blue", MESON_HIT);
    assert_eq!(
        (battle.hull_lost(BLUE), battle.dm("damage", "H-TRT-1")),
        (10, 0)
    );
}

#[test]
fn h_rad_2_a_dose_is_counted_on_a_large_ship_and_told_at_each_full_tenth() {
    for (blue, dose, lines) in [
        ("tons = 5000", 0, 0),
        ("tons = 5001; meson_damage = 87", 99, 0),
        ("tons = 5001; meson_damage = 88", 100, 1),
        ("tons = 5001; meson_damage = 88; hull_left = 12", 100, 0),
    ] {
        let mut battle = at("Attack", "", MESON_BAY, blue);
        battle.order("Red", "bay-1", "fire-blue", MESON_HIT);
        assert_eq!(
            (
                battle.blue().dose().meson,
                battle.times_logged("irradiated")
            ),
            (dose, lines),
            "{blue}"
        );
    }
    let small = battle_of("", &["radiation_damage = 500", ""]);
    assert_eq!(small.view().radiation_dm(RED), 0);
}

#[test]
fn t_crit_1_h_ion_2_h_big_1_which_hits_cause_a_critical() {
    for (red, blue, effect, is_critical) in [
        ("", "", 6, true),
        ("", "", 5, false),
        ("turrets = []; barbettes = ['ion']", "", 6, false),
        ("", "tons = 2001", 6, false),
    ] {
        let shot = Shot::plain(BLUE, 0, Operator::Gunner);
        let roll = at("Attack", "", red, blue)
            .view()
            .damage_roll(RED, FIRST_MOUNT, shot);
        assert_eq!(
            roll.causes_critical(effect, 1),
            is_critical,
            "{red} {blue} {effect}"
        );
    }
}

#[test]
fn h_big_1_a_large_ship_shrugs_nothing_off_once_it_is_a_wreck() {
    for (hull, lines) in [(1000, 1), (15, 0)] {
        let mut battle = at(
            "Attack",
            "",
            "",
            &format!("tons = 2001; hull_left = {hull}"),
        );
        assert_eq!(battle.fire(&[6; 4]).times_logged("guarded"), lines);
    }
}

#[test]
fn h_hp_11_a_jumpbreaker_salvo_with_a_multiplier_of_0_only_grazes() {
    for (faces, effect) in [([2, 2], 0), ([2, 3], 1)] {
        let top = house("missile_minimum_one", false);
        let mut battle = at("Attack", &top, &racks_of("triple", "jumpbreaker"), "");
        battle.launch().to(1, "Actions", &faces);
        assert_eq!(
            (
                battle.effect("salvo attack"),
                battle.view().lingers(BLUE, Lingering::Jumpbreaker),
                battle.times_logged("salvo_hit")
            ),
            (effect, effect == 1, usize::from(effect == 0))
        );
    }
}

#[test]
fn h_msl_6_an_ion_salvo_with_a_multiplier_of_0_drains_nothing() {
    let top = house("missile_minimum_one", false);
    let mut battle = at("Attack", &top, &racks_of("triple", "ion"), "");
    battle.launch().to(1, "Actions", &[2, 3]);
    assert_eq!(
        (battle.effect("salvo attack"), battle.blue().drains().len()),
        (0, 0)
    );
}

#[test]
fn h_ion_2_a_drain_wears_off_after_its_last_round_and_not_in_it() {
    let mut battle = at("Attack", "", &racks_of("triple", "ion"), "power = 200");
    battle.launch().to(1, "Actions", &[3, 4, 1, 2]);
    assert_eq!(
        [2, 3].map(|round| battle.to(round, "Attack", &[]).times_logged("drain_ended")),
        [0, 1]
    );
}

#[test]
fn h_hull_5_a_guarded_mount_is_resilient_from_severity_2_up() {
    for (severity, harm) in [
        (1, Harm::Impaired),
        (2, Harm::Impaired),
        (3, Harm::Disabled),
    ] {
        let mut battle = at(
            "Attack",
            "",
            "",
            "turrets = [{ weapons = 'pulse', bulkhead = true }]",
        );
        battle.ruling(&format!("critical Blue weapon {severity}"), &[]);
        assert_eq!(battle.blue().mounts[0].harm[0], harm, "{severity}");
    }
}

#[test]
fn h_mod_1_h_msl_3_a_railguns_shot_has_no_flight_time_even_at_long() {
    let red = "turrets = []; barbettes = [{ weapons = 'railgun', modifications = ['long range'] }]";
    let fire = Order::Fire(Shot::plain(BLUE, 0, Operator::Gunner));
    assert_eq!(
        at("Attack", "range = 'long'", red, "").bars(RED, Job::Mount(FIRST_MOUNT), fire),
        None
    );
}
