//! Where the table stops between actions, for a fight on a deck plan or a battle that goes on past its end.

use super::order_feeder::{Run, Waiting};
use super::session::Session;
use crate::engine::{LogLine, Outcome};
use crate::store::Storable;

#[derive(Clone, Copy, Debug, Default)]
pub struct Pauses {
    /// The last round that may pass with nobody asked anything. With `None`, the ships wait for a fight on deck (E-DECK-2).
    pub runs_through: Option<u16>,
    /// The referee plays on with one side or none in the fight, which ends nothing (E-QTR-5).
    pub is_prolonged: bool,
}

impl<G: Storable> Session<G> {
    fn has_deck_fight(&self) -> bool {
        !G::deck_fights(self.committed()).is_empty()
    }

    /// Whether the ships' rounds wait for a fight on deck, once any action under way is complete.
    pub fn rounds_wait(&self) -> bool {
        (self.snapshot.pauses.runs_through.is_none() || self.is_out_of_rounds())
            && self.has_deck_fight()
    }

    /// A battle does not end while a fight on deck lasts, so its rounds can pass their limit.
    pub fn is_out_of_rounds(&self) -> bool {
        self.committed().round() > self.setup.round_limit
    }

    /// Stops before the next action, if the table is to.
    pub fn pause(&mut self) -> bool {
        let pending = &self.snapshot.pending;
        let is_under_way =
            pending.ruling.is_some() || !pending.answers.is_empty() || pending.logged > 0;
        let Pauses {
            runs_through,
            is_prolonged,
        } = self.snapshot.pauses;
        if is_under_way || !(is_prolonged || self.has_deck_fight()) {
            return false;
        }
        let waiting = if self.rounds_wait() {
            Waiting::DeckFight
        } else if runs_through.is_none_or(|round| self.committed().round() > round) {
            Waiting::Referee
        } else {
            return false;
        };
        self.now.clone_from(&self.snapshot.state);
        self.run = Run {
            waiting: Some(("pause".into(), waiting)),
            ..Run::default()
        };
        true
    }

    /// Lets the ships' rounds go on through a round, unless they wait for a fight on deck.
    pub fn run_through(&mut self, round: u16) {
        if !self.rounds_wait() && (self.snapshot.pauses.is_prolonged || self.has_deck_fight()) {
            let runs_through = &mut self.snapshot.pauses.runs_through;
            *runs_through = Some(round).max(*runs_through);
        }
    }

    /// Whether the ships in the fight are of fewer than two sides.
    pub fn is_unopposed(&self) -> bool {
        let view = self.view();
        Outcome::among(view.progress().fighting().map(|ship| view.side(ship))).is_some()
    }

    /// After an action, whose lines start at `first_line`: takes back an ending that the referee has already played past.
    pub fn keep_playing_on(&mut self, first_line: usize) {
        self.snapshot.pauses.is_prolonged &= self.is_unopposed();
        let view = self.view();
        if self.snapshot.pauses.is_prolonged
            && view.progress().is_over()
            && view.round() < self.setup.round_limit
        {
            G::progress_mut(&mut self.now).outcome = None;
            let lines = self.lines.split_off(first_line);
            self.lines.extend(
                lines
                    .into_iter()
                    .filter(|line| line.event != LogLine::ENDED),
            );
        }
    }
}
