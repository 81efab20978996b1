//! `hardpoint import`, on invented ships in each format.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

mod support;

use serde_json::{Value as Json, json};
use support::{Folder, Run, assert_has};

const CALLISTO: &str = include_str!("fixtures/imports/callisto.json");
const MGT2E: &str = include_str!("fixtures/imports/mgt2e.json");
const TWODSIX: &str = include_str!("fixtures/imports/twodsix.json");

fn import(bytes: impl AsRef<[u8]>) -> Run {
    let folder = Folder::new();
    folder.write("theirs.json", bytes);
    folder.run("import theirs.json --json")
}

fn ships(run: Run) -> Json {
    serde_json::from_str::<Json>(&run.ok()).unwrap()["ships"].take()
}

fn changed(text: &str, pointer: &str, value: Json) -> String {
    let mut json: Json = serde_json::from_str(text).unwrap();
    *json.pointer_mut(pointer).unwrap() = value;
    json.to_string()
}

#[test]
fn each_format_gives_its_numbers_its_damage_and_what_was_dropped() {
    let callisto = json!({
        "name": "Pewter Heron", "tl": 13, "tons": 600, "hull": 264, "armour": 5, "thrust": 3, "jump": 2, "power": 420,
        "fuel": 130, "computer": 15, "sensors": "improved", "turrets": [["pulse", "pulse", "pulse"], ["sand"]],
        "barbettes": ["particle"], "stealth": "basic",
    });
    // 300 tons / 2.5, and a tenth more for a reinforced hull. The items overrule the stale figures on the sheet.
    let mgt2e = json!({
        "name": "Brass Émeu", "tons": 300, "hull": 132, "hull_left": 112, "armour": 3, "thrust": 4, "jump": 2,
        "power": 260, "fuel": 64, "fuel_left": 30, "sensors": "military", "computer": 10, "criticals": {"sensors": 2},
        "turrets": [["beam", "missile"], ["beam", "missile"]],
    });
    let twodsix = json!({
        "name": "Slate Otter", "tons": 200, "hull": 80, "hull_left": 61, "armour": 2, "thrust": 2, "jump": 1,
        "power": 120, "computer": "5bis", "turrets": [["pulse", "pulse"], ["missile", "empty"]],
        "mounts": [
            {"mount": 1, "missiles": 0, "sand": 0, "weapons": ["sound", "disabled"]},
            {"mount": 2, "missiles": 5, "sand": 0, "weapons": ["sound"]},
        ],
    });
    for (text, expected, warnings) in [
        (
            CALLISTO,
            callisto,
            ["dropped 1 bay", "Pewter Heron", "no crew skills"],
        ),
        (
            MGT2E,
            mgt2e,
            [
                "Small bay",
                "criticals keep their Severity",
                "no crew skills",
            ],
        ),
        (
            TWODSIX,
            twodsix,
            ["that is a guess", "Mongoose scale", "no crew skills"],
        ),
    ] {
        let run = import(text);
        assert_has(&run.err, &warnings);
        let ships = ships(run);
        expected
            .as_object()
            .unwrap()
            .iter()
            .for_each(|(key, value)| assert_eq!(&ships[0][key], value, "{key}"));
    }
}

#[test]
fn the_output_loads_through_class_as_the_same_ship() {
    let folder = Folder::new();
    let list = format!("[{CALLISTO}, {MGT2E}, {TWODSIX}]");
    let picked = [
        "ours.toml#Pewter Heron",
        "ours.toml#Brass Émeu",
        "ours.toml#slate-otter",
    ];
    let alone = &["ours.toml"][..];
    for (text, classes) in [
        (CALLISTO, alone),
        (MGT2E, alone),
        (TWODSIX, alone),
        (&list, &picked),
    ] {
        folder.write("theirs.json", text);
        folder.write("ours.toml", folder.run("import theirs.json").ok());
        let listed: String = classes
            .iter()
            .map(|class| format!("[[ship]]\nclass = \"{class}\"\n"))
            .collect();
        folder.write("battle.toml", format!("rules = \"traveller\"\n{listed}"));
        assert_eq!(
            ships(folder.run("check battle.toml --json")),
            ships(import(text))
        );
    }
    assert_has(
        &folder.run("run battle.toml --seed 1").ok(),
        &["Pewter Heron", "Brass Émeu", "Slate Otter"],
    );
}

