//! What is common to all of a ship's attacks on one target.

use super::{Check, DamageRoll, Gun, target_size_dm};
use crate::engine::{Roller, ShipId, Sum, Tally, Verdict, barred_unless};
use crate::games::traveller::band::{AtRange, Band};
use crate::games::traveller::weapon::{Housing, WeaponKind};
use crate::games::traveller::{View, purpose};
use crate::text::id;

/// What the Manoeuvre Step has settled about an attack.
#[derive(Clone, Copy)]
pub struct Position {
    pub band: Band,
    /// By how much the attacker won their dogfight, if they had one.
    pub dogfight_margin: Option<i32>,
    /// T-MAN-3.
    pub aid: i32,
}

impl Position {
    /// With `points` of Fire Control.
    #[inline(always)]
    pub(super) fn add_dms(self, dms: &mut impl Tally, points: u8) {
        dms.add(self.band.attack_dm(), AtRange(self.band), "T-RANGE-1");
        dms.add(self.aid, id!("traveller-rule-dm-aid-gunners"), "T-MAN-3");
        dms.add(
            points.into(),
            id!("traveller-rule-dm-fire-control"),
            "T-SOFT-3",
        );
        dms.add(
            self.dogfight_margin.map_or(0, |margin| 2 * margin.signum()),
            id!("traveller-rule-dm-dogfight"),
            "T-DOG-4",
        );
    }

    /// Whether a weapon can be brought to bear from here (T-ATK-3, T-SENS-6, T-DOG-5, T-DOG-9).
    #[inline(always)]
    pub(super) fn may_reach(
        self,
        housing: Housing,
        kind: WeaponKind,
        reach: Band,
        senses: impl FnOnce() -> bool,
    ) -> Verdict {
        barred_unless(
            self.band <= reach,
            "T-ATK-3",
            id!("traveller-rule-barred-out-of-reach"),
        )?;
        barred_unless(
            kind != WeaponKind::Missile || senses(),
            "T-SENS-6",
            id!("traveller-rule-barred-target-beyond-sensors"),
        )?;
        barred_unless(
            housing.bears(self.dogfight_margin),
            "T-DOG-9",
            id!("traveller-rule-barred-fixed-mount-does-not-bear"),
        )
    }
}

/// A target with the summed modifiers and the protection that any of a ship's [`Gun`]s would meet. It lasts for a
/// turn's shots, as far as [`View::follow_up`] allows.
#[derive(Clone, Copy)]
pub struct FiringSolution {
    pub target: ShipId,
    pub position: Position,
    pub armour: i32,
    dm: i32,
    has_boon: bool,
    evade: i32,
}

impl FiringSolution {
    #[inline(always)]
    pub fn damage_roll(&self, gun: &Gun) -> DamageRoll {
        gun.damage_roll(self.armour)
    }
}

impl View<'_> {
    #[inline(always)]
    pub fn position(self, ship: ShipId, target: ShipId) -> Position {
        Position {
            band: self.band(ship, target),
            dogfight_margin: self.dogfight_margin(ship, target),
            aid: self.ship(ship).now.aid,
        }
    }

    /// T-SOFT-2, T-LOCK-2, T-ED-6: what bears on every attack, direct or by salvo.
    #[inline(always)]
    pub fn add_target_dms<T: Tally>(self, check: &mut Check<T>, target: ShipId) {
        check.dms.add_enemy(
            -self.evade(target),
            id!("traveller-rule-dm-evade"),
            "T-SOFT-2",
        );
        if self.ship(check.roller.ship).locks.has(target) {
            check.luck.boon = !self.house().lock_plus_two;
            if check.luck.boon {
                check
                    .dms
                    .mention(id!("traveller-rule-boon-lock"), "T-LOCK-2");
            }
            check.dms.add(
                2 * i32::from(self.house().lock_plus_two),
                id!("traveller-rule-dm-sensor-lock"),
                "T-ED-1",
            );
        }
        if self.house().target_size_dm {
            check.dms.add_enemy(
                target_size_dm(self.design(target).tons),
                id!("traveller-rule-dm-target-size"),
                "T-ED-6",
            );
        }
    }

    #[inline(always)]
    pub fn aim_at(self, ship: ShipId, target: ShipId) -> FiringSolution {
        self.aim_from(ship, target, self.position(ship, target))
    }

    /// From a position that the ship need not be in.
    #[inline(always)]
    pub fn aim_from(self, ship: ShipId, target: ShipId, position: Position) -> FiringSolution {
        let mut check = Check::average(purpose::ATTACK, Roller::ship(ship), Sum::default());
        position.add_dms(&mut check.dms, 0);
        self.add_target_dms(&mut check, target);
        let theirs = self.ship(target);
        FiringSolution {
            target,
            position,
            armour: theirs.condition.armour,
            dm: check.dms.total(),
            has_boon: check.luck.boon,
            evade: self.evade(target),
        }
    }

    /// An aim after a shot, with the Armour that criticals have left. There is none if they have wrecked the target
    /// or changed how it evades.
    #[inline(always)]
    pub fn follow_up(self, aim: FiringSolution) -> Option<FiringSolution> {
        let theirs = &self.ship(aim.target).condition;
        (theirs.hull > 0 && self.evade(aim.target) == aim.evade).then_some(FiringSolution {
            armour: theirs.armour,
            ..aim
        })
    }

    #[inline(always)]
    pub fn reaches(self, ship: ShipId, aim: &FiringSolution, gun: &Gun) -> bool {
        let senses = || self.senses(ship, aim.target);
        aim.position
            .may_reach(gun.housing, gun.kind, gun.reach, senses)
            .is_ok()
    }

    /// A gun's attack roll with `points` of Fire Control. Its modifiers are one sum, so a host that names each has no use for it.
    #[inline(always)]
    pub fn planned_check<T: Tally>(
        self,
        operator: Roller,
        aim: &FiringSolution,
        gun: &Gun,
        points: u8,
    ) -> Check<T> {
        let mut check = Check::average(purpose::ATTACK, operator, T::default());
        check.luck.boon = aim.has_boon;
        if gun.is_impaired {
            self.impair(&mut check);
        }
        check.plus(
            aim.dm + gun.dm + i32::from(points),
            id!("traveller-rule-dm-weapon"),
            "T-ATK-1",
        )
    }
}
