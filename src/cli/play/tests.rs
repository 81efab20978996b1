//! Damaged commands, typed and as JSON lines.

use serde_json::json;

use super::REFEREE;
use super::help::completions;
use super::parse::{Typed, parse};
use super::properties::{Trial, commands};
use crate::dice::Generator;
use crate::games::Scenario;
use crate::store::Campaign;
use crate::table::tests::{random_battle, random_command, table_in};
use crate::table::{Command, Situation, Table, rulings_of};
use crate::testing::slips::{damaged, pick};

const LINES: &str = "1|2 real|auto|same SHIP|next|skip|options SHIP|withdraw PERSON|status SHIP|undo 2|redo 2|reroll
    |hand SHIP PERSON|take SHIP|dice SHIP real|standing SHIP dodge always|pace every|conceal on|log 5|help set|3 4
    |SHIP WORD overrule|PERSON WORD WORD=1 once|WORD WORD|to:1,-1 prepare|set SHIP.KEY=2|set SHIP KEY 0|set SHIP KEY [1, 2]
    |set SHIP KEY { sensors = 2 }|set SHIP KEY WORD|set SHIP KEY 100|set SHIP crew []|set SHIP turrets ['sand']
    |set SHIP crew.PERSON.duty passenger|setting KEY 1|setting house_rules.multi_duty yes|setting round_limit 1
    |add corsair Late Pirates|add light-fighter Late Others keys=\"count = 2, arrives = 2\"|check SHIP PERSON";

fn typed_line(table: &Table, now: &Situation, dice: &mut Generator) -> String {
    let game = table.game().unwrap();
    let ship = pick(dice, &now.ships);
    let examples: Vec<String> = rulings_of(game)
        .map(|verb| format!("{} {}", verb.name, verb.example))
        .collect();
    let lines: Vec<&str> = LINES
        .split('|')
        .map(str::trim)
        .chain(examples.iter().map(String::as_str))
        .collect();
    let stored = table.fingerprint();
    let scenario = &stored[0]["scenario"];
    let keys = [scenario, &scenario["ship"][ship.id.index()]]
        .into_iter()
        .flat_map(|keys| keys.as_object().unwrap().keys());
    let keys: Vec<_> = keys.collect();
    let words = completions(table, now);
    let person = ship
        .crew
        .get(dice.below(ship.crew.len() + 1))
        .map_or("Nobody", |seat| &seat.member.name);
    let mut line = pick(dice, &lines).to_string();
    for name in ["SHIP", "Marigold", "Gannet", "Plodder"] {
        line = line.replace(name, &crate::text::slug(&ship.name));
    }
    let first = pick(dice, &words);
    let second = pick(dice, &words);
    let key = pick(dice, &keys);
    line = line.replacen("WORD", first, 1).replace("WORD", second);
    line.replace("PERSON", &crate::text::slug(person))
        .replace("SIDE", &ship.side)
        .replace("KEY", key)
}

/// One battle of damaged lines, with sound ones between to move it on. Gives how many were taken.
fn trial(seed: u64) -> usize {
    let scenario = match seed % 5 {
        0 => Scenario::example("ambush").unwrap(),
        1 => Scenario::example("raid").unwrap(),
        _ => random_battle(seed),
    };
    let mut trial = Trial::at(table_in(Campaign::in_memory().unwrap(), &scenario, seed)).unwrap();
    let dice = &mut Generator::new(seed, 2);
    let give = |trial: &mut Trial, line: &str| {
        println!("seed {seed}: {line:?}");
        trial.give(line).unwrap()
    };
    let is_taken = |turn: &usize| {
        if turn.is_multiple_of(4) {
            let sound = match trial.now.outcome {
                Some(_) => json!({"do": "undo"}),
                None => random_command(&trial.now, dice),
            };
            give(&mut trial, &sound.to_string());
        }
        let line = match dice.below(3) {
            0 => random_command(&trial.now, dice).to_string(),
            _ => typed_line(&trial.table, &trial.now, dice),
        };
        give(&mut trial, &damaged(&line, dice))
    };
    (0..120).filter(is_taken).count()
}

#[test]
fn damaged_commands_never_panic_and_a_refused_one_changes_nothing() {
    let taken: usize = (0..5).map(trial).sum();
    assert!((40..400).contains(&taken), "{taken} of 600");
}

#[test]
fn the_fuzz_target_plays_the_example_that_its_first_line_names() {
    assert!(commands(
        b"raid\nhand rusty\n{\"do\": \"table\", \"conceal\": true}"
    ));
    assert!(!commands(b"raid\nhand marigold") && commands(b"ambush\nhand marigold"));
}

#[test]
fn a_spend_takes_the_rest_of_its_line_as_words_but_never_a_number() {
    let scene = Scenario::example("scene").unwrap();
    let mut trial = Trial::at(table_in(Campaign::in_memory().unwrap(), &scene, 1)).unwrap();
    let mut accepts = |line: &str| trial.give(line).unwrap();
    assert!(!accepts("fire 9") && !accepts("fire 9 freighter"));
    for line in [
        "fire 1 I'm firing at once for real",
        "reorder darker-star stardust 1",
        "pass",
        "withdraw freighter",
    ] {
        assert!(accepts(line), "{line}");
    }
    let log = trial.table.log(REFEREE, 9);
    assert!(
        log.iter()
            .any(|(_, line)| line.text == "Xenur: “I'm firing at once for real”")
    );
}

#[test]
fn a_key_that_a_ruling_lacks_is_never_taken_for_a_name() {
    let table = table_in(Campaign::in_memory().unwrap(), &random_battle(0), 1);
    let now = table.situation(REFEREE, None).unwrap();
    let keys = |line| match parse(&table, &now, line) {
        Ok(Typed::Commands(commands)) => match &commands[..] {
            [Command::Ruling { keys, .. }] => Some(json!(keys)),
            _ => None,
        },
        _ => None,
    };
    assert_eq!(
        keys("add scout Late side=Them tactic=stand count=2"),
        Some(
            json!({"class": "scout", "name": "Late", "side": "Them", "keys": {"tactic": "stand", "count": "2"}})
        )
    );
    assert!(keys("add scout side=Them tactic=stand").is_some_and(|keys| keys["name"].is_null()));
    assert_eq!(keys("modifier red +1 round=2"), None);
}
