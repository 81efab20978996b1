//! A ship's card, as data for any front end to lay out.

use serde::Serialize;

use crate::text::Text;

/// A number out of a whole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Gauge {
    /// On a card: `hull`, `armour`, `thrust`, `power`, `fuel`, `structure`, `shield` or `speed`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<&'static str>,
    pub label: Text,
    pub value: i32,
    pub of: i32,
}

impl Gauge {
    pub fn new(label: impl Into<Text>, value: i32, of: i32) -> Self {
        Self {
            key: None,
            label: label.into(),
            value,
            of,
        }
    }

    /// One that a program can find in any language.
    pub fn keyed(key: &'static str, label: impl Into<Text>, value: i32, of: i32) -> Self {
        Self {
            key: Some(key),
            ..Self::new(label, value, of)
        }
    }
}

/// A ship as it stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Card {
    /// The ship as built, in a line.
    pub summary: Text,
    pub gauges: Vec<Gauge>,
    /// One line for each mount or weapon.
    pub weapons: Vec<Text>,
    /// What is wrong with it.
    pub troubles: Vec<Text>,
    /// What else is remembered about it.
    pub notes: Vec<Text>,
    /// For a printed sheet: the numbers of each kind of weapon that `weapons` only names.
    #[serde(skip)]
    pub armament: Vec<Text>,
    /// For checking an import: what is fitted, and in no other line.
    #[serde(skip)]
    pub equipment: Vec<Text>,
    /// For a printed sheet: the places where damage is marked, and how much each has.
    #[serde(skip)]
    pub tracks: Vec<Gauge>,
}

impl Card {
    /// The first gauge is what damage comes off.
    pub fn health(&self) -> Option<&Gauge> {
        self.gauges.first()
    }

    pub fn is_wreck(&self) -> bool {
        self.health().is_some_and(|health| health.value == 0)
    }
}

/// Someone aboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Member {
    pub name: String,
    /// Their duties or post.
    pub role: Text,
    /// The same as keys, which say whose standing orders are theirs.
    #[serde(skip)]
    pub duties: Vec<&'static str>,
    pub skills: Text,
    /// Empty if all are average, or the game has none.
    #[serde(skip)]
    pub characteristics: Text,
    /// Empty while they are well and aboard.
    pub condition: Text,
}
