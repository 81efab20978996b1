//! Boarding and the deck fight (section 9).

use std::cmp::Reverse;

use super::{Done, Fight, Pool, margin, surplus};
use crate::engine::{Fate, Host, PersonId, Roller, ShipId, SideId, Tally, Verdict, barred_unless};
use crate::games::spacepirates::design::Role;
use crate::games::spacepirates::event::Event;
use crate::games::spacepirates::glitch::Effect;
use crate::games::spacepirates::options::DeckFight;
use crate::games::spacepirates::state::Whereabouts;
use crate::games::spacepirates::{SpacePirates, View, purpose};
use crate::text::id;

/// S-BOARD-2.
pub const BOARDING_NEEDS: i32 = 3;

impl View<'_> {
    /// S-BOARD-1, S-FX-17.
    pub fn may_board(self, ship: ShipId, target: ShipId) -> Verdict {
        self.may_engage(ship, target)?;
        barred_unless(
            self.distance(ship, target) == 1,
            "S-BOARD-1",
            id!("spacepirates-refused-not-adjacent"),
        )?;
        barred_unless(
            !self.is_shielded(target),
            "S-BOARD-1",
            id!("spacepirates-refused-shields-up"),
        )?;
        barred_unless(
            !self.ship(ship).effects.has(Effect::Lock),
            "S-FX-17",
            id!("spacepirates-refused-hatches"),
        )
    }

    pub fn boarding_pool<T: Tally>(self, ship: ShipId, gunner: PersonId) -> Pool<T> {
        self.pool(
            purpose::BOARDING,
            (ship, gunner),
            Role::Gunner,
            Effect::Brawl,
        )
    }

    pub fn bout_pool<T: Tally>(self, (ship, person): (ShipId, PersonId)) -> Pool<T> {
        self.profile_pool(purpose::BOUT, ship, person, Role::Gunner)
            .plus(
                self.glitch_penalty(ship, Effect::Brawl),
                id!("spacepirates-dice-glitches"),
                "S-FX-5",
            )
    }

    /// People in the order in which they fight: highest MERCENARY first, then listed order (S-BOARD-5).
    pub fn line_up(self, chosen: impl Fn(ShipId, Whereabouts) -> bool) -> Vec<(ShipId, PersonId)> {
        let everyone = self
            .state
            .ships
            .iter_enumerated()
            .flat_map(|(ship, ours)| ours.crew.indices().map(move |person| (ship, person)));
        let mut line: Vec<_> = everyone
            .filter(|&(ship, person)| chosen(ship, self.ship(ship).crew[person].whereabouts))
            .collect();
        line.sort_by_key(|&(ship, person)| {
            Reverse(self.design(ship).crew[person].profiles[Role::Gunner])
        });
        line
    }

    pub fn defenders(self, target: ShipId) -> Vec<(ShipId, PersonId)> {
        self.line_up(|ship, whereabouts| {
            ship == target && matches!(whereabouts, Whereabouts::Aboard | Whereabouts::Defending)
        })
    }

    /// The side of a ship's prize crew, or else the only side that is left to take it.
    fn taken_by(self, prize: ShipId) -> Option<SideId> {
        let prize_crew = self.line_up(|_, whereabouts| whereabouts == Whereabouts::Prize(prize));
        let mut sides = self.enemies(prize).map(|enemy| self.side(enemy));
        let only = sides
            .next()
            .filter(|&first| sides.all(|side| side == first));
        prize_crew
            .first()
            .map(|&(ship, _)| self.side(ship))
            .or(only)
    }

    /// Those of a side whose fight the dice decide.
    pub fn boarders(self, side: SideId, target: ShipId) -> Vec<(ShipId, PersonId)> {
        self.line_up(|ship, whereabouts| {
            self.side(ship) == side
                && whereabouts == Whereabouts::Boarding(target)
                && !self.is_played(ship, target)
        })
    }
}

