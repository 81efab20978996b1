//! A battle as one viewer may see it. The protocol sends this, and the terminal and the web table lay it out.

mod deck;
mod posts;
mod roll;
mod ships;

use serde::Serialize;

pub use self::deck::{DeckFightView, DeckPersonView, DeckView};
pub use self::posts::{Advice, COLOURS, DialView, FigureView, OptionView, PostView, is_surrender};
pub use self::roll::RollView;
pub use self::ships::{Condition, MoraleView, SeatView, ShipView, StandingView};
use super::Pace;
use crate::engine::{Picture, ShipId};
use crate::text::Text;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Situation {
    pub title: String,
    /// `traveller`, `spacepirates`, or for its current edition `spacepirates-6`.
    pub rules: &'static str,
    /// 0 before the first round.
    pub round: u16,
    pub step: Text,
    /// For `next` and `same`.
    pub step_id: String,
    /// The ship whose turn it is, while that ship waits for its people.
    pub turn: Option<String>,
    /// How the battle ended, in words, once it has. For keys, see `won` and `fate` in `after_action.ships`.
    pub outcome: Option<Text>,
    /// Those whom the table is waiting for, in words. For names to act on, see `posts` and `roll`.
    pub waiting_for: Vec<Text>,
    /// Whether it waits for the referee's `next`.
    pub held: bool,
    /// Whether `next` would let ships on a tactic act in this Step, or pass over optional posts.
    pub can_release: bool,
    /// What those ships mean to do first.
    pub intentions: Vec<Text>,
    /// Those of them in which a captain breaks off or gives up. The ruling `fight-on` overrules one.
    pub decisions: Vec<DecisionView>,
    /// A boarding that is, or could be, played on a deck plan.
    pub deck: Option<DeckView>,
    /// Real dice that are wanted.
    pub roll: Option<RollView>,
    /// The posts that can be given an order now, a reaction first.
    pub posts: Vec<PostView>,
    pub ships: Vec<ShipView>,
    /// The referee's modifiers that hold.
    pub modifiers: Vec<Text>,
    pub pace: Pace,
    pub conceal: bool,
    pub advice: bool,
    /// The number of the last input, for the referee's `undo`. For anyone else it counts only the inputs that told them something.
    pub entry: usize,
    /// The input that `undo` would take back.
    pub undo: Option<Text>,
    /// The input that `redo` would bring back.
    pub redo: Option<Text>,
    /// Whether the table rolled dice for the last input, or for the opening, which `reroll` would roll afresh.
    pub can_reroll: bool,
    #[serde(skip)]
    pub picture: Picture,
}

impl Situation {
    pub fn ship(&self, id: ShipId) -> Option<&ShipView> {
        self.ships.iter().find(|ship| ship.id == id)
    }

    /// Whether the table waits for the referee to choose for a boarding, or to end one.
    pub fn waits_for_deck(&self) -> bool {
        let is_asking = self.roll.is_some() || self.posts.iter().any(|post| post.reaction);
        self.deck
            .as_ref()
            .is_some_and(|deck| deck.question.is_some() || (deck.rounds_wait && !is_asking))
    }

    pub fn name(&self, id: ShipId) -> String {
        self.ship(id)
            .map(|ship| ship.name.clone())
            .unwrap_or_default()
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct DecisionView {
    pub ship: String,
    /// As in `intentions`, with the captain's reason.
    pub text: Text,
}
