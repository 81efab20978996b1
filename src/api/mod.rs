//! The library's public face, and the platform that it runs on. All that `lib.rs` exports from here is promised,
//! so each type wraps the inner one, which stays free to change.

mod battle;
mod error;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod odds;
mod report;
mod scenario;
mod story;
mod system;

pub use battle::Battle;
pub use error::{Error, Problem};
pub use odds::{Odds, odds_kinds};
pub use report::Report;
pub use scenario::Scenario;
pub use story::Story;
pub use system::System;
