//! Pasted stat blocks. All of them are invented.

mod jottings;
mod notes;
mod people;

use serde_json::{Value as Json, json};

use super::properties::stat_block;
use super::{import, pasted};
use crate::dice::mix;
use crate::games::Mark;
use crate::scenario::rows;
use crate::text::Text;

macro_rules! fixtures {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../../tests/fixtures/stat-blocks/", $name)))),*] };
}

fn fixture(name: &str) -> String {
    let files = fixtures![
        "expected.json",
        "pdf-side-by-side.txt",
        "forum-code-block.txt",
        "spreadsheet-semicolons.txt",
        "chat-message.txt",
        "blog-page.txt",
        "library-entry.txt",
        "pdf-rows.txt",
        "pdf-cells.txt",
        "forum-post.txt",
        "spreadsheet.txt",
        "markdown-table.txt",
        "wiki.txt",
        "paragraph.txt",
        "pdf-two-ships.txt",
        "pdf-one-line.txt",
        "spreadsheet-commas.txt",
        "fleet-list.txt",
        "referee-notes.txt",
        "forum-table.txt"
    ];
    files
        .iter()
        .find(|(file, _)| *file == name)
        .unwrap()
        .1
        .into()
}

/// Each fixture's text, with what its ships should have.
fn fixtures() -> Vec<(String, Vec<Json>)> {
    let expected: serde_json::Map<String, Json> =
        serde_json::from_str(&fixture("expected.json")).unwrap();
    expected
        .iter()
        .map(|(name, ships)| (fixture(name), rows(ships).to_vec()))
        .collect()
}

/// The ships, and every warning.
fn read(text: &str) -> (Vec<Json>, String) {
    let (scenario, warnings) =
        import("text", text.as_bytes()).unwrap_or_else(|why| panic!("{why}\n{text}"));
    let warnings = warnings
        .iter()
        .map(|warning| Text::from(warning).to_words() + "\n");
    (
        rows(&scenario.to_json()["ships"]).to_vec(),
        warnings.collect(),
    )
}

/// A number for a list is its length, and a name is in any case.
fn faults(text: &str, expected: &[Json]) -> Vec<String> {
    let (ships, warnings) = read(text);
    let opening: String = text.chars().take(150).collect();
    let mut faults = Vec::new();
    faults.extend(
        (ships.len() != expected.len())
            .then(|| format!("{} ships in {opening:?}\n{warnings}", ships.len())),
    );
    for (ship, expected) in ships.iter().zip(expected) {
        for (key, value) in expected.as_object().unwrap() {
            let is_right = match (key.as_str(), value.as_str()) {
                ("turrets" | "barbettes" | "bays" | "fixed", _) if value.is_number() => {
                    *value == rows(&ship[key]).len()
                }
                ("name", Some(name)) => ship[key].as_str().unwrap().eq_ignore_ascii_case(name),
                ("says", Some("")) => !warnings.contains('"'),
                ("says", Some(words)) => warnings.contains(words),
                ("says", None) | (_, _) => ship[key] == *value,
            };
            faults.extend((!is_right).then(|| {
                format!(
                    "{key} is {}, not {value}, in {opening:?}\n{}",
                    ship[key],
                    if key == "says" { &warnings } else { "" }
                )
            }));
        }
    }
    faults
}

