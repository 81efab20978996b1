//! A campaign and its latest battle. An input is acknowledged only once it is in the file.

mod beginning;
mod log;

use serde::Serialize;
use serde_json::json;

use super::clerk::Rerolls;
use super::session::{Applied, Battle, restore};
use super::{Advice, Command, Situation, Viewer};
use crate::campaign::{Campaign, Entry, Snapshot};
use crate::engine::{GameInfo, Line, Tone};
use crate::{Error, Scenario};

/// What a command did.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Reply {
    /// The command in words.
    pub done: String,
    /// The lines that it added to the log.
    pub log: Vec<Line>,
    /// For `advice`: the best few options, best first. These are estimates.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "cli", schemars(default))]
    pub advice: Vec<Advice>,
}

struct Live {
    id: i64,
    seed: u64,
    rerolls: Rerolls,
    /// The entry in force. Those after it have been undone.
    head: usize,
    entries: Vec<Entry>,
    /// Its ships have been looked after since, so it can no longer be changed.
    closed: bool,
    battle: Box<dyn Battle>,
}

pub struct Table {
    campaign: Campaign,
    live: Option<Live>,
}

impl Table {
    /// Sits down at a campaign's latest battle, if it has one.
    pub fn new(campaign: Campaign) -> Result<Self, Error> {
        let mut table = Self { campaign, live: None };
        if let Some(stored) = table.campaign.latest_battle()? {
            let (battle, drift) = table.restore(stored.id, stored.head, stored.seed, &stored.rerolls)?;
            let entries = table.campaign.entries(stored.id)?;
            table.live = Some(Live {
                id: stored.id,
                seed: stored.seed,
                rerolls: stored.rerolls,
                head: stored.head,
                entries,
                closed: stored.closed,
                battle,
            });
            table.note_drift(drift)?;
        }
        Ok(table)
    }

    fn restore(
        &self,
        id: i64,
        entry: usize,
        seed: u64,
        rerolls: &Rerolls,
    ) -> Result<(Box<dyn Battle>, Vec<Line>), Error> {
        let (setup, moment) = self.campaign.snapshot(id, entry)?;
        restore(setup, moment, seed, rerolls.clone()).map_err(|why| self.campaign.damaged(&why))
    }

    /// A half-done action that newer rules play differently has been started again, which the log must say.
    fn note_drift(&mut self, lines: Vec<Line>) -> Result<(), Error> {
        if let Some(live) = self.live.as_ref().filter(|live| !lines.is_empty() && !live.closed) {
            let applied = Applied { summary: "the action starts again".into(), lines, setup_changed: false };
            self.record(
                live.head + 1,
                live.battle.copy(),
                applied,
                &Command::Status { ship: None },
                live.rerolls.clone(),
            )?;
        }
        Ok(())
    }

    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    /// For upkeep, which may close the battle.
    pub fn with_campaign<T>(&mut self, work: impl FnOnce(&mut Campaign) -> Result<T, Error>) -> Result<T, Error> {
        let done = work(&mut self.campaign)?;
        if let (Some(live), Some(stored)) = (&mut self.live, self.campaign.latest_battle()?) {
            live.closed = stored.closed;
        }
        Ok(done)
    }

