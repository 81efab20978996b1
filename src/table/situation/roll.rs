//! The real dice that the table waits for.

use serde::Serialize;

use crate::dice::Dice;
use crate::engine::{Modifier, modifier_terms};
use crate::text::{Joiner, Text, msg};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct RollView {
    /// For `roll`.
    pub prompt: String,
    pub ship: String,
    /// Who throws the dice. If it is the ship's name, anyone aboard may.
    pub roller: String,
    pub purpose: Text,
    pub dice: Dice,
    pub modifiers: Vec<Modifier>,
    /// What the total, or the count of successes, must reach.
    pub target: Option<i32>,
    /// What one more d6 is for, if this check succeeds. It can be sent along as `then`.
    pub then: Option<Text>,
    /// The order that is being carried out, such as `Plodder: Shoot Rusty Lady`.
    #[serde(skip)]
    pub during: Option<Text>,
    /// The purpose, in words for whoever rolls.
    #[serde(skip)]
    pub asked_for: Text,
    /// Whether it only says where or how much, after a line of the same action.
    #[serde(skip)]
    pub follows_a_line: bool,
}

impl RollView {
    /// The least that the dice must show for the check to succeed.
    pub fn least_needed(&self) -> Option<i32> {
        Some(
            self.target?
                - self
                    .modifiers
                    .iter()
                    .map(|modifier| modifier.value)
                    .sum::<i32>(),
        )
    }

    /// `attack: 2D +2 Gunner (turret), needing 8`.
    pub fn described(&self) -> Text {
        let is_pool = self.dice.is_pool();
        let terms = modifier_terms(self.dice, &self.modifiers, |modifier| {
            modifier.label.clone()
        });
        let terms = Text::list(Joiner::Space, terms);
        let terms = if is_pool {
            msg!("battle-pool-terms", terms)
        } else {
            terms
        };
        let dice = Text::list(Joiner::Space, [self.dice.into(), terms]);
        let roll = msg!("battle-roll-wanted", purpose = &self.asked_for, dice);
        match self.target {
            Some(target) => msg!("common-roll-needing", roll, target),
            None => roll,
        }
    }
}
