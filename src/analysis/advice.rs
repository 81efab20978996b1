//! Advice: a post's best few orders, by how often each reaches the side's aim in play-outs.

use super::{Estimate, Watch};
use crate::engine::{Foresight, Tactics, View};

/// Play-outs for each order, if there is time for them all.
const PLAY_OUTS: usize = 2000;
const MOST_ORDERS: usize = 12;

/// One order and its estimated chance.
pub type Counsel<Order> = (Order, Estimate);

/// Best first. `now` is the battle as the post sees it, and `from` the start of the action that led there.
pub fn advise<G: Tactics>(
    from: &Foresight<G>,
    now: View<G>,
    post: G::Post,
    is_reaction: bool,
    watch: &Watch,
) -> Vec<Counsel<G::Order>> {
    let tactic = now.tactic(from.ship);
    let usual = if is_reaction {
        Some(G::react(now, post, tactic))
    } else {
        G::command(now, from.ship, tactic, |free| free == post).map(|(_, order)| order)
    };
    let mut orders: Vec<(G::Order, u64)> = Vec::new();
    for order in usual.into_iter().chain([G::PASS]).chain(G::shortlist(now, post)) {
        if orders.len() < MOST_ORDERS
            && G::check(now, post, order).is_ok()
            && orders.iter().all(|(known, _)| *known != order)
        {
            orders.push((order, 0));
        }
    }
    let (mut scratch, mut runs) = (from.state.clone(), 0);
    while runs < PLAY_OUTS && !watch.should_stop() {
        for (order, reached) in &mut orders {
            from.play_out(Some((post, *order)), is_reaction, runs, &mut scratch);
            *reached += u64::from(from.setup.has_reached_aim(now.side(from.ship), G::progress(&scratch)));
        }
        runs += 1;
    }
    orders.sort_by_key(|(_, reached)| std::cmp::Reverse(*reached));
    orders.into_iter().take(4).map(|(order, reached)| (order, Estimate::share(reached, runs as u64))).collect()
}
