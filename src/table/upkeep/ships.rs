//! Adding ships to the campaign, changing them by hand, and removing them.

use serde_json::Value as Json;

use crate::engine::{LogLine, Setup, Tone, View, Wording};
use crate::games::{Scenario, with_game};
use crate::scenario::{Document, Error, Game, Node, Problems};
use crate::store::{Campaign, CampaignShip, Change};
use crate::text::{Joiner, Text, find_name, id, msg, printable};

/// Each of a setup's ships, fresh from its file.
fn ships_of<G: Game>(setup: &Setup<G>) -> Vec<CampaignShip> {
    let view = View {
        setup,
        state: &G::start(setup),
    };
    setup
        .ships
        .indices()
        .map(|ship| CampaignShip::of(view, ship, setup.name(ship)))
        .collect()
}

/// Adds the named ship of a scenario; or else its players' ships; or else all of them. Gives their names.
pub fn add_ships(
    campaign: &mut Campaign,
    scenario: &Scenario,
    only: Option<&str>,
    name: Option<&str>,
) -> Result<Vec<String>, Error> {
    let mut ships =
        with_game!(scenario.document.info, G => ships_of(&scenario.document.setup::<G>()?));
    if let Some(typed) = only {
        let place = find_name(
            id!("common-what-ship"),
            typed,
            ships.iter().map(|ship| ship.name.as_str()),
        )?;
        ships = vec![ships.swap_remove(place)];
    } else if ships.iter().any(|ship| ship.keys["players"] == true) {
        ships.retain(|ship| ship.keys["players"] == true);
    }
    if let Some(name) = name {
        let [ship] = &mut ships[..] else {
            return Err(Error::refused(id!("campaign-several-ships")));
        };
        let mut problems = Problems::default();
        let name = Node::text(name).name("name", &mut problems);
        ship.name = problems.or(name)?;
        ship.keys["name"] = ship.name.as_str().into();
    }
    let names: Vec<String> = ships.iter().map(|ship| ship.name.clone()).collect();
    if let Some(twin) = campaign
        .ships()?
        .iter()
        .find(|known| names.contains(&known.name))
    {
        return Err(Error::refused(msg!(
            "campaign-ship-exists",
            ship = &twin.name
        )));
    }
    let summary = msg!(
        "campaign-change-added",
        ships = Text::list(Joiner::And, &names)
    );
    campaign
        .change(&Change {
            summary,
            ships,
            ..Change::default()
        })
        .map(|()| names)
}

/// A value that is short enough for a sentence.
fn plain(value: &Json) -> Option<String> {
    let is_plain = !value.is_array() && !value.is_object();
    is_plain.then(|| {
        printable(
            &value
                .as_str()
                .map_or_else(|| value.to_string(), String::from),
        )
    })
}

/// Changes one value of a ship, by its scenario key.
pub fn set_in_ship(
    campaign: &mut Campaign,
    typed: &str,
    key: &str,
    value: &Node,
) -> Result<(), Error> {
    let before = campaign.ship(typed)?;
    let mut document = before.document()?;
    if document
        .info
        .campaign_keys
        .iter()
        .any(|top| key.split('.').next() == Some(top))
    {
        document.set_top(key, value.clone())?;
    } else {
        Document::set_in_ship(document.info, &mut document.ships[0], key, value)?;
    }
    let ships = with_game!(document.info, G => ships_of(&document.setup::<G>()?));
    if ships.iter().any(|changed| changed.name != before.name) {
        return Err(Error::refused(id!("campaign-name-fixed")));
    }
    let was = key
        .split('.')
        .try_fold(&before.keys, |keys, part| keys.get(part))
        .and_then(plain);
    let now = plain(&value.to_json());
    let ship = &before.name;
    let key = &printable(key);
    let text = match (&now, was) {
        (Some(now), Some(was)) => msg!("campaign-value-set-from", ship, key, now, was),
        (Some(now), None) => msg!("campaign-value-set", ship, key, now),
        (None, _) => msg!("campaign-value-changed", ship, key),
    };
    let summary = match now {
        Some(now) => msg!("campaign-change-set", ship, key, now),
        None => msg!("campaign-change-refit", ship, key),
    };
    let lines = vec![LogLine::new(
        0,
        "ruling",
        Wording::new(Tone::Ruling, "", text),
        Vec::new(),
    )];
    campaign.change(&Change {
        summary,
        lines,
        ships,
        ..Change::default()
    })
}

pub fn remove_ship(campaign: &mut Campaign, typed: &str) -> Result<String, Error> {
    let name = campaign.ship(typed)?.name;
    let summary = msg!("campaign-change-removed", ship = &name);
    campaign
        .change(&Change {
            summary,
            removed: vec![name.clone()],
            ..Change::default()
        })
        .map(|()| name)
}
