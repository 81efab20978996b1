//! Which ships are in a draft: stock ones, uploaded ones and the campaign's.

use std::collections::BTreeMap;

use serde_json::Value as Json;
use strum::VariantArray;

use super::{Draft, DraftShip, ShipSource, ship_readings};
use crate::games::Scenario;
use crate::scenario::{ENTRANT_FIELDS, Error, Field, GameInfo, Node};
use crate::store::{Campaign, CampaignShip};
use crate::text::{Language, Text, find_name, id, msg, term};

impl Draft {
    /// The campaign's ship if it has one that can fight, against a ship that is armed and crewed.
    pub(super) fn blank(game: &'static GameInfo, campaign: &Campaign) -> Result<Self, Error> {
        let starter = DraftShip::starter(game);
        let mut ours = DraftShip {
            name: Some(id!("prepare-our-ship").to_words()),
            side: Some(id!("prepare-our-side").to_words()),
            players: Some(true),
            ..starter.clone()
        };

        if let Some(kept) = campaign
            .ships()?
            .iter()
            .find(|kept| kept.keys["rules"] == game.key && can_fight(kept))
        {
            ours = ours.replaced_by(kept, game);
        }
        let title = Some(id!("prepare-new-title").to_words());
        let mut draft = Self {
            title,
            ships: vec![ours],
            ..Self::empty(game)
        };
        draft.add_enemy(DraftShip {
            name: Some(id!("prepare-their-ship").to_words()),
            ..starter
        });
        Ok(draft)
    }

    /// The place of the players' ship, or the enemy's, while it is still as a new encounter has it.
    pub(super) fn untouched_starter(&self, is_players: bool) -> Option<usize> {
        let name = if is_players {
            id!("prepare-our-ship")
        } else {
            id!("prepare-their-ship")
        };
        let in_each = |language: &Language| language.scope(|| name.to_words());
        let names: Vec<String> = Language::VARIANTS.iter().map(in_each).collect();
        self.ships.iter().position(|ship| {
            let starter = DraftShip {
                name: ship.name.clone().filter(|name| names.contains(name)),
                side: ship.side.clone(),
                players: is_players.then_some(true),
                ..DraftShip::starter(self.game)
            };
            ship.to_keys() == starter.to_keys()
        })
    }

    /// With these ships in the place of one, on its side.
    pub(super) fn with_in_place(&self, place: usize, ships: Vec<DraftShip>) -> Result<Self, Error> {
        let mut draft = self.clone();
        let old = draft.ship_mut(place)?.clone();
        draft.ships.remove(place);
        let count = ships.len();
        for ship in ships {
            draft.add_enemy(ship);
        }
        draft.ships[place..].rotate_right(count);
        for ship in &mut draft.ships[place..place + count] {
            ship.side.clone_from(&old.side);
            ship.players = old.players;
        }
        Ok(draft)
    }

    pub(super) fn ship_mut(&mut self, place: usize) -> Result<&mut DraftShip, Error> {
        self.ships
            .get_mut(place)
            .ok_or_else(|| Error::refused(msg!("prepare-no-such-ship")))
    }

    /// Adds `class:NAME` or `kept:NAME`, and gives its place.
    pub(super) fn add_ship(&mut self, from: &str, campaign: &Campaign) -> Result<usize, Error> {
        if let Some(name) = from.strip_prefix("kept:") {
            return Ok(self.add_campaign_ship(&campaign.ship(name)?));
        }
        let class = from.trim_start_matches("class:");
        let name = Scenario::stock(class)?.to_json()["ships"][0]["name"]
            .as_str()
            .map(|name| term(name).to_words());
        self.add_enemy(DraftShip {
            name,
            source: Some(ShipSource::Class(class.into())),
            ..DraftShip::default()
        });
        Ok(self.ships.len() - 1)
    }

    /// The campaign's ships that could take the players' part, while none of them has one.
    pub fn ships_to_fly(&self, campaign: &Campaign) -> Vec<CampaignShip> {
        let mut kept = self.campaign_ships(campaign);
        let has_part = |ship: &DraftShip| {
            ship.campaign_ship().is_some()
                || kept
                    .iter()
                    .any(|kept| ship.name.as_ref() == Some(&kept.name))
        };
        if self.ships.iter().any(has_part) {
            return Vec::new();
        }
        kept.retain(can_fight);
        kept
    }

