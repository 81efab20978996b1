//! Odds in floating point, quick enough for tactics. Each averages one of the rules' own functions over the dice.

use std::cell::RefCell;
use std::sync::{LazyLock, OnceLock};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Key, Recent};
use crate::dice::{Dice, Distribution, approximate};
use crate::engine::Sum;
use crate::games::traveller::ordnance::Family;
use crate::games::traveller::rules::{
    BoonBane, Check, DamageRoll, Striking, backfires, intercepted, task_chain,
};

/// Means that a thread remembers before it starts afresh.
const MOST_REMEMBERED: usize = 4096;

thread_local! {
    static LATEST: Recent<f32, 4096> = const { Recent::filled_with(0.0) };
}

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

/// A check before its dice are rolled.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Attempt {
    luck: BoonBane,
    base_effect: i32,
}

impl Attempt {
    fn mean_of(self, value: impl Fn(i32) -> f32) -> f32 {
        mean(check_chances(self.luck), |result| {
            value(result + self.base_effect)
        })
    }
}

/// What is averaged over the Effects of a check, with all that it depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Measure {
    Success,
    Backfire,
    TaskChain,
    Beating(Attempt),
    Stopped(Striking, Family),
    Damage(DamageRoll),
    /// Of one missile that strikes, whatever the check.
    MissileDamage {
        dice: u8,
        armour: i32,
    },
}

impl Measure {
    fn mean(self, attempt: Attempt) -> f32 {
        let damage = |roll: DamageRoll, effect| {
            mean(damage_chances(roll.handful()), |dice| {
                roll.damage(dice, effect, 0) as f32
            })
        };
        match self {
            Self::Success => attempt.mean_of(|effect| (effect >= 0).into()),
            Self::Backfire => attempt.mean_of(|effect| backfires(effect).into()),
            Self::TaskChain => attempt.mean_of(|effect| task_chain(effect) as f32),
            Self::Beating(theirs) => {
                attempt.mean_of(|ours| theirs.mean_of(|theirs| (ours > theirs).into()))
            }
            Self::Stopped(Striking { most, minimum_one }, family) => {
                attempt.mean_of(|effect| intercepted(effect, family, most, minimum_one) as f32)
            }
            Self::Damage(roll) => attempt.mean_of(|effect| {
                if effect < 0 {
                    0.0
                } else {
                    damage(roll, effect)
                }
            }),
            Self::MissileDamage { dice, armour } => {
                let one = Striking {
                    most: 1,
                    minimum_one: true,
                };
                damage(DamageRoll::plain_salvo(dice, armour, one), 0)
            }
        }
    }

    /// Two words that no other mean has.  Figures too large for them have none.
    #[inline(always)]
    fn key(self, attempt: Attempt) -> Option<Key> {
        let bits = |luck: BoonBane| u8::from(luck.boon) << 1 | u8::from(luck.bane);
        let (kind, flags, dice, amount, count): (u8, u8, u8, i32, i32) = match self {
            Self::Success => (1, 0, 0, 0, 0),
            Self::Backfire => (1, 1, 0, 0, 0),
            Self::TaskChain => (2, 0, 0, 0, 0),
            Self::Beating(theirs) => (3, bits(theirs.luck), 0, theirs.base_effect, 0),
            Self::Stopped(Striking { most, minimum_one }, family) => {
                (4, minimum_one.into(), family as u8, 0, most)
            }
            Self::MissileDamage { dice, armour } => (5, 0, dice, armour, 0),
            Self::Damage(roll) => {
                let added = roll.bonus + roll.linked_bonus - roll.armour;
                match (roll.terms, roll.striking, roll.multiple) {
                    (None, None, multiple) => (6, 0, roll.dice, added, multiple),
                    (None, Some(Striking { most, minimum_one }), 1) => {
                        (7, minimum_one.into(), roll.dice, added, most)
                    }
                    _ => return heavy_key(roll, attempt),
                }
            }
        };
        let small = u32::from_le_bytes([dice, bits(attempt.luck), flags, kind]);
        let word = |low: u32, high: i32| u64::from(low) | u64::from(high as u32) << 32;
        Some([word(small, count), word(attempt.base_effect as u32, amount)])
    }

    /// Slower than [`LATEST`], but it has room for any mean, and for two that want the same place there.
    #[cold]
    #[inline(never)]
    fn remembered(self, attempt: Attempt) -> f32 {
        thread_local! {
            static KNOWN: RefCell<FxHashMap<(Measure, Attempt), f32>> = const { RefCell::new(FxHashMap::with_hasher(FxBuildHasher)) };
        }
        let mean = KNOWN.with_borrow_mut(|known| {
            if known.len() >= MOST_REMEMBERED {
                known.clear();
            }
            *known
                .entry((self, attempt))
                .or_insert_with(|| self.mean(attempt))
        });
        if let Some(key) = self.key(attempt) {
            LATEST.with(|latest| latest.keep(key, mean));
        }
        mean
    }
}

