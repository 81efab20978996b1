//! What can go wrong, as callers see it.

use crate::input::{Problem, Problems};

/// Why something could not be done. Nothing has been changed or lost.
///
/// ```
/// use hardpoint::{Error, Scenario};
///
/// let Err(Error::Refused(problems)) = Scenario::parse("rules = 'traveller'\nrnage = 'long'") else { panic!() };
/// assert!(problems.iter().any(|problem| problem.line() == Some(2) && problem.message().contains("range")));
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input was refused, for each of these reasons.
    #[error("{}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
    Refused(Vec<Problem>),
    /// The input was sound, but a file or the system failed.
    #[error("{0}")]
    Failed(String),
}

#[doc(hidden)]
impl From<Problems> for Error {
    fn from(problems: Problems) -> Self {
        Self::Refused(problems.errors)
    }
}

#[doc(hidden)]
impl From<String> for Error {
    fn from(reason: String) -> Self {
        Problems::one(reason).into()
    }
}

impl Error {
    pub(crate) fn refused(reason: impl Into<String>) -> Self {
        reason.into().into()
    }
}
