//! Pins the names that a program meets in play, and the bodies that it may send to the web table.
//! To accept an addition, run `cargo test promised` with `HARDPOINT_ACCEPT=1`, and commit `tests/promised`.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

mod support;

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};
use support::Folder;
use support::promise::{Promises, file_of};
use support::render::{self, each, text};
use support::script::{Script, with_ids};
use support::server::Server;
use support::table::Bot;

/// A key with `SHIP` or `SIDE` for the name of one, and `N` for a number. The scenarios' names are plain words.
fn pattern(key: &Json, now: &Json) -> String {
    let mut pattern = text(key);
    if pattern.starts_with("to:") {
        return pattern
            .replace('-', "")
            .replace(char::is_numeric, "N")
            .replace("NN", "N");
    }
    for (field, stand_in) in [("name", "-SHIP"), ("side", "-SIDE")] {
        for ship in each(&now["ships"]) {
            pattern = pattern.replace(
                &format!("-{}", text(&ship[field]).to_lowercase().replace(' ', "-")),
                stand_in,
            );
        }
    }
    let parts = pattern.split('-').map(|part| {
        if part.parse::<u32>().is_ok() {
            "N"
        } else {
            part
        }
    });
    parts.collect::<Vec<_>>().join("-")
}

fn add_names_in_log<'a>(promises: &mut Promises, lines: impl Iterator<Item = &'a Json>) {
    for line in lines {
        promises.add("events", [text(&line["event"])]);
        promises.add(
            "purposes of rolls",
            each(&line["rolls"]).map(|roll| text(&roll["purpose"])),
        );
    }
}

fn add_names_in_situation(promises: &mut Promises, now: &Json) {
    for ship in each(&now["ships"]) {
        promises.add("fates", [text(&ship["fate"])]);
        for seat in each(&ship["crew"]) {
            promises.add(
                "standing orders",
                each(&seat["standing"]).map(|standing| text(&standing["reaction"])),
            );
        }
    }
    for post in each(&now["posts"]) {
        let key = pattern(&post["key"], now);
        promises.add(
            if post["reaction"] == true {
                "reactions"
            } else {
                "posts"
            },
            [&key],
        );
        promises.add(
            &format!("{key} dials"),
            each(&post["dials"]).map(|dial| pattern(&dial["key"], now)),
        );
        for option in each(&post["options"]) {
            promises.add(&format!("{key} options"), [pattern(&option["key"], now)]);
            promises.add(
                &format!("{key} odds"),
                each(&option["odds"]).map(|figure| text(&figure["key"])),
            );
        }
    }
}

/// The kinds of check that `terminal.txt` promises, each of which a modifier can be tied to.
fn assert_checks_are_taken(script: &mut Script, game: &str) {
    let promised = std::fs::read_to_string(file_of("terminal")).unwrap();
    let checks = promised
        .lines()
        .find_map(|line| line.strip_prefix(&format!("{game} checks: ")))
        .unwrap();
    for check in checks.split(' ') {
        let ship = &script.now()["ships"][0]["name"];
        let keys =
            json!({"ship": ship, "value": 1, "label": "luck", "check": check.replace('·', " ")});
        let reply = script.ask(&json!({"do": "ruling", "verb": "modifier", "keys": keys}));
        assert_eq!(reply["ok"], true, "{check}: {}", reply["error"]);
    }
}

/// Every name in the list comes up in a script. No tactic but `stand` has a say in them.
fn names_are_kept(game: &str, duel: &str) {
    let mut script = Script::play_file(&format!("promised/names-{game}.script"));
    let mut promises = Promises::default();
    add_names_in_log(&mut promises, script.lines.iter());
    add_names_in_log(
        &mut promises,
        each(
            &script
                .home
                .json(&format!("run {duel} --seed 1 --map --json"))["log"],
        ),
    );
    for now in &script.situations {
        add_names_in_situation(&mut promises, now);
    }
    assert_checks_are_taken(&mut script, game);
    promises.assert_kept(&format!("names-{game}"));
}

