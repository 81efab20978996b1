//! The decisions of a battle, and the orders that answer them.

use super::design::Location;
use super::hex::Hex;
use crate::engine::nerve::{Call, Hail};
use crate::engine::{PersonId, Purpose, ShipId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Post {
    pub ship: ShipId,
    pub job: Job,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// The move and the FTL step.
    Pilot,
    Gunner(PersonId),
    /// A restart or a kick, in the end phase.
    Engineer(PersonId),
    /// Whether to fight on, and hails.
    Surrender,
    // The rest come up in the middle of an action.
    Hail(Hail),
    /// Who rolls. Under the `save` house rule the location is not yet known.
    Functionality {
        location: Option<Location>,
        need: i32,
    },
    PirateDice {
        person: PersonId,
        purpose: &'static Purpose,
        pool: i32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Stay,
    To(Hex),
    /// As near to this ship as Speed allows.
    Towards(ShipId),
    /// As far from the enemy as Speed allows.
    Away,
    /// This many hexes in a random direction (S-FX-9).
    Blind(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Pass,
    Nerve(Call),
    Fly {
        course: Course,
        prepare: bool,
        flight: bool,
    },
    Jump {
        flight: bool,
    },
    Shoot(ShipId),
    Board(ShipId),
    Restart(Location),
    /// By slot, from 0.
    Kick(usize),
    /// This engineer makes the functionality roll.
    Roll(PersonId),
    Spend(u8),
}

impl Order {
    pub fn fly(course: Course) -> Self {
        Self::Fly {
            course,
            prepare: false,
            flight: false,
        }
    }
}
