//! Choosing by simulated look-ahead: the `ace` tactic, and advice. Play-outs have dice of their own, never the table's.

use std::convert::Infallible;

use super::{
    Alarm, Fate, Host, NextOrder, Outcome, Roll, Rules, Setup, ShipId, SideId, Sum, Tactic,
    Tactics, View,
};
use crate::dice::{Generator, mix};

/// Play-outs that `ace` may spend on one order. It is a count, not a time, so that results repeat.
const ACE_BUDGET: usize = 768;
/// Play-outs for each order before any is dropped.
const FIRST_LOOK: usize = 24;
/// Standard errors by which an order must beat `fight`'s.
const CLEAR_LEAD: f64 = 1.5;
const MOST_CANDIDATES: usize = 10;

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

/// Every roll has its own stream, by round, roller and purpose, so that two orders meet the same luck for as long as they can.
struct PlayOut<'a, G: Rules> {
    given: std::slice::Iter<'a, Given<G>>,
    ship: ShipId,
    /// The order on trial, until it has been given. `Some(None)` ends the turn.
    trial: Option<NextOrder<G>>,
    is_reaction: bool,
    seed: u64,
    round: u16,
    occurrences: [u16; 128],
    /// Once it rings, nobody acts any more, which soon ends the round.
    alarm: Option<&'a Alarm<'a>>,
}

impl<G: Tactics> Host<G> for PlayOut<'_, G> {
    type Stop = Infallible;
    type Tally = Sum;
    const PLAYS_ON: bool = true;

    #[inline]
    fn roll(&mut self, roll: Roll, _: Sum) -> Result<i32, Infallible> {
        if let Some(Given::Dice(result)) = self.given.next() {
            return Ok(*result);
        }
        let purpose = roll
            .purpose
            .id
            .bytes()
            .take(8)
            .fold(0, |key, letter| key << 5 ^ u64::from(letter));
        let key = mix(
            purpose,
            (roll.roller.ship.index() << 16
                | roll.roller.person.map_or(0, |person| person.index() + 1)) as u64,
        );
        let occurrence = &mut self.occurrences[key as usize % 128];
        *occurrence = occurrence.wrapping_add(1);
        Ok(Generator::new(
            self.seed ^ key,
            u64::from(self.round) << 16 | u64::from(*occurrence),
        )
        .roll(roll.dice))
    }

    #[inline]
    fn command(&mut self, view: View<G>, ship: ShipId) -> Result<NextOrder<G>, Infallible> {
        if let Some(Given::Command(order)) = self.given.next() {
            return Ok(*order);
        }
        if self.alarm.is_some_and(Alarm::rings) {
            return Ok(None);
        }
        let trial = self
            .trial
            .take_if(|_| ship == self.ship && !self.is_reaction);
        let is_legal = |order: &NextOrder<G>| {
            order.is_none_or(|(post, order)| G::check(view, post, order).is_ok())
        };
        Ok(trial
            .filter(is_legal)
            .unwrap_or_else(|| G::command(view, ship, view.tactic(ship), |_| true)))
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
        if self.alarm.is_some_and(Alarm::rings) {
            return Ok(G::PASS);
        }
        let trial = self.trial.take_if(|_| self.is_reaction).flatten();
        Ok(trial.map_or_else(
            || G::react(view, post, view.tactic(ship)),
            |(_, order)| order,
        ))
    }

    fn report(&mut self, round: u16, _: impl FnOnce() -> G::Event) {
        if round != self.round {
            self.round = round;
            self.occurrences = [0; 128];
        }
    }
}

impl<G: Tactics> LookAhead<'_, G> {
    /// Plays the battle out once, leaving its end in `scratch`. That means nothing if the alarm has rung.
    pub fn play_out(
        &self,
        trial: NextOrder<G>,
        is_reaction: bool,
        number: usize,
        scratch: &mut G::State,
        alarm: Option<&Alarm>,
    ) {
        let view = View {
            setup: self.setup,
            state: self.state,
        };
        let seed = mix(
            mix(number as u64, view.round().into()),
            G::health(view, self.ship).0 as u64,
        );
        let mut host = PlayOut {
            given: self.given.iter(),
            ship: self.ship,
            trial: Some(trial),
            is_reaction,
            seed,
            round: view.round(),
            occurrences: [0; 128],
            alarm,
        };
        scratch.clone_from(self.state);
        while !G::progress(scratch).is_over() && !alarm.is_some_and(Alarm::has_rung) {
            let Ok(()) = G::advance(self.setup, scratch, &mut host);
        }
    }
}

