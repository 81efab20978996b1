//! Taking seats, and the referee's say over who keeps one.

use serde::Deserialize;

use super::{Answer, Go, Hosted};
use crate::scenario::Error;
use crate::table::seats::{Pass, Passes, Role};
use crate::table::{Command, Viewer};
use crate::text::msg;

#[derive(Deserialize)]
pub struct Sitting {
    /// Each ship's name and person's name.
    seats: Vec<(String, String)>,
    #[serde(default)]
    real_dice: bool,
}

impl Hosted {
    pub fn sit(
        &mut self,
        pass: &Pass,
        Sitting {
            mut seats,
            real_dice,
        }: Sitting,
    ) -> Result<Answer, Error> {
        seats.sort_unstable();
        seats.dedup();
        let situation = self.table.situation(&Viewer::Display, None)?;
        let is_listed = |(name, person): &(String, String)| {
            let ships = situation
                .ships
                .iter()
                .filter(|ship| ship.players && ship.name == *name);
            ships
                .flat_map(|ship| &ship.crew)
                .any(|seat| seat.member.name == *person)
        };
        if seats.is_empty() || !seats.iter().all(is_listed) {
            return Err(Error::refused(msg!("prepare-seat-not-listed")));
        }
        let mut passes = self.passes.clone();
        let token = passes.sit(pass, &seats, self.table.platform())?;
        self.save_passes(passes)?;
        for (ship, person) in seats.into_iter().filter(|_| real_dice) {
            // A battle that is closed takes no more commands, which must not cost the player their seat.
            let _ = self.play(
                &Viewer::Referee,
                &Command::Dice {
                    ship,
                    person: Some(person),
                    real: true,
                },
            );
        }
        Ok(Answer::leading_to(Go::Station { token }))
    }

    /// Ends the pass with this token. `pass` is that of the referee who asks.
    pub fn revoke(&mut self, pass: &Pass, token: &str) -> Result<Answer, Error> {
        self.save_passes(self.passes.without(token, self.table.platform())?)?;
        if token != pass.token {
            return Ok(Answer::default());
        }
        Ok(Answer::leading_to(Go::Seats {
            token: self.passes.token_of(Role::Referee).into(),
        }))
    }

    /// The seats that the referee answers for.
    pub(super) fn seats_without_players(&self) -> Result<Viewer, Error> {
        let situation = self.table.situation(&Viewer::Referee, None)?;
        let ships = situation.ships.iter().filter(|ship| ship.by_people);
        let seats = ships.flat_map(|ship| {
            ship.crew
                .iter()
                .map(|seat| (ship.name.clone(), seat.member.name.clone()))
        });
        Ok(Viewer::Seats(
            seats
                .filter(|(ship, person)| self.passes.holder_of(ship, person).is_none())
                .collect(),
        ))
    }

    fn save_passes(&mut self, passes: Passes) -> Result<(), Error> {
        self.table
            .with_campaign(|campaign| campaign.replace_passes(passes.all()))?;
        self.passes = passes;
        Ok(())
    }
}
