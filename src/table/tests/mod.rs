//! Tests of the table, and the helpers that they share with the terminal's.

mod ace;
mod choices;
mod contact;
mod craft;
mod deck;
mod faults;
mod files;
mod groups;
mod hail;
mod history;
mod instruments;
mod intentions;
mod narrated;
mod offers;
mod orders;
mod reactions;
mod real_dice;
mod secrets;
mod settings;
mod shown;
mod undo;
mod upkeep_rulings;

use serde_json::{Value as Json, json};

use super::{Command, PostView, Reply, Situation, Table, Viewer};
use crate::analysis::TestPlatform;
use crate::dice::Generator;
use crate::engine::{DialKind, LogLine};
use crate::games::Scenario;
use crate::games::scene::{self, Scene};
use crate::games::spacepirates::{self, SpacePirates};
use crate::games::traveller::{self, Traveller};
use crate::scenario::Error;
use crate::store::Campaign;
use crate::testing::asserts::assert_same;
use crate::testing::conformance::random_scenario;
use crate::testing::slips::pick;

pub fn table_in(campaign: Campaign, scenario: &Scenario, seed: u64) -> Table {
    let mut table = Table::new(campaign, &TestPlatform).unwrap();
    table.begin(scenario, seed, true).unwrap();
    table
}

/// Traveller for an even seed, and either edition of SpacePirates for an odd one.
pub fn random_battle(seed: u64) -> Scenario {
    let dice = &mut Generator::new(seed, 0);
    let text = match seed % 2 {
        0 => random_scenario::<Traveller>(&traveller::random_setup::RANDOM_SETUP, dice),
        _ if seed % 6 == 3 => random_scenario::<Scene>(&scene::random_setup::RANDOM_SETUP, dice),
        _ => random_scenario::<SpacePirates>(&spacepirates::random_setup::RANDOM_SETUP, dice),
    };
    Scenario::parse(&text).unwrap()
}

/// The referee's shorthand, with commands written as in the protocol.
impl Table {
    pub fn now(&self) -> Situation {
        self.situation(&Viewer::Referee, None).unwrap()
    }

    pub fn attempt(&mut self, command: Json) -> Result<Reply, Error> {
        self.submit(
            &Viewer::Referee,
            &serde_json::from_value::<Command>(command).unwrap(),
        )
    }

    #[track_caller]
    pub fn must(&mut self, command: Json) -> Vec<LogLine> {
        self.attempt(command).unwrap().log
    }

    #[track_caller]
    fn ruling(&mut self, verb: &str, keys: Json) -> Vec<LogLine> {
        self.must(json!({"do": "ruling", "verb": verb, "keys": keys}))
    }

    #[track_caller]
    fn post(&self, key: &str) -> PostView {
        let posts = self.now().posts;
        posts
            .iter()
            .find(|post| post.key == key)
            .cloned()
            .unwrap_or_else(|| panic!("no {key} post is open"))
    }

    #[track_caller]
    fn give(&mut self, key: &str, option: &str) -> Vec<LogLine> {
        self.must(json!({"do": "order", "post": self.post(key).id, "option": option}))
    }

    #[track_caller]
    fn enter(&mut self, purpose: &str, faces: &[i64]) -> Vec<LogLine> {
        let roll = self.now().roll.unwrap();
        assert_eq!(roll.purpose, purpose);
        self.must(json!({"do": "roll", "prompt": roll.prompt, "faces": faces}))
    }

    /// Passes, and lets the table roll, until a post of this kind is open.
    #[track_caller]
    fn pass_until(&mut self, key: &str) -> Vec<LogLine> {
        let mut lines = Vec::new();
        for _ in 0..100 {
            let now = self.now();
            if now.posts.iter().any(|post| post.key == key) && now.roll.is_none() {
                return lines;
            }
            lines.extend(self.must(plain_answer(&now, "pass")));
        }
        panic!("{key} never came up");
    }
}

/// Whatever moves the battle on: our dice, `option` at a post that is awaited, or the go-ahead.
fn plain_answer(now: &Situation, option: &str) -> Json {
    match (
        &now.roll,
        now.posts
            .iter()
            .find(|post| post.required && post.ordered.is_none()),
    ) {
        (Some(roll), _) => json!({"do": "roll", "prompt": roll.prompt}),
        (None, Some(post)) => json!({"do": "order", "post": post.id, "option": option}),
        (None, None) => json!({"do": "next"}),
    }
}

