//! What is done to the campaign's ships between battles, and taking it back.

use rusqlite::params;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::file::{pack, put_setting};
use super::lines::{StoredLine, StoredText};
use super::ships::{Cause, add_revision};
use super::{Campaign, CampaignShip};
use crate::engine::LogLine;
use crate::engine::aftermath::credits;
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
    /// What it cost, or if negative what it brought in.
    pub credits: i64,
    pub spoil: Option<Spoil>,
}

/// What a change took from one ship of a battle, so that nothing is taken twice.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Spoil {
    pub battle: i64,
    /// Its place in the battle's setup.
    pub ship: usize,
    pub taken: Taken,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Taken {
    /// Under its name in the campaign.
    Prize(String),
    /// The tons that it gave up, or, below zero, that it received.
    Cargo(i32),
    Freed(Vec<String>),
}

/// The running totals, in credits.
#[derive(Debug, Default, Serialize)]
pub struct Accounts {
    pub spent: u64,
    pub received: u64,
    /// Oldest first.
    pub payments: Vec<Payment>,
}

#[derive(Debug, Serialize)]
pub struct Payment {
    pub hour: i64,
    pub text: Text,
    /// Negative for what was received.
    pub credits: i64,
}

impl Accounts {
    pub fn add(&mut self, payment: Payment) {
        let total = if payment.credits > 0 {
            &mut self.spent
        } else {
            &mut self.received
        };
        *total = total.saturating_add(payment.credits.unsigned_abs());
        self.payments.push(payment);
    }

    pub fn totals(&self) -> Text {
        msg!(
            "aftermath-totals",
            spent = credits(self.spent),
            received = credits(self.received),
            has_received = self.received > 0
        )
    }
}

impl Payment {
    pub fn amount(&self) -> Text {
        msg!(
            "aftermath-amount",
            price = credits(self.credits.unsigned_abs()),
            is_received = self.credits < 0
        )
    }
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
        if let Some((number, fighting)) = self.ships_in_battle()?
            && let Some((ship, _)) = revisions.clone().find(|(name, _)| fighting.contains(name))
        {
            return Err(Error::refused(msg!(
                "campaign-ship-in-battle",
                ship,
                number
            )));
        }
        let hour = self.hours()? + change.hours;
        let lines: Vec<StoredLine> = change.lines.iter().map(StoredLine::of).collect();
        self.write(|db| {
            db.execute(
                "INSERT INTO changes (hour, hours_taken, summary, lines, credits, spoil)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
                params![
                    hour,
                    change.hours,
                    pack(&StoredText::of(&change.summary)),
                    pack(&lines),
                    change.credits,
                    change.spoil.as_ref().map(|spoil| json!(spoil).to_string())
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

    pub fn accounts(&self) -> Result<Accounts, Error> {
        const QUERY: &str = "SELECT hour, summary, credits FROM changes WHERE credits != 0 AND NOT undone ORDER BY id";
        let mut accounts = Accounts::default();
        for (hour, summary, credits) in self.rows::<(i64, Vec<u8>, i64)>(QUERY, [])? {
            let text = self.unpack::<StoredText>(&summary)?.restore().capitalised();
            accounts.add(Payment {
                hour,
                text,
                credits,
            });
        }
        Ok(accounts)
    }

    /// What has been taken from a battle, oldest first, each with its change in words.
    pub fn spoils_of(&self, battle: i64) -> Result<Vec<(Spoil, Text)>, Error> {
        const QUERY: &str =
            "SELECT spoil, summary FROM changes WHERE spoil IS NOT NULL AND NOT undone ORDER BY id";
        let mut spoils = Vec::new();
        for (spoil, summary) in self.rows::<(String, Vec<u8>)>(QUERY, [])? {
            let spoil: Spoil = serde_json::from_str(&spoil)
                .map_err(|error| self.damaged(Text::verbatim(error.to_string())))?;
            if spoil.battle == battle {
                spoils.push((spoil, self.unpack::<StoredText>(&summary)?.restore()));
            }
        }
        Ok(spoils)
    }

    /// The number of the last change that stands, or 0. A button names it, so that a second tap pays nothing twice.
    pub fn change_number(&self) -> Result<i64, Error> {
        Ok(self.last_change()?.map_or(0, |last| last.number))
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
