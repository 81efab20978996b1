//! A starship-combat referee and simulator for Mongoose Traveller 2e and SpacePirates.
//!
//! Load a [`Scenario`], then fight it once for its [`Story`], simulate it for a [`Report`], or drive it as a [`Battle`].
//! [`Odds`] gives the exact odds of one action.
//!
//! ```
//! use hardpoint::{Fate, Scenario};
//!
//! let ambush = Scenario::example("ambush")?;
//! assert!(ambush.run(1, 0)?.to_string().contains("Marigold"));
//!
//! let report = ambush.simulate(200, 1)?;
//! assert!(report.fate("Marigold", Fate::Escaped).is_some_and(|escapes| escapes.value > 0.0));
//! println!("{}", report.verdict());
//! # Ok::<(), hardpoint::Error>(())
//! ```
//!
//! # Features
//!
//! The default feature `cli` is the command line and the web table; a library user turns it off with
//! `default-features = false`. A C compiler is needed either way, since a [`Battle`] keeps its journal in SQLite.
//!
//! # What is promised
//!
//! The items documented here, and the keys of the JSON that they take and give. Keys may be added. Sentences may be
//! reworded and tactics improved, so a seed repeats a battle only within one version.
// Much of the library is there for the front ends alone.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod analysis;
mod api;
#[cfg(feature = "browser")]
mod browser;
#[cfg(feature = "cli")]
mod cli;
mod dice;
mod engine;
mod games;
mod scenario;
#[cfg(feature = "cli")]
mod server;
mod store;
mod table;
#[cfg(any(test, feature = "internals"))]
mod testing;
mod text;
#[cfg(feature = "pages")]
mod ui;
/// The library needs no pages, only the printed forms of a log.
#[cfg(not(feature = "pages"))]
mod ui {
    pub mod story;
}

pub use analysis::Estimate;
pub use api::{Battle, Error, Odds, Problem, Report, Scenario, Story};
/// The `hardpoint` program. It is here for the binary to call, and is not part of the library's promise.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_command_line;
pub use engine::Fate;

/// What the benchmarks and the fuzz targets need from inside. None of it is promised.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::api::internals::*;
    #[cfg(feature = "cli")]
    pub use crate::cli::commands;
    pub use crate::games::properties::weapon_words;
    pub use crate::games::{sheet, stat_block};
}
