//! Prepared encounters, as a campaign file holds them.

use rusqlite::params;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::Campaign;
use super::file::{pack, put_setting};
use super::state::stored_enum;
use crate::engine::{Aim, Morale, Tactic};
use crate::scenario::Error;

/// The setting that holds the id of the encounter that Prepare shows.
const OPEN: &str = "encounter";

pub struct StoredEncounter {
    pub id: i64,
    /// Empty if it has none, or if the draft holds it.
    pub title: String,
    pub draft: StoredDraft,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum StoredDraft {
    Typed {
        game: String,
        /// The scenario's other top-level keys.
        options: Map<String, Json>,
        ships: Vec<StoredDraftShip>,
        #[serde(default)]
        conceal: Option<bool>,
    },
    /// From format 1: a whole scenario's keys, as JSON text.
    ScenarioKeys(String),
}

/// What is `None` is left to the ship's source, or to the default.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredDraftShip {
    pub name: Option<String>,
    pub class: Option<String>,
    pub from_campaign: Option<String>,
    pub side: Option<String>,
    pub count: Option<i32>,
    pub players: Option<bool>,
    pub tactic: Option<StoredTactic>,
    pub aim: Option<StoredAim>,
    pub withdraw_at: Option<i32>,
    pub morale: Option<StoredMorale>,
    pub surrender_at: Option<i32>,
    pub quarter: Option<bool>,
    pub arrives: Option<i32>,
    pub hidden: Option<bool>,
    /// The game's own scenario keys.
    pub keys: Map<String, Json>,
    pub key_order: Vec<String>,
}

stored_enum!(StoredTactic for Tactic { Fight = "fight", Flee = "flee", Board = "board", Ace = "ace", Stand = "stand" });
stored_enum!(StoredAim for Aim { Win = "win", Escape = "escape", Capture = "capture" });
stored_enum!(StoredMorale for Morale { Timid = "timid", Steady = "steady", Stubborn = "stubborn", Fanatic = "fanatic" });

impl Campaign {
    /// Oldest first.
    pub fn encounters(&self) -> Result<Vec<StoredEncounter>, Error> {
        let rows: Vec<(i64, String, Vec<u8>)> =
            self.rows("SELECT id, title, draft FROM encounters ORDER BY id", [])?;
        rows.into_iter()
            .map(|(id, title, blob)| {
                Ok(StoredEncounter {
                    id,
                    title,
                    draft: self.unpack(&blob)?,
                })
            })
            .collect()
    }

    pub fn open_encounter(&self) -> Result<Option<i64>, Error> {
        Ok(self.setting(OPEN)?.and_then(|id| id.parse().ok()))
    }

    pub fn save_encounters(
        &mut self,
        changed: &[StoredEncounter],
        deleted: &[i64],
        open: i64,
    ) -> Result<(), Error> {
        self.write(|db| {
            for id in deleted {
                db.execute("DELETE FROM encounters WHERE id = ?1", [id])?;
            }
            for StoredEncounter { id, title, draft } in changed {
                db.execute(
                    "INSERT OR REPLACE INTO encounters VALUES (?1, ?2, ?3)",
                    params![id, title, pack(draft)],
                )?;
            }
            put_setting(db, OPEN, &open.to_string())
        })
    }
}
