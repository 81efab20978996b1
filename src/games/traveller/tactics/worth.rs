//! What attacks are worth, in mean Hull points. Every modifier and every point of damage comes from the rules.

use super::heavy_worth::Overkill;
use crate::engine::{MountId, Roller, ShipId, Sum};
use crate::games::traveller::band::Band;
use crate::games::traveller::odds::missile_damage;
use crate::games::traveller::order::{Shot, Threat};
use crate::games::traveller::rules::{DamageRoll, FiringSolution, Gun};
use crate::games::traveller::state::{MountState, Salvo};
use crate::games::traveller::traits::Trait;
use crate::games::traveller::weapon::{MISSILE_DICE, Weapon, WeaponKind};
use crate::games::traveller::{View, purpose};

/// About the share of a rack's missiles that strike, when it is weighed against the mount's other weapons.
pub const SHARE_STRIKING: f32 = 0.5;

const GOOD_EFFECT: i32 = 5;

/// How much a salvo is worth for the time it flies, in which it is jammed or its target dies.
pub fn share_arriving(from: Band) -> f32 {
    match from {
        Band::Adjacent | Band::Close | Band::Short | Band::Medium => 1.0,
        Band::Long => 0.8,
        Band::VeryLong => 0.35,
        Band::Distant => 0.1,
    }
}

#[inline(always)]
fn with_a_good_roll(roll: DamageRoll) -> f32 {
    if roll.has(Trait::Ion) {
        return 0.0;
    }
    // A multiple magnifies luck too.
    let a_die = if roll.multiple > 1 { 5 } else { 4 };
    // The Effect is fixed, so that the pilot who waits for a shot and the gunner who fires it judge it alike.
    roll.damage(a_die * i32::from(roll.dice), GOOD_EFFECT, 0) as f32
}

#[inline(always)]
fn weight_of(mount: &MountState) -> i64 {
    if mount.powered { mount.plan.weight } else { 0 }
}

impl Weapon {
    /// What so many could do together before Armour, if all hit well.
    #[inline]
    pub fn weight(&self, linked: u32) -> i64 {
        let rolled =
            i64::from(7 * i32::from(self.dice) / 2 + self.bonus.max(0)) * i64::from(self.times);
        let times = i64::from(self.multiple) * i64::from(self.rate) * i64::from(linked);
        (rolled + i64::from(GOOD_EFFECT)).saturating_mul(times)
    }
}

impl Gun {
    /// See [`View::shot_at_its_best`].
    #[inline(always)]
    pub fn at_its_best(&self, mount: &MountState, armour: i32) -> f32 {
        if self.kind == WeaponKind::Missile {
            self.missiles(mount) as f32 * missile_damage(self.dice, armour)
        } else {
            with_a_good_roll(self.damage_roll(armour))
        }
    }
}

impl<'a> View<'a> {
    pub fn salvo_worth(self, salvo: &Salvo, dodge: i32) -> f32 {
        if self.state.uses_high_guard() {
            return self.typed_salvo_worth(salvo, dodge, &self.overkill(salvo.target));
        }
        self.core_salvo_worth(salvo, dodge)
    }

    #[inline(always)]
    fn core_salvo_worth(self, salvo: &Salvo, dodge: i32) -> f32 {
        let roll = self.core_salvo_roll(salvo);
        self.core_salvo_check::<Sum>(salvo)
            .dodged(dodge)
            .mean_damage(roll)
    }

    #[inline(never)]
    pub fn typed_salvo_worth(self, salvo: &Salvo, dodge: i32, overkill: &Overkill) -> f32 {
        let (check, roll) = (
            self.salvo_check::<Sum>(salvo, dodge),
            self.salvo_damage_roll(salvo),
        );
        if self.needs_heavy_worth(salvo.launcher, salvo.target) {
            self.heavy_worth(&check, &roll, salvo.target, overkill)
        } else {
            check.mean_damage(roll)
        }
    }

