//! A ship as built.

mod digest;

use std::sync::LazyLock;

use enum_map::{Enum, EnumMap};
use strum::{IntoStaticStr, VariantArray};

pub use self::digest::Digest;
use super::band::Band;
use super::catalogue;
use super::contact::{Approach, Stealth};
use super::crew::Person;
use super::fittings::{Fittings, Size};
use super::location::Location;
use super::ordnance::{Load, Ordnance, Rounds};
use super::state::{Condition, CrewState, MountState, Ship, Status};
use super::weapon::{Housing, Mount};
use crate::engine::{PerMount, PerPerson, seldom};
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
    // H-SOFT-1.
    AdvancedFireControl,
    ElectronicWarfare,
    LaunchSolution,
    BattleSystem,
    PointDefence,
    BroadSpectrum,
    ScreenOptimiser,
    VirtualGunner,
    VirtualCrew,
}

impl Program {
    /// What files call it, in any case.
    pub fn key(self) -> &'static str {
        match self {
            Self::Evade => "Evade",
            Self::FireControl => "Fire Control",
            Self::AutoRepair => "Auto-Repair",
            Self::JumpControl => "Jump Control",
            Self::AdvancedFireControl => "Advanced Fire Control",
            Self::ElectronicWarfare => "Electronic Warfare",
            Self::LaunchSolution => "Launch Solution",
            Self::BattleSystem => "Battle System",
            Self::PointDefence => "Point Defence",
            Self::BroadSpectrum => "Broad Spectrum EW",
            Self::ScreenOptimiser => "Screen Optimiser",
            Self::VirtualGunner => "Virtual Gunner",
            Self::VirtualCrew => "Virtual Crew",
        }
    }

    pub fn is_core(self) -> bool {
        self as usize <= Self::JumpControl as usize
    }

    /// The Bandwidth of each level of one of High Guard's programs.
    pub fn bandwidths(self) -> &'static [i32] {
        static ALL: LazyLock<EnumMap<Program, &[i32]>> = LazyLock::new(|| {
            EnumMap::from_fn(|program| {
                catalogue::options()
                    .bandwidth
                    .get(<&str>::from(program))
                    .map_or(&[][..], Vec::as_slice)
            })
        });
        ALL[self]
    }

    /// What the book writes after the stroke at a level. The Virtual programs start at /0, and two have no rating.
    pub fn rating(self, level: u8) -> Option<u8> {
        let starts_at_0 = matches!(self, Self::VirtualGunner | Self::VirtualCrew);
        (!matches!(self, Self::BroadSpectrum | Self::ScreenOptimiser))
            .then(|| level.saturating_sub(starts_at_0.into()))
    }
}

/// A level of each program; 0 is none.
pub type Programs = EnumMap<Program, u8>;

pub const NO_PROGRAMS: Programs = EnumMap::from_array([0; 13]);

/// `Evade/1`, for each program that has a level.
pub fn program_keys(programs: Programs) -> Vec<String> {
    let present = programs.into_iter().filter(|&(_, level)| level > 0);
    present
        .map(|(program, level)| match program.rating(level) {
            Some(rating) => format!("{}/{rating}", program.key()),
            None => program.key().into(),
        })
        .collect()
}

pub fn program_labels(programs: Programs) -> Vec<Text> {
    let present = programs.into_iter().filter(|&(_, level)| level > 0);
    present
        .map(|(program, level)| {
            let name = msg!("traveller-rule-program", program = <&str>::from(program));
            match program.rating(level) {
                Some(rating) => msg!("traveller-rule-program-rated", name, rating),
                None => name,
            }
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

/// Standard missiles and sand. `Ship::held` counts every type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ammunition {
    pub missiles: i32,
    pub sand: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Design {
    /// What a scan takes it for (H-HP-4).
    pub class_name: Option<String>,
    pub tl: i32,
    pub tons: i32,
    /// A squadron's is that of all its craft together.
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
    /// What the sensors draw with their options (H-SENS-3).
    pub sensor_draw: i32,
    pub stealth: Option<Stealth>,
    /// Beside its stealth (H-HULL-4).
    pub absorption_grid: bool,
    pub computer: i32,
    pub bis: bool,
    /// A hardened computer (H-ION-4).
    pub fib: bool,
    pub software: Programs,
    /// In the order of their housings.
    pub mounts: PerMount<Mount>,
    pub stores: Ammunition,
    /// The stores of every other type.
    pub special_stores: Rounds,
    /// The types of ammunition that its file adds.
    pub own_ordnance: Vec<Ordnance>,
    /// H-WPN-5.
    pub firmpoints: bool,
    /// How many craft fly as this one ship (H-SQN-1).
    pub squadron: Option<i32>,
    pub fittings: Fittings,
    pub size: Size,
    /// Whether it has anything that [`Self::needs_high_guard`] looks for.
    pub is_high_guard: bool,
    pub digest: Digest,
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
#[inline]
fn tenths(tons: i32, count: i32) -> i32 {
    ((tons * count + 9) as u32 / 10) as i32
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
            burn: self.fittings.burn(),
            ..Condition::default()
        };
        let mut ship = Ship {
            status: Status {
                condition,
                ..Status::default()
            },
            mounts: self.mounts.iter().map(|_| MountState::default()).collect(),
            crew: self.crew.iter().map(|_| CrewState::default()).collect(),
            extras: None,
        };
        let loadouts = self
            .mounts
            .iter_enumerated()
            .map(|(mount, built)| (Some(mount), &built.loadout));
        for (at, rounds) in loadouts.chain([(None, &self.special_stores)]) {
            rounds
                .iter()
                .for_each(|&(load, count)| ship.set_held(at, load, count));
        }
        ship
    }

    /// Whether the core rules and those of contact leave anything about it unsaid.
    pub fn needs_high_guard(&self) -> bool {
        !self.mounts.iter().all(Mount::is_core)
            || self.fittings != Fittings::default()
            || self.size != Size::Ordinary
            || self.squadron.is_some()
            || self.start.extras.is_some()
            || !self.special_stores.is_empty()
            || self
                .software
                .iter()
                .any(|(program, &level)| level > 0 && !program.is_core())
    }

    #[inline(always)]
    pub fn uses_high_guard(&self) -> bool {
        seldom(self.is_high_guard)
    }

    #[inline]
    pub fn ordnance(&self, load: Load) -> &Ordnance {
        catalogue::ordnance(&self.own_ordnance, load)
    }

    /// The Hull of one craft of a squadron, or of any other ship.
    pub fn craft_hull(&self) -> i32 {
        self.hull / self.squadron.unwrap_or(1)
    }

    pub fn has_screens(&self) -> bool {
        self.mounts
            .last()
            .is_some_and(|mount| mount.housing == Housing::Screen)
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
        let facilities = self
            .fittings
            .facilities
            .iter()
            .map(|facility| facility.draw());
        facilities.fold(
            self.basic_draw(false)
                + self.sensor_draw
                + self.thrust * self.draw_per_thrust()
                + mounts,
            i32::saturating_add,
        )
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
