//! A ship's systems with their Power and damage, as data for any front end to draw.

use crate::text::Text;

#[derive(Clone, Debug, Default)]
pub struct Schematic {
    /// Those of one section are listed from port to starboard.
    pub systems: Vec<System>,
    /// `None` in a game that counts no Power.
    pub power: Option<PowerBudget>,
}

#[derive(Clone, Debug)]
pub struct PowerBudget {
    pub supply: i32,
    pub spare: i32,
    /// What else wants Power.
    pub note: Text,
}

/// A stretch of the hull.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum HullSection {
    Nose,
    Fore,
    Waist,
    Aft,
    Stern,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Supply {
    Lit,
    /// It is switched off, goes without Power, or is down.
    Dark,
    /// It needs none.
    Passive,
}

#[derive(Clone, Debug)]
pub struct System {
    /// Unique aboard the ship.
    pub key: String,
    pub name: Text,
    pub section: HullSection,
    /// A turret or a power plant.
    pub is_round: bool,
    pub supply: Supply,
    /// The Power that it takes or gives.
    pub power: Option<i32>,
    /// Its damage, where that has a number.
    pub damage: i32,
    /// What is wrong with it. Empty while it is sound.
    pub trouble: Text,
    /// The key of the first marking of the referee's [`super::Part`] for it.
    pub part: Option<String>,
}

impl System {
    /// A sound one that needs no Power.
    pub fn new(key: impl Into<String>, name: impl Into<Text>, section: HullSection) -> Self {
        Self {
            key: key.into(),
            name: name.into(),
            section,
            is_round: false,
            supply: Supply::Passive,
            power: None,
            damage: 0,
            trouble: Text::Empty,
            part: None,
        }
    }

    pub fn lit_if(self, is_lit: bool) -> Self {
        Self {
            supply: if is_lit { Supply::Lit } else { Supply::Dark },
            ..self
        }
    }

    pub fn rated(self, power: i32) -> Self {
        Self {
            power: Some(power),
            ..self
        }
    }

    pub fn round(self) -> Self {
        Self {
            is_round: true,
            ..self
        }
    }
}