impl<H: Host<SpacePirates>> Fight<'_, H> {
    /// S-BOARD-2 to S-BOARD-4.
    pub fn board(&mut self, ship: ShipId, gunner: PersonId, target: ShipId) -> Done<H> {
        let passed = self.passes(self.view().boarding_pool(ship, gunner), BOARDING_NEEDS)?;
        if passed {
            self.ship(ship).crew[gunner].whereabouts = Whereabouts::Boarding(target);
            self.ship(target).boarders += 1;
        }
        self.report(Event::Boarding {
            gunner: Roller::person(ship, gunner),
            target,
            passed,
        });
        Ok(())
    }

    /// S-BOARD-5, S-BOARD-6: each side's boarders in turn order.
    pub fn fight_for_deck(&mut self, target: ShipId) -> Done<H> {
        self.offer_deck_plan(target)?;
        for place in 0..self.state.order.len() {
            let boarders = self
                .view()
                .boarders(self.setup.ships[self.state.order[place]].side, target);
            if boarders.is_empty() {
                continue;
            }
            let won = self.house().deck_fight == DeckFight::Instant
                || self.fight_bouts(&boarders, &self.view().defenders(target))?;
            for &(ship, person) in &boarders {
                if won {
                    self.ship(ship).crew[person].move_to(Whereabouts::Prize(target));
                } else {
                    self.take_prisoner((ship, person), target);
                }
            }
            if won {
                self.put_out(target, Fate::Captured);
            } else {
                self.report(Event::BoardersBeaten(target));
            }
        }
        self.state
            .parties
            .retain(|party| party.is_played || party.fight.target != target);
        self.state.count_boarders(target);
        Ok(())
    }

    /// Whether the boarders are the ones left standing (S-BOARD-5, S-BOARD-7).
    fn fight_bouts(
        &mut self,
        boarders: &[(ShipId, PersonId)],
        defenders: &[(ShipId, PersonId)],
    ) -> Done<H, bool> {
        let ties = self.house().defender_wins_ties;
        let full_health = if self.house().deck_fight == DeckFight::Health {
            4
        } else {
            1
        };
        let mut next = [0, 0];
        let mut health = [full_health; 2];
        while let (Some(&boarder), Some(&defender)) =
            (boarders.get(next[0]), defenders.get(next[1]))
        {
            let attack = self.with_pirate_dice(self.view().bout_pool(boarder))?;
            let defence = self.with_pirate_dice(self.view().bout_pool(defender))?;
            let rollers = [attack.roller(), defence.roller()];
            let surpluses = [surplus(attack.size()), surplus(defence.size())];
            let ours = self.throw(attack, surpluses[1], None)?;
            let theirs = self.throw(defence, surpluses[0], None)?;
            let loser = usize::from(margin(ours, theirs, ties).is_some());
            health[loser] = (health[loser] - (ours - theirs).abs().max(1)).max(0);
            self.report(Event::Bout {
                winner: rollers[1 - loser],
                loser: rollers[loser],
                health: health[loser],
            });
            if health[loser] == 0 {
                next[loser] += 1;
                health[loser] = full_health;
            }
        }
        Ok(next[0] < boarders.len())
    }

    pub fn take_prisoner(&mut self, (ship, person): (ShipId, PersonId), captor: ShipId) {
        let member = &mut self.ship(ship).crew[person];
        member.whereabouts = Whereabouts::Missing;
        member.held_by = u8::try_from(captor.index()).ok();
        self.ship(captor).has_prisoners = true;
    }

    /// S-BOARD-6, S-HP-2, S-HP-9: what becomes of the boarders and the prisoners in a ship that is out.
    #[cold]
    pub fn settle_people(&mut self, target: ShipId, fate: Fate) {
        let takers = self
            .view()
            .taken_by(target)
            .filter(|_| matches!(fate, Fate::Captured | Fate::Surrendered));
        for (ship, person) in self.view().line_up(|_, _| true) {
            let is_rescued = takers == Some(self.setup.ships[ship].side);
            let ours = self.ship(ship);
            let member = &mut ours.crew[person];
            let is_boarder = member.whereabouts == Whereabouts::Boarding(target);
            let is_prisoner = member.captor() == Some(target);
            if fate == Fate::Wrecked && (is_boarder || is_prisoner) {
                member.kill();
                ours.crew_lost = true;
            } else if is_boarder && fate == Fate::Surrendered {
                member.move_to(Whereabouts::Prize(target));
            } else if is_boarder {
                member.move_to(Whereabouts::Aboard);
            } else if is_prisoner && is_rescued {
                member.move_to(Whereabouts::Aboard);
                self.report(Event::Freed {
                    prisoner: Roller::person(ship, person),
                    from: target,
                });
            }
        }
        self.state
            .parties
            .retain(|party| party.fight.target != target);
        self.state.count_boarders(target);
    }

    /// E-QTR-5: a ship that has struck or been taken is its crew's again, and stays in the fight.
    pub fn take_back(&mut self, prize: ShipId) {
        self.state.progress.nerves.overrule(prize);
        for (ship, person) in self
            .view()
            .line_up(|_, whereabouts| whereabouts == Whereabouts::Prize(prize))
        {
            self.ship(ship).crew[person].move_to(Whereabouts::Aboard);
        }
    }
}
