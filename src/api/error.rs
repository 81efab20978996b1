//! What can go wrong, in words.

use std::fmt;

use crate::scenario;
use crate::text::Text;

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
impl From<scenario::Error> for Error {
    fn from(error: scenario::Error) -> Self {
        match error {
            scenario::Error::Refused(problems) => {
                Self::Refused(problems.iter().map(Problem::worded).collect())
            }
            scenario::Error::Failed(reason) => Self::Failed(reason.to_words()),
        }
    }
}

#[doc(hidden)]
impl From<String> for Error {
    fn from(reason: String) -> Self {
        scenario::Error::refused(Text::verbatim(reason)).into()
    }
}

/// One thing wrong with, or worth knowing about, some input.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Problem {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    message: String,
    #[serde(skip)]
    in_full: String,
}

impl Problem {
    pub(super) fn worded(problem: &scenario::Problem) -> Self {
        Self {
            file: problem.file().map(String::from),
            line: problem.line(),
            message: problem.message().to_words(),
            in_full: Text::from(problem).to_words(),
        }
    }

    /// The file it is in, if the input came from one.
    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// The line it is on, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The cause, with a suggestion where there is one.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.in_full)
    }
}
