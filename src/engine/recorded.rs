//! A simulated battle that is played action by action, with each action's answers kept. `run` needs its log, and `ace` its
//! answers, to try a reaction both ways. So every battle with `ace` in it is played here.

use super::auto::{Watch, tactic_order_until};
use super::{
    Alarm, Answers, Attended, Given, LogLine, LookAhead, Modifier, NextOrder, Roll, Rules, Setup,
    ShipId, Stopped, Tactics, View, tactic_reaction,
};
use crate::dice::{Generator, Throw};

/// Tactics decide and a generator rolls, just as for [`super::Auto`].
struct Recorded<'a, G: Rules> {
    dice: &'a mut Generator,
    alarm: Option<&'a Alarm<'a>>,
    /// The state when the action began.
    before: G::State,
    given: Vec<Given<G>>,
}

impl<'a, G: Rules> Recorded<'a, G> {
    fn new(state: &G::State, dice: &'a mut Generator, alarm: Option<&'a Alarm<'a>>) -> Self {
        Self {
            dice,
            alarm,
            before: state.clone(),
            given: Vec::new(),
        }
    }

    /// It is asked after each order, since one that was chosen as the alarm rang cannot be trusted.
    fn keep_in_time(&mut self, answer: Given<G>) -> Result<(), Stopped> {
        self.given.push(answer);
        if self.alarm.is_some_and(Alarm::rings) {
            Err(Stopped)
        } else {
            Ok(())
        }
    }
}

impl<G: Tactics> Answers<G> for Recorded<'_, G> {
    fn throw(&mut self, roll: &Roll, _: &[Modifier]) -> Result<(Throw, bool), Stopped> {
        let throw = Generator::throw(self.dice, roll.dice);
        self.given.push(Given::Dice(throw.result));
        Ok((throw, false))
    }

    fn command(&mut self, view: View<G>, ship: ShipId) -> Result<NextOrder<G>, Stopped> {
        let order = tactic_order_until(view, ship, |_| true, self.alarm);
        self.keep_in_time(Given::Command(order))?;
        Ok(order)
    }

    fn react(&mut self, view: View<G>, ship: ShipId, post: G::Post) -> Result<G::Order, Stopped> {
        let action = LookAhead {
            setup: view.setup,
            state: &self.before,
            given: &self.given,
            ship,
        };
        let order = tactic_reaction(view, ship, post, Some(action), self.alarm);
        self.keep_in_time(Given::Reaction(order))?;
        Ok(order)
    }
}

/// Plays one action by the tactics, and gives its lines.
pub fn play_action<G: Tactics>(
    setup: &Setup<G>,
    state: &mut G::State,
    dice: &mut Generator,
) -> Vec<LogLine> {
    let mut answers = Recorded::<G>::new(state, dice, None);
    let mut host = Attended::new(setup, &mut answers);
    // Only an alarm could stop it.
    G::advance(setup, state, &mut host).map_or_else(|Stopped| Vec::new(), |()| host.lines)
}

/// It is shown the state before and after each action, and the log so far.
type Between<'a, G> = &'a mut dyn FnMut([&<G as Rules>::State; 2], &mut Vec<LogLine>);

/// Plays on to the end of the battle or the alarm, and gives the log.
fn play<G: Tactics>(
    setup: &Setup<G>,
    state: &mut G::State,
    dice: &mut Generator,
    alarm: Option<&Alarm>,
    between: Between<G>,
) -> Vec<LogLine> {
    let mut answers = Recorded::<G>::new(state, dice, alarm);
    let (mut lines, mut rolls) = (Vec::new(), Vec::new());
    while !G::progress(state).is_over() {
        answers.before.clone_from(state);
        answers.given.clear();
        let mut host = Attended::new(setup, &mut answers);
        (host.lines, host.rolls) = (lines, rolls);
        let played = G::advance(setup, state, &mut host);
        (lines, rolls) = (host.lines, host.rolls);
        if played.is_err() {
            break;
        }
        between([&answers.before, state], &mut lines);
    }
    lines
}

/// [`super::Auto::play_on`] for a battle with `ace` in it.
#[inline(never)]
pub fn finish_with_aces<G: Tactics>(
    setup: &Setup<G>,
    state: &mut G::State,
    dice: &mut Generator,
    alarm: Option<&Alarm>,
    mut watch: Watch<G>,
) {
    play(setup, state, dice, alarm, &mut |[before, after], lines| {
        lines.clear();
        let Some(watch) = &mut watch else {
            return;
        };
        if G::progress(after).round > G::progress(before).round {
            watch(before);
        }
        if G::progress(after).is_over() {
            watch(after);
        }
    });
}

/// Fights run `index` of a seed with the log on. It is the very battle that a simulation counts.
/// `between` may add a line after any action.
pub fn fight_logged<G: Tactics>(
    setup: &Setup<G>,
    seed: u64,
    index: u64,
    mut between: impl FnMut(View<G>, &mut Vec<LogLine>),
) -> (G::State, Vec<LogLine>) {
    let mut end = G::start(setup);
    let mut dice = Generator::new(seed, index);
    let lines = play(
        setup,
        &mut end,
        &mut dice,
        None,
        &mut |[_, state], lines| between(View { setup, state }, lines),
    );
    (end, lines)
}
