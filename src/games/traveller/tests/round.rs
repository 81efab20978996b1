//! Initiative, surprise, arrivals and the end of a battle (section 2, T-EW-4).

use super::*;

#[test]
fn t_init_1_t_init_4_initiative_is_pilot_and_thrust_without_dex() {
    let red = "thrust = 4; criticals = { m_drive = 2 }; crew = [{ duty = 'pilot', skills = 'Pilot-2', dex = 15 }]";
    let mut battle = battle_of("", &[red, "crew = [{ duty = 'passenger' }]"]);
    assert_eq!(
        battle.to(3, "Attack", &[1, 2, 5, 5]).totals("initiative"),
        [3 + 2 + 3, 10 - 3 + 2]
    );
    assert_eq!(battle.state.order, [BLUE, RED]);
}

#[test]
fn t_init_3_t_init_4_ties_go_to_opening_thrust_and_then_to_scenario_order() {
    let mut battle = battle_of("", &["", "", "thrust = 3"]);
    assert_eq!(
        battle.to(1, "Attack", &[3, 4, 3, 4, 3, 3]).state.order,
        [GREEN, RED, BLUE]
    );
    assert_eq!(
        battle
            .ruling("critical Green m-drive 5", &[])
            .next_round("Attack")
            .state
            .order,
        [GREEN, RED, BLUE]
    );
}

#[test]
fn t_init_2_a_commander_checks_once_for_the_whole_side() {
    let mut battle = battle_of("", &["", "", "side = 'Red'; commander = true"]);
    battle
        .always("Red tactics", "yes")
        .always("Green tactics", "yes")
        .to(1, "Attack", &[5, 5, 1, 1, 1, 1, 1, 1]);
    assert_eq!(battle.totals("initiative"), [8, 5, 8]);
}

#[test]
fn t_init_2_a_commander_that_arrives_late_may_still_check_tactics() {
    let mut battle =
        battle_of("", &["", "", "side = 'Red'; commander = true; arrives = 2"]).opened("Actions");
    battle
        .answer("Green tactics", "yes")
        .to(2, "Manoeuvre", &[5, 5, 1, 1]);
    assert_eq!(battle.totals("initiative"), [8]);
}

#[test]
fn t_round_2_the_steps_come_in_order() {
    let mut battle = battle_of("", &["", ""]);
    battle.to(2, "Manoeuvre", &[6, 6, 1, 1]);
    let steps: Vec<String> = battle
        .lines
        .iter()
        .filter(|line| line.event == "step")
        .map(|line| line.text.to_words())
        .collect();
    assert_eq!(
        steps,
        [
            "Manoeuvre Step",
            "Attack Step",
            "Actions Step",
            "End of the round",
            "Manoeuvre Step"
        ]
    );
}

#[test]
fn t_round_3_t_dmg_2_a_ship_wrecked_early_never_fires() {
    let mut battle = battle_of("", &["", "hull_left = 3", ""]).opened("Attack");
    assert!(battle.is_open("Blue", "turret-1"));
    battle.fire(&[3, 3, 3, 3]);
    assert_eq!(
        (battle.fate(BLUE), battle.is_open("Blue", "turret-1")),
        (Fate::Wrecked, false)
    );
}

#[test]
fn t_round_4_three_sides_fight_until_one_is_left() {
    let mut battle = battle_of("", &["", "", ""]).opened("Attack");
    assert_eq!(
        battle.listed("Blue", "turret-1"),
        ["fire-red", "fire-green"]
    );
    assert_eq!(
        battle.order("Red", "colours", "surrender", &[]).outcome(),
        None
    );
    assert_eq!(
        (battle.fate(RED), battle.listed("Blue", "turret-1")),
        (Fate::Surrendered, vec!["fire-green".into()])
    );
    assert_eq!(
        battle.ruling("damage Blue 1000", &[]).outcome(),
        Some(win_for(GREEN))
    );
}

#[test]
fn t_round_4_surrender_takes_the_place_of_a_turn() {
    let mut battle = at("Attack", "", "", "");
    battle.fire(MISS);
    assert!(
        !battle.is_open("Red", "colours") || battle.barred("Red", "colours", "surrender").is_some()
    );
}

#[test]
fn t_round_4_a_helpless_ship_stays_in_until_the_round_limit_draws_the_battle() {
    let hulk = "fuel = 0; turrets = []; crew = [{ duty = 'pilot', wounds = 14 }]";
    for (top, rounds) in [("round_limit = 3", 3), ("", 100)] {
        let mut battle = at("Attack", top, "", hulk);
        battle.finish(&[]);
        assert_eq!(
            (battle.outcome(), battle.state.progress.round),
            (Some(Outcome::Draw), rounds)
        );
        assert_eq!(battle.fate(BLUE), Fate::Fighting);
    }
}

