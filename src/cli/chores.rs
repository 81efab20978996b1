//! The subcommands of `campaign` that come from the games.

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
use crate::store::Access;
use crate::table::upkeep::{self, Chore, UpkeepResult};
use crate::text::{id, msg};

/// Each chore once, with the game it belongs to.
fn chores() -> impl Iterator<Item = (Option<&'static str>, &'static Verb)> {
    let own = GAMES.into_iter().flat_map(|game| {
        game.chores
            .iter()
            .filter(|verb| verb.name != WAIT.name)
            .map(|verb| (Some(game.title), verb))
    });
    [(None, &WAIT)].into_iter().chain(own)
}

pub fn called(name: &str) -> Option<&'static Verb> {
    chores()
        .map(|(_, verb)| verb)
        .find(|verb| verb.name == name)
}

/// Time passes for every ship at once, so `wait` names none.
fn fields_of(verb: &'static Verb) -> &'static [Field] {
    if verb.name == WAIT.name {
        &verb.fields[1..]
    } else {
        verb.fields
    }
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

pub fn add_to(campaign: Command) -> Command {
    campaign.subcommands(chores().map(|(game, verb)| {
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
            .about(
                game.map_or(verb.about.into(), |game| {
                    msg!("cli-help-chore-of-game", game, about = verb.about)
                })
                .to_words(),
            )
            .display_order(1000)
            .arg(
                Arg::new("campaign")
                    .required(true)
                    .value_name("CAMPAIGN")
                    .value_parser(value_parser!(PathBuf))
                    .help(id!("cli-help-campaign-file")),
            )
            .args(fields_of(verb).iter().map(field))
            .args(dice_flags().into_iter().filter(|_| verb.name != WAIT.name))
            .after_help(examples(&[&format!(
                "campaign {} our.campaign {}",
                verb.name,
                verb.example.replace("check=yes", "--check")
            )]))
    }))
}

pub fn run(verb: &'static Verb, matches: &ArgMatches) -> Result<(), Error> {
    let mut campaign = open_campaign(
        matches
            .get_one::<PathBuf>("campaign")
            .map_or(Path::new(""), PathBuf::as_path),
        Access::Write,
    )?;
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
        keys: Node::from(&given(matches, fields_of(verb))),
        seed,
        real_dice: entered.or(asks.then(Vec::new)),
    };
    loop {
        let (wanted, dice) = match upkeep::perform(&mut campaign, &chore)? {
            UpkeepResult::Done(lines) => return print_log(&lines, false),
            UpkeepResult::NeedsDice(wanted, dice) if asks || std::io::stdin().is_terminal() => {
                (wanted, dice)
            }
            UpkeepResult::NeedsDice(wanted, _) => {
                return Err(Error::refused(msg!(
                    "cli-chore-roll-missing",
                    roll = wanted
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
