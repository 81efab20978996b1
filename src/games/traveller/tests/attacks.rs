//! Direct fire and damage (sections 5 and 6).

use super::*;

#[test]
fn t_atk_1_t_dmg_1_a_total_of_eight_hits_and_seven_misses() {
    assert_eq!(at("Attack", "", "", "").fire(&[2, 2]).events(), ["miss"]);
    assert_eq!(
        at("Attack", "", "", "").fire(&[2, 3, 3, 4]).hull_lost(BLUE),
        3
    );
}

#[test]
fn t_range_1_the_direct_fire_dm_of_every_band() {
    let red = "crew_skill = 0; turrets = [[{ damage = '1D', reach = 'distant' }]]";
    let dms = [
        "adjacent",
        "close",
        "short",
        "medium",
        "long",
        "very long",
        "distant",
    ]
    .map(|band| {
        at(
            "Attack",
            &format!("range = '{band}'; house_rules.no_dogfights = true"),
            red,
            "",
        )
        .fire(MISS)
        .dms("attack")
    });
    assert_eq!(dms, [0, 0, 1, 0, -2, -4, -6]);
}

#[test]
fn t_wpn_1_t_atk_3_each_weapon_has_its_dm_and_reach() {
    let weapons = [
        ("turrets = [['beam']]", "turret-1", "medium", "long", 4),
        (
            "turrets = [['pulse']]",
            "turret-1",
            "long",
            "'very long'",
            2,
        ),
        (
            "turrets = [['particle']]",
            "turret-1",
            "'very long'",
            "distant",
            0,
        ),
        (
            "barbettes = ['particle']",
            "barbette-1",
            "'very long'",
            "distant",
            0,
        ),
    ];
    for (red, mount, reach, beyond, dm) in weapons {
        let mut battle = at("Attack", "", red, "");
        assert_eq!(
            battle
                .ruling(&format!("move Red {beyond}"), &[])
                .barred("Red", mount, "fire-blue"),
            Some("T-ATK-3")
        );
        battle
            .ruling(&format!("move Red {reach}"), &[])
            .order("Red", mount, "fire-blue", MISS);
        assert_eq!(battle.dm("attack", "T-WPN-1"), dm);
    }
}

#[test]
fn t_atk_4_a_mount_fires_one_type_once_a_round() {
    let mut battle = at(
        "Attack",
        "",
        "turrets = [['beam', 'pulse', 'beam']]",
        "armour = 0",
    );
    battle.order("Red", "turret-1", "fire-1-blue", &[1, 2, 3]);
    assert_eq!(
        (battle.hull_lost(BLUE), battle.is_open("Red", "turret-1")),
        (3 + 1, false)
    );
    assert!(battle.next_round("Attack").is_open("Red", "turret-1"));
}

#[test]
fn t_atk_5_t_hp_2_each_linked_weapon_adds_one_a_die() {
    let turrets = [
        ("double beam", &[1, 2, 1][..], 1 + 1),
        ("triple beam", &[1, 2, 1], 1 + 2),
        ("double pulse", &[2, 3, 1, 1], 2 + 2),
        ("triple pulse", &[2, 3, 1, 1], 2 + 4),
        ("quad pulse", &[2, 3, 1, 1], 2 + 6),
        ("double particle", &[3, 4, 1, 1, 1], 3 + 3),
    ];
    for (turret, faces, damage) in turrets {
        let mut battle = at(
            "Attack",
            "",
            &format!("turrets = ['{turret}']"),
            "armour = 0",
        );
        assert_eq!(battle.fire(faces).hull_lost(BLUE), damage, "{turret}");
    }
}

#[test]
fn t_atk_6_t_atk_7_the_pilot_fires_one_turret_at_minus_two_and_fixed_mounts_freely() {
    let red = "turrets = ['2x single pulse']; fixed = ['pulse']; crew = [{ duty = 'pilot', skills = 'Gunner-1' }]";
    let mut battle = at("Attack", "", red, "");
    assert_eq!(
        battle
            .order("Red", "fixed-mount-1", "fire-blue", MISS)
            .dms("attack"),
        3
    );
    assert_eq!(
        battle
            .order("Red", "turret-1", "fire-blue-pilot", MISS)
            .dms("attack"),
        1
    );
    assert_eq!(
        battle.barred("Red", "turret-2", "fire-blue-pilot"),
        Some("T-ATK-6")
    );
    assert_eq!(
        battle
            .next_round("Attack")
            .barred("Red", "turret-2", "fire-blue-pilot"),
        None
    );
}

