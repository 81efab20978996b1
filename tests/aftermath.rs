//! The morning after, from the command line: the report, the spoils, and repairs that are paid for.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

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
    let home = under_way();
    play(
        &home,
        "c",
        &[ruling(
            "fate",
            &json!({"ship": "Gannet", "fate": "surrendered"}),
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

#[test]
fn the_report_has_the_outcome_the_time_the_casualties_and_the_bill() {
    let home = won();
    let report = home.json("log c --summary --json");
    assert_eq!(
        [&report["headline"], &report["seconds"], &report["bill"]],
        [
            &json!("Marigold took a prize."),
            &json!(360),
            &json!(650_000)
        ]
    );
    let ours = &report["ships"][0];
    assert_eq!(
        ours["bill"]["items"][1],
        json!({"key": "m-drive", "text": "M-Drive, Severity 2", "credits": 200_000, "rule": "H-COST-4"})
    );
    assert_eq!(
        [
            &ours["casualties"][0]["state"],
            &ours["casualties"][1]["state"],
            &ours["unhurt"][0]
        ],
        ["wounded", "missing", "Okoro"]
    );
    let told = [
        "after 6 minutes",
        "Tam is missing.",
        "Ines was wounded.",
        "Hull, 45 points",
        "Cr650,000",
    ];
    assert_has(&home.run("log c --summary").ok(), &told);
    assert_has(
        &home.run("log c --summary --markdown").ok(),
        &["# Marigold took a prize.", "| Total | Cr650,000 |"],
    );
    assert_has(
        &home.run("log c --summary --lang de").ok(),
        &["Eine Prise für „Marigold“.", "650.000 Cr"],
    );
}

#[test]
fn the_players_copy_keeps_the_secrets() {
    let home = won();
    let secrets = ["Lurker", "rubies", "57", "Take Gannet"];
    assert_has(
        &home.run("log c --summary --json").ok(),
        &["Lurker", "57", "Take Gannet"],
    );
    for form in ["", "--json", "--markdown"] {
        let copy = home.run(&format!("log c --summary --players {form}")).ok();
        assert_has(&copy, &["Gannet", "650"]);
        assert!(
            secrets.iter().all(|secret| !copy.contains(secret)),
            "{copy}"
        );
    }
}

#[test]
fn a_ruling_that_changes_a_ship_does_not_wipe_its_bill() {
    let home = under_way();
    play(
        &home,
        "c",
        &[ruling(
            "set",
            &json!({"ship": "Marigold", "key": "thrust", "value": "2"}),
        )],
    );
    let report = home.json("log c --summary --json");
    assert_eq!(
        [&report["bill"], &report["outcome"], &report["spoils"]],
        [&json!(650_000), &Json::Null, &json!([])]
    );
    assert_has(
        &home.run("campaign prize c Gannet").refused(),
        &["has not ended"],
    );
}

#[test]
fn an_old_battle_is_reported_as_it_ended_whatever_came_after() {
    let home = won();
    let ships = home.json("log c --summary --json")["ships"].clone();
    home.run("campaign yard c Marigold").ok();
    home.run("run raid --seed 1 --save c").ok();
    assert_eq!(
        home.json("log c --summary --json --battle 1")["ships"],
        ships
    );
    assert_eq!(home.json("log c --summary --json")["bill"], Json::Null);
    home.run("campaign prize c Gannet --battle 1").ok();
    assert_has(
        &home.run("log c --summary --battle 3").refused(),
        &["battles 1 to 2"],
    );
}

#[test]
fn every_battle_of_a_released_file_has_a_report() {
    let home = Folder::new();
    for name in [
        "traveller",
        "traveller-voyage",
        "traveller-ruling",
        "spacepirates",
        "spacepirates-voyage",
        "closed",
    ] {
        home.write(
            name,
            std::fs::read(format!(
                "{}/tests/fixtures/campaigns/{name}-1.campaign",
                env!("CARGO_MANIFEST_DIR")
            ))
            .unwrap(),
        );
        for battle in 1..=home.json(&format!("campaign show {name} --json"))["battles"]
            .as_i64()
            .unwrap()
        {
            let report = home.json(&format!("log {name} --summary --json --battle {battle}"));
            assert!(
                report["ships"][0]["health"]["of"].as_i64().unwrap() > 0,
                "{report}"
            );
        }
    }
}

/// The Hull that the report gives for the end of each stage.
fn course(home: &Folder) -> Vec<Json> {
    let report = home.json("log c --summary --json");
    report["course"]
        .as_array()
        .unwrap()
        .iter()
        .map(|stage| stage["health"].clone())
        .collect()
}

#[test]
fn the_course_follows_the_rounds_through_an_undo() {
    let home = Folder::new();
    home.write("stop.toml", STOP);
    let scripted = json!({"do": "control", "ship": "Marigold", "tactic": true});
    let stand = ruling(
        "set",
        &json!({"ship": "Marigold", "key": "tactic", "value": "stand"}),
    );
    play(
        &home,
        "stop.toml --seed 1 --save c",
        &[json!({"do": "table", "pace": "every"}), stand, scripted],
    );
    let next_round = |round: i64| {
        while play(&home, "c", &[json!({"do": "next"})])["situation"]["round"] != round {}
    };
    play(&home, "c", &[mark("Marigold", "hull", "70")]);
    next_round(2);
    play(&home, "c", &[mark("Marigold", "hull", "65")]);
    assert_eq!(course(&home), [70, 65]);
    while play(&home, "c", &[json!({"do": "undo"})])["situation"]["round"] != 1 {}
    play(&home, "c", &[mark("Marigold", "hull", "50")]);
    next_round(2);
    assert_eq!(course(&home), [50, 50]);
}

#[test]
fn the_stages_of_a_fought_battle_add_up() {
    for (example, seed) in [("ambush", 3), ("duel", 1), ("raid", 2)] {
        let home = Folder::new();
        home.run(&format!("run {example} --seed {seed} --save c"))
            .ok();
        let report = home.json("log c --summary --json");
        let (stages, lead) = (report["course"].as_array().unwrap(), &report["ships"][0]);
        let lost: i64 = stages
            .iter()
            .map(|stage| stage["lost"].as_i64().unwrap())
            .sum();
        assert_eq!(
            lead["began_with"].as_i64().unwrap() - lost,
            lead["health"]["value"],
            "{example}"
        );
        assert_eq!(stages.last().unwrap()["last_round"], report["rounds"]);
    }
}

#[test]
fn a_prize_is_taken_once_closes_the_battle_and_can_be_undone() {
    let home = won();
    assert_has(
        &home.run("campaign prize c Lurker").refused(),
        &["no prize"],
    );
    assert_has(
        &home
            .run("campaign prize c Gannet --name marigold")
            .refused(),
        &["called Marigold already"],
    );
    home.run("campaign prize c gannet --name Windfall").ok();
    let prize = ship(&home, "Windfall");
    assert_eq!(
        [
            &prize["hull_left"],
            &prize["side"],
            &prize["players"],
            &prize["tactic"]
        ],
        [&json!(57), &json!("Ours"), &json!(true), &Json::Null]
    );
    assert_has(
        &home.run("campaign prize c Gannet").refused(),
        &["already, as Windfall"],
    );
    assert_has(
        &home.feed("play c --json", "{\"do\": \"undo\"}\n").ok(),
        &["\"ok\":false"],
    );
    assert_has(
        &home.run("campaign undo c").ok(),
        &["taking Gannet as a prize"],
    );
    home.run("campaign show c Windfall").refused();
    play(&home, "c", &[json!({"do": "undo"})]);
}

#[test]
fn cargo_is_neither_made_nor_lost() {
    let home = won();
    assert!(offers(&home).contains(&"Move 20 tons of cargo from Gannet to Marigold".into()));
    assert_has(
        &home
            .run("campaign cargo c Gannet Marigold --tons 21")
            .refused(),
        &["room for only 20"],
    );
    assert_has(
        &home.run("campaign cargo c Gannet Gannet").refused(),
        &["two different"],
    );
    assert_has(
        &home.run("campaign cargo c Gannet Lurker").refused(),
        &["neither"],
    );
    home.run("campaign cargo c Gannet Marigold --tons 5").ok();
    home.run("campaign prize c Gannet").ok();
    assert_eq!(
        [
            &ship(&home, "Marigold")["cargo_left"],
            &ship(&home, "Gannet")["cargo_left"]
        ],
        [48, 76]
    );
    home.run("campaign cargo c Gannet Marigold").ok();
    assert_eq!(ship(&home, "Gannet")["cargo_left"], 61);
    assert_has(
        &home.run("campaign cargo c Gannet Marigold").refused(),
        &["hold is full"],
    );
    assert!(offers(&home).contains(
        &"Move 61 tons of cargo from Gannet to Marigold, which dumps as much of its own".into()
    ));
    assert_has(
        &home.run("campaign cargo c Gannet Marigold --dump").ok(),
        &["dumps 61 of its own"],
    );
    assert_eq!(
        [
            &ship(&home, "Marigold")["cargo_left"],
            &ship(&home, "Gannet")["cargo_left"]
        ],
        [&Json::Null, &json!(0)]
    );
    home.run("campaign undo c").ok();
    home.run("campaign undo c").ok();
    assert_eq!(
        [
            &ship(&home, "Marigold")["cargo_left"],
            &ship(&home, "Gannet")["cargo_left"]
        ],
        [48, 76]
    );
}

#[test]
fn pirates_empty_the_hold_of_a_players_ship_that_has_struck() {
    let home = under_way();
    play(
        &home,
        "c",
        &[ruling(
            "fate",
            &json!({"ship": "Marigold", "fate": "surrendered"}),
        )],
    );
    assert_eq!(
        offers(&home),
        [
            "Move 43 tons of cargo from Marigold to Gannet",
            "Free Okoro, Ines and Tam of Marigold"
        ]
    );
    home.run("campaign cargo c Marigold Gannet").ok();
    assert_eq!(ship(&home, "Marigold")["cargo_left"], 0);
    assert_has(
        &home.run("campaign cargo c Gannet Marigold").refused(),
        &["cannot be had"],
    );
}

#[test]
fn a_ransom_is_paid_for_ours_and_received_for_theirs() {
    let home = won();
    assert_has(
        &home.run("campaign free c Marigold --person Ines").refused(),
        &["no prisoner from Marigold"],
    );
    assert_has(
        &home.run("campaign free c Marigold --ransom 30000").ok(),
        &["Tam of Marigold is ransomed."],
    );
    assert_eq!(ship(&home, "Marigold")["crew"][2]["missing"], Json::Null);
    assert_has(&home.run("campaign free c Marigold").refused(), &["nobody"]);
    home.run("campaign free c Gannet --person Pilot --ransom 5000")
        .ok();
    home.run("campaign free c Gannet --person Pilot --ransom 5000")
        .refused();
    assert_has(
        &home.run("campaign accounts c").ok(),
        &["Spent so far: Cr30,000. Received: Cr5,000."],
    );
    home.run("campaign undo c").ok();
    home.run("campaign undo c").ok();
    assert_eq!(ship(&home, "Marigold")["crew"][2]["missing"], true);
    assert_eq!(
        home.json("campaign accounts c --json"),
        json!({"spent": 0, "received": 0, "payments": []})
    );
}

#[test]
fn repairs_cost_what_was_quoted_and_the_free_ones_nothing() {
    let home = won();
    let totals = || {
        [
            home.json("campaign accounts c --json")["spent"].clone(),
            home.json("campaign show c --json")["hours"].clone(),
        ]
    };
    assert_has(
        &home
            .run("campaign repair-critical c Marigold m-drive --roll '5 6'")
            .refused(),
        &["hours of work"],
    );
    assert_eq!(totals(), [0, 0]);
    home.run("campaign repair-critical c Marigold m-drive --roll '5 6' --roll 3")
        .ok();
    assert_eq!(totals(), [60_000, 3]);
    let yard = &home.json("campaign quote c Marigold --json")["quotes"][0];
    assert_eq!(
        [&yard["chore"], &yard["credits"]],
        [&json!("repair-at-yard"), &json!(450_000)]
    );
    assert_has(
        &home
            .run("campaign repair-at-yard c Marigold --extra 1000")
            .ok(),
        &["Cr451,000 paid. Spent so far: Cr511,000."],
    );
    assert_eq!(totals(), [511_000, 48]);
    home.run("campaign undo c").ok();
    home.run("campaign yard c Marigold").ok();
    assert_eq!(
        (totals(), &ship(&home, "Marigold")["hull_left"]),
        ([json!(60_000), json!(3)], &Json::Null)
    );
}

#[test]
fn a_ship_in_harbour_is_repaired_while_another_fights() {
    let home = under_way();
    home.run("campaign add c scout-courier --name Kite").ok();
    home.run("campaign set c Kite hull_left 30").ok();
    home.run("campaign repair-at-yard c Kite").ok();
    assert_has(
        &home.run("campaign repair-at-yard c Marigold").refused(),
        &["has not ended"],
    );
    assert_has(&home.run("campaign wait c 1").refused(), &["has not ended"]);
    play(&home, "c", &[json!({"do": "undo"})]);
}

#[test]
fn the_terminal_and_the_protocol_give_the_report_when_the_battle_ends() {
    let home = under_way();
    assert_eq!(play(&home, "c", &[])["after_action"], Json::Null);
    let told = [
        "Marigold took a prize.",
        "Cr650,000",
        "hardpoint campaign prize c Gannet",
    ];
    assert_has(
        &home.feed("play c", "fate Gannet surrendered\n").ok(),
        &told,
    );
    assert_eq!(
        play(&home, "c", &[])["after_action"],
        home.json("log c --summary --json")
    );
    let display = play(&home, "c", &[json!({"do": "status", "as": []})]);
    assert_eq!(
        display["after_action"],
        home.json("log c --summary --json --players")
    );
}

#[cfg(unix)]
#[test]
fn the_command_that_takes_a_prize_quotes_the_campaigns_name_once() {
    let home = won();
    home.write("our$", home.read("c"));
    let told = ["hardpoint campaign prize 'our$' Gannet"];
    assert_has(&home.feed("play our$", "report\n").ok(), &told);
    assert_has(&home.run("log our$ --summary").ok(), &told);
}

#[test]
fn a_captor_takes_no_more_than_its_hold_has_room_for() {
    let home = Folder::new();
    home.write("stop.toml", STOP.replace("free-trader", "scout-courier"));
    play(
        &home,
        "stop.toml --seed 1 --save c",
        &[ruling(
            "fate",
            &json!({"ship": "Marigold", "fate": "wrecked"}),
        )],
    );
    let hold = home.json("log c --summary --json")["ships"][1]["cargo"]["of"]
        .as_i64()
        .unwrap();
    assert_eq!(
        offers(&home),
        [format!("Move {hold} tons of cargo from Marigold to Gannet")]
    );
    home.run("campaign cargo c Marigold Gannet").ok();
    assert_eq!(ship(&home, "Marigold")["cargo_left"], 43 - hold);
    assert_eq!(offers(&home), [""; 0]);
    assert_has(
        &home.run("campaign cargo c Marigold Gannet").refused(),
        &["room for only 0"],
    );
}

#[test]
fn a_scenes_report_tells_who_fired_what_came_of_it_and_how_it_ended() {
    let home = Folder::new();
    let log = home.run("run scene --seed 2 --save c --lang de").ok();
    assert!(
        log.contains("Mackencheck") && !log.contains("Mackenprobe"),
        "{log}"
    );
    let report = home.json("log c --summary --json");
    assert_has(
        report["summary"].as_str().unwrap(),
        &["Left in it: Pirates."],
    );
    assert_has(
        &report["course"][2].to_string(),
        &[
            "Xenur (Darker Star) fires the plasma cannon at Freighter",
            "takes 3 and collapses",
        ],
    );
}

#[test]
fn words_that_end_a_turn_are_in_the_log_and_in_the_report() {
    for option in ["pass", "auto"] {
        let home = Folder::new();
        let now = play(&home, "scene --seed 1 --save c", &[]);
        let posts = now["situation"]["posts"].as_array().unwrap();
        let post = posts.iter().find(|post| post["key"] == "spend").unwrap();
        play(
            &home,
            "c",
            &[
                json!({"do": "order", "post": post["id"], "option": option, "with": {"words": "Avast!"}}),
            ],
        );
        for command in ["log c", "log c --summary --players"] {
            assert_has(&home.run(command).ok(), &["Avast!"]);
        }
    }
}
