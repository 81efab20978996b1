//! What a session does with dice that people have rolled.

use super::clerk::Waiting;
use super::session::Session;
use super::sheet::Said;
use super::sight::Sight;
use crate::dice::Dice;
use crate::engine::{Game, Roll};

impl<G: Game> Session<G> {
    fn awaited_roll(&self, sight: &Sight, prompt: &str) -> Result<Roll, String> {
        match self.waiting() {
            Some(Waiting::Dice(roll, _))
                if prompt == self.prompt_id() && sight.holds(roll.roller.ship, roll.roller.person) =>
            {
                Ok(*roll)
            }
            _ => Err("those dice have been entered already, or are not yours; nothing was changed".into()),
        }
    }

    pub fn roll(
        &mut self,
        sight: &Sight,
        prompt: &str,
        faces: Option<&[i64]>,
        total: Option<i64>,
    ) -> Result<String, String> {
        let roll = self.awaited_roll(sight, prompt)?;
        let throw = match (faces, total) {
            (Some(_), Some(_)) => return Err("give the faces or the total, not both".into()),
            (Some(faces), None) => Some(roll.dice.with_faces(faces)?),
            (None, total) => total.map(|total| roll.dice.with_result(total)).transpose()?,
        };
        let summary = format!(
            "{}: {}",
            roll.purpose.name,
            throw.as_ref().map_or("our dice".into(), |throw| format!("rolled {}", throw.result))
        );
        self.answer(throw.map_or(Said::OurDice, Said::RealDice));
        Ok(summary)
    }

    /// Takes a check and the die that follows its success as one input.
    pub fn roll_with_next(
        &mut self,
        sight: &Sight,
        prompt: &str,
        faces: Option<&[i64]>,
        total: Option<i64>,
        die: i64,
    ) -> Result<String, String> {
        let check = self.awaited_roll(sight, prompt)?;
        let next = check.purpose.then.ok_or("no die follows this roll; leave `then` out")?;
        let (throw, summary) = (Dice::d6(1).with_faces(&[die])?, self.roll(sight, prompt, faces, total)?);
        self.settle();
        if !matches!(self.waiting(), Some(Waiting::Dice(roll, _)) if roll.purpose == next && roll.roller == check.roller)
        {
            return Ok(summary);
        }
        self.answer(Said::RealDice(throw));
        Ok(format!("{summary}, then {die}"))
    }
}