/// Each text is the rest of a ship of 1,000 tons.
#[track_caller]
fn assert_each(cases: Json) {
    let case = |(rest, expected): (&String, &Json)| {
        faults(
            &format!("Gannet\nHull 1000 tons\nThrust 2\n{rest}"),
            std::slice::from_ref(expected),
        )
    };
    let faults: Vec<String> = cases.as_object().unwrap().iter().flat_map(case).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_layout_gives_its_figures_however_it_was_saved() {
    let ways: [fn(&str) -> String; 7] = [
        str::to_string,
        str::to_uppercase,
        str::to_lowercase,
        |text| format!("\u{FEFF}{}", text.replace('\n', " \r\n")),
        |text| text.replace(' ', "  "),
        |text| text.replace(' ', "\u{A0}"),
        |text| {
            text.replace('x', "×")
                .replace("fi×", "fix")
                .replace("Fi×", "Fix")
                .replace("si×", "six")
                .replace("e×pects", "expects")
        },
    ];
    let mut all = Vec::new();
    for (text, expected) in fixtures() {
        let first = ways
            .iter()
            .enumerate()
            .map(|(place, way)| (place, faults(&way(&text), &expected)))
            .find(|(_, faults)| !faults.is_empty());
        all.extend(first.map(|(way, faults)| format!("way {way}: {}", faults.concat())));
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn a_spreadsheet_may_have_remarks_errors_and_its_columns_in_any_order() {
    let ship = [
        json!({"name": "Tin Duchess", "tons": 400, "armour": 2, "thrust": 3, "power": 200, "turrets": 2}),
    ];
    let rows = [
        "Item;Notes;Qty;Power;Tons;Cost",
        "Hull;Streamlined;;80;400;24",
        "Armour;Titanium steel;2;;20;1",
        "M-Drive;Thrust 3;;120;12;24",
        "Power plant;Fusion;;200;20;10",
        "Weapons;Single beam turret;2;10;2;1",
    ];
    let ways: [fn(&str) -> String; 5] = [
        str::to_string,
        |row| format!("{row};checked with the yard"),
        |row| row.rsplit(';').collect::<Vec<_>>().join(";"),
        |row| row.replace(";80;", ";#DIV/0!;"),
        |row| row.replace(";80;", ";about 80;"),
    ];
    let text = |way| format!("Name;Tin Duchess;;;;\n{}", rows.map(way).join("\n"));
    let all: Vec<String> = (0..)
        .zip(ways)
        .flat_map(|(place, way)| {
            faults(&text(way), &ship)
                .into_iter()
                .map(move |fault| format!("way {place}: {fault}"))
        })
        .collect();
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn a_list_of_ships_may_be_typed_with_spaces_and_have_its_names_in_any_column() {
    let ships = [
        json!({"name": "1701", "tons": 100, "armour": 4, "barbettes": 1, "turrets": 0}),
        json!({"name": "Knot", "tons": 100, "armour": 4, "barbettes": 0, "turrets": 1}),
    ];
    for text in [
        "Ship, TL, Tons, Hull, Armour, Thrust, Weapons\n1701, 12, 100, 40, 4, 2, Missile barbette\nKnot, 12, 100, 40, 4, 2, Beam turret",
        "Weapons|Thrust|Armour|Hull|Tons|TL|Ship\nMissile barbette|2|4|40|100|12|1701\nBeam turret|2|4|40|100|12|Knot",
    ] {
        assert_eq!(faults(text, &ships), [""; 0]);
    }
}

#[test]
fn a_books_table_keeps_all_that_high_guard_adds() {
    let pulse = ["pulse"; 3];
    let mixed = ["beam", "beam", "sand"];
    let expected = json!({
        "name": "Customs Frigate", "class_name": "Tollkeeper", "fuel": 256, "cargo": 350, "sensors": "improved", "computer": 25, "countermeasures": 4, "marines": 10,
        "turrets": [pulse, pulse, pulse, pulse, mixed, mixed], "barbettes": ["particle", "particle"], "bays": ["small missile"],
        "point_defence": ["laser II"], "stores": {"missiles": 144, "sand": 40},
        "software": ["evade/1", "fire control/2", "jump control/2"],
    });
    assert_eq!(faults(&fixture("pdf-rows.txt"), &[expected]), [""; 0]);
}

#[test]
fn mounts_are_counted_in_every_way_that_people_write_them() {
    let two = json!({"turrets": [["pulse", "pulse"], ["pulse", "pulse"]], "says": ""});
    let ways = [
        "Double Turrets (pulse lasers) x2",
        "2 x double turret w/ pulse lasers",
        "2x Double Pulse Laser Turret",
        "Double Turret (Pulse Laser x2) x2",
        "Weapons: two twin pulse laser turrets",
        "Double turret x 2 (pulse laser)",
        "Turrets: 2 double pulse",
        "2 double turrets (4 pulse lasers)",
        "Double Turret x2\nPulse Laser x4",
        "Double turrets (2), pulse lasers",
        "Turret 1: 2 pulse lasers\nTurret 2: pulse laser, pulse laser",
        "Double Turret (pulse\nlasers)\nx2",
        "2*double pulse",
        "Turrets:\n- double pulse laser ×2",
    ];
    assert_each(ways.into_iter().map(|way| (way, two.clone())).collect());
    assert_each(json!({
        "Barbettes: 2 particle, 1 ion": {"barbettes": ["particle", "particle", "ion"], "says": ""},
        "3 double turrets: 1 with beam lasers, one with a missile rack and a sandcaster": {"turrets": [["empty", "empty"], ["beam", "beam"], ["missile", "sand"]], "says": ""},
    "Power Plant: 405 (Fusion TL12)": {"turrets": 0, "power": 405, "tl": 12},
    "Powerplant 4t 4MCr 60 Power\nDouble turret 1t 1 Power\n- Pulse laser 4 Power\n- Sandcaster": {"power": 60, "turrets": [["pulse", "sand"]]},
    "Barbettes (particle) x2": {"barbettes": ["particle", "particle"], "says": ""},
        "Triple turret: 2 beam lasers, sandcaster, fusion barbette": {"turrets": [["beam", "beam", "sand"]], "barbettes": ["fusion"], "says": ""},
        "Triple turret with a pulse laser": {"turrets": [["pulse", "empty", "empty"]], "says": ""},
        "Medium Bay (meson gun) x2\nRailgun Bay, Small": {"bays": ["medium meson", "medium meson", "small railgun"], "says": ""},
        "Type III Point Defense Gauss Battery x2": {"point_defence": ["gauss III", "gauss III"], "says": ""},
        "Screens: Meson Screen, Nuclear Dampers x2": {"screens": ["meson screen", "nuclear damper", "nuclear damper"], "says": ""},
        "Medical Bay 4 2\nCargo Bay 20 -\nHardpoints: 10": {"bays": 0, "turrets": 0, "cargo": 20, "says": "it is unarmed"},
        "Power Requirements\nParticle Barbette 15\nJump Drive 20\n\nParticle Barbette": {"barbettes": 1, "jump": 0},
        "Missile Storage (24 nuclear, 12 standard)": {"stores": {"missiles": 12, "sand": 0, "special": ["24 nuclear missiles"]}},
    }));
}

#[test]
fn options_and_software_are_kept() {
    assert_each(json!({
        "Reflec\nRadiation Shielding\nSensors Advanced\nMilitary Countermeasures Suite\nEnhanced Signal Processing": {
            "reflec": true, "radiation_shielding": true, "sensors": "advanced", "countermeasures": 6, "signal_processing": "enhanced", "says": "",
        },
        "Armoured Bulkheads (M-Drive, Power Plant)\nBridge 20 5\nArmoured Bulkhead 2 0.4": {"bulkheads": ["power plant", "m-drive", "computer"], "says": ""},
        "Computer Core/40 - 45\nBackup Computer/20 - 5\nSoftware Manoeuvre/0 - -\nPoint Defence/1 - 8\nVirtual Gunner/0 - 1\nBroad Spectrum EW - 14": {
            "computer": 40, "thrust": 2, "software": ["point defence/1", "broad spectrum ew", "virtual gunner/0"], "says": "",
        },
        "High Burn Thruster, Thrust 3\nLaunch Tube (20 tons)": {"thrust": 2, "thruster": 3, "facilities": [{"kind": "launch tube", "tons": 20}]},
        "Tons\tQty\tItem\tSection\n4.2E+01\t\t4 weeks\tFuel\n10\t2\tIon Barbette\tWeapons": {"fuel": 42, "barbettes": 2, "says": ""},
    "\u{1B}[32mHull Points\u{1B}[0m 440": {"hull": 440, "says": ""},
    "Fuel 0.5 tons\nCrew skill 2": {"fuel": 1, "says": ""},
    }));
}

#[test]
fn nothing_that_matters_in_a_fight_is_dropped_or_guessed_in_silence() {
    assert_each(json!({
        "Graviton Barbette": {"barbettes": 0, "says": "not understood: \"Graviton Barbette\""},
        "Triple Turret (disruptors)": {"turrets": [["empty", "empty", "empty"]], "says": "\"disruptors\""},
        "Staterooms 4, hellbore cannon": {"says": "hellbore cannon"},
        "Single turret (meson gun)": {"says": "not understood"},
        "Black Globe Generator": {"says": "has no rule here"},
        "Pinnaces x4": {"says": "the craft that it carries"},
        "Double turret (lasers)": {"turrets": [["pulse", "pulse"]], "says": "was taken as 1 × turret (pulse laser + pulse laser)"},
        "Missile Bay": {"bays": ["small missile"], "says": "was taken as 1 × bay (small missile bay)"},
        "2 pulse lasers": {"turrets": [["pulse"], ["pulse"]], "says": "is not clear"},
        "Particle Barbettes 15 24": {"barbettes": 3, "says": "was taken as 3 × barbette"},
        "4 triple turrets (3 pulse, 1 sand)": {"turrets": 4, "says": "3 × turret (pulse laser + pulse laser + pulse laser) and 1 × turret"},
        "Double turret (high yield missile racks)": {"turrets": [["missile", "missile"]], "says": "left out high yield"},
        "Thrust 3": {"thrust": 2, "says": "though the text also says \"Thrust 3\""},
        "Armour 2.5": {"armour": 0, "says": "not understood: \"Armour 2.5\""},
        "Armour Crystaliron 90 18": {"armour": 0, "says": "not understood"},
        "Triple turret (pulse lasers) 2": {"turrets": 1, "says": "is not clear"},
    "Evade/7": {"says": "not understood: \"Evade/7\""},
        "Stealth": {"stealth": "enhanced", "says": "has no grade"},
        "Fuel J-2, 4 weeks 204 -": {"jump": 2, "fuel": 204, "says": "a guess"},
        "Hull 20\nStructure 20": {"hull": 400, "says": "another edition"},
        "Hull points 40": {"hull": 40, "says": "far from the 400"},
        "Single turret (beam)\n\nShe also has an ion barbette under the floor.": {"barbettes": 0, "says": "its list of weapons lacks"},
        "": {"says": "no Armour, no jump drive, TL 12, Power for everything"},
    }));
}

#[test]
fn a_tonnage_that_could_be_misread_is_refused() {
    for text in [
        "Hull 1.200 tons\nThrust 2\nJump 1",
        "Hull 1.000 tons\nThrust 2\nJump 1",
        "Thrust 2\nArmour 4",
    ] {
        let why = import("text", text.as_bytes()).unwrap_err().to_string();
        assert!(why.contains("no tonnage that could be read"), "{why}");
    }
    assert_eq!(read("Hull 1 200 tons\nThrust 2").0[0]["tons"], 1200);
}

#[test]
fn ships_that_follow_one_another_are_kept_apart() {
    let all = fixtures();
    let is_plain = |(text, _): &&(String, Vec<Json>)| {
        !text.contains("</") && !text.contains(";;") && !text.contains(",,")
    };
    let plain: Vec<_> = all.iter().filter(is_plain).collect();
    let mut found = Vec::new();
    for (one, other) in plain
        .iter()
        .zip(plain.iter().cycle().skip(1))
        .flat_map(|(one, other)| [(one, other), (other, one)])
    {
        found.extend(faults(
            &format!("{}\n{}", one.0, other.0),
            &[&one.1[..], &other.1[..]].concat(),
        ));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
    let side_by_side =
        "\tDunlin\tKnot\nTonnage\t100\t200\nThrust\t2\t1\nWeapons\tdouble beam turret\tnone";
    let expected = [
        json!({"name": "Dunlin", "tons": 100, "thrust": 2, "turrets": 1}),
        json!({"name": "Knot", "tons": 200, "thrust": 1, "turrets": 0}),
    ];
    assert_eq!(faults(side_by_side, &expected), [""; 0]);
}

#[test]
fn a_name_is_no_weapon_and_no_label() {
    for name in [
        "Missile Frigate",
        "System Defence Boat",
        "Stealth Courier",
        "Armoured Packet",
    ] {
        let expected = json!({"name": name, "turrets": 0, "stealth": null, "says": ""});
        assert_eq!(
            faults(&format!("{name}\nHull 400 tons\nThrust 2"), &[expected]),
            [""; 0]
        );
    }
}

#[test]
fn each_line_is_marked() {
    let text = "Gannet\n\nHull 200 tons\nThrust 2\nStaterooms 4\nWarp Coil\nSingle Turret (beam laser, cursed)";
    let marks: Vec<_> = pasted(text.as_bytes())
        .unwrap()
        .lines
        .iter()
        .map(|line| (line.line, line.mark))
        .collect();
    assert_eq!(
        marks,
        [
            (1, Mark::Used),
            (3, Mark::Used),
            (4, Mark::Used),
            (5, Mark::Ignored),
            (6, Mark::NotUnderstood),
            (7, Mark::Partly)
        ]
    );
}

#[test]
fn a_name_is_whole_above_its_class_and_out_of_capitals() {
    for (heading, name, class) in [
        (
            "RED KESTREL\nCLASS: COMMERCE RAIDER",
            "Red Kestrel",
            json!("Commerce Raider"),
        ),
        ("Class: Scout", "Scout", json!("Scout")),
        ("ISS DRAGON'S TOOTH II", "ISS Dragon's Tooth II", Json::Null),
        ("St. Elmo", "St. Elmo", Json::Null),
        ("S.S. Minnow", "S.S. Minnow", Json::Null),
    ] {
        let ship = &read(&format!("{heading}\nHull 400 tons\nThrust 2")).0[0];
        assert_eq!((&ship["name"], &ship["class_name"]), (&json!(name), &class));
    }
}

#[test]
fn input_that_would_take_long_is_refused_by_a_limit() {
    for (text, limit) in [
        ("- a\n".repeat(20_001), "more lines than the limit of 20000"),
        (
            format!("<td a='>' {}>", "b ".repeat(1001)),
            "more attributes than the limit of 1000",
        ),
        (
            format!("{}{}", fixture("wiki.txt"), " ".repeat(1 << 20)),
            "limit of 1 MiB",
        ),
        (
            "Hull 100 tons, Thrust 1\n201 single beam turrets".into(),
            "more mounts than the limit of 200",
        ),
        (
            (1..=201)
                .map(|tons| format!("Hull {tons} tons, Thrust 1\n"))
                .collect(),
            "more ships than the limit of 200",
        ),
    ] {
        let why = import("text", text.as_bytes()).unwrap_err().to_string();
        assert!(why.contains(limit), "{limit}: {why}");
    }
}

#[test]
fn a_mixture_of_stat_blocks_is_refused_or_loads_again() {
    let source: String = fixtures()
        .into_iter()
        .map(|(text, _)| text)
        .filter(|text| !text.contains("</"))
        .collect();
    let words: Vec<&str> = source
        .split_inclusive([' ', '\n', '\t', '(', '|'])
        .collect();
    let odd = [
        "(",
        ")",
        "\n",
        "\t",
        "0 ",
        "99999999999999999999 ",
        "x",
        "—",
        "1.000 ",
        "ß",
        "２",
        "[[",
        ":",
        "é-",
        "|",
        "7A8B96 ",
        "STR ",
    ];
    let mut imported = 0;
    for seed in 0..120 {
        let pick = |step: u64, among: usize| (mix(seed, step) % among as u64) as usize;
        let mut text: Vec<&str> = words[pick(0, words.len())..]
            .iter()
            .copied()
            .take(20 + pick(1, 250))
            .collect();
        for step in (2..2 + pick(2, 40) as u64).map(|step| 2 * step) {
            let (place, other) = (pick(step, text.len()), pick(step + 1, 2 * words.len()));
            text[place] = words.get(other).unwrap_or(&odd[other % odd.len()]);
        }
        println!("seed {seed}");
        imported += usize::from(stat_block(text.concat().as_bytes()));
    }
    assert!(imported > 30, "{imported}");
}

#[test]
fn fighters_come_aboard_in_squadrons_however_they_are_counted() {
    let squadrons = |rest: &str| {
        let (ships, _) = read(&format!("Gannet\nHull 1000 tons\nThrust 2\n{rest}"));
        let craft = ships.iter().filter(|ship| ship["aboard"] == "Gannet");
        json!(
            craft
                .map(|ship| ship["squadron"].as_i64().unwrap_or(1))
                .collect::<Vec<_>>()
        )
    };
    for (rest, expected) in [
        ("Light Fighters x 21 - 189", json!([11, 10])),
        ("Craft: 2× 10t fighter, 1× cutter", json!([2])),
        ("Hangar: 4 x Light Fighter, 1 x Shuttle", json!([4])),
        ("Craft: Heavy Fighter", json!([1])),
        ("She carries six fighters in her hold.", json!([6])),
        (
            "She is built to fend off six fighters at a time.",
            json!([]),
        ),
        ("Crew: 4 fighter pilots", json!([])),
    ] {
        assert_eq!(squadrons(rest), expected, "{rest}");
    }
}

#[test]
fn hardening_bulkheads_wear_and_class_are_kept() {
    assert_each(json!({
        "J-Drive: J-2, hardened\nSensors: Advanced (hardened)": {"jump": 2, "hardened": ["sensors", "j-drive"]},
        "Hardened Systems: M-Drive, Sensors": {"thrust": 2, "hardened": ["sensors", "m-drive"]},
        "Hardened Jump Drive: Jump 3": {"jump": 3, "hardened": ["j-drive"]},
        "1 x Ion barbette (hardened)": {"barbettes": [{"weapons": ["ion"], "hardened": true}]},
        "Hardened Systems": {"says": "must be set by hand"},
        "Armoured Bulkheads\nBridge 6 1.2\nPower Plant 35 7\nCargo 40 -": {"bulkheads": ["power plant", "computer"], "cargo": 40, "power": 401},
        "Hull Points: 320/400\nFuel: 10/23": {"hull": 400, "hull_left": 320, "fuel": 23, "fuel_left": 10},
        "Armour: Crystaliron, 10": {"armour": 10},
        "Hull 400 Armor 6 Jump 3 Power 700": {"power": 700},
        "1 × triple turret (missile) — 36 missiles": {"turrets": 1, "stores": {"missiles": 24, "sand": 0}},
        "Double missile rack (24 missiles)": {"turrets": 1, "stores": {"missiles": 12, "sand": 0}},
        "Single turret (missile rack)\nAmmo: 30 missiles": {"stores": {"missiles": 18, "sand": 0}},
        "Single turret (missile rack)\nMissile Storage (30 missiles)": {"stores": {"missiles": 30, "sand": 0}},
        "They have 3 mercs on board as marines.": {"marines": 3},
    }));
    for (text, expected) in [
        (
            "Name: Pale Horse\nClass: Scout\nTonnage: 100\nThrust 2",
            json!({"name": "Pale Horse", "class_name": "Scout"}),
        ),
        (
            "Zoe\u{308}\nHull 100 tons\nThrust 6",
            json!({"name": "Zoe\u{308}"}),
        ),
        (
            "Gnat Torpedo Boat TL 13\nHull 100 tons\nThrust 6",
            json!({"tl": 13}),
        ),
        (
            "Platform\nTL 12 1 000 tons Hull 400 Armour 12",
            json!({"tl": 12, "tons": 1000}),
        ),
        (
            "Corsair \"Red Tithe\": TL11, 400t, M-3",
            json!({"name": "Red Tithe", "tl": 11}),
        ),
    ] {
        assert_eq!(faults(text, &[expected]), [""; 0]);
    }
}

#[test]
fn an_export_is_read_inside_a_message_or_a_fence() {
    let export = include_str!("../../../tests/fixtures/imports/callisto.json");
    for (before, after) in [
        ("Here it is:\n```json\n", "\n```\nEnjoy!"),
        ("[code]", "[/code]"),
        ("```\n[", "]\n```"),
    ] {
        let text = format!("{before}{export}{after}");
        assert_eq!(read(&text).0, read(export).0, "{before}");
        assert!(pasted(text.as_bytes()).is_none());
    }
}
