//! The people aboard: their duties, skills and characteristics.

use enum_map::{Enum, EnumMap};
use strum::{IntoStaticStr, VariantArray};

use crate::scenario::Kind;
use crate::text::{Joiner, Text, msg};

/// T-CREW-1. A passenger holds none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Duty {
    Pilot,
    Captain,
    Engineer,
    SensorOperator,
    Gunner,
    Marine,
    /// H-SCR-3.
    ScreenGunner,
}

impl Duty {
    /// In the order of the variants, then the word for none.
    pub const KIND: Kind = Kind::Choice(&[
        "pilot",
        "captain|commander",
        "engineer|tech",
        "sensor operator|sensors|sensor op|sensop|astrogator|navigator",
        "gunner|turret gunner|bay gunner",
        "marine",
        "screen gunner|screens|screen operator",
        "passenger|medic|steward|none",
    ]);

    /// The word that files hold.
    pub fn key(self) -> &'static str {
        match self {
            Self::SensorOperator => "sensor operator",
            Self::ScreenGunner => "screen gunner",
            Self::Pilot | Self::Captain | Self::Engineer | Self::Gunner | Self::Marine => {
                self.into()
            }
        }
    }
}

impl From<Duty> for Text {
    fn from(duty: Duty) -> Self {
        msg!("traveller-rule-duty", duty = <&str>::from(duty))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Duties(u8);

impl Duties {
    pub const NONE: Self = Self(0);

    pub const fn only(duty: Duty) -> Self {
        Self(1 << duty as u8)
    }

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

    /// In the order of the variants of [`Duty`].
    #[inline]
    pub fn first(self) -> Option<Duty> {
        Duty::VARIANTS
            .get(self.0.trailing_zeros() as usize)
            .copied()
    }

    pub fn held(self) -> impl Iterator<Item = Duty> {
        Duty::VARIANTS
            .iter()
            .copied()
            .filter(move |&duty| self.has(duty))
    }

    /// The words that files hold. There is at least one.
    pub fn keys(self) -> Vec<&'static str> {
        if self == Self::NONE {
            vec!["passenger"]
        } else {
            self.held().map(Duty::key).collect()
        }
    }
}

impl From<Duties> for Text {
    fn from(duties: Duties) -> Self {
        if duties == Duties::NONE {
            msg!("traveller-rule-passenger")
        } else {
            Self::list(Joiner::And, duties.held())
        }
    }
}

/// The skills and specialities that a space battle uses (T-CHECK-6).
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, Enum, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Skill {
    SmallCraft,
    Spacecraft,
    CapitalShips,
    Gunner,
    GunnerCapital,
    GunnerScreen,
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

    /// What files call it, in any case.
    pub fn key(self) -> &'static str {
        match self {
            Self::SmallCraft => "Pilot (small craft)",
            Self::Spacecraft => "Pilot (spacecraft)",
            Self::CapitalShips => "Pilot (capital ships)",
            Self::Gunner => "Gunner (turret)",
            Self::GunnerCapital => "Gunner (capital)",
            Self::GunnerScreen => "Gunner (screen)",
            Self::MDrive => "Engineer (m-drive)",
            Self::JDrive => "Engineer (j-drive)",
            Self::Power => "Engineer (power)",
            Self::LifeSupport => "Engineer (life support)",
            Self::Sensors => "Electronics (sensors)",
            Self::Comms => "Electronics (comms)",
            Self::Tactics => "Tactics (naval)",
            Self::Astrogation => "Astrogation",
            Self::Leadership => "Leadership",
            Self::JackOfAllTrades => "Jack-of-All-Trades",
        }
    }

    /// The key without its speciality.
    pub fn family(self) -> &'static str {
        self.key().split(" (").next().unwrap_or_default()
    }

    pub fn family_label(self) -> Text {
        msg!("traveller-rule-skill-family", family = self.family())
    }

    /// T-CHECK-7.
    #[inline]
    pub fn to_pilot(tons: i32) -> Self {
        match tons {
            ..100 => Self::SmallCraft,
            100..=5000 => Self::Spacecraft,
            _ => Self::CapitalShips,
        }
    }
}

impl From<Skill> for Text {
    fn from(skill: Skill) -> Self {
        msg!("traveller-rule-skill", skill = <&str>::from(skill))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, Enum)]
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

    pub fn key(self) -> &'static str {
        Self::KEYS[self as usize]
    }
}

impl From<Characteristic> for Text {
    fn from(characteristic: Characteristic) -> Self {
        msg!(
            "traveller-rule-characteristic",
            characteristic = characteristic.key()
        )
    }
}

/// Levels; `None` is unskilled.
pub type Skills = EnumMap<Skill, Option<i8>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub name: String,
    pub skills: Skills,
    /// Skills that no rule of a space battle uses, for the referee's checks: each under the book's name, such as "Gun Combat (slug)".
    pub other_skills: Vec<(String, i8)>,
    pub scores: EnumMap<Characteristic, u8>,
    pub protection: i32,
}

impl Person {
    /// Characteristics of 7, no skills and no armour.
    pub fn ordinary(name: String) -> Self {
        Self {
            name,
            skills: Skills::default(),
            other_skills: Vec::new(),
            scores: EnumMap::from_fn(|_| 7),
            protection: 0,
        }
    }

    /// T-REP-8. Among equals it is power, the least odd for a weapon or a sensor.
    pub fn best_engineering(&self) -> Skill {
        Skill::ENGINEERING
            .into_iter()
            .max_by_key(|&skill| (self.level(skill), skill == Skill::Power))
            .unwrap_or(Skill::Power)
    }

    /// T-SHIP-3.
    pub fn marine(number: usize) -> Self {
        Self {
            protection: 13,
            ..Self::ordinary(format!("Marine {number}"))
        }
    }

    pub fn has(&self, skill: Skill) -> bool {
        self.skills[skill].is_some()
    }

    /// T-CHECK-4.
    #[inline]
    pub fn level(&self, skill: Skill) -> i32 {
        let unskilled = || (self.skills[Skill::JackOfAllTrades].unwrap_or(0) - 3).min(0);
        self.skills[skill].unwrap_or_else(unskilled).into()
    }

    /// T-CHECK-3.
    #[inline]
    pub fn dm(&self, characteristic: Characteristic) -> i32 {
        static BY_SCORE: [i8; 16] = [-3, -2, -2, -1, -1, -1, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3];
        BY_SCORE[usize::from(self.scores[characteristic].min(15))].into()
    }

    /// T-DMG-5, T-DMG-6: wounds drain END, then STR, then DEX, so one total tells the whole state.
    pub fn is_conscious_with(&self, wounds: i32) -> bool {
        wounds < self.score(Characteristic::End) + self.score(Characteristic::Str)
    }

    pub fn fatal_wounds(&self) -> i32 {
        self.score(Characteristic::End)
            + self.score(Characteristic::Str)
            + self.score(Characteristic::Dex)
    }

    /// What is left of END, STR and DEX.
    pub fn left_after(&self, mut wounds: i32) -> [i32; 3] {
        [
            Characteristic::End,
            Characteristic::Str,
            Characteristic::Dex,
        ]
        .map(|drained| {
            let taken = wounds.min(self.score(drained));
            wounds -= taken;
            self.score(drained) - taken
        })
    }

    fn score(&self, characteristic: Characteristic) -> i32 {
        self.scores[characteristic].into()
    }
}
