//! What is done to the campaign's ships between battles, and taking it back.

use rusqlite::params;

use super::file::{pack, put_setting};
use super::lines::{StoredLine, StoredText};
use super::ships::{Cause, add_revision};
use super::{Campaign, CampaignShip};
use crate::engine::LogLine;
use crate::scenario::Error;
use crate::text::{Text, msg};

const HOURS: &str = "hours";

/// A chore, a value set by hand, or ships added or removed. It is undone as one.
#[derive(Default)]
pub struct Change {
    /// For the undo button, and for the revisions that it makes.
    pub summary: Text,
    pub lines: Vec<LogLine>,
    pub hours: i64,
    pub ships: Vec<CampaignShip>,
    pub removed: Vec<String>,
}

/// The last change that stands.
struct LastChange {
    number: i64,
    /// `None` from format 1, which did not keep the ships as they were before.
    summary: Option<Text>,
    hours: i64,
    /// One of its ships that has been in a battle since.
    fought_since: Option<String>,
}

impl Campaign {
    /// Hours that have passed between battles.
    pub fn hours(&self) -> Result<i64, Error> {
        Ok(self
            .setting(HOURS)?
            .and_then(|hours| hours.parse().ok())
            .unwrap_or(0))
    }

    /// It is refused while one of its ships is in the battle that is being played.
    pub fn change(&mut self, change: &Change) -> Result<(), Error> {
        let revisions = change
            .ships
            .iter()
            .map(|ship| (&ship.name, Some(&ship.keys)));
        let mut revisions = revisions.chain(change.removed.iter().map(|name| (name, None)));
        if let Some(battle) = self
            .battles()?
            .iter()
            .find(|battle| battle.is_current && !battle.is_over)
        {
            let fighting = self.ships_last_in(battle.number)?;
            if let Some((ship, _)) = revisions.clone().find(|(name, _)| fighting.contains(name)) {
                return Err(Error::refused(msg!(
                    "campaign-ship-in-battle",
                    ship,
                    number = battle.number
                )));
            }
        }
        let hour = self.hours()? + change.hours;
        let lines: Vec<StoredLine> = change.lines.iter().map(StoredLine::of).collect();
        self.write(|db| {
            db.execute(
                "INSERT INTO changes (hour, hours_taken, summary, lines) VALUES (?1, ?2, ?3, ?4)",
                params![
                    hour,
                    change.hours,
                    pack(&StoredText::of(&change.summary)),
                    pack(&lines)
                ],
            )?;
            let cause = Cause::Change(db.last_insert_rowid());
            revisions.try_for_each(|(name, keys)| add_revision(db, name, keys, cause))?;
            put_setting(db, HOURS, &hour.to_string())
        })
    }

    /// What the last `most` changes logged, oldest first.
    pub fn upkeep_log(&self, most: u32) -> Result<Vec<LogLine>, Error> {
        let rows: Vec<(Vec<u8>,)> = self.rows(
            "SELECT lines FROM changes WHERE NOT undone ORDER BY id DESC LIMIT ?1",
            [most],
        )?;
        let mut lines = Vec::new();
        for (blob,) in rows.iter().rev() {
            lines.extend(
                self.unpack::<Vec<StoredLine>>(blob)?
                    .into_iter()
                    .map(StoredLine::restore),
            );
        }
        Ok(lines)
    }

    fn last_change(&self) -> Result<Option<LastChange>, Error> {
        const QUERY: &str = "SELECT id, summary, hours_taken, (
                SELECT name FROM revisions JOIN ships ON ships.id = ship WHERE change = changes.id AND head != revisions.id
            ) FROM changes WHERE NOT undone ORDER BY id DESC LIMIT 1";
        let mut rows: Vec<(_, Option<Vec<u8>>, _, _)> = self.rows(QUERY, [])?;
        let Some((number, summary, hours, fought_since)) = rows.pop() else {
            return Ok(None);
        };
        let summary = summary
            .map(|blob| self.unpack(&blob).map(StoredText::restore))
            .transpose()?;
        Ok(Some(LastChange {
            number,
            summary,
            hours,
            fought_since,
        }))
    }

    /// The number and the summary of the change that [`Self::undo_change`] would take back.
    pub fn next_undo(&self) -> Result<Option<(i64, Text)>, Error> {
        let last = self
            .last_change()?
            .filter(|last| last.fought_since.is_none());
        Ok(last.and_then(|last| Some((last.number, last.summary?))))
    }

    /// Takes back the last change, and gives its summary. With that change's number, a second tap changes nothing.
    pub fn undo_change(&mut self, expected: Option<i64>) -> Result<Text, Error> {
        let last = self
            .last_change()?
            .ok_or_else(|| msg!("campaign-nothing-to-undo"))?;
        if expected.is_some_and(|expected| expected != last.number) {
            return Err(Error::refused(msg!("campaign-moved-on")));
        }
        let summary = last
            .summary
            .ok_or_else(|| msg!("campaign-change-too-old"))?;
        if let Some(ship) = last.fought_since {
            return Err(Error::refused(msg!(
                "campaign-fought-since",
                change = summary,
                ship
            )));
        }
        let hour = self.hours()? - last.hours;
        self.write(|db| {
            db.execute("UPDATE ships SET head = parent FROM revisions WHERE revisions.id = head AND change = ?1", [last.number])?;
            db.execute("UPDATE changes SET undone = 1 WHERE id = ?1", [last.number])?;
            put_setting(db, HOURS, &hour.to_string())
        })?;
        Ok(summary)
    }
}
