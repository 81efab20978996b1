//! The contract that a game fulfils, and everything that needs only that contract.

mod attended;
mod auto;
mod class;
#[cfg(any(test, feature = "internals"))]
pub mod conformance;
mod contract;
mod document;
mod fight;
mod host;
mod house_rules;
mod info;
mod log;
mod lookahead;
mod names;
mod offer;
mod progress;
#[cfg(test)]
pub mod repertoire;
mod rulebook;
mod scenario;
#[cfg(test)]
pub mod script;
mod setup;
mod sheet;
mod ship_set;
mod tweak;
mod view;

pub use attended::{Attended, Desk, Stopped, fight_logged};
pub use auto::{Auto, tactic_order};
pub use class::Sources;
pub use contract::{Files, Game, Odds, Refereeing, Rules, SHIP, Tactics, Telling, WAIT};
pub use document::{Document, to_toml};
pub use fight::Fight;
pub use host::{Host, Modifier, NextOrder, Purpose, Roll, Roller, Sum, Tally};
pub(crate) use host::{phases, purposes};
pub(crate) use house_rules::house_rules;
pub use info::{GameInfo, Reaction};
pub(crate) use log::say;
pub use log::{Line, Tone, Wording, Working};
pub use lookahead::{Foresight, Given};
pub use names::{find_name, number_namesakes};
pub use offer::{Dial, DialKind, Figure, Label, OddsReport, Refusal, Station, Verdict, barred_unless, possible_if};
pub use progress::{Fate, Outcome, Progress, Step, Toll};
pub use rulebook::{Rule, rules_in};
pub use scenario::{COUNT, Defaults, ENTRANT_FIELDS, TOP_FIELDS, read_entrant, read_setup, write_entrant, write_setup};
pub use setup::{Aim, Entrant, NamedModifier, Setup, Tactic};
pub use sheet::{Card, Gauge, Lane, Marker, Member, Picture, Token};
pub use ship_set::ShipSet;
pub use tweak::Tweak;
pub use view::View;

/// A ship's place in the setup. Ids are stable and never reused.
pub type ShipId = usize;
/// A side's place in the setup.
pub type SideId = usize;
/// A person's place in their ship's roster.
pub type PersonId = usize;
/// A rule's id, such as `T-SAND-2`.
pub type RuleId = &'static str;

/// Implements `Clone` so that `clone_from` reuses the listed vectors, which the derived one does not.
macro_rules! clone_in_place {
    ($type:ty { $($field:ident),* $(,)? }) => {
        impl Clone for $type {
            fn clone(&self) -> Self {
                Self { $($field: Clone::clone(&self.$field)),* }
            }

            fn clone_from(&mut self, source: &Self) {
                $(self.$field.clone_from(&source.$field);)*
            }
        }
    };
}
pub(crate) use clone_in_place;
