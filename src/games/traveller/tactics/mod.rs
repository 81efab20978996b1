//! Scripted captains. `docs/tactics.md` says how they decide. They reason from a ship's numbers, never from its name.

mod actions;
mod boarding;
mod captain;
mod contact;
mod craft;
mod crew;
mod danger;
mod engineer;
mod firepower;
mod gunnery;
mod heavy_firepower;
mod heavy_gunnery;
mod heavy_support;
mod heavy_worth;
mod helm;
mod kept_fire;
mod nerve;
mod reactions;
mod sensors;
mod software;
mod sortie;
mod stand;
#[cfg(test)]
mod tests;
mod turn;
mod worth;

pub use engineer::{load_to_shed_for_jump, load_to_shed_for_weapons};
pub use turn::give_orders;

use self::captain::Captain;
use super::order::{Helm, Order, Post};
use super::state::State;
use super::{Traveller, View, offers};

use crate::engine::{ShipId, SideId, Tactic, Tactics};

/// Mean damage a round that is as good as none.
const HARMLESS: f32 = 0.05;

impl Tactics for Traveller {
    fn command(
        view: View,
        ship: ShipId,
        tactic: Tactic,
        free: impl Fn(Post) -> bool + Copy,
    ) -> Option<(Post, Order)> {
        turn::first_order(view, ship, tactic, &free)
    }

    #[inline(always)]
    fn react(view: View, post: Post, tactic: Tactic) -> Order {
        if tactic == Tactic::Stand {
            Order::Pass
        } else {
            reactions::react(view, post, tactic)
        }
    }

    fn known_state(view: View, side: SideId) -> Option<State> {
        view.as_seen_by(side)
    }

    fn shortlist(view: View, post: Post) -> Vec<Order> {
        let known = view.as_seen_by(view.side(post.ship));
        let view = view.with(known.as_ref());
        let mut orders = offers::orders(view, post);
        let captain = Captain::new(view, post.ship, view.tactic(post.ship));
        // Changes of duty and far-off targets would use up the play-outs on orders that are almost never best.
        let near: Vec<ShipId> = captain
            .foe()
            .into_iter()
            .chain(view.enemies(post.ship).take(3))
            .collect();
        let thrust = view.ship(post.ship).power.thrust;
        orders.retain(|order| match *order {
            Order::Reassign(_)
            | Order::Swap(_)
            | Order::Nerve(_)
            | Order::Emit(_)
            | Order::CallForHelp
            | Order::Announce
            | Order::Search
            | Order::Scan(_) => false,
            Order::Helm(helm) => [0, thrust - 1, thrust].contains(&helm.movement.abs()),
            Order::Fire(shot) => near.contains(&shot.target),
            Order::SwitchOff(named) | Order::SwitchOn(named) => named != Default::default(),
            Order::Lock(target) | Order::Jam(target) => near.contains(&target),
            Order::Pass
            | Order::React
            | Order::Run(_)
            | Order::Route(_)
            | Order::ImproveInitiative
            | Order::Jump { .. }
            | Order::Overload(_)
            | Order::Repair { .. }
            | Order::Reload(_)
            | Order::ReloadWith(..)
            | Order::Cast(_)
            | Order::Systems(_)
            | Order::BreakLock(_)
            | Order::Countermeasures(_)
            | Order::Board { .. } => true,
        });
        // Only so many are tried, so each way of firing at the foe goes before any at another ship.
        orders.sort_by_key(
            |order| matches!(order, Order::Fire(shot) if Some(&shot.target) != near.first()),
        );
        let aided = orders.iter().filter_map(|order| {
            let Order::Helm(helm) = *order else {
                return None;
            };
            Some(Order::Helm(Helm {
                aid_gunners: true,
                ..helm
            }))
        });
        let aided: Vec<Order> = aided.collect();
        orders.extend(aided);
        orders
    }
}
