//! What High Guard adds to direct fire: its DMs, its damage, and what it bars.

use super::{Check, DamageRoll, Striking, Target};
use crate::engine::{MountId, ShipId, Tally, Verdict, barred_unless, possible_if};
use crate::games::traveller::View;
use crate::games::traveller::band::Band;
use crate::games::traveller::design::Program;
use crate::games::traveller::order::{Shot, Volley};
use crate::games::traveller::traits::{Trait, Traits};
use crate::games::traveller::weapon::{Calibre, Weapon, WeaponKind};
use crate::text::id;

/// H-SPN-3.
const SMALLEST_SPINAL_TARGET: i32 = 2000;

/// H-TRT-2.
#[inline]
pub(super) fn add_orbital_dm(dms: &mut impl Tally, traits: Traits, target: Target) {
    let dm = if traits.has(Trait::OrbitalBombardment) {
        -12
    } else {
        -8 * i32::from(traits.has(Trait::OrbitalStrike))
    };
    dms.add_enemy(
        dm * i32::from(target.can_manoeuvre),
        id!("traveller-arms-dm-orbital"),
        "H-TRT-2",
    );
}

/// What a weapon's modifications and its target bring (H-MOD-1, H-TRT-2, H-BAY-3, H-BAY-4, H-SPN-3).
#[inline]
pub fn add_size_dms(dms: &mut impl Tally, weapon: &Weapon, target: Target, is_2022: bool) {
    dms.add(
        weapon.accuracy(),
        id!("traveller-arms-dm-accuracy"),
        "H-MOD-1",
    );
    add_orbital_dm(dms, weapon.traits, target);
    let Some(tons) = target.tons else { return };
    let (dm, rule) = match (weapon.calibre, tons) {
        (Calibre::Light, _) | (Calibre::Spinal, 10_001..) => return,
        (Calibre::Spinal, ..=5000) => (-8, "H-SPN-3"),
        (Calibre::Spinal, _) => (-4, "H-SPN-3"),
        (_, ..=100) => (-4, "H-BAY-3"),
        (_, ..=2000) => (-2, "H-BAY-3"),
        (Calibre::LargeBay, 3000..) if !is_2022 => {
            return dms.add_enemy(4, id!("traveller-arms-dm-large-bay"), "H-BAY-4");
        }
        (Calibre::SmallBay | Calibre::MediumBay | Calibre::LargeBay, _) => return,
    };
    dms.add_enemy(dm, id!("traveller-arms-dm-small-target"), rule);
}

/// H-SPN-4. `tons` are the firing ship's.
#[inline]
pub fn add_spinal_range_dm(dms: &mut impl Tally, weapon: &Weapon, tons: i32, band: Band) {
    let by_band = match tons {
        ..10_000 => [-4, -2, -1],
        10_000..=50_000 => [-6, -4, -2],
        50_001..=250_000 => [-8, -6, -4],
        250_001.. => [-10, -8, -6],
    };
    let dm = by_band
        .get(band as usize)
        .filter(|_| weapon.calibre == Calibre::Spinal);
    dms.add(
        dm.copied().unwrap_or(0),
        id!("traveller-arms-dm-spinal-range"),
        "H-SPN-4",
    );
}

impl Weapon {
    /// H-SPN-3.
    pub fn can_track(&self, tons: i32, is_moving: bool) -> bool {
        self.calibre != Calibre::Spinal || tons >= SMALLEST_SPINAL_TARGET || !is_moving
    }
}

impl View<'_> {
    #[inline(never)]
    pub(super) fn with_high_guard_dms<T: Tally>(
        self,
        mut check: Check<T>,
        mount: MountId,
        shot: Shot,
        band: Band,
    ) -> Check<T> {
        let ship = check.roller.ship;
        let design = self.design(ship);
        let weapon = &design.mounts[mount].weapons[usize::from(shot.weapon)];
        if check.roller.person.is_some() {
            check = self.with_crew_dms(check);
        }
        add_size_dms(
            &mut check.dms,
            weapon,
            self.as_target(shot.target),
            self.setup.options.has_high_guard_2022(),
        );
        add_spinal_range_dm(&mut check.dms, weapon, design.tons, band);
        let advanced =
            self.ship(ship).running[Program::AdvancedFireControl].saturating_sub(shot.points);
        check
            .plus(
                advanced.into(),
                id!("traveller-arms-dm-advanced-fire-control"),
                "H-SOFT-1",
            )
            .plus(
                self.fours(ship, mount, shot, Volley::Harmonised),
                id!("traveller-arms-dm-harmonised"),
                "H-BAT-2",
            )
            .plus(
                (self.craft_fighting(ship) - 1).max(0),
                id!("traveller-arms-dm-further-craft"),
                "H-SQN-2",
            )
    }

    #[inline(never)]
    pub(super) fn damage_by_traits(
        self,
        ship: ShipId,
        mount: MountId,
        shot: Shot,
        linked: u32,
    ) -> DamageRoll {
        let design = self.design(ship);
        let weapon = &design.mounts[mount].weapons[usize::from(shot.weapon)];
        let focus = 2 * self.fours(ship, mount, shot, Volley::Focused);
        let mut roll = DamageRoll::direct(
            weapon,
            linked,
            focus,
            self.as_target(shot.target),
            self.setup.options.has_high_guard_2022(),
        );
        if weapon.kind == WeaponKind::Sand {
            roll.dice = 0;
            roll.terms
                .iter_mut()
                .for_each(|terms| terms.traits = Traits::of(&[Trait::Sandcutter]));
        } else {
            roll.striking = design.squadron.map(|_| Striking {
                most: self.craft_fighting(ship),
                minimum_one: false,
            });
        }
        roll
    }

    #[inline(never)]
    pub(super) fn may_fire_by_traits(self, ship: ShipId, mount: MountId, shot: Shot) -> Verdict {
        let design = self.design(ship);
        let built = &design.mounts[mount];
        let weapon = &built.weapons[usize::from(shot.weapon)];
        let has_one_gunner = || self.can_volley(ship, mount, shot.by);
        possible_if(
            shot.volley == Volley::Separate || (has_one_gunner() && weapon.kind.is_direct()),
            id!("traveller-arms-barred-no-battery"),
        )?;
        possible_if(
            shot.load.is_none() || weapon.ammunition.is_some(),
            id!("traveller-rule-barred-magazine-empty"),
        )?;
        self.may_attack_at_all(ship)?;
        self.may_squadron_fire(ship, mount, shot)?;
        self.may_track(ship, mount, shot)
    }

    /// H-SPN-3, H-MSL-3.
    #[inline]
    pub(super) fn may_track(self, ship: ShipId, mount: MountId, shot: Shot) -> Verdict {
        let design = self.design(ship);
        let weapon = &design.mounts[mount].weapons[usize::from(shot.weapon)];
        let theirs = self.ship(shot.target);
        barred_unless(
            weapon.can_track(
                self.design(shot.target).tons,
                theirs.now.thrust_spent > 0 || self.reserve(shot.target) > 0,
            ),
            "H-SPN-3",
            id!("traveller-arms-barred-too-nimble"),
        )?;
        let band = self.band(ship, shot.target);
        let is_in_flight = weapon.kind == WeaponKind::Missile && band.flight() > 0;
        let launched = is_in_flight
            .then(|| self.load_for(ship, mount, shot))
            .flatten();
        barred_unless(
            launched.is_none_or(|load| design.ordnance(load).arrives(band)),
            "H-MSL-3",
            id!("traveller-arms-barred-too-slow"),
        )
    }
}
