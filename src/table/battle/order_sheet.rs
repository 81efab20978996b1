//! The order sheet: what people have ordered, and what they have answered in the action that is under way.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use super::rulings::PendingRuling;
use crate::dice::Throw;
use crate::engine::{Dial, DialKind, PersonId, ShipId, Station, View};
use crate::scenario::{Error, Game, Kind, Node, Problems};
use crate::table::is_surrender;
use crate::text::{Text, find_name, fold, msg, suggest};

/// The option that leaves a decision to the ship's tactic.
pub const AUTO: &str = "auto";

/// The option that does nothing, at any post but a reaction.
pub const PASS: &str = "pass";

/// A post, in a form that stays the same from round to round and from version to version.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PostKey {
    pub ship: ShipId,
    pub person: Option<PersonId>,
    pub key: String,
}

impl From<&Station> for PostKey {
    fn from(station: &Station) -> Self {
        Self {
            ship: station.ship,
            person: station.person,
            key: station.key.clone(),
        }
    }
}

impl std::fmt::Display for PostKey {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let person = self
            .person
            .map_or("x".into(), |person| person.index().to_string());
        write!(out, "{}-{person}-{}", self.ship.index(), self.key)
    }
}

/// An order as a person gave it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choice {
    pub option: String,
    pub with: BTreeMap<String, Json>,
    pub real_dice: bool,
    pub overrule: bool,
    /// The helper that it had when it was given, or else the post's own person.
    pub done_by: Option<PersonId>,
}

impl Choice {
    pub fn of(option: &str) -> Self {
        Self {
            option: option.into(),
            ..Self::default()
        }
    }

    /// The order that its option names, before any dial.
    pub fn plain_order<G: Game>(&self, view: View<G>, post: G::Post) -> Option<G::Order> {
        let is_named = |&order: &G::Order| G::label(view, post, order).key == self.option;
        let listed = G::orders(view, post)
            .into_iter()
            .chain([G::PASS])
            .find(is_named);
        listed.or_else(|| G::more_orders(view, post).into_iter().find(is_named))
    }

    /// What its giver tells with it.
    pub fn words(&self) -> Option<String> {
        let (key, value) = self
            .with
            .iter()
            .find(|(key, _)| fold(key) == Dial::<()>::WORDS)?;
        Node::from(value)
            .words(key, &mut Problems::default())
            .filter(|words| !words.is_empty())
    }

    /// The order as it is kept to be given again.
    pub fn to_repeat(&self) -> Self {
        let mut again = Self {
            overrule: false,
            ..self.clone()
        };
        again.with.retain(|key, _| fold(key) != Dial::<()>::WORDS);
        again
    }

    /// The order that it means now, if that is allowed.
    pub fn order<G: Game>(&self, view: View<G>, post: G::Post) -> Result<G::Order, Error> {
        let Some(mut order) = self.plain_order(view, post) else {
            let listed = G::orders(view, post).into_iter().chain([G::PASS]);
            let keys: Vec<String> = listed
                .map(|order| G::label(view, post, order).key)
                .collect();
            let hint = suggest(&self.option, &keys);
            return Err(Error::refused(msg!(
                "battle-no-such-option",
                option = &self.option,
                hint
            )));
        };
        let dials = G::dials(view, post, order);
        for (key, value) in &self.with {
            let unknown = || {
                let hint = suggest(key, dials.iter().map(|dial| &dial.key));
                msg!(
                    "battle-no-such-dial",
                    option = &self.option,
                    dial = key,
                    hint
                )
            };
            let dial = dials
                .iter()
                .find(|dial| fold(&dial.key) == fold(key))
                .ok_or_else(unknown)?;
            let node = Node::from(value);
            let mut problems = Problems::default();
            let setting = match &dial.kind {
                DialKind::Switch => node.flag(key, &mut problems).map(i32::from),
                DialKind::Words => node.words(key, &mut problems).map(|_| 0),
                DialKind::UpTo(most) => {
                    node.number(key, Kind::Number(0, (*most).into()), &mut problems)
                }
                DialKind::OneOf(words) => {
                    let typed = node.name(key, &mut problems).unwrap_or_default();
                    let what = msg!("battle-what-dial-choice", dial = key);
                    Some(find_name(what, &typed, words.iter().map(String::as_str))? as i32 + 1)
                }
            };
            let setting = problems.or(setting)?;
            order = if setting > 0 {
                (dial.turn)(order, setting)
            } else {
                order
            };
        }
        match G::check(view, post, order) {
            Err(refusal) if refusal.rule.is_none() || !self.overrule => Err(Error::refused(msg!(
                "battle-order-refused",
                order = G::label(view, post, order).text,
                refusal
            ))),
            Ok(()) | Err(_) => Ok(order),
        }
    }
}

/// Orders by post, in the order in which they were given.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Orders(pub Vec<(PostKey, Choice)>);

impl Orders {
    pub fn get(&self, post: &PostKey) -> Option<&Choice> {
        self.0
            .iter()
            .find(|(known, _)| known == post)
            .map(|(_, choice)| choice)
    }

    /// The post whose order a ship carries out next. A surrender goes first, since any other order would begin the turn that it replaces.
    pub fn next_of(&self, ship: ShipId) -> Option<&PostKey> {
        let own = self.0.iter().filter(|(post, _)| post.ship == ship);
        own.min_by_key(|(_, choice)| !is_surrender(&choice.option))
            .map(|(post, _)| post)
    }

    pub fn take(&mut self, post: &PostKey) -> Option<Choice> {
        self.0
            .iter()
            .position(|(known, _)| known == post)
            .map(|place| self.0.remove(place).1)
    }

    pub fn put(&mut self, post: PostKey, choice: Choice) {
        self.take(&post);
        self.0.push((post, choice));
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct OrderSheet {
    /// The round and the Step that the waiting orders are for.
    pub step: (u16, usize),
    /// Orders waiting for their ship's turn.
    pub waiting_orders: Orders,
    /// What each post did last time.
    pub last: Orders,
    /// Answers to reactions that stand for this round, or that are kept for later ones.
    pub round_reactions: Orders,
    /// Whether the referee has let this Step go ahead.
    pub released: bool,
    /// Whether the referee has passed over this Step's optional posts.
    pub passed_over: bool,
    /// How many questions people have answered in this Step, secret ones aside.
    pub answered: u32,
    /// Rolls to come, each under its purpose's id, for which an order asked for real dice.
    pub real_later: Vec<PostKey>,
    /// How often each roller has rolled for each purpose this round.
    pub rolls: BTreeMap<String, u32>,
    pub interrupted: Interrupted,
}

/// What is kept of a half-done action while a ruling is played out, for the action to be played again afterwards.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Interrupted {
    /// The dice and reactions that people had given. Each is used again if its question comes up again.
    pub answers: Vec<Answer>,
    /// Its lines that are in the log.
    pub logged: Vec<Text>,
}

/// What was answered to one question of an action that is not yet complete.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// A key, such as `turn 0` or `0-2-attack 2D`. If running the action again asks something else here, the action starts over.
    pub question: String,
    pub reply: Decision,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Decision {
    Order(PostKey, Choice),
    /// The tactic gave the order, among these posts or among all.
    Tactic(Option<Vec<PostKey>>),
    Reaction(Choice),
    RealDice(Throw),
    OurDice,
}

/// An action that is waiting for a person.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pending {
    /// The ruling that it is, if it is not the battle's own next action.
    pub ruling: Option<PendingRuling>,
    pub answers: Vec<Answer>,
    /// How many of its lines are in the log already.
    pub logged: usize,
}
