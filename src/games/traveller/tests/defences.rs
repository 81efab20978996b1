//! Point-defence batteries, repulsors and screens (section 5 of High Guard).

mod limits;

use super::*;
use crate::engine::Narration;
use crate::games::traveller::traits::{Trait, Traits};

const MESON_GUNS: &str = "bays = ['2x small meson']; turrets = []; crew_skill = 3";
/// A hit at Effect 0 for 10, or in 2022 for 100.
const MESON_HIT: [u16; 7] = [3, 4, 2, 2, 2, 2, 2];

fn meson_hit(battle: &mut Battle, bay: &str, screens: &[u16]) -> i32 {
    let before = battle.hull_lost(BLUE);
    battle
        .always("screens", "yes")
        .order("Red", bay, "fire-blue", &[&MESON_HIT, screens].concat())
        .hull_lost(BLUE)
        - before
}

#[test]
fn h_pd_1_h_pd_3_a_battery_spreads_one_roll_over_the_round_and_acts_before_gunners() {
    let red = "turrets = ['triple missile', { weapons = 'triple missile', magazine = ['fragmentation'] }]";
    let mut battle = at("Attack", "", red, "point_defence = ['laser I']");
    battle
        .launch()
        .order("Red", "turret-2", "first", &[])
        .to(1, "Actions", &[2, 2, 1, 1]);
    assert_eq!(
        (
            battle.times_logged("intercepted"),
            battle.times_asked("point-defence"),
            battle.dm("salvo attack", "T-MSL-6")
        ),
        (2, 1, 2)
    );
    assert_eq!(
        battle
            .next_round("Attack")
            .launch()
            .to(2, "Actions", &[1, 2])
            .totals("points of defence"),
        [3]
    );
}

#[test]
fn h_pd_2_h_pd_3_a_battery_pays_its_dms_from_its_points() {
    let cases = [
        ("gauss I", "standard", "", 3, 4),
        ("gauss I", "ion", "", 3, 2),
        ("gauss I", "advanced", "", 1, 0),
        ("gauss I", "decoy", "", 0, 7),
        ("laser I", "decoy", "", 3, 2),
        (
            "laser I",
            "standard",
            "; mounts = [{ mount = 1, weapons = ['impaired'] }]",
            3,
            3,
        ),
    ];
    for (battery, loaded, harm, stopped, points) in cases {
        let mut battle = at(
            "Attack",
            "",
            &racks_of("triple", loaded),
            &format!("turrets = []; point_defence = ['{battery}']{harm}"),
        );
        battle.order("Red", "turret-1", "first", &[]).to(
            1,
            "Actions",
            &[3, 4, 1, 1][..if stopped == 3 { 2 } else { 4 }],
        );
        assert_eq!(
            battle.blue().mounts[0].points,
            points,
            "{battery} on {loaded}"
        );
        assert_eq!(
            battle.loaded(BLUE, 0),
            if battery == "gauss I" {
                vec![11]
            } else {
                vec![]
            }
        );
        if stopped < 3 {
            assert_eq!(battle.dm("salvo attack", "T-MSL-6"), 3 - stopped);
        }
    }
}

#[test]
fn h_pd_3_h_scr_3_batteries_and_screens_are_fed_before_the_drive() {
    let blue = |power: i32| {
        format!("power = {power}; point_defence = ['laser I']; screens = ['nuclear damper']")
    };
    let fed = |power| {
        let battle = at("Attack", "", "", &blue(power));
        (
            battle
                .blue()
                .mounts
                .iter()
                .map(|mount| mount.powered)
                .collect::<Vec<_>>(),
            battle.thrust(BLUE),
        )
    };
    assert_eq!(
        [fed(40 + 2 + 10), fed(40 + 2 + 10 + 20)],
        [(vec![false, true, false], 0), (vec![false, true, true], 0)]
    );
}

