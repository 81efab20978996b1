//! What a referee types, turned into the table's commands.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};
use strum::VariantArray;

use super::help::{COMMANDS, rulings};
use super::{REFEREE, screen};
use crate::Error;
use crate::dice::{Reading, numbers_in};
use crate::engine::{ShipId, find_name};
use crate::input::{Keys, Kind, Verb, fold, join_with, limits, slug, suggest};
use crate::referee::{Command, Pace, PostView, Situation, Standing, Table};

pub enum Typed {
    Commands(Vec<Command>),
    Status(Option<ShipId>),
    Options(Vec<PostView>),
    Log(usize),
    Rules(String),
    Help(Option<String>),
    Save(String),
    Nothing,
    Quit,
}

/// Words, with quotes round those that have spaces. An apostrophe is part of a word.
fn split(line: &str) -> Result<Vec<String>, String> {
    let escaped = line.replace('\\', "\\\\").replace(['“', '”'], "\"");
    let protected = escaped
        .split('"')
        .enumerate()
        .map(|(index, part)| if index % 2 == 0 { part.replace('\'', "\\'").replace('#', "\\#") } else { part.into() });
    shlex::split(&protected.collect::<Vec<_>>().join("\"")).ok_or_else(|| "a quote is not closed".into())
}

pub fn understand(table: &Table, situation: &Situation, line: &str) -> Result<Typed, Error> {
    if line.len() > limits::COMMAND_BYTES {
        return Err(Error::refused("the line is longer than the limit of 64 KiB"));
    }
    let one = |command| Ok(Typed::Commands(vec![command]));
    let (first, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    let (first, rest) = (first.to_lowercase(), rest.trim());
    if let Some(verb) = rulings(table).find(|verb| verb.name == first) {
        return one(ruling(verb, rest)?);
    }
    let words = split(rest)?;
    let count = |usual: usize| {
        words
            .first()
            .map_or(Ok(usual), |word| word.parse().map_err(|_| format!("`{first}` takes a number, not \"{word}\"")))
    };
    let table_setting = |pace, conceal, advice| one(Command::Table { pace, conceal, advice });
    match (first.as_str(), &situation.roll) {
        ("", None) if situation.held => one(Command::Next { step: None }),
        ("", _) => Ok(Typed::Nothing),
        ("auto", Some(roll)) => {
            one(Command::Roll { prompt: roll.prompt.clone(), faces: None, total: None, then: None })
        }
        (_, Some(roll)) if first.starts_with(|digit: char| digit.is_ascii_digit()) => {
            let numbers = numbers_in(line)?;
            // A pool of one die cannot make 2 successes, so a higher number is its face.
            let is_result = numbers.len() == 1
                && (roll.dice.count > 1 || (roll.dice.reading == Reading::Successes && numbers[0] <= 1));
            one(Command::Roll {
                prompt: roll.prompt.clone(),
                total: is_result.then(|| numbers[0]),
                faces: (!is_result).then_some(numbers),
                then: None,
            })
        }
        ("quit" | "exit", _) => Ok(Typed::Quit),
        ("help" | "?", _) => Ok(Typed::Help(words.first().cloned())),
        ("status" | "map", _) => {
            Ok(Typed::Status((!rest.is_empty()).then(|| find_ship(situation, &words.join(" "))).transpose()?))
        }
        ("log", _) => Ok(Typed::Log(count(30)?)),
        ("rules" | "rule", _) => Ok(Typed::Rules(
            Some(words.join(" ")).filter(|id| !id.is_empty()).ok_or("say which rule: rules T-SAND-2".to_string())?,
        )),
        ("save", _) => Ok(Typed::Save(
            Some(words.join(" ")).filter(|file| !file.is_empty()).ok_or("say where: save our.campaign".to_string())?,
        )),
        ("next", _) => one(Command::Next { step: None }),
        ("skip", _) => one(Command::Skip),
        ("same", _) => one(Command::Same { ship: (!rest.is_empty()).then(|| words.join(" ")) }),
        ("undo", _) => Ok(Typed::Commands(vec![Command::Undo { entry: None }; count(1)?.min(situation.entry.max(1))])),
        ("redo", _) => Ok(Typed::Commands(vec![Command::Redo { entry: None }; count(1)?.min(10_000)])),
        ("reroll", _) => one(Command::Reroll { entry: None }),
        ("pace", _) => {
            table_setting(Some(Pace::VARIANTS[pick("pace", rest, &["auto", "confirm", "every"])?]), None, None)
        }
        ("conceal", _) => table_setting(None, Some(pick("conceal", rest, &["off", "on"])? == 1), None),
        ("advice", _) if ["on", "off"].contains(&rest) => table_setting(None, None, Some(rest == "on")),
        ("hand" | "take" | "dice" | "standing", _) => one(seat_setting(situation, &first, &words)?),
        ("options" | "advice" | "withdraw", _) => {
            let (mut posts, unused) = posts_of(table, situation, &words)?;
            if let Some(word) = unused.first() {
                return Err(nobody(situation, word));
            }
            if words.is_empty() && first != "withdraw" {
                posts.truncate(if screen::current(situation).is_some() { 1 } else { usize::MAX });
            }
            let wanted = posts
                .iter()
                .find(|post| first != "withdraw" || post.ordered.is_some())
                .ok_or("nobody of that name has such a post open in this Step".to_string())?;
            match first.as_str() {
                "options" => Ok(Typed::Options(posts)),
                "advice" => one(Command::Advice { post: wanted.id.clone() }),
                _ => one(Command::Withdraw { post: wanted.id.clone() }),
            }
        }
        _ => one(order(table, situation, &split(line)?)?),
    }
}

fn pick(what: &str, typed: &str, words: &[&str]) -> Result<usize, String> {
    Kind::position(words, typed).ok_or_else(|| format!("`{what}` cannot be \"{typed}\"; {}", suggest(typed, words)))
}

fn find_ship(situation: &Situation, typed: &str) -> Result<ShipId, String> {
    Ok(situation.ships[find_name("ship", typed, situation.ships.iter().map(|ship| ship.name.as_str()))?].id)
}

fn nobody(situation: &Situation, typed: &str) -> Error {
    let people = situation.posts.iter().filter_map(|post| post.person.clone());
    let names: std::collections::BTreeSet<String> =
        situation.ships.iter().map(|ship| ship.name.clone()).chain(people).collect();
    Error::refused(format!("\"{typed}\" is no ship, and nobody with a post open; {}", suggest(typed, names)))
}

/// The longest run of opening words that is one of some names, and the words after it.
fn leading<'w, 'n>(
    words: &'w [String],
    names: impl Iterator<Item = &'n str> + Clone,
) -> Option<(&'n str, &'w [String])> {
    (1..=words.len().min(6)).rev().find_map(|taken| {
        let typed = words[..taken].join(" ");
        let found = find_name("", typed.trim_end_matches(':'), names.clone()).ok()?;
        Some((names.clone().nth(found)?, &words[taken..]))
    })
}

/// The posts that the opening words choose, by ship, person and kind; the most pressing first. Also the other words.
fn posts_of<'w>(
    table: &Table,
    situation: &Situation,
    mut words: &'w [String],
) -> Result<(Vec<PostView>, &'w [String]), Error> {
    let mut posts = situation.posts.clone();
    if let Some((ship, rest)) = leading(words, situation.ships.iter().map(|ship| ship.name.as_str())) {
        (posts, words) =
            (table.situation(REFEREE, Some(ship))?.posts.into_iter().filter(|post| post.ship == ship).collect(), rest);
    }
    let parts: [fn(&PostView) -> Option<&str>; 2] = [|post| post.person.as_deref(), |post| Some(&post.key)];
    for part in parts {
        let names: std::collections::BTreeSet<String> = posts.iter().filter_map(part).map(String::from).collect();
        if let Some((name, rest)) = leading(words, names.iter().map(String::as_str)) {
            posts.retain(|post| part(post) == Some(name));
            words = rest;
        }
    }
    let now = screen::current(situation).map(|post| post.id.clone());
    posts.sort_by_key(|post| (Some(&post.id) != now.as_ref(), !post.required, post.ordered.is_some()));
    Ok((posts, words))
}

