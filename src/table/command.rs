//! All that can be asked of a table. The JSON-lines protocol is these commands, and the other front ends build them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::{GroupOrder, Viewer};
use crate::text::{Text, msg};

/// What happens when a reaction comes up.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::IntoStaticStr,
)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Standing {
    Ask,
    Always,
    Never,
    /// The ship's tactic decides each time.
    Tactic,
}

/// When the table waits for the referee's `next`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::IntoStaticStr,
)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Pace {
    /// Never: ships on a tactic act at once.
    Auto,
    /// Once a Step, before ships on a tactic act, so that they can be overruled.
    #[default]
    Confirm,
    /// In every Step, so that even people with nothing pressing to do can give an order.
    Every,
}

/// One line of input.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    /// Changes nothing. With a ship, the referee's reply lists that ship's posts even if a tactic holds them.
    Status {
        ship: Option<String>,
        /// The reply's `log` is this viewer's log, less this many lines at its start.
        #[serde(skip_serializing_if = "Option::is_none")]
        log_from: Option<usize>,
    },
    /// Gives or revises the order for a post, or answers a reaction.
    Order {
        /// The post's id.
        post: String,
        /// An option's key, or `auto` to let the tactic choose.
        option: String,
        /// Dial settings by key: true, a number, or one of the dial's words.
        #[serde(default)]
        with: BTreeMap<String, Json>,
        /// The ship's rolls in this action are made with real dice.
        #[serde(default)]
        real_dice: bool,
        /// The referee allows an option that a rule bars.
        #[serde(default)]
        overrule: bool,
        /// The answer to a reaction is for this attack alone, and not for the round.
        #[serde(default)]
        once: bool,
        /// The answer to Traveller's `software` stands in later rounds, for as long as it is possible or until a `standing` order for it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(feature = "cli", schemars(default))]
        keep: bool,
    },
    /// Takes back an order that has not yet been carried out.
    Withdraw { post: String },
    /// Reports real dice: their faces, or the total or count of successes. With neither, the table rolls.
    Roll {
        prompt: String,
        faces: Option<Vec<i64>>,
        total: Option<i64>,
        /// In place of those, what a person typed: one number is the total, and several are the faces.
        typed: Option<String>,
        /// The die that the prompt's `then` names, rolled along with these. It counts only if the check succeeds.
        then: Option<i64>,
    },
    /// Gives last round's orders again: at every open post, or one ship's. With the Step's id, a second tap changes nothing.
    Same {
        ship: Option<String>,
        step: Option<String>,
    },
    /// Lets the ships on a tactic act in this Step. With the Step's id, a second tap changes nothing.
    Next { step: Option<String> },
    /// Repeats everyone's orders until something happens.
    Skip,
    /// Gives one order to every ship of a group that can take it. Like ships of one side are a group.
    Group {
        /// Any ship of the group.
        ship: String,
        order: GroupOrder,
        #[serde(default)]
        value: String,
    },
    /// Hands a ship or one person's stations to the ship's tactic, or takes them back.
    Control {
        ship: String,
        person: Option<String>,
        tactic: bool,
    },
    /// Chooses real dice or ours, for a ship or one person.
    Dice {
        ship: String,
        person: Option<String>,
        real: bool,
    },
    /// Sets a standing order for a reaction.
    Standing {
        ship: String,
        person: Option<String>,
        reaction: String,
        order: Standing,
    },
    /// Changes how the table runs.
    Table {
        pace: Option<Pace>,
        conceal: Option<bool>,
        advice: Option<bool>,
    },
    /// A referee's ruling.
    Ruling {
        verb: String,
        #[serde(default)]
        keys: BTreeMap<String, Json>,
    },
    /// Changes nothing. The reply holds the post's best few options.
    Advice { post: String },
    /// Takes back the last input. With that input's number, a second tap changes nothing.
    Undo { entry: Option<usize> },
    /// Brings back what was undone.
    Redo { entry: Option<usize> },
    /// Plays the last input again with fresh dice.
    Reroll { entry: Option<usize> },
}

impl Standing {
    pub fn label(self) -> Text {
        msg!("battle-standing", order = <&str>::from(self))
    }
}

impl Pace {
    pub fn label(self) -> Text {
        msg!("battle-pace", pace = <&str>::from(self))
    }
}

impl Command {
    /// Whether it changes how the table runs, which is no move and so is not undone.
    pub fn is_setting(&self) -> bool {
        matches!(
            self,
            Self::Control { .. } | Self::Dice { .. } | Self::Standing { .. } | Self::Table { .. }
        ) || matches!(self, Self::Group { order, .. } if order.is_setting())
    }

    /// Whether a viewer may give it at all.
    pub fn is_open_to(&self, viewer: &Viewer) -> bool {
        match viewer {
            Viewer::Referee => true,
            Viewer::Seats(_) => self.is_open_to_seats(),
            Viewer::Display => false,
        }
    }

    /// Whether a player's seat may give it, for its own stations.
    fn is_open_to_seats(&self) -> bool {
        match self {
            Self::Order { overrule, .. } => !overrule,
            Self::Status { .. }
            | Self::Withdraw { .. }
            | Self::Roll { .. }
            | Self::Same { .. }
            | Self::Advice { .. } => true,
            Self::Control { person, .. }
            | Self::Dice { person, .. }
            | Self::Standing { person, .. } => person.is_some(),
            Self::Next { .. }
            | Self::Skip
            | Self::Group { .. }
            | Self::Table { .. }
            | Self::Ruling { .. }
            | Self::Undo { .. }
            | Self::Redo { .. }
            | Self::Reroll { .. } => false,
        }
    }
}
