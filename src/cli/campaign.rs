//! `campaign`.

mod money;

use clap::{ArgMatches, FromArgMatches};
use serde_json::json;

use super::arguments::CampaignCommand;
use super::output::{file_name, print_json, say, say_apart, sheet};
use super::source::{open_campaign, ships_from};
use super::{chores, history, wrong_call};
use crate::scenario::{Error, parse_value};
use crate::store::{Access, Campaign};
use crate::table::upkeep;
use crate::text::msg;

pub fn run(matches: &ArgMatches) -> Result<(), Error> {
    if let Some((name, matches)) = matches.subcommand()
        && let Some(done) = chores::run(name, matches)
    {
        return done;
    }
    match CampaignCommand::from_arg_matches(matches).map_err(|error| wrong_call(&error))? {
        CampaignCommand::Show {
            campaign,
            ship,
            json,
        } => show(
            &open_campaign(&campaign, Access::Read)?,
            ship.as_deref(),
            json,
        ),
        CampaignCommand::Add {
            campaign,
            from,
            ship,
            name,
        } => {
            let scenario = ships_from(&from)?;
            let mut campaign = open_campaign(&campaign, Access::Create)?;
            let added =
                upkeep::add_ships(&mut campaign, &scenario, ship.as_deref(), name.as_deref())?;
            added
                .iter()
                .try_for_each(|ship| say(msg!("cli-campaign-added", ship)))
        }
        CampaignCommand::Set {
            campaign,
            ship,
            key,
            value,
        } => {
            let mut campaign = open_campaign(&campaign, Access::Write)?;
            upkeep::set_in_ship(&mut campaign, &ship, &key, &parse_value(&value))?;
            show(&campaign, Some(&ship), false)
        }
        CampaignCommand::Remove { campaign, ship } => {
            let ship = upkeep::remove_ship(&mut open_campaign(&campaign, Access::Write)?, &ship)?;
            say(msg!("cli-campaign-removed", ship))
        }
        CampaignCommand::Undo { campaign } => say(upkeep::undo(
            &mut open_campaign(&campaign, Access::Write)?,
            None,
        )?),
        CampaignCommand::Quote {
            campaign,
            ship,
            json,
        } => money::quote(
            &open_campaign(&campaign, Access::Read)?,
            &file_name(&campaign),
            &ship,
            json,
        ),
        CampaignCommand::Accounts { campaign, json } => {
            money::accounts(&open_campaign(&campaign, Access::Read)?, json)
        }
        CampaignCommand::History { campaign, ship } => history::run(&campaign, ship.as_deref()),
    }
}

fn show(campaign: &Campaign, only: Option<&str>, json: bool) -> Result<(), Error> {
    let ships = only.map_or_else(|| campaign.ships(), |name| Ok(vec![campaign.ship(name)?]))?;
    let hours = campaign.hours()?;
    let battles = campaign.battle_count()?;
    let accounts = campaign.accounts()?;
    if json {
        return print_json(
            &json!({"hours": hours, "battles": battles,  "ships": ships.iter().map(|ship| &ship.keys).collect::<Vec<_>>()}),
        );
    }
    let under_way = campaign
        .battles()?
        .last()
        .is_some_and(|battle| !battle.is_over);
    say(msg!(
        "cli-campaign-summary",
        hour = hours,
        ships = ships.len(),
        battles,
        under_way
    ))?;
    if !accounts.payments.is_empty() {
        say(accounts.totals())?;
    }
    for ship in ships {
        let (card, crew) = ship.sheet()?;
        say_apart(sheet(
            msg!(
                "cli-campaign-ship",
                ship = &ship.name,
                game = ship.game()?.title
            ),
            &card,
            &crew,
        ))?;
    }
    Ok(())
}
