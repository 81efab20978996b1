//! Quick estimates for tactics to weigh orders by. They use the rules' own pools, in floating point.

use std::sync::LazyLock;

use crate::dice::approximate;
use crate::engine::{PersonId, ShipId, Sum};
use crate::games::spacepirates::design::Location;
use crate::games::spacepirates::odds::{fresh_margins, passes};
use crate::games::spacepirates::options::DeckFight;
use crate::games::spacepirates::rules::{BOARDING_NEEDS, dice_against, surplus};
use crate::games::spacepirates::{View, purpose};

/// By dice and successes needed.
static PASSES: LazyLock<[[f32; 12]; 11]> = LazyLock::new(|| {
    std::array::from_fn(|dice| {
        std::array::from_fn(|need| approximate(&passes(dice as i32, need as i32)) as f32)
    })
});

/// By the attacker's dice and the defender's: the chance to win, and the mean margin with a loss as 0.
static OPPOSED: LazyLock<[[(f32, f32); 11]; 11]> = LazyLock::new(|| {
    let judged = |ours: usize, theirs: usize| {
        let margins = fresh_margins(ours as i32, theirs as i32, false);
        (
            approximate(&margins.chance(Option::is_some)) as f32,
            approximate(&margins.mean(|margin| margin.unwrap_or(0).into())) as f32,
        )
    };
    std::array::from_fn(|ours| std::array::from_fn(|theirs| judged(ours, theirs)))
});

pub fn pass_chance(pool: i32, need: i32) -> f32 {
    PASSES[usize::from(dice_against(pool, 0))][need.clamp(0, 11) as usize]
}

fn opposed(ours: i32, theirs: i32) -> (f32, f32) {
    OPPOSED[usize::from(dice_against(ours, surplus(theirs)))][usize::from(dice_against(theirs, 0))]
}

impl View<'_> {
    /// Roughly the damage it takes to put a ship out.
    pub fn damage_to_put_out(self, ship: ShipId) -> i32 {
        let ours = self.ship(ship);
        ours.shield + self.design(ship).structure
            - ours.total_damage()
            - 2 * ours.locations_down() as i32
    }

    /// Whether a location is down beyond any likely restart.
    pub fn is_lost(self, ship: ShipId, location: Location) -> bool {
        let best = || {
            self.design(ship).engineers.first().map_or(0, |&engineer| {
                self.repair_pool::<Sum>(purpose::RESTART, ship, engineer)
                    .size()
            })
        };
        self.ship(ship).is_down(location)
            && pass_chance(best(), self.ship(ship).damage[location]) < 0.02
    }

    pub fn are_weapons_lost(self, ship: ShipId) -> bool {
        self.is_lost(ship, Location::Weapons)
    }

    /// The mean damage of one gunner's shot from a distance, with something for a hit that forces a functionality roll.
    pub fn shot_worth(self, ship: ShipId, gunner: PersonId, target: ShipId, distance: i32) -> f32 {
        let Some(weapon) = self
            .ready_weapon(ship, gunner)
            .ok()
            .filter(|&weapon| distance <= self.range(ship, weapon))
        else {
            return 0.0;
        };
        let (hits, margin) = opposed(
            self.shot_pool::<Sum>(ship, gunner, weapon, distance).size(),
            self.dodge_pool::<Sum>(target).size(),
        );
        margin * self.design(ship).weapons[weapon].dm as f32
            + if self.is_shielded(target) {
                0.0
            } else {
                hits * 0.8
            }
    }

    pub fn firepower(self, ship: ShipId, target: ShipId, distance: i32) -> f32 {
        let gunners = self
            .design(ship)
            .gunners
            .iter()
            .filter(|&&gunner| self.is_aboard(ship, gunner));
        gunners
            .map(|&gunner| self.shot_worth(ship, gunner, target, distance))
            .sum()
    }

    /// The chance that one gunner gets across, and that they then take the ship alone.
    pub fn boarding_chances(self, ship: ShipId, gunner: PersonId, target: ShipId) -> (f32, f32) {
        let ours = self.bout_pool::<Sum>((ship, gunner)).size();
        let defenders = self
            .ship(target)
            .crew
            .indices()
            .filter(|&person| self.is_aboard(target, person));
        let bouts =
            defenders.map(|person| opposed(ours, self.bout_pool::<Sum>((target, person)).size()).0);
        let wins = if self.house().deck_fight == DeckFight::Instant {
            1.0
        } else {
            bouts.product()
        };
        (
            pass_chance(
                self.boarding_pool::<Sum>(ship, gunner).size(),
                BOARDING_NEEDS,
            ),
            wins,
        )
    }
}