    pub fn game(&self) -> Option<&'static GameInfo> {
        self.live.as_ref().map(|live| live.battle.info())
    }

    pub fn is_under_way(&self) -> bool {
        self.live.as_ref().is_some_and(|live| !live.battle.is_over())
    }

    /// Whether this encounter is the one under way. The command that began a battle is the one that people repeat after a break.
    pub fn is_fighting(&self, scenario: &Scenario) -> bool {
        let wanted = scenario.to_json();
        let is_wanted = |now: Situation| {
            let is_there = |ship: &serde_json::Value| now.ships.iter().any(|known| ship["name"] == known.name);
            (wanted["title"] == now.title && scenario.document.info.key == now.rules)
                && wanted["ships"].as_array().into_iter().flatten().all(is_there)
        };
        self.is_under_way() && self.situation(&Viewer::Referee, None).is_ok_and(is_wanted)
    }

    fn live(&self) -> Result<&Live, Error> {
        self.live.as_ref().ok_or_else(|| Error::refused("this campaign has no battle yet; start one from a scenario"))
    }

    pub fn situation(&self, viewer: &Viewer, focus: Option<&str>) -> Result<Situation, Error> {
        let live = self.live()?;
        let summary = |entry: usize| {
            live.entries
                .get(entry)
                .filter(|_| entry > 0 && !live.closed && *viewer == Viewer::Referee)
                .map(|entry| entry.summary.clone())
        };
        Ok(Situation {
            entry: live.head,
            undo: summary(live.head),
            redo: summary(live.head + 1),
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
        Ok(move || Ok(battle.advise(&viewer, &post)?))
    }

    /// Takes one command. If it is refused or cannot be saved, nothing has changed.
    pub fn submit(&mut self, viewer: &Viewer, command: &Command) -> Result<Reply, Error> {
        if *viewer == Viewer::Display || (*viewer != Viewer::Referee && !command.is_open_to_seats()) {
            return Err(Error::refused("only the referee can do that"));
        }
        let live = self.live()?;
        match command {
            Command::Status { .. } => return Ok(Reply::default()),
            Command::Advice { post } => {
                return Ok(Reply { advice: live.battle.advise(viewer, post)?, ..Reply::default() });
            }
            _ if live.closed => {
                return Err(Error::refused(
                    "this battle is closed, since its ships have been looked after; start another",
                ));
            }
            Command::Undo { entry } | Command::Redo { entry } | Command::Reroll { entry }
                if entry.is_some_and(|entry| entry != live.head) =>
            {
                return Err(Error::refused("the battle has moved on since; nothing was changed"));
            }
            _ => {}
        }
        let (done, lines) = match command {
            Command::Undo { .. } => {
                self.move_to(live.head.checked_sub(1).ok_or_else(|| Error::refused("there is nothing to undo"))?)?
            }
            Command::Redo { .. } => self.move_to(
                Some(live.head + 1)
                    .filter(|&next| next < live.entries.len())
                    .ok_or_else(|| Error::refused("there is nothing to redo"))?,
            )?,
            Command::Reroll { .. } => self.reroll()?,
            _ => {
                let mut battle = live.battle.copy();
                let applied = battle.apply(viewer, command)?;
                self.record(live.head + 1, battle, applied, command, live.rerolls.clone())?
            }
        };
        let sight = self.live()?.battle.sight(viewer);
        Ok(Reply { done, log: lines.iter().filter_map(|line| sight.line(line)).collect(), advice: Vec::new() })
    }

    fn record(
        &mut self,
        place: usize,
        battle: Box<dyn Battle>,
        applied: Applied,
        command: &Command,
        rerolls: Rerolls,
    ) -> Result<(String, Vec<Line>), Error> {
        let entry = Entry { summary: applied.summary, input: json!(command), lines: applied.lines };
        let Some(live) = &mut self.live else { return Ok(Default::default()) };
        self.campaign.record(live.id, place, &entry, &snapshot(battle.as_ref(), applied.setup_changed), &rerolls)?;
        live.entries.truncate(place);
        live.entries.push(entry.clone());
        (live.head, live.battle, live.rerolls) = (place, battle, rerolls);
        Ok((entry.summary, entry.lines))
    }

    fn move_to(&mut self, head: usize) -> Result<(String, Vec<Line>), Error> {
        let live = self.live()?;
        let (battle, drift) = self.restore(live.id, head, live.seed, &live.rerolls)?;
        let done = match head < live.head {
            true => (format!("undone: {}", live.entries[live.head].summary), Vec::new()),
            false => (format!("redone: {}", live.entries[head].summary), live.entries[head].lines.clone()),
        };
        self.campaign.move_head(live.id, head, battle.is_over(), &battle.kept_ships())?;
        if let Some(live) = &mut self.live {
            (live.head, live.battle) = (head, battle);
        }
        self.note_drift(drift).map(|()| done)
    }

    fn reroll(&mut self) -> Result<(String, Vec<Line>), Error> {
        let live = self.live()?;
        let command = serde_json::from_value::<Command>(live.entries[live.head].input.clone())
            .ok()
            .filter(|_| !live.battle.rolled().is_empty());
        let command = command.ok_or_else(|| {
            Error::refused("the table rolled no dice for the last input; undo back to the one that it did")
        })?;
        let mut rerolls = live.rerolls.clone();
        live.battle.rolled().iter().for_each(|key| *rerolls.entry(key.clone()).or_default() += 1);
        let (mut battle, _) = self.restore(live.id, live.head - 1, live.seed, &rerolls)?;
        let mut applied = battle.apply(&live.battle.giver(), &command)?;
        let round =
            live.entries[..live.head].iter().flat_map(|entry| &entry.lines).next_back().map_or(0, |line| line.round);
        applied.lines.insert(
            0,
            Line {
                round,
                event: "ruling".into(),
                tone: Tone::Ruling,
                text: "Ruling: these dice are rolled afresh.".into(),
                ..Line::default()
            },
        );
        self.record(live.head, battle, applied, &command, rerolls)
    }

    /// The whole stored state, for tests to compare.
    #[cfg(test)]
    pub fn fingerprint(&self) -> serde_json::Value {
        json!(self.live.as_ref().map(|live| (
            live.battle.stored_setup(),
            live.battle.stored_moment(),
            self.story(&Viewer::Referee).lines
        )))
    }
}

fn snapshot(battle: &dyn Battle, with_setup: bool) -> Snapshot {
    Snapshot {
        setup: with_setup.then(|| battle.stored_setup()),
        moment: battle.stored_moment(),
        is_over: battle.is_over(),
        ships: battle.kept_ships(),
    }
}
