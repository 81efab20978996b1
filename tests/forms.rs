//! Files as people type and save them give the same battle as a clean file, or a message that names the cause.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

mod support;

use hardpoint::Scenario;
use serde_json::{Value as Json, json};
use support::{Folder, assert_has};

const TRAVELLER: &str = include_str!("fixtures/scenarios/traveller.toml");
const PIRATES: &str = include_str!("fixtures/scenarios/spacepirates.toml");
const TRIPLE: &str = r#"["pulse", "pulse", "pulse"]"#;
const SKILLS: &str = r#"{ pilot = 2, "gunner (turret)" = 1 }"#;
const SCORES: &str = "str = 7\ndex = 9\nend = 7\nint = 10\nedu = 8\nsoc = 6";

fn load(bytes: impl AsRef<[u8]>) -> Result<Scenario, hardpoint::Error> {
    let folder = Folder::new();
    folder.write("typed.toml", bytes);
    Scenario::load(folder.path("typed.toml"))
}

#[track_caller]
fn retyped(clean: &str, from: &str, to: &str) -> String {
    assert!(clean.contains(from), "{from} is not in the clean file");
    clean.replacen(from, to, 1)
}

/// The ships as understood and the log of a battle, and apart from them the warnings.
fn battle(bytes: impl AsRef<[u8]>) -> ((Json, String), String) {
    let scenario = load(bytes).unwrap();
    let mut understood = scenario.to_json();
    let warnings = understood["warnings"].take().to_string();
    (
        (understood, scenario.run(7, 0).unwrap().to_string()),
        warnings,
    )
}

fn assert_same_battles(clean: &str, forms: &[(&str, &str)]) {
    let expected = battle(clean);
    for (from, to) in forms {
        assert!(
            battle(retyped(clean, from, to)) == expected,
            "{to} is not read as {from}"
        );
    }
}

#[test]
fn every_encoding_gives_the_same_battle() {
    for clean in [TRAVELLER, PIRATES] {
        let (expected, usual_warnings) = battle(clean);
        let marked = format!("\u{FEFF}{clean}");
        let windows = clean.replace('\n', "\r\n");
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(order).collect::<Vec<_>>()
        };
        let curly = clean
            .split('"')
            .zip(["“", "”"].iter().cycle())
            .flat_map(|(text, quote)| [text, quote]);
        let curly = curly.collect::<String>().trim_end_matches('“').to_string();
        let forms: [(&str, Vec<u8>, Option<&str>); 9] = [
            ("byte-order mark", marked.clone().into(), None),
            ("CRLF", windows.clone().into(), None),
            ("UTF-16 LE", utf16(&marked, u16::to_le_bytes), None),
            ("UTF-16 BE", utf16(&marked, u16::to_be_bytes), None),
            (
                "Windows-1252",
                encoding_rs::WINDOWS_1252.encode(&windows).0.into(),
                Some("Windows-1252"),
            ),
            ("curly quotes", curly.clone().into(), Some("curly quotes")),
            (
                "curly Windows-1252",
                encoding_rs::WINDOWS_1252.encode(&curly).0.into(),
                Some("curly quotes"),
            ),
            (
                "no-break spaces",
                clean.replace(" = ", "\u{A0}=\u{A0}").into(),
                Some("no-break spaces"),
            ),
            ("no last newline", clean.trim_end().into(), None),
        ];
        for (form, bytes, warning) in forms {
            let (fought, warnings) = battle(bytes);
            assert!(fought == expected, "{form}");
            assert!(
                warning.map_or(warnings == usual_warnings, |part| warnings.contains(part)),
                "{form}: {warnings}"
            );
        }
    }
}

#[test]
fn utf16_without_its_mark_is_refused_with_the_remedy() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let refusal =
            load(TRAVELLER.encode_utf16().flat_map(order).collect::<Vec<_>>()).unwrap_err();
        assert_has(
            &refusal.to_string(),
            &[
                "typed.toml is not a text file",
                "save it as plain text in UTF-8",
            ],
        );
    }
}

