//! Range bands (T-RANGE-1).

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::input::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Band {
    Adjacent,
    Close,
    Short,
    Medium,
    Long,
    VeryLong,
    Distant,
}

impl Band {
    pub const KIND: Kind = Kind::Choice(&["adjacent", "close", "short", "medium", "long", "very long", "distant"]);

    pub fn at(position: usize) -> Self {
        Self::VARIANTS[position]
    }

    pub fn name(self) -> &'static str {
        ["Adjacent", "Close", "Short", "Medium", "Long", "Very Long", "Distant"][self as usize]
    }

    /// The Thrust that it takes to leave the band, either way.
    pub fn cost(self) -> i32 {
        [1, 1, 2, 5, 10, 25, 50][self as usize]
    }

    #[inline(always)]
    pub fn attack_dm(self) -> i32 {
        [0, 0, 1, 0, -2, -4, -6][self as usize]
    }

    /// The label of [`Self::attack_dm`].
    #[inline(always)]
    pub fn dm_label(self) -> &'static str {
        ["", "", "Short range", "", "Long range", "Very Long range", "Distant range"][self as usize]
    }

    /// The rounds that a salvo launched from here flies.
    pub fn flight(self) -> u16 {
        [0, 0, 0, 0, 1, 4, 10][self as usize]
    }

    pub fn nearer(self) -> Option<Self> {
        (self as usize).checked_sub(1).map(Self::at)
    }

    pub fn farther(self) -> Option<Self> {
        Self::VARIANTS.get(self as usize + 1).copied()
    }
}
