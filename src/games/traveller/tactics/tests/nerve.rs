//! Morale, quarter and boarding, rule by rule.

use super::*;
use crate::engine::nerve::{Call, Resolve, Why};
use crate::engine::{Tactic, tactic_order};
use crate::games::traveller::location::Location;
use crate::games::traveller::order::{Job, Order, Shot};
use crate::testing::script::Scripted;

type Battle = Scripted<Traveller>;

const TWO_CORVETTES: &str = "class = 'patrol-corvette'; count = 2";

fn at(step: &str, top: &str, ships: &[&str]) -> Battle {
    let mut battle = Battle::new(&scenario(top, ships));
    battle.skip_to(1, step, |roll| if roll.roller.ship == RED { 6 } else { 1 });
    battle
}

fn opening(top: &str, ships: &[&str]) -> Battle {
    at("Manoeuvre", top, ships)
}

fn first_order(battle: &Battle, ship: ShipId) -> Option<Order> {
    tactic_order(battle.view(), ship, |_| true).map(|(_, order)| order)
}

fn sends_marines(battle: &Battle) -> bool {
    let marine = battle.view().free_marines(RED).next().unwrap();
    let order = tactic_order(battle.view(), RED, |post| post.job == Job::Action(marine));
    matches!(order, Some((_, Order::Board { .. })))
}

#[derive(Debug, PartialEq)]
enum Decision {
    CarriesOn,
    BreaksOff(Why),
    Strikes(Why),
}
use Decision::*;

fn decision(battle: &Battle, ship: ShipId) -> Decision {
    match first_order(battle, ship) {
        Some(Order::Nerve(Call::BreakOff(Some(reason)))) => BreaksOff(reason.why),
        Some(Order::Nerve(Call::Strike(Some(reason)) | Call::Offer(_, Some(reason)))) => {
            Strikes(reason.why)
        }
        _ => CarriesOn,
    }
}

/// What a corvette with these keys decides, far enough off to be in no danger this round.
fn corvette_decides(keys: &str, enemy: &str) -> Decision {
    decision(
        &opening(
            "range = 'very long'",
            &[&format!("{CORVETTE}; {keys}"), enemy],
        ),
        RED,
    )
}

#[test]
fn e_mor_1_to_4_each_morale_breaks_off_at_its_own_point() {
    let cases = [
        ("timid", 160, CORVETTE, CarriesOn),
        ("timid", 160, TWO_CORVETTES, BreaksOff(Why::Outmatched)),
        ("steady", 121, TWO_CORVETTES, CarriesOn),
        (
            "steady",
            120,
            TWO_CORVETTES,
            BreaksOff(Why::OutmatchedAndHurt),
        ),
        ("steady", 120, CORVETTE, CarriesOn),
        ("steady", 80, CORVETTE, BreaksOff(Why::HalfGone)),
        ("steady", 80, ARMED_TRADER, CarriesOn),
        ("stubborn", 41, TWO_CORVETTES, CarriesOn),
        ("stubborn", 40, CORVETTE, BreaksOff(Why::QuarterLeft)),
        ("fanatic", 1, TWO_CORVETTES, CarriesOn),
    ];
    for (morale, hull, enemy, expected) in cases {
        let keys = format!("morale = '{morale}'; hull_left = {hull}");
        assert_eq!(
            corvette_decides(&keys, enemy),
            expected,
            "{keys} against {enemy}"
        );
    }
}

#[test]
fn e_mor_1_a_timid_captain_leaves_at_the_first_critical() {
    let mut battle = opening(
        "",
        &[&format!("{CORVETTE}; morale = 'timid'"), ARMED_TRADER],
    );
    assert_eq!(decision(&battle, RED), CarriesOn);
    battle.ruling("critical Red sensors 1", &[]);
    assert_eq!(decision(&battle, RED), BreaksOff(Why::LastingDamage));
}

