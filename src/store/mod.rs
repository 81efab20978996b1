//! The campaign file: one SQLite database that holds the ships with their revisions, the prepared
//! encounters, the seats, and every battle's journal. What is stored has plain types of its own.

mod battles;
mod changes;
mod encounters;
mod file;
mod formats;
mod journal;
mod lines;
mod lock;
mod seats;
mod ships;
pub mod snapshot;
mod stamp;
mod state;

pub use battles::{BattleStatus, BattleSummary, Rerolls, RoundEnd, StoredBattle, lead_ship};
pub use changes::{Change, Payment, Spoil, Taken};
pub use encounters::*;
pub use file::{Access, Campaign};
pub use journal::Entry;
#[cfg(feature = "browser")]
pub use lines::StoredText;
pub use seats::*;
pub use ships::CampaignShip;
pub use state::Storable;
