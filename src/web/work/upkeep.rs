//! Looking after the campaign's ships between battles.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::campaign::{Chore, Chored};
use crate::dice::{fresh_seed, numbers_in};
use crate::input::{Node, parse_value};
use crate::web::app::App;
use crate::{Error, Scenario};

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Upkeep {
    Chore {
        verb: String,
        keys: BTreeMap<String, Value>,
        #[serde(default)]
        real_dice: bool,
    },
    /// Real dice for the chore that waits. `rolled` counts the earlier rolls, so that a double tap changes nothing.
    Roll {
        typed: String,
        rolled: usize,
    },
    Cancel,
    Add {
        class: String,
        name: Option<String>,
    },
    Set {
        ship: String,
        key: String,
        value: Value,
    },
    Remove {
        ship: String,
    },
}

pub fn upkeep(app: &App, upkeep: Upkeep) -> Result<Value, Error> {
    app.change(|room| {
        let chore = match upkeep {
            Upkeep::Chore { verb, keys, real_dice } => {
                Chore { verb, keys: Node::from(&json!(keys)), seed: fresh_seed(), real_dice: real_dice.then(Vec::new) }
            }
            Upkeep::Roll { typed, rolled } => {
                let waiting =
                    room.chore.clone().filter(|(chore, ..)| chore.real_dice.as_ref().map(Vec::len) == Some(rolled));
                let (mut chore, ..) = waiting.ok_or_else(|| Error::refused("those dice have been entered already"))?;
                chore.real_dice.get_or_insert_default().push(numbers_in(&typed)?);
                chore
            }
            Upkeep::Cancel => {
                room.chore = None;
                return Ok(json!({}));
            }
            Upkeep::Add { class, name } => {
                let ship = Scenario::stock(&class)?;
                return room
                    .table
                    .with_campaign(|campaign| campaign.add_ships(&ship, None, name.as_deref()))
                    .map(|_| json!({}));
            }
            Upkeep::Set { ship, key, value } => {
                let value = value.as_str().map_or_else(|| Node::from(&value), parse_value);
                return room
                    .table
                    .with_campaign(|campaign| campaign.set_in_ship(&ship, &key, &value))
                    .map(|()| json!({}));
            }
            Upkeep::Remove { ship } => {
                return room.table.with_campaign(|campaign| campaign.remove_ship(&ship)).map(|_| json!({}));
            }
        };
        let (waiting, done) = match room.table.with_campaign(|campaign| campaign.perform(&chore))? {
            Chored::NeedsDice(wanted, dice) => (Some((chore, wanted, dice)), String::new()),
            Chored::Done(lines) => (None, lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ")),
        };
        room.chore = waiting;
        Ok(json!({"done": done}))
    })
}
