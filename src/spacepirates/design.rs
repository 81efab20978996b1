//! A ship as built, and its crew.

use super::glitch::Glitch;
use super::hex::Hex;
use super::state::Ship;
use crate::engine::PersonId;
use crate::input::Kind;

/// S-LOC-4 to S-LOC-8, in the order of the d10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    Drive,
    Ftl,
    LifeSupport,
    Weapons,
    Hull,
}

impl Location {
    pub const ALL: [Self; 5] = [Self::Drive, Self::Ftl, Self::LifeSupport, Self::Weapons, Self::Hull];
    pub const KIND: Kind = Kind::Choice(&["drive", "ftl", "life support", "weapons", "hull"]);

    pub fn name(self) -> &'static str {
        ["Drive", "FTL", "Life support", "Weapons", "Hull"][self as usize]
    }

    /// What it means to be down, and the rule that says so.
    pub fn when_down(self) -> (&'static str, &'static str) {
        [
            ("Speed 0, and half the dodge", "S-LOC-4"),
            ("no FTL", "S-LOC-5"),
            ("-1 die on the crew's checks", "S-LOC-6"),
            ("no weapon can shoot", "S-LOC-7"),
            ("+1 damage from every hit that gets through", "S-LOC-8"),
        ][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weapon {
    pub name: String,
    pub bonus: i32,
    pub dm: i32,
    pub range: i32,
}

/// S-WPN-1 to S-WPN-5.
pub const STOCK_WORDS: &[&str] = &[
    "laser|lasers",
    "twin laser|twin lasers",
    "plasma cannon|plasma|plasma cannons",
    "negatron cannon|negatron|negatron cannons",
    "torpedo|torpedoes",
];

impl Weapon {
    /// By position in [`STOCK_WORDS`].
    pub fn stock(position: usize) -> Self {
        let (bonus, dm, range) = [(1, 1, 6), (2, 2, 6), (3, 2, 4), (3, 3, 5), (1, 1, 10)][position];
        Self { name: Kind::Choice(STOCK_WORDS).words()[position].into(), bonus, dm, range }
    }
}

/// S-CREW-1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Role {
    Pilot,
    Gunner,
    Engineer,
}

impl Role {
    pub const KIND: Kind = Kind::Choice(&["pilot", "gunner|mercenary", "engineer|tech"]);

    pub fn name(self) -> &'static str {
        ["pilot", "gunner", "engineer"][self as usize]
    }

    /// The profile used at this post (S-CREW-3).
    #[inline(always)]
    pub fn profile(self) -> &'static str {
        ["PILOT", "MERCENARY", "ENGINEER"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub name: String,
    pub role: Role,
    /// PILOT, MERCENARY and ENGINEER, by the [`Role`] that uses each.
    pub profiles: [i32; 3],
    /// S-CREW-5.
    pub weapon: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Design {
    pub speed: i32,
    pub agility: i32,
    pub reliability: i32,
    pub shield: i32,
    pub structure: i32,
    pub ftl: i32,
    pub weapons: Vec<Weapon>,
    pub glitches: Vec<Glitch>,
    pub at: Option<Hex>,
    pub crew: Vec<Person>,
    pub pilot: PersonId,
    pub captain: PersonId,
    /// In listed order.
    pub gunners: Vec<PersonId>,
    /// Highest ENGINEER first, then listed order (S-FUNC-7).
    pub engineers: Vec<PersonId>,
    /// The condition it starts in.
    pub start: Ship,
}
