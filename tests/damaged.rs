//! Seeded damage to scenarios and imports: each is either refused with a cause or fought, and never panics.
//!
//! `HARDPOINT_FUZZ_SECONDS=600` runs each test for that long, and `HARDPOINT_FUZZ_FROM` sets the first seed.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::Command;
use std::time::Instant;

use hardpoint::{Error, Scenario};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde_json::{Value as Json, json};

const SCENARIOS: [&str; 5] = [
    include_str!("fixtures/scenarios/traveller.toml"),
    include_str!("fixtures/scenarios/traveller-worn.toml"),
    include_str!("fixtures/scenarios/spacepirates.toml"),
    include_str!("fixtures/scenarios/spacepirates-worn.toml"),
    include_str!("../data/traveller/ambush.toml"),
];
const IMPORTS: [&str; 3] = [
    include_str!("fixtures/imports/callisto.json"),
    include_str!("fixtures/imports/mgt2e.json"),
    include_str!("fixtures/imports/twodsix.json"),
];
const SCRAPS: &str = "\"|'|“|”|’|\"\"\"|\\|[|]|{|}|(|)|,|=|#|.|/|-|−|+| |\n|\r|\u{A0}|\u{1b}[31m|\u{202E}|\0|İ|ß|船|×|x|2x |x3|0|\
    99999999999999999999|D|d6|bis|triple |quad |turret| and |barbette|empty|sand|particle|DAMAGED|destroyed|fixed|marine|wild";
const NUMBERS: [i64; 18] = [
    0,
    1,
    2,
    3,
    6,
    7,
    30,
    40,
    100,
    101,
    256,
    1000,
    10_000_000,
    1 << 31,
    i64::MAX,
    -1,
    -100,
    i64::MIN,
];

struct Damage(SplitMix64);

impl Damage {
    fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u64() % limit.max(1) as u64) as usize
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    fn bytes(&mut self, text: &str) -> Vec<u8> {
        let mut bytes = text.as_bytes().to_vec();
        for _ in 0..=self.below(3) {
            let start = self.below(bytes.len() + 1);
            let end = (start + self.below(6)).min(bytes.len());
            match self.below(8) {
                0 => bytes.truncate(start),
                1 => bytes.insert(start, self.below(256) as u8),
                2 => drop(bytes.drain(start..end)),
                3 => bytes.extend_from_within(start..),
                _ => drop(bytes.splice(
                    start..start,
                    self.pick(&SCRAPS.split('|').collect::<Vec<_>>()).bytes(),
                )),
            }
        }
        bytes
    }

    /// Changes values and leaves the syntax sound, so that the damage reaches the readers behind the parser.
    fn tree(&mut self, mut tree: Json) -> Json {
        for _ in 0..=self.below(3) {
            let all = pointers(&tree, "");
            let other = tree.pointer(&self.pick(&all)).unwrap().clone();
            let value = tree.pointer_mut(&self.pick(&all)).unwrap();
            match (self.below(10), &mut *value) {
                (0, _) => *value = other,
                (1, _) => {
                    *value = self.pick(&[
                        json!([]),
                        json!({}),
                        json!(""),
                        json!(true),
                        json!(0.5),
                        json!(1e300),
                    ])
                }
                (_, Json::String(text)) => {
                    *text = String::from_utf8_lossy(&self.bytes(text)).into()
                }
                (2..6, Json::Array(items)) if !items.is_empty() => items.push(self.pick(items)),
                (_, Json::Array(items)) if !items.is_empty() => {
                    drop(items.remove(self.below(items.len())))
                }
                (_, Json::Object(keys)) if !keys.is_empty() => {
                    let key = self.pick(&keys.keys().cloned().collect::<Vec<_>>());
                    keys.shift_remove(&key);
                }
                _ => *value = self.pick(&NUMBERS).into(),
            }
        }
        tree
    }
}

fn pointers(json: &Json, here: &str) -> Vec<String> {
    let children: Vec<(String, &Json)> = match json {
        Json::Array(items) => items
            .iter()
            .enumerate()
            .map(|(index, item)| (index.to_string(), item))
            .collect(),
        Json::Object(keys) => keys.iter().map(|(key, item)| (key.clone(), item)).collect(),
        Json::Null | Json::Bool(_) | Json::Number(_) | Json::String(_) => Vec::new(),
    };
    children
        .into_iter()
        .flat_map(|(key, item)| pointers(item, &format!("{here}/{key}")))
        .chain([here.into()])
        .collect()
}

