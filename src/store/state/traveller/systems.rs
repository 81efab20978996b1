//! The stored state of ships' systems and craft.

use serde::{Deserialize, Serialize};

use super::convert::StoredAs;
use super::parts::stored_structs;
use crate::engine::Setup;
use crate::games::traveller::Traveller;
use crate::games::traveller::systems::State;

stored_structs! {
    StoredSystemsState for State {}
}

/// Whether every number that the rules index by is in range.
pub fn fits(_systems: &State, _setup: &Setup<Traveller>) -> bool {
    true
}
