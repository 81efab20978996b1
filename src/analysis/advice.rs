//! Advice: a post's best few orders, by how often each reaches the side's aim in play-outs.

use super::{Estimate, RunControl};
use crate::engine::{Alarm, LookAhead, PlayOuts, Tactics, View};

/// Play-outs for each order, if there is time for them all.
const PLAY_OUTS: usize = 2000;
const MOST_TRIED: usize = 12;
const MOST_SHOWN: usize = 4;

/// Best first, and none if there was no time to play each out once. `now` is the battle as the post sees it, and `from` the start of the action that led there.
pub fn advise<G: Tactics>(
    from: &LookAhead<G>,
    now: View<G>,
    post: G::Post,
    is_reaction: bool,
    control: &RunControl,
) -> Vec<(G::Order, Estimate)> {
    let tactic = now.tactic(from.ship);
    let usual = if is_reaction {
        Some(G::react(now, post, tactic))
    } else {
        G::command(now, from.ship, tactic, |free| free == post).map(|(_, order)| order)
    };
    // A reaction has few answers, so all of them are tried.
    let others = if is_reaction {
        G::orders(now, post)
    } else {
        G::shortlist(now, post)
    };
    let mut orders: Vec<(G::Order, u64)> = Vec::new();
    for order in usual.into_iter().chain([G::PASS]).chain(others) {
        if orders.len() < MOST_TRIED
            && G::check(now, post, order).is_ok()
            && orders.iter().all(|(known, _)| *known != order)
        {
            orders.push((order, 0));
        }
    }
    let is_due = || control.should_stop();
    let alarm = Alarm::new(&is_due);
    let mut play_outs = PlayOuts::new(*from, is_reaction, &alarm);
    let side = play_outs.side();
    let mut runs = 0;
    while runs < PLAY_OUTS && !is_due() {
        let play_out = |&(order, _): &(G::Order, u64)| {
            let end = play_outs.after(Some((post, order)), runs)?;
            Some(u64::from(end.setup.has_reached_aim(side, end.state)))
        };
        let Some(results) = orders.iter().map(play_out).collect::<Option<Vec<_>>>() else {
            break;
        };
        for ((_, reached), result) in orders.iter_mut().zip(results) {
            *reached += result;
        }
        runs += 1;
    }
    if runs == 0 {
        return Vec::new();
    }
    orders.sort_by_key(|(_, reached)| std::cmp::Reverse(*reached));
    orders
        .into_iter()
        .take(MOST_SHOWN)
        .map(|(order, reached)| (order, Estimate::share(reached, runs as u64)))
        .collect()
}
