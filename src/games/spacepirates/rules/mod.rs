//! The rules, in direct style. Each file holds a section's queries (on [`View`]) beside its actions (on [`Fight`]).

mod boarding;
mod damage;
mod deck_plan;
mod flying;
mod glitches;
mod plans;
mod pool;
mod round;
mod shooting;
mod turn;
mod upkeep;

pub use boarding::BOARDING_NEEDS;
pub use flying::JUMP_NEEDS;
pub use glitches::KICK_NEEDS;
pub use plans::PlannedShot;
pub use pool::{MOST_DICE, Pool, dice_against, margin, surplus};
pub use round::start;
pub use shooting::{damage_dealt, hit_damage};

use super::options::HouseRules;
use super::state::Ship;
use super::{SpacePirates, View};
use crate::dice::Dice;
use crate::engine::{Host, PersonId, Purpose, Roll, Roller, ShipId};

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

    /// One die that is the ship's, which an engineer throws (S-HP-7).
    pub fn ships_die(
        &mut self,
        purpose: &'static Purpose,
        ship: ShipId,
        sides: u16,
    ) -> Done<H, i32> {
        let thrower = self.view().first_aboard(ship, &self.design(ship).engineers);
        self.thrown_die(purpose, ship, thrower, sides)
    }

    /// One die of the pilot's, which is the ship's while they are missing (S-HP-7).
    pub fn pilots_die(
        &mut self,
        purpose: &'static Purpose,
        ship: ShipId,
        sides: u16,
    ) -> Done<H, i32> {
        let pilot = self.design(ship).pilot;
        if self.view().is_aboard(ship, pilot) {
            self.die(purpose, Roller::person(ship, pilot), sides)
        } else {
            self.thrown_die(purpose, ship, self.view().first_aboard(ship, &[]), sides)
        }
    }

    pub fn thrown_die(
        &mut self,
        purpose: &'static Purpose,
        ship: ShipId,
        thrower: Option<PersonId>,
        sides: u16,
    ) -> Done<H, i32> {
        let roll = Roll {
            thrower,
            purpose,
            roller: Roller::ship(ship),
            dice: Dice::one(sides),
            target: None,
        };
        self.host.roll(roll, H::Tally::default())
    }

    /// One die, read for its face.
    #[inline(always)]
    pub fn die(&mut self, purpose: &'static Purpose, roller: Roller, sides: u16) -> Done<H, i32> {
        self.host.roll(
            Roll {
                thrower: None,
                purpose,
                roller,
                dice: Dice::one(sides),
                target: None,
            },
            H::Tally::default(),
        )
    }
}
