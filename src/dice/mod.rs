//! Dice: what is thrown, the generator that throws it, and exact distributions.

mod distribution;
mod generator;

pub use distribution::{Chance, Distribution, approximate, percent};
pub use generator::{Generator, mix};

use serde::Serialize;

use crate::text::{Text, msg};

/// How the faces of a throw become one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
    /// Each even face counts one.
    Evens,
    /// The faces are added up, each counting as at least 2.
    AtLeastTwo,
    /// The faces are added up, each counting as at least 3.
    AtLeastThree,
}

/// A handful of like dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
        Self {
            count,
            sides: 6,
            reading: Reading::Sum,
        }
    }

    /// One die of any size.
    pub const fn one(sides: u16) -> Self {
        Self {
            count: 1,
            sides,
            reading: Reading::Sum,
        }
    }

    /// At most ten d10, counted for successes.
    pub const fn pool(count: u8) -> Self {
        Self {
            count,
            sides: 10,
            reading: Reading::Successes,
        }
    }

    /// Any number of d10, counted for even faces.
    pub const fn evens(count: u8) -> Self {
        Self {
            count,
            sides: 10,
            reading: Reading::Evens,
        }
    }

    /// Whether successes are counted, so that modifiers add dice and not to the result.
    pub fn is_pool(self) -> bool {
        matches!(self.reading, Reading::Successes | Reading::Evens)
    }

    pub fn is_success(self, face: u16) -> bool {
        match self.reading {
            Reading::Successes => face > self.sides / 2,
            Reading::Evens => face.is_multiple_of(2),
            Reading::Sum
            | Reading::BestTwo
            | Reading::WorstTwo
            | Reading::AtLeastTwo
            | Reading::AtLeastThree => false,
        }
    }

    /// The least that a face counts as in a sum.
    pub fn lowest_face(self) -> i32 {
        1 + i32::from(self.reading == Reading::AtLeastTwo)
            + 2 * i32::from(self.reading == Reading::AtLeastThree)
    }

    /// The number that these faces make.
    pub fn read(self, faces: &[u16]) -> i32 {
        let values = || faces.iter().map(|&face| i32::from(face));
        match self.reading {
            Reading::Sum | Reading::AtLeastTwo | Reading::AtLeastThree => {
                values().map(|face| face.max(self.lowest_face())).sum()
            }
            Reading::BestTwo => values().sum::<i32>() - values().min().unwrap_or(0),
            Reading::WorstTwo => values().sum::<i32>() - values().max().unwrap_or(0),
            Reading::Successes | Reading::Evens => {
                faces.iter().filter(|&&face| self.is_success(face)).count() as i32
            }
        }
    }

    /// The lowest and highest number that the dice can make.
    pub fn span(self) -> (i32, i32) {
        let count = i32::from(self.count);
        let sides = i32::from(self.sides);
        match self.reading {
            Reading::Sum | Reading::AtLeastTwo | Reading::AtLeastThree => {
                (count * self.lowest_face(), count * sides)
            }
            Reading::BestTwo | Reading::WorstTwo => (2, 2 * sides),
            Reading::Successes | Reading::Evens => (0, count),
        }
    }

    /// A throw from the faces that a person reports, or why they cannot be right.
    pub fn with_faces(self, faces: &[i64]) -> Result<Throw, DiceError> {
        if faces.len() != usize::from(self.count) {
            return Err(DiceError::FaceCount {
                dice: self,
                given: faces.len(),
            });
        }
        // Most ten-sided dice are printed with a 0.
        let faces: Vec<i64> = faces
            .iter()
            .map(|&face| {
                if (self.sides, face) == (10, 0) {
                    10
                } else {
                    face
                }
            })
            .collect();
        if let Some(face) = faces
            .iter()
            .find(|face| !(1..=i64::from(self.sides)).contains(face))
        {
            return Err(DiceError::NoSuchFace {
                dice: self,
                face: *face,
            });
        }
        let faces: Vec<u16> = faces.iter().map(|&face| face as u16).collect();
        Ok(Throw {
            result: self.read(&faces),
            faces,
        })
    }

    /// A throw from what a person typed: one number is the result, and several are the faces.
    pub fn with_numbers(self, numbers: &[i64]) -> Result<Throw, DiceError> {
        match numbers {
            // A pool of one die cannot make 2 successes, so a higher number is its face.
            [result] if self.count > 1 || (self.is_pool() && *result <= 1) => {
                self.with_result(*result)
            }
            faces => self.with_faces(faces),
        }
    }

    /// As [`Self::with_numbers`]. A phone's number pad has no space, so `35` is two faces. But `13` may
    /// be a total with its modifiers added by mistake, and is refused.
    pub fn with_typed(self, typed: &str) -> Result<Throw, DiceError> {
        let typed = typed.trim();
        let digits: Option<Vec<i64>> = typed
            .chars()
            .map(|digit| digit.to_digit(10).map(i64::from))
            .collect();
        let could_be_total = !typed.starts_with('0')
            && typed
                .parse()
                .is_ok_and(|total: i32| total <= self.span().1 + 8);
        match digits.filter(|digits| digits.len() > 1 && digits.len() == usize::from(self.count)) {
            Some(faces) if !could_be_total => self.with_faces(&faces),
            Some(_) | None => self.with_numbers(&numbers_in(typed)?),
        }
    }

    /// Whether people have such dice to roll. The table makes any other pick itself.
    pub fn can_be_real(self) -> bool {
        self.count > 0 && matches!(self.sides, 4 | 6 | 8 | 10 | 20)
    }

    /// A throw from the total or the count of successes that a person reports, or why it cannot be right.
    pub fn with_result(self, result: i64) -> Result<Throw, DiceError> {
        let (least, most) = self.span();
        if !(i64::from(least)..=i64::from(most)).contains(&result) {
            return Err(DiceError::NoSuchResult { dice: self, result });
        }
        Ok(Throw {
            result: result as i32,
            faces: Vec::new(),
        })
    }
}

