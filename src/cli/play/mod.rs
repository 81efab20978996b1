//! `play`: the table in a terminal, or over JSON lines.

mod deck;
mod editor;
pub(super) mod help;
mod names;
mod opening;
mod order;
mod parse;
mod post;
#[cfg(any(test, feature = "internals"))]
pub(super) mod properties;
mod screen;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use self::editor::Editor;
use self::opening::Opened;
use self::parse::{Typed, parse};
use super::arguments::Play;
use super::home;
use super::input::read_line;
use super::output::{
    BOLD, DIM, complain, file_name, indented, note, print_log, quoted, say, say_wrapped, styled,
};
use super::source::open_campaign;
use crate::engine::LogLine;
use crate::scenario::Error;
use crate::store::Access;
use crate::table::{Command, Situation, Table, Viewer, protocol};
use crate::text::{self, Joiner, Text, msg};

const REFEREE: &Viewer = &Viewer::Referee;

pub fn run(arguments: &Play) -> Result<(), Error> {
    let Opened {
        mut table,
        file,
        is_resumed,
    } = opening::open(arguments)?;
    if arguments.json {
        table.situation(REFEREE, None)?;
        say(protocol::greeting(&table).to_string())?;
        while let Some(line) = read_line()? {
            if !line.trim().is_empty() {
                say(protocol::answer_line(&mut table, &line).to_string())?;
            }
        }
        return Ok(());
    }
    let situation = table.situation(REFEREE, None)?;
    if is_resumed {
        say(styled(
            BOLD,
            msg!("play-recap", title = text::title(&situation.title)),
        ))?;
        tell(&table.recap(REFEREE), arguments.verbose)?;
    } else {
        tell(&table.story(REFEREE).lines, arguments.verbose)?;
    }
    show_ships(&situation)?;
    let kept = file.as_deref().map_or(msg!("play-not-kept"), |file| {
        msg!("play-kept", file = file_name(file))
    });
    say_wrapped(&styled(DIM, kept))?;
    Terminal {
        table,
        file,
        verbose: arguments.verbose,
        shown: String::new(),
    }
    .run()
}

fn show_ships(situation: &Situation) -> Result<(), Error> {
    say_wrapped(&format!("\n{}", screen::status(situation, None)))
}

/// Prints lines, and marks those that are not to be read aloud as they stand.
fn tell(lines: &[LogLine], verbose: bool) -> Result<(), Error> {
    let marked = |line: &LogLine| LogLine {
        text: Text::list(
            Joiner::Space,
            [line.text.clone(), line.aside().unwrap_or_default()],
        ),
        ..line.clone()
    };
    print_log(&lines.iter().map(marked).collect::<Vec<_>>(), verbose)
}

struct Terminal {
    table: Table,
    file: Option<PathBuf>,
    verbose: bool,
    /// The question on the screen, which is not printed again.
    shown: String,
}

impl Terminal {
    fn run(&mut self) -> Result<(), Error> {
        let mut editor = Editor::new();
        let mut was_warned = false;
        loop {
            let situation = self.table.situation(REFEREE, None)?;
            let question = screen::question(&situation);
            if std::mem::replace(&mut self.shown, question.clone()) != question {
                say_wrapped(&format!("\n{question}"))?;
            }
            let line = editor.read(
                &screen::prompt(&situation),
                help::completions(&self.table, &situation),
            )?;
            let typed = line.map_or(Ok(Typed::Quit), |line| {
                parse(&self.table, &situation, &line)
            });
            let is_at_risk =
                self.file.is_none() && situation.entry > 0 && situation.outcome.is_none();
            let asks_first = is_at_risk && editor.is_interactive() && !was_warned;
            was_warned = matches!(typed, Ok(Typed::Quit));
            match typed {
                Ok(Typed::Quit) if asks_first => {
                    note(msg!("play-quit-unkept"));
                }
                Ok(Typed::Quit) => break,
                typed => typed
                    .and_then(|typed| self.carry_out(typed, &situation))
                    .unwrap_or_else(|error| complain(&error)),
            }
        }
        if let Some(file) = &self.file {
            note(msg!("play-saved", file = quoted(&file.to_string_lossy())));
        }
        Ok(())
    }

    fn carry_out(&mut self, typed: Typed, situation: &Situation) -> Result<(), Error> {
        match typed {
            Typed::Commands(commands) => {
                commands.iter().try_for_each(|command| self.submit(command))
            }
            Typed::Status(ship) => say_wrapped(&screen::status(situation, ship)),
            Typed::Options(posts) => say_wrapped(
                &posts
                    .iter()
                    .map(|post| post::options(post, true))
                    .collect::<Vec<_>>()
                    .join("\n"),
            ),
            Typed::Hail(posts) => posts
                .iter()
                .try_for_each(|post| say_wrapped(&post::hail(post))),
            Typed::Report => self.report(),
            Typed::Log(most) => tell(
                &self
                    .table
                    .log(REFEREE, most)
                    .into_iter()
                    .map(|(_, line)| line)
                    .collect::<Vec<_>>(),
                self.verbose,
            ),
            Typed::Rules(id) => super::reference::rules(Some(&id), false),
            Typed::Help(topic) => {
                say_wrapped(&help::help(&self.table, topic.as_deref()).to_words())
            }
            Typed::Save(file) => self.save(&home::expanded(file.into())),
            Typed::Nothing | Typed::Quit => {
                self.shown.clear();
                Ok(())
            }
        }
    }

    fn submit(&mut self, command: &Command) -> Result<(), Error> {
        let was_under_way = self.table.is_under_way();
        let reply = self.table.submit(REFEREE, command)?;
        if matches!(command, Command::Advice { .. }) {
            return say_wrapped(&post::advice(&reply.advice));
        }
        if reply.log.is_empty() || matches!(command, Command::Redo { .. }) {
            say_wrapped(&styled(DIM, indented(2, &reply.done)))?;
        }
        tell(&reply.log, self.verbose)?;
        if matches!(command, Command::Dice { real: true, .. }) {
            let situation = self.table.situation(REFEREE, None)?;
            if situation.entry == 0 && situation.can_reroll {
                say_wrapped(&styled(DIM, indented(2, msg!("play-opening-rolled"))))?;
            }
        }
        if was_under_way && !self.table.is_under_way() {
            say("")?;
            self.report()?;
        } else if reply.log.iter().any(|line| line.event == "round") {
            show_ships(&self.table.situation(REFEREE, None)?)?;
        }
        Ok(())
    }

    fn report(&self) -> Result<(), Error> {
        let file = self.file.as_deref().map(file_name);
        super::summary::print_text(&self.table.after_action(REFEREE)?, file.as_deref())
    }

    fn save(&mut self, file: &Path) -> Result<(), Error> {
        self.table.campaign().save_as(file)?;
        self.table = Table::new(open_campaign(file, Access::Write)?, self.table.platform())?;
        self.file = Some(file.into());
        say(msg!("play-now-kept", file = file_name(file)))
    }
}
