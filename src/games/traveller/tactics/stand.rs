//! The yardstick, fixed for good: each manned mount fires the first type that can, at the first enemy in reach.

use crate::engine::{FreePosts, MountId, NextOrder, OrderTaker, Setup, ShipId};
use crate::games::traveller::order::{Job, Order, Post, Shot};
use crate::games::traveller::rules::{Aim, Gun, PlannedShot};
use crate::games::traveller::{Traveller, View};

/// The first of a mount's guns and of the ship's enemies for which the rules have something to `offer`.
#[inline(always)]
fn first_offer<T>(
    view: View,
    ship: ShipId,
    mount: MountId,
    mut offer: impl FnMut(&Gun, ShipId) -> Option<T>,
) -> Option<T> {
    for gun in view.ship(ship).mounts[mount].plan.guns() {
        // `find_map` would not be inlined here.
        for target in view.enemies(ship) {
            if let Some(offered) = offer(gun, target) {
                return Some(offered);
            }
        }
    }
    None
}

/// A turn's shots, where the firing plans hold.
#[inline(always)]
pub fn fire_as_planned<T: OrderTaker<Traveller, PlannedShot>>(
    setup: &Setup<Traveller>,
    taker: &mut T,
    ship: ShipId,
) -> Result<(), T::Stop> {
    let mut latest: Option<Aim> = None;
    for mount in taker.state().ships[ship].mounts.indices() {
        let view = View {
            setup,
            state: taker.state(),
        };
        let (state, round) = (&view.ship(ship).mounts[mount], view.round());
        let Some((by, gunner)) = state.plan.operator else {
            continue;
        };
        if state.ordered_in == round
            || !state.powered
            || !taker.is_free(Post {
                ship,
                job: Job::Mount(mount),
            })
        {
            continue;
        }
        let offered = first_offer(
            view,
            ship,
            mount,
            #[inline(always)]
            |gun, target| {
                if gun.firing & state.ready(round) == 0 || !gun.is_loaded(state) {
                    return None;
                }
                let aim = match latest {
                    Some(aim) if aim.target == target && view.is_current(&aim) => aim,
                    _ => {
                        view.may_engage_enemy(ship, target).ok()?;
                        *latest.insert(view.aim_at(ship, target))
                    }
                };
                view.reaches(ship, &aim, gun).then_some(PlannedShot {
                    ship,
                    mount,
                    by,
                    gunner,
                    gun: *gun,
                    aim,
                    points: 0,
                })
            },
        );
        if let Some(plan) = offered
            && !taker.take_planned(plan)?
        {
            break;
        }
    }
    Ok(())
}

/// The next shot where they do not: a battery's mounts fire one by one, and a launcher takes the first type in its magazine.
#[inline(never)]
pub fn next_shot(view: View, ship: ShipId, free: FreePosts<Traveller>) -> NextOrder<Traveller> {
    view.ship(ship).mounts.indices().find_map(|mount| {
        let post = Post {
            ship,
            job: Job::Mount(mount),
        };
        let is_open = view.is_open(post) && free.is_none_or(|is_free| is_free(post));
        let by = view.usual_operator(ship, mount).filter(|_| is_open)?;
        first_offer(view, ship, mount, |gun, target| {
            let shot = Shot::plain(target, gun.weapon.into(), by);
            view.may_fire(ship, mount, shot).ok()?;
            Some((post, Order::Fire(shot)))
        })
    })
}