    /// In the place of the players' first ship, or else of the first of all.
    pub(super) fn fly(&mut self, kept: &CampaignShip) -> Result<(), Error> {
        let (game, is_players) = (self.game, |ship: &DraftShip| ship.players == Some(true));
        let place = self.ships.iter().position(is_players).unwrap_or(0);
        let ship = self.ship_mut(place)?;
        *ship = DraftShip {
            name: Some(kept.name.clone()),
            players: Some(true),
            ..ship.replaced_by(kept, game)
        };
        Ok(())
    }

    /// It takes the place of the draft's own ship of that name, or else joins the players.
    fn add_campaign_ship(&mut self, kept: &CampaignShip) -> usize {
        if let Some(place) = self
            .ships
            .iter()
            .position(|ship| ship.name.as_ref() == Some(&kept.name))
        {
            self.ships[place] = self.ships[place].replaced_by(kept, self.game);
            return place;
        }
        let side = self
            .ships
            .iter()
            .find(|ship| ship.players == Some(true))
            .and_then(|friend| friend.side.clone());
        let side = side.or_else(|| Some(id!("prepare-our-side").to_words()));
        self.ships.insert(
            0,
            DraftShip {
                side,
                ..DraftShip::default()
            }
            .replaced_by(kept, self.game),
        );
        0
    }

    /// A new ship joins the opposition, under a name that is free.
    pub(super) fn add_enemy(&mut self, mut ship: DraftShip) {
        let name = ship
            .name
            .unwrap_or_else(|| id!("prepare-unnamed-ship").to_words());
        let mut names = std::iter::once(name.clone())
            .chain(('B'..='Z').map(|letter| format!("{name} {letter}")));
        let free = names.find(|name| {
            self.ships
                .iter()
                .all(|other| other.name.as_ref() != Some(name))
        });
        ship.name = free.or(Some(name));
        let side = self
            .ships
            .iter()
            .rfind(|other| other.players != Some(true))
            .and_then(|other| other.side.clone());
        ship.side = side.or_else(|| Some(id!("prepare-their-side").to_words()));
        self.ships.push(ship);
    }

    pub(super) fn remove_ship(&mut self, place: usize) -> Result<(), Error> {
        self.ship_mut(place)?;
        self.ships.remove(place);
        Ok(())
    }

    pub(super) fn reclass(&mut self, place: usize, class: String) -> Result<(), Error> {
        let game = self.game;
        let ship = self.ship_mut(place)?;
        Scenario::stock(&class)?;
        *ship = ship.with_source(ShipSource::Class(class), game);
        Ok(())
    }

    /// The campaign's ship that a change of this key would refit. Its part in the encounter is the draft's own, and so
    /// is any key that an uploaded scenario gave beside `from_campaign`.
    pub(super) fn ship_refitted_by(&self, place: usize, field: &Field) -> Option<&str> {
        let ship = self.ships.get(place)?;
        let is_common =
            field.key != "class" && ENTRANT_FIELDS.iter().any(|common| common.key == field.key);
        let is_the_drafts = is_common
            || self.game.placing_keys.contains(&field.key)
            || ship.keys.contains_key(field.key);
        ship.campaign_ship().filter(|_| !is_the_drafts)
    }

    /// The places of the ships that it takes from the campaign, and that the campaign no longer has.
    pub fn lost_ships(&self, campaign: &Campaign) -> Vec<usize> {
        let kept = self.campaign_ships(campaign);
        let is_lost = |name| find_in(&kept, name).is_none();
        (0..self.ships.len())
            .filter(|&place| self.ships[place].campaign_ship().is_some_and(is_lost))
            .collect()
    }

    /// The places of the players' ships that are only copies of the campaign's, whose damage would neither start nor end there.
    pub fn copies(&self, scenario: &Scenario, campaign: &Campaign) -> Vec<usize> {
        let places = self.originals(scenario, campaign).into_keys();
        places
            .filter(|&place| self.ships[place].campaign_ship().is_none())
            .collect()
    }