#[test]
fn h_pd_4_a_repulsor_multiplies_its_effect() {
    let mut battle = at(
        "Attack",
        "",
        "bays = ['small missile']",
        "turrets = []; bays = ['medium repulsor']",
    );
    battle
        .always("point-defence", "yes")
        .order("Red", "bay-1", "launch-blue", &[])
        .to(1, "Actions", &[4, 5, 2, 1, 1]);
    assert_eq!(battle.dm("salvo attack", "T-MSL-6"), 12 - 2 * 2 * 2);
}

#[test]
fn h_scr_2_a_check_for_each_screen_in_2022_and_one_for_all_in_2016() {
    let blue = "hull = 5000; screens = ['2x meson screen', 'nuclear damper']";
    assert_eq!(
        meson_hit(
            &mut at("Attack", IN_2022, MESON_GUNS, blue),
            "bay-1",
            &[1, 1, 4, 4, 1, 2]
        ),
        100 - 30
    );
    let mut battle = at(
        "Attack",
        "",
        "bays = [{ like = 'small meson', multiple = 10 }]; turrets = []; crew_skill = 3",
        blue,
    );
    assert_eq!(
        meson_hit(&mut battle, "bay-1", &[4, 4, 1, 2, 2, 2]),
        100 - 30 - 40
    );
}

#[test]
fn h_scr_2_h_hp_14_a_gunner_reacts_once_a_round_and_unneeded_screens_stay_ready() {
    let mut battle = at(
        "Attack",
        IN_2022,
        MESON_GUNS,
        "hull = 5000; screens = ['2x meson screen']",
    );
    assert_eq!(meson_hit(&mut battle, "bay-1", &[6, 6, 6, 6]), 0);
    assert_eq!(
        battle
            .view()
            .ready_screens(BLUE, Traits::of(&[Trait::Meson]))
            .len(),
        1
    );
    assert_eq!(
        (
            meson_hit(&mut battle, "bay-2", &[]),
            battle.times_asked("screens")
        ),
        (100, 0)
    );
    assert_eq!(
        meson_hit(battle.next_round("Attack"), "bay-1", &[6, 6, 6, 6]),
        0
    );
}

#[test]
fn h_scr_3_saving_the_screens_on_one_hit_is_no_answer_for_the_next() {
    let battle = at("Attack", "", MESON_GUNS, "screens = ['meson screen']");
    let job = Job::Screens {
        from: RED,
        damage: 10,
        traits: Traits::of(&[Trait::Meson]),
    };
    assert!(!Traveller::station(battle.view(), Post { ship: BLUE, job }).recurs);
}

#[test]
fn h_scr_3_effect_0_stops_nothing_but_the_radiation() {
    for (rule, screen, lost) in [(false, &[3, 4][..], 100), (true, &[3, 4, 1, 1], 80)] {
        let top = format!(
            "{IN_2022}; {}; {}",
            house("missile_minimum_one", rule),
            house("radiation_all_ships", true)
        );
        let mut battle = at(
            "Attack",
            &top,
            MESON_GUNS,
            "hull = 5000; screens = ['meson screen']",
        );
        assert_eq!(
            (
                meson_hit(&mut battle, "bay-1", screen),
                battle.blue().dose().meson
            ),
            (lost, 0)
        );
    }
}

#[test]
fn h_scr_1_dampers_stop_fusion_singly_and_dd_only_in_fives() {
    let mut battle = at(
        "Attack",
        "",
        "turrets = ['fusion']",
        "screens = ['nuclear damper']",
    );
    assert_eq!(
        battle
            .answer("screens", "yes")
            .fire(&[3, 4, 3, 3, 3, 3, 4, 4, 1, 2])
            .hull_lost(BLUE),
        12 - 4 - 3
    );
    let mut battle = at(
        "Attack",
        "",
        &racks_of("single", "nuclear"),
        "screens = ['4x nuclear damper', 'meson screen']",
    );
    assert_eq!(
        battle
            .launch()
            .to(1, "Actions", &[3, 4, 2])
            .times_asked("screens"),
        0
    );
}
