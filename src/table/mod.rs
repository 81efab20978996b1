//! The live table: encounters, orders, real dice, undo, rulings, seats, secrets, preparing and upkeep.
//! It has no sockets, threads, files or clock of its own, so any shell can host it.

pub mod aftermath;
mod battle;
mod beginning;
mod command;
mod early_dice;
pub mod fairness;
#[cfg(any(test, feature = "internals"))]
mod fingerprint;
mod groups;
pub mod hosted;
pub mod instruments;
mod live;
mod log;
pub mod own_rolls;
pub mod prepare;
pub mod protocol;
pub mod replay;
mod resuming;
pub mod seats;
mod situation;
mod succession;
#[cfg(test)]
pub mod tests;
mod undo;
pub mod upkeep;
mod visibility;

pub use battle::{AUTO, Depth, PASS, RulingControls, rulings_of};
pub use command::{Command, Pace, Standing};
pub use groups::{Group, GroupOffers, GroupOrder, MOST_IN_A_SKIRMISH, without_number};
pub use live::{Reply, Table};
pub use resuming::{Keep, Resumed};
pub use situation::{
    Advice, COLOURS, Condition, DecisionView, DeckFightView, DeckPersonView, DeckView, DialView,
    FigureView, MoraleView, OptionView, PostView, RollView, SeatView, ShipView, Situation,
    StandingView, is_surrender,
};
pub use visibility::Viewer;
