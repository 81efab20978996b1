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
    #[inline]
    pub fn progress(self) -> &'a Progress {
        G::progress(self.state)
    }

    /// The same battle in another state, if one is given.
    pub fn with(self, state: Option<&'a G::State>) -> Self {
        Self {
            state: state.unwrap_or(self.state),
            ..self
        }
    }

    #[inline]
    pub fn round(self) -> u16 {
        self.progress().round
    }

    #[inline]
    pub fn design(self, ship: ShipId) -> &'a G::Design {
        &self.setup.ships[ship].design
    }

    #[inline]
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
    #[inline(always)]
    pub fn enemies(self, ship: ShipId) -> impl Iterator<Item = ShipId> + Clone + 'a {
        let progress = self.progress();
        G::ships_against(self, self.side(ship)).filter(
            #[inline(always)]
            move |&other| progress.is_fighting(other),
        )
    }

    /// Its side's ships in the fight, in listed order.
    #[inline(always)]
    pub fn friends(self, ship: ShipId) -> impl Iterator<Item = ShipId> + Clone + 'a {
        let progress = self.progress();
        G::ships_of(self, self.side(ship)).filter(
            #[inline(always)]
            move |&other| progress.is_fighting(other),
        )
    }

    /// Those of them that its side has detected.
    #[inline(always)]
    pub fn known_enemies(self, ship: ShipId) -> impl Iterator<Item = ShipId> + Clone + 'a {
        let side = self.side(ship);
        self.enemies(ship)
            .filter(move |&enemy| G::is_detected_by(self, enemy, side))
    }

    /// Whether no more than this share of its Hull or Structure is left.
    #[inline(always)]
    pub fn is_down_to(self, ship: ShipId, per_cent: i32) -> bool {
        let (left, whole) = G::health(self, ship);
        i64::from(left) * 100 <= i64::from(whole) * i64::from(per_cent)
    }

    /// The tactic that the ship follows now: its own, until it breaks off.
    #[inline(always)]
    pub fn tactic(self, ship: ShipId) -> Tactic {
        let entrant = &self.setup.ships[ship];
        if entrant.always_stands() {
            return Tactic::Stand;
        }
        let resolve = self.progress().nerves.of(ship);
        let is_at_limit = if let Some(limit) = entrant.withdraw_at {
            !resolve.is_overruled && self.is_down_to(ship, limit)
        } else {
            false
        };
        if resolve.has_broken_off || is_at_limit {
            Tactic::Flee
        } else {
            entrant.tactic
        }
    }
}
