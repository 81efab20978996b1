//! The orders that are listed for these posts, with their dials and their odds.

use super::Job;
use crate::engine::{Dial, Figure, ShipId};
use crate::games::traveller::View;
use crate::games::traveller::design::{NO_PROGRAMS, Programs};
use crate::games::traveller::order::Order;

pub fn orders(_view: View, _ship: ShipId, job: Job) -> Vec<Order> {
    match job {}
}

pub fn dials(_view: View, _ship: ShipId, order: super::Order) -> Vec<Dial<Order>> {
    match order {}
}

pub fn figures(_view: View, _ship: ShipId, job: Job, _order: Order) -> Vec<Figure> {
    match job {}
}

/// Every set of programs that fits and to which nothing can be added.
pub fn program_sets(view: View, ship: ShipId) -> Vec<Programs> {
    let owned = view.design(ship).software;
    let with = |mut set: Programs, program, level| {
        set[program] = level;
        set
    };
    let mut sets = vec![NO_PROGRAMS];
    for (program, most) in owned {
        sets = sets
            .into_iter()
            .flat_map(|set| (0..=most).rev().map(move |level| with(set, program, level)))
            .collect();
    }
    let can_grow = |set: Programs| {
        set.iter().any(|(program, &level)| {
            level < owned[program] && view.fits(ship, with(set, program, level + 1))
        })
    };
    sets.retain(|&set| set != NO_PROGRAMS && view.fits(ship, set) && !can_grow(set));
    sets
}