#[test]
fn straightening_never_alters_a_name() {
    let name = "The\u{A0}“Ark” – O’Neil’s";
    for typed in [
        format!("name = “{name}”"),
        format!("name\u{A0}= \"{name}\""),
    ] {
        let scenario = load(retyped(TRAVELLER, "name = \"Gannet\"", &typed)).unwrap();
        assert_eq!(scenario.to_json()["ships"][1]["name"], name);
    }
}

#[test]
fn every_traveller_form_gives_the_same_battle() {
    let forms = [
        ("rules = \"traveller\"", "Rules = \"Traveller\""),
        ("very long", "Very Long"),
        ("very long", "VERY_LONG"),
        ("very long", "very-long"),
        ("round_limit", "Round-Limit"),
        ("round_limit", "\"round limit\""),
        ("round_limit", "Round Limit"),
        (
            "[house_rules]\nmulti_duty = true",
            "[House Rules]\nmulti duty = \"yes\"",
        ),
        ("sensor operator", "sensor-operator"),
        ("armour", "Armor"),
        ("subsidised-merchant", "Subsidized Merchant"),
        ("engineer (m-drive)", "Engineer (Maneuver)"),
        ("thrust", "M-Drive"),
        ("jump", "J-Drive"),
        ("fixed = [\"pulse\"]", "fixed = [\"Pulse Laser\"]"),
        ("\"missile\", \"sand\"", "\"Missile Rack\", \"Sandcaster\""),
        ("duty = \"engineer\"", "duty = \"tech\""),
        ("\"military\"", "\"Military Grade\""),
        ("10bis", "Computer/10 bis"),
        ("armour = 2", "armour = \"2\""),
        ("armour = 2", "armour = +2"),
        ("armour = 2", "armour = \"+2\""),
        ("armour = 2", "armour = 2.0"),
        ("1000", "\"1,000\""),
        ("[\"evade/1\"]", "\"Evade/1\""),
        ("[\"particle\"]", "\"Particle Barbette\""),
        ("fixed = [\"pulse\"]", "fixed = \"pulse\""),
        ("[[\"missile\"]]", "\"missile\""),
        ("[\"pilot\", \"gunner\"]", "\"Pilot and Gunner\""),
        (TRIPLE, "\"triple pulse laser\""),
        (TRIPLE, "\"Triple Turret (Pulse Lasers)\""),
        (TRIPLE, "\"triple turret (pulse x3)\""),
        (
            "[\"beam\", \"beam\"], [\"beam\", \"beam\"]",
            "\"2x double beam\"",
        ),
        (
            "[\"beam\", \"beam\"], [\"beam\", \"beam\"]",
            "\"Double Turret (beam laser) x2\"",
        ),
        (
            "[\"missile\", \"sand\"]",
            "\"double turret (missile rack, sandcaster)\"",
        ),
        ("[\"missile\", \"sand\"]", "\"double missile/sand\""),
        (SCORES, "upp = \"797A86\""),
        (SCORES, "UPP = \"797a86\""),
        (SKILLS, "\"Pilot-2, Gunner (turret) 1\""),
        (SKILLS, "[\"Pilot 2\", \"Gunner (Turret)-1\"]"),
    ];
    assert_same_battles(TRAVELLER, &forms);
}

#[test]
fn every_spacepirates_form_gives_the_same_battle() {
    let forms = [
        ("\"spacepirates\"", "\"Space Pirates\""),
        (
            "colour_glitches = \"cosmetic\"",
            "color-glitches = \"Cosmetic\"",
        ),
        ("post = \"engineer\"", "post = \"Tech\""),
        ("engineer = 4", "TECH = \"4\""),
        ("agility = -1", "agility = \"−1\""),
        ("speed = 4", "Speed = \"+4\""),
        ("\"twin laser\", \"twin laser\"", "\"2x Twin-Laser\""),
        ("plasma cannon", "Plasma_Cannon"),
        ("[5]", "5"),
        ("[5]", "\"S-G05\""),
        ("[3]", "3"),
        ("[4, -1]", "\"4, -1\""),
    ];
    assert_same_battles(PIRATES, &forms);
}

