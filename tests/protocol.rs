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

#[test]
fn a_refusal_has_a_cause_to_act_on() {
    let home = Folder::new();
    let mut table = Bot::start(&home, "ambush --seed 1");
    let post = table.now["posts"][0]["id"].clone();
    let tam = json!([{"ship": "Marigold", "person": "Tam"}]);
    let order = json!({"do": "order", "post": post, "option": "yes", "real_dice": true});
    let assert_causes = |table: &mut Bot, lines: &[(Json, &str)]| {
        for (line, cause) in lines {
            assert_eq!(table.ask(line)["cause"], *cause, "{line}");
        }
    };
    assert_causes(
        &mut table,
        &[
            (json!("status"), "malformed"),
            (json!({"do": "fly"}), "malformed"),
            (json!({"do": "status", "as": 1}), "malformed"),
            (json!({"do": "next", "as": tam}), "referee_only"),
            (json!({"do": "same", "as": []}), "referee_only"),
            (
                json!({"do": "order", "post": post, "option": "yes", "as": tam}),
                "stale",
            ),
            (json!({"do": "next", "step": "9-9"}), "stale"),
            (json!({"do": "same", "step": "9-9"}), "stale"),
            (json!({"do": "withdraw", "post": post}), "stale"),
            (json!({"do": "same"}), "illegal"),
            (json!({"do": "undo", "entry": 5}), "stale"),
            (json!({"do": "undo", "entry": 0}), "illegal"),
            (
                json!({"do": "order", "post": post, "option": "maybe"}),
                "illegal",
            ),
            (json!({"do": "ruling", "verb": "zap"}), "illegal"),
        ],
    );
    let by_key = table.ask(json!({"do": "order", "post": "tactics", "option": "yes"}));
    assert_eq!(by_key["cause"], "malformed");
    assert_has(by_key["error"].as_str().unwrap(), &[post.as_str().unwrap()]);

    assert_eq!(table.must(order.clone()).get("cause"), None);
    let prompt = table.now["roll"]["prompt"].clone();
    let roll = |total: i32| json!({"do": "roll", "prompt": prompt, "total": total});
    assert_causes(&mut table, &[(order, "stale"), (roll(13), "illegal")]);
    table.must(roll(7));
    table.must(json!({"do": "next"}));
    assert_causes(
        &mut table,
        &[(roll(7), "stale"), (json!({"do": "next"}), "stale")],
    );
}

fn with_a_launch_ordered(home: &Folder) -> Bot {
    let mut table = Bot::start(home, "ambush --seed 1");
    table.play_until("pass", |now| now["step_id"] == "1-4");
    let mut posts = table.now["posts"].as_array().unwrap().iter();
    let rack = posts.find(|post| post["key"] == "turret-2").unwrap()["id"].clone();
    table.must(json!({"do": "order", "post": rack, "option": "launch-gannet"}));
    table
}

#[test]
fn the_plot_gives_ranges_and_salvos() {
    let home = Folder::new();
    let mut table = with_a_launch_ordered(&home);
    table.play_until("pass", |now| now["step_id"] != "1-4");
    let plot = table.must(json!({"do": "status"}))["plot"].take();
    assert_eq!(
        plot["ranges"][0],
        json!({"from": "Marigold", "to": "Gannet", "band": "long", "banked": 4, "cost": 10})
    );
    assert_eq!(plot["ranges"].as_array().unwrap().len(), 3);
    assert_eq!(
        plot["salvos"][0],
        json!({"number": 1, "from": "Marigold", "to": "Gannet", "what": "1 missile", "due": 2})
    );
    table.must(json!({"do": "control", "ship": "Gannet", "tactic": false}));
    let plot = table.must(json!({"do": "status"}))["plot"].take();
    assert_eq!(plot["ranges"][3]["from"], "Gannet");
}

#[test]
fn the_plot_keeps_the_secrets() {
    let home = Folder::new();
    let plots = |example: &str| {
        let mut table = Bot::start(&home, &format!("{example} --seed 1"));
        let referees = table.must(json!({"do": "table", "conceal": true}))["plot"].take();
        let players = table.must(json!({"do": "status", "as": []}))["plot"].take();
        (referees, players)
    };
    let (referees, players) = plots("stalk");
    assert_eq!(referees["ranges"][0]["to"], "Nightjar");
    assert_eq!(players["ranges"], json!([]));

    let (referees, players) = plots("raid");
    assert_eq!(
        referees["hexes"][0],
        json!({"ship": "Rusty Lady", "at": [0, 0], "reach": [4, 6]})
    );
    assert_ne!(referees["hexes"][1]["reach"], json!([]));
    assert_eq!(
        players["hexes"][1],
        json!({"ship": "Plodder", "at": [9, -3], "reach": []})
    );

    let (referees, players) = plots("scene");
    let xenur = json!({"ship": "Darker Star", "person": "Xenur", "hand": {"successes": 2, "failures": 2}, "up": true});
    assert_eq!(players["turns"][0], xenur);
    assert_eq!(players["turns"][1]["ship"], "Freighter");
    assert!(referees["turns"][1]["hand"].is_object() && players["turns"][1]["hand"].is_null());
}

#[test]
fn a_gauge_is_found_by_its_key_in_any_language() {
    let home = Folder::new();
    for (example, keys) in [
        (
            "ambush",
            json!(["hull", "armour", "thrust", "power", "fuel"]),
        ),
        ("raid", json!(["structure", "shield", "speed"])),
        ("scene", json!(["structure", "shield"])),
    ] {
        let table = Bot::start(&home, &format!("{example} --lang de"));
        let gauges = table.now["ships"][0]["card"]["gauges"].as_array().unwrap();
        let found: Json = gauges.iter().map(|gauge| gauge["key"].clone()).collect();
        assert_eq!(found, keys);
    }
}

#[test]
fn a_lapsed_order_promises_no_question_that_does_not_come() {
    let home = Folder::new();
    let mut table = with_a_launch_ordered(&home);
    let keys = json!({"ship": "Marigold", "part": "turret-2-missiles", "state": "0"});
    table.must(json!({"do": "ruling", "verb": "mark", "keys": keys}));
    table.play_until("pass", |now| now["step_id"] != "1-4");
    let lapsed = table
        .log
        .iter()
        .find(|line| line["event"] == "order_lapsed");
    assert_has(
        lapsed.unwrap()["text"].as_str().unwrap(),
        &["no longer holds, and is not carried out"],
    );
    let text = lapsed.unwrap()["text"].as_str().unwrap();
    assert!(
        !text.contains("Launch 0") && !text.contains("(T-"),
        "{text}"
    );
}