fn order(table: &Table, situation: &Situation, words: &[String]) -> Result<Command, Error> {
    // These fit every post, so with no question on the screen they would change an order that nobody is looking at.
    let fits_any = |word: &String| word.parse::<usize>().is_ok() || ["auto", "no", "pass"].contains(&word.as_str());
    if words.first().is_some_and(fits_any) && screen::current(situation).is_none() {
        return Err(Error::refused(match (&situation.outcome, &situation.roll) {
            (_, Some(roll)) => format!("the table is waiting for {}'s dice; type them, or `auto`", roll.roller),
            (Some(_), _) => "the battle is over; `undo` takes its last input back".into(),
            _ => {
                "no order is being asked for; `next` goes on, or put a name first to change that person's order".into()
            }
        }));
    }
    let (posts, words) = posts_of(table, situation, words)?;
    let first_post =
        posts.first().ok_or_else(|| Error::refused("nobody there has an order to give now; `help` lists the commands"));
    let Some(typed) = words.first() else {
        return Err(Error::refused(format!(
            "say which order, by its number or key:\n{}",
            screen::numbered(first_post?).map(|option| option.key.as_str()).collect::<Vec<_>>().join(", ")
        )));
    };
    // `fire dart 1` is the key `fire-dart-1`, and so is any start of it that no other key has.
    let spelt = |taken: usize| if typed.starts_with("to:") { typed.clone() } else { slug(&words[..taken].join(" ")) };
    let by_key = |exact: bool| {
        (1..=words.len().min(6)).rev().find_map(|taken| {
            posts.iter().find_map(|post| {
                let key = spelt(taken);
                let mut keys = post.options.iter().filter(|option| {
                    if exact {
                        option.key == key
                    } else {
                        key.len() > 1 && option.key.starts_with(&key) && option.barred.is_none()
                    }
                });
                keys.next()
                    .filter(|_| keys.next().is_none() && (taken == 1 || !typed.starts_with("to:")))
                    .map(|option| (post, option.key.clone(), taken))
            })
        })
    };
    let (post, option, taken) = match typed.parse::<usize>() {
        Ok(number) => {
            let post = first_post?;
            let option = screen::numbered(post).nth(number.wrapping_sub(1));
            (
                post,
                option.ok_or_else(|| format!("the options are 1 to {}", screen::numbered(post).count()))?.key.clone(),
                1,
            )
        }
        _ if ["auto", "no"].contains(&typed.as_str()) => {
            (first_post?, if typed == "no" { "pass" } else { "auto" }.into(), 1)
        }
        _ => by_key(true).or_else(|| by_key(false)).ok_or_else(|| {
            let crew = situation.ships.iter().flat_map(|ship| &ship.crew).map(|seat| seat.member.name.as_str());
            if let Some((person, _)) = leading(words, crew) {
                return format!("{person} has no order to give now");
            }
            let keys: Vec<&str> =
                posts.iter().take(1).flat_map(screen::numbered).map(|option| option.key.as_str()).collect();
            let begun: Vec<&str> = keys.iter().copied().filter(|key| key.starts_with(&spelt(1))).collect();
            if begun.len() > 1 && !spelt(1).is_empty() {
                return format!("\"{typed}\" could be {}", join_with(&begun, "or"));
            }
            let keys = keys.into_iter();
            let known: Vec<&str> = keys
                .clone()
                .chain(COMMANDS.iter().skip(1).map(|(name, ..)| *name))
                .chain(rulings(table).map(|verb| verb.name))
                .collect();
            let hint = Some(suggest(typed, known))
                .filter(|hint| hint.starts_with("did you"))
                .unwrap_or_else(|| format!("now: {}", keys.chain(["help"]).collect::<Vec<_>>().join(", ")));
            format!("\"{typed}\" is not an order or a command here; {hint}")
        })?,
    };
    let has = |flag: &str| words[taken..].iter().any(|word| fold(word) == flag);
    let dials = words[taken..].iter().filter(|word| !["real", "once", "overrule"].contains(&fold(word).as_str()));
    let with = dials
        .map(|word| word.split_once('=').map_or((word.clone(), json!(true)), |(key, value)| (key.into(), json!(value))))
        .collect();
    Ok(Command::Order {
        post: post.id.clone(),
        option,
        with,
        real_dice: has("real"),
        overrule: has("overrule"),
        once: has("once"),
    })
}

