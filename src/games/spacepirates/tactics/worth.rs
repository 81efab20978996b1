//! What things are worth to a tactic, in points of damage. The odds come from the rules; only the
//! weights are the tactics' own.

use crate::engine::{PersonId, ShipId, Sum};
use crate::games::spacepirates::design::Location;
use crate::games::spacepirates::odds::rounded::{Defence, pass_chance};
use crate::games::spacepirates::rules::BOARDING_NEEDS;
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
        let ours = self.ship(ship);
        let pool = |&engineer| {
            self.repair_pool::<Sum>(purpose::RESTART, ship, engineer)
                .size()
        };
        let best = || self.design(ship).engineers.first().map_or(0, pool);
        ours.is_down(location) && pass_chance(best(), ours.damage[location]) < LEAST_HOPE
    }

    pub fn are_weapons_lost(self, ship: ShipId) -> bool {
        self.is_lost(ship, Location::Weapons)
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
