//! Exact distributions: whole-number weights over one common denominator.

use std::collections::BTreeMap;

use num_bigint::{BigInt, BigUint};
use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};

use super::{Dice, Reading};

use crate::text::{Text, percentage};

/// An exact fraction in lowest terms.
pub type Chance = BigRational;

/// The nearest floating-point number.
pub fn approximate(chance: &Chance) -> f64 {
    chance.to_f64().unwrap_or(f64::NAN)
}

/// A share as a whole percentage that never rounds a possibility to 0% or a doubt to 100%.
pub fn percent(share: f64) -> Text {
    percentage(match share * 100.0 {
        tiny if tiny > 0.0 && tiny <= 0.5 => "<1".into(),
        nearly if (99.5..100.0).contains(&nearly) => ">99".into(),
        value => format!("{value:.0}"),
    })
}

/// Every outcome with its weight. Equal outcomes are merged at each stage, which keeps long chains small.
#[derive(Clone, Debug)]
pub struct Distribution<T> {
    weights: BTreeMap<T, BigUint>,
    total: BigUint,
}

impl Distribution<i32> {
    /// The results of a handful of dice.
    pub fn of(dice: Dice) -> Self {
        let sides = i32::from(dice.sides);
        let die = Self {
            weights: (1..=sides).map(|face| (face, BigUint::one())).collect(),
            total: dice.sides.into(),
        };
        let sum_of = |die: &Self| {
            (0..dice.count).fold(Self::certain(0), |sum, _| {
                sum.with(die, |sum, face| sum + face)
            })
        };
        let dropping = |start: i32, drop: fn(i32, i32) -> i32| {
            let add = |&(sum, dropped): &(i32, i32), &face: &i32| (sum + face, drop(dropped, face));
            let all = (0..dice.count).fold(Distribution::certain((0, start)), |so_far, _| {
                so_far.with(&die, add)
            });
            all.map(|(sum, dropped)| sum - dropped)
        };
        match dice.reading {
            Reading::Sum => sum_of(&die),
            Reading::AtLeastTwo | Reading::AtLeastThree => {
                sum_of(&die.map(|&face| face.max(dice.lowest_face())))
            }
            Reading::Successes | Reading::Evens => {
                sum_of(&die.map(|&face| dice.is_success(face as u16).into()))
            }
            Reading::BestTwo => dropping(sides, i32::min),
            Reading::WorstTwo => dropping(0, i32::max),
        }
    }
}

impl<T: Ord> Distribution<T> {
    /// One outcome, for sure.
    pub fn certain(outcome: T) -> Self {
        Self {
            weights: BTreeMap::from([(outcome, BigUint::one())]),
            total: BigUint::one(),
        }
    }

    /// Each outcome passed through a stage that needs no dice.
    pub fn map<U: Ord>(&self, stage: impl Fn(&T) -> U) -> Distribution<U> {
        self.with(&Distribution::certain(()), |outcome, ()| stage(outcome))
    }

    /// Each outcome passed through a stage together with an independent roll.
    pub fn with<R, U: Ord>(
        &self,
        roll: &Distribution<R>,
        stage: impl Fn(&T, &R) -> U,
    ) -> Distribution<U> {
        let mut weights = BTreeMap::<U, BigUint>::new();
        for (outcome, weight) in &self.weights {
            for (rolled, ways) in &roll.weights {
                *weights.entry(stage(outcome, rolled)).or_default() += weight * ways;
            }
        }
        Distribution {
            weights,
            total: &self.total * &roll.total,
        }
    }

    /// The chance that the outcome passes a test.
    pub fn chance(&self, test: impl Fn(&T) -> bool) -> Chance {
        self.mean(|outcome| test(outcome).into())
    }

    /// The mean of a number read from the outcome.
    pub fn mean(&self, value: impl Fn(&T) -> i64) -> Chance {
        let add = |sum, (outcome, weight): (&T, &BigUint)| {
            sum + BigInt::from(weight.clone()) * value(outcome)
        };
        Chance::new(
            self.weights.iter().fold(BigInt::zero(), add),
            self.total.clone().into(),
        )
    }

    /// Every outcome in order, with its chance.
    pub fn chances(&self) -> impl Iterator<Item = (&T, Chance)> {
        let chance =
            |weight: &BigUint| Chance::new(weight.clone().into(), self.total.clone().into());
        self.weights
            .iter()
            .map(move |(outcome, weight)| (outcome, chance(weight)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_reading_agrees_with_brute_force() {
        for (reading, sides) in [
            (Reading::Sum, 6),
            (Reading::BestTwo, 6),
            (Reading::WorstTwo, 6),
            (Reading::Successes, 10),
            (Reading::Evens, 10),
        ] {
            let dice = Dice {
                count: 3,
                sides,
                reading,
            };
            let throws = sides.pow(3);
            let results: Vec<i32> = (0..throws)
                .map(|n| dice.read(&[n % sides + 1, n / sides % sides + 1, n / sides / sides + 1]))
                .collect();
            for (outcome, chance) in Distribution::of(dice).chances() {
                let ways = results.iter().filter(|result| *result == outcome).count();
                assert_eq!(
                    chance,
                    Chance::new(ways.into(), throws.into()),
                    "{dice:?} making {outcome}"
                );
            }
        }
    }

    #[test]
    fn percentages_keep_the_possible_apart_from_the_certain() {
        assert_eq!(
            [0.0, 0.001, 0.005, 0.416, 0.999, 1.0].map(percent),
            ["0%", "<1%", "<1%", "42%", ">99%", "100%"]
        );
    }
}
