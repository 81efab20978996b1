//! The campaign's battles, which are numbered from 1, and which of them the table is at.

mod rounds;

use std::collections::BTreeMap;

use rusqlite::{Transaction, params};
use serde_json::json;

pub use self::rounds::{RoundEnd, lead_ship};
use super::file::{pack, put_setting};
use super::ships::follow_battle;
use super::snapshot::Settings;
use super::{Campaign, CampaignShip};
use crate::scenario::Error;
use crate::text::msg;

/// The setting that holds the number of the battle that the table is at.
const CURRENT: &str = "battle";

/// How often the referee has ordered each roll to be made afresh, by the roll's key.
pub type Rerolls = BTreeMap<String, u32>;

#[derive(Clone)]
pub struct StoredBattle {
    pub number: i64,
    pub seed: u64,
    /// The entry in force. Those after it have been undone.
    pub head: usize,
    pub rerolls: Rerolls,
    /// The campaign's ships that are in it and no longer follow it.
    pub detached: Vec<String>,
}

/// A battle in a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BattleSummary {
    pub number: i64,
    pub title: String,
    pub round: u16,
    pub is_over: bool,
    /// The table is at this one.
    pub is_current: bool,
}

/// What the campaign knows of a battle without reading its journal.
pub struct BattleStatus {
    pub title: String,
    pub round: u16,
    pub is_over: bool,
    /// The campaign's ships that are in it, as they stand there.
    pub ships: Vec<CampaignShip>,
    pub settings: Settings,
    /// The rounds that have ended since it was last saved.
    pub rounds: Vec<RoundEnd>,
}

impl Campaign {
    pub fn battle_count(&self) -> Result<i64, Error> {
        self.read(|db| db.query_row("SELECT count(*) FROM battles", [], |row| row.get(0)))
    }

    /// The battle that was begun or resumed last.
    pub fn current_battle(&self) -> Result<Option<i64>, Error> {
        let count = self.battle_count()?;
        let chosen = self
            .setting(CURRENT)?
            .and_then(|number| number.parse().ok());
        Ok(chosen.or((count > 0).then_some(count)))
    }

    pub fn battles(&self) -> Result<Vec<BattleSummary>, Error> {
        let current = self.current_battle()?;
        let rows = self.rows(
            "SELECT id, title, round, is_over FROM battles ORDER BY id",
            [],
        )?;
        let summary = |(number, title, round, is_over)| BattleSummary {
            number,
            title,
            round,
            is_over,
            is_current: current == Some(number),
        };
        Ok(rows.into_iter().map(summary).collect())
    }

    /// The current battle, unless it has ended, with the campaign's ships that it holds.
    pub fn ships_in_battle(&self) -> Result<Option<(i64, Vec<String>)>, Error> {
        let battles = self.battles()?;
        let under_way = battles
            .iter()
            .find(|battle| battle.is_current && !battle.is_over);
        under_way
            .map(|battle| Ok((battle.number, self.ships_last_in(battle.number)?)))
            .transpose()
    }

    /// The battle of this number, or else the current one.
    pub fn battle(&self, number: Option<i64>) -> Result<StoredBattle, Error> {
        let count = self.battle_count()?;
        if count == 0 || number.is_some_and(|number| !(1..=count).contains(&number)) {
            return Err(Error::refused(msg!("campaign-no-such-battle", count)));
        }
        let number = number.or(self.current_battle()?).unwrap_or(count);
        let rows: Vec<(String, u32, String, String)> = self.rows(
            "SELECT seed, head, rerolls, detached FROM battles WHERE id = ?1",
            [number],
        )?;
        let parsed = rows.first().and_then(|(seed, head, rerolls, detached)| {
            Some(StoredBattle {
                number,
                seed: seed.parse().ok()?,
                head: *head as usize,
                rerolls: serde_json::from_str(rerolls).ok()?,
                detached: serde_json::from_str(detached).ok()?,
            })
        });
        parsed.ok_or_else(|| self.damaged(msg!("campaign-battle-heading")))
    }

    /// Makes a battle the current one, with its head and its ships as given.
    pub fn put_battle(
        &mut self,
        battle: &StoredBattle,
        status: &BattleStatus,
    ) -> Result<(), Error> {
        self.write(|db| put_battle(db, battle, status))
    }
}

/// The campaign's ships follow the battle input by input, so that an undo takes their damage back too.
pub(super) fn put_battle(
    db: &Transaction,
    battle: &StoredBattle,
    status: &BattleStatus,
) -> rusqlite::Result<()> {
    db.execute(
        "INSERT INTO battles (id, seed, head, rerolls, detached, title, round, is_over, settings)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
         ON CONFLICT DO UPDATE SET head = ?3, rerolls = ?4, detached = ?5, title = ?6, round = ?7,
             is_over = ?8, settings = ?9",
        params![
            battle.number,
            battle.seed.to_string(),
            battle.head as i64,
            json!(battle.rerolls).to_string(),
            json!(battle.detached).to_string(),
            status.title,
            status.round,
            status.is_over,
            pack(&status.settings),
        ],
    )?;
    put_setting(db, CURRENT, &battle.number.to_string())?;
    status
        .rounds
        .iter()
        .try_for_each(|round| round.put(db, battle.number))?;
    let mut following = status
        .ships
        .iter()
        .filter(|ship| !battle.detached.contains(&ship.name));
    following.try_for_each(|ship| follow_battle(db, battle.number, ship))
}
