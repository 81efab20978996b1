//! A ship as built.

use serde::{Deserialize, Serialize};

use super::band::Band;
use super::crew::Person;
use super::location::Location;
use super::state::{Condition, Gun, Hand, Ship, Status};
use super::weapon::Mount;
use crate::input::Kind;

/// A grade of sensors, by its place in T-SENS-1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade(pub usize);

impl Grade {
    pub const KIND: Kind =
        Kind::Choice(&["basic", "civilian|civilian grade", "military|military grade", "improved", "advanced"]);
    pub const CIVILIAN: Self = Self(1);
    pub const DMS: [i32; 5] = [-4, -2, 0, 1, 2];

    pub fn dm(self) -> i32 {
        Self::DMS[self.0]
    }

    pub fn draw(self) -> i32 {
        [0, 1, 2, 4, 6][self.0]
    }

    pub fn name(self) -> &'static str {
        ["basic", "civilian", "military", "improved", "advanced"][self.0]
    }
}

/// A level of each program; 0 is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Programs {
    pub evade: u8,
    pub fire_control: u8,
    pub auto_repair: u8,
    pub jump_control: u8,
}

impl Programs {
    pub const NONE: Self = Self { evade: 0, fire_control: 0, auto_repair: 0, jump_control: 0 };
    pub const NAMES: [&'static str; 4] = ["Evade", "Fire Control", "Auto-Repair", "Jump Control"];

    /// In the order of [`Self::NAMES`].
    pub fn levels(self) -> [u8; 4] {
        [self.evade, self.fire_control, self.auto_repair, self.jump_control]
    }

    pub fn from_levels([evade, fire_control, auto_repair, jump_control]: [u8; 4]) -> Self {
        Self { evade, fire_control, auto_repair, jump_control }
    }

    pub fn names(self) -> Vec<String> {
        let running = Self::NAMES.iter().zip(self.levels()).filter(|(_, level)| *level > 0);
        running.map(|(name, level)| format!("{name}/{level}")).collect()
    }
}

/// Ammunition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rounds {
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
    pub sensors: Grade,
    /// The suite's DM (T-SENS-3).
    pub countermeasures: i32,
    pub computer: i32,
    pub bis: bool,
    pub software: Programs,
    /// Turrets, then barbettes, then fixed mounts.
    pub mounts: Vec<Mount>,
    pub stores: Rounds,
    pub crew: Vec<Person>,
    /// Armour, weapons and skill in a boarding action, where the scenario rates them (T-BOARD-6).
    pub boarding: [Option<i32>; 3],
    pub answers_call: Option<u16>,
    pub surprised: bool,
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
#[inline(always)]
fn tenths(tons: i32, count: i32) -> i32 {
    (tons * count + 9) / 10
}

impl Design {
    /// The ship new from the yard, with full magazines and nobody at a post.
    pub fn fresh(&self) -> Ship {
        let Self { hull, armour, fuel, cargo, stores, .. } = *self;
        let condition = Condition { hull, armour, fuel, cargo, stores, ..Condition::default() };
        let loaded = |mount: &Mount| Gun {
            magazine: Rounds { missiles: mount.missile_room(), sand: mount.sand_room() },
            ..Gun::default()
        };
        Ship {
            status: Status { condition, ..Status::default() },
            mounts: self.mounts.iter().map(loaded).collect(),
            crew: vec![Hand::default(); self.crew.len()],
        }
    }

    /// T-PWR-1, T-PWR-2.
    #[inline(always)]
    pub fn basic_draw(&self, halved: bool) -> i32 {
        tenths(self.tons, if halved { 1 } else { 2 })
    }

    #[inline(always)]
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
            _ => true,
        }
    }
}
