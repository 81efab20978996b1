//! The engineer's actions: offline systems, overloads and repairs (section 9).

use super::*;

const SPECIALIST: &str = "crew = [{ duty = 'engineer', \
    skills = 'Engineer (m-drive)-1, Engineer (power)-2, Engineer (j-drive)-3, Engineer (life support)-0' }]";
const TWO_ENGINEERS: &str = "crew = [{ name = 'Ann', duty = 'engineer', skills = 'Engineer-1' }, \
    { name = 'Bo', duty = 'engineer', skills = 'Engineer-1' }]";

impl Battle {
    fn engineer(&mut self, order: &str, faces: &[u16]) -> &mut Self {
        self.order("Red", "Engineer", order, faces)
    }
}

#[test]
fn t_off_1_power_freed_from_one_system_feeds_another() {
    let mut battle = at("Attack", "", "power = 82", "");
    assert_eq!(
        battle.barred("Red", "turret-1", "fire-blue"),
        Some("T-PWR-4")
    );
    battle
        .to(1, "Actions", &[])
        .engineer("offline thrust=1", &[4, 4])
        .next_round("Attack");
    assert_eq!(
        (
            battle.thrust(RED),
            battle.barred("Red", "turret-1", "fire-blue")
        ),
        (1, None)
    );
}

#[test]
fn t_off_2_t_off_4_one_power_check_switches_off_any_systems_for_the_rounds_that_follow() {
    for (dice, spare) in [(5, 20), (6, 20 + 20 + 2 + 40 + 5)] {
        let mut battle = at("Actions", "", SPECIALIST, "");
        battle.engineer("offline basic sensors thrust=2 turret-1", &two_dice(dice));
        assert_eq!(battle.power(RED).1, 20);
        assert_eq!(battle.next_round("Attack").power(RED).1, spare);
        assert_eq!(battle.to(5, "Attack", &[]).power(RED).1, spare);
    }
}

#[test]
fn t_off_3_t_off_4_switching_on_takes_an_action_and_a_round_but_no_check() {
    let mut battle = at("Actions", "", "", "");
    battle
        .engineer("offline sensors turret-1", &[4, 4])
        .next_round("Attack");
    assert_eq!(
        battle.barred("Red", "turret-1", "fire-blue"),
        Some("T-PWR-4")
    );
    battle
        .to(2, "Actions", &[])
        .engineer("online sensors-on", &[]);
    assert_eq!(
        (
            battle.barred("Red", OPERATOR, "lock-blue"),
            battle.is_open("Red", "Engineer")
        ),
        (Some("T-SENS-6"), false)
    );
    assert_eq!(
        battle
            .next_round("Attack")
            .barred("Red", "turret-1", "fire-blue"),
        Some("T-PWR-4")
    );
    assert_eq!(
        battle
            .to(3, "Actions", &[])
            .barred("Red", OPERATOR, "lock-blue"),
        None
    );
    assert_eq!(
        battle
            .engineer("online-all", &[])
            .next_round("Attack")
            .barred("Red", "turret-1", "fire-blue"),
        None
    );
}

#[test]
fn t_ovd_1_a_difficult_m_drive_check_gives_one_thrust_for_the_next_round() {
    for (dice, thrust) in [(8, 2), (9, 3), (12, 3)] {
        let mut battle = at("Actions", "", SPECIALIST, "");
        assert_eq!(
            battle
                .engineer("overload-drive", &two_dice(dice))
                .thrust(RED),
            2
        );
        assert_eq!(
            (
                battle.next_round("Manoeuvre").thrust(RED),
                battle.power(RED)
            ),
            (thrust, (107, 20))
        );
        assert_eq!(battle.next_round("Manoeuvre").thrust(RED), 2);
    }
}

