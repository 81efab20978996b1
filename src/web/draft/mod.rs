//! The encounter that is being prepared. It is always a valid scenario: an edit that would break it is refused.

mod roster;
mod values;

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value as Json;

use self::roster::{blank, part_keys, with_ship};
use crate::analysis::{Balanced, Report};
use crate::campaign::Campaign;
use crate::engine::{COUNT, Sources, to_toml};
use crate::games::{examples, game_called};
use crate::input::{Node, Problems, parse_toml};
use crate::{Error, Scenario};

const MOST_UNDONE: usize = 50;

/// The answer to "is it fair?", for one revision of the draft.
pub struct Judged {
    pub revision: u64,
    /// Its ships as they were then resolved.
    pub ships: Vec<Json>,
    pub report: Report,
    pub balanced: Option<Balanced>,
}

#[derive(Clone)]
pub struct Draft {
    /// As a file would have it, with `class` and `from_campaign` unresolved.
    pub written: Json,
    pub revision: u64,
    pub judged: Option<Arc<Judged>>,
    /// What an upload dropped or guessed.
    pub notes: Vec<String>,
    /// The place of the ship that the last edit added.
    pub added: Option<usize>,
    /// What it was before each edit, the latest last.
    pub earlier: Vec<Arc<Json>>,
}

/// `ship` is a place in the list of ships, or none for the scenario's own keys. `path` starts with a key.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Edit {
    Example {
        name: String,
    },
    Blank {
        rules: String,
    },
    /// `class:NAME` or `kept:NAME`.
    AddShip {
        from: String,
    },
    RemoveShip {
        ship: usize,
    },
    /// Makes a ship a stock one, which keeps only its name and its part in the encounter.
    Reclass {
        ship: usize,
        class: String,
    },
    /// An empty value takes the key out.
    Set {
        ship: Option<usize>,
        path: Vec<Json>,
        value: Json,
    },
    Append {
        ship: Option<usize>,
        path: Vec<Json>,
        value: Json,
    },
    Accept {
        suggestion: usize,
    },
    TakeOriginals,
    Undo,
    Start {
        #[serde(default)]
        conceal: bool,
    },
}

fn example(name: &str) -> Result<Json, Error> {
    let text = examples().find(|(known, _)| *known == name).map(|(_, text)| text);
    let tree = text.and_then(|text| parse_toml(name, text, &mut Problems::default()));
    tree.map(|tree| tree.to_json()).ok_or_else(|| Error::refused("there is no such example"))
}

impl Draft {
    pub fn remembered(campaign: &Campaign) -> Result<Self, Error> {
        let stored = campaign.setting("draft")?.and_then(|text| serde_json::from_str(&text).ok());
        let written = stored.map_or_else(|| example(examples().next().map_or("", |(name, _)| name)), Ok)?;
        Ok(Self { written, revision: 0, judged: None, notes: Vec::new(), added: None, earlier: Vec::new() })
    }

    pub fn remember(&self, campaign: &mut Campaign) -> Result<(), Error> {
        campaign.set_setting("draft", &self.written.to_string())
    }

    pub fn to_toml(&self) -> String {
        to_toml(&self.written)
    }

    /// It can fail after all if a campaign's ship that it takes has been removed.
    pub fn scenario(&self, campaign: &Campaign) -> Result<Scenario, Error> {
        Scenario::from_tree(
            &Node::from(&self.written),
            &Sources { folder: None, campaign: Some(campaign.ship_keys()?) },
            Problems::default(),
        )
    }

    /// Each `[[ship]]` with its class resolved, and each of its copies as it is understood.
    pub fn tables(scenario: &Scenario) -> Vec<(Json, Vec<Json>)> {
        let mut understood = scenario.to_json()["ships"].as_array().cloned().unwrap_or_default().into_iter();
        let table = |ship: &Node| {
            let count = ship.get("count").and_then(|count| count.number("count", COUNT, &mut Problems::default()));
            (ship.to_json(), understood.by_ref().take(count.unwrap_or(1) as usize).collect())
        };
        scenario.document.ships.iter().map(table).collect()
    }

