//! Ion drain (H-ION-1 to H-ION-4, H-MSL-6).

use super::{Done, Fight, RolledBy};
use crate::engine::{Host, ShipId};
use crate::games::traveller::event::{Blow, Event, Source};
use crate::games::traveller::extras::Drain;
use crate::games::traveller::{Traveller, purpose};

impl<H: Host<Traveller>> Fight<'_, H> {
    pub(super) fn drain(&mut self, blow: Blow, by: RolledBy) -> Done<H> {
        let ship = blow.source.target();
        let rounds = match blow.source {
            Source::Salvo(_) => blow.roll.strikes(blow.effect),
            Source::Shot(_) if blow.effect >= 6 => self.roll_d3(purpose::DRAIN_ROUNDS, by)?,
            Source::Shot(_) => 1,
        };
        let has_had_turn = !self
            .state
            .order
            .iter()
            .skip(self.state.turn)
            .any(|&waiting| waiting == ship);
        let further = u16::try_from(rounds - 1 + i32::from(has_had_turn)).unwrap_or(u16::MAX);
        let until = self.round().saturating_add(further);
        self.ship(ship).extras_mut().drains.push(Drain {
            power: blow.damage,
            until,
        });
        self.report(Event::Drained { blow, until });
        self.reallocate(ship);
        Ok(())
    }

    /// Ends the drains whose last round is over.
    pub(super) fn lapse_drains(&mut self, ship: ShipId) {
        let round = self.round();
        if self.state.ships[ship]
            .drains()
            .iter()
            .any(|drain| drain.until < round)
        {
            self.ship(ship)
                .extras_mut()
                .drains
                .retain(|drain| drain.until >= round);
            if self.state.progress.is_fighting(ship) {
                self.report(Event::DrainEnded(ship));
                self.reallocate(ship);
            } else {
                let (design, house) = (self.design(ship), self.house());
                self.ship(ship).route_power(design, house);
            }
        }
    }
}
