//! A weapon's figures.

use strum::VariantArray;

use super::band::Band;
use super::catalogue::Modification;
pub use super::mount::{Housing, MOST_WEAPONS, Mount, WeaponSet};
use super::ordnance::Load;
use super::traits::{Trait, Traits};
use crate::text::Text;

/// T-WPN-1.
pub const MISSILE_DICE: u8 = 4;

/// T-WPN-5.
pub const MISSILES_PER_MAGAZINE: i32 = 12;
pub const SAND_PER_MAGAZINE: i32 = 20;

/// H-WPN-5.
const FIRMPOINT_MAGAZINE: i32 = 4;

/// What a weapon is used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, Hash)]
pub enum WeaponKind {
    /// Sand blunts it, and it can shoot missiles down.
    Laser,
    /// Any other direct-fire weapon.
    Particle,
    /// It launches missiles or torpedoes.
    Missile,
    Sand,
    /// H-PD-1. Its dice are its points.
    PointDefence,
    /// H-PD-4. Its dice and its multiple make its points.
    Repulsor,
    /// H-SCR-1. Its dice are what it stops.
    Screen,
}

impl WeaponKind {
    pub fn is_direct(self) -> bool {
        matches!(self, Self::Laser | Self::Particle)
    }

    pub fn attacks(self) -> bool {
        self.is_direct() || self == Self::Missile
    }
}

/// How heavy a weapon is (H-BIG-1).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, VariantArray, Hash)]
pub enum Calibre {
    /// In a turret, a barbette or a fixed mount.
    #[default]
    Light,
    SmallBay,
    MediumBay,
    LargeBay,
    Spinal,
}

/// A stock weapon, as one printing has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StockId {
    pub place: usize,
    pub is_2022: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Weapon {
    pub name: String,
    pub kind: WeaponKind,
    pub reach: Band,
    pub dm: i32,
    pub dice: u8,
    /// Added to the damage dice of a home-made weapon.
    pub bonus: i32,
    /// Multiplies the dice: 10 for DD.
    pub times: i32,
    pub power: i32,
    /// Multiplies the damage that gets through Armour.
    pub multiple: i32,
    pub radiation: bool,
    /// H-TRT-1, H-TRT-3.
    pub ap: i32,
    pub auto: i32,
    /// Where Armour takes a share of the damage, what each point takes (H-SPN-2).
    pub armour_percent: i32,
    pub traits: Traits,
    pub calibre: Calibre,
    /// A spinal mount's size, and the largest that it is made in (H-SPN-1).
    pub size: u8,
    pub largest: u8,
    /// What it launches in a round.
    pub rate: i32,
    /// The standard type of what it fires, and the room in its mount's magazine.
    pub ammunition: Option<Load>,
    pub holds: i32,
    /// In credits (H-COST-7).
    pub price: Option<u64>,
    pub modifications: Vec<&'static Modification>,
    /// The stock weapon that gave it the figures that its file does not.
    pub like: Option<StockId>,
    /// The weapon as its file gives it, where [`Self::fitted`] has changed a figure.
    pub unfitted: Option<Box<Weapon>>,
}

/// What a ship and its rules do to a weapon's figures.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fit {
    /// H-WPN-5.
    pub is_firmpoint: bool,
    /// H-ED-2.
    pub drops_multiple: bool,
}

impl Weapon {
    /// A weapon with no figures yet.
    pub fn blank(name: String, kind: WeaponKind) -> Self {
        Self {
            name,
            kind,
            reach: Band::Distant,
            dm: 0,
            dice: 0,
            bonus: 0,
            times: 1,
            power: 0,
            multiple: 1,
            radiation: false,
            ap: 0,
            auto: 0,
            armour_percent: 0,
            traits: Traits::NONE,
            calibre: Calibre::Light,
            size: 1,
            largest: 1,
            rate: 1,
            ammunition: None,
            holds: 0,
            price: None,
            modifications: Vec::new(),
            like: None,
            unfitted: None,
        }
        .of_kind(kind)
    }

