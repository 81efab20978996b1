//! The transponder, the sensors' setting and cruising (H-DET-2, H-DET-4).

use super::Fight;
use crate::engine::{Host, ShipId, Verdict, barred_unless, possible_if};
use crate::games::traveller::contact::Emissions;
use crate::games::traveller::event::Event;
use crate::games::traveller::{Traveller, View};
use crate::text::id;

impl View<'_> {
    #[inline]
    pub fn emissions(self, ship: ShipId) -> Emissions {
        self.state
            .contact()
            .map_or(Emissions::LOUD, |contact| contact.ships[ship].emissions)
    }

    /// Whether its emissions are worth a decision. It depends on the ship alone, so that it tells nothing of who else is there (H-HP-1).
    #[inline(always)]
    pub fn can_hide(self, ship: ShipId) -> bool {
        let design = self.design(ship);
        design.is_stealthed()
            || (self.state.tracks_contact()
                && (design.approach.undetected
                    || self.emissions(ship) != Emissions::LOUD
                    || self.is_stalking(ship)))
    }

    pub fn may_emit(self, ship: ShipId, emissions: Emissions) -> Verdict {
        possible_if(
            emissions != self.emissions(ship),
            id!("traveller-contact-barred-same-emissions"),
        )
    }

    /// T-EW-4, H-DET-2.
    pub fn may_call(self, ship: ShipId) -> Verdict {
        possible_if(
            self.is_hiding(ship),
            id!("traveller-contact-barred-calls-anyway"),
        )?;
        possible_if(
            self.ship(ship).power.supply > 0,
            id!("traveller-contact-barred-call-needs-power"),
        )
    }

    /// H-DET-2: an undetected ship calls only by choice.
    pub(super) fn keeps_silent(self, ship: ShipId) -> bool {
        self.is_hiding(ship) && self.presence(ship).called_in != self.round()
    }

    /// H-DET-2.
    pub(super) fn may_transmit(self, ship: ShipId) -> Verdict {
        barred_unless(
            self.emissions(ship).active_sensors,
            "H-DET-2",
            id!("traveller-contact-barred-passive"),
        )
    }

    /// The Thrust that it cruises at if its pilot does nothing else (H-DET-4, H-HP-3).
    pub fn cruising_thrust(self, ship: ShipId) -> i32 {
        let is_free =
            self.ship(ship).has_pilot() && !self.is_docked(ship) && !self.is_surprised(ship);
        if is_free && self.known_enemies(ship).next().is_none() {
            self.presence(ship).cruise.min(self.reserve(ship))
        } else {
            0
        }
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// H-DET-2.
    pub fn emit(&mut self, ship: ShipId, emissions: Emissions) {
        self.state.presence_mut(ship).emissions = emissions;
        self.report(Event::Emissions { ship, emissions });
        self.drop_lost_locks(ship);
    }

    pub fn break_silence(&mut self, ship: ShipId) {
        self.state.presence_mut(ship).called_in = self.round();
        self.report(Event::BreaksSilence(ship));
    }

    /// H-DET-4. Naming its own side makes the Thrust count against every other.
    pub(super) fn cruise(&mut self) {
        for ship in self.setup.ships.indices() {
            let thrust = self.view().cruising_thrust(ship);
            if thrust > 0
                && self.state.progress.is_fighting(ship)
                && self.state.ships[ship].now.movement == 0
            {
                let side = self.setup.ships[ship].side;
                let now = &mut self.ship(ship).now;
                now.movement = -thrust;
                now.against = side;
                now.thrust_spent += thrust;
                self.keep_pilot_busy(ship);
                self.report(Event::Cruises { ship, thrust });
            }
        }
    }
}
