//! What can go wrong, as callers see it.

use super::{Place, Problem, Problems};
use crate::dice::DiceError;
use crate::engine::Refusal;
use crate::text::{Joiner, MessageId, NameError, NumberError, Text};

/// Why something could not be done. Nothing has been changed or lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// The input was refused, for each of these reasons.
    Refused(Vec<Problem>),
    /// The input was sound, but a file or the system failed.
    Failed(Text),
}

/// Why a line was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// The line is no command.
    Malformed,
    /// The command is not one that a seat or the display may send.
    RefereeOnly,
    /// What it answers is not open to this viewer: the line is late, repeated or somebody else's.
    Stale,
    /// The table or the rules do not allow it.
    Illegal,
    /// The command was sound, but a file or the system failed.
    Failed,
}

impl Error {
    pub fn refused(reason: impl Into<Text>) -> Self {
        Self::because(Cause::Illegal, reason)
    }

    /// A program is told the cause too, so it must rest only on what the sender may see.
    pub fn because(cause: Cause, reason: impl Into<Text>) -> Self {
        let mut problem = Problem::new(&Place::default(), reason);
        problem.cause = cause;
        Self::Refused(vec![problem])
    }

    pub fn stale(reason: impl Into<Text>) -> Self {
        Self::because(Cause::Stale, reason)
    }

    pub fn cause(&self) -> Cause {
        match self {
            Self::Refused(problems) => problems.first().map_or(Cause::Illegal, |first| first.cause),
            Self::Failed(_) => Cause::Failed,
        }
    }

    pub fn failed(reason: impl Into<Text>) -> Self {
        Self::Failed(reason.into())
    }
}

impl From<Problems> for Error {
    fn from(problems: Problems) -> Self {
        Self::Refused(problems.errors)
    }
}

macro_rules! refusals {
    ($($reason:ty),*) => {$(
        impl From<$reason> for Error {
            fn from(reason: $reason) -> Self {
                Self::refused(reason)
            }
        }
    )*};
}
refusals!(Text, MessageId, NameError, DiceError, NumberError, Refusal);

impl From<&Error> for Text {
    fn from(error: &Error) -> Self {
        match error {
            Error::Refused(problems) => Self::list(Joiner::Lines, problems),
            Error::Failed(reason) => reason.clone(),
        }
    }
}

impl From<Error> for Text {
    fn from(error: Error) -> Self {
        Self::from(&error)
    }
}

impl From<Problems> for Text {
    fn from(problems: Problems) -> Self {
        Error::from(problems).into()
    }
}

/// Tests may read words.
#[cfg(test)]
mod display {
    use std::fmt::{Display, Formatter, Result};

    use super::{Error, Problem, Problems, Text};

    impl Display for Error {
        fn fmt(&self, out: &mut Formatter<'_>) -> Result {
            out.write_str(&Text::from(self).to_words())
        }
    }

    impl Display for Problem {
        fn fmt(&self, out: &mut Formatter<'_>) -> Result {
            out.write_str(&Text::from(self).to_words())
        }
    }

    impl Display for Problems {
        fn fmt(&self, out: &mut Formatter<'_>) -> Result {
            Error::from(self.clone()).fmt(out)
        }
    }
}
