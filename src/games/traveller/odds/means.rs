//! Odds in floating point, quick enough for tactics. Each averages one of the rules' own functions over the dice.

use std::cell::RefCell;
use std::hash::Hash;
use std::sync::{LazyLock, OnceLock};
use std::thread::LocalKey;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::dice::{Dice, Distribution, approximate};
use crate::engine::Sum;
use crate::games::traveller::rules::{BoonBane, Check, DamageRoll, Striking, missiles_stopped};

/// Means of damage that a thread remembers before it starts afresh.
const MOST_REMEMBERED: usize = 4096;

/// Each result of some dice, with its chance.
type Chances = Vec<(i32, f64)>;

fn chances(dice: Dice) -> Chances {
    let results = Distribution::of(dice);
    results
        .chances()
        .map(|(&result, chance)| (result, approximate(&chance)))
        .collect()
}

/// Summed in double precision, so that a whole number comes out whole and ties with another.
fn mean(chances: &[(i32, f64)], value: impl Fn(i32) -> f32) -> f32 {
    chances
        .iter()
        .map(|&(result, chance)| chance * f64::from(value(result)))
        .sum::<f64>() as f32
}

fn check_chances(luck: BoonBane) -> &'static [(i32, f64)] {
    static BY_BOON_AND_BANE: LazyLock<[[Chances; 2]; 2]> = LazyLock::new(|| {
        [false, true].map(|boon| [false, true].map(|bane| chances(BoonBane { boon, bane }.dice())))
    });
    &BY_BOON_AND_BANE[usize::from(luck.boon)][usize::from(luck.bane)]
}

fn damage_chances(dice: Dice) -> &'static [(i32, f64)] {
    static BY_LOWEST_AND_COUNT: [[OnceLock<Chances>; 256]; 3] =
        [const { [const { OnceLock::new() }; 256] }; 3];
    BY_LOWEST_AND_COUNT[dice.lowest_face() as usize - 1][usize::from(dice.count)]
        .get_or_init(|| chances(dice))
}

/// Means of damage, each under all that it depends on. One sums over every pair of rolls, and a
/// simulation asks for the same few again and again.
type Memory<Key> = RefCell<FxHashMap<Key, f32>>;

const fn empty<Key>() -> Memory<Key> {
    RefCell::new(FxHashMap::with_hasher(FxBuildHasher))
}

thread_local! {
    static ATTACKS: Memory<(BoonBane, i32, DamageRoll)> = const { empty() };

    static MISSILES: Memory<(u8, i32)> = const { empty() };
}

fn remembered<Key: Copy + Eq + Hash>(
    memory: &'static LocalKey<Memory<Key>>,
    key: Key,
    work_out: fn(Key) -> f32,
) -> f32 {
    memory.with_borrow_mut(|known| {
        if let Some(&mean) = known.get(&key) {
            return mean;
        }
        if known.len() >= MOST_REMEMBERED {
            known.clear();
        }
        let mean = work_out(key);
        known.insert(key, mean);
        mean
    })
}

/// The mean damage of each missile that strikes.
pub fn missile_damage(dice: u8, armour: i32) -> f32 {
    remembered(&MISSILES, (dice, armour), |(dice, armour)| {
        let roll = DamageRoll::plain_salvo(
            dice,
            armour,
            Striking {
                most: 1,
                minimum_one: true,
            },
        );
        mean(damage_chances(roll.handful()), |dice| {
            roll.damage(dice, 0, 0) as f32
        })
    })
}

impl Check<Sum> {
    /// The mean of some value of the Effect.
    pub fn mean_of(&self, value: impl Fn(i32) -> f32) -> f32 {
        mean(check_chances(self.luck), |result| {
            value(result + self.base_effect())
        })
    }

    pub fn chance_that(&self, holds: impl Fn(i32) -> bool) -> f32 {
        self.mean_of(|effect| holds(effect).into())
    }

    pub fn likelihood(&self) -> f32 {
        self.chance_that(|effect| effect >= 0)
    }

    pub fn likelihood_of_beating(self, theirs: Self) -> f32 {
        let theirs = theirs.opposed();
        self.opposed()
            .mean_of(|ours| theirs.chance_that(|theirs| ours > theirs))
    }

    /// How many of a salvo's missiles the check stops, on average.
    pub fn mean_stopped(&self, missiles: i32, minimum_one: bool) -> f32 {
        self.mean_of(|effect| missiles_stopped(effect, missiles, minimum_one) as f32)
    }

    /// Of direct fire or of a salvo. For an Ion weapon it is the drain.
    pub fn mean_damage(&self, roll: DamageRoll) -> f32 {
        remembered(
            &ATTACKS,
            (self.luck, self.base_effect(), roll),
            |(luck, base_effect, roll)| {
                mean(check_chances(luck), |result| match result + base_effect {
                    ..0 => 0.0,
                    effect => mean(damage_chances(roll.handful()), |dice| {
                        roll.damage(dice, effect, 0) as f32
                    }),
                })
            },
        )
    }
}
