//! The seeded generator. Its mapping to dice is ours and pinned by a test, so a seed means the same everywhere.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::{Dice, Reading, Throw};

/// Dice cut from one 64-bit word. Six d6 leave a bias below one part in 10^14.
const DICE_PER_WORD: u8 = 6;

/// The bits set in each number of up to ten. A build for any processor has no instruction for this.
const ONES: [u8; 1024] = {
    let mut ones = [0; 1024];
    let mut number = 0;
    while number < ones.len() {
        ones[number] = number.count_ones() as u8;
        number += 1;
    }
    ones
};

/// A stream of dice from xoshiro256++.
#[derive(Clone, Debug)]
pub struct Generator(Xoshiro256PlusPlus);

impl Generator {
    /// Stream number `index` of a seed.
    pub fn new(seed: u64, index: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(mix(mix(0, seed), index)))
    }

    /// The result alone. It draws exactly what [`Self::throw`] draws.
    #[inline(always)]
    pub fn roll(&mut self, dice: Dice) -> i32 {
        match (dice.reading, dice.count) {
            (Reading::Successes, count) => {
                return ONES[(self.0.next_u64() & low_bits(count)) as usize % ONES.len()].into();
            }
            (Reading::Sum, 1..=DICE_PER_WORD) => {
                let mut word = self.0.next_u64();
                return (1..dice.count).fold(cut(&mut word, dice.sides).into(), |sum, _| {
                    sum + i32::from(cut(&mut word, dice.sides))
                });
            }
            (Reading::BestTwo | Reading::WorstTwo, 3) => {
                let mut word = self.0.next_u64();
                let mut face = || i32::from(cut(&mut word, dice.sides));
                let (first, second, third) = (face(), face(), face());
                let dropped = if dice.reading == Reading::BestTwo {
                    first.min(second).min(third)
                } else {
                    first.max(second).max(third)
                };
                return first + second + third - dropped;
            }
            (Reading::Evens, _) => {
                let mut evens = 0;
                self.each_face(dice, |face| evens += i32::from(dice.is_success(face)));
                return evens;
            }
            (Reading::AtLeastTwo | Reading::AtLeastThree, _) => {
                let mut sum = 0;
                self.each_face(dice, |face| sum += i32::from(face).max(dice.lowest_face()));
                return sum;
            }
            (Reading::Sum | Reading::BestTwo | Reading::WorstTwo, _) => {}
        }
        let mut sum = 0;
        let mut lowest = i32::MAX;
        let mut highest = 0;
        self.each_face(dice, |face| {
            let face = i32::from(face);
            sum += face;
            lowest = lowest.min(face);
            highest = highest.max(face);
        });
        match dice.reading {
            Reading::BestTwo => sum - lowest,
            Reading::WorstTwo => sum - highest,
            Reading::Sum
            | Reading::Successes
            | Reading::Evens
            | Reading::AtLeastTwo
            | Reading::AtLeastThree => sum,
        }
    }

    /// The faces and their result. A larger handful from the same stream starts with the same faces.
    pub fn throw(&mut self, dice: Dice) -> Throw {
        let mut faces = Vec::with_capacity(dice.count.into());
        if dice.reading == Reading::Successes {
            // One low bit a die decides success; the high bits pick the face within that half.
            let bits = self.0.next_u64();
            let half = dice.sides / 2;
            let mut word = bits & !low_bits(16);
            faces.extend(
                (0..dice.count).map(|die| cut(&mut word, half) + half * (bits >> die & 1) as u16),
            );
        } else {
            self.each_face(dice, |face| faces.push(face));
        }
        Throw {
            result: dice.read(&faces),
            faces,
        }
    }

    /// An even pick from `0..count`.
    #[cfg(any(test, feature = "internals"))]
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.0.next_u64()) * count as u128) >> 64) as usize
    }

    #[inline(always)]
    fn each_face(&mut self, dice: Dice, mut take: impl FnMut(u16)) {
        let mut word = 0;
        for die in 0..dice.count {
            if die % DICE_PER_WORD == 0 {
                word = self.0.next_u64();
            }
            take(cut(&mut word, dice.sides));
        }
    }
}

