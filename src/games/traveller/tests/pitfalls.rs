//! Faults that referees have reported in other tools.

use super::*;
use crate::engine::{NamedModifier, Refereeing};

/// One pulse laser with a gunner's DM of +2, at Hull 80 and Armour 4.
fn the_shot(faces: &[u16]) -> Battle {
    let mut battle = at(
        "Attack",
        "",
        "crew = [{ duty = 'gunner', skills = 'Gunner-1', dex = 9 }]",
        "hull = 80",
    );
    battle.fire(faces);
    battle
}

#[test]
fn effect_is_part_of_damage() {
    let battle = the_shot(&[4, 4, 3, 3]);
    assert_eq!(
        (battle.effect("attack"), battle.blue().condition.hull),
        (4, 74)
    );
}

#[test]
fn a_miss_names_every_dm_and_draws_no_damage_dice() {
    let battle = the_shot(&[1, 2]);
    let named: Vec<_> = battle
        .roll("attack")
        .modifiers
        .iter()
        .map(|dm| (dm.label.to_words(), dm.value))
        .collect();
    assert_eq!(
        named,
        [("Gunner (turret)", 1), ("DEX", 1), ("pulse laser", 2)]
            .map(|(label, dm)| (label.to_string(), dm))
    );
    assert_eq!(
        (
            battle.total("attack"),
            battle.events(),
            battle.hull_lost(BLUE)
        ),
        (7, vec!["miss"], 0)
    );
}

#[test]
fn t_check_1_a_natural_twelve_or_two_is_nothing_special() {
    let battle = the_shot(&[6, 6, 1, 1, 1, 1]);
    assert_eq!((battle.effect("attack"), battle.hull_lost(BLUE)), (8, 6));
    assert_eq!(
        at("Attack", "", "crew_skill = 4", "")
            .fire(&[1, 1, 3, 3])
            .hull_lost(BLUE),
        2
    );
    assert_eq!(
        at("Attack", "", "crew = [{ duty = 'gunner', dex = 0 }]", "")
            .ruling("move Red long", &[])
            .fire(&[6, 6])
            .events(),
        ["miss"]
    );
}

#[test]
fn t_crit_6_severity_stops_at_six_and_the_hull_pays() {
    let mut battle = at("Attack", "", "", "");
    for severity in 1..=6 {
        assert_eq!(
            battle
                .ruling("critical Blue sensors 1", &[])
                .severity(BLUE, Location::Sensors),
            severity
        );
    }
    battle.ruling("critical Blue sensors 1", &[3; 6]);
    assert_eq!(
        (
            battle.severity(BLUE, Location::Sensors),
            battle.hull_lost(BLUE)
        ),
        (6, 18)
    );
}

#[test]
fn overloads_use_int_going_offline_edu_and_repairs_the_better() {
    let tasks = [
        ("overload-drive", "overload drive"),
        ("overload-plant", "overload plant"),
        ("offline sensors", "offline system"),
        ("repair-sensors", "repair"),
    ];
    for (scores, dms) in [
        ("int = 12, edu = 5", [2, 2, -1, 2]),
        ("int = 5, edu = 12", [-1, -1, 2, 2]),
    ] {
        let red = format!(
            "criticals = {{ sensors = 1 }}; crew = [{{ duty = 'engineer', skills = 'Engineer-0', {scores} }}]"
        );
        let found = tasks.map(|(order, purpose)| {
            at("Actions", "", &red, "")
                .order("Red", "Engineer", order, &[3, 3])
                .dm(purpose, "T-CHECK-3")
        });
        assert_eq!(found, dms);
    }
}

#[test]
fn the_smart_bonus_does_not_underflow() {
    for (ours, theirs, faces, smart) in [(9, 15, MISS, 1), (15, 9, &[1; 6], 6)] {
        let mut battle = at(
            "Attack",
            "",
            &format!("tl = {ours}; turrets = [['missile']]"),
            &format!("tl = {theirs}"),
        );
        assert_eq!(
            battle
                .launch()
                .to(1, "Actions", faces)
                .dm("salvo attack", "T-MSL-7"),
            smart
        );
    }
}

