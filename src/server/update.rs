//! What a page is sent to bring it up to date: only the regions that differ, and of those only the parts that do.

use std::collections::BTreeMap;

use imara_diff::{Algorithm, Diff, InternedInput};
use serde::Serialize;

use crate::ui::Regions;

/// To keep less of the old text than this would take as many bytes as to send it again.
const SHORTEST_KEPT: usize = 16;

#[derive(Default, Serialize)]
pub struct Update<'a> {
    /// Whole, as HTML.
    regions: BTreeMap<&'a str, &'a str>,
    /// As the pieces that make the new HTML from the old.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    edits: BTreeMap<&'a str, Vec<Piece>>,
    /// For a page that polls: what it names to be sent the next changes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Piece {
    /// From and up to a place in the old text, in the UTF-16 units that JavaScript counts.
    Kept(usize, usize),
    New(String),
}

impl<'a> Update<'a> {
    pub fn between(sent: &Regions, now: &'a Regions, takes_edits: bool) -> Self {
        let mut update = Self::default();
        for (id, html) in now {
            match sent.iter().find(|(known, _)| known == id) {
                Some((_, old)) if old == html => {}
                Some((_, old)) if takes_edits => {
                    update.edits.insert(id, pieces(old, html));
                }
                Some(_) | None => {
                    update.regions.insert(id, html);
                }
            }
        }
        update
    }
}

/// Each attribute's value and each run of text is compared by itself.
fn tokens(html: &str) -> Vec<&str> {
    html.split_inclusive(['"', '>']).collect()
}

fn pieces(old: &str, new: &str) -> Vec<Piece> {
    let (old, new) = (tokens(old), tokens(new));
    let mut input = InternedInput::default();
    input.update_before(old.iter().copied());
    input.update_after(new.iter().copied());
    let diff = Diff::compute(Algorithm::Myers, &input);
    let range = |range: std::ops::Range<u32>| range.start as usize..range.end as usize;
    let changes = diff
        .hunks()
        .map(|hunk| (range(hunk.before), range(hunk.after)));
    let units = |tokens: &[&str]| tokens.iter().flat_map(|token| token.encode_utf16()).count();
    let mut pieces = Vec::new();
    let (mut read, mut place) = (0, 0);
    for (removed, added) in changes.chain([(old.len()..old.len(), 0..0)]) {
        let same = &old[read..removed.start];
        let length = units(same);
        if length < SHORTEST_KEPT {
            send(&mut pieces, same);
        } else {
            pieces.push(Piece::Kept(place, place + length));
        }
        send(&mut pieces, &new[added]);
        read = removed.end;
        place += length + units(&old[removed]);
    }
    pieces
}

fn send(pieces: &mut Vec<Piece>, tokens: &[&str]) {
    match pieces.last_mut() {
        Some(Piece::New(text)) => text.extend(tokens.iter().copied()),
        Some(Piece::Kept(..)) | None if tokens.is_empty() => {}
        Some(Piece::Kept(..)) | None => pieces.push(Piece::New(tokens.concat())),
    }
}

#[cfg(test)]
mod tests {
    use rand_xoshiro::Xoshiro256PlusPlus;
    use rand_xoshiro::rand_core::{Rng, SeedableRng};
    use serde_json::json;

    use super::*;

    fn applied(old: &str, pieces: &[Piece]) -> String {
        let units: Vec<u16> = old.encode_utf16().collect();
        let text = |piece: &Piece| match piece {
            Piece::Kept(from, to) => String::from_utf16(&units[*from..*to]).unwrap(),
            Piece::New(text) => text.clone(),
        };
        pieces.iter().map(text).collect()
    }

    #[test]
    fn the_pieces_make_the_new_text_from_the_old() {
        let words = [
            "<li class=\"ship of the line\">",
            "Zoë",
            "🚀",
            "</li>",
            "\"",
            "12",
            "<b>",
        ];
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut page = || -> String {
            (0..dice.next_u32() % 40)
                .map(|_| words[dice.next_u32() as usize % words.len()])
                .collect()
        };
        for _ in 0..500 {
            let (old, new) = (page(), page());
            assert_eq!(applied(&old, &pieces(&old, &new)), new);
        }
    }

    #[test]
    fn one_hit_in_a_fleet_sends_one_figure() {
        let fleet = |hull: u32| -> Regions {
            let card = |ship| {
                format!(
                    "<li id=\"{ship}\"><b>{}</b></li>",
                    if ship == 99 { hull } else { 80 }
                )
            };
            vec![
                ("ships", (0..200).map(card).collect()),
                ("bar", "Round 1".into()),
            ]
        };
        let (sent, now) = (fleet(80), fleet(74));
        let update = json!(Update::between(&sent, &now, true));
        assert_eq!(update["edits"]["ships"][1], "74</b>");
        assert!(update.to_string().len() < 80, "{update}");
        // A program that does not ask for edits gets whole regions.
        assert_eq!(
            json!(Update::between(&sent, &now, false)),
            json!({"regions": {"ships": now[0].1}})
        );
    }
}
