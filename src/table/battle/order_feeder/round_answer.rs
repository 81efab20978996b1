//! An answer to a reaction that stands for the rest of the round.
//!
//! A tactic often declines one attack to keep its Thrust or sand for a worse one. Whoever follows that suggestion
//! must be asked about the worse one, so such a no stands only for as long as it would be suggested.

use super::helpful_tactic;
use crate::engine::{ShipId, View};
use crate::scenario::Game;
use crate::table::battle::order_sheet::{Choice, PASS};

/// Stands in the order sheet for a no that was suggested. No post offers it.
const NOT_YET: &str = "not-yet";

fn is_no_suggested<G: Game>(view: View<G>, ship: ShipId, post: G::Post) -> bool {
    G::react(view, post, helpful_tactic(view, ship)) == G::PASS
}

impl Choice {
    /// The answer as it is kept. While numbers are concealed, the tactic suggests nothing.
    pub fn for_the_round<G: Game>(
        &self,
        view: View<G>,
        ship: ShipId,
        post: G::Post,
        is_concealed: bool,
    ) -> Self {
        if self.option == PASS && !is_concealed && is_no_suggested(view, ship, post) {
            Self::of(NOT_YET)
        } else {
            self.clone()
        }
    }

    /// What a kept answer says to this attack, or `None` if it must be asked about.
    pub(super) fn to_this_attack<G: Game>(
        &self,
        view: View<G>,
        ship: ShipId,
        post: G::Post,
    ) -> Option<Self> {
        if self.option == NOT_YET {
            is_no_suggested(view, ship, post).then(|| Self::of(PASS))
        } else {
            Some(self.clone())
        }
    }
}
