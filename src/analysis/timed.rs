//! A simulated battle that can be given up half-way. It is a host of its own, so that the usual loop pays nothing for it.

use crate::dice::Generator;
use crate::engine::{
    Alarm, Host, NextOrder, Roll, Setup, ShipId, Stopped, Sum, Tactic, Tactics, View, ace_order,
};

/// Fights the very battle that `Auto` would.
pub struct Timed<'a> {
    pub dice: Generator,
    pub alarm: &'a Alarm<'a>,
}

impl Timed<'_> {
    /// Plays on to the end of the battle or the alarm, showing `watch` the state after each round.
    pub fn finish<G: Tactics>(
        &mut self,
        setup: &Setup<G>,
        state: &mut G::State,
        watch: &mut dyn FnMut(&G::State),
    ) -> Result<(), Stopped> {
        while !G::progress(state).is_over() {
            G::advance(setup, state, self)?;
            watch(state);
        }
        Ok(())
    }

    /// It is asked after each order, since one that was chosen as the alarm rang cannot be trusted.
    fn in_time<T>(&self, order: T) -> Result<T, Stopped> {
        if self.alarm.rings() {
            Err(Stopped)
        } else {
            Ok(order)
        }
    }
}

impl<G: Tactics> Host<G> for Timed<'_> {
    type Stop = Stopped;
    type Tally = Sum;
    const PLAYS_ON: bool = true;

    #[inline]
    fn roll(&mut self, roll: Roll, _: Sum) -> Result<i32, Stopped> {
        Ok(self.dice.roll(roll.dice))
    }

    fn command(&mut self, view: View<G>, ship: ShipId) -> Result<NextOrder<G>, Stopped> {
        let tactic = view.tactic(ship);
        self.in_time(if tactic == Tactic::Ace {
            ace_order(view, ship, &|_| true, Some(self.alarm))
        } else {
            G::command(view, ship, tactic, |_| true)
        })
    }

    fn react(&mut self, view: View<G>, ship: ShipId, post: G::Post) -> Result<G::Order, Stopped> {
        self.in_time(G::react(view, post, view.tactic(ship)))
    }

    #[inline]
    fn report(&mut self, _: u16, _: impl FnOnce() -> G::Event) {}
}
