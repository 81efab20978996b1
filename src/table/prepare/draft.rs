//! An encounter as the referee has prepared it, with classes and campaign ships named and not yet resolved.

use serde_json::{Map, Value as Json, json};
use strum::VariantArray;

use crate::engine::{Aim, Morale, Tactic};
use crate::games::{Scenario, examples, game_of};
use crate::scenario::{
    ENTRANT_FIELDS, Entry, Error, Field, GameInfo, Node, Problems, STAND_IN, Sources, TOP_FIELDS,
    parse_toml, to_toml,
};
use crate::store::Campaign;
use crate::text::msg;

#[derive(Clone, Debug)]
pub struct Draft {
    pub game: &'static GameInfo,
    pub title: Option<String>,
    /// The round limit, the opening and the house rules, under their scenario keys.
    pub options: Map<String, Json>,
    pub ships: Vec<DraftShip>,
    /// Whether its battle conceals the enemy's numbers; as the last battle did, unless chosen.
    pub conceal: Option<bool>,
}

/// Where a ship gets the keys that the draft does not give it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShipSource {
    /// A stock ship.
    Class(String),
    /// The campaign's ship of this name, as it stands.
    Campaign(String),
}

/// One ship, or several alike. What is `None` is left to its source, or to the default.
#[derive(Clone, Debug, Default)]
pub struct DraftShip {
    pub name: Option<String>,
    pub source: Option<ShipSource>,
    pub side: Option<String>,
    pub count: Option<i32>,
    pub players: Option<bool>,
    pub tactic: Option<Tactic>,
    pub aim: Option<Aim>,
    pub withdraw_at: Option<i32>,
    pub morale: Option<Morale>,
    pub surrender_at: Option<i32>,
    pub quarter: Option<bool>,
    pub arrives: Option<i32>,
    pub hidden: Option<bool>,
    /// The keys that only its game knows.
    pub keys: Map<String, Json>,
    /// The order in which its keys were given, which a download keeps.
    pub key_order: Vec<String>,
}

impl Draft {
    /// From a scenario's keys. A value that cannot be read is left out, so that whatever was once stored opens.
    pub fn read(tree: &Node) -> Result<Self, Error> {
        let game = game_of(tree)?;
        let mut draft = Self::empty(game);
        for Entry { key, node, .. } in tree.entries() {
            if Field::find(game.edition_fields(), key).is_some() {
                continue;
            }
            match Field::find(TOP_FIELDS.iter().chain(game.top_fields), key) {
                Some(Field { key: "rules", .. }) => {}
                Some(Field { key: "ship", .. }) => {
                    draft.ships = node
                        .items()
                        .iter()
                        .map(|ship| DraftShip::read(game, ship))
                        .collect();
                }
                Some(field) => drop(draft.set(field, Some(node))),
                None => drop(draft.options.insert(key.clone(), node.to_json())),
            }
        }
        Ok(draft)
    }

    pub(super) fn empty(game: &'static GameInfo) -> Self {
        Self {
            game,
            title: None,
            options: Map::new(),
            ships: Vec::new(),
            conceal: None,
        }
    }

    pub fn example(name: &str) -> Result<Self, Error> {
        let text = examples()
            .find(|(known, _)| *known == name)
            .map(|(_, text)| text);
        let tree = text.and_then(|text| parse_toml(name, text, &mut Problems::default()));
        Self::read(&tree.ok_or_else(|| Error::refused(msg!("prepare-no-such-example")))?)
    }

    /// Sets one of the encounter's own keys, or takes it out.
    pub fn set(&mut self, field: &Field, value: Option<&Node>) -> Result<(), Error> {
        let mut problems = Problems::default();
        match field.key {
            "title" => self.title = value.and_then(|value| value.name(field.key, &mut problems)),
            _ => set_key(&mut self.options, field, value),
        }
        Ok(problems.or(Some(()))?)
    }

    /// The title that it is kept by, which its battle will have.
    pub fn kept_title(&self) -> String {
        self.title
            .clone()
            .unwrap_or_else(|| msg!("scenario-default-title").to_words())
    }

    /// As a scenario file would have it.
    pub fn to_keys(&self) -> Json {
        let mut keys = self.game.naming().as_object().cloned().unwrap_or_default();
        keys.extend(
            self.title
                .as_deref()
                .map(|title| ("title".into(), title.into())),
        );
        keys.extend(self.options.clone());
        keys.insert(
            "ship".into(),
            self.ships.iter().map(DraftShip::to_keys).collect(),
        );
        keys.into()
    }

    /// A file that follows the campaign's ships where it finds them, and has them as they now stand for anywhere else.
    pub fn to_file(&self, campaign: &Campaign) -> String {
        let mut whole = self.clone();
        for ship in &mut whole.ships {
            let kept = ship
                .campaign_ship()
                .and_then(|name| campaign.ship(name).ok());
            let Some(Json::Object(mut keys)) = kept.map(|kept| kept.keys) else {
                continue;
            };
            keys.shift_remove("rules");
            if let Some(Json::Object(settings)) = keys.shift_remove("settings") {
                for (key, value) in settings.into_iter().filter(|(_, value)| !value.is_null()) {
                    whole.options.entry(key).or_insert(value);
                }
            }
            ship.keys.insert(STAND_IN.key.into(), keys.into());
        }
        to_toml(&whole.to_keys())
    }

