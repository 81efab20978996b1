//! What a game's stored state provides, and the part that every game's has.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::engine::nerve::{Nerves, Resolve};
use crate::engine::{Fate, Outcome, Progress, Rules, Setup, SideId};
use crate::scenario::Game;

/// A game whose state can be kept in a campaign file.
pub trait Storable: Game {
    /// Plain data under the names that the file uses. A field that is added needs a default.
    type Stored: Serialize + DeserializeOwned;

    fn store(state: &Self::State) -> Self::Stored;

    /// Sets the keys by which a battle that began before the game's rules were corrected goes on as it began.
    fn keep_uncorrected(_scenario: &mut serde_json::Value) {}

    /// `None` if it does not fit the setup, as in a damaged file. The rules index by every id in it unchecked.
    fn restore(setup: &Setup<Self>, stored: Self::Stored) -> Option<Self::State>;
}

/// Declares the stored form of an enum whose variants hold nothing, with conversions both ways. Each
/// variant is given with the word that files hold, so that renaming it changes no file.
macro_rules! stored_enum {
    ($stored:ident for $live:ty { $($variant:ident = $word:literal),* $(,)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $stored {
            $(#[serde(rename = $word)] $variant),*
        }

        impl From<$live> for $stored {
            fn from(live: $live) -> Self {
                match live {
                    $(<$live>::$variant => Self::$variant),*
                }
            }
        }

        impl From<$stored> for $live {
            fn from(stored: $stored) -> Self {
                match stored {
                    $($stored::$variant => Self::$variant),*
                }
            }
        }
    };
}
pub(crate) use stored_enum;

stored_enum!(StoredFate for Fate {
    Fighting = "fighting",
    Wrecked = "wrecked",
    Crippled = "crippled",
    Captured = "captured",
    Surrendered = "surrendered",
    Escaped = "escaped",
    Absent = "absent",
    Hidden = "hidden",
    Removed = "removed",
});

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredOutcome {
    Win(usize),
    Draw,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredResolve {
    broken_off: bool,
    retreating: bool,
    overruled: bool,
    refused: bool,
    demanded_in: Option<u16>,
}

impl From<&Resolve> for StoredResolve {
    fn from(resolve: &Resolve) -> Self {
        Self {
            broken_off: resolve.has_broken_off,
            retreating: resolve.is_retreating,
            overruled: resolve.is_overruled,
            refused: resolve.was_refused,
            demanded_in: resolve.demanded_in,
        }
    }
}

impl From<StoredResolve> for Resolve {
    fn from(stored: StoredResolve) -> Self {
        Self {
            has_broken_off: stored.broken_off,
            is_retreating: stored.retreating,
            is_overruled: stored.overruled,
            was_refused: stored.refused,
            demanded_in: stored.demanded_in,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredProgress {
    round: u16,
    fates: Vec<StoredFate>,
    outcome: Option<StoredOutcome>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    nerves: Vec<StoredResolve>,
}

impl StoredProgress {
    pub fn of(progress: &Progress) -> Self {
        Self {
            round: progress.round,
            nerves: progress.nerves.0.iter().map(StoredResolve::from).collect(),
            fates: progress.fates.iter().map(|&fate| fate.into()).collect(),
            outcome: progress.outcome.map(|outcome| match outcome {
                Outcome::Win(side) => StoredOutcome::Win(side.index()),
                Outcome::Draw => StoredOutcome::Draw,
            }),
        }
    }

    pub fn restore<G: Rules>(self, setup: &Setup<G>) -> Option<Progress> {
        let outcome = match self.outcome {
            Some(StoredOutcome::Win(side)) if side >= setup.sides.len() => return None,
            Some(StoredOutcome::Win(side)) => Some(Outcome::Win(SideId::new(side))),
            Some(StoredOutcome::Draw) => Some(Outcome::Draw),
            None => None,
        };
        (self.fates.len() == setup.ships.len()).then(|| Progress {
            round: self.round,
            nerves: Nerves(self.nerves.into_iter().map(Resolve::from).collect()),
            fates: self.fates.into_iter().map(Fate::from).collect(),
            outcome,
        })
    }
}
