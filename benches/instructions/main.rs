//! Counts the instructions that one simulated battle takes, and fails if a count is more than 5% above the recorded one.
//!
//! `cargo bench --bench instructions`, with Valgrind installed. `HARDPOINT_ACCEPT=1` records the counts, and
//! `HARDPOINT=PATH` measures another binary.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

use std::path::Path;
use std::process::{Command, ExitCode};

/// Each example, with how many of its battles are counted.
const EXAMPLES: [(&str, u64); 4] = [
    ("duel", 2000),
    ("broadside", 4000),
    ("ambush", 500),
    ("corvettes", 200),
];
const MOST_RISE_PER_CENT: u64 = 5;

/// The instructions of a whole `sim`, from start to exit.
fn instructions(example: &str, runs: u64) -> u64 {
    let binary =
        std::env::var_os("HARDPOINT").unwrap_or_else(|| env!("CARGO_BIN_EXE_hardpoint").into());
    let folder = tempfile::tempdir().unwrap();
    let profile = folder.path().join("callgrind.out");
    let output = Command::new("valgrind")
        .arg("--tool=callgrind")
        .arg(format!("--callgrind-out-file={}", profile.display()))
        .arg(binary)
        .args([
            "sim",
            example,
            "--seed",
            "1",
            "--threads",
            "1",
            "--json",
            "--runs",
            &runs.to_string(),
        ])
        .output()
        .expect("this benchmark needs `valgrind`");
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let profile = std::fs::read_to_string(profile).unwrap();
    profile
        .lines()
        .find_map(|line| line.strip_prefix("summary: "))
        .unwrap()
        .parse()
        .unwrap()
}

/// Starting up and reporting are the same in both simulations, so the difference is the battles alone.
fn instructions_per_battle(example: &str, runs: u64) -> u64 {
    (instructions(example, 2 * runs) - instructions(example, runs)) / runs
}

fn main() -> ExitCode {
    // `cargo test --all-targets` runs this too, on a build that is not optimised.
    if !std::env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/instructions/recorded.txt");
    let recorded = std::fs::read_to_string(&path).unwrap();
    let mut counted = String::new();
    let mut has_risen = false;
    println!(
        "{:<10} {:>12} {:>12} {:>8}",
        "battle", "instructions", "recorded", "change"
    );
    for (example, runs) in EXAMPLES {
        let count = instructions_per_battle(example, runs);
        let before: u64 = recorded
            .lines()
            .find_map(|line| line.strip_prefix(example))
            .unwrap()
            .trim()
            .parse()
            .unwrap();
        let change = (count as f64 / before as f64 - 1.0) * 100.0;
        println!("{example:<10} {count:>12} {before:>12} {change:>+7.1}%");
        has_risen |= count * 100 > before * (100 + MOST_RISE_PER_CENT);
        counted += &format!("{example} {count}\n");
    }
    if std::env::var_os("HARDPOINT_ACCEPT").is_some() {
        std::fs::write(path, counted).unwrap();
    } else if has_risen {
        eprintln!(
            "A count has risen by more than {MOST_RISE_PER_CENT}%. If that is meant, record it with HARDPOINT_ACCEPT=1."
        );
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
