//! Glitches and people as a group words them.

use serde_json::json;

use super::tests::{read, weapon};

const SHEET: &str = "Grete\nTyp: Hyperjumper\nSchild: 6\nWaffen: Torpedo\n";

#[test]
fn a_glitch_may_open_with_a_part_of_the_ship() {
    let own = |name: &str| json!({"name": name, "effect": []});
    for glitch in [
        "Schild flackert",
        "Antrieb stottert",
        "Sensoren spinnen",
        "Waffen klemmen",
        "Torpedo klemmt",
    ] {
        for list in [
            format!("\n1. Klappert\n2. {glitch}\n3. Klo verstopft"),
            format!("\n1: Klappert\n2: {glitch}\n3: Klo verstopft"),
            format!("\n- Klappert\n- {glitch}\n- Klo verstopft"),
            format!("\nKlappert\n{glitch}\nKlo verstopft"),
            format!(" Klappert, {glitch}, Klo verstopft"),
        ] {
            read(&format!("{SHEET}Macken:{list}")).has(json!([{
                "ftl": 2, "shield": 6, "weapons": [weapon("torpedo", 1, 1)],
                "glitches": [35, own(glitch), own("Klo verstopft")],
            }]));
        }
    }
}

#[test]
fn a_row_under_the_glitches_is_still_a_row() {
    read("Grete\nTyp: Hyperjumper\nMacken:\nKlappert\nSchild klein\nAntrieb keiner")
        .has(json!([{"glitches": [35], "shield": 4, "ftl": 0}]));
}

#[test]
fn a_glitch_is_active_however_that_is_noted() {
    for rows in [
        "Macken: Klappert (aktiv, -1 auf alles), Chaos (inaktiv)",
        "Aktive Macken: Klappert\nRuhende Macken: Chaos",
    ] {
        read(&format!("{SHEET}{rows}"))
            .has(json!([{"glitches": [{"number": 35, "active": true}, 39]}]));
    }
}

#[test]
fn a_group_may_have_labels_of_its_own() {
    for rows in [
        "Schiffsklasse: Frachter\nFTL-Geschwindigkeit: 2\nRumpf: 20",
        "Rumpf: Frachter\nGeschwindigkeit: FTL 2\nRumpfpunkte: 20",
    ] {
        read(&format!(
            "Grete\n{rows}\nSchildgenerator: mittel\nGeschütze: Torpedo"
        ))
        .has(json!([{
            "agility": -1, "ftl": 2, "structure": 20, "shield": 6, "speed": null,
            "weapons": [weapon("torpedo", 1, 1)],
        }]));
    }
}

#[test]
fn a_person_keeps_their_tool_and_what_they_have_left() {
    let page = read(&format!(
        "{SHEET}\nJule (Pilotin, 4 Piratenwürfel)\nBo (Techniker): TECH 5, Zähigkeit 6/8, Piratenwürfel 3/5, Werkzeugkoffer +1"
    ));
    let keys = ["name", "toughness", "toughness_left", "pirate_dice", "gear"];
    let crew = [0, 1].map(|place| keys.map(|key| page.ships[0]["crew"][place][key].clone()));
    assert_eq!(
        json!(crew),
        json!([["Jule", null, null, 4, null], ["Bo", 8, 6, 3, 1]])
    );
}

#[test]
fn a_ship_that_is_called_unarmed_has_nothing_left_out() {
    let ship = read("Grete: Frachter, Schild 4, unbewaffnet, Pilot 3");
    assert!(!ship.warnings.contains("unbewaffnet"), "{}", ship.warnings);
}