/// The key of any damage: its terms come down to what is added to the multiplied dice, and what multiplies the rest.
#[inline(always)]
fn heavy_key(roll: DamageRoll, attempt: Attempt) -> Option<Key> {
    const KIND: u64 = 8;
    let terms = roll.terms?;
    let share = roll.share_stopped(0);
    let protection = if share.is_none() {
        roll.protection(0)
    } else {
        0
    };
    let added = (roll.bonus + roll.linked_bonus + terms.focus + terms.large_bay) * terms.times
        + terms.auto
        - protection;
    let (most, minimum_one) = roll.striking.map_or((-1, false), |striking| {
        (striking.most, striking.minimum_one)
    });
    let flags = u8::from(attempt.luck.boon)
        | u8::from(attempt.luck.bane) << 1
        | u8::from(minimum_one) << 2
        | terms.lowest_die.min(3) << 3;
    let small = [roll.dice, flags, u8::try_from(terms.times).ok()?, 0];
    let effect = i8::try_from(attempt.base_effect).ok()? as u8;
    let [low, high] = u16::try_from(roll.multiple).ok()?.to_le_bytes();
    let more = [effect, share.unwrap_or(0) as u8, low, high];
    let word =
        |low: [u8; 4], high: i32| u64::from(u32::from_le_bytes(low)) | u64::from(high as u32) << 32;
    Some([word(small, most) | KIND << 24, word(more, added)])
}

/// A simulation asks for the same few means again and again, and one of them sums over every pair of rolls.
/// The measure is a closure so that only its key is built, unless the mean is new.
#[inline(always)]
fn tabulated(attempt: Attempt, measure: impl Fn() -> Measure) -> f32 {
    if let Some(key) = measure().key(attempt)
        && let Some(mean) = LATEST.with(
            #[inline(always)]
            |latest| latest.get(key),
        )
    {
        return mean;
    }
    measure().remembered(attempt)
}

/// The mean damage of each missile that strikes.
#[inline]
pub fn missile_damage(dice: u8, armour: i32) -> f32 {
    let any = Attempt {
        luck: BoonBane::default(),
        base_effect: 0,
    };
    tabulated(any, || Measure::MissileDamage { dice, armour })
}

impl Check<Sum> {
    #[inline(always)]
    fn as_attempt(&self) -> Attempt {
        Attempt {
            luck: self.luck,
            base_effect: self.base_effect(),
        }
    }

    /// The mean of some value of the Effect.
    pub fn mean_of(&self, value: impl Fn(i32) -> f32) -> f32 {
        self.as_attempt().mean_of(value)
    }

    pub fn chance_that(&self, holds: impl Fn(i32) -> bool) -> f32 {
        self.mean_of(|effect| holds(effect).into())
    }

    #[inline]
    pub fn likelihood(&self) -> f32 {
        tabulated(self.as_attempt(), move || Measure::Success)
    }

    #[inline]
    pub fn likelihood_of_beating(self, theirs: Self) -> f32 {
        let theirs = theirs.opposed().as_attempt();
        tabulated(self.opposed().as_attempt(), || Measure::Beating(theirs))
    }

    /// Of an overload.
    #[inline]
    pub fn chance_of_backfire(&self) -> f32 {
        tabulated(self.as_attempt(), || Measure::Backfire)
    }

    /// The DM that it passes on (T-CHECK-12).
    #[inline]
    pub fn mean_task_chain(&self) -> f32 {
        tabulated(self.as_attempt(), move || Measure::TaskChain)
    }

    /// How many of a salvo's missiles the check stops, on average.
    #[inline]
    pub fn mean_stopped(&self, missiles: i32, minimum_one: bool) -> f32 {
        self.mean_intercepted(Family::Missile, missiles, minimum_one)
    }

    /// The same for point defence against any family.
    #[inline(always)]
    pub fn mean_intercepted(&self, family: Family, missiles: i32, minimum_one: bool) -> f32 {
        let striking = Striking {
            most: missiles,
            minimum_one,
        };
        tabulated(self.as_attempt(), move || {
            Measure::Stopped(striking, family)
        })
    }

    /// Of direct fire or of a salvo. For an Ion weapon it is the drain.
    #[inline(always)]
    pub fn mean_damage(&self, roll: DamageRoll) -> f32 {
        tabulated(self.as_attempt(), move || Measure::Damage(roll))
    }
}
