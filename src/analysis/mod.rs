//! Is this fight fair? Simulation, balancing, advice and charts, written once for any game.

mod advice;
mod balance;
pub mod chart;
mod estimate;
mod page;
mod report;
mod simulate;
mod spreadsheet;
mod totals;
mod variants;

pub use advice::advise;
pub use balance::{Balanced, Goal, Suggestion, balance};
pub use estimate::Estimate;
pub use page::{html_page, report_charts};
pub use report::Report;
pub use simulate::{Plan, Watch, damage_by_round, simulate};
pub use spreadsheet::to_csv;
pub use variants::{Variant, sweep};
