//! Other tools' ship files and pasted ship sheets, turned into ours.

mod complaints;
#[cfg(test)]
mod complaints_tests;
mod crew;
mod gather;
mod glitches;
mod label;
#[cfg(test)]
mod notes_tests;
mod page;
mod particulars;
mod pasted;
#[cfg(any(test, feature = "internals"))]
pub mod properties;
mod sheet;
mod ship;
#[cfg(test)]
mod stat_block_tests;
mod table;
#[cfg(test)]
mod tests;
mod weapons;
mod words;

use serde_json::Value as Json;

pub use self::pasted::{MarkedLine, Pasted, pasted};
use super::traveller::Traveller;
use super::{GAMES, Scenario};
use crate::scenario::{
    ENTRANT_FIELDS, Error, Field, Files, GameInfo, Node, Place, Problem, Problems, Sources,
    TOP_FIELDS, decode, limits, number_namesakes, parse_json, too_many_records,
};
use crate::text::{Joiner, Text, msg};

/// The limits of a pasted text, beside its size. They keep the time that HTML and Markdown take in step with it.
const MOST_LINES: usize = 20_000;
const MOST_ATTRIBUTES: usize = 1000;

/// The ships of a file, as a scenario of just those ships, and what was dropped or guessed.
pub fn import(file: &str, bytes: &[u8]) -> Result<(Scenario, Vec<Problem>), Error> {
    let mut problems = Problems::default();
    let text = decode(file, bytes, limits::IMPORT_BYTES, &mut problems);
    import_text(file, &problems.or(text)?, problems)
}

/// Whether a text is for [`import_text`], and is no scenario or ship file of ours.
pub(super) fn is_foreign(text: &str) -> bool {
    is_json(text) || is_sheet(text)
}

fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|letter| !letter.is_whitespace());
    matches!(
        (marks.next(), marks.next(), marks.next()),
        (
            Some('{'),
            None | Some('"' | '}' | '\'' | '“' | 'a'..='z'),
            _
        ) | (Some('['), Some('{' | ']' | '"'), _)
            | (Some('['), Some('['), Some('[' | '{' | ']'))
            | (Some('['), Some('0'..='9'), Some(','))
    )
}

/// JSON that stands in a message or a Markdown fence, on the lines where it stood.
fn enclosed_json(text: &str) -> Option<String> {
    let opens_a_record = |&at: &usize| text[at + 1..].trim_start().starts_with('"');
    let record = text
        .match_indices('{')
        .map(|(at, _)| at)
        .find(opens_a_record)?;
    let before_list = text[..record].trim_end().strip_suffix('[');
    let start = before_list.map_or(record, str::len);
    let end = text.rfind('}').filter(|&end| end > record);
    let json = &text[start..end.map_or(text.len(), |end| end + 1)];
    let lines_above = "\n".repeat(text[..start].matches('\n').count());
    let list_end = if start < record { "]" } else { "" };
    (is_sheet(text) && !pasted::is_html(text)).then(|| format!("{lines_above}{json}{list_end}"))
}

fn past_a_limit(file: &str, text: &str) -> Option<Text> {
    if text.len() > limits::SCENARIO_BYTES {
        Some(msg!(
            "scenario-file-too-large",
            file,
            mebibytes = limits::SCENARIO_BYTES >> 20
        ))
    } else if text.lines().nth(MOST_LINES).is_some() {
        Some(msg!("paste-too-many-lines", file, limit = MOST_LINES))
    } else {
        (page::most_attributes(text) > MOST_ATTRIBUTES)
            .then(|| msg!("paste-long-tag", file, limit = MOST_ATTRIBUTES))
    }
}

/// Any file of ours has a line that gives one of the keys that every game knows.
fn is_sheet(text: &str) -> bool {
    let is_ours = |line: &str| {
        let line = line.trim_start();
        let key = line
            .split_once(['=', '＝'])
            .map(|(key, _)| key)
            .filter(|key| !key.contains(['<', '|', '!']));
        let table = line.strip_prefix("[[").filter(|_| line.contains("]]"));
        key.or(table).is_some_and(|key| {
            key.len() < 40 && Field::find(TOP_FIELDS.iter().chain(ENTRANT_FIELDS), key).is_some()
        })
    };
    !text.trim().is_empty() && (text.contains("</td>") || !text.lines().any(is_ours))
}

