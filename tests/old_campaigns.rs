//! Campaign files of each format still read the same, keep their links, and play on. Those here are version 0.1.0's.
//! `tests/fixtures/campaigns/README.md` says what each holds. The `read` snapshots are that version's own output.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

#[path = "old_campaigns/format_2.rs"]
mod format_2;
mod support;

use std::path::{Path, PathBuf};

use serde_json::{Value as Json, json};
use support::render::{self, each, text};
use support::script::Script;
use support::server::Server;
use support::{Folder, assert_has};

fn fixture(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures/campaigns")
        .join(file)
}

/// A folder with a copy of the fixture as `our.campaign`.
fn copy_of(name: &str) -> Folder {
    let bytes = std::fs::read(fixture(&format!("{name}.campaign"))).unwrap();
    let format = u32::from_be_bytes(bytes[60..64].try_into().unwrap());
    assert!(
        name.ends_with(&format!("-{format}")),
        "{name} is in format {format}"
    );
    let home = Folder::new();
    home.write("our.campaign", bytes);
    home
}

fn assert_as_released(name: &str, part: &str, found: &str) {
    insta::with_settings!({snapshot_path => "old_campaigns", prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(format!("{name}-{part}"), found);
    });
}

/// Every log, the history and the ships, by commands that must leave the file as it is.
fn read(home: &Folder, battles: usize) -> String {
    let before = home.read("our.campaign");
    let mut lines = vec!["campaign history our.campaign".to_string()];
    for battle in 1..=battles {
        lines.push(format!("log our.campaign --battle {battle} --verbose"));
        lines.push(format!("log our.campaign --battle {battle} --players"));
    }
    let mut found = String::new();
    for line in lines {
        found += &format!("$ hardpoint {line}\n{}\n", home.run(&line).ok());
    }
    found += "$ hardpoint campaign show our.campaign --json\n";
    for (key, value) in home
        .json("campaign show our.campaign --json")
        .as_object()
        .unwrap()
    {
        if key != "ships" {
            found += &format!("{key}: {value}\n");
            continue;
        }
        for (key, value) in each(value).flat_map(|ship| ship.as_object().unwrap()) {
            found += &format!(
                "{}{key}: {value}\n",
                if key == "name" { "- " } else { "  " }
            );
        }
    }
    assert!(
        home.read("our.campaign") == before,
        "reading changed the file"
    );
    found
}

/// Sends a command until it is refused, and says how often it was taken.
fn repeat(script: &mut Script, command: &str) -> usize {
    (0..1000)
        .take_while(|_| script.ask(&json!({"do": command}))["ok"] == true)
        .count()
}

