//! The ways in which a game can break the contract. They are for programmers, who read their `Debug` form.
#![allow(dead_code, reason = "the fields are read through `Debug`")]

use std::fmt::{self, Debug};

use crate::engine::{BrokenInvariant, LogLine, Refusal, RollBreakdown};
use crate::scenario::Error;

/// A value of one game's types, kept as it prints.
pub struct Shown(String);

impl Shown {
    pub fn of(value: impl Debug) -> Self {
        Self(format!("{value:?}"))
    }
}

impl Debug for Shown {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

#[derive(Debug)]
pub enum Fault {
    ScenarioRefused(Error),
    BrokenInvariant(BrokenInvariant),
    CannotPass {
        post: Shown,
    },
    Untitled {
        post: Shown,
    },
    RepeatedKey {
        post: Shown,
        orders: Shown,
    },
    ImpossibleOdds {
        order: Shown,
    },
    AcceptsUnoffered {
        post: Shown,
        order: Shown,
    },
    /// An option is barred as it is listed, though what its dials make of it is legal and offered nowhere else.
    NeedsADial {
        post: Shown,
        order: Shown,
    },
    IllegalTactic {
        post: Shown,
        order: Shown,
        refusal: Refusal,
    },
    NeverEnds,
    /// Dice were rolled that no event explains.
    UnexplainedDice(Vec<RollBreakdown>),
    /// An event has no message, or one that the Fluent files cannot word.
    Wordless(Box<LogLine>),
    UnknownRule(Box<LogLine>),
    ShipsRefused(Error),
    ShipsChanged {
        written: Shown,
        read_back: Shown,
    },
}

/// A fault, with what it takes to meet it again.
pub struct Failure {
    pub seed: u64,
    pub scenario: String,
    pub fault: Fault,
}

impl Debug for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "seed {}: {:?}\n{}",
            self.seed, self.fault, self.scenario
        )
    }
}
