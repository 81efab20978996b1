//! What attacks are worth where High Guard bears on them: past screens and batteries, and with their drain.

use super::worth::SHARE_STRIKING;
use crate::engine::{MountId, ShipId, Sum};
use crate::games::traveller::View;
use crate::games::traveller::band::Band;
use crate::games::traveller::design::Program;
use crate::games::traveller::extras::Lingering;
use crate::games::traveller::order::{Operator, Shot};
use crate::games::traveller::ordnance::Load;
use crate::games::traveller::rules::{
    Check, DamageRoll, Position, Striking, battery_dm, missiles_stopped,
};
use crate::games::traveller::state::Salvo;
use crate::games::traveller::traits::{Trait, Traits};
use crate::games::traveller::weapon::{Housing, Weapon, WeaponKind};

/// A round in which a ship can neither fire nor move is worth this share of its Hull.
const A_ROUND_ADRIFT: f32 = 0.15;
/// No hit counts for more than this many times the Hull that is left.
const OVERKILL: f32 = 1.25;
/// Screens and batteries can roll badly, or be spent on something else.
const LEAST_SHARE_PAST_DEFENCES: f32 = 0.1;

/// The mean of a round's attacks on one ship.
#[derive(Clone, Copy, Default)]
pub struct Fire {
    pub guns: f32,
    pub salvos: f32,
    /// What Ion hits are worth, though they cost no Hull.
    pub drain: f32,
}

impl Fire {
    fn total(self) -> f32 {
        self.guns + self.salvos + self.drain
    }
}

fn mean_strength(defence: &Weapon) -> f32 {
    defence.strength(7 * i32::from(defence.dice) / 2) as f32
}

