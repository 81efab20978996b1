//! Pins what other programs rely on: JSON keys, CSV columns, exit codes and routes. `src/cli/promised.rs` pins what is typed.
//! To accept an addition, run `cargo test promised` with `HARDPOINT_ACCEPT=1`, and commit `tests/promised`.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

mod support;

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};
use support::Folder;
use support::promise::{Promises, file_of};
use support::server::Server;
use support::table::Bot;

/// Each game with an example that has players, a duel on the tactic that never changes, and ships with the rarer keys.
const GAMES: [(&str, &str, &str, &str); 2] = [
    (
        "traveller",
        "ambush",
        "duel",
        include_str!("fixtures/scenarios/traveller-worn.toml"),
    ),
    (
        "spacepirates",
        "raid",
        "broadside",
        include_str!("fixtures/scenarios/spacepirates-worn.toml"),
    ),
];

/// The path and the type of every value. The keys of the objects named in `open` are data, and are written `*`.
fn shape(path: &str, json: &Json, open: &[&str]) -> Vec<(String, &'static str)> {
    let is_open = open.iter().any(|key| path.ends_with(&format!(".{key}")));
    let inner = |key: &str| format!("{path}.{}", if is_open { "*" } else { key });
    let (kind, within) = match json {
        Json::Null => ("null", Vec::new()),
        Json::Bool(_) => ("boolean", Vec::new()),
        Json::Number(_) => ("number", Vec::new()),
        Json::String(_) => ("string", Vec::new()),
        Json::Array(items) => (
            "array",
            items
                .iter()
                .flat_map(|item| shape(&format!("{path}[]"), item, open))
                .collect(),
        ),
        Json::Object(keys) => (
            "object",
            keys.iter()
                .flat_map(|(key, value)| shape(&inner(key), value, open))
                .collect(),
        ),
    };
    [vec![(path.into(), kind)], within].concat()
}

fn add_shape(promises: &mut Promises, subject: &str, json: &Json, open: &[&str]) {
    shape(&format!("{subject} $"), json, open)
        .iter()
        .for_each(|(path, kind)| promises.add(path, [kind]));
}

/// The same for a schema, with its constants. A definition's name is left out, since no line of the protocol holds it.
fn described(root: &Json, path: &str, schema: &Json) -> Vec<(String, String)> {
    let each = |value: &Json| {
        value
            .as_array()
            .cloned()
            .unwrap_or_else(|| vec![value.clone()])
    };
    let text = |value: &Json| value.as_str().unwrap().to_string();
    let path = schema["properties"]["do"]["const"]
        .as_str()
        .map_or(path.into(), |command| format!("do {command} $"));
    let mut found = Vec::new();
    for (keyword, value) in schema.as_object().into_iter().flatten() {
        match keyword.as_str() {
            "$ref" => found.extend(described(
                root,
                &path,
                root.pointer(&text(value)[1..]).unwrap(),
            )),
            "oneOf" | "anyOf" | "allOf" => found.extend(
                each(value)
                    .iter()
                    .flat_map(|one| described(root, &path, one)),
            ),
            "items" | "prefixItems" => {
                found.extend(
                    each(value)
                        .iter()
                        .flat_map(|item| described(root, &format!("{path}[]"), item)),
                );
            }
            "properties" => {
                for (key, inner) in value.as_object().unwrap() {
                    let is_required = each(&schema["required"]).contains(&json!(key));
                    found.push((
                        format!("{path}.{key}"),
                        if is_required { "required" } else { "optional" }.into(),
                    ));
                    found.extend(described(root, &format!("{path}.{key}"), inner));
                }
            }
            "type" => found.extend(each(value).iter().map(|kind| (path.clone(), text(kind)))),
            "const" | "enum" => found.extend(
                each(value)
                    .iter()
                    .map(|word| (path.clone(), format!("'{}'", text(word)))),
            ),
            _ => {}
        }
    }
    found
}

