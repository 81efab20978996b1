//! `play`: the table in a terminal, or over JSON lines.

mod editor;
pub(super) mod help;
mod order;
mod screen;
#[cfg(test)]
mod tests;
mod whom;
mod words;

use std::path::{Path, PathBuf};

use self::editor::Editor;
use self::words::Typed;
use super::arguments::Play;
use super::input::read_line;
use super::output::{BOLD, DIM, complain, note, print_lines, quoted, say, styled, tell, warn};
use super::source::{is_own_campaign, load};
use crate::Error;
use crate::campaign::{Access, Campaign};
use crate::dice::fresh_seed;
use crate::referee::{Command, Situation, Table, Viewer, protocol};

const REFEREE: &Viewer = &Viewer::Referee;

pub fn run(arguments: &Play) -> Result<(), Error> {
    let source = &arguments.source;
    let (mut table, file, resumes) =
        if Campaign::is_database(&source.scenario) { resume(arguments)? } else { begin(arguments)? };
    if arguments.json {
        table.situation(REFEREE, None)?;
        say(protocol::greeting(&table))?;
        while let Some(line) = read_line()? {
            if !line.trim().is_empty() {
                say(protocol::answer_line(&mut table, &line))?;
            }
        }
        return Ok(());
    }
    let situation = table.situation(REFEREE, None)?;
    if resumes {
        say(styled(BOLD, format!("{}: where we left off", situation.title)))?;
        print_lines(&table.recap(&Viewer::Referee), arguments.verbose)?;
    } else {
        print_lines(&table.story(REFEREE).lines, arguments.verbose)?;
    }
    say(format!("\n{}", screen::status(&situation, None)))?;
    let kept = file.as_ref().map_or("This battle is not being kept: `save FILE` keeps it.".into(), |file| {
        format!("Every input is saved to {}.", file.display())
    });
    say(styled(DIM, format!("{kept} `help` lists the commands.")))?;
    Terminal { table, file, verbose: arguments.verbose, shown: String::new() }.converse()
}

/// A table, the file that it is kept in, and whether its battle was begun before now.
type Opened = (Table, Option<PathBuf>, bool);

fn resume(arguments: &Play) -> Result<Opened, Error> {
    let source = &arguments.source;
    if arguments.save.as_ref().is_some_and(|save| *save != source.scenario)
        || arguments.seed.is_some()
        || !source.set.is_empty()
        || !source.tactic.is_empty()
    {
        return Err(Error::refused(
            "a campaign resumes just as it was, so --save, --seed, --set and --tactic do not apply; use a ruling",
        ));
    }
    Ok((Table::new(Campaign::open(&source.scenario, Access::Write)?)?, Some(source.scenario.clone()), true))
}

fn begin(arguments: &Play) -> Result<Opened, Error> {
    let (source, file) = (&arguments.source, arguments.save.clone().or(arguments.source.campaign.clone()));
    let scenario = load(source, file.as_deref())?;
    let mut table =
        Table::new(file.as_deref().map_or_else(Campaign::in_memory, |file| Campaign::open(file, Access::Create))?)?;
    if table.is_fighting(&scenario) {
        note("That battle is still under way, and goes on. To start it afresh, `end` it first.");
        return Ok((table, file, true));
    }
    let is_own = file.as_deref().is_some_and(|file| is_own_campaign(source, file));
    table.begin(&scenario, arguments.seed.unwrap_or_else(fresh_seed), is_own)?.iter().for_each(warn);
    Ok((table, file, false))
}

struct Terminal {
    table: Table,
    file: Option<PathBuf>,
    verbose: bool,
    /// The question on the screen, which is not printed again.
    shown: String,
}

impl Terminal {
    fn converse(&mut self) -> Result<(), Error> {
        let (mut editor, mut was_warned) = (Editor::new(), false);
        loop {
            let situation = self.table.situation(REFEREE, None)?;
            let question = screen::question(&situation);
            if std::mem::replace(&mut self.shown, question.clone()) != question {
                tell(&format!("\n{question}"))?;
            }
            let line = editor.read(&screen::prompt(&situation), help::completions(&self.table, &situation))?;
            let typed = line.map_or(Ok(Typed::Quit), |line| words::understand(&self.table, &situation, &line));
            let is_at_risk = self.file.is_none() && situation.entry > 0 && situation.outcome.is_none();
            let asks_first = is_at_risk && editor.is_interactive() && !was_warned;
            was_warned = matches!(typed, Ok(Typed::Quit));
            match typed {
                Ok(Typed::Quit) if asks_first => {
                    note("This battle is not being kept. `save FILE` keeps it, and `quit` again lets it go.");
                }
                Ok(Typed::Quit) => break,
                typed => typed.and_then(|typed| self.obey(typed, &situation)).unwrap_or_else(|error| complain(&error)),
            }
        }
        if let Some(file) = &self.file {
            note(format!("Saved. To go on: hardpoint play {}", quoted(&file.to_string_lossy())));
        }
        Ok(())
    }

    fn obey(&mut self, typed: Typed, situation: &Situation) -> Result<(), Error> {
        match typed {
            Typed::Commands(commands) => commands.iter().try_for_each(|command| self.submit(command)),
            Typed::Status(ship) => say(screen::status(situation, ship)),
            Typed::Options(posts) => {
                tell(&posts.iter().map(|post| screen::post(post, true)).collect::<Vec<_>>().join("\n"))
            }
            Typed::Log(most) => print_lines(
                &self.table.log(REFEREE, most).into_iter().map(|(_, line)| line).collect::<Vec<_>>(),
                self.verbose,
            ),
            Typed::Rules(id) => super::reference::rules(Some(&id), false),
            Typed::Help(topic) => say(help::help(&self.table, topic.as_deref())),
            Typed::Save(file) => self.save(Path::new(&file)),
            Typed::Nothing | Typed::Quit => {
                self.shown.clear();
                Ok(())
            }
        }
    }

    fn submit(&mut self, command: &Command) -> Result<(), Error> {
        let reply = self.table.submit(REFEREE, command)?;
        if matches!(command, Command::Advice { .. }) {
            return say(screen::advice(&reply.advice));
        }
        if reply.log.is_empty() || matches!(command, Command::Redo { .. }) {
            say(styled(DIM, format!("  {}", reply.done)))?;
        }
        print_lines(&reply.log, self.verbose)?;
        if reply.log.iter().any(|line| line.event == "round") {
            say(format!("\n{}", screen::status(&self.table.situation(REFEREE, None)?, None)))?;
        }
        Ok(())
    }

    fn save(&mut self, file: &Path) -> Result<(), Error> {
        self.table.campaign().save_as(file)?;
        (self.table, self.file) = (Table::new(Campaign::open(file, Access::Write)?)?, Some(file.into()));
        say(format!("Every input is now saved to {}.", file.display()))
    }
}
