//! Choosing by simulated look-ahead: the `ace` tactic, and advice. Play-outs have dice of their own, never the table's.

mod ace;
mod allowance;
mod luck;
mod morale;
mod play_out;
mod race;

#[cfg(test)]
pub use ace::rivals_of;
pub use ace::{ace_order, intended_order, tactic_reaction};
pub use morale::demands_that_would_be_met;
pub use play_out::PlayOuts;

use super::{NextOrder, Rules, Setup, ShipId};

/// An answer already given in the action that is under way.
#[derive(Clone, Copy, Debug)]
pub enum Given<G: Rules> {
    Dice(i32),
    Command(NextOrder<G>),
    Reaction(G::Order),
}

/// A moment to play on from: the start of an action, and the answers given in it so far.
pub struct LookAhead<'a, G: Rules> {
    pub setup: &'a Setup<G>,
    pub state: &'a G::State,
    pub given: &'a [Given<G>],
    pub ship: ShipId,
}

impl<G: Rules> Clone for LookAhead<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Rules> Copy for LookAhead<'_, G> {}
