//! The German files say all that the English ones do, and no more.

use std::collections::BTreeSet;

use crate::assert_none;
use crate::messages::{Catalogue, Definition};

/// Each language has its own plurals.
const PLURALS: [&str; 2] = ["one", "other"];

/// Its English passes every word through, and each other language lists its own.
const OPEN_LIST: &str = "common-term";

fn keys(definition: &Definition) -> BTreeSet<&(String, String)> {
    definition
        .variants
        .iter()
        .filter(|(_, key)| !PLURALS.contains(&key.as_str()))
        .collect()
}

#[test]
fn every_message_but_travellers_has_its_german() {
    let german = Catalogue::of("de").definitions;
    let missing = Catalogue::english()
        .definitions
        .into_iter()
        .filter(|(id, _)| !id.contains("traveller") && !german.contains_key(id));
    assert_none(
        missing
            .map(|(id, english)| format!("src/text/de/{}.ftl: {id} is missing", english.area))
            .collect(),
    );
}

#[test]
fn every_german_message_has_an_english_one_with_the_same_arguments_and_keys() {
    let english = Catalogue::english().definitions;
    let faults = Catalogue::of("de")
        .definitions
        .into_iter()
        .filter_map(|(id, german)| {
            let fault = match english.get(&id) {
                None => "is never used".into(),
                Some(english) if english.variables != german.variables => {
                    format!("takes {:?}, not {:?}", english.variables, german.variables)
                }
                Some(english) if id != OPEN_LIST && keys(english) != keys(&german) => {
                    format!(
                        "differs from the English in {:?}",
                        &keys(english) ^ &keys(&german)
                    )
                }
                Some(_) => return None,
            };
            Some(format!("src/text/de/{}.ftl: {id} {fault}", german.area))
        });
    assert_none(faults.collect());
}
