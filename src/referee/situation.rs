//! A battle as one viewer may see it. The protocol sends this, and the terminal and the web table lay it out.

use serde::Serialize;

use super::{Pace, Standing};
use crate::dice::Dice;
use crate::engine::{Card, DialKind, Member, Modifier, Picture, ShipId};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Situation {
    pub title: String,
    /// `traveller` or `spacepirates`.
    pub rules: &'static str,
    /// 0 before the first round.
    pub round: u16,
    pub step: String,
    /// For `next`.
    pub step_id: String,
    /// The ship whose turn it is, while that ship waits for its people.
    pub turn: Option<String>,
    /// How the battle ended, once it has.
    pub outcome: Option<String>,
    /// The names of those whom the table is waiting for.
    pub waiting_for: Vec<String>,
    /// Whether it waits for the referee's `next`.
    pub held: bool,
    /// Whether `next` would let ships on a tactic act in this Step.
    pub can_release: bool,
    /// What those ships mean to do first.
    pub intentions: Vec<String>,
    /// Real dice that are wanted.
    pub roll: Option<RollView>,
    /// The posts that can be given an order now, a reaction first.
    pub posts: Vec<PostView>,
    pub ships: Vec<ShipView>,
    /// The referee's modifiers that hold.
    pub modifiers: Vec<String>,
    pub pace: Pace,
    pub conceal: bool,
    pub advice: bool,
    /// The number of the last input, for `undo`.
    pub entry: usize,
    /// The input that `undo` would take back.
    pub undo: Option<String>,
    /// The input that `redo` would bring back.
    pub redo: Option<String>,
    #[serde(skip)]
    pub picture: Picture,
}

impl Situation {
    pub fn ship(&self, id: ShipId) -> Option<&ShipView> {
        self.ships.iter().find(|ship| ship.id == id)
    }

    pub fn name(&self, id: ShipId) -> String {
        self.ship(id).map(|ship| ship.name.clone()).unwrap_or_default()
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct ShipView {
    /// The number that rolls in the log name it by.
    pub id: ShipId,
    pub name: String,
    pub side: String,
    /// For its colour. The players' side is 0.
    #[serde(skip)]
    pub side_number: usize,
    pub players: bool,
    pub fate: &'static str,
    /// In words: unharmed, scratched, damaged, badly damaged, nearly wrecked, wrecked.
    pub condition: &'static str,
    /// Its numbers, unless they are concealed.
    pub card: Option<Card>,
    /// For the referee and the ship's own side: the tactic it follows where people do not give the orders.
    pub tactic: Option<&'static str>,
    /// Whether people give any of its orders.
    pub by_people: bool,
    pub crew: Vec<SeatView>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct SeatView {
    #[serde(flatten)]
    pub member: Member,
    pub by_people: bool,
    pub real_dice: bool,
    /// Whether the viewer may act for them.
    pub yours: bool,
    pub standing: Vec<StandingView>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct StandingView {
    pub reaction: &'static str,
    pub label: &'static str,
    /// None until one is set: they are then asked, unless there is no real choice.
    pub order: Option<Standing>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct PostView {
    /// For `order`. It is good for one Step, or for one question.
    pub id: String,
    pub ship: String,
    pub person: Option<String>,
    /// The kind of post, such as `helm`, `turret-1` or `dodge`.
    pub key: String,
    pub title: String,
    pub notes: Vec<String>,
    /// It has come up in the middle of an action, which waits for it.
    pub reaction: bool,
    /// The answer stands for the round, unless it is given with `once`.
    pub recurs: bool,
    /// The Step cannot end without it.
    pub required: bool,
    /// The order that waits for the ship's turn.
    pub ordered: Option<String>,
    /// Last round's order, if it can be given again.
    pub last: Option<String>,
    pub options: Vec<OptionView>,
    pub dials: Vec<DialView>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct OptionView {
    /// For `order`.
    pub key: String,
    pub text: String,
    /// What it costs or gives up.
    pub note: String,
    /// Options that belong together, and are seldom wanted, share a group.
    pub group: String,
    /// The hex that it leads to.
    pub hex: Option<(i32, i32)>,
    /// Why it cannot be chosen.
    pub barred: Option<String>,
    /// Whether the referee can allow it all the same.
    pub overrulable: bool,
    /// The keys of the dials that adjust it.
    pub dials: Vec<String>,
    /// Exact odds, before any dial and before the enemy reacts.
    pub odds: Vec<FigureView>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct FigureView {
    pub key: &'static str,
    pub label: &'static str,
    /// A fraction in lowest terms.
    pub exact: String,
    /// As people are shown it.
    pub rounded: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct DialView {
    pub key: String,
    pub label: String,
    pub kind: DialKind,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct RollView {
    /// For `roll`.
    pub prompt: String,
    pub ship: String,
    pub roller: String,
    pub purpose: String,
    pub dice: Dice,
    pub modifiers: Vec<Modifier>,
    /// What the total, or the count of successes, must reach.
    pub target: Option<i32>,
    /// What one more d6 is for, if this check succeeds. It can be sent along as `then`.
    pub then: Option<&'static str>,
    /// The order that is being carried out, such as `Plodder: Shoot Rusty Lady`.
    #[serde(skip)]
    pub during: Option<String>,
}

/// One option's estimated chance of reaching the side's aim.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Advice {
    /// The option's key. The text may also name dials.
    pub option: String,
    pub text: String,
    pub chance: f64,
    /// The half-width of the 95% interval.
    pub margin: f64,
}

impl OptionView {
    /// `58% to hit, 4.8 mean damage`.
    pub fn odds_text(&self) -> String {
        self.odds.iter().map(|figure| format!("{} {}", figure.rounded, figure.label)).collect::<Vec<_>>().join(", ")
    }
}

impl RollView {
    /// The least that the dice must show for the check to succeed.
    pub fn least_needed(&self) -> Option<i32> {
        Some(self.target? - self.modifiers.iter().map(|modifier| modifier.value).sum::<i32>())
    }

    /// `attack: 2D +2 Gunner (turret), needing 8`.
    pub fn described(&self) -> String {
        let terms: String =
            self.modifiers.iter().map(|modifier| format!(" {:+} {}", modifier.value, modifier.label)).collect();
        let terms = if self.dice.reading == crate::dice::Reading::Successes {
            format!(" ({})", terms.trim_start_matches([' ', '+']))
        } else {
            terms
        };
        format!(
            "{}: {}{terms}{}",
            self.purpose,
            self.dice,
            self.target.map_or(String::new(), |target| format!(", needing {target}"))
        )
    }
}
