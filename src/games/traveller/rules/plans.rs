//! A mount's plain attacks, worked out when its weapons or its operator change, and not for every shot.

use super::attack::{add_mount_dms, linked};
use super::check::add_person_dms;
use super::{DamageRoll, FiringSolution};
use crate::engine::{MountId, PersonId, ShipId, Sum, Tally, seldom};
use crate::games::traveller::View;
use crate::games::traveller::band::Band;
use crate::games::traveller::crew::Characteristic;
use crate::games::traveller::design::Design;
use crate::games::traveller::order::{Job, Operator, Order, Post, Shot};
use crate::games::traveller::state::{MountState, Ship};
use crate::games::traveller::weapon::{Housing, MOST_WEAPONS, WeaponKind, WeaponSet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FiringPlan {
    /// Who works the mount in the ordinary way, if anyone does. A ship that needs High Guard plans no shots, since
    /// its attacks depend on much else.
    pub operator: Option<(Operator, PersonId)>,
    /// All that it was made from, besides the design: the operator, and which weapons work and are impaired.
    pub stamp: u64,
    /// The farthest that any of its guns fires directly.
    pub direct_reach: Option<Band>,
    /// The sum of `Weapon::weight` over its guns.
    pub weight: i64,
    /// The most Armour that the dice of its first weapon plainly beat at Short, if that one works and fires directly.
    pub beats_armour: Option<i32>,
    guns: [Option<Gun>; MOST_WEAPONS],
}

/// A mount's working weapons of one type that attacks, which fire together (T-ATK-5).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gun {
    /// The first weapon of the type.
    pub weapon: u8,
    pub firing: WeaponSet,
    pub kind: WeaponKind,
    pub reach: Band,
    pub dice: u8,
    pub(super) housing: Housing,
    pub(super) is_impaired: bool,
    /// What the operator and the weapon bring to the attack roll.
    pub(super) dm: i32,
    /// What the weapon and its linking add to the damage dice.
    bonus: i32,
    multiple: i32,
}

/// A shot with all its numbers: its gun's, and those of its ship's aim.
#[derive(Clone, Copy)]
pub struct PlannedShot {
    pub ship: ShipId,
    pub mount: MountId,
    pub by: Operator,
    pub gunner: PersonId,
    pub gun: Gun,
    pub aim: FiringSolution,
    /// Of Fire Control.
    pub points: u8,
}

impl PlannedShot {
    #[inline(always)]
    pub fn shot(&self) -> Shot {
        Shot {
            points: self.points,
            ..Shot::plain(self.aim.target, self.gun.weapon.into(), self.by)
        }
    }
}

impl From<PlannedShot> for (Post, Order) {
    fn from(plan: PlannedShot) -> Self {
        let post = Post {
            ship: plan.ship,
            job: Job::Mount(plan.mount),
        };
        (post, Order::Fire(plan.shot()))
    }
}

impl FiringPlan {
    /// In listed order.
    #[inline(always)]
    pub fn guns(&self) -> impl Iterator<Item = &Gun> {
        self.guns.iter().map_while(Option::as_ref)
    }
}

impl Gun {
    /// By the core rules.
    #[inline(always)]
    pub fn is_loaded(&self, mount: &MountState) -> bool {
        self.kind != WeaponKind::Missile || mount.magazine.missiles > 0
    }

    /// What its racks would launch (T-MSL-2).
    #[inline(always)]
    pub fn missiles(&self, mount: &MountState) -> i32 {
        (linked(self.firing) as i32).min(mount.magazine.missiles)
    }

    #[inline(always)]
    pub fn damage_roll(&self, armour: i32) -> DamageRoll {
        DamageRoll {
            dice: self.dice,
            linked_bonus: 0,
            bonus: self.bonus,
            armour,
            multiple: self.multiple,
            striking: None,
            terms: None,
        }
    }
}

