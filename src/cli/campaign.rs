//! `campaign`. The chores among its subcommands come from the games.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command, FromArgMatches, value_parser};
use serde_json::json;

use super::arguments::CampaignCommand;
use super::fields::{flag, given};
use super::input::read_line;
use super::output::{complain, note, print_json, print_lines, say, sheet};
use super::source::ships_from;
use crate::Error;
use crate::campaign::{Access, Campaign, Chore, Chored};
use crate::dice::{fresh_seed, numbers_in};
use crate::engine::WAIT;
use crate::games::GAMES;
use crate::input::{Field, Node, Verb, counted, parse_value};

/// Each chore once, with the game it belongs to.
fn chores() -> impl Iterator<Item = (Option<&'static str>, &'static Verb)> {
    let own = GAMES
        .into_iter()
        .flat_map(|game| game.chores.iter().filter(|verb| verb.name != WAIT.name).map(|verb| (Some(game.title), verb)));
    [(None, &WAIT)].into_iter().chain(own)
}

/// Time passes for every ship at once, so `wait` names none.
fn fields_of(verb: &'static Verb) -> &'static [Field] {
    if verb.name == WAIT.name { &verb.fields[1..] } else { verb.fields }
}

fn dice_flags() -> [Arg; 3] {
    let roll = "One roll of real dice: its faces, or its total or successes; repeat it for more";
    [
        Arg::new("real").long("real").action(ArgAction::SetTrue).help("Ask for real dice, roll by roll"),
        Arg::new("roll").long("roll").action(ArgAction::Append).value_name("DICE").help(roll),
        Arg::new("seed").long("seed").value_parser(value_parser!(u64)).value_name("SEED").help("The seed of our dice"),
    ]
}

pub fn with_chores(campaign: Command) -> Command {
    campaign.subcommands(chores().map(|(game, verb)| {
        let field = |field: &Field| {
            if field.required {
                Arg::new(field.key)
                    .required(true)
                    .value_name(field.key.to_uppercase())
                    .help(field.help.trim_end_matches('.'))
            } else {
                flag(field)
            }
        };
        Command::new(verb.name)
            .about(game.map_or(verb.about.into(), |game| format!("{game}: {}", verb.about)))
            .display_order(1000)
            .arg(
                Arg::new("campaign")
                    .required(true)
                    .value_name("CAMPAIGN")
                    .value_parser(value_parser!(PathBuf))
                    .help("The campaign file"),
            )
            .args(fields_of(verb).iter().map(field))
            .args(dice_flags().into_iter().filter(|_| verb.name != WAIT.name))
            .after_help(format!(
                "Example:\n  hardpoint campaign {} our.campaign {}",
                verb.name,
                verb.example.replace("check=yes", "--check")
            ))
    }))
}

pub fn run(matches: &ArgMatches) -> Result<(), Error> {
    if let Some((verb, matches)) = matches
        .subcommand()
        .and_then(|(name, matches)| Some((chores().find(|(_, verb)| verb.name == name)?.1, matches)))
    {
        return chore(verb, matches);
    }
    match CampaignCommand::from_arg_matches(matches).map_err(|error| Error::refused(error.to_string()))? {
        CampaignCommand::Show { campaign, ship, json } => {
            show(&Campaign::open(&campaign, Access::Read)?, ship.as_deref(), json)
        }
        CampaignCommand::Add { campaign, from, ship, name } => {
            let scenario = ships_from(&from)?;
            let added =
                Campaign::open(&campaign, Access::Create)?.add_ships(&scenario, ship.as_deref(), name.as_deref())?;
            added
                .iter()
                .try_for_each(|name| say(format!("Added {name}. A scenario takes it with: from_campaign = \"{name}\"")))
        }
        CampaignCommand::Set { campaign, ship, key, value } => {
            let mut campaign = Campaign::open(&campaign, Access::Write)?;
            campaign.set_in_ship(&ship, &key, &parse_value(&value))?;
            show(&campaign, Some(&ship), false)
        }
        CampaignCommand::Remove { campaign, ship } => {
            say(format!("Removed {}.", Campaign::open(&campaign, Access::Write)?.remove_ship(&ship)?))
        }
        CampaignCommand::History { campaign } => {
            print_lines(&Campaign::open(&campaign, Access::Read)?.upkeep_log(u32::MAX)?, false)
        }
    }
}

fn show(campaign: &Campaign, only: Option<&str>, json: bool) -> Result<(), Error> {
    let ships = only.map_or_else(|| campaign.ships(), |name| Ok(vec![campaign.ship(name)?]))?;
    let (hours, battles) = (campaign.hours()?, campaign.battle_count()?);
    if json {
        return print_json(
            &json!({"hours": hours, "battles": battles, "ships": ships.iter().map(|ship| &ship.keys).collect::<Vec<_>>()}),
        );
    }
    let open =
        if campaign.latest_battle()?.is_some_and(|battle| !battle.is_over) { ", the last still under way" } else { "" };
    say(format!("Hour {hours}; {}; {}{open}.", counted(ships.len(), "ship"), counted(battles, "battle")))?;
    for ship in ships {
        let (card, crew) = ship.sheet()?;
        say(format!("\n{}", sheet(&format!("{} ({})", ship.name, ship.game()?.title), &card, &crew)))?;
    }
    Ok(())
}

fn chore(verb: &'static Verb, matches: &ArgMatches) -> Result<(), Error> {
    let mut campaign =
        Campaign::open(matches.get_one::<PathBuf>("campaign").map_or(Path::new(""), PathBuf::as_path), Access::Write)?;
    let with_dice = Some(matches).filter(|_| verb.name != WAIT.name);
    let rolls = with_dice.and_then(|matches| matches.get_many::<String>("roll"));
    let asks = with_dice.is_some_and(|matches| matches.get_flag("real"));
    let entered = rolls.map(|rolls| rolls.map(|roll| numbers_in(roll)).collect::<Result<Vec<_>, _>>()).transpose()?;
    let seed = with_dice.and_then(|matches| matches.get_one("seed")).copied().unwrap_or_else(fresh_seed);
    let mut chore = Chore {
        verb: verb.name.into(),
        keys: Node::from(&given(matches, fields_of(verb))),
        seed,
        real_dice: entered.or(asks.then(Vec::new)),
    };
    loop {
        let (wanted, dice) = match campaign.perform(&chore)? {
            Chored::Done(lines) => return print_lines(&lines, false),
            Chored::NeedsDice(wanted, dice) if asks || std::io::stdin().is_terminal() => (wanted, dice),
            Chored::NeedsDice(wanted, _) => {
                return Err(Error::refused(format!("another --roll is needed, for {wanted}; nothing was changed")));
            }
        };
        note(format!("Roll for {wanted}. Type the faces, or the total or successes; an empty line lets us roll."));
        let line = read_line()?.ok_or_else(|| Error::refused("the dice were not entered; nothing was changed"))?;
        match numbers_in(&line).and_then(|numbers| {
            if numbers.is_empty() { Ok(numbers) } else { dice.with_numbers(&numbers).map(|_| numbers) }
        }) {
            Ok(numbers) => chore.real_dice.get_or_insert_default().push(numbers),
            Err(why) => complain(&why.into()),
        }
    }
}
