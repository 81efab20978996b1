//! Other tools' ship files, turned into ours.

use serde_json::{Value as Json, json};

use crate::engine::Sources;
use crate::games::GAMES;
use crate::input::{Node, Place, Problem, Problems, decode, limits, parse_json, too_many_records};
use crate::{Error, Scenario};

const KNOWN: &str = "Foundry mgt2e spacecraft, Twodsix ships and Callisto designs";

/// The ships of a file, as a scenario of just those ships, and what was dropped or guessed.
pub(crate) fn import(name: &str, bytes: &[u8]) -> Result<(Scenario, Vec<Problem>), Error> {
    let mut problems = Problems::default();
    let text = decode(name, bytes, limits::IMPORT_BYTES, &mut problems);
    let text = problems.or(text)?;
    if !text.trim_start().starts_with(['{', '[']) || text.trim_start().starts_with("[[ship") {
        return Err(Error::refused(format!(
            "{name} is not JSON; `import` reads {KNOWN}, and a TOML ship file needs no importing"
        )));
    }
    let mut records: Vec<Json> = parse_json(name, &text)?
        .into_iter()
        .flat_map(|document| if let Json::Array(list) = document { list } else { vec![document] })
        .take(limits::RECORDS + 1)
        .collect();
    if records.len() > limits::RECORDS {
        return Err(Error::refused(too_many_records(name)));
    }
    // An old compendium adds a line for each change, so the last record with an id is the true one.
    let mut ids = std::collections::HashSet::new();
    records.reverse();
    records.retain(|record| {
        record["_id"].as_str().is_none_or(|id| ids.insert(id.to_string())) && record["$$deleted"] != true
    });
    records.reverse();

    let (mut game, mut ships) = (None, Vec::<Json>::new());
    for (index, record) in records.iter().enumerate() {
        match GAMES.into_iter().find_map(|game| Some((game, game.importer?(record, &mut problems)?))) {
            Some((known, found)) => {
                game = Some(known);
                ships.extend(found);
            }
            None if records.len() > 1 => {
                problems.warn(&Place::default(), format!("skipped record {}, which is in no known format", index + 1))
            }
            None => {}
        }
        if ships.len() > limits::SHIPS {
            return Err(Error::refused(format!("{name} holds more ships than the limit of {}", limits::SHIPS)));
        }
    }
    if ships.is_empty() && problems.count == 0 {
        let reasons: String = problems.warnings.iter().take(3).map(|warning| format!("; {warning}")).collect();
        problems
            .error(&Place::default(), format!("{name} holds no ship that can be imported, which are {KNOWN}{reasons}"));
    }
    let game = problems.or(game)?;
    let mut names: Vec<String> = ships.iter().map(|ship| ship["name"].as_str().unwrap_or_default().into()).collect();
    crate::engine::number_namesakes(names.iter_mut().collect());
    ships.iter_mut().zip(names).for_each(|(ship, name)| ship["name"] = name.into());
    let scenario = Scenario::from_tree(
        &Node::from(&json!({"rules": game.key, "ship": ships})),
        &Sources::default(),
        Problems::default(),
    )?;
    Ok((scenario, problems.warnings))
}