impl Dice {
    /// `2D`, `3d10`, as keys hold it.
    pub fn notation(self) -> String {
        match self.sides {
            6 => format!("{}D", self.count),
            sides => format!("{}d{sides}", self.count),
        }
    }
}

impl From<Dice> for Text {
    fn from(dice: Dice) -> Self {
        let shown = msg!("common-dice", count = dice.count, sides = dice.sides);
        match dice.reading {
            Reading::BestTwo => msg!("common-dice-best-two", dice = shown),
            Reading::WorstTwo => msg!("common-dice-worst-two", dice = shown),
            Reading::AtLeastTwo | Reading::AtLeastThree => msg!(
                "common-dice-at-least",
                dice = shown,
                least = dice.lowest_face()
            ),
            Reading::Sum | Reading::Successes | Reading::Evens => shown,
        }
    }
}

/// Why what a person reports cannot be a throw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiceError {
    NoNumber(String),
    FaceCount { dice: Dice, given: usize },
    NoSuchFace { dice: Dice, face: i64 },
    NoSuchResult { dice: Dice, result: i64 },
}

impl From<DiceError> for Text {
    fn from(error: DiceError) -> Self {
        match error {
            DiceError::NoNumber(typed) => msg!("common-dice-no-number", typed),
            DiceError::FaceCount { dice, given } => {
                msg!("common-dice-face-count", needed = dice.count, dice, given)
            }
            DiceError::NoSuchFace { dice, face } => {
                msg!("common-dice-no-such-face", sides = dice.sides, face)
            }
            DiceError::NoSuchResult { dice, result } => {
                let (least, most) = dice.span();
                if dice.is_pool() {
                    msg!("common-dice-no-such-count", dice, result, least, most)
                } else {
                    msg!("common-dice-no-such-total", dice, result, least, most)
                }
            }
        }
    }
}

/// The numbers that a person typed for a roll: `3 4`, `3,4` or `7`.
pub fn numbers_in(typed: &str) -> Result<Vec<i64>, DiceError> {
    let words = typed
        .split(|gap: char| gap.is_whitespace() || ",.+;".contains(gap))
        .filter(|word| !word.is_empty());
    words
        .map(|word| word.parse().map_err(|_| DiceError::NoNumber(word.into())))
        .collect()
}

/// Dice as they fell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
        assert_eq!(
            Text::from(Dice::d6(2).with_faces(&[7, 1]).unwrap_err()),
            "a d6 cannot show 7: its faces are 1 to 6"
        );
        assert!(Dice::d6(2).with_faces(&[0, 1]).is_err());
        assert_eq!(
            Dice {
                sides: 10,
                ..Dice::d6(2)
            }
            .with_faces(&[0, 1])
            .unwrap()
            .faces,
            [10, 1]
        );
        assert_eq!(
            Text::from(Dice::d6(2).with_faces(&[1, 1, 1]).unwrap_err()),
            "2D needs 2 faces, not 3"
        );
        assert!(Dice::d6(2).with_result(1).is_err() && Dice::d6(2).with_result(13).is_err());
        assert!(Dice::pool(4).with_result(5).is_err());
        assert_eq!(Dice::pool(4).with_result(0).unwrap().result, 0);
        assert_eq!(
            Dice::pool(5).with_faces(&[6, 5, 10, 1, 7]).unwrap().result,
            3
        );
    }
}
