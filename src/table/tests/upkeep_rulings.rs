//! A ruling made at a question that opens a battle or a round belongs to the moment on the screen.

use super::*;
use crate::engine::Fate;

fn example(name: &str) -> Table {
    table_in(
        Campaign::in_memory().unwrap(),
        &Scenario::example(name).unwrap(),
        1,
    )
}

fn at_the_upkeep_of(round: u16) -> Table {
    let mut table = example("corvettes");
    table.pass_until("software");
    while table.now().round < round {
        table.give("software", "pass");
        table.pass_until("software");
    }
    table
}

#[test]
fn a_battle_that_is_ended_in_upkeep_stays_in_that_round() {
    for round in [1, 2] {
        for (verb, keys) in [
            ("fate", json!({"ship": "Red", "fate": "surrendered"})),
            ("end", json!({})),
        ] {
            let mut table = at_the_upkeep_of(round);
            let lines = table.ruling(verb, keys);
            assert!(table.now().outcome.is_some());
            assert_eq!(table.now().round, round);
            assert!(lines.iter().all(|line| line.round == round));
        }
    }
}

#[test]
fn a_modifier_for_one_round_given_in_upkeep_holds_through_it() {
    let mut table = at_the_upkeep_of(2);
    table.ruling(
        "modifier",
        json!({"ship": "Red", "value": 2, "label": "luck", "rounds": 1}),
    );
    table.give("software", "pass");
    assert!(table.now().modifiers[0].contains("through round 2"));
}

#[test]
fn the_ships_are_present_before_initiative_is_settled() {
    let mut table = example("ambush");
    let hurt = table.ruling(
        "hurt",
        json!({"ship": "Marigold", "person": "Tam", "amount": 1}),
    );
    assert!(hurt.iter().all(|line| !line.secret));
    table.ruling("end", json!({}));
    assert!(
        table
            .now()
            .ships
            .iter()
            .all(|ship| ship.fate == Fate::Fighting)
    );
}
