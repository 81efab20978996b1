//! Quick estimates for tactics to weigh orders by. They use the rules' own modifiers, in floating point.

use crate::engine::{MountId, ShipId, Sum};
use crate::games::traveller::band::Band;
use crate::games::traveller::crew::{Characteristic, Skill};
use crate::games::traveller::design::Program;
use crate::games::traveller::order::{Operator, Shot, Threat};
use crate::games::traveller::rules::{Check, DamageRoll, Luck, missiles_stopped};
use crate::games::traveller::state::Salvo;
use crate::games::traveller::weapon::WeaponKind;
use crate::games::traveller::{View, purpose};

/// Ways in 216 to make 2 to 12 with plain dice, and with a Boon. A Bane mirrors the Boon.
const PLAIN: [f32; 11] = [6., 12., 18., 24., 30., 36., 30., 24., 18., 12., 6.];
const BOON: [f32; 11] = [1., 3., 7., 12., 19., 27., 34., 36., 34., 27., 16.];
const BANE: [f32; 11] = [16., 27., 34., 36., 34., 27., 19., 12., 7., 3., 1.];

/// The mean of some worth over a check's Effects.
#[inline(always)]
fn over_effects(luck: Luck, base_effect: i32, worth: impl Fn(i32) -> f32) -> f32 {
    let ways = if luck.boon == luck.bane {
        &PLAIN
    } else if luck.boon {
        &BOON
    } else {
        &BANE
    };
    (2..)
        .zip(ways)
        .map(|(dice, ways)| ways * worth(dice + base_effect))
        .sum::<f32>()
        / 216.0
}

impl Check<Sum> {
    #[inline]
    pub fn mean_of(&self, worth: impl Fn(i32) -> f32) -> f32 {
        over_effects(self.luck, self.base_effect(), worth)
    }

    pub fn likelihood(&self) -> f32 {
        self.mean_of(|effect| f32::from(effect >= 0))
    }

    pub fn mean_stopped(&self, missiles: i32) -> f32 {
        self.mean_of(|effect| missiles_stopped(effect, missiles, false) as f32)
    }
}

/// The chance that the first of two opposed checks wins, as a straight line through the middle of the curve.
pub fn likelihood_of_winning([ours, theirs]: &[Check<Sum>; 2]) -> f32 {
    (0.444 + 0.1 * (ours.dms.0 - theirs.dms.0) as f32).clamp(0.01, 0.99)
}

/// The mean of `dice` plus a constant, counting nothing below 0. The sum is taken as spread evenly about its mean.
fn mean_above_zero(dice: u8, plus: i32) -> f32 {
    let mean = 3.5 * f32::from(dice) + plus as f32;
    let spread = 1.7 + 1.2 * f32::from(dice);
    let overlap = (mean + spread).max(0.0);
    if mean >= spread {
        mean
    } else {
        overlap * overlap / (4.0 * spread)
    }
}

#[inline]
pub fn direct_damage(luck: Luck, base_effect: i32, damage_roll: DamageRoll) -> f32 {
    let plus = damage_roll.bonus + damage_roll.linked_bonus - damage_roll.armour;
    damage_roll.multiple as f32
        * over_effects(luck, base_effect, |effect| {
            if effect < 0 {
                0.0
            } else {
                mean_above_zero(damage_roll.dice, plus + effect)
            }
        })
}

#[inline]
fn missile_damage(luck: Luck, base_effect: i32, missiles: i32, dice: u8, armour: i32) -> f32 {
    mean_above_zero(dice, -armour)
        * over_effects(luck, base_effect, |effect| {
            missiles_stopped(effect, missiles, false) as f32
        })
}