/// The situation, which undoing everything and redoing it must bring back; and then the rest of the battle.
fn resume(name: &str) {
    let mut script = Script::new(copy_of(name));
    script.play("play our.campaign");
    let stopped = render::situation(script.now());
    script.transcript.clear();
    script.play("look\nlook []\nhistory");
    for _ in 0..repeat(&mut script, "undo") {
        assert_eq!(script.ask(&json!({"do": "redo"}))["ok"], true);
    }
    assert_eq!(render::situation(script.now()), stopped);
    while !script.now()["redo"].is_null() {
        script.play(r#"{"do": "redo"}"#);
    }
    if !script.now()["outcome"].is_null() {
        script.play(r#"refused {"do": "undo"}"#);
    }
    let resumed = script.transcript.clone();
    // How another tactic would go on is not promised.
    let is_fixed = each(&script.now()["ships"]).all(|ship| ship["tactic"] == "stand");
    script.play("prefer yes fire launch shoot restart repair close\nuntil end");
    assert_as_released(
        name,
        "resumed",
        if is_fixed {
            &script.transcript
        } else {
            &resumed
        },
    );
}

/// The links of `NAME.links` still open what they did, and the prepared encounter is there and can be started.
fn serve(name: &str) {
    let home = copy_of(name);
    let server = Server::start(&home, &["our.campaign", "--seed", "1"]);
    let links: Json =
        serde_json::from_slice(&std::fs::read(fixture(&format!("{name}.links"))).unwrap()).unwrap();
    assert_eq!(
        json!(server.tokens),
        json!([links["referee"], links["players"], links["display"]])
    );
    let request = |method: &str, token: &Json, route: &str, body: &str| {
        let (status, page) = server.request(method, &format!("/t/{}{route}", text(token)), body);
        assert_eq!(status, 200, "{route}");
        page
    };
    let mut found = String::new();
    for seat in each(&links["seats"]) {
        for place in each(&seat["seats"]) {
            assert_has(&request("GET", &seat["token"], "", ""), &[&text(&place[1])]);
            let dice = json!({"do": "dice", "ship": place[0], "person": place[1], "real": true});
            let taken = json!({"seats": [place]});
            found += &format!(
                "{place} chooses real dice: {}\n",
                request("POST", &seat["token"], "/do", &dice.to_string())
            );
            found += &format!(
                "a newcomer sits there: {}\n",
                request("POST", &links["players"], "/join", &taken.to_string())
            );
        }
    }
    found += &format!(
        "\n{}\n",
        request("GET", &links["referee"], "/scenario.toml", "")
    );
    let started: Json = serde_json::from_str(&request(
        "POST",
        &links["referee"],
        "/prepare",
        r#"{"do": "start"}"#,
    ))
    .unwrap();
    assert_eq!(started["ok"], true, "{started}");
    drop(server);
    let mut script = Script::new(home);
    script.play("play our.campaign");
    for ship in each(&script.now()["ships"]) {
        found += &format!(
            "started with {} ({}), {}\n",
            text(&ship["name"]),
            text(&ship["side"]),
            text(&ship["condition"])
        );
    }
    assert_as_released(name, "served", &found);
}

fn is_as_released(name: &str, battles: usize) {
    let home = copy_of(name);
    let found = read(&home, battles);
    assert_as_released(name, "read", &found);
    // Opening it for writing, which a later format does by migrating it, changes nothing that can be read.
    home.run("play our.campaign --json").ok();
    assert_eq!(read(&home, battles), found);
    resume(name);
    if fixture(&format!("{name}.links")).exists() {
        serve(name);
    }
}

#[test]
fn the_first_traveller_fixture() {
    is_as_released("traveller-1", 2);
}

#[test]
fn the_first_spacepirates_fixture() {
    is_as_released("spacepirates-1", 2);
}

#[test]
fn a_traveller_voyage() {
    is_as_released("traveller-voyage-1", 3);
}

#[test]
fn a_spacepirates_voyage() {
    is_as_released("spacepirates-voyage-1", 3);
}

#[test]
fn a_traveller_ruling_that_waits_for_dice() {
    is_as_released("traveller-ruling-1", 1);
}

#[test]
fn a_spacepirates_ruling_that_waits_for_dice() {
    is_as_released("spacepirates-ruling-1", 1);
}

#[test]
fn a_campaign_of_both_games_whose_last_battle_is_closed() {
    is_as_released("closed-1", 2);
}

/// A countermeasures suite draws Power (H-SENS-1), which is one of the corrections that an old battle goes without.
#[test]
fn h_hp_9_a_battle_in_progress_keeps_the_rules_that_it_began_with() {
    for (battle, spare) in [
        ("our.campaign", "2 Power spare"),
        ("ambush --seed 1", "1 Power spare"),
    ] {
        let mut script = Script::new(copy_of("traveller-1"));
        script.play(&format!("play {battle}"));
        script.play(r#"{"do": "ruling", "verb": "add", "keys": {"class": "system-defence-boat", "name": "Boat", "side": "Navy"}}"#);
        let boat = each(&script.now()["ships"])
            .find(|ship| ship["name"] == "Boat")
            .unwrap();
        assert_has(&boat["card"]["notes"].to_string(), &[spare]);
    }
}