#[test]
fn a_salvo_ends_with_a_line_when_its_target_is_wrecked_jumps_or_is_removed() {
    let targeted = || {
        let mut battle = battle_of("range = 'long'", &[RACKS, "", ""])
            .running("Blue", "first")
            .opened("Attack");
        battle.launch().to(1, "Actions", &[]);
        battle
    };
    let [mut wrecked, mut jumped, mut removed] = [targeted(), targeted(), targeted()];
    wrecked.ruling("damage Blue 1000", &[]);
    jumped
        .order("Blue", "Engineer", "jump", &[6; 5])
        .to(2, "Manoeuvre", &[1; 6]);
    removed.lines.clear();
    removed.act(|setup, state, host| Traveller::set_fate(setup, state, BLUE, Fate::Removed, host));
    for mut battle in [wrecked, jumped, removed] {
        assert_eq!(
            (battle.times_logged("salvo_lost"), battle.in_flight()),
            (1, vec![])
        );
        assert!(
            battle
                .to(3, "Attack", &[])
                .totals("salvo attack")
                .is_empty()
        );
    }
}

#[test]
fn ammunition_is_counted_and_stays_spent() {
    let blue = "turrets = [['sand']]; mounts = [{ mount = 1, sand = 2 }]";
    let mut battle = at("Attack", "", "turrets = ['3x single pulse']", blue);
    battle.always("sand", "yes");
    let uses = [
        ("turret-1", &[1, 1, 1, 1][..]),
        ("turret-2", &[6, 6, 1, 1, 1]),
        ("turret-3", MISS),
    ]
    .map(|(turret, faces)| {
        (
            battle
                .order("Red", turret, "fire-blue", faces)
                .times_asked("sand"),
            battle.blue().mounts[0].magazine.sand,
        )
    });
    assert_eq!(uses, [(1, 1), (1, 0), (0, 0)]);
    let mut next = battle.next_battle().opened("Attack");
    assert_eq!(
        (
            next.blue().mounts[0].magazine.sand,
            next.fire(MISS).times_asked("sand")
        ),
        (0, 0)
    );
}

#[test]
fn a_printed_ship_is_kept_as_typed() {
    let red = "hull = 88; thrust = 6; turrets = [[{ name = 'plasma gun', damage = '3D+2', reach = 'long', dm = 1 }]]";
    let mut battle = battle_of("", &[red, ""]).next_battle().opened("Attack");
    assert_eq!(
        (
            battle.setup.ships[RED].design.tons,
            battle.red().condition.hull,
            battle.thrust(RED)
        ),
        (200, 88, 6)
    );
    battle.fire(&[3, 3, 1, 2, 3]).assert_says("plasma gun");
    assert_eq!(
        (battle.effect("attack"), battle.hull_lost(BLUE)),
        (0, 6 + 2 - 4)
    );
}

#[test]
fn copies_share_nothing() {
    let fighters = "name = 'Dart'; class = 'light-fighter'; count = 2";
    let mut battle = at("Attack", "", fighters, "");
    let untouched = battle.state.ships[1].clone();
    battle
        .ruling("damage 'Dart 1' 1", &[3, 3])
        .ruling("hurt 'Dart 1' Pilot 3", &[]);
    assert_eq!(
        (battle.red().condition.hull, battle.red().condition.armour),
        (3, 1)
    );
    assert_eq!(battle.state.ships[1], untouched);
    assert_eq!(
        battle.setup.ships[0].design,
        battle_of("", &[fighters]).setup.ships[0].design
    );
}

#[test]
fn a_one_round_bonus_shows_once_on_that_pilots_checks_and_lapses() {
    let shown = |battle: &Battle, purpose: &str| -> Vec<i32> {
        battle
            .roll(purpose)
            .modifiers
            .iter()
            .filter(|dm| dm.label == "inspired")
            .map(|dm| dm.value)
            .collect()
    };
    let mut battle = at("Manoeuvre", "", "", "");
    let bonus = NamedModifier {
        skill: None,
        label: "inspired".into(),
        value: 3,
        ship: RED,
        person: Some(PersonId::new(1)),
        check: None,
        until: Some(1),
    };
    battle.setup.modifiers.push(bonus);
    assert_eq!(
        shown(battle.order("Red", "helm", "hold aid", MISS), "aid gunners"),
        [3]
    );
    assert_eq!(battle.dms("aid gunners"), 4);
    assert!(
        shown(
            battle.order("Blue", "helm", "hold aid", MISS),
            "aid gunners"
        )
        .is_empty()
    );
    assert!(shown(battle.to(1, "Attack", &[]).fire(MISS), "attack").is_empty());
    assert_eq!(
        battle
            .next_round("Manoeuvre")
            .order("Red", "helm", "hold aid", MISS)
            .dms("aid gunners"),
        1
    );
}
