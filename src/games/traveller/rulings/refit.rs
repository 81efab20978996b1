//! Fits a battle under way to a ship that the referee has changed or added.

use crate::engine::{Setup, ShipId};
use crate::games::traveller::Traveller;
use crate::games::traveller::crew::Duty;

use crate::games::traveller::rules::owed_criticals;
use crate::games::traveller::state::{Ship, State, Whereabouts};

pub fn refit(setup: &Setup<Traveller>, state: &mut State, ship: ShipId) {
    state.sides.resize(setup.sides.len(), Default::default());
    if ship.index() == state.ships.len() {
        state.add(setup, ship);
    }
    state.fit_contact(setup, ship);
    state.note_high_guard(setup, ship);
    state.survey(setup);
    let design = &setup.ships[ship].design;
    let round = state.progress.round;
    let ours = &mut state.ships[ship];
    ours.take_condition_from(&design.start, round);
    // The Hull, or the house rule, may have changed what a tenth is.
    ours.counted_loss = ours.counted_loss.min(design.hull - ours.condition.hull);
    ours.sustained = owed_criticals(&setup.options.house, design.hull, ours.counted_loss);
    ours.running = ours
        .running
        .map(|program, level| level.min(design.software[program]));
    ours.recompute(design, &setup.options.house);
}

impl Ship {
    /// Takes what lasts from battle to battle, and keeps what belongs to this one.
    fn take_condition_from(&mut self, start: &Self, round: u16) {
        if self.condition.hull != start.condition.hull {
            self.counted_loss = start.counted_loss;
        }
        self.condition = start.condition;
        self.out_of_fuel &= start.out_of_fuel;
        self.condition
            .fixed_until
            .values_mut()
            .filter(|until| **until > 0)
            .for_each(|until| *until += round);
        self.mounts.resize(start.mounts.len(), Default::default());
        for (mount_state, fresh) in self.mounts.iter_mut().zip(&start.mounts) {
            mount_state.harm = fresh.harm;
        }
        self.take_ammunition_from(start);
        self.set_dose(start.dose());
        self.crew.resize(start.crew.len(), Default::default());
        for (member, fresh) in self.crew.iter_mut().zip(&start.crew) {
            member.wounds = fresh.wounds;
            member.assignment = fresh.assignment;
            member.station = fresh.station;
            member.assignment_next = member.assignment_next.filter(|assignment| {
                !assignment.duties.has(Duty::Gunner)
                    || assignment.mount.index() < start.mounts.len()
            });
            if !matches!(member.whereabouts, Whereabouts::Boarding(_)) {
                member.whereabouts = fresh.whereabouts;
            }
        }
    }
}
