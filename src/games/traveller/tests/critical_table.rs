//! Every cell of T-CRIT-12 and of the rows that T-ED-4 replaces, judged by what the ship can then do.

use std::fmt::Debug;

use super::*;
use crate::games::traveller::state::Harm;

/// A cell's dice, the Hull that it takes, and what the probe then finds.
type Cell<T> = (&'static [u16], i32, T);

/// Deals each Severity to a fresh Red, and probes it. `store::state` tests that each cell survives saving.
#[track_caller]
fn row<T: Debug + PartialEq>(
    (is_2022, location, red): (bool, &str, &str),
    probe: impl Fn(&mut Battle) -> T,
    cells: [Cell<T>; 6],
) {
    let top = format!(
        "house_rules.no_dogfights = true; {}",
        house("crit_table_2022", is_2022)
    );
    for (severity, (faces, hull_lost, expected)) in (1..).zip(cells) {
        let mut battle = battle_of(&top, &[red, ""])
            .running("Red", "first")
            .opened("Manoeuvre");
        battle.ruling(&format!("critical Red {location} {severity}"), faces);
        assert_eq!(battle.hull_lost(RED), hull_lost, "{location} {severity}");
        assert_eq!(probe(&mut battle), expected, "{location} {severity}");
    }
}

#[test]
fn t_crit_12_sensors() {
    let reach_and_dm = |battle: &mut Battle| {
        battle.to(1, "Actions", &[]);
        let reach = [
            "distant",
            "'very long'",
            "long",
            "medium",
            "short",
            "close",
            "adjacent",
        ]
        .into_iter()
        .find(|band| {
            battle
                .ruling(&format!("move Red {band}"), &[])
                .barred("Red", OPERATOR, "lock-blue")
                .is_none()
        })?;
        Some((
            reach,
            battle
                .order("Red", OPERATOR, "lock-blue", MISS)
                .dms("sensor lock")
                - 1,
        ))
    };
    let cells: [Cell<_>; 6] = [
        (&[], 0, Some(("distant", -2))),
        (&[], 0, Some(("medium", -2))),
        (&[], 0, Some(("short", -2))),
        (&[], 0, Some(("close", -2))),
        (&[], 0, Some(("adjacent", -2))),
        (&[], 0, None),
    ];
    row((false, "sensors", ""), reach_and_dm, cells);
}

#[test]
fn t_crit_12_crit_table_2022_power_plant() {
    let power_thrust_and_fire = |battle: &mut Battle| {
        let fires = battle
            .to(1, "Attack", &[])
            .barred("Red", "turret-1", "fire-blue")
            .is_none();
        (battle.power(RED).0, battle.thrust(RED), fires)
    };
    for (is_2022, thrusts) in [(false, [5, 4, 3]), (true, [6, 6, 6])] {
        let cells: [Cell<_>; 6] = [
            (&[], 0, (900, thrusts[0], true)),
            (&[], 0, (800, thrusts[1], true)),
            (&[], 0, (300, thrusts[2], true)),
            (&[], 0, (0, 0, false)),
            (&[3], 3, (0, 0, false)),
            (&[2, 3, 4], 7, (0, 0, false)),
        ];
        row(
            (is_2022, "power", "power = 1000; thrust = 6"),
            power_thrust_and_fire,
            cells,
        );
    }
}

#[test]
fn t_crit_12_fuel() {
    let fuel_by_round_and_power = |battle: &mut Battle| {
        let fuel =
            [1, 2, 9, 10].map(|round| battle.skip_to(round, "Attack", |_| 2).red().condition.fuel);
        (fuel, battle.power(RED).0)
    };
    let cells: [Cell<_>; 6] = [
        (&[], 0, ([100, 100, 100, 98], 107)),
        (&[], 0, ([100, 98, 84, 82], 107)),
        (&[3], 0, ([70, 68, 54, 52], 107)),
        (&[], 0, ([0; 4], 0)),
        (&[5], 5, ([0; 4], 0)),
        (&[3, 1, 2, 3], 6, ([0; 4], 0)),
    ];
    row((false, "fuel", ""), fuel_by_round_and_power, cells);
}

/// How each of four turrets fares when told to fire.
fn turrets(is_2022: bool) -> impl Fn(&mut Battle) -> [&'static str; 4] {
    move |battle| {
        battle.to(1, "Attack", &[]);
        [0, 1, 2, 3].map(|mount| {
            let turret = format!("turret-{}", mount + 1);
            if let Some(rule) = battle.barred("Red", &turret, "fire-blue") {
                return if rule == "impossible" {
                    "destroyed"
                } else {
                    "disabled"
                };
            }
            let has_bane = !is_2022 && battle.red().mounts[mount].harm[0] == Harm::Impaired;
            battle.order(
                "Red",
                &turret,
                "fire-blue",
                if has_bane { &[2, 6, 2] } else { &[2, 2] },
            );
            match (has_bane, battle.total("attack")) {
                (false, 7) => "fires",
                (false, 6) => "-1",
                (true, 7) => "Bane",
                _ => "wrong",
            }
        })
    }
}

const FOUR_TURRETS: &str = "turrets = ['4x single pulse']";

#[test]
fn t_crit_12_weapon() {
    let cells: [Cell<_>; 6] = [
        (&[1], 0, ["Bane", "fires", "fires", "fires"]),
        (&[2], 0, ["fires", "disabled", "fires", "fires"]),
        (&[3], 0, ["fires", "fires", "destroyed", "fires"]),
        (&[4, 2], 2, ["fires", "fires", "fires", "destroyed"]),
        (&[1, 3], 3, ["destroyed", "fires", "fires", "fires"]),
        (&[2, 4], 4, ["fires", "destroyed", "fires", "fires"]),
    ];
    row((false, "weapon", FOUR_TURRETS), turrets(false), cells);
}

#[test]
fn t_ed_4_crit_table_2022_weapon() {
    let cells: [Cell<_>; 6] = [
        (&[1], 0, ["-1", "fires", "fires", "fires"]),
        (&[2], 0, ["fires", "disabled", "fires", "fires"]),
        (&[3], 0, ["fires", "fires", "destroyed", "fires"]),
        (&[4, 2], 2, ["fires", "fires", "fires", "destroyed"]),
        (
            &[3, 1, 1, 5],
            5,
            ["destroyed", "destroyed", "fires", "fires"],
        ),
        (
            &[3, 4, 1, 2, 6],
            6,
            ["destroyed", "fires", "destroyed", "destroyed"],
        ),
    ];
    row((true, "weapon", FOUR_TURRETS), turrets(true), cells);
}

#[test]
fn t_crit_12_armour() {
    let stopped = |battle: &mut Battle| {
        let before = battle.hull_lost(RED);
        battle
            .to(1, "Attack", &[])
            .order("Blue", "turret-1", "fire-red", &[5, 5, 6, 6]);
        (
            battle.red().condition.armour,
            12 + 5 - (battle.hull_lost(RED) - before),
        )
    };
    let cells: [Cell<_>; 6] = [
        (&[], 0, (14, 14)),
        (&[3], 0, (13, 13)),
        (&[5], 0, (10, 10)),
        (&[6], 0, (9, 9)),
        (&[3, 4, 2], 2, (8, 8)),
        (&[6, 6, 1], 1, (3, 3)),
    ];
    row((false, "armour", "armour = 15"), stopped, cells);
}

#[test]
fn t_crit_12_t_crit_7_hull() {
    let cells: [Cell<_>; 6] = [
        (&[2], 2, 1),
        (&[2; 2], 4, 2),
        (&[2; 3], 6, 3),
        (&[2; 4], 8, 4),
        (&[2; 5], 10, 5),
        (&[2; 6], 12, 6),
    ];
    row(
        (false, "hull", "armour = 50"),
        |battle| battle.severity(RED, Location::Hull),
        cells,
    );
}

/// T-ED-8 keeps T-CRIT-13's M-Drive rows, so the two editions agree.
#[test]
fn t_crit_12_t_crit_13_m_drive_in_both_tables() {
    let thrust_and_control = |battle: &mut Battle| {
        let can_aid = battle.thrust(RED) > 0;
        (
            battle.thrust(RED),
            can_aid.then(|| {
                battle
                    .order("Red", "helm", "hold aid", MISS)
                    .dms("aid gunners")
                    - 1
            }),
        )
    };
    let cells: [Cell<_>; 6] = [
        (&[], 0, (6, Some(-1))),
        (&[], 0, (5, Some(-2))),
        (&[], 0, (4, Some(-3))),
        (&[], 0, (3, Some(-4))),
        (&[], 0, (0, None)),
        (&[4], 4, (0, None)),
    ];
    for is_2022 in [false, true] {
        row(
            (is_2022, "m-drive", "thrust = 6"),
            thrust_and_control,
            cells,
        );
    }
}

#[test]
fn t_crit_12_t_crit_17_cargo() {
    let cells: [Cell<_>; 6] = [
        (&[], 0, 86),
        (&[3], 0, 67),
        (&[2, 3], 0, 48),
        (&[], 0, 0),
        (&[1], 1, 0),
        (&[2], 2, 0),
    ];
    row(
        (false, "cargo", "cargo = 200; cargo_left = 95"),
        |battle| battle.red().condition.cargo,
        cells,
    );
}

#[test]
fn t_crit_12_t_hp_7_j_drive() {
    let state = |battle: &mut Battle| {
        battle.to(1, "Actions", &[]);
        match ["jump", "repair-j-drive"].map(|order| battle.barred("Red", "Engineer", order)) {
            [None, _] => {
                battle.order("Red", "Engineer", "jump", &[6; 5]);
                format!(
                    "plot {:+}, engage {:+}",
                    battle.dms("plot") + 2,
                    battle.dms("jump") - 2
                )
            }
            [_, None] => "disabled".into(),
            _ => "destroyed".into(),
        }
    };
    let cells: [Cell<String>; 6] = [
        (&[], 0, "plot +0, engage -2".into()),
        (&[], 0, "disabled".into()),
        (&[], 0, "destroyed".into()),
        (&[1], 1, "destroyed".into()),
        (&[2], 2, "destroyed".into()),
        (&[3], 3, "destroyed".into()),
    ];
    row((false, "j-drive", ""), state, cells);
}

#[test]
fn t_crit_12_t_crit_19_crew() {
    let wounds_and_last_air = |battle: &mut Battle| {
        let failure = battle
            .to(25, "Attack", &[])
            .lines
            .iter()
            .find(|line| line.event == "life_support");
        let round = failure.map(|line| line.round);
        (battle.wounds(RED), round)
    };
    let cells: [Cell<_>; 6] = [
        (&[2, 4], 0, (vec![0, 4, 0, 0, 0], None)),
        (&[2], 0, (vec![0; 5], Some(21))),
        (&[2, 1, 3, 3, 1, 6, 6], 0, (vec![6, 12, 0, 0, 0], None)),
        (&[3], 0, (vec![0; 5], Some(4))),
        (
            &[1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5],
            0,
            (vec![3, 6, 9, 12, 15], None),
        ),
        (&[], 0, (vec![0; 5], None)),
    ];
    row((false, "crew", ""), wounds_and_last_air, cells);
    at("Attack", "", "", "")
        .ruling("critical Red crew 6", &[])
        .assert_says("life support fails");
}

#[test]
fn t_crit_12_t_crit_20_computer() {
    let red =
        "jump = 0; computer = 21; software = ['fire control/4']; crew = [{ duty = 'engineer' }]";
    let level_dm_and_repair = |battle: &mut Battle| {
        let level = battle.to(1, "Attack", &[]).red().running[Program::FireControl];
        let dm = (level > 0).then(|| {
            battle
                .order("Red", "turret-1", "fire-blue-auto", MISS)
                .dms("attack")
                - 2
        });
        assert_eq!(
            battle.next_round("Actions").red().running[Program::FireControl],
            level
        );
        (
            level,
            dm,
            battle
                .barred("Red", "Engineer", "repair-computer")
                .is_none(),
        )
    };
    let cells: [Cell<_>; 6] = [
        (&[], 0, (4, Some(-2), true)),
        (&[], 0, (4, Some(-2), true)),
        (&[], 0, (3, Some(-2), true)),
        (&[], 0, (3, Some(-2), true)),
        (&[], 0, (0, None, true)),
        (&[], 0, (0, None, false)),
    ];
    row((false, "computer", red), level_dm_and_repair, cells);
}

#[test]
fn t_crit_13_the_computer_loses_exactly_one_rating_a_severity_from_two() {
    for severity in 1..=4 {
        let levels = [19 + severity, 18 + severity].map(|rating| {
            let red = format!("jump = 0; computer = {rating}; software = ['fire control/4']");
            let mut battle = battle_of("", &[&red, ""])
                .running("Red", "first")
                .opened("Attack");
            battle
                .ruling(&format!("critical Red computer {severity}"), &[])
                .red()
                .running[Program::FireControl]
        });
        assert_eq!(levels, [4, 3], "Severity {severity}");
    }
}

#[test]
fn t_ed_4_t_ed_8_crit_table_2022_bridge() {
    let helm_wounds_and_software = |battle: &mut Battle| {
        let has_helm = battle.is_open("Red", "helm");
        let levels = [1, 2, 3]
            .map(|round| battle.to(round, "Actions", &[]).red().running[Program::FireControl]);
        (has_helm, battle.wounds(RED)[1], levels)
    };
    let cells: [Cell<_>; 6] = [
        (&[2], 0, (false, 0, [4, 4, 4])),
        (&[], 0, (true, 0, [0, 0, 4])),
        (&[], 0, (true, 0, [2, 2, 2])),
        (&[2, 3, 4], 0, (false, 12, [2, 2, 2])),
        (&[], 0, (true, 0, [0, 0, 0])),
        (&[2, 2, 3, 5], 5, (false, 6, [0, 0, 0])),
    ];
    row(
        (
            true,
            "bridge",
            "jump = 0; computer = 20; software = ['fire control/4']",
        ),
        helm_wounds_and_software,
        cells,
    );
}

#[test]
fn t_ed_8_t_rep_7_a_repair_restores_a_disabled_station_and_not_a_destroyed_one() {
    for (severity, faces, has_helm) in [(1, &[2][..], true), (4, &[2, 1, 1], false)] {
        let mut battle = at("Actions", "edition = '2022'", "", "");
        battle
            .ruling(&format!("critical Red bridge {severity}"), faces)
            .order("Red", "Engineer", "repair-bridge", &[6, 6, 1]);
        assert_eq!(
            battle.next_round("Manoeuvre").is_open("Red", "helm"),
            has_helm
        );
    }
}

#[test]
fn t_ed_8_repair_steps_down_restores_a_station_only_once_the_critical_is_out_of_effect() {
    let mut battle = at(
        "Actions",
        "edition = '2022'; house_rules.repair_steps_down = true",
        "",
        "",
    );
    battle
        .ruling("critical Red bridge 1", &[2])
        .ruling("critical Red bridge 2", &[]);
    let has_pilot = [(); 2].map(|()| {
        battle
            .next_round("Actions")
            .order("Red", "Engineer", "repair-bridge", &[6, 6, 1])
            .red()
            .pilot
            .is_some()
    });
    assert_eq!(has_pilot, [false, true]);
}

#[test]
fn t_rep_7_from_bridge_five_only_a_disabled_station_is_left_to_repair() {
    for (has_station, severity, barred) in [
        (false, 3, None),
        (false, 5, Some("T-REP-5")),
        (true, 5, None),
    ] {
        let mut battle = at("Actions", "edition = '2022'", "", "");
        if has_station {
            battle.ruling("critical Red bridge 1", &[2]);
        }
        battle.ruling(&format!("critical Red bridge {severity}"), &[]);
        assert_eq!(
            battle.barred("Red", "Engineer", "repair-bridge"),
            barred,
            "Bridge {severity}"
        );
    }
}
