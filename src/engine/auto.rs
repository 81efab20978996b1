//! The host of a simulated battle: tactics decide, a generator rolls, and nothing is logged.

use std::convert::Infallible;

use super::ace_order;
use super::recorded::finish_with_aces;
use super::{
    Alarm, Entrant, Host, NextOrder, Roll, Rules, Setup, ShipId, Sum, Tactic, Tactics, View,
};
use crate::dice::Generator;

pub(super) type Watch<'a, G> = Option<&'a mut dyn FnMut(&<G as Rules>::State)>;

pub struct Auto<'a> {
    pub dice: Generator,
    /// Once it rings, the round is cut short and the battle given up.
    alarm: Option<&'a Alarm<'a>>,
    is_gunnery_only: bool,
}

impl<'a> Auto<'a> {
    pub fn new(dice: Generator) -> Self {
        Self::until(dice, None)
    }

    /// It fights the same battle as one without an alarm, unless that rings.
    pub fn until(dice: Generator, alarm: Option<&'a Alarm<'a>>) -> Self {
        Self {
            dice,
            alarm,
            is_gunnery_only: false,
        }
    }

    /// Plays on to the end of the battle or the alarm, showing `watch` the state after each round.
    pub fn finish<G: Tactics>(
        &mut self,
        setup: &Setup<G>,
        state: &mut G::State,
        mut watch: impl FnMut(&G::State),
    ) {
        self.play_on(setup, state, Some(&mut watch));
    }

    /// The same where nobody need watch. A whole battle is one call, so that what is fixed in it is looked up once.
    #[inline(never)]
    pub fn play_on<G: Tactics>(
        &mut self,
        setup: &Setup<G>,
        state: &mut G::State,
        mut watch: Watch<G>,
    ) {
        self.is_gunnery_only = setup.ships.iter().all(Entrant::always_stands);
        if !self.is_gunnery_only && setup.ships.iter().any(|ship| ship.tactic == Tactic::Ace) {
            return finish_with_aces(setup, state, &mut self.dice, self.alarm, watch);
        }
        while !G::progress(state).is_over() && self.is_in_time() {
            let Ok(()) = G::advance(setup, state, self);
            if let Some(watch) = &mut watch {
                watch(state);
            }
        }
        self.is_gunnery_only = false;
    }

    #[inline(always)]
    fn tactic<G: Tactics>(&self, view: View<G>, ship: ShipId) -> Tactic {
        if self.is_gunnery_only {
            Tactic::Stand
        } else {
            view.tactic(ship)
        }
    }

    #[inline(always)]
    fn is_in_time(&self) -> bool {
        !self.alarm.is_some_and(Alarm::rings)
    }
}

/// The next order that a ship's tactic gives among the `free` posts, at the table as in a simulation.
#[inline(always)]
pub fn tactic_order<G: Tactics>(
    view: View<G>,
    ship: ShipId,
    free: impl Fn(G::Post) -> bool + Copy,
) -> NextOrder<G> {
    tactic_order_until(view, ship, free, None)
}

/// The same, unless the alarm rings while `ace` looks ahead.
#[inline(always)]
pub(super) fn tactic_order_until<G: Tactics>(
    view: View<G>,
    ship: ShipId,
    free: impl Fn(G::Post) -> bool + Copy,
    alarm: Option<&Alarm>,
) -> NextOrder<G> {
    let tactic = view.tactic(ship);
    if tactic == Tactic::Ace {
        ace_order(view, ship, &free, alarm)
    } else {
        G::command(view, ship, tactic, free)
    }
}

impl<G: Tactics> Host<G> for Auto<'_> {
    type Stop = Infallible;
    type Tally = Sum;
    const PLAYS_ON: bool = true;

    #[inline(always)]
    fn roll(&mut self, roll: Roll, _: Sum) -> Result<i32, Infallible> {
        Ok(self.dice.roll(roll.dice))
    }

    fn command(&mut self, view: View<G>, ship: ShipId) -> Result<NextOrder<G>, Infallible> {
        let tactic = self.leaves_turn_to(view, ship);
        Ok(tactic.and_then(|tactic| G::command(view, ship, tactic, |_| true)))
    }

    #[inline(always)]
    fn react(
        &mut self,
        view: View<G>,
        ship: ShipId,
        post: G::Post,
    ) -> Result<G::Order, Infallible> {
        Ok(G::react_unlogged(view, post, self.tactic(view, ship)))
    }

    #[inline(always)]
    fn leaves_turn_to(&mut self, view: View<G>, ship: ShipId) -> Option<Tactic> {
        Some(self.tactic(view, ship)).filter(|_| self.is_in_time())
    }

    #[inline(always)]
    fn has_time_for_more(&mut self) -> bool {
        self.is_in_time()
    }

    #[inline(always)]
    fn is_gunnery_only(&self) -> bool {
        self.is_gunnery_only
    }

    #[inline(always)]
    fn lets_stand(&self, ship: &Entrant<G>) -> bool {
        ship.always_stands()
    }

    fn report(&mut self, _: u16, _: impl FnOnce() -> G::Event) {}
}
