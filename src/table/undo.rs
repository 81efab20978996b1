//! Undo, redo and a fresh roll: moving over the journal's snapshots.

use serde::Deserialize;

use super::battle::{Applied, Battle, restore};
use super::live::Live;
use super::{Command, Reply, Table, Viewer};
use crate::engine::{LogLine, Tone, Wording};
use crate::scenario::Error;
use crate::store::StoredBattle;
use crate::text::{id, msg};

/// The title and the seed.
const OPENING_LINES: usize = 2;

fn afresh(round: u16, secret: bool) -> LogLine {
    let wording = Wording::new(Tone::Ruling, "", id!("battle-rolled-afresh"));
    LogLine {
        secret,
        ..LogLine::new(round, "ruling", wording, Vec::new())
    }
}

impl Table {
    /// The battle, if it is still at the entry that a button was drawn for.
    fn battle_at(&self, entry: Option<usize>) -> Result<&Live, Error> {
        let live = self.open_battle()?;
        if entry.is_some_and(|entry| entry != live.stored.head) {
            return Err(Error::stale(id!("battle-moved-on")));
        }
        Ok(live)
    }

    pub(super) fn undo(&mut self, entry: Option<usize>) -> Result<Reply, Error> {
        let live = self.battle_at(entry)?;
        let before = live
            .stored
            .head
            .checked_sub(1)
            .ok_or_else(|| msg!("battle-nothing-to-undo"))?;
        let last = &live.entries[live.stored.head];
        // Format 1 gave each setting an entry.
        let is_setting = last.lines.is_empty()
            && Command::deserialize(&last.input).is_ok_and(|command| command.is_setting());
        let done = if is_setting {
            msg!("battle-setting-stays", input = &last.summary)
        } else {
            msg!("battle-undone", input = &last.summary)
        };
        self.move_head(live.at_entry(before))
            .map(|()| Reply::of(done, Vec::new()))
    }

    pub(super) fn redo(&mut self, entry: Option<usize>) -> Result<Reply, Error> {
        let live = self.battle_at(entry)?;
        let next = live.stored.head + 1;
        let redone = live
            .entries
            .get(next)
            .ok_or_else(|| msg!("battle-nothing-to-redo"))?;
        let reply = Reply::of(
            msg!("battle-redone", input = &redone.summary),
            redone.lines.clone(),
        );
        self.move_head(live.at_entry(next)).map(|()| reply)
    }

    fn move_head(&mut self, stored: StoredBattle) -> Result<(), Error> {
        let battle = self.restored(&stored)?;
        self.campaign.put_battle(&stored, &battle.status())?;
        if let Some(live) = &mut self.live {
            live.stored = stored;
            live.battle = battle;
        }
        Ok(())
    }

    /// An action that newer rules have started again gets no entry here, or undo could never get past it.
    fn restored(&self, stored: &StoredBattle) -> Result<Box<dyn Battle>, Error> {
        let (mut battle, restarted) = restore(&self.campaign, stored)?;
        battle.set_seated(&self.seated);
        battle.defer_lines(restarted);
        Ok(battle)
    }

    pub(super) fn reroll(&mut self, entry: Option<usize>) -> Result<Reply, Error> {
        let live = self.battle_at(entry)?;
        let no_dice = || {
            Error::refused(match live.stored.head {
                0 => id!("battle-nothing-rolled-yet"),
                _ => id!("battle-nothing-to-reroll"),
            })
        };
        if live.battle.rolled().is_empty() {
            return Err(no_dice());
        }
        let mut stored = live.stored.clone();
        for key in live.battle.rolled() {
            *stored.rerolls.entry(key.clone()).or_default() += 1;
        }
        let Some(before) = stored.head.checked_sub(1) else {
            return self.reroll_opening(stored);
        };
        let last = &live.entries[stored.head];
        let command = Command::deserialize(&last.input).map_err(|_| no_dice())?;
        let mut battle = self.restored(&StoredBattle {
            head: before,
            ..stored.clone()
        })?;
        let mut applied = if command.is_setting() {
            battle
                .play_after_setting(last.summary.clone())
                .ok_or_else(no_dice)?
        } else {
            battle.apply(&live.battle.sender(), &command)?
        };
        let last_line = live.entries[..=before]
            .iter()
            .flat_map(|entry| &entry.lines)
            .next_back();
        let players = live.battle.visibility(&Viewer::Display);
        let is_secret = !last.lines.is_empty()
            && last
                .lines
                .iter()
                .all(|line| line.secret || line.told_to(&players.own_sides).is_none());
        applied
            .lines
            .insert(0, afresh(last_line.map_or(0, |line| line.round), is_secret));
        self.record(stored, battle, applied, Some(&command))
    }

    /// Initiative can fall before anyone has been asked anything, and so before they could choose real dice.
    fn reroll_opening(&mut self, stored: StoredBattle) -> Result<Reply, Error> {
        let live = self.open_battle()?;
        let first = &live.entries[0];
        let (battle, played) = live.battle.begin_again(stored.rerolls.clone());
        let kept = first.lines.iter().take(OPENING_LINES).cloned();
        let lines = kept.chain([afresh(0, false)]).chain(played).collect();
        let applied = Applied {
            summary: first.summary.clone(),
            lines,
            setup_changed: true,
        };
        let reply = self.record(stored, battle, applied, None)?;
        Ok(Reply {
            log: reply.log.into_iter().skip(OPENING_LINES).collect(),
            ..reply
        })
    }
}
