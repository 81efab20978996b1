//! Task checks, duties and wounds (sections 1, 2 and 6).

use super::*;
use crate::testing::conformance::setup_of;

/// The modifiers of a check by a lone pilot.
fn dms_of(ship: &str, pilot: &str, check: &str) -> i32 {
    let red = format!("{ship}; crew = [{{ duty = 'pilot', {pilot} }}]");
    at("Actions", "", &red, "")
        .ruling(&format!("check Red Pilot {check}"), &[3, 3])
        .dms("check")
}

#[test]
fn t_check_3_characteristic_dms_at_every_boundary() {
    let scores = [0, 1, 2, 3, 5, 6, 8, 9, 11, 12, 14, 15, 18];
    let dms = scores.map(|score| dms_of("", &format!("int = {score}"), "characteristic=int"));
    assert_eq!(dms, [-3, -2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 3, 3]);
}

#[test]
fn t_check_4_jack_of_all_trades_only_cancels_the_unskilled_penalty() {
    let dms = [0, 1, 3, 4].map(|level| {
        dms_of(
            "",
            &format!("skills = 'Jack-of-All-Trades-{level}'"),
            "gunner",
        )
    });
    assert_eq!(dms, [-3, -2, 0, 0]);
    assert_eq!(
        dms_of("", "skills = 'Gunner-0, Jack-of-All-Trades-2'", "gunner"),
        0
    );
}

#[test]
fn t_check_5_t_check_7_the_pilot_speciality_follows_the_tonnage() {
    let pilot = "skills = 'Pilot (small craft)-1, Pilot (spacecraft)-2'";
    assert_eq!(
        [99, 100, 5000, 5001].map(|tons| dms_of(&format!("tons = {tons}"), pilot, "pilot")),
        [1, 2, 2, 0]
    );
}

#[test]
fn t_check_12_t_man_2_the_task_chain_at_every_boundary() {
    for (skill, dice, dm) in [
        (0, 2, -3),
        (0, 3, -2),
        (0, 6, -2),
        (0, 7, -1),
        (0, 8, 1),
        (0, 9, 2),
        (2, 11, 2),
        (2, 12, 3),
    ] {
        let mut battle = at(
            "Manoeuvre",
            "",
            &format!("crew_skill = {skill}"),
            "armour = 50",
        );
        battle
            .order("Red", "helm", "hold aid", &two_dice(dice))
            .to(1, "Attack", &[]);
        battle.fire(if skill == 2 { &[1, 1, 1, 1] } else { MISS });
        assert_eq!(
            battle.dm("attack", "T-MAN-3"),
            dm,
            "Effect {}",
            i32::from(dice) + skill - 8
        );
    }
}

#[test]
fn t_check_13_each_check_takes_its_own_characteristic() {
    let red = "crew = [{ duty = 'captain', skills = 'Tactics-0, Leadership-0', int = 9, soc = 12 }, \
        { duty = 'pilot', skills = 'Pilot-0', dex = 15 }, { duty = 'sensors', skills = 'Electronics-0', int = 3 }]";
    let mut battle = battle_of("", &[red, ""]);
    assert_eq!(
        battle
            .answer("Red tactics", "yes")
            .to(1, "Manoeuvre", &[6, 6, 6, 6, 1, 1])
            .dms("tactics"),
        1
    );
    assert_eq!(
        battle
            .order("Red", "helm", "hold aid", MISS)
            .dms("aid gunners"),
        3
    );
    assert_eq!(
        battle
            .to(1, "Actions", &[])
            .order("Red", "Captain", "lead", MISS)
            .dms("leadership"),
        2
    );
    assert_eq!(
        battle
            .order("Red", OPERATOR, "lock-blue", MISS)
            .dms("sensor lock"),
        -1
    );
}

