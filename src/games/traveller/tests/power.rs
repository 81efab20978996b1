//! Power and software (sections 12 and 13).

use super::*;

#[test]
fn t_pwr_1_t_wpn_2_t_wpn_4_what_each_mount_draws() {
    let mounts = [
        ("turrets = ['triple beam']", 13),
        ("turrets = [['particle', 'missile', 'sand']]", 9),
        ("turrets = ['empty double turret']", 1),
        ("turrets = []; barbettes = ['particle']", 15),
        ("turrets = []; fixed = ['pulse']", 4),
        ("mounts = [{ mount = 1, weapons = ['destroyed'] }]", 5),
    ];
    for (mount, draw) in mounts {
        assert_eq!(
            at("Attack", "", &format!("power = 182; {mount}"), "")
                .power(RED)
                .1,
            100 - draw,
            "{mount}"
        );
    }
}

#[test]
fn t_pwr_3_draws_round_up_point_by_point_and_the_supply_rounds_down() {
    let battle = at(
        "Attack",
        "edition = '2022'",
        "tons = 31; thrust = 3; power = 99; criticals = { power_plant = 1 }",
        "",
    );
    assert_eq!(battle.power(RED), (89, 89 - 7 - 2 - 3 * 4 - 5));
}

#[test]
fn t_pwr_4_a_shortfall_is_powered_in_order_and_skips_what_does_not_fit() {
    let cases = [
        (100, (true, 2, [true, true], 0)),
        (99, (true, 2, [true, false], 4)),
        (94, (true, 2, [false, true], 7)),
        (81, (true, 1, [true, true], 1)),
        (41, (false, 0, [false, false], 1)),
        (39, (true, 0, [true, false], 4)),
        (22, (true, 0, [false, false], 0)),
        (19, (false, 0, [false, false], 0)),
    ];
    for (power, expected) in cases {
        let mut battle = at(
            "Attack",
            "",
            &format!("power = {power}; turrets = ['triple pulse', 'single pulse']"),
            "",
        );
        let turrets = ["turret-1", "turret-2"]
            .map(|turret| battle.barred("Red", turret, "fire-blue").is_none());
        let sensors = battle
            .to(1, "Actions", &[])
            .barred("Red", OPERATOR, "lock-blue")
            .is_none();
        assert_eq!(
            (sensors, battle.thrust(RED), turrets, battle.power(RED).1),
            expected,
            "Power {power}"
        );
    }
}

#[test]
fn free_power_routing_favours_a_later_system_without_an_engineer() {
    for (on, thrust, barred) in [(false, 2, Some("T-PWR-4")), (true, 1, None)] {
        let mut battle = battle_of(&house("free_power_routing", on), &["power = 82", ""]);
        battle
            .answer("Red routing", "route thrust=1")
            .to(1, "Attack", &[6, 6, 1, 1]);
        assert_eq!(
            (
                battle.thrust(RED),
                battle.barred("Red", "turret-1", "fire-blue")
            ),
            (thrust, barred)
        );
        assert_eq!(
            battle
                .answer("Red routing", "route")
                .next_round("Attack")
                .thrust(RED),
            2
        );
    }
}

/// Red runs the most that it can of its software.
fn with_software(red: &str, step: &str) -> Battle {
    battle_of("", &[red, ""])
        .running("Red", "first")
        .opened(step)
}

#[test]
fn t_soft_1_t_soft_6_t_soft_7_processing_caps_bandwidth() {
    let programs = [
        ("evade", 0, &[10, 15, 25][..]),
        ("fire control", 1, &[5, 10, 15, 20, 25]),
        ("auto-repair", 2, &[10, 20]),
    ];
    for (name, place, bandwidths) in programs {
        for (level, bandwidth) in (1..).zip(bandwidths) {
            let levels = [*bandwidth, bandwidth - 1].map(|rating| {
                let red = format!("jump = 0; computer = {rating}; software = ['{name}/{level}']");
                with_software(&red, "Attack").red().running.into_array()[place]
            });
            assert_eq!(levels, [level, level - 1], "{name}/{level}");
        }
    }
}

#[test]
fn t_soft_1_bis_helps_jump_control_alone() {
    let running = |red: &str| with_software(red, "Attack").red().running.into_array()[..4].to_vec();
    assert_eq!(running("jump = 2; computer = 5"), [0, 0, 0, 1]);
    assert_eq!(running("jump = 3; computer = '5bis'"), [0, 0, 0, 2]);
    assert_eq!(
        running("jump = 2; computer = '5bis'; software = ['fire control/2']"),
        [0, 1, 0, 1]
    );
}

#[test]
fn t_soft_2_t_soft_8_evade_adds_to_a_dodge_and_needs_thrust() {
    for (thrust, dms) in [(1, 3 - 2 - 1), (0, 3)] {
        let mut battle = with_software(
            &format!("thrust = {thrust}; computer = 15; software = ['evade/2']"),
            "Attack",
        );
        assert_eq!(
            battle
                .answer("dodge", "yes")
                .order("Blue", "turret-1", "fire-red", MISS)
                .dms("attack"),
            dms
        );
    }
}