pub(super) fn import_text(
    file: &str,
    text: &str,
    mut problems: Problems,
) -> Result<(Scenario, Vec<Problem>), Error> {
    let (game, ships) = if is_json(text) {
        exported_ships(file, text, &mut problems)?
    } else if let Some(json) = enclosed_json(text) {
        exported_ships(file, &json, &mut problems)?
    } else if text.trim().is_empty() {
        return Err(msg!("scenario-import-no-ship", file).into());
    } else if !is_sheet(text) {
        return Err(msg!("scenario-import-not-json", file).into());
    } else if let Some(why) = past_a_limit(file, text) {
        return Err(why.into());
    } else if let Some((_, reading)) = pasted::read(text) {
        if !reading.people.is_empty() {
            return Err(msg!("paste-traveller-only-people", file).into());
        }
        reading
            .notes
            .into_iter()
            .for_each(|note| problems.warn(&Place::default(), note));
        (Some(Traveller::INFO), reading.ships)
    } else {
        let (game, ships) = sheet::ships_in(text, &mut problems);
        (Some(game), ships)
    };
    as_scenario(file, game, ships, problems)
}

/// It stops at one ship more than the limit.
fn exported_ships(
    file: &str,
    text: &str,
    problems: &mut Problems,
) -> Result<(Option<&'static GameInfo>, Vec<Json>), Error> {
    let records = records_in(file, text)?;
    let mut game = None;
    let mut ships = Vec::<Json>::new();
    for (index, record) in records.iter().enumerate() {
        match GAMES
            .into_iter()
            .find_map(|game| Some((game, game.importer?(record, problems)?)))
        {
            Some((known, found)) => {
                game = Some(known);
                ships.extend(found);
            }
            None if records.len() > 1 => problems.warn(
                &Place::default(),
                msg!("scenario-import-skipped", number = index + 1),
            ),
            None => problems.error(
                &Place::default(),
                msg!("traveller-file-import-unknown-format", file),
            ),
        }
        if ships.len() > limits::SHIPS {
            break;
        }
    }
    Ok((game, ships))
}

fn as_scenario(
    file: &str,
    game: Option<&'static GameInfo>,
    mut ships: Vec<Json>,
    mut problems: Problems,
) -> Result<(Scenario, Vec<Problem>), Error> {
    if ships.len() > limits::SHIPS {
        return Err(msg!(
            "scenario-import-too-many-ships",
            file,
            limit = limits::SHIPS
        )
        .into());
    }
    if ships.is_empty() && problems.count == 0 {
        let reasons = problems.warnings.iter().take(3).map(Text::from);
        let message = Text::list(
            Joiner::Semicolon,
            std::iter::once(msg!("scenario-import-no-ship", file)).chain(reasons),
        );
        problems.error(&Place::default(), message);
    }
    let game = problems.or(game)?;
    let mut names: Vec<String> = ships
        .iter()
        .map(|ship| ship["name"].as_str().unwrap_or_default().into())
        .collect();
    number_namesakes(names.iter_mut().collect());
    ships
        .iter_mut()
        .zip(names)
        .for_each(|(ship, name)| ship["name"] = name.into());
    let mut tree = game.naming();
    tree["ship"] = ships.into();
    let scenario =
        Scenario::from_tree(&Node::from(&tree), &Sources::default(), Problems::default())?;
    Ok((scenario, problems.warnings))
}

/// The live records of one document, of a list, or of one document a line.
fn records_in(file: &str, text: &str) -> Result<Vec<Json>, Error> {
    let mut records: Vec<Json> = parse_json(file, text)?
        .into_iter()
        .flat_map(|document| {
            if let Json::Array(list) = document {
                list
            } else {
                vec![document]
            }
        })
        .take(limits::RECORDS + 1)
        .collect();
    if records.len() > limits::RECORDS {
        return Err(too_many_records(file));
    }
    // An old compendium adds a line for each change, so the last record with an id is the true one.
    let mut ids = std::collections::HashSet::new();
    records.reverse();
    records.retain(|record| {
        record["_id"]
            .as_str()
            .is_none_or(|id| ids.insert(id.to_string()))
            && record["$$deleted"] != true
    });
    records.reverse();
    Ok(records)
}
