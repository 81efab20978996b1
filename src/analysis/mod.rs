//! Is this fight fair? Simulation, balancing, advice and whole logs, written once for any game.

mod advice;
mod balance;
mod changes;
mod ending;
mod estimate;
mod headline;
mod platform;
mod report;
mod report_json;
mod simulate;
mod story;
mod text_map;

mod totals;
mod variants;
mod verdict;

pub use advice::advise;
pub use balance::{Balanced, Goal, Suggestion, balance};
pub use estimate::Estimate;
pub use headline::{Measure, side_by_side};
#[cfg(test)]
pub use platform::TestPlatform;
pub use platform::{Platform, RunControl};
pub use report::Report;
pub use simulate::{Plan, report_on};
pub use story::Story;
pub use text_map::picture_text;
pub use variants::{Variant, VariantName, sweep};
