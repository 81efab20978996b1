//! A sheet's glitch list, by the catalogue's German or English names.

use serde_json::{Value as Json, json};

use super::label::Label;
use super::words::{clipped, first_number, is_among, is_nothing};
use crate::games::spacepirates::glitch::{Effect, Glitch, SLOTS, named};
use crate::scenario::same_word;
use crate::text::{Text, msg};

/// An entry without its slot's number: its name, and any remark after it.
fn parts(entry: &str) -> (&str, &str) {
    let unnumbered = entry.trim_start_matches(|mark: char| !mark.is_alphabetic());
    let end = [":", "(", " - ", " – "]
        .iter()
        .filter_map(|mark| unnumbered.find(mark))
        .min();
    let (name, remark) = unnumbered.split_at(end.unwrap_or(unnumbered.len()));
    (
        name.trim(),
        remark
            .trim_start_matches(" - ")
            .trim_matches([' ', ':', '(', ')', '–']),
    )
}

/// A catalogue entry, or the word that marks an empty slot.
pub fn is_known_glitch(entry: &str) -> bool {
    let (name, _) = parts(entry);
    name.len() < 60 && (named(name).is_some() || (!name.is_empty() && is_nothing(name)))
}

/// Several may share a line, unless its commas are part of someone's own words.
fn entries(text: &str) -> impl Iterator<Item = &str> {
    let is_one_line = !text.contains('\n');
    let stands_alone = |piece: &&str| {
        let piece = piece.trim();
        piece.starts_with(char::is_uppercase)
            && piece.contains('(') == piece.contains(')')
            && (is_known_glitch(piece) || (piece.contains(' ') && !piece.contains(" und ")))
    };
    let listed = text.lines().flat_map(move |line| {
        let mut depth = 0_usize;
        let parts_entries = |mark: char| {
            depth = (depth + usize::from(mark == '(')).saturating_sub(usize::from(mark == ')'));
            depth == 0 && matches!(mark, ',' | ';')
        };
        let pieces: Vec<&str> = line.split(parts_entries).collect();
        let is_list = (is_one_line && pieces.iter().all(stands_alone))
            || pieces
                .iter()
                .skip(1)
                .filter_map(|piece| piece.split(" und ").next())
                .any(is_known_glitch)
            || pieces
                .first()
                .is_some_and(|first| is_known_glitch(first) && parts(first).1.is_empty());
        if is_list { pieces } else { vec![line] }
    });
    listed.flat_map(|entry| match entry.split_once(" und ") {
        Some((one, other)) if is_known_glitch(one) && is_known_glitch(other) => vec![one, other],
        Some(_) | None => vec![entry],
    })
}

/// With a line for each of `1. Chaos 2. Klappert`, and round brackets for every remark.
fn written_out(text: &str) -> String {
    let text = text.replace('[', "(").replace(']', ")");
    let is_numbered = text.starts_with("1.") || text.starts_with("1)");
    let words = text.split_inclusive(' ').map(|word| {
        let slot = word.trim_end().strip_suffix(['.', ')']);
        let is_slot = is_numbered && slot.is_some_and(|slot| slot.parse::<u8>().is_ok());
        format!("{}{word}", if is_slot { "\n" } else { "" })
    });
    let text = words.collect::<String>().trim_start().to_string();
    let lines = text
        .lines()
        .map(|line| line.trim_end_matches([' ', ',', ';']));
    lines.collect::<Vec<_>>().join("\n")
}

/// The effect that a remark such as `-1 auf PILOT` gives to a glitch in a group's own words.
fn effect_in(remark: &str) -> Option<&'static str> {
    let words: Vec<&str> = remark.split(' ').collect();
    first_number(remark).filter(|(_, dice)| *dice == Some(-1) && words.len() <= 5)?;
    words.into_iter().find_map(|word| {
        let posts = [
            (Label::Pilot, "helm"),
            (Label::Mercenary, "aim"),
            (Label::Engineer, "eng"),
        ];
        let post = posts
            .iter()
            .find(|(label, _)| Label::of(word) == Some(*label));
        post.map(|&(_, effect)| effect)
            .or(["alle", "alles"].contains(&word).then_some("all"))
    })
}

pub fn read_glitches(text: &str, notes: &mut Vec<Text>) -> Vec<Json> {
    let text = &written_out(text);
    let mut glitches = Vec::new();
    let mut names = Vec::<Text>::new();
    for (slot, entry) in (1..).zip(entries(text)) {
        let (name, remark) = parts(entry);
        let number = entry
            .trim()
            .parse::<usize>()
            .ok()
            .filter(|&number| number > 0 && !(number == slot && text.contains('\n')));
        if is_nothing(name) {
            // A bare number may be a count, a slot or a catalogue entry.
            notes.extend(number.map(|number| msg!("sheet-glitch-number", number)));
            continue;
        }
        let known: Option<&Glitch> = named(name);
        let glitch = known.map_or_else(|| Text::verbatim(clipped(name)), Text::from);
        if names.contains(&glitch) {
            notes.push(msg!("sheet-glitch-twice", glitch));
            continue;
        }
        let is_active = remark
            .split(',')
            .any(|said| same_word(said.trim(), "active"))
            && !known.is_some_and(|known| known.effects.has(Effect::Wild));
        let effect = effect_in(remark).filter(|_| known.is_none());
        let is_only_its_state = (is_active && !remark.contains(','))
            || same_word(remark, "dormant")
            || is_among(remark, "inaktiv");
        if !remark.is_empty() && effect.is_none() && !is_only_its_state {
            notes.push(msg!(
                "sheet-remark",
                remark = clipped(remark),
                about = &glitch
            ));
        }
        glitches.push(match known {
            Some(known) if is_active => json!({"number": known.number, "active": true}),
            Some(known) => json!(known.number),
            None => {
                notes.extend(effect.is_none().then(|| msg!("sheet-glitch-own", glitch = &glitch)));
                json!({"name": clipped(name), "effect": effect.as_slice(), "active": is_active.then_some(true)})
            }
        });
        names.push(glitch);
        // One more than the limit is enough for the limit to be named.
        if glitches.len() > SLOTS {
            break;
        }
    }
    glitches
}
