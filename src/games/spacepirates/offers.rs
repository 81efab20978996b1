//! The orders that are listed for each post, and the dials that adjust them.

use super::View;
use super::design::Location;
use super::glitch::{Effect, SLOTS};
use super::order::{Course, Job, Order, Post};
use crate::engine::{Dial, DialKind, PersonId, ShipId, nerve};
use crate::text::id;

/// Beyond this, a list of every hex in reach is too long to use; the courses by target still go the whole way.
const FARTHEST_LISTED: i32 = 12;
/// Against more enemies than this, a gunner is offered only the nearest and those within reach.
const MOST_LISTED_ENEMIES: usize = 12;

pub fn orders(view: View, Post { ship, job }: Post) -> Vec<Order> {
    let ours = view.ship(ship);
    match job {
        Job::Pilot => {
            let mut orders = vec![Order::fly(Course::Stay)];
            if ours.effects.has(Effect::Blind) {
                orders.extend((1..=view.speed(ship)).map(|hexes| Order::fly(Course::Blind(hexes))));
            } else {
                orders.extend(
                    view.enemies(ship)
                        .map(Course::Towards)
                        .chain([Course::Away])
                        .map(Order::fly),
                );
            }
            orders.extend((view.design(ship).ftl > 0).then_some(Order::Jump { flight: false }));
            let hexes = ours.at.around(if ours.effects.has(Effect::Blind) {
                0
            } else {
                view.speed(ship).min(FARTHEST_LISTED)
            });
            orders.extend(
                hexes
                    .filter(|&hex| view.is_free_for(ship, hex))
                    .map(|hex| Order::fly(Course::To(hex))),
            );
            orders
        }
        Job::Gunner(gunner) => gunners_orders(view, ship, gunner),
        Job::Engineer(_) => {
            let restarts = Location::ALL
                .into_iter()
                .filter(|&location| ours.is_down(location))
                .map(Order::Restart);
            restarts
                .chain(
                    (0..SLOTS)
                        .filter(|&slot| ours.slots[slot].active)
                        .map(Order::Kick),
                )
                .collect()
        }
        Job::Surrender => nerve::calls(view, ship)
            .into_iter()
            .map(Order::Nerve)
            .collect(),
        Job::Hail(hail) => nerve::answers(hail).map(Order::Nerve).into(),
        Job::Functionality { .. } => view.ready_engineers(ship).map(Order::Roll).collect(),
        Job::PirateDice { person, .. } => (1..=ours.crew[person].pirate_dice.min(10))
            .map(Order::Spend)
            .collect(),
    }
}

fn gunners_orders(view: View, ship: ShipId, gunner: PersonId) -> Vec<Order> {
    let enemies = view.enemies(ship);
    let is_fleet = enemies.clone().nth(MOST_LISTED_ENEMIES).is_some();
    let nearest = enemies
        .clone()
        .min_by_key(|&enemy| view.distance(ship, enemy));
    let within = |reach: i32| {
        enemies.clone().filter(move |&enemy| {
            !is_fleet || Some(enemy) == nearest || view.distance(ship, enemy) <= reach
        })
    };
    let weapon = view.design(ship).crew[gunner].weapon;
    let range = weapon.map_or(0, |weapon| view.range(ship, weapon));
    let shots = within(range).map(Order::Shoot);
    shots.chain(within(1).map(Order::Board)).collect()
}

pub fn dials(view: View, post: Post, order: Order) -> Vec<Dial<Order>> {
    let prepare = Dial::new(
        "prepare",
        id!("spacepirates-dial-prepare"),
        DialKind::Switch,
        |order, _| {
            if let Order::Fly { prepare, .. } = order {
                *prepare = true;
            }
        },
    );
    let flee = Dial::new(
        "flee",
        id!("spacepirates-dial-flee"),
        DialKind::Switch,
        |order, _| {
            if let Order::Fly { flight, .. } | Order::Jump { flight } = order {
                *flight = true;
            }
        },
    );
    let is_move = matches!(order, Order::Fly { .. });
    if is_move && view.design(post.ship).ftl > 0 && !view.is_prepared(post.ship) {
        vec![prepare, flee]
    } else if is_move || matches!(order, Order::Jump { .. }) {
        vec![flee]
    } else {
        Vec::new()
    }
}
