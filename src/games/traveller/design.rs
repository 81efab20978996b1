//! A ship as built.

use enum_map::{Enum, EnumMap};
use strum::{IntoStaticStr, VariantArray};

use super::band::Band;
use super::contact::{Approach, Stealth};
use super::crew::Person;
use super::location::Location;
use super::state::{Condition, CrewState, MountState, Ship, Status};
use super::weapon::Mount;
use crate::engine::{PerMount, PerPerson};
use crate::scenario::Kind;
use crate::text::{Text, msg};

/// T-SENS-1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum SensorGrade {
    Basic,
    Civilian,
    Military,
    Improved,
    Advanced,
}

impl SensorGrade {
    pub const KIND: Kind = Kind::Choice(&[
        "basic",
        "civilian|civilian grade",
        "military|military grade",
        "improved",
        "advanced",
    ]);

    pub fn at(position: usize) -> Self {
        Self::VARIANTS[position]
    }

    /// The word that files hold.
    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn dm(self) -> i32 {
        match self {
            Self::Basic => -4,
            Self::Civilian => -2,
            Self::Military => 0,
            Self::Improved => 1,
            Self::Advanced => 2,
        }
    }

    pub fn draw(self) -> i32 {
        match self {
            Self::Basic => 0,
            Self::Civilian => 1,
            Self::Military => 2,
            Self::Improved => 4,
            Self::Advanced => 6,
        }
    }
}

impl From<SensorGrade> for Text {
    fn from(grade: SensorGrade) -> Self {
        msg!("traveller-rule-sensor-grade", grade = grade.key())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Program {
    Evade,
    FireControl,
    AutoRepair,
    JumpControl,
}

impl Program {
    /// What files call it, in any case.
    pub fn key(self) -> &'static str {
        match self {
            Self::Evade => "Evade",
            Self::FireControl => "Fire Control",
            Self::AutoRepair => "Auto-Repair",
            Self::JumpControl => "Jump Control",
        }
    }
}

/// A level of each program; 0 is none.
pub type Programs = EnumMap<Program, u8>;

pub const NO_PROGRAMS: Programs = EnumMap::from_array([0; 4]);

/// `Evade/1`, for each program that has a level.
pub fn program_keys(programs: Programs) -> Vec<String> {
    let present = programs.into_iter().filter(|&(_, level)| level > 0);
    present
        .map(|(program, level)| format!("{}/{level}", program.key()))
        .collect()
}

pub fn program_labels(programs: Programs) -> Vec<Text> {
    let present = programs.into_iter().filter(|&(_, level)| level > 0);
    present
        .map(|(program, level)| {
            msg!(
                "traveller-rule-program",
                program = <&str>::from(program),
                level
            )
        })
        .collect()
}

/// What the two sides of a boarding action are compared in (T-BOARD-4).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum BoardingRating {
    Armour,
    Weapons,
    Skill,
}

impl BoardingRating {
    pub fn key(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ammunition {
    pub missiles: i32,
    pub sand: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Design {
    pub tl: i32,
    pub tons: i32,
    pub hull: i32,
    pub armour: i32,
    pub thrust: i32,
    pub jump: i32,
    pub power: i32,
    pub fuel: i32,
    pub cargo: i32,
    pub sensors: SensorGrade,
    /// The suite's DM (T-SENS-3).
    pub countermeasures: i32,
    pub stealth: Option<Stealth>,
    /// Beside its stealth (H-HULL-4).
    pub absorption_grid: bool,
    pub computer: i32,
    pub bis: bool,
    pub software: Programs,
    /// Turrets, then barbettes, then fixed mounts.
    pub mounts: PerMount<Mount>,
    pub stores: Ammunition,
    pub crew: PerPerson<Person>,
    /// Where the scenario gives them (T-BOARD-6).
    pub boarding: EnumMap<BoardingRating, Option<i32>>,
    pub answers_call: Option<u16>,
    pub surprised: bool,
    pub approach: Approach,
    /// Its captain checks Tactics for the whole side (T-INIT-2).
    pub commander: bool,
    pub range: Option<Band>,
    pub jump_distance: i32,
    pub unrefined_fuel: bool,
    pub months_overdue: i32,
    /// The condition it starts in.
    pub start: Ship,
}

/// A share of the tonnage in tenths, rounded up (T-PWR-3).
fn tenths(tons: i32, count: i32) -> i32 {
    (tons * count + 9) / 10
}

impl Design {
    /// The ship new from the yard, with full magazines and nobody at a post.
    pub fn fresh(&self) -> Ship {
        let Self {
            hull,
            armour,
            fuel,
            cargo,
            stores,
            ..
        } = *self;
        let condition = Condition {
            hull,
            armour,
            fuel,
            cargo,
            stores,
            ..Condition::default()
        };
        let loaded = |mount: &Mount| MountState {
            magazine: Ammunition {
                missiles: mount.missile_room(),
                sand: mount.sand_room(),
            },
            ..MountState::default()
        };
        Ship {
            status: Status {
                condition,
                ..Status::default()
            },
            mounts: self.mounts.iter().map(loaded).collect(),
            crew: self.crew.iter().map(|_| CrewState::default()).collect(),
        }
    }

    pub fn is_stealthed(&self) -> bool {
        self.stealth.is_some() || self.absorption_grid
    }

    /// T-PWR-1, T-PWR-2.
    pub fn basic_draw(&self, halved: bool) -> i32 {
        tenths(self.tons, if halved { 1 } else { 2 })
    }

    pub fn draw_per_thrust(&self) -> i32 {
        tenths(self.tons, 1)
    }

    pub fn jump_draw(&self) -> i32 {
        tenths(self.tons, self.jump)
    }

    /// Everything but the J-Drive.
    pub fn full_draw(&self) -> i32 {
        let mounts: i32 = self.mounts.iter().map(|mount| mount.draw).sum();
        self.basic_draw(false) + self.sensors.draw() + self.thrust * self.draw_per_thrust() + mounts
    }

    /// T-JUMP-6.
    pub fn jump_fuel(&self, parsecs: i32) -> i32 {
        tenths(self.tons, parsecs)
    }

    /// T-CRIT-15.
    pub fn has(&self, location: Location) -> bool {
        match location {
            Location::JDrive => self.jump > 0,
            Location::Weapon => self.mounts.iter().any(|mount| !mount.weapons.is_empty()),
            Location::Armour => self.armour > 0,
            Location::Cargo => self.cargo > 0,
            Location::Sensors
            | Location::PowerPlant
            | Location::Fuel
            | Location::Hull
            | Location::MDrive
            | Location::Crew
            | Location::Computer => true,
        }
    }
}
