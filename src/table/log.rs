//! The log, as each viewer may read it.

use super::live::Live;
use super::{Table, Viewer};
use crate::analysis::Story;
use crate::engine::{LogLine, Tone};
use crate::scenario::Error;
use crate::store::Campaign;

impl Live {
    fn log(&self, viewer: &Viewer, most: usize) -> Vec<(usize, LogLine)> {
        let visibility = self.battle.visibility(viewer);
        let shown = self.lines().filter(|line| visibility.shows_line(line));
        let newest_first = (0..shown.clone().count()).rev().zip(shown.rev());
        let mut lines: Vec<_> = newest_first
            .filter_map(|(number, line)| Some((number, visibility.line(line)?)))
            .take(most)
            .collect();
        lines.reverse();
        lines
    }

    /// The seed is the referee's secret, since it foretells the dice.
    fn story(&self, viewer: &Viewer) -> Story {
        Story {
            seed: (*viewer == Viewer::Referee).then_some(self.stored.seed),
            lines: self
                .log(viewer, usize::MAX)
                .into_iter()
                .map(|(_, line)| line)
                .collect(),
        }
    }
}

impl Table {
    /// The last `most` lines of the log that a viewer may see, oldest first, each with its number among all that
    /// the viewer may see.
    pub fn log(&self, viewer: &Viewer, most: usize) -> Vec<(usize, LogLine)> {
        self.live
            .as_ref()
            .map(|live| live.log(viewer, most))
            .unwrap_or_default()
    }

    /// How many of the log's last lines a viewer has from one input.
    pub fn latest_lines(&self, viewer: &Viewer) -> usize {
        let Some(live) = &self.live else {
            return 0;
        };
        let visibility = live.battle.visibility(viewer);
        let is_shown = |line: &&LogLine| visibility.shows_line(line);
        let entries = live.entries_in_force().iter().rev();
        entries
            .map(|entry| entry.lines.iter().filter(is_shown).count())
            .find(|&count| count > 0)
            .unwrap_or(0)
    }

    pub fn story(&self, viewer: &Viewer) -> Story {
        self.live
            .as_ref()
            .map(|live| live.story(viewer))
            .unwrap_or_default()
    }

    /// The log of one of a campaign's battles, or of its current one.
    pub fn story_for(
        campaign: &Campaign,
        number: Option<i64>,
        viewer: &Viewer,
    ) -> Result<Story, Error> {
        if *viewer != Viewer::Referee {
            return Ok(Live::read(campaign, number)?.0.story(viewer));
        }
        // The referee's needs no state, so it can be read even where that is damaged.
        let battle = campaign.battle(number)?;
        let entries = campaign.entries(&battle)?.into_iter().take(battle.head + 1);
        Ok(Story {
            seed: Some(battle.seed),
            lines: entries.flat_map(|entry| entry.lines).collect(),
        })
    }

    /// What matters from the last two rounds, for a table that is picking up where it left off.
    pub fn recap(&self, viewer: &Viewer) -> Vec<LogLine> {
        let lines = self.story(viewer).lines;
        let round = lines.last().map_or(0, |line| line.round);
        let matters = |line: &LogLine| {
            line.round + 1 >= round
                && line.round > 0
                && !matches!(line.tone, Tone::Plain | Tone::Miss | Tone::Step)
        };
        let is_news = |line: &LogLine| matters(line) && line.tone != Tone::Round;
        if !lines.iter().any(is_news) {
            return Vec::new();
        }
        lines
            .into_iter()
            .filter(matters)
            .map(|line| LogLine {
                rolls: Vec::new(),
                ..line
            })
            .collect()
    }
}
