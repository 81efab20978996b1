//! Sitting down while the referee prepares. Between battles, the open encounter's crews are on offer too.

use super::Hosted;
use crate::scenario::Error;
use crate::table::early_dice;
use crate::table::prepare::opening;
use crate::table::succession::Crews;
use crate::table::{Depth, SeatView, ShipView, Situation, Viewer};

fn players_ships(situation: Option<Situation>) -> impl Iterator<Item = ShipView> {
    let ships = situation.into_iter().flat_map(|situation| situation.ships);
    ships.filter(|ship| ship.players)
}

impl Hosted {
    /// The open encounter as players would first see it. After a battle, an example that nobody has chosen is not the next.
    fn next_battle(&self) -> Option<Situation> {
        let is_meant =
            self.table.game().is_none() || self.preparation.encounters().next().is_some();
        if self.table.is_under_way() || !is_meant {
            return None;
        }
        let scenario = self.preparation.draft().scenario(self.table.campaign());
        opening(&scenario.ok()?, &Viewer::Display, Depth::Crews).ok()
    }

    /// The players' ships in which a seat can be taken, each with its crew.
    pub fn ships_to_join(&self) -> Vec<ShipView> {
        let battle = self
            .table
            .situation_to(Depth::Crews, &Viewer::Display, None);
        let mut fought: Vec<ShipView> = players_ships(battle.ok()).collect();
        let mut ships: Vec<ShipView> = players_ships(self.next_battle()).collect();
        let real_dice = early_dice::load(self.table.campaign()).unwrap_or_default();
        for ship in &mut ships {
            let twin = fought.iter().position(|known| known.name == ship.name);
            let mut crew = twin
                .map(|place| fought.remove(place).crew)
                .unwrap_or_default();
            for seat in std::mem::take(&mut ship.crew) {
                let names = (ship.name.clone(), seat.member.name.clone());
                if crew.iter().all(|known| known.member.name != names.1) {
                    crew.push(SeatView {
                        real_dice: real_dice.contains(&names),
                        ..seat
                    });
                }
            }
            ship.crew = crew;
        }
        ships.append(&mut fought);
        ships
    }

    pub(super) fn set_early_dice(
        &mut self,
        seat: &(String, String),
        is_real: bool,
    ) -> Result<(), Error> {
        let mut seats = early_dice::load(self.table.campaign())?;
        if is_real {
            seats.insert(seat.clone());
        } else {
            seats.remove(seat);
        }
        self.table
            .with_campaign(|campaign| early_dice::save(campaign, &seats))
    }

    /// Changes the open encounter, and keeps those who have sat down for it with their people and their dice.
    pub(super) fn with_early_seats_following<T>(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if self.passes.players().next().is_none() || self.table.is_under_way() {
            return change(self);
        }
        let next_crews = |hosted: &Self| {
            hosted
                .next_battle()
                .as_ref()
                .map(Crews::of)
                .unwrap_or_default()
        };
        let before = next_crews(self);
        let done = change(self)?;
        let (after, fought) = (next_crews(self), self.crews());
        let heir_of = |seat: &(String, String)| {
            let heir = before.heir(&after, seat);
            heir.filter(|_| !fought.has(&seat.0, &seat.1))
        };
        self.move_seats(heir_of);
        let seats = early_dice::load(self.table.campaign()).unwrap_or_default();
        let moved = seats.into_iter().map(|seat| heir_of(&seat).unwrap_or(seat));
        // The change has been saved, and must not be reported as refused.
        self.table
            .with_campaign(|campaign| early_dice::save(campaign, &moved.collect()))
            .ok();
        Ok(done)
    }
}
