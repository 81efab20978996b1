//! When a defence has nothing to do, or nothing left to do it with.

use super::*;

const BATTERY: &str = "turrets = []; point_defence = ['laser I']";

#[test]
fn h_pd_3_h_det_5_a_battery_needs_points_a_working_weapon_and_no_surprise() {
    let is_ready = |battle: &Battle| battle.view().ready_battery(BLUE, FIRST_MOUNT).is_some();
    assert!(is_ready(&defended("", BATTERY, &[2, 2])));
    assert!(!is_ready(&defended("", BATTERY, &[1, 2])));
    for keys in [
        "surprised = true",
        "mounts = [{ mount = 1, weapons = ['disabled'] }]",
    ] {
        assert!(
            !is_ready(&at("Attack", "", "", &format!("{BATTERY}; {keys}"))),
            "{keys}"
        );
    }
}

#[test]
fn h_pd_3_a_battery_rolls_only_when_it_is_needed() {
    let battle = defended("", "point_defence = ['2x laser I']", &[3, 4]);
    assert_eq!(battle.totals("points of defence"), [7]);
}

#[test]
fn h_pd_1_a_last_point_is_no_use_against_a_torpedo() {
    let mut battle = at(
        "Attack",
        "",
        &format!("{RACKS}; barbettes = ['torpedo']"),
        BATTERY,
    );
    battle
        .launch()
        .order("Red", "barbette-1", "first", &[])
        .to(1, "Actions", &[2, 2, 1, 1]);
    assert_eq!(
        (
            battle.blue().mounts[0].points,
            battle.times_logged("intercepted")
        ),
        (1, 1)
    );
}

#[test]
fn h_ed_1_h_pd_1_a_batterys_own_bonus_counts_once() {
    let blue = "turrets = []; point_defence = [{ like = 'laser I', damage = '2D+2' }]";
    assert_eq!(
        defended("", blue, &[3, 4]).blue().mounts[0].points,
        7 + 2 - 3
    );
}

#[test]
fn h_pd_4_a_repulsor_at_effect_0_has_no_die_to_roll() {
    let battle = defended("", "turrets = []; bays = ['small repulsor']", &[3, 4, 1, 1]);
    assert_eq!(
        (
            battle.effect("point defence"),
            battle.dm("salvo attack", "T-MSL-6")
        ),
        (0, 3)
    );
}

#[test]
fn h_scr_3_a_hit_that_does_no_damage_never_reaches_the_screens() {
    let mut battle = at(
        "Attack",
        "",
        "turrets = ['fusion']",
        "armour = 40; screens = ['nuclear damper']",
    );
    assert_eq!(battle.fire(&[3, 4, 1, 1, 1, 1]).times_asked("screens"), 0);
}

#[test]
fn h_scr_3_t_ed_4_an_impaired_screen_hampers_its_check() {
    let blue = "hull = 5000; turrets = []; screens = ['meson screen']; mounts = [{ mount = 1, weapons = ['impaired'] }]";
    let mut battle = at("Attack", IN_2022, MESON_GUNS, blue);
    assert_eq!(meson_hit(&mut battle, "bay-1", MISS), 100);
    assert_eq!(battle.dm("screen", "T-ED-4"), -1);
}

#[test]
fn h_scr_2_screens_together_stop_no_more_than_the_hit() {
    let red = "bays = [{ like = 'small meson', multiple = 10 }]; turrets = []; crew_skill = 3";
    let mut battle = at(
        "Attack",
        "",
        red,
        "hull = 5000; screens = ['2x meson screen']",
    );
    assert_eq!(meson_hit(&mut battle, "bay-1", &[4, 4, 1, 2, 6, 6]), 0);
    battle.assert_says("angles 2 screens: 100 damage stopped");
    battle.assert_says("less 100 for screens");
}
