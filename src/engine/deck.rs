//! A boarding that people play out on a deck plan (E-DECK-1 to E-DECK-3).
//!
//! When a party gets aboard, the rules ask [`super::Host::plays_on_deck`]. If the answer is yes, they keep the party there and
//! roll nothing for it, until the referee ends the fight through [`super::Refereeing`].

use super::{PersonId, ShipId};

/// One ship's party aboard another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeckFight {
    pub from: ShipId,
    pub target: ShipId,
}

/// Where someone of either ship is while the fight is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Place {
    /// In the party, or sent to meet it. They hold no station.
    InTheFight,
    /// Aboard their own ship, and able to be sent.
    AtStation,
    /// In the boarded ship, but unconscious or dead.
    Down,
    /// In neither the fight nor the boarded ship, and unable to be sent.
    Elsewhere,
}

/// E-DECK-3.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::VariantArray,
    strum::VariantNames,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum DeckResult {
    /// The boarded ship is captured, and the party is its prize crew.
    Taken,
    /// The party is beaten back to its ship, and the defenders have the upper hand.
    Repelled,
    /// The party goes back of its own accord.
    Withdrawn,
    /// All of the party who live are prisoners.
    PartyCaptured,
}

/// What the fight did to one person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Casualty {
    Wounded,
    Dead,
    /// Held by the other ship. They may be wounded too.
    Prisoner,
}

/// How the referee ends a fight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckEnding {
    pub result: DeckResult,
    pub casualties: Vec<(ShipId, PersonId, Casualty)>,
}
