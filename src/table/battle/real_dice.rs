//! What a session does with dice that people have rolled.

use super::order_feeder::Waiting;
use super::order_sheet::Decision;
use super::session::Session;
use crate::dice::{Dice, numbers_in};
use crate::engine::Roll;
use crate::scenario::Error;
use crate::store::Storable;
use crate::table::visibility::Visibility;
use crate::text::{Text, id, msg};

/// How a person gave their dice.
#[derive(Clone, Copy)]
pub enum Reported<'a> {
    Faces(&'a [i64]),
    Total(i64),
    Typed(&'a str),
    /// They leave this roll to the table.
    Nothing,
}

impl<'a> Reported<'a> {
    pub fn one_of(
        faces: Option<&'a [i64]>,
        total: Option<i64>,
        typed: Option<&'a str>,
    ) -> Result<Self, Error> {
        match (faces, total, typed) {
            (Some(faces), None, None) => Ok(Self::Faces(faces)),
            (None, Some(total), None) => Ok(Self::Total(total)),
            (None, None, Some(typed)) => Ok(Self::Typed(typed)),
            (None, None, None) => Ok(Self::Nothing),
            _ => Err(Error::refused(id!("battle-faces-or-total"))),
        }
    }
}

/// A check's faces or total and then one more die, from what is too much for the check alone: `5 4 3`, `543` or `9 3`.
fn with_next_die(dice: Dice, typed: &str) -> Option<(Vec<i64>, i64)> {
    dice.with_typed(typed).err()?;
    let count = usize::from(dice.count);
    let mut numbers = numbers_in(typed).ok()?;
    // A phone's number pad has no space.
    if numbers.len() == 1 && typed.trim().len() == count + 1 {
        let digits = typed.chars().filter_map(|digit| digit.to_digit(10));
        numbers = digits.map(i64::from).collect();
    }
    let die = numbers.pop()?;
    (numbers.len() == 1 || numbers.len() == count).then_some((numbers, die))
}

impl<G: Storable> Session<G> {
    fn awaited_roll(&self, visibility: &Visibility, prompt: &str) -> Result<Roll, Error> {
        if let Some(Waiting::Dice(roll, _)) = self.waiting()
            && prompt == self.prompt_id()
            && visibility.holds(roll.roller.ship, roll.thrown_by().person)
        {
            return Ok(*roll);
        }
        Err(Error::stale(id!("battle-dice-gone")))
    }

    pub fn roll(
        &mut self,
        visibility: &Visibility,
        prompt: &str,
        reported: Reported,
    ) -> Result<Text, Error> {
        let roll = self.awaited_roll(visibility, prompt)?;
        if let Reported::Typed(typed) = reported
            && roll.purpose.then.is_some()
            && let Some((numbers, die)) = with_next_die(roll.dice, typed)
        {
            let check = match numbers.as_slice() {
                &[total] => Reported::Total(total),
                faces => Reported::Faces(faces),
            };
            return self.roll_with_next(visibility, prompt, check, die);
        }
        let throw = match reported {
            Reported::Faces(faces) => Some(roll.dice.with_faces(faces)?),
            Reported::Total(total) => Some(roll.dice.with_result(total)?),
            Reported::Typed(typed) => Some(roll.dice.with_typed(typed)?),
            Reported::Nothing => None,
        };
        let purpose = roll.purpose.asked_for();
        let summary = match &throw {
            Some(throw) => msg!("battle-input-roll", purpose, result = throw.result),
            None => msg!("battle-input-our-roll", purpose),
        };
        self.answer(throw.map_or(Decision::OurDice, Decision::RealDice));
        Ok(summary)
    }

    /// Takes a check and the die that follows its success as one input.
    pub fn roll_with_next(
        &mut self,
        visibility: &Visibility,
        prompt: &str,
        reported: Reported,
        die: i64,
    ) -> Result<Text, Error> {
        let check = self.awaited_roll(visibility, prompt)?;
        let next = check
            .purpose
            .then
            .ok_or_else(|| msg!("battle-no-die-follows"))?;
        let throw = Dice::d6(1).with_faces(&[die])?;
        let summary = self.roll(visibility, prompt, reported)?;
        self.play_on();
        if !matches!(self.waiting(), Some(Waiting::Dice(roll, _)) if roll.purpose == next && roll.roller == check.roller)
        {
            return Ok(summary);
        }
        self.answer(Decision::RealDice(throw));
        Ok(msg!("battle-input-roll-then", roll = summary, die))
    }
}
