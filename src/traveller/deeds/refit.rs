//! Fits a battle under way to a ship that the referee has changed or added.

use crate::engine::{Setup, ShipId};
use crate::traveller::Traveller;
use crate::traveller::crew::Duty;
use crate::traveller::design::Programs;
use crate::traveller::rules::owed_criticals;
use crate::traveller::state::{Ship, State, Whereabouts};

pub fn refit(setup: &Setup<Traveller>, state: &mut State, ship: ShipId) {
    state.sides.resize(setup.sides.len(), Default::default());
    if ship == state.ships.len() {
        state.add(setup, ship);
    }
    let (design, round) = (&setup.ships[ship].design, state.progress.round);
    let ours = &mut state.ships[ship];
    ours.take_condition_from(&design.start, round);
    // The Hull, or the house rule, may have changed what a tenth is.
    ours.counted_loss = ours.counted_loss.min(design.hull - ours.condition.hull);
    ours.sustained = owed_criticals(&setup.options.house, design.hull, ours.counted_loss);
    let owned = design.software.levels();
    ours.running = Programs::from_levels(std::array::from_fn(|at| ours.running.levels()[at].min(owned[at])));
    ours.work_out(design, &setup.options.house);
}

impl Ship {
    /// Takes what lasts from battle to battle, and keeps what belongs to this one.
    fn take_condition_from(&mut self, start: &Self, round: u16) {
        if self.condition.hull != start.condition.hull {
            self.counted_loss = start.counted_loss;
        }
        self.condition = start.condition;
        self.dry &= start.dry;
        self.condition.fixed_until.0.iter_mut().filter(|until| **until > 0).for_each(|until| *until += round);
        self.mounts.resize(start.mounts.len(), Default::default());
        for (gun, fresh) in self.mounts.iter_mut().zip(&start.mounts) {
            (gun.magazine, gun.harm) = (fresh.magazine, fresh.harm);
        }
        self.crew.resize(start.crew.len(), Default::default());
        for (hand, fresh) in self.crew.iter_mut().zip(&start.crew) {
            (hand.wounds, hand.berth, hand.station) = (fresh.wounds, fresh.berth, fresh.station);
            hand.berth_next = hand
                .berth_next
                .filter(|berth| !berth.duties.has(Duty::Gunner) || usize::from(berth.mount) < start.mounts.len());
            if !matches!(hand.whereabouts, Whereabouts::Boarding(_)) {
                hand.whereabouts = fresh.whereabouts;
            }
        }
    }
}
