//! Plays a battle out from one order, with everyone on their tactic afterwards.

use std::convert::Infallible;

use super::luck::Luck;
use super::morale::gives_way;
use super::{Given, LookAhead};
use crate::dice::mix;
use crate::engine::{
    Alarm, Host, NextOrder, Roll, Rules, ShipId, SideId, Sum, Tactic, Tactics, View,
};

/// The play-outs of one decision. Those with the same number have the same dice.
pub struct PlayOuts<'a, G: Rules> {
    from: LookAhead<'a, G>,
    is_reaction: bool,
    alarm: &'a Alarm<'a>,
    seed: u64,
    luck: Luck,
    end: G::State,
}

impl<'a, G: Tactics> PlayOuts<'a, G> {
    pub fn new(from: LookAhead<'a, G>, is_reaction: bool, alarm: &'a Alarm<'a>) -> Self {
        let view = View {
            setup: from.setup,
            state: from.state,
        };
        // Each decision gets other dice, so that one run of luck does not mislead a whole turn.
        let moment = [
            view.round().into(),
            G::health(view, from.ship).0 as u64,
            G::posts(view, from.ship).len() as u64,
            from.given.len() as u64,
        ];
        Self {
            from,
            is_reaction,
            alarm,
            seed: moment.into_iter().fold(0, mix),
            luck: Luck::new(),
            end: from.state.clone(),
        }
    }

    /// The side whose decision it is.
    pub fn side(&self) -> SideId {
        self.from.setup.ships[self.from.ship].side
    }

    /// How the battle ends after this order, unless the alarm rings first.
    pub fn after(&mut self, order: NextOrder<G>, number: usize) -> Option<View<'_, G>> {
        self.play(order, number, false)
    }

    /// The same, if the ship's morale never makes it give way.
    pub fn holding_on(&mut self, order: NextOrder<G>, number: usize) -> Option<View<'_, G>> {
        self.play(order, number, true)
    }

    #[inline(never)]
    fn play(&mut self, order: NextOrder<G>, number: usize, holds_on: bool) -> Option<View<'_, G>> {
        let LookAhead {
            setup,
            state,
            given,
            ship,
        } = self.from;
        self.luck.begin(mix(self.seed, number as u64));
        self.end.clone_from(state);
        let mut host = PlayOut {
            given: given.iter(),
            ship,
            trial: Some(order),
            is_reaction: self.is_reaction,
            holds_on,
            luck: &mut self.luck,
            alarm: self.alarm,
        };
        while !G::progress(&self.end).is_over() && !self.alarm.rings() {
            let Ok(()) = G::advance(setup, &mut self.end, &mut host);
        }
        (!self.alarm.has_rung()).then_some(View {
            setup,
            state: &self.end,
        })
    }
}

struct PlayOut<'a, G: Rules> {
    given: std::slice::Iter<'a, Given<G>>,
    ship: ShipId,
    /// The order on trial, until it has been given. `Some(None)` ends the turn.
    trial: Option<NextOrder<G>>,
    is_reaction: bool,
    holds_on: bool,
    luck: &'a mut Luck,
    /// Once it rings, nobody acts any more, which soon ends the round.
    alarm: &'a Alarm<'a>,
}

impl<G: Tactics> PlayOut<'_, G> {
    fn unless_holding_on(&self, ship: ShipId, order: G::Order) -> G::Order {
        if self.holds_on && ship == self.ship && gives_way::<G>(order) {
            G::PASS
        } else {
            order
        }
    }
}

impl<G: Tactics> Host<G> for PlayOut<'_, G> {
    type Stop = Infallible;
    type Tally = Sum;
    const PLAYS_ON: bool = true;

    #[inline(never)]
    fn roll(&mut self, roll: Roll, _: Sum) -> Result<i32, Infallible> {
        if let Some(Given::Dice(result)) = self.given.next() {
            return Ok(*result);
        }
        Ok(self.luck.roll(roll))
    }

    #[inline(never)]
    fn command(&mut self, view: View<G>, ship: ShipId) -> Result<NextOrder<G>, Infallible> {
        if let Some(Given::Command(order)) = self.given.next() {
            return Ok(*order);
        }
        if self.alarm.rings() {
            return Ok(None);
        }
        let trial = self
            .trial
            .take_if(|_| ship == self.ship && !self.is_reaction);
        let is_legal = |order: &NextOrder<G>| {
            order.is_none_or(|(post, order)| G::check(view, post, order).is_ok())
        };
        Ok(trial.filter(is_legal).unwrap_or_else(|| {
            let (post, order) = G::command(view, ship, view.tactic(ship), |_| true)?;
            Some((post, self.unless_holding_on(ship, order)))
        }))
    }

    #[inline]
    fn leaves_turn_to(&mut self, view: View<G>, ship: ShipId) -> Option<Tactic> {
        let is_watched = ship == self.ship && (self.trial.is_some() || self.holds_on);
        (self.given.len() == 0 && !is_watched).then(|| view.tactic(ship))
    }

    #[inline]
    fn has_time_for_more(&mut self) -> bool {
        !self.alarm.rings()
    }

    #[inline]
    fn react(
        &mut self,
        view: View<G>,
        ship: ShipId,
        post: G::Post,
    ) -> Result<G::Order, Infallible> {
        if let Some(Given::Reaction(order)) = self.given.next() {
            return Ok(*order);
        }
        if self.alarm.rings() {
            return Ok(G::PASS);
        }
        let trial = self.trial.take_if(|_| self.is_reaction).flatten();
        Ok(trial.map_or_else(
            || self.unless_holding_on(ship, G::react_unlogged(view, post, view.tactic(ship))),
            |(_, order)| order,
        ))
    }

    fn report(&mut self, _: u16, _: impl FnOnce() -> G::Event) {}
}
