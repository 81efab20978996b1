//! The orders that a look-ahead tries. Each takes play-outs from the others, so those that would come to the same are listed once.

use super::Captain;
use crate::engine::{Aim, PersonId, ShipId, Tactic, demands_that_would_be_met};
use crate::games::spacepirates::glitch::Effect;
use crate::games::spacepirates::order::{Course, Job, Order, Post};
use crate::games::spacepirates::{View, offers};

/// Of a faster ship's moves, only its longest is tried beyond this.
const FARTHEST_TRIED: i32 = 8;
const MOST_OTHER_ENEMIES: usize = 2;

pub fn shortlist(view: View, post: Post) -> Vec<Order> {
    let ship = post.ship;
    match post.job {
        Job::Pilot => courses(view, ship),
        Job::Gunner(gunner) => {
            let mut orders = offers::orders(view, post);
            orders.retain(|&order| !matches!(order, Order::Shoot(target) if is_wasted(view, ship, gunner, target)));
            orders
        }
        Job::Engineer(_) => offers::orders(view, post),
        Job::Surrender => demands_that_would_be_met(view, ship)
            .map(Order::Nerve)
            .collect(),
        Job::Hail(_) => Vec::new(),
        Job::Functionality { .. } | Job::PirateDice { .. } => {
            let offered = offers::orders(view, post).into_iter().take(3);
            offered.chain([Order::Pass]).collect()
        }
    }
}

fn is_wasted(view: View, ship: ShipId, gunner: PersonId, target: ShipId) -> bool {
    let distance = view.distance(ship, target);
    view.shot_worth(ship, gunner, target, distance, view.present_defence(target)) == 0.0
}

fn courses(view: View, ship: ShipId) -> Vec<Order> {
    let captain = Captain::of(view, ship, view.tactic(ship));
    let Some(foe) = captain.foe() else {
        return Vec::new();
    };
    let courses: Vec<Course> = if view.ship(ship).effects.has(Effect::Blind) {
        vec![Course::Stay, Course::Blind(view.speed(ship))]
    } else {
        let others = view.enemies(ship).filter(|&enemy| enemy != foe);
        let others = others.take(MOST_OTHER_ENEMIES).map(Course::Towards);
        captain
            .other_distances(foe)
            .into_iter()
            .chain(others)
            .collect()
    };
    let mut orders: Vec<Order> = courses.into_iter().map(Order::fly).collect();
    let aim = view.setup.aim(view.side(ship));
    if captain.tactic == Tactic::Flee || matches!(aim, Some((Aim::Escape, _))) {
        orders.push(Order::Jump { flight: true });
        orders.extend([true, false].map(|prepare| Order::Fly {
            course: Course::Away,
            prepare,
            flight: true,
        }));
    }
    orders
}

impl Captain<'_> {
    /// The shortest move for each exchange of fire that the pilot's own plan does not lead to; and once the gunners have shot, the longest retreat.
    fn other_distances(self, foe: ShipId) -> Vec<Course> {
        let Self { view, ship, .. } = self;
        let (now, speed) = (view.distance(ship, foe), view.speed(ship));
        let mut gunners = view.design(ship).gunners.iter();
        let has_shots = gunners.any(|&gunner| view.is_ready(ship, gunner));
        let exchange = |distance: i32| {
            let ours = if has_shots {
                view.firepower(ship, foe, distance)
            } else {
                0.0
            };
            (
                ours,
                view.firepower(foe, ship, (distance - view.speed(foe)).max(1)),
            )
        };
        let planned = match self.plan().map(|plan| plan.order) {
            Some(Order::Fly { course, .. }) => {
                view.destination(ship, course).distance(view.ship(foe).at)
            }
            Some(_) | None => now,
        };
        let mut seen = vec![exchange(planned)];
        let mut distances = Vec::new();
        let lengths = (0..speed.min(FARTHEST_TRIED)).chain([speed]);
        for distance in lengths.flat_map(|hexes| [now + hexes, (now - hexes).max(1)]) {
            let exchange = exchange(distance);
            // A foe that the shots have slowed, or soon will, may not be able to follow.
            let is_retreat = !has_shots && distance == now + speed && exchange.1 > 0.0;
            if !seen.contains(&exchange) || (is_retreat && distance != planned) {
                seen.push(exchange);
                distances.push(distance);
            }
        }
        let course = |distance| {
            if distance == now {
                Course::Stay
            } else {
                Course::To(view.hex_at(ship, foe, distance))
            }
        };
        distances.into_iter().map(course).collect()
    }
}