#[test]
fn a_counted_weapon_does_not_fill_its_turret() {
    let scenario = load(retyped(TRAVELLER, TRIPLE, "\"triple turret (1x pulse)\"")).unwrap();
    assert_eq!(
        scenario.to_json()["ships"][0]["turrets"][0],
        json!(["pulse", "empty", "empty"])
    );
}

#[test]
fn what_is_ambiguous_or_unknown_is_refused_with_its_cause() {
    for (clean, from, to, cause) in [
        (TRAVELLER, "1000", "1.000", "thousands or a fraction"),
        (TRAVELLER, "1000", "\"1,5\"", "may only mark thousands"),
        (TRAVELLER, "armour = 2", "armour = 2.5", "whole number"),
        (
            TRAVELLER,
            "armour = 2",
            "armour = 2\narmor = 3",
            "a second time",
        ),
        (
            TRAVELLER,
            TRIPLE,
            "\"2x pulse\"",
            "could count turrets or weapons",
        ),
        (TRAVELLER, TRIPLE, "\"triple laser\"", "beam or pulse"),
        (
            TRAVELLER,
            TRIPLE,
            "\"triple pulse, single beam\"",
            "one mount or several",
        ),
        (
            TRAVELLER,
            TRIPLE,
            "\"triple pulse, sand\"",
            "one mount or several",
        ),
        (
            TRAVELLER,
            TRIPLE,
            "\"beam, triple pulse\"",
            "one mount or several",
        ),
        (
            TRAVELLER,
            TRIPLE,
            "\"triple turret: sand, beam x2\"",
            "one mount or several",
        ),
        (TRAVELLER, SKILLS, "\"Pilot\"", "needs its level"),
        (
            TRAVELLER,
            SKILLS,
            "\"Admin-1 Pilot-2\"",
            "commas between skills",
        ),
        (TRAVELLER, SKILLS, "\"Pilot −1\"", "below 0"),
        (TRAVELLER, SKILLS, "{ pilto = 2 }", "did you mean Pilot?"),
        (
            TRAVELLER,
            SCORES,
            "upp = \"797A8\"",
            "six digits or letters",
        ),
        (TRAVELLER, "title", "titl", "did you mean title?"),
        (
            TRAVELLER,
            "multi_duty = true",
            "multi_duty = true\nno_dogfight = true",
            "did you mean no_dogfights?",
        ),
        (TRAVELLER, "dex", "dez", "did you mean dex?"),
        (
            TRAVELLER,
            "armour = 2",
            "stores = { misiles = 2 }",
            "did you mean missiles?",
        ),
        (PIRATES, "[5]", "\"1, 2\"", "not one catalogue number"),
        (PIRATES, "[5]", "\"-5\"", "not one catalogue number"),
        (PIRATES, "rules", "```toml\nrules", "Markdown fence"),
        (PIRATES, "speed", "thrust", "has no key `thrust`"),
    ] {
        let refusal = load(retyped(clean, from, to))
            .err()
            .unwrap_or_else(|| panic!("{to} was accepted"));
        assert_has(&refusal.to_string(), &[cause]);
    }
}

#[test]
fn all_errors_are_reported_at_once_with_file_line_cause_and_suggestion() {
    let folder = Folder::new();
    let slips = [
        ("very long", "very lnog"),
        ("armour", "armuor"),
        ("\"sand\"", "\"snad\""),
        ("merchant", "merchnat"),
    ];
    folder.write(
        "bad.toml",
        slips
            .iter()
            .fold(TRAVELLER.to_string(), |text, (from, to)| {
                retyped(&text, from, to)
            }),
    );
    let run = folder.run("check bad.toml");
    assert_eq!(
        (
            run.code,
            run.out.as_str(),
            run.err.matches("error: ").count()
        ),
        (Some(2), "", 4),
        "{run:?}"
    );
    let expected = [
        "bad.toml:3: `range` cannot be \"very lnog\"; did you mean very long?",
        "bad.toml:13: a ship has no key `armuor`; did you mean armour?",
        "13 | armuor = 2",
        "bad.toml:19: there is no stock weapon \"snad\"; did you mean sand?",
        "bad.toml:46: there is no stock ship \"subsidised-merchnat\"; did you mean subsidised-merchant?",
    ];
    assert_has(&run.err, &expected);

    folder.write(
        "syntax.toml",
        "rules = \"traveller\"\nrange = long\n[[ship]]\nname = \"Open\n",
    );
    assert_has(
        &folder.run("check syntax.toml").refused(),
        &["syntax.toml:2: not valid", "syntax.toml:4: not valid"],
    );
}

