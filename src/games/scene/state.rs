//! All that changes in a scene. `store::state` has the form that campaign files hold.

use super::design::{Seat, System};
use crate::engine::{Hand, IdSet, MountId, PerPerson, PerShip, Progress, ShipId, clone_in_place};
use crate::games::spacepirates::glitch::SLOTS;

/// S-V6-14.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The ships enter. Like `NewRound` it asks nothing, so that a ruling at the question that
    /// follows finds the ships and the round that are on the screen.
    Arrival,
    /// The glitch checks and the pools.
    Opening,
    NewRound,
    /// Latecomers roll and take their places.
    RoundStart,
    Turn,
    RoundEnd,
    Over,
}

#[derive(Debug, PartialEq)]
pub struct State {
    pub progress: Progress,
    pub phase: Phase,
    /// The referee plays on with one side or none, so only the last round ends the scene (S-V6-32).
    pub is_unopposed: bool,
    /// Everyone who has rolled, in the order of their turns.
    pub order: Vec<Seat>,
    pub turn: Turn,
    pub ships: PerShip<Ship>,
}
clone_in_place!(State { progress, phase, is_unopposed, order, turn; ships });

/// The turn that is under way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    pub actor: Option<Seat>,
    /// Nobody before this place in the order is still to act in this round.
    pub place: usize,
    /// Counts the round's turns, from 1.
    pub number: usize,
    pub spends: u16,
    /// Whether any of those spends was something other than `board`.
    pub has_done_more_than_board: bool,
    pub has_spent_failures: bool,
    /// The captain has declined to surrender.
    pub fights_on: bool,
}

#[derive(Debug, Default, PartialEq)]
pub struct Ship {
    pub condition: Condition,
    pub now: ThisScene,
    pub crew: PerPerson<CrewState>,
}
clone_in_place!(Ship { condition, now; crew });

/// What outlasts a scene.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Condition {
    pub shield: i32,
    pub damage: i32,
    pub slots: [Slot; SLOTS],
    /// The wreck roll, until the ship is mended (S-V6-6).
    pub disaster: Option<u8>,
    /// Its emergency repair failed (S-V6-21).
    pub is_lost: bool,
    /// Reliability lost since the design was written (S-V6-29).
    pub wear: i32,
}

/// What belongs to one scene.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ThisScene {
    pub has_rolled: bool,
    /// The damage that it brought, and the successes that its crew rolled (S-V6-17).
    pub damage_before: i32,
    pub successes: i32,
    pub off: Off,
    pub evades: i32,
    pub boost: i32,
    pub prepared_in: Option<u16>,
    pub docked_with: Option<ShipId>,
    pub activations: u32,
    pub knockouts: u32,
}

/// The systems that have been put off, whatever the glitches do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Off {
    pub shield: bool,
    pub weapons: IdSet<MountId>,
    pub drive: bool,
    pub ftl: bool,
}

impl Off {
    pub fn has(&self, system: System) -> bool {
        match system {
            System::Shield => self.shield,
            System::Weapon(mount) => self.weapons.has(mount),
            System::Drive => self.drive,
            System::Ftl => self.ftl,
        }
    }

    pub fn set(&mut self, system: System, is_off: bool) {
        match system {
            System::Shield => self.shield = is_off,
            System::Weapon(mount) => self.weapons.set(mount, is_off),
            System::Drive => self.drive = is_off,
            System::Ftl => self.ftl = is_off,
        }
    }
}

/// One slot of the glitch list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slot {
    /// 0 while it is dormant, and otherwise the dice that its penalty takes: 1, 2, 4 and so on (S-V6-23).
    pub penalty: u8,
    /// The catalogue number of a glitch that the design does not list; 0 for none.
    pub gained: u8,
    /// The catalogue number that a `wild` glitch acts as; 0 for none.
    pub acts_as: u8,
    /// The d4 of a `flicker` glitch; 0 for none.
    pub period: u8,
    /// The weapon that a `fault` glitch holds off.
    pub weapon: MountId,
    /// Nothing makes it dormant (S-V6-6).
    pub is_for_good: bool,
}

impl Slot {
    pub fn is_active(self) -> bool {
        self.penalty > 0
    }
}

/// One person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CrewState {
    /// What is left of it.
    pub toughness: i32,
    pub pirate_dice: u8,
    /// The slots they have kicked in vain, a bit each (S-V6-24).
    pub kicked: u16,
    pub hand: Hand,
    /// The last round in which they had their turn.
    pub acted_in: u16,
    /// How many more of their turns must end before it is over (S-V6-16).
    pub hindered: u8,
    /// Likewise.
    pub overheated: u8,
    /// The spare weapon that they have taken for this scene (S-V6-13).
    pub weapon: Option<MountId>,
}

impl CrewState {
    /// What outlasts a scene, with the rest taken from `scene`.
    pub fn lasting(self, scene: Self) -> Self {
        Self {
            toughness: self.toughness,
            pirate_dice: self.pirate_dice,
            kicked: self.kicked,
            ..scene
        }
    }
}