#[test]
fn t_ovp_1_a_difficult_power_check_gives_a_tenth_of_current_power_for_the_next_round() {
    for (dice, supply) in [(7, 159), (8, 174)] {
        let mut battle = at(
            "Actions",
            "",
            &format!("{SPECIALIST}; power = 199; criticals = {{ power_plant = 2 }}"),
            "",
        );
        assert_eq!(
            battle
                .engineer("overload-plant", &two_dice(dice))
                .power(RED)
                .0,
            159
        );
        assert_eq!(battle.next_round("Manoeuvre").power(RED).0, supply);
        assert_eq!(battle.next_round("Manoeuvre").power(RED).0, 159);
    }
}

#[test]
fn t_ovd_2_t_ovp_2_effect_minus_six_is_a_critical_on_that_machine() {
    for (order, dice, severities) in [
        ("overload-drive", 4, [0, 0]),
        ("overload-drive", 3, [1, 0]),
        ("overload-drive", 2, [1, 0]),
        ("overload-plant", 4, [0, 0]),
        ("overload-plant", 3, [0, 1]),
    ] {
        let mut battle = at("Actions", "", "", "");
        battle.engineer(order, &two_dice(dice));
        assert_eq!(
            [Location::MDrive, Location::PowerPlant].map(|location| battle.severity(RED, location)),
            severities
        );
    }
}

#[test]
fn t_ovd_3_t_ovp_3_t_ovl_1_each_machine_counts_all_its_own_attempts() {
    let mut battle = at("Actions", "", "", "");
    for (machine, purpose) in [
        ("overload-drive", "overload drive"),
        ("overload-plant", "overload plant"),
    ] {
        let dms = [12, 8, 12, 12].map(|dice| {
            let dms = battle.engineer(machine, &two_dice(dice)).dms(purpose);
            battle.next_round("Actions");
            dms - 1
        });
        assert_eq!(dms, [0, -2, -4, -6]);
    }
}

#[test]
fn t_ovl_1_one_attempt_a_machine_a_round_counted_for_the_ship() {
    let mut battle = at(
        "Actions",
        "",
        &format!("{TWO_ENGINEERS}; criticals = {{ m_drive = 2 }}"),
        "",
    );
    assert_eq!(
        battle
            .order("Red", "Ann", "overload-drive", MISS)
            .severity(RED, Location::MDrive),
        3
    );
    assert_eq!(
        ["overload-drive", "overload-plant"].map(|order| battle.barred("Red", "Bo", order)),
        [Some("T-OVL-1"), None]
    );
    assert_eq!(
        battle
            .next_round("Actions")
            .order("Red", "Bo", "overload-drive", &[6, 6])
            .dms("overload drive"),
        -1
    );
}

#[test]
fn t_ovl_1_the_extra_thrust_works_from_zero_but_needs_a_drive_and_power() {
    for (critical, thrust) in [
        ("m_drive = 4", 1),
        ("m_drive = 5", 0),
        ("power_plant = 3", 1),
        ("power_plant = 4", 0),
    ] {
        let mut battle = at("Actions", "", &format!("criticals = {{ {critical} }}"), "");
        assert_eq!(battle.thrust(RED), 0);
        assert_eq!(
            battle
                .engineer("overload-drive", &[6, 6])
                .next_round("Manoeuvre")
                .thrust(RED),
            thrust,
            "{critical}"
        );
    }
}

#[test]
fn t_rep_1_an_average_check_less_the_severity_lifts_the_effects_at_once() {
    for (severity, faces, thrust) in [
        (2, &[4, 4][..], 1),
        (2, &[4, 5, 1], 2),
        (5, &[5, 6], 0),
        (5, &[6, 6, 1], 2),
    ] {
        let mut battle = at(
            "Actions",
            "",
            &format!("criticals = {{ m_drive = {severity} }}"),
            "",
        );
        assert_eq!(
            battle.engineer("repair-m-drive", faces).dms("repair"),
            1 - severity
        );
        assert_eq!(battle.thrust(RED), thrust);
    }
}

