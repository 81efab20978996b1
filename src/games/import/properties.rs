//! What holds for any pasted text. The seeded tests and the fuzz targets call the same functions, which panic on a fault.

use serde_json::json;

use super::{enclosed_json, import, is_json, pasted};
use crate::games::Scenario;
use crate::games::properties::{assert_loads_again, ships_of};
use crate::scenario::{Problems, decode, limits, to_toml};
use crate::testing::asserts::{assert_refusal, assert_same, assert_worded};
use crate::text::{Text, printable};

const FILE: &str = "pasted.txt";

/// The text is refused with a cause or gives ships that load again, and then a byte-order mark, Windows' line ends and
/// spaces before them change nothing. Says whether it gave ships.
pub fn sheet(bytes: &[u8]) -> bool {
    let text = decode(FILE, bytes, limits::IMPORT_BYTES, &mut Problems::default());
    let text = text.unwrap_or_default();
    let (scenario, warnings) = match import(FILE, bytes) {
        Ok(imported) => imported,
        Err(error) => {
            assert_refusal(&error);
            // Any other refusal is of a key that the reader wrote, which the referee has never seen.
            let is_of_the_file = Text::from(&error).to_english().contains(FILE);
            let is_export = is_json(&text) || enclosed_json(&text).is_some();
            assert!(is_of_the_file || is_export, "{error:?}");
            return false;
        }
    };
    warnings.iter().for_each(assert_worded);
    let ships = assert_loads_again(&scenario);
    let saved = format!("\u{FEFF}{}", text.replace('\n', " \r\n"));
    let again = import(FILE, saved.as_bytes()).ok();
    let again = ships_of(again.as_ref().map(|(scenario, _)| scenario));
    assert_same(&again, &ships, "saved on Windows");
    true
}

/// As [`sheet`]; also its lines are marked in order and safe to print, and any characters can join a crew.
/// Says whether it gave ships or characters.
pub fn stat_block(bytes: &[u8]) -> bool {
    let Some(pasted) = pasted(bytes) else {
        return false;
    };
    let lines = &pasted.lines;
    assert!(lines.is_sorted_by(|above, below| above.line < below.line));
    assert!(lines.iter().all(|line| printable(&line.text) == line.text));
    for person in &pasted.people {
        let ship = json!({"name": "Gannet", "tons": 100, "thrust": 1, "crew_skill": 1, "crew": [person.keys()]});
        let file = to_toml(&json!({"rules": "traveller", "ship": [ship]}));
        let crewed = Scenario::parse(&file);
        assert!(crewed.is_ok(), "{:?}\n{file}", crewed.err());
    }
    sheet(bytes) || !pasted.people.is_empty()
}
