//! Large ships, batteries of mounts and squadrons (sections 10 and 11 of High Guard).

mod batteries;
mod squadrons;

use super::*;
use crate::games::traveller::state::Harm;

const CLOSE: &str = "range = 'close'; house_rules.no_dogfights = true";

fn battery(weapon: &str, count: usize) -> String {
    format!("tons = 12000; turrets = [{{ weapons = '{weapon}', count = {count}, battery = 1 }}]")
}

#[test]
fn h_big_1_h_spn_5_a_large_ship_shrugs_off_the_criticals_of_small_weapons() {
    let cases = [
        ("turrets", "turret-1", "", 2000, true),
        ("turrets", "turret-1", "", 2001, false),
        ("bays", "bay-1", ", bay = 'small'", 10_000, true),
        ("bays", "bay-1", ", bay = 'small'", 10_001, false),
        ("bays", "bay-1", ", bay = 'medium'", 100_000, true),
        ("bays", "bay-1", ", bay = 'medium'", 100_001, false),
        ("spinal", "spinal-mount-1", "", 100_001, true),
    ];
    for (key, post, size, tons, is_critical) in cases {
        let red = format!(
            "{key} = [[{{ name = 'gun', reach = 'long', dm = 2, damage = '1D', multiple = 1{size} }}]]"
        );
        let mut battle = at("Attack", "", &red, &format!("tons = {tons}"));
        battle.order(
            "Red",
            post,
            "fire-blue",
            &with_sustained(&[6, 6, 3], is_critical.into()),
        );
        assert_eq!(
            battle.times_logged("critical"),
            usize::from(is_critical),
            "{key}{size} on {tons}"
        );
    }
}

#[test]
fn h_big_1_a_salvo_counts_as_its_largest_launcher() {
    let mut battle = at(
        "Attack",
        "",
        "turrets = ['missile']; bays = ['small missile']",
        "tons = 3000",
    );
    battle
        .launch()
        .order("Red", "bay-1", "launch-blue", &[])
        .to(1, "Actions", &with_sustained(&[1, 1, 1, 1, 1, 2], 1));
    assert_eq!(
        (battle.hull_lost(BLUE), battle.times_logged("critical")),
        (8, 1)
    );
}

#[test]
fn h_big_2_a_weapon_critical_takes_a_share_of_a_battery() {
    for (severity, faces, harm, count, hull) in [
        (2, &[5][..], Harm::Disabled, 5, 0),
        (3, &[4], Harm::Destroyed, 7, 0),
        (4, &[], Harm::Destroyed, 16, 0),
        (5, &[2], Harm::Destroyed, 16, 1),
    ] {
        let mut battle = at("Attack", "", "", &battery("double beam", 16));
        battle.ruling(&format!("critical Blue weapon {severity}"), faces);
        let harmed = battle
            .blue()
            .mounts
            .iter()
            .filter(|mount| mount.harm[..2] == [harm; 2])
            .count();
        assert_eq!(
            (harmed, battle.severity(BLUE, Location::Hull)),
            (count, hull)
        );
    }
}

#[test]
fn h_big_3_h_hp_15_a_crew_critical_hampers_everyone_and_wounds_nobody() {
    for (severity, dm) in [(1, 0), (3, -1), (5, -2)] {
        let mut battle = at("Attack", "", "tons = 5001", "");
        battle.ruling(&format!("critical Red crew {severity}"), &[]);
        assert_eq!(
            (
                battle.fire(MISS).dm("attack", "H-BIG-3"),
                battle.wounds(RED).iter().sum()
            ),
            (dm, 0)
        );
    }
}

#[test]
fn h_bat_1_h_hp_10_a_battery_has_one_post_and_a_roll_for_each_mount() {
    let red = format!(
        "{}; computer = 15; software = ['fire control/1']",
        battery("pulse", 4)
    );
    let mut battle = battle_of("", &[&red, RACKS])
        .running("Red", "first")
        .opened("Attack");
    battle.order("Red", "battery-1", "fire-blue keep=1 points=1", &[1; 6]);
    assert_eq!(
        (battle.totals("attack"), battle.is_open("Red", "battery-1")),
        (vec![6, 5, 5], false)
    );
    battle
        .order("Blue", "turret-1", "launch-red", &[])
        .always("point-defence", "yes")
        .to(1, "Actions", &[1; 4]);
    assert_eq!(battle.totals("point defence").len(), 1);
}

#[test]
fn h_bat_2_every_mount_of_a_volley_spends_its_shot() {
    let mut battle = at("Attack", "range = 'short'", &battery("railgun", 5), "");
    battle.order("Red", "battery-1", "harmonise-blue keep=1", MISS);
    assert_eq!(
        (
            battle.dm("attack", "H-BAT-2"),
            [0, 3, 4].map(|mount| battle.loaded(RED, mount)[0])
        ),
        (1, [11, 11, 12])
    );
}

#[test]
fn h_sqn_2_h_hp_13_a_squadrons_launches_form_one_salvo() {
    let mut battle = at(
        "Attack",
        "range = 'long'",
        &MIDGES.replace("'pulse'", "'missile'"),
        "",
    );
    battle.order("Red", "fixed-mount-1", "launch-blue", &[]);
    assert_eq!(
        (
            battle.in_flight(),
            battle.loaded(RED, 0),
            battle.next_battle().loaded(RED, 0)
        ),
        (vec![6], vec![18], vec![18])
    );
}

#[test]
fn h_sqn_3_a_critical_or_an_ion_hit_takes_one_craft() {
    let blue = "turrets = ['beam']; barbettes = ['ion']";
    let mut battle = at("Attack", CLOSE, MIDGES, blue);
    battle.order("Blue", "turret-1", "fire-red", &[4, 5, 1]);
    assert_eq!(
        (battle.red().condition.hull, battle.times_logged("critical")),
        (36 - 4 - 6, 0)
    );
    battle
        .order("Blue", "barbette-1", "fire-red", &[4, 4, 6, 6])
        .next_round("Attack");
    assert_eq!((battle.view().craft_left(RED), battle.thrust(RED)), (5, 2));
    assert_eq!(
        battle
            .order("Red", "fixed-mount-1", "fire-blue", MISS)
            .dm("attack", "H-SQN-2"),
        3
    );
    assert_eq!(battle.next_battle().view().craft_left(RED), 5);
}

#[test]
fn h_sqn_4_a_squadron_defends_an_ally_once_a_round() {
    let red = "turrets = ['triple missile', { weapons = 'triple missile', magazine = ['fragmentation'] }]";
    let mut battle = battle_of(
        "",
        &[
            red,
            "side = 'Home'; turrets = []",
            &format!("{MIDGES}; side = 'Home'"),
        ],
    )
    .opened("Attack");
    battle
        .always("point-defence", "yes")
        .launch()
        .order("Red", "turret-2", "launch-blue", &[])
        .to(1, "Actions", &[3, 3, 1, 1]);
    assert_eq!(
        (
            battle.dms("point defence"),
            battle.times_asked("point-defence"),
            battle.totals("salvo attack").len()
        ),
        (1 + 5, 1, 1)
    );
}

#[test]
fn h_hull_5_a_bulkhead_has_no_part_in_a_critical_of_severity_1() {
    let [guarded, plain] = ["bulkheads = ['m-drive']", ""].map(|blue| {
        at("Attack", IN_2022, "", blue)
            .ruling("critical Blue m-drive 1", &[])
            .text()
    });
    assert_eq!(guarded, plain);
}
