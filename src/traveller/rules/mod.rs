//! The rules, in direct style. Each file holds a section's questions (on [`Seen`]) beside its deeds (on [`Fight`]).

mod attack;
mod boarding;
mod check;
mod chores;
mod criticals;
mod dogfight;
mod duties;
mod engineering;
mod jump;
mod manoeuvre;
mod missiles;
mod power;
mod reactions;
mod round;
mod sensors;
mod software;
mod turn;
mod wounds;

pub use attack::{Blow, is_critical};
pub use check::{Check, Luck, task_chain};
pub use criticals::owed_criticals;
pub use missiles::{missiles_stopped, salvo_damage};
pub use power::allocate;
pub use reactions::sand_armour;
pub use round::start;

use super::design::Design;
use super::event::Event;
use super::options::HouseRules;
use super::state::{Ship, State};
use super::{Seen, Traveller};
use crate::dice::Dice;
use crate::engine::{Host, Purpose, Roll, Roller, Setup, ShipId, Tally};

/// The result of a rule that may have to stop and ask a person.
pub type Done<H, T = ()> = Result<T, <H as Host<Traveller>>::Stop>;

/// A battle while one action is played.
pub struct Fight<'a, H> {
    pub setup: &'a Setup<Traveller>,
    pub state: &'a mut State,
    pub host: &'a mut H,
}

impl<'a> Seen<'a> {
    #[inline(always)]
    pub fn house(self) -> &'a HouseRules {
        &self.setup.options.house
    }

    #[inline(always)]
    pub fn ship(self, ship: ShipId) -> &'a Ship {
        &self.state.ships[ship]
    }

    /// T-INIT-5.
    #[inline(always)]
    pub fn is_surprised(self, ship: ShipId) -> bool {
        self.round() <= 1 && self.design(ship).surprised
    }
}

impl<'a, H: Host<Traveller>> Fight<'a, H> {
    #[inline(always)]
    pub fn seen(&self) -> Seen<'_> {
        Seen { setup: self.setup, state: self.state }
    }

    /// The same battle, for a call that is not inlined. Lending `self` to one would make the compiler keep it in memory,
    /// and look the setup up again after every write.
    #[inline(always)]
    fn aside(&mut self) -> Fight<'_, H> {
        Fight { setup: self.setup, state: self.state, host: self.host }
    }

    #[inline(always)]
    pub fn design(&self, ship: ShipId) -> &'a Design {
        &self.setup.ships[ship].design
    }

    #[inline(always)]
    pub fn house(&self) -> &'a HouseRules {
        &self.setup.options.house
    }

    #[inline(always)]
    pub fn ship(&mut self, ship: ShipId) -> &mut Ship {
        &mut self.state.ships[ship]
    }

    #[inline(always)]
    pub fn round(&self) -> u16 {
        self.state.progress.round
    }

    #[inline(always)]
    pub fn report(&mut self, event: Event) {
        self.host.report(self.state.progress.round, || event);
    }

    /// Dice that are no check, plus their modifiers.
    #[inline(always)]
    pub fn roll_with(&mut self, purpose: &'static Purpose, roller: Roller, dice: Dice, plus: H::Tally) -> Done<H, i32> {
        let total = plus.total();
        Ok(self.host.roll(Roll { purpose, roller, dice, target: None }, plus)? + total)
    }

    #[inline(always)]
    pub fn roll(&mut self, purpose: &'static Purpose, roller: Roller, count: u8) -> Done<H, i32> {
        self.roll_with(purpose, roller, Dice::d6(count), H::Tally::default())
    }
}
