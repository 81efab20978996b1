//! The speed and memory of `sim`, `odds` and `balance`.

use std::path::Path;
use std::process::Stdio;

use tempfile::NamedTempFile;

use crate::program::{hardpoint, median, memory_of, seconds};

pub fn sim(scenario: &str, runs: u32, threads: u8) -> String {
    format!("sim {scenario} --runs {runs} --threads {threads} --seed 1 --json")
}

fn rate(scenario: &str, runs: u32) -> f64 {
    f64::from(runs) / median(3, || seconds(&[&sim(scenario, runs, 1)]))
}

/// A scenario written to a file, with each `count` changed by a function of the ship's class and its count.
pub fn scenario_file(text: &str, recount: impl Fn(&str, i64) -> i64) -> NamedTempFile {
    let mut scenario: toml::Table = text.parse().unwrap();
    for ship in scenario["ship"].as_array_mut().unwrap() {
        let ship = ship.as_table_mut().unwrap();
        let class = ship.get("class").and_then(toml::Value::as_str);
        let count = ship.get("count").and_then(toml::Value::as_integer);
        let count = recount(class.unwrap_or_default(), count.unwrap_or(1));
        ship.insert("count".into(), count.into());
    }
    let file = NamedTempFile::with_suffix(".toml").unwrap();
    std::fs::write(&file, scenario.to_string()).unwrap();
    file
}

/// A path as one word of a command.
pub fn quoted(path: &Path) -> String {
    format!("'{}'", path.display())
}

pub fn measure() {
    for (scenario, runs) in [
        ("duel", 400_000),
        ("broadside", 800_000),
        ("ambush", 20_000),
        ("corvettes", 15_000),
        ("raid", 50_000),
    ] {
        println!(
            "{scenario}, one thread: {:.0} battles a second",
            rate(scenario, runs)
        );
    }
    let half = sim("duel", 300_000, 1);
    let whole = sim("duel", 600_000, 2);
    let share = median(5, || seconds(&[&half, &half]) / seconds(&[&whole]));
    let printed = |threads| {
        hardpoint(&sim("ambush", 5000, threads))
            .stdout(Stdio::piped())
            .output()
            .unwrap()
            .stdout
    };
    println!(
        "two threads: {:.0}% of two processes; same bytes as one: {}",
        share * 100.0,
        printed(1) == printed(2)
    );
    println!(
        "ambush, 10,000 runs: {:.2} s",
        median(3, || seconds(&["sim ambush --seed 1"]))
    );

    let tenfold = scenario_file(
        include_str!("../../data/traveller/fleets.toml"),
        |_, count| count * 10,
    );
    let small = rate("fleets", 1500);
    let large = rate(&quoted(tenfold.path()), 100);
    println!(
        "fleets: {small:.0} a second; with ten times the ships, {:.1} times as long",
        small / large
    );

    for runs in [10_000, 10_000_000] {
        println!(
            "duel, {runs} runs: {:.1} MB",
            memory_of(&sim("duel", runs, 2))
        );
    }
    println!(
        "balance ambush: {:.1} s",
        seconds(&["balance ambush --side Traders --chance 70 --seed 1"])
    );
}
