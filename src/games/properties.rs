//! What holds for any words that are given for a weapon, and for any ships that have been read. The seeded tests and
//! the fuzz targets call the same functions, which panic on a fault.

use serde_json::{Value as Json, json};

use super::Scenario;
use crate::scenario::{Error, Node, Problems, Sources, limits, to_toml};
use crate::testing::asserts::{assert_refusal, assert_same, assert_worded};

/// Each place where a ship takes words for its weapons, as JSON in which `WORDS` stands for them.
const PLACES: [(&str, &str); 14] = [
    ("traveller", r#"{"turrets": [WORDS]}"#),
    ("traveller", r#"{"barbettes": [WORDS]}"#),
    ("traveller", r#"{"tons": 40, "fixed": [WORDS]}"#),
    ("traveller", r#"{"bays": [WORDS]}"#),
    ("traveller", r#"{"spinal": [WORDS]}"#),
    ("traveller", r#"{"point_defence": [WORDS]}"#),
    ("traveller", r#"{"screens": [WORDS]}"#),
    ("traveller", r#"{"turrets": [["sand", WORDS]]}"#),
    (
        "traveller",
        r#"{"turrets": [{"like": "beam", "damage": WORDS}]}"#,
    ),
    (
        "traveller",
        r#"{"turrets": [{"weapons": "double pulse", "modifications": WORDS}]}"#,
    ),
    (
        "traveller",
        r#"{"turrets": [{"weapons": ["missile", "sand"], "magazine": [WORDS]}]}"#,
    ),
    ("traveller", r#"{"stores": {"special": [WORDS]}}"#),
    ("spacepirates", r#"{"weapons": [WORDS]}"#),
    ("spacepirates-6", r#"{"weapons": [WORDS]}"#),
];

fn armed((rules, keys): (&str, &str), words: &str) -> Result<Scenario, Error> {
    let keys = keys.replace("WORDS", &json!(words).to_string());
    let keys: Json = serde_json::from_str(&keys).unwrap_or_default();
    let mut ship = match rules {
        "traveller" => json!({"tons": 1000, "thrust": 1, "crew_skill": 1}),
        _ => json!({"agility": 1, "reliability": 3, "structure": 20, "pilot": 4}),
    };
    for (key, value) in keys.as_object().into_iter().flatten() {
        ship[key] = value.clone();
    }
    ship["name"] = "Gannet".into();
    let tree = Node::from(&json!({"rules": rules, "ship": [ship]}));
    Scenario::from_tree(&tree, &Sources::default(), Problems::default())
}

/// The ships as they were understood, or null.
pub(super) fn ships_of(scenario: Option<&Scenario>) -> Json {
    scenario.map_or(Json::Null, |scenario| scenario.to_json()["ships"].take())
}

/// Written as a file, both as they were given and as they were understood, the ships load again the same. Gives them.
pub(super) fn assert_loads_again(scenario: &Scenario) -> Json {
    scenario.warnings().iter().for_each(assert_worded);
    let ships = ships_of(Some(scenario));
    let mut understood = scenario.document.info.naming();
    understood["ship"] = ships.clone();
    for file in [scenario.document.to_toml(), to_toml(&understood)] {
        let again = Scenario::parse(&file);
        assert!(again.is_ok(), "{:?}\n{file}", again.err());
        assert_same(&ships_of(again.as_ref().ok()), &ships, "loaded again");
    }
    ships
}

/// In each place, the words are refused with a cause or give a ship that loads again, and then capitals and stray
/// spaces change nothing. Says whether any place took them.
pub fn weapon_words(bytes: &[u8]) -> bool {
    let words = String::from_utf8_lossy(bytes);
    let careless = format!(" {} ", words.to_ascii_uppercase().replace(' ', "  "));
    let is_taken = |&place: &(&str, &str)| {
        let Ok(scenario) = armed(place, &words).inspect_err(assert_refusal) else {
            return false;
        };
        let ships = assert_loads_again(&scenario);
        // The spaces count towards the length of a name.
        if careless.len() <= limits::NAME {
            let again = ships_of(armed(place, &careless).as_ref().ok());
            assert_same(&again, &ships, &format!("typed carelessly in {place:?}"));
        }
        true
    };
    PLACES.iter().filter(|place| is_taken(place)).count() > 0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Generator;
    use crate::testing::slips::damaged;

    const WORDS: &str = include_str!("../../tests/fixtures/weapon-words.txt");

    #[test]
    fn every_place_takes_some_of_the_words() {
        for place in PLACES {
            let refusals: Result<Vec<Error>, ()> = WORDS
                .lines()
                .map(|words| armed(place, words).err().ok_or(()))
                .collect();
            assert!(refusals.is_err(), "{place:?}: {refusals:?}");
        }
    }

    #[test]
    fn damaged_weapon_words_are_refused_or_load_again() {
        let lines: Vec<&str> = WORDS.lines().collect();
        for words in &lines {
            println!("{words}");
            assert!(weapon_words(words.as_bytes()));
        }
        let dice = &mut Generator::new(1, 0);
        let is_taken = |_: &u32| {
            let words = damaged(lines[dice.below(lines.len())], dice);
            println!("{words:?}");
            weapon_words(words.as_bytes())
        };
        let taken = (0..40).filter(is_taken).count();
        assert!((2..40).contains(&taken), "{taken}");
    }
}
