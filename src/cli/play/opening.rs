//! Which battle `play` sits down at: a new one, a prepared encounter, or one that was left unfinished.

use std::io::IsTerminal;
use std::path::PathBuf;

use crate::api::System;
use crate::cli::arguments::{KeptShips, Play};
use crate::cli::input::read_line;
use crate::cli::output::{file_name, note, warn, wrapped};
use crate::cli::source::{is_own_campaign, load, open_campaign, seed_or_fresh, with_ships_of};
use crate::scenario::Error;
use crate::store::{Access, Campaign};
use crate::table::{Keep, Resumed, Table, prepare};
use crate::text::{Text, fold, msg};

pub struct Opened {
    pub table: Table,
    /// Where it is kept, if it is.
    pub file: Option<PathBuf>,
    /// Whether its battle was begun before now.
    pub is_resumed: bool,
}

pub fn open(arguments: &Play) -> Result<Opened, Error> {
    let file = &arguments.source.scenario;
    match (Campaign::is_database(file), &arguments.encounter) {
        (true, Some(title)) => begin_encounter(arguments, title),
        (true, None) => resume(arguments),
        (false, None) if arguments.battle.is_none() => begin_scenario(arguments),
        (false, _) => Err(Error::refused(msg!(
            "play-needs-campaign",
            file = file_name(file)
        ))),
    }
}

fn begin_scenario(arguments: &Play) -> Result<Opened, Error> {
    let source = &arguments.source;
    let file = arguments.save.clone().or(source.campaign.clone());
    let scenario = load(source, file.as_deref())?;
    let campaign = file.as_deref().map_or_else(Campaign::in_memory, |file| {
        open_campaign(file, Access::Create)
    })?;
    let mut table = Table::new(campaign, &System)?;
    let is_resumed = table.is_fighting(&scenario);
    if is_resumed {
        note(msg!("play-still-under-way"));
    } else {
        let is_own = file
            .as_deref()
            .is_some_and(|file| is_own_campaign(source, file));
        // Changes on the command line are to the ships as written, so those are then the ones meant.
        // A program, too, gets the ships that it gave.
        let scenario = if is_own && source.set.is_empty() && !arguments.json {
            with_ships_of(table.campaign(), &scenario)?
        } else {
            scenario
        };
        table
            .begin(&scenario, seed_or_fresh(arguments.seed), is_own)?
            .iter()
            .for_each(warn);
    }
    Ok(Opened {
        table,
        file,
        is_resumed,
    })
}

/// Whether flags ask for another file or other ships, which a campaign's own battle or encounter cannot have.
fn asks_for_changes(Play { source, save, .. }: &Play) -> bool {
    save.as_ref().is_some_and(|save| *save != source.scenario)
        || !source.set.is_empty()
        || !source.tactic.is_empty()
}

fn begin_encounter(arguments: &Play, title: &str) -> Result<Opened, Error> {
    let file = &arguments.source.scenario;
    if asks_for_changes(arguments) || !is_own_campaign(&arguments.source, file) {
        return Err(Error::refused(msg!("play-encounter-as-prepared")));
    }
    let mut table = Table::new(open_campaign(file, Access::Write)?, &System)?;
    let scenario = prepare::scenario_titled(table.campaign(), title)?;
    scenario.warnings().iter().for_each(warn);
    let is_resumed = table.is_fighting(&scenario);
    if is_resumed {
        note(msg!("play-still-under-way"));
    } else {
        prepare::begin_titled(&mut table, title, seed_or_fresh(arguments.seed))?
            .iter()
            .for_each(warn);
    }
    Ok(Opened {
        table,
        file: Some(file.clone()),
        is_resumed,
    })
}

fn resume(arguments: &Play) -> Result<Opened, Error> {
    if asks_for_changes(arguments) || arguments.seed.is_some() {
        return Err(Error::refused(msg!("play-resumes-as-it-was")));
    }
    let file = &arguments.source.scenario;
    let mut table = Table::new(open_campaign(file, Access::Write)?, &System)?;
    if let Some(number) = arguments.battle {
        let mut keep = arguments.keep.map(|kept| match kept {
            KeptShips::Battle => Keep::Battle,
            KeptShips::Campaign => Keep::Campaign,
        });
        loop {
            match table.resume(number, keep)? {
                Resumed::Done(warnings) => {
                    warnings.iter().for_each(warn);
                    break;
                }
                Resumed::MustChoose(question) => keep = Some(ask_which_to_keep(&question)?),
            }
        }
    }
    Ok(Opened {
        table,
        file: Some(file.clone()),
        is_resumed: true,
    })
}

/// Only a terminal is asked, since a pipe's lines are meant for the battle.
fn ask_which_to_keep(question: &Text) -> Result<Keep, Error> {
    if !std::io::stdin().is_terminal() {
        return Err(Error::refused(msg!("play-keep-by-flag", question)));
    }
    note(wrapped(&question.to_words(), textwrap::termwidth()));
    loop {
        note(msg!("play-keep-by-typing"));
        let line = read_line()?.filter(|line| !line.trim().is_empty());
        if let Ok(keep) = fold(&line.ok_or_else(|| msg!("play-keep-unanswered"))?).parse() {
            return Ok(keep);
        }
    }
}
