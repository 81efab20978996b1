//! The encounter that is being prepared. It is always a valid scenario: an edit that would break it is refused.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::analysis::{Balanced, Report};
use crate::campaign::Campaign;
use crate::engine::{Document, ENTRANT_FIELDS, Sources, TOP_FIELDS, to_toml};
use crate::games::{examples, game_called};
use crate::input::{Field, Node, Problems, fold, parse_toml, slug};
use crate::{Error, Scenario};

/// The answer to "is it fair?", for one revision of the draft.
pub struct Judged {
    pub revision: u64,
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
    Start,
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
        Ok(Self { written, revision: 0, judged: None, notes: Vec::new() })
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

    /// Each `[[ship]]` with its class resolved, and as it is understood.
    pub fn tables(scenario: &Scenario) -> Vec<(Json, Json)> {
        let (understood, mut first_copy) = (scenario.to_json(), 0);
        let tables = scenario.document.ships.iter().map(|ship| {
            let count = ship
                .get("count")
                .and_then(|count| count.number("count", ENTRANT_FIELDS[3].kind, &mut Problems::default()));
            first_copy += count.unwrap_or(1) as usize;
            (ship.to_json(), understood["ships"][first_copy - 1].clone())
        });
        tables.collect()
    }

    fn rewritten(&self, written: Json, campaign: &Campaign) -> Result<Self, Error> {
        let draft = Self { written, revision: self.revision + 1, judged: self.judged.clone(), notes: Vec::new() };
        draft.scenario(campaign).map(|_| draft)
    }

    fn ships(&self) -> Vec<Json> {
        self.written["ship"].as_array().cloned().unwrap_or_default()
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

    pub fn edited(&self, edit: Edit, campaign: &Campaign) -> Result<Self, Error> {
        let (mut written, mut ships) = (self.written.clone(), self.ships());
        match edit {
            Edit::Example { name } => return Ok(Self { judged: None, ..self.rewritten(example(&name)?, campaign)? }),
            Edit::Blank { rules } => {
                let game = game_called(&rules)?;
                let class = Document::stock(game).first().and_then(|ship| ship.get("name")?.as_text().map(slug));
                let ours = json!({"name": "Our ship", "side": "Players", "class": class, "players": true});
                written = json!({"rules": game.key, "title": "A new encounter", "ship": [ours, {"name": "Their ship", "side": "Enemy", "class": class}]});
                return Ok(Self { judged: None, ..self.rewritten(written, campaign)? });
            }
            Edit::AddShip { from } => written["ship"] = self.with_added(&from, campaign)?.into(),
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
                let judged = self
                    .judged
                    .as_ref()
                    .filter(|judged| judged.revision == self.revision)
                    .and_then(|judged| judged.balanced.as_ref());
                let chosen = judged.and_then(|found| found.suggestions.iter().chain(&found.nearest).nth(suggestion));
                written = chosen
                    .ok_or_else(|| Error::refused("the encounter has changed since; ask again"))?
                    .document
                    .tree()
                    .to_json();
            }
            Edit::RemoveShip { .. } | Edit::Start => return Err(Error::refused("there is no such ship")),
        }
        self.rewritten(written, campaign)
    }

    /// A campaign's ship takes the place of the draft's own ship of that name.
    fn with_added(&self, from: &str, campaign: &Campaign) -> Result<Vec<Json>, Error> {
        let mut ships = self.ships();
        let Some(name) = from.strip_prefix("kept:") else {
            let class = from.trim_start_matches("class:");
            return Ok(with_ship(
                ships,
                json!({"name": Scenario::stock(class)?.to_json()["ships"][0]["name"], "class": class}),
            ));
        };
        let kept = campaign.ship(name)?;
        let namesake = ships.iter().position(|ship| ship["name"] == kept.name.as_str());
        let friend = namesake.or_else(|| ships.iter().position(|ship| ship["players"] == true));
        let side =
            friend.map(|friend| ships[friend]["side"].clone()).filter(Json::is_string).unwrap_or(json!("Players"));
        let table = json!({"name": kept.name, "side": side, "from_campaign": kept.name, "players": true});
        match namesake {
            Some(place) => ships[place] = table,
            None => ships.insert(0, table),
        }
        Ok(ships)
    }

    /// A part of a list or table is changed in the whole as it is understood, which then stands beside the class.
    fn set(
        &self,
        written: &mut Json,
        ship: Option<usize>,
        path: &[Json],
        campaign: &Campaign,
        change: impl FnOnce(&mut Json),
    ) -> Result<(), Error> {
        let (scenario, stale) = (self.scenario(campaign)?, || Error::refused("the form is out of date; try again"));
        let (key, info) = (path.first().and_then(Json::as_str).ok_or_else(stale)?, scenario.document.info);
        let (table, mut whole, fields) = match ship {
            Some(ship) => {
                let (resolved, understood) = Self::tables(&scenario).into_iter().nth(ship).ok_or_else(stale)?;
                let whole = understood.get(key).unwrap_or(&resolved[key]).clone();
                (written["ship"].get_mut(ship).ok_or_else(stale)?, whole, [ENTRANT_FIELDS, info.ship_fields])
            }
            None => (written, scenario.to_json()[key].clone(), [&TOP_FIELDS[1..3], info.top_fields]),
        };
        let field = Field::find(fields.into_iter().flatten(), key).ok_or_else(stale)?;
        change(path[1..].iter().take(6).try_fold(&mut whole, step_into).ok_or_else(stale)?);
        drop_nulls(&mut whole);
        let table = table.as_object_mut().ok_or_else(stale)?;
        // Nothing is displaced by being cleared.
        table.retain(|known, _| {
            whole.is_null() || !field.displaces.iter().any(|displaced| fold(displaced) == fold(known))
        });
        if whole.is_null() {
            table.shift_remove(field.key)
        } else {
            table.insert(field.key.into(), whole)
        };
        Ok(())
    }
}

fn step_into<'a>(value: &'a mut Json, part: &Json) -> Option<&'a mut Json> {
    match part {
        Json::String(key) if value.is_object() || value.is_null() => Some(&mut value[key]),
        _ => {
            // A single value stands for a list of one.
            if !value.is_array() {
                *value = json!([value.take()]);
            }
            value.get_mut(part.as_u64()? as usize)
        }
    }
}

fn drop_nulls(value: &mut Json) {
    match value {
        Json::Array(items) => items.retain(|item| !item.is_null()),
        Json::Object(keys) => keys.retain(|_, item| !item.is_null()),
        _ => return,
    }
    value.as_array_mut().into_iter().flatten().for_each(drop_nulls);
    value.as_object_mut().into_iter().flat_map(|keys| keys.values_mut()).for_each(drop_nulls);
}

/// A new ship joins the opposition, under a name that is free.
fn with_ship(mut ships: Vec<Json>, mut ship: Json) -> Vec<Json> {
    let name = ship["name"].as_str().unwrap_or("Ship").to_string();
    let names = [name.clone()].into_iter().chain(('B'..='Z').map(|letter| format!("{name} {letter}")));
    ship["name"] =
        names.into_iter().find(|name| ships.iter().all(|other| other["name"] != name.as_str())).unwrap_or(name).into();
    let side = ships.iter().rfind(|other| other["players"] != true).map(|other| other["side"].clone());
    ship["side"] = side.filter(Json::is_string).unwrap_or(json!("Enemy"));
    ships.push(ship);
    ships
}
