//! The host of a simulated battle: tactics decide, a generator rolls, and nothing is logged.

use std::convert::Infallible;

use super::ace_order;
use super::{Entrant, Host, NextOrder, Roll, Setup, ShipId, Sum, Tactic, Tactics, View};
use crate::dice::Generator;

pub struct Auto {
    pub dice: Generator,
    lets_all_stand: bool,
}

impl Auto {
    pub fn new(dice: Generator) -> Self {
        Self {
            dice,
            lets_all_stand: false,
        }
    }

    /// Plays on to the end of the battle, showing `watch` the state after each round.
    #[inline]
    pub fn finish<G: Tactics>(
        &mut self,
        setup: &Setup<G>,
        state: &mut G::State,
        mut watch: impl FnMut(&G::State),
    ) {
        self.lets_all_stand = setup.ships.iter().all(Entrant::always_stands);
        while !G::progress(state).is_over() {
            let Ok(()) = G::advance(setup, state, self);
            watch(state);
        }
        self.lets_all_stand = false;
    }
}

/// The next order that a ship's tactic gives among the `free` posts, at the table as in a simulation.
#[inline(always)]
pub fn tactic_order<G: Tactics>(
    view: View<G>,
    ship: ShipId,
    free: impl Fn(G::Post) -> bool + Copy,
) -> NextOrder<G> {
    let tactic = view.tactic(ship);
    if tactic == Tactic::Ace {
        ace_order(view, ship, &free, None)
    } else {
        G::command(view, ship, tactic, free)
    }
}

impl<G: Tactics> Host<G> for Auto {
    type Stop = Infallible;
    type Tally = Sum;
    const PLAYS_ON: bool = true;

    #[inline(always)]
    fn roll(&mut self, roll: Roll, _: Sum) -> Result<i32, Infallible> {
        Ok(self.dice.roll(roll.dice))
    }

    #[inline(always)]
    fn command(&mut self, view: View<G>, ship: ShipId) -> Result<NextOrder<G>, Infallible> {
        Ok(tactic_order(view, ship, |_| true))
    }

    #[inline(always)]
    fn react(
        &mut self,
        view: View<G>,
        ship: ShipId,
        post: G::Post,
    ) -> Result<G::Order, Infallible> {
        let tactic = if self.lets_all_stand {
            Tactic::Stand
        } else {
            view.tactic(ship)
        };
        Ok(G::react(view, post, tactic))
    }

    #[inline(always)]
    fn lets_all_stand(&self) -> bool {
        self.lets_all_stand
    }

    fn report(&mut self, _: u16, _: impl FnOnce() -> G::Event) {}
}
