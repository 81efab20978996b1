//! Dogfights (section 15).

use super::{Check, Done, Fight};
use crate::engine::{Host, ShipId, Tally};
use crate::traveller::band::Band;
use crate::traveller::event::Event;
use crate::traveller::{Seen, Traveller, purpose};

/// T-DOG-3.
fn size_dm(tons: i32) -> i32 {
    match tons {
        ..50 => 0,
        50..100 => -1,
        _ => -1 - tons / 100,
    }
}

impl<'a> Seen<'a> {
    /// T-DOG-10.
    pub fn can_dogfight(self, ship: ShipId) -> bool {
        let status = self.ship(ship);
        status.pilot.is_some() && status.feed.thrust > 0 && !self.is_docked(ship) && self.progress().is_fighting(ship)
    }

    /// T-DOG-1.
    fn dogfight_enemies(self, ship: ShipId) -> impl Iterator<Item = ShipId> + 'a {
        self.enemies(ship).filter(move |&enemy| self.band(ship, enemy) <= Band::Close && self.can_dogfight(enemy))
    }

    /// T-DOG-3, T-DOG-6.
    pub fn dogfight_check<T: Tally>(self, ship: ShipId, enemies: i32, thrust: i32) -> Check<T> {
        self.pilot_check(purpose::DOGFIGHT, ship)
            .opposed()
            .plus(thrust, "Thrust", "T-DOG-3")
            .plus(1 - enemies, "further enemies", "T-DOG-3")
            .plus(size_dm(self.design(ship).tons), "size", "T-DOG-3")
            .plus(self.ship(ship).dogfight_margin, "last round's margin", "T-DOG-6")
    }

    /// By how much a ship beat another in this round's dogfight, if they had one (T-DOG-9).
    #[inline(always)]
    pub fn dogfight_margin(self, ship: ShipId, other: ShipId) -> Option<i32> {
        let (ours, theirs) = (self.ship(ship).now.dogfight_total?, self.ship(other).now.dogfight_total?);
        (self.band(ship, other) <= Band::Close).then_some(ours - theirs)
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// T-DOG-9: each ship rolls once and is compared with each enemy.
    pub fn dogfight(&mut self) -> Done<H> {
        for turn in 0..self.state.order.len() {
            let (seen, ship) = (self.seen(), self.state.order[turn]);
            let enemies = if seen.can_dogfight(ship) { seen.dogfight_enemies(ship).count() as i32 } else { 0 };
            if enemies > 0 {
                let total = self.attempt(seen.dogfight_check(ship, enemies, seen.ship(ship).now.dogfight_thrust))?;
                self.ship(ship).now.dogfight_total = Some(total);
                self.keep_pilot_busy(ship);
                self.report(Event::DogfightRoll { ship, total });
            }
        }
        for ship in 0..self.setup.ships.len() {
            let mut smallest = None::<i32>;
            for other in (0..self.setup.ships.len()).filter(|&other| self.setup.are_enemies(ship, other)) {
                if let Some(margin) = self.seen().dogfight_margin(ship, other) {
                    smallest = Some(smallest.map_or(margin, |smallest| smallest.min(margin)));
                    if margin > 0 || (margin == 0 && ship < other) {
                        self.report(Event::Dogfight { winner: ship, loser: other, margin });
                    }
                }
            }
            self.ship(ship).dogfight_margin = smallest.unwrap_or(0).max(0);
        }
        Ok(())
    }
}
