//! One battle with people at it. The code here is generic over the game; the rest of the table sees a [`Battle`].

mod awaiting;
mod clashes;
mod contact;
mod decisions;
mod deck;
mod depth;
mod instruments;
mod order_feeder;
mod order_sheet;
mod orders;
mod pauses;
mod posts;
mod real_dice;
mod report;
mod rulings;
mod secrets;
mod session;
mod settings;
mod situation;
mod stored;
#[cfg(test)]
mod tests;

pub use contact::players_sides;
pub use depth::Depth;
#[cfg(test)]
pub use order_sheet::Choice;
pub use order_sheet::{AUTO, PASS};
pub use rulings::{RulingControls, rulings_of};
pub use session::Session;

pub use stored::restore;

use std::sync::Arc;

use self::order_feeder::Waiting;
use super::visibility::Visibility;
use super::{Advice, Command, PostView, Situation, Viewer};
use crate::analysis::Platform;
use crate::engine::LogLine;
use crate::scenario::{Error, GameInfo};
use crate::store::{BattleStatus, CampaignShip, Rerolls, Storable, snapshot};
use crate::text::Text;

/// What an accepted input did.
pub struct Applied {
    /// The input in words, for the undo button.
    pub summary: Text,
    pub lines: Vec<LogLine>,
    pub setup_changed: bool,
}

/// A [`Session`] of any game.
pub trait Battle:
    report::Reporting + RulingControls + super::instruments::Instrumented + Send + Sync
{
    fn info(&self) -> &'static GameInfo;
    fn copy(&self) -> Box<dyn Battle>;
    /// After an error the battle is half-changed, so inputs are applied to a copy.
    fn apply(&mut self, viewer: &Viewer, command: &Command) -> Result<Applied, Error>;
    /// Takes a setting, and says what it is now. The battle stays at its question.
    fn adjust(&mut self, viewer: &Viewer, command: &Command) -> Result<Text, Error>;
    /// Plays on under the settings as they are. `None` if the same question is still open.
    fn play_after_setting(&mut self, summary: Text) -> Option<Applied>;
    fn situation(
        &self,
        viewer: &Viewer,
        focus: Option<&str>,
        depth: Depth,
    ) -> Result<Situation, Error>;
    fn posts_in_full(&self, viewer: &Viewer, ids: &[&str]) -> Vec<PostView>;
    fn advise(
        &self,
        viewer: &Viewer,
        post: &str,
        platform: &'static dyn Platform,
    ) -> Result<Vec<Advice>, Error>;
    fn visibility(&self, viewer: &Viewer) -> Visibility;
    /// Plays the opening of a battle that has had no input again, under the settings as they are.
    fn begin_again(&self, rerolls: Rerolls) -> (Box<dyn Battle>, Vec<LogLine>);
    /// Puts lines before those of the next input.
    fn defer_lines(&mut self, lines: Vec<LogLine>);
    /// See [`super::Table::set_seated`].
    fn set_seated(&mut self, seats: &[(String, String)]);
    /// Whether a ship of just this name has a person of just that name, hidden or not.
    fn has_seat(&self, ship: &str, person: &str) -> bool;
    fn is_over(&self) -> bool;

    /// See [`Situation::conceal`].
    fn conceals(&self) -> bool;

    /// See [`Situation::step_id`].
    fn release_id(&self) -> String;
    /// The keys of the dice that the table rolled for the last input.
    fn rolled(&self) -> &[String];
    /// Who gave the last input.
    fn sender(&self) -> Viewer;
    fn status(&self) -> BattleStatus;
    fn stored_setup(&self) -> snapshot::Setup;
    fn stored_snapshot(&self) -> snapshot::Snapshot;
}

