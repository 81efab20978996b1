//! Hull and sensor options, software and thrusters (sections 6, 7 and 9 of `docs/rules/high-guard.md`).

mod vacancies;

use super::*;
use crate::engine::Sum;
use crate::games::traveller::crew::Skill;
use crate::games::traveller::design::program_keys;
use crate::games::traveller::systems::offers::program_sets;

const ONLY_A_PILOT: &str = "crew = [{ name = 'Pilot', duty = 'pilot', skills = 'Pilot-1' }]";
const ONLY_AN_ENGINEER: &str = "crew = [{ name = 'Tam', duty = 'engineer' }]";
const THRUSTER: &str = "thruster = 3; burn = 4";

/// Red and Blue at a Step of round 1, each running all that it can.
fn running(step: &str, red: &str, blue: &str) -> Battle {
    battle_of("", &[red, blue])
        .running("Red", "first")
        .running("Blue", "first")
        .opened(step)
}

fn with(software: &str) -> String {
    format!(
        "computer = 60; software = ['{}']",
        software.replace(", ", "', '")
    )
}

#[test]
fn h_hull_1_h_hull_2_reflec_stops_lasers_and_outlasts_the_armour() {
    for (weapon, blue, faces, lost) in [
        ("pulse", "reflec = true", &[3, 3, 5, 5][..], 10 + 1 - 4 - 3),
        (
            "pulse",
            "reflec = true; armour_left = 0",
            &[3, 3, 5, 5],
            10 + 1 - 3,
        ),
        ("particle", "reflec = true", &[4, 4, 5, 5, 5], 15 + 1 - 4),
        ("pulse", "hull = 1100", &[3, 3, 5, 5], 10 + 1 - 4),
    ] {
        let mut battle = at("Attack", "", &format!("turrets = ['{weapon}']"), blue);
        assert_eq!(
            battle.fire(faces).hull_lost(BLUE),
            lost,
            "{weapon} at {blue}"
        );
    }
    let both = "rules = 'traveller'\n[[ship]]\ntons = 100\nthrust = 1\nreflec = true\nstealth = 'enhanced'";
    assert!(crate::testing::conformance::setup_of::<Traveller>(both).is_err());
}

#[test]
fn h_sens_2_h_sens_3_signal_processing_helps_sensor_checks_and_draws_power() {
    for (kind, dm, draw) in [("none", 0, 0), ("improved", 2, 1), ("enhanced", 4, 2)] {
        let red = format!("signal_processing = '{kind}'; power = 200");
        let mut battle = at("Actions", "", &red, "");
        assert_eq!(battle.power(RED).1, 200 - 87 - draw);
        assert_eq!(
            battle
                .order("Red", OPERATOR, "lock-blue", &[3, 3])
                .dms("sensor lock"),
            1 + dm
        );
        let mut battle = at("Actions", "", &red, "");
        battle.order("Red", OPERATOR, "jam-blue", &[3; 4]);
        assert_eq!(battle.totals("electronic warfare"), [7, 7]);
    }
}

#[test]
fn h_sens_2_h_soft_1_improved_processing_doubles_the_enemys_suite_and_software() {
    let red = format!("countermeasures = 4; {}", with("electronic warfare/2"));
    for (kind, breaking, jamming) in [
        ("none", [7, 1], [5, 1]),
        ("improved", [13, 3], [9, 1]),
        ("enhanced", [7, 5], [5, 1]),
    ] {
        let battle = running("Actions", &red, &format!("signal_processing = '{kind}'"));
        let operator = battle.view().best_operator(RED, Skill::Sensors);
        let dms = |skill| {
            battle
                .view()
                .warfare::<Sum>(RED, operator, BLUE, skill)
                .map(|check| check.opposed().base_effect())
        };
        assert_eq!(
            (dms(Skill::Sensors), dms(Skill::Comms)),
            (breaking, jamming),
            "{kind}"
        );
    }
}

