//! A battle round by round: the lines that mattered most, our side's Hull, and where the enemy stood.

use serde::Serialize;

use super::{AfterAction, ShipReport, story};
use crate::engine::{Fate, LogLine, ShipId, Tone};
use crate::store::RoundEnd;
use crate::table::visibility::Visibility;
use crate::text::{Joiner, Text, msg};

/// As many as fit on a sheet.
const MOST_STAGES: u16 = 8;
const LINES_A_STAGE: usize = 3;
/// Demands, offers and the answers to them are told besides, up to so many.
const HAILS_A_STAGE: usize = 4;
const MOST_PLOTTED: usize = 4;
/// The event of a line in which a critical costs Hull.
const HULL_LOST: &str = "hull_lost";

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Stage {
    pub first_round: u16,
    pub last_round: u16,
    /// From the log.
    pub lines: Vec<Highlight>,
    /// The Hull or Structure of the ships that are `ours`, at its end. Null where that was not recorded.
    pub health: Option<i32>,
    /// How much of it they lost in this stage.
    pub lost: Option<i32>,
    #[serde(skip)]
    pub plots: Vec<Plot>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Highlight {
    pub tone: Tone,
    pub text: Text,
    /// As the log has it, with whatever numbers the viewer may know.
    #[serde(skip)]
    pub in_full: Text,
    /// It holds a player's own words.
    #[serde(skip)]
    pub is_quoted: bool,
    /// A scene's next deed begins with it.
    #[serde(skip)]
    pub opens_passage: bool,
}

impl Stage {
    /// `3`, or `3–5`.
    pub fn rounds(&self) -> Text {
        msg!(
            "aftermath-span",
            first = self.first_round,
            last = self.last_round,
            is_one = self.first_round == self.last_round
        )
    }

    pub fn story(&self) -> Text {
        if self.lines.is_empty() {
            msg!("aftermath-quiet")
        } else {
            Text::list(Joiner::Space, self.lines.iter().map(|line| &line.text))
        }
    }
}

/// One ship at the end of a stage.
#[derive(Clone, Copy, Debug)]
pub struct Plot {
    /// Its place in [`AfterAction::ships`].
    pub ship: usize,
    /// From the report's first ship: in steps of [`AfterAction::scale`], or in hexes.
    pub distance: f64,
    pub fate: Fate,
}

/// The weight of a line that is told only where nothing else happened.
pub(super) const FILLER: u8 = 1;

/// How much a line matters. The end of the battle is the headline's to tell.
pub(super) fn weight(line: &LogLine) -> u8 {
    match line.tone {
        Tone::Fate if line.event == LogLine::ENDED => FILLER,
        Tone::Fate => 12,
        Tone::News if ["lock", "lock_break"].contains(&line.event.as_str()) => FILLER,
        Tone::Hit => 6,
        Tone::Harm => 5,
        Tone::News | Tone::Ruling => 4,
        Tone::Miss => FILLER,
        Tone::Plain | Tone::Round | Tone::Step => 0,
    }
}

/// A line in the wording that has no numbers, where it has one, since the chart beside it has those.
fn without_numbers(line: &LogLine, visibility: &Visibility) -> Option<Text> {
    let plain = line
        .told_to(&visibility.own_sides)?
        .veiled
        .as_ref()
        .map(|(_, text)| text.clone());
    plain
        .filter(|text| !text.is_empty())
        .or_else(|| Some(visibility.line(line)?.text))
}

/// The damage that a line tells of. The bar beside the story shows what was lost, so the story has to say how.
pub(super) fn damage(line: &LogLine) -> Option<i32> {
    line.cue?.damage
}

fn befalls_us(report: &AfterAction, line: &LogLine) -> bool {
    let target = line.cue.and_then(|cue| cue.to);
    report.ours().any(|ship| Some(ship.id) == target)
}

/// The place of the hit that cost our side most.
fn worst_hit(report: &AfterAction, lines: &[&LogLine]) -> Option<usize> {
    let cost = |line: &LogLine| damage(line).filter(|_| befalls_us(report, line));
    let hits = (0..lines.len()).filter_map(|place| Some((cost(lines[place])?, place)));
    hits.max().map(|(_, place)| place)
}

/// The place of the last line that takes something off our only ship, and so gives the figure that the bar shows.
fn last_loss(report: &AfterAction, lines: &[&LogLine]) -> Option<usize> {
    let ours = report
        .ours()
        .next()
        .filter(|_| report.ours().count() == 1)?;
    lines.iter().rposition(|line| {
        let is_about_us = line
            .veiled
            .as_ref()
            .is_some_and(|(ship, _)| *ship == ours.id);
        (damage(line).is_some() && befalls_us(report, line))
            || (line.event == HULL_LOST && is_about_us)
    })
}

/// The weightiest lines in their own order. A hit weighs more for the harm that follows it, and a kind of event less once it is told
/// of that side. Of two hits that weigh the same, it is the one that the viewer knows to be harder.
fn highlights(report: &AfterAction, lines: &[&LogLine], visibility: &Visibility) -> Vec<Highlight> {
    let mut chosen: Vec<(usize, Text)> = Vec::new();
    let (hails, mut open): (Vec<usize>, Vec<usize>) =
        (0..lines.len()).partition(|&place| lines[place].event == LogLine::NERVE);
    for place in hails.into_iter().rev() {
        let text = without_numbers(lines[place], visibility).filter(|text| {
            chosen.len() < HAILS_A_STAGE && chosen.iter().all(|(_, other)| other != text)
        });
        chosen.extend(text.map(|text| (place, text)));
    }
    let most = LINES_A_STAGE + chosen.len();
    if let Some(place) = worst_hit(report, lines) {
        open.retain(|&other| other != place);
        chosen.extend(without_numbers(lines[place], visibility).map(|text| (place, text)));
    }
    let known_damage: Vec<Option<i32>> = lines
        .iter()
        .map(|line| damage(line).and_then(|_| damage(&visibility.line(line)?)))
        .collect();
    while chosen.len() < most {
        let worth = |&at: &usize| {
            let (place, line) = (open[at], lines[open[at]]);
            let is_ours = befalls_us(report, line);
            let told = chosen
                .iter()
                .map(|(other, _)| lines[*other])
                .filter(|other| other.event == line.event && befalls_us(report, other) == is_ours)
                .count() as u8;
            let harm = lines[place + 1..]
                .iter()
                .take_while(|next| line.tone == Tone::Hit && next.tone == Tone::Harm)
                .take(2)
                .count() as u8;
            let dice: i32 = line.rolls.iter().map(|roll| roll.throw.result).sum();
            // The bar shows all that we lost, so a further hit on us is still worth telling.
            let fading = if is_ours && line.tone == Tone::Hit {
                2
            } else {
                4
            };
            let worth = (weight(line) + harm).saturating_sub(fading * told);
            (worth, weight(line), known_damage[place], dice)
        };
        let best = (0..open.len())
            .max_by_key(worth)
            .filter(|at| chosen.is_empty() || worth(at).0 > FILLER);
        let Some(place) = best.map(|at| open.remove(at)) else {
            break;
        };
        let text = without_numbers(lines[place], visibility)
            .filter(|text| chosen.iter().all(|(_, other)| other != text));
        chosen.extend(text.map(|text| (place, text)));
    }
    let is_untold = |place: &usize| chosen.iter().all(|(other, _)| other != place);
    if let Some(place) = last_loss(report, lines).filter(is_untold) {
        let text = without_numbers(lines[place], visibility)
            .filter(|text| chosen.iter().all(|(_, other)| other != text))
            .or_else(|| Some(visibility.line(lines[place])?.text));
        chosen.extend(text.map(|text| (place, text)));
    }
    chosen.sort_by_key(|(place, _)| *place);
    chosen
        .into_iter()
        .map(|(place, text)| Highlight {
            tone: lines[place].tone,
            in_full: visibility
                .line(lines[place])
                .map_or_else(|| text.clone(), |line| line.text),
            text,
            is_quoted: false,
            opens_passage: false,
        })
        .collect()
}

/// A ship is plotted while it fights, and once more in the stage in which it is put out, where it was last seen.
fn plot(report: &AfterAction, place: usize, rounds: &[RoundEnd], first_round: u16) -> Option<Plot> {
    let id = report.ships[place].id.index();
    let standings = rounds
        .iter()
        .rev()
        .filter_map(|end| Some((end.round, end.ships.get(id)?)));
    let mut known = standings.filter(|(_, ship)| ship.is_seen || !report.for_players);
    let (seen_in, last) = known.clone().next()?;
    let was_out = known.clone().any(|(round, ship)| {
        round < first_round && ship.fate == last.fate && ship.fate != Fate::Fighting
    });
    let distance = if place == 0 {
        0.0
    } else {
        known.find_map(|(_, ship)| ship.distance)?
    };
    (seen_in == rounds.last()?.round && !was_out && !last.fate.is_unseen()).then_some(Plot {
        ship: place,
        distance,
        fate: last.fate,
    })
}

pub fn stages<'a>(
    report: &AfterAction,
    rounds: &[RoundEnd],
    lead: ShipId,
    lines: impl Iterator<Item = &'a LogLine>,
    visibility: &Visibility,
) -> Vec<Stage> {
    let lines: Vec<&LogLine> = lines
        .filter(|line| weight(line) > 0 || (report.is_narrated && story::is_part(line)))
        .filter(|line| visibility.shows_line(line))
        .collect();
    let counted = report
        .ours()
        .filter(|ship| !ship.fate.is_unseen())
        .filter_map(|ship| Some((ship.id.index(), ship.numbers.as_ref()?.began_with)));
    let is_counted = counted.clone().next().is_some();
    let mut before = Some(
        counted
            .clone()
            .map(|(_, began_with)| began_with)
            .sum::<i32>(),
    );
    let is_plotted = |(place, ship): &(usize, &ShipReport)| {
        report.ships[0].id == lead && (*place == 0 || !ship.ours)
    };
    let plotted: Vec<usize> = report
        .ships
        .iter()
        .enumerate()
        .filter(is_plotted)
        .map(|(place, _)| place)
        .take(1 + MOST_PLOTTED)
        .collect();
    let count = report.rounds.min(MOST_STAGES);
    let stage = |number: u16| {
        let boundary =
            |number: u16| (u32::from(report.rounds) * u32::from(number) / u32::from(count)) as u16;
        let (first_round, last_round) = (boundary(number) + 1, boundary(number + 1));
        let told: Vec<&LogLine> = lines
            .iter()
            .copied()
            .filter(|line| (first_round..=last_round).contains(&line.round.max(1)))
            .collect();
        let so_far = &rounds[..rounds.partition_point(|end| end.round <= last_round)];
        let end = so_far.last().filter(|end| end.round == last_round);
        let health = end.filter(|_| is_counted).map(|end| {
            counted
                .clone()
                .map(|(id, began_with)| end.ships.get(id).map_or(began_with, |ship| ship.health))
                .sum::<i32>()
        });
        Stage {
            first_round,
            last_round,
            lines: if report.is_narrated {
                story::highlights(&told, visibility)
            } else {
                highlights(report, &told, visibility)
            },
            health,
            lost: std::mem::replace(&mut before, health)
                .zip(health)
                .map(|(before, now)| before - now),
            plots: plotted
                .iter()
                .filter(|_| end.is_some())
                .filter_map(|&place| plot(report, place, so_far, first_round))
                .collect(),
        }
    };
    (0..count).map(stage).collect()
}
