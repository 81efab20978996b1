//! A battle that a program drives, order by order.

use serde_json::Value as Json;

use super::{Error, Scenario, Story, System};
use crate::store::Campaign;
use crate::table::{Table, Viewer, protocol};

/// A live battle, driven by the commands of the JSON protocol. It is kept in memory.
///
/// `hardpoint schema protocol` prints the JSON Schema of the commands and their responses.
///
/// ```
/// use serde_json::json;
///
/// let mut battle = hardpoint::Battle::start(&hardpoint::Scenario::example("ambush")?, 7)?;
/// battle.send(json!({"do": "control", "ship": "Marigold", "tactic": true}));
/// let reply = battle.send(json!({"do": "table", "pace": "auto"}));
/// assert!(reply["situation"]["outcome"].is_string());
/// assert!(battle.story().to_string().contains("Round 1"));
/// # Ok::<(), hardpoint::Error>(())
/// ```
pub struct Battle(Table);

impl std::fmt::Debug for Battle {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Battle").finish_non_exhaustive()
    }
}

impl Battle {
    /// Begins a battle, and plays it up to the first question.
    pub fn start(scenario: &Scenario, seed: u64) -> Result<Self, Error> {
        let mut table = Table::new(Campaign::in_memory()?, &System)?;
        table.begin(&scenario.0, seed, false)?;
        Ok(Self(table))
    }

    /// Takes one command and gives its response, in which `ok` says whether it was taken.
    pub fn send(&mut self, command: Json) -> Json {
        protocol::answer(&mut self.0, command)
    }

    /// The log so far, as the referee sees it.
    pub fn story(&self) -> Story {
        Story(self.0.story(&Viewer::Referee))
    }
}
