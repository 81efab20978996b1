//! What each side knows, and surprise (H-DET-4, H-DET-5).

use super::Fight;
use crate::engine::{Fate, Host, IdSet, Setup, ShipId, SideId};
use crate::games::traveller::band::Band;
use crate::games::traveller::contact::{Approach, Contact, Presence};
use crate::games::traveller::event::Event;
use crate::games::traveller::state::{Salvo, State};
use crate::games::traveller::{Traveller, View};

/// The salvos of undetected ships are numbered from the next after this (H-HP-6).
pub const LAST_USUAL_SALVO: u32 = 100;

impl State {
    pub fn contact_mut(&mut self) -> &mut Contact {
        self.contact.get_or_insert_with(|| {
            Box::new(Contact {
                ships: self.ships.iter().map(|_| Presence::plain()).collect(),
                sides: self.sides.len() as u16,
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

    /// Applies the keys of a ship that is new, or those that the referee has changed. A new side has yet to find the ships that nobody has.
    pub fn fit_contact(&mut self, setup: &Setup<Traveller>, ship: ShipId) {
        let approach = setup.ships[ship].design.approach;
        if approach == Approach::default() && self.contact.is_none() {
            return;
        }
        let count = self.ships.len();
        let contact = self.contact_mut();
        contact.ships.resize(count, Presence::plain());
        let earlier_sides = usize::from(std::mem::replace(
            &mut contact.sides,
            setup.sides.len() as u16,
        ));
        for side in setup.sides.indices().skip(earlier_sides) {
            for presence in &mut contact.ships {
                let is_unfound = presence.unseen_by.members().count() + 1 >= side.index();
                presence
                    .unseen_by
                    .set(side, presence.approach.undetected && is_unfound);
            }
        }
        let presence = &mut contact.ships[ship];
        let was = std::mem::replace(&mut presence.approach, approach);
        if was.undetected != approach.undetected {
            presence.unseen_by = setup
                .sides
                .indices()
                .filter(|_| approach.undetected)
                .collect();
        }
        presence.unseen_by.set(setup.ships[ship].side, false);
        if was.emissions() != approach.emissions() {
            presence.emissions = approach.emissions();
        }
        if was.cruise != approach.cruise {
            presence.cruise = approach.cruise;
        }
        let Presence {
            unseen_by,
            emissions,
            ..
        } = *presence;
        if !emissions.active_sensors {
            self.ships[ship].locks = IdSet::default();
        }
        for (seeker, entrant) in self.ships.iter_mut().zip(&setup.ships) {
            if unseen_by.has(entrant.side) {
                seeker.locks.set(ship, false);
            }
        }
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
            .contact()
            .is_none_or(|contact| !contact.ships[ship].unseen_by.has(side))
    }

    /// Whether `ship`'s side has detected `other`.
    #[inline(always)]
    pub fn knows(self, ship: ShipId, other: ShipId) -> bool {
        !self.state.tracks_contact() || self.is_found_by_side_of(ship, other)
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
        !self.state.tracks_contact() || side == other || self.setup.ships.indices().any(is_met)
    }

    #[inline(always)]
    fn is_unseen_by_any_side(self, ship: ShipId) -> bool {
        let contact = self.state.contact.as_ref();
        contact.is_some_and(|contact| !contact.ships[ship].unseen_by.is_empty())
    }

    /// Whether some hostile ship in the fight has not detected it.
    pub fn is_unseen(self, ship: ShipId) -> bool {
        self.is_unseen_by_any_side(ship) && self.enemies(ship).any(|enemy| !self.knows(enemy, ship))
    }

    /// Whether it knows of an enemy that has yet to find it.
    #[inline(always)]
    pub fn is_stalking(self, ship: ShipId) -> bool {
        self.is_unseen_by_any_side(ship)
            && self
                .known_enemies(ship)
                .any(|enemy| !self.knows(enemy, ship))
    }

    /// Whether it is undetected as far as its own crew can tell.
    #[inline(always)]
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
                    || self.has_detected(side, salvo.launcher)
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
    #[inline(always)]
    pub fn as_seen_by(self, side: SideId) -> Option<State> {
        self.state.contact.as_ref()?;
        self.without_the_unknown(side)
    }

    #[inline(never)]
    fn without_the_unknown(self, side: SideId) -> Option<State> {
        let contact = self.state.contact.as_ref()?;
        let hostile = self.state.sides[side]
            .line_up
            .hostile
            .members_below(contact.ships.len());
        let unseen = hostile.filter(|&ship| {
            contact.ships[ship].unseen_by.has(side) && self.progress().is_fighting(ship)
        });
        if contact.unnoticed.is_empty() && unseen.clone().next().is_none() {
            return None;
        }
        let mut state = self.state.clone();
        state.forget_unknown(self.setup, side);
        unseen.for_each(|ship| state.progress.fates[ship] = Fate::Hidden);
        Some(state)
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
        if !self.state.tracks_contact() || !self.state.any_close {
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
            self.state.surprise_until = self.round();
            self.report(Event::Surprised(side));
        }
    }
}
