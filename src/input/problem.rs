//! Errors and warnings about input, each with its place.

use std::fmt;

use super::{Place, printable};

/// Past this many, a file is beyond mending line by line, and listing more only costs time.
const MOST_LISTED: usize = 200;
/// Repeats are not listed, but each still costs the time to word it.
const MOST_PLACED: usize = 1000;
const MORE: &str = "there are more; mend these first";

/// One thing wrong with, or worth knowing about, some input.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Problem {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    message: String,
    #[serde(skip)]
    quoted: String,
}

impl Problem {
    pub(crate) fn new(at: &Place, message: &str) -> Self {
        let mut problem = Self { file: None, line: None, message: printable(message), quoted: String::new() };
        if let Some(source) = &at.source {
            let (number, rest) = source.line_at(at.offset);
            let line = rest.chars().take_while(|&letter| letter != '\n');
            problem.quoted = printable(line.take(120).collect::<String>().trim());
            problem.file = Some(printable(&source.name));
            problem.line = Some(number);
        }
        problem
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
        if let (Some(file), Some(line)) = (&self.file, self.line) {
            write!(out, "{file}:{line}: ")?;
        }
        out.write_str(&self.message)?;
        match self.line {
            Some(line) if !self.quoted.is_empty() => write!(out, "\n{line:>6} | {}", self.quoted),
            _ => Ok(()),
        }
    }
}

/// Everything found while reading one input.
#[derive(Clone, Debug, Default)]
pub struct Problems {
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
    /// Errors counted, listed or not, so that a reader can tell whether it added any.
    pub count: usize,
    warned: usize,
}

impl Problems {
    /// A single error with no place.
    pub fn one(message: impl AsRef<str>) -> Self {
        let mut problems = Self::default();
        problems.error(&Place::default(), message);
        problems
    }

    pub fn error(&mut self, at: &Place, message: impl AsRef<str>) {
        self.count += 1;
        note(&mut self.errors, self.count, at, message.as_ref());
    }

    pub fn warn(&mut self, at: &Place, message: impl AsRef<str>) {
        self.warned += 1;
        note(&mut self.warnings, self.warned, at, message.as_ref());
    }

    /// Whether further errors would go unlisted, so that the work of wording them can be saved.
    pub fn is_full(&self) -> bool {
        self.errors.len() > MOST_LISTED || self.count > MOST_PLACED
    }

    /// The value if there was no error; otherwise the errors, in file order.
    pub fn or<T>(&mut self, value: Option<T>) -> Result<T, Self> {
        match value {
            Some(value) if self.count == 0 => Ok(value),
            _ => {
                self.errors.sort_by_key(|error| (error.line.is_none(), error.file.clone(), error.line));
                Err(std::mem::take(self))
            }
        }
    }
}

fn note(list: &mut Vec<Problem>, met: usize, at: &Place, message: &str) {
    if list.len() < MOST_LISTED && met < MOST_PLACED {
        let problem = Problem::new(at, message);
        if !list.contains(&problem) {
            list.push(problem);
        }
    } else if list.last().is_none_or(|last| last.message != MORE) {
        list.push(Problem::new(&Place::default(), MORE));
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.errors.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl From<String> for Problems {
    fn from(message: String) -> Self {
        Self::one(message)
    }
}

impl From<Problems> for String {
    fn from(problems: Problems) -> Self {
        problems.to_string()
    }
}
