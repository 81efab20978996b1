//! What all a ship's mounts could do to another from a band.

use super::worth::{SHARE_STRIKING, share_arriving};
use crate::engine::{MountId, Roller, ShipId, Sum};
use crate::games::traveller::View;
use crate::games::traveller::band::Band;
use crate::games::traveller::design::Program;
use crate::games::traveller::odds::missile_damage;
use crate::games::traveller::order::{Operator, Shot};
use crate::games::traveller::rules::{Position, linked};
use crate::games::traveller::state::Salvo;
use crate::games::traveller::weapon::{Housing, WeaponKind};

/// The mean of a round's attacks on one ship.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fire {
    pub guns: f32,
    pub salvos: f32,
    /// What Ion hits are worth, though they cost no Hull.
    pub drain: f32,
}

impl Fire {
    pub const NONE: Self = Self {
        guns: 0.0,
        salvos: 0.0,
        drain: 0.0,
    };

    pub fn total(self) -> f32 {
        self.guns + self.salvos + self.drain
    }
}

impl View<'_> {
    /// The mean damage a round that one ship could do to another from a band, with each mount at its best.
    #[inline(always)]
    pub fn firepower(self, ship: ShipId, target: ShipId, band: Band) -> f32 {
        let fire = self.fire(ship, target, band);
        fire.guns + fire.salvos
    }

    /// The same without missiles.
    #[inline(always)]
    pub fn direct_firepower(self, ship: ShipId, target: ShipId, band: Band) -> f32 {
        self.fire(ship, target, band).guns
    }

    /// What a round's Ion hits are worth.
    #[inline]
    pub fn drain_power(self, ship: ShipId, target: ShipId, band: Band) -> f32 {
        if self.design(ship).digest.has_ion {
            self.fire(ship, target, band).drain
        } else {
            0.0
        }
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

    /// By the core rules: the mean damage of its guns, and of the salvo of the mounts that do better to launch.
    #[inline(never)]
    pub fn core_fire(self, ship: ShipId, target: ShipId, position: Position) -> Fire {
        let design = self.design(ship);
        let ours = self.ship(ship);
        let armour = self.ship(target).condition.armour;
        let (band, aim) = (position.band, self.aim_from(ship, target, position));
        let follows_plans = self.follows_plans();
        let mut is_pilot_free = ours.pilot.is_some();
        let mut direct = 0.0;
        let (mut missiles, mut dice) = (0, 0);
        for ((mount, built), mount_state) in design.mounts.iter_enumerated().zip(&ours.mounts) {
            if !mount_state.powered
                || mount_state.working & built.attackers == 0
                || !built.housing.bears(position.dogfight_margin)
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
                    self.planned_check::<Sum>(Roller::ship(ship), &aim, gun, 0)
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
        let guns = Fire {
            guns: direct,
            ..Fire::NONE
        };
        if missiles == 0 {
            return guns;
        }
        let salvo = Salvo {
            missiles,
            dice,
            ..Salvo::empty(ship, target, band)
        };
        Fire {
            salvos: self.salvo_worth(&salvo, 0) * share_arriving(band),
            ..guns
        }
    }

    #[inline(never)]
    fn worth_from(self, ship: ShipId, mount: MountId, shot: Shot, position: Position) -> f32 {
        let (check, roll) = self.attack_from(ship, mount, shot, position);
        check.mean_damage(roll)
    }
}