#[test]
fn promised_keys_of_battles_and_simulations() {
    for (game, example, duel, _) in GAMES {
        let home = Folder::new();
        let mut promises = Promises::default();
        let mut add = |subject: &str, line: &str| {
            add_shape(
                &mut promises,
                subject,
                &home.json(&format!("{line} --json")),
                &["wins", "aims", "fates"],
            );
        };
        (1..=4).for_each(|seed| {
            add(
                "run",
                &format!("run {example} --seed {seed} --save our.campaign"),
            )
        });
        (1..=4).for_each(|battle| add("log", &format!("log our.campaign --battle {battle}")));
        add("sim", &format!("sim {example} --runs 5 --seed 1"));
        let duel = format!("{duel} --tactic Red=stand --tactic Blue=stand --seed 1");
        add(
            "sim --sweep",
            &format!("sim {duel} --runs 5 --sweep round_limit=1..2"),
        );
        add(
            "balance",
            &format!("balance {duel} --side Red --chance 20 --within 15 --runs 100"),
        );
        add(
            "balance",
            &format!("balance {duel} --side Red --chance 100 --runs 100 --set round_limit=3"),
        );

        let table = home
            .run(&format!("sim {example} --runs 5 --seed 1 --csv"))
            .ok();
        let mut rows = csv::Reader::from_reader(table.as_bytes());
        promises.add(
            "sim --csv columns",
            (1..)
                .zip(rows.headers().unwrap())
                .map(|(at, name)| format!("#{at}={name}")),
        );
        // Which fates occur is up to the dice. `tests/library.rs` pins their names.
        let fates = home.json(&format!("sim {example} --runs 5 --seed 1 --json"))["ships"].clone();
        let is_fate = |name: &String| {
            fates
                .as_array()
                .unwrap()
                .iter()
                .any(|ship| ship["fates"].get(name).is_some())
        };
        let figures = rows.records().map(|row| row.unwrap()[4].to_string());
        promises.add("sim --csv figures", figures.filter(|name| !is_fate(name)));
        promises.assert_kept(&format!("results-{game}"));
    }
}

#[test]
fn promised_keys_of_ships() {
    for (game, _, _, worn) in GAMES {
        let home = Folder::new();
        let mut promises = Promises::default();
        home.write("worn.toml", worn);
        home.run("campaign add our.campaign worn.toml").ok();
        add_shape(
            &mut promises,
            "check",
            &home.json("check worn.toml --json"),
            &["defaulted"],
        );
        add_shape(
            &mut promises,
            "campaign show",
            &home.json("campaign show our.campaign --json"),
            &[],
        );
        add_shape(
            &mut promises,
            "ships",
            &home.json(&format!("ships {game} --json")),
            &["skills"],
        );
        promises.assert_kept(&format!("ships-{game}"));
    }
}

#[test]
fn promised_keys_of_odds_rules_and_imports() {
    let home = Folder::new();
    let mut promises = Promises::default();
    for (subject, rest) in [
        ("odds check", "--dm 0"),
        ("odds attack", "--weapon pulse --dm 0 --armour 0"),
        ("odds salvo", "--missiles 2 --dm 0 --armour 0"),
        ("odds pool", "--dice 3 --need 2"),
        ("odds shot", "--pool 4 --dodge 2 --damage-mod 1"),
        ("rules", "T-SAND"),
        ("rules", "S-FUNC"),
    ] {
        add_shape(
            &mut promises,
            subject,
            &home.json(&format!("{subject} {rest} --json")),
            &["damage"],
        );
    }
    home.write("theirs.json", include_str!("fixtures/imports/mgt2e.json"));
    add_shape(
        &mut promises,
        "import",
        &home.json("import theirs.json --json"),
        &["skills"],
    );
    let misspelt = hardpoint::Scenario::parse("rules = 'chess'").unwrap_err();
    let hardpoint::Error::Refused(problems) = misspelt else {
        panic!("{misspelt}")
    };
    add_shape(
        &mut promises,
        "a warning with a place",
        &json!(problems[0]),
        &[],
    );
    promises.assert_kept("reference");
}

