//! Where a critical hit lands (T-CRIT-3).

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::options::HouseRules;
use crate::input::Kind;

/// In the order of the 2D roll. Under T-ED-4 the last is the Bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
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

    pub fn at(position: usize) -> Self {
        Self::VARIANTS[position]
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    pub fn name(self, house: &HouseRules) -> &'static str {
        let last = if house.crit_table_2022 { "Bridge" } else { "Computer" };
        ["Sensors", "Power Plant", "Fuel", "Weapon", "Armour", "Hull", "M-Drive", "Cargo", "J-Drive", "Crew", last]
            [self as usize]
    }
}

/// One value for each location.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByLocation<T>(pub [T; 11]);

impl<T> Index<Location> for ByLocation<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, location: Location) -> &T {
        &self.0[location as usize]
    }
}

impl<T> IndexMut<Location> for ByLocation<T> {
    #[inline(always)]
    fn index_mut(&mut self, location: Location) -> &mut T {
        &mut self.0[location as usize]
    }
}
