//! A group's own notes, with their characters and their short forms.

use serde_json::{Value as Json, json};

use super::tests::{read, weapon};

const SHEET: &str = "Grete\nFTL: 1\nWendigkeit: 1\nZuverlässigkeit: 1\n";
const REST: &str = "Schadenspunkte: 12\nMacken: Klappert\n";

/// These keys of each of the first ship's people.
fn crew(text: &str, keys: &[&str]) -> Json {
    let page = read(text);
    let people = page.ships[0]["crew"].as_array();
    let people = people.unwrap_or_else(|| panic!("{text}\n{}", page.warnings));
    let theirs = |person: &Json| -> Json { keys.iter().map(|key| person[key].clone()).collect() };
    people.iter().map(theirs).collect()
}

#[test]
fn a_crew_is_read_however_it_is_noted_and_wherever() {
    for note in [
        "Jule (PILOT 5), Björn (SÖLDNER 4)",
        "Unsere Crew:\nJule: PILOT 5\nBjörn: SÖLDNER 4",
        "Jule – PILOT 5, TECH 2\nBjörn - SÖLDNER 4",
        "Jule PILOT 5 TECH 2\nBjörn SÖLDNER 4",
        "Jule (PILOT: 5 / TECH: 2) und Björn (Schütze 4)",
        "Pilot: Jule (5)\nSchütze: Björn (SÖLDNER 4, TECH 6)",
        "Jule (PILOT 5, FORSCHER 2), mag Rum\nBjörn (SÖLDNER 4), Trunkenbold",
    ] {
        for text in [
            format!("{SHEET}{REST}\n{note}"),
            format!("{SHEET}{REST}{note}"),
            format!("{SHEET}{note}\n{REST}"),
            format!("{note}\n\n{SHEET}{REST}"),
        ] {
            assert_eq!(
                crew(&text, &["name", "post"]),
                json!([["Jule", "pilot"], ["Björn", "gunner"]]),
                "{text}"
            );
            read(&text).has(json!([{"name": "Grete", "structure": 12, "glitches": [35]}]));
        }
    }
}

#[test]
fn pirate_dice_and_other_particulars_are_kept() {
    for note in [
        "Jule (PILOT 5, Mensch), 6 Piratenwürfel\nBjörn (SÖLDNER 4, Stufe 2, Piratenwürfel: 3)",
        "| Name | PILOT | SÖLDNER | TECH | Piratenwürfel | Stufe | Rasse |\n|-|-|-|-|-|-|-|\n|Jule|5|1|1|6||Mensch|\n|Björn|1|4|1|3|2|Orlonier|",
    ] {
        assert_eq!(
            crew(
                &format!("{SHEET}{REST}\n{note}"),
                &["pirate_dice", "level", "human"]
            ),
            json!([[6, null, true], [3, 2, null]]),
            "{note}"
        );
    }
}

#[test]
fn a_note_under_a_ship_is_its_crew_though_another_ship_follows() {
    let other = SHEET.replace("Grete", "Zoll");
    let text = format!("{SHEET}{REST}\nJule (PILOT 5), Björn (SÖLDNER 4)\n\n{other}{REST}");
    assert_eq!(crew(&text, &["name"]), json!([["Jule"], ["Björn"]]));
    read(&text).has(json!([{"name": "Grete"}, {"name": "Zoll", "crew": null}]));
}

#[test]
fn what_is_left_out_of_a_note_is_said() {
    for (note, warning) in [
        (
            "Jule (PILOT 5, FORSCHER 2), Björn (TECH 4)",
            "not understood: Jule: FORSCHER 2",
        ),
        (
            "Jule (PILOT 5, SÖLDNER 2, TECH 2)",
            "not understood: Jule (PILOT 5, SÖLDNER 2, TECH 2)",
        ),
        (
            "Jule (TECH 5), Björn (SÖLDNER 4)",
            "of its own: Jule, Björn",
        ),
        ("", "8 aboard the players' ship"),
    ] {
        read(&format!("{SHEET}{REST}\n{note}")).says(&[warning]);
    }
}

#[test]
fn short_forms_are_read() {
    let (plasma, torpedo) = (weapon("plasma cannon", 2, 2), weapon("torpedo", 1, 1));
    let own = |name: &str| json!({"name": name, "effect": []});
    for (rows, expected) in [
        (
            "Waffen: Plasmakanone (3/1), Torpedo",
            json!({"weapons": [weapon("plasma cannon", 3, 1), torpedo]}),
        ),
        (
            "Waffen: Plasmakanone +3",
            json!({"weapons": [weapon("plasma cannon", 3, 2)]}),
        ),
        (
            "Waffen: Plasmakanone + Torpedo",
            json!({"weapons": [plasma, torpedo]}),
        ),
        (
            "Waffen: Plasmakanone, Rumwerfer (Bonus 1, SM 3)",
            json!({"weapons": [plasma, weapon("Rumwerfer", 1, 3)]}),
        ),
        (
            "Waffen: Torpedo (Zwillingswerfer)",
            json!({"weapons": [torpedo]}),
        ),
        (
            "Macken:\nChaos\nAntiquierte Technik (TECH -1)",
            json!({"glitches": [39, 20]}),
        ),
        (
            "Macken: Chaos, Klappert und Tropenwetter",
            json!({"glitches": [39, 35, 15]}),
        ),
        (
            "Macken: Klo verstopft, Tür quietscht",
            json!({"glitches": [own("Klo verstopft"), own("Tür quietscht")]}),
        ),
    ] {
        read(&format!("{SHEET}Schadenspunkte: 12\n{rows}")).has(json!([expected]));
    }
    read(&format!("{SHEET}Schadenspunkte: 9 von 12\nSchild: 2/6"))
        .has(json!([{"structure": 12, "damage": 3, "shield": 6, "shield_left": 2}]));
}
