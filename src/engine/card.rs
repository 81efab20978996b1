//! A ship's card and the picture of a battle, as data for any front end to lay out.

use serde::Serialize;

use super::{Hand, ShipId};
use crate::text::{Joiner, Text, msg, person};

/// A number out of a whole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Gauge {
    pub label: Text,
    pub value: i32,
    pub of: i32,
}

impl Gauge {
    pub fn new(label: impl Into<Text>, value: i32, of: i32) -> Self {
        Self {
            label: label.into(),
            value,
            of,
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
    /// Empty while they are well and aboard.
    pub condition: Text,
}

/// The battle as a drawing.
#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    /// Distances between pairs of ships, along a scale of named steps.
    Lanes { scale: Vec<Text>, lanes: Vec<Lane> },
    /// Ships on a hex map.
    Hexes(Vec<Token>),
    /// A scene without a map: people in the order of their turns, and the round that is the last.
    Turns { turns: Vec<Turn>, rounds: u16 },
}

/// Someone's place in a scene.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub ship: ShipId,
    pub person: String,
    pub role: Text,
    /// `None` for a viewer who may not see the ship's numbers.
    pub hand: Option<Hand>,
    /// Whether it is their turn.
    pub is_up: bool,
    /// Empty while nothing hampers them.
    pub condition: Text,
}

/// How far one ship is from another.
#[derive(Clone, Debug, PartialEq)]
pub struct Lane {
    pub from: ShipId,
    pub to: ShipId,
    /// The place on the scale.
    pub step: usize,
    /// How far towards the next step, from -1 (nearer) to 1 (farther).
    pub drift: f64,
    pub caption: Text,
    pub markers: Vec<Marker>,
}

/// Something on its way along a lane.
#[derive(Clone, Debug, PartialEq)]
pub struct Marker {
    /// The ship it is heading for.
    pub towards: ShipId,
    /// How much of the way it has come, from 0 to 1.
    pub come: f64,
    pub caption: Text,
}

/// A ship on a hex map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub ship: ShipId,
    /// Axial coordinates.
    pub at: (i32, i32),
    /// The reach of each kind of weapon, in hexes.
    pub ranges: Vec<(Text, i32)>,
}

impl Turn {
    /// In one line.
    pub fn described(&self, ship: &str) -> Text {
        let who = msg!("common-person-aboard", person = person(&self.person), ship);
        let hand = self.hand.map(Text::from).unwrap_or_default();
        let state = Text::list(
            Joiner::Semicolon,
            [self.role.clone(), hand, self.condition.clone()],
        );
        msg!("scene-turn-line", up = self.is_up, who, state)
    }
}
