//! All that changes in a battle. `store::state` has the form that campaign files hold.
//!
//! A field ending in `_in` is the last round in which something happened, which saves clearing it each round.

use std::ops::{Deref, DerefMut};

use enum_map::EnumMap;

use super::design::Location;
use super::glitch::{Effect, Effects, SLOTS};
use super::hex::Hex;
use crate::engine::deck::DeckFight;
use crate::engine::{MountId, PerPerson, PerShip, Progress, ShipId, clone_in_place};

/// S-TURN-5, S-TURN-7.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The ships take their places. Like `NewRound` it asks nothing, so that a ruling at the
    /// question that follows finds the ships and the round that are on the screen.
    Arrival,
    Opening,
    NewRound,
    RoundStart,
    Turn,
    DeckFights,
    Engineers,
    RoundEnd,
}

#[derive(Debug, PartialEq)]
pub struct State {
    pub progress: Progress,
    pub phase: Phase,
    /// Whose turn it is, as a place in `order`.
    pub turn: usize,
    /// Every ship that has entered, in this round's order.
    pub order: Vec<ShipId>,
    pub ships: PerShip<Ship>,
    /// The parties that have been put on a deck plan and are still aboard, oldest first (E-DECK-1).
    pub parties: Vec<Party>,
}
clone_in_place!(State { progress, phase, turn; ships; order, parties });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Party {
    pub fight: DeckFight,
    /// Not once the referee has handed it back to the dice.
    pub is_played: bool,
}

#[derive(Debug, Default, PartialEq)]
pub struct Ship {
    pub status: Status,
    pub crew: PerPerson<CrewState>,
}
clone_in_place!(Ship { status; crew });

impl Deref for Ship {
    type Target = Status;

    fn deref(&self) -> &Status {
        &self.status
    }
}

impl DerefMut for Ship {
    fn deref_mut(&mut self) -> &mut Status {
        &mut self.status
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub at: Hex,
    pub shield: i32,
    pub damage: EnumMap<Location, i32>,
    pub down: EnumMap<Location, bool>,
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
    /// Whether it has taken prisoners in this battle.
    pub has_prisoners: bool,
    // The rest is worked out again whenever the glitches change.
    pub effects: Effects,
    /// How many active glitches have each effect. It matters for those that take dice, which add up.
    pub penalties: EnumMap<Effect, u8>,
    pub faulty_weapon: Option<MountId>,
}

impl Status {
    pub fn total_damage(&self) -> i32 {
        self.damage.values().sum()
    }

    pub fn is_down(&self, location: Location) -> bool {
        self.down[location]
    }

    pub fn locations_down(&self) -> usize {
        self.down.values().filter(|&&down| down).count()
    }
}

/// One slot of the glitch list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slot {
    pub active: bool,
    /// The catalogue number of a glitch that the design does not list; 0 for none.
    pub gained: u8,
    /// The catalogue number that a `WILD` glitch acts as; 0 for none.
    pub acts_as: u8,
    /// The weapon that a `FAULT` glitch stops.
    pub weapon: MountId,
}

/// What is forgotten when a round starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ThisRound {
    pub dodge: Option<Dodge>,
    /// The successes of the latest functionality roll (S-FUNC-8).
    pub functionality: Option<u8>,
    pub flown: bool,
    pub fights_on: bool,
    pub flickering: bool,
    pub in_flight: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dodge {
    pub successes: i32,
    pub surplus: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Whereabouts {
    #[default]
    Aboard,
    /// Away from their post, to meet boarders on a deck plan (E-DECK-2).
    Defending,
    Boarding(ShipId),
    /// On a ship that they have taken.
    Prize(ShipId),
    /// A prisoner, or dead.
    Missing,
}

/// One person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CrewState {
    pub whereabouts: Whereabouts,
    pub acted_in: u16,
    pub pirate_dice: u8,
    /// The slots they have kicked, a bit each (S-FIX-4).
    pub kicked: u16,
    pub is_wounded: bool,
    /// The dead are [`Whereabouts::Missing`] too.
    pub is_dead: bool,
    /// The place of the ship that took them prisoner in this battle. A byte keeps a person as small as a simulation needs.
    pub held_by: Option<u8>,
}

impl CrewState {
    pub fn captor(&self) -> Option<ShipId> {
        self.held_by.map(|place| ShipId::new(place.into()))
    }

    /// Anywhere but in an enemy's hands.
    pub fn move_to(&mut self, whereabouts: Whereabouts) {
        self.whereabouts = whereabouts;
        self.held_by = None;
    }

    pub fn kill(&mut self) {
        self.move_to(Whereabouts::Missing);
        self.is_wounded = false;
        self.is_dead = true;
    }
}
