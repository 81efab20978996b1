//! A turn's plain shots, worked out once for the ship and its target, and not for each gunner.

use super::Pool;
use crate::engine::{ShipId, Sum};
use crate::games::spacepirates::design::Gun;
use crate::games::spacepirates::order::{Job, Order, Post};
use crate::games::spacepirates::{View, purpose};

/// What is common to all of a ship's shots at one target in a turn, unless the ship moves.
#[derive(Clone, Copy)]
pub struct FiringSolution {
    ship: ShipId,
    pub target: ShipId,
    distance: i32,
    /// What the state of the ship adds to each pool.
    dice: i32,
}

/// A shot in range with all its numbers, by a gunner who has no pirate dice to be asked about.
#[derive(Clone, Copy)]
pub struct PlannedShot {
    pub(super) ship: ShipId,
    pub(super) gun: Gun,
    pub(super) target: ShipId,
    pub(super) pool: i32,
}

impl From<PlannedShot> for (Post, Order) {
    fn from(plan: PlannedShot) -> Self {
        let post = Post {
            ship: plan.ship,
            job: Job::Gunner(plan.gun.gunner),
        };
        (post, Order::Shoot(plan.target))
    }
}

impl View<'_> {
    /// Whether neither a glitch nor a referee's modifier bears on a ship's pools.
    #[inline(always)]
    pub(super) fn has_plain_pools(self, ship: ShipId) -> bool {
        self.setup.modifiers.is_empty() && self.ship(ship).effects.is_empty()
    }

    /// There is none for a ship whose shots are not all plain ones, or that cannot shoot.
    #[inline(always)]
    pub fn aim_at(self, ship: ShipId, target: ShipId) -> Option<FiringSolution> {
        if !self.has_plain_pools(ship) || self.may_use_weapons(ship).is_err() {
            return None;
        }
        let anyone = Pool {
            purpose: purpose::SHOT,
            ship,
            person: Default::default(),
            dice: Sum::default(),
        };
        Some(FiringSolution {
            ship,
            target,
            distance: self.distance(ship, target),
            dice: self.hindered(anyone, None).size(),
        })
    }

    /// The shot of a gunner who is ready, if it is a plain one.
    #[inline(always)]
    pub fn plan_shot(self, aim: FiringSolution, gun: Gun) -> Option<PlannedShot> {
        let FiringSolution {
            ship,
            target,
            distance,
            dice,
        } = aim;
        if distance > gun.range || self.has_pirate_dice(ship, gun.gunner) {
            return None;
        }
        let pool = gun.dice + dice - i32::from(self.is_long_for(gun.range, distance));
        Some(PlannedShot {
            ship,
            gun,
            target,
            pool,
        })
    }
}
