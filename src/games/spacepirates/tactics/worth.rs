//! What things are worth to a tactic, in points of damage. The odds come from the rules; only the
//! weights are the tactics' own.

use crate::engine::{PersonId, ShipId, Sum};
use crate::games::spacepirates::design::Location;
use crate::games::spacepirates::glitch::{Effect, SLOTS};
use crate::games::spacepirates::odds::rounded::{Defence, pass_chance};
use crate::games::spacepirates::rules::{BOARDING_NEEDS, KICK_NEEDS};
use crate::games::spacepirates::state::Whereabouts;
use crate::games::spacepirates::{View, purpose};

/// What a hit gains by calling for a functionality roll.
const FORCED_ROLL: f32 = 0.8;
/// What a location that is down counts towards putting a ship out.
const LOCATION_DOWN: i32 = 2;
/// Below this chance a restart is not hoped for.
const LEAST_HOPE: f32 = 0.02;

impl View<'_> {
    pub fn damage_to_put_out(self, ship: ShipId) -> i32 {
        let ours = self.ship(ship);
        ours.shield + self.design(ship).structure
            - ours.total_damage()
            - LOCATION_DOWN * ours.locations_down() as i32
    }

    /// Whether a location is down beyond any likely restart.
    pub fn is_lost(self, ship: ShipId, location: Location) -> bool {
        self.working_chance(ship, location) < LEAST_HOPE
    }

    /// Whether an active glitch has this effect, and no engineer aboard can still kick it.
    #[inline(always)]
    pub fn is_stuck_with(self, ship: ShipId, effect: Effect) -> bool {
        self.ship(ship).effects.has(effect) && self.is_beyond_kicking(ship, effect)
    }

    #[inline(never)]
    fn is_beyond_kicking(self, ship: ShipId, effect: Effect) -> bool {
        let ours = self.ship(ship);
        let design = self.design(ship);
        let can_kick = |slot| {
            design.engineers.iter().any(|&engineer| {
                self.is_aboard(ship, engineer)
                    && self.may_kick(ship, engineer, slot).is_ok()
                    && self
                        .engineer_pool::<Sum>(purpose::KICK, ship, engineer)
                        .size()
                        >= KICK_NEEDS
            })
        };
        (0..SLOTS).any(|slot| {
            ours.slots[slot].active
                && ours.effects_of(design, self.house(), slot).has(effect)
                && !can_kick(slot)
        })
    }

    /// Now, or once the engineers have been at work.
    pub fn can_ever_move(self, ship: ShipId) -> bool {
        let design = self.design(ship);
        design.speed > 0
            && self.ship(ship).crew[design.pilot].whereabouts != Whereabouts::Missing
            && !self.is_lost(ship, Location::Drive)
            && !self.is_stuck_with(ship, Effect::Stall)
    }

    /// The chance that a location works, or will after the next restart.
    #[inline(always)]
    pub fn working_chance(self, ship: ShipId, location: Location) -> f32 {
        if self.ship(ship).is_down(location) {
            self.restart_chance(ship, location)
        } else {
            1.0
        }
    }

    #[inline(never)]
    fn restart_chance(self, ship: ShipId, location: Location) -> f32 {
        let best = self
            .design(ship)
            .engineers
            .iter()
            .find(|&&engineer| self.is_aboard(ship, engineer));
        best.map_or(0.0, |&engineer| {
            pass_chance(
                self.repair_pool::<Sum>(purpose::RESTART, ship, engineer)
                    .size(),
                self.ship(ship).damage[location],
            )
        })
    }

    pub fn are_weapons_lost(self, ship: ShipId) -> bool {
        self.is_lost(ship, Location::Weapons) || self.is_stuck_with(ship, Effect::Jam)
    }

    /// One gunner's shot from a distance.
    pub fn shot_worth(
        self,
        ship: ShipId,
        gunner: PersonId,
        target: ShipId,
        distance: i32,
        defence: Defence,
    ) -> f32 {
        let weapon = self.ready_weapon(ship, gunner).ok();
        let Some(weapon) = weapon.filter(|&weapon| distance <= self.range(ship, weapon)) else {
            return 0.0;
        };
        let pool = self.shot_pool::<Sum>(ship, gunner, weapon, distance).size();
        let odds = self.rounded_shot(ship, weapon, pool, target, defence);
        if self.is_shielded(target) {
            odds.damage
        } else {
            odds.damage + odds.hits * FORCED_ROLL
        }
    }

    pub fn firepower(self, ship: ShipId, target: ShipId, distance: i32) -> f32 {
        let defence = self.fresh_defence(target);
        let gunners = self
            .design(ship)
            .gunners
            .iter()
            .filter(|&&gunner| self.is_aboard(ship, gunner));
        gunners
            .map(|&gunner| self.shot_worth(ship, gunner, target, distance, defence))
            .sum()
    }

    pub fn crossing_chance(self, ship: ShipId, gunner: PersonId) -> f32 {
        pass_chance(
            self.boarding_pool::<Sum>(ship, gunner).size(),
            BOARDING_NEEDS,
        )
    }
}
