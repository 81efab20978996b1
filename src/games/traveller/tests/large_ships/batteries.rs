//! Which mounts of a battery fire, and which a critical finds.

use super::*;
use crate::games::traveller::order::{Operator, Volley};

fn open_mounts(battle: &Battle) -> Vec<usize> {
    let posts = Traveller::posts(battle.view(), RED);
    let is_open = |&mount: &usize| {
        posts
            .iter()
            .any(|post| post.job == Job::Mount(MountId::new(mount)))
    };
    (0..battle.red().mounts.len()).filter(is_open).collect()
}

fn harmed(battle: &Battle, harm: Harm) -> usize {
    let mounts = battle.blue().mounts.iter();
    mounts.filter(|mount| mount.harm[0] == harm).count()
}

#[test]
fn h_hp_10_a_batterys_one_post_is_that_of_its_first_mount_that_can_fire() {
    for (weapon, keys, mount) in [
        ("pulse", "", 0),
        (
            "pulse",
            "mounts = [{ mount = 1, weapons = ['disabled'] }]",
            1,
        ),
        ("missile", "mounts = [{ mount = 1, missiles = 0 }]", 1),
        ("pulse", "power = 2400", 0),
    ] {
        let battle = at("Attack", "", &format!("{}; {keys}", battery(weapon, 4)), "");
        assert_eq!(open_mounts(&battle), [mount], "{keys}");
    }
    let mut battle = at("Attack", "", &battery("pulse", 4), "");
    let first = &mut battle.state.ships[RED].mounts[FIRST_MOUNT];
    (first.defended_in, first.defended_with) = (1, first.working);
    assert_eq!(open_mounts(&battle), [1]);
}

#[test]
fn h_bat_1_a_battery_stops_firing_when_its_target_is_a_wreck() {
    let mut battle = battle_of("", &[&battery("pulse", 4), "hull_left = 1", ""]).opened("Attack");
    battle.order("Red", "battery-1", "fire-blue", &[4, 4, 6, 6]);
    assert_eq!(
        (battle.fate(BLUE), battle.totals("attack").len()),
        (Fate::Wrecked, 1)
    );
}

#[test]
fn h_bat_1_h_hp_11_a_battery_launches_the_type_that_its_first_mount_does() {
    let red = format!(
        "{}; mounts = [{{ mount = 1, missiles = 0, special = ['1 nuclear missile'] }}, \
        {{ mount = 2, missiles = 6, special = ['2 nuclear missiles'] }}]",
        battery("missile", 3)
    );
    let mut battle = at("Attack", "range = 'very long'", &red, "");
    let shot = Shot::plain(BLUE, 0, Operator::Gunner);
    assert_eq!(battle.view().firing_mounts(RED, FIRST_MOUNT, shot).len(), 2);
    battle.order("Red", "battery-1", "first", &[]);
    assert_eq!(
        (battle.in_flight(), battle.loaded(RED, 1)),
        (vec![2], vec![6, 1])
    );
}

#[test]
fn h_bat_2_one_attack_for_all_takes_four_mounts_of_direct_fire() {
    for (weapon, count, barred) in [
        ("pulse", 4, None),
        ("pulse", 3, Some("impossible")),
        ("missile", 4, Some("impossible")),
    ] {
        let battle = at("Attack", "", &battery(weapon, count), "");
        let shot = Shot {
            volley: Volley::Focused,
            ..Shot::plain(BLUE, 0, Operator::Gunner)
        };
        assert_eq!(
            battle.bars(RED, Job::Mount(FIRST_MOUNT), Order::Fire(shot)),
            barred,
            "{count} {weapon}"
        );
    }
}

#[test]
fn h_big_2_t_crit_16_a_weapon_critical_passes_over_what_is_destroyed() {
    let first_gone = "mounts = [{ mount = 1, weapons = ['destroyed'] }]";
    let mut battle = at(
        "Attack",
        "",
        "",
        &format!("{}; {first_gone}", battery("beam", 16)),
    );
    assert_eq!(
        harmed(
            battle.ruling("critical Blue weapon 3", &[1]),
            Harm::Destroyed
        ),
        1 + 2
    );

    let two = format!("tons = 12000; turrets = ['2x single beam']; {first_gone}");
    let mut battle = at("Attack", "", "", &two);
    assert_eq!(
        harmed(battle.ruling("critical Blue weapon 2", &[]), Harm::Disabled),
        1
    );

    for (severity, faces, hull) in [(4, &[][..], 0), (5, &[2], 1)] {
        let mut battle = at("Attack", "", "", &format!("tons = 12000; {first_gone}"));
        battle.ruling(&format!("critical Blue weapon {severity}"), faces);
        assert_eq!(battle.severity(BLUE, Location::Hull), hull);
    }
}

#[test]
fn h_big_2_h_mod_1_severity_2_impairs_one_mount_of_a_resilient_battery() {
    let blue = battery("beam", 16).replace("count", "modifications = ['resilient'], count");
    let mut battle = at("Attack", "", "", &blue);
    assert_eq!(
        harmed(battle.ruling("critical Blue weapon 2", &[]), Harm::Impaired),
        1
    );
}

#[test]
fn h_big_3_the_dm_at_each_severity() {
    let dm = |severity| {
        let red = format!("tons = 5001; criticals = {{ crew = {severity} }}");
        battle_of("", &[&red, ""]).view().casualties_dm(RED)
    };
    assert_eq!([1, 2, 3, 4, 5, 6].map(dm), [0, 0, -1, -1, -2, -4]);
}

#[test]
fn h_hp_10_t_pwr_4_a_mount_without_power_does_not_hold_its_batterys_post() {
    let red = format!(
        "{}; mounts = [{{ mount = 2, weapons = ['disabled', 'impaired'] }}]",
        battery("pulse", 2).replace("'pulse'", "['pulse', 'beam']")
    );
    let mut battle = at("Attack", "", &red, "");
    assert_eq!(open_mounts(&battle), [0]);
    battle.state.ships[RED].mounts[FIRST_MOUNT].powered = false;
    assert_eq!(open_mounts(&battle), [1]);
}
