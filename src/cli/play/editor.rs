//! Line editing, history and completion on a terminal; plain lines from a pipe.

use std::io::IsTerminal;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{
    CompletionType, Config, Context, Helper, highlight::Highlighter, hint::Hinter,
    validate::Validator,
};

use crate::cli::input::read_line;
use crate::cli::output::note;
use crate::scenario::Error;
use crate::text::msg;

/// Every word that means something now.
struct Vocabulary(Vec<String>);

impl Completer for Vocabulary {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let before = line.get(..cursor).unwrap_or(line);
        let start = before.rfind(' ').map_or(0, |space| space + 1);
        let begun = before[start..].to_lowercase();
        Ok((
            start,
            self.0
                .iter()
                .filter(|word| word.to_lowercase().starts_with(&begun))
                .cloned()
                .collect(),
        ))
    }
}

impl Hinter for Vocabulary {
    type Hint = String;
}
impl Highlighter for Vocabulary {}
impl Validator for Vocabulary {}
impl Helper for Vocabulary {}

pub struct Editor(Option<rustyline::Editor<Vocabulary, DefaultHistory>>);

impl Editor {
    pub fn new() -> Self {
        let config = Config::builder()
            .auto_add_history(true)
            .completion_type(CompletionType::List)
            .build();
        Self(
            std::io::stdin()
                .is_terminal()
                .then(|| rustyline::Editor::with_config(config).ok())
                .flatten(),
        )
    }

    pub fn is_interactive(&self) -> bool {
        self.0.is_some()
    }

    /// `None` at the end of the input. Ctrl-C only clears the line, so that a slip cannot lose a battle that is not being kept.
    pub fn read(&mut self, prompt: &str, words: Vec<String>) -> Result<Option<String>, Error> {
        let Some(editor) = &mut self.0 else {
            return read_line();
        };
        editor.set_helper(Some(Vocabulary(words)));
        loop {
            match editor.readline(prompt) {
                Ok(line) => return Ok(Some(line)),
                Err(ReadlineError::Eof) => return Ok(None),
                Err(ReadlineError::Interrupted) => note(msg!("play-interrupted")),
                Err(error) => {
                    return Err(Error::Failed(msg!(
                        "play-cannot-read-terminal",
                        error = error.to_string()
                    )));
                }
            }
        }
    }
}
