//! The people aboard: their duties, skills and characteristics.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, VariantArray};

use crate::input::{Kind, join_with};

/// T-CREW-1. A passenger holds none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Duty {
    Pilot,
    Captain,
    Engineer,
    SensorOperator,
    Gunner,
    Marine,
}

impl Duty {
    /// In the order of the variants, then the word for none.
    pub const KIND: Kind = Kind::Choice(&[
        "pilot",
        "captain|commander",
        "engineer|tech",
        "sensor operator|sensors|sensor op|sensop|astrogator|navigator",
        "gunner|turret gunner",
        "marine",
        "passenger|medic|steward|bay gunner|none",
    ]);

    pub fn name(self) -> &'static str {
        ["pilot", "captain", "engineer", "sensor operator", "gunner", "marine"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duties(u8);

impl Duties {
    pub const NONE: Self = Self(0);

    pub const fn only(duty: Duty) -> Self {
        Self(1 << duty as u8)
    }

    #[inline(always)]
    pub fn has(self, duty: Duty) -> bool {
        self.0 >> duty as u8 & 1 == 1
    }

    pub fn with(self, duty: Duty) -> Self {
        Self(self.0 | Self::only(duty).0)
    }

    pub fn without(self, duty: Duty) -> Self {
        Self(self.0 & !Self::only(duty).0)
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn names(self) -> Vec<&'static str> {
        let held: Vec<_> = Duty::VARIANTS.iter().filter(|&&duty| self.has(duty)).map(|duty| duty.name()).collect();
        if held.is_empty() { vec!["passenger"] } else { held }
    }

    pub fn described(self) -> String {
        join_with(&self.names(), "and")
    }
}

/// The skills and specialities that a space battle uses (T-CHECK-6).
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, EnumCount)]
pub enum Skill {
    SmallCraft,
    Spacecraft,
    CapitalShips,
    Gunner,
    MDrive,
    JDrive,
    Power,
    LifeSupport,
    Sensors,
    Comms,
    Tactics,
    Astrogation,
    Leadership,
    JackOfAllTrades,
}

impl Skill {
    pub const ENGINEERING: [Self; 4] = [Self::MDrive, Self::JDrive, Self::Power, Self::LifeSupport];

    #[inline(always)]
    pub fn name(self) -> &'static str {
        [
            "Pilot (small craft)",
            "Pilot (spacecraft)",
            "Pilot (capital ships)",
            "Gunner (turret)",
            "Engineer (m-drive)",
            "Engineer (j-drive)",
            "Engineer (power)",
            "Engineer (life support)",
            "Electronics (sensors)",
            "Electronics (comms)",
            "Tactics (naval)",
            "Astrogation",
            "Leadership",
            "Jack-of-All-Trades",
        ][self as usize]
    }

    /// The skill's name without its speciality.
    pub fn family(self) -> &'static str {
        self.name().split(" (").next().unwrap_or_default()
    }

    /// T-CHECK-7.
    #[inline(always)]
    pub fn to_pilot(tons: i32) -> Self {
        match tons {
            ..100 => Self::SmallCraft,
            100..=5000 => Self::Spacecraft,
            _ => Self::CapitalShips,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Characteristic {
    Str,
    Dex,
    End,
    Int,
    Edu,
    Soc,
}

impl Characteristic {
    /// In the order of a UPP.
    pub const KEYS: [&'static str; 6] = ["str", "dex", "end", "int", "edu", "soc"];

    #[inline(always)]
    pub fn name(self) -> &'static str {
        ["STR", "DEX", "END", "INT", "EDU", "SOC"][self as usize]
    }
}

/// Levels by [`Skill`]; `None` is unskilled.
pub type Skills = [Option<i8>; Skill::COUNT];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub name: String,
    pub skills: Skills,
    /// By [`Characteristic`].
    pub scores: [u8; 6],
    pub protection: i32,
}

impl Person {
    /// Characteristics of 7, no skills and no armour.
    pub fn ordinary(name: String) -> Self {
        Self { name, skills: [None; Skill::COUNT], scores: [7; 6], protection: 0 }
    }

    /// T-SHIP-3.
    pub fn marine(number: usize) -> Self {
        Self { protection: 13, ..Self::ordinary(format!("Marine {number}")) }
    }

    #[inline(always)]
    pub fn has(&self, skill: Skill) -> bool {
        self.skills[skill as usize].is_some()
    }

    /// T-CHECK-4.
    #[inline(always)]
    pub fn level(&self, skill: Skill) -> i32 {
        let unskilled = || (self.skills[Skill::JackOfAllTrades as usize].unwrap_or(0) - 3).min(0);
        self.skills[skill as usize].unwrap_or_else(unskilled).into()
    }

    /// T-CHECK-3.
    #[inline(always)]
    pub fn dm(&self, characteristic: Characteristic) -> i32 {
        [-3, -2, -2, -1, -1, -1, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3]
            [usize::from(self.scores[characteristic as usize].min(15))]
    }

    /// T-DMG-5, T-DMG-6: wounds drain END, then STR, then DEX, so one total tells the whole state.
    pub fn is_conscious_with(&self, wounds: i32) -> bool {
        wounds < self.score(Characteristic::End) + self.score(Characteristic::Str)
    }

    pub fn fatal_wounds(&self) -> i32 {
        self.score(Characteristic::End) + self.score(Characteristic::Str) + self.score(Characteristic::Dex)
    }

    /// What is left of END, STR and DEX.
    pub fn left_after(&self, mut wounds: i32) -> [i32; 3] {
        [Characteristic::End, Characteristic::Str, Characteristic::Dex].map(|drained| {
            let taken = wounds.min(self.score(drained));
            wounds -= taken;
            self.score(drained) - taken
        })
    }

    fn score(&self, characteristic: Characteristic) -> i32 {
        self.scores[characteristic as usize].into()
    }
}
