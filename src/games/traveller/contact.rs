//! Stealth, emissions, and who has detected whom (`docs/rules/high-guard.md`).

use strum::{IntoStaticStr, VariantArray};

use crate::engine::{IdSet, PerShip, SideId};
use crate::scenario::Kind;
use crate::text::{Text, msg};

/// H-HULL-3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Stealth {
    Basic,
    Improved,
    Enhanced,
    Advanced,
}

impl Stealth {
    /// In the order of the variants, then the word for none.
    pub const KIND: Kind =
        Kind::Choice(&["basic", "improved", "enhanced", "advanced|superior", "none"]);

    /// The word that files hold.
    pub fn key(self) -> &'static str {
        self.into()
    }
}

impl From<Stealth> for Text {
    fn from(stealth: Stealth) -> Self {
        msg!("traveller-contact-stealth", stealth = stealth.key())
    }
}

/// H-DET-2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Emissions {
    pub transponder: bool,
    pub active_sensors: bool,
}

impl Emissions {
    pub const QUIET: Self = Self {
        transponder: false,
        active_sensors: false,
    };
    const ACTIVE: Self = Self {
        transponder: false,
        active_sensors: true,
    };
    const BEACON: Self = Self {
        transponder: true,
        active_sensors: false,
    };
    pub const LOUD: Self = Self {
        transponder: true,
        active_sensors: true,
    };
    pub const ALL: [Self; 4] = [Self::QUIET, Self::ACTIVE, Self::BEACON, Self::LOUD];
}

impl From<Emissions> for Text {
    fn from(
        Emissions {
            transponder,
            active_sensors,
        }: Emissions,
    ) -> Self {
        msg!("traveller-contact-emissions", transponder, active_sensors)
    }
}

/// How a ship opens an encounter, as far as the scenario says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Approach {
    pub undetected: bool,
    pub transponder: Option<bool>,
    pub active_sensors: Option<bool>,
    /// H-DET-4.
    pub cruise: i32,
}

impl Approach {
    /// H-DET-2.
    pub fn emissions(self) -> Emissions {
        Emissions {
            transponder: self.transponder.unwrap_or(!self.undetected),
            active_sensors: self.active_sensors.unwrap_or(!self.undetected),
        }
    }
}

/// What changes as ships are sought, found and scanned. A battle has none until it is needed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contact {
    pub ships: PerShip<Presence>,
    /// How many sides it has been fitted to.
    pub sides: u16,
    /// By number, the salvos that their targets have not noticed (H-DET-7).
    pub unnoticed: Vec<u32>,
    /// The last number given to a salvo out of the usual series (H-HP-6).
    pub last_salvo: u32,
    /// The sides that have had to do with a ship that they cannot see.
    pub alerted: IdSet<SideId>,
    /// The sides that have been surprised (H-DET-5), and those of them that still are.
    pub were_surprised: IdSet<SideId>,
    pub surprised: IdSet<SideId>,
}

/// One ship, as others' sensors find it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Presence {
    /// The ship's keys as they were last applied, so that a referee's change to one can be told.
    pub approach: Approach,
    pub unseen_by: IdSet<SideId>,
    pub scanned_by: IdSet<SideId>,
    /// The sides from which it has opened the range by a band in this round (H-DET-6).
    pub drew_away_from: IdSet<SideId>,
    pub emissions: Emissions,
    /// The last round in which its emissions were set, and in which it chose to call for help.
    pub set_in: u16,
    pub called_in: u16,
    pub cruise: i32,
}

impl Presence {
    /// A ship that everyone has detected.
    pub fn plain() -> Self {
        Self {
            approach: Approach::default(),
            unseen_by: IdSet::default(),
            scanned_by: IdSet::default(),
            drew_away_from: IdSet::default(),
            emissions: Emissions::LOUD,
            set_in: 0,
            called_in: 0,
            cruise: 0,
        }
    }
}
