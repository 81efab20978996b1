//! Boarding (section 16).

use super::{Check, Done, Fight};
use crate::engine::{Fate, Host, PersonId, Roller, ShipId, Tally, Verdict, barred_unless, possible_if};
use crate::traveller::band::Band;
use crate::traveller::crew::Duty;
use crate::traveller::event::{BoardingResult, Event};
use crate::traveller::state::{Assault, Boarding, Whereabouts};
use crate::traveller::{Seen, Traveller, purpose};

impl<'a> Seen<'a> {
    /// The marines who could still join a party this round.
    pub fn free_marines(self, ship: ShipId) -> impl Iterator<Item = PersonId> + 'a {
        let crew = &self.ship(ship).crew;
        (0..crew.len()).filter(move |&person| crew[person].on_duty.has(Duty::Marine) && self.has_action(ship, person))
    }

    /// T-BOARD-1.
    pub fn may_board(self, ship: ShipId, leader: PersonId, target: ShipId, marines: usize) -> Verdict {
        self.may_engage(ship, target)?;
        let followers = self.free_marines(ship).filter(|&marine| marine != leader).count();
        possible_if((1..=followers + 1).contains(&marines), "not that many marines have an action left")?;
        barred_unless(self.band(ship, target) == Band::Adjacent, "T-BOARD-1", "boarding needs Adjacent range")
    }

    /// T-BOARD-8.
    pub fn boarders(self, from: ShipId, target: ShipId) -> usize {
        let crew = &self.ship(from).crew;
        let fights = |person: &PersonId| {
            crew[*person].whereabouts == Whereabouts::Boarding(target as u8) && self.is_conscious(from, *person)
        };
        (0..crew.len()).filter(fights).count()
    }

    /// The attackers' roll and the defenders' (T-BOARD-3, T-BOARD-4, T-BOARD-6).
    pub fn boarding_checks<T: Tally>(
        self,
        from: ShipId,
        target: ShipId,
        party: usize,
        advantage: i32,
    ) -> [Check<T>; 2] {
        let crew = &self.ship(target).crew;
        let (defenders, has_marines) =
            (crew.iter().filter(|hand| hand.able).count(), crew.iter().any(|hand| hand.on_duty.has(Duty::Marine)));
        let ratings =
            |ship: ShipId, marines: bool| self.design(ship).boarding.map(|rating| rating.unwrap_or(marines.into()));
        let sides = [
            (from, party, ratings(from, true), advantage),
            (target, defenders, ratings(target, has_marines), -advantage),
        ];
        [0, 1].map(|side| {
            let ((ship, people, ours, advantage), (_, others, theirs, _)) = (sides[side], sides[1 - side]);
            let mut check: Check<T> = self.bare_check(purpose::BOARDING, Roller::ship(ship)).opposed();
            for (index, (dm, label)) in
                [(1, "better armour"), (1, "better weapons"), (2, "better skills")].into_iter().enumerate()
            {
                check.dms.add_enemy(dm * i32::from(ours[index] > theirs[index]), label, "T-BOARD-4");
            }
            let (dm, label) = if people >= 4 * others {
                (3, "far more people")
            } else {
                (i32::from(people >= 2 * others), "more people")
            };
            check.dms.add_enemy(dm, label, "T-BOARD-4");
            check.plus(-2 * i32::from(ship == target && !has_marines), "no marines", "T-BOARD-4").plus(
                advantage.max(0),
                "the upper hand",
                "T-BOARD-5",
            )
        })
    }

    /// The DM that a new party starts with (T-BOARD-5, T-HP-9).
    pub fn opening_advantage(self, ship: ShipId, target: ShipId) -> i32 {
        4 * i32::from(self.ship(ship).may_board_back == Some(target) && self.are_docked(ship, target))
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// T-BOARD-1, T-BOARD-2, T-BOARD-7. A second party joins the first.
    pub fn board(&mut self, ship: ShipId, leader: PersonId, target: ShipId, marines: usize) -> Done<H> {
        let party: Vec<PersonId> =
            std::iter::once(leader).chain(self.seen().free_marines(ship)).take(marines).collect();
        let (round, design) = (self.round(), self.design(ship));
        for &marine in &party {
            let hand = &mut self.ship(ship).crew[marine];
            (hand.acted_in, hand.whereabouts) = (round, Whereabouts::Boarding(target as u8));
        }
        self.ship(ship).muster(design);
        self.report(Event::BoardersLaunched { ship, target, marines });
        if !self.seen().are_docked(ship, target) {
            self.offer_sand_at_boarders(target, ship, &party)?;
        }
        if self.seen().boarders(ship, target) == 0 {
            self.disband(ship, target, Whereabouts::Missing, false);
            self.report(Event::BoardersLost { ship, target });
        } else if !self.state.boardings.iter().any(|party| (party.from, party.target) == (ship, target)) {
            let due = round + self.roll(purpose::BOARDING_ROUNDS, Roller::ship(ship), 2)? as u16;
            let advantage = self.seen().opening_advantage(ship, target);
            self.ship(ship).may_board_back = None;
            self.state.boardings.push(Boarding { from: ship, target, due, advantage, stage: Assault::Undecided });
            self.report(Event::BoardersAboard { ship, target, due });
        }
        Ok(())
    }

    /// The boarding rolls that are due at the end of a round.
    pub fn resolve_boardings(&mut self) -> Done<H> {
        let round = self.round();
        while !self.state.progress.is_over()
            && let Some(place) =
                self.state.boardings.iter().position(|party| party.stage != Assault::Held && party.due <= round)
        {
            self.press_boarding(place)?;
            self.test_end();
        }
        Ok(())
    }

    /// T-BOARD-8: rolls every boarding of a ship to its end at once.
    pub fn fight_boardings_out(&mut self, ship: ShipId) -> Done<H> {
        while let Some(place) =
            self.state.boardings.iter().position(|party| party.stage != Assault::Held && party.target == ship)
        {
            self.press_boarding(place)?;
        }
        Ok(())
    }

    /// One roll on T-BOARD-5, or the end of the wait after a win.
    fn press_boarding(&mut self, place: usize) -> Done<H> {
        let Boarding { from: ship, target, advantage, stage, .. } = self.state.boardings[place];
        let (by, party) = (Roller::ship(ship), self.seen().boarders(ship, target));
        if party == 0 {
            self.disband(ship, target, Whereabouts::Missing, false);
            self.report(Event::BoardersLost { ship, target });
            return Ok(());
        }
        if stage == Assault::Securing {
            self.capture(place);
            return Ok(());
        }
        let [attackers, defenders] = self.seen().boarding_checks(ship, target, party, advantage);
        let score = self.attempt(attackers)? - self.attempt(defenders)?;
        let can_withdraw = self.state.progress.is_fighting(ship) && self.seen().band(ship, target) == Band::Adjacent;
        let mut damage = 0;
        let result = match score {
            ..=-7 => BoardingResult::Destroyed { may_board_back: self.seen().are_docked(ship, target) },
            -6..=-4 if can_withdraw => BoardingResult::Withdrawn,
            -6..=-4 => BoardingResult::Taken,
            -3..=3 => {
                let rounds = self.roll(purpose::BOARDING_ROUNDS, by, 1)?;
                damage = if score == 0 { 0 } else { self.roll(purpose::HULL_DAMAGE, by, 2)? };
                BoardingResult::Continues { rounds }
            }
            4..=6 => {
                damage = self.roll(purpose::HULL_DAMAGE, by, 1)?;
                BoardingResult::Won { rounds: self.roll(purpose::BOARDING_ROUNDS, by, 2)? }
            }
            7.. => BoardingResult::Stormed,
        };
        self.report(Event::BoardingRoll { ship, target, score, result });
        self.apply_boarding(place, score, result);
        if damage > 0 {
            let hull = self.take_hull(target, damage, true);
            self.report(Event::HullLost { ship: target, damage, hull });
            self.sustain(target, by)?;
        }
        Ok(())
    }

    fn apply_boarding(&mut self, place: usize, score: i32, result: BoardingResult) {
        let (round, boarding) = (self.round(), &mut self.state.boardings[place]);
        let (ship, target) = (boarding.from, boarding.target);
        match result {
            BoardingResult::Continues { rounds } => {
                (boarding.due, boarding.advantage) = (round + rounds as u16, 2 * score.signum())
            }
            BoardingResult::Won { rounds } => {
                (boarding.due, boarding.stage) = (round + rounds as u16, Assault::Securing)
            }
            BoardingResult::Stormed => self.capture(place),
            BoardingResult::Withdrawn => self.disband(ship, target, Whereabouts::Aboard, false),
            BoardingResult::Taken => self.disband(ship, target, Whereabouts::Missing, false),
            BoardingResult::Destroyed { may_board_back } => {
                self.ship(target).may_board_back = may_board_back.then_some(ship);
                self.disband(ship, target, Whereabouts::Missing, true);
            }
        }
    }

    fn capture(&mut self, place: usize) {
        self.state.boardings[place].stage = Assault::Held;
        self.put_out(self.state.boardings[place].target, Fate::Captured);
    }

    /// Ends a boarding, and puts its party somewhere.
    fn disband(&mut self, ship: ShipId, target: ShipId, to: Whereabouts, killed: bool) {
        let (design, killed) = (self.design(ship), killed && !self.house().crew_unharmed);
        self.state.boardings.retain(|party| (party.from, party.target) != (ship, target));
        let ours = self.ship(ship);
        for (hand, person) in ours.crew.iter_mut().zip(&design.crew) {
            if hand.whereabouts == Whereabouts::Boarding(target as u8) {
                hand.whereabouts = to;
                hand.wounds = if killed { person.fatal_wounds() } else { hand.wounds };
            }
        }
        ours.crew_killed |= killed;
        ours.muster(design);
    }

    /// T-BOARD-8: what becomes of the parties in a ship that is out. One in a ship that surrenders is its prize crew.
    pub fn end_boardings_of(&mut self, target: ShipId, fate: Fate) {
        while let Some(place) =
            self.state.boardings.iter().position(|party| party.target == target && party.stage != Assault::Held)
        {
            let ship = self.state.boardings[place].from;
            match fate {
                Fate::Surrendered => self.state.boardings[place].stage = Assault::Held,
                Fate::Wrecked => {
                    self.disband(ship, target, Whereabouts::Missing, true);
                    self.report(Event::BoardersLost { ship, target });
                }
                _ => self.disband(ship, target, Whereabouts::Aboard, false),
            }
        }
    }
}
