//! What all a ship's mounts could do to another from a band. It is kept until one of the two changes.

use super::worth::{SHARE_STRIKING, share_arriving};
use crate::engine::{MountId, Roller, ShipId, Sum, Tally};
use crate::games::traveller::View;
use crate::games::traveller::band::Band;
use crate::games::traveller::design::Program;
use crate::games::traveller::odds::{Key, Recent, missile_damage};
use crate::games::traveller::order::{Operator, Shot};
use crate::games::traveller::rules::{Position, linked};
use crate::games::traveller::state::Salvo;
use crate::games::traveller::weapon::{Housing, WeaponKind};

thread_local! {
    static KEPT: Recent = const { Recent::empty() };
}

impl View<'_> {
    /// The mean damage a round that one ship could do to another from a band, with each mount at its best.
    pub fn firepower(self, ship: ShipId, target: ShipId, band: Band) -> f32 {
        if self.needs_heavy_worth(ship, target) {
            let fire = self.heavy_fire(ship, target, band);
            return fire.guns + fire.salvos;
        }
        self.kept_fire(ship, target, band, true)
    }

    /// The same without missiles.
    pub fn direct_firepower(self, ship: ShipId, target: ShipId, band: Band) -> f32 {
        if self.needs_heavy_worth(ship, target) {
            return self.heavy_fire(ship, target, band).guns;
        }
        self.kept_fire(ship, target, band, false)
    }

    #[inline(always)]
    pub fn supposed_position(self, ship: ShipId, target: ShipId, band: Band) -> Position {
        let prospect = if band <= Band::Close {
            self.dogfight_prospect(ship, target)
        } else {
            0
        };
        Position {
            band,
            dogfight_margin: (prospect != 0).then_some(prospect),
            aid: 0,
        }
    }

    #[inline(always)]
    fn kept_fire(self, ship: ShipId, target: ShipId, band: Band, with_salvo: bool) -> f32 {
        let position = self.supposed_position(ship, target, band);
        let Some(key) = self.key_of_fire(ship, target, position, with_salvo) else {
            return self.core_fire(ship, target, band, with_salvo);
        };
        if let Some(fire) = KEPT.with(
            #[inline(always)]
            |kept| kept.get(key),
        ) {
            debug_assert_eq!(fire, self.core_fire(ship, target, band, with_salvo));
            return fire;
        }
        let fire = self.core_fire(ship, target, band, with_salvo);
        KEPT.with(
            #[inline(always)]
            |kept| kept.keep(key, fire),
        );
        fire
    }

    /// All that [`Self::core_fire`] depends on. There is no key unless every mount fires as it has planned.
    #[inline(always)]
    fn key_of_fire(
        self,
        ship: ShipId,
        target: ShipId,
        position: Position,
        with_salvo: bool,
    ) -> Option<Key> {
        if !self.follows_plans() {
            return None;
        }
        let ours = self.ship(ship);
        let mut armament = 1_u64;
        for mount in &ours.mounts {
            if mount.powered && mount.plan.fingerprint != 0 {
                mount.plan.operator?;
                let has_missiles = mount.magazine.missiles + ours.condition.stores.missiles > 0;
                armament =
                    (armament.rotate_left(29) ^ mount.plan.fingerprint ^ u64::from(has_missiles))
                        .wrapping_mul(0x9E37_79B9_7F4A_7C15);
            }
        }
        let band = position.band;
        let check = self.check_for_any_gun::<Sum>(Roller::ship(ship), target, position, 0);
        let flags = u8::from(with_salvo)
            | u8::from(check.luck.boon) << 1
            | u8::from(self.sensor_reach(ship) >= Some(band)) << 2
            | u8::from(self.house().crit_table_2022) << 3
            | u8::from(self.house().missile_minimum_one) << 4
            | ((position.dogfight_margin.unwrap_or(0) + 2) as u8) << 5;
        let smart = self.smart_dm(&Salvo::empty(ship, target, band));
        let small = u32::from_le_bytes([flags, band as u8, check.dms.total() as u8, smart as u8]);
        let armour = self.ship(target).condition.armour as u32;
        Some([armament, u64::from(small) | u64::from(armour) << 32])
    }

    /// By the core rules: the mean damage of its guns, and of the salvo of the mounts that do better to launch.
    #[inline(never)]
    fn core_fire(self, ship: ShipId, target: ShipId, band: Band, with_salvo: bool) -> f32 {
        let design = self.design(ship);
        let ours = self.ship(ship);
        let armour = self.ship(target).condition.armour;
        let position = self.supposed_position(ship, target, band);
        let for_any_gun = self.check_for_any_gun::<Sum>(Roller::ship(ship), target, position, 0);
        let follows_plans = self.follows_plans();
        let mut is_pilot_free = ours.pilot.is_some();
        let mut direct = 0.0;
        let (mut missiles, mut dice) = (0, 0);
        for ((mount, built), mount_state) in design.mounts.iter_enumerated().zip(&ours.mounts) {
            if !mount_state.powered
                || mount_state.working & built.attackers == 0
                || !built.housing.bears(|| position.dogfight_margin)
            {
                continue;
            }
            let (by, is_planned) = match mount_state.plan.operator {
                Some((by, _)) => (by, follows_plans),
                None if design.software[Program::FireControl] > 0 => (Operator::FireControl, false),
                None if built.housing == Housing::Turret && std::mem::take(&mut is_pilot_free) => {
                    (Operator::Pilot, false)
                }
                None => continue,
            };
            let mut best = 0.0_f32;
            let mut racks = None;
            for gun in mount_state.plan.guns() {
                if band > gun.reach {
                    continue;
                }
                if gun.kind == WeaponKind::Missile {
                    let has_any =
                        mount_state.magazine.missiles + ours.condition.stores.missiles > 0;
                    racks = has_any.then_some(gun);
                    continue;
                }
                let worth = if is_planned {
                    self.with_gun(for_any_gun.clone(), gun)
                        .mean_damage(gun.damage_roll(armour))
                } else {
                    self.worth_from(
                        ship,
                        mount,
                        Shot::plain(target, gun.weapon.into(), by),
                        position,
                    )
                };
                if worth > best {
                    best = worth;
                }
            }
            if let Some(racks) = racks
                && self.sensor_reach(ship) >= Some(band)
                && linked(racks.firing) as f32 * missile_damage(racks.dice, armour) * SHARE_STRIKING
                    > best
            {
                missiles += linked(racks.firing) as i32;
                dice = racks.dice;
            } else {
                direct += best;
            }
        }
        if missiles == 0 || !with_salvo {
            return direct;
        }
        let salvo = Salvo {
            missiles,
            dice,
            ..Salvo::empty(ship, target, band)
        };
        direct + self.salvo_worth(&salvo, 0) * share_arriving(band)
    }

    #[inline(never)]
    fn worth_from(self, ship: ShipId, mount: MountId, shot: Shot, position: Position) -> f32 {
        let (check, roll) = self.attack_from(ship, mount, shot, position);
        check.mean_damage(roll)
    }
}
