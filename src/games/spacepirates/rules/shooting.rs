//! Shooting, dodging and shields (sections 5 and 6).

use super::pool::needed;
use super::{Done, Fight, PlannedShot, Pool, margin, surplus};
use crate::engine::{
    Host, MountId, PersonId, Refusal, ShipId, Tally, Verdict, barred_unless, possible_if,
};
use crate::games::spacepirates::design::{Location, Role};
use crate::games::spacepirates::event::{Event, Shot};
use crate::games::spacepirates::glitch::Effect;

use crate::games::spacepirates::state::Dodge;
use crate::games::spacepirates::{SpacePirates, View, purpose};
use crate::text::id;

/// S-DMG-1, S-DMG-2.
pub fn hit_damage(margin: i32, dm: i32, adds: bool) -> i32 {
    if adds { margin + dm } else { margin * dm }
}

/// What a hit deals, to the shield or else to the ship (S-DMG-5, S-DMG-6).
pub fn damage_dealt(damage: i32, shielded: bool, hull_down: bool) -> i32 {
    if shielded {
        damage
    } else {
        damage.max(1) + i32::from(hull_down)
    }
}

/// Of a Range, rounded up.
fn half(range: i32) -> i32 {
    (range + 1) >> 1
}

impl View<'_> {
    /// S-DMG-4, S-FX-15.
    #[inline(always)]
    pub fn is_shielded(self, ship: ShipId) -> bool {
        self.ship(ship).shield > 0 && !self.ship(ship).now.flickering
    }

    /// S-FX-10.
    #[inline(always)]
    pub fn range(self, ship: ShipId, weapon: MountId) -> i32 {
        let range = self.design(ship).weapons[weapon].range;
        if self.ship(ship).effects.has(Effect::Short) {
            half(range)
        } else {
            range
        }
    }

    /// S-FIRE-4.
    #[inline(always)]
    pub fn is_long_range(self, ship: ShipId, weapon: MountId, distance: i32) -> bool {
        self.is_long_for(self.range(ship, weapon), distance)
    }

    #[inline(always)]
    pub fn is_long_for(self, range: i32, distance: i32) -> bool {
        distance > half(range) && !self.house().no_long_range
    }

    /// S-LOC-7.
    #[inline(always)]
    pub fn may_use_weapons(self, ship: ShipId) -> Verdict {
        barred_unless(
            !self.ship(ship).is_down(Location::Weapons),
            "S-LOC-7",
            id!("spacepirates-refused-weapons-down"),
        )
    }

    /// The gunner's weapon, if it can shoot this round (S-CREW-4, S-LOC-7).
    #[inline(always)]
    pub fn ready_weapon(self, ship: ShipId, gunner: PersonId) -> Result<MountId, Refusal> {
        let weapon = self.design(ship).crew[gunner].weapon;
        let ours = self.ship(ship);
        possible_if(weapon.is_some(), id!("spacepirates-refused-no-weapon"))?;
        let weapon = weapon.unwrap_or_default();
        self.may_use_weapons(ship)?;
        let is_stopped = !ours.effects.is_empty()
            && (self.is_jammed(ship)
                || self.is_overheated(ship)
                || ours.faulty_weapon == Some(weapon));
        barred_unless(
            !is_stopped,
            "S-GLITCH-9",
            id!("spacepirates-refused-weapon-glitch"),
        )
        .map(|()| weapon)
    }

    /// A shot beyond Range is legal, and wasted (S-FIRE-2, S-FIRE-5).
    pub fn may_shoot(self, ship: ShipId, gunner: PersonId, target: ShipId) -> Verdict {
        self.may_engage(ship, target)?;
        self.ready_weapon(ship, gunner).map(drop)
    }

    /// S-FIRE-3, S-FIRE-4.
    #[inline(always)]
    pub fn shot_pool<T: Tally>(
        self,
        ship: ShipId,
        gunner: PersonId,
        weapon: MountId,
        distance: i32,
    ) -> Pool<T> {
        let built = &self.design(ship).weapons[weapon];
        let is_long = self.is_long_range(ship, weapon, distance);
        let pool = self.pool(purpose::SHOT, (ship, gunner), Role::Gunner, Effect::Aim);
        pool.plus(built.bonus, built, "S-FIRE-3").plus(
            -i32::from(is_long),
            id!("spacepirates-dice-long-range"),
            "S-FIRE-4",
        )
    }

    /// What a hit by this margin would deal to the target's shield, or else to the target.
    pub fn shot_damage(self, ship: ShipId, weapon: MountId, target: ShipId, margin: i32) -> i32 {
        let dm = self.design(ship).weapons[weapon].dm;
        let damage = hit_damage(margin, dm, self.house().damage_adds);
        damage_dealt(
            damage,
            self.is_shielded(target),
            self.ship(target).is_down(Location::Hull),
        )
    }

    /// S-DODGE-1, S-LOC-4.
    #[inline(always)]
    pub fn dodge_pool<T: Tally>(self, ship: ShipId) -> Pool<T> {
        let pool = self.flying_pool(purpose::DODGE, ship);
        let halved = if self.ship(ship).is_down(Location::Drive) {
            pool.size().max(0) / 2 - pool.size().max(0)
        } else {
            0
        };
        pool.plus(halved, id!("spacepirates-dice-drive-down"), "S-LOC-4")
    }
}

