//! Which ships are in the draft: stock ones, uploaded ones and the campaign's.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};

use super::{Draft, Edit};
use crate::campaign::{Campaign, KeptShip};
use crate::engine::{ENTRANT_FIELDS, GameInfo, find_name};
use crate::games::game_called;
use crate::{Error, Scenario};

impl Draft {
    pub(super) fn ships(&self) -> Vec<Json> {
        self.written["ship"].as_array().cloned().unwrap_or_default()
    }

    /// The ships with one more, and its place. A campaign's ship takes the place of the draft's own ship of that name.
    pub(super) fn with_added(&self, from: &str, campaign: &Campaign) -> Result<(Vec<Json>, usize), Error> {
        let mut ships = self.ships();
        let Some(name) = from.strip_prefix("kept:") else {
            let (class, place) = (from.trim_start_matches("class:"), ships.len());
            let name = Scenario::stock(class)?.to_json()["ships"][0]["name"].take();
            return Ok((with_ship(ships, json!({"name": name, "class": class})), place));
        };
        let kept = campaign.ship(name)?;
        if let Some(place) = ships.iter().position(|ship| ship["name"] == kept.name.as_str()) {
            ships[place] = taking(&kept, &ships[place])?;
            return Ok((ships, place));
        }
        let side = ships.iter().find(|ship| ship["players"] == true).map(|friend| friend["side"].clone());
        ships.insert(0, taking(&kept, &json!({"side": side.filter(Json::is_string).unwrap_or(json!("Players"))}))?);
        Ok((ships, 0))
    }

    /// The campaign's ship, and the key of it, that an edit would change. Its part in the encounter is the draft's own.
    pub fn refit_by(&self, edit: &Edit) -> Option<(usize, String, String)> {
        let (Edit::Set { ship: Some(place), path, .. } | Edit::Append { ship: Some(place), path, .. }) = edit else {
            return None;
        };
        let (ship, key) = (&self.written["ship"][place], path.first()?.as_str()?);
        let game = game_called(self.written["rules"].as_str()?).ok()?;
        // A key that an uploaded scenario gives beside `from_campaign` is for this encounter alone.
        let is_the_ships = part_keys(game).all(|part| part != key) && ship.get(key).is_none();
        Some((*place, ship["from_campaign"].as_str()?.into(), key.into())).filter(|_| is_the_ships)
    }

    /// The places of the players' ships that are only copies of the campaign's, whose damage would neither start nor end there.
    pub fn copies(&self, scenario: &Scenario, campaign: &Campaign) -> Vec<usize> {
        let is_copy = |&place: &usize| self.written["ship"][place].get("from_campaign").is_none();
        Self::originals(scenario, campaign).into_keys().filter(is_copy).collect()
    }

    /// By place in the list of ships: the campaign's ship that each of its copies is, or is named after.
    fn originals(scenario: &Scenario, campaign: &Campaign) -> BTreeMap<usize, Vec<KeptShip>> {
        let mut kept = campaign.ships().unwrap_or_default();
        kept.retain(|kept| kept.keys["rules"] == scenario.document.info.key);
        let original = |ship: &Json| {
            let name = ship["from_campaign"].as_str().or(ship["name"].as_str().filter(|_| ship["players"] == true))?;
            Some(kept[find_name("", name, kept.iter().map(|kept| kept.name.as_str())).ok()?].clone())
        };
        let tables = Self::tables(scenario).into_iter().enumerate();
        tables
            .filter_map(|(place, (_, copies))| Some((place, copies.iter().map(original).collect::<Option<_>>()?)))
            .collect()
    }

    /// With the ships at some places taken from the campaign just as they stand there.
    pub fn with_originals(&self, at: impl Fn(usize) -> bool, campaign: &Campaign) -> Result<Self, Error> {
        let mut originals = Self::originals(&self.scenario(campaign)?, campaign);
        let (mut ships, mut written) = (Vec::new(), self.written.clone());
        for (place, ship) in self.ships().into_iter().enumerate() {
            match originals.remove(&place).filter(|_| at(place)) {
                Some(kept) => ships.extend(kept.iter().map(|kept| taking(kept, &ship)).collect::<Result<Vec<_>, _>>()?),
                None => ships.push(ship),
            }
        }
        written["ship"] = ships.into();
        self.rewritten(written, campaign)
    }
}

/// A `[[ship]]` that takes a campaign's ship, with the part in the encounter that another one had.
fn taking(kept: &KeptShip, before: &Json) -> Result<Json, Error> {
    let is_taken = before.get("from_campaign").is_some();
    let mut ship = json!({"name": kept.name, "from_campaign": kept.name});
    if !is_taken {
        ship["players"] = true.into();
    }
    for key in part_keys(kept.game()?).filter(|key| is_taken || !["name", "count"].contains(key)) {
        if let Some(value) = before.get(key) {
            ship[key] = value.clone();
        }
    }
    Ok(ship)
}

/// The keys that give a ship its part in an encounter, whatever ship it is.
pub(super) fn part_keys(game: &GameInfo) -> impl Iterator<Item = &'static str> + use<> {
    let own = ENTRANT_FIELDS.iter().map(|field| field.key).filter(|key| !["class", "from_campaign"].contains(key));
    own.chain(game.placing_keys.iter().copied())
}

/// A new encounter: the campaign's ship if it has one that can fight, against a ship that is armed and crewed.
pub(super) fn blank(game: &GameInfo, campaign: &Campaign) -> Result<Json, Error> {
    let starter = |mut ship: Json| {
        let keys: Json = serde_json::from_str(game.starter).unwrap_or_default();
        keys.as_object().into_iter().flatten().for_each(|(key, value)| ship[key] = value.clone());
        ship
    };
    let can_fight = |kept: &KeptShip| kept.sheet().is_ok_and(|(card, _)| !card.is_wreck());
    let ours = match campaign.ships()?.iter().find(|kept| kept.keys["rules"] == game.key && can_fight(kept)) {
        Some(kept) => taking(kept, &json!({"side": "Players"}))?,
        None => starter(json!({"name": "Our ship", "side": "Players", "players": true})),
    };
    let theirs = starter(json!({"name": "Their ship"}));
    Ok(json!({"rules": game.key, "title": "A new encounter", "ship": with_ship(vec![ours], theirs)}))
}

/// A new ship joins the opposition, under a name that is free.
pub(super) fn with_ship(mut ships: Vec<Json>, mut ship: Json) -> Vec<Json> {
    let name = ship["name"].as_str().unwrap_or("Ship").to_string();
    let names = [name.clone()].into_iter().chain(('B'..='Z').map(|letter| format!("{name} {letter}")));
    ship["name"] =
        names.into_iter().find(|name| ships.iter().all(|other| other["name"] != name.as_str())).unwrap_or(name).into();
    let side = ships.iter().rfind(|other| other["players"] != true).map(|other| other["side"].clone());
    ship["side"] = side.filter(Json::is_string).unwrap_or(json!("Enemy"));
    ships.push(ship);
    ships
}
