//! A game's named fields as flags.

use clap::{Arg, ArgAction, ArgMatches};
use serde_json::{Value as Json, json};

use crate::input::{Field, Kind};

pub fn flag(field: &Field) -> Arg {
    let arg = Arg::new(field.key).long(field.key.replace('_', "-")).help(field.help.trim_end_matches('.'));
    let arg = field.aliases.iter().fold(arg, |arg, alias| arg.alias(alias.replace('_', "-")));
    match field.kind {
        Kind::Flag => arg.action(ArgAction::SetTrue),
        Kind::List(_) => arg.action(ArgAction::Append).allow_negative_numbers(true).value_name("N"),
        Kind::Number(..) => arg.required(field.required).allow_negative_numbers(true).value_name("N"),
        _ => arg.required(field.required).value_name(field.key.to_uppercase()),
    }
}

/// The fields that were given, by key.
pub fn given(matches: &ArgMatches, fields: &[Field]) -> Json {
    let value = |field: &Field| match field.kind {
        Kind::Flag => matches.get_flag(field.key).then_some(json!(true)),
        Kind::List(_) => matches.get_many::<String>(field.key).map(|values| values.cloned().collect()),
        _ => matches.get_one::<String>(field.key).map(|value| json!(value)),
    };
    fields.iter().filter_map(|field| Some((field.key, value(field)?))).collect()
}