    /// The campaign's ships that are of its game.
    pub fn campaign_ships(&self, campaign: &Campaign) -> Vec<CampaignShip> {
        let ships = campaign.ships().unwrap_or_default();
        ships
            .into_iter()
            .filter(|kept| kept.keys["rules"] == self.game.key)
            .collect()
    }

    /// By place in the list of ships: the campaign's ship that each of its numbered copies is, or is named after.
    fn originals(
        &self,
        scenario: &Scenario,
        campaign: &Campaign,
    ) -> BTreeMap<usize, Vec<CampaignShip>> {
        let kept = self.campaign_ships(campaign);
        let original = |ship: &Json| {
            let name = ship["from_campaign"]
                .as_str()
                .or(ship["name"].as_str().filter(|_| ship["players"] == true))?;
            find_in(&kept, name).cloned()
        };
        let readings = ship_readings(scenario).into_iter().enumerate();
        readings
            .filter_map(|(place, reading)| {
                Some((
                    place,
                    reading.copies.iter().map(original).collect::<Option<_>>()?,
                ))
            })
            .collect()
    }

    /// With the ships at some places taken from the campaign just as they stand there.
    pub(super) fn with_originals(
        &self,
        at: impl Fn(usize) -> bool,
        campaign: &Campaign,
    ) -> Result<Self, Error> {
        let originals = self.originals(&self.scenario(campaign)?, campaign);
        let mut ships = Vec::new();
        for (place, ship) in self.ships.iter().enumerate() {
            match originals.get(&place).filter(|_| at(place)) {
                Some(kept) => {
                    ships.extend(kept.iter().map(|kept| ship.replaced_by(kept, self.game)))
                }
                None => ships.push(ship.clone()),
            }
        }
        Ok(Self {
            ships,
            ..self.clone()
        })
    }
}

/// A scenario in which the players' ships that are only copies of the campaign's are those ships, and what to say of
/// that. A wreck is not swapped in.
pub fn with_campaign_ships(
    scenario: &Scenario,
    campaign: &Campaign,
) -> Result<(Scenario, Vec<Text>), Error> {
    let draft = Draft::read(&scenario.document.tree())?;
    let mut originals = draft.originals(scenario, campaign);
    originals.retain(|&place, kept| {
        draft.ships[place].campaign_ship().is_none() && kept.iter().all(can_fight)
    });
    if originals.is_empty() {
        return Ok((scenario.clone(), Vec::new()));
    }
    let swapped = draft.with_originals(|place| originals.contains_key(&place), campaign)?;
    let notes = originals
        .values()
        .flatten()
        .map(|kept| msg!("prepare-original-taken", ship = &kept.name));
    Ok((swapped.scenario(campaign)?, notes.collect()))
}

fn can_fight(kept: &CampaignShip) -> bool {
    kept.sheet().is_ok_and(|(card, _)| !card.is_wreck())
}

fn find_in<'a>(kept: &'a [CampaignShip], name: &str) -> Option<&'a CampaignShip> {
    kept.get(
        find_name(
            Text::Empty,
            name,
            kept.iter().map(|kept| kept.name.as_str()),
        )
        .ok()?,
    )
}

impl DraftShip {
    fn starter(game: &GameInfo) -> Self {
        let keys: Json = serde_json::from_str(game.starter).unwrap_or_default();
        Self {
            key_order: Vec::new(),
            ..Self::read(game, &Node::from(&keys))
        }
    }

    /// Another ship, with this one's name and its part in the encounter.
    fn with_source(&self, source: ShipSource, game: &GameInfo) -> Self {
        let mut ship = Self {
            source: Some(source),
            ..self.clone()
        };
        ship.keys
            .retain(|key, _| game.placing_keys.contains(&key.as_str()));
        ship
    }

    /// The campaign's ship, in this one's part.
    fn replaced_by(&self, kept: &CampaignShip, game: &GameInfo) -> Self {
        let mut ship = self.with_source(ShipSource::Campaign(kept.name.clone()), game);
        ship.key_order.clear();
        if self.campaign_ship().is_none() {
            ship.name = None;
            ship.count = None;
            ship.players.get_or_insert(true);
        }
        ship.name.get_or_insert_with(|| kept.name.clone());
        ship
    }
}