    /// With the magazine that weapons of a kind usually have.
    pub fn of_kind(self, kind: WeaponKind) -> Self {
        let (ammunition, holds) = match kind {
            WeaponKind::Missile => (Some(Load::MISSILE), MISSILES_PER_MAGAZINE),
            WeaponKind::Sand => (Some(Load::SAND), SAND_PER_MAGAZINE),
            WeaponKind::Laser
            | WeaponKind::Particle
            | WeaponKind::PointDefence
            | WeaponKind::Repulsor
            | WeaponKind::Screen => (None, 0),
        };
        Self {
            kind,
            ammunition,
            holds,
            ..self
        }
    }

    /// The weapon as its file gives it.
    pub fn as_listed(&self) -> &Self {
        self.unfitted.as_deref().unwrap_or(self)
    }

    /// With the figures that are played: after its size, its modifications and its place on the ship.
    pub fn fitted(&self, fit: Fit) -> Self {
        let listed = self.as_listed();
        let mut weapon = listed.clone();
        let scaled =
            |power: i32, percent: i32| (power as u64 * (100 + percent) as u64).div_ceil(100) as i32;
        weapon.dice = weapon.dice.saturating_mul(weapon.size);
        weapon.power *= i32::from(weapon.size);
        for modification in &listed.modifications {
            weapon.ap += modification.ap;
            weapon.power = scaled(weapon.power, modification.power_percent);
            let farther = (weapon.reach as usize + modification.bands).min(Band::VeryLong as usize);
            weapon.reach = weapon.reach.max(Band::at(farther));
        }
        if fit.is_firmpoint {
            weapon.power = scaled(weapon.power, -25);
            if weapon.kind.is_direct() {
                weapon.reach = if weapon.reach <= Band::Medium {
                    Band::Adjacent
                } else {
                    Band::Close
                };
            }
            if weapon.ammunition.is_some_and(Load::is_core) {
                weapon.holds = weapon.holds.min(FIRMPOINT_MAGAZINE * weapon.rate);
            }
        }
        if fit.drops_multiple {
            weapon.multiple = 1;
        }
        weapon.unfitted = (weapon != *listed).then(|| Box::new(listed.clone()));
        weapon
    }

    /// Its traits, with those that its kind and its `radiation` stand for.
    pub fn all_traits(&self) -> Traits {
        self.traits
            .with(Trait::Radiation, self.radiation)
            .with(Trait::Laser, self.kind == WeaponKind::Laser)
    }

    /// What its modifications add to an attack roll (H-MOD-1).
    pub fn accuracy(&self) -> i32 {
        self.modifications.iter().map(|each| each.dm).sum()
    }

    /// The least that a die of its damage counts as (H-MOD-1).
    pub fn lowest_die(&self) -> u8 {
        self.modifications
            .iter()
            .map(|each| each.lowest_die)
            .fold(1, u8::max)
    }

    pub fn is_resilient(&self) -> bool {
        self.modifications.iter().any(|each| each.resilient)
    }

    pub fn repair_dm(&self) -> i32 {
        self.modifications.iter().map(|each| each.repair_dm).sum()
    }

    /// Whether the core rules say all that there is to say of it.
    pub fn is_core(&self) -> bool {
        let usual = Self::blank(String::new(), self.kind);
        let figures = |of: &Self| {
            (
                of.times,
                of.ap,
                of.auto,
                of.armour_percent,
                of.calibre,
                of.rate,
                of.ammunition,
            )
        };
        figures(self) == figures(&usual)
            && self.modifications.is_empty()
            && self
                .traits
                .are_among(Traits::of(&[Trait::Energy, Trait::Particle]))
    }
}

impl From<&Weapon> for Text {
    fn from(weapon: &Weapon) -> Self {
        Self::verbatim(&weapon.name)
    }
}
