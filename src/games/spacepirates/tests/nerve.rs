//! Scripted captains break off, strike and board as `docs/rules/encounter.md` says.

use super::*;
use crate::dice::Generator;
use crate::engine::{Auto, fight_logged};
use crate::testing::conformance::setup_of;

const RAID: &str = include_str!("../../../../data/spacepirates/raid.toml");

/// The share of battles in which a ship meets one of these fates.
fn share(text: &str, runs: u64, ship: ShipId, fates: &[Fate]) -> f64 {
    let setup = setup_of::<SpacePirates>(text).unwrap();
    let meets = |&run: &u64| {
        let mut state = SpacePirates::start(&setup);
        Auto::new(Generator::new(15, run)).finish(&setup, &mut state, |_| {});
        fates.contains(&state.progress.fates[ship])
    };
    (0..runs).filter(meets).count() as f64 / runs as f64
}

fn afar(ships: &[&str]) -> String {
    scenario("distance = 10", ships)
}

fn log(text: &str, run: u64) -> String {
    let (_, lines) = fight_logged(&setup_of::<SpacePirates>(text).unwrap(), 15, run, |_, _| {});
    lines
        .iter()
        .map(|line| line.text.to_words() + "\n")
        .collect()
}

#[test]
fn raiders_mostly_take_the_freighter_and_are_seldom_taken() {
    assert!(share(RAID, 600, RED, &[Fate::Captured]) <= 0.03);
    assert!(share(RAID, 200, BLUE, &[Fate::Captured, Fate::Surrendered]) >= 0.5);
}

#[test]
fn e_brd_3_other_raiders_are_seldom_taken_either() {
    for (raider, prize) in [
        ("cutter", "freighter"),
        ("interceptor", "freighter"),
        ("corsair", "cutter"),
        ("escort", "corsair"),
    ] {
        let text = afar(&[
            &format!("class = '{raider}'; tactic = 'board'"),
            &format!("class = '{prize}'"),
        ]);
        assert!(
            share(&text, 150, RED, &[Fate::Captured]) <= 0.03,
            "{raider}"
        );
    }
}

#[test]
fn e_brd_2_board_demands_surrender_before_it_boards_and_spares_the_prize() {
    for run in 0..20 {
        let log = log(RAID, run);
        let first = |words: &[&str]| {
            words
                .iter()
                .filter_map(|words| log.find(words))
                .min()
                .unwrap_or(usize::MAX)
        };
        assert!(
            first(&["calls on Plodder"]) <= first(&["boards Plodder", "across to Plodder"]),
            "{log}"
        );
    }
    assert!(
        share(
            &afar(&["class = 'hunter'; tactic = 'board'", "class = 'freighter'"]),
            150,
            BLUE,
            &[Fate::Wrecked]
        ) <= 0.1
    );
}

#[test]
fn e_mor_1_to_4_the_braver_a_captain_the_likelier_a_wreck() {
    let wrecked = ["timid", "steady", "stubborn", "fanatic"].map(|morale| {
        share(
            &afar(&[
                &format!("morale = '{morale}'"),
                "class = 'escort'; gunners = [3, 3]; morale = 'fanatic'",
            ]),
            200,
            RED,
            &[Fate::Wrecked, Fate::Crippled],
        )
    });
    assert!(
        wrecked.is_sorted() && wrecked[0] < wrecked[3],
        "{wrecked:?}"
    );
}

#[test]
fn e_qtr_1_a_cornered_trader_strikes_unless_no_quarter_is_given() {
    let trader = "class = 'freighter'; weapons = []; ftl = 0; tactic = 'flee'";
    let chase = |hunter: &str| afar(&[trader, &format!("class = 'escort'; {hunter}")]);
    assert_eq!(share(&chase(""), 30, RED, &[Fate::Surrendered]), 1.0);
    assert_eq!(
        share(&chase("quarter = false"), 30, RED, &[Fate::Surrendered]),
        0.0
    );
    assert!(log(&chase(""), 0).contains("Red strikes its colours: nothing aboard can hurt"));
}

#[test]
fn e_mor_6_a_side_breaks_off_together() {
    let text = afar(&[
        "count = 6; morale = 'timid'",
        "count = 6; morale = 'fanatic'",
    ]);
    assert!((0..5).any(|run| log(&text, run).contains("breaks off: its side is retreating")));
}

#[test]
fn e_mor_7_help_on_its_way_steadies_a_captain() {
    let breaks_off_at_once = |help: &str| {
        let text = afar(&[
            "morale = 'timid'",
            "class = 'escort'",
            &format!("class = 'hunter'; side = 'Red'; {help}"),
        ]);
        log(&text, 0)
            .split("Round 2")
            .next()
            .unwrap()
            .contains("Red breaks off")
    };
    assert!(
        !breaks_off_at_once("arrives = 3")
            && breaks_off_at_once("arrives = 20")
            && breaks_off_at_once("hidden = true")
    );
}

#[test]
fn a_captain_who_can_never_come_into_range_does_not_trail_the_enemy() {
    let text = afar(&[
        "tactic = 'board'; speed = 2",
        "class = 'freighter'; glitches = []",
    ]);
    assert!(log(&text, 0).contains("Red breaks off: nothing aboard can hurt"));
    assert_eq!(share(&text, 20, RED, &[Fate::Escaped]), 1.0);
}

#[test]
fn an_unhurt_trader_tries_its_jump_before_it_strikes() {
    let text = afar(&[
        "class = 'freighter'; tactic = 'flee'; glitches = []",
        "class = 'hunter'; tactic = 'board'",
    ]);
    for run in 0..30 {
        let log = log(&text, run);
        assert!(
            !log.contains("Red strikes") || log.contains("Red is struck"),
            "{log}"
        );
    }
}

#[test]
fn e_brd_1_board_fights_its_equal_before_it_closes_and_leaves_its_better_alone() {
    let against = |class: &str| {
        afar(&[
            "class = 'corsair'; tactic = 'board'; players = true",
            &format!("class = '{class}'"),
        ])
    };
    assert!(
        share(
            &against("cutter"),
            150,
            BLUE,
            &[Fate::Captured, Fate::Surrendered]
        ) >= 0.25
    );
    assert!(log(&against("marauder"), 0).contains("Red breaks off: no prize"));
}