impl View<'_> {
    /// It goes by the two ships, never by the battle, which might hold a third that is undetected.
    #[inline(always)]
    pub fn needs_heavy_worth(self, ship: ShipId, target: ShipId) -> bool {
        self.state.is_high_guard
            && (self.design(ship).is_high_guard || self.design(target).is_high_guard)
    }

    /// What a ship's screens would take off one hit (H-SCR-2).
    pub fn mean_screened(self, ship: ShipId, traits: Traits) -> f32 {
        if !self.design(ship).has_screens() || traits.shared_with(Traits::SCREENED) == Traits::NONE
        {
            return 0.0;
        }
        let Some(by) = self.screen_operator(ship) else {
            return 0.0;
        };
        let screens = self.ready_screens(ship, traits);
        let effect = self
            .screen_check::<Sum>(ship, by, &screens)
            .mean_stopped(i32::MAX, self.house().missile_minimum_one);
        effect
            * screens
                .iter()
                .map(|screen| mean_strength(&screen.weapon))
                .sum::<f32>()
    }

    /// Weapons are fed last, so they go dark as soon as a drain has taken what is spare (T-PWR-4, H-ION-2).
    fn drain_worth(self, target: ShipId, drain: f32) -> f32 {
        let (design, power) = (self.design(target), self.ship(target).power);
        if design.squadron.is_some() {
            return 0.5 * design.craft_hull() as f32;
        }
        let whole = (design.full_draw() - design.basic_draw(false)).max(1) as f32;
        let fed = (power.supply - power.spare - design.basic_draw(true)).max(0) as f32;
        let lost = (drain - power.spare as f32).clamp(0.0, fed);
        // Drains add up, so even one that darkens nothing is worth a little.
        A_ROUND_ADRIFT * design.hull as f32 * (2.0 * lost / whole).clamp(0.05, 1.0)
    }

    /// Any attack, in Hull points.
    pub fn heavy_worth(self, check: &Check<Sum>, roll: DamageRoll, target: ShipId) -> f32 {
        let hits = check.likelihood();
        if hits <= 0.0 || roll.dice == 0 {
            return 0.0;
        }
        let a_hit = check.mean_damage(roll) / hits;
        if roll.has(Trait::Ion) {
            return hits * self.drain_worth(target, a_hit);
        }
        let screened = a_hit - self.mean_screened(target, roll.terms().traits);
        hits * screened
            .max(LEAST_SHARE_PAST_DEFENCES * a_hit)
            .min(OVERKILL * self.ship(target).condition.hull as f32)
    }

    /// What one missile of a salvo costs in Hull if it strikes.
    pub fn each_missile(self, salvo: &Salvo) -> f32 {
        let roll = self.salvo_damage_roll(&Salvo {
            missiles: 1,
            ..*salvo
        });
        let all_strike = roll.striking.map_or(1, |Striking { most, .. }| most);
        if roll.has(Trait::Ion) {
            return 0.0;
        }
        let [low, high] =
            [3, 4].map(|a_die| roll.damage(a_die * i32::from(roll.dice), all_strike, 0) as f32);
        (low + high) / 2.0
    }

    /// How many of a salvo its target's point-defence batteries can remove in a round (H-PD-1 to H-PD-3).
    pub fn stopped_by_batteries(self, salvo: &Salvo) -> f32 {
        let ordnance = self.ordnance_of(salvo);
        let ship = salvo.target;
        let mounts = self
            .design(ship)
            .mounts
            .iter_enumerated()
            .rev()
            .take_while(|(_, built)| built.housing.is_defence());
        let points = mounts.filter_map(|(mount, built)| {
            let state = &self.ship(ship).mounts[mount];
            let battery = built.weapons.first()?;
            let works = built.housing == Housing::PointDefence
                && state.powered
                && state.working != 0
                && self.is_loaded(ship, mount, battery);
            works.then(|| (mean_strength(battery) + battery_dm(battery, ordnance) as f32).max(0.0))
        });
        points.sum::<f32>() / ordnance.load.family().toughness() as f32
    }

    /// The share of its worth that a salvo keeps through its flight and the batteries, which must share their points with `others`.
    pub fn share_landing(self, salvo: &Salvo, others: i32) -> f32 {
        let ordnance = self.ordnance_of(salvo);
        let flight = ordnance.flight(salvo.from);
        let in_flight = match flight {
            _ if !ordnance.arrives(salvo.from) => 0.0,
            0 => 1.0,
            1 => 0.8,
            2..=3 => 0.55,
            4 => 0.35,
            // H-MSL-4.
            _ if ordnance.fades() && !self.house().no_salvo_attrition => 0.25 / f32::from(flight),
            _ => 1.0 / f32::from(flight),
        };
        let homing = match (self.is_blind(salvo), flight) {
            (true, 0) => 0.0,
            (true, _) => 0.1,
            (false, _) => 1.0,
        };
        let missiles = (salvo.missiles + others).max(1) as f32;
        in_flight
            * homing
            * (1.0 - self.stopped_by_batteries(salvo) / missiles).max(LEAST_SHARE_PAST_DEFENCES)
    }

    /// The chance that at least one of a salvo strikes.
    pub fn chance_of_striking(self, salvo: &Salvo) -> f32 {
        let minimum_one = self.house().missile_minimum_one;
        self.salvo_check::<Sum>(salvo, 0)
            .chance_that(|effect| missiles_stopped(effect, 1, minimum_one) > 0)
    }

    /// A round's launch of one type, wherever the type is stowed and the ships are.
    pub fn supposed_salvo(
        self,
        ship: ShipId,
        (mount, weapon): (MountId, usize),
        load: Load,
        target: ShipId,
        band: Band,
    ) -> Salvo {
        let (built, ours) = (&self.design(ship).mounts[mount], self.ship(ship));
        let racks = (built.same_type[weapon] & ours.mounts[mount].working).count_ones() as i32;
        let weapon = &built.weapons[weapon];
        Salvo {
            missiles: (racks * weapon.rate * self.craft_fighting(ship))
                .min(ours.held(Some(mount), load) + ours.held(None, load)),
            load,
            dice: if Some(load) == weapon.ammunition {
                weapon.dice
            } else {
                self.design(ship).ordnance(load).dice
            },
            calibre: weapon.calibre,
            solution: ours.running[Program::LaunchSolution],
            ..Salvo::empty(ship, target, band)
        }
    }

    /// The farthest band from which any of its weapons could attack.
    pub fn longest_reach(self, ship: ShipId) -> Option<Band> {
        let ours = self.ship(ship);
        let reaches = self
            .design(ship)
            .mounts
            .iter_enumerated()
            .flat_map(|(mount, built)| {
                let is_usable = move |&(index, weapon): &(usize, &Weapon)| {
                    built.same_type[index] & built.attackers & ours.mounts[mount].working != 0
                        && (self.is_loaded(ship, mount, weapon) || self.needs_reload(ship, mount))
                };
                built
                    .types()
                    .filter(is_usable)
                    .map(|(_, weapon)| weapon.reach)
            });
        reaches.max()
    }

    /// This band; or a nearer one, for a ship such as a fighter that has to come in close (H-WPN-5).
    #[inline]
    pub fn within_reach(self, ship: ShipId, band: Band) -> Band {
        if self.design(ship).is_high_guard {
            self.longest_reach(ship)
                .map_or(band, |reach| reach.min(band))
        } else {
            band
        }
    }

    /// What a round's Ion hits are worth.
    #[inline]
    pub fn drain_power(self, ship: ShipId, target: ShipId, band: Band) -> f32 {
        let has_ion = || {
            self.design(ship)
                .mounts
                .iter()
                .flat_map(|built| &built.weapons)
                .any(|weapon| weapon.traits.has(Trait::Ion))
        };
        if self.design(ship).is_high_guard && has_ion() {
            self.heavy_fire(ship, target, band).drain
        } else {
            0.0
        }
    }

    /// With each mount at its best, and like missiles in one salvo.
    #[inline(never)]
    pub fn heavy_fire(self, ship: ShipId, target: ShipId, band: Band) -> Fire {
        let (design, ours) = (self.design(ship), self.ship(ship));
        let position = self.supposed_position(ship, target, band);
        let is_usable = |&mount: &MountId| {
            ours.mounts[mount].powered
                && ours.mounts[mount].working & design.mounts[mount].attackers != 0
        };
        let mut fire = Fire::default();
        let mut salvos: Vec<Salvo> = Vec::new();
        let mut counted = None;
        for mount in design.mounts.indices().filter(is_usable) {
            let built = &design.mounts[mount];
            let battery = built.battery.map(|battery| battery.first);
            if (battery.is_some() && battery <= counted)
                || !built.housing.bears(|| position.dogfight_margin)
            {
                continue;
            }
            counted = counted.max(battery);
            let has_stand_in = [
                Program::FireControl,
                Program::VirtualGunner,
                Program::VirtualCrew,
            ]
            .iter()
            .any(|&program| design.software[program] > 0);
            let Some(by) = self
                .usual_operator(ship, mount)
                .or(has_stand_in.then_some(Operator::FireControl))
            else {
                continue;
            };
            let mounts = self.battery_of(ship, mount).filter(is_usable).count() as i32;
            let mut best = (Fire::default(), None);
            for (index, weapon) in built.types() {
                if built.same_type[index] & built.attackers & ours.mounts[mount].working == 0
                    || band > weapon.reach
                {
                    continue;
                }
                let next = if weapon.kind == WeaponKind::Missile {
                    let salvo = self
                        .best_salvo(ship, (mount, index), target, band)
                        .map(|salvo| Salvo {
                            missiles: salvo.missiles * mounts,
                            ..salvo
                        });
                    let salvos = salvo.map_or(0.0, |salvo| {
                        SHARE_STRIKING * salvo.missiles as f32 * self.each_missile(&salvo)
                    });
                    (
                        Fire {
                            salvos,
                            ..Fire::default()
                        },
                        salvo,
                    )
                } else {
                    (
                        self.gunfire(
                            ship,
                            (mount, mounts),
                            Shot::plain(target, index, by),
                            position,
                        ),
                        None,
                    )
                };
                if next.0.total() > best.0.total() {
                    best = next;
                }
            }
            fire.guns += best.0.guns;
            fire.drain += best.0.drain;
            if let Some(salvo) = best.1 {
                match salvos
                    .iter_mut()
                    .find(|other| (other.load, other.dice) == (salvo.load, salvo.dice))
                {
                    Some(other) => other.missiles += salvo.missiles,
                    None => salvos.push(salvo),
                }
            }
        }
        let missiles: i32 = salvos.iter().map(|salvo| salvo.missiles).sum();
        let landing = |salvo: &Salvo| {
            self.salvo_worth(salvo, 0) * self.share_landing(salvo, missiles - salvo.missiles)
        };
        Fire {
            salvos: salvos.iter().map(landing).sum(),
            ..fire
        }
    }

    /// The type aboard that does most to the Hull.
    fn best_salvo(
        self,
        ship: ShipId,
        (mount, weapon): (MountId, usize),
        target: ShipId,
        band: Band,
    ) -> Option<Salvo> {
        let standard = self.design(ship).mounts[mount].weapons[weapon]
            .ammunition
            .filter(|_| self.sensor_reach(ship) >= Some(band))?;
        let ours = self.ship(ship);
        let loads = ours
            .holdings(Some(mount))
            .chain(ours.holdings(None))
            .filter(|&(load, _)| standard.admits(load));
        let salvos =
            loads.map(|(load, _)| self.supposed_salvo(ship, (mount, weapon), load, target, band));
        let judged = salvos
            .filter(|salvo| self.each_missile(salvo) > 0.0)
            .map(|salvo| {
                (
                    self.salvo_worth(&salvo, 0) * self.share_landing(&salvo, 0),
                    salvo,
                )
            });
        judged
            .max_by(|one, other| one.0.total_cmp(&other.0))
            .map(|(_, salvo)| salvo)
    }

    /// One type of gun in so many like mounts, which fire apart or focused (H-BAT-1, H-BAT-2).
    fn gunfire(
        self,
        ship: ShipId,
        (mount, mounts): (MountId, i32),
        shot: Shot,
        position: Position,
    ) -> Fire {
        let target = shot.target;
        let built = &self.design(ship).mounts[mount];
        let weapon = &built.weapons[usize::from(shot.weapon)];
        let has_shot = self.is_loaded(ship, mount, weapon) || self.needs_reload(ship, mount);
        if !has_shot
            || !weapon.can_track(self.design(target).tons, self.ship(target).power.thrust > 0)
        {
            return Fire::default();
        }
        let (check, roll) = self.attack_from(ship, mount, shot, position);
        let mut worth = mounts as f32 * self.heavy_worth(&check, roll, target);
        if mounts >= 4 {
            let linked = (built.same_type[usize::from(shot.weapon)]
                & self.ship(ship).mounts[mount].working)
                .count_ones();
            let focused = DamageRoll::direct(
                weapon,
                linked,
                2 * (mounts / 4),
                self.as_target(target),
                self.setup.options.has_high_guard_2022(),
            );
            worth = worth.max(self.heavy_worth(&check, focused, target));
        }
        if roll.has(Trait::Ion) {
            Fire {
                drain: worth,
                ..Fire::default()
            }
        } else {
            Fire {
                guns: worth,
                ..Fire::default()
            }
        }
    }

    /// Whether lasers fired at a ship would meet sand that nothing has yet dealt with.
    pub fn has_sand_to_beat(self, ship: ShipId) -> bool {
        !self.lingers(ship, Lingering::Sandcutter)
            && self
                .ship(ship)
                .mounts
                .indices()
                .any(|mount| self.ready_casters(ship, mount) != 0)
    }
}
