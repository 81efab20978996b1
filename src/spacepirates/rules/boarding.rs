//! Boarding and the deck fight (section 9).

use std::cmp::Reverse;

use super::{Done, Fight, Pool, margin, surplus};
use crate::engine::{Fate, Host, PersonId, Roller, ShipId, SideId, Tally, Verdict, barred_unless};
use crate::spacepirates::design::Role;
use crate::spacepirates::event::Event;
use crate::spacepirates::glitch::Effect;
use crate::spacepirates::options::DeckFight;
use crate::spacepirates::state::Whereabouts;
use crate::spacepirates::{Seen, SpacePirates, purpose};

/// S-BOARD-2.
pub const BOARDING_NEEDS: i32 = 3;

impl Seen<'_> {
    /// S-BOARD-1, S-FX-17.
    pub fn may_board(self, ship: ShipId, target: ShipId) -> Verdict {
        self.may_engage(ship, target)?;
        barred_unless(self.distance(ship, target) == 1, "S-BOARD-1", "boarding needs a distance of 1 hex")?;
        barred_unless(!self.is_shielded(target), "S-BOARD-1", "their shields are up")?;
        barred_unless(!self.ship(ship).effects.has(Effect::Lock), "S-FX-17", "a glitch keeps the hatches shut")
    }

    pub fn boarding_pool<T: Tally>(self, ship: ShipId, gunner: PersonId) -> Pool<T> {
        self.pool(purpose::BOARDING, (ship, gunner), Role::Gunner, Effect::Brawl)
    }

    pub fn bout_pool<T: Tally>(self, (ship, person): (ShipId, PersonId)) -> Pool<T> {
        self.bare_pool(purpose::BOUT, ship, person, Role::Gunner).plus(
            self.glitch_penalty(ship, Effect::Brawl),
            "glitches",
            "S-FX-5",
        )
    }

    /// People in the order in which they fight: highest MERCENARY first, then listed order (S-BOARD-5).
    pub fn line_up(self, chosen: impl Fn(ShipId, Whereabouts) -> bool) -> Vec<(ShipId, PersonId)> {
        let everyone = self
            .state
            .ships
            .iter()
            .enumerate()
            .flat_map(|(ship, ours)| (0..ours.crew.len()).map(move |person| (ship, person)));
        let mut line: Vec<_> =
            everyone.filter(|&(ship, person)| chosen(ship, self.ship(ship).crew[person].whereabouts)).collect();
        line.sort_by_key(|&(ship, person)| Reverse(self.design(ship).crew[person].profiles[Role::Gunner as usize]));
        line
    }

    pub fn defenders(self, target: ShipId) -> Vec<(ShipId, PersonId)> {
        self.line_up(|ship, whereabouts| ship == target && whereabouts == Whereabouts::Aboard)
    }

    pub fn boarders(self, side: SideId, target: ShipId) -> Vec<(ShipId, PersonId)> {
        self.line_up(|ship, whereabouts| self.side(ship) == side && whereabouts == Whereabouts::Boarding(target as u8))
    }
}

impl<H: Host<SpacePirates>> Fight<'_, H> {
    /// S-BOARD-2 to S-BOARD-4.
    pub fn board(&mut self, ship: ShipId, gunner: PersonId, target: ShipId) -> Done<H> {
        let passed = self.passes(self.seen().boarding_pool(ship, gunner), BOARDING_NEEDS)?;
        if passed {
            self.ship(ship).crew[gunner].whereabouts = Whereabouts::Boarding(target as u8);
            self.ship(target).boarders += 1;
        }
        self.report(Event::Boarding { gunner: Roller::person(ship, gunner), target, passed });
        Ok(())
    }

    /// S-BOARD-5, S-BOARD-6: each side's boarders in turn order.
    pub fn fight_for_deck(&mut self, target: ShipId) -> Done<H> {
        for place in 0..self.state.order.len() {
            let boarders = self.seen().boarders(self.setup.ships[self.state.order[place]].side, target);
            if boarders.is_empty() {
                continue;
            }
            let won = self.house().deck_fight == DeckFight::Instant
                || self.fight_bouts(&boarders, &self.seen().defenders(target))?;
            for &(ship, person) in &boarders {
                self.ship(ship).crew[person].whereabouts =
                    if won { Whereabouts::Prize(target as u8) } else { Whereabouts::Missing };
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
    fn fight_bouts(&mut self, boarders: &[(ShipId, PersonId)], defenders: &[(ShipId, PersonId)]) -> Done<H, bool> {
        let (ties, full_health) =
            (self.house().defender_wins_ties, if self.house().deck_fight == DeckFight::Health { 4 } else { 1 });
        let (mut next, mut health) = ([0, 0], [full_health; 2]);
        while let (Some(&boarder), Some(&defender)) = (boarders.get(next[0]), defenders.get(next[1])) {
            let attack = self.with_pirate_dice(self.seen().bout_pool(boarder))?;
            let defence = self.with_pirate_dice(self.seen().bout_pool(defender))?;
            let (rollers, surpluses) =
                ([attack.roller(), defence.roller()], [surplus(attack.size()), surplus(defence.size())]);
            let (ours, theirs) = (self.throw(attack, surpluses[1], None)?, self.throw(defence, surpluses[0], None)?);
            let loser = usize::from(margin(ours, theirs, ties).is_some());
            health[loser] = (health[loser] - (ours - theirs).abs().max(1)).max(0);
            self.report(Event::Bout { winner: rollers[1 - loser], loser: rollers[loser], health: health[loser] });
            if health[loser] == 0 {
                (next[loser], health[loser]) = (next[loser] + 1, full_health);
            }
        }
        Ok(next[0] < boarders.len())
    }

    /// S-BOARD-6, S-HP-2: what becomes of the boarders in a ship that is out.
    pub fn settle_boarders(&mut self, target: ShipId, fate: Fate) {
        self.ship(target).boarders = 0;
        for ship in &mut self.state.ships {
            for hand in ship.crew.iter_mut().filter(|hand| hand.whereabouts == Whereabouts::Boarding(target as u8)) {
                ship.status.crew_lost |= fate == Fate::Wrecked;
                hand.whereabouts = match fate {
                    Fate::Wrecked => Whereabouts::Missing,
                    Fate::Surrendered => Whereabouts::Prize(target as u8),
                    _ => Whereabouts::Aboard,
                };
            }
        }
    }
}
