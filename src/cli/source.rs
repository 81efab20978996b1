//! Finds the scenario or the ships that an argument names.

use std::path::Path;

use super::arguments::Source;
use super::output::warn;
use crate::campaign::{Access, Campaign};
use crate::engine::Sources;
use crate::games::examples;
use crate::input::{limits, read_limited, suggest};
use crate::{Error, Scenario};

/// Whether it can only mean something built in, such as `ambush`. A pipe is no regular file, but has a path.
fn is_a_name(typed: &Path) -> bool {
    !typed.is_file() && !typed.to_string_lossy().contains(['.', '/', '\\'])
}

/// A scenario file, or else a built-in example. `saving_to` stands in for `--campaign` if that is not given.
pub fn load_quietly(source: &Source, saving_to: Option<&Path>) -> Result<Scenario, Error> {
    let campaign = source.campaign.as_deref().or(saving_to.filter(|path| Campaign::is_database(path)));
    let ships = campaign.map(|path| Campaign::open(path, Access::Read)?.ship_keys()).transpose()?;
    let (path, typed) = (&source.scenario, source.scenario.to_string_lossy());
    let scenario = match is_a_name(path).then(|| Scenario::example(&typed)) {
        Some(Ok(example)) => example,
        Some(Err(_)) if !path.exists() => {
            return Err(Error::refused(format!(
                "there is no file or example \"{typed}\"; {}",
                suggest(&typed, examples().map(|(name, _)| name))
            )));
        }
        _ => Scenario::from_file(path, ships)?,
    };
    scenario.changed(|document| {
        source.set.iter().try_for_each(|change| document.change(change))?;
        source.tactic.iter().try_for_each(|given| {
            let (side, tactic) = given
                .rsplit_once('=')
                .ok_or_else(|| format!("--tactic is SIDE=NAME, such as Pirates=fight, not \"{given}\""))?;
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
    source.campaign.as_ref().is_none_or(|path| path.canonicalize().ok() == saving_to.canonicalize().ok())
}

/// An example, a stock ship, a ship file, a scenario or another tool's export.
pub fn ships_from(from: &Path) -> Result<Scenario, Error> {
    let typed = from.to_string_lossy();
    if is_a_name(from) {
        return Scenario::example(&typed).or_else(|_| Scenario::stock(&typed));
    }
    let sources = Sources { folder: from.parent().map(Path::to_path_buf), campaign: None };
    let (scenario, warnings) = Scenario::from_any(&typed, &read_limited(from, limits::IMPORT_BYTES)?, &sources)?;
    warnings.iter().for_each(warn);
    Ok(scenario)
}