#[inline(always)]
fn low_bits(count: u8) -> u64 {
    !(u64::MAX << (count & 63))
}

/// Takes one die off the top of a word and leaves the rest for the next.
#[inline(always)]
fn cut(word: &mut u64, sides: u16) -> u16 {
    if cfg!(target_family = "wasm") {
        return cut_in_halves(word, sides);
    }
    let product = u128::from(*word) * u128::from(sides);
    *word = product as u64;
    (product >> 64) as u16 + 1
}

/// The same die, for WebAssembly, which has to call a function for a product of 128 bits.
#[inline(always)]
fn cut_in_halves(word: &mut u64, sides: u16) -> u16 {
    let sides = u64::from(sides);
    let high = (*word >> 32) * sides + ((u64::from(*word as u32) * sides) >> 32);
    *word = word.wrapping_mul(sides);
    (high >> 32) as u16 + 1
}

/// Folds a value into a key (the SplitMix64 finaliser).
pub fn mix(key: u64, value: u64) -> u64 {
    let mut word = (key ^ value).wrapping_add(0x9E37_79B9_7F4A_7C15);
    word = (word ^ (word >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    word = (word ^ (word >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ (word >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOON: Dice = Dice {
        count: 3,
        sides: 6,
        reading: Reading::BestTwo,
    };
    const BANE: Dice = Dice {
        count: 3,
        sides: 6,
        reading: Reading::WorstTwo,
    };

    #[test]
    fn a_seed_gives_these_dice_for_good() {
        let mut generator = Generator::new(1, 0);
        let faces =
            [Dice::d6(8), Dice::pool(5), Dice::one(4)].map(|dice| generator.throw(dice).faces);
        assert_eq!(
            faces,
            [vec![2, 3, 6, 4, 4, 3, 3, 4], vec![6, 1, 6, 1, 3], vec![2]]
        );
    }

    #[test]
    fn a_die_is_cut_alike_in_halves() {
        for sides in [1, 3, 5, 6, 10, 100, u16::MAX] {
            // Where the low half's carry decides the face.
            let edge = u64::MAX / u64::from(sides);
            let words = (0..1000).map(|word| mix(0, word));
            for word in words.chain([0, edge, edge.wrapping_add(1), u64::MAX]) {
                let [mut whole, mut halved] = [word; 2];
                assert_eq!(cut(&mut whole, sides), cut_in_halves(&mut halved, sides));
                assert_eq!(whole, halved);
            }
        }
    }

    #[test]
    fn dice_are_drawn_alike_with_and_without_faces() {
        let mut quiet = Generator::new(7, 3);
        let mut logged = Generator::new(7, 3);
        for count in (1..=10).cycle().take(300) {
            for dice in [
                Dice::d6(count),
                Dice::pool(count),
                Dice::evens(2 * count),
                BOON,
                BANE,
                Dice::one(count.into()),
            ] {
                assert_eq!(quiet.roll(dice), logged.throw(dice).result);
            }
        }
    }

    #[test]
    fn every_face_of_every_die_is_equally_likely() {
        let mut generator = Generator::new(2, 0);
        for dice in [Dice::d6(8), Dice::pool(10)] {
            let mut seen = vec![[0; 11]; dice.count.into()];
            for _ in 0..30_000 {
                for (die, face) in generator.throw(dice).faces.into_iter().enumerate() {
                    seen[die][usize::from(face)] += 1;
                }
            }
            let expected = 30_000 / i32::from(dice.sides);
            for counts in seen {
                assert!(
                    counts[1..=dice.sides.into()]
                        .iter()
                        .all(|count: &i32| (count - expected).abs() < 260)
                );
            }
        }
    }
}
