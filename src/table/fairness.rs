//! Answering "is it fair?" about a prepared encounter.

use std::time::Duration;

use serde::Deserialize;

use super::prepare::Version;
use crate::analysis::{
    Balanced, Goal, Plan, Platform, Report, RunControl, Suggestion, balance, report_on,
};
use crate::scenario::{Document, Error};
use crate::text::msg;

const RUNS: u64 = 10_000;
const SIMULATION_TIME: Duration = Duration::from_secs(4);
const BALANCE_TIME: Duration = Duration::from_secs(25);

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
            .trim()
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
    pub(super) version: Version,
    pub(super) document: Document,
    pub(super) goal: Option<Goal>,
    pub(super) seed: u64,
    pub(super) platform: &'static dyn Platform,
}

/// The answer, for one version of one encounter.
pub struct Fairness {
    pub(super) version: Version,
    /// The encounter as it was then resolved.
    pub(super) document: Document,
    pub report: Report,
    pub balanced: Option<Balanced>,
}

impl FairnessJob {
    pub fn run(self) -> Result<Fairness, Error> {
        let Self {
            version,
            document,
            goal,
            seed,
            platform,
        } = self;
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
            version,
            document,
            report,
            balanced,
        })
    }
}

impl Fairness {
    /// The changes on offer, in the order in which a request numbers them.
    pub fn suggestions(&self) -> impl Iterator<Item = &Suggestion> {
        self.balanced
            .iter()
            .flat_map(|found| found.suggestions.iter().chain(&found.nearest))
    }
}
