//! The changes that a game proposes to `balance`.

use serde_json::Value as Json;

use crate::text::{MessageId, Text, msg};

/// A small change that `balance` may try.
#[derive(Clone, Debug)]
pub struct Tweak {
    /// What it changes. Tweaks of one ship that share this cannot be combined.
    pub subject: &'static str,
    /// How large a change it is: 1 for one step.
    pub size: u32,
    /// Above 0 if it makes the ship stronger, below if weaker, and 0 if that depends.
    pub direction: i32,
    pub text: Text,
    /// The scenario keys that it sets.
    pub keys: Json,
}

impl Tweak {
    /// A number moved up to `steps` steps of `step` either way, within its limits.
    pub fn steps(
        key: &'static str,
        label: MessageId,
        now: i32,
        step: i32,
        steps: i32,
        limits: std::ops::RangeInclusive<i32>,
    ) -> impl Iterator<Item = Self> {
        let moved = (-steps..=steps)
            .filter(|&steps| steps != 0)
            .map(move |steps| (steps, now + steps * step));
        moved
            .filter(move |(_, value)| limits.contains(value))
            .map(move |(steps, value)| Self {
                subject: key,
                size: steps.unsigned_abs(),
                direction: steps,
                text: msg!("scenario-tweak-number", label, value, now),
                keys: serde_json::json!({key: value}),
            })
    }
}
