//! The table as a shell hosts it: the battle, the prepared encounters, the seats and the upkeep in hand.
//! Requests come in typed and answers go out typed. Long work is handed back as a job, which borrows nothing, so
//! that the shell can run it while the table plays on.

mod early_seats;
mod files;
mod seating;
mod shown;
#[cfg(test)]
mod tests;
mod upkeep;
mod upload;

pub use self::files::CampaignFiles;
pub use self::shown::Shown;
pub use self::upkeep::{UpkeepRequest, WaitingChore, WaitingResume};
pub use super::fairness::{Fairness, FairnessJob, FairnessRequest};
pub use super::prepare::{Preparation, PrepareRequest};
use super::seats::Passes;
use super::{Command, Table, Viewer};
use crate::scenario::Error;
use crate::text::{Joiner, Text};

/// What a request did.
#[derive(Debug, Default)]
pub struct Answer {
    /// Something to tell its sender.
    pub done: Option<Text>,
    pub go: Option<Go>,
}

/// The screen that the sender of a request is led to.
#[derive(Debug, PartialEq, Eq)]
pub enum Go {
    Battle,
    /// A player's station, under the token of their seat.
    Station {
        token: String,
    },
    /// The Seats page, under the referee's new token.
    Seats {
        token: String,
    },
    /// The Campaign page, under the referee's token for the campaign that is now on the table.
    Campaign {
        token: String,
    },
}

impl Answer {
    fn saying(done: Text) -> Self {
        Self {
            done: Some(done),
            go: None,
        }
    }

    fn leading_to(go: Go) -> Self {
        Self {
            done: None,
            go: Some(go),
        }
    }

    fn to_battle(warnings: Vec<Text>) -> Self {
        Self {
            done: Some(Text::list(Joiner::Space, warnings)),
            go: Some(Go::Battle),
        }
    }
}

pub struct Hosted {
    table: Table,
    preparation: Preparation,
    passes: Passes,
    waiting_chore: Option<WaitingChore>,
    waiting_resume: Option<WaitingResume>,
    /// If the dice are fixed: the seed of the next battle, and of any simulation before it.
    seed: Option<u64>,
    is_resumed: bool,
    files: Option<Box<dyn CampaignFiles>>,
}

impl Hosted {
    pub fn new(table: Table, seed: Option<u64>) -> Result<Self, Error> {
        let passes = Passes::new(table.campaign().passes()?, table.platform())?;
        let mut hosted = Self {
            preparation: Preparation::load(table.campaign())?,
            is_resumed: table.is_under_way(),
            table,
            passes,
            waiting_chore: None,
            waiting_resume: None,
            seed,
            files: None,
        };
        hosted.restore_seats()?;
        Ok(hosted)
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn passes(&self) -> &Passes {
        &self.passes
    }

    pub fn preparation(&self) -> &Preparation {
        &self.preparation
    }

    /// Whether the battle has been taken up in its middle, and nobody has played since.
    pub fn is_resumed(&self) -> bool {
        self.is_resumed
    }

    /// For what a shell wants the campaign to remember, such as its port.
    pub fn set_setting(&mut self, key: &str, value: &str) -> Result<(), Error> {
        self.table
            .with_campaign(|campaign| campaign.set_setting(key, value))
    }

    /// A command to the battle. Advice is long work, which [`Table::adviser`] gives as a job.
    pub fn play(&mut self, viewer: &Viewer, command: &Command) -> Result<Answer, Error> {
        let can_rename = matches!(
            command,
            Command::Ruling { .. } | Command::Undo { .. } | Command::Redo { .. }
        );
        let reply = if can_rename {
            self.with_seats_following(|hosted| hosted.table.submit(viewer, command))?
        } else if matches!(command, Command::Same { .. }) {
            self.table.submit(&self.repeater(viewer)?, command)?
        } else {
            self.table.submit(viewer, command)?
        };
        self.is_resumed &= reply.log.is_empty();
        Ok(Answer::saying(reply.done))
    }

    pub fn prepare(&mut self, request: PrepareRequest) -> Result<Answer, Error> {
        let PrepareRequest::Start { conceal } = request else {
            let done = self.with_early_seats_following(
                |Self {
                     table, preparation, ..
                 }| {
                    table.with_campaign(|campaign| preparation.edit(request, campaign))
                },
            )?;
            return Ok(Answer::saying(done));
        };
        let seed = self.next_seed();
        let warnings = self.with_seats_following(|hosted| {
            hosted.preparation.begin(&mut hosted.table, seed, conceal)
        })?;
        self.seed = self.seed.map(|seed| seed.wrapping_add(1));
        self.is_resumed = false;
        self.waiting_resume = None;
        Ok(Answer::to_battle(warnings))
    }

    /// Keeps the encounter in a shared link beside the others, and says what was done.
    #[cfg(feature = "browser")]
    pub fn open_link(&mut self, link: &str) -> Result<Text, Error> {
        self.table
            .with_campaign(|campaign| self.preparation.open_link(link, campaign))
    }

    pub fn fairness_job(&self, request: &FairnessRequest) -> Result<FairnessJob, Error> {
        self.preparation
            .fairness_job(&self.table, request, self.next_seed())
    }

    pub fn keep_fairness(&mut self, fairness: Fairness) -> Answer {
        self.preparation.keep_fairness(fairness);
        Answer::default()
    }

    fn next_seed(&self) -> u64 {
        self.seed
            .unwrap_or_else(|| self.table.platform().fresh_seed())
    }
}
