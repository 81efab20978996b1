//! A narrated scene at the table.

use serde_json::json;

use super::{plain_answer, table_in};
use crate::engine::{LogLine, Picture};
use crate::games::Scenario;
use crate::store::Campaign;
use crate::table::{Table, Viewer};

/// Xenur starts, with 4 successes and 1 failure.
fn xenurs_turn() -> Table {
    let mut table = table_in(
        Campaign::in_memory().unwrap(),
        &Scenario::example("scene").unwrap(),
        1,
    );
    table.ruling(
        "mark",
        json!({"ship": "Darker Star", "part": "Xenur.successes", "state": "10"}),
    );
    table.ruling(
        "mark",
        json!({"ship": "Darker Star", "part": "Xenur.successes", "state": "4"}),
    );
    table
}

fn told(lines: &[LogLine]) -> Vec<String> {
    lines
        .iter()
        .filter(|line| line.event == LogLine::TOLD)
        .map(|line| line.text.to_words())
        .collect()
}

#[test]
fn a_players_words_are_logged_as_typed_and_never_repeated() {
    let mut table = xenurs_turn();
    let before = table.fingerprint();
    let post = table.post("spend").id;
    let order = json!({"do": "order", "post": post, "option": "narrate-1-0", "with": {"words": " fire 2 <b>{ $ship }</b>\n "}});
    assert_eq!(
        told(&table.must(order.clone())),
        ["Xenur: “fire 2 <b>{ $ship }</b>”"]
    );
    table.assert_undoes_to(&before, "a free spend");
    assert!(table.attempt(order).is_err(), "a second tap paid again");

    while table.now().round == 1 {
        table.must(plain_answer(&table.now(), "pass"));
    }
    let again = table.must(json!({"do": "same"}));
    assert_eq!(
        again
            .iter()
            .map(|line| line.event.as_str())
            .collect::<Vec<_>>(),
        ["spent"]
    );
}

#[test]
fn words_beyond_the_limit_are_refused_and_cost_nothing() {
    let mut table = xenurs_turn();
    let before = table.fingerprint();
    let order = json!({"do": "order", "post": table.post("spend").id, "option": "narrate-1-0", "with": {"words": "a".repeat(2001)}});
    assert!(
        table
            .attempt(order)
            .unwrap_err()
            .to_string()
            .contains("2000")
    );
    assert_eq!(table.fingerprint(), before);
}

#[test]
fn concealed_numbers_include_the_enemys_dice() {
    let mut table = xenurs_turn();
    table.must(json!({"do": "table", "conceal": true}));
    let Picture::Turns { turns, .. } = table.situation(&Viewer::Display, None).unwrap().picture
    else {
        panic!("a scene has no map");
    };
    assert!(
        turns
            .iter()
            .all(|turn| turn.hand.is_some() == (turn.ship.index() == 0))
    );
    let log = table.log(&Viewer::Display, 50);
    let rolled: Vec<_> = log
        .iter()
        .filter(|(_, line)| line.event == "rolled")
        .collect();
    assert_eq!(rolled.len(), 4);
}

#[test]
fn the_tactic_finishes_a_scene_and_the_campaign_keeps_the_edition() {
    let mut table = xenurs_turn();
    table.ruling("damage", json!({"ship": "Darker Star", "amount": 3}));
    while table.now().outcome.is_none() {
        table.must(plain_answer(&table.now(), "auto"));
    }
    let kept = table.campaign.ship("Darker Star").unwrap();
    assert_eq!(kept.game().unwrap().title, "SpacePirates 6");
    assert!(kept.keys["damage"].as_i64() >= Some(3));
}