#[test]
fn t_round_4_t_msl_5_a_dead_ships_salvo_can_still_force_a_draw() {
    for (faces, outcome) in [(MISS, win_for(BLUE)), (&[4, 4, 3, 3, 3, 3], Outcome::Draw)] {
        let mut battle = at("Attack", "range = 'long'", RACKS, "hull_left = 5");
        assert_eq!(
            battle.launch().ruling("damage Red 1000", &[]).outcome(),
            None
        );
        assert_eq!(
            (battle.finish(faces).outcome(), battle.state.progress.round),
            (Some(outcome), 2)
        );
    }
}

#[test]
fn t_init_5_t_init_6_a_surprised_ship_has_only_evade_in_round_1() {
    let blue =
        "surprised = true; turrets = [['pulse', 'sand']]; computer = 10; software = ['evade/1']";
    let mut battle = battle_of("", &["", blue])
        .running("Blue", "evade-1")
        .opened("Manoeuvre");
    assert!(!battle.is_open("Blue", "helm"));
    assert!(!battle.to(1, "Attack", &[]).is_open("Blue", "turret-1"));
    assert_eq!(
        (battle.fire(MISS).dms("attack"), battle.asked().len()),
        (2, 0)
    );
    assert!(!battle.to(1, "Actions", &[]).is_open("Blue", "Engineer"));
    assert!(battle.next_round("Attack").is_open("Blue", "turret-1"));
    assert_eq!(battle.fire(MISS).asked(), ["dodge", "sand"]);
}

#[test]
fn a_ship_arrives_at_the_start_of_its_round_and_rolls_initiative_then() {
    let mut battle =
        battle_of("", &["", "", "side = 'Blue'; arrives = 3; thrust = 3"]).opened("Attack");
    assert_eq!(battle.listed("Red", "turret-1"), ["fire-blue"]);
    assert_eq!(battle.to(2, "End", &[]).fate(GREEN), Fate::Absent);
    battle.to(3, "Manoeuvre", &[6, 6]);
    assert_eq!(
        (battle.fate(GREEN), &battle.state.order[..]),
        (Fate::Fighting, &[GREEN, RED, BLUE][..])
    );
}

fn with_help_for_blue(blue: &str) -> Battle {
    battle_of("", &["", blue, "side = 'Blue'; answers_call = 2"]).opened("Actions")
}

#[test]
fn t_ew_4_help_comes_its_number_of_rounds_after_the_call() {
    let mut battle = with_help_for_blue("");
    assert_eq!(battle.to(2, "End", &[]).times_logged("call_for_help"), 1);
    assert_eq!(
        battle.to(3, "Manoeuvre", &[1, 1]).fate(GREEN),
        Fate::Fighting
    );
}

#[test]
fn t_ew_3_t_ew_4_jamming_holds_the_call_back_through_the_next_round() {
    let mut battle = with_help_for_blue("");
    battle.order("Red", OPERATOR, "jam-blue", &[6, 6, 1, 1]);
    assert_eq!(battle.to(4, "End", &[]).fate(GREEN), Fate::Absent);
    assert_eq!(
        battle.to(5, "Manoeuvre", &[1, 1]).fate(GREEN),
        Fate::Fighting
    );
}

#[test]
fn t_ew_4_no_call_gets_out_without_power_and_absent_ships_keep_no_side_in() {
    let mut battle = with_help_for_blue("fuel = 0");
    assert_eq!(battle.to(9, "Attack", &[]).fate(GREEN), Fate::Absent);
    assert_eq!(
        battle.ruling("damage Blue 1000", &[]).outcome(),
        Some(win_for(RED))
    );
}

#[test]
fn t_ew_4_a_call_is_logged_only_for_a_side_whose_help_is_waiting() {
    for (green, calls) in [
        (
            "answers_call = 2",
            &["A call for help gets out for Blue."][..],
        ),
        ("arrives = 3", &[]),
    ] {
        let mut battle =
            battle_of("", &["", "", &format!("side = 'Blue'; {green}")]).opened("Actions");
        let lines = battle
            .next_round("Attack")
            .lines
            .iter()
            .filter(|line| line.event == "call_for_help");
        assert_eq!(
            lines.map(|line| line.text.to_words()).collect::<Vec<_>>(),
            calls
        );
        assert!(!battle.view().awaits_call(side_of(BLUE)));
    }
}

#[test]
fn t_round_5_t_crit_18_a_round_is_announced_before_its_leak_is_rolled() {
    at("Actions", "", "criticals = { fuel = 2 }", "")
        .until(&[], |view| view.round() == 2)
        .to(2, "Manoeuvre", &[3])
        .assert_says("3 tons of fuel: 91 left");
}

#[test]
fn t_round_5_t_rep_4_a_repair_does_not_lapse_with_an_earlier_one() {
    let mut battle = at(
        "Actions",
        "",
        "criticals = { m_drive = 1, sensors = 1 }",
        "",
    );
    for order in ["repair-m-drive", "repair-sensors"] {
        battle
            .order("Red", "Engineer", order, &[6, 6, 1])
            .next_round("Actions");
    }
    assert_eq!(
        [12, 13].map(|round| battle
            .to(round, "Actions", &[])
            .times_logged("repair_lapsed")),
        [1, 1]
    );
}
