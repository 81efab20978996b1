//! A scenario of either game: loaded, checked, changed, fought and simulated.

use std::path::Path;

use serde_json::Value as Json;

use super::{Error, Problem, Report, Story, System};
use crate::analysis::{self, Plan, RunControl, report_on};
use crate::games;

/// Ships, sides and settings, ready to fight.
///
/// ```
/// let mut scenario = hardpoint::Scenario::example("duel")?;
/// scenario.set("Red.armour", "6")?;
/// let report = scenario.simulate(2000, 1)?;
/// assert!(report.wins("Red").is_some_and(|wins| wins.low > 0.6));
/// # Ok::<(), hardpoint::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scenario(pub(super) games::Scenario);

impl Scenario {
    /// Reads a scenario file. A `class` may name a ship file, by a path from the scenario's folder.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Ok(Self(games::Scenario::from_file(path.as_ref(), None)?))
    }

    /// Reads a scenario from TOML text. It reads no file, so a `class` can only be a stock ship.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Ok(Self(games::Scenario::parse(text)?))
    }

    /// A built-in example, such as `ambush` or `raid`.
    pub fn example(name: &str) -> Result<Self, Error> {
        Ok(Self(games::Scenario::example(name)?))
    }

    /// Changes one value, as `hardpoint sim --set` does: `range`, `Gannet.armour`, `Marigold.crew.Ines.dex`.
    /// If the result is no valid scenario, nothing changes.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Error> {
        Ok(self.0.set(key, value)?)
    }

    /// What a referee would want to know before the battle: an unmanned turret, too little Power, and the like.
    pub fn warnings(&self) -> Vec<Problem> {
        self.0.warnings().iter().map(Problem::worded).collect()
    }

    /// What `hardpoint check --json` prints: the ships as understood, under their scenario keys.
    pub fn to_json(&self) -> Json {
        self.0.to_json()
    }

    /// Fights one battle with every ship on its tactic. `run` is its number in a simulation with the same seed.
    pub fn run(&self, seed: u64, run: u64) -> Result<Story, Error> {
        Ok(Story(analysis::Story::of(
            &self.0.document,
            seed,
            run,
            false,
        )?))
    }

    /// Fights it many times, on every core.
    pub fn simulate(&self, runs: u64, seed: u64) -> Result<Report, Error> {
        let plan = Plan {
            runs,
            seed,
            threads: 0,
        };
        Ok(Report(report_on(
            &self.0.document,
            plan,
            false,
            &RunControl::new(&System),
        )?))
    }
}