/// Something that a person might do now. The table may refuse it.
pub fn random_command(now: &Situation, dice: &mut Generator) -> Json {
    let ship = pick(dice, &now.ships);
    let person = ship
        .crew
        .get(dice.below(ship.crew.len() + 1))
        .map(|seat| &seat.member.name);
    match (dice.below(24), &now.roll) {
        (0, _) => {
            json!({"do": "control", "ship": ship.name, "person": person, "tactic": dice.below(3) == 0})
        }
        (1, _) => {
            json!({"do": "dice", "ship": ship.name, "person": person, "real": dice.below(2) == 0})
        }
        (2 | 3, _) => random_ruling(now, dice),
        (4, _) => json!({"do": pick(dice, &["same", "same", "skip", "next"])}),
        (5, _) => {
            let reaction = pick(
                dice,
                &[
                    "dodge",
                    "sand",
                    "software",
                    "routing",
                    "functionality",
                    "pirate-dice",
                ],
            );
            let order = pick(dice, &["ask", "always", "never", "tactic"]);
            json!({"do": "standing", "ship": ship.name, "reaction": reaction, "order": order})
        }
        (6..=15, Some(roll)) => {
            json!({"do": "roll", "prompt": roll.prompt, "faces": dice.throw(roll.dice).faces})
        }
        (16..=19, Some(roll)) => {
            json!({"do": "roll", "prompt": roll.prompt, "total": dice.roll(roll.dice)})
        }
        (6..=15, None) if !now.posts.is_empty() => random_order(pick(dice, &now.posts), dice),
        _ => plain_answer(now, "auto"),
    }
}

fn random_order(post: &PostView, dice: &mut Generator) -> Json {
    let overrule = dice.below(8) == 0;
    let options = post
        .options
        .iter()
        .filter(|option| option.key != "surrender");
    let options: Vec<_> = options
        .filter(|option| overrule || option.barred.is_none())
        .collect();
    let option = pick(dice, &options);
    let mut with = json!({});
    if let Some(dial) = post.dials.get(dice.below(post.dials.len() * 2 + 1)) {
        with[&dial.key] = match &dial.kind {
            DialKind::OneOf(words) => json!(words.first()),
            DialKind::UpTo(most) => json!(most),
            DialKind::Switch => json!(true),
            DialKind::Words => json!("a tall tale"),
        };
    }
    let real_dice = dice.below(6) == 0;
    let once = dice.below(3) == 0;
    json!({"do": "order", "post": post.id, "option": option.key, "with": with, "overrule": overrule,
        "real_dice": real_dice, "once": once})
}

fn random_ruling(now: &Situation, dice: &mut Generator) -> Json {
    let ship = pick(dice, &now.ships);
    let is_traveller = now.rules == "traveller";
    let name = &ship.name;
    let person = ship.crew.first().map(|seat| &seat.member.name);
    let class = if is_traveller {
        "light-fighter"
    } else {
        "corsair"
    };
    let rulings = [
        ("check", json!({"ship": name, "person": person})),
        ("damage", json!({"ship": name, "amount": 1 + dice.below(9)})),
        (
            if is_traveller { "critical" } else { "break" },
            json!({"ship": name}),
        ),
        (
            "modifier",
            json!({"ship": name, "value": 2, "label": "luck", "rounds": 1 + dice.below(2)}),
        ),
        ("lift", json!({"label": "luck"})),
        (
            "set",
            json!({"ship": name, "key": "tactic", "value": pick(dice, &["flee", "fight", "board"])}),
        ),
        (
            "set",
            json!({"ship": name, "key": if is_traveller { "thrust" } else { "speed" }, "value": 3}),
        ),
        ("setting", json!({"key": "round_limit", "value": 30})),
        (
            "add",
            json!({"class": class, "name": format!("Late {}", now.entry), "side": ship.side}),
        ),
        (
            *pick(dice, &["hide", "reveal", "reveal", "remove"]),
            json!({"ship": name}),
        ),
        (
            "move",
            if is_traveller {
                json!({"ship": name, "range": "short"})
            } else {
                json!({"ship": name, "q": 2, "r": 1})
            },
        ),
        ("note", json!({"text": "the cargo is stolen"})),
    ];
    let (verb, keys) = pick(dice, &rulings);
    json!({"do": "ruling", "verb": verb, "keys": keys})
}
