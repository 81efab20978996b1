//! A campaign and the battle that is being played in it. An input is acknowledged only once it is in the file.

use serde::Serialize;
use serde_json::json;

use super::battle::{Applied, Battle, restore};
use super::{Advice, Command, Situation, Viewer};
use crate::analysis::Platform;
use crate::engine::{LogLine, Tone, Wording};
use crate::games::Scenario;
use crate::scenario::{Error, GameInfo};
use crate::store::{Campaign, Entry, StoredBattle};
use crate::text::{Text, id, msg};

/// What a command did.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Reply {
    /// The command in words.
    pub done: Text,
    /// The lines that it added to the log.
    pub log: Vec<LogLine>,
    /// For `advice`: the best few options, best first. These are estimates.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "cli", schemars(default))]
    pub advice: Vec<Advice>,
}

impl Reply {
    fn of(done: Text, log: Vec<LogLine>) -> Self {
        Self {
            done,
            log,
            advice: Vec::new(),
        }
    }
}

/// The battle that the table is at.
pub(super) struct Live {
    pub stored: StoredBattle,
    pub entries: Vec<Entry>,
    /// Its ships have been changed since, so it can no longer be.
    pub is_closed: bool,
    pub battle: Box<dyn Battle>,
}

impl Live {
    /// Reads a battle, or the current one. Gives also the lines of [`restore`].
    pub fn read(campaign: &Campaign, number: Option<i64>) -> Result<(Self, Vec<LogLine>), Error> {
        let stored = campaign.battle(number)?;
        let (battle, restarted) = restore(campaign, &stored)?;
        let mut live = Self {
            entries: campaign.entries(&stored)?,
            stored,
            is_closed: false,
            battle,
        };
        live.is_closed = !live.ships_changed_since(campaign)?.is_empty();
        Ok((live, restarted))
    }

    /// The campaign's ships that follow this battle, and have since been changed by something else.
    pub fn ships_changed_since(&self, campaign: &Campaign) -> Result<Vec<String>, Error> {
        let unchanged = campaign.ships_last_in(self.stored.number)?;
        let names = self.battle.status().ships.into_iter().map(|ship| ship.name);
        Ok(names
            .filter(|name| !unchanged.contains(name) && !self.stored.detached.contains(name))
            .collect())
    }

    /// The entries that have not been undone.
    pub fn entries_in_force(&self) -> &[Entry] {
        &self.entries[..=self.stored.head]
    }

    fn at_entry(&self, head: usize) -> StoredBattle {
        StoredBattle {
            head,
            ..self.stored.clone()
        }
    }
}

pub struct Table {
    pub(super) campaign: Campaign,
    pub(super) live: Option<Live>,
    platform: &'static dyn Platform,
    seated: Vec<(String, String)>,
}

impl Table {
    /// Sits down at a campaign's current battle, if it has one.
    pub fn new(campaign: Campaign, platform: &'static dyn Platform) -> Result<Self, Error> {
        let mut table = Self {
            campaign,
            live: None,
            platform,
            seated: Vec::new(),
        };
        if table.campaign.battle_count()? > 0 {
            let (live, restarted) = Live::read(&table.campaign, None)?;
            table.live = Some(live);
            table.record_restart(restarted)?;
        }
        Ok(table)
    }

    /// A half-done action that newer rules play differently has been started again, which the log must say.
    pub(super) fn record_restart(&mut self, lines: Vec<LogLine>) -> Result<(), Error> {
        let live = self.live()?;
        if lines.is_empty() || live.is_closed {
            return Ok(());
        }
        let applied = Applied {
            summary: msg!("battle-input-restart"),
            lines,
            setup_changed: false,
        };
        let stored = live.at_entry(live.stored.head + 1);
        self.record(
            stored,
            live.battle.copy(),
            applied,
            &Command::Status { ship: None },
        )
        .map(drop)
    }

