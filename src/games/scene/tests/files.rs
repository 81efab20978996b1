//! Scenario keys, stock ships, and the choice of edition.

use serde_json::json;

use super::{INFO, TOP};
use crate::games::Scenario;
use crate::scenario::Sources;

fn ship(keys: &str) -> serde_json::Value {
    Scenario::parse(&format!("{TOP}[[ship]]\n{keys}"))
        .unwrap()
        .to_json()["ships"][0]
        .clone()
}

fn error(text: &str) -> String {
    Scenario::parse(text).unwrap_err().to_string()
}

#[test]
fn s_v6_29_s_v6_30_the_stock_numbers_are_those_of_the_rule_text() {
    let text = INFO.rule_texts[0].english.replace('−', "-");
    let stock = Scenario::parse(INFO.stock).unwrap().to_json();
    assert_eq!(stock["ships"].as_array().unwrap().len(), 3 + 10);
    for (place, ship) in stock["ships"].as_array().unwrap().iter().enumerate() {
        let name = ship["name"].as_str().unwrap();
        let numbers = ["ftl", "agility", "reliability", "structure", "shield"]
            .map(|key| ship[key].to_string());
        let written = if place < 3 {
            format!("| {name} | {} |", numbers.join(" | "))
        } else {
            format!("{name} {}", numbers[..4].join("/"))
        };
        assert!(text.contains(&written), "{written}");
    }
}

#[test]
fn s_v6_12_s_v6_13_a_ship_is_built_from_a_hull_and_stock_parts() {
    let built = ship(
        "class = 'Raumjaeger'\nshield = 'military'\nweapons = ['2 warp torpedoes', { name = 'laser', dm = 5 }]",
    );
    assert_eq!(
        (
            &built["shield"],
            &built["toughness"],
            &built["crew"][0]["pilot"]
        ),
        (&json!(16), &json!(1), &json!(2))
    );
    assert_eq!(
        built["weapons"],
        json!(["warp torpedo", "warp torpedo", {"name": "laser", "bonus": 1, "dm": 5}])
    );
    assert_eq!(ship("class = 'frachter'\nplayers = true")["toughness"], 8);
}

#[test]
fn the_first_editions_ships_serve_without_their_speed_and_range() {
    assert_eq!(
        ship("class = 'corsair'")["weapons"],
        json!(["plasma cannon", "laser"])
    );
    let scenario = Scenario::parse(&format!("{TOP}distance = 3\n[[ship]]\nclass = 'cutter'\nspeed = 4\ndamage = {{ hull = 2, drive = 1 }}")).unwrap();
    let warnings: Vec<String> = scenario
        .warnings()
        .iter()
        .map(|warning| warning.message().to_words())
        .collect();
    assert_eq!(
        warnings[..2],
        ["distance", "speed"]
            .map(|key| format!("SpacePirates 6 has no use for `{key}`, so it is passed over"))
    );
    assert_eq!(scenario.to_json()["ships"][0]["damage"], 3);
}

#[test]
fn the_edition_selects_the_rules() {
    let title = |top: &str| {
        Scenario::parse(&format!("{top}\n[[ship]]\nclass = 'freighter'"))
            .unwrap()
            .document
            .info
            .title
    };
    assert_eq!(
        ["", "edition = '1'", "edition = 6"]
            .map(|edition| title(&format!("rules = 'spacepirates'\n{edition}"))),
        ["SpacePirates", "SpacePirates", "SpacePirates 6"]
    );
    assert!(
        error("rules = 'spacepirates'\nedition = 2")
            .contains(":2: SpacePirates cannot be played in edition 2; expected 1 or 6")
    );
    assert!(error("rules = 'spacepirates-6'\nedition = 1").contains("expected 6"));
}

#[test]
fn a_campaign_ship_brings_its_edition_and_is_refused_in_the_other() {
    let sources = Sources {
        campaign: Some(vec![
            json!({"rules": INFO.key, "name": "Tub", "structure": 5}),
        ]),
        ..Sources::default()
    };
    let read = |edition: &str| {
        Scenario::from_bytes(
            "test",
            format!("rules = 'spacepirates'\n{edition}\n[[ship]]\nfrom_campaign = 'tub'")
                .as_bytes(),
            &sources,
        )
    };
    assert_eq!(
        read("").unwrap().document.top.to_json(),
        json!({"rules": "spacepirates", "edition": "6"})
    );
    assert!(
        read("edition = '1'")
            .unwrap_err()
            .to_string()
            .contains("spacepirates-6")
    );
}
