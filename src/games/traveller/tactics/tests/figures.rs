//! The figures of `docs/rules/encounter.md`. The first case of each test is the one that is stated there.

use strum::VariantNames;

use super::*;
use crate::engine::Morale;

const RUNS: u64 = 100;

/// The share of runs in which Red engages its jump drive too near the world.
fn unsafe_jumps(runs: &Runs) -> f64 {
    runs.mean(|view| (view.ship(RED).now.jumping && !view.is_safe_to_jump()).into())
}

#[test]
fn an_unarmed_trader_that_is_stopped_gives_up_in_one_piece() {
    let cases = [
        ("range = 'long'", TRADER, BOARDER),
        (
            "range = 'very long'; edition = 2022",
            "class = 'subsidised-merchant'; tactic = 'flee'",
            BOARDER,
        ),
        (
            "range = 'very long'",
            "class = 'scout-courier'; tactic = 'flee'; morale = 'timid'",
            "class = 'gazelle-close-escort'; tactic = 'board'; marines = 6",
        ),
        (
            "range = 'medium'",
            "class = 'far-trader'; tactic = 'flee'; players = true",
            BOARDER,
        ),
    ];
    for case @ (top, trader, patrol) in cases {
        let runs = Runs::of(
            setup(&format!("{FAR_FROM_JUMP}; {top}"), &[trader, patrol]),
            RUNS,
        );
        assert_within(runs.taken(RED), 0.8.., case);
        assert_within(unsafe_jumps(&runs), ..=0.0, case);
        assert_within(runs.wrecked(RED), ..=0.02, case);
    }
}

#[test]
fn e_qtr_2_without_quarter_a_trader_risks_the_unsafe_jump() {
    let cases = [
        (TRADER, CORVETTE),
        (
            "class = 'subsidised-merchant'; tactic = 'flee'; crew_skill = 2",
            CORVETTE,
        ),
        (
            "class = 'far-trader'; tactic = 'flee'",
            "class = 'system-defence-boat'",
        ),
    ];
    for case @ (trader, raider) in cases {
        let ships = [trader, &format!("{raider}; quarter = false")];
        let runs = Runs::of(
            setup(&format!("{FAR_FROM_JUMP}; range = 'very long'"), &ships),
            RUNS,
        );
        assert_within(runs.share(RED, &[Fate::Surrendered]), ..=0.0, case);
        assert_within(unsafe_jumps(&runs), 0.51.., case);
    }
}

#[test]
fn an_armed_trader_is_taken_and_neither_ship_is_lost() {
    let cases = [
        ("range = 'long'", ARMED_TRADER),
        (
            "range = 'medium'; edition = 2022",
            "class = 'far-trader'; tactic = 'flee'; turrets = ['2x double beam']",
        ),
        (
            "range = 'very long'",
            "class = 'subsidised-merchant'; tactic = 'flee'; turrets = ['2x double pulse']",
        ),
    ];
    for case @ (top, trader) in cases {
        let runs = Runs::of(
            setup(&format!("{FAR_FROM_JUMP}; {top}"), &[trader, BOARDER]),
            RUNS,
        );
        assert_within(runs.taken(RED), 0.51.., case);
        assert_within(runs.wrecked(BLUE), ..=0.05, case);
        assert_within(runs.wrecked(RED), ..=0.1, case);
    }
}

#[test]
fn e_brd_1_a_boarder_that_is_outmatched_gets_away() {
    for case @ (top, patrol) in [
        (
            "range = 'very long'",
            "class = 'patrol-corvette'; count = 2",
        ),
        (
            "range = 'distant'; edition = 2022",
            "class = 'gazelle-close-escort'; count = 2",
        ),
    ] {
        let runs = Runs::of(setup(top, &[BOARDER, patrol]), RUNS);
        assert_within(runs.share(RED, &[Fate::Escaped]), 0.51.., case);
    }
}

#[test]
fn e_mor_6_most_ships_outlive_a_fleet_action() {
    let fleets = setup_of(include_str!("../../../../../data/traveller/fleets.toml"))
        .ok()
        .unwrap();
    let far_from_jump = setup(
        FAR_FROM_JUMP,
        &[
            "class = 'gazelle-close-escort'; count = 4",
            "class = 'patrol-corvette'; count = 6",
        ],
    );
    for fleets in [fleets, far_from_jump] {
        let runs = Runs::of(fleets, 10);
        let ships = runs.setup.ships.indices();
        let wrecked =
            ships.map(|ship| runs.wrecked(ship)).sum::<f64>() / runs.setup.ships.len() as f64;
        assert_within(wrecked, ..=0.5, &runs.setup.title);
    }
}

#[test]
fn a_braver_captain_is_wrecked_no_less_often() {
    let corvettes = include_str!("../../../../../data/traveller/corvettes.toml");
    let wrecked = |morale: &&str| {
        let setup = setup_of(&format!("{corvettes}morale = '{morale}'"))
            .ok()
            .unwrap();
        Runs::of(setup, RUNS).wrecked(BLUE)
    };
    let shares: Vec<f64> = Morale::VARIANTS.iter().map(wrecked).collect();
    assert!(
        shares.is_sorted() && shares[0] + 0.2 < shares[3],
        "{shares:?}"
    );
}

#[test]
fn a_boarder_that_must_shed_load_to_jump_gets_away_too() {
    let gazelle = "class = 'gazelle-close-escort'";
    for case @ (edition, patrol) in [(2016, 3), (2022, 2), (2022, 3)] {
        let ships = [
            &format!("{gazelle}; tactic = 'board'; marines = 6"),
            &format!("{gazelle}; count = {patrol}"),
        ];
        let runs = Runs::of(
            setup(
                &format!("range = 'very long'; edition = {edition}"),
                &ships.map(String::as_str),
            ),
            RUNS,
        );
        assert_within(runs.share(RED, &[Fate::Escaped]), 0.65.., case);
    }
}

#[test]
fn far_from_a_jump_a_timid_captain_is_wrecked_less_often_than_a_steady_one() {
    for case @ (top, ship) in [
        ("range = 'very long'", CORVETTE),
        ("edition = 2022", "class = 'gazelle-close-escort'"),
    ] {
        let [timid, steady] = ["timid", "steady"].map(|morale| {
            let ships = [&format!("{ship}; morale = '{morale}'"), CORVETTE];
            Runs::of(setup(&format!("{FAR_FROM_JUMP}; {top}"), &ships), RUNS).wrecked(RED)
        });
        assert_within(timid, ..=steady, case);
    }
}

#[test]
fn e_brd_1_a_boarder_does_not_close_on_two_warships_that_it_could_only_match() {
    let patrol = "class = 'gazelle-close-escort'; count = 2";
    let runs = Runs::of(setup("range = 'long'", &[BOARDER, patrol]), RUNS);
    assert_within(runs.share(RED, &[Fate::Escaped]), 0.8.., patrol);
}

#[test]
fn a_ship_about_to_jump_runs_just_enough_to_keep_its_band_and_dodges_with_the_rest() {
    let gazelle = "class = 'gazelle-close-escort'";
    let ships = [
        &format!("{gazelle}; tactic = 'flee'"),
        &format!("{gazelle}; count = 2"),
    ];
    let told = log(
        &setup("range = 'long'; edition = 2022", &ships.map(String::as_str)),
        0,
    );
    assert!(
        told.contains("Red pulls away from Blue with Thrust 2, keeping 4"),
        "{told}"
    );
}