#[test]
fn t_man_3_aid_helps_every_shot_of_this_round_only() {
    let mut battle = at("Manoeuvre", "", "turrets = ['2x single pulse']", "");
    battle
        .order("Red", "helm", "hold aid", &[4, 4])
        .to(1, "Attack", &[]);
    assert_eq!(battle.fire(MISS).dms("attack"), 5);
    assert_eq!(
        battle
            .order("Red", "turret-2", "fire-blue", MISS)
            .dms("attack"),
        5
    );
    assert_eq!(battle.next_round("Attack").fire(MISS).dms("attack"), 3);
}

#[test]
fn t_ed_10_no_barbette_multiple_drops_the_tripling_after_armour() {
    for (on, damage) in [(false, (8 + 1 - 4) * 3), (true, 8 + 1 - 4)] {
        let mut battle = at(
            "Attack",
            &house("no_barbette_multiple", on),
            "barbettes = ['particle']",
            "",
        );
        battle
            .order("Red", "barbette-1", "fire-blue", &[4, 4, 2, 2, 2, 2])
            .assert_says("radiation");
        assert_eq!(battle.hull_lost(BLUE), damage);
    }
}

#[test]
fn t_ed_6_target_size_dm_is_one_a_full_thousand_tons_up_to_six() {
    for (on, tons, dm) in [
        (false, 3000, 0),
        (true, 999, 0),
        (true, 1000, 1),
        (true, 2999, 2),
        (true, 9000, 6),
    ] {
        let mut battle = at(
            "Attack",
            &house("target_size_dm", on),
            "crew_skill = 0",
            &format!("tons = {tons}"),
        );
        assert_eq!(
            battle
                .ruling("move Red long", &[])
                .fire(&[1; 4][..if dm == 6 { 4 } else { 2 }])
                .dms("attack"),
            dm
        );
    }
}

#[test]
fn t_ed_7_t_crit_11_called_shots_place_the_critical_at_minus_two() {
    let mut battle = at(
        "Attack",
        "range = 'short'; house_rules.called_shots = true",
        "",
        "hull = 100",
    );
    battle.order("Red", "turret-1", "fire-blue call=7", &[6, 6, 4, 4, 1, 1]);
    assert_eq!(
        (battle.dms("attack"), battle.hull_lost(BLUE)),
        (3 + 1 - 2, 10)
    );
    assert_eq!(
        [Location::MDrive, Location::Sensors].map(|location| battle.severity(BLUE, location)),
        [1, 1]
    );
}

#[test]
fn called_shots_are_offered_only_under_the_rule_and_at_short_or_nearer() {
    use crate::engine::Rules;
    for (on, range, offered) in [
        (true, "short", true),
        (true, "medium", false),
        (false, "short", false),
    ] {
        let battle = at(
            "Attack",
            &format!("range = '{range}'; {}", house("called_shots", on)),
            "",
            "",
        );
        let view = battle.view();
        let turret = Traveller::posts(battle.view(), RED)[0];
        let dials = Traveller::dials(view, turret, Traveller::orders(view, turret)[0]);
        assert_eq!(dials.iter().any(|dial| dial.key == "call"), offered);
    }
}

#[test]
fn the_2022_edition_turns_on_exactly_the_options_of_section_19() {
    let six = [
        "lock_plus_two",
        "severity_from_effect",
        "dock_minus_two",
        "crit_table_2022",
        "target_size_dm",
        "called_shots",
    ];
    let rules = |top: &str| battle_of(top, &["", ""]).setup.options.house;
    assert_eq!(
        rules("edition = '2022'"),
        rules(&format!(
            "{}; {}",
            six.map(|rule| house(rule, true)).join(";"),
            house("no_barbette_multiple", false)
        ))
    );
    assert!(!rules("edition = '2022'; house_rules.called_shots = false").called_shots);
}