#[test]
fn h_ex_18_a_nightjar_decoys_four_missiles() {
    let mut battle = battle_of(
        "range = 'long'; edition = '2022'",
        &[
            "turrets = ['2x triple missile']",
            "class = 'nightjar-stalker'",
        ],
    )
    .running("Blue", "evade-1-jump-control-1-electronic-warfare-1")
    .opened("Attack");
    battle
        .launch()
        .order("Red", "turret-2", "launch-blue", &[])
        .to(1, "Actions", &[]);
    let operator = battle.view().best_operator(BLUE, Skill::Sensors).unwrap();
    let name = battle.setup.person(BLUE, operator).to_string();
    battle.order("Blue", &name, "counter-1", &[3, 4]);
    assert_eq!(
        (battle.total("countermeasures"), battle.in_flight()),
        (14, vec![2])
    );
}

#[test]
fn h_soft_1_fire_control_and_launch_solution() {
    for (order, dm) in [
        ("fire-blue", 2),
        ("fire-blue points=1", 2),
        ("fire-blue points=3", 3),
    ] {
        let mut battle = running(
            "Attack",
            &format!(
                "{}; sensors = 'basic'",
                with("advanced fire control/2, fire control/3")
            ),
            &with("evade/3"),
        );
        assert_eq!(
            battle.order("Red", "turret-1", order, MISS).dms("attack"),
            dm,
            "{order}"
        );
    }
    let mut battle = battle_of(
        "range = 'long'",
        &[&format!("{RACKS}; {}", with("launch solution/1")), ""],
    );
    battle.answer("Red software", "first");
    let mut battle = battle.opened("Attack");
    battle.launch().to(2, "Actions", MISS);
    assert_eq!(
        (
            battle.red().running[Program::LaunchSolution],
            battle.dm("salvo attack", "H-SOFT-1")
        ),
        (0, 1)
    );
}

#[test]
fn h_soft_1_h_hp_30_battle_system_counts_at_the_opening_as_far_as_it_fits() {
    for (computer, dm) in [(15, 3), (10, 2), (0, 0)] {
        let mut battle = battle_of(
            "",
            &[
                &format!("computer = {computer}; software = ['battle system/3']"),
                "",
            ],
        );
        battle.answer("Red tactics", "yes");
        assert_eq!(battle.opened("Manoeuvre").dm("tactics", "H-SOFT-1"), dm);
    }
}

#[test]
fn h_soft_2_h_hp_31_point_defence_covers_one_ally_or_all() {
    for level in [1, 2] {
        let escort = format!("side = 'Blue'; {}", with(&format!("point defence/{level}")));
        let mut battle = battle_of(
            "",
            &[RACKS, "turrets = []; side = 'Blue'; count = 2", &escort],
        )
        .running("Green", "first")
        .opened("Manoeuvre");
        let [escort, first, second] = ["Green", "Blue 1", "Blue 2"].map(|name| battle.id(name));
        let covered = |battle: &Battle| {
            [first, second].map(|ally| battle.view().defenders_of(ally).any(|ship| ship == escort))
        };
        assert_eq!(
            (covered(&battle), battle.is_open("Green", "cover")),
            ([true, level == 2], level == 1)
        );
        if level == 1 {
            battle
                .order("Green", "cover", "cover-blue-2", &[])
                .next_round("Manoeuvre");
            assert_eq!(covered(&battle), [false, true]);
        }
        let round = battle.state.progress.round;
        battle
            .always("point-defence", "yes")
            .to(round, "Attack", &[]);
        battle
            .order("Red", "turret-1", "launch-blue-2", &[])
            .to(round, "Actions", &[6, 6]);
        assert_eq!(
            (battle.roll("point defence").ship, battle.in_flight()),
            (escort, vec![])
        );
        battle.ruling("move Green long", &[]);
        assert_eq!(covered(&battle), [false, false]);
    }
}

