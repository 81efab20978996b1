//! The command line. No rule lives here, and nothing here asks which game it is.

mod arguments;
mod balance;
mod campaign;
mod odds;
mod output;
mod play;
mod reference;
mod run;
mod serve;
mod sim;

use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};

use self::arguments::{Arguments, Command, SchemaKind, Source};
use self::output::{print_json, say, warn};
use crate::campaign::{Access, Campaign};
use crate::engine::Sources;
use crate::games::examples;
use crate::input::{fold, suggest};
use crate::{Error, Scenario};

/// The whole command line, with the subcommands that the games add.
fn command() -> clap::Command {
    Arguments::command().subcommand(odds::command()).mut_subcommand("campaign", campaign::with_chores)
}

/// Exits with 0 on success, 2 for a wrong call or refused input, and 1 for anything else.
pub fn main() -> ExitCode {
    let matches = command().get_matches();
    let done = match matches.subcommand() {
        Some(("odds", matches)) => odds::run(matches),
        Some(("campaign", matches)) => campaign::run(matches),
        _ => Arguments::from_arg_matches(&matches)
            .map_err(|error| Error::refused(error.to_string()))
            .and_then(|arguments| dispatch(arguments.command)),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            output::complain(&error);
            ExitCode::from(if matches!(error, Error::Refused(_)) { 2 } else { 1 })
        }
    }
}

fn dispatch(command: Command) -> Result<(), Error> {
    match command {
        Command::Serve(arguments) => serve::run(arguments),
        Command::Play(arguments) => play::run(&arguments),
        Command::Run(arguments) => run::run(&arguments),
        Command::Log(arguments) => run::log(&arguments),
        Command::Sim(arguments) => sim::run(&arguments),
        Command::Balance(arguments) => balance::run(&arguments),
        Command::Check { source, json } => reference::check(&load_quietly(&source, None)?, json),
        Command::Import { file, json } => reference::import(&file, json),
        Command::Ships { name, json } => reference::ships(name.as_deref(), json),
        Command::Rules { id, json } => reference::rules(id.as_deref(), json),
        Command::Examples { name } => reference::examples(name.as_deref()),
        Command::Schema { of: SchemaKind::Scenario } => print_json(&crate::schema::scenario_schema()),
        Command::Schema { of: SchemaKind::Protocol } => print_json(&crate::referee::protocol::schema()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut self::command(), "hardpoint", &mut script);
            say(String::from_utf8_lossy(&script))
        }
        Command::Campaign(_) => Ok(()),
    }
}

/// A scenario file, or else a built-in example. `saving_to` stands in for `--campaign` if that is not given.
fn load_quietly(source: &Source, saving_to: Option<&Path>) -> Result<Scenario, Error> {
    let campaign = source.campaign.as_deref().or(saving_to.filter(|path| Campaign::is_database(path)));
    let ships = campaign.map(|path| Campaign::open(path, Access::Read)?.ship_keys()).transpose()?;
    let (path, typed) = (&source.scenario, source.scenario.to_string_lossy());
    let scenario = match examples().find(|(name, _)| *name == fold(&typed) && !typed.contains(['.', '/'])) {
        Some((name, text)) if !path.is_file() => Scenario::from_bytes(name, text.as_bytes(), &Sources::default())?,
        None if !path.exists() && !typed.contains(['.', '/', '\\']) => {
            return Err(Error::refused(format!(
                "there is no file or example \"{typed}\"; {}",
                suggest(&typed, examples().map(|(name, _)| name))
            )));
        }
        _ => Scenario::from_file(path, ships)?,
    };
    scenario.changed(|document| {
        source.set.iter().try_for_each(|change| document.change(change))?;
        source.tactic.iter().try_for_each(|given| {
            let (side, tactic) = given
                .rsplit_once('=')
                .ok_or_else(|| format!("--tactic is SIDE=NAME, such as Pirates=fight, not \"{given}\""))?;
            document.set_for_side(side.trim(), "tactic", tactic)
        })
    })
}

fn load(source: &Source, saving_to: Option<&Path>) -> Result<Scenario, Error> {
    let scenario = load_quietly(source, saving_to)?;
    scenario.warnings().iter().for_each(warn);
    Ok(scenario)
}

/// Whether the ships that a scenario takes from a campaign came from the one that it is saved to.
fn is_own_campaign(source: &Source, saving_to: &Path) -> bool {
    source.campaign.as_ref().is_none_or(|path| path.canonicalize().ok() == saving_to.canonicalize().ok())
}
