//! Bounds what `ace` spends on one Step, so that a table never waits long for it. The bound is a
//! count and not a time, so that results repeat.

use std::cell::Cell;

use super::alarm::ORDERS_BETWEEN_LOOKS;
use super::{Alarm, NextOrder, ShipId, Tactic, Tactics, View, lookahead};

/// Orders in play-outs, shared among the open posts of every `ace` ship. A duel of warships uses less.
const ORDERS_A_STEP: usize = 12_000_000;
/// With a smaller share no first look would be completed.
const LEAST_SHARE: usize = 50_000;

/// The order that look-ahead favours; or `fight`'s, in a battle too large to look ahead in.
#[inline(never)]
pub fn ace_order<G: Tactics>(
    view: View<G>,
    ship: ShipId,
    free: &dyn Fn(G::Post) -> bool,
    deadline: Option<&Alarm>,
) -> NextOrder<G> {
    let aces = view
        .progress()
        .fighting()
        .filter(|&other| view.setup.ships[other].tactic == Tactic::Ace);
    let posts: usize = aces.map(|ace| G::posts(view, ace).len().max(1)).sum();
    // An order costs more to choose with every ship that it could be aimed at.
    let weight = view.setup.ships.len().div_ceil(4);
    let share = ORDERS_A_STEP / (posts.max(1) * weight);
    if share < LEAST_SHARE {
        return G::command(view, ship, Tactic::Fight, free);
    }
    let spent = Cell::new(0);
    let is_due = || {
        spent.set(spent.get() + ORDERS_BETWEEN_LOOKS as usize);
        spent.get() > share || deadline.is_some_and(Alarm::look)
    };
    lookahead::ace_order(view, ship, free, Some(&Alarm::new(&is_due)))
}
