//! The contract that a game fulfils, and the hosts that drive any game through it.

pub mod aftermath;
mod alarm;
mod attended;
mod auto;
mod card;
mod contract;
mod cue;
pub mod deck;
mod fight;
mod host;
mod ids;
pub mod instrument;
mod log;
mod lookahead;
pub mod nerve;
mod offer;
mod order_taker;
mod picture;
mod progress;
mod recorded;
mod refereeing;
pub mod schematic;
mod seldom;
mod setup;
mod view;

pub use alarm::Alarm;
pub use attended::{Answers, Attended, Stopped};
pub use auto::{Auto, tactic_order};
pub use card::{Card, Gauge, Member};
#[cfg(any(test, feature = "internals"))]
pub use contract::BrokenInvariant;
pub use contract::{Narration, Odds, Rules, Tactics};
pub use cue::{Cue, CueKind};
pub use fight::Fight;
pub use host::{Host, Modifier, NextOrder, Purpose, Roll, Roller, Sum, Tally};
pub(crate) use host::{phases, purposes};
pub use ids::{
    IdSet, MountId, PerMount, PerPerson, PerShip, PerSide, PersonId, RuleId, ShipId, SideId,
};
pub use log::{Heard, LogLine, RollBreakdown, Tone, Wording, modifier_terms};
#[cfg(test)]
pub use lookahead::rivals_of;
pub use lookahead::{
    Given, LookAhead, PlayOuts, ace_order, demands_that_would_be_met, intended_order,
    tactic_reaction,
};
pub use nerve::Morale;
pub use offer::{
    Dial, DialKind, Figure, Hand, Label, OddsReport, Price, Refusal, Station, Verdict,
    barred_unless, possible_if,
};
pub use order_taker::{FirstOrder, FreePosts, OrderTaker};
pub use picture::{
    BandStep, Bands, Flight, Lane, Lead, Outline, Picture, Range, Standoff, Token, Turn, Underway,
};
pub use progress::{Fate, Losses, Outcome, Progress, Step};
pub(crate) use progress::{clone_in_place, copy_list};
pub use recorded::{fight_logged, play_action};
pub use refereeing::*;
pub use seldom::seldom;
pub use setup::{Aim, Entrant, NamedModifier, Setup, Tactic};
pub use view::View;
