//! Other tools' ship files, turned into ours.

use serde_json::{Value as Json, json};

use super::{GAMES, Scenario};
use crate::scenario::{
    Error, Node, Place, Problem, Problems, Sources, decode, limits, number_namesakes, parse_json,
    too_many_records,
};
use crate::text::{Joiner, Text, msg};

/// The ships of a file, as a scenario of just those ships, and what was dropped or guessed.
pub fn import(file: &str, bytes: &[u8]) -> Result<(Scenario, Vec<Problem>), Error> {
    let mut problems = Problems::default();
    let text = decode(file, bytes, limits::IMPORT_BYTES, &mut problems);
    import_text(file, &problems.or(text)?, problems)
}

pub(super) fn import_text(
    file: &str,
    text: &str,
    mut problems: Problems,
) -> Result<(Scenario, Vec<Problem>), Error> {
    let records = records_in(file, text)?;
    let mut game = None;
    let mut ships = Vec::<Json>::new();
    for (index, record) in records.iter().enumerate() {
        match GAMES
            .into_iter()
            .find_map(|game| Some((game, game.importer?(record, &mut problems)?)))
        {
            Some((known, found)) => {
                game = Some(known);
                ships.extend(found);
            }
            None if records.len() > 1 => problems.warn(
                &Place::default(),
                msg!("scenario-import-skipped", number = index + 1),
            ),
            None => {}
        }
        if ships.len() > limits::SHIPS {
            return Err(msg!(
                "scenario-import-too-many-ships",
                file,
                limit = limits::SHIPS
            )
            .into());
        }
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
    let scenario = Scenario::from_tree(
        &Node::from(&json!({"rules": game.key, "ship": ships})),
        &Sources::default(),
        Problems::default(),
    )?;
    Ok((scenario, problems.warnings))
}

/// The live records of one document, of a list, or of one document a line.
fn records_in(file: &str, text: &str) -> Result<Vec<Json>, Error> {
    if !text.trim_start().starts_with(['{', '[']) || text.trim_start().starts_with("[[ship") {
        return Err(msg!("scenario-import-not-json", file).into());
    }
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
