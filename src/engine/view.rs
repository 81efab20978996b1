//! A setup and a state, read together.

use super::{Fate, Progress, Rules, ShipId, SideId};
use super::{Setup, Tactic};
use crate::text::{Text, msg};

/// A battle at one moment, to read.
#[derive(Debug)]
pub struct View<'a, G: Rules> {
    pub setup: &'a Setup<G>,
    pub state: &'a G::State,
}

impl<G: Rules> Clone for View<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Rules> Copy for View<'_, G> {}

impl<'a, G: Rules> View<'a, G> {
    pub fn progress(self) -> &'a Progress {
        G::progress(self.state)
    }

    pub fn round(self) -> u16 {
        self.progress().round
    }

    pub fn design(self, ship: ShipId) -> &'a G::Design {
        &self.setup.ships[ship].design
    }

    pub fn side(self, ship: ShipId) -> SideId {
        self.setup.ships[ship].side
    }

    pub fn name(self, ship: ShipId) -> &'a str {
        self.setup.name(ship)
    }

    /// A name that is safe to show to players: that of a hidden ship is not.
    pub fn name_in_play(self, ship: ShipId) -> Text {
        if self.progress().fates[ship] == Fate::Hidden {
            msg!("common-unseen-ship")
        } else {
            Text::verbatim(self.name(ship))
        }
    }

    /// The hostile ships in the fight, in listed order.
    pub fn enemies(self, ship: ShipId) -> impl Iterator<Item = ShipId> + Clone + 'a {
        let side = self.side(ship);
        let ships = self
            .progress()
            .fates
            .iter()
            .zip(&self.setup.ships)
            .enumerate();
        ships
            .filter(move |(_, (fate, other))| **fate == Fate::Fighting && other.side != side)
            .map(|(other, _)| ShipId::new(other))
    }

    /// The tactic that the ship follows now, its breaking point considered.
    pub fn tactic(self, ship: ShipId) -> Tactic {
        let entrant = &self.setup.ships[ship];
        let is_broken = |share: i32| {
            let (left, whole) = G::health(self, ship);
            i64::from(left) * 100 <= i64::from(whole) * i64::from(share)
        };
        if entrant.withdraw_at.is_some_and(is_broken) {
            Tactic::Flee
        } else {
            entrant.tactic
        }
    }
}
