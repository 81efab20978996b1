//! People at the table: the order sheet, real dice, rulings and undo. The terminal, the protocol and the web table all use this.

mod clerk;
mod command;
mod orders;
mod preferences;
pub mod protocol;
mod real_dice;
mod rulings;
mod session;
mod sheet;
mod sight;
mod situation;
mod survey;
mod table;
#[cfg(test)]
pub mod tests;
mod verbs;

pub use command::{Command, Pace, Standing};
pub use sight::Viewer;
pub use situation::{Advice, DialView, OptionView, PostView, RollView, SeatView, ShipView, Situation};
pub use table::{Reply, Table};
pub use verbs::rulings_of;
