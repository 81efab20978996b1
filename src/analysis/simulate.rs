//! Fights a battle many times, on as many threads as are asked for, with the same results on any number.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::totals::Totals;
use super::{Report, RunControl};
use crate::dice::Generator;
use crate::engine::{Auto, PerSide, Setup, View};
use crate::games::with_game;
use crate::scenario::{Document, Error, Game, limits};
use crate::text::msg;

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

/// Simulates a scenario, and with `charted` also follows its damage round by round.
pub fn report_on(
    document: &Document,
    plan: Plan,
    charted: bool,
    control: &RunControl,
) -> Result<Report, Error> {
    if !(1..=limits::RUNS).contains(&plan.runs) {
        return Err(Error::refused(msg!(
            "analysis-runs-limit",
            limit = limits::RUNS
        )));
    }
    with_game!(document.info, G => {
        let setup = document.setup::<G>()?;
        let mut report = simulate(&setup, plan, control);
        if charted {
            let sample = Plan { runs: (report.runs / 10).clamp(1, 5000), ..plan };
            report.damage_by_round = damage_by_round(&setup, sample, report.rounds_until(0.95), control);
        }
        Ok(report)
    })
}

/// Runs are handed out in order and each batch is finished, so a stopped simulation is exactly a shorter one.
pub fn simulate<G: Game>(setup: &Setup<G>, plan: Plan, control: &RunControl) -> Report {
    let start = G::start(setup);
    let next = AtomicU64::new(0);
    let empty = Totals::new(View {
        setup,
        state: &start,
    });
    let all = Mutex::new(empty.clone());
    control.platform.in_parallel(plan.threads, &|| {
        let mut totals = empty.clone();
        let mut state = start.clone();
        let mut batch = 1;
        loop {
            let first = next.fetch_add(batch, Relaxed);
            let began = control.platform.now();
            let runs = first.min(plan.runs)..(first + batch).min(plan.runs);
            for run in runs.clone() {
                state.clone_from(&start);
                Auto::new(Generator::new(plan.seed, run)).finish(setup, &mut state, |_| ());
                totals.add(
                    View {
                        setup,
                        state: &state,
                    },
                    run,
                );
            }
            control.count(runs.end - runs.start);
            if runs.end == plan.runs || control.should_stop() {
                break;
            }
            let was_quick = control.platform.now() < began + BATCH;
            batch = if was_quick {
                batch * 2
            } else {
                batch.div_ceil(2)
            };
        }
        all.lock()
            .unwrap_or_else(PoisonError::into_inner)
            .merge(totals);
    });
    Report::new(
        setup,
        plan.seed,
        all.into_inner().unwrap_or_else(PoisonError::into_inner),
    )
}

/// For each side, the mean damage taken by the end of each round, from round 0.
fn damage_by_round<G: Game>(
    setup: &Setup<G>,
    plan: Plan,
    rounds: usize,
    control: &RunControl,
) -> PerSide<Vec<f64>> {
    let start = G::start(setup);
    let lost = |state: &G::State, ship| {
        G::health(
            View {
                setup,
                state: &start,
            },
            ship,
        )
        .0 - G::health(View { setup, state }, ship).0
    };
    let mut sums = PerSide::from_vec(vec![vec![0.0; rounds + 1]; setup.sides.len()]);
    let mut runs = 0;
    while runs < plan.runs && (runs == 0 || !control.should_stop()) {
        let mut state = start.clone();
        let mut noted = 0;
        let mut note_until = |state: &G::State, end: usize| {
            let first = std::mem::replace(&mut noted, end);
            for (ship, entrant) in setup.ships.iter_enumerated() {
                for sum in sums[entrant.side].iter_mut().take(end).skip(first) {
                    *sum += f64::from(lost(state, ship));
                }
            }
        };
        let mut auto = Auto::new(Generator::new(plan.seed, runs));
        auto.finish(setup, &mut state, |state| {
            note_until(state, usize::from(G::progress(state).round) + 1)
        });
        note_until(&state, usize::MAX);
        runs += 1;
    }
    sums.iter_mut()
        .flatten()
        .for_each(|sum| *sum /= runs as f64);
    sums
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::TestPlatform;
    use crate::games::Scenario;

    #[test]
    fn a_simulation_that_runs_out_of_time_is_exactly_a_shorter_one() {
        let document = &Scenario::example("duel").unwrap().document;
        let plan = Plan {
            runs: limits::RUNS,
            seed: 1,
            threads: 1,
        };
        let control = RunControl::new(&TestPlatform).within(Duration::from_millis(60));
        let stopped = report_on(document, plan, false, &control).unwrap();
        assert_eq!(stopped.runs, control.done());
        let shorter = Plan {
            runs: stopped.runs,
            ..plan
        };
        let finished =
            report_on(document, shorter, false, &RunControl::new(&TestPlatform)).unwrap();
        assert_eq!(stopped.to_json(), finished.to_json());
    }
}
