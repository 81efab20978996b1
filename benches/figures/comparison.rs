//! This build side by side with other programs: one thread each, taking turns, medians.
//!
//! - `HARDPOINT_MODEL` names an independent model of the rules, run as `PROGRAM SCENARIO.toml RUNS SEED`. It prints
//!   JSON with `wins`, `draws`, `rounds.mean` and each ship's `mean_damage`, as `sim --json` does.
//! - `HARDPOINT_EARLIER` names an earlier build of Hardpoint.

use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;

use crate::program::{hardpoint, median_of};
use crate::simulation::sim;

const TURNS: usize = 7;

/// The median rate of a program, and what it printed.
struct Measured {
    battles_a_second: f64,
    report: Value,
}

impl Measured {
    fn figure(&self, pointer: &str) -> f64 {
        let figure = self.report.pointer(pointer).and_then(Value::as_f64);
        figure.unwrap_or_else(|| panic!("the report has no {pointer}"))
    }

    fn rounds_a_second(&self) -> f64 {
        self.battles_a_second * self.figure("/rounds/mean")
    }
}

pub fn measure() {
    match std::env::var_os("HARDPOINT_MODEL") {
        None => println!("HARDPOINT_MODEL is not set: no comparison with an independent model"),
        Some(model) => {
            for (game, scenario, runs) in [
                ("traveller", "duel", 400_000),
                ("spacepirates", "broadside", 800_000),
            ] {
                let file = format!("{}/data/{game}/{scenario}.toml", env!("CARGO_MANIFEST_DIR"));
                let mut other = Command::new(&model);
                other.args([file, runs.to_string(), "1".into()]);
                let [ours, theirs] =
                    side_by_side([hardpoint(&sim(scenario, runs, 1)), other], runs);
                println!(
                    "{scenario}: {:.0} battles a second, {:.2} of the model's {:.0}",
                    ours.battles_a_second,
                    ours.battles_a_second / theirs.battles_a_second,
                    theirs.battles_a_second
                );
                print_results(&ours, &theirs);
            }
        }
    }
    match std::env::var_os("HARDPOINT_EARLIER") {
        None => println!("HARDPOINT_EARLIER is not set: no comparison with an earlier build"),
        Some(earlier) => {
            for (scenario, runs) in [("ambush", 10_000), ("corvettes", 6000), ("fleets", 1500)] {
                let this = hardpoint(&sim(scenario, runs, 1));
                let mut other = Command::new(&earlier);
                other.args(this.get_args());
                let [ours, theirs] = side_by_side([this, other], runs);
                println!(
                    "{scenario}: {:.0} rounds a second, {:.2} times the earlier build's {:.0}",
                    ours.rounds_a_second(),
                    ours.rounds_a_second() / theirs.rounds_a_second(),
                    theirs.rounds_a_second()
                );
                print_results(&ours, &theirs);
            }
        }
    }
}

/// The programs take turns, so that a change in the machine's load falls on both.
fn side_by_side(mut programs: [Command; 2], runs: u32) -> [Measured; 2] {
    let mut taken = [const { (Vec::new(), Vec::new()) }; 2];
    for _ in 0..TURNS {
        for (program, (times, printed)) in programs.iter_mut().zip(&mut taken) {
            let began = Instant::now();
            let output = program.stdout(Stdio::piped()).output().unwrap();
            times.push(began.elapsed().as_secs_f64());
            assert!(output.status.success(), "{program:?} failed");
            *printed = output.stdout;
        }
    }
    taken.map(|(times, printed)| Measured {
        battles_a_second: f64::from(runs) / median_of(times),
        report: serde_json::from_slice(&printed).unwrap(),
    })
}

fn print_results(ours: &Measured, theirs: &Measured) {
    let gap = |pointer: String| (ours.figure(&pointer) - theirs.figure(&pointer)).abs();
    let sides = ours.report["wins"].as_object().unwrap().keys();
    let chances = sides
        .map(|side| format!("/wins/{side}"))
        .chain(["/draws".into()]);
    let ships = 0..ours.report["ships"].as_array().unwrap().len();
    let damage = ships.map(|ship| format!("/ships/{ship}/mean_damage"));
    println!(
        "  results differ by at most {:.2} points of chance, {:.3} rounds and {:.2} damage to a ship",
        chances.map(gap).fold(0.0, f64::max) * 100.0,
        gap("/rounds/mean".into()),
        damage.map(gap).fold(0.0, f64::max)
    );
}