#[test]
fn promised_lines_of_the_protocol() {
    let home = Folder::new();
    let mut promises = Promises::default();
    let schema = home.json("schema protocol");
    let described = described(&schema, "response $", &schema);
    described
        .iter()
        .for_each(|(path, word)| promises.add(path, [word]));
    promises.assert_kept("protocol");

    let paths: BTreeSet<&String> = described.iter().map(|(path, _)| path).collect();
    for (_, example, ..) in GAMES {
        let mut table = Bot::start(&home, &format!("{example} --seed 1"));
        let ship = table.now["ships"][0]["name"].clone();
        table.must(json!({"do": "dice", "ship": ship, "real": true}));
        for _ in 0..25 {
            let response = table.ask(table.plain_answer("auto"));
            assert_eq!(response["protocol"], 1);
            for (path, _) in shape("response $", &response, &[]) {
                assert!(paths.contains(&path), "the schema lacks {path}");
            }
        }
    }
}

#[test]
fn promised_scenario_keys_are_those_of_the_schema() {
    let schema = Folder::new().json("schema");
    for (index, (game, ..)) in GAMES.into_iter().enumerate() {
        let promised = std::fs::read_to_string(file_of(&format!("scenario-{game}"))).unwrap();
        let described = described(&schema, "", &schema["oneOf"][index]);
        let keys = described
            .iter()
            .filter_map(|(path, _)| Some(path.strip_prefix('.')?.replace("[]", "")));
        let listed = promised
            .lines()
            .map(|line| line.split_once(": ").unwrap().0.to_string());
        let listed =
            listed.filter(|subject| !["examples", "stock ships"].contains(&subject.as_str()));
        assert_eq!(keys.collect::<BTreeSet<_>>(), listed.collect());
    }
}

#[test]
fn promised_defaults_of_odds() {
    let home = Folder::new();
    for (line, defaults) in [
        ("check --dm 1", "--target 8"),
        (
            "attack --weapon pulse --dm 1 --armour 2",
            "--linked 1 --range medium",
        ),
        ("shot --pool 5 --dodge 3 --damage-mod 1", "--shield 0"),
    ] {
        assert_eq!(
            home.json(&format!("odds {line} --json")),
            home.json(&format!("odds {line} {defaults} --json"))
        );
    }
}

#[test]
fn promised_exit_codes() {
    let home = Folder::new();
    let _writer = Bot::start(&home, "raid --save busy.campaign");
    for (line, code) in [
        ("check ambush", 0),
        ("--version", 0),
        ("", 2),
        ("check ambush --colour", 2),
        ("check missing.toml", 2),
        ("check ambush --set Gannet.thrust=fast", 2),
        ("sim duel --runs 1 --html missing/page.html", 1),
        ("play busy.campaign", 1),
    ] {
        assert_eq!(home.run(line).code, Some(code), "{line}");
    }
}

/// Each method and path that the table answers, with whose links it opens to. Paths are taken from the router's source.
#[test]
fn promised_routes() {
    let home = Folder::new();
    let server = Server::start(&home, &["ambush", "--save", "our.campaign"]);
    let mut promises = Promises::default();
    let seats = json!({"seats": [["Marigold", "Tam"]]}).to_string();
    let (_, seated) = server.request("POST", &format!("/t/{}/join", server.tokens[1]), &seats);
    let seat = serde_json::from_str::<Json>(&seated).unwrap()["go"]
        .as_str()
        .unwrap()
        .replace("/t/", "");
    let links = ["referee", "players", "display", "seat"]
        .into_iter()
        .zip(server.tokens.iter().chain([&seat]));
    let literals = include_str!("../src/ui/routes.rs")
        .split('"')
        .skip(1)
        .step_by(2);
    // A style or script that has been released stays. A new one is the pages' own affair.
    let assets = include_str!("promised/routes.txt")
        .lines()
        .filter_map(|line| line.strip_prefix("GET ")?.split(':').next())
        .filter(|path| path.contains('.') && !path.contains('{'));
    for route in literals
        .filter(|literal| literal.starts_with('/'))
        .chain(assets)
    {
        for method in ["GET", "POST"] {
            let opened = links.clone().filter(|(_, token)| {
                let path = route.replace("{token}", token).replace("{ship}", "0");
                ![403, 404, 405].contains(&server.request(method, &path, "").0)
            });
            promises.add(&format!("{method} {route}"), opened.map(|(who, _)| who));
        }
    }
    promises.assert_kept("routes");
}