impl<G: Storable> Battle for Session<G> {
    fn info(&self) -> &'static GameInfo {
        G::INFO
    }

    fn copy(&self) -> Box<dyn Battle> {
        Box::new(self.clone())
    }

    fn apply(&mut self, viewer: &Viewer, command: &Command) -> Result<Applied, Error> {
        let setup = self.setup.clone();
        self.snapshot.rolled.clear();
        self.rounds.clear();
        self.snapshot.given_by = if let Viewer::Seats(seats) = viewer {
            Some(seats.clone())
        } else {
            None
        };
        let summary = self.take_command(&self.visibility(viewer), command)?;
        self.play_on();
        Ok(Applied {
            summary,
            lines: std::mem::take(&mut self.lines),
            setup_changed: !Arc::ptr_eq(&setup, &self.setup),
        })
    }

    fn adjust(&mut self, viewer: &Viewer, command: &Command) -> Result<Text, Error> {
        self.take_command(&self.visibility(viewer), command)
    }

    fn play_after_setting(&mut self, summary: Text) -> Option<Applied> {
        let question = self.position();
        let rolled = std::mem::take(&mut self.snapshot.rolled);
        self.play_on();
        if self.position() == question && self.lines.is_empty() {
            self.snapshot.rolled = rolled;
            return None;
        }
        self.snapshot.given_by = None;
        Some(Applied {
            summary,
            lines: std::mem::take(&mut self.lines),
            setup_changed: false,
        })
    }

    fn situation(
        &self,
        viewer: &Viewer,
        focus: Option<&str>,
        depth: Depth,
    ) -> Result<Situation, Error> {
        self.situation_for(&self.visibility(viewer), focus, depth)
    }

    fn posts_in_full(&self, viewer: &Viewer, ids: &[&str]) -> Vec<PostView> {
        let visibility = self.visibility(viewer);
        let found = ids
            .iter()
            .filter_map(|id| self.find_post(&visibility, id).ok());
        self.post_views(&visibility, Depth::Full, found.collect::<Vec<_>>().iter())
    }

    fn advise(
        &self,
        viewer: &Viewer,
        post: &str,
        platform: &'static dyn Platform,
    ) -> Result<Vec<Advice>, Error> {
        self.advice(&self.visibility(viewer), post, platform)
    }

    fn visibility(&self, viewer: &Viewer) -> Visibility {
        Visibility::of(viewer, self)
    }

    fn begin_again(&self, rerolls: Rerolls) -> (Box<dyn Battle>, Vec<LogLine>) {
        let fresh = Self::new((*self.setup).clone(), G::start(&self.setup), self.seed);
        let mut session = Self {
            settings: self.settings.clone(),
            seated: self.seated.clone(),
            rerolls,
            ..fresh
        };
        session.play_on();
        let lines = std::mem::take(&mut session.lines);
        (Box::new(session), lines)
    }

    fn defer_lines(&mut self, lines: Vec<LogLine>) {
        self.lines = lines;
    }

    fn set_seated(&mut self, seats: &[(String, String)]) {
        self.seated = seats.into();
        // The same question may now be a player's to answer, or no longer.
        if matches!(self.waiting(), Some(Waiting::Orders(_) | Waiting::Referee)) {
            self.return_to_question();
        }
    }

    fn has_seat(&self, ship: &str, person: &str) -> bool {
        let ships = self.setup.ships.iter_enumerated();
        ships
            .filter(|(_, entrant)| entrant.name == ship)
            .flat_map(|(id, _)| G::crew(self.view(), id))
            .any(|member| member.name == person)
    }

    fn is_over(&self) -> bool {
        G::progress(&self.snapshot.state).is_over()
    }

    fn conceals(&self) -> bool {
        self.settings.conceal
    }

    fn release_id(&self) -> String {
        Self::release_id(self)
    }

    fn rolled(&self) -> &[String] {
        &self.snapshot.rolled
    }

    fn sender(&self) -> Viewer {
        self.snapshot
            .given_by
            .clone()
            .map_or(Viewer::Referee, Viewer::Seats)
    }

    fn status(&self) -> BattleStatus {
        let view = self.committed();
        let ships = self.setup.ships.iter_enumerated();
        BattleStatus {
            title: self.setup.title.clone(),
            round: self.view().round(),
            is_over: self.is_over(),
            settings: self.settings.clone().into(),
            rounds: self.rounds.clone(),
            ships: ships
                .filter_map(|(id, ship)| {
                    Some(CampaignShip::of(view, id, ship.from_campaign.as_ref()?))
                })
                .collect(),
        }
    }

    fn stored_setup(&self) -> snapshot::Setup {
        stored::store_setup(&self.setup)
    }

    fn stored_snapshot(&self) -> snapshot::Snapshot {
        stored::store_snapshot(self)
    }
}