    fn rewritten(&self, written: Json, campaign: &Campaign) -> Result<Self, Error> {
        let mut earlier = self.earlier[self.earlier.len().saturating_sub(MOST_UNDONE)..].to_vec();
        earlier.push(Arc::new(self.written.clone()));
        let (revision, judged) = (self.revision + 1, self.judged.clone());
        let draft = Self { written, revision, judged, notes: Vec::new(), added: None, earlier };
        draft.scenario(campaign).map(|_| draft)
    }

    /// A scenario replaces the draft; ships with no sides of their own join it.
    pub fn with_upload(&self, upload: &Scenario, campaign: &Campaign) -> Result<Self, Error> {
        let mut written = upload.document.tree().to_json();
        if upload.document.ships.iter().all(|ship| ship.get("side").is_none())
            && upload.document.info.is_called(self.written["rules"].as_str().unwrap_or_default())
        {
            let ships = upload.document.ships.iter().fold(self.ships(), |ships, ship| with_ship(ships, ship.to_json()));
            written = self.written.clone();
            written["ship"] = ships.into();
        }
        self.rewritten(written, campaign)
    }

    /// A ship that is not changed stays as it was written, and so goes on following its class or the campaign.
    fn with_suggestion(&self, number: usize) -> Option<Json> {
        let judged = self.judged.as_ref().filter(|judged| judged.revision == self.revision)?;
        let found = judged.balanced.as_ref()?;
        let mut written = found.suggestions.iter().chain(&found.nearest).nth(number)?.document.tree().to_json();
        for ship in written["ship"].as_array_mut()? {
            if let Some(place) = judged.ships.iter().position(|unchanged| unchanged == ship) {
                *ship = self.written["ship"][place].clone();
            }
        }
        Some(written)
    }

    pub fn edited(&self, edit: Edit, campaign: &Campaign) -> Result<Self, Error> {
        let (mut written, mut ships) = (self.written.clone(), self.ships());
        match edit {
            Edit::Example { name } => return Ok(Self { judged: None, ..self.rewritten(example(&name)?, campaign)? }),
            Edit::Blank { rules } => {
                return Ok(Self { judged: None, ..self.rewritten(blank(game_called(&rules)?, campaign)?, campaign)? });
            }
            Edit::Undo => {
                let (last, earlier) =
                    self.earlier.split_last().ok_or_else(|| Error::refused("there is nothing to undo"))?;
                // It is not checked, or a ship that has left the campaign since would bar the way to what came before.
                let (written, earlier) = (Json::clone(last), earlier.to_vec());
                return Ok(Self {
                    written,
                    earlier,
                    revision: self.revision + 1,
                    notes: Vec::new(),
                    added: None,
                    ..self.clone()
                });
            }
            Edit::TakeOriginals => {
                let copies = self.copies(&self.scenario(campaign)?, campaign);
                return self.with_originals(|place| copies.contains(&place), campaign);
            }
            Edit::AddShip { from } => {
                let (ships, place) = self.with_added(&from, campaign)?;
                written["ship"] = ships.into();
                return Ok(Self { added: Some(place), ..self.rewritten(written, campaign)? });
            }
            Edit::Reclass { ship, class } if ship < ships.len() => {
                let keys = part_keys(self.scenario(campaign)?.document.info);
                written["ship"][ship] = keys.filter_map(|key| Some((key, ships[ship].get(key)?.clone()))).collect();
                written["ship"][ship]["class"] = Scenario::stock(&class).map(|_| class)?.into();
            }
            Edit::RemoveShip { ship } if ship < ships.len() => {
                ships.remove(ship);
                written["ship"] = ships.into();
            }
            Edit::Set { ship, path, value } => self.set(&mut written, ship, &path, campaign, |place| {
                *place = Some(value).filter(|value| value != "").unwrap_or_default()
            })?,
            Edit::Append { ship, path, value } => self.set(&mut written, ship, &path, campaign, |list| {
                let earlier = if list.is_null() || list.is_array() {
                    list.as_array().cloned().unwrap_or_default()
                } else {
                    vec![list.clone()]
                };
                *list = earlier.into_iter().chain([value]).collect();
            })?,
            Edit::Accept { suggestion } => {
                written = self
                    .with_suggestion(suggestion)
                    .ok_or_else(|| Error::refused("the encounter has changed since; ask again"))?
            }
            Edit::RemoveShip { .. } | Edit::Reclass { .. } | Edit::Start { .. } => {
                return Err(Error::refused("there is no such ship"));
            }
        }
        self.rewritten(written, campaign)
    }
}
