//! A player's own latest rolls, each with what came of it.

use super::{Table, Viewer};
use crate::engine::{LogLine, RollBreakdown, ShipId, Tone};

/// A player who has been away is shown no more than these.
const MOST_ROLLS: usize = 3;
/// More follow from one roll only in a chain of criticals, which the log has in full.
const MOST_CONSEQUENCES: usize = 3;

#[derive(Clone, Debug)]
pub struct OwnRoll {
    /// Its round, and how many of the viewer's rolls came before it in that round.
    pub place: (u16, usize),
    /// With none but the viewer's own dice.
    pub line: LogLine,
    /// Whether anyone else's dice are behind the line.
    pub is_shared: bool,
    /// The harm that it did, with any ship that it put out first.
    pub consequences: Vec<LogLine>,
    /// Whether there is weightier news: the battle's end, or harm done in a later round.
    pub is_overtaken: bool,
}

/// Whether a roll tries for something, and does not merely say where or how much.
fn is_attempt(roll: &RollBreakdown) -> bool {
    roll.target.is_some()
        || roll.dice.is_pool()
        || (roll.dice.count > 1 && !roll.modifiers.is_empty())
}

fn is_harm(line: &LogLine) -> bool {
    matches!(line.tone, Tone::Hit | Tone::Harm | Tone::Fate)
}

fn ends_consequences(line: &LogLine) -> bool {
    let is_effect = matches!(line.tone, Tone::Harm | Tone::Fate);
    matches!(
        line.tone,
        Tone::Round | Tone::Step | Tone::Ruling | Tone::Miss
    ) || (!is_effect && line.rolls.iter().any(is_attempt))
}

impl Table {
    /// Those of this round and the last, oldest first. Each of `people` has their ship by the viewer's number for it.
    pub fn own_rolls(&self, viewer: &Viewer, people: &[(ShipId, &str)]) -> Vec<OwnRoll> {
        let Some(live) = &self.live else {
            return Vec::new();
        };
        let visibility = live.battle.visibility(viewer);
        let round = live.lines().next_back().map_or(0, |line| line.round);
        let mut recent: Vec<&LogLine> = live
            .lines()
            .rev()
            .take_while(|line| line.round + 1 >= round)
            .collect();
        recent.reverse();
        let has_name = |roll: &RollBreakdown| people.iter().any(|(_, name)| *name == roll.roller);
        let last_harm = recent
            .iter()
            .rev()
            .filter(|line| is_harm(line))
            .find_map(|line| visibility.line(line))
            .map(|line| line.round);
        let mut rolls: Vec<OwnRoll> = Vec::new();
        for (place, line) in recent.iter().enumerate() {
            let named = line
                .rolls
                .iter()
                .any(has_name)
                .then(|| visibility.line(line));
            let Some(mut line) = named.flatten() else {
                continue;
            };
            let dice = line.rolls.len();
            line.rolls
                .retain(|roll| people.contains(&(roll.ship, roll.roller.as_str())));
            if line.tone == Tone::Harm || !line.rolls.iter().any(is_attempt) {
                continue;
            }
            let following = recent[place + 1..]
                .iter()
                .filter_map(|line| visibility.line(line));
            let mut consequences: Vec<LogLine> = following
                .take_while(|line| !ends_consequences(line) && line.event != LogLine::ENDED)
                .filter(is_harm)
                .collect();
            consequences.sort_by_key(|line| line.tone != Tone::Fate);
            consequences.truncate(MOST_CONSEQUENCES);
            let before = rolls
                .iter()
                .filter(|roll| roll.place.0 == line.round)
                .count();
            rolls.push(OwnRoll {
                place: (line.round, before),
                is_overtaken: live.battle.is_over() || last_harm > Some(line.round),
                is_shared: line.rolls.len() < dice,
                line,
                consequences,
            });
        }
        rolls.split_off(rolls.len().saturating_sub(MOST_ROLLS))
    }
}