impl MountState {
    #[inline(never)]
    fn make_plan(
        &mut self,
        design: &Design,
        mount: MountId,
        operator: Option<(Operator, PersonId)>,
        stamp: u64,
    ) {
        let built = &design.mounts[mount];
        let first = built.weapons.first().filter(|weapon| {
            self.working & 1 == 1 && weapon.kind.is_direct() && weapon.reach >= Band::Short
        });
        self.plan = FiringPlan {
            operator,
            stamp,
            beats_armour: first
                .map(|weapon| 3 * i32::from(weapon.dice) + weapon.bonus + weapon.dm - 4),
            ..FiringPlan::default()
        };
        let mut left = self.working & built.attackers;
        let mut places = self.plan.guns.iter_mut();
        // A type is listed where its first weapon is, whether that one works or not.
        for (index, (weapon, same_type)) in built.weapons.iter().zip(built.same_type).enumerate() {
            let firing = same_type & left;
            if firing == 0 {
                continue;
            }
            left &= !firing;
            let mut dms = Sum::default();
            if let Some((by, person)) = operator {
                add_person_dms(
                    &mut dms,
                    &design.crew[person],
                    built.skill(),
                    Characteristic::Dex,
                );
                add_mount_dms(&mut dms, built, weapon, by);
            }
            let roll = DamageRoll::plain(weapon, linked(firing), 0);
            if let Some(place) = places.next() {
                *place = Some(Gun {
                    weapon: index as u8,
                    firing,
                    kind: weapon.kind,
                    reach: weapon.reach,
                    dice: roll.dice,
                    housing: built.housing,
                    is_impaired: firing & self.impaired != 0,
                    dm: dms.total(),
                    bonus: roll.bonus + roll.linked_bonus,
                    multiple: roll.multiple,
                });
            }
            if weapon.kind.is_direct() {
                self.plan.direct_reach = self.plan.direct_reach.max(Some(weapon.reach));
            }
            self.plan.weight = self
                .plan
                .weight
                .saturating_add(weapon.weight(linked(firing)));
        }
    }
}

impl Ship {
    /// After a change of its design.
    pub(super) fn forget_plans(&mut self) {
        for mount in &mut self.mounts {
            mount.plan = FiringPlan::default();
        }
    }

    /// Plans anew for each mount whose operator or weapons have changed.
    pub fn update_plans(&mut self, design: &Design) {
        for mount in design.mounts.indices() {
            self.update_plan(design, mount);
        }
    }

    #[inline(always)]
    pub(super) fn update_plan(&mut self, design: &Design, mount: MountId) {
        let state = &self.mounts[mount];
        let by = state
            .usual_operator(&design.mounts[mount], self)
            .filter(|_| !design.is_high_guard);
        let operator = by.and_then(|by| Some((by, state.operator(self, by)?)));
        let who = operator.map_or(0, |(by, person)| {
            (person.index() as u64) << 8 | (by as u64 + 1)
        });
        let stamp = who << 16 | u64::from(state.impaired) << 8 | u64::from(state.working);
        if stamp != state.plan.stamp {
            self.mounts[mount].make_plan(design, mount, operator, stamp);
        }
    }
}

impl<'a> View<'a> {
    /// Whether the firing plans leave nothing out: neither High Guard nor a referee's modifier bears on an attack.
    #[inline(always)]
    pub fn follows_plans(self) -> bool {
        !self.state.uses_high_guard() && !seldom(!self.setup.modifiers.is_empty())
    }

    /// Whether a mount's plain shots by this operator are as it has planned them.
    #[inline(always)]
    pub fn keeps_to_plan(self, mount: &MountState, by: Operator) -> bool {
        self.follows_plans()
            && mount.powered
            && mount.defended_in != self.round()
            && mount.plan.operator.is_some_and(|(usual, _)| usual == by)
    }

    /// The gun that a shot fires, if it is as its mount has planned but for Fire Control.
    #[inline(always)]
    pub fn planned_gun(self, ship: ShipId, mount: MountId, shot: Shot) -> Option<&'a Gun> {
        let state = &self.ship(ship).mounts[mount];
        let is_plain = shot.called.is_none() && shot.load.is_none() && !shot.spare_impaired;
        if !is_plain || !self.keeps_to_plan(state, shot.by) {
            return None;
        }
        state.plan.guns().find(|gun| gun.weapon == shot.weapon)
    }

    #[inline(always)]
    pub(super) fn planned_shot(
        self,
        ship: ShipId,
        mount: MountId,
        shot: Shot,
    ) -> Option<PlannedShot> {
        let gun = *self.planned_gun(ship, mount, shot)?;
        let (by, gunner) = self.ship(ship).mounts[mount].plan.operator?;
        Some(PlannedShot {
            ship,
            mount,
            by,
            gunner,
            gun,
            aim: self.aim_at(ship, shot.target),
            points: shot.points,
        })
    }
}
