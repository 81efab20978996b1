//! Answering "is it fair?" about a prepared encounter.

#[cfg(feature = "browser")]
mod carried;

use std::time::Duration;

use serde::Deserialize;

use crate::analysis::{
    Balanced, Goal, Plan, Platform, Report, RunControl, Suggestion, balance, report_on,
};
use crate::games::Scenario;
use crate::scenario::{Document, Error, Problems};
use crate::text::{MessageId, id, msg};

const RUNS: u64 = 10_000;
const SIMULATION_TIME: Duration = Duration::from_secs(4);
const BALANCE_TIME: Duration = Duration::from_secs(25);
/// What can be done with hidden ships.
const REVEALED: MessageId = id!("prepare-fair-revealed");
const LEFT_OUT: MessageId = id!("prepare-fair-left-out");

#[derive(Deserialize)]
pub struct FairnessRequest {
    /// With a chance in per cent, changes are sought that give it.
    chance: Option<String>,
}

impl FairnessRequest {
    pub(super) fn goal(&self) -> Result<Option<Goal>, Error> {
        let Some(typed) = &self.chance else {
            return Ok(None);
        };
        let chance = typed
            .trim_matches([' ', '%'])
            .parse::<f64>()
            .ok()
            .filter(|chance| (0.0..=100.0).contains(chance));
        let chance = chance.ok_or_else(|| Error::refused(msg!("prepare-chance-range")))?;
        Ok(Some(Goal {
            side: None,
            chance: chance / 100.0,
            tolerance: 0.05,
        }))
    }
}

/// The work is done on a copy, with one core left free and a deadline, so a running battle never waits for it.
pub struct FairnessJob {
    pub(super) encounter: i64,
    pub(super) scenario: Scenario,
    pub(super) goal: Option<Goal>,
    pub(super) seed: u64,
    pub(super) platform: &'static dyn Platform,
}

/// The answer, for one encounter as it then was.
pub struct Fairness {
    /// A request for one of its suggestions names it.
    pub number: u64,
    pub(super) encounter: i64,
    pub(super) asked_about: Document,
    /// The same, but for any ships that had to be revealed.
    pub(super) fought: Document,
    /// How hidden ships were dealt with, if there are any.
    pub of_hidden: Option<MessageId>,
    pub report: Report,
    pub balanced: Option<Balanced>,
}

impl FairnessJob {
    pub fn run(self) -> Result<Fairness, Error> {
        let Self {
            encounter,
            scenario,
            goal,
            seed,
            platform,
        } = self;
        let (document, of_hidden) = to_be_fought(&scenario);
        let within = |time| RunControl::new(platform).within(time);
        let plan = Plan {
            runs: RUNS,
            seed,
            threads: platform.cores().saturating_sub(1).max(1),
        };
        let report = report_on(&document, plan, true, &within(SIMULATION_TIME))?;
        // Slow battles get fewer runs, so that the search still gets through its list.
        let plan = Plan {
            runs: (report.runs / 4).max(100),
            ..plan
        };
        let balanced = goal
            .map(|goal| balance(&document, &goal, plan, &within(BALANCE_TIME)))
            .transpose()?;
        Ok(Fairness {
            number: 0,
            encounter,
            asked_about: scenario.document,
            fought: document,
            of_hidden,
            report,
            balanced,
        })
    }
}

/// No referee is there to reveal a hidden ship, so it stays out of a simulation, unless there would then be no fight.
fn to_be_fought(scenario: &Scenario) -> (Document, Option<MessageId>) {
    let mut document = scenario.document.clone();
    if scenario.has_only_hidden_enemies() {
        document
            .ships
            .iter_mut()
            .for_each(|ship| drop(ship.remove("hidden")));
        return (document, Some(REVEALED));
    }
    let mut flags = document.ships.iter().filter_map(|ship| ship.get("hidden"));
    let has_hidden = flags.any(|flag| flag.flag("hidden", &mut Problems::default()) == Some(true));
    (document, has_hidden.then_some(LEFT_OUT))
}

impl Fairness {
    /// The changes on offer, in the order in which a request numbers them.
    pub fn suggestions(&self) -> impl Iterator<Item = &Suggestion> {
        self.balanced
            .iter()
            .flat_map(|found| found.suggestions.iter().chain(&found.nearest))
    }
}
