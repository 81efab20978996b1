//! The tree that every input format is parsed into.

use std::sync::{Arc, OnceLock};

use super::german::meanings;
use super::{Error, limits};
use crate::text::{Text, fold, msg};

/// A file's name and text, kept so that a problem can quote its line.
#[derive(Debug)]
pub struct Source {
    pub name: String,
    text: String,
    line_ends: OnceLock<Vec<usize>>,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        Self {
            name: name.into(),
            text: text.into(),
            line_ends: OnceLock::new(),
        }
    }

    /// The number of the line that holds a byte, from 1, and the text from the start of that line.
    pub fn line_at(&self, offset: usize) -> (usize, &str) {
        let ends = self
            .line_ends
            .get_or_init(|| self.text.match_indices('\n').map(|(end, _)| end).collect());
        let before = ends.partition_point(|&end| end < offset);
        (
            before + 1,
            &self.text[before.checked_sub(1).map_or(0, |line| ends[line] + 1)..],
        )
    }
}

/// Where in a file something was written. Values made by a program have no source.
#[derive(Clone, Debug, Default)]
pub struct Place {
    pub(super) source: Option<Arc<Source>>,
    pub(super) offset: usize,
}

/// A value and where it was written.
#[derive(Clone, Debug)]
pub struct Node {
    pub value: Value,
    pub at: Place,
}

#[derive(Clone, Debug)]
pub enum Value {
    Flag(bool),
    Number(i64),
    Fraction(f64),
    Text(String),
    List(Vec<Node>),
    Table(Vec<Entry>),
}

/// One key of a table, spelt as the user spelt it.
#[derive(Clone, Debug)]
pub struct Entry {
    pub key: String,
    pub at: Place,
    pub node: Node,
}

impl Entry {
    pub fn new(key: &str, node: Node) -> Self {
        Self {
            key: key.into(),
            at: node.at.clone(),
            node,
        }
    }
}

impl From<Value> for Node {
    fn from(value: Value) -> Self {
        Self {
            value,
            at: Place::default(),
        }
    }
}

impl From<&serde_json::Value> for Node {
    /// A `null` counts as left out.
    fn from(json: &serde_json::Value) -> Self {
        use serde_json::Value as Json;
        let value = match json {
            Json::Null => Value::Text(String::new()),
            Json::Bool(flag) => Value::Flag(*flag),
            Json::Number(number) => number.as_i64().map_or_else(
                || Value::Fraction(number.as_f64().unwrap_or(f64::NAN)),
                Value::Number,
            ),
            Json::String(text) => Value::Text(text.clone()),
            Json::Array(items) => Value::List(items.iter().map(Self::from).collect()),
            Json::Object(map) => Value::Table(
                map.iter()
                    .filter(|(_, item)| !item.is_null())
                    .map(|(key, item)| Entry::new(key, item.into()))
                    .collect(),
            ),
        };
        value.into()
    }
}

impl Node {
    pub fn text(text: &str) -> Self {
        Value::Text(text.into()).into()
    }

    pub fn table(entries: Vec<Entry>) -> Self {
        Value::Table(entries).into()
    }

    /// Another value at this node's place.
    pub fn holding(&self, value: Value) -> Self {
        Self {
            value,
            at: self.at.clone(),
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value {
            Some(text)
        } else {
            None
        }
    }

    /// The entries of a table; none for anything else.
    pub fn entries(&self) -> &[Entry] {
        if let Value::Table(entries) = &self.value {
            entries
        } else {
            &[]
        }
    }

    pub fn is_table(&self) -> bool {
        matches!(self.value, Value::Table(_))
    }

    /// The items of a list. A single value counts as a list of one.
    pub fn items(&self) -> &[Self] {
        if let Value::List(items) = &self.value {
            items
        } else {
            std::slice::from_ref(self)
        }
    }

    /// Where a key is among the entries, however it is spelt and in either language.
    fn position(&self, key: &str) -> Option<usize> {
        let folded = fold(key);
        let ours = meanings(key);
        let is_translation = |entry: &Entry| {
            ours.contains(&fold(&entry.key))
                || meanings(&entry.key)
                    .iter()
                    .any(|word| *word == folded || ours.contains(word))
        };
        let entries = || self.entries().iter();
        entries()
            .position(|entry| fold(&entry.key) == folded)
            .or_else(|| entries().position(is_translation))
    }

    /// The value under a key, however the key is spelt.
    pub fn get(&self, key: &str) -> Option<&Self> {
        Some(&self.entries()[self.position(key)?].node)
    }

    /// Puts a value under a key, in place of any spelling of it.
    pub fn set(&mut self, key: &str, node: Self) {
        let position = self.position(key);
        if let Value::Table(entries) = &mut self.value {
            match position {
                Some(position) => entries[position].node = node,
                None => entries.push(Entry::new(key, node)),
            }
        }
    }

    /// Takes a key out, however it is spelt.
    pub fn remove(&mut self, key: &str) -> Option<Self> {
        let position = self.position(key)?;
        let Value::Table(entries) = &mut self.value else {
            return None;
        };
        Some(entries.remove(position).node)
    }

    /// Gathers ships, stopping before many copies of one large class fill the memory.
    pub fn within_limit(ships: impl Iterator<Item = Self>) -> Result<Vec<Self>, Error> {
        let mut values = 0;
        let limit = limits::SCENARIO_VALUES;
        let counted = ships.map(|ship| {
            values += ship.size();
            (values <= limit).then_some(ship)
        });
        counted
            .collect::<Option<_>>()
            .ok_or_else(|| msg!("scenario-classes-too-many-values", limit).into())
    }

    /// How many values it is made of, itself included.
    fn size(&self) -> usize {
        1 + match &self.value {
            Value::List(items) => items.iter().map(Self::size).sum(),
            Value::Table(entries) => entries.iter().map(|entry| entry.node.size()).sum(),
            Value::Flag(_) | Value::Number(_) | Value::Fraction(_) | Value::Text(_) => 0,
        }
    }

    /// A single value as it would be typed, without quotes; `None` for a list or a table.
    pub fn as_typed(&self) -> Option<String> {
        match &self.value {
            Value::Flag(flag) => Some(flag.to_string()),
            Value::Number(number) => Some(number.to_string()),
            Value::Fraction(number) => Some(number.to_string()),
            Value::Text(text) => Some(text.clone()),
            Value::List(_) | Value::Table(_) => None,
        }
    }

    /// The value as an error message would name it.
    pub fn described(&self) -> Text {
        match &self.value {
            Value::Flag(_) | Value::Number(_) | Value::Fraction(_) => {
                Text::verbatim(self.as_typed().unwrap_or_default())
            }
            Value::Text(text) => msg!(
                "scenario-value-text",
                text = text.chars().take(60).collect::<String>()
            ),
            Value::List(_) => msg!("scenario-value-list"),
            Value::Table(_) => msg!("scenario-value-table"),
        }
    }

    pub fn to_json(&self) -> serde_json::Value {
        match &self.value {
            Value::Flag(flag) => (*flag).into(),
            Value::Number(number) => (*number).into(),
            Value::Fraction(number) => (*number).into(),
            Value::Text(text) => text.as_str().into(),
            Value::List(items) => items.iter().map(Self::to_json).collect(),
            Value::Table(entries) => entries
                .iter()
                .map(|entry| (entry.key.clone(), entry.node.to_json()))
                .collect(),
        }
    }
}
