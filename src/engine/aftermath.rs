//! What a battle has cost one ship, and what putting it right would cost, as data for any front end.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Marking;
use crate::text::{Joiner, Text, msg};

/// The key of the [`super::Marking`] that holds a ship's cargo in tons, in a game that counts it.
pub const CARGO: &str = "cargo";

/// One ship after a battle.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct DamageReport {
    /// What is wrong with it, beyond its Hull or Structure.
    pub damage: Vec<Damage>,
    pub casualties: Vec<Casualty>,
    /// Everyone else aboard.
    pub unhurt: Vec<String>,
    /// The stores that it spent or lost.
    pub spent: Vec<Text>,
    /// What a yard would charge to restore it as it began. Null for a wreck, and in a game without prices.
    pub bill: Option<Bill>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Damage {
    pub text: Text,
    /// What follows from it. It may be empty.
    pub effect: Text,
}

impl From<Text> for Damage {
    fn from(text: Text) -> Self {
        Self {
            text,
            effect: Text::Empty,
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Casualty {
    pub name: String,
    pub state: CasualtyState,
    /// Such as what is left of their characteristics. It may be empty.
    pub detail: Text,
    /// Wounded so badly that the log calls them out.
    #[serde(skip)]
    pub is_out: bool,
}

impl Casualty {
    /// What people are counted as in a sentence, the worst first.
    pub const KINDS: [&'static str; 5] = ["dead", "prisoner", "missing", "out", "wounded"];

    pub fn kind(&self) -> &'static str {
        if self.is_out {
            "out"
        } else {
            self.state.into()
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum CasualtyState {
    Dead,
    Prisoner,
    /// Alive as far as is known, and neither aboard nor known to be held.
    Missing,
    Wounded,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Bill {
    pub items: Vec<Charge>,
    /// In credits, without the items that have no price.
    pub total: u64,
}

impl FromIterator<Charge> for Bill {
    fn from_iter<T: IntoIterator<Item = Charge>>(items: T) -> Self {
        let items: Vec<Charge> = items.into_iter().collect();
        let total = items.iter().filter_map(|item| item.credits).sum();
        Self { items, total }
    }
}

/// One item of a bill.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Charge {
    /// Such as `hull`, `m-drive` or `missiles`.
    pub key: String,
    pub text: Text,
    /// Null where the referee sets the price.
    pub credits: Option<u64>,
    pub rule: &'static str,
}

impl Charge {
    pub fn price(&self) -> Text {
        self.credits
            .map_or_else(|| msg!("aftermath-unpriced"), credits)
    }
}

impl DamageReport {
    pub fn names(&self, state: CasualtyState) -> Vec<String> {
        self.casualties
            .iter()
            .filter(|casualty| casualty.state == state)
            .map(|casualty| casualty.name.clone())
            .collect()
    }

    /// `1 dead, 2 wounded`. Empty if nobody is hurt.
    pub fn counted(&self) -> Text {
        let counts = Casualty::KINDS.map(|state| {
            let count = self
                .casualties
                .iter()
                .filter(|casualty| casualty.kind() == state)
                .count();
            (count > 0).then(|| msg!("aftermath-counted", state, count))
        });
        Text::list(Joiner::Comma, counts.into_iter().flatten())
    }

    pub fn count(&self, state: CasualtyState) -> usize {
        self.casualties
            .iter()
            .filter(|casualty| casualty.state == state)
            .count()
    }
}

impl CasualtyState {
    pub const ALL: [Self; 4] = [Self::Dead, Self::Prisoner, Self::Missing, Self::Wounded];

    pub fn label(self) -> Text {
        msg!("aftermath-casualty", state = <&str>::from(self))
    }
}

/// The key of the [`Marking`] that says whether someone is missing.
pub fn whereabouts_key(person: &str) -> String {
    Marking::whereabouts((), person, false).key
}

/// What a chore took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outlay {
    pub hours: i32,
    pub credits: u64,
}

/// A chore that a ship is in need of, with what it would cost.
#[derive(Clone, Debug, Serialize)]
pub struct Quote {
    /// The chore's name.
    pub chore: &'static str,
    /// The values of its fields that it is quoted for, besides the ship.
    pub keys: BTreeMap<&'static str, String>,
    pub text: Text,
    /// Its price and its hours, in words, since the dice may decide them.
    pub terms: Text,
    /// Empty unless it has several parts.
    pub items: Vec<Charge>,
    /// The price, or the most that it can come to.
    pub credits: u64,
    /// Whether it is rolled for.
    pub rolls: bool,
}

/// `1,522,084`.
pub fn grouped(number: u64) -> Text {
    if number < 1000 {
        Text::verbatim(number.to_string())
    } else {
        msg!(
            "aftermath-thousands",
            high = grouped(number / 1000),
            low = format!("{:03}", number % 1000)
        )
    }
}

/// `Cr1,522,084`.
pub fn credits(amount: u64) -> Text {
    msg!("aftermath-credits", amount = grouped(amount))
}

/// `2 hours and 6 minutes`.
pub fn duration(seconds: u64) -> Text {
    let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
    let parts = [
        (hours > 0).then(|| msg!("aftermath-hours", hours)),
        (minutes > 0).then(|| msg!("aftermath-minutes", minutes)),
        (seconds > 0).then(|| msg!("aftermath-seconds", seconds)),
    ];
    Text::list(Joiner::And, parts.into_iter().flatten())
}