impl View<'_> {
    pub fn salvo_worth(self, salvo: &Salvo, dodge: i32) -> f32 {
        let check = self.salvo_check::<Sum>(salvo, dodge);
        missile_damage(
            check.luck,
            check.base_effect(),
            salvo.missiles,
            salvo.dice,
            self.ship(salvo.target).condition.armour,
        )
    }

    /// What one more missile in a large salvo does.
    pub fn missile_worth(self, target: ShipId) -> f32 {
        mean_above_zero(4, -self.ship(target).condition.armour)
    }

    pub fn shot_worth(self, ship: ShipId, mount: MountId, shot: Shot, dodge: i32) -> f32 {
        if self.design(ship).mounts[mount].weapons[usize::from(shot.weapon)].kind
            == WeaponKind::Missile
        {
            let salvo = self.salvo_from(ship, mount, shot);
            return self.salvo_worth(&salvo, dodge) * share_arriving(salvo.from);
        }
        let check = self.attack_check::<Sum>(ship, mount, shot, dodge);
        direct_damage(
            check.luck,
            check.base_effect(),
            self.damage_roll(ship, mount, shot),
        )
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
        let [ours, theirs] = [ship, enemy].map(|one| {
            self.dogfight_check::<Sum>(one, 1, self.ship(one).power.thrust)
                .dms
                .0
        });
        ((ours - theirs) / 3).signum()
    }

    /// The mean damage a round that one ship could do to another from a band.
    pub fn firepower(self, ship: ShipId, target: ShipId, band: Band) -> f32 {
        let design = self.design(ship);
        let ours = self.ship(ship);
        let armour = self.ship(target).condition.armour;
        let luck = Luck {
            boon: ours.locks.has(target),
            bane: false,
        };
        let dogfight = if band <= Band::Close {
            2 * self.dogfight_prospect(ship, target)
        } else {
            0
        };
        let base_effect = -8 - self.evade(target);
        let mut direct = 0.0;
        let mut missiles = 0;
        for ((mount, built), mount_state) in design
            .mounts
            .iter_enumerated()
            .zip(&ours.mounts)
            .filter(|(_, mount_state)| mount_state.powered)
        {
            let skill = match self
                .usual_operator(ship, mount)
                .and_then(|by| self.operator(ship, mount, by).person)
            {
                Some(person) => {
                    design.crew[person].level(Skill::Gunner)
                        + design.crew[person].dm(Characteristic::Dex)
                }
                None if design.software[Program::FireControl] > 0 => 0,
                None if self.operator(ship, mount, Operator::Pilot).person.is_some() => -4,
                None => continue,
            };
            let mut best = 0.0_f32;
            let mut racks = 0;
            for (index, weapon) in built.types().filter(|(_, weapon)| band <= weapon.reach) {
                let linked = (built.same_type[index] & mount_state.working).count_ones();
                match weapon.kind {
                    WeaponKind::Missile
                        if mount_state.magazine.missiles + ours.condition.stores.missiles > 0
                            && self.sensor_reach(ship) >= Some(band) =>
                    {
                        racks = linked
                    }
                    WeaponKind::Laser | WeaponKind::Particle if linked > 0 => {
                        let base_effect =
                            base_effect + skill + weapon.dm + band.attack_dm() + dogfight;
                        best = best.max(direct_damage(
                            luck,
                            base_effect,
                            DamageRoll::new(weapon, linked, armour, true),
                        ));
                    }
                    WeaponKind::Missile
                    | WeaponKind::Laser
                    | WeaponKind::Particle
                    | WeaponKind::Sand => {}
                }
            }
            if racks as f32 * self.missile_worth(target) * 0.5 > best {
                missiles += racks as i32
            } else {
                direct += best
            }
        }
        if missiles == 0 {
            return direct;
        }
        direct
            + missile_damage(
                luck,
                base_effect + missiles + self.smart_dm(ship, target, band),
                missiles,
                4,
                armour,
            ) * share_arriving(band)
    }

    /// The mean DM that Aid Gunners would give.
    pub fn aid_worth(self, ship: ShipId) -> f32 {
        self.pilot_check::<Sum>(purpose::AID_GUNNERS, ship)
            .mean_of(|effect| crate::games::traveller::rules::task_chain(effect) as f32)
    }
}

/// How much a salvo is worth for the time it flies, in which it is jammed or its target dies.
fn share_arriving(from: Band) -> f32 {
    match from {
        Band::Long => 0.8,
        Band::VeryLong => 0.35,
        Band::Distant => 0.1,
        Band::Adjacent | Band::Close | Band::Short | Band::Medium => 1.0,
    }
}
