//! Damaged commands, typed and as JSON lines. `HARDPOINT_FUZZ_SECONDS` keeps the search going for that long.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use serde_json::json;

use super::help::{completions, help};
use super::parse::{Typed, parse};
use super::{REFEREE, post, screen};
use crate::dice::Generator;
use crate::games::Scenario;
use crate::store::Campaign;
use crate::table::tests::{assert_same, pick, random_battle, random_command, table_in};
use crate::table::{Command, Situation, Table, protocol, rulings_of};

const LINES: &str = "1|2 real|auto|same SHIP|next|skip|options SHIP|withdraw PERSON|status SHIP|undo 2|redo 2|reroll
    |hand SHIP PERSON|take SHIP|dice SHIP real|standing SHIP dodge always|pace every|conceal on|log 5|help set|3 4
    |SHIP WORD overrule|PERSON WORD WORD=1 once|WORD WORD|to:1,-1 prepare|set SHIP.KEY=2|set SHIP KEY 0|set SHIP KEY [1, 2]
    |set SHIP KEY { sensors = 2 }|set SHIP KEY WORD|set SHIP KEY 100|set SHIP crew []|set SHIP turrets ['sand']
    |set SHIP crew.PERSON.duty passenger|setting KEY 1|setting house_rules.multi_duty yes|setting round_limit 1
    |add corsair Late Pirates|add light-fighter Late Others keys=\"count = 2, arrives = 2\"|check SHIP PERSON";
const ODD: &str = "0|-1|7|255|256|65536|2147483647|-2147483648|99999999999999999999|1e309|NaN|0.5|\"|'|\\|=|.|,|:|[|]|{|}|[]|{}\
    |\"\"|null|true|é|İ|ß|🎲|\u{0}|\u{1b}[2J|\u{202e}|\u{a0}|\t| |-|#";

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

/// Up to three slips: a word or a letter lost, doubled, swapped or replaced.
fn damaged(line: &str, dice: &mut Generator) -> String {
    let mut line = line.to_string();
    let odd = ODD.split('|').collect::<Vec<_>>();
    for _ in 0..dice.below(3) + dice.below(2) {
        let mut parts: Vec<String> = match dice.below(3) {
            0 => line.chars().map(String::from).collect(),
            _ => line
                .split_inclusive([' ', ',', ':', '='])
                .map(String::from)
                .collect(),
        };
        parts.extend(parts.is_empty().then(String::new));
        let here = dice.below(parts.len());
        let there = dice.below(parts.len());
        let ending: String = parts[here]
            .chars()
            .last()
            .filter(|last| " ,:=}".contains(*last))
            .into_iter()
            .collect();
        match dice.below(8) {
            0 => parts[here].clear(),
            1 => parts.swap(here, there),
            2 => parts.truncate(here),
            3 => parts[here] = parts[here].repeat(*pick(dice, &[2, 2, 300])),
            4 => parts.insert(here, pick(dice, &odd).to_string()),
            _ => parts[here] = format!("{}{ending}", pick(dice, &odd)),
        }
        line = parts.concat();
    }
    line
}

/// Gives a line as the terminal would, short of printing and of making files. Says whether it was taken.
fn type_in(table: &mut Table, now: &Situation, line: &str) -> bool {
    match parse(table, now, line) {
        Ok(Typed::Commands(commands)) => {
            let commands = commands
                .iter()
                .filter(|command| !matches!(command, Command::Advice { .. }));
            commands
                .take_while(|command| table.submit(REFEREE, command).is_ok())
                .count()
                > 0
        }
        Ok(Typed::Status(ship)) => screen::status(now, ship).is_empty(),
        Ok(Typed::Options(posts)) => posts
            .iter()
            .any(|post| post::options(post, true).is_empty()),
        Ok(Typed::Hail(posts)) => posts.iter().any(|post| post::hail(post).is_empty()),
        Ok(Typed::Help(topic)) => help(table, topic.as_deref()).is_empty(),
        Ok(
            Typed::Log(_)
            | Typed::Report
            | Typed::Rules(_)
            | Typed::Save(_)
            | Typed::Nothing
            | Typed::Quit,
        )
        | Err(_) => false,
    }
}

/// One battle of damaged lines, with sound ones between to move it on. Gives how many were taken and how many not.
fn trial(seed: u64) -> (usize, usize) {
    let scenario = match seed % 5 {
        0 => Scenario::example("ambush").unwrap(),
        1 => Scenario::example("raid").unwrap(),
        _ => random_battle(seed),
    };
    let mut table = table_in(Campaign::in_memory().unwrap(), &scenario, seed);
    let dice = &mut Generator::new(seed, 2);
    let mut now = table.now();
    let mut taken = 0;
    let mut refused = 0;
    for turn in 0..150 {
        if turn % 4 == 0 {
            let sound = if now.outcome.is_some() {
                json!({"do": "undo"})
            } else {
                random_command(&now, dice)
            };
            let moved = catch_unwind(AssertUnwindSafe(|| {
                table.attempt(sound.clone()).map(|_| now = table.now())
            }));
            assert!(moved.is_ok(), "seed {seed}, line {turn}: {sound}");
        }
        let is_json = dice.below(3) == 0;
        let line = if is_json {
            random_command(&now, dice).to_string()
        } else {
            typed_line(&table, &now, dice)
        };
        let line = damaged(&line, dice);
        let before = table.fingerprint();
        let context = format!("seed {seed}, line {turn}: {line:?}");
        let survived = catch_unwind(AssertUnwindSafe(|| {
            let is_taken = match is_json {
                true => protocol::answer_line(&mut table, &line)["ok"] == true,
                false => type_in(&mut table, &now, &line),
            };
            if !is_taken {
                refused += 1;
                return assert_same(&table.fingerprint(), &before, &context);
            }
            let entry = std::mem::replace(&mut now, table.now()).entry;
            assert!(!screen::question(&now).is_empty() && !screen::status(&now, None).is_empty());
            if now.entry == entry + 1 {
                table.assert_undoes_to(&before, &context);
            }
            taken += 1;
        }));
        assert!(survived.is_ok(), "{context}");
    }
    (taken, refused)
}

#[test]
fn damaged_commands_never_panic_and_a_refused_one_changes_nothing() {
    let seconds =
        std::env::var("HARDPOINT_FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let until = Instant::now() + Duration::from_secs(seconds);
    let mut taken = 0;
    let mut refused = 0;
    let mut failed = Vec::new();
    for seed in (0..).take_while(|&seed| seed < 5 || Instant::now() < until) {
        match catch_unwind(|| trial(seed)) {
            Ok((newly_taken, newly_refused)) => {
                taken += newly_taken;
                refused += newly_refused;
            }
            Err(_) => failed.push(seed),
        }
    }
    println!(
        "{} damaged lines: {taken} taken, {refused} refused or only read",
        taken + refused
    );
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
    assert!(taken > 50 && refused > 200);
}

#[test]
fn a_spend_takes_the_rest_of_its_line_as_words_but_never_a_number() {
    let scene = crate::games::Scenario::example("scene").unwrap();
    let mut table = table_in(crate::store::Campaign::in_memory().unwrap(), &scene, 1);
    let mut accepts = |line: &str| {
        let now = table.now();
        type_in(&mut table, &now, line)
    };
    assert!(!accepts("fire 9") && !accepts("fire 9 freighter"));
    for line in [
        "fire 1 I'm firing at once for real",
        "reorder darker-star stardust 1",
        "pass",
        "withdraw freighter",
    ] {
        assert!(accepts(line), "{line}");
    }
    let log = table.log(&crate::table::Viewer::Referee, 9);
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
