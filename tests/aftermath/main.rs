//! The morning after, from the command line: the report, the spoils, and repairs that are paid for.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

mod repairs;
mod report;
mod spoils;
#[path = "../support/mod.rs"]
mod support;

use serde_json::{Value as Json, json};
use support::{Folder, assert_has};

const STOP: &str = r#"
rules = "traveller"
title = "The stop"
[[ship]]
name = "Marigold"
side = "Ours"
players = true
class = "far-trader"
cargo_left = 43
crew = [{ name = "Ines", duty = "pilot" }, { name = "Okoro", duty = "engineer", skills = "Engineer-2" }, { name = "Tam", duty = "marine" }]
[[ship]]
name = "Gannet"
side = "Theirs"
class = "free-trader"
tactic = "stand"
[[ship]]
name = "Lurker"
side = "Theirs"
class = "light-fighter"
hidden = true
"#;

fn ruling(verb: &str, keys: &Json) -> Json {
    json!({"do": "ruling", "verb": verb, "keys": keys})
}

fn mark(ship: &str, part: &str, state: &str) -> Json {
    ruling("mark", &json!({"ship": ship, "part": part, "state": state}))
}

/// Gives commands that must all be taken, and returns the last reply.
#[track_caller]
fn play(home: &Folder, what: &str, commands: &[Json]) -> Json {
    let lines: String = commands
        .iter()
        .map(|command| format!("{command}\n"))
        .collect();
    let replies = home.feed(&format!("play {what} --json"), lines).ok();
    let replies: Vec<Json> = replies
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    replies
        .iter()
        .for_each(|reply| assert_eq!(reply["ok"], true, "{}", reply["error"]));
    replies.last().unwrap().clone()
}

/// Marigold has been hurt and has lost Tam, in a battle that goes on.
fn under_way() -> Folder {
    let home = Folder::new();
    home.write("stop.toml", STOP);
    let harm = [
        json!({"do": "table", "conceal": true}),
        mark("Marigold", "hull", "35"),
        mark("Marigold", "m-drive", "2"),
        mark("Marigold", "Tam", "missing"),
        mark("Marigold", "Ines", "4"),
        mark("Gannet", "hull", "57"),
        ruling("note", &json!({"text": "The hold is full of rubies."})),
    ];
    play(&home, "stop.toml --seed 1 --save c", &harm);
    home
}

/// The same, once Gannet has struck.
fn won() -> Folder {
    surrendered("Gannet")
}

fn surrendered(ship: &str) -> Folder {
    let home = under_way();
    play(
        &home,
        "c",
        &[ruling(
            "fate",
            &json!({"ship": ship, "fate": "surrendered"}),
        )],
    );
    home
}

fn ship(home: &Folder, name: &str) -> Json {
    home.json(&format!("campaign show c {name} --json"))["ships"][0].clone()
}

fn offers(home: &Folder) -> Vec<String> {
    let report = home.json("log c --summary --json");
    report["spoils"]
        .as_array()
        .unwrap()
        .iter()
        .map(|offer| offer["text"].as_str().unwrap().into())
        .collect()
}
