//! The baseline that other tactics are measured against, fixed for good: each manned weapon fires at the first enemy in reach.

use crate::engine::{FreePosts, NextOrder, OrderTaker, Setup, ShipId};
use crate::games::spacepirates::order::{Job, Order, Post};
use crate::games::spacepirates::rules::PlannedShot;
use crate::games::spacepirates::{SpacePirates, View};

pub fn next_shot(
    view: View,
    ship: ShipId,
    free: FreePosts<SpacePirates>,
) -> NextOrder<SpacePirates> {
    view.design(ship).gunners.iter().find_map(|&gunner| {
        let post = Post {
            ship,
            job: Job::Gunner(gunner),
        };
        let is_open = view.is_open(post) && free.is_none_or(|is_free| is_free(post));
        let weapon = view.ready_weapon(ship, gunner).ok().filter(|_| is_open)?;
        let range = view.range(ship, weapon);
        let target = view
            .enemies(ship)
            .find(|&enemy| view.distance(ship, enemy) <= range)?;
        Some((post, Order::Shoot(target)))
    })
}

/// Takes the shots that the rules offer at the first enemy, for as long as they have one for each gunner in turn.
/// Says whether that was the whole turn.
#[inline(always)]
pub fn shoot_as_planned<T: OrderTaker<SpacePirates, PlannedShot>>(
    setup: &Setup<SpacePirates>,
    taker: &mut T,
    ship: ShipId,
) -> Result<bool, T::Stop> {
    let view = View {
        setup,
        state: taker.state(),
    };
    let Some(aim) = view.enemies(ship).next().and_then(
        #[inline(always)]
        |first| view.aim_at(ship, first),
    ) else {
        return Ok(view.may_use_weapons(ship).is_err());
    };
    for &gun in &setup.ships[ship].design.guns {
        let view = View {
            setup,
            state: taker.state(),
        };
        if !view.is_ready(ship, gun.gunner)
            || !taker.is_free(Post {
                ship,
                job: Job::Gunner(gun.gunner),
            })
        {
            continue;
        }
        let Some(plan) = view
            .plan_shot(aim, gun)
            .filter(|_| view.progress().is_fighting(aim.target))
        else {
            return Ok(false);
        };
        if !taker.take_planned(plan)? {
            break;
        }
    }
    Ok(true)
}
