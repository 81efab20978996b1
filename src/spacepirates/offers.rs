//! The orders that are listed for each post, and the dials that adjust them.

use super::Seen;
use super::design::Location;
use super::glitch::{Effect, SLOTS};
use super::order::{Course, Job, Order, Post};
use crate::engine::{Dial, DialKind};

/// Beyond this, a list of every hex in reach is too long to use; the courses by target still go the whole way.
const FARTHEST_LISTED: i32 = 12;

pub fn orders(seen: Seen, Post { ship, job }: Post) -> Vec<Order> {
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
