//! Range bands (T-RANGE-1).

use strum::VariantArray;

use crate::scenario::Kind;
use crate::text::{Text, msg};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, strum::IntoStaticStr, Hash,
)]
#[strum(serialize_all = "snake_case")]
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
    pub const KIND: Kind = Kind::Choice(&[
        "adjacent",
        "close",
        "short",
        "medium",
        "long",
        "very long",
        "distant",
    ]);

    pub fn at(position: usize) -> Self {
        Self::VARIANTS[position]
    }

    /// The word that files hold.
    pub fn key(self) -> &'static str {
        Self::KIND.words()[self as usize]
    }

    /// The Thrust that it takes to leave the band, either way.
    pub const fn cost(self) -> i32 {
        match self {
            Self::Adjacent | Self::Close => 1,
            Self::Short => 2,
            Self::Medium => 5,
            Self::Long => 10,
            Self::VeryLong => 25,
            Self::Distant => 50,
        }
    }

    /// The Thrust that it takes to close from the band to Adjacent.
    #[inline]
    pub fn cost_to_adjacent(self) -> i32 {
        static SUMS: [i32; Band::VARIANTS.len()] = {
            let mut sums = [0; Band::VARIANTS.len()];
            let mut place = 1;
            while place < sums.len() {
                sums[place] = sums[place - 1] + Band::VARIANTS[place].cost();
                place += 1;
            }
            sums
        };
        SUMS[self as usize]
    }

    pub fn attack_dm(self) -> i32 {
        match self {
            Self::Adjacent | Self::Close | Self::Medium => 0,
            Self::Short => 1,
            Self::Long => -2,
            Self::VeryLong => -4,
            Self::Distant => -6,
        }
    }

    /// The rounds that a salvo launched from here flies.
    pub fn flight(self) -> u16 {
        match self {
            Self::Adjacent | Self::Close | Self::Short | Self::Medium => 0,
            Self::Long => 1,
            Self::VeryLong => 4,
            Self::Distant => 10,
        }
    }

    pub fn nearer(self) -> Option<Self> {
        (self as usize).checked_sub(1).map(Self::at)
    }

    pub fn farther(self) -> Option<Self> {
        Self::VARIANTS.get(self as usize + 1).copied()
    }
}

impl From<Band> for Text {
    fn from(band: Band) -> Self {
        msg!("traveller-rule-band", band = <&str>::from(band))
    }
}

/// The label of a band's [`Band::attack_dm`].
pub struct AtRange(pub Band);

impl From<AtRange> for Text {
    fn from(AtRange(band): AtRange) -> Self {
        msg!("traveller-rule-dm-range", band)
    }
}
