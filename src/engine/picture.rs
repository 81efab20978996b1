//! The picture of a battle, as data for any front end to lay out.

use super::{Hand, ShipId, SideId};
use crate::text::{Joiner, Text, msg, person};

/// The battle as a drawing. It has the ships that fight, and those that have been put out where they were then.
#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    /// Distances between pairs of ships, along a scale of named steps: a few of them in words, and all as data.
    Lanes { lanes: Vec<Lane>, bands: Bands },
    /// Ships on a hex map.
    Hexes(Vec<Token>),
    /// A scene without a map: people in the order of their turns, and the round that is the last.
    Turns {
        turns: Vec<Turn>,
        rounds: u16,
        standoff: Standoff,
    },
}

impl Picture {
    pub fn bands(&self) -> Option<&Bands> {
        match self {
            Self::Lanes { bands, .. } => Some(bands),
            Self::Hexes(_) | Self::Turns { .. } => None,
        }
    }
}

/// How large a ship looks, which is in sight even while its numbers are concealed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Outline {
    Craft,
    Squadron,
    #[default]
    Light,
    Heavy,
    Capital,
}

/// How far one ship is from another, and what is on its way between them, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lane {
    pub from: ShipId,
    pub to: ShipId,
    pub caption: Text,
}

/// A battle that has a range for each pair of enemies, and no positions.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bands {
    /// Nearest first.
    pub steps: Vec<BandStep>,
    pub ships: Vec<Underway>,
    pub salvos: Vec<Flight>,
    /// Each holder, and its target.
    pub locks: Vec<(ShipId, ShipId)>,
    pub docked: Vec<(ShipId, ShipId)>,
    /// Each ship whose party fights aboard another, and that other.
    pub boardings: Vec<(ShipId, ShipId)>,
    /// The first round in which a jump is safe.
    pub safe_jump: u16,
}

impl Bands {
    pub fn ship(&self, ship: ShipId) -> Option<&Underway> {
        self.ships.iter().find(|underway| underway.ship == ship)
    }

    /// `None` between friends, and once contact is lost.
    pub fn range(&self, one: ShipId, other: ShipId) -> Option<Range> {
        let mut ranges = self.ship(one)?.ranges.iter();
        ranges.find(|(to, _)| *to == other).map(|(_, range)| *range)
    }

    pub fn are_docked(&self, one: ShipId, other: ShipId) -> bool {
        self.docked.contains(&(one, other)) || self.docked.contains(&(other, one))
    }

    /// In steps of the scale, of which a whole step's Thrust banked makes a half.
    pub fn distance(&self, range: Range) -> f64 {
        range.band as f64 - f64::from(range.banked) / f64::from(self.cost(range.band)) / 2.0
    }

    /// The reverse of [`Self::distance`].
    pub fn range_at(&self, distance: f64) -> Range {
        let band = (distance.round() as usize).min(self.steps.len().saturating_sub(1));
        let banked = (band as f64 - distance) * 2.0 * f64::from(self.cost(band));
        Range {
            band,
            banked: banked.round() as i32,
        }
    }

    pub fn cost(&self, band: usize) -> i32 {
        self.steps.get(band).map_or(1, |step| step.cost)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BandStep {
    /// The word that files and programs use.
    pub key: &'static str,
    pub name: Text,
    /// The Thrust that it takes to leave the band.
    pub cost: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    /// A place in [`Bands::steps`].
    pub band: usize,
    /// Thrust towards the nearer band, or if negative the farther.
    pub banked: i32,
}

/// A ship among the bands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Underway {
    pub ship: ShipId,
    /// What it spends this round on closing, or if negative on getting away.
    pub thrust: i32,
    /// The side that it spends that on, if it spends any.
    pub against: Option<SideId>,
    pub can_jump: bool,
    pub is_jumping: bool,
    /// To each enemy that it is in contact with.
    pub ranges: Vec<(ShipId, Range)>,
}

/// A salvo on its way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flight {
    pub number: u32,
    /// `None` while its launcher is unknown.
    pub from: Option<ShipId>,
    pub to: ShipId,
    /// Such as `3 missiles`.
    pub what: Text,
    pub launched: u16,
    pub due: u16,
}

/// A ship on a hex map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Token {
    pub ship: ShipId,
    /// Axial coordinates.
    pub at: (i32, i32),
    /// The reach of each kind of weapon, in hexes, shortest first.
    pub ranges: Vec<(Text, i32)>,
    pub is_fighting: bool,
    pub is_shielded: bool,
}

impl Token {
    /// In hexes, between two places in axial coordinates.
    #[inline]
    pub fn distance(from: (i32, i32), to: (i32, i32)) -> i32 {
        let (q, r) = (from.0 - to.0, from.1 - to.1);
        (q.abs() + r.abs() + (q + r).abs()) >> 1
    }

    pub fn distance_to(&self, hex: (i32, i32)) -> i32 {
        Self::distance(self.at, hex)
    }
}

/// How the ships of a scene stand to each other.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standoff {
    pub lead: Lead,
    pub shielded: Vec<ShipId>,
    /// What is said below a ship's bar. It gives numbers away.
    pub remarks: Vec<(ShipId, Text)>,
    /// What is said besides, where there is room. It gives numbers away too.
    pub readied: Vec<(ShipId, Text)>,
    pub docked: Vec<(ShipId, ShipId)>,
}

/// Who would win a scene if it ended now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lead {
    #[default]
    Untold,
    Level,
    /// The side of this ship.
    With(ShipId),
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
