//! The traits of weapons and of ammunition. Each rule asks for a trait, never for a weapon by name.

use strum::{IntoStaticStr, VariantArray};

use crate::scenario::Kind;
use crate::text::{Text, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Trait {
    /// H-RAD-1.
    Radiation,
    /// H-ION-1.
    Ion,
    /// H-TRT-1. On a screen this and the next two say what it stops (H-SCR-1).
    Meson,
    Fusion,
    Nuclear,
    /// Sand stops it under `sand_stops_energy` (H-SAND-1).
    Energy,
    /// It can have an intense focus, as a laser can (H-MOD-1).
    Particle,
    /// H-TRT-2.
    OrbitalStrike,
    OrbitalBombardment,
    /// H-WPN-2.
    NoPointDefence,
    /// H-PD-2.
    Gauss,
    /// A screen that works against DD only in fives (H-SCR-1).
    Damper,
    /// Sand and reflec work against it.
    Laser,
    /// Not Smart (H-MSL-1).
    Unguided,
    /// Exempt from H-MSL-4.
    LongRange,
    Antiradiation,
    Jumpbreaker,
    Shockwave,
    /// H-SAND-3.
    Chaff,
    /// H-SAND-4.
    Sandcutter,
    /// Its damage is in DD, which is how files give it.
    Destructive,
}

impl Trait {
    /// In the order of the variants.
    pub const KIND: Kind = Kind::Choice(&[
        "radiation",
        "ion",
        "meson",
        "fusion",
        "nuclear",
        "energy",
        "particle",
        "orbital strike",
        "orbital bombardment",
        "no point defence",
        "gauss",
        "damper",
        "laser",
        "unguided",
        "long range",
        "antiradiation",
        "jumpbreaker",
        "shockwave",
        "chaff",
        "sandcutter",
    ]);

    /// The word that files hold.
    pub fn key(self) -> Option<&'static str> {
        Self::KIND.words().get(self as usize).copied()
    }
}

impl From<Trait> for Text {
    fn from(named: Trait) -> Self {
        msg!("traveller-arms-trait", name = <&str>::from(named))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Traits(u32);

impl Traits {
    pub const NONE: Self = Self(0);
    /// What a screen can stop.
    pub const SCREENED: Self = Self::of(&[Trait::Meson, Trait::Fusion, Trait::Nuclear]);

    pub const fn of(traits: &[Trait]) -> Self {
        match traits {
            [] => Self::NONE,
            [first, rest @ ..] => Self(1 << *first as u32 | Self::of(rest).0),
        }
    }

    pub fn has(self, wanted: Trait) -> bool {
        self.0 >> wanted as u32 & 1 == 1
    }

    pub fn with(self, changed: Trait, is_held: bool) -> Self {
        Self(self.0 & !(1 << changed as u32) | u32::from(is_held) << changed as u32)
    }

    pub fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn are_among(self, others: Self) -> bool {
        self.shared_with(others) == self
    }

    pub fn members(self) -> impl Iterator<Item = Trait> {
        Trait::VARIANTS
            .iter()
            .copied()
            .filter(move |&each| self.has(each))
    }
}
