//! The fixed facts about a game, which front ends read without knowing its types.

use serde_json::{Value as Json, json};

use super::{Field, Kind, Problems, TOP_FIELDS, Verb};
use crate::engine::Purpose;
use crate::text::{Language, MessageId, Text, fold, id, msg};

/// Which game a scenario is for. `games::with_game!` turns it into the game's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameId {
    Traveller,
    SpacePirates,
    /// The current edition of SpacePirates.
    Scene,
}

/// Rules as Markdown: the one source for the docs and for `hardpoint rules`.
#[derive(Debug)]
pub struct RuleText {
    pub english: &'static str,
    /// It defines the same ids.
    pub german: Option<&'static str>,
}

impl RuleText {
    pub fn in_language(&self, language: Language) -> &'static str {
        match language {
            Language::English => self.english,
            Language::German => self.german.unwrap_or(self.english),
        }
    }
}

/// The rules that hold in every game.
pub const SHARED_RULES: &[RuleText] = &[RuleText {
    english: include_str!("../../docs/rules/encounter.md"),
    german: Some(include_str!("../../docs/de/rules/encounter.md")),
}];

/// One of a game's editions that differ so much that each fulfils the contract by itself.
#[derive(Debug)]
pub struct Edition {
    /// The key of the game's default edition, which `rules` gives for them all.
    pub of: &'static str,
    /// The value of a scenario's `edition` key.
    pub number: &'static str,
    /// Another edition's top-level keys, which are passed over with a warning.
    pub unused_top: &'static [Field],
    /// The same for a ship's keys.
    pub unused_ship: &'static [Field],
    /// Another edition's stock ships, which a `class` may name too.
    pub shared_stock: &'static str,
}

const EDITION: &[Field] = &[Field::new("edition", Kind::Text, id!("scene-key-edition"))];

/// The fixed facts about a game.
#[derive(Debug)]
pub struct GameInfo {
    pub id: GameId,
    /// A value of a scenario's `rules` key that selects this game and edition by itself.
    pub key: &'static str,
    pub aliases: &'static [&'static str],
    /// Its name, which is the same in every language.
    pub title: &'static str,
    pub edition: Option<Edition>,
    /// Its own, without [`SHARED_RULES`].
    pub rule_texts: &'static [RuleText],
    /// The stock ships, as a ship file.
    pub stock: &'static str,
    pub stock_index: super::StockIndex,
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
    /// The ship's keys that say how hard it is to find.
    pub contact_keys: &'static [&'static str],
    /// The keys of a ship, and of its stores, that an optional book adds. A form folds them away.
    pub supplement_keys: &'static [&'static str],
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
    /// As the pages call it: with its edition, if it has several.
    pub fn name(&self) -> Text {
        match &self.edition {
            Some(edition) => msg!("prepare-sources-edition", edition = edition.number),
            None => Text::verbatim(self.title),
        }
    }

    /// The scenario's own keys that can be changed, which are all but its game and its ships.
    pub fn settings(&self) -> impl Iterator<Item = &'static Field> + Clone + use<> {
        TOP_FIELDS
            .iter()
            .filter(|field| !["rules", "ship"].contains(&field.key))
            .chain(self.top_fields)
    }

    /// The ship's keys that say how it is built. One that only stands for another, as a crew's skill does, is not among them.
    pub fn built_fields(&self) -> impl Iterator<Item = &'static Field> {
        self.ship_fields.iter().filter(|field| {
            let mut others = self.ship_fields.iter();
            !others.any(|other| other.displaces.contains(&field.key))
                && !self.wear_keys.contains(&field.key)
                && !self.placing_keys.contains(&field.key)
        })
    }

    pub fn is_supplement(&self, key: &str) -> bool {
        self.supplement_keys.contains(&key)
    }

    pub fn is_called(&self, typed: &str) -> bool {
        let typed = fold(typed);
        typed == fold(self.key) || self.aliases.contains(&typed.as_str())
    }

    /// Whether the name is that of this game, in this edition or in its default one.
    pub fn is_edition_of(&self, typed: &str) -> bool {
        self.is_called(typed) || fold(typed) == self.family()
    }

    /// The key that all the editions of this game share.
    pub fn family(&self) -> &'static str {
        self.edition.as_ref().map_or(self.key, |edition| edition.of)
    }

    /// The top-level keys with which a scenario file selects it.
    pub fn naming(&self) -> Json {
        match self
            .edition
            .as_ref()
            .filter(|edition| edition.of != self.key)
        {
            Some(edition) => json!({"rules": edition.of, "edition": edition.number}),
            None => json!({"rules": self.key}),
        }
    }

    /// The key `edition`, if that selects this game. It is no setting, since it cannot be changed.
    pub fn edition_fields(&self) -> &'static [Field] {
        if self.edition.is_some() { EDITION } else { &[] }
    }

    pub fn unused_top(&self) -> &'static [Field] {
        self.edition
            .as_ref()
            .map_or(&[], |edition| edition.unused_top)
    }

    pub fn unused_ship(&self) -> &'static [Field] {
        self.edition
            .as_ref()
            .map_or(&[], |edition| edition.unused_ship)
    }

    /// Whether one of the texts that hold in this game has a rule's id in it.
    pub fn has_rule(&self, id: &str) -> bool {
        self.rule_texts
            .iter()
            .chain(SHARED_RULES)
            .any(|text| text.english.contains(id))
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