#[test]
fn a_ship_file_is_read_as_forgivingly_and_as_strictly_as_a_scenario() {
    let folder = Folder::new();
    folder.write(
        "battle.toml",
        "rules = \"traveller\"\n[[ship]]\nclass = \"ours.toml\"\n",
    );
    let ship = |bytes: &[u8]| {
        folder.write("ours.toml", bytes);
        Scenario::load(folder.path("battle.toml"))
            .map(|scenario| scenario.to_json()["ships"].take())
    };
    let clean =
        ship("name = \"Zoë\"\ntons = 200\nthrust = 2\ncrew_skill = 1\n".as_bytes()).unwrap();
    let typed =
        "\u{FEFF}[[Ship]]\r\nName = “Zoë”\r\nTonnage = \"200\"\r\nM-Drive = +2\r\nCrew Skill = 1";
    assert_eq!(
        ship(
            &typed
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect::<Vec<_>>()
        )
        .unwrap(),
        clean
    );
    for stray in [
        "hul = 3\nclass = \"far-trader\"",
        "hul = 3\n[[ship]]\nclass = \"far-trader\"",
    ] {
        assert_has(
            &ship(stray.as_bytes()).unwrap_err().to_string(),
            &["ours.toml:1:", "has no key `hul`"],
        );
    }
}

#[test]
fn check_warns_of_what_a_referee_would_want_to_know() {
    let folder = Folder::new();
    assert_eq!(folder.run("check duel").err, "");
    assert_eq!(folder.run("check broadside").err, "");
    for (changes, warning) in [
        ("duel --set 'Red.crew=[{duty=\"pilot\"}]'", "unmanned"),
        ("duel --set Red.power=10", "Red: too little Power"),
        (
            "ambush --set Marigold.fuel=1",
            "Marigold: it has no way to jump",
        ),
        ("ambush --set Marigold.jump=0", "it has no jump drive"),
        ("duel --set range=distant", "can never reach"),
        ("duel --set Blue.side=Red", "only one side"),
        ("broadside --set Red.gunners=5", "spare weapons stay silent"),
        (
            "duel --set Red.tactic=fight --set Red.turrets=[]",
            "has no weapons",
        ),
        (
            "broadside --set Red.ftl=0 --set Red.tactic=flee",
            "no way to jump",
        ),
        ("broadside --set distance=40", "can never reach"),
        ("broadside --set Blue.side=Red", "only one side"),
    ] {
        let run = folder.run(&format!("check {changes}"));
        assert_has(&run.err, &["warning: ", warning]);
        assert_has(&run.ok(), &["ships"]);
    }
}

#[test]
fn the_schema_lists_every_key_that_check_writes() {
    let schema: Json = serde_json::from_str(&Folder::new().run("schema").ok()).unwrap();
    let worn = [
        include_str!("fixtures/scenarios/traveller-worn.toml"),
        include_str!("fixtures/scenarios/spacepirates-worn.toml"),
    ];
    for (game, text) in schema["oneOf"].as_array().unwrap().iter().zip(worn) {
        let understood = Scenario::parse(text).unwrap().to_json();
        assert_eq!(game["properties"]["rules"]["const"], understood["rules"]);
        for key in understood["ships"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|ship| ship.as_object().unwrap().keys())
        {
            assert!(
                game["properties"]["ship"]["items"]["properties"][key]["description"].is_string(),
                "{key}"
            );
        }
    }
}
