//! Errors and warnings about input, each with its place.

use super::{Cause, Place};
use crate::text::{Joiner, Text, msg, printable};

/// Past this many, a file is beyond mending line by line, and listing more only costs time.
const MOST_LISTED: usize = 200;
/// Repeats are not listed, but each still costs the time to word it.
const MOST_PLACED: usize = 1000;

/// One thing wrong with, or worth knowing about, some input.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Problem {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    message: Text,
    #[serde(skip)]
    quoted: String,
    #[serde(skip)]
    pub(super) cause: Cause,
}

impl Problem {
    pub fn new(at: &Place, message: impl Into<Text>) -> Self {
        let mut message = message.into();
        make_printable(&mut message);
        let mut problem = Self {
            file: None,
            line: None,
            message,
            quoted: String::new(),
            cause: Cause::Illegal,
        };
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

    /// The start of that line, as it was written.
    pub fn quoted(&self) -> &str {
        &self.quoted
    }

    /// The cause, with a suggestion where there is one.
    pub fn message(&self) -> &Text {
        &self.message
    }
}

/// Keeps a message to one line, and the user's text within it safe to print.
fn make_printable(text: &mut Text) {
    match text {
        Text::Empty | Text::Number(_) => {}
        Text::Verbatim(typed) => *typed = printable(typed),
        Text::Message(message) => message
            .arguments
            .iter_mut()
            .for_each(|(_, value)| make_printable(value)),
        Text::List(joiner, items) => {
            if *joiner == Joiner::Lines {
                *joiner = Joiner::Space;
            }
            items.iter_mut().for_each(make_printable);
        }
        Text::Cased(_, inner) => make_printable(inner),
    }
}

/// The message after its place, and below it the line that it is about.
impl From<&Problem> for Text {
    fn from(
        Problem {
            file,
            line,
            message,
            quoted,
            ..
        }: &Problem,
    ) -> Self {
        let (Some(file), Some(line)) = (file, *line) else {
            return message.clone();
        };
        let excerpt = (!quoted.is_empty()).then(|| Self::verbatim(format!("{line:>6} | {quoted}")));
        let placed = msg!("scenario-problem-at", file, line, message);
        Self::list(Joiner::Lines, [placed, excerpt.unwrap_or_default()])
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
    are_errors_cut_short: bool,
    are_warnings_cut_short: bool,
}

impl Problems {
    /// A single error with no place.
    pub fn one(message: impl Into<Text>) -> Self {
        let mut problems = Self::default();
        problems.error(&Place::default(), message);
        problems
    }

    pub fn error(&mut self, at: &Place, message: impl Into<Text>) {
        self.count += 1;
        note(
            &mut self.errors,
            &mut self.are_errors_cut_short,
            self.count,
            at,
            message.into(),
        );
    }

    pub fn warn(&mut self, at: &Place, message: impl Into<Text>) {
        self.warned += 1;
        note(
            &mut self.warnings,
            &mut self.are_warnings_cut_short,
            self.warned,
            at,
            message.into(),
        );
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
                self.errors
                    .sort_by_key(|error| (error.line.is_none(), error.file.clone(), error.line));
                Err(std::mem::take(self))
            }
        }
    }
}

fn note(list: &mut Vec<Problem>, is_cut_short: &mut bool, met: usize, at: &Place, message: Text) {
    if list.len() < MOST_LISTED && met < MOST_PLACED {
        let problem = Problem::new(at, message);
        if !list.contains(&problem) {
            list.push(problem);
        }
    } else if !*is_cut_short {
        *is_cut_short = true;
        list.push(Problem::new(
            &Place::default(),
            msg!("scenario-more-problems"),
        ));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::parse_toml;

    #[test]
    fn a_problem_is_shown_with_its_line() {
        let tree = parse_toml("a.toml", "x = 1\n  hul = 3 \n", &mut Problems::default()).unwrap();
        let problem = Problem::new(
            &tree.get("hul").unwrap().at,
            msg!("scenario-text-empty", key = "hul"),
        );
        assert_eq!(
            problem.to_string(),
            "a.toml:2: `hul` is empty\n     2 | hul = 3"
        );
        let json = serde_json::json!({"file": "a.toml", "line": 2, "message": "`hul` is empty"});
        assert_eq!(serde_json::json!(problem), json);
    }

    #[test]
    fn what_a_user_typed_is_made_printable_at_any_depth() {
        let key = Text::list(Joiner::Lines, ["a\u{1b}", "b\nc"]).capitalised();
        assert_eq!(
            Problems::one(msg!("scenario-text-empty", key)).to_string(),
            "`A\u{FFFD} b c` is empty"
        );
    }

    #[test]
    fn repeats_are_dropped_and_a_long_list_is_cut_short_once() {
        let mut problems = Problems::default();
        for number in (0..300).flat_map(|number| [number, number]) {
            problems.error(&Place::default(), Text::Number(number));
        }
        assert_eq!(problems.errors.len(), MOST_LISTED + 1);
        assert_eq!(
            problems.errors[MOST_LISTED].to_string(),
            "there are more; mend these first"
        );
        assert!(problems.is_full() && problems.warnings.is_empty());
    }
}
