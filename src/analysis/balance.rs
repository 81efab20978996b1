//! Searches for the smallest changes to the opposition that give a side the odds that were asked for.
//!
//! Every single change is simulated. Combinations are first predicted, by adding the changes' effects on the
//! log-odds, and only promising ones are simulated. Whatever is reported has been confirmed on seeds not used in the search.

use std::collections::HashSet;

use super::changes::{Change, applied, changes_against, patch};
use super::simulate::simulate;
use super::{Estimate, Plan, RunControl};
use crate::dice::mix;
use crate::engine::{Aim, Setup, View};
use crate::games::with_game;
use crate::scenario::{Document, Error, Game};
use crate::text::Text;

const WANTED: usize = 3;
const MOST_TOGETHER: usize = 3;
/// Combinations that may be simulated before the search gives up.
const MOST_TRIALS: usize = 60;
/// Near misses that may be confirmed, in search of one that does anything.
const MOST_NEAR_MISSES: usize = 3;

#[derive(Clone, Debug)]
pub struct Goal {
    /// The side whose aim is meant; the players' unless given.
    pub side: Option<String>,
    pub chance: f64,
    pub tolerance: f64,
}

#[derive(Clone, Debug)]
pub struct Suggestion {
    pub changes: Vec<Text>,
    /// Measured on fresh seeds.
    pub reached: Estimate,
    /// Just the changed keys, as scenario text.
    pub patch: String,
    pub document: Document,
}

#[derive(Clone, Debug)]
pub struct Balanced {
    pub side: String,
    pub aim: Aim,
    /// `Marigold escapes`.
    pub success: Text,
    pub as_written: Estimate,
    /// Smallest first. Empty if the scenario meets the goal already, or if nothing does.
    pub suggestions: Vec<Suggestion>,
    /// When nothing meets the goal, what came nearest, if that is clearly nearer than the scenario as written.
    pub nearest: Option<Suggestion>,
    pub is_met_already: bool,
    pub tried: usize,
}

struct Search<'a> {
    base: &'a Document,
    /// By name, since leaving a ship out can change the order in which the sides are first named.
    side: &'a str,
    /// What `check` warns of in the scenario as written.
    cautions: HashSet<Text>,
    goal: &'a Goal,
    plan: Plan,
    control: &'a RunControl,
    changes: Vec<Change>,
}

fn log_odds(share: f64) -> f64 {
    let share = share.clamp(0.005, 0.995);
    (share / (1.0 - share)).ln()
}

/// `plan.runs` is for confirming; the search uses a quarter of that.
pub fn balance(
    base: &Document,
    goal: &Goal,
    plan: Plan,
    control: &RunControl,
) -> Result<Balanced, Error> {
    with_game!(base.info, G => balance_game::<G>(base, goal, plan, control))
}

fn balance_game<G: Game>(
    base: &Document,
    goal: &Goal,
    plan: Plan,
    control: &RunControl,
) -> Result<Balanced, Error> {
    let setup = base.setup::<G>()?;
    let first = simulate(&setup, plan, control)?;
    let side = goal
        .side
        .as_ref()
        .map_or(Ok(first.focus), |typed| setup.find_side(typed))?;
    let as_written = first.sides[side].reached;
    let search = Search {
        base,
        side: &setup.sides[side],
        cautions: kinds_of_caution(&setup),
        goal,
        plan,
        control,
        changes: changes_against(base, &setup, side, goal.chance > as_written.value),
    };
    let is_met_already = search.miss(as_written.value) <= goal.tolerance;
    let mut found = Balanced {
        side: first.sides[side].name.clone(),
        aim: first.sides[side].aim,
        success: first.sides[side].success.whose(),
        as_written,
        suggestions: Vec::new(),
        nearest: None,
        is_met_already,
        tried: 0,
    };
    if !is_met_already {
        search.run::<G>(&mut found);
    }
    Ok(found)
}

/// What `check` would warn of, without the numbers.
fn kinds_of_caution<G: Game>(setup: &Setup<G>) -> HashSet<Text> {
    let view = View {
        setup,
        state: &G::start(setup),
    };
    setup
        .ships
        .indices()
        .flat_map(|ship| G::cautions(view, ship))
        .map(without_numbers)
        .collect()
}

