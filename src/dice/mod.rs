//! Dice: what is thrown, the generator that throws it, and exact distributions.

mod distribution;
mod generator;

pub use distribution::{Chance, Distribution, approximate, percent};
pub use generator::{Generator, fresh_seed, mix};

use serde::{Deserialize, Serialize};

/// How the faces of a throw become one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Reading {
    /// The faces are added up.
    Sum,
    /// The two highest faces are added up.
    BestTwo,
    /// The two lowest faces are added up.
    WorstTwo,
    /// Each face in the upper half of the die counts one.
    Successes,
}

/// A handful of like dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Dice {
    /// How many dice.
    pub count: u8,
    /// The sides of each.
    pub sides: u16,
    /// How the faces become one number.
    pub reading: Reading,
}

impl Dice {
    /// `count` six-sided dice, added up.
    pub const fn d6(count: u8) -> Self {
        Self { count, sides: 6, reading: Reading::Sum }
    }

    /// One die of any size.
    pub const fn one(sides: u16) -> Self {
        Self { count: 1, sides, reading: Reading::Sum }
    }

    /// At most ten d10, counted for successes.
    pub const fn pool(count: u8) -> Self {
        Self { count, sides: 10, reading: Reading::Successes }
    }

    /// The number that these faces make.
    pub fn read(self, faces: &[u16]) -> i32 {
        let values = || faces.iter().map(|&face| i32::from(face));
        match self.reading {
            Reading::Sum => values().sum(),
            Reading::BestTwo => values().sum::<i32>() - values().min().unwrap_or(0),
            Reading::WorstTwo => values().sum::<i32>() - values().max().unwrap_or(0),
            Reading::Successes => faces.iter().filter(|&&face| face > self.sides / 2).count() as i32,
        }
    }

    /// The lowest and highest number that the dice can make.
    pub fn span(self) -> (i32, i32) {
        let (count, sides) = (i32::from(self.count), i32::from(self.sides));
        match self.reading {
            Reading::Sum => (count, count * sides),
            Reading::BestTwo | Reading::WorstTwo => (2, 2 * sides),
            Reading::Successes => (0, count),
        }
    }

    /// A throw from the faces that a person reports, or why they cannot be right.
    pub fn with_faces(self, faces: &[i64]) -> Result<Throw, String> {
        if faces.len() != usize::from(self.count) {
            return Err(format!("{self} needs {} faces, not {}", self.count, faces.len()));
        }
        // Most ten-sided dice are printed with a 0.
        let faces: Vec<i64> = faces.iter().map(|&face| if (self.sides, face) == (10, 0) { 10 } else { face }).collect();
        if let Some(face) = faces.iter().find(|face| !(1..=i64::from(self.sides)).contains(face)) {
            return Err(format!("a d{0} cannot show {face}: its faces are 1 to {0}", self.sides));
        }
        let faces: Vec<u16> = faces.iter().map(|&face| face as u16).collect();
        Ok(Throw { result: self.read(&faces), faces })
    }

    /// A throw from what a person typed: one number is the result, and several are the faces.
    pub fn with_numbers(self, numbers: &[i64]) -> Result<Throw, String> {
        match numbers {
            [result] if self.count > 1 || self.reading == Reading::Successes => self.with_result(*result),
            faces => self.with_faces(faces),
        }
    }

    /// A throw from the total or the count of successes that a person reports, or why it cannot be right.
    pub fn with_result(self, result: i64) -> Result<Throw, String> {
        let (least, most) = self.span();
        if !(i64::from(least)..=i64::from(most)).contains(&result) {
            let what = if self.reading == Reading::Successes { "the count of successes" } else { "the total" };
            return Err(format!("{self} cannot make {result}: {what} is {least} to {most}"));
        }
        Ok(Throw { result: result as i32, faces: Vec::new() })
    }
}

impl std::fmt::Display for Dice {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.sides {
            6 => write!(out, "{}D", self.count)?,
            sides => write!(out, "{}d{sides}", self.count)?,
        }
        match self.reading {
            Reading::BestTwo => out.write_str(" (best two)"),
            Reading::WorstTwo => out.write_str(" (worst two)"),
            Reading::Sum | Reading::Successes => Ok(()),
        }
    }
}

/// The numbers that a person typed for a roll: `3 4`, `3,4` or `7`.
pub fn numbers_in(typed: &str) -> Result<Vec<i64>, String> {
    let words = typed.split(|gap: char| gap.is_whitespace() || ",+;".contains(gap)).filter(|word| !word.is_empty());
    words
        .map(|word| {
            word.parse().map_err(|_| format!("\"{word}\" is no number; type the faces, such as 3 4, or their total"))
        })
        .collect()
}

/// Dice as they fell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Throw {
    /// The faces; empty when a person reported only the result.
    pub faces: Vec<u16>,
    /// The total, or the count of successes, before any modifier.
    pub result: i32,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn impossible_entries_are_refused_with_the_range() {
        assert_eq!(Dice::d6(2).with_faces(&[7, 1]).unwrap_err(), "a d6 cannot show 7: its faces are 1 to 6");
        assert!(Dice::d6(2).with_faces(&[0, 1]).is_err());
        assert_eq!(Dice { sides: 10, ..Dice::d6(2) }.with_faces(&[0, 1]).unwrap().faces, [10, 1]);
        assert_eq!(Dice::d6(2).with_faces(&[1, 1, 1]).unwrap_err(), "2D needs 2 faces, not 3");
        assert!(Dice::d6(2).with_result(1).is_err() && Dice::d6(2).with_result(13).is_err());
        assert!(Dice::pool(4).with_result(5).is_err());
        assert_eq!(Dice::pool(4).with_result(0).unwrap().result, 0);
        assert_eq!(Dice::pool(5).with_faces(&[6, 5, 10, 1, 7]).unwrap().result, 3);
    }
}
