//! Ships leaving the fight, and the end of the battle (T-ROUND-4).

use super::Fight;
use crate::engine::{Fate, Host, Outcome, ShipId};
use crate::games::traveller::Traveller;
use crate::games::traveller::event::Event;
use crate::games::traveller::state::{BoardingStage, State};

impl<H: Host<Traveller>> Fight<'_, H> {
    /// Takes a ship out of the fight (T-ROUND-4). The caller tests for the end, since ships can leave together.
    pub fn put_out(&mut self, ship: ShipId, fate: Fate) {
        if fate == Fate::Surrendered {
            self.reveal_to_all(ship);
        }
        self.state.progress.fates[ship] = fate;
        self.report(Event::Out { ship, fate });
        self.lose_salvos_at(ship);
        if matches!(fate, Fate::Surrendered | Fate::Captured) {
            self.lose_salvos(|salvo| salvo.launcher == ship, Event::SalvoDestroyed);
        }
        self.end_boardings_of(ship, fate);
        self.end_dockings(ship);
        self.end_locks(ship);
        if self.state.tracks_craft() {
            self.reborrow().settle_craft_of(ship);
        }
    }

    /// Ends the locks that a ship holds, and those on it.
    #[inline]
    pub fn end_locks(&mut self, ship: ShipId) {
        self.ship(ship).locks = Default::default();
        self.state
            .ships
            .iter_mut()
            .for_each(|other| other.locks.set(ship, false));
    }

    /// T-ROUND-4, T-BOARD-8. A prize crew holds the field only when nobody else is left to.
    pub fn end_if_decided(&mut self) {
        let State {
            progress,
            boardings,
            salvos,
            ..
        } = &*self.state;
        if progress.is_over() || !salvos.is_empty() || self.state.has_deck_fight() {
            return;
        }
        let side = |ship: ShipId| self.setup.ships[ship].side;
        let parties = |held| {
            boardings
                .iter()
                .filter(move |party| (party.stage == BoardingStage::Held) == held)
                .map(|party| side(party.from))
        };
        match Outcome::among(progress.fighting().map(side).chain(parties(false))) {
            Some(Outcome::Draw) => self.end(
                Outcome::among(parties(true)).unwrap_or(Outcome::Draw),
                false,
            ),
            Some(outcome) => self.end(outcome, false),
            None => {}
        }
    }

    pub(super) fn end(&mut self, outcome: Outcome, at_limit: bool) {
        self.state.progress.outcome = Some(outcome);
        if self.state.tracks_craft() {
            self.reborrow().share_fates();
        }
        self.report(Event::Ended { outcome, at_limit });
    }
}
