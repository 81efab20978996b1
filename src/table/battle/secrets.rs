//! Which ships the players have met, beyond what a ship's fate says.

use super::players_sides;
use super::session::Session;
use crate::analysis::Story;
use crate::engine::{Fate, ShipId};
use crate::store::Storable;

#[derive(Clone, Debug, Default)]
pub struct Secrets {
    /// The ships in the order in which players came to know of them. They see a ship's place in this
    /// list as its number, since a gap in the setup's own numbers would give a hidden ship away.
    pub met: Vec<ShipId>,
    /// Unseen ships to which a ruling gave another fate without bringing them into the fight.
    pub kept: Vec<ShipId>,
}

impl<G: Storable> Session<G> {
    /// Whether a ship is the referee's secret.
    pub fn is_unseen(&self, ship: ShipId) -> bool {
        let fate = self.view().progress().fates[ship];
        let before = G::progress(&self.snapshot.state).fates[ship];
        let is_ruled_on = self.snapshot.pending.ruling.is_some()
            && before.is_unseen()
            && !self.is_awaited_friend(ship, before);
        fate.is_unseen()
            || (fate != Fate::Fighting
                && (is_ruled_on || self.snapshot.secrets.kept.contains(&ship)))
    }

    /// The players know of their own ship before it has entered, and of the craft that their side's ships carry.
    fn is_awaited_friend(&self, ship: ShipId, fate: Fate) -> bool {
        let is_ours = |carrier: ShipId| {
            players_sides(&self.setup, &self.settings).contains(&self.setup.ships[carrier].side)
                && !self.view().progress().fates[carrier].is_unseen()
        };
        fate == Fate::Absent
            && (self.settings.has_people(ship)
                || G::carrier_of(self.view(), ship).is_some_and(is_ours))
    }

    pub fn is_known_to_players(&self, ship: ShipId) -> bool {
        !self.is_unseen(ship) || self.is_awaited_friend(ship, self.view().progress().fates[ship])
    }

    /// [`Secrets::met`], with any ship that has been met since the last action ended.
    pub fn met(&self) -> Vec<ShipId> {
        let view = self.view();
        let sides = players_sides(&self.setup, &self.settings);
        let mut met = self.snapshot.secrets.met.clone();
        let mut new: Vec<(usize, ShipId)> = Vec::new();
        for (ship, entrant) in self.setup.ships.iter_enumerated() {
            let is_entering = view.progress().fates[ship] == Fate::Absent
                && entrant.arrives.is_none()
                && G::carrier_of(view, ship).is_none();
            let unaware = view
                .unaware_of(ship)
                .filter(|side| sides.contains(side))
                .count();
            let is_detected = unaware == 0 || unaware < sides.len();
            if (is_entering || self.is_known_to_players(ship))
                && is_detected
                && !met.contains(&ship)
            {
                new.push((unaware, ship));
            }
        }
        // Where players stalk other players, the prey's numbers must have no gap.
        new.sort_unstable();
        met.extend(new.into_iter().map(|(_, ship)| ship));
        met
    }

    /// [`Self::met`], and then the other ships, whose posts only the referee sees.
    pub fn numbered(&self) -> Vec<ShipId> {
        let mut ships = self.met();
        let others: Vec<ShipId> = self
            .setup
            .ships
            .indices()
            .filter(|ship| !ships.contains(ship))
            .collect();
        ships.extend(others);
        ships
    }

    /// The secrets once the action that has just been played is complete.
    pub fn secrets_now(&self) -> Secrets {
        let fates = &self.view().progress().fates;
        let kept = self
            .setup
            .ships
            .indices()
            .filter(|&ship| self.is_unseen(ship) && !fates[ship].is_unseen());
        Secrets {
            met: self.met(),
            kept: kept.collect(),
        }
    }

    /// Whether the ruling that is being played out befalls a ship that players have not met.
    pub fn is_ruling_secret(&self) -> bool {
        let Some(ruling) = &self.snapshot.pending.ruling else {
            return false;
        };
        let mut before = G::progress(&self.snapshot.state).clone();
        for &ship in &self.snapshot.secrets.kept {
            before.fates[ship] = Fate::Hidden;
        }
        ruling.is_secret(&before)
    }

    /// Logs how each ship ended.
    pub fn say_closing(&mut self) {
        let lines = Story::closing(self.view())
            .into_iter()
            .zip(self.setup.ships.indices());
        let lines: Vec<_> = lines
            .map(|(mut line, ship)| {
                line.secret |= self.is_unseen(ship);
                line.keep_from_unaware(self.view(), ship);
                line
            })
            .collect();
        self.lines.extend(lines);
    }
}