    /// Says whose stations are in a player's hands, each by a ship's name and a person's.
    pub fn set_seated(&mut self, seats: Vec<(String, String)>) {
        self.seated = seats;
    }

    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    pub fn platform(&self) -> &'static dyn Platform {
        self.platform
    }

    /// For upkeep, which may close the battle; and undoing that opens it again.
    pub fn with_campaign<T>(
        &mut self,
        work: impl FnOnce(&mut Campaign) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let done = work(&mut self.campaign)?;
        if let Some(live) = &mut self.live {
            live.is_closed = !live.ships_changed_since(&self.campaign)?.is_empty();
        }
        Ok(done)
    }

    pub fn game(&self) -> Option<&'static GameInfo> {
        self.live.as_ref().map(|live| live.battle.info())
    }

    pub fn battle_number(&self) -> Option<i64> {
        self.live.as_ref().map(|live| live.stored.number)
    }

    pub fn is_under_way(&self) -> bool {
        self.live
            .as_ref()
            .is_some_and(|live| !live.battle.is_over())
    }

    /// Whether this encounter is the one under way. The command that began a battle is the one that people repeat after a break.
    pub fn is_fighting(&self, scenario: &Scenario) -> bool {
        let wanted = scenario.to_json();
        let is_wanted = |now: Situation| {
            let is_there =
                |ship: &serde_json::Value| now.ships.iter().any(|known| ship["name"] == known.name);
            (wanted["title"] == now.title && scenario.document.info.key == now.rules)
                && wanted["ships"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .all(is_there)
        };
        self.is_under_way() && self.situation(&Viewer::Referee, None).is_ok_and(is_wanted)
    }

    fn live(&self) -> Result<&Live, Error> {
        self.live
            .as_ref()
            .ok_or_else(|| Error::refused(id!("campaign-no-battle")))
    }

    /// The battle, if it can still be changed.
    fn open_battle(&self) -> Result<&Live, Error> {
        Some(self.live()?)
            .filter(|live| !live.is_closed)
            .ok_or_else(|| Error::refused(id!("battle-closed")))
    }

    pub fn situation(&self, viewer: &Viewer, focus: Option<&str>) -> Result<Situation, Error> {
        let live = self.live()?;
        let head = live.stored.head;
        let summary = |entry: usize| {
            let is_offered = entry > 0 && !live.is_closed && *viewer == Viewer::Referee;
            live.entries
                .get(entry)
                .filter(|_| is_offered)
                .map(|entry| entry.summary.clone())
        };
        Ok(Situation {
            entry: head,
            undo: summary(head),
            redo: summary(head + 1),
            ..live.battle.situation(viewer, focus)?
        })
    }

    /// Advice takes a while, so it can be worked out on a copy while the table plays on.
    pub fn adviser(
        &self,
        viewer: Viewer,
        post: String,
    ) -> Result<impl FnOnce() -> Result<Vec<Advice>, Error> + Send + use<>, Error> {
        let battle = self.live()?.battle.copy();
        let platform = self.platform;
        Ok(move || battle.advise(&viewer, &post, platform))
    }

    /// Takes one command. If it is refused or cannot be saved, nothing has changed.
    pub fn submit(&mut self, viewer: &Viewer, command: &Command) -> Result<Reply, Error> {
        if *viewer == Viewer::Display || (*viewer != Viewer::Referee && !command.is_open_to_seats())
        {
            return Err(Error::refused(id!("battle-referee-only")));
        }
        let reply = match command {
            Command::Status { .. } => Reply::default(),
            Command::Advice { post } => Reply {
                advice: self.live()?.battle.advise(viewer, post, self.platform)?,
                ..Reply::default()
            },
            Command::Undo { entry } => self.undo(*entry)?,
            Command::Redo { entry } => self.redo(*entry)?,
            Command::Reroll { entry } => self.reroll(*entry)?,
            Command::Control { .. }
            | Command::Dice { .. }
            | Command::Standing { .. }
            | Command::Table { .. } => self.adjust(viewer, command)?,
            Command::Order { .. }
            | Command::Withdraw { .. }
            | Command::Roll { .. }
            | Command::Same { .. }
            | Command::Next { .. }
            | Command::Skip
            | Command::Ruling { .. } => self.play(viewer, command)?,
        };
        let visibility = self.live()?.battle.visibility(viewer);
        Ok(Reply {
            log: reply
                .log
                .iter()
                .filter_map(|line| visibility.line(line))
                .collect(),
            ..reply
        })
    }

    fn play(&mut self, viewer: &Viewer, command: &Command) -> Result<Reply, Error> {
        let live = self.open_battle()?;
        let mut battle = live.battle.copy();
        let applied = battle.apply(viewer, command)?;
        self.record(
            live.at_entry(live.stored.head + 1),
            battle,
            applied,
            command,
        )
    }

    /// A setting is saved at once. It adds an entry only for the play that it sets going.
    fn adjust(&mut self, viewer: &Viewer, command: &Command) -> Result<Reply, Error> {
        let live = self.live()?;
        let mut battle = live.battle.copy();
        let done = battle.adjust(viewer, command)?;
        let can_move = !matches!(command, Command::Table { pace: None, .. });
        if let Some(applied) = can_move
            .then(|| battle.go_on(msg!("battle-input-after-setting", setting = &done)))
            .flatten()
        {
            let reply = self.record(
                live.at_entry(live.stored.head + 1),
                battle,
                applied,
                command,
            )?;
            return Ok(Reply { done, ..reply });
        }
        if let Some(live) = &mut self.live {
            self.campaign.put_settings(
                &live.stored,
                &battle.status().settings,
                &battle.stored_snapshot(),
            )?;
            live.battle = battle;
        }
        Ok(Reply::of(done, Vec::new()))
    }

    /// Saves an input as the entry at the head of `stored`, and only then takes it.
    fn record(
        &mut self,
        stored: StoredBattle,
        battle: Box<dyn Battle>,
        applied: Applied,
        command: &Command,
    ) -> Result<Reply, Error> {
        let entry = Entry {
            summary: applied.summary,
            input: json!(command),
            lines: applied.lines,
        };
        let setup = applied.setup_changed.then(|| battle.stored_setup());
        self.campaign.record(
            &stored,
            &battle.status(),
            &entry,
            setup.as_ref(),
            &battle.stored_snapshot(),
        )?;
        if let Some(live) = &mut self.live {
            live.entries.truncate(stored.head);
            live.entries.push(entry.clone());
            live.stored = stored;
            live.battle = battle;
        }
        Ok(Reply::of(entry.summary, entry.lines))
    }

    /// The battle, if it is still at the entry that a button was drawn for.
    fn battle_at(&self, entry: Option<usize>) -> Result<&Live, Error> {
        let live = self.open_battle()?;
        if entry.is_some_and(|entry| entry != live.stored.head) {
            return Err(Error::refused(id!("battle-moved-on")));
        }
        Ok(live)
    }

    fn undo(&mut self, entry: Option<usize>) -> Result<Reply, Error> {
        let live = self.battle_at(entry)?;
        let before = live
            .stored
            .head
            .checked_sub(1)
            .ok_or_else(|| msg!("battle-nothing-to-undo"))?;
        let done = msg!(
            "battle-undone",
            input = &live.entries[live.stored.head].summary
        );
        self.move_head(live.at_entry(before))
            .map(|()| Reply::of(done, Vec::new()))
    }

    fn redo(&mut self, entry: Option<usize>) -> Result<Reply, Error> {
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
        let (battle, restarted) = restore(&self.campaign, &stored)?;
        self.campaign.put_battle(&stored, &battle.status())?;
        if let Some(live) = &mut self.live {
            live.stored = stored;
            live.battle = battle;
        }
        self.record_restart(restarted)
    }

    fn reroll(&mut self, entry: Option<usize>) -> Result<Reply, Error> {
        let live = self.battle_at(entry)?;
        let head = live.stored.head;
        let command = serde_json::from_value::<Command>(live.entries[head].input.clone()).ok();
        let command = command.filter(|_| head > 0 && !live.battle.rolled().is_empty());
        let command = command.ok_or_else(|| msg!("battle-nothing-to-reroll"))?;
        let mut before = live.at_entry(head - 1);
        for key in live.battle.rolled() {
            *before.rerolls.entry(key.clone()).or_default() += 1;
        }
        let (mut battle, _) = restore(&self.campaign, &before)?;
        let mut applied = if command.is_setting() {
            battle
                .go_on(live.entries[head].summary.clone())
                .ok_or_else(|| msg!("battle-nothing-to-reroll"))?
        } else {
            battle.apply(&live.battle.giver(), &command)?
        };
        let last_line = live.entries[..head]
            .iter()
            .flat_map(|entry| &entry.lines)
            .next_back();
        let wording = Wording::new(Tone::Ruling, "", id!("battle-rolled-afresh"));
        applied.lines.insert(
            0,
            LogLine::new(
                last_line.map_or(0, |line| line.round),
                "ruling",
                wording,
                Vec::new(),
            ),
        );
        self.record(StoredBattle { head, ..before }, battle, applied, &command)
    }

    /// The whole stored state, for tests to compare.
    #[cfg(test)]
    pub fn fingerprint(&self) -> serde_json::Value {
        let lines = self.story(&Viewer::Referee).lines;
        json!(self.live.as_ref().map(|live| (
            live.battle.stored_setup(),
            live.battle.stored_snapshot(),
            lines
        )))
    }
}
