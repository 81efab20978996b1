//! The fixed facts about a game, which front ends read without knowing its types.

use serde_json::Value as Json;

use super::{Field, Problems, TOP_FIELDS, Verb};
use crate::engine::Purpose;
use crate::text::{MessageId, Text, fold};

/// Which game a scenario is for. `games::with_game!` turns it into the game's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameId {
    Traveller,
    SpacePirates,
}

/// The fixed facts about a game.
#[derive(Debug)]
pub struct GameInfo {
    pub id: GameId,
    /// The value of a scenario's `rules` key.
    pub key: &'static str,
    pub aliases: &'static [&'static str],
    /// Its name, which is the same in every language.
    pub title: &'static str,
    /// The rules as Markdown: the one source for the docs and for `hardpoint rules`.
    pub rule_text: &'static str,
    /// The stock ships, as a ship file.
    pub stock: &'static str,
    /// Built-in scenarios by name.
    pub examples: &'static [(&'static str, &'static str)],
    pub top_fields: &'static [Field],
    /// The top-level keys that a campaign remembers, and gives to a scenario that takes its ships and does not set them.
    pub campaign_keys: &'static [&'static str],
    pub ship_fields: &'static [Field],
    /// The ship's keys that say how it enters one encounter, and not what it is.
    pub placing_keys: &'static [&'static str],
    /// The ship's keys that hold its damage and spent stores as numbers.
    pub wear_keys: &'static [&'static str],
    /// A ship's keys as JSON, for a new encounter to start from.
    pub starter: &'static str,
    pub round_limit: u16,
    /// What damage comes off.
    pub health: MessageId,
    /// The JSON key and the label of each of `Losses::counts`.
    pub losses: &'static [(&'static str, MessageId)],
    /// Every roll that a referee's modifier can be limited to.
    pub checks: &'static [&'static Purpose],
    /// The reactions that can have a standing order.
    pub reactions: &'static [Reaction],
    /// What a form offers to add to the list under a ship's key: each item's name and its value. `KEY.` is a list within that list.
    pub menu: fn(&str) -> Vec<(Text, Json)>,
    /// Reads other tools' ship files, if any are known for this game.
    pub importer: Option<Importer>,
    pub odds: &'static [Verb],
    pub rulings: &'static [Verb],
    pub chores: &'static [Verb],
}

impl PartialEq for GameInfo {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl GameInfo {
    /// The scenario's own keys that can be changed, which are all but its game and its ships.
    pub fn settings(&self) -> impl Iterator<Item = &'static Field> + Clone + use<> {
        TOP_FIELDS
            .iter()
            .filter(|field| !["rules", "ship"].contains(&field.key))
            .chain(self.top_fields)
    }

    pub fn is_called(&self, typed: &str) -> bool {
        let typed = fold(typed);
        typed == self.key || self.aliases.contains(&typed.as_str())
    }
}

/// Gives the ships of one JSON document under their scenario keys, or `None` if it is in no format that it knows.
pub type Importer = fn(&Json, &mut Problems) -> Option<Vec<Json>>;

/// A kind of post that comes up in the middle of an action.
#[derive(Debug)]
pub struct Reaction {
    /// Its `Station::key`.
    pub key: &'static str,
    pub label: MessageId,
    /// Which of `Member::duties` answers it; `None` if anyone aboard may.
    pub duty: Option<&'static str>,
}
