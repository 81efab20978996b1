//! The subcommands of `campaign` that come from the games, and those that take the spoils of a battle.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::arguments::examples;
use super::fields::{flag, given, help_of};
use super::input::read_line;
use super::output::{complain, note, print_log};
use super::source::{open_campaign, seed_or_fresh};
use crate::dice::numbers_in;
use crate::games::GAMES;
use crate::scenario::{Error, Field, Node, Verb, WAIT};
use crate::store::{Access, Campaign};
use crate::table::aftermath::{SPOILS, take_spoils};
use crate::table::upkeep::{self, Chore, UpkeepResult};
use crate::text::{Joiner, Text, id, msg};

/// The chores of one name, in every game that has one. They share a subcommand, since the ship decides which is meant.
struct Namesakes {
    verb: &'static Verb,
    games: Vec<&'static str>,
    fields: Vec<Field>,
}

fn chores() -> Vec<Namesakes> {
    // Time passes for every ship at once, so `wait` names none.
    let mut all = vec![Namesakes {
        verb: &WAIT,
        games: Vec::new(),
        fields: WAIT.fields[1..].to_vec(),
    }];
    for game in GAMES {
        for verb in game.chores.iter().filter(|verb| verb.name != WAIT.name) {
            let Some(known) = all.iter_mut().find(|known| known.verb.name == verb.name) else {
                all.push(Namesakes {
                    verb,
                    games: vec![game.title],
                    fields: verb.fields.to_vec(),
                });
                continue;
            };
            known.games.push(game.title);
            for field in verb.fields {
                if known.fields.iter().all(|other| other.key != field.key) {
                    known.fields.push(Field {
                        required: false,
                        ..*field
                    });
                }
            }
        }
    }
    all
}

fn dice_flags() -> [Arg; 3] {
    [
        Arg::new("real")
            .long("real")
            .action(ArgAction::SetTrue)
            .help(id!("cli-help-chore-real")),
        Arg::new("roll")
            .long("roll")
            .action(ArgAction::Append)
            .value_name("DICE")
            .help(id!("cli-help-chore-roll")),
        Arg::new("seed")
            .long("seed")
            .value_parser(value_parser!(u64))
            .value_name("SEED")
            .help(id!("cli-help-chore-seed")),
    ]
}

fn subcommand(verb: &Verb, about: Text, fields: &[Field]) -> Command {
    let field = |field: &Field| {
        if field.required {
            Arg::new(field.key)
                .required(true)
                .value_name(field.key.to_uppercase())
                .help(help_of(field))
        } else {
            flag(field)
        }
    };
    Command::new(verb.name)
        .about(about.to_words())
        .display_order(1000)
        .arg(
            Arg::new("campaign")
                .required(true)
                .value_name("CAMPAIGN")
                .value_parser(value_parser!(PathBuf))
                .help(id!("cli-help-campaign-file")),
        )
        .args(fields.iter().map(field))
        .after_help(examples(&[&format!(
            "campaign {} our.campaign {}",
            verb.name,
            verb.example.replace("check=yes", "--check")
        )]))
}

pub fn add_to(campaign: Command) -> Command {
    let chore = |Namesakes {
                     verb,
                     games,
                     fields,
                 }| {
        if games.is_empty() {
            return subcommand(verb, verb.about.into(), &fields);
        }
        let about = msg!(
            "cli-help-chore-of-game",
            game = Text::list(Joiner::Comma, games),
            about = verb.about
        );
        subcommand(verb, about, &fields).args(dice_flags())
    };
    let spoils =
        SPOILS.map(|verb| subcommand(verb, verb.about.into(), verb.fields).display_order(950));
    campaign
        .subcommands(spoils)
        .subcommands(chores().into_iter().map(chore))
}

/// `None` if the subcommand is not one of these.
pub fn run(name: &str, matches: &ArgMatches) -> Option<Result<(), Error>> {
    let open = || {
        open_campaign(
            matches
                .get_one::<PathBuf>("campaign")
                .map_or(Path::new(""), PathBuf::as_path),
            Access::Write,
        )
    };
    if let Some(verb) = SPOILS.into_iter().find(|verb| verb.name == name) {
        let keys = Node::from(&given(matches, verb.fields));
        return Some(
            open().and_then(|mut campaign| {
                print_log(&take_spoils(&mut campaign, name, &keys)?, false)
            }),
        );
    }
    let chore = chores().into_iter().find(|chore| chore.verb.name == name)?;
    Some(open().and_then(|campaign| perform(campaign, &chore, matches)))
}

fn perform(
    mut campaign: Campaign,
    Namesakes { verb, fields, .. }: &Namesakes,
    matches: &ArgMatches,
) -> Result<(), Error> {
    let with_dice = Some(matches).filter(|_| verb.name != WAIT.name);
    let rolls = with_dice.and_then(|matches| matches.get_many::<String>("roll"));
    let asks = with_dice.is_some_and(|matches| matches.get_flag("real"));
    let entered = rolls
        .map(|rolls| {
            rolls
                .map(|roll| numbers_in(roll))
                .collect::<Result<Vec<_>, _>>()
        })
        .transpose()?;
    let seed = seed_or_fresh(
        with_dice
            .and_then(|matches| matches.get_one("seed"))
            .copied(),
    );
    let mut chore = Chore {
        verb: verb.name.into(),
        keys: Node::from(&given(matches, fields)),
        seed,
        real_dice: entered.or(asks.then(Vec::new)),
    };
    loop {
        let (wanted, dice) = match upkeep::perform(&mut campaign, &chore)? {
            UpkeepResult::Done(lines) => return print_log(&lines, false),
            UpkeepResult::NeedsDice(roll) if asks || std::io::stdin().is_terminal() => {
                (roll.described(), roll.dice)
            }
            UpkeepResult::NeedsDice(roll) => {
                return Err(Error::refused(msg!(
                    "cli-chore-roll-missing",
                    roll = roll.described()
                )));
            }
        };
        note(msg!("cli-chore-roll-wanted", roll = wanted));
        let line = read_line()?.ok_or_else(|| msg!("cli-chore-no-dice"))?;
        match numbers_in(&line).and_then(|numbers| {
            if numbers.is_empty() {
                Ok(numbers)
            } else {
                dice.with_numbers(&numbers).map(|_| numbers)
            }
        }) {
            Ok(numbers) => chore.real_dice.get_or_insert_default().push(numbers),
            Err(why) => complain(&why.into()),
        }
    }
}
