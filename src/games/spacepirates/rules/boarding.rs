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
        self.line_up(|ship, whereabouts| ship == target && whereabouts == Whereabouts::Aboard)
    }

    pub fn boarders(self, side: SideId, target: ShipId) -> Vec<(ShipId, PersonId)> {
        self.line_up(|ship, whereabouts| {
            self.side(ship) == side && whereabouts == Whereabouts::Boarding(target)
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
                self.ship(ship).crew[person].whereabouts = if won {
                    Whereabouts::Prize(target)
                } else {
                    Whereabouts::Missing
                };
            }
            if won {
                self.put_out(target, Fate::Captured);
            } else {
                self.report(Event::BoardersBeaten(target));
            }
        }
        self.ship(target).boarders = 0;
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

    /// S-BOARD-6, S-HP-2: what becomes of the boarders in a ship that is out.
    pub fn settle_boarders(&mut self, target: ShipId, fate: Fate) {
        self.ship(target).boarders = 0;
        for ship in &mut self.state.ships {
            for member in ship
                .crew
                .iter_mut()
                .filter(|member| member.whereabouts == Whereabouts::Boarding(target))
            {
                ship.status.crew_lost |= fate == Fate::Wrecked;
                member.whereabouts = match fate {
                    Fate::Wrecked => Whereabouts::Missing,
                    Fate::Surrendered => Whereabouts::Prize(target),
                    Fate::Fighting
                    | Fate::Crippled
                    | Fate::Captured
                    | Fate::Escaped
                    | Fate::Absent
                    | Fate::Hidden
                    | Fate::Removed => Whereabouts::Aboard,
                };
            }
        }
    }
}
