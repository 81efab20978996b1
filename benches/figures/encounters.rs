//! How scripted captains end the encounters of `encounters.toml`, and what a ship gains from each of High Guard's things.

use hardpoint::Scenario;
use serde::Deserialize;
use serde_json::Value as Json;

const SEED: u64 = 1;
const NAMES: [&str; 2] = ["Red", "Blue"];
const MORALES: [&str; 4] = ["timid", "steady", "stubborn", "fanatic"];

#[derive(Deserialize)]
struct Cases {
    encounter: Vec<Encounter>,
}

#[derive(Deserialize)]
struct Encounter {
    title: String,
    runs: u64,
    /// An example's name, in place of the ships.
    example: Option<String>,
    #[serde(default)]
    top: toml::Table,
    #[serde(default)]
    ships: Vec<toml::Table>,
    /// It is fought again with these keys on Red.
    gain: Option<toml::Table>,
    /// It is fought with each morale on Red.
    #[serde(default)]
    by_morale: bool,
}

impl Encounter {
    fn scenario(&self, on_red: &toml::Table) -> Scenario {
        if let Some(name) = &self.example {
            return Scenario::example(name).unwrap();
        }
        let ships = self.ships.iter().zip(NAMES).map(|(keys, name)| {
            let mut ship = toml::toml! { crew_skill = 1 };
            ship.insert("name".into(), name.into());
            ship.extend(keys.clone());
            if name == NAMES[0] {
                ship.extend(on_red.clone());
            }
            toml::Value::Table(ship)
        });
        let mut file = self.top.clone();
        file.insert("rules".into(), "traveller".into());
        file.insert("ship".into(), toml::Value::Array(ships.collect()));
        Scenario::parse(&file.to_string()).unwrap()
    }

    fn print(&self, variant: &str, scenario: &Scenario) {
        let report: Json = scenario.simulate(self.runs, SEED).unwrap().to_json();
        println!("{}{variant}: wins {}", self.title, report["wins"]);
        for ship in report["ships"].as_array().unwrap() {
            println!(
                "  {}: {}, misjumps {}",
                ship["name"], ship["fates"], ship["misjumps"]
            );
        }
    }
}

pub fn measure() {
    let cases: Cases = toml::from_str(include_str!("encounters.toml")).unwrap();
    for case in cases.encounter {
        let mut scenario = case.scenario(&toml::Table::new());
        if case.by_morale {
            for morale in MORALES {
                scenario.set("Red.morale", morale).unwrap();
                case.print(&format!(", {morale}"), &scenario);
            }
        } else {
            case.print("", &scenario);
        }
        if let Some(gain) = &case.gain {
            case.print(", with it", &case.scenario(gain));
        }
    }
}
