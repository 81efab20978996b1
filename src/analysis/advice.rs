//! Advice: a post's best few orders, by how often each reaches the side's aim in play-outs.

use super::{Estimate, RunControl};
use crate::engine::{Alarm, LookAhead, Tactics, View};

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
    let mut orders: Vec<(G::Order, u64)> = Vec::new();
    for order in usual
        .into_iter()
        .chain([G::PASS])
        .chain(G::shortlist(now, post))
    {
        if orders.len() < MOST_TRIED
            && G::check(now, post, order).is_ok()
            && orders.iter().all(|(known, _)| *known != order)
        {
            orders.push((order, 0));
        }
    }
    let mut scratch = from.state.clone();
    let is_due = || control.should_stop();
    let alarm = Alarm::new(&is_due);
    let mut runs = 0;
    while runs < PLAY_OUTS && !is_due() {
        let play_out = |&(order, _): &(G::Order, u64)| {
            let trial = Some((post, order));
            from.play_out(trial, is_reaction, runs, &mut scratch, Some(&alarm));
            let has_reached = from.setup.has_reached_aim(now.side(from.ship), &scratch);
            (!alarm.has_rung()).then_some(u64::from(has_reached))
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
