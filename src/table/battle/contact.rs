//! What the table does about ships that the players have not detected (H-DET-4).

use super::session::Session;
use super::settings::Settings;
use crate::dice::Generator;
use crate::engine::{Fate, Given, LogLine, Setup, ShipId, SideId, View, play_action};
use crate::scenario::{Error, Game};
use crate::store::Storable;
use crate::table::visibility::Visibility;
use crate::text::id;

/// The sides of the players' ships; or, if no ship is theirs, of those that people hold.
pub fn players_sides<G: Game>(setup: &Setup<G>, settings: &Settings) -> Vec<SideId> {
    let has_players = setup.ships.iter().any(|ship| ship.players);
    let ships = setup.ships.iter_enumerated();
    let theirs =
        ships.filter(|(id, ship)| ship.players || (!has_players && settings.has_people(*id)));
    let mut sides: Vec<SideId> = theirs.map(|(_, ship)| ship.side).collect();
    sides.sort_unstable();
    sides.dedup();
    sides
}

/// How the players' knowledge bears on where the table stops, since they see it stop.
pub struct Watchers<'a, G: Game> {
    view: View<'a, G>,
    sides: Vec<SideId>,
}

impl<'a, G: Game> Watchers<'a, G> {
    pub fn of(view: View<'a, G>, settings: &Settings) -> Self {
        Self {
            view,
            sides: players_sides(view.setup, settings),
        }
    }

    fn are_unaware_of(&self, ship: ShipId) -> bool {
        self.sides
            .iter()
            .any(|&side| !G::is_detected_by(self.view, ship, side))
    }

    /// Whether there are enemies, and the players have detected none. Every Step then waits for the referee at its start,
    /// so that the stops tell nothing, and the rounds do not run by unseen.
    pub fn are_blind(&self) -> bool {
        let fighting = self.view.progress().fighting();
        let mut enemies = fighting
            .filter(|&ship| !self.sides.contains(&self.view.side(ship)))
            .peekable();
        enemies.peek().is_some() && enemies.all(|ship| self.are_unaware_of(ship))
    }

    /// Whether a stop for the ship whose turn it is would be all that the players learn of it.
    pub fn would_overlook(&self, ship: ShipId) -> bool {
        if !self.are_unaware_of(ship) {
            return false;
        }
        let mut state = self.view.state.clone();
        let lines = play_action(self.view.setup, &mut state, &mut Generator::new(0, 0));
        let mut told = lines.iter().filter_map(|line| line.told_to(&self.sides));
        told.all(LogLine::is_heading)
    }
}

/// A copy of a state with only what all of some sides know.
pub fn as_known_to<G: Game>(view: View<G>, sides: &[SideId]) -> G::State {
    let mut state = view.state.clone();
    for &side in sides {
        G::forget_unknown(view.setup, &mut state, side);
        for ship in view
            .setup
            .ships
            .indices()
            .filter(|&ship| !G::is_detected_by(view, ship, side))
        {
            G::progress_mut(&mut state).fates[ship] = Fate::Hidden;
        }
    }
    state
}

impl<G: Storable> Session<G> {
    /// What advice for a ship is played out from. Ships that the asker does not know of would show in the chances.
    pub fn state_for_advice(
        &self,
        visibility: &Visibility,
        ship: ShipId,
    ) -> Result<G::State, Error> {
        let setup = &*self.setup;
        let before = self.committed();
        let side = before.side(ship);
        let is_by_unknown = |given: &Given<G>| matches!(given, Given::Command(Some((post, _))) if !G::is_detected_by(before, G::station(before, *post).ship, side));
        let is_blind =
            before.enemies(ship).next().is_some() && before.known_enemies(ship).next().is_none();
        if is_blind || self.run.given.iter().any(is_by_unknown) {
            return Err(Error::refused(id!("battle-advice-no-contact")));
        }
        let mut state = as_known_to(before, &[side]);
        for (ship, entrant) in setup.ships.iter_enumerated() {
            if (entrant.arrives.is_some() || G::carrier_of(before, ship).is_some())
                && !visibility.knows_of(ship)
            {
                G::progress_mut(&mut state).fates[ship] = Fate::Hidden;
            }
        }
        for fight in G::deck_fights(before) {
            G::roll_out(setup, &mut state, fight);
        }
        Ok(state)
    }
}
