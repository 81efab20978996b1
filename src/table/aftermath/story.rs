//! The rounds of a narrated scene: each deed with the words that were told with it, and with what came of it.

use std::cmp::Reverse;

use super::course::{FILLER, Highlight, damage, weight};
use crate::engine::{CueKind, LogLine, Tone};
use crate::table::visibility::Visibility;
use crate::text::msg;

/// Besides those that a player told in their own words, which are all kept.
const PASSAGES_A_STAGE: usize = 6;
/// Deeds that later lines rest on, such as a shield that is recharged, are told besides, up to so many. So are rulings.
const CHANGES_A_STAGE: usize = 4;
/// The event of a line in which someone spends dice.
const DEED: &str = "spent";
/// The event of a line in which someone loses Toughness.
const WOUND: &str = "wounded";

/// Whether a line belongs in the story, however little it weighs.
pub fn is_part(line: &LogLine) -> bool {
    [DEED, LogLine::TOLD].contains(&line.event.as_str())
}

fn follows_from(one: &&LogLine, next: &&LogLine) -> bool {
    if one.event == LogLine::TOLD {
        next.event == DEED
    } else {
        next.event != DEED
            && matches!(next.tone, Tone::Hit | Tone::Harm | Tone::News)
            && one.round == next.round
    }
}

/// Whether the next passage is one more blow of a boarder at the same person, with nothing else between them.
fn is_struck_again(one: &&[&LogLine], next: &&[&LogLine]) -> bool {
    one[0].cue.is_some_and(|cue| cue.kind == CueKind::Board)
        && one[0].text == next[0].text
        && one[1..].iter().all(|line| line.event == WOUND)
}

/// A deed that was done `count` times running is told once, with what came of the last.
fn told(passage: &[&LogLine], count: usize, visibility: &Visibility) -> Vec<Highlight> {
    let shown = passage.iter().filter_map(|line| visibility.line(line));
    let highlight = |(place, line): (usize, LogLine)| {
        let text = if place == 0 && count > 1 {
            msg!("aftermath-times", count, deed = line.text)
        } else {
            line.text
        };
        Highlight {
            tone: line.tone,
            is_quoted: line.event == LogLine::TOLD,
            opens_passage: place == 0,
            in_full: text.clone(),
            text,
        }
    };
    shown.enumerate().map(highlight).collect()
}

/// The weightiest passages in their own order, and in the log's own wording, since no chart shows a shield.
pub fn highlights(lines: &[&LogLine], visibility: &Visibility) -> Vec<Highlight> {
    let is_always_told =
        |passage: &[&LogLine]| [LogLine::TOLD, LogLine::ENDED].contains(&passage[0].event.as_str());
    let passages: Vec<&[&LogLine]> = lines.chunk_by(follows_from).collect();
    let (mut chosen, mut rest): (Vec<_>, Vec<_>) = passages
        .chunk_by(is_struck_again)
        .enumerate()
        .filter_map(|(place, run)| Some((place, *run.last()?, run.len())))
        .partition(|(_, passage, _)| is_always_told(passage));
    rest.sort_by_key(|&(place, passage, _)| {
        let worth = passage
            .iter()
            .map(|line| weight(line))
            .fold(FILLER, u8::max);
        let is_fateful = passage.iter().any(|line| line.tone == Tone::Fate);
        let does_damage = passage.iter().any(|line| damage(line).is_some());
        Reverse((is_fateful, does_damage, worth, place))
    });
    let mut rest = rest.into_iter();
    chosen.extend(rest.by_ref().take(PASSAGES_A_STAGE));
    let rulings = (rest.clone()).filter(|(_, passage, _)| passage[0].tone == Tone::Ruling);
    let changes =
        rest.filter(|(_, passage, _)| passage[0].event == DEED && passage[0].tone == Tone::News);
    chosen.extend(changes.take(CHANGES_A_STAGE));
    chosen.extend(rulings.take(CHANGES_A_STAGE));
    chosen.sort_by_key(|&(place, ..)| place);
    chosen
        .into_iter()
        .flat_map(|(_, passage, count)| told(passage, count, visibility))
        .collect()
}