#[test]
fn t_soft_3_fire_control_points_fire_mounts_or_add_to_attacks() {
    let red = "computer = 15; software = ['fire control/3']; turrets = ['3x single pulse']; \
        crew = [{ duty = 'gunner', skills = 'Gunner-1' }]";
    let mut battle = with_software(red, "Attack");
    assert_eq!(
        battle
            .order("Red", "turret-1", "fire-blue points=1", MISS)
            .dms("attack"),
        4
    );
    assert_eq!(
        battle
            .order("Red", "turret-2", "fire-blue-auto points=1", MISS)
            .dms("attack"),
        3
    );
    assert_eq!(
        battle.barred("Red", "turret-3", "fire-blue-auto"),
        Some("impossible")
    );
    assert_eq!(
        battle
            .next_round("Attack")
            .order("Red", "turret-3", "fire-blue-auto points=2", MISS)
            .dms("attack"),
        4
    );
}

#[test]
fn t_soft_5_t_soft_8_auto_repair_points_try_or_help_and_earn_no_bonus() {
    let mut battle = with_software(
        "computer = 20; software = ['auto-repair/2']; criticals = { m_drive = 2 }",
        "Actions",
    );
    assert_eq!(
        battle
            .order("Red", "drones", "repair-m-drive", MISS)
            .dms("repair"),
        -2
    );
    assert_eq!(
        battle
            .order("Red", "Engineer", "repair-m-drive points=1", MISS)
            .dms("repair"),
        0
    );
    assert!(!battle.is_open("Red", "drones"));
    assert_eq!(
        battle
            .next_round("Actions")
            .order("Red", "drones", "repair-m-drive points=1", &[4, 5, 1])
            .dms("repair"),
        -1
    );
    assert_eq!(battle.thrust(RED), 2);
}

#[test]
fn t_hp_5_programs_are_turned_down_in_order_and_stop_without_power() {
    let red = "computer = 30; software = ['evade/1', 'fire control/1', 'auto-repair/1']";
    let mut battle = battle_of("edition = '2022'", &[red, ""])
        .running("Red", "first")
        .opened("Attack");
    assert_eq!(battle.red().running.into_array()[..4], [1, 1, 1, 1]);
    assert_eq!(
        battle
            .ruling("critical Red bridge 3", &[])
            .red()
            .running
            .into_array()[..4],
        [1, 0, 0, 1]
    );
    assert_eq!(
        battle
            .ruling("critical Red power 4", &[])
            .red()
            .running
            .into_array()[..4],
        [0; 4]
    );
    assert_eq!(
        with_software(red, "Attack")
            .ruling("critical Red computer 2", &[])
            .red()
            .running
            .into_array()[..4],
        [1, 1, 0, 1]
    );
}

#[test]
fn t_pwr_4_a_ship_is_short_if_a_mount_or_half_its_basic_systems_go_without() {
    let is_short = |red| at("Attack", "", red, "").red().power.short;
    assert_eq!(
        ["power = 87", "power = 86", "thrust = 0; power = 30"].map(is_short),
        [false, true, true]
    );
}

#[test]
fn h_ion_3_hardened_sensors_that_draw_nothing_still_need_a_plant() {
    for (fuel, works) in [(1, true), (0, false)] {
        let red = format!("hardened = ['sensors']; sensors = 'basic'; fuel = {fuel}");
        assert_eq!(at("Attack", IN_2022, &red, "").red().power.sensors, works);
    }
}

#[test]
fn h_ion_3_t_jump_9_a_drain_spares_the_power_of_a_hardened_j_drive_alone() {
    for (hardened, left) in [("j-drive", 20), ("sensors", 0)] {
        let blue = format!("power = 107; hardened = ['{hardened}']");
        let mut battle = at("Attack", IN_2022, "bays = ['small ion']", &blue);
        battle.order("Red", "bay-1", "fire-blue", &[5, 5, 6, 6, 6, 6, 6, 6]);
        assert_eq!(battle.view().spare_for_jump(BLUE), left, "{hardened}");
    }
}

#[test]
fn t_pwr_5_the_log_says_why_power_changed_at_upkeep() {
    at("Actions", "", "fuel = 3; criticals = { fuel = 2 }", "")
        .next_round("Manoeuvre")
        .assert_says("With no fuel left");
    at("Actions", "", "", "")
        .order("Red", "Engineer", "offline", &[6, 6])
        .next_round("Manoeuvre")
        .assert_says("With its systems switched");
}

#[test]
fn t_soft_5_the_drones_own_attempt_takes_a_point() {
    let battle = with_software(
        "computer = 20; software = ['auto-repair/1']; criticals = { m_drive = 2 }",
        "Actions",
    );
    let bars = |points| {
        battle.bars(
            RED,
            Job::Drones,
            Order::Repair {
                location: Location::MDrive,
                points,
            },
        )
    };
    assert_eq!([0, 1].map(bars), [None, Some("impossible")]);
}

#[test]
fn t_pwr_4_more_thrust_offline_than_a_refitted_drive_has_leaves_none() {
    let mut battle = at("Attack", "", "", "");
    let red = &mut battle.state.ships[RED];
    red.off.thrust = 3;
    red.route_power(&battle.setup.ships[RED].design, &battle.setup.options.house);
    assert_eq!(battle.thrust(RED), 0);
}
