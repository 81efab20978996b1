//! The rounds of a narrated scene: each deed with the words that were told with it, and with what came of it.

use std::cmp::Reverse;

use super::course::{FILLER, Highlight, damage, weight};
use crate::engine::{LogLine, Tone};
use crate::table::visibility::Visibility;

/// Besides those that a player told in their own words, which are all kept.
const PASSAGES_A_STAGE: usize = 6;
/// Deeds that later lines rest on, such as a shield that is recharged, are told besides, up to so many.
const CHANGES_A_STAGE: usize = 4;
/// The event of a line in which someone spends dice.
const DEED: &str = "spent";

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

/// The weightiest passages in their own order, and in the log's own wording, since no chart shows a shield.
pub fn highlights(lines: &[&LogLine], visibility: &Visibility) -> Vec<Highlight> {
    let is_always_told =
        |passage: &[&LogLine]| [LogLine::TOLD, LogLine::ENDED].contains(&passage[0].event.as_str());
    let (mut chosen, mut rest): (Vec<_>, Vec<_>) = lines
        .chunk_by(follows_from)
        .enumerate()
        .partition(|(_, passage)| is_always_told(passage));
    rest.sort_by_key(|&(place, passage)| {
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
    let changes =
        rest.filter(|(_, passage)| passage[0].event == DEED && passage[0].tone == Tone::News);
    chosen.extend(changes.take(CHANGES_A_STAGE));
    chosen.sort_by_key(|&(place, _)| place);
    chosen
        .into_iter()
        .flat_map(|(_, passage)| passage)
        .filter_map(|line| visibility.line(line))
        .map(|line| Highlight {
            tone: line.tone,
            is_quoted: line.event == LogLine::TOLD,
            in_full: line.text.clone(),
            text: line.text,
        })
        .collect()
}