#[test]
fn t_crew_4_a_vacant_duty_does_nothing_and_opposes_at_minus_three() {
    let mut battle = at(
        "Manoeuvre",
        "",
        "",
        "sensors = 'advanced'; crew = [{ duty = 'passenger' }]",
    );
    assert!(battle.is_open("Red", "helm") && !battle.is_open("Blue", "helm"));
    battle.to(1, "Attack", &[]);
    assert_eq!(
        battle.barred("Blue", "turret-1", "fire-red-pilot"),
        Some("impossible")
    );
    battle
        .to(1, "Actions", &[])
        .order("Red", OPERATOR, "jam-blue", &[3, 3, 3, 3]);
    assert_eq!(battle.totals("electronic warfare"), [7, 6 - 3 + 2]);
}

#[test]
fn multi_duty_lets_one_person_hold_two_posts_with_one_action() {
    let red =
        "crew = [{ name = 'Ann', duty = ['pilot', 'engineer'], skills = 'Pilot-1, Engineer-1' }]";
    let without = format!("rules = 'traveller'\n[[ship]]\n{}", keys(red, PLAIN_SHIP));
    assert!(
        setup_of::<Traveller>(&without)
            .unwrap_err()
            .to_string()
            .contains("multi_duty")
    );

    let mut battle = at("Manoeuvre", &house("multi_duty", true), red, "");
    battle
        .order("Red", "helm", "close-1", &[])
        .to(1, "Actions", &[])
        .order("Red", "Ann", "overload-drive", &[5, 4]);
    assert!(!battle.is_open("Red", "Ann"));
    battle
        .next_round("Actions")
        .order("Red", "Ann", "become-captain sensor-operator", &[])
        .next_round("Actions");
    let offered =
        ["lead", "lock-blue", "overload-drive"].map(|order| battle.offers("Red", "Ann", order));
    assert_eq!(offered, [true, true, false]);
}

#[test]
fn t_dmg_5_t_dmg_6_a_person_works_unimpaired_until_unconscious_and_dies_at_three_zeros() {
    let mut battle = at("Attack", "", "", "");
    assert_eq!(
        battle
            .ruling("hurt Red Gunner 13", &[])
            .fire(MISS)
            .dms("attack"),
        3
    );
    battle
        .ruling("hurt Red Gunner 1", &[])
        .assert_says("unconscious");
    assert!(
        !battle
            .next_round("Attack")
            .offers("Red", "turret-1", "fire-blue")
    );
    assert!(!battle.to(2, "Actions", &[]).is_open("Red", "Gunner"));
    assert!(!battle.ruling("hurt Red Gunner 6", &[]).red().crew_killed);
    assert!(battle.ruling("hurt Red Gunner 1", &[]).red().crew_killed);
}

#[test]
fn crew_unharmed_logs_injuries_and_changes_nothing() {
    for (on, wounds) in [(false, 21), (true, 0)] {
        let mut battle = at("Manoeuvre", &house("crew_unharmed", on), "", "");
        battle
            .ruling("hurt Red Pilot 30", &[])
            .assert_says("takes 30 damage");
        assert_eq!(
            (
                battle.wounds(RED)[1],
                battle.is_open("Red", "helm"),
                battle.red().crew_killed
            ),
            (wounds, on, !on)
        );
    }
}

#[test]
fn t_dmg_5_protection_comes_off_personal_damage() {
    for (die, wounds) in [(3, 0), (4, 0), (5, 1)] {
        let mut battle = at(
            "Attack",
            "",
            "crew = [{ duty = 'pilot', protection = 4 }]",
            "",
        );
        assert_eq!(
            battle.ruling("critical Red crew 1", &[die]).wounds(RED),
            [wounds]
        );
    }
}

#[test]
fn t_crit_13_a_check_that_the_referee_calls_for_feels_the_criticals() {
    let dms = |criticals: &str, skill: &str| {
        at("Actions", "", criticals, "")
            .ruling(&format!("check Red Pilot {skill}"), &[3, 3])
            .dms("check")
    };
    let damaged = "criticals = { m_drive = 1, sensors = 1 }";
    assert_eq!(
        ["pilot", "electronics", "gunner"].map(|skill| dms(damaged, skill) - dms("", skill)),
        [-1, -2, 0]
    );
}
