//! Scenario keys, verbs and values that are set by hand, in the referee's words.

use serde_json::Value as Json;

use crate::scenario::{ENTRANT_FIELDS, Field, GameInfo, Kind, Node, Problems, Verb};
use crate::text::{Joiner, Text, find_name, id, msg, person, printable, term};

/// A longer list is only said to have changed.
const MOST_NAMED: usize = 12;

/// What a sentence calls a key. One that is the user's own, such as a skill, is spelled out.
fn noun_of(key: &str) -> Text {
    msg!("ruling-key", key, spelled = key.replace('_', " "))
}

/// What a form calls a key.
pub fn label_of(key: &str) -> Text {
    noun_of(key).capitalised()
}

/// What Undo and a ship's revisions call a chore.
pub fn chore_noun(verb: &Verb) -> Text {
    let free = msg!(
        "ruling-chore",
        chore = verb.name,
        spelled = verb.name.replace('-', " ")
    );
    msg!("aftermath-chore", chore = verb.name, free)
}

/// The fields of a table, in whichever of its forms.
pub fn fields_of(kind: Kind) -> &'static [Field] {
    match kind {
        Kind::Table(fields) => fields,
        Kind::Either(forms) => forms
            .iter()
            .map(|&form| fields_of(form))
            .find(|fields| !fields.is_empty())
            .unwrap_or(&[]),
        Kind::Flag
        | Kind::Number(..)
        | Kind::Text
        | Kind::Choice(_)
        | Kind::List(_)
        | Kind::Levels
        | Kind::Ship
        | Kind::Person => &[],
    }
}

/// A value at a path, such as `crew.Ines.dex`.
pub struct Changed {
    /// The first part of the path.
    key: String,
    what: Text,
    /// It belongs to someone or something that has a name, and not to the ship as a whole.
    is_owned: bool,
    /// It is a list within a list, as a turret is.
    is_mount: bool,
    is_plural: bool,
    is_house_rule: bool,
    flag: Option<bool>,
    now: Text,
    was: Text,
}

impl Changed {
    /// `before` holds the keys of the ship or the scenario, as they were.
    pub fn at(game: &'static GameInfo, before: &Json, path: &str, value: &Node) -> Self {
        let mut parts = path.split('.');
        let first = parts.next().unwrap_or_default();
        let fields = ENTRANT_FIELDS
            .iter()
            .chain(game.ship_fields)
            .chain(game.settings());
        let top = Field::find(fields, first);
        let top_key = top.map_or(first, |field| field.key);
        let is_house_rule = top_key == "house_rules" && path.contains('.');
        let mut kind = top.map_or(Kind::Text, |field| field.kind);
        let mut was = &before[top_key];
        let mut what = noun_of(top_key);
        let mut last_key = top_key.to_string();
        let mut is_item = false;
        let mut owner = None;
        let mut is_owned = false;
        for part in parts {
            let long = kind
                .long_form()
                .and_then(|fields| Field::find(fields, part));
            if let Some(item) = kind.listed().filter(|_| long.is_none()) {
                let place = place_in(was, part);
                was = &was[place];
                kind = item;
                is_item = true;
                let named = was["name"].as_str().map(person);
                is_owned |= named.is_some();
                what = named.unwrap_or_else(|| {
                    msg!(
                        "ruling-item",
                        key = top_key,
                        list = &what,
                        number = place + 1,
                        inner = owner.is_some()
                    )
                });
                owner = Some(what.clone());
                continue;
            }
            let field =
                long.or_else(|| Field::find(kind.fields_for(was).unwrap_or(fields_of(kind)), part));
            let key = field.map_or_else(|| printable(part), |field| field.key.into());
            was = &was[&key];
            kind = field.map_or(Kind::MODIFIER, |field| field.kind);
            is_item = false;
            let is_skill = last_key == "skills";
            last_key.clone_from(&key);
            is_owned |= owner.is_some() && matches!(kind, Kind::Flag);
            what = match &owner {
                Some(owner) if is_skill => msg!("ruling-skill-of", owner, skill = label_of(&key)),
                Some(owner) if matches!(kind, Kind::Flag) => {
                    msg!("ruling-ships-switch", ship = owner, what = label_of(&key))
                }
                Some(owner) => msg!("ruling-owned", owner, what = noun_of(&key)),
                None if is_house_rule => label_of(&key),
                None => msg!(
                    "ruling-within",
                    key = top_key,
                    table = what,
                    part = noun_of(&key)
                ),
            };
        }
        let quiet = &mut Problems::default();
        let chosen = value
            .choice("", kind, quiet)
            .and_then(|place| kind.words().get(place).copied());
        Self {
            key: top_key.into(),
            what,
            is_owned,
            is_mount: is_item && kind.listed_by(was).is_some(),
            is_plural: !matches!(last_key.as_str(), "software" | "duty" | "at" | "effect")
                && matches!(
                    kind,
                    Kind::List(_) | Kind::Table(_) | Kind::Either([Kind::Levels, ..])
                ),
            is_house_rule,
            flag: value.flag("", quiet).filter(|_| matches!(kind, Kind::Flag)),
            now: chosen.map_or_else(
                || value_words(&value.to_json()),
                |word| term(&word.replace('_', " ")),
            ),
            was: if was.is_number() || (was.is_string() && last_key != "name") {
                value_words(was)
            } else {
                Text::Empty
            },
        }
    }

