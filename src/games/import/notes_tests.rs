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
        "Crew: Jule, Björn",
        "Pilot: Jule\nSchütze: Björn",
        "Jule (Pilotin), Björn (SÖLDNER 4)",
        "Jule P5 S2 T3\nBjörn P1 S4 T2",
        "Jule | Pilot 5 | Tech 2\nBjörn | Söldner 4",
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
            "left out the remark \"FORSCHER 2\" on Jule",
        ),
        (
            "Pilotenwert: 4\n\nJule (TECH 5), Björn (SÖLDNER 4)",
            "of their own: Jule, Björn",
        ),
        ("Crew: Jule, Björn", "Jule and Björn"),
        ("Fracht: 20 Fässer Rum", "no ship: Fracht: 20 Fässer Rum"),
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

#[test]
fn each_character_may_have_a_block_or_a_row() {
    for note in [
        "Name: Jule\nRasse: Mensch\nPILOT: 5\nAusrüstung: Rum\n\nName: Björn\nSÖLDNER: 4\nTECH: 1",
        "## Crew\n### Jule\n- Pilot 5\n### Björn (Schütze)\n- Söldner 4",
        "Jule\nPILOT 5, TECH 2\nBjörn\nSÖLDNER 4",
        "| Name | Rolle | Wert |\n|-|-|-|\n| Jule | Pilot | 5 |\n| Björn | Schütze | 4 |",
        "Pilot: Jule, 5\nSchützen: Björn 4",
    ] {
        for text in [
            format!("{SHEET}{REST}\n{note}"),
            format!("{note}\n\n{SHEET}{REST}"),
        ] {
            assert_eq!(
                crew(&text, &["name", "pilot", "mercenary"]),
                json!([["Jule", 5, null], ["Björn", null, 4]]),
                "{text}"
            );
            read(&text).has(json!([{"name": "Grete", "glitches": [35]}]));
        }
    }
}

#[test]
fn a_ship_may_be_a_line_a_sentence_or_a_chat() {
    for text in [
        "Grete: FTL 1, Wendigkeit 2, Zuverlässigkeit 1, 12 Schadenspunkte, Schild 4, Torpedo",
        "Gegner: Grete – Spaceflitzer, Schild 4, Torpedo (Bonus 1, SM 1)",
        "Grete\nFTL 1 / Wend. 2 / Zuv. 1 / SP 12 / Schild 4\nTorpedo",
        "Grete ist ein Spaceflitzer mit Wendigkeit 2 und 12 Schadenspunkten. Sie hat einen kleinen Schild und einen Torpedo.",
        "Grete (Spaceflitzer)\nSchild: klein\nBordwaffen\nName Bonus SM\nTorpedo 1 1\nSeite 1 von 1",
        "Name: Grete\nBesitzer: Don Calzone\nTyp: Spaceflitzer\nSchild: 4\nBordwaffe 1: Torpedo",
        "Name – Grete\nTyp – Spaceflitzer\nWendigkeit – 2\nSchild – 4\nWaffen – Torpedo",
        "[1.3.25, 19:02] A: unser schiff heißt Grete\n[1.3.25, 19:03] B: typ spaceflitzer, schild 4, waffen: torpedo",
    ] {
        read(text).has(json!([{
            "name": "Grete", "ftl": 1, "agility": 2, "reliability": 1, "structure": 12, "shield": 4, "weapons": [weapon("torpedo", 1, 1)],
        }]));
    }
    read(&format!(
        "{SHEET}{REST}Fracht: Rum\nCrew: Pilot 4, 2 Schützen 3, Tech 5"
    ))
    .has(json!([{"glitches": [35], "pilot": 4, "gunners": [3, 3], "engineers": [5]}]))
    .says(&["not understood: Fracht: Rum"]);
}

#[test]
fn a_sentence_that_names_a_ship_may_go_on() {
    for opening in [
        "Unser Schiff heißt \"Salz und Pfeffer\" und ist ein Spaceflitzer.",
        "Unser Schiff heißt „Salz und Pfeffer“, ein Spaceflitzer.",
        "Salz und Pfeffer (Spaceflitzer)",
    ] {
        read(&format!("{opening}\nWendigkeit: 3\nSchild: 4"))
            .has(json!([{"name": "Salz und Pfeffer", "ftl": 1, "agility": 3, "structure": 12}]));
    }
}

#[test]
fn one_level_may_stand_for_all_profiles() {
    for text in [
        "Natter: Hyperjumper, Schild 4, Torpedo, alle Profile 4, Zähigkeit 3",
        "Natter (Hyperjumper)\nSchild: 4\nWaffen: Torpedo\nAlle Profile: 4",
    ] {
        read(text).has(json!([{"pilot": 4, "gunners": [4], "engineers": [4]}]));
    }
}
