//! The `ace` tactic: `fight`'s order, unless play-outs on common dice clearly favour another.

use super::allowance::within_allowance;
use super::morale::{gives_way, holds_on};
use super::{LookAhead, PlayOuts, race};
use crate::engine::{Alarm, Fate, NextOrder, ShipId, Tactic, Tactics, View};

const MOST_RIVALS: usize = 12;
/// So that a crowd of like crew does not fill the list with one order.
const MOST_POSTS_FOR_AN_ORDER: usize = 2;

/// The next order of a ship on `ace`, among the `free` posts.
#[inline(never)]
pub fn ace_order<G: Tactics>(
    view: View<G>,
    ship: ShipId,
    free: &dyn Fn(G::Post) -> bool,
    deadline: Option<&Alarm>,
) -> NextOrder<G> {
    let usual = G::command(view, ship, Tactic::Fight, free);
    let better = within_allowance(view, false, deadline, |alarm| {
        let known = G::known_state(view, view.side(ship));
        let view = view.with(known.as_ref());
        let rivals = rivals_of(view, ship, usual, free);
        let state = to_play_from(view, view.state, ship, usual, &rivals)?;
        let from = LookAhead {
            setup: view.setup,
            state: &state,
            given: &[],
            ship,
        };
        better_than(usual, rivals, from, false, alarm)
    });
    better.or(usual)
}

/// The answer of a ship's tactic in the middle of an action. `action` is how that began and went, for `ace` to play it again.
pub fn tactic_reaction<G: Tactics>(
    view: View<G>,
    ship: ShipId,
    post: G::Post,
    action: Option<LookAhead<G>>,
    deadline: Option<&Alarm>,
) -> G::Order {
    let tactic = view.tactic(ship);
    let usual = G::react(view, post, tactic);
    let better = action.filter(|_| tactic == Tactic::Ace).and_then(|action| {
        // The action would not go the same way again without the undetected ships, or with a fight on deck rolled out.
        if G::known_state(view, view.side(ship)).is_some() || !G::deck_fights(view).is_empty() {
            return None;
        }
        let usual = Some((post, usual));
        let rivals = rivals_of(view, ship, usual, &|_| true);
        let state = to_play_from(view, action.state, ship, usual, &rivals)?;
        let from = LookAhead {
            state: &state,
            ..action
        };
        within_allowance(view, true, deadline, |alarm| {
            better_than(usual, rivals, from, true, alarm)
        })
    });
    better.map_or(usual, |(_, order)| order)
}

/// What a ship's tactic means to do next, for the referee to see. `ace` has yet to weigh it, but shows no decision that it will not carry out.
pub fn intended_order<G: Tactics>(
    view: View<G>,
    ship: ShipId,
    free: impl Fn(G::Post) -> bool + Copy,
) -> NextOrder<G> {
    let tactic = view.tactic(ship);
    let usual @ (post, order) = G::command(view, ship, tactic, free)?;
    if tactic == Tactic::Ace
        && gives_way::<G>(order)
        && ace_order(view, ship, &free, None) != Some(usual)
    {
        G::command(view, ship, tactic, |other| other != post && free(other))
    } else {
        Some(usual)
    }
}

/// The legal orders to try against the usual one: its own post's, or if it would end the turn, those of every post that is left.
pub fn rivals_of<G: Tactics>(
    view: View<G>,
    ship: ShipId,
    usual: NextOrder<G>,
    free: &dyn Fn(G::Post) -> bool,
) -> Vec<(G::Post, G::Order)> {
    if usual.is_some_and(|(_, order)| G::as_call(order).is_some()) {
        return Vec::new();
    }
    let posts = usual.map_or_else(|| G::posts(view, ship), |(post, _)| vec![post]);
    let of_post = |post| {
        let is_rival = move |&order: &G::Order| {
            order != usual.map_or(G::PASS, |(_, usual)| usual)
                && G::check(view, post, order).is_ok()
        };
        let orders = G::shortlist(view, post).into_iter().filter(is_rival);
        orders.map(move |order| (post, order)).enumerate()
    };
    let mut listed: Vec<_> = posts
        .into_iter()
        .filter(|&post| free(post))
        .flat_map(of_post)
        .collect();
    // Every post's first order goes before any post's second.
    listed.sort_by_key(|(place, _)| *place);
    let mut rivals: Vec<(G::Post, G::Order)> = Vec::new();
    for (_, rival) in listed {
        let alike = rivals.iter().filter(|(_, order)| *order == rival.1).count();
        if rivals.len() < MOST_RIVALS && alike < MOST_POSTS_FOR_AN_ORDER && !rivals.contains(&rival)
        {
            rivals.push(rival);
        }
    }
    rivals
}

/// `start` without the enemies that have yet to arrive by `now`, and with nothing left to people. `None` if there is nothing to weigh.
fn to_play_from<G: Tactics>(
    now: View<G>,
    start: &G::State,
    ship: ShipId,
    usual: NextOrder<G>,
    rivals: &[(G::Post, G::Order)],
) -> Option<G::State> {
    now.enemies(ship).next()?;
    if rivals.is_empty() && usual.is_none_or(|(_, order)| !gives_way::<G>(order)) {
        return None;
    }
    let mut state = start.clone();
    for (other, entrant) in now.setup.ships.iter_enumerated() {
        if entrant.arrives.is_some()
            && entrant.side != now.side(ship)
            && now.progress().fates[other] == Fate::Absent
        {
            G::progress_mut(&mut state).fates[other] = Fate::Hidden;
        }
    }
    for fight in G::deck_fights(now) {
        G::roll_out(now.setup, &mut state, fight);
    }
    Some(state)
}

fn better_than<G: Tactics>(
    usual: NextOrder<G>,
    rivals: Vec<(G::Post, G::Order)>,
    from: LookAhead<G>,
    is_reaction: bool,
    alarm: &Alarm,
) -> NextOrder<G> {
    let mut play_outs = PlayOuts::new(from, is_reaction, alarm);
    match usual.filter(|&(_, order)| gives_way::<G>(order)) {
        Some(usual @ (post, _)) => {
            let morale = from.setup.ships[from.ship].morale();
            holds_on(&mut play_outs, morale, usual).then_some((post, G::PASS))
        }
        None => race::winner(&mut play_outs, usual, rivals),
    }
}