    /// What one mount could do before Armour, with every weapon hitting well. No odds go into it, so it is quick.
    #[inline]
    pub fn weight_of_mount(self, ship: ShipId, mount: MountId) -> i64 {
        weight_of(&self.ship(ship).mounts[mount])
    }

    /// The same for the whole ship.
    #[inline]
    pub fn weight_of_fire(self, ship: ShipId) -> i64 {
        let mounts = self.ship(ship).mounts.iter().map(weight_of);
        mounts
            .fold(0, i64::saturating_add)
            .saturating_mul(self.craft_fighting(ship).into())
    }

    /// Whether its fire at close quarters makes at least `enough`, which is small. A manned gun whose dice plainly beat the Armour settles it.
    #[inline(always)]
    pub fn can_hurt(self, ship: ShipId, target: ShipId, enough: f32) -> bool {
        let armour = self.ship(target).condition.armour;
        let is_plain = !self.needs_heavy_worth(ship, target)
            && self.ship(ship).mounts.iter().any(|mount| {
                mount.plan.beats_armour >= Some(armour)
                    && mount.powered
                    && (mount.gunner.is_some() || mount.plan.operator.is_some())
            });
        is_plain || self.firepower_close_by(ship, target) >= enough
    }

    #[inline(never)]
    fn firepower_close_by(self, ship: ShipId, target: ShipId) -> f32 {
        self.firepower(ship, target, self.within_reach(ship, Band::Short))
    }

    /// What one more missile would do: one like the last launched at the ship, or else a stock one.
    pub fn missile_worth(self, target: ShipId) -> f32 {
        self.worth_of_one_like(self.last_salvo_at(target), target)
    }

