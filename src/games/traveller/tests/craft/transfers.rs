//! Which craft can be launched or recovered, and when it is done.

use super::*;
use crate::engine::nerve::Resolve;
use crate::games::traveller::state::{Boarding, BoardingStage};

const TUBE: &str = "facilities = [{ kind = 'launch tube', tons = 15 }]";
const DECK: &str = "facilities = [{ kind = 'recovery deck', tons = 15 }]";
const HANGAR: &str = "facilities = [{ kind = 'hangar', tons = 15 }]";

fn queues(battle: &Battle) -> (i32, i32) {
    let in_use = battle.red().in_use();
    (in_use.tube_queue, in_use.deck_queue)
}

fn last_round_for(battle: &Battle, craft: &str) -> u16 {
    battle.view().transfer_of(battle.id(craft)).unwrap().until
}

#[test]
fn h_craft_3_tubes_and_decks_are_fed_in_listed_order() {
    // The rest of the ship draws 87, and each of them 150.
    for (power, fed) in [(386, [true, false]), (387, [true, true])] {
        let battle = carrying(&format!("{DECKS}; power = {power}"), ABOARD);
        let facilities: Vec<bool> = battle
            .view()
            .facilities(RED)
            .map(|(_, is_fed)| is_fed)
            .collect();
        assert_eq!(facilities, fed);
    }
}

#[test]
fn h_craft_3_exactly_ten_craft_leave_a_tube_at_once() {
    let mut battle = carrying(TUBE, &format!("{ABOARD}; squadron = 10"));
    assert_eq!(
        flying(battle.order("Red", "launch", "launch-green", INITIATIVE)),
        ["Green"]
    );
}

#[test]
fn h_hp_35_craft_wait_behind_those_that_a_tube_was_given_last_round() {
    let mut battle = carrying(TUBE, &format!("{ABOARD}; squadron = 8; count = 3"));
    assert_eq!(
        queues(battle.order("Red", "launch", "launch except-green-3", INITIATIVE)),
        (16, 0)
    );
    assert_eq!(queues(battle.to(2, "Manoeuvre", INITIATIVE)), (6, 0));
    battle.order("Red", "launch", "launch-green-3", &[]);
    assert_eq!(last_round_for(&battle, "Green 3"), 3);
}

#[test]
fn h_hp_35_craft_that_wait_stay_aboard_once_their_side_breaks_off_together() {
    let retreating = Resolve {
        has_broken_off: true,
        is_retreating: true,
        ..Resolve::default()
    };
    let cases: [(&str, &[u16], &[&str]); 2] = [
        ("steady", &[], &["Green 1"]),
        ("fanatic", INITIATIVE, &["Green 1", "Green 2"]),
    ];
    for (morale, dice, out) in cases {
        let mut battle = carrying(
            &format!("{TUBE}; morale = '{morale}'"),
            &format!("{ABOARD}; squadron = 8; count = 2"),
        );
        battle.order("Red", "launch", "launch", INITIATIVE);
        let first = battle.id("Green 1").index();
        battle.state.progress.nerves.0 = vec![Resolve::default(); first];
        battle.state.progress.nerves.0.push(retreating);
        assert_eq!(flying(battle.to(2, "Manoeuvre", dice)), out);
        assert!(battle.state.transfers().is_empty());
    }
}

#[test]
fn h_hp_35_craft_wait_where_they_are_behind_those_that_a_deck_was_given_last_round() {
    let mut battle = carrying(DECK, &format!("{MIDGE}; squadron = 8; count = 3"));
    battle.ruling("move Red medium banked=3", &[]);
    assert_eq!(
        queues(battle.order("Red", "recover", "recover except-green-3", &[])),
        (0, 16)
    );
    assert_eq!(queues(battle.to(2, "Manoeuvre", &[6, 6])), (0, 6));
    assert_eq!(battle.state.pair(battle.id("Green 2"), BLUE).progress, 0);
    battle.order("Red", "recover", "recover-green-3", &[]);
    assert_eq!(last_round_for(&battle, "Green 3"), 3);
}

#[test]
fn h_craft_1_only_a_craft_that_is_aboard_is_launched_and_only_one_that_is_out_recovered() {
    let mut battle = carrying(DECKS, &format!("{ABOARD}; count = 2"));
    battle
        .order("Red", "launch", "launch-green-1", INITIATIVE)
        .next_round("Manoeuvre");
    assert_eq!(
        battle.listed("Red", "launch"),
        ["launch-green-2", "launch-green-2-by-hangar"]
    );
    assert_eq!(
        battle.listed("Red", "recover"),
        ["recover-green-1", "recover-green-1-by-hangar"]
    );
}

