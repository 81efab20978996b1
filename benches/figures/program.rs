//! Runs the real program, and reads its time and memory.

use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

pub fn hardpoint(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hardpoint"));
    command
        .args(shlex::split(words).unwrap())
        .stdout(Stdio::null());
    command
}

/// Seconds until all of these commands, started together, have ended.
pub fn seconds(commands: &[&str]) -> f64 {
    let began = Instant::now();
    let children: Vec<Child> = commands
        .iter()
        .map(|words| hardpoint(words).spawn().unwrap())
        .collect();
    for mut child in children {
        assert!(child.wait().unwrap().success(), "{commands:?} failed");
    }
    began.elapsed().as_secs_f64()
}

pub fn median(count: usize, mut measure: impl FnMut() -> f64) -> f64 {
    median_of((0..count).map(|_| measure()).collect())
}

pub fn median_of(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The most memory that a running process has held, in MB. Only Linux tells.
pub fn peak_memory(child: &Child) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM"))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? / 1024.0)
}

pub fn memory_of(words: &str) -> f64 {
    let mut child = hardpoint(words).spawn().unwrap();
    let mut peak = f64::NAN;
    while child.try_wait().unwrap().is_none() {
        peak = peak_memory(&child).unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(1));
    }
    peak
}
