//! Finds the scenario, the campaign, the ships or the seed that the arguments mean.

use std::path::Path;

use super::arguments::Source;
use super::output::{note, warn};
use crate::analysis::Platform;
use crate::api::System;
use crate::games::{Scenario, examples};
use crate::scenario::{Error, Sources, limits, read_limited};
use crate::store::{Access, Campaign};
use crate::table::prepare;
use crate::text::{msg, suggest};

pub fn seed_or_fresh(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| System.fresh_seed())
}

/// Says so if opening it has brought it up to today's format, which [`Access::Read`] never does.
pub fn open_campaign(path: &Path, access: Access) -> Result<Campaign, Error> {
    let campaign = Campaign::open(path, access)?;
    campaign.migration_notice().into_iter().for_each(note);
    Ok(campaign)
}

/// Whether it can only mean something built in, such as `ambush`. A pipe is no regular file, but has a path.
fn is_a_name(typed: &Path) -> bool {
    !typed.is_file() && !typed.to_string_lossy().contains(['.', '/', '\\'])
}

/// A scenario file, or else a built-in example. `saving_to` stands in for `--campaign` if that is not given.
pub fn load_quietly(source: &Source, saving_to: Option<&Path>) -> Result<Scenario, Error> {
    let campaign = source
        .campaign
        .as_deref()
        .or(saving_to.filter(|path| Campaign::is_database(path) && !Campaign::is_blank(path)));
    let ships = campaign
        .map(|path| open_campaign(path, Access::Read)?.ship_keys())
        .transpose()?;
    let path = &source.scenario;
    let typed = source.scenario.to_string_lossy();
    let scenario = match is_a_name(path).then(|| Scenario::example(&typed)) {
        Some(Ok(example)) => example,
        Some(Err(_)) if !path.exists() => {
            let hint = suggest(&typed, examples().map(|(name, _)| name));
            return Err(Error::refused(msg!("cli-no-such-scenario", typed, hint)));
        }
        _ => Scenario::from_file(path, ships)?,
    };
    scenario.changed(|document| {
        source
            .set
            .iter()
            .try_for_each(|change| document.change(change))?;
        source.tactic.iter().try_for_each(|given| {
            let (side, tactic) = given
                .rsplit_once('=')
                .ok_or_else(|| msg!("cli-tactic-form", typed = given))?;
            document.set_for_side(side.trim(), "tactic", tactic)
        })
    })
}

pub fn load(source: &Source, saving_to: Option<&Path>) -> Result<Scenario, Error> {
    let scenario = load_quietly(source, saving_to)?;
    scenario.warnings().iter().for_each(warn);
    Ok(scenario)
}

/// Whether the ships that a scenario takes from a campaign came from the one that it is saved to.
pub fn is_own_campaign(source: &Source, saving_to: &Path) -> bool {
    source
        .campaign
        .as_ref()
        .is_none_or(|path| path.canonicalize().ok() == saving_to.canonicalize().ok())
}

/// The scenario with the campaign's own ships in place of their copies, which it says.
pub fn with_ships_of(campaign: &Campaign, scenario: &Scenario) -> Result<Scenario, Error> {
    let (scenario, notes) = prepare::with_campaign_ships(scenario, campaign)?;
    notes.iter().for_each(note);
    Ok(scenario)
}

/// An example, a stock ship, a ship file, a scenario or another tool's export.
pub fn ships_from(from: &Path) -> Result<Scenario, Error> {
    let typed = from.to_string_lossy();
    if is_a_name(from) {
        return Scenario::example(&typed).or_else(|_| Scenario::stock(&typed));
    }
    let sources = Sources {
        folder: from.parent().map(Path::to_path_buf),
        ..Sources::default()
    };
    let (scenario, warnings) =
        Scenario::from_any(&typed, &read_limited(from, limits::IMPORT_BYTES)?, &sources)?;
    warnings.iter().for_each(warn);
    Ok(scenario)
}
