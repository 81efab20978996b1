//! When criticals happen, where they land and how they mount (section 8).

use super::*;
use crate::games::traveller::state::Harm;

const SENSORS: [u16; 2] = [1, 1];

#[test]
fn t_crit_1_t_dmg_7_a_critical_takes_effect_six_and_a_point_of_hull() {
    let cases = [
        (4, &[5, 5, 1, 1][..], 3, 0),
        (8, &[5, 6, 1, 1], 0, 0),
        (7, &[5, 6, 1, 1, 1, 1], 1, 1),
    ];
    for (armour, faces, damage, severity) in cases {
        let mut battle = at("Attack", "", "", &format!("armour = {armour}"));
        assert_eq!(
            (
                battle.fire(faces).hull_lost(BLUE),
                battle.severity(BLUE, Location::Sensors)
            ),
            (damage, severity)
        );
    }
}

#[test]
fn t_crit_2_severity_is_a_tenth_of_the_damage_rounded_up_to_at_most_six() {
    for (damage, severity) in [(10, 1), (11, 2), (20, 2), (21, 3), (51, 6), (75, 6)] {
        let red = format!(
            "turrets = [[{{ damage = '1D+{}', reach = 'long', dm = 2 }}]]",
            damage - 3
        );
        let mut battle = at("Attack", "", &red, "");
        battle.fire(&[5, 6, 1, 1, 1]);
        assert_eq!(
            (
                battle.hull_lost(BLUE),
                battle.severity(BLUE, Location::Sensors)
            ),
            (damage, severity)
        );
    }
}

#[test]
fn t_ed_2_severity_from_effect_is_the_effect_less_five() {
    for (on, skill, severity) in [
        (false, 2, 1),
        (true, 0, 1),
        (true, 2, 3),
        (true, 5, 6),
        (true, 6, 6),
    ] {
        let mut battle = at(
            "Attack",
            &house("severity_from_effect", on),
            &format!("crew_skill = {skill}"),
            "",
        );
        assert_eq!(
            battle
                .fire(&[6, 6, 1, 1, 1, 1])
                .severity(BLUE, Location::Sensors),
            severity
        );
    }
}

#[test]
fn t_crit_3_the_location_of_every_roll() {
    use Location::*;
    let locations = [
        Sensors, PowerPlant, Fuel, Weapon, Armour, Hull, MDrive, Cargo, JDrive, Crew, Computer,
    ];
    for (dice, location) in (2..).zip(locations) {
        let more = match location {
            Hull => &[1][..],
            Crew => &[1, 1],
            Sensors | PowerPlant | Fuel | Weapon | Armour | MDrive | Cargo | JDrive | Computer => {
                &[]
            }
        };
        let mut battle = at("Attack", "", "", "");
        assert_eq!(
            battle
                .ruling("critical Blue", &[&two_dice(dice), more].concat())
                .severity(BLUE, location),
            1
        );
    }
}

