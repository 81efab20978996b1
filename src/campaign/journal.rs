//! Each battle's journal. An entry holds an input, the lines that followed and the resulting state, so that reading and
//! undoing never replay the rules: a later version's rules would tell a different story.

use std::collections::BTreeMap;

use rusqlite::{OptionalExtension, Transaction, params};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::file::pack;
use super::ships::put_ships;
use super::{Campaign, KeptShip};
use crate::engine::Line;
use crate::{Error, Story};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    pub summary: String,
    pub input: Json,
    pub lines: Vec<Line>,
}

/// A battle after one input.
pub struct Snapshot {
    /// Only when a ruling has changed it.
    pub setup: Option<Json>,
    pub moment: Json,
    pub is_over: bool,
    pub ships: Vec<KeptShip>,
}

pub struct StoredBattle {
    pub id: i64,
    pub seed: u64,
    /// The entry in force.
    pub head: usize,
    pub rerolls: BTreeMap<String, u32>,
    pub is_over: bool,
    pub closed: bool,
    /// The campaign's ships that are in it.
    pub ships: Vec<String>,
}

impl Campaign {
    pub fn battle_count(&self) -> Result<i64, Error> {
        self.read(|db| db.query_row("SELECT count(*) FROM battles", [], |row| row.get(0)))
    }

    pub fn latest_battle(&self) -> Result<Option<StoredBattle>, Error> {
        self.battle(None)
    }

    /// Battles are numbered from 1.
    pub fn battle(&self, number: Option<i64>) -> Result<Option<StoredBattle>, Error> {
        const QUERY: &str = "SELECT id, seed, head, rerolls, is_over, closed, ships FROM battles WHERE id = coalesce(?1, id) ORDER BY id DESC LIMIT 1";
        let row: Option<(i64, String, u32, String, bool, bool, String)> =
            self.read(|db| db.query_row(QUERY, [number], |row| row.try_into()).optional())?;
        let Some((id, seed, head, rerolls, is_over, closed, ships)) = row else { return Ok(None) };
        let parsed =
            || Some((seed.parse().ok()?, serde_json::from_str(&rerolls).ok()?, serde_json::from_str(&ships).ok()?));
        let (seed, rerolls, ships) = parsed().ok_or_else(|| self.damaged("a battle's heading cannot be read"))?;
        Ok(Some(StoredBattle { id, seed, head: head as usize, rerolls, is_over, closed, ships }))
    }

    /// Every entry of a battle, undone ones too.
    pub fn entries(&self, battle: i64) -> Result<Vec<Entry>, Error> {
        let rows: Vec<(u32, Vec<u8>)> = self.read(|db| {
            db.prepare("SELECT number, entry FROM entries WHERE battle = ?1 ORDER BY number")?
                .query_map([battle], |row| row.try_into())?
                .collect()
        })?;
        let head = self.battle(Some(battle))?.map_or(0, |battle| battle.head);
        if rows.len() <= head || (0..).zip(&rows).any(|(expected, (number, _))| expected != *number) {
            return Err(self.damaged("a journal has a gap"));
        }
        rows.iter().map(|(_, blob)| self.unpack(blob)).collect()
    }

    /// The log of a battle, or of the latest, as the referee saw it.
    pub fn story(&self, number: Option<i64>) -> Result<Story, Error> {
        let count = self.battle_count()?;
        let missing = || {
            Error::refused(if count == 0 {
                "this campaign has no battle yet".into()
            } else {
                format!("this campaign has battles 1 to {count}")
            })
        };
        let battle = self.battle(number)?.ok_or_else(missing)?;
        Ok(Story {
            lines: self.entries(battle.id)?.into_iter().take(battle.head + 1).flat_map(|entry| entry.lines).collect(),
        })
    }

    /// The setup and the moment after one entry.
    pub fn snapshot(&self, battle: i64, number: usize) -> Result<(Json, Json), Error> {
        let blob = |query: &str| -> Result<Json, Error> {
            self.unpack(
                &self.read(|db| db.query_row(query, params![battle, number as i64], |row| row.get::<_, Vec<u8>>(0)))?,
            )
        };
        Ok((
            blob(
                "SELECT setup FROM entries WHERE battle = ?1 AND number <= ?2 AND setup IS NOT NULL ORDER BY number DESC LIMIT 1",
            )?,
            blob("SELECT moment FROM entries WHERE battle = ?1 AND number = ?2")?,
        ))
    }

    pub fn add_battle(&mut self, seed: u64, entry: &Entry, snapshot: &Snapshot) -> Result<i64, Error> {
        self.write(|db| {
            db.execute(
                "INSERT INTO battles (seed, head, rerolls, is_over, closed, ships) VALUES (?1, 0, '{}', 0, 0, '[]')",
                [seed.to_string()],
            )?;
            let id = db.last_insert_rowid();
            put_entry(db, id, 0, entry, snapshot).map(|()| id)
        })
    }

    /// Writes an entry in place of any that had been undone.
    pub fn record(
        &mut self,
        battle: i64,
        number: usize,
        entry: &Entry,
        snapshot: &Snapshot,
        rerolls: &BTreeMap<String, u32>,
    ) -> Result<(), Error> {
        self.write(|db| {
            db.execute("DELETE FROM entries WHERE battle = ?1 AND number >= ?2", params![battle, number as i64])?;
            db.execute("UPDATE battles SET rerolls = ?2 WHERE id = ?1", params![battle, json!(rerolls).to_string()])?;
            put_entry(db, battle, number, entry, snapshot)
        })
    }

    pub fn move_head(&mut self, battle: i64, head: usize, is_over: bool, ships: &[KeptShip]) -> Result<(), Error> {
        self.write(|db| put_head(db, battle, head, is_over, ships))
    }
}

fn put_entry(db: &Transaction, battle: i64, number: usize, entry: &Entry, snapshot: &Snapshot) -> rusqlite::Result<()> {
    let blobs = (pack(entry), snapshot.setup.as_ref().map(pack), pack(&snapshot.moment));
    db.execute(
        "INSERT INTO entries VALUES (?1, ?2, ?3, ?4, ?5)",
        params![battle, number as i64, blobs.0, blobs.1, blobs.2],
    )?;
    put_head(db, battle, number, snapshot.is_over, &snapshot.ships)
}

/// The campaign's ships follow the battle input by input, so that an undo takes their damage back too.
fn put_head(db: &Transaction, battle: i64, head: usize, is_over: bool, ships: &[KeptShip]) -> rusqlite::Result<()> {
    let names = json!(ships.iter().map(|ship| &ship.name).collect::<Vec<_>>()).to_string();
    db.execute(
        "UPDATE battles SET head = ?2, is_over = ?3, ships = ?4 WHERE id = ?1",
        params![battle, head as i64, is_over, names],
    )?;
    put_ships(db, ships)
}
