//! What each side knows, emissions, cruising and surprise (H-DET-2, H-DET-4, H-DET-5).

use super::Fight;
use crate::engine::{
    Fate, Host, IdSet, Setup, ShipId, SideId, Verdict, barred_unless, possible_if,
};
use crate::games::traveller::band::Band;
use crate::games::traveller::contact::{Approach, Contact, Emissions, Presence};
use crate::games::traveller::event::Event;
use crate::games::traveller::state::{Salvo, State};
use crate::games::traveller::{Traveller, View};
use crate::text::id;

/// The salvos of undetected ships are numbered from the next after this (H-HP-6).
const LAST_USUAL_SALVO: u32 = 100;

impl State {
    pub fn contact_mut(&mut self) -> &mut Contact {
        self.contact.get_or_insert_with(|| {
            Box::new(Contact {
                ships: self.ships.iter().map(|_| Presence::plain()).collect(),
                unnoticed: Vec::new(),
                last_salvo: self.salvos_launched.max(LAST_USUAL_SALVO),
                alerted: IdSet::default(),
                were_surprised: IdSet::default(),
                surprised: IdSet::default(),
            })
        })
    }

    pub fn presence_mut(&mut self, ship: ShipId) -> &mut Presence {
        &mut self.contact_mut().ships[ship]
    }

    /// Gives the setup's newest ship its presence. A side that is new with it has yet to find the ships that nobody has.
    pub(super) fn add_presence(&mut self, setup: &Setup<Traveller>, ship: ShipId) {
        let approach = setup.ships[ship].design.approach;
        if approach == Approach::default() && self.contact.is_none() {
            return;
        }
        let side = setup.ships[ship].side;
        let earlier = || setup.ships.iter().take(ship.index());
        let ships = &mut self.contact_mut().ships;
        if earlier().all(|other| other.side != side) {
            for (presence, other) in ships.iter_mut().zip(earlier()) {
                let is_found = earlier()
                    .any(|enemy| enemy.side != other.side && !presence.unseen_by.has(enemy.side));
                presence
                    .unseen_by
                    .set(side, other.design.approach.undetected && !is_found);
            }
        }
        ships.resize(ship.index() + 1, Presence::plain());
        ships[ship] = Presence {
            unseen_by: setup
                .sides
                .indices()
                .filter(|&other| approach.undetected && other != side)
                .collect(),
            emissions: approach.emissions(),
            cruise: approach.cruise,
            ..Presence::plain()
        };
    }

    /// Takes out the salvos and the locks that a side does not know of.
    pub fn forget_unknown(&mut self, setup: &Setup<Traveller>, side: SideId) {
        if self.contact.is_none() {
            return;
        }
        let view = View { setup, state: self };
        let unseen: IdSet<ShipId> = setup
            .ships
            .indices()
            .filter(|&ship| !view.has_detected(side, ship))
            .collect();
        let (known, unknown): (Vec<Salvo>, Vec<Salvo>) = self
            .salvos
            .iter()
            .partition(|salvo| view.knows_salvo(side, salvo));
        self.salvos = known;
        for salvo in unknown {
            self.ships[salvo.target].inbound -= salvo.missiles;
        }
        for (id, ship) in self.ships.iter_mut_enumerated() {
            let is_known = |&target: &ShipId| !unseen.has(id) && !unseen.has(target);
            ship.locks = ship.locks.members().filter(is_known).collect();
        }
    }
}

impl<'a> View<'a> {
    pub fn presence(self, ship: ShipId) -> Presence {
        self.state
            .contact
            .as_ref()
            .map_or_else(Presence::plain, |contact| contact.ships[ship])
    }

    #[inline(always)]
    pub fn has_detected(self, side: SideId, ship: ShipId) -> bool {
        self.state
            .contact
            .as_ref()
            .is_none_or(|contact| !contact.ships[ship].unseen_by.has(side))
    }

    /// Whether `ship`'s side has detected `other`.
    #[inline(always)]
    pub fn knows(self, ship: ShipId, other: ShipId) -> bool {
        self.state.contact.is_none() || self.is_found_by_side_of(ship, other)
    }

