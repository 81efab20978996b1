//! What happens in a battle. Each event carries the numbers that its sentence needs.

use super::design::Location;
use super::glitch::Effects;
use super::hex::Hex;
use crate::engine::nerve::News;
use crate::engine::{Fate, MountId, Outcome, Roller, ShipId};

/// A listed glitch: its slot, and its catalogue number if the design does not list it.
#[derive(Clone, Copy, Debug)]
pub struct ListedGlitch {
    pub ship: ShipId,
    pub slot: usize,
    pub gained: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub gunner: Roller,
    pub weapon: MountId,
    pub target: ShipId,
}

/// A moment at which a glitch check is due (S-GLITCH-4), or a pilot check can be asked for (S-FLY-1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Manoeuvre {
    TakeOff,
    EndFlight,
    Land,
    Orbit,
    AutomaticDocking,
    ManualDocking,
}

#[derive(Clone, Copy, Debug, strum::VariantNames, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Round(u16),
    Turn(ShipId),
    EndPhase,
    Arrived(ShipId),
    Initiative {
        ship: ShipId,
        successes: i32,
    },
    TieBroken(ShipId),
    NoGlitch(ShipId),
    Glitch {
        glitch: ListedGlitch,
        effects: Effects,
        acts_as: u8,
        was_active: bool,
    },
    WeaponFault {
        ship: ShipId,
        weapon: MountId,
    },
    Lurch {
        ship: ShipId,
        to: Option<Hex>,
    },
    Flicker {
        ship: ShipId,
        out: bool,
    },
    Moved {
        ship: ShipId,
        to: Hex,
        hexes: i32,
    },
    Flight(ShipId),
    Preparing {
        ship: ShipId,
        ready: bool,
    },
    PreparationLost(ShipId),
    Jump {
        ship: ShipId,
        passed: bool,
    },
    Dodge {
        ship: ShipId,
        successes: i32,
    },
    OutOfRange(Shot),
    Miss(Shot),
    ShieldHit {
        shot: Shot,
        damage: i32,
        shield: i32,
    },
    Hit {
        shot: Shot,
        damage: i32,
    },
    Shaken {
        ship: ShipId,
        location: Location,
    },
    Damaged {
        ship: ShipId,
        location: Location,
        there: i32,
        total: i32,
    },
    /// The roller is the ship where no engineer is ready (S-FUNC-8).
    Functionality {
        engineer: Roller,
        /// Whether a pass cancels the hit (S-FUNC-5).
        is_save: bool,
        passed: bool,
    },
    Down {
        ship: ShipId,
        location: Location,
    },
    Restart {
        engineer: Roller,
        location: Location,
        passed: bool,
    },
    Kick {
        engineer: Roller,
        glitch: ListedGlitch,
        passed: bool,
    },
    Boarding {
        gunner: Roller,
        target: ShipId,
        passed: bool,
    },
    Bout {
        winner: Roller,
        loser: Roller,
        health: i32,
    },
    BoardersBeaten(ShipId),
    Freed {
        prisoner: Roller,
        from: ShipId,
    },
    Nerve(News),
    Out {
        ship: ShipId,
        fate: Fate,
    },
    Ended {
        outcome: Outcome,
        at_limit: bool,
    },
    // The rest come only from a referee, or between battles.
    RefereeCheck {
        by: Roller,
        successes: i32,
        need: i32,
    },
    Manoeuvred {
        ship: ShipId,
        manoeuvre: Manoeuvre,
        missing: i32,
    },
    Tested {
        ship: ShipId,
        location: Location,
        passed: bool,
    },
    Maintained {
        engineer: Roller,
        hours: i32,
        passed: bool,
        spare_parts: usize,
    },
    NewGlitch(ListedGlitch),
    Serviced {
        engineer: Roller,
        passed: bool,
    },
}
