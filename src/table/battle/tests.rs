//! Where the table stops for the referee, and what one go-ahead covers.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};

use crate::games::Scenario;
use crate::store::Campaign;
use crate::table::tests::table_in;
use crate::table::{Situation, Table};

fn table_of(scenario: &Scenario) -> Table {
    table_in(Campaign::in_memory().unwrap(), scenario, 2)
}

#[track_caller]
fn rule(table: &mut Table, verb: &str, keys: Json) {
    table.must(json!({"do": "ruling", "verb": verb, "keys": keys}));
}

#[track_caller]
fn pass_until(table: &mut Table, is_reached: impl Fn(&Situation) -> bool) -> Situation {
    for _ in 0..200 {
        let now = table.now();
        if is_reached(&now) {
            return now;
        }
        let mut posts = now.posts.iter();
        table.must(
            match posts.find(|post| post.required && post.ordered.is_none()) {
                Some(post) => json!({"do": "order", "post": post.id, "option": "pass"}),
                None => json!({"do": "next"}),
            },
        );
    }
    panic!("the table never got there");
}

#[test]
fn a_second_tap_does_not_roll_out_a_second_boarding() {
    let text = r#"rules = "spacepirates"
ship = [
  { side = "Traders", class = "freighter", players = true, shields = 0, at = [0, 0] },
  { name = "One", side = "Pirates", class = "corsair", tactic = "board", morale = "fanatic", at = [1, 0] },
  { name = "Other", side = "Pirates", class = "corsair", tactic = "board", morale = "fanatic", at = [-1, 0] },
]"#;
    let table = &mut table_of(&Scenario::parse(text).unwrap());
    let asked = pass_until(table, |now| now.deck.is_some());
    let next = json!({"do": "next", "step": asked.step_id});
    table.must(next.clone());
    assert!(table.attempt(next).is_err());
    assert!(table.now().deck.unwrap().question.is_some());
}

#[test]
fn e_mor_8_each_decision_of_a_step_has_a_go_ahead_of_its_own() {
    let text = r#"rules = "traveller"
range = "long"
ship = [
  { name = "Cutter", count = 3, side = "Customs", class = "patrol-corvette", players = true },
  { name = "Mule", count = 3, side = "Smugglers", class = "far-trader", tactic = "fight", morale = "fanatic" },
]"#;
    let table = &mut table_of(&Scenario::parse(text).unwrap());
    pass_until(table, |now| now.round == 1);
    for number in 1..=3 {
        for (name, first) in [("Cutter", 40), ("Mule", 35)] {
            let keys = json!({"ship": format!("{name} {number}"), "value": first - 10 * number});
            rule(table, "initiative", keys);
        }
    }
    let mut ids = BTreeSet::new();
    for number in 1..=3 {
        let keys = json!({"ship": format!("Mule {number}"), "morale": "timid"});
        rule(table, "morale", keys);
        let now = pass_until(table, |now| now.held && !now.decisions.is_empty());
        assert_eq!(now.round, 1);
        table.must(json!({"do": "next", "step": now.step_id}));
        ids.insert(now.step_id);
    }
    assert_eq!(ids.len(), 3, "{ids:?}");
}

fn scene_played_on_without(ships: &[&str]) -> Table {
    let mut table = table_of(&Scenario::example("scene").unwrap());
    for ship in ships {
        rule(
            &mut table,
            "fate",
            json!({"ship": ship, "fate": "surrendered"}),
        );
    }
    let before = table.fingerprint();
    rule(&mut table, "play-on", json!({}));
    table.assert_undoes_to(&before, "play-on");
    table
}

#[test]
fn s_v6_32_a_scene_with_one_side_or_none_plays_on_to_its_last_round() {
    for out in [&["Freighter"][..], &["Freighter", "Darker Star"]] {
        let table = &mut scene_played_on_without(out);
        assert_eq!(pass_until(table, |now| now.outcome.is_some()).round, 4);
    }
}

#[test]
fn s_v6_32_a_scene_that_is_opposed_again_ends_as_usual() {
    let table = &mut scene_played_on_without(&["Freighter"]);
    pass_until(table, |now| now.round == 2);
    rule(table, "fight-on", json!({"ship": "Freighter"}));
    assert!(table.now().outcome.is_none());
    rule(
        table,
        "fate",
        json!({"ship": "Freighter", "fate": "escaped"}),
    );
    assert_eq!(pass_until(table, |now| now.outcome.is_some()).round, 2);
}

#[test]
fn h_det_4_a_restored_step_still_opens_by_waiting_for_the_referee() {
    let table = &mut table_of(&Scenario::example("stalk").unwrap());
    let now = pass_until(table, |now| now.round == 1);
    let ours = now.ships.iter().find(|ship| ship.by_people).unwrap();
    rule(table, "initiative", json!({"ship": ours.name, "value": 30}));
    assert!(table.now().held);
    table.must(json!({"do": "undo"}));
    table.must(json!({"do": "redo"}));
    assert!(table.now().held);
}
