//! What happens in a scene. Each event carries the numbers that its sentence needs.

use super::design::{Seat, System};
use super::order::Spend;
use super::state::Slot;
use crate::engine::nerve::News;
use crate::engine::{Fate, Hand, MountId, Outcome, ShipId};

/// A listed glitch as it stands.
#[derive(Clone, Copy, Debug)]
pub struct ListedGlitch {
    pub ship: ShipId,
    pub place: usize,
    pub slot: Slot,
}

/// What a hit comes to (S-V6-20).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    pub boost: i32,
    pub is_halved: bool,
    pub on_shield: i32,
    pub on_hull: i32,
}

/// A part of a flight, at which a glitch check is due (S-V6-9).
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Leg {
    TakeOff,
    Fly,
    EndFlight,
    Land,
}

/// S-V6-11.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Hazard {
    Nebula,
    AsteroidBelt,
    StableWormhole,
    UnstableWormhole,
}

/// Why a scene ended as it did (S-V6-17).
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    LastSide,
    LessDamage,
    MoreSuccesses,
    Level,
}

#[derive(Clone, Copy, Debug, strum::VariantNames, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Round(u16),
    Arrived(ShipId),
    NoGlitch(ShipId),
    Glitch {
        glitch: ListedGlitch,
        was_active: bool,
    },
    Rolled {
        by: Seat,
        dice: u8,
        hand: Hand,
    },
    /// `glitch` is the one that is kicked, and `points` what a recharge adds.
    Spent {
        by: Seat,
        spend: Spend,
        paid: Hand,
        weapon: Option<MountId>,
        glitch: Option<ListedGlitch>,
        points: i32,
    },
    Leftovers {
        by: Seat,
        hand: Hand,
    },
    /// With the shield and the damage points that are left.
    Hit {
        ship: ShipId,
        blow: Blow,
        shield: i32,
        points: i32,
    },
    Damaged {
        ship: ShipId,
        damage: i32,
        points: i32,
    },

    SystemOff {
        ship: ShipId,
        system: System,
    },
    CrewHindered(ShipId),
    Wounded {
        who: Seat,
        toughness: i32,
    },
    PreparationLost(ShipId),
    JumpFailed(ShipId),
    Nerve(News),
    Out {
        ship: ShipId,
        fate: Fate,
    },
    /// The wreck roll, and the d20 if the disaster waits.
    Disaster {
        ship: ShipId,
        roll: u8,
        minutes: i32,
    },
    Repaired {
        ship: ShipId,
        successes: i32,
        need: i32,
    },
    Ended {
        outcome: Outcome,
        ending: Ending,
    },
    // The rest come only from a referee, or between battles.
    RefereeCheck {
        by: Seat,
        passed: bool,
    },
    Flown {
        ship: ShipId,
        leg: Leg,
        hazard: Option<Hazard>,
        missing: i32,
    },
    Maintained {
        by: Seat,
        hours: i32,
        left: i32,
    },
    NewGlitch(ListedGlitch),
    Serviced {
        by: Seat,
        passed: bool,
    },
    Kick {
        by: Seat,
        glitch: ListedGlitch,
        passed: bool,
    },
    NewAdventure(ShipId),
    BoughtUsed {
        ship: ShipId,
        reliability: i32,
    },
}