impl<H: Host<SpacePirates>> Fight<'_, H> {
    /// S-DODGE-2, S-DODGE-3: rolled at the round's first shot, and standing for all of them.
    #[inline(always)]
    fn dodge(&mut self, ship: ShipId) -> Done<H, Dodge> {
        match self.state.ships[ship].now.dodge {
            Some(dodge) => Ok(dodge),
            None if self.view().has_plain_pools(ship) => self.roll_dodge(ship),
            None => self.reborrow().roll_dodge_apart(ship),
        }
    }

    /// It keeps glitches and modifiers out of the usual way of a shot.
    #[inline(never)]
    fn roll_dodge_apart(&mut self, ship: ShipId) -> Done<H, Dodge> {
        self.roll_dodge(ship)
    }

    #[inline(always)]
    fn roll_dodge(&mut self, ship: ShipId) -> Done<H, Dodge> {
        let pool = self.with_pirate_dice(self.view().dodge_pool(ship))?;
        let dodge = Dodge {
            surplus: surplus(pool.size()),
            successes: self.throw(pool, 0, None)?,
        };
        self.ship(ship).now.dodge = Some(dodge);
        self.report(Event::Dodge {
            ship,
            successes: dodge.successes,
        });
        Ok(dodge)
    }

    /// S-TURN-8.
    pub(super) fn shoot(&mut self, ship: ShipId, gunner: PersonId, target: ShipId) -> Done<H> {
        let design = self.design(ship);
        let Some(weapon) = design.crew[gunner].weapon else {
            return Ok(());
        };
        let distance = self.view().distance(ship, target);
        let pool = self.view().shot_pool(ship, gunner, weapon, distance);
        let shot = Shot {
            gunner: pool.roller(),
            weapon,
            target,
        };
        self.ship(ship).crew[gunner].acted_in = self.round();
        if distance > self.view().range(ship, weapon) {
            self.report(Event::OutOfRange(shot));
            return Ok(());
        }
        let dodge = self.dodge(target)?;
        let pool = self.with_pirate_dice(pool)?;
        self.roll_shot(shot, pool, design.weapons[weapon].dm, dodge)
    }

    /// The same with its numbers at hand. Its pool is one sum, so a host that names each modifier has no use for it.
    #[inline(always)]
    pub(super) fn shoot_as_planned(&mut self, plan: PlannedShot) -> Done<H> {
        let PlannedShot {
            ship, gun, target, ..
        } = plan;
        let pool = Pool {
            purpose: purpose::SHOT,
            ship,
            person: gun.gunner,
            dice: H::Tally::default(),
        };
        let pool = pool.plus(plan.pool, Role::Gunner.profile(), "S-FIRE-3");
        let shot = Shot {
            gunner: pool.roller(),
            weapon: gun.weapon,
            target,
        };
        self.ship(ship).crew[gun.gunner].acted_in = self.round();
        let dodge = self.dodge(target)?;
        self.roll_shot(shot, pool, gun.dm, dodge)
    }

    #[inline(always)]
    fn roll_shot(&mut self, shot: Shot, pool: Pool<H::Tally>, dm: i32, dodge: Dodge) -> Done<H> {
        let (house, target) = (self.house(), shot.target);
        let successes = self.throw(
            pool,
            dodge.surplus,
            Some(needed(dodge.successes, house.defender_wins_ties)),
        )?;
        // S-DODGE-4. On a shield a miss is played as no damage, which spares a simulation a branch that it cannot foresee.
        let margin = margin(successes, dodge.successes, house.defender_wins_ties);
        let is_hit = margin.is_some();
        let if_hit = hit_damage(margin.unwrap_or(0), dm, house.damage_adds);
        let damage = std::hint::select_unpredictable(is_hit, if_hit, 0);
        if self.view().is_shielded(target) {
            // S-DMG-3, S-DMG-4.
            let theirs = self.ship(target);
            let caught = damage.min(theirs.shield);
            theirs.shield -= caught;
            let shield = theirs.shield;
            self.report(if is_hit {
                Event::ShieldHit {
                    shot,
                    damage,
                    shield,
                }
            } else {
                Event::Miss(shot)
            });
            if house.overflow_carries || house.shield_hits_roll {
                let left = is_hit.then_some(damage - caught);
                self.reborrow().after_shield(shot, left)?;
            }
        } else if is_hit {
            self.hit_ship(shot, damage)?;
        } else {
            self.report(Event::Miss(shot));
        }
        Ok(())
    }

    /// What house rules add to a shot at a shield. A hit has `left` so much of its damage.
    #[cold]
    #[inline(never)]
    fn after_shield(&mut self, shot: Shot, left: Option<i32>) -> Done<H> {
        match left {
            Some(damage @ 1..) if self.house().overflow_carries => self.hit_ship(shot, damage),
            Some(_) if self.house().shield_hits_roll => self.shake(shot.target, shot.gunner),
            Some(_) | None => Ok(()),
        }
    }

    #[inline(always)]
    fn hit_ship(&mut self, shot: Shot, damage: i32) -> Done<H> {
        let target = shot.target;
        let damage = damage_dealt(
            damage,
            false,
            self.state.ships[target].is_down(Location::Hull),
        );
        self.report(Event::Hit { shot, damage });
        self.penetrate(target, shot.gunner, damage)
    }
}
