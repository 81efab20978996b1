//! `hardpoint import`, on invented ships in each format.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

mod support;

use serde_json::{Value as Json, json};
use support::{Folder, Run, assert_has};

const CALLISTO: &str = include_str!("fixtures/imports/callisto.json");
const MGT2E: &str = include_str!("fixtures/imports/mgt2e.json");
const PRIVATEER: &str = include_str!("fixtures/imports/callisto-privateer.json");
const DESTROYER: &str = include_str!("fixtures/imports/callisto-destroyer.json");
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
        "barbettes": ["particle"], "bays": ["small missile"], "stealth": "basic",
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
            ["High Guard 2022", "Pewter Heron", "no crew skills"],
        ),
        (
            MGT2E,
            mgt2e,
            [
                "Brass Émeu",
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
        (PRIVATEER, alone),
        (DESTROYER, alone),
        (&list, &picked),
    ] {
        folder.write("theirs.json", text);
        folder.write("ours.toml", folder.run("import theirs.json").ok());
        let listed: String = classes
            .iter()
            .map(|class| format!("[[ship]]\nclass = \"{class}\"\n"))
            .collect();
        folder.write("battle.toml", format!("rules = \"traveller\"\n{listed}"));
        // A ship that is loaded through `class` is of that class.
        let mut imported = ships(import(text));
        for ship in imported.as_array_mut().unwrap() {
            if ship.get("class_name").is_none() {
                ship["class_name"] = ship["name"].clone();
            }
        }
        assert_eq!(ships(folder.run("check battle.toml --json")), imported);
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
    let forms: [Vec<u8>; 8] = [
        MGT2E
            .replace("\"hardware\",", "\" Hardware\",")
            .replace("m-drive", "M-Drive")
            .replace("turret2", "TURRET2")
            .into(),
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
        (MGT2E, "/items/0/type", "gear", "left out Armour"),
        (
            MGT2E,
            "/system/hits/damage",
            "n/a",
            "hull damage, \"n/a\", is no whole number",
        ),
        (TWODSIX, "/items/0/type", "part", "left out M-Drive"),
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

/// With further keys, each at its pointer. `-` is the end of a list.
fn with(text: &str, changes: Json) -> String {
    let mut json: Json = serde_json::from_str(text).unwrap();
    for (pointer, value) in changes.as_object().unwrap() {
        let (holder, key) = pointer.trim_end().rsplit_once('/').unwrap();
        let holder = json.pointer_mut(holder).unwrap();
        if let Some(items) = holder.as_array_mut() {
            items.push(value.clone());
        } else {
            holder[key] = value.clone();
        }
    }
    json.to_string()
}

/// The ship has each value at its pointer, and the warnings have these words.
#[track_caller]
fn assert_imports(text: &str, expected: Json, warning: &str) {
    let run = import(text);
    assert_has(&run.err, &[warning]);
    let ship = ships(run)[0].take();
    for (pointer, value) in expected.as_object().unwrap() {
        assert_eq!(
            ship.pointer(pointer).unwrap_or(&Json::Null),
            value,
            "{pointer} of {ship}"
        );
    }
}

#[test]
fn a_current_callisto_design_keeps_all_that_high_guard_adds() {
    let pulse = json!({"like": "pulse", "modifications": ["high yield", "long range"]});
    let privateer = json!({
        "/turrets": [[pulse, pulse, "sand"], ["missile", "beam"]], "/barbettes": ["ion"], "/fixed": ["railgun"], "/computer": "20bis",
        "/software": ["evade/1", "fire control/2", "jump control/2"], "/stores/missiles": 18, "/stores/sand": 0, "/mounts/0/sand": 15,
        "/crew/1/skills": {"pilot": 2}, "/crew/2/skills/electronics": 3, "/crew/4/skills/engineer (power)": 2,
        "/crew/8/turret": 3, "/crew/8/skills": {"gunner": 3}, "/crew/9": null,
    });
    assert_imports(PRIVATEER, privateer, "High Guard 2022");
    let destroyer = json!({
        "/bays/0": "medium meson", "/bays/2/weapons": ["small torpedo"], "/barbettes/3/modifications": ["accurate"],
        "/turrets/7/battery": 1, "/turrets/9/battery": 2, "/turrets/12/weapons": ["missile", "missile", "sand"], "/turrets/13": null,
        "/point_defence": ["laser II", "laser II"], "/screens": ["meson screen", "nuclear damper", "nuclear damper"],
        "/computer": "35fib", "/radiation_shielding": true, "/countermeasures": 6, "/facilities": [{"kind": "hangar", "tons": 30}],
        "/software": ["jump control/3", "advanced fire control/1", "point defence/1", "broad spectrum ew"],
        "/stores": {"missiles": 84, "sand": 40, "torpedoes": 0},
    });
    assert_imports(DESTROYER, destroyer, "does not hold the craft");
    let heavy = with(
        CALLISTO,
        json!({
            "/weapons/-": {"kind": "Railgun", "mount": {"Spinal": {"multiple": 2, "tl": 12}}},
            "/weapons/- ": {"kind": "Beam", "mount": "Barbette", "modifiers": ["SizeReduction", "Sparkly"]},
            "/magazine": {"rounds": 7},
        }),
    );
    let expected = json!({"/spinal": [{"like": "railgun", "size": 2}], "/barbettes/1": "beam", "/stores/special": ["7 spinal railgun shots"]});
    assert_imports(&heavy, expected, "left out \"Sparkly\"");
}

#[test]
fn an_mgt2e_ship_keeps_its_damage_its_fuel_and_its_own_weapons() {
    let defence = |kind: &str, name: &str| json!({"name": name, "type": "hardware", "system": {"quantity": 2, "hardware": {"system": "defence", "defenceType": kind}}});
    for (changes, expected, warning) in [
        (
            json!({"/items/1/system/status": "DAMAGED", "/items/4/system/status": "DAMAGED", "/flags/mgt2e/crit_mDrive": 1}),
            json!({"/thrust": 4, "/sensors": "military", "/criticals": {"sensors": 2, "m_drive": 1}, "/quick_repairs": null}),
            "",
        ),
        (
            json!({"/items/2/system/status": "DESTROYED"}),
            json!({"/jump": 2, "/criticals/j_drive": 6}),
            "given Severity 6",
        ),
        (
            json!({"/system/spacecraft/fuel/value": 0}),
            json!({"/fuel_left": null}),
            "taken as full",
        ),
        (
            json!({"/system/spacecraft/fuel/value": 0, "/flags/mgt2e/crit_fuel": 3}),
            json!({"/fuel_left": 0}),
            "",
        ),
        (
            json!({"/flags/mgt2e/crit_powerPlant": 3}),
            json!({"/criticals/power_plant": 3, "/quick_repairs": [{"location": "power plant", "rounds": 60, "severity": 0}]}),
            "taken as repaired",
        ),
        (
            json!({"/flags/mgt2e/crit_powerPlant": 3, "/flags/mgt2e/damage_powerPlant": 70}),
            json!({"/quick_repairs": null}),
            "",
        ),
        (
            json!({"/items/1/system/hardware/advantages": "energyEfficient 2"}),
            json!({"/power": 260}),
            "draws 60 more Power",
        ),
        (
            json!({"/items/9/system/weapon/damage": "3D6k2"}),
            json!({"/turrets/0/0/damage": "2D"}),
            "is taken as 2D",
        ),
        (
            json!({"/items/10/system/weapon/damage": "6D6"}),
            json!({"/turrets/0/1/damage": "6D"}),
            "",
        ),
        (
            json!({"/items/9/name": "Fusion Beam", "/items/9/system/weapon/damage": "4D6"}),
            json!({"/turrets/0/0/like": "fusion"}),
            "",
        ),
        (
            json!({"/items/9/name": "Death Beam", "/items/9/system/weapon/damage": "4D6", "/items/9/system/weapon/traits": "AP 6, Radiation"}),
            json!({"/turrets/0/0/kind": "particle", "/turrets/0/0/ap": 6, "/turrets/0/0/radiation": true}),
            "",
        ),
        (
            json!({"/items/8/system/hardware/weapons": {"r": {}}, "/items/10/system/weapon/traits": "torpedo", "/items/10/system/weapon/damage": "6D6"}),
            json!({"/bays": ["small torpedo"], "/turrets/0/1/ammunition": "torpedo"}),
            "no stock weapon in such a mount",
        ),
        (
            json!({"/items/-": defence("gaussPD", "Battery, Type III"), "/items/- ": defence("nuclear", "Schirm"), "/items/-  ": defence("blackGlobe", "Globe")}),
            json!({"/point_defence": ["gauss III", "gauss III"], "/screens": ["nuclear damper", "nuclear damper"]}),
            "left out \"Globe\"",
        ),
        (
            json!({"/system/spacecraft/hullOptions": "reflec radiationShielding", "/system/spacecraft/rdrive": 3, "/items/5/name": "Computer/10fib"}),
            json!({"/reflec": true, "/radiation_shielding": true, "/thruster": 3, "/computer": "10fib"}),
            "high-burn thruster",
        ),
    ] {
        assert_imports(&with(MGT2E, changes), expected, warning);
    }
}

#[test]
fn a_twodsix_ship_keeps_its_power_its_sensor_options_and_its_ammunition() {
    let part = |name: &str, system: Json| json!({"_id": name, "name": name, "type": "component", "system": system});
    let linked = |name: &str, damage: &str| {
        json!({
            "/items/-": part(name, json!({"subtype": "ammo", "quantity": 36, "damage": damage})),
            "/items/4/system/ammoLink": name, "/items/4/system/ammunition/max": 0,
        })
    };
    let plant = json!({"subtype": "power", "generatesPower": true, "weight": 6, "powerDraw": 15, "powerBasis": "perCompTon"});
    for (changes, expected, warning) in [
        (
            json!({"/items/3/name": "Fusion Beam", "/items/3/system/shipWeaponType": "fusionGun", "/items/3/system/damage": ""}),
            json!({"/turrets/0": ["fusion", "fusion"]}),
            "",
        ),
        (
            json!({"/system/shipStats/power/max": 0, "/items/-": part("Plant", plant)}),
            json!({"/power": 90}),
            "",
        ),
        (
            json!({
                "/items/5/name": "Civilian Sensors",
                "/items/-": part("Military Countermeasures Suite", json!({"subtype": "sensor"})),
                "/items/- ": part("Improved Signal Processing", json!({"subtype": "electronics"})),
            }),
            json!({"/sensors": "civilian", "/countermeasures": 6, "/signal_processing": "improved"}),
            "",
        ),
        (
            linked("Heavy Missiles", "5d6"),
            json!({"/turrets/1/0/damage": "5D", "/stores/missiles": 24}),
            "",
        ),
        (
            linked("Nuclear Missiles", ""),
            json!({"/turrets/1/magazine": ["12 nuclear missiles"], "/stores/special": ["24 nuclear missiles"]}),
            "",
        ),
        (
            linked("Big Ones", "2d6*10"),
            json!({"/ammunition_types/0/damage": "2Dx10", "/stores/special": ["24 missile (2Dx10)"]}),
            "",
        ),
        (
            json!({
                "/items/-": part("Launcher", json!({"subtype": "armament", "shipWeaponType": "torpedoes", "status": "destroyed"})),
                "/items/- ": part("Medium Meson Bay", json!({"subtype": "armament"})),
                "/items/-  ": part("Meson Screen", json!({"subtype": "shield"})),
            }),
            json!({"/barbettes": ["torpedo"], "/bays": ["medium meson"], "/screens": ["meson screen"], "/mounts/2/weapons": ["destroyed"]}),
            "taken as a torpedo barbette",
        ),
    ] {
        assert_imports(&with(TWODSIX, changes), expected, warning);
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
        (
            json!({"name": "X", "displacement": 100, "hull": {"tons": 100}, "weapons": []})
                .to_string(),
            "its format is not known",
        ),
        (
            json!({"metadata": {"tool": "X"}, "ships": [{"tons": 100}]}).to_string(),
            "its format is not known",
        ),
        ("rules = \"traveller\"".into(), "needs no importing"),
        (String::new(), "holds no ship"),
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
