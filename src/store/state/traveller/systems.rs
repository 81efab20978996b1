//! The stored state of ships' systems and craft.

use serde::{Deserialize, Serialize};

use super::convert::StoredAs;
use super::parts::stored_structs;
use crate::engine::Setup;
use crate::games::traveller::Traveller;
use crate::games::traveller::fittings::FacilityKind;
use crate::games::traveller::systems::{Carried, InUse, State, Transfer};
use crate::store::state::stored_enum;

stored_structs! {
    StoredSystemsState for State {
        aboard: Vec<StoredCarried>,
        transfers: Vec<StoredTransfer>,
    }

    StoredCarried for Carried {
        craft: u16,
        carrier: u16,
        has_flown: bool,
    }

    StoredTransfer for Transfer {
        craft: u16,
        carrier: u16,
        by: StoredFacility,
        is_launch: bool,
        from: u16,
        until: u16,
    }

    #[derive(Default, PartialEq)]
    #[serde(default)]
    StoredInUse for InUse {
        burning: i32,
        is_held: bool,
        tube_queue: i32,
        deck_queue: i32,
        virtual_pilot: Option<u8>,
        virtual_operator: Option<u8>,
        covered: Option<u16>,
        ordered_in: [u16; 6],
    }
}

stored_enum!(StoredFacility for FacilityKind {
    Hangar = "hangar",
    Clamp = "clamp",
    LaunchTube = "launch_tube",
    RecoveryDeck = "recovery_deck",
});

impl StoredAs<StoredFacility> for FacilityKind {
    fn store(&self) -> StoredFacility {
        (*self).into()
    }

    fn restore(stored: StoredFacility) -> Self {
        stored.into()
    }
}

/// Whether every number that the rules index by is in range.
pub fn fits(systems: &State, setup: &Setup<Traveller>) -> bool {
    let aboard = systems
        .aboard
        .iter()
        .map(|carried| [carried.craft, carried.carrier]);
    let moving = systems
        .transfers
        .iter()
        .map(|transfer| [transfer.craft, transfer.carrier]);
    aboard
        .chain(moving)
        .all(|[craft, carrier]| craft != carrier && craft.max(carrier).index() < setup.ships.len())
}