#[test]
fn e_mor_1_to_4_each_morale_strikes_at_its_own_point_and_only_if_cornered() {
    let cases = [
        (
            ARMED_TRADER,
            "morale = 'timid'",
            Strikes(Why::UnderTheirGuns),
        ),
        (ARMED_TRADER, "hull_left = 41", CarriesOn),
        (ARMED_TRADER, "hull_left = 40", Strikes(Why::BadlyHurt)),
        (TRADER, "", Strikes(Why::Harmless)),
        (TRADER, "players = true", CarriesOn),
        (
            TRADER,
            "morale = 'stubborn'; thrust = 0",
            Strikes(Why::Helpless),
        ),
        (
            TRADER,
            "morale = 'stubborn'; hull_left = 3",
            Strikes(Why::NextVolley),
        ),
        (
            TRADER,
            "morale = 'fanatic'; hull_left = 3; thrust = 0",
            CarriesOn,
        ),
        (TRADER, "thrust = 5; power = 200", CarriesOn),
    ];
    for (ship, keys, expected) in cases {
        let battle = opening(FAR_FROM_JUMP, &[&format!("{ship}; {keys}"), BOARDER]);
        assert_eq!(decision(&battle, RED), expected, "{keys}");
    }
    assert_eq!(
        decision(&opening("", &[TRADER, BOARDER]), RED),
        CarriesOn,
        "it can jump"
    );
}

#[test]
fn e_mor_5_limits_replace_morale() {
    assert_eq!(
        corvette_decides("withdraw_at = 10; hull_left = 30", TWO_CORVETTES),
        CarriesOn
    );
    assert_eq!(
        corvette_decides(
            "withdraw_at = 90; hull_left = 144; morale = 'fanatic'",
            TRADER
        ),
        BreaksOff(Why::Limit)
    );
    for (hull, expected) in [(61, CarriesOn), (60, Strikes(Why::Limit))] {
        let trader = format!("{TRADER}; surrender_at = 75; hull_left = {hull}");
        assert_eq!(
            decision(&opening(FAR_FROM_JUMP, &[&trader, BOARDER]), RED),
            expected
        );
    }
    assert_eq!(
        corvette_decides(
            "tactic = 'stand'; hull_left = 1; morale = 'timid'",
            TWO_CORVETTES
        ),
        CarriesOn
    );
}

#[test]
fn e_mor_6_a_side_retreats_by_its_first_ships_morale() {
    for (morale, expected) in [
        ("steady", BreaksOff(Why::SideLosses)),
        ("stubborn", CarriesOn),
    ] {
        let first = format!("{CORVETTE}; side = 'Ours'; morale = '{morale}'; hull_left = 50");
        let second = format!("{CORVETTE}; side = 'Ours'");
        let battle = opening("range = 'very long'", &[&first, &second, TWO_CORVETTES]);
        assert_eq!(decision(&battle, BLUE), expected, "{morale}");
    }
}

#[test]
fn e_mor_6_an_escort_stays_until_there_is_nobody_to_cover() {
    let charge = "class = 'subsidised-merchant'; tactic = 'flee'; side = 'Ours'; hull_left = 10";
    let mut battle = opening(
        "range = 'very long'",
        &[charge, &format!("{CORVETTE}; side = 'Ours'"), TWO_CORVETTES],
    );
    assert_eq!(decision(&battle, BLUE), CarriesOn);
    battle.state.progress.fates[RED] = Fate::Escaped;
    assert_eq!(decision(&battle, BLUE), BreaksOff(Why::NobodyToCover));
}

#[test]
fn e_mor_7_help_counts_if_it_is_known_and_comes_in_time() {
    let cases = [
        ("arrives = 2", CarriesOn),
        ("answers_call = 1", CarriesOn),
        ("arrives = 40", Strikes(Why::Harmless)),
        ("hidden = true", Strikes(Why::Harmless)),
    ];
    for (coming, expected) in cases {
        let help = format!("class = 'system-defence-boat'; side = 'Red'; {coming}");
        let battle = opening(FAR_FROM_JUMP, &[TRADER, BOARDER, &help]);
        assert_eq!(
            (
                battle.state.progress.fates[GREEN].is_unseen(),
                decision(&battle, RED)
            ),
            (true, expected),
            "{coming}"
        );
    }
}

#[test]
fn e_mor_8_the_log_gives_the_reason() {
    let log = log(&setup("safe_jump_round = 15", &[TRADER, CORVETTE]), 0);
    assert!(
        log.contains(
            "Red strikes its colours: nothing aboard can hurt the enemy, and a safe jump is 14 rounds off."
        ),
        "{log}"
    );
}

