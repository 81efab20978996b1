//! The time and memory of a High Guard fleet action, and how its cost grows with the fleets.

use crate::program::{median, memory_of, seconds};
use crate::simulation::{quoted, scenario_file, sim};

const SCENARIO: &str = include_str!("fleet-action.toml");
const SHIPS: f64 = 24.0 + 8.0;
const MANY_SHIPS: f64 = 200.0;

pub fn measure() {
    let small = scenario_file(SCENARIO, |_, count| count);
    let small = quoted(small.path());
    let runs = sim(&small, 10_000, 2);
    println!(
        "fleet action, 10,000 runs on two threads: {:.1} s, {:.1} MB",
        median(3, || seconds(&[&runs])),
        memory_of(&runs)
    );

    // A squadron counts as one ship, so six times the fleets are 192, and four more frigates a side make 200.
    let large = scenario_file(SCENARIO, |class, count| {
        count * 6 + if class == "halberd-frigate" { 4 } else { 0 }
    });
    let large = quoted(large.path());
    let cost = |scenario: &str, runs: u32, ships: f64| {
        seconds(&[&sim(scenario, runs, 1)]) / f64::from(runs) / ships
    };
    let growth = median(3, || {
        cost(&large, 100, MANY_SHIPS) / cost(&small, 1000, SHIPS)
    });
    println!("fleet action of 200 ships: {growth:.1} times the cost a ship");
}
