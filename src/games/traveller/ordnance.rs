//! Ammunition: missiles, torpedoes, canisters and shot, by type (H-MSL-1, H-COST-5).

use std::num::NonZeroU8;

use strum::{IntoStaticStr, VariantArray};

use super::band::Band;
use super::traits::{Trait, Traits};
use crate::text::{Text, msg};

/// T-MSL-3.
const USUAL_THRUST: u16 = 10;
/// T-MSL-4.
const LONGEST_FLIGHT: u16 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr, enum_map::Enum, Hash)]
#[strum(serialize_all = "snake_case")]
pub enum Family {
    Missile,
    Torpedo,
    Canister,
    /// For railguns, mass drivers and gauss batteries. Each weapon takes only its own.
    Shot,
}

impl Family {
    /// The points of defence that it takes to remove one (H-PD-1, H-MSL-5).
    pub fn toughness(self) -> i32 {
        1 + i32::from(self == Self::Torpedo)
    }

    /// `3 torpedoes`.
    pub fn counted(self, count: i32) -> Text {
        msg!("traveller-arms-counted", family = <&str>::from(self), count)
    }
}

/// `torpedoes`.
impl From<Family> for Text {
    fn from(family: Family) -> Self {
        msg!("traveller-arms-family", family = <&str>::from(family))
    }
}

/// A type of ammunition: its family in the top two bits, and its number in that family from 1. `Design::ordnance` gives its figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Load(NonZeroU8);

impl Load {
    pub const MISSILE: Self = Self::stock(Family::Missile, 0);
    pub const TORPEDO: Self = Self::stock(Family::Torpedo, 0);
    pub const SAND: Self = Self::stock(Family::Canister, 0);
    /// How many types of its own a ship can have, and a family in stock.
    pub const MOST: usize = 31;

    pub const fn stock(family: Family, place: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add((family as u8) << 6 | place as u8))
    }

    /// One of a ship's own types.
    pub const fn own(family: Family, place: usize) -> Self {
        Self::stock(family, Self::MOST + place)
    }

    /// `None` if it is no type's.
    pub fn from_byte(byte: u8) -> Option<Self> {
        NonZeroU8::new(byte)
            .filter(|byte| byte.get() % 64 != 0)
            .map(Self)
    }

    pub fn byte(self) -> u8 {
        self.0.get()
    }

    pub fn family(self) -> Family {
        Family::VARIANTS[usize::from(self.byte() >> 6)]
    }

    pub fn place(self) -> usize {
        usize::from(self.byte() % 64 - 1)
    }

    /// Whether a magazine that is made for this type holds the other too (H-MSL-2).
    pub fn admits(self, other: Self) -> bool {
        self == other || (self.family() == other.family() && self.family() != Family::Shot)
    }

    /// Whether the core rules know it, and so count it in an `Ammunition`.
    pub fn is_core(self) -> bool {
        self == Self::MISSILE || self == Self::SAND
    }
}

/// So many of each type, in the order of the types, with none at 0.
pub type Rounds = Vec<(Load, i32)>;

/// Adds up those of one type.
pub fn totalled(rounds: impl IntoIterator<Item = (Load, i32)>) -> Rounds {
    let mut totals = std::collections::BTreeMap::<Load, i32>::new();
    for (load, count) in rounds {
        let total = totals.entry(load).or_default();
        *total = total.saturating_add(count);
    }
    totals
        .into_iter()
        .filter(|&(_, count)| count != 0)
        .collect()
}

/// One type of ammunition.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ordnance {
    pub load: Load,
    pub name: String,
    pub plural: String,
    /// What tells it from the rest of its family: `advanced`.
    pub short: String,
    pub tl: i32,
    pub thrust: i32,
    pub dice: u8,
    /// Multiplies the dice: 10 for DD.
    pub times: i32,
    pub ap: i32,
    pub traits: Traits,
    /// The DM to point defence against it.
    pub point_defence: i32,
    /// What each becomes once it is past point defence.
    pub warheads: i32,
    /// In credits, for `per` of them.
    pub price: Option<u64>,
    pub per: u64,
}

impl Ordnance {
    /// H-MSL-3.
    pub fn flight(&self, from: Band) -> u16 {
        (from.flight() * USUAL_THRUST).div_ceil(self.thrust.max(1) as u16)
    }

    pub fn arrives(&self, from: Band) -> bool {
        self.flight(from) <= LONGEST_FLIGHT
    }

    /// H-MSL-4.
    pub fn fades(&self) -> bool {
        self.load.family() == Family::Missile && !self.traits.has(Trait::LongRange)
    }

    /// H-COST-5. `None` where the referee sets it.
    pub fn price_of(&self, count: u32) -> Option<u64> {
        Some((self.price? * u64::from(count)).div_ceil(self.per))
    }

    /// `3 advanced missiles`.
    pub fn counted(&self, count: i32) -> Text {
        msg!(
            "traveller-arms-rounds",
            count,
            name = &self.name,
            plural = &self.plural
        )
    }
}