#[test]
fn e_mor_8_the_referee_overrules_a_captain_for_good() {
    let red = format!("{CORVETTE}; hull_left = 60; withdraw_at = 50");
    let mut battle = opening(FAR_FROM_JUMP, &[&red, TWO_CORVETTES]);
    battle.order("Red", "colours", "break-off", &[]);
    assert_eq!(battle.view().tactic(RED), Tactic::Flee);
    battle
        .order("Red", "colours", "never-yield", &[])
        .to(2, "Manoeuvre", &[]);
    assert_eq!(
        (battle.view().tactic(RED), decision(&battle, RED)),
        (Tactic::Fight, CarriesOn)
    );
    battle.order("Red", "colours", "heed-morale", &[]);
    assert_eq!(decision(&battle, RED), Strikes(Why::BadlyHurt));
}

#[test]
fn e_qtr_1_nobody_surrenders_to_a_side_that_gives_no_quarter() {
    let battle = opening(
        FAR_FROM_JUMP,
        &[TRADER, &format!("{BOARDER}; quarter = false")],
    );
    assert_eq!(decision(&battle, RED), CarriesOn);
    for (ship, order) in [
        ("Red", "surrender"),
        ("Red", "offer-blue"),
        ("Blue", "demand-red"),
    ] {
        assert_eq!(
            battle.refusal(ship, "colours", order).unwrap().rule,
            Some("E-QTR-1")
        );
    }
}

#[test]
fn e_qtr_4_a_hail_is_free_and_silence_is_safe() {
    let cases = [
        (
            "demand-blue",
            "surrender",
            [Fate::Fighting, Fate::Surrendered],
        ),
        ("demand-blue", "refuse", [Fate::Fighting; 2]),
        ("demand-blue", "pass", [Fate::Fighting; 2]),
        ("offer-blue", "accept", [Fate::Surrendered, Fate::Fighting]),
        ("offer-blue", "pass", [Fate::Surrendered, Fate::Fighting]),
        ("offer-blue", "refuse", [Fate::Fighting; 2]),
    ];
    for (hail, answer, fates) in cases {
        let mut battle = opening("", &[CORVETTE, CORVETTE]);
        battle
            .answer("hail", answer)
            .order("Red", "colours", hail, &[]);
        assert_eq!(battle.state.progress.fates.raw, fates, "{hail} {answer}");
        assert_eq!(
            battle.is_open("Red", "colours"),
            fates == [Fate::Fighting; 2]
        );
    }
}

#[test]
fn e_qtr_6_a_captain_whose_offer_is_refused_fights_on_until_called_on() {
    let mut battle = opening(
        FAR_FROM_JUMP,
        &[TRADER, &format!("{CORVETTE}; players = true")],
    );
    assert!(matches!(
        first_order(&battle, RED),
        Some(Order::Nerve(Call::Offer(BLUE, _)))
    ));
    battle
        .answer("hail", "refuse")
        .order("Red", "colours", "offer-blue", &[]);
    assert_eq!(
        (decision(&battle, RED), battle.view().is_surrender_open(RED)),
        (CarriesOn, false)
    );
    battle.order("Blue", "colours", "demand-red", &[]);
    assert!(battle.view().is_surrender_open(RED));
}

#[test]
fn e_brd_2_a_boarder_demands_surrender_before_its_marines_go() {
    let setup = setup(
        FAR_FROM_JUMP,
        &[&format!("{TRADER}; morale = 'stubborn'"), BOARDER],
    );
    let (_, lines) = fight_logged(&setup, SEED, 0, |_, _| ());
    let launch = lines
        .iter()
        .position(|line| line.event == "boarders_launched")
        .unwrap();
    let before = [launch - 2, launch - 1].map(|place| lines[place].text.to_english());
    assert_eq!(
        before,
        [
            "Blue calls on Red to surrender.",
            "Red refuses: it is not beaten yet."
        ]
    );
    assert!(
        lines.iter().all(|line| line.event != "hit"),
        "an unarmed prize that cannot escape is not fired on"
    );
}

#[test]
fn e_brd_2_a_boarder_calls_its_shots_and_spares_a_prize_that_might_break_up() {
    let boarder = format!("{BOARDER}; crew_skill = 3");
    let shot = |top: &str, prize: &str| {
        let battle = at(
            "Attack",
            &format!("{FAR_FROM_JUMP}; range = 'short'; {top}"),
            &[&boarder, &format!("{ARMED_TRADER}; {prize}")],
        );
        let Some(Order::Fire(Shot { called, .. })) = first_order(&battle, RED) else {
            return None;
        };
        Some(called)
    };
    assert_eq!(shot("edition = 2022", ""), Some(Some(Location::Weapon)));
    assert_eq!(shot("", ""), Some(None));
    assert_eq!(shot("", "hull_left = 30"), None);
}

