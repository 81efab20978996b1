//! The log, as each viewer may read it.

use super::Table;
use crate::campaign::Campaign;
use crate::engine::{Line, Tone};
use crate::referee::Viewer;
use crate::referee::session::restore;
use crate::{Error, Story};

impl Table {
    /// The last `most` lines of the log that a viewer may see, oldest first, each with its number in the whole log.
    pub fn log(&self, viewer: &Viewer, most: usize) -> Vec<(usize, Line)> {
        let Some(live) = &self.live else { return Vec::new() };
        let (sight, entries) = (live.battle.sight(viewer), &live.entries[..=live.head]);
        let count = entries.iter().map(|entry| entry.lines.len()).sum();
        let newest_first = (0..count).rev().zip(entries.iter().flat_map(|entry| &entry.lines).rev());
        let mut lines: Vec<_> =
            newest_first.filter_map(|(number, line)| Some((number, sight.line(line)?))).take(most).collect();
        lines.reverse();
        lines
    }

    pub fn story(&self, viewer: &Viewer) -> Story {
        Story { lines: self.log(viewer, usize::MAX).into_iter().map(|(_, line)| line).collect() }
    }

    /// A stored battle's log as a viewer may see it.
    pub fn story_for(campaign: &Campaign, number: Option<i64>, viewer: &Viewer, story: &Story) -> Result<Story, Error> {
        let Some(stored) = campaign.battle(number)? else { return Ok(Story::default()) };
        let (setup, moment) = campaign.snapshot(stored.id, stored.head)?;
        let sight =
            restore(setup, moment, stored.seed, stored.rerolls).map_err(|why| campaign.damaged(&why))?.0.sight(viewer);
        Ok(Story { lines: story.lines.iter().filter_map(|line| sight.line(line)).collect() })
    }

    /// What matters from the last two rounds, for a table that is picking up where it left off.
    pub fn recap(&self, viewer: &Viewer) -> Vec<Line> {
        let lines = self.story(viewer).lines;
        let round = lines.last().map_or(0, |line| line.round);
        let matters = |line: &Line| {
            line.round + 1 >= round && line.round > 0 && !matches!(line.tone, Tone::Plain | Tone::Miss | Tone::Step)
        };
        lines.into_iter().filter(matters).map(|line| Line { rolls: Vec::new(), ..line }).collect()
    }
}