/// Runs seeded cases, each of which says whether its input was accepted.
fn for_seeds(usual: u64, case: impl Fn(&mut Damage) -> bool) {
    let setting = |name| {
        std::env::var(name)
            .ok()
            .map(|number| number.parse::<u64>().unwrap())
    };
    let seconds = setting("HARDPOINT_FUZZ_SECONDS");
    let first = setting("HARDPOINT_FUZZ_FROM").unwrap_or(0);
    let start = Instant::now();
    let mut tried = 0;
    let mut accepted = 0;
    let mut failed = Vec::new();
    let mut slowest = Default::default();
    while tried < usual || seconds.is_some_and(|seconds| start.elapsed().as_secs() < seconds) {
        let seed = first + tried;
        let began = Instant::now();
        match catch_unwind(AssertUnwindSafe(|| {
            case(&mut Damage(SplitMix64::seed_from_u64(seed)))
        })) {
            Ok(was_accepted) => accepted += u64::from(was_accepted),
            Err(_) => {
                eprintln!("that was seed {seed}");
                failed.push(seed);
            }
        }
        slowest = (began.elapsed(), seed).max(slowest);
        tried += 1;
    }
    println!("{tried} cases, {accepted} accepted; the slowest and its seed: {slowest:?}");
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
    assert!(
        accepted > tried / 20 && accepted < tried,
        "the damage is too heavy or too light: {accepted} of {tried}"
    );
}

fn assert_printable(text: &str) {
    assert!(
        !text.contains(
            |letter: char| (letter.is_control() && letter != '\n') || letter == '\u{202E}'
        ),
        "{text:?}"
    );
}

fn assert_refusal(error: &Error) {
    assert!(
        matches!(error, Error::Refused(problems) if !problems.is_empty()),
        "{error:?}"
    );
    assert_printable(&error.to_string());
}

#[test]
fn a_damaged_scenario_is_refused_or_fought() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("damaged.toml");
    for_seeds(200, |damage| {
        let clean = damage.pick(&SCENARIOS);
        let bytes = match damage.below(8) {
            0 => damage.bytes(clean),
            1 => damage.bytes(&clean.replace("= \"", "=\u{A0}“").replace("\"\n", "”\r\n")),
            _ => toml::to_string(&damage.tree(toml::from_str(clean).unwrap()))
                .unwrap_or_default()
                .into(),
        };
        std::fs::write(&path, bytes).unwrap();
        let Ok(mut scenario) = Scenario::load(&path).inspect_err(assert_refusal) else {
            return false;
        };
        scenario
            .warnings()
            .iter()
            .for_each(|warning| assert_printable(&warning.to_string()));
        scenario.set("round_limit", "2").unwrap();
        // Whole fleets are fought by the tests of the limits.
        if scenario.to_json()["ships"].as_array().unwrap().len() < 12 {
            assert_printable(&scenario.run(1, 0).unwrap().to_string());
        }
        true
    });
}

#[test]
fn a_refused_change_leaves_the_scenario_as_it_was() {
    let clean = Scenario::parse(SCENARIOS[0]).unwrap();
    let before = clean.to_json();
    let changes = [
        ("Gannet.turrets", "[\"2x double beam\"]"),
        ("Gannet.hull", "1,000"),
        ("Traders.crew.Ines.skills", "Pilot-2, Gunner (turret) 1"),
        ("Traders.crew.2.upp", "797A86"),
        ("house_rules.no_dogfights", "true"),
    ];
    for_seeds(100, |damage| {
        let (mut scenario, (key, value)) = (clean.clone(), damage.pick(&changes));
        let mut typed = [key.to_string(), value.to_string()];
        let part = damage.below(2);
        typed[part] = String::from_utf8_lossy(&damage.bytes(&typed[part])).into();
        let refused = scenario
            .set(&typed[0], &typed[1])
            .inspect_err(assert_refusal)
            .is_err();
        assert!(!refused || scenario.to_json() == before, "{typed:?}");
        !refused
    });
}

#[test]
fn a_damaged_import_is_refused_or_gives_a_ship_file_that_loads() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("damaged.json");
    let program =
        std::env::var("CARGO_BIN_EXE_hardpoint").unwrap_or(env!("CARGO_BIN_EXE_hardpoint").into());
    for_seeds(80, |damage| {
        let clean = damage.pick(&IMPORTS);
        let tree: Json = serde_json::from_str(clean).unwrap();
        let bytes = match damage.below(8) {
            0 => damage.bytes(clean),
            1 => json!([damage.tree(tree.clone()), damage.tree(tree)])
                .to_string()
                .into(),
            _ => damage.tree(tree).to_string().into(),
        };
        std::fs::write(&path, bytes).unwrap();
        let output = Command::new(&program)
            .arg("import")
            .arg(&path)
            .output()
            .unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_printable(&format!("{out}{err}"));
        match output.status.code() {
            Some(0) => Scenario::parse(&out)
                .unwrap()
                .warnings()
                .iter()
                .for_each(|warning| assert_printable(warning.message())),
            Some(2) => assert!(out.is_empty() && err.contains("error: "), "{out}{err}"),
            code => panic!("{code:?}: {err}"),
        }
        output.status.success()
    });
}
