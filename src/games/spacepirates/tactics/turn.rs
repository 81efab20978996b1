//! A ship's whole turn, order by order.

use super::{Captain, stand};
use crate::engine::{FirstOrder, FreePosts, NextOrder, OrderTaker, Setup, ShipId, Tactic};
use crate::games::spacepirates::order::{Order, Post};
use crate::games::spacepirates::rules::PlannedShot;
use crate::games::spacepirates::state::Phase;
use crate::games::spacepirates::{SpacePirates, View};

pub fn first_order(
    view: View,
    ship: ShipId,
    tactic: Tactic,
    free: &dyn Fn(Post) -> bool,
) -> Option<(Post, Order)> {
    let mut first = FirstOrder::<SpacePirates> {
        state: view.state,
        free,
    };
    give_orders(view.setup, &mut first, view.state.phase, ship, tactic).err()
}

#[inline(always)]
pub fn give_orders<T: OrderTaker<SpacePirates, PlannedShot>>(
    setup: &Setup<SpacePirates>,
    taker: &mut T,
    phase: Phase,
    ship: ShipId,
    mut tactic: Tactic,
) -> Result<(), T::Stop> {
    if tactic == Tactic::Stand
        && (phase != Phase::Turn || stand::shoot_as_planned(setup, taker, ship)?)
    {
        return Ok(());
    }
    loop {
        let view = View {
            setup,
            state: taker.state(),
        };
        let Some((post, order)) = &next_order(view, ship, tactic, taker.free_posts()) else {
            return Ok(());
        };
        if !taker.take_order(post, order)? {
            return Ok(());
        }
        tactic = View {
            setup,
            state: taker.state(),
        }
        .tactic(ship);
    }
}

#[inline(never)]
fn next_order(
    view: View,
    ship: ShipId,
    tactic: Tactic,
    free: FreePosts<SpacePirates>,
) -> NextOrder<SpacePirates> {
    if tactic == Tactic::Stand {
        return stand::next_shot(view, ship, free);
    }
    let captain = Captain::of(view, ship, tactic);
    let is_free = move |post| free.is_none_or(|is_free| is_free(post));
    let open =
        move |job| Some(Post { ship, job }).filter(|&post| view.is_open(post) && is_free(post));
    if view.state.phase == Phase::Turn {
        captain.take_turn(open)
    } else {
        captain.end_phase(open)
    }
}
