//! A pasted text as lines for the reader of Traveller stat blocks, and those lines marked for the referee.

use super::gather::tables;
use super::page::{Item, TAB, items, tidy};
use super::sheet::ships_in;
use super::table::Table;
use crate::games::traveller::stat_block::{self, Character, Mark, Reading};
use crate::scenario::{Problems, decode, limits};
use crate::text::{Text, printable};

/// In characters. The rest of a line is read, and not shown.
const LONGEST_SHOWN: usize = 1000;
/// The profile of a SpacePirates character that no Traveller has as a skill.
const PIRATES_OWN_PROFILE: &str = "söldner";

#[derive(Clone, Debug, serde::Serialize)]
pub struct MarkedLine {
    /// Counted from 1; in HTML, among the rows and paragraphs.
    pub line: usize,
    pub mark: Mark,
    pub text: String,
}

/// A stat block or some characters, line by line.
#[derive(Debug)]
pub struct Pasted {
    /// Without the blank ones.
    pub lines: Vec<MarkedLine>,
    /// Those of a text that has no ship.
    pub people: Vec<Character>,
    /// What was left out or guessed.
    pub notes: Vec<Text>,
}

pub fn is_html(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    ["<html", "<td", "</p>", "</li>"]
        .iter()
        .any(|tag| text.contains(tag))
}

fn line_of(item: Item) -> String {
    match item {
        Item::Heading(text) | Item::Caption(text) => format!("# {text}"),
        Item::Row(mut cells) => {
            // A cell that spans columns comes once for each.
            for place in (1..cells.len()).rev() {
                if cells[place] == cells[place - 1] && cells[place].contains(char::is_alphabetic) {
                    cells[place].clear();
                }
            }
            cells.join("\t").replace('\n', "; ")
        }
        Item::Line(line) | Item::Stray(line) => line.replace(TAB, "\t"),
        Item::Edge | Item::Gap => String::new(),
    }
}

/// A line of Markdown or of a wiki may have tags, entities and links. Its other marks are the reader's to judge.
fn without_html(line: &str) -> String {
    let line = if line.contains(['<', '&']) {
        let parts: Vec<String> = items(&format!("<html>{line}"))
            .into_iter()
            .map(line_of)
            .collect();
        parts.join("; ")
    } else {
        line.into()
    };
    if line.contains("](") {
        line.split('\t').map(tidy).collect::<Vec<_>>().join("\t")
    } else {
        line
    }
}

/// The lines as they are shown, and what was read from them.
pub fn read(text: &str) -> Option<(Vec<String>, Reading)> {
    // An entity is not known in capitals.
    let lowered = |text: String, entity: &&str| text.replace(entity, &entity.to_lowercase());
    let text = &["&TIMES;", "&NDASH;", "&MDASH;", "&NBSP;"]
        .iter()
        .fold(text.to_string(), lowered);
    let (shown, plain): (Vec<String>, Vec<String>) = if is_html(text) {
        items(text)
            .into_iter()
            .map(line_of)
            .map(|line| (line.clone(), line))
            .unzip()
    } else {
        text.lines()
            .map(|line| (line.into(), without_html(line)))
            .unzip()
    };
    let reading = stat_block::read(&plain.iter().map(String::as_str).collect::<Vec<_>>())?;
    // A SpacePirates crew has a PILOT and an ENGINEER too, which read as Traveller skills.
    let is_a_pirate_crew = !reading.people.is_empty()
        && (text.to_lowercase().contains(PIRATES_OWN_PROFILE) || has_a_pirate_ship(text));
    (!is_a_pirate_crew).then_some((shown, reading))
}

/// One that is given by its hull alone, or by its figures even if they are at fault.
fn has_a_pirate_ship(text: &str) -> bool {
    let (_, ships) = ships_in(text, &mut Problems::default());
    !ships.is_empty() || tables(items(text)).0.iter().any(Table::has_a_ships_figures)
}

/// `None` for any other file, and for one that is past a limit.
pub fn pasted(bytes: &[u8]) -> Option<Pasted> {
    let text = decode("", bytes, limits::SCENARIO_BYTES, &mut Problems::default())?;
    if super::is_json(&text)
        || super::enclosed_json(&text).is_some()
        || !super::is_sheet(&text)
        || super::past_a_limit("", &text).is_some()
    {
        return None;
    }
    let (
        lines,
        Reading {
            people,
            marks,
            notes,
            ..
        },
    ) = read(&text)?;
    let marked = (1..)
        .zip(lines)
        .zip(marks)
        .filter(|((_, text), _)| !text.trim().is_empty())
        .map(|((line, text), mark)| {
            let shown: String = text
                .trim_end()
                .replace('\t', "  ")
                .chars()
                .take(LONGEST_SHOWN)
                .collect();
            MarkedLine {
                line,
                mark,
                text: printable(&shown),
            }
        });
    Some(Pasted {
        lines: marked.collect(),
        people,
        notes,
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::pasted;
    use crate::games::import;

    const SHEET: &str =
        "Rusty Gull\nFTL 2\nAgility 1\nReliability 0\nDamage points 20\nShield 4\nWeapons: laser\n";

    #[test]
    fn people_are_traveller_characters_only_where_no_spacepirates_ship_is() {
        for people in [
            "Mo (Pilot 3, Mechanic 2)",
            "Pilot 3, Mercenary 4, Engineer 2",
            "\nCrew: Mo (Pilot 3, Engineer 2), Jo (Mercenary 4, Pilot 1)",
        ] {
            assert!(
                !pasted(people.as_bytes()).unwrap().people.is_empty(),
                "{people}"
            );
            let sheet = format!("{SHEET}{people}");
            assert!(pasted(sheet.as_bytes()).is_none(), "{people}");
            let (scenario, _) = import("sheet", sheet.as_bytes()).unwrap();
            let ship = scenario.document.ships[0].to_json();
            assert_eq!(
                [&ship["name"], &ship["structure"]],
                [&json!("Rusty Gull"), &json!(20)],
                "{people}"
            );
        }
    }
}
