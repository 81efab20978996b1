//! The campaign file: one SQLite database that holds the ships as they stand, the seats, and every battle's journal.

mod file;
mod journal;
mod seats;
mod ships;
mod upkeep;

pub use file::{Access, Campaign};
pub use journal::{Entry, Snapshot};
pub use seats::Pass;
pub use ships::KeptShip;
pub use upkeep::{Chore, Chored};