#[test]
fn other_ways_of_saving_give_the_same_ship() {
    let expected = ships(import(MGT2E));
    let line = |damage: i32| {
        changed(MGT2E, "/system/hits/damage", json!(damage)).replacen('{', "{\"_id\":\"x\",", 1)
    };
    let older = MGT2E.replace("\"system\": {", "\"data\": {");
    let forms: [Vec<u8>; 7] = [
        format!("\u{FEFF}{}", MGT2E.replace('\n', "\r\n")).into(),
        format!("\u{FEFF}{MGT2E}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        encoding_rs::WINDOWS_1252.encode(MGT2E).0.into(),
        older.into(),
        format!(
            "[{MGT2E}, {}]",
            json!({"name": "Ines", "type": "traveller", "system": {}})
        )
        .into(),
        format!("{}\n{}\n", line(5), line(20)).into(),
        changed(MGT2E, "/system/hits/damage", json!("20")).into(),
    ];
    for (index, form) in forms.iter().enumerate() {
        assert_eq!(ships(import(form)), expected, "form {index}");
    }
}

#[test]
fn a_missing_hull_is_guessed_aloud() {
    let run = import(changed(
        TWODSIX,
        "/system/shipStats/hull",
        json!({"max": null, "value": 0}),
    ));
    assert_has(&run.err, &["no Hull, so it has 80 by its tonnage"]);
    let ship = &ships(run)[0];
    assert_eq!(
        (&ship["hull"], &ship["hull_left"]),
        (&json!(80), &Json::Null)
    );
}

#[test]
fn what_cannot_be_read_is_never_passed_over_in_silence() {
    for (text, pointer, value, warning) in [
        (MGT2E, "/items/0/type", "Hardware.", "left out Armour"),
        (
            MGT2E,
            "/system/hits/damage",
            "n/a",
            "hull damage, \"n/a\", is no whole number",
        ),
        (TWODSIX, "/items/0/type", "Component", "left out M-Drive"),
        (
            TWODSIX,
            "/items/0/system/status",
            "off",
            "so it has Thrust 0",
        ),
        (
            TWODSIX,
            "/system/shipStats/hull/value",
            "half",
            "current hull, \"half\", is no whole number",
        ),
        (CALLISTO, "/name", "", "gives no name"),
    ] {
        assert_has(
            &import(changed(text, pointer, json!(value))).err,
            &["warning: ", warning],
        );
    }
}

#[test]
fn a_concealed_drive_gives_half_its_rating() {
    assert_eq!(
        ships(import(changed(
            MGT2E,
            "/items/1/system/hardware/concealedDrive",
            json!(true)
        )))[0]["thrust"],
        2
    );
}

#[test]
fn what_cannot_be_imported_says_why() {
    let legacy =
        json!({"name": "Old", "type": "ship", "data": {"shipStats": {"hull": "", "fuel": ""}}});
    let scenario = json!({"ships": [{"name": "One", "design": "Pewter Heron"}, {"name": "Two", "design": "Skiff"}]});
    let unofficial = json!({"name": "Other", "type": "spacecraft", "system": {"ship": {}}});
    for (text, cause) in [
        (legacy.to_string(), "it lacks tons, thrust, hull and armour"),
        (
            scenario.to_string(),
            "import the design files named \"Pewter Heron\" and \"Skiff\"",
        ),
        (unofficial.to_string(), "unofficial mgt2 system"),
        (
            changed(CALLISTO, "/hull", json!("many")),
            "`hull` must be a number",
        ),
        (
            changed(CALLISTO, "/displacement", json!("1.000")),
            "`displacement` must be a number",
        ),
        (CALLISTO[..100].into(), "not valid JSON"),
        ("{}".into(), "no ship that can be imported"),
        ("rules = \"traveller\"".into(), "needs no importing"),
        (String::new(), "is not JSON"),
    ] {
        let run = import(text);
        assert_eq!((run.code, run.out.as_str()), (Some(2), ""), "{run:?}");
        assert_has(&run.err, &[cause]);
    }
}

#[test]
fn a_sheet_of_the_current_edition_fights_in_the_first_with_stated_defaults() {
    let folder = Folder::new();
    folder.write(
        "sheet.md",
        include_str!("fixtures/imports/markdown-table.md"),
    );
    let imported = folder.run("import sheet.md").ok();
    assert_has(&imported, &["edition = \"6\"", "Rostige Rosinante"]);
    folder.write("ours.toml", imported);
    folder.write(
        "battle.toml",
        "rules = 'spacepirates'\n[[ship]]\nclass = 'ours.toml'\n[[ship]]\nclass = 'cutter'\n",
    );
    let run = folder.run("check battle.toml --json");
    assert_has(
        &run.err,
        &[
            "Rostige Rosinante: no Speed is given, so it has Speed 2",
            "torpedo, so that has Range 10",
        ],
    );
    let ship = &ships(run)[0];
    assert_eq!(
        (&ship["speed"], &ship["weapons"][0]["range"]),
        (&json!(2), &json!(4))
    );
}
