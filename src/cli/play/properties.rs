//! What holds for any line that is given to a table, typed or as JSON. The seeded tests and the fuzz target call the
//! same code, which panics on a fault.

use serde_json::Value as Json;

use super::help::help;
use super::parse::{Typed, parse};
use super::{REFEREE, post, screen};
use crate::api::System;
use crate::games::Scenario;
use crate::scenario::Error;
use crate::store::Campaign;
use crate::table::{Command, Situation, Table, protocol};
use crate::testing::asserts::{assert_printable, assert_refusal, assert_same, assert_worded};

/// A table, with how it stood after the last line that it took.
pub struct Trial {
    pub table: Table,
    pub now: Situation,
    stored: Json,
}

impl Trial {
    pub fn at(table: Table) -> Result<Self, Error> {
        Ok(Self {
            now: table.situation(REFEREE, None)?,
            stored: table.fingerprint(),
            table,
        })
    }

    /// A line that is refused has a cause and changes nothing. One that is taken can be shown, undone and redone.
    /// Says whether it was taken.
    pub fn give(&mut self, line: &str) -> Result<bool, Error> {
        let is_taken = match line.starts_with('{') {
            true => self.send(line),
            false => self.type_in(line),
        };
        let before = std::mem::replace(&mut self.stored, self.table.fingerprint());
        if !is_taken {
            assert_same(&self.stored, &before, "not taken");
            return Ok(false);
        }
        let entry = self.now.entry;
        self.now = self.table.situation(REFEREE, None)?;
        assert!(!screen::question(&self.now).is_empty());
        assert!(!screen::status(&self.now, None).is_empty());
        if self.now.entry == entry + 1 {
            self.table.assert_undoes_to(&before, line);
        }
        Ok(true)
    }

    fn send(&mut self, line: &str) -> bool {
        let reply = protocol::answer_line(&mut self.table, line);
        let is_taken = reply["ok"] == true;
        if is_taken {
            assert!(reply["error"].is_null(), "{}", reply["error"]);
        } else {
            assert_printable(reply["error"].as_str().unwrap_or_default());
        }
        is_taken
    }

    /// As the terminal would, short of printing, making files and the wait for advice.
    fn type_in(&mut self, line: &str) -> bool {
        let Ok(typed) = parse(&self.table, &self.now, line).inspect_err(assert_refusal) else {
            return false;
        };
        match typed {
            Typed::Commands(commands) => {
                self.assert_spaces_change_nothing(line, &commands);
                let given = commands
                    .iter()
                    .filter(|command| !matches!(command, Command::Advice { .. }));
                return given.take_while(|command| self.submit(command)).count() > 0;
            }
            Typed::Status(ship) => assert!(!screen::status(&self.now, ship).is_empty()),
            Typed::Options(posts) => {
                assert!(
                    posts
                        .iter()
                        .all(|post| !post::options(post, true).is_empty())
                );
            }
            Typed::Hail(posts) => assert!(posts.iter().all(|post| !post::hail(post).is_empty())),
            Typed::Help(topic) => {
                assert!(help(&self.table, topic.as_deref()).try_words().is_some())
            }
            Typed::Log(_)
            | Typed::Report
            | Typed::Rules(_)
            | Typed::Save(_)
            | Typed::Nothing
            | Typed::Quit => {}
        }
        false
    }

    fn submit(&mut self, command: &Command) -> bool {
        let reply = self.table.submit(REFEREE, command);
        let lines = reply.iter().flat_map(|reply| &reply.log);
        lines.for_each(|line| assert_worded(&line.text));
        reply.inspect_err(assert_refusal).is_ok()
    }

    fn assert_spaces_change_nothing(&self, line: &str, commands: &[Command]) {
        // Those within a note or a value are kept.
        let unspaced = |commands: &[Command]| format!("{commands:?}").replace(' ', "");
        let spaced = format!(" {} ", line.replace(' ', "  "));
        let again = match parse(&self.table, &self.now, &spaced) {
            Ok(Typed::Commands(commands)) => commands,
            Ok(_) | Err(_) => Vec::new(),
        };
        assert_eq!(unspaced(&again), unspaced(commands), "with stray spaces");
    }
}

/// The first line names an example, and the next few are given to its table. Says whether any was taken.
pub fn commands(bytes: &[u8]) -> bool {
    const MOST_LINES: usize = 8;
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.lines();
    let Ok(scenario) = Scenario::example(lines.next().unwrap_or_default()) else {
        return false;
    };
    let played = Campaign::in_memory().and_then(|campaign| {
        let mut table = Table::new(campaign, &System)?;
        table.begin(&scenario, 1, false)?;
        let mut trial = Trial::at(table)?;
        let mut lines = lines.take(MOST_LINES);
        lines.try_fold(false, |was_taken, line| Ok(trial.give(line)? || was_taken))
    });
    assert!(played.is_ok(), "{played:?}");
    played == Ok(true)
}
