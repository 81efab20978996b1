//! Each game's state as a campaign file holds it.

mod contract;
mod scene;
mod spacepirates;
mod traveller;

pub use contract::Storable;
pub(super) use contract::stored_enum;
