//! Fights a battle many times, on as many threads as are asked for, with the same results on any number.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::Report;
use super::totals::Totals;
use crate::dice::Generator;
use crate::engine::{Auto, Game, Setup, View};

/// A thread takes this much work at a time: enough to make the taking free, little enough to stop at once.
const BATCH: Duration = Duration::from_millis(2);

/// Which battles to fight.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub runs: u64,
    pub seed: u64,
    /// 0 for every core.
    pub threads: usize,
}

/// A way to follow long work from another thread, and to stop it.
#[derive(Debug, Default)]
pub struct Watch {
    pub done: AtomicU64,
    pub stop: AtomicBool,
    pub deadline: Option<Instant>,
}

impl Watch {
    pub fn should_stop(&self) -> bool {
        self.stop.load(Relaxed) || self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }
}

/// Runs are handed out in order and each batch is finished, so a stopped simulation is exactly a shorter one.
pub fn simulate<G: Game>(setup: &Setup<G>, plan: Plan, watch: &Watch) -> Report {
    let (start, next) = (G::start(setup), AtomicU64::new(0));
    let empty = Totals::new(View { setup, state: &start });
    let work = || {
        let (mut totals, mut state, mut batch) = (empty.clone(), start.clone(), 1);
        loop {
            let (first, began) = (next.fetch_add(batch, Relaxed), Instant::now());
            let runs = first.min(plan.runs)..(first + batch).min(plan.runs);
            for run in runs.clone() {
                state.clone_from(&start);
                Auto::new(Generator::new(plan.seed, run)).finish(setup, &mut state, |_| ());
                totals.add(View { setup, state: &state }, run);
            }
            watch.done.fetch_add(runs.end - runs.start, Relaxed);
            if runs.end == plan.runs || watch.should_stop() {
                return totals;
            }
            batch = if began.elapsed() < BATCH { batch * 2 } else { batch.div_ceil(2) };
        }
    };
    let pool =
        (plan.threads != 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(plan.threads).build().ok()).flatten();
    let parts = pool.map_or_else(|| vec![work()], |pool| pool.broadcast(|_| work()));
    Report::new(setup, plan.seed, parts.into_iter().fold(empty.clone(), Totals::merged))
}

/// For each side, the mean damage taken by the end of each round, from round 0.
pub fn damage_by_round<G: Game>(setup: &Setup<G>, plan: Plan, rounds: usize, watch: &Watch) -> Vec<Vec<f64>> {
    let start = G::start(setup);
    let lost = |state: &G::State, ship| {
        G::health(View { setup, state: &start }, ship).0 - G::health(View { setup, state }, ship).0
    };
    let (mut sums, mut runs) = (vec![vec![0.0; rounds + 1]; setup.sides.len()], 0);
    while runs < plan.runs && (runs == 0 || !watch.should_stop()) {
        let (mut state, mut noted) = (start.clone(), 0);
        let mut note_until = |state: &G::State, end: usize| {
            let first = std::mem::replace(&mut noted, end);
            for (ship, entrant) in setup.ships.iter().enumerate() {
                for sum in sums[entrant.side].iter_mut().take(end).skip(first) {
                    *sum += f64::from(lost(state, ship));
                }
            }
        };
        let mut auto = Auto::new(Generator::new(plan.seed, runs));
        auto.finish(setup, &mut state, |state| note_until(state, usize::from(G::progress(state).round) + 1));
        note_until(&state, usize::MAX);
        runs += 1;
    }
    sums.iter_mut().flatten().for_each(|sum| *sum /= runs as f64);
    sums
}
