//! A campaign and the battle that is being played in it. An input is acknowledged only once it is in the file.

use serde::Serialize;
use serde_json::json;

use super::battle::{Applied, Battle, restore};
use super::{Advice, Command, Depth, PostView, Situation, Viewer};
use crate::analysis::Platform;
use crate::engine::LogLine;
use crate::games::Scenario;
use crate::scenario::{Cause, Error, GameInfo};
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
    /// For `status` with `log_from`: the number of lines in this viewer's whole log, which is the next `log_from`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub log_end: Option<usize>,
    /// For `advice`: the best few options, best first. These are estimates.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "cli", schemars(default))]
    pub advice: Vec<Advice>,
}

impl Reply {
    pub(super) fn of(done: Text, log: Vec<LogLine>) -> Self {
        Self {
            done,
            log,
            ..Self::default()
        }
    }
}

/// The battle that the table is at.
pub(super) struct Live {
    pub stored: StoredBattle,
    pub entries: Vec<Entry>,
    /// Its ships have been changed since, or spoils taken from it, so it can no longer be played or undone.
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
        live.is_closed = live.has_later_changes(campaign)?;
        Ok((live, restarted))
    }

    fn has_later_changes(&self, campaign: &Campaign) -> Result<bool, Error> {
        Ok(!self.ships_changed_since(campaign)?.is_empty()
            || !campaign.spoils_of(self.stored.number)?.is_empty())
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

    /// Their lines, whoever may see them.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &LogLine> + Clone {
        self.entries_in_force()
            .iter()
            .flat_map(|entry| &entry.lines)
    }

    /// The number of the last input. A count of all inputs would tell players of the secret ones.
    pub fn entry_for(&self, viewer: &Viewer) -> usize {
        if *viewer == Viewer::Referee {
            return self.stored.head;
        }
        let visibility = self.battle.visibility(viewer);
        let is_shown = |entry: &&Entry| entry.lines.iter().any(|line| visibility.shows_line(line));
        self.entries_in_force()[1..].iter().filter(is_shown).count()
    }

    pub fn at_entry(&self, head: usize) -> StoredBattle {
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
    pub(super) seated: Vec<(String, String)>,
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
            Some(&Command::Status {
                ship: None,
                log_from: None,
            }),
        )
        .map(drop)
    }

    /// Says whose stations are in a player's hands, each by a ship's name and a person's.
    pub fn set_seated(&mut self, seats: Vec<(String, String)>) {
        if let Some(live) = &mut self.live {
            live.battle.set_seated(&seats);
        }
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
            live.is_closed = live.has_later_changes(&self.campaign)?;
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

    /// Whether the battle that the table is at conceals the enemy's numbers.
    pub fn conceals(&self) -> bool {
        self.live
            .as_ref()
            .is_some_and(|live| live.battle.conceals())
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
        self.is_under_way()
            && self
                .situation_to(Depth::Ships, &Viewer::Referee, None)
                .is_ok_and(is_wanted)
    }

    pub(super) fn live(&self) -> Result<&Live, Error> {
        self.live
            .as_ref()
            .ok_or_else(|| Error::refused(id!("campaign-no-battle")))
    }

    /// Whether there is a battle that can still be changed.
    pub fn is_open(&self) -> bool {
        self.open_battle().is_ok()
    }

    /// The battle, if it can still be changed.
    pub(super) fn open_battle(&self) -> Result<&Live, Error> {
        Some(self.live()?)
            .filter(|live| !live.is_closed)
            .ok_or_else(|| Error::stale(id!("battle-closed")))
    }

    pub fn situation(&self, viewer: &Viewer, focus: Option<&str>) -> Result<Situation, Error> {
        self.situation_to(Depth::Full, viewer, focus)
    }

    /// Those of the posts with these ids that the viewer holds, with their options and odds.
    pub fn posts_in_full(&self, viewer: &Viewer, ids: &[&str]) -> Vec<PostView> {
        self.live
            .as_ref()
            .map(|live| live.battle.posts_in_full(viewer, ids))
            .unwrap_or_default()
    }

    /// [`Self::situation`], without the work that its caller has no use for.
    pub fn situation_to(
        &self,
        depth: Depth,
        viewer: &Viewer,
        focus: Option<&str>,
    ) -> Result<Situation, Error> {
        let live = self.live()?;
        let head = live.stored.head;
        let is_referee = *viewer == Viewer::Referee;
        let summary = |entry: usize| {
            let is_offered = entry > 0 && !live.is_closed && is_referee;
            live.entries
                .get(entry)
                .filter(|_| is_offered)
                .map(|entry| entry.summary.clone())
        };
        Ok(Situation {
            entry: live.entry_for(viewer),
            can_reroll: is_referee && !live.is_closed && !live.battle.rolled().is_empty(),
            undo: summary(head),
            redo: summary(head + 1),
            ..live.battle.situation(viewer, focus, depth)?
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
        if !command.is_open_to(viewer) {
            return Err(Error::because(
                Cause::RefereeOnly,
                id!("battle-referee-only"),
            ));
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
            Command::Group { .. } if command.is_setting() => self.adjust(viewer, command)?,
            Command::Order { .. }
            | Command::Group { .. }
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
            Some(command),
        )
    }

    /// A setting is saved at once. It adds an entry only for the play that it sets going.
    fn adjust(&mut self, viewer: &Viewer, command: &Command) -> Result<Reply, Error> {
        let live = self.live()?;
        let mut battle = live.battle.copy();
        let done = battle.adjust(viewer, command)?;
        let can_move = !live.is_closed && !matches!(command, Command::Table { pace: None, .. });
        if let Some(applied) = can_move
            .then(|| battle.play_after_setting(msg!("battle-input-after-setting", setting = &done)))
            .flatten()
        {
            let reply = self.record(
                live.at_entry(live.stored.head + 1),
                battle,
                applied,
                Some(command),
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
    pub(super) fn record(
        &mut self,
        stored: StoredBattle,
        battle: Box<dyn Battle>,
        applied: Applied,
        command: Option<&Command>,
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
}
