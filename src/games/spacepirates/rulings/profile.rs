//! Any profile, for a referee's check or modifier.

use strum::VariantArray;

use crate::engine::{PersonId, Roller, ShipId, Tally};
use crate::games::spacepirates::design::Role;
use crate::games::spacepirates::glitch::Effect;
use crate::games::spacepirates::rules::Pool;
use crate::games::spacepirates::{View, purpose};
use crate::scenario::Kind;
use crate::text::{Text, id};

#[derive(Clone, Copy, Debug)]
pub enum Profile {
    /// The one that a post uses.
    Of(Role),
    Trader,
}

impl Profile {
    /// The level of one that a sheet does not name (S-V6-13).
    pub const USUAL: i32 = 2;

    /// In the order of [`Self::all`].
    pub const WORDS: &[&str] = &["pilot", "mercenary|gunner", "engineer|tech", "trader"];

    pub fn all() -> impl Iterator<Item = Self> {
        Role::VARIANTS
            .iter()
            .copied()
            .map(Self::Of)
            .chain([Self::Trader])
    }

    pub fn find(typed: &str) -> Option<Self> {
        Self::all().nth(Kind::position(Self::WORDS, typed)?)
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Of(role) => role.key(),
            Self::Trader => "trader",
        }
    }

    pub fn label(self) -> Text {
        match self {
            Self::Of(role) => role.profile().into(),
            Self::Trader => id!("ruling-pirates-trader").into(),
        }
    }

    /// The pool for a referee's check, at the person's level unless one is given.
    pub fn pool<T: Tally>(
        self,
        view: View,
        (ship, person): (ShipId, PersonId),
        level: Option<i32>,
    ) -> Pool<T> {
        let who = &view.design(ship).crew[person];
        let (own, penalty) = match self {
            Self::Of(role @ Role::Pilot) => (who.profiles[role], Some(Effect::Helm)),
            Self::Of(role @ Role::Gunner) => (who.profiles[role], None),
            Self::Of(role @ Role::Engineer) => (who.profiles[role], Some(Effect::Eng)),
            Self::Trader => (who.trader.unwrap_or(Self::USUAL), None),
        };
        let purpose = purpose::CHECK;
        let mut dice = T::default();
        dice.add(level.unwrap_or(own), self.label(), "S-CREW-3");
        let by = Roller::person(ship, person);
        view.setup
            .add_skill_rulings(&mut dice, purpose, by, view.round(), true, || self.key());
        view.hindered(
            Pool {
                purpose,
                ship,
                person,
                dice,
            },
            penalty,
        )
    }
}