#[test]
fn t_rep_2_t_rep_6_the_bonus_mounts_for_that_person_on_that_critical_and_survives_a_break() {
    let mut battle = at(
        "Actions",
        "",
        &format!("{TWO_ENGINEERS}; criticals = {{ m_drive = 1, sensors = 1 }}"),
        "",
    );
    let work = [
        ("Ann", "m-drive"),
        ("Ann", "m-drive"),
        ("Bo", "m-drive"),
        ("Ann", "sensors"),
        ("Ann", "m-drive"),
    ];
    let bonuses = work.map(|(person, location)| {
        battle
            .next_round("Actions")
            .order("Red", person, &format!("repair-{location}"), MISS)
            .dms("repair")
    });
    assert_eq!(bonuses, [0, 1, 0, 0, 2]);
}

#[test]
fn t_rep_3_only_a_new_critical_on_that_location_wipes_the_bonus() {
    for (location, bonus) in [("m-drive", 0), ("sensors", 1)] {
        let mut battle = at(
            "Actions",
            "",
            "criticals = { m_drive = 1, sensors = 1 }",
            "",
        );
        battle
            .engineer("repair-m-drive", MISS)
            .ruling(&format!("critical Red {location}"), &[])
            .next_round("Actions");
        assert_eq!(
            battle
                .engineer("repair-m-drive", MISS)
                .dm("repair", "T-REP-2"),
            bonus
        );
    }
}

#[test]
fn t_rep_4_t_rep_6_a_fix_lasts_its_hours_and_work_then_starts_afresh() {
    let mut battle = at("Actions", "", "criticals = { m_drive = 2 }", "");
    battle
        .engineer("repair-m-drive", MISS)
        .next_round("Actions")
        .engineer("repair-m-drive", &[6, 6, 3]);
    assert_eq!(
        (
            battle.to(32, "Actions", &[]).thrust(RED),
            battle.severity(RED, Location::MDrive)
        ),
        (2, 2)
    );
    assert!(!battle.offers("Red", "Engineer", "repair-m-drive"));
    assert_eq!(
        (
            battle.next_round("Actions").thrust(RED),
            battle.times_logged("repair_lapsed")
        ),
        (1, 1)
    );
    assert_eq!(battle.engineer("repair-m-drive", MISS).dms("repair"), -1);
}

#[test]
fn t_rep_5_t_rep_7_what_is_lost_or_destroyed_cannot_be_repaired() {
    let cases = [
        ("hull", 1, false),
        ("armour", 1, false),
        ("cargo", 1, false),
        ("fuel", 3, true),
        ("fuel", 4, false),
        ("j_drive", 2, true),
        ("j_drive", 3, false),
        ("computer", 5, true),
        ("computer", 6, false),
        ("sensors", 6, true),
        ("power_plant", 6, true),
        ("m_drive", 6, true),
        ("crew", 2, true),
    ];
    for (location, severity, can) in cases {
        let battle = at(
            "Actions",
            "",
            &format!("criticals = {{ {location} = {severity} }}"),
            "",
        );
        let barred = battle.barred(
            "Red",
            "Engineer",
            &format!("repair-{}", location.replace('_', "-")),
        );
        assert_eq!(barred, (!can).then_some("T-REP-5"), "{location} {severity}");
    }
}

#[test]
fn t_rep_5_a_repair_brings_back_a_disabled_weapon_and_never_a_destroyed_one() {
    let mut battle = at("Actions", "", "turrets = ['2x single pulse']", "");
    assert_eq!(
        battle
            .ruling("critical Red weapon 3", &[1])
            .barred("Red", "Engineer", "repair-weapon"),
        Some("T-REP-5")
    );

    let mut battle = at("Actions", "", "turrets = ['2x single pulse']", "");
    battle
        .ruling("critical Red weapon 2", &[1])
        .ruling("critical Red weapon 3", &[2]);
    battle
        .engineer("repair-weapon", &[6, 6, 1])
        .next_round("Attack");
    assert_eq!(
        ["turret-1", "turret-2"].map(|turret| battle.barred("Red", turret, "fire-blue")),
        [None, Some("impossible")]
    );
    assert_eq!(battle.fire(MISS).dms("attack"), 3);
}