    #[cold]
    fn is_found_by_side_of(self, ship: ShipId, other: ShipId) -> bool {
        self.has_detected(self.side(ship), other)
    }

    /// Whether a side is its own, or has a ship that `side` has detected.
    pub fn knows_of_side(self, side: SideId, other: SideId) -> bool {
        let is_met = |ship| {
            self.side(ship) == other
                && !self.progress().fates[ship].is_unseen()
                && self.has_detected(side, ship)
        };
        self.state.contact.is_none() || side == other || self.setup.ships.indices().any(is_met)
    }

    /// Whether some hostile ship in the fight has not detected it.
    pub fn is_unseen(self, ship: ShipId) -> bool {
        self.state.contact.is_some() && self.enemies(ship).any(|enemy| !self.knows(enemy, ship))
    }

    /// Whether it knows of an enemy that has yet to find it.
    pub fn is_stalking(self, ship: ShipId) -> bool {
        self.state.contact.is_some()
            && self
                .known_enemies(ship)
                .any(|enemy| !self.knows(enemy, ship))
    }

    /// Whether it is undetected as far as its own crew can tell.
    pub fn is_hiding(self, ship: ShipId) -> bool {
        self.is_stalking(ship)
            || (self.design(ship).approach.undetected && self.known_enemies(ship).next().is_none())
    }

    /// Whether a side has been attacked or jammed by a ship that it cannot see, has noticed its salvo, or has lost it.
    pub fn is_alerted(self, side: SideId) -> bool {
        self.state
            .contact
            .as_ref()
            .is_some_and(|contact| contact.alerted.has(side))
    }

    /// H-DET-7, H-HP-6.
    pub fn knows_salvo(self, side: SideId, salvo: &Salvo) -> bool {
        self.state.contact.as_ref().is_none_or(|contact| {
            if side == self.side(salvo.target) {
                !contact.unnoticed.contains(&salvo.number)
            } else {
                self.has_detected(side, salvo.launcher) && self.has_detected(side, salvo.target)
            }
        })
    }

    /// The salvos flying at a ship that it knows of, oldest first.
    pub fn known_salvos_at(self, ship: ShipId) -> impl Iterator<Item = &'a Salvo> + Clone + 'a {
        let salvos = self.state.salvos.iter();
        salvos.filter(move |salvo| salvo.target == ship && self.knows_salvo(self.side(ship), salvo))
    }

    /// The battle without what a side does not know of, or `None` if that is nothing.
    pub fn as_seen_by(self, side: SideId) -> Option<State> {
        let unseen = self
            .progress()
            .fighting()
            .filter(|&ship| !self.has_detected(side, ship));
        if self.state.contact.as_ref()?.unnoticed.is_empty() && unseen.clone().next().is_none() {
            return None;
        }
        let mut state = self.state.clone();
        state.forget_unknown(self.setup, side);
        unseen.for_each(|ship| state.progress.fates[ship] = Fate::Hidden);
        Some(state)
    }

    #[inline]
    pub fn emissions(self, ship: ShipId) -> Emissions {
        self.state
            .contact
            .as_ref()
            .map_or(Emissions::LOUD, |contact| contact.ships[ship].emissions)
    }

