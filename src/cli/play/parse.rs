//! What a referee types, turned into the table's commands.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};
use strum::VariantArray;

use super::help::{COMMANDS, rulings, usage};
use super::names::{find_ship, leading_name, posts_of, unknown_name};
use super::order::order;
use super::screen;

use crate::engine::ShipId;
use crate::scenario::{Error, Field, Keys, Kind, Node, Verb, limits, parse_value};
use crate::table::{COLOURS, Command, Pace, PostView, Situation, Standing, Table};
use crate::text::{msg, suggest};

pub enum Typed {
    Commands(Vec<Command>),
    Status(Option<ShipId>),
    Options(Vec<PostView>),
    Hail(Vec<PostView>),
    Report,
    Log(usize),
    Rules(String),
    Help(Option<String>),
    Save(String),
    Nothing,
    Quit,
}

/// Words, with quotes round those that have spaces. An apostrophe is part of a word.
fn split(line: &str) -> Result<Vec<String>, Error> {
    let escaped = line.replace('\\', "\\\\").replace(['“', '”'], "\"");
    let protected = escaped.split('"').enumerate().map(|(index, part)| {
        if index % 2 == 0 {
            part.replace('\'', "\\'").replace('#', "\\#")
        } else {
            part.into()
        }
    });
    shlex::split(&protected.collect::<Vec<_>>().join("\""))
        .ok_or_else(|| Error::refused(msg!("play-open-quote")))
}

pub fn parse(table: &Table, situation: &Situation, line: &str) -> Result<Typed, Error> {
    if line.len() > limits::COMMAND_BYTES {
        return Err(Error::refused(msg!("play-line-too-long")));
    }
    let one = |command| Ok(Typed::Commands(vec![command]));
    let (first, rest) = line
        .trim()
        .split_once(char::is_whitespace)
        .unwrap_or((line.trim(), ""));
    let first = first.to_lowercase();
    let rest = rest.trim();
    if let Some(verb) = rulings(table).find(|verb| verb.name == first) {
        return one(ruling(verb, rest)?);
    }
    let words = split(rest)?;
    let count = |usual: usize| {
        words.first().map_or(Ok(usual), |word| {
            word.parse()
                .map_err(|_| msg!("play-takes-number", command = &first, typed = word))
        })
    };
    let table_setting = |pace, conceal, advice| {
        one(Command::Table {
            pace,
            conceal,
            advice,
        })
    };
    match (first.as_str(), &situation.roll) {
        ("", None) if situation.held => one(Command::Next { step: None }),
        ("", _) => Ok(Typed::Nothing),
        ("auto", Some(roll)) => one(Command::Roll {
            prompt: roll.prompt.clone(),
            faces: None,
            total: None,
            typed: None,
            then: None,
        }),
        (_, Some(roll)) if first.starts_with(|digit: char| digit.is_ascii_digit()) => {
            one(Command::Roll {
                prompt: roll.prompt.clone(),
                faces: None,
                total: None,
                typed: Some(line.into()),
                then: None,
            })
        }
        ("quit" | "exit", _) => Ok(Typed::Quit),
        ("help" | "?", _) => Ok(Typed::Help(words.first().map(|topic| topic.to_lowercase()))),
        ("status" | "map", _) => Ok(Typed::Status(
            (!rest.is_empty())
                .then(|| find_ship(situation, &words.join(" ")))
                .transpose()?,
        )),
        ("report", _) => Ok(Typed::Report),
        ("log", _) => Ok(Typed::Log(count(30)?)),
        ("rules" | "rule", _) => Ok(Typed::Rules(
            Some(words.join(" "))
                .filter(|id| !id.is_empty())
                .ok_or_else(|| msg!("play-which-rule"))?,
        )),
        ("save", _) => Ok(Typed::Save(
            Some(words.join(" "))
                .filter(|file| !file.is_empty())
                .ok_or_else(|| msg!("play-which-file"))?,
        )),
        ("next", _) => one(Command::Next { step: None }),
        ("skip", _) => one(Command::Skip),
        ("same", _) => one(Command::Same {
            step: None,
            ship: (!rest.is_empty()).then(|| words.join(" ")),
        }),
        ("undo", _) => Ok(Typed::Commands(vec![
            Command::Undo { entry: None };
            count(1)?.min(situation.entry.max(1))
        ])),
        ("redo", _) => Ok(Typed::Commands(vec![
            Command::Redo { entry: None };
            count(1)?.min(10_000)
        ])),
        ("reroll", _) => one(Command::Reroll { entry: None }),
        ("pace", _) => table_setting(
            Some(Pace::VARIANTS[pick("pace", rest, &["auto", "confirm", "every"])?]),
            None,
            None,
        ),
        ("conceal", _) => table_setting(
            None,
            Some(pick("conceal", rest, &["off", "on"])? == 1),
            None,
        ),
        ("advice", _) if ["on", "off"].contains(&rest) => {
            table_setting(None, None, Some(rest == "on"))
        }
        ("hand" | "take" | "dice" | "standing", _) => one(seat_setting(situation, &first, &words)?),
        ("hail", _) if !situation.posts.iter().any(|post| post.reaction) => {
            let (mut posts, unused) = posts_of(table, situation, &words)?;
            if let Some(word) = unused.first() {
                return Err(unknown_name(situation, word));
            }
            posts.retain(|post| post.key == COLOURS);
            if posts.is_empty() {
                return Err(Error::refused(msg!("play-cannot-hail")));
            }
            Ok(Typed::Hail(posts))
        }
        // In a scene it is also a spend, and no order waits there to be taken back.
        ("withdraw", _)
            if screen::current_post(situation).is_some_and(|post| {
                post.options
                    .iter()
                    .any(|option| option.key.starts_with("withdraw-"))
            }) =>
        {
            one(order(table, situation, &split(line)?)?)
        }
        ("options" | "advice" | "withdraw", _) => {
            let (mut posts, unused) = posts_of(table, situation, &words)?;
            if let Some(word) = unused.first() {
                return Err(unknown_name(situation, word));
            }
            if words.is_empty() && first != "withdraw" {
                posts.truncate(if screen::current_post(situation).is_some() {
                    1
                } else {
                    usize::MAX
                });
            }
            let wanted = posts
                .iter()
                .find(|post| first != "withdraw" || post.ordered.is_some())
                .ok_or_else(|| msg!("play-no-such-post"))?;
            match first.as_str() {
                "options" => Ok(Typed::Options(posts)),
                "advice" => one(Command::Advice {
                    post: wanted.id.clone(),
                }),
                _ => one(Command::Withdraw {
                    post: wanted.id.clone(),
                }),
            }
        }
        _ => one(order(table, situation, &split(line)?)?),
    }
}