    /// Even a draft that was valid fails once a ship that it takes has left the campaign.
    pub fn scenario(&self, campaign: &Campaign) -> Result<Scenario, Error> {
        let sources = Sources {
            campaign: Some(campaign.ship_keys()?),
            ..Sources::default()
        };
        let mut keys = self.to_keys();
        // Or it would follow a campaign's ship that is now of another edition.
        if let Some(edition) = &self.game.edition {
            keys["edition"] = edition.number.into();
        }
        Scenario::from_tree(&Node::from(&keys), &sources, Problems::default())
    }
}

impl DraftShip {
    pub fn read(game: &GameInfo, table: &Node) -> Self {
        let mut ship = Self::default();
        for entry in table.entries() {
            let field = Field::find(ENTRANT_FIELDS.iter().chain(game.ship_fields), &entry.key);
            let key = field.map_or(entry.key.as_str(), |field| field.key);
            if let Some(field) =
                field.filter(|field| ENTRANT_FIELDS.iter().any(|common| common.key == field.key))
            {
                drop(ship.assign(field, Some(&entry.node)));
            } else {
                ship.keys.insert(key.into(), entry.node.to_json());
            }
            ship.key_order.push(key.into());
        }
        ship
    }

    /// Sets one key, or takes it out.
    pub fn set(&mut self, field: &Field, value: Option<&Node>) -> Result<(), Error> {
        self.key_order = self.to_keys().into_iter().map(|(key, _)| key).collect();
        self.assign(field, value)
    }

    fn assign(&mut self, field: &Field, value: Option<&Node>) -> Result<(), Error> {
        let Field { key, kind, .. } = *field;
        let problems = &mut Problems::default();
        let text = |problems| value?.name(key, problems);
        let number = |problems| value?.number(key, kind, problems);
        let flag = |problems| value?.flag(key, problems);
        let choice = |problems| value?.choice(key, kind, problems);
        match key {
            "name" => self.name = text(problems),
            "side" => self.side = text(problems),
            // As in a file, the campaign's ship wins over a class.
            "class" if self.campaign_ship().is_some() => {}
            "class" => self.source = text(problems).map(ShipSource::Class),
            "from_campaign" if value.is_none() && self.campaign_ship().is_none() => {}
            "from_campaign" => self.source = text(problems).map(ShipSource::Campaign),
            "count" => self.count = number(problems),
            "players" => self.players = flag(problems),
            "tactic" => self.tactic = choice(problems).map(|place| Tactic::VARIANTS[place]),
            "aim" => self.aim = choice(problems).map(|place| Aim::VARIANTS[place]),
            "withdraw_at" => self.withdraw_at = number(problems),
            "morale" => self.morale = choice(problems).map(|place| Morale::VARIANTS[place]),
            "surrender_at" => self.surrender_at = number(problems),
            "quarter" => self.quarter = flag(problems),
            "arrives" => self.arrives = number(problems),
            "hidden" => self.hidden = flag(problems),
            _ => set_key(&mut self.keys, field, value),
        }
        Ok(problems.or(Some(()))?)
    }

    pub fn class(&self) -> Option<&str> {
        if let Some(ShipSource::Class(class)) = &self.source {
            Some(class)
        } else {
            None
        }
    }

    pub fn campaign_ship(&self) -> Option<&str> {
        if let Some(ShipSource::Campaign(name)) = &self.source {
            Some(name)
        } else {
            None
        }
    }

    pub(super) fn to_keys(&self) -> Map<String, Json> {
        let common = [
            ("name", json!(self.name)),
            ("from_campaign", json!(self.campaign_ship())),
            ("class", json!(self.class())),
            ("players", json!(self.players)),
            ("side", json!(self.side)),
            ("count", json!(self.count)),
            ("tactic", json!(self.tactic.map(Tactic::name))),
            ("aim", json!(self.aim.map(<&str>::from))),
            ("withdraw_at", json!(self.withdraw_at)),
            ("morale", json!(self.morale.map(<&str>::from))),
            ("surrender_at", json!(self.surrender_at)),
            ("quarter", json!(self.quarter)),
            ("arrives", json!(self.arrives)),
            ("hidden", json!(self.hidden)),
        ];
        let given = common.into_iter().filter(|(_, value)| !value.is_null());
        let mut keys: Vec<_> = given
            .map(|(key, value)| (key.to_string(), value))
            .chain(self.keys.clone())
            .collect();
        keys.sort_by_key(|(key, _)| {
            self.key_order
                .iter()
                .position(|known| known == key)
                .unwrap_or(usize::MAX)
        });
        keys.into_iter().collect()
    }
}

/// A key that is given displaces its alternatives. One that is taken out displaces nothing.
fn set_key(keys: &mut Map<String, Json>, field: &Field, value: Option<&Node>) {
    if let Some(value) = value {
        keys.retain(|key, _| !field.displaces.contains(&key.as_str()));
        keys.insert(field.key.into(), value.to_json());
    } else {
        keys.shift_remove(field.key);
    }
}
