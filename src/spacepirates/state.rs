//! All that changes in a battle. Campaign files store it under these field names, so a rename needs a migration.
//!
//! A field ending in `_in` is the last round in which something happened, which saves clearing it each round.

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

use super::design::Location;
use super::glitch::{Effects, PENALTIES, SLOTS};
use super::hex::Hex;
use crate::engine::{Progress, ShipId, clone_in_place};

/// S-TURN-5, S-TURN-7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Opening,
    RoundStart,
    Turn,
    DeckFights,
    Engineers,
    RoundEnd,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub progress: Progress,
    pub phase: Phase,
    /// Whose turn it is, as a place in `order`.
    pub turn: usize,
    /// Every ship that has entered, in this round's order.
    pub order: Vec<ShipId>,
    pub ships: Vec<Ship>,
}
clone_in_place!(State { progress, phase, turn, order, ships });

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ship {
    pub status: Status,
    pub crew: Vec<Hand>,
}
clone_in_place!(Ship { status, crew });

impl Deref for Ship {
    type Target = Status;

    #[inline(always)]
    fn deref(&self) -> &Status {
        &self.status
    }
}

impl DerefMut for Ship {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Status {
        &mut self.status
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Status {
    pub at: Hex,
    pub shield: i32,
    /// By [`Location`].
    pub damage: [i32; 5],
    pub down: [bool; 5],
    pub slots: [Slot; SLOTS],
    /// Successes on initiative, and its place once ties are settled.
    pub initiative: i32,
    pub rank: u16,
    /// Turns spent preparing to jump.
    pub prepared: u8,
    /// Enemies who have boarded it and not yet fought.
    pub boarders: u16,
    pub now: ThisRound,
    pub breakdowns: u32,
    pub activations: u32,
    pub crew_lost: bool,
    // The rest is worked out again whenever the glitches change.
    pub effects: Effects,
    /// How many active glitches have each of the effects that take dice.
    pub penalties: [u8; PENALTIES],
    pub faulty_weapon: Option<u8>,
}

impl Status {
    #[inline(always)]
    pub fn total_damage(&self) -> i32 {
        self.damage.iter().sum()
    }

    #[inline(always)]
    pub fn is_down(&self, location: Location) -> bool {
        self.down[location as usize]
    }

    #[inline(always)]
    pub fn locations_down(&self) -> usize {
        self.down.iter().filter(|&&down| down).count()
    }
}

/// One slot of the glitch list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Slot {
    pub active: bool,
    /// The catalogue number of a glitch that the design does not list; 0 for none.
    pub gained: u8,
    /// The catalogue number that a `WILD` glitch acts as; 0 for none.
    pub acts_as: u8,
    /// The weapon that a `FAULT` glitch stops.
    pub weapon: u8,
}

/// What is forgotten when a round starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ThisRound {
    pub dodge: Option<Dodge>,
    /// The successes of the latest functionality roll (S-FUNC-8).
    pub functionality: Option<u8>,
    pub flown: bool,
    pub fights_on: bool,
    pub flickering: bool,
    pub in_flight: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dodge {
    pub successes: i32,
    pub surplus: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Whereabouts {
    #[default]
    Aboard,
    Boarding(u8),
    /// On a ship that they have taken.
    Prize(u8),
    /// A prisoner, or lost with a wreck.
    Missing,
}

/// One person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hand {
    pub whereabouts: Whereabouts,
    pub acted_in: u16,
    pub pirate_dice: u8,
    /// The slots they have kicked, a bit each (S-FIX-4).
    pub kicked: u16,
}
