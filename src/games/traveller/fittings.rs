//! High Guard's options for a hull, its sensors and its craft.

use strum::{IntoStaticStr, VariantArray};

use super::catalogue::{self, SensorOption};
use super::location::ByLocation;
use super::weapon::Calibre;
use crate::scenario::Kind;

/// What a ship has beyond the core rules, its weapons and its software aside.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fittings {
    /// Protection against lasers (H-HULL-2).
    pub reflec: i32,
    /// H-RAD-2.
    pub radiation_shielding: bool,
    /// H-ION-3. A mount has its own flag.
    pub hardened: enum_map::EnumMap<Hardened, bool>,
    /// H-HULL-5. A mount has its own flag.
    pub bulkheads: ByLocation<bool>,
    pub signal_processing: Option<SignalProcessing>,
    pub thruster: Option<Thruster>,
    pub facilities: Vec<Facility>,
    /// The name of the ship that it starts aboard (H-CRAFT-1).
    pub aboard: Option<String>,
}

impl Fittings {
    /// H-BURN-2.
    pub fn burn(&self) -> i32 {
        self.thruster.map_or(0, |thruster| thruster.burn)
    }
}

/// The systems that can be hardened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr, enum_map::Enum)]
#[strum(serialize_all = "snake_case")]
pub enum Hardened {
    Basic,
    Sensors,
    MDrive,
    JDrive,
}

impl Hardened {
    pub const KIND: Kind = Kind::Choice(&[
        "basic systems|basic",
        "sensors",
        "m-drive|manoeuvre drive",
        "j-drive|jump drive",
    ]);
}

/// H-SENS-2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum SignalProcessing {
    Improved,
    Enhanced,
}

impl SignalProcessing {
    /// In the order of the variants, then the word for none.
    pub const KIND: Kind = Kind::Choice(&["improved", "enhanced", "none"]);

    /// The word that files hold.
    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn figures(self) -> SensorOption {
        catalogue::options()
            .signal_processing
            .get(self.key())
            .copied()
            .unwrap_or_default()
    }
}

/// H-BURN-1, H-BURN-2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thruster {
    pub rating: i32,
    /// What its tanks hold.
    pub burn: i32,
}

/// H-CRAFT-2, H-CRAFT-3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum FacilityKind {
    Hangar,
    Clamp,
    LaunchTube,
    RecoveryDeck,
}

impl FacilityKind {
    pub const KIND: Kind = Kind::Choice(&[
        "hangar|docking space|full hangar",
        "clamp|docking clamp",
        "launch tube",
        "recovery deck",
    ]);
}

/// A way in or out for carried craft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facility {
    pub kind: FacilityKind,
    /// The largest craft that it takes.
    pub tons: i32,
}

impl Facility {
    /// H-CRAFT-3.
    pub fn draw(self) -> i32 {
        match self.kind {
            FacilityKind::Hangar | FacilityKind::Clamp => 0,
            FacilityKind::LaunchTube | FacilityKind::RecoveryDeck => 10 * self.tons,
        }
    }
}

/// The steps at which the rules for large ships begin (H-BIG-1 to H-BIG-3, H-RAD-2).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    #[default]
    Ordinary,
    Over2000,
    Over5000,
    Over10000,
    Over100000,
}

impl Size {
    pub fn of(tons: i32) -> Self {
        match tons {
            ..=2000 => Self::Ordinary,
            2001..=5000 => Self::Over2000,
            5001..=10_000 => Self::Over5000,
            10_001..=100_000 => Self::Over10000,
            100_001.. => Self::Over100000,
        }
    }

    pub fn is_capital(self) -> bool {
        self >= Self::Over5000
    }

    /// H-BIG-1.
    pub fn shrugs_off(self, calibre: Calibre) -> bool {
        calibre
            < match self {
                Self::Ordinary => Calibre::Light,
                Self::Over2000 | Self::Over5000 => Calibre::SmallBay,
                Self::Over10000 => Calibre::MediumBay,
                Self::Over100000 => Calibre::LargeBay,
            }
    }
}
