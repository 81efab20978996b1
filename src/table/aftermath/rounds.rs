//! One round's story, and a whole battle's for a replay, as one viewer may know them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{course, story};
use crate::engine::{LogLine, Tone};
use crate::scenario::Error;
use crate::store::Campaign;
use crate::table::live::Live;
use crate::table::replay::Frame;
use crate::table::visibility::Visibility;
use crate::table::{Table, Viewer};
use crate::text::Text;

const MOST_LINES: usize = 40;
/// A longer battle is replayed by the rounds in which most happened.
const MOST_ROUNDS: usize = 60;
/// What a player did or said in a scene counts for more than a hit.
const DEED_WEIGHT: u8 = 7;

#[derive(Clone, Debug)]
pub struct RoundStory {
    pub round: u16,
    /// The weightiest, in the order in which they happened.
    pub lines: Vec<Told>,
    /// How many more the viewer could read in the log.
    pub left_out: usize,
}

#[derive(Clone, Debug)]
pub struct Told {
    pub tone: Tone,
    pub text: Text,
    /// The lightest is the first to go where room is short.
    pub weight: u8,
    /// The players were not told.
    pub is_secret: bool,
}

impl Told {
    /// A miss, or routine.
    pub fn is_minor(&self) -> bool {
        self.weight <= course::FILLER
    }
}

pub struct Replay {
    pub rounds: Vec<ReplayedRound>,
    /// How many quieter rounds it passes over.
    pub left_out: usize,
}

pub struct ReplayedRound {
    /// Version 0.1.0 did not record how a round ended.
    pub frame: Option<Frame>,
    pub story: RoundStory,
    /// What may be passed on to the players, even from the referee's copy.
    pub for_players: RoundStory,
}

fn weight(line: &LogLine) -> u8 {
    if story::is_part(line) {
        DEED_WEIGHT
    } else if line.event == LogLine::ENDED {
        u8::MAX
    } else {
        course::weight(line)
    }
}

fn is_told(line: &LogLine, visibility: &Visibility) -> bool {
    !line.is_heading() && visibility.shows_line(line)
}

impl RoundStory {
    fn of(round: u16, lines: &[&LogLine], visibility: &Visibility) -> Self {
        let mut told: Vec<(usize, &LogLine)> = lines
            .iter()
            .copied()
            .filter(|line| is_told(line, visibility))
            .enumerate()
            .collect();
        let left_out = told.len().saturating_sub(MOST_LINES);
        told.sort_by_key(|&(_, line)| Reverse(weight(line)));
        told.truncate(MOST_LINES);
        told.sort_by_key(|&(place, _)| place);
        let lines = told
            .into_iter()
            .filter_map(|(_, line)| visibility.line(line))
            .map(|line| Told {
                tone: line.tone,
                weight: weight(&line),
                is_secret: line.secret,
                text: line.text,
            });
        Self {
            round,
            lines: lines.collect(),
            left_out,
        }
    }
}

impl Live {
    fn replay(&self, campaign: &Campaign, viewer: &Viewer) -> Result<Replay, Error> {
        let visibility = self.battle.visibility(viewer);
        let players = if visibility.is_referee {
            self.battle.visibility(&Viewer::Display)
        } else {
            visibility.clone()
        };
        let (now, _) = self.battle.standings();
        let last = now.round.max(1);
        let mut ends = campaign.rounds_before(&self.stored, now.round)?;
        ends.push(now);
        let mut by_round: BTreeMap<u16, Vec<&LogLine>> =
            (1..=last).map(|round| (round, Vec::new())).collect();
        for line in self.lines() {
            // What opens the log is no part of the story, but a ruling before the first round is.
            let round = line.round.max(u16::from(weight(line) > 0));
            if let Some(lines) = by_round.get_mut(&round) {
                lines.push(line);
            }
        }
        let mut chosen: Vec<(u16, Vec<&LogLine>)> = by_round.into_iter().collect();
        let left_out = chosen.len().saturating_sub(MOST_ROUNDS);
        // A secret must not decide which rounds the players get.
        chosen.sort_by_cached_key(|(round, lines)| {
            let told = lines.iter().filter(|line| is_told(line, &visibility));
            let worth: usize = told.map(|line| usize::from(weight(line)).pow(2)).sum();
            Reverse(([1, last].contains(round), worth))
        });
        chosen.truncate(MOST_ROUNDS);
        chosen.sort_by_key(|(round, _)| *round);
        let frame = |round: u16, lines: &[&LogLine]| {
            let end = ends.iter().rfind(|end| end.round.max(1) == round)?;
            let cued = lines.iter().filter(|line| line.cue.is_some());
            let seen: Vec<LogLine> = cued.filter_map(|line| visibility.line(line)).collect();
            self.battle
                .frames(&visibility, std::slice::from_ref(end), &seen)
                .pop()
                .filter(|frame| !frame.ships.is_empty())
        };
        let rounds = chosen.iter().map(|(round, lines)| ReplayedRound {
            frame: frame(*round, lines),
            story: RoundStory::of(*round, lines, &visibility),
            for_players: RoundStory::of(*round, lines, &players),
        });
        Ok(Replay {
            rounds: rounds.collect(),
            left_out,
        })
    }
}

impl Table {
    /// The latest round, up to this one, in which the players saw something happen.
    pub fn round_for_players(&self, latest: u16) -> Option<RoundStory> {
        let live = self.live.as_ref()?;
        let visibility = live.battle.visibility(&Viewer::Display);
        let lines = live.lines().rev().skip_while(|line| line.round > latest);
        let round = lines
            .clone()
            .find(|line| line.round > 0 && weight(line) > 0 && is_told(line, &visibility))?
            .round;
        let mut lines: Vec<&LogLine> = lines
            .skip_while(|line| line.round > round)
            .take_while(|line| line.round == round)
            .collect();
        lines.reverse();
        Some(RoundStory::of(round, &lines, &visibility))
    }

    /// The report and the replay of one of the campaign's battles, or of the one that the table is at.
    pub fn story_to_keep(
        &self,
        number: Option<i64>,
        viewer: &Viewer,
    ) -> Result<(super::AfterAction, Replay), Error> {
        let earlier;
        let live = match &self.live {
            Some(live) if number.is_none_or(|number| number == live.stored.number) => live,
            Some(_) | None => {
                earlier = Live::read(&self.campaign, number)?.0;
                &earlier
            }
        };
        Ok((
            live.after_action(&self.campaign, viewer)?,
            live.replay(&self.campaign, viewer)?,
        ))
    }
}
