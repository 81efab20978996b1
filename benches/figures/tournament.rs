//! Tactics against each other in the mirror matches: both seatings, an escape a loss, a draw half a win.

use std::time::{Duration, Instant};

use hardpoint::Scenario;
use hardpoint::internals::against_random;

const MATCHES: [&str; 3] = ["corvettes", "corsairs", "cruisers"];
const HIGH_GUARD: &str = include_str!("cruisers.toml");
/// Battles with `ace`, which are dear, in each mirror.
const ACE_BATTLES: [u64; 3] = [480, 6400, 96];
/// From each seat, between two looks at the clock.
const ACE_RUNS: u64 = 8;
const SIDES: [&str; 2] = ["Red", "Blue"];
/// Tactics are tuned on seeds under 1,000, and judged on these.
const FIRST_SEED: u64 = 900_000;

fn mirror(name: &str) -> Scenario {
    if name == "cruisers" {
        Scenario::parse(HIGH_GUARD).unwrap()
    } else {
        Scenario::example(name).unwrap()
    }
}

#[derive(Default)]
struct Score {
    battles: f64,
    wins: f64,
    draws: f64,
}

impl Score {
    fn play(&mut self, name: &str, ours: &str, theirs: &str, runs: u64, seed: u64) {
        for seat in 0..2 {
            let mut scenario = mirror(name);
            scenario
                .set(&format!("{}.tactic", SIDES[seat]), ours)
                .unwrap();
            scenario
                .set(&format!("{}.tactic", SIDES[1 - seat]), theirs)
                .unwrap();
            let report = scenario.simulate(runs, seed * 2 + seat as u64).unwrap();
            let wins = |seat: usize| report.wins(SIDES[seat]).unwrap().value * runs as f64;
            self.battles += runs as f64;
            self.wins += wins(seat);
            self.draws += runs as f64 - wins(0) - wins(1);
        }
    }

    fn print(&self, name: &str, pairing: &str) {
        let share = (self.wins + self.draws / 2.0) / self.battles;
        let variance = (self.wins + self.draws / 4.0) / self.battles - share * share;
        let margin = 1.96 * (variance / self.battles).sqrt();
        let [share, margin, draws] =
            [share, margin, self.draws / self.battles].map(|part| part * 100.0);
        println!(
            "{name}, {pairing}: {share:.1}% ± {margin:.1}, draws {draws:.1}%, {} battles",
            self.battles
        );
    }
}

pub fn scripted() {
    for name in MATCHES {
        let scenario = mirror(name);
        let mut score = Score::default();
        for run in 0..2000 {
            let random_side = run as usize % 2;
            let winner = against_random(&scenario, random_side, FIRST_SEED, run).unwrap();
            score.battles += 1.0;
            score.wins += f64::from(winner == Some(1 - random_side));
            score.draws += f64::from(winner.is_none());
        }
        score.print(name, "fight against random");
        for theirs in ["stand", "fight"] {
            let mut score = Score::default();
            score.play(name, "fight", theirs, 10_000, FIRST_SEED);
            score.print(name, &format!("fight against {theirs}"));
        }
    }
}

/// A match that needs more than its share of the time is cut short.
pub fn ace(time: Duration) {
    for (name, battles) in MATCHES.into_iter().zip(ACE_BATTLES) {
        let began = Instant::now();
        let mut score = Score::default();
        let seeds = FIRST_SEED..FIRST_SEED + battles / (2 * ACE_RUNS);
        for seed in seeds.take_while(|_| began.elapsed() < time / MATCHES.len() as u32) {
            score.play(name, "ace", "fight", ACE_RUNS, seed);
        }
        let seconds = began.elapsed().as_secs_f64();
        score.print(name, &format!("ace against fight in {seconds:.0} s"));
    }
}
