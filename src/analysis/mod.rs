//! Is this fight fair? Simulation, balancing, advice and charts, written once for any game.

mod advice;
mod balance;
#[cfg(feature = "cli")]
pub mod chart;
mod estimate;
#[cfg(feature = "cli")]
mod page;
mod report;
mod simulate;
#[cfg(feature = "cli")]
mod spreadsheet;
mod totals;
mod variants;

pub use advice::advise;
pub use balance::{Balanced, Goal, Suggestion, balance};
pub use estimate::Estimate;
#[cfg(feature = "cli")]
pub use page::{html_page, report_charts};
pub use report::{Report, side_by_side};
pub use simulate::{Plan, Watch, damage_by_round, simulate};
#[cfg(feature = "cli")]
pub use spreadsheet::to_csv;
pub use variants::{Variant, sweep};
