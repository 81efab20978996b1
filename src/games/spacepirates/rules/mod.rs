//! The rules, in direct style. Each file holds a section's queries (on [`View`]) beside its actions (on [`Fight`]).

mod boarding;
mod damage;
mod flying;
mod glitches;
mod pool;
mod round;
mod shooting;
mod turn;
mod upkeep;

pub use boarding::BOARDING_NEEDS;
pub use flying::JUMP_NEEDS;
pub use glitches::KICK_NEEDS;
pub use pool::{MOST_DICE, Pool, dice_against, margin, surplus};
pub use round::start;
pub use shooting::{damage_dealt, hit_damage};

use super::options::HouseRules;
use super::state::Ship;
use super::{SpacePirates, View};
use crate::dice::Dice;
use crate::engine::{Host, Purpose, Roll, Roller, ShipId};

/// The result of a rule that may have to stop and ask a person.
pub type Done<H, T = ()> = Result<T, <H as Host<SpacePirates>>::Stop>;

pub type Fight<'a, H> = crate::engine::Fight<'a, SpacePirates, H>;

impl<'a> View<'a> {
    pub fn house(self) -> &'a HouseRules {
        &self.setup.options.house
    }

    pub fn ship(self, ship: ShipId) -> &'a Ship {
        &self.state.ships[ship]
    }
}

impl<'a, H: Host<SpacePirates>> Fight<'a, H> {
    pub fn house(&self) -> &'a HouseRules {
        &self.setup.options.house
    }

    pub fn ship(&mut self, ship: ShipId) -> &mut Ship {
        &mut self.state.ships[ship]
    }

    /// One die, read for its face.
    pub fn die(&mut self, purpose: &'static Purpose, roller: Roller, sides: u16) -> Done<H, i32> {
        self.host.roll(
            Roll {
                purpose,
                roller,
                dice: Dice::one(sides),
                target: None,
            },
            H::Tally::default(),
        )
    }
}