    #[inline(always)]
    pub fn last_salvo_at(self, target: ShipId) -> Option<&'a Salvo> {
        self.state
            .salvos
            .iter()
            .rfind(|salvo| salvo.target == target)
    }

    #[inline(always)]
    pub fn worth_of_one_like(self, salvo: Option<&Salvo>, target: ShipId) -> f32 {
        if let Some(salvo) = salvo.filter(|salvo| !salvo.load.is_core()) {
            return self.each_missile(salvo);
        }
        missile_damage(
            salvo.map_or(MISSILE_DICE, |salvo| salvo.dice),
            self.ship(target).condition.armour,
        )
    }

    /// What the missiles in flight at a ship would do if all struck.
    #[inline]
    pub fn inbound_worth(self, target: ShipId) -> f32 {
        match self.ship(target).inbound {
            0 => 0.0,
            missiles => missiles as f32 * self.missile_worth(target),
        }
    }

    pub fn shot_worth(self, ship: ShipId, mount: MountId, shot: Shot, dodge: i32) -> f32 {
        match self.planned_gun(ship, mount, shot) {
            Some(gun) => {
                let aim = self.aim_at(ship, shot.target);
                self.gun_worth(
                    ship,
                    &self.ship(ship).mounts[mount],
                    gun,
                    &aim,
                    shot.points,
                    dodge,
                )
            }
            None => self.unplanned_worth(ship, mount, shot, dodge),
        }
    }

    /// The same with no dodge against one of the ship's enemies, or `None` if the rules bar the shot.
    #[inline(never)]
    pub fn worth_if_legal(self, ship: ShipId, mount: MountId, shot: Shot) -> Option<f32> {
        if shot.points == 0
            && let Some(gun) = self.planned_gun(ship, mount, shot)
        {
            let state = &self.ship(ship).mounts[mount];
            if !gun.is_loaded(state) {
                return None;
            }
            return self.gun_worth_if_legal(ship, state, gun, shot.target);
        }
        self.may_fire(ship, mount, shot).ok()?;
        Some(self.shot_worth(ship, mount, shot, 0))
    }

    /// The same for a loaded gun of a mount that keeps to its plan.
    #[inline(always)]
    pub fn gun_worth_if_legal(
        self,
        ship: ShipId,
        mount: &MountState,
        gun: &Gun,
        target: ShipId,
    ) -> Option<f32> {
        self.may_engage_enemy(ship, target).ok()?;
        let aim = self.aim_at(ship, target);
        if !self.reaches(ship, &aim, gun) {
            return None;
        }
        Some(self.gun_worth(ship, mount, gun, &aim, 0, 0))
    }

    #[inline(always)]
    fn gun_worth(
        self,
        ship: ShipId,
        mount: &MountState,
        gun: &Gun,
        aim: &FiringSolution,
        points: u8,
        dodge: i32,
    ) -> f32 {
        if gun.kind == WeaponKind::Missile {
            let salvo = Salvo {
                missiles: gun.missiles(mount),
                dice: gun.dice,
                ..Salvo::empty(ship, aim.target, aim.position.band)
            };
            return self.core_salvo_worth(&salvo, dodge) * share_arriving(salvo.from);
        }
        let check = self.planned_check::<Sum>(Roller::ship(ship), aim, gun, points);
        check.dodged(dodge).mean_damage(aim.damage_roll(gun))
    }

    #[inline(never)]
    fn unplanned_worth(self, ship: ShipId, mount: MountId, shot: Shot, dodge: i32) -> f32 {
        if self.design(ship).mounts[mount].weapons[usize::from(shot.weapon)].kind
            == WeaponKind::Missile
        {
            let salvo = self.salvo_from(ship, mount, shot);
            return self.salvo_worth(&salvo, dodge) * share_arriving(salvo.from);
        }
        let (check, roll) = (
            self.attack_check::<Sum>(ship, mount, shot, dodge),
            self.damage_roll(ship, mount, shot),
        );
        if self.needs_heavy_worth(ship, shot.target) {
            self.heavy_worth(&check, &roll, shot.target, &self.overkill(shot.target))
        } else {
            check.mean_damage(roll)
        }
    }

    /// What a shot does with a good roll. A salvo grows with every rack that joins it, so each missile counts as striking.
    pub fn shot_at_its_best(self, ship: ShipId, mount: MountId, shot: Shot) -> f32 {
        let armour = self.ship(shot.target).condition.armour;
        match self.planned_gun(ship, mount, shot) {
            Some(gun) => gun.at_its_best(&self.ship(ship).mounts[mount], armour),
            None => self.unplanned_at_its_best(ship, mount, shot),
        }
    }

    #[inline(never)]
    fn unplanned_at_its_best(self, ship: ShipId, mount: MountId, shot: Shot) -> f32 {
        if self.design(ship).mounts[mount].weapons[usize::from(shot.weapon)].kind
            != WeaponKind::Missile
        {
            return with_a_good_roll(self.damage_roll(ship, mount, shot));
        }
        self.salvo_at_its_best(&self.salvo_from(ship, mount, shot))
    }

    pub fn salvo_at_its_best(self, salvo: &Salvo) -> f32 {
        salvo.missiles as f32 * self.worth_of_one_like(Some(salvo), salvo.target)
    }

    pub fn threat_worth(self, threat: Threat, dodge: i32) -> f32 {
        match threat {
            Threat::Shot { from, mount, shot } => self.shot_worth(from, mount, shot, dodge),
            Threat::Salvo(place) => self.salvo_worth(&self.state.salvos[place], dodge),
        }
    }

    /// How a dogfight would go for `ship`: 1 if it should win, -1 if it should lose, else 0.
    pub fn dogfight_prospect(self, ship: ShipId, enemy: ShipId) -> i32 {
        if self.house().no_dogfights || !self.can_dogfight(ship) || !self.can_dogfight(enemy) {
            return 0;
        }
        let dms = |one| {
            self.dogfight_check::<Sum>(one, 1, self.ship(one).power.thrust)
                .base_effect()
        };
        ((dms(ship) - dms(enemy)) / 3).signum()
    }

    /// The mean DM that Aid Gunners would give.
    pub fn aid_worth(self, ship: ShipId) -> f32 {
        self.pilot_check::<Sum>(purpose::AID_GUNNERS, ship)
            .mean_task_chain()
    }
}
