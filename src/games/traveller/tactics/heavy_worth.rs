//! What attacks are worth where High Guard bears on them: past screens and batteries, and with their drain.

use std::cell::Cell;

use crate::engine::{MountId, ShipId, Sum};
use crate::games::traveller::View;
use crate::games::traveller::band::Band;
use crate::games::traveller::design::Program;
use crate::games::traveller::extras::Lingering;
use crate::games::traveller::ordnance::Load;
use crate::games::traveller::rules::{
    Check, DamageRoll, Striking, battery_dm, linked, missiles_stopped,
};
use crate::games::traveller::state::Salvo;
use crate::games::traveller::traits::{Trait, Traits};
use crate::games::traveller::weapon::{Housing, Weapon};

/// A round in which a ship can neither fire nor move is worth this share of its Hull.
const A_ROUND_ADRIFT: f32 = 0.15;
/// No hit counts for more than this many times the Hull that is left.
const OVERKILL: f32 = 1.25;
/// Screens and batteries can roll badly, or be spent on something else.
const LEAST_SHARE_PAST_DEFENCES: f32 = 0.1;

/// The most that one hit counts for. It notes the largest that it has been asked about.
pub struct Overkill {
    most: f32,
    largest_hit: Cell<f32>,
}

impl Overkill {
    pub fn unlimited() -> Self {
        Self {
            most: f32::INFINITY,
            largest_hit: Cell::new(0.0),
        }
    }

    pub fn largest_hit(&self) -> f32 {
        self.largest_hit.get()
    }

    pub fn allows(&self, hit: f32) -> bool {
        hit <= self.most
    }

    fn limit(&self, hit: f32) -> f32 {
        self.largest_hit.set(self.largest_hit().max(hit));
        hit.min(self.most)
    }
}

fn mean_strength(defence: &Weapon) -> f32 {
    defence.strength(7 * i32::from(defence.dice) / 2) as f32
}

impl View<'_> {
    /// It goes by the two ships, never by the battle, which might hold a third that is undetected.
    #[inline(always)]
    pub fn needs_heavy_worth(self, ship: ShipId, target: ShipId) -> bool {
        self.state.uses_high_guard()
            && (self.design(ship).uses_high_guard() || self.design(target).uses_high_guard())
    }

    /// What a ship's screens would take off one hit (H-SCR-2).
    #[inline(always)]
    pub fn mean_screened(self, ship: ShipId, traits: Traits) -> f32 {
        if self.could_screen(ship, traits) {
            self.mean_of_screens(ship, traits)
        } else {
            0.0
        }
    }

    #[inline(never)]
    fn mean_of_screens(self, ship: ShipId, traits: Traits) -> f32 {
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
                .map(|screen| mean_strength(screen.weapon(self.design(ship))))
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

    #[inline]
    pub fn overkill(self, target: ShipId) -> Overkill {
        Overkill {
            most: OVERKILL * self.ship(target).condition.hull as f32,
            ..Overkill::unlimited()
        }
    }

    /// Any attack, in Hull points.
    pub fn heavy_worth(
        self,
        check: &Check<Sum>,
        roll: &DamageRoll,
        target: ShipId,
        overkill: &Overkill,
    ) -> f32 {
        let hits = check.likelihood();
        if hits <= 0.0 || roll.dice == 0 {
            return 0.0;
        }
        let a_hit = check.mean_damage(*roll) / hits;
        if roll.has(Trait::Ion) {
            return hits * self.drain_worth(target, a_hit);
        }
        let screened = a_hit - self.mean_screened(target, roll.terms().traits);
        hits * overkill.limit(screened.max(LEAST_SHARE_PAST_DEFENCES * a_hit))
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
        let racks = linked(built.same_type[weapon] & ours.mounts[mount].working) as i32;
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
        self.reach_up_to(ship, Band::Distant)
    }

    /// The same, but no farther than `band`.
    #[inline(never)]
    fn reach_up_to(self, ship: ShipId, band: Band) -> Option<Band> {
        let mut longest = None;
        for ((mount, built), state) in self
            .design(ship)
            .mounts
            .iter_enumerated()
            .zip(&self.ship(ship).mounts)
        {
            for gun in state.plan.guns() {
                let weapon = &built.weapons[usize::from(gun.weapon)];
                if Some(gun.reach) > longest
                    && (self.is_loaded(ship, mount, weapon) || self.needs_reload(ship, mount))
                {
                    if gun.reach >= band {
                        return Some(band);
                    }
                    longest = Some(gun.reach);
                }
            }
        }
        longest
    }

    /// This band; or a nearer one, for a ship such as a fighter that has to come in close (H-WPN-5).
    #[inline]
    pub fn within_reach(self, ship: ShipId, band: Band) -> Band {
        if self.design(ship).uses_high_guard() {
            self.reach_up_to(ship, band).unwrap_or(band)
        } else {
            band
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
