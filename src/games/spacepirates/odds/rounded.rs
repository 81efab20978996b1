//! The same odds in floating point, looked up in tables, for tactics that ask millions of times.

use std::array::from_fn;
use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::successes;
use crate::dice::approximate;
use crate::engine::{MountId, PersonId, ShipId, Sum};
use crate::games::spacepirates::View;
use crate::games::spacepirates::rules::{MOST_DICE, dice_against, margin, surplus};
use crate::games::spacepirates::state::Dodge;
use crate::scenario::limits::PEOPLE;

/// From none to the most dice, or successes, that a roll can have.
const COUNTS: usize = MOST_DICE as usize + 1;

/// How an opposed roll falls for the attacker.
#[derive(Clone, Copy, Default)]
struct Opposed {
    wins: f32,
    /// The part of `wins` that has a margin of 0.
    wins_level: f32,
    /// The mean of the margin beyond its first point.
    beyond_first: f32,
}

impl Opposed {
    /// From each pair of results, with its chance.
    fn of(results: impl Iterator<Item = (usize, usize, f32)>, defender_wins_ties: bool) -> Self {
        let mut sum = Self::default();
        for (ours, theirs, chance) in results {
            if let Some(margin) = margin(ours as i32, theirs as i32, defender_wins_ties) {
                sum.wins += chance;
                sum.wins_level += if margin == 0 { chance } else { 0.0 };
                sum.beyond_first += chance * (margin - 1).max(0) as f32;
            }
        }
        sum
    }
}

/// The first index of each table of opposed rolls is whether the defender wins ties.
struct Tables {
    /// By dice and successes needed.
    passes: [[f32; COUNTS + 1]; COUNTS],
    /// By the attacker's dice and the defender's successes.
    against_result: [[[Opposed; COUNTS]; COUNTS]; 2],
    /// By the attacker's dice and the defender's.
    against_dice: [[[Opposed; COUNTS]; COUNTS]; 2],
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let rolls: [Vec<(usize, f32)>; COUNTS] = from_fn(|dice| {
        let rolled = successes(dice as i32, 0);
        rolled
            .chances()
            .map(|(&count, chance)| (count as usize, approximate(&chance) as f32))
            .collect()
    });
    let against = |dice: usize, theirs: usize, weight: f32| {
        rolls[dice]
            .iter()
            .map(move |&(ours, chance)| (ours, theirs, chance * weight))
    };
    let passes = |dice: usize, need| {
        let enough = rolls[dice].iter().filter(|(count, _)| *count >= need);
        enough.fold(0.0, |sum, (_, chance)| sum + chance)
    };
    let against_result = |ties, dice, theirs| Opposed::of(against(dice, theirs, 1.0), ties);
    let against_dice = |ties, dice, their_dice: usize| {
        let results = rolls[their_dice]
            .iter()
            .flat_map(|&(theirs, chance)| against(dice, theirs, chance));
        Opposed::of(results, ties)
    };
    Tables {
        passes: from_fn(|dice| from_fn(|need| passes(dice, need))),
        against_result: [false, true]
            .map(|ties| from_fn(|dice| from_fn(|theirs| against_result(ties, dice, theirs)))),
        against_dice: [false, true]
            .map(|ties| from_fn(|dice| from_fn(|theirs| against_dice(ties, dice, theirs)))),
    }
});

pub fn pass_chance(pool: i32, need: i32) -> f32 {
    TABLES.passes[usize::from(dice_against(pool, 0))][need.clamp(0, MOST_DICE + 1) as usize]
}

/// What a shot is rolled against.
#[derive(Clone, Copy)]
pub enum Defence {
    Pool(i32),
    Rolled(Dodge),
}

/// A shot's chance to hit, and its mean damage with a miss as 0.
#[derive(Clone, Copy)]
pub struct ShotOdds {
    pub hits: f32,
    pub damage: f32,
}

impl View<'_> {
    /// A dodge that is yet to be rolled, as it is in any later round.
    pub fn fresh_defence(self, ship: ShipId) -> Defence {
        Defence::Pool(self.dodge_pool::<Sum>(ship).size())
    }

    /// S-DODGE-2.
    pub fn present_defence(self, ship: ShipId) -> Defence {
        self.ship(ship)
            .now
            .dodge
            .map_or_else(|| self.fresh_defence(ship), Defence::Rolled)
    }

    fn opposed(self, pool: i32, their_surplus: i32, their_dice: u8) -> Opposed {
        let ties = usize::from(self.house().defender_wins_ties);
        TABLES.against_dice[ties][usize::from(dice_against(pool, their_surplus))]
            [usize::from(their_dice)]
    }

    #[inline(always)]
    pub fn rounded_shot(
        self,
        ship: ShipId,
        weapon: MountId,
        pool: i32,
        target: ShipId,
        defence: Defence,
    ) -> ShotOdds {
        let rolled = match defence {
            Defence::Pool(theirs) => self.opposed(pool, surplus(theirs), dice_against(theirs, 0)),
            Defence::Rolled(dodge) => {
                let ties = usize::from(self.house().defender_wins_ties);
                let dice = usize::from(dice_against(pool, dodge.surplus));
                TABLES.against_result[ties][dice][dodge.successes.clamp(0, MOST_DICE) as usize]
            }
        };
        // From a margin of 1 up, each further point adds the same damage (S-DMG-2).
        let damage = |margin| self.shot_damage(ship, weapon, target, margin) as f32;
        let mean = rolled.wins_level * damage(0)
            + (rolled.wins - rolled.wins_level) * damage(1)
            + rolled.beyond_first * (damage(2) - damage(1));
        ShotOdds {
            hits: rolled.wins,
            damage: mean,
        }
    }

    /// The chance that boarders with these pools, best first, take a ship from those aboard it, less one who is `away` (S-BOARD-5).
    pub fn party_wins(self, party: &[i32], target: ShipId, away: Option<PersonId>) -> f32 {
        let aboard = self
            .ship(target)
            .crew
            .indices()
            .filter(|&person| self.is_aboard(target, person) && Some(person) != away);
        let pools = aboard.map(|person| self.bout_pool::<Sum>((target, person)).size());
        let mut defenders = ArrayVec::<i32, PEOPLE>::new();
        defenders.extend(pools.take(PEOPLE));
        defenders.sort_unstable();
        // For each boarder, the chance of winning from the moment that they face the defender in hand.
        let mut wins = ArrayVec::<f32, PEOPLE>::new();
        wins.extend(std::iter::repeat_n(1.0, party.len().min(PEOPLE)));
        for &theirs in &defenders {
            let mut if_beaten = 0.0;
            for (wins, &ours) in wins.iter_mut().zip(party).rev() {
                let bout = self
                    .opposed(ours, surplus(theirs), dice_against(theirs, surplus(ours)))
                    .wins;
                *wins = bout * *wins + (1.0 - bout) * if_beaten;
                if_beaten = *wins;
            }
        }
        wins.first().copied().unwrap_or(0.0)
    }
}
