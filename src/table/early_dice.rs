//! Who has asked for real dice while their seat was in no battle. The next battle opens with them, first roll and all.

use std::collections::BTreeSet;

use crate::scenario::Error;
use crate::store::Campaign;

const SETTING: &str = "real_dice";

/// Each by a ship's name and a person's.
pub type EarlyDice = BTreeSet<(String, String)>;

pub fn load(campaign: &Campaign) -> Result<EarlyDice, Error> {
    let stored = campaign.setting(SETTING)?.unwrap_or_default();
    Ok(serde_json::from_str(&stored).unwrap_or_default())
}

pub fn save(campaign: &mut Campaign, seats: &EarlyDice) -> Result<(), Error> {
    if load(campaign)? == *seats {
        return Ok(());
    }
    campaign.set_setting(SETTING, &serde_json::json!(seats).to_string())
}