#[test]
fn e_brd_3_only_a_side_that_aims_at_capture_boards_at_even_odds() {
    let boards = |aim: &str| {
        let red = format!("{BOARDER}; aim = '{aim}'");
        let battle = at(
            "Actions",
            "range = 'adjacent'; house_rules.no_dogfights = true",
            &[&red, CORVETTE],
        );
        sends_marines(&battle)
    };
    assert_eq!((boards("capture"), boards("win")), (true, false));
}

#[test]
fn e_brd_1_a_boarder_softens_a_prize_whose_guns_would_wreck_it_during_the_boarding() {
    let boards = |prize: &str| {
        let top = format!("{FAR_FROM_JUMP}; range = 'adjacent'; house_rules.no_dogfights = true");
        sends_marines(&at("Actions", &top, &[BOARDER, prize]))
    };
    assert_eq!(
        (
            boards(TRADER),
            boards(&format!("{ARMED_TRADER}; crew_skill = 3"))
        ),
        (true, false)
    );
}

#[test]
fn a_captain_who_breaks_off_has_jump_control_running_in_that_round() {
    let first = log(&setup("range = 'very long'", &[BOARDER, TWO_CORVETTES]), 0);
    let round_one = first.split("Round 2").next().unwrap();
    assert!(
        round_one.contains("Red breaks off") && round_one.contains("Jump Control"),
        "{first}"
    );
}

#[test]
fn nobody_surrenders_to_an_enemy_that_is_leaving() {
    let adrift = format!("{CORVETTE}; thrust = 0; jump = 0; turrets = []");
    let decides = |enemy| decision(&opening(FAR_FROM_JUMP, &[&adrift, enemy]), RED);
    assert_eq!(
        [decides(ARMED_TRADER), decides(CORVETTE)],
        [BreaksOff(Why::Harmless), Strikes(Why::Helpless)]
    );
}

#[test]
fn two_ships_that_have_both_broken_off_hold_their_fire() {
    let gunboat = format!("{CORVETTE}; turrets = ['triple pulse']");
    let mut battle = at("Attack", "range = 'medium'", &[&gunboat, &gunboat]);
    battle.order("Red", "colours", "break-off", &[]);
    assert!(matches!(first_order(&battle, RED), Some(Order::Fire(_))));
    battle.order("Blue", "colours", "break-off", &[]);
    assert_eq!(first_order(&battle, BLUE), None);
}

#[test]
fn e_brd_1_a_boarder_with_no_gun_light_enough_for_its_prize_boards_it() {
    let top = format!("{FAR_FROM_JUMP}; range = 'adjacent'; house_rules.no_dogfights = true");
    let prize = format!("{ARMED_TRADER}; crew_skill = 3; hull_left = 40");
    assert!(sends_marines(&at("Actions", &top, &[BOARDER, &prize])));
}

#[test]
fn e_brd_1_a_boarder_that_its_prize_has_worn_down_gives_up() {
    let decides = |hull| {
        corvette_decides(
            &format!("tactic = 'board'; hull_left = {hull}"),
            ARMED_TRADER,
        )
    };
    assert_eq!(
        [decides(81), decides(80)],
        [CarriesOn, BreaksOff(Why::NoPrize)]
    );
}

#[test]
fn gunners_turn_from_an_enemy_that_has_broken_off_to_one_that_still_attacks() {
    let them = format!("{CORVETTE}; side = 'Them'; turrets = ['triple pulse']");
    let mut battle = at(
        "Attack",
        "range = 'medium'",
        &[CORVETTE, &format!("{them}; hull_left = 80"), &them],
    );
    let target = |battle: &Battle| match first_order(battle, RED) {
        Some(Order::Fire(shot)) => Some(shot.target),
        _ => None,
    };
    assert_eq!(target(&battle), Some(BLUE));
    battle.state.progress.nerves.0 = [false, true]
        .map(|has_broken_off| Resolve {
            has_broken_off,
            ..Resolve::default()
        })
        .into();
    assert_eq!(target(&battle), Some(GREEN));
}
