//! The order sheet and the table's settings. Campaign files store them under these field names.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::{Pace, Standing};
use crate::dice::Throw;
use crate::engine::{DialKind, Game, PersonId, Reaction, ShipId, Station, View, find_name};
use crate::input::{Kind, Node, Problems, fold, suggest};

/// The option that leaves a decision to the ship's tactic.
pub const AUTO: &str = "auto";

/// A post, in a form that stays the same from round to round and from version to version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PostKey {
    pub ship: ShipId,
    pub person: Option<PersonId>,
    pub key: String,
}

impl From<&Station> for PostKey {
    fn from(station: &Station) -> Self {
        Self { ship: station.ship, person: station.person, key: station.key.clone() }
    }
}

impl std::fmt::Display for PostKey {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}-{}-{}", self.ship, self.person.map_or("x".into(), |person| person.to_string()), self.key)
    }
}

/// An order as a person gave it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choice {
    pub option: String,
    pub with: BTreeMap<String, Json>,
    pub real_dice: bool,
    pub overrule: bool,
}

impl Choice {
    pub fn of(option: &str) -> Self {
        Self { option: option.into(), ..Self::default() }
    }

    /// The order that it means now, if that is allowed.
    pub fn order<G: Game>(&self, view: View<G>, post: G::Post) -> Result<G::Order, String> {
        let listed: Vec<(String, G::Order)> = G::orders(view, post)
            .into_iter()
            .chain([G::PASS])
            .map(|order| (G::label(view, post, order).key, order))
            .collect();
        let Some(&(_, mut order)) = listed.iter().find(|(key, _)| *key == self.option) else {
            return Err(format!(
                "there is no option \"{}\" here; {}",
                self.option,
                suggest(&self.option, listed.iter().map(|(key, _)| key))
            ));
        };
        let dials = G::dials(view, post, order);
        for (key, value) in &self.with {
            let hint = || {
                format!(
                    "\"{}\" has no dial \"{key}\"; {}",
                    self.option,
                    suggest(key, dials.iter().map(|dial| &dial.key))
                )
            };
            let dial = dials.iter().find(|dial| fold(&dial.key) == fold(key)).ok_or_else(hint)?;
            let (node, mut problems) = (Node::from(value), Problems::default());
            let setting = match &dial.kind {
                DialKind::Switch => node.flag(key, &mut problems).map(i32::from),
                DialKind::UpTo(most) => node.number(key, Kind::Number(0, (*most).into()), &mut problems),
                DialKind::OneOf(words) => {
                    let typed = node.name(key, &mut problems).unwrap_or_default();
                    Some(
                        find_name(&format!("choice for `{key}`"), &typed, words.iter().map(String::as_str))? as i32 + 1,
                    )
                }
            };
            let setting = problems.or(setting)?;
            order = if setting > 0 { (dial.turn)(order, setting) } else { order };
        }
        match G::check(view, post, order) {
            Err(refusal) if refusal.rule.is_none() || !self.overrule => {
                Err(format!("{}: {refusal}", G::label(view, post, order).text))
            }
            _ => Ok(order),
        }
    }
}

/// Orders by post, in the order in which they were given.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Orders(pub Vec<(PostKey, Choice)>);

impl Orders {
    pub fn get(&self, post: &PostKey) -> Option<&Choice> {
        self.0.iter().find(|(known, _)| known == post).map(|(_, choice)| choice)
    }

    pub fn take(&mut self, post: &PostKey) -> Option<Choice> {
        self.0.iter().position(|(known, _)| known == post).map(|place| self.0.remove(place).1)
    }

    pub fn put(&mut self, post: PostKey, choice: Choice) {
        self.take(&post);
        self.0.push((post, choice));
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sheet {
    /// The round and the Step that the drafts are for.
    pub step: (u16, usize),
    /// Orders waiting for their ship's turn.
    pub drafts: Orders,
    /// What each post did last time.
    pub last: Orders,
    /// Answers to reactions that stand for this round.
    pub policies: Orders,
    /// Whether the referee has let this Step go ahead.
    pub released: bool,
    /// How often each roller has rolled for each purpose this round.
    pub rolls: BTreeMap<String, u32>,
    pub interrupted: Interrupted,
}

/// What is kept of a half-done action while a ruling is played out, for the action to be played again afterwards.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Interrupted {
    /// The dice and reactions that people had given. Each is used again if its question comes up again.
    pub answers: Vec<Answer>,
    /// The text of its lines that are in the log.
    pub told: Vec<String>,
}

/// A value for a whole ship, unless one of its people has their own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ByPerson<T>(Vec<(ShipId, Option<PersonId>, T)>);

impl<T> Default for ByPerson<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy> ByPerson<T> {
    pub fn get(&self, ship: ShipId, person: Option<PersonId>) -> Option<T> {
        let set_for = |who| self.0.iter().find(|entry| (entry.0, entry.1) == (ship, who)).map(|entry| entry.2);
        set_for(person).or_else(|| set_for(None))
    }

    pub fn set(&mut self, ship: ShipId, person: Option<PersonId>, value: T) {
        self.0.retain(|entry| entry.0 != ship || (person.is_some() && entry.1 != person));
        self.0.push((ship, person, value));
    }

    pub fn aboard(&self, ship: ShipId) -> impl Iterator<Item = T> {
        self.0.iter().filter(move |entry| entry.0 == ship).map(|entry| entry.2)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub by_people: ByPerson<bool>,
    pub real_dice: ByPerson<bool>,
    pub standing: BTreeMap<String, ByPerson<Standing>>,
    pub pace: Pace,
    pub conceal: bool,
    pub no_advice: bool,
}

impl Settings {
    pub fn has_people(&self, ship: ShipId) -> bool {
        self.by_people.aboard(ship).any(|by_people| by_people)
    }

    /// A post that belongs to the ship is held by people if any post is.
    pub fn is_by_people(&self, ship: ShipId, person: Option<PersonId>) -> bool {
        if person.is_none() { self.has_people(ship) } else { self.by_people.get(ship, person) == Some(true) }
    }

    /// A reaction that anyone aboard may answer has one standing order, whoever sets it.
    pub fn set_standing(&mut self, reaction: &Reaction, ship: ShipId, person: Option<PersonId>, order: Standing) {
        self.standing.entry(reaction.key.into()).or_default().set(
            ship,
            person.filter(|_| !reaction.role.is_empty()),
            order,
        );
    }

    pub fn standing(&self, reaction: &str, ship: ShipId, person: Option<PersonId>) -> Option<Standing> {
        self.standing.get(reaction)?.get(ship, person)
    }
}

/// What was answered to one question of an action that is not yet complete.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// If running the action again asks something else here, the action starts over.
    pub question: String,
    pub reply: Said,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Said {
    Order(PostKey, Choice),
    /// The tactic gave the order, among these posts or among all.
    Tactic(Option<Vec<PostKey>>),
    Reaction(Choice),
    RealDice(Throw),
    OurDice,
}

/// An action that is waiting for a person.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pending {
    /// The ruling that it is, if it is not the battle's own next action.
    pub ruling: Option<(String, Json)>,
    pub answers: Vec<Answer>,
    /// How many of its lines are in the log already.
    pub told: usize,
}