#[test]
fn h_soft_3_broad_spectrum_tries_each_salvo_that_nobody_has() {
    let blue = format!(
        "countermeasures = 4; signal_processing = 'improved'; {}",
        with("broad spectrum ew, electronic warfare/1")
    );
    let mut battle = running("Attack", RACKS, &blue);
    battle.launch().to(1, "Actions", &[2, 3, 1, 1]);
    battle.assert_says("Blue's Broad Spectrum EW decoys 2 missiles");
    assert_eq!(
        (
            battle.dms("countermeasures"),
            battle.dm("salvo attack", "T-MSL-6")
        ),
        (7, 1)
    );

    for (range, is_tried, due) in [("long", true, 2), ("very long", false, 5)] {
        let mut battle = battle_of(
            &format!("range = '{range}'"),
            &[RACKS, &with("broad spectrum ew")],
        )
        .running("Blue", "first")
        .opened("Attack");
        battle.launch().to(1, "Actions", &[]);
        if is_tried {
            battle.order("Blue", OPERATOR, "counter-1", MISS);
        }
        assert_eq!(
            battle.to(due, "Actions", MISS).totals("countermeasures"),
            [0; 0],
            "{range}"
        );
    }
}

#[test]
fn h_soft_1_h_soft_4_the_optimiser_or_a_virtual_gunner_works_the_screens() {
    for (software, dm, reactions) in [("screen optimiser", 0, 2), ("virtual gunner/1", 1, 1)] {
        let blue = format!(
            "turrets = []; screens = ['2x nuclear damper']; {ONLY_A_PILOT}; {}",
            with(software)
        );
        let mut battle = running("Attack", "turrets = ['2x single fusion']", &blue);
        battle
            .always("screens", "yes")
            .fire(&[4, 4, 1, 1, 1, 2, 5, 5, 3, 3]);
        assert_eq!((battle.dms("screen"), battle.hull_lost(BLUE)), (dm, 0));
        assert_eq!(battle.view().screen_operator(BLUE).is_some(), reactions > 1);
    }
}

#[test]
fn h_soft_4_virtual_gunners_attack_and_react_but_do_nothing_else() {
    let crewless = format!(
        "turrets = ['pulse', 'sand']; {ONLY_A_PILOT}; {}",
        with("virtual gunner/2")
    );
    let mut battle = running("Attack", &crewless, &crewless);
    battle.assert_says("Virtual crew work turret 1 and turret 2 aboard Red.");
    battle.always("sand", "yes").fire(&[1, 1, 1, 1]);
    assert_eq!(
        (battle.dm("attack", "H-SOFT-4"), battle.dms("sand")),
        (2, 2)
    );
    assert!(
        !battle
            .to(1, "Actions", &[])
            .is_open("Red", "virtual-sensors")
    );
}

#[test]
fn h_soft_4_h_hp_30_a_virtual_crew_flies_dodges_fires_and_locks() {
    let blue = format!(
        "turrets = []; fixed = ['pulse']; {ONLY_AN_ENGINEER}; {}",
        with("virtual crew/2")
    );
    let mut battle = running("Manoeuvre", "", &blue);
    assert_eq!(battle.blue().initiative, 2 + 2 + 2);
    battle.order("Blue", "helm", "hold aid", &[3, 3]);
    assert_eq!(battle.dms("aid gunners"), 2);
    battle
        .to(1, "Attack", &[])
        .answer("dodge", "yes")
        .fire(MISS);
    assert_eq!(battle.dm("attack", "T-DODGE-3"), -2);
    assert_eq!(
        battle
            .order("Blue", "fixed-mount-1", "fire-red", MISS)
            .dm("attack", "H-SOFT-4"),
        2
    );
    battle
        .to(1, "Actions", &[])
        .order("Blue", "virtual-sensors", "lock-red", &[3, 3]);
    battle.assert_says("Blue's computer locks on to Red,");
    assert!(!battle.is_open("Blue", "virtual-sensors"));
}

