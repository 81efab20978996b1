//! A post, with its options and their odds.

use serde::Serialize;

use crate::engine::{DialKind, Price};
use crate::table::instruments::DialSettings;
use crate::text::{Joiner, Text, msg};

/// The key of the post for hailing and surrender.
pub const COLOURS: &str = "colours";

/// Whether an option's key gives the ship up, or offers to.
pub fn is_surrender(option: &str) -> bool {
    option == "surrender" || option.starts_with("offer-")
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct PostView {
    /// For `order`. It is good for one Step, or for one question.
    pub id: String,
    pub ship: String,
    /// Null if the post is the whole ship's: anyone aboard who is able to act may then answer it.
    pub person: Option<String>,
    /// The kind of post, such as `helm`, `turret-1` or `dodge`.
    pub key: String,
    pub title: Text,
    pub notes: Vec<Text>,
    /// It has come up in the middle of an action, which waits for it.
    pub reaction: bool,
    /// The answer stands for the round, unless it is given with `once`.
    pub recurs: bool,
    /// The answer can be given with `keep`.
    #[serde(skip)]
    pub can_be_kept: bool,
    /// The Step cannot end without it.
    pub required: bool,
    /// The table waits for it: it is required, or else a seated player holds it. `next` passes over one that is not required.
    pub awaited: bool,
    /// It is seldom wanted, and best folded away.
    pub aside: bool,
    /// The order that waits for the ship's turn.
    pub ordered: Option<Text>,
    /// Last round's order, if it can be given again.
    pub last: Option<Text>,
    pub options: Vec<OptionView>,
    pub dials: Vec<DialView>,
}

impl PostView {
    /// The demands and offers of the post for surrender, and then the plain surrender. Its other options steer a tactic.
    pub fn calls(&self) -> impl Iterator<Item = &OptionView> {
        let of_kind = |kind: &'static str| {
            self.options
                .iter()
                .filter(move |option| option.key.starts_with(kind))
        };
        ["demand-", "offer-", "surrender"]
            .into_iter()
            .flat_map(of_kind)
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct OptionView {
    /// For `order`.
    pub key: String,
    pub text: Text,
    /// What it costs or gives up.
    pub note: Text,
    /// Options that belong together, and are seldom wanted, share a group.
    pub group: Text,
    /// The hex that a `to:Q,R` move leads to. Null for a course such as `away`, which is worked out when the ship flies.
    pub hex: Option<(i32, i32)>,
    /// The rolled dice that it spends, in a game that has such.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub price: Option<Price>,
    /// Why it cannot be chosen.
    pub barred: Option<Text>,
    /// Whether the referee can allow it all the same.
    pub overrulable: bool,
    /// The keys of the dials that adjust it.
    pub dials: Vec<String>,
    /// Exact odds, before any dial and before the enemy reacts. Of a long list of options, only the first have any.
    pub odds: Vec<FigureView>,
}

impl OptionView {
    /// `58% to hit, 4.8 mean damage`.
    pub fn odds_text(&self) -> Text {
        Text::list(Joiner::Comma, self.odds.iter().map(FigureView::text))
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct FigureView {
    /// An average if it starts with `mean_`, and otherwise a chance. At `dodge` and `sand`, `hit`, `mean_damage`, `critical` and `mean_drain` are of the enemy's attack. The manual's page on the protocol lists them all.
    pub key: &'static str,
    pub label: Text,
    /// A fraction in lowest terms.
    pub exact: String,
    /// As people are shown it.
    pub rounded: Text,
}

impl FigureView {
    /// `58% to hit`.
    pub fn text(&self) -> Text {
        msg!("battle-figure", value = &self.rounded, label = &self.label)
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct DialView {
    pub key: String,
    pub label: Text,
    pub kind: DialKind,
}

/// One option's estimated chance of reaching the side's aim.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Advice {
    /// The option's key.
    pub option: String,
    /// The settings of its dials, as `order` takes them.
    pub with: DialSettings,
    pub text: Text,
    pub chance: f64,
    /// The half-width of the 95% interval.
    pub margin: f64,
}