/// Ids and names stay. The digits of a name go too, since `turret 2` is no other kind of thing than `turret 1`.
fn without_numbers(text: Text) -> Text {
    match text {
        Text::Empty | Text::Number(_) => Text::Empty,
        Text::Verbatim(name) => Text::verbatim(name.replace(char::is_numeric, "")),
        Text::Message(mut message) => {
            for (_, value) in &mut message.arguments {
                *value = without_numbers(std::mem::take(value));
            }
            Text::Message(message)
        }
        Text::List(joiner, items) => {
            Text::List(joiner, items.into_iter().map(without_numbers).collect())
        }
        Text::Cased(_, text) => without_numbers(*text),
    }
}

impl Search<'_> {
    fn miss(&self, share: f64) -> f64 {
        (share - self.goal.chance).abs()
    }

    fn size(&self, set: &[usize]) -> (u32, usize) {
        (
            set.iter()
                .map(|&change| self.changes[change].tweak.size)
                .sum(),
            set.len(),
        )
    }

    fn run<G: Game>(&self, found: &mut Balanced) {
        let quick = Plan {
            runs: (self.plan.runs / 4).max(1),
            ..self.plan
        };
        // The last quarter of any time limit is kept for confirming, or a search that runs out would have nothing to show.
        let until = self.control.deadline_for(0.75);
        let trial = |set: &[usize]| {
            (!self.control.should_stop_by(until))
                .then(|| self.measure::<G>(set, quick))?
                .map(|estimate| estimate.value)
        };
        let Some(baseline) = trial(&[]) else { return };
        let singles: Vec<(usize, f64)> = (0..self.changes.len())
            .filter_map(|change| Some((change, trial(&[change])?)))
            .collect();
        found.tried = singles.len();
        let mut near_misses: Vec<(Vec<usize>, f64)> = singles
            .iter()
            .map(|&(change, share)| (vec![change], share))
            .collect();
        // On the seeds that confirm a change, one that does nothing gives just this.
        let Some(unchanged) = self.measure::<G>(&[], self.confirming()) else {
            return;
        };
        let before = [found.as_written, unchanged];
        let confirm = |set: &[usize]| {
            self.confirm::<G>(set).filter(|after| {
                before
                    .iter()
                    .all(|&before| self.is_progress(before, after.reached))
            })
        };
        let mut met: Vec<Vec<usize>> = Vec::new();
        for (set, predicted) in self.candidates(baseline, &singles) {
            if found.suggestions.len() == WANTED || found.tried >= singles.len() + MOST_TRIALS {
                break;
            }
            if met
                .iter()
                .any(|smaller| smaller.iter().all(|change| set.contains(change)))
            {
                continue;
            }
            found.tried += usize::from(set.len() > 1);
            let Some(share) = (if set.len() == 1 {
                Some(predicted)
            } else {
                trial(&set)
            }) else {
                continue;
            };
            if set.len() > 1 {
                near_misses.push((set.clone(), share));
            }
            let confirmed = (self.miss(share) <= self.goal.tolerance + 0.01)
                .then(|| confirm(&set))
                .flatten();
            if let Some(suggestion) = confirmed
                .filter(|suggestion| self.miss(suggestion.reached.value) <= self.goal.tolerance)
            {
                found.suggestions.push(suggestion);
                met.push(set);
            }
        }
        if met.is_empty() {
            near_misses.retain(|&(_, share)| self.is_helpful(baseline, share));
            near_misses.sort_by(|one, other| self.miss(one.1).total_cmp(&self.miss(other.1)));
            let mut nearest = near_misses.iter().take(MOST_NEAR_MISSES);
            found.nearest = nearest.find_map(|(set, _)| confirm(set));
        }
    }

    /// Whether a change seems to lead towards the goal.
    fn is_helpful(&self, baseline: f64, share: f64) -> bool {
        (share - baseline) * (self.goal.chance - baseline).signum() > 0.015
    }

    /// Whether a change ends nearer to the goal, and has moved the chance by more than luck would.
    fn is_progress(&self, before: Estimate, after: Estimate) -> bool {
        self.miss(after.value) < self.miss(before.value)
            && (after.value - before.value).abs() > before.margin().hypot(after.margin())
    }

    fn confirming(&self) -> Plan {
        Plan {
            seed: mix(self.plan.seed, 1),
            ..self.plan
        }
    }

    /// Sets of up to three changes that should land near the goal, smallest first; then the nearest of the rest.
    fn candidates(&self, baseline: f64, singles: &[(usize, f64)]) -> Vec<(Vec<usize>, f64)> {
        // A change that does nothing can still land within the tolerance by luck, when the scenario is just outside it.
        let mut helpful: Vec<(usize, f64)> = singles
            .iter()
            .copied()
            .filter(|(_, share)| self.is_helpful(baseline, *share))
            .collect();
        let mut sets: Vec<(Vec<usize>, f64)> = helpful
            .iter()
            .map(|&(change, share)| (vec![change], share))
            .collect();
        helpful.truncate(40);
        let mut growing: Vec<(Vec<usize>, f64)> = helpful
            .iter()
            .map(|&(change, share)| (vec![change], log_odds(share)))
            .collect();
        for _ in 1..MOST_TOGETHER {
            let grown = growing.iter().flat_map(|(set, odds)| {
                let fresh = helpful.iter().filter(move |(change, _)| {
                    set.iter().all(|&earlier| {
                        earlier < *change && self.changes[earlier].goes_with(&self.changes[*change])
                    })
                });
                fresh.map(move |&(change, share)| {
                    (
                        [&set[..], &[change]].concat(),
                        odds + log_odds(share) - log_odds(baseline),
                    )
                })
            });
            growing = grown.collect();
            sets.extend(
                growing
                    .iter()
                    .map(|(set, odds)| (set.clone(), 1.0 / (1.0 + (-odds).exp()))),
            );
        }
        let rank = |(set, share): &(Vec<usize>, f64)| {
            let miss = (self.miss(*share) * 1e6) as u64;
            let is_near = self.miss(*share) <= self.goal.tolerance + 0.02;
            (
                !is_near,
                if is_near { self.size(set) } else { (0, 0) },
                miss,
            )
        };
        sets.sort_by_key(rank);
        sets
    }

    fn chosen(&self, set: &[usize]) -> Vec<&Change> {
        set.iter().map(|&change| &self.changes[change]).collect()
    }

    /// `None` if the changes make no sound scenario, or the time is up.
    fn measure<G: Game>(&self, set: &[usize], plan: Plan) -> Option<Estimate> {
        let setup = applied(self.base, &self.chosen(set))
            .setup::<G>()
            .ok()
            .filter(|_| !self.control.should_stop())?;
        // A bigger drive that starves the turrets does weaken a ship, but no referee wants to be told so.
        if !kinds_of_caution(&setup).is_subset(&self.cautions) {
            return None;
        }
        let report = simulate(&setup, plan, self.control)
            .ok()
            .filter(|report| report.runs == plan.runs)?;
        report
            .sides
            .iter()
            .find(|side| side.name == self.side)
            .map(|side| side.reached)
    }

    fn confirm<G: Game>(&self, set: &[usize]) -> Option<Suggestion> {
        let reached = self.measure::<G>(set, self.confirming())?;
        let chosen = self.chosen(set);
        Some(Suggestion {
            changes: chosen
                .iter()
                .map(|change| change.described(self.base))
                .collect(),
            reached,
            patch: patch(self.base, &chosen),
            document: applied(self.base, &chosen),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::TestPlatform;
    use crate::engine::SideId;
    use crate::games::Scenario;
    use crate::games::traveller::Traveller;

    #[test]
    fn a_change_that_does_nothing_is_no_candidate_even_at_the_edge_of_the_tolerance() {
        let base = &Scenario::example("ambush").unwrap().document;
        let search = Search {
            base,
            side: "Traders",
            cautions: HashSet::new(),
            goal: &Goal {
                side: None,
                chance: 0.85,
                tolerance: 0.04,
            },
            plan: Plan {
                runs: 1,
                seed: 1,
                threads: 1,
            },
            control: &RunControl::new(&TestPlatform),
            changes: changes_against(
                base,
                &base.setup::<Traveller>().unwrap(),
                SideId::new(0),
                false,
            ),
        };
        assert_eq!(
            search.candidates(0.891, &[(0, 0.889), (1, 0.86)]),
            [(vec![1], 0.86)]
        );
    }
}
