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

impl Error {
    pub fn refused(reason: impl Into<Text>) -> Self {
        Self::Refused(vec![Problem::new(&Place::default(), reason)])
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
