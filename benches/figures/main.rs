//! The figures of `docs/performance.md` and `docs/tactics.md`.
//!
//! `cargo bench --features internals -- [sim] [fleet] [compare] [table] [tournament] [encounters] [ace=SECONDS] [soak=SECONDS]`
#![allow(clippy::unwrap_used, clippy::panic)]

mod comparison;
mod encounters;
mod fleet_action;
mod program;
mod simulation;
mod table;
mod tournament;

use std::time::{Duration, Instant};

fn main() {
    let mut parts: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with("--"))
        .collect();
    if parts.is_empty() {
        parts = ["sim", "fleet", "table", "tournament"]
            .map(String::from)
            .into();
    }
    for part in &parts {
        let (name, seconds) = part.split_once('=').unwrap_or((part, "600"));
        let time = Duration::from_secs(seconds.parse().unwrap());
        match name {
            "sim" => simulation::measure(),
            "fleet" => fleet_action::measure(),
            "compare" => comparison::measure(),
            "table" => table::measure(),
            "tournament" => tournament::scripted(),
            "encounters" => encounters::measure(),
            "ace" => tournament::ace(time),
            "soak" => soak(time),
            _ => panic!("there is no benchmark called {name}"),
        }
    }
}

/// All games at once, a thread each.
fn soak(time: Duration) {
    std::thread::scope(|scope| {
        for (game, battle) in hardpoint::internals::SOAKS {
            scope.spawn(move || {
                let began = Instant::now();
                let seeds = (1_000_000..).take_while(|_| began.elapsed() < time);
                let verdicts: Vec<_> = seeds.map(battle).collect();
                let faults: Vec<_> = verdicts.iter().flatten().collect();
                faults.iter().take(5).for_each(|fault| println!("{fault}"));
                println!(
                    "soak, {game}: {} battles, {} faults",
                    verdicts.len(),
                    faults.len()
                );
            });
        }
    });
}
