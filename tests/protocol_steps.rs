//! What `docs/protocol.md` tells a bot about moves, rolls and skipping.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

mod support;

use serde_json::json;
use support::table::Bot;
use support::{Folder, assert_has};

#[test]
fn a_move_to_a_hex_names_it_and_a_course_does_not() {
    let home = Folder::new();
    let mut table = Bot::start(&home, "raid --seed 1");
    let post = table.now["posts"][0].clone();
    for option in post["options"].as_array().unwrap() {
        let key = option["key"].as_str().unwrap();
        let hex = &option["hex"];
        if key.starts_with("to:") {
            assert_eq!(key, format!("to:{},{}", hex[0], hex[1]));
        } else {
            assert!(hex.is_null(), "{option}");
        }
    }
    let flown = table.must(json!({"do": "order", "post": post["id"], "option": "to:4,-3"}));
    assert_eq!(flown["plot"]["hexes"][0]["at"], json!([4, -3]));
}

#[test]
fn the_roll_of_a_ship_on_a_tactic_is_the_referees_and_cannot_be_skipped() {
    let home = Folder::new();
    let mut table = Bot::start(&home, "ambush --seed 1");
    table.must(json!({"do": "dice", "ship": "Gannet", "real": true}));
    table.play_until("pass", |now| now["roll"]["ship"] == "Gannet");
    let roll = table.now["roll"].clone();

    let seat = json!([{"ship": "Marigold", "person": "Ines"}]);
    let seen = table.must(json!({"do": "status", "as": seat}));
    assert!(seen["situation"]["roll"].is_null());

    let refused = table.ask(json!({"do": "skip"}));
    let waiting = format!("waiting for {}", roll["roller"].as_str().unwrap());
    assert_has(refused["error"].as_str().unwrap(), &[&waiting]);

    table.must(json!({"do": "roll", "prompt": roll["prompt"]}));
}