#[test]
fn h_soft_1_h_hp_32_further_posts_take_what_processing_is_left() {
    for (software, computer, mounts) in [
        ("virtual gunner/0", 5, 10),
        ("virtual gunner/0", 6, 12),
        ("virtual crew/0", 5, 3),
        ("virtual crew/0", 6, 8),
    ] {
        let red = format!(
            "jump = 0; turrets = ['12x single pulse']; {ONLY_AN_ENGINEER}; computer = {computer}; software = ['{software}']"
        );
        let battle = battle_of("", &[&red, ""])
            .running("Red", "first")
            .opened("Manoeuvre");
        assert_eq!(
            battle.view().virtual_crew(RED).mounts.members().count(),
            mounts,
            "{software} on {computer}"
        );
    }
}

#[test]
fn h_soft_5_the_new_programs_go_first_and_the_virtual_ones_last() {
    let red = format!(
        "jump = 0; {ONLY_A_PILOT}; computer = 30; software = ['evade/1', 'launch solution/1', 'virtual gunner/2']"
    );
    let mut battle = battle_of("", &[&red, ""])
        .running("Red", "first")
        .opened("Attack");
    battle.ruling("critical Red computer 2", &[]);
    assert_eq!(
        program_keys(battle.red().running),
        ["Evade/1", "Virtual Gunner/2"]
    );
    battle
        .ruling("critical Red computer 5", &[])
        .assert_says("No virtual crew are left");
    assert_eq!(battle.view().usual_operator(RED, MountId::new(0)), None);
}

#[test]
fn h_hp_38_a_ship_with_every_program_is_offered_a_short_list_that_has_them_all() {
    let all = with(
        "evade/3, fire control/5, auto-repair/2, advanced fire control/3, electronic warfare/3, launch solution/3, \
        battle system/3, point defence/2, broad spectrum ew, screen optimiser, virtual gunner/2, virtual crew/2",
    );
    let battle = at("Manoeuvre", "", &all, "");
    let sets = program_sets(battle.view(), RED);
    assert!(sets.len() <= 12 && sets.iter().all(|&set| battle.view().fits(RED, set)));
    for (program, level) in battle.view().runnable(RED) {
        assert!(sets.iter().any(|set| set[program] == level), "{program:?}");
    }
}

#[test]
fn h_burn_1_h_burn_2_a_thruster_adds_thrust_for_a_round_while_its_burn_lasts() {
    let mut battle = battle_of("", &[THRUSTER, ""]);
    battle.always("burn", "first");
    let mut battle = battle.opened("Manoeuvre");
    assert_eq!(
        (battle.red().opening_thrust, battle.power(RED)),
        (2, battle.power(BLUE))
    );
    for (thrust, left) in [(5, 1), (3, 0), (2, 0)] {
        assert_eq!(
            (battle.thrust(RED), battle.red().condition.burn),
            (thrust, left)
        );
        battle.next_round("Manoeuvre");
    }
    assert_eq!(battle.times_asked("burn"), 0);
    let mut next = battle.next_battle();
    assert_eq!(next.red().condition.burn, 0);
    assert_eq!(next.ruling("restock Red", &[]).red().condition.burn, 4);
}

#[test]
fn h_burn_2_it_outlasts_the_drive_but_not_the_tanks_or_the_plant() {
    for (critical, thrust) in [
        ("m-drive 5", 2),
        ("fuel 4", 2),
        ("power-plant 4", 0),
        ("fuel 1", 4),
    ] {
        let mut battle = battle_of("", &[THRUSTER, ""]);
        battle.answer("burn", "burn-2");
        let mut battle = battle.opened("Attack");
        assert_eq!(
            battle
                .ruling(&format!("critical Red {critical}"), &[])
                .thrust(RED),
            thrust,
            "{critical}"
        );
    }
}
