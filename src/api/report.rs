//! What a simulation found.

use serde_json::Value as Json;

use crate::analysis::{self, Estimate};
use crate::engine::Fate;

/// The results of fighting one scenario many times.
///
/// ```
/// let report = hardpoint::Scenario::example("raid")?.simulate(100, 1)?;
/// let pirates = report.aim_reached("Pirates").expect("the raid has such a side");
/// assert!(pirates.low <= pirates.value && pirates.value <= pirates.high);
/// assert_eq!(report.to_json()["runs"], 100);
/// # Ok::<(), hardpoint::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Report(pub(super) analysis::Report);

impl Report {
    /// How many battles were fought.
    pub fn runs(&self) -> u64 {
        self.0.runs
    }

    /// How often a side held the field; `None` if there is no such side.
    pub fn wins(&self, side: &str) -> Option<Estimate> {
        self.0
            .sides
            .iter()
            .find(|known| known.name == side)
            .map(|side| side.wins)
    }

    /// How often a side reached its aim; `None` if there is no such side.
    pub fn aim_reached(&self, side: &str) -> Option<Estimate> {
        self.0
            .sides
            .iter()
            .find(|known| known.name == side)
            .map(|side| side.reached)
    }

    /// How often a ship met a fate; `None` if there is no such ship.
    pub fn fate(&self, ship: &str, fate: Fate) -> Option<Estimate> {
        let ship = self.0.ships.iter().find(|known| known.name == ship)?;
        Some(
            ship.fates
                .iter()
                .find(|(met, _)| *met == fate)
                .map_or(Estimate::share(0, self.0.runs), |(_, share)| *share),
        )
    }

    /// The answer in one line.
    pub fn verdict(&self) -> String {
        self.0.verdict().to_words()
    }

    /// What `hardpoint sim --json` prints.
    pub fn to_json(&self) -> Json {
        self.0.to_json()
    }
}
