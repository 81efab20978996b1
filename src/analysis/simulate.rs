//! Fights a battle many times, on as many threads as are asked for, with the same results on any number.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::totals::Totals;
use super::{Report, RunControl};
use crate::dice::Generator;
use crate::engine::{Alarm, Auto, PerSide, Setup, View};
use crate::games::with_game;
use crate::scenario::{Document, Error, Game, limits};
use crate::text::msg;

/// A thread takes this much work at a time: enough to make the taking free, little enough to stop at once.
const BATCH: Duration = Duration::from_millis(2);
/// Under a deadline, battles are timed from within unless even one that lasted to the round limit would take less than this.
const SURELY_QUICK: Duration = Duration::from_millis(20);
/// The share of the time that is left for the chart of damage.
const FOR_CHART: f64 = 0.1;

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
        let deadline = control.deadline_for(if charted { 1.0 - FOR_CHART } else { 1.0 });
        let mut report = simulate_by(deadline, &setup, plan, control)?;
        if charted {
            let sample = Plan { runs: (report.runs / 10).clamp(1, 5000), ..plan };
            report.damage_by_round = damage_by_round(&setup, sample, report.rounds_until(0.95), control);
        }
        Ok(report)
    })
}

/// It is refused if the time is up before any battle has ended.
pub fn simulate<G: Game>(
    setup: &Setup<G>,
    plan: Plan,
    control: &RunControl,
) -> Result<Report, Error> {
    simulate_by(control.deadline, setup, plan, control)
}

/// Runs are handed out in order, so a stopped simulation is exactly a shorter one, but for long battles that a deadline cut off.
fn simulate_by<G: Game>(
    deadline: Option<Duration>,
    setup: &Setup<G>,
    plan: Plan,
    control: &RunControl,
) -> Result<Report, Error> {
    let is_due = || control.should_stop_by(deadline);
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
        let mut is_timed = deadline.is_some();
        let alarm = Alarm::new(&is_due);
        loop {
            let first = next.fetch_add(batch, Relaxed);
            let began = control.platform.now();
            let runs = first.min(plan.runs)..(first + batch).min(plan.runs);
            let before = totals.runs;
            let mut rounds = 0;
            for run in runs.clone() {
                state.clone_from(&start);
                let dice = Generator::new(plan.seed, run);
                Auto::until(dice, is_timed.then_some(&alarm)).play_on(setup, &mut state, None);
                rounds += u32::from(G::progress(&state).round) + 1;
                if alarm.has_rung() {
                    break;
                }
                totals.add(
                    View {
                        setup,
                        state: &state,
                    },
                    run,
                );
            }
            control.count(totals.runs - before);
            if runs.end == plan.runs || is_due() {
                break;
            }
            let taken = control.platform.now() - began;
            is_timed &= taken * setup.round_limit.into() > SURELY_QUICK * rounds;
            batch = if taken < BATCH {
                batch * 2
            } else {
                batch.div_ceil(2)
            };
        }
        all.lock()
            .unwrap_or_else(PoisonError::into_inner)
            .merge(totals);
    });
    let totals = all.into_inner().unwrap_or_else(PoisonError::into_inner);
    if totals.runs == 0 {
        return Err(Error::refused(msg!("analysis-no-battle-ended")));
    }
    Ok(Report::new(setup, plan.seed, totals))
}

/// For each side, the mean damage taken by the end of each round, from round 0. It is empty if there is no time for one battle.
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
    let is_due = || control.deadline.is_some() && control.should_stop();
    let alarm = Alarm::new(&is_due);
    let mut runs = 0;
    while runs < plan.runs && (runs == 0 || !control.should_stop()) {
        let mut state = start.clone();
        let mut with_this = sums.clone();
        let mut noted = 0;
        let mut note_until = |state: &G::State, end: usize| {
            let first = std::mem::replace(&mut noted, end);
            for (ship, entrant) in setup.ships.iter_enumerated() {
                for sum in with_this[entrant.side].iter_mut().take(end).skip(first) {
                    *sum += f64::from(lost(state, ship));
                }
            }
        };
        let dice = Generator::new(plan.seed, runs);
        Auto::until(dice, Some(&alarm)).finish(setup, &mut state, |state| {
            note_until(state, usize::from(G::progress(state).round) + 1)
        });
        if alarm.has_rung() {
            break;
        }
        note_until(&state, usize::MAX);
        sums = with_this;
        runs += 1;
    }
    if runs == 0 {
        return PerSide::new();
    }
    sums.iter_mut()
        .flatten()
        .for_each(|sum| *sum /= runs as f64);
    sums
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::{TestPlatform, Variant};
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

    /// The test's clock moves only when it is read, so this would never end unless it were read inside a battle.
    #[test]
    fn a_deadline_ends_a_battle_that_is_under_way_and_says_that_none_ended() {
        for (example, changes) in [
            ("duel", "Red.hull=10000000;Blue.hull=10000000;Red.count=20"),
            (
                "duel",
                "Red.hull=10000000;Blue.hull=10000000;Red.tactic=ace",
            ),
            (
                "raid",
                "Plodder.shield=10000000;Rusty Lady.shield=10000000;Plodder.tactic=stand;Rusty Lady.tactic=stand",
            ),
        ] {
            let base = &Scenario::example(example).unwrap().document;
            let endless = Variant::of(base, &format!("round_limit=1000;{changes}")).unwrap();
            let plan = Plan {
                runs: 10,
                seed: 1,
                threads: 1,
            };
            let control = RunControl::new(&TestPlatform).within(Duration::from_millis(4));
            let report = report_on(&endless.document, plan, true, &control);
            let refusal = report.map(|report| report.runs).unwrap_err();
            assert!(refusal.to_string().contains("no battle ended"), "{refusal}");
        }
    }

    #[test]
    fn a_deadline_that_is_kept_changes_no_result() {
        for example in ["ambush", "raid"] {
            let base = &Scenario::example(example).unwrap().document;
            let document = Variant::of(base, "round_limit=1000").unwrap().document;
            let plan = Plan {
                runs: 40,
                seed: 1,
                threads: 1,
            };
            let free = || RunControl::new(&TestPlatform);
            let reports = [free(), free().within(Duration::from_secs(1000))].map(|control| {
                report_on(&document, plan, false, &control)
                    .unwrap()
                    .to_json()
            });
            assert_eq!(reports[0], reports[1]);
        }
    }
}
