//! The argument parser's own headings and complaints, which it has only in English.

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command};

use super::output::{BOLD, styled};
use crate::scenario::Error;
use crate::text::{Joiner, Language, Text, id, msg, printable};

/// Parses the arguments. For `--help` and `--version` it prints, and ends the program.
pub fn matches(mut command: Command) -> Result<ArgMatches, Error> {
    if Language::current() == Language::English {
        return Ok(command.get_matches());
    }
    // This adds `--help`, `--version` and `help`, so that they can be reworded too.
    command.build();
    reworded(command)
        .try_get_matches()
        .map_err(|error| match complaint(&error) {
            Some(complaint) => Error::refused(msg!("cli-parser-try-help", complaint)),
            None => error.exit(),
        })
}

fn reworded(command: Command) -> Command {
    let usage = styled(BOLD.underline(), id!("cli-parser-usage"));
    let command = if command.get_name() == "help" {
        command.about(id!("cli-parser-help-command"))
    } else {
        command
    };
    command
        .help_template(format!(
            "{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(id!("cli-parser-commands").to_words())
        .mut_args(reworded_arg)
        .mut_subcommands(reworded)
}

fn reworded_arg(arg: Arg) -> Arg {
    let heading = if arg.is_positional() {
        id!("cli-parser-arguments")
    } else {
        id!("cli-parser-options")
    };
    let arg = arg.help_heading(heading.to_words());
    if matches!(arg.get_action(), ArgAction::Help) {
        return arg.help(id!("cli-parser-help")).long_help(None);
    }
    if matches!(arg.get_action(), ArgAction::Version) {
        return arg.help(id!("cli-parser-version"));
    }
    if !arg.get_action().takes_values() {
        return arg;
    }
    let default = arg
        .get_default_values()
        .first()
        .map(|value| msg!("cli-parser-default", value = value.to_string_lossy()));
    let choices = arg.get_possible_values();
    let values = Text::list(
        Joiner::Comma,
        choices
            .iter()
            .filter(|value| !value.is_hide_set())
            .map(|value| value.get_name()),
    );
    let values = (!values.is_empty()).then(|| msg!("cli-parser-values", values));
    let help = arg.get_help().map(|help| Text::verbatim(help.to_string()));
    let help = Text::list(Joiner::Space, [help, default, values].into_iter().flatten());
    arg.help(help.to_words())
        .hide_default_value(true)
        .hide_possible_values(true)
}

/// `None` for what is no complaint, or too rare to have words of ours.
fn complaint(error: &clap::Error) -> Option<Text> {
    let part = |kind| {
        error
            .get(kind)
            .map(ContextValue::to_string)
            .map(|text| printable(&text))
            .filter(|text| !text.is_empty())
    };
    let hinted = |complaint: Text, kind| {
        let hint = part(kind).map(|name| msg!("common-hint-near", name));
        Text::list(Joiner::Semicolon, [complaint].into_iter().chain(hint))
    };
    let argument = part(ContextKind::InvalidArg);
    let kind = error.kind();
    Some(if kind == ErrorKind::InvalidSubcommand {
        let typed = part(ContextKind::InvalidSubcommand)?;
        hinted(
            msg!("cli-parser-no-such-command", typed),
            ContextKind::SuggestedSubcommand,
        )
    } else if kind == ErrorKind::UnknownArgument {
        hinted(
            msg!("cli-parser-unexpected", argument = argument?),
            ContextKind::SuggestedArg,
        )
    } else if kind == ErrorKind::MissingRequiredArgument {
        msg!("cli-parser-missing", argument = argument?)
    } else if kind == ErrorKind::ArgumentConflict {
        match part(ContextKind::PriorArg).filter(|other| Some(other) != argument.as_ref()) {
            Some(other) => msg!("cli-parser-conflict", argument = argument?, other),
            None => msg!("cli-parser-twice", argument = argument?),
        }
    } else if [ErrorKind::InvalidValue, ErrorKind::ValueValidation].contains(&kind) {
        let complaint = match part(ContextKind::InvalidValue) {
            Some(typed) => msg!("cli-parser-bad-value", argument = argument?, typed),
            None => msg!("cli-parser-no-value", argument = argument?),
        };
        let expected =
            part(ContextKind::ValidValue).map(|names| msg!("common-hint-expected", names));
        let cause = std::error::Error::source(error).map(|cause| {
            if cause.is::<std::num::ParseIntError>() {
                msg!("common-number-not-digits")
            } else {
                Text::verbatim(printable(&cause.to_string()))
            }
        });
        Text::list(
            Joiner::Semicolon,
            [Some(complaint), expected, cause].into_iter().flatten(),
        )
    } else {
        return None;
    })
}
