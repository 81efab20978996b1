//! Taking seats, and the referee's say over who keeps one.

use serde::Deserialize;

use super::{Answer, Go, Hosted};
use crate::scenario::Error;
use crate::table::seats::{Pass, Passes, Role};
use crate::table::succession::Crews;
use crate::table::{Command, Depth, Viewer};
use crate::text::msg;

#[derive(Deserialize)]
pub struct Sitting {
    /// Each ship's name and person's name.
    seats: Vec<(String, String)>,
    /// Left out, each person rolls as they did.
    real_dice: Option<bool>,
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
        let (offered, in_battle) = (self.ships_to_join(), self.crews());
        let listed = |(name, person): &(String, String)| {
            let ships = offered.iter().filter(|ship| ship.name == *name);
            ships
                .flat_map(|ship| &ship.crew)
                .find(|seat| seat.member.name == *person)
        };
        let people: Option<Vec<_>> = seats.iter().map(listed).collect();
        let people = people
            .filter(|people| !people.is_empty())
            .ok_or_else(|| Error::refused(msg!("prepare-seat-not-listed")))?;
        let mut passes = self.passes.clone();
        let token = passes.sit(pass, &seats, self.table.platform())?;
        let taken = seats.iter().zip(people);
        // A player takes their dice with them, so that nobody is asked to roll for an empty seat.
        let left = pass.seats.iter().filter(|held| !seats.contains(held));
        let choices = taken
            .map(|(names, seat)| (names, seat, real_dice))
            .chain(left.filter_map(|names| Some((names, listed(names)?, Some(false)))));
        for (names @ (ship, person), seat, real_dice) in choices {
            let Some(real) = real_dice.filter(|&real| real != seat.real_dice) else {
                continue;
            };
            if in_battle.has(ship, person) {
                let (ship, person) = (ship.clone(), Some(person.clone()));
                self.play(&Viewer::Referee, &Command::Dice { ship, person, real })?;
            } else {
                self.set_early_dice(names, real)?;
            }
        }
        self.save_passes(passes)?;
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
        let situation = self
            .table
            .situation_to(Depth::Crews, &Viewer::Referee, None)?;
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

    /// Does what may rename a ship or a person, or put another battle on the table, and keeps each player with their people.
    pub(super) fn with_seats_following<T>(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if self.passes.players().next().is_none() {
            return change(self);
        }
        let before = self.crews();
        let done = change(self)?;
        let after = self.crews();
        self.move_seats(|seat| before.heir(&after, seat));
        Ok(done)
    }

    pub(super) fn move_seats(
        &mut self,
        heir_of: impl Fn(&(String, String)) -> Option<(String, String)>,
    ) {
        let passes = self.passes.following(heir_of);
        // The change has been saved, and must not be reported as refused. The seats are saved with their next change.
        if passes.all() != self.passes.all() && self.save_passes(passes.clone()).is_err() {
            self.take_passes(passes);
        }
    }

    /// For a table that has just been opened, whose battle may have been played on in the terminal.
    pub(super) fn restore_seats(&mut self) -> Result<(), Error> {
        let (before, now) = (Crews::default(), self.crews());
        self.save_passes(self.passes.following(|seat| before.heir(&now, seat)))
    }

    pub(super) fn crews(&self) -> Crews {
        let situation = self
            .table
            .situation_to(Depth::Crews, &Viewer::Referee, None);
        situation.map(|now| Crews::of(&now)).unwrap_or_default()
    }

    fn take_passes(&mut self, passes: Passes) {
        self.table.set_seated(passes.seats());
        self.passes = passes;
    }

    fn save_passes(&mut self, passes: Passes) -> Result<(), Error> {
        self.table
            .with_campaign(|campaign| campaign.replace_passes(passes.all()))?;
        self.take_passes(passes);
        Ok(())
    }
}
