//! Where a critical hit lands (T-CRIT-3).

use enum_map::{Enum, EnumMap};
use strum::VariantArray;

use super::options::HouseRules;
use crate::scenario::Kind;
use crate::text::{Text, msg, slug};

/// From this Severity at the Fuel location the tank is gone (T-CRIT-12).
pub const TANK_DESTROYED: u8 = 4;

/// In the order of the 2D roll. Under T-ED-4 the last is the Bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, Enum)]
pub enum Location {
    Sensors,
    PowerPlant,
    Fuel,
    Weapon,
    Armour,
    Hull,
    MDrive,
    Cargo,
    JDrive,
    Crew,
    Computer,
}

impl Location {
    pub const WORDS: &'static [&'static str] = &[
        "sensors",
        "power plant|power|plant",
        "fuel",
        "weapon|weapons",
        "armour",
        "hull",
        "m-drive|manoeuvre drive",
        "cargo",
        "j-drive|jump drive",
        "crew",
        "computer|bridge",
    ];
    pub const KIND: Kind = Kind::Choice(Self::WORDS);

    #[inline(always)]
    pub fn at(position: usize) -> Self {
        <Self as Enum>::from_usize(position)
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    /// What is typed for it in an order.
    pub fn key(self, house: &HouseRules) -> &'static str {
        match self {
            Self::Sensors => "Sensors",
            Self::PowerPlant => "Power Plant",
            Self::Fuel => "Fuel",
            Self::Weapon => "Weapon",
            Self::Armour => "Armour",
            Self::Hull => "Hull",
            Self::MDrive => "M-Drive",
            Self::Cargo => "Cargo",
            Self::JDrive => "J-Drive",
            Self::Crew => "Crew",
            Self::Computer if house.crit_table_2022 => "Bridge",
            Self::Computer => "Computer",
        }
    }

    pub fn label(self, house: &HouseRules) -> Text {
        msg!("traveller-rule-location", location = slug(self.key(house)))
    }
}

pub type ByLocation<T> = EnumMap<Location, T>;
