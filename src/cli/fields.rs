//! A game's named fields as flags.

use clap::{Arg, ArgAction, ArgMatches};
use serde_json::{Value as Json, json};

use crate::scenario::{Field, Kind};

/// A field's help, without its full stop, as `--help` has every line.
pub fn help_of(field: &Field) -> String {
    field.help.to_words().trim_end_matches('.').into()
}

pub fn flag(field: &Field) -> Arg {
    let arg = Arg::new(field.key)
        .long(field.key.replace('_', "-"))
        .help(help_of(field));
    let arg = field
        .aliases
        .iter()
        .fold(arg, |arg, alias| arg.alias(alias.replace('_', "-")));
    match field.kind {
        Kind::Flag => arg.action(ArgAction::SetTrue),
        Kind::List(_) => arg
            .action(ArgAction::Append)
            .allow_negative_numbers(true)
            .value_name("N"),
        Kind::Number(..) => arg
            .required(field.required)
            .allow_negative_numbers(true)
            .value_name("N"),
        Kind::Text
        | Kind::Choice(_)
        | Kind::Table(_)
        | Kind::Either(_)
        | Kind::Levels
        | Kind::Ship
        | Kind::Person => arg
            .required(field.required)
            .value_name(field.key.to_uppercase()),
    }
}

/// The fields that were given, by key.
pub fn given(matches: &ArgMatches, fields: &[Field]) -> Json {
    let value = |field: &Field| {
        if matches!(field.kind, Kind::Flag) {
            matches.get_flag(field.key).then_some(json!(true))
        } else if matches!(field.kind, Kind::List(_)) {
            matches
                .get_many::<String>(field.key)
                .map(|values| values.cloned().collect())
        } else {
            matches
                .get_one::<String>(field.key)
                .map(|value| json!(value))
        }
    };
    fields
        .iter()
        .filter_map(|field| Some((field.key, value(field)?)))
        .collect()
}