#[test]
fn promised_names_in_traveller() {
    names_are_kept("traveller", "duel");
}

#[test]
fn promised_names_in_spacepirates() {
    names_are_kept("spacepirates", "broadside");
}

/// A served table, and the links that have been handed out.
struct Served {
    server: Server,
    home: Folder,
    tokens: BTreeMap<String, String>,
}

impl Served {
    /// The table is the campaign's only writer, so the protocol is asked about a copy.
    fn situation(&self) -> Json {
        self.home
            .write("copy.campaign", self.home.read("our.campaign"));
        Bot::start(&self.home, "copy.campaign").now.clone()
    }

    fn request(&self, method: &str, link: &str, body: &str) -> (u16, String) {
        let (who, route) = link.split_once('/').unwrap();
        self.server
            .request(method, &format!("/t/{}/{route}", self.tokens[who]), body)
    }

    /// Whether a line such as `referee/log.md has Tam` holds.
    fn holds(&self, effect: &str, reply: &Json) -> Result<(), Unmet> {
        let is_wanted = effect.contains(" has ");
        let (source, part) = effect
            .split_once(if is_wanted { " has " } else { " lacks " })
            .unwrap();
        let found = match source.strip_prefix("hardpoint ") {
            Some(line) => self.home.run(line).out,
            None if source == "reply" => reply.to_string(),
            None if source == "situation" => render::situation(&self.situation()),
            None => self.request("GET", source, "").1,
        };
        if found.contains(part) == is_wanted {
            Ok(())
        } else {
            Err(Unmet { found })
        }
    }

    fn send(&mut self, request: &str) -> Json {
        let (link, body) = request.split_once(' ').unwrap();
        let mut body = body.replace("$SEAT", self.tokens.get("seat").map_or("", String::as_str));
        if link.ends_with("/do") {
            body = with_ids(&serde_json::from_str(&body).unwrap(), &self.situation()).to_string();
        } else if link.contains("/upload") {
            body = body.replace("\\n", "\n");
        }
        let (status, reply) = self.request("POST", link, &body);
        assert_eq!(status, 200, "{request}");
        let reply: Json = serde_json::from_str(&reply).unwrap();
        assert_eq!(reply["ok"], true, "{request}: {reply}");
        if link.ends_with("/join") {
            self.tokens
                .insert("seat".into(), text(&reply["go"]).replace("/t/", ""));
        }
        reply
    }
}

/// What was found in place of an effect.
struct Unmet {
    found: String,
}

/// Sends each body of a file. Its effects must hold afterwards, and must not have held before.
fn bodies_are_taken(name: &str) {
    let home = Folder::new();
    let server = Server::start(&home, &["--save", "our.campaign", "--seed", "1"]);
    let tokens = ["referee", "players", "display"]
        .map(String::from)
        .into_iter()
        .zip(server.tokens.clone())
        .collect();
    let mut served = Served {
        server,
        home,
        tokens,
    };
    let listed = std::fs::read_to_string(file_of(name)).unwrap();
    let mut lines = listed
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .peekable();
    while let Some(request) = lines.next() {
        let effects: Vec<&str> = std::iter::from_fn(|| lines.next_if(|line| line.starts_with(' ')))
            .map(str::trim)
            .collect();
        for effect in effects.iter().filter(|effect| !effect.starts_with("then ")) {
            assert!(
                served.holds(effect, &Json::Null).is_err(),
                "before {request}\nthis holds already: {effect}"
            );
        }
        let reply = served.send(request);
        for effect in effects {
            if let Err(unmet) = served.holds(effect.trim_start_matches("then "), &reply) {
                panic!(
                    "{}\nafter {request}\nthis does not hold: {effect}",
                    unmet.found
                );
            }
        }
    }
}

#[test]
fn promised_bodies_of_preparing() {
    bodies_are_taken("bodies-prepare");
}

#[test]
fn promised_bodies_of_seating_and_play() {
    bodies_are_taken("bodies-play");
}

#[test]
fn promised_bodies_of_upkeep() {
    bodies_are_taken("bodies-upkeep");
}