/// From 0 to 1: mostly whether the side reached its aim, and partly by how much, which settles close calls sooner.
fn worth<G: Rules>(view: View<G>, side: SideId) -> f64 {
    let progress = view.progress();
    let result = if view.setup.has_reached_aim(side, view.state) {
        1.0
    } else {
        0.4 * f64::from(progress.outcome == Some(Outcome::Draw))
    };
    let left = |ours: bool| {
        let ships = view
            .setup
            .ships
            .indices()
            .filter(|&ship| (view.side(ship) == side) == ours);
        let (left, whole) = ships.fold((0, 1), |(left, whole), ship| {
            let health = G::health(view, ship);
            (
                left + i64::from(health.0) * i64::from(progress.fates[ship] == Fate::Fighting),
                whole + i64::from(health.1),
            )
        });
        left as f64 / whole as f64
    };
    0.6 * result + 0.2 * (1.0 + left(true) - left(false))
}

/// How far one order is ahead of another over paired play-outs.
#[derive(Clone, Copy, Default)]
struct Lead {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Lead {
    fn mean(self) -> f64 {
        self.sum / self.count
    }

    fn error(self) -> f64 {
        ((self.squares / self.count - self.mean().powi(2)).max(0.0) / self.count).sqrt()
    }
}

/// `fight`'s order, unless play-outs on common dice clearly favour another.
#[inline(never)]
pub fn ace_order<G: Tactics>(
    view: View<G>,
    ship: ShipId,
    free: &dyn Fn(G::Post) -> bool,
    alarm: Option<&Alarm>,
) -> NextOrder<G> {
    let usual = G::command(view, ship, Tactic::Fight, free);
    let known = G::known_state(view, view.side(ship));
    let view = view.with(known.as_ref());
    if view.enemies(ship).next().is_none() {
        return usual;
    }
    // A post with nothing to try, such as a captain's decision by morale, is left as it is.
    if usual.is_some_and(|(post, _)| G::shortlist(view, post).is_empty()) {
        return usual;
    }
    let posts = usual.map_or_else(|| G::posts(view, ship), |(post, _)| vec![post]);
    let orders = |post| {
        G::shortlist(view, post)
            .into_iter()
            .chain(usual.map(|_| G::PASS))
            .map(move |order| (post, order))
    };
    let others = posts
        .into_iter()
        .filter(|&post| free(post))
        .flat_map(orders);
    let others = others.filter(|&(post, order)| {
        Some((post, order)) != usual && G::check(view, post, order).is_ok()
    });
    let mut rivals: Vec<_> = others
        .take(MOST_CANDIDATES)
        .map(|order| (order, Lead::default()))
        .collect();

    let look_ahead = LookAhead {
        setup: view.setup,
        state: view.state,
        given: &[],
        ship,
    };
    let mut scratch = view.state.clone();
    let mut judge = |order, number| {
        look_ahead.play_out(order, false, number, &mut scratch, alarm);
        worth(
            View {
                setup: view.setup,
                state: &scratch,
            },
            view.side(ship),
        )
    };
    let mut spent = 0;
    let mut number = 0;
    while spent < ACE_BUDGET && !rivals.is_empty() {
        for _ in 0..FIRST_LOOK {
            let baseline = judge(usual, number);
            for (order, lead) in &mut rivals {
                let gain = judge(Some(*order), number) - baseline;
                *lead = Lead {
                    count: lead.count + 1.0,
                    sum: lead.sum + gain,
                    squares: lead.squares + gain * gain,
                };
            }
            if alarm.is_some_and(Alarm::has_rung) {
                return usual;
            }
            number += 1;
        }
        spent += FIRST_LOOK * (rivals.len() + 1);
        rivals.sort_by(|(_, one), (_, other)| other.mean().total_cmp(&one.mean()));
        rivals.truncate((rivals.len() * 2).div_ceil(3));
        rivals.retain(|(_, lead)| lead.mean() + 0.5 * lead.error() > 0.002);
    }
    let best = rivals
        .first()
        .filter(|(_, lead)| lead.mean() > CLEAR_LEAD * lead.error());
    best.map(|(order, _)| *order).or(usual)
}
