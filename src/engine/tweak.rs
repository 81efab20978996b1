//! The changes that a game proposes to `balance`.

use serde_json::Value as Json;
use std::fmt::Debug;

/// A small change that `balance` may try.
#[derive(Clone, Debug)]
pub struct Tweak {
    /// Tweaks of one ship that share this cannot be combined.
    pub knob: &'static str,
    /// How large a change it is: 1 for one step.
    pub size: u32,
    /// Above 0 if it makes the ship stronger, below if weaker, and 0 if that depends.
    pub lean: i32,
    pub text: String,
    /// The scenario keys that it sets.
    pub keys: Json,
}

impl Tweak {
    /// A number moved up to `steps` steps of `step` either way, within its limits.
    pub fn steps(
        key: &'static str,
        now: i32,
        step: i32,
        steps: i32,
        limits: std::ops::RangeInclusive<i32>,
    ) -> impl Iterator<Item = Self> {
        let moved = (-steps..=steps).filter(|&steps| steps != 0).map(move |steps| (steps, now + steps * step));
        moved.filter(move |(_, value)| limits.contains(value)).map(move |(steps, value)| Self {
            knob: key,
            size: steps.unsigned_abs(),
            lean: steps,
            text: format!("{} {value}, from {now}", key.replace('_', " ")),
            keys: serde_json::json!({key: value}),
        })
    }
}
