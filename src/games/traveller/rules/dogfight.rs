//! Dogfights (section 15).

use super::{Check, Done, Fight};
use crate::engine::{Host, ShipId, Tally};
use crate::games::traveller::band::Band;
use crate::games::traveller::event::Event;
use crate::games::traveller::{Traveller, View, purpose};
use crate::text::id;

/// T-DOG-3.
fn size_dm(tons: i32) -> i32 {
    match tons {
        ..50 => 0,
        50..100 => -1,
        _ => -1 - tons / 100,
    }
}

impl<'a> View<'a> {
    /// T-DOG-10.
    pub fn can_dogfight(self, ship: ShipId) -> bool {
        let status = self.ship(ship);
        status.has_pilot()
            && status.power.thrust > 0
            && !self.is_docked(ship)
            && self.progress().is_fighting(ship)
    }

    /// T-DOG-1.
    fn dogfight_enemies(self, ship: ShipId) -> impl Iterator<Item = ShipId> + 'a {
        self.enemies(ship)
            .filter(move |&enemy| self.band(ship, enemy) <= Band::Close && self.can_dogfight(enemy))
    }

    /// T-DOG-3, T-DOG-6.
    pub fn dogfight_check<T: Tally>(self, ship: ShipId, enemies: i32, thrust: i32) -> Check<T> {
        self.pilot_check(purpose::DOGFIGHT, ship)
            .opposed()
            .plus(thrust, id!("traveller-rule-dm-thrust"), "T-DOG-3")
            .plus(
                1 - enemies,
                id!("traveller-rule-dm-further-enemies"),
                "T-DOG-3",
            )
            .plus(
                size_dm(self.design(ship).tons),
                id!("traveller-rule-dm-size"),
                "T-DOG-3",
            )
            .plus(
                self.ship(ship).dogfight_margin,
                id!("traveller-rule-dm-last-round-margin"),
                "T-DOG-6",
            )
    }

    /// By how much a ship beat another in this round's dogfight, if they had one (T-DOG-9).
    #[inline(always)]
    pub fn dogfight_margin(self, ship: ShipId, other: ShipId) -> Option<i32> {
        let ours = self.ship(ship).now.dogfight_total?;
        let theirs = self.ship(other).now.dogfight_total?;
        (self.band(ship, other) <= Band::Close).then_some(ours - theirs)
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// T-DOG-9: each ship rolls once and is compared with each enemy.
    #[inline(never)]
    pub fn dogfight(&mut self) -> Done<H> {
        for turn in 0..self.state.order.len() {
            let view = self.view();
            let ship = self.state.order[turn];
            let enemies = if view.can_dogfight(ship) {
                view.dogfight_enemies(ship).count() as i32
            } else {
                0
            };
            if enemies > 0 {
                let total = self.attempt(view.dogfight_check(
                    ship,
                    enemies,
                    view.ship(ship).now.dogfight_thrust,
                ))?;
                self.ship(ship).now.dogfight_total = Some(total);
                self.keep_pilot_busy(ship);
                self.report(Event::DogfightRoll { ship, total });
            }
        }
        for ship in self.setup.ships.indices() {
            let mut smallest = None::<i32>;
            let has_rolled = self.state.ships[ship].now.dogfight_total.is_some();
            let hostile = self.state.sides[self.setup.ships[ship].side]
                .line_up
                .hostile;
            for other in hostile.members().take_while(|_| has_rolled) {
                if let Some(margin) = self.view().dogfight_margin(ship, other) {
                    smallest = Some(smallest.map_or(margin, |smallest| smallest.min(margin)));
                    if margin > 0 || (margin == 0 && ship < other) {
                        self.report(Event::Dogfight {
                            winner: ship,
                            loser: other,
                            margin,
                        });
                    }
                }
            }
            self.ship(ship).dogfight_margin = smallest.unwrap_or(0).max(0);
        }
        Ok(())
    }
}