#[test]
fn t_crit_4_t_crit_15_a_location_never_built_is_rolled_again() {
    let mut battle = at(
        "Attack",
        "",
        "",
        "jump = 0; turrets = []; armour = 0; cargo = 0",
    );
    battle.ruling("critical Blue", &[5, 5, 2, 3, 3, 3, 4, 5, 1, 1]);
    assert_eq!(
        battle.blue().condition.severity.into_array(),
        [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    );
}

#[test]
fn t_crit_15_a_location_used_up_still_takes_the_hit_and_a_sandcaster_is_a_weapon() {
    let mut battle = at(
        "Attack",
        "",
        "",
        "armour_left = 0; cargo_left = 0; turrets = [['sand']]",
    );
    for (dice, location) in [
        (6, Location::Armour),
        (9, Location::Cargo),
        (5, Location::Weapon),
    ] {
        assert_eq!(
            battle
                .ruling("critical Blue", &two_dice(dice))
                .severity(BLUE, location),
            1
        );
    }
    assert_eq!(battle.blue().condition.armour, 0);
}

#[test]
fn t_crit_5_the_new_severity_is_the_higher_of_incoming_and_old_plus_one() {
    let mut battle = at("Attack", "", "", "");
    let severities = [2, 2, 5, 1].map(|incoming| {
        battle
            .ruling(&format!("critical Blue sensors {incoming}"), &[])
            .severity(BLUE, Location::Sensors)
    });
    assert_eq!(severities, [2, 3, 5, 6]);
}

#[test]
fn t_crit_8_t_crit_9_every_step_of_hull_lost_is_a_severity_one_critical() {
    let mut battle = at("Attack", "", "", "hull = 95");
    assert_eq!(
        battle.ruling("damage Blue 9", &[]).times_logged("critical"),
        0
    );
    assert_eq!(
        battle
            .ruling("damage Blue 1", &SENSORS)
            .severity(BLUE, Location::Sensors),
        1
    );
    battle.ruling("damage Blue 29", &[4, 4, 5, 5]);
    assert_eq!(
        [Location::MDrive, Location::JDrive].map(|location| battle.severity(BLUE, location)),
        [1, 1]
    );
}

#[test]
fn exact_tenths_does_not_round_the_step() {
    for (on, faces, criticals) in [(false, &[1; 2][..], 1), (true, &[1; 4], 2)] {
        let mut battle = at("Attack", &house("exact_tenths", on), "", "hull = 95");
        assert_eq!(
            battle
                .ruling("damage Blue 9", &[])
                .ruling("damage Blue 10", faces)
                .times_logged("critical"),
            criticals
        );
    }
}

#[test]
fn t_crit_10_no_crit_cascade_leaves_out_hull_lost_to_criticals() {
    for (on, faces, criticals) in [(false, &[3, 4, 6, 1, 1][..], 2), (true, &[3, 4, 6], 1)] {
        let mut battle = at("Attack", &house("no_crit_cascade", on), "", "hull = 50");
        assert_eq!(
            (
                battle
                    .ruling("damage Blue 5", faces)
                    .times_logged("critical"),
                battle.hull_lost(BLUE)
            ),
            (criticals, 11)
        );
    }
}

#[test]
fn t_crit_10_the_attacks_critical_comes_before_the_sustained_ones() {
    let mut battle = at("Attack", "", "", "hull = 100");
    battle.fire(&[5, 6, 6, 6, 4, 4, 1, 1]);
    assert_eq!(
        [Location::MDrive, Location::Sensors].map(|location| battle.severity(BLUE, location)),
        [2, 1]
    );
}

#[test]
fn t_crit_10_criticals_stop_at_hull_zero() {
    assert_eq!(
        at("Attack", "", "", "hull = 14")
            .fire(&[5, 6, 6, 6])
            .fate(BLUE),
        Fate::Wrecked
    );
    let mut battle = at("Attack", "", "", "hull = 10");
    assert_eq!(
        (
            battle.ruling("damage Blue 6", &[3, 4, 4]).fate(BLUE),
            battle.times_logged("critical")
        ),
        (Fate::Wrecked, 1)
    );
}

#[test]
fn t_hp_1_starting_damage_has_had_its_criticals() {
    let mut battle = at("Attack", "", "", "hull = 100; hull_left = 65");
    assert_eq!(
        battle
            .ruling("damage Blue 4", &[])
            .ruling("damage Blue 1", &SENSORS)
            .times_logged("critical"),
        1
    );
}

#[test]
fn t_crit_14_damage_spreads_to_one_new_hull_cell() {
    for (before, spread, dice, after) in [(2, 2, 4, 4), (4, 5, 6, 6), (6, 1, 6, 6)] {
        let mut battle = at(
            "Attack",
            "",
            "",
            &format!("criticals = {{ hull = {before} }}"),
        );
        battle.ruling(
            "critical Blue power 6",
            &[vec![spread], vec![1; dice]].concat(),
        );
        assert_eq!(
            (
                battle.severity(BLUE, Location::Hull),
                battle.hull_lost(BLUE)
            ),
            (after, dice as i32)
        );
    }
}

#[test]
fn t_crit_12_a_d3_is_half_a_die_rounded_up() {
    let left = [1, 2, 3, 4, 5, 6].map(|die| {
        at("Attack", "", "", "")
            .ruling("critical Red armour 2", &[die])
            .red()
            .condition
            .armour
    });
    assert_eq!(left, [3, 3, 2, 2, 1, 1]);
}

#[test]
fn t_crit_13_t_pwr_5_plant_and_drive_losses_add_up() {
    assert_eq!(
        at(
            "Attack",
            "",
            "thrust = 6; criticals = { power_plant = 2, m_drive = 3 }",
            ""
        )
        .thrust(RED),
        2
    );
}

#[test]
fn t_crit_16_picks_skip_the_destroyed_and_harm_is_kept() {
    let mut battle = at("Attack", "", "turrets = ['triple pulse']", "");
    battle
        .ruling("critical Red weapon 1", &[3])
        .ruling("critical Red weapon 3", &[1])
        .ruling("critical Red weapon 4", &[1, 1]);
    assert_eq!(
        battle.red().mounts[0].harm[..3],
        [Harm::Destroyed, Harm::Destroyed, Harm::Impaired]
    );
    battle
        .ruling("critical Red weapon 5", &[1, 1])
        .ruling("critical Red weapon 6", &[1, 1, 1]);
    assert_eq!(battle.severity(RED, Location::Hull), 3);
}

#[test]
fn t_crit_16_an_impaired_weapon_spoils_a_linked_roll_unless_left_out() {
    let red =
        "turrets = ['triple pulse']; mounts = [{ mount = 1, weapons = ['impaired', 'disabled'] }]";
    for (order, faces, damage) in [
        ("fire-blue", &[2, 3, 6, 3, 3][..], 4),
        ("fire-blue spare", &[2, 3, 3, 3], 2),
    ] {
        assert_eq!(
            at("Attack", "", red, "")
                .order("Red", "turret-1", order, faces)
                .hull_lost(BLUE),
            damage
        );
    }
}

#[test]
fn t_crit_17_a_share_is_at_most_everything() {
    assert_eq!(
        at("Attack", "", "", "")
            .ruling("critical Red cargo 3", &[6, 6])
            .red()
            .condition
            .cargo,
        0
    );
}

#[test]
fn t_crit_17_victims_include_the_unconscious_and_never_the_dead() {
    let red = "crew = [{ duty = 'captain', wounds = 21 }, { duty = 'pilot', wounds = 14 }, { duty = 'engineer' }]";
    assert_eq!(
        at("Attack", "", red, "")
            .ruling("critical Red crew 1", &[1, 2])
            .wounds(RED),
        [21, 16, 0]
    );
    assert_eq!(
        at("Attack", "", red, "")
            .ruling("critical Red crew 3", &[6, 1, 1, 2, 2])
            .wounds(RED),
        [21, 16, 4]
    );
}

#[test]
fn t_crit_18_an_emptied_tank_stops_the_plant_from_the_next_round() {
    let mut battle = at("Actions", "", "fuel = 3; criticals = { fuel = 2 }", "");
    assert_eq!((battle.red().condition.fuel, battle.power(RED).0), (0, 107));
    assert_eq!(battle.next_round("Manoeuvre").power(RED).0, 0);

    let mut battle = at("Manoeuvre", "", "", "fuel = 0");
    assert_eq!(
        battle
            .ruling("critical Red fuel 4", &[])
            .to(1, "Actions", &[])
            .power(RED)
            .0,
        107
    );
    assert_eq!(
        (
            battle.power(BLUE).0,
            battle.next_round("Manoeuvre").power(RED).0
        ),
        (0, 0)
    );
}

#[test]
fn t_rep_7_t_crit_6_a_critical_beyond_six_ends_the_fix() {
    let mut battle = at("Actions", "", "criticals = { m_drive = 6 }", "");
    assert_eq!(
        battle
            .order("Red", "Engineer", "repair-m-drive", &[6, 6])
            .thrust(RED),
        0
    );
    assert_eq!(
        battle
            .next_round("Actions")
            .order("Red", "Engineer", "repair-m-drive", &[6, 6, 1])
            .thrust(RED),
        2
    );
    assert_eq!(
        battle.ruling("critical Red m-drive", &[1; 6]).thrust(RED),
        0
    );
}

#[test]
fn t_crit_12_a_second_crew_critical_can_only_bring_the_end_of_life_support_nearer() {
    for (round, die, rounds) in [(3, 4, 4), (8, 6, 3), (10, 6, 1)] {
        let mut battle = at("Attack", "", "", "");
        battle
            .ruling("critical Red crew 2", &[1])
            .assert_says("will fail in 10 rounds");
        battle
            .to(round, "Attack", &[])
            .ruling("critical Red crew 4", &[die]);
        battle.assert_says(&format!("will fail in {rounds} round"));
        assert_eq!(battle.red().air_until, Some(round + rounds));
        battle
            .ruling("critical Red crew 6", &[])
            .assert_says("life support fails");
    }
    let mut battle = at("Attack", "", "", "");
    battle
        .ruling("critical Red crew 2", &[1])
        .to(12, "Attack", &[]);
    battle
        .ruling("critical Red crew 4", &[6])
        .assert_says("life support fails");
}

#[test]
fn t_rep_7_life_support_held_past_its_time_fails_the_round_after_a_new_critical() {
    let mut battle = at("Actions", "", "", "");
    battle
        .ruling("critical Red crew 2", &[1])
        .order("Red", "Engineer", "repair-crew", &[6, 6, 6])
        .to(15, "Attack", &[]);
    battle
        .ruling("critical Red crew 4", &[6])
        .assert_says("will fail in 1 round");
}

#[test]
fn t_crit_17_each_victim_is_picked_from_those_not_yet_hit() {
    let mut battle = at("Attack", "", "", "");
    battle.ruling("critical Red crew 3", &[3, 5, 1, 1, 4, 1, 2, 3, 2, 2]);
    assert_eq!(
        (battle.wounds(RED), battle.roll("which one").dice.sides),
        (vec![0, 0, 4, 3, 2], 3)
    );
}

#[test]
fn t_dmg_5_t_ed_4_protection_counts_when_a_station_is_destroyed() {
    let mut battle = at(
        "Attack",
        "edition = '2022'",
        "crew = [{ duty = 'pilot', protection = 5 }]",
        "",
    );
    assert_eq!(
        battle.ruling("critical Red bridge 4", &[3, 4]).wounds(RED),
        [7]
    );
}

#[test]
fn t_dmg_5_only_a_death_in_this_battle_counts_in_the_losses() {
    let mut battle = at(
        "Attack",
        "",
        "crew = [{ duty = 'captain', wounds = 21 }, { duty = 'pilot' }]",
        "",
    );
    let killed = ["Captain 1", "Pilot 20", "Pilot 1", "Pilot 1"].map(|hurt| {
        battle
            .ruling(&format!("hurt Red {hurt}"), &[])
            .losses(RED)
            .crew_killed
    });
    assert_eq!(killed, [false, false, true, true]);
}
