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
mod reasons;
mod sensors;
mod shortlist;
mod software;
mod sortie;
mod stand;
#[cfg(test)]
mod tests;
mod turn;
mod worth;

pub use engineer::{load_to_shed_for_jump, load_to_shed_for_weapons};
pub use reasons::reason_for;
pub use turn::give_orders;

use self::captain::Captain;
use super::order::{Job, Order, Post};
use super::state::State;
use super::{Traveller, View};

use crate::engine::{ShipId, SideId, Tactic, Tactics};

/// Mean damage a round that is as good as none.
const HARMLESS: f32 = 0.05;

impl Tactics for Traveller {
    /// Its battles are long, and its turns have many orders.
    const PLAY_OUTS: usize = 192;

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

    #[inline(always)]
    fn react_unlogged(view: View, post: Post, tactic: Tactic) -> Order {
        if let Job::Hail(hail) = post.job
            && tactic != Tactic::Stand
            && !view.state.tracks_contact()
        {
            return Order::Nerve(Captain::new(view, post.ship, tactic).bare_answer(hail));
        }
        Self::react(view, post, tactic)
    }

    fn known_state(view: View, side: SideId) -> Option<State> {
        view.as_seen_by(side)
    }

    fn shortlist(view: View, post: Post) -> Vec<Order> {
        shortlist::shortlist(view, post)
    }
}
