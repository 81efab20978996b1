//! Bounds what `ace` spends on one Step, so that a table never waits long for it. The bound is a
//! count and not a time, so that results repeat.

use std::cell::Cell;

use crate::engine::alarm::ORDERS_BETWEEN_LOOKS;
use crate::engine::{Alarm, Rules, Tactic, View};

/// Orders in play-outs, shared among the Step's decisions. A duel of warships uses less.
const ORDERS_A_STEP: usize = 12_000_000;
/// With a smaller share no first look would be completed.
const LEAST_SHARE: usize = 50_000;

/// Lets `look` run until one decision's share is spent or the deadline rings; or not at all, in a battle too large to look ahead in.
pub fn within_allowance<G: Rules, T>(
    view: View<G>,
    is_reaction: bool,
    deadline: Option<&Alarm>,
    look: impl FnOnce(&Alarm) -> Option<T>,
) -> Option<T> {
    // Any ship's post may call for a reaction.
    let ships = view
        .progress()
        .fighting()
        .filter(|&ship| is_reaction || view.setup.ships[ship].tactic == Tactic::Ace);
    // An order costs more to choose with every ship that it could be aimed at.
    let weight = view.setup.ships.len().div_ceil(4);
    let most_posts = ORDERS_A_STEP / LEAST_SHARE / weight;
    let mut posts = 0;
    for ship in ships {
        posts += G::posts(view, ship).len().max(1);
        if posts > most_posts {
            return None;
        }
    }
    let share = ORDERS_A_STEP / (posts.max(1) * weight);
    let spent = Cell::new(0);
    let is_due = || {
        spent.set(spent.get() + ORDERS_BETWEEN_LOOKS as usize);
        spent.get() > share || deadline.is_some_and(Alarm::look)
    };
    look(&Alarm::new(&is_due))
}