#[test]
fn h_craft_1_neither_a_wreck_nor_a_craft_on_its_way_out_can_be_launched() {
    assert!(!carrying("", &format!("{ABOARD}; hull_left = 0")).is_open("Red", "launch"));
    let mut battle = carrying("", ABOARD);
    battle
        .order("Red", "launch", "launch-green", &[6])
        .next_round("Manoeuvre");
    assert!(!battle.is_open("Red", "launch"));
}

#[test]
fn h_hp_34_a_pilot_can_make_for_a_deck_but_not_for_a_hangar() {
    assert_eq!(
        [DECK, HANGAR].map(|way| carrying(way, MIDGE).is_open("Green", "land")),
        [true, false]
    );
}

#[test]
fn h_hp_34_a_craft_that_has_spent_thrust_comes_alongside_a_round_later() {
    for (spent, from, progress) in [(0, 1, 3), (1, 2, 0)] {
        let mut battle = carrying(HANGAR, MIDGE);
        battle.ruling("move Red medium banked=3", &[]);
        battle.state.ships[GREEN].now.thrust_spent = spent;
        battle.order("Red", "recover", "recover-green", &[1]);
        assert_eq!(
            (
                battle.view().transfer_of(GREEN).unwrap().from,
                battle.state.pair(GREEN, BLUE).progress
            ),
            (from, progress)
        );
    }
}

#[test]
fn h_hp_36_a_craft_with_a_part_in_a_boarding_is_not_recovered() {
    for (from, target, barred) in [
        (GREEN, BLUE, Some("impossible")),
        (BLUE, GREEN, Some("impossible")),
        (BLUE, RED, None),
    ] {
        let mut battle = carrying(HANGAR, MIDGE);
        battle.state.boardings.push(Boarding {
            from,
            target,
            due: 9,
            advantage: 0,
            stage: BoardingStage::Undecided,
        });
        assert_eq!(
            battle.barred("Red", "recover", "recover-green"),
            barred,
            "{from:?} aboard {target:?}"
        );
    }
}

#[test]
fn h_hp_36_a_landing_needs_a_pilot_and_a_hangar_does_not() {
    let adrift =
        "side = 'Red'; tons = 15; jump = 0; fuel = 1; cargo = 0; crew = [{ duty = 'engineer' }]";
    assert_eq!(
        [DECK, HANGAR].map(|way| carrying(way, adrift).barred("Red", "recover", "recover-green")),
        [Some("impossible"), None]
    );
}

#[test]
fn h_hp_35_a_craft_that_flies_again_takes_no_turn_from_its_carrier() {
    let landed = || {
        let mut battle = carrying(DECKS, ABOARD);
        battle
            .order("Red", "launch", "launch-green", &[6, 6])
            .order("Green", "land", "land-red", &[])
            .to(2, "Manoeuvre", &[6, 6]);
        assert_eq!(battle.state.order, [GREEN, RED, BLUE]);
        battle
    };
    let mut battle = landed();
    battle.order("Red", "launch", "launch-green", INITIATIVE);
    assert_eq!(
        (&battle.state.order[..], battle.is_open("Red", "helm")),
        (&[RED, BLUE, GREEN][..], true)
    );

    let mut battle = landed();
    battle
        .order("Red", "launch", "launch-green-by-hangar", &[1])
        .to(3, "Manoeuvre", MISS);
    assert_eq!(battle.state.order, [RED, GREEN, BLUE]);
}

#[test]
fn h_craft_3_a_craft_that_leaves_a_tube_has_its_upkeep_at_once() {
    let mut battle = carrying(TUBE, &format!("{ABOARD}; thruster = 1; burn = 4"));
    battle
        .answer("burn", "burn-1")
        .order("Red", "launch", "launch-green", INITIATIVE);
    assert_eq!(battle.thrust(GREEN), 8 + 1);
}

#[test]
fn h_hp_33_h_hp_34_recovering_takes_a_craft_that_is_out_a_way_in_and_the_manoeuvre_step() {
    assert!(!carrying(DECK, ABOARD).is_open("Red", "recover"));
    assert!(!carrying(TUBE, MIDGE).is_open("Red", "recover"));
    let mut battle = carrying(DECK, MIDGE);
    assert!(battle.is_open("Red", "recover"));
    assert!(!battle.to(1, "Attack", &[]).is_open("Red", "recover"));
}
