//! Campaign files of format 2, against the keys, names and numbers in `NAME.json`, which the program that wrote them gave.

use serde_json::{Value as Json, json};

use super::{copy_of, fixture};
use crate::support::render::{each, text};
use crate::support::server::Server;
use crate::support::table::Bot;
use crate::support::{Folder, assert_has};

/// Keys may have been added since.
#[track_caller]
fn assert_holds(found: &Json, recorded: &Json, place: &str) {
    if let Some(keys) = recorded.as_object() {
        for (key, value) in keys {
            assert_holds(&found[key], value, &format!("{place}.{key}"));
        }
    } else if let Some(items) = recorded.as_array() {
        assert_eq!(each(found).count(), items.len(), "{place}: {found}");
        for (index, item) in items.iter().enumerate() {
            assert_holds(&found[index], item, &format!("{place}.{index}"));
        }
    } else {
        assert_eq!(found, recorded, "{place}");
    }
}

fn reads_whole(home: &Folder, facts: &Json) {
    let before = home.read("our.campaign");
    for (command, key) in [("show", "shown"), ("accounts", "accounts")] {
        let found = home.json(&format!("campaign {command} our.campaign --json"));
        assert_holds(&found, &facts[key], key);
    }
    for (battle, recorded) in (1..).zip(each(&facts["logs"])) {
        let log = format!("log our.campaign --battle {battle}");
        let line = |line: &Json| {
            let faces: Json = each(&line["rolls"])
                .map(|roll| roll["faces"].clone())
                .collect();
            format!("{} {} {faces}", line["round"], text(&line["event"]))
        };
        let found: Json = each(&home.json(&format!("{log} --json"))["log"])
            .map(line)
            .collect();
        assert_holds(&found, recorded, &log);
        let kept = text(&facts["shown"]["ships"][0]["name"]);
        assert_has(&home.run(&format!("{log} --summary")).ok(), &[&kept]);
    }
    let history = home.run("campaign history our.campaign");
    assert_has(&history.err, &["Some day", "Next week"]);
    assert!(
        home.read("our.campaign") == before,
        "reading changed the file"
    );
}

/// It waits at the same question, also once every input has been undone and redone, and can be played to an end.
fn plays_on(home: &Folder, recorded: &Json) {
    let mut bot = Bot::start(home, "our.campaign");
    for steps in [0, recorded["entry"].as_u64().unwrap()] {
        for command in ["undo", "redo"] {
            (0..steps).for_each(|_| drop(bot.must(json!({"do": command}))));
        }
        let mut now = bot.now.clone();
        let required = each(&bot.now["posts"]).filter(|post| post["required"] == true);
        now["posts"] = required.cloned().collect();
        assert_holds(&now, recorded, "situation");
    }
    bot.play_until("auto", |now| now["outcome"].is_string());
    drop(bot);
    home.run("campaign wait our.campaign 1").ok();
}

/// The links open what they did, and the prepared encounter starts with its ships.
fn serves(home: &Folder, facts: &Json) {
    let links = &facts["links"];
    let server = Server::start(home, &["our.campaign", "--seed", "1"]);
    let tokens = [&links["referee"], &links["players"], &links["display"]];
    assert_eq!(json!(server.tokens), json!(tokens));
    let is_taken = |token: &Json, route: &str, body: Json| {
        let path = format!("/t/{}{route}", text(token));
        let (_, reply) = server.request("POST", &path, &body.to_string());
        serde_json::from_str::<Json>(&reply).unwrap()["ok"] == true
    };
    for (player, seat) in each(&links["seats"]).enumerate() {
        let place = &seat["seats"][0];
        for (other, link) in each(&links["seats"]).enumerate() {
            let dice = json!({"do": "dice", "ship": place[0], "person": place[1], "real": true});
            assert_eq!(
                is_taken(&link["token"], "/do", dice),
                other == player,
                "{place}"
            );
        }
    }
    assert!(is_taken(
        &links["referee"],
        "/prepare",
        json!({"do": "start"})
    ));
    drop(server);
    let now = &Bot::start(home, "our.campaign").now;
    let ships: Json = each(&now["ships"])
        .map(|ship| ship["name"].clone())
        .collect();
    assert_eq!(
        (&now["title"], &ships),
        (&json!("Next week"), &facts["prepared"])
    );
}

fn is_as_written(name: &str) {
    let facts = std::fs::read(fixture(&format!("{name}.json"))).unwrap();
    let facts: Json = serde_json::from_slice(&facts).unwrap();
    let home = copy_of(name);
    reads_whole(&home, &facts);
    plays_on(&home, &facts["situation"]);
    serves(&copy_of(name), &facts);
}

#[test]
fn traveller_in_the_printing_of_2016() {
    is_as_written("traveller-2016-2");
}

#[test]
fn traveller_in_the_printing_of_2022() {
    is_as_written("traveller-2022-2");
}

#[test]
fn traveller_with_high_guard_and_contact() {
    is_as_written("high-guard-2");
}

#[test]
fn spacepirates_in_its_first_edition() {
    is_as_written("spacepirates-2");
}

#[test]
fn spacepirates_in_its_current_edition() {
    is_as_written("scene-2");
}
