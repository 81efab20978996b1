//! The command line. No rule lives here, and nothing here asks which game it is.

mod arguments;
mod balance;
mod campaign;
mod campaign_folder;
mod chores;
mod double_click;
mod fields;
mod history;
mod home;
mod import;
mod input;
mod language;
mod odds;
mod output;
mod parser_words;
mod play;
mod progress;
#[cfg(test)]
mod promised;
mod reference;
mod report;
mod run;
mod serve;
mod sim;
mod source;
mod summary;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};

use self::arguments::{Arguments, Command, SchemaKind};
use self::output::{print_json, say};
#[cfg(feature = "internals")]
pub use self::play::properties::commands;
use self::source::load_quietly;
use crate::scenario::Error;
use crate::text::Text;

/// The whole command line, with the subcommands that the games add.
fn command() -> clap::Command {
    language::add_to(Arguments::command())
        .subcommand(odds::command())
        .mut_subcommand("campaign", chores::add_to)
}

/// Exits with 0 on success, 2 for a wrong call or refused input, and 1 for anything else.
pub fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    language::chosen(&arguments, sys_locale::get_locale()).scope(run_command)
}

fn run(matches: &clap::ArgMatches) -> Result<(), Error> {
    match matches.subcommand() {
        Some(("odds", matches)) => odds::run(matches),
        Some(("campaign", matches)) => campaign::run(matches),
        _ => Arguments::from_arg_matches(matches)
            .map_err(|error| wrong_call(&error))
            .and_then(|arguments| dispatch(arguments.command)),
    }
}

fn run_command() -> ExitCode {
    if double_click::is_one() {
        return double_click::run();
    }
    match parser_words::matches(home::in_every_path(command())).and_then(|matches| run(&matches)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            output::complain(&error);
            ExitCode::from(if matches!(error, Error::Refused(_)) {
                2
            } else {
                1
            })
        }
    }
}

fn wrong_call(error: &clap::Error) -> Error {
    Error::refused(Text::verbatim(error.to_string()))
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
        Command::Import { file, json } => import::run(&file, json),
        Command::Ships { name, json } => reference::ships(name.as_deref(), json),
        Command::Rules { id, json } => reference::rules(id.as_deref(), json),
        Command::Examples { name } => reference::examples(name.as_deref()),
        Command::Schema {
            of: SchemaKind::Scenario,
        } => print_json(&crate::games::scenario_schema()),
        Command::Schema {
            of: SchemaKind::Protocol,
        } => print_json(&crate::table::protocol::schema()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut self::command(), "hardpoint", &mut script);
            say(String::from_utf8_lossy(&script))
        }
        Command::Campaign(_) => Ok(()),
    }
}
