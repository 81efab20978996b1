//! Boarding (section 16).

use super::{Check, Done, Fight, RolledBy};
use crate::engine::{
    Fate, Host, PersonId, Roller, ShipId, Tally, Verdict, barred_unless, possible_if,
};
use crate::games::traveller::band::Band;
use crate::games::traveller::crew::Duty;
use crate::games::traveller::design::BoardingRating;
use crate::games::traveller::event::{BoardingResult, Event};
use crate::games::traveller::state::{Boarding, BoardingStage, Whereabouts};
use crate::games::traveller::{Traveller, View, purpose};
use crate::text::id;

/// The wait for the first roll of a fight that was played, should it be rolled out after all: the mean of T-BOARD-2's dice.
const USUAL_WAIT: u16 = 7;

impl<'a> View<'a> {
    /// The marines who could still join a party this round.
    pub fn free_marines(self, ship: ShipId) -> impl Iterator<Item = PersonId> + 'a {
        let marines = self
            .ship(ship)
            .on_duty(Duty::Marine)
            .map(|(person, _)| person);
        marines.filter(move |&person| self.has_action(ship, person))
    }

    /// T-BOARD-1.
    pub fn may_board(
        self,
        ship: ShipId,
        leader: PersonId,
        target: ShipId,
        marines: usize,
    ) -> Verdict {
        self.may_engage(ship, target)?;
        let mut followers = self.free_marines(ship).filter(|&marine| marine != leader);
        possible_if(
            marines == 1 || (marines > 1 && followers.nth(marines - 2).is_some()),
            id!("traveller-rule-barred-too-few-marines"),
        )?;
        barred_unless(
            self.band(ship, target) == Band::Adjacent,
            "T-BOARD-1",
            id!("traveller-rule-barred-boarding-needs-adjacent-range"),
        )
    }

    /// T-BOARD-8.
    pub fn boarders(self, from: ShipId, target: ShipId) -> usize {
        self.party(from, target).count()
    }

    /// Those of a party who can still fight.
    fn party(self, from: ShipId, target: ShipId) -> impl Iterator<Item = PersonId> + 'a {
        let crew = &self.ship(from).crew;
        let away = crew
            .iter_enumerated()
            .filter(move |(_, member)| member.whereabouts == Whereabouts::Boarding(target));
        away.map(|(person, _)| person)
            .filter(move |&person| self.is_conscious(from, person))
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
        let defenders = crew.iter().filter(|member| member.able).count();
        let has_marines = self.ship(target).has_on_duty(Duty::Marine);
        let rating = |ship: ShipId, rating| {
            self.design(ship).boarding[rating].unwrap_or((ship == from || has_marines).into())
        };
        let check = |ship: ShipId, other: ShipId, people: usize, others: usize, advantage: i32| {
            let mut check: Check<T> = self
                .bare_check(purpose::BOARDING, Roller::ship(ship))
                .opposed();
            let is_better = |compared| i32::from(rating(ship, compared) > rating(other, compared));
            check.dms.add_enemy(
                is_better(BoardingRating::Armour),
                id!("traveller-rule-dm-better-armour"),
                "T-BOARD-4",
            );
            check.dms.add_enemy(
                is_better(BoardingRating::Weapons),
                id!("traveller-rule-dm-better-weapons"),
                "T-BOARD-4",
            );
            check.dms.add_enemy(
                2 * is_better(BoardingRating::Skill),
                id!("traveller-rule-dm-better-skills"),
                "T-BOARD-4",
            );
            if people >= 4 * others {
                check
                    .dms
                    .add_enemy(3, id!("traveller-rule-dm-far-more-people"), "T-BOARD-4");
            } else if people >= 2 * others {
                check
                    .dms
                    .add_enemy(1, id!("traveller-rule-dm-more-people"), "T-BOARD-4");
            }
            check.dms.add(
                -2 * i32::from(ship == target && !has_marines),
                id!("traveller-rule-dm-no-marines"),
                "T-BOARD-4",
            );
            check.plus(
                advantage.max(0),
                id!("traveller-rule-dm-the-upper-hand"),
                "T-BOARD-5",
            )
        };
        [
            check(from, target, party, defenders, advantage),
            check(target, from, defenders, party, -advantage),
        ]
    }

    /// The DM that a new party starts with (T-BOARD-5, T-HP-9).
    pub fn opening_advantage(self, ship: ShipId, target: ShipId) -> i32 {
        4 * i32::from(
            self.ship(ship).may_board_back == Some(target) && self.are_docked(ship, target),
        )
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// T-BOARD-1, T-BOARD-2, T-BOARD-7. A second party joins the first.
    pub fn board(
        &mut self,
        ship: ShipId,
        leader: PersonId,
        target: ShipId,
        marines: usize,
    ) -> Done<H> {
        let party: Vec<PersonId> = std::iter::once(leader)
            .chain(self.view().free_marines(ship))
            .take(marines)
            .collect();
        let round = self.round();
        let design = self.design(ship);
        for &marine in &party {
            let member = &mut self.ship(ship).crew[marine];
            member.acted_in = round;
            member.whereabouts = Whereabouts::Boarding(target);
        }
        self.ship(ship).update_posts(design);
        self.report(Event::BoardersLaunched {
            ship,
            target,
            marines,
        });
        if self.house().sand_at_docked_boarders || !self.view().are_docked(ship, target) {
            self.offer_sand_at_boarders(target, ship, &party)?;
        }
        if self.view().boarders(ship, target) == 0 {
            self.disband(ship, target, Whereabouts::Missing, false);
            self.report(Event::BoardersLost { ship, target });
        } else if !self
            .state
            .boardings
            .iter()
            .any(|party| (party.from, party.target) == (ship, target))
        {
            let by = RolledBy::for_ship(ship, Some(leader));
            let stage = self.opening_stage(ship, target)?;
            let is_rolled = stage != BoardingStage::Played;
            let due = round
                + if is_rolled {
                    self.roll(purpose::BOARDING_ROUNDS, by, 2)? as u16
                } else {
                    USUAL_WAIT
                };
            let advantage = self.view().opening_advantage(ship, target);
            self.ship(ship).may_board_back = None;
            self.state.boardings.push(Boarding {
                from: ship,
                target,
                due,
                advantage,
                stage,
            });
            self.report(Event::BoardersAboard {
                ship,
                target,
                due: is_rolled.then_some(due),
            });
        }
        Ok(())
    }

    /// The boarding rolls that are due at the end of a round.
    pub fn resolve_boardings(&mut self) -> Done<H> {
        let round = self.round();
        while !self.state.progress.is_over()
            && let Some(place) = self
                .state
                .boardings
                .iter()
                .position(|party| party.stage.is_rolled() && party.due <= round)
        {
            self.continue_boarding(place)?;
            self.end_if_decided();
        }
        Ok(())
    }

    /// T-BOARD-8: rolls every boarding of a ship to its end at once.
    pub fn fight_boardings_out(&mut self, ship: ShipId) -> Done<H> {
        while let Some(place) = self
            .state
            .boardings
            .iter()
            .position(|party| party.stage.is_rolled() && party.target == ship)
        {
            self.continue_boarding(place)?;
        }
        Ok(())
    }

    /// One roll on T-BOARD-5, or the end of the wait after a win.
    fn continue_boarding(&mut self, place: usize) -> Done<H> {
        let Boarding {
            from: ship,
            target,
            advantage,
            stage,
            ..
        } = self.state.boardings[place];

        let party = self.view().boarders(ship, target);
        if party == 0 {
            self.take_prisoners(ship, target);
            self.report(Event::BoardersLost { ship, target });
            return Ok(());
        }
        if stage == BoardingStage::Securing {
            self.capture(place);
            return Ok(());
        }
        let view = self.view();
        let [attackers, defenders] = view.boarding_checks(ship, target, party, advantage);
        let attackers = attackers.thrown_by(view.party(ship, target).next());
        let defender = view.first_on_duty(target, Duty::Marine);
        let defenders = defenders.thrown_by(defender.or_else(|| view.in_command(target)));
        let by = attackers.rolled_by();
        let score = self.attempt(attackers)? - self.attempt(defenders)?;
        let can_withdraw = self.state.progress.is_fighting(ship)
            && self.view().band(ship, target) == Band::Adjacent;
        let mut damage = 0;
        let result = match score {
            ..=-7 => BoardingResult::Destroyed {
                may_board_back: self.view().are_docked(ship, target),
            },
            -6..=-4 if can_withdraw => BoardingResult::Withdrawn,
            -6..=-4 => BoardingResult::Taken,
            -3..=3 => {
                let rounds = self.roll(purpose::BOARDING_ROUNDS, by, 1)?;
                damage = if score == 0 {
                    0
                } else {
                    self.roll(purpose::HULL_DAMAGE, by, 2)?
                };
                BoardingResult::Continues { rounds }
            }
            4..=6 => {
                damage = self.roll(purpose::HULL_DAMAGE, by, 1)?;
                BoardingResult::Won {
                    rounds: self.roll(purpose::BOARDING_ROUNDS, by, 2)?,
                }
            }
            7.. => BoardingResult::Stormed,
        };
        self.report(Event::BoardingRoll {
            ship,
            target,
            score,
            result,
        });
        self.apply_boarding(place, score, result);
        if damage > 0 {
            let hull = self.take_hull(target, damage, true);
            self.report(Event::HullLost {
                ship: target,
                damage,
                hull,
            });
            self.resolve_sustained(target, by)?;
        }
        Ok(())
    }

    fn apply_boarding(&mut self, place: usize, score: i32, result: BoardingResult) {
        let round = self.round();
        let boarding = &mut self.state.boardings[place];
        let ship = boarding.from;
        let target = boarding.target;
        match result {
            BoardingResult::Continues { rounds } => {
                boarding.due = round + rounds as u16;
                boarding.advantage = 2 * score.signum();
            }
            BoardingResult::Won { rounds } => {
                boarding.due = round + rounds as u16;
                boarding.stage = BoardingStage::Securing;
            }
            BoardingResult::Stormed => self.capture(place),
            BoardingResult::Withdrawn => self.disband(ship, target, Whereabouts::Aboard, false),
            BoardingResult::Taken => self.take_prisoners(ship, target),
            BoardingResult::Destroyed { may_board_back } => {
                self.ship(target).may_board_back = may_board_back.then_some(ship);
                self.disband(ship, target, Whereabouts::Missing, true);
            }
        }
    }

    pub(super) fn capture(&mut self, place: usize) {
        self.state.boardings[place].stage = BoardingStage::Held;
        self.put_out(self.state.boardings[place].target, Fate::Captured);
    }

    /// Ends a boarding with its party in the defenders' hands.
    pub(super) fn take_prisoners(&mut self, ship: ShipId, target: ShipId) {
        for member in &mut self.ship(ship).crew {
            member.is_prisoner |= member.whereabouts == Whereabouts::Boarding(target);
        }
        self.disband(ship, target, Whereabouts::Missing, false);
    }

    /// Ends a boarding, and puts its party somewhere.
    pub(super) fn disband(&mut self, ship: ShipId, target: ShipId, to: Whereabouts, killed: bool) {
        let design = self.design(ship);
        let killed = killed && !self.house().crew_unharmed;
        self.state
            .boardings
            .retain(|party| (party.from, party.target) != (ship, target));
        let ours = self.ship(ship);
        for (member, person) in ours.crew.iter_mut().zip(&design.crew) {
            if member.whereabouts == Whereabouts::Boarding(target) {
                member.whereabouts = to;
                member.wounds = if killed {
                    person.fatal_wounds()
                } else {
                    member.wounds
                };
            }
        }
        ours.crew_killed |= killed;
        ours.update_posts(design);
    }

    /// T-BOARD-8: what becomes of the parties in a ship that is out. One in a ship that surrenders is its prize crew,
    /// and a fight on a deck plan goes on in a ship that escapes.
    pub fn end_boardings_of(&mut self, target: ShipId, fate: Fate) {
        let was_played = self.state.has_deck_fight();
        let ends = |stage: BoardingStage| {
            stage.is_rolled() || (stage == BoardingStage::Played && fate != Fate::Escaped)
        };
        while let Some(place) = self
            .state
            .boardings
            .iter()
            .position(|party| party.target == target && ends(party.stage))
        {
            let ship = self.state.boardings[place].from;
            match fate {
                Fate::Surrendered => self.state.boardings[place].stage = BoardingStage::Held,
                Fate::Wrecked => {
                    self.disband(ship, target, Whereabouts::Missing, true);
                    self.report(Event::BoardersLost { ship, target });
                }
                Fate::Fighting
                | Fate::Crippled
                | Fate::Captured
                | Fate::Escaped
                | Fate::Absent
                | Fate::Hidden
                | Fate::Removed => self.disband(ship, target, Whereabouts::Aboard, false),
            }
        }
        if was_played {
            self.state.release_defenders(self.setup, target);
        }
    }
}