#[test]
fn t_rep_7_a_fix_stops_a_leak_but_returns_no_fuel() {
    let mut battle = at("Actions", "", "", "");
    battle
        .ruling("critical Red fuel 3", &[4])
        .engineer("repair-fuel", &[6, 6, 1]);
    assert_eq!(battle.to(11, "Actions", &[]).red().condition.fuel, 60);
    assert_eq!(battle.to(12, "Actions", &[5]).red().condition.fuel, 55);
}

#[test]
fn t_rep_7_a_new_critical_ends_the_fix_and_builds_on_the_recorded_severity() {
    let mut battle = at("Actions", "", "thrust = 6; criticals = { m_drive = 2 }", "");
    battle
        .engineer("repair-m-drive", &[6, 6, 1])
        .ruling("critical Red m-drive 1", &[]);
    assert_eq!(
        (battle.severity(RED, Location::MDrive), battle.thrust(RED)),
        (3, 4)
    );
    assert_eq!(
        battle.to(13, "Actions", &[]).times_logged("repair_lapsed"),
        0
    );
}

#[test]
fn repair_steps_down_lowers_the_severity_by_one_for_the_time() {
    for (on, thrust) in [(false, 6), (true, 4)] {
        let mut battle = at(
            "Actions",
            &house("repair_steps_down", on),
            "thrust = 6; criticals = { m_drive = 4 }",
            "",
        );
        assert_eq!(
            battle.engineer("repair-m-drive", &[6, 6, 1]).thrust(RED),
            thrust
        );
        assert_eq!(battle.to(12, "Attack", &[]).thrust(RED), 3);
    }
}

#[test]
fn t_rep_8_each_location_takes_its_speciality() {
    let red = format!(
        "{SPECIALIST}; criticals = {{ m_drive = 2, power_plant = 2, j_drive = 2, crew = 2, sensors = 2 }}"
    );
    let levels = ["m-drive", "power-plant", "j-drive", "crew", "sensors"].map(|location| {
        at("Actions", "", &red, "")
            .engineer(&format!("repair-{location}"), MISS)
            .dms("repair")
            + 2
    });
    assert_eq!(levels, [1, 2, 3, 0, 3]);
    let red = "crew = [{ duty = 'engineer', skills = 'Engineer (power)-2' }]; criticals = { j_drive = 2 }";
    assert_eq!(
        at("Actions", "", red, "")
            .engineer("repair-j-drive", MISS)
            .dms("repair"),
        -2
    );
}

#[test]
fn t_off_4_a_switch_must_change_something_and_brings_back_only_what_it_names() {
    let mut battle = at("Actions", "", "", "");
    battle
        .engineer("offline basic thrust=2", &[4, 4])
        .next_round("Actions");
    let off_already = Order::SwitchOff(battle.red().off_next);
    assert_eq!(battle.bars_action(2, off_already), Some("impossible"));
    assert_eq!(
        battle
            .engineer("online basic-on thrust-on=1", &[])
            .next_round("Attack")
            .power(RED)
            .1,
        20 + 20
    );
}

#[test]
fn t_ovd_1_t_ovd_3_the_log_gives_the_outcome_and_the_next_penalty() {
    let mut battle = at("Actions", "", "", "");
    battle
        .engineer("overload-drive", &[4, 5])
        .assert_says("Thrust +1 next round. The next try is at -2.");
    battle
        .next_round("Actions")
        .engineer("overload-drive", &[5, 5]);
    battle.assert_says("fails to overload the drive. The next try is at -4.");
}

#[test]
fn t_rep_1_t_soft_5_a_repair_needs_a_critical_in_effect_and_the_points_it_names() {
    let battle = at("Actions", "", "criticals = { m_drive = 1, crew = 1 }", "");
    let repairs = [
        (Location::MDrive, 0),
        (Location::MDrive, 1),
        (Location::Sensors, 0),
        (Location::Crew, 0),
    ];
    let barred =
        repairs.map(|(location, points)| battle.bars_action(2, Order::Repair { location, points }));
    assert_eq!(
        barred,
        [
            None,
            Some("impossible"),
            Some("impossible"),
            Some("T-REP-5")
        ]
    );
}
