//! The yardstick, fixed for good: each manned mount fires the first type that can, at the first enemy in reach.

use crate::engine::{FreePosts, MountId, NextOrder, OrderTaker, Setup, ShipId};
use crate::games::traveller::order::{Job, Order, Post, Shot};
use crate::games::traveller::rules::PlannedShot;
use crate::games::traveller::{Traveller, View};

/// A battery's mounts fire one by one, and a launcher takes the first type in its magazine.
#[inline(never)]
pub fn next_shot(view: View, ship: ShipId, free: FreePosts<Traveller>) -> NextOrder<Traveller> {
    view.ship(ship)
        .mounts
        .indices()
        .find_map(|mount| shot_of(view, ship, mount, free))
}

#[inline(never)]
fn shot_of(
    view: View,
    ship: ShipId,
    mount: MountId,
    free: FreePosts<Traveller>,
) -> NextOrder<Traveller> {
    let post = Post {
        ship,
        job: Job::Mount(mount),
    };
    let is_open = view.is_open(post) && free.is_none_or(|is_free| is_free(post));
    let by = view.usual_operator(ship, mount).filter(|_| is_open)?;
    let guns = view.ship(ship).mounts[mount].plan.guns();
    let mut shots = guns.flat_map(|gun| {
        view.enemies(ship)
            .map(move |target| Shot::plain(target, gun.weapon.into(), by))
    });
    Some((
        post,
        Order::Fire(shots.find(|&shot| view.may_fire(ship, mount, shot).is_ok())?),
    ))
}

/// A turn's shots where the firing plans hold. Most are a mount's first gun at the first enemy, and are taken as the
/// rules offer them. Says whether that was the whole turn.
#[inline(always)]
pub fn fire_as_planned<T: OrderTaker<Traveller, PlannedShot>>(
    setup: &Setup<Traveller>,
    taker: &mut T,
    ship: ShipId,
) -> Result<bool, T::Stop> {
    let mut mounts = 0..taker.state().ships[ship].mounts.len();
    'aim: loop {
        let view = View {
            setup,
            state: taker.state(),
        };
        let target = match view.enemies(ship).next() {
            Some(first) if view.follows_plans() && view.may_engage_enemy(ship, first).is_ok() => {
                first
            }
            Some(_) | None => return Ok(false),
        };
        let mut aim = view.aim_at(ship, target);
        while let Some(mount) = mounts.next().map(MountId::new) {
            let view = View {
                setup,
                state: taker.state(),
            };
            let state = &view.ship(ship).mounts[mount];
            let (Some(gun), Some((by, gunner))) = (state.plan.guns().next(), state.plan.operator)
            else {
                continue;
            };
            let is_offered = state.is_fresh(view.round())
                && gun.kind.is_direct()
                && view.reaches(ship, &aim, gun);
            let goes_on = if is_offered
                && taker.is_free(Post {
                    ship,
                    job: Job::Mount(mount),
                }) {
                taker.take_planned(PlannedShot {
                    ship,
                    mount,
                    by,
                    gunner,
                    gun: *gun,
                    aim,
                    points: 0,
                })?
            } else if state.powered
                && let Some((post, order)) = shot_of(view, ship, mount, taker.free_posts())
            {
                std::hint::cold_path();
                // A long flight brings High Guard into play, so the plans are looked at again.
                if taker.take_order(&post, &order)? {
                    continue 'aim;
                }
                false
            } else {
                continue;
            };
            if !goes_on || mounts.is_empty() {
                break;
            }
            let view = View {
                setup,
                state: taker.state(),
            };
            let Some(next) = view.follow_up(aim) else {
                continue 'aim;
            };
            aim = next;
        }
        return Ok(true);
    }
}
