//! Named fields. One table of them serves file keys, rulings, `--set`, forms and the JSON Schema.

use serde_json::{Value as Json, json};

use super::german::meanings;
use super::limits;
use crate::text::{MessageId, fold};

/// What a field holds.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Flag,
    /// A whole number between two limits.
    Number(i64, i64),
    Text,
    /// One of these words. `"a|b"` is the word `a`, which may also be typed `b`.
    Choice(&'static [&'static str]),
    /// A list, or a single item standing for one.
    List(&'static Kind),
    Table(&'static [Field]),
    /// Any one of these forms.
    Either(&'static [Kind]),
    /// A table whose keys the user chooses, each with a number.
    Levels,
    /// A ship of the battle, by name.
    Ship,
    /// Someone aboard the ship named before it.
    Person,
}

impl Kind {
    pub const SIZE: Self = Self::Number(0, limits::SIZE);
    pub const LEVEL: Self = Self::Number(0, limits::SKILL);
    pub const MODIFIER: Self = Self::Number(-limits::SKILL, limits::SKILL);
    pub const ROUND: Self = Self::Number(1, limits::ROUNDS);

    /// The usual spelling of each word of a choice.
    pub fn words(&self) -> Vec<&'static str> {
        match self {
            Self::Choice(words) => words
                .iter()
                .map(|word| word.split('|').next().unwrap_or(word))
                .collect(),
            Self::Either(kinds) => kinds.iter().flat_map(Self::words).collect(),
            Self::Flag
            | Self::Number(..)
            | Self::Text
            | Self::List(_)
            | Self::Table(_)
            | Self::Levels
            | Self::Ship
            | Self::Person => Vec::new(),
        }
    }

    /// Which word of a choice this is.
    pub fn position(words: &[&str], typed: &str) -> Option<usize> {
        let find = |typed: &String| {
            words
                .iter()
                .position(|word| word.split('|').any(|spelling| fold(spelling) == *typed))
        };
        find(&fold(typed)).or_else(|| meanings(typed).iter().find_map(find))
    }

    fn schema(&self) -> Json {
        match self {
            Self::Flag => json!({"type": "boolean"}),
            Self::Number(least, most) => {
                json!({"type": "integer", "minimum": least, "maximum": most})
            }
            Self::Text | Self::Ship | Self::Person => json!({"type": "string"}),
            Self::Choice(_) => json!({"enum": self.words()}),
            Self::List(item) => {
                json!({"anyOf": [{"type": "array", "items": item.schema()}, item.schema()]})
            }
            Self::Table(fields) => schema_of(fields.iter()),
            Self::Either(kinds) => {
                json!({"anyOf": kinds.iter().map(Self::schema).collect::<Vec<_>>()})
            }
            Self::Levels => {
                json!({"type": "object", "additionalProperties": Self::MODIFIER.schema()})
            }
        }
    }
}

/// One key.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub key: &'static str,
    pub kind: Kind,
    pub help: MessageId,
    /// Other words for the same key.
    pub aliases: &'static [&'static str],
    /// Keys of a `class` that lapse when this one is given beside it.
    pub displaces: &'static [&'static str],
    pub required: bool,
}

impl Field {
    pub const fn new(key: &'static str, kind: Kind, help: MessageId) -> Self {
        Self {
            key,
            kind,
            help,
            aliases: &[],
            displaces: &[],
            required: false,
        }
    }

    pub const fn or(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub const fn displacing(self, displaces: &'static [&'static str]) -> Self {
        Self { displaces, ..self }
    }

    pub const fn required(self) -> Self {
        Self {
            required: true,
            ..self
        }
    }

    /// The field that a typed key means.
    pub fn find(
        fields: impl IntoIterator<Item = &'static Self>,
        typed: &str,
    ) -> Option<&'static Self> {
        let fields: Vec<&'static Self> = fields.into_iter().collect();
        let find = |folded: &String| {
            // Our own keys are plain ASCII, so they can be compared without folding them into new strings.
            let same = |key: &str| {
                key.bytes()
                    .filter(u8::is_ascii_alphanumeric)
                    .eq(folded.bytes())
            };
            fields
                .iter()
                .copied()
                .find(|field| same(field.key) || field.aliases.iter().any(|alias| same(alias)))
        };
        find(&fold(typed)).or_else(|| meanings(typed).iter().find_map(find))
    }
}

/// A command that a game adds to a front end: a ruling, a chore or a kind of odds.
#[derive(Clone, Copy, Debug)]
pub struct Verb {
    pub name: &'static str,
    pub about: MessageId,
    /// In the order in which they may be typed without their keys.
    pub fields: &'static [Field],
    /// What follows the name in an example call.
    pub example: &'static str,
}

/// The JSON Schema of a table with these fields.
pub fn schema_of<'a>(fields: impl Iterator<Item = &'a Field>) -> Json {
    let property = |field: &Field| {
        let mut schema = field.kind.schema();
        schema["description"] = field.help.to_words().into();
        (field.key.to_string(), schema)
    };
    json!({"type": "object", "properties": fields.map(property).collect::<Json>()})
}
