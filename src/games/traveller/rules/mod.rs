//! The rules, in direct style. Each file holds a section's questions (on [`View`]) beside its actions (on [`Fight`]).

mod aim;
mod attack;
mod batteries;
mod boarding;
mod canisters;
mod check;
mod chores;
mod contact;
mod criticals;
mod damage;
mod deck;
mod dogfight;
mod duties;
mod emissions;
mod ending;
mod engineering;
mod heavy_fire;
mod hits;
mod interception;
mod ion;
mod jump;
mod large_ships;
mod magazines;
mod manning;
mod manoeuvre;
mod missiles;
mod mounts;
mod plans;
mod posts;
mod power;
mod quarter;
mod reactions;
mod round;
mod screens;
mod searches;
mod sensors;
mod software;
mod squadrons;
mod turn;
mod upkeep;
mod wounds;

pub use aim::{FiringSolution, Position};
pub use attack::{linked, target_size_dm};
pub use check::{BoonBane, Check, task_chain};
pub use contact::LAST_USUAL_SALVO;
pub use criticals::owed_criticals;
pub use damage::{DamageRoll, Striking, Target, is_critical};
pub use engineering::backfires;
pub use heavy_fire::{add_size_dms, add_spinal_range_dm};
pub use interception::{battery_dm, intercepted};
pub use jump::strays_by_parsecs;
pub use manning::Manning;
pub use missiles::{add_ordnance_dms, missiles_stopped};
pub use plans::{FiringPlan, Gun, PlannedShot};
pub use power::{Machinery, allocate};
pub use reactions::sand_armour;
pub use round::start;
pub use screens::{ScreenOperator, screen_stops};

use super::options::HouseRules;
use super::state::Ship;
use super::{Traveller, View};
use crate::dice::Dice;
use crate::engine::{Host, PersonId, Purpose, Roll, Roller, ShipId, Tally};

/// The result of a rule that may have to stop and ask a person.
pub type Done<H, T = ()> = Result<T, <H as Host<Traveller>>::Stop>;

pub type Fight<'a, H> = crate::engine::Fight<'a, Traveller, H>;

/// Whose roll it is, and who picks up the dice if it is the ship's (T-HP-12).
#[derive(Clone, Copy, Debug)]
pub struct RolledBy {
    roller: Roller,
    thrower: Option<PersonId>,
}

impl RolledBy {
    #[inline]
    pub fn for_ship(ship: ShipId, thrower: Option<PersonId>) -> Self {
        Self {
            roller: Roller::ship(ship),
            thrower,
        }
    }
}

impl From<Roller> for RolledBy {
    #[inline]
    fn from(roller: Roller) -> Self {
        Self {
            roller,
            thrower: None,
        }
    }
}

impl<'a> View<'a> {
    pub fn house(self) -> &'a HouseRules {
        &self.setup.options.house
    }

    pub fn ship(self, ship: ShipId) -> &'a Ship {
        &self.state.ships[ship]
    }

    /// T-INIT-5, H-DET-5.
    #[inline(always)]
    pub fn is_surprised(self, ship: ShipId) -> bool {
        self.round() <= self.state.surprise_until
            && ((self.round() <= 1 && self.design(ship).surprised)
                || (self.state.tracks_contact() && self.is_ambushed(ship)))
    }
}

impl<'a, H: Host<Traveller>> Fight<'a, H> {
    pub fn house(&self) -> &'a HouseRules {
        &self.setup.options.house
    }

    pub fn ship(&mut self, ship: ShipId) -> &mut Ship {
        &mut self.state.ships[ship]
    }

    /// Dice that are no check, plus their modifiers.
    #[inline(always)]
    pub fn roll_with(
        &mut self,
        purpose: &'static Purpose,
        by: impl Into<RolledBy>,
        dice: Dice,
        plus: H::Tally,
    ) -> Done<H, i32> {
        let RolledBy { roller, thrower } = by.into();
        let total = plus.total();
        Ok(self.host.roll(
            Roll {
                thrower,
                purpose,
                roller,
                dice,
                target: None,
            },
            plus,
        )? + total)
    }

    #[inline(always)]
    pub fn roll(
        &mut self,
        purpose: &'static Purpose,
        by: impl Into<RolledBy>,
        count: u8,
    ) -> Done<H, i32> {
        self.roll_with(purpose, by, Dice::d6(count), H::Tally::default())
    }
}
