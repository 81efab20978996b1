//! What a bot needs of the protocol beyond taking turns: a seat's log, advice that it can follow, and refusals that name the slip.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

mod support;

use serde_json::{Value as Json, json};
use support::table::Bot;
use support::{Folder, assert_has};

#[test]
fn a_seat_is_given_its_own_log_in_pieces_and_after_a_kill() {
    let home = Folder::new();
    let mut table = Bot::start(&home, "stalk --seed 3 --save our.campaign");
    table.must(json!({"do": "table", "conceal": true}));
    let ship = &table.now["ships"][0];
    let seat = json!([{"ship": ship["name"], "person": ship["crew"][0]["name"]}]);
    let since = |from: &Json| json!({"do": "status", "as": seat, "log_from": from});
    let mut told = Vec::new();
    let mut end = json!(0);
    let mut referees = String::new();
    for _ in 0..10 {
        table.must(json!({"do": "status"}));
        referees += &table.must(table.plain_answer("auto"))["log"].to_string();
        let news = table.must(since(&end));
        told.extend(news["log"].as_array().unwrap().iter().cloned());
        end = news["log_end"].clone();
    }
    assert_eq!(end, told.len());
    let told = json!(told);
    assert_has(&told.to_string(), &["Wayfarer has initiative"]);
    assert_has(&referees, &["Nightjar"]);
    assert!(!told.to_string().contains("Nightjar") && !told.to_string().contains("Seed"));

    table.kill();
    let mut table = Bot::start(&home, "our.campaign");
    assert_eq!(table.must(since(&json!(0)))["log"], told);
    let beyond = table.must(since(&json!(u32::MAX)));
    assert_eq!([&beyond["log"], &beyond["log_end"]], [&json!([]), &end]);
}

#[test]
fn advice_can_be_sent_back_as_an_order() {
    let home = Folder::new();
    let mut table = Bot::start(&home, "ambush --seed 1");
    // With one round to play no order reaches the aim, so the tactic's own comes first however few are played out.
    table.must(
        json!({"do": "ruling", "verb": "setting", "keys": {"key": "round_limit", "value": 1}}),
    );
    table.play_until("pass", |now| now["round"] == 1);
    table.must(json!({"do": "status", "ship": "Dart 1"}));
    let mut posts = table.now["posts"].as_array().unwrap().iter();
    let helm = posts.find(|post| post["ship"] == "Dart 1" && post["key"] == "helm");
    let post = helm.unwrap()["id"].clone();
    let advice = table.must(json!({"do": "advice", "post": post}))["advice"].take();
    let advice = advice.as_array().unwrap();
    assert!(
        advice
            .iter()
            .any(|each| each["with"] == json!({"aid": true}))
    );
    for each in advice {
        let order =
            json!({"do": "order", "post": post, "option": each["option"], "with": each["with"]});
        let done = table.must(order)["done"].take();
        assert_eq!(done, format!("Pilot: {}", each["text"].as_str().unwrap()));
        table.must(json!({"do": "undo"}));
    }
    assert_has(
        &home
            .feed(
                "play ambush --seed 1",
                "setting round_limit 1\nno\nadvice dart-1",
            )
            .ok(),
        &["hold aid"],
    );
}

#[test]
fn a_refusal_names_the_slip() {
    let home = Folder::new();
    let mut table = Bot::start(&home, "ambush --seed 1");
    let tam = json!({"ship": "Marigold", "person": "Tam"});
    for (line, error) in [
        (json!([]), "a JSON object"),
        (
            json!({"do": "order", "option": "yes", "post": 3}),
            "at `post`",
        ),
        (
            json!({"do": "roll", "prompt": "", "faces": "3 4"}),
            "at `faces`",
        ),
        (
            json!({"do": "table", "conceal": true, "pace": "fast"}),
            "at `pace`",
        ),
        (
            json!({"do": "order", "option": "yes"}),
            "command: missing field `post`",
        ),
        (
            json!({"do": "order", "post": "1"}),
            "command: missing field `option`",
        ),
        (
            json!({"do": "group", "ship": "Dart 1", "order": "attack"}),
            "needs a `value`",
        ),
        (json!({"do": "status", "as": tam}), "a list of seats"),
        (
            json!({"do": "status", "as": [{"ship": "Marigold"}]}),
            "a list of seats",
        ),
        (json!({"do": "reroll"}), "no dice yet"),
        (json!({"do": "next", "step": "9-9"}), "has moved on"),
    ] {
        assert_has(table.ask(line)["error"].as_str().unwrap(), &[error]);
    }
    let misspelt = json!({"ship": "Marigold", "person": "Zoe"});
    let answered = table.ask(json!({"do": "status", "as": [tam, misspelt]}));
    assert_eq!(answered["ok"], true);
    assert_has(
        answered["warning"].as_str().unwrap(),
        &["no such seat", "\"Zoe\""],
    );
    assert_eq!(
        table
            .ask(json!({"do": "status", "as": [tam]}))
            .get("warning"),
        None
    );
    assert_eq!(
        table.ask(json!({"do": "status", "as": 1, "id": 7}))["id"],
        7
    );
}

#[test]
fn the_schema_names_each_games_rules() {
    let home = Folder::new();
    let schema = home.json("schema protocol");
    let described = &schema["$defs"]["Situation"]["properties"]["rules"]["description"];
    for example in ["ambush", "raid", "scene"] {
        let rules = Bot::start(&home, example).now["rules"].take();
        assert_has(
            described.as_str().unwrap(),
            &[&format!("`{}`", rules.as_str().unwrap())],
        );
    }
}

#[test]
fn the_terminal_says_how_to_go_on_when_it_asks_for_no_order() {
    let home = Folder::new();
    let refusal = |lines: &str| home.feed("play ambush --seed 1", lines).err;
    assert_has(&refusal("hand marigold\nshoot"), &["`next` goes on"]);
    assert_has(
        &refusal("dice ines real\nyes\nseven"),
        &["waiting for Ines's dice"],
    );
    assert_has(&refusal("end\nshoot"), &["the battle is over"]);
}

#[test]
fn a_recap_with_nothing_to_tell_has_no_heading() {
    let home = Folder::new();
    home.feed("play ambush --seed 1 --save our.campaign", "no")
        .ok();
    let resumed = home.feed("play our.campaign", "").ok();
    assert_has(&resumed, &["where we left off"]);
    assert!(!resumed.lines().any(|line| line == "Round 1"), "{resumed}");
}