fn pick(command: &str, typed: &str, words: &[&str]) -> Result<usize, Error> {
    Kind::position(words, typed).ok_or_else(|| {
        Error::refused(msg!(
            "play-no-such-setting",
            command,
            typed,
            hint = suggest(typed, words)
        ))
    })
}

/// `hand`, `take`, `dice` and `standing`, for a ship, a person aboard it, or a person whom only one ship has.
fn seat_setting(situation: &Situation, verb: &str, words: &[String]) -> Result<Command, Error> {
    let mut ships = situation.ships.iter().collect::<Vec<_>>();
    let mut rest = words;
    let named = leading_name(words, situation.ships.iter().map(|ship| ship.name.as_str()));
    if let Some((name, after)) = named {
        ships.retain(|ship| ship.name == name);
        rest = after;
    }
    let people: Vec<_> = ships
        .iter()
        .filter_map(|ship| {
            Some((
                ship,
                leading_name(rest, ship.crew.iter().map(|seat| seat.member.name.as_str()))?,
            ))
        })
        .collect();
    let (ship, person) = match (&people[..], named) {
        ([(ship, (person, after))], _) => {
            rest = after;
            (ship.name.clone(), Some(person.to_string()))
        }
        ([], Some((ship, _))) => (ship.into(), None),
        ([], None) => {
            return Err(unknown_name(
                situation,
                words.first().map_or("", String::as_str),
            ));
        }
        _ => return Err(Error::refused(msg!("play-namesakes"))),
    };
    match (verb, rest) {
        ("hand" | "take", []) => Ok(Command::Control {
            ship,
            person,
            tactic: verb == "hand",
        }),
        ("dice", [whose]) => Ok(Command::Dice {
            ship,
            person,
            real: pick("dice", whose, &["ours|auto", "real"])? == 1,
        }),
        ("standing", [reaction @ .., order]) if !reaction.is_empty() => {
            let order = Standing::VARIANTS[pick(
                "standing",
                order,
                &["ask", "always", "never", "tactic|auto"],
            )?];
            Ok(Command::Standing {
                ship,
                person,
                reaction: reaction.join(" "),
                order,
            })
        }
        _ => {
            let arguments = COMMANDS
                .iter()
                .find(|(name, ..)| *name == verb)
                .map_or("", |(_, rest, _)| rest);
            Err(Error::refused(msg!(
                "play-usage",
                command = verb,
                arguments = usage(arguments)
            )))
        }
    }
}

fn ruling(verb: &Verb, rest: &str) -> Result<Command, Error> {
    // A note is taken as it stands; and `set Marigold.hull_left=50` is also `set Marigold hull_left 50`.
    let words = match (verb.name, rest.split_once('=')) {
        ("note" | "say", _) if !rest.is_empty() => {
            return Ok(Command::Ruling {
                verb: verb.name.into(),
                keys: BTreeMap::from([("text".into(), json!(rest))]),
            });
        }
        ("set", Some((path, value))) if path.contains('.') && !path.trim().contains(' ') => path
            .trim()
            .splitn(2, '.')
            .map(String::from)
            .chain([format!("value={value}")])
            .collect(),
        ("set", _) if rest.contains(['[', '{']) => {
            let (named, value) = rest.split_at(rest.find(['[', '{']).unwrap_or(0));
            [split(named)?, vec![format!("value={value}")]].concat()
        }
        _ => split(rest)?,
    };
    let (words, further) = further_keys(verb, words);
    let keys: BTreeMap<String, Json> = Keys::from_words(&words, verb.fields)?
        .entries()
        .iter()
        .map(|entry| (entry.key.clone(), entry.node.to_json()))
        .chain(further)
        .collect();
    Ok(Command::Ruling {
        verb: verb.name.into(),
        keys,
    })
}

/// A ruling that takes a ship's further `keys` takes each as a word of its own too: `tactic=stand`.
fn further_keys(verb: &Verb, words: Vec<String>) -> (Vec<String>, Option<(String, Json)>) {
    const KEYS: &str = "keys";
    let further = |word: &String| {
        let (key, value) = Keys::key_and_value(word)?;
        let value = parse_value(value.trim_end_matches(',')).to_json();
        Field::find(verb.fields, key)
            .is_none()
            .then(|| (key.to_string(), value))
    };
    let own: Vec<String> = words
        .iter()
        .filter(|word| further(word).is_none())
        .cloned()
        .collect();
    let are_given = |node: Node| node.get(KEYS).is_some();
    if Field::find(verb.fields, KEYS).is_none()
        || own.len() == words.len()
        || Keys::from_words(&own, verb.fields).is_ok_and(are_given)
    {
        return (words, None);
    }
    let table = Json::Object(words.iter().filter_map(further).collect());
    (own, Some((KEYS.into(), table)))
}
