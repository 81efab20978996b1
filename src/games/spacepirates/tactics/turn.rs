//! A ship's whole turn, order by order.

use super::Captain;
use crate::engine::{FirstOrder, FreePosts, NextOrder, OrderTaker, Setup, ShipId, Tactic};
use crate::games::spacepirates::order::{Job, Order, Post};
use crate::games::spacepirates::rules::{Aim, PlannedShot};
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
    give_orders(view.setup, &mut first, ship, tactic).err()
}

#[inline(always)]
pub fn give_orders<T: OrderTaker<SpacePirates, PlannedShot>>(
    setup: &Setup<SpacePirates>,
    taker: &mut T,
    ship: ShipId,
    mut tactic: Tactic,
) -> Result<(), T::Stop> {
    if tactic == Tactic::Stand {
        return stand(setup, taker, ship);
    }
    loop {
        let view = View {
            setup,
            state: taker.state(),
        };
        let Some((post, order)) = next_order(view, ship, tactic, taker.free_posts()) else {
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

/// The baseline that other tactics are measured against, fixed for good: each manned weapon fires at the first enemy in reach.
#[inline(always)]
fn stand<T: OrderTaker<SpacePirates, PlannedShot>>(
    setup: &Setup<SpacePirates>,
    taker: &mut T,
    ship: ShipId,
) -> Result<(), T::Stop> {
    let view = View {
        setup,
        state: taker.state(),
    };
    let Some(first) = view
        .enemies(ship)
        .next()
        .filter(|_| view.state.phase == Phase::Turn)
    else {
        return Ok(());
    };
    let at_first = view.aim_at(ship, first);
    for &gunner in &setup.ships[ship].design.gunners {
        let view = View {
            setup,
            state: taker.state(),
        };
        if !view.is_ready(ship, gunner)
            || !taker.is_free(Post {
                ship,
                job: Job::Gunner(gunner),
            })
        {
            continue;
        }
        let Ok(weapon) = view.ready_weapon(ship, gunner) else {
            continue;
        };
        let range = view.range(ship, weapon);
        let aim = if at_first.distance <= range && view.progress().is_fighting(first) {
            at_first
        } else if let Some(aim) = first_within(view, ship, range) {
            aim
        } else {
            continue;
        };
        if !taker.take_planned(view.plan_shot(ship, gunner, weapon, aim))? {
            break;
        }
    }
    Ok(())
}

#[cold]
#[inline(never)]
fn first_within(view: View, ship: ShipId, range: i32) -> Option<Aim> {
    let mut aims = view.enemies(ship).map(|enemy| view.aim_at(ship, enemy));
    aims.find(|aim| aim.distance <= range)
}
