//! A squadron's attacks and damage (H-SQN-2 to H-SQN-4).

use super::Fight;
use crate::engine::{Host, MountId, ShipId, Verdict, barred_unless};
use crate::games::traveller::event::Event;
use crate::games::traveller::order::Shot;
use crate::games::traveller::{Traveller, View};
use crate::text::id;

impl View<'_> {
    /// The craft that a squadron has left; 1 for any other ship (H-SQN-3).
    pub fn craft_left(self, ship: ShipId) -> i32 {
        let design = self.design(ship);
        design.squadron.map_or(1, |_| {
            (self.ship(ship).condition.hull as u32).div_ceil(design.craft_hull() as u32) as i32
        })
    }

    /// Those of them that no Ion hit has put out.
    #[inline]
    pub fn craft_fighting(self, ship: ShipId) -> i32 {
        self.design(ship).squadron.map_or(1, |_| {
            (self.craft_left(ship) - self.ship(ship).drains().len() as i32).max(0)
        })
    }

    /// H-SQN-2.
    pub(super) fn may_squadron_fire(self, ship: ShipId, mount: MountId, shot: Shot) -> Verdict {
        let design = self.design(ship);
        if design.squadron.is_none() {
            return Ok(());
        }
        barred_unless(
            self.craft_fighting(ship) > 0,
            "H-SQN-3",
            id!("traveller-arms-barred-all-craft-drained"),
        )?;
        let weapon = &design.mounts[mount].weapons[usize::from(shot.weapon)];
        let has_fired = design
            .mounts
            .iter()
            .zip(&self.ship(ship).mounts)
            .any(|(built, state)| {
                state.attacked_in == self.round()
                    && built
                        .weapons
                        .get(state.attacked_with.trailing_zeros() as usize)
                        .is_some_and(|fired| fired == weapon && fired.kind.is_direct())
            });
        barred_unless(
            !has_fired,
            "H-SQN-2",
            id!("traveller-arms-barred-type-has-fired"),
        )
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// H-SQN-3.
    pub(super) fn lose_craft(&mut self, ship: ShipId) {
        let hull = self.take_hull(ship, self.design(ship).craft_hull(), true);
        self.report(Event::CraftLost { ship, hull });
    }
}