    /// Without a ship it is one of the scenario's own keys.
    pub fn sentence(&self, ship: Option<&str>) -> Text {
        let Self { what, now, .. } = self;
        let subject = match ship {
            Some(ship) if self.is_house_rule => msg!("ruling-ships-house-rule", ship, what),
            None if self.is_house_rule => msg!("ruling-house-rule", what),
            Some(ship) if self.is_owned => msg!("ruling-aboard", what, ship),
            Some(ship) if self.flag.is_some() => msg!(
                "ruling-ships-switch",
                ship,
                what = what.clone().capitalised()
            ),
            Some(ship) => msg!("ruling-owned", owner = ship, what),
            None => msg!("ruling-the", key = &self.key, what),
        };
        match self.flag {
            Some(on) => msg!("ruling-switched", subject, on),
            None if now.is_empty() => msg!("ruling-changed", subject, plural = self.is_plural),
            None if self.is_mount => msg!("ruling-holds", subject, now),
            None if self.was.is_empty() || self.was == *now => {
                msg!("ruling-set", subject, now, plural = self.is_plural)
            }
            None => msg!("ruling-set-from", subject, now, was = &self.was),
        }
    }
}

/// In a list, a part of a path is an item's number from 1, or its name.
pub(super) fn place_in(list: &Json, part: &str) -> usize {
    let items = list.as_array().map_or(&[][..], Vec::as_slice);
    let numbered = part
        .parse::<usize>()
        .ok()
        .filter(|number| (1..=items.len()).contains(number));
    let names = items
        .iter()
        .map(|item| item["name"].as_str().unwrap_or_default());
    numbered.map_or_else(
        || find_name(Text::Empty, part, names).unwrap_or(0),
        |number| number - 1,
    )
}

/// Empty for a value that no sentence would hold.
fn value_words(value: &Json) -> Text {
    match value {
        Json::String(text) => Text::verbatim(printable(text)),
        Json::Number(_) | Json::Bool(_) => Text::verbatim(value.to_string()),
        Json::Array(items) if items.is_empty() => id!("ruling-none").into(),
        Json::Array(items) if items.len() <= MOST_NAMED && items.iter().all(Json::is_string) => {
            Text::list(Joiner::And, items.iter().map(value_words))
        }
        Json::Null | Json::Array(_) | Json::Object(_) => Text::Empty,
    }
}