/// `hand`, `take`, `dice` and `standing`, for a ship, a person aboard it, or a person whom only one ship has.
fn seat_setting(situation: &Situation, verb: &str, words: &[String]) -> Result<Command, Error> {
    let (mut ships, mut rest) = (situation.ships.iter().collect::<Vec<_>>(), words);
    let named = leading(words, situation.ships.iter().map(|ship| ship.name.as_str()));
    if let Some((name, after)) = named {
        ships.retain(|ship| ship.name == name);
        rest = after;
    }
    let people: Vec<_> = ships
        .iter()
        .filter_map(|ship| Some((ship, leading(rest, ship.crew.iter().map(|seat| seat.member.name.as_str()))?)))
        .collect();
    let (ship, person) = match (&people[..], named) {
        ([(ship, (person, after))], _) => {
            rest = after;
            (ship.name.clone(), Some(person.to_string()))
        }
        ([], Some((ship, _))) => (ship.into(), None),
        ([], None) => return Err(nobody(situation, words.first().map_or("", String::as_str))),
        _ => return Err(Error::refused("several ships have someone of that name; put the ship's name first")),
    };
    match (verb, rest) {
        ("hand" | "take", []) => Ok(Command::Control { ship, person, tactic: verb == "hand" }),
        ("dice", [whose]) => {
            Ok(Command::Dice { ship, person, real: pick("dice", whose, &["ours|auto", "real"])? == 1 })
        }
        ("standing", [reaction @ .., order]) if !reaction.is_empty() => {
            let order = Standing::VARIANTS[pick("standing", order, &["ask", "always", "never", "tactic|auto"])?];
            Ok(Command::Standing { ship, person, reaction: reaction.join(" "), order })
        }
        _ => Err(Error::refused(format!(
            "that is: {verb} {}",
            COMMANDS.iter().find(|(name, ..)| *name == verb).map_or("", |(_, rest, _)| rest)
        ))),
    }
}

fn ruling(verb: &Verb, rest: &str) -> Result<Command, String> {
    // A note is taken as it stands; and `set Marigold.hull_left=50` is also `set Marigold hull_left 50`.
    let words = match (verb.name, rest.split_once('=')) {
        ("note" | "say", _) if !rest.is_empty() => {
            return Ok(Command::Ruling {
                verb: verb.name.into(),
                keys: BTreeMap::from([("text".into(), json!(rest))]),
            });
        }
        ("set", Some((path, value))) if path.contains('.') && !path.trim().contains(' ') => {
            path.trim().splitn(2, '.').map(String::from).chain([format!("value={value}")]).collect()
        }
        ("set", _) if rest.contains(['[', '{']) => {
            let (named, value) = rest.split_at(rest.find(['[', '{']).unwrap_or(0));
            [split(named)?, vec![format!("value={value}")]].concat()
        }
        _ => split(rest)?,
    };
    let keys: BTreeMap<String, Json> = Keys::from_words(&words, verb.fields)?
        .entries()
        .iter()
        .map(|entry| (entry.key.clone(), entry.node.to_json()))
        .collect();
    Ok(Command::Ruling { verb: verb.name.into(), keys })
}
