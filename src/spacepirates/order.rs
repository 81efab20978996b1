//! The decisions of a battle, the orders that answer them, and which of those are listed.

use super::Seen;
use super::design::Location;
use super::glitch::{Effect, SLOTS};
use super::hex::Hex;
use crate::engine::{Dial, DialKind, PersonId, Purpose, ShipId};

/// Beyond this, a list of every hex in reach is too long to use; the courses by target still go the whole way.
const FARTHEST_LISTED: i32 = 12;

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
    /// Whether to fight on.
    Colours,
    // The rest come up in the middle of an action.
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
    Surrender,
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
        Self::Fly { course, prepare: false, flight: false }
    }
}

pub fn listed(seen: Seen, Post { ship, job }: Post) -> Vec<Order> {
    let ours = seen.ship(ship);
    match job {
        Job::Pilot => {
            let mut orders = vec![Order::fly(Course::Stay)];
            if ours.effects.has(Effect::Blind) {
                orders.extend((1..=seen.speed(ship)).map(|hexes| Order::fly(Course::Blind(hexes))));
            } else {
                orders.extend(seen.enemies(ship).map(Course::Towards).chain([Course::Away]).map(Order::fly));
            }
            orders.extend((seen.design(ship).ftl > 0).then_some(Order::Jump { flight: false }));
            let hexes =
                ours.at.around(if ours.effects.has(Effect::Blind) { 0 } else { seen.speed(ship).min(FARTHEST_LISTED) });
            orders.extend(hexes.filter(|&hex| seen.is_free_for(ship, hex)).map(|hex| Order::fly(Course::To(hex))));
            orders
        }
        Job::Gunner(_) => seen.enemies(ship).map(Order::Shoot).chain(seen.enemies(ship).map(Order::Board)).collect(),
        Job::Engineer(_) => {
            let restarts = Location::ALL.into_iter().filter(|&location| ours.is_down(location)).map(Order::Restart);
            restarts.chain((0..SLOTS).filter(|&slot| ours.slots[slot].active).map(Order::Kick)).collect()
        }
        Job::Colours => vec![Order::Surrender],
        Job::Functionality { .. } => seen.ready_engineers(ship).map(Order::Roll).collect(),
        Job::PirateDice { person, .. } => (1..=ours.crew[person].pirate_dice.min(10)).map(Order::Spend).collect(),
    }
}

pub fn dials(seen: Seen, post: Post, order: Order) -> Vec<Dial<Order>> {
    let prepare = Dial::new("prepare", "Prepare to jump", DialKind::Switch, |order, _| {
        if let Order::Fly { prepare, .. } = order {
            *prepare = true;
        }
    });
    let flee = Dial::new("flee", "Declare flight (escape at 20 hexes)", DialKind::Switch, |order, _| {
        if let Order::Fly { flight, .. } | Order::Jump { flight } = order {
            *flight = true;
        }
    });
    match order {
        Order::Fly { .. } if seen.design(post.ship).ftl > 0 && !seen.is_prepared(post.ship) => vec![prepare, flee],
        Order::Fly { .. } | Order::Jump { .. } => vec![flee],
        _ => Vec::new(),
    }
}
