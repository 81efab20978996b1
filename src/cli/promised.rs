//! Pins every word that a user types: commands, flags, rulings and scenario keys, with their other spellings.
//! To accept an addition, run `cargo test promised` with `HARDPOINT_ACCEPT=1`, and commit `tests/promised`.

#[path = "../../tests/support/promise.rs"]
mod promise;

use self::promise::Promises;
use super::play::help::COMMANDS;
use crate::games::GAMES;
use crate::scenario::{Document, ENTRANT_FIELDS, Field, Kind, STAND_IN, TOP_FIELDS};
use crate::table::rulings_of;
use crate::text::slug;

fn add_command(promises: &mut Promises, path: &str, command: &clap::Command) {
    promises.add(
        path,
        ["command"].into_iter().chain(command.get_all_aliases()),
    );
    for arg in command.get_arguments().filter(|arg| arg.get_id() != "help") {
        let subject = match arg.get_long() {
            Some(long) => format!("{path} --{long}"),
            None => format!("{path} #{}", arg.get_index().unwrap()),
        };
        promises.add(
            &subject,
            [if arg.is_required_set() {
                "required"
            } else {
                "optional"
            }],
        );
        promises.add(&subject, arg.get_short().map(|short| format!("-{short}")));
        promises.add(
            &subject,
            arg.get_all_aliases()
                .into_iter()
                .flatten()
                .map(|alias| format!("--{alias}")),
        );
        if arg.get_action().takes_values() {
            promises.add(
                &subject,
                arg.get_value_names()
                    .into_iter()
                    .flatten()
                    .map(|name| format!("<{name}>")),
            );
            promises.add(
                &subject,
                matches!(arg.get_action(), clap::ArgAction::Append).then_some("repeats"),
            );
            promises.add(
                &subject,
                arg.get_default_values()
                    .iter()
                    .map(|value| format!("default={}", value.display())),
            );
            promises.add(
                &subject,
                arg.get_possible_values()
                    .iter()
                    .map(|value| format!("'{}'", value.get_name())),
            );
        }
    }
    for inner in command
        .get_subcommands()
        .filter(|inner| inner.get_name() != "help")
    {
        add_command(promises, &format!("{path} {}", inner.get_name()), inner);
    }
}

fn add_field(promises: &mut Promises, path: &str, field: &Field) {
    let subject = format!("{path}{}", field.key);
    promises.add(&subject, field.required.then_some("required"));
    promises.add(
        &subject,
        field.aliases.iter().map(|alias| format!("or={alias}")),
    );
    add_kind(promises, &subject, &field.kind);
}

fn add_kind(promises: &mut Promises, subject: &str, kind: &Kind) {
    match kind {
        Kind::Flag => promises.add(subject, ["flag"]),
        Kind::Number(..) => promises.add(subject, ["number"]),
        Kind::Text | Kind::Ship | Kind::Person => promises.add(subject, ["text"]),
        Kind::Levels => promises.add(subject, ["levels"]),
        Kind::Choice(words) => {
            promises.add(
                subject,
                words
                    .iter()
                    .flat_map(|word| word.split('|'))
                    .map(|word| format!("'{word}'")),
            );
        }
        Kind::List(item) => {
            promises.add(subject, ["list"]);
            add_kind(promises, subject, item);
        }
        Kind::Table(fields) => {
            promises.add(subject, ["table"]);
            fields
                .iter()
                .for_each(|field| add_field(promises, &format!("{subject}."), field));
        }
        Kind::Either(kinds) => kinds
            .iter()
            .for_each(|kind| add_kind(promises, subject, kind)),
    }
}

#[test]
fn the_command_line() {
    let mut promises = Promises::default();
    let mut command = super::command();
    command.build();
    add_command(&mut promises, "hardpoint", &command);
    for game in GAMES {
        for (command, verbs) in [("odds", game.odds), ("campaign", game.chores)] {
            for (verb, field) in verbs
                .iter()
                .flat_map(|verb| verb.fields.iter().map(move |field| (verb, field)))
            {
                if matches!(
                    field.kind,
                    Kind::Choice(_) | Kind::Either([Kind::Choice(_), ..])
                ) {
                    add_field(
                        &mut promises,
                        &format!("hardpoint {command} {} ", verb.name),
                        field,
                    );
                }
            }
        }
    }
    promises.assert_kept("command-line");
}

#[test]
fn the_terminals_commands_and_the_rulings() {
    let mut promises = Promises::default();
    for (name, rest, _) in COMMANDS {
        promises.add(
            name,
            ["command"]
                .into_iter()
                .chain(rest.split([' ', '|']).filter(|word| !word.is_empty())),
        );
    }
    for game in GAMES {
        promises.add(
            &format!("{} reactions", game.key),
            game.reactions.iter().map(|reaction| reaction.key),
        );
        promises.add(
            &format!("{} checks", game.key),
            game.checks.iter().map(|check| check.id),
        );
        for verb in rulings_of(game) {
            let subject = format!("{} ruling {}", game.key, verb.name);
            promises.add(
                &subject,
                (1..)
                    .zip(verb.fields)
                    .map(|(place, field)| format!("#{place}={}", field.key)),
            );
            verb.fields
                .iter()
                .for_each(|field| add_field(&mut promises, &format!("{subject} "), field));
        }
    }
    promises.assert_kept("terminal");
}

#[test]
fn the_scenario_keys_stock_ships_and_examples() {
    for game in GAMES {
        let mut promises = Promises::default();
        promises.add(
            "rules",
            [game.key]
                .iter()
                .chain(game.aliases)
                .map(|name| format!("'{name}'")),
        );
        promises.add("examples", game.examples.iter().map(|(name, _)| name));
        let stock = Document::stock(game);
        promises.add(
            "stock ships",
            stock
                .iter()
                .map(|ship| slug(ship.get("name").unwrap().as_text().unwrap())),
        );
        TOP_FIELDS
            .iter()
            .chain(game.edition_fields())
            .chain(game.top_fields)
            .for_each(|field| add_field(&mut promises, "", field));
        ENTRANT_FIELDS
            .iter()
            .chain(game.ship_fields)
            .chain([&STAND_IN])
            .for_each(|field| add_field(&mut promises, "ship.", field));
        promises.assert_kept(&format!("scenario-{}", game.key));
    }
}
