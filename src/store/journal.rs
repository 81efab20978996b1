//! Each battle's journal. An entry holds an input, the lines that followed and the resulting state, so
//! that reading and undoing never replay the rules: a later version's would tell a different story.

use rusqlite::params;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::battles::put_battle;
use super::file::pack;
use super::lines::{StoredLine, StoredText};
use super::snapshot::{Settings, Setup, Snapshot};
use super::{BattleStatus, Campaign, StoredBattle};
use crate::engine::LogLine;
use crate::scenario::Error;
use crate::text::{Text, msg};

#[derive(Clone, Debug)]
pub struct Entry {
    /// The input in words, for the undo button.
    pub summary: Text,
    /// The input as a line of the protocol, whose shape is promised.
    pub input: Json,
    pub lines: Vec<LogLine>,
}

#[derive(Serialize, Deserialize)]
struct StoredEntry {
    summary: StoredText,
    input: Json,
    lines: Vec<StoredLine>,
}

impl Campaign {
    /// Every entry of a battle, undone ones too.
    pub fn entries(&self, battle: &StoredBattle) -> Result<Vec<Entry>, Error> {
        let rows: Vec<(u32, Vec<u8>)> = self.rows(
            "SELECT number, entry FROM entries WHERE battle = ?1 ORDER BY number",
            [battle.number],
        )?;
        if rows.len() <= battle.head
            || (0..)
                .zip(&rows)
                .any(|(expected, (number, _))| expected != *number)
        {
            return Err(self.damaged(msg!("campaign-journal-gap")));
        }
        let entry = |(_, blob): &(u32, Vec<u8>)| {
            let StoredEntry {
                summary,
                input,
                lines,
            } = self.unpack(blob)?;
            Ok(Entry {
                summary: summary.restore(),
                input,
                lines: lines.into_iter().map(StoredLine::restore).collect(),
            })
        };
        rows.iter().map(entry).collect()
    }

    /// A battle as it stood after the entry at its head.
    pub fn snapshot(&self, battle: &StoredBattle) -> Result<(Setup, Snapshot), Error> {
        const SETUP: &str =
            "SELECT setup FROM entries WHERE battle = ?1 AND number <= ?2 AND setup IS NOT NULL
            ORDER BY number DESC LIMIT 1";
        const SNAPSHOT: &str = "SELECT moment FROM entries WHERE battle = ?1 AND number = ?2";
        let blob = |query| {
            self.read(|db| {
                db.query_row(query, [battle.number, battle.head as i64], |row| {
                    row.get::<_, Vec<u8>>(0)
                })
            })
        };
        Ok((self.unpack(&blob(SETUP)?)?, self.unpack(&blob(SNAPSHOT)?)?))
    }

    pub fn battle_settings(&self, battle: &StoredBattle) -> Result<Settings, Error> {
        const QUERY: &str = "SELECT settings FROM battles WHERE id = ?1";
        self.unpack(
            &self
                .read(|db| db.query_row(QUERY, [battle.number], |row| row.get::<_, Vec<u8>>(0)))?,
        )
    }

    /// Saves how the table runs, and adds no entry. The snapshot at the head is written again,
    /// since a standing order takes the place of an answer that stood for the round.
    pub fn put_settings(
        &mut self,
        battle: &StoredBattle,
        settings: &Settings,
        snapshot: &Snapshot,
    ) -> Result<(), Error> {
        self.write(|db| {
            db.execute(
                "UPDATE battles SET settings = ?2 WHERE id = ?1",
                params![battle.number, pack(settings)],
            )?;
            db.execute(
                "UPDATE entries SET moment = ?3 WHERE battle = ?1 AND number = ?2",
                params![battle.number, battle.head as i64, pack(snapshot)],
            )
            .map(drop)
        })
    }

    /// Writes the entry at a battle's head, in place of any that had been undone. The setup is given
    /// with the first entry, and whenever a ruling has changed it.
    pub fn record(
        &mut self,
        battle: &StoredBattle,
        status: &BattleStatus,
        entry: &Entry,
        setup: Option<&Setup>,
        snapshot: &Snapshot,
    ) -> Result<(), Error> {
        let entry = StoredEntry {
            summary: StoredText::of(&entry.summary),
            input: entry.input.clone(),
            lines: entry.lines.iter().map(StoredLine::of).collect(),
        };
        let number = battle.head as i64;
        self.write(|db| {
            put_battle(db, battle, status)?;
            db.execute(
                "DELETE FROM entries WHERE battle = ?1 AND number >= ?2",
                [battle.number, number],
            )?;
            db.execute(
                "INSERT INTO entries VALUES (?1, ?2, ?3, ?4, ?5)",
                params![
                    battle.number,
                    number,
                    pack(&entry),
                    setup.map(pack),
                    pack(snapshot)
                ],
            )
            .map(drop)
        })
    }
}