    /// Whether its emissions are worth a decision. It depends on the ship alone, so that it tells nothing of who else is there (H-HP-1).
    pub fn can_hide(self, ship: ShipId) -> bool {
        let design = self.design(ship);
        design.is_stealthed()
            || (self.state.contact.is_some()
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
            self.ship(ship).pilot.is_some() && !self.is_docked(ship) && !self.is_surprised(ship);
        if is_free && self.known_enemies(ship).next().is_none() {
            self.presence(ship).cruise.min(self.reserve(ship))
        } else {
            0
        }
    }

    /// H-DET-5.
    #[cold]
    pub(super) fn is_ambushed(self, ship: ShipId) -> bool {
        self.state
            .contact
            .as_ref()
            .is_some_and(|contact| contact.surprised.has(self.side(ship)))
    }

    /// The number of a salvo that a ship launches now (H-HP-6).
    #[inline]
    pub(super) fn next_salvo_number(self, ship: ShipId) -> u32 {
        match &self.state.contact {
            Some(contact)
                if self.is_unseen(ship) || self.state.salvos_launched >= LAST_USUAL_SALVO =>
            {
                contact.last_salvo + 1
            }
            _ => self.state.salvos_launched + 1,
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

    /// Makes a ship known to a side, and its salvos with it (H-DET-3, H-HP-6).
    pub fn reveal(&mut self, ship: ShipId, side: SideId) {
        if self.view().has_detected(side, ship) {
            return;
        }
        let is_at_side =
            |salvo: &&Salvo| salvo.launcher == ship && self.setup.ships[salvo.target].side == side;
        let noticed: Vec<u32> = self
            .state
            .salvos
            .iter()
            .filter(is_at_side)
            .map(|salvo| salvo.number)
            .collect();
        let contact = self.state.contact_mut();
        contact.ships[ship].unseen_by.set(side, false);
        contact.unnoticed.retain(|number| !noticed.contains(number));
        if self.state.progress.is_fighting(ship) {
            let band = self.view().band_from_side(ship, side);
            self.report(Event::Detected { ship, side, band });
        }
    }

    /// For a ship that announces itself or surrenders (H-HP-7).
    pub fn reveal_to_all(&mut self, ship: ShipId) {
        for side in self.view().presence(ship).unseen_by.members() {
            self.reveal(ship, side);
        }
    }

    /// H-DET-3: nothing stays undetected at Close or Adjacent.
    pub fn reveal_the_near(&mut self) {
        if self.state.contact.is_none() || !self.state.any_close {
            return;
        }
        for ship in self.setup.ships.indices() {
            for side in self.view().presence(ship).unseen_by.members() {
                let is_near = self
                    .view()
                    .band_from_side(ship, side)
                    .is_some_and(|band| band <= Band::Close);
                if is_near && self.state.progress.is_fighting(ship) {
                    self.reveal(ship, side);
                }
            }
        }
    }

    /// A side loses a ship, and with it its locks, its salvos and its scan (H-DET-6, H-HP-5).
    pub fn conceal(&mut self, ship: ShipId, side: SideId) {
        if !self.view().has_detected(side, ship) {
            return;
        }
        let is_there = self.state.progress.is_fighting(ship);
        if is_there {
            self.report(Event::SlippedAway { ship, side });
        }
        let setup = self.setup;
        self.lose_salvos(
            |salvo| salvo.target == ship && setup.ships[salvo.launcher].side == side,
            Event::SalvoAstray,
        );
        for seeker in setup
            .ships
            .indices()
            .filter(|&seeker| setup.ships[seeker].side == side)
        {
            self.ship(seeker).locks.set(ship, false);
            let now = self.state.ships[seeker].now;
            if now.movement < 0 && now.against == setup.ships[ship].side {
                self.state.presence_mut(seeker).cruise = -now.movement;
            }
        }
        let contact = self.state.contact_mut();
        contact
            .alerted
            .set(side, is_there || contact.alerted.has(side));
        contact.ships[ship].unseen_by.set(side, true);
        contact.ships[ship].scanned_by.set(side, false);
    }

    /// H-DET-5: an attack is about to be rolled.
    #[inline(never)]
    pub(super) fn take_by_surprise(&mut self, attacker: ShipId, target: ShipId) {
        let view = self.view();
        let side = view.side(target);
        if view.has_detected(side, attacker) {
            return;
        }
        let sees_salvo =
            |ship| view.side(ship) == side && view.known_salvos_at(ship).next().is_some();
        let is_warned = view.known_enemies(target).next().is_some()
            || view.progress().fighting().any(sees_salvo);
        let contact = self.state.contact_mut();
        contact.alerted.set(side, true);
        if !is_warned && !contact.were_surprised.has(side) {
            contact.were_surprised.set(side, true);
            contact.surprised.set(side, true);
            self.report(Event::Surprised(side));
        }
    }
}
