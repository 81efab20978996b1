//! Searches for the smallest changes to the opposition that give a side the odds that were asked for.
//!
//! Every single change is simulated. Combinations are first predicted, by adding the changes' effects on the
//! log-odds, and only promising ones are simulated. Whatever is reported has been confirmed on seeds not used in the search.

use std::collections::BTreeSet;
use std::time::Instant;

use serde_json::{Value as Json, json};

use super::{Estimate, Plan, Watch, simulate};
use crate::dice::mix;
use crate::engine::{Aim, COUNT, Document, Game, Setup, Tweak, View, find_name, to_toml};
use crate::input::{Node, Problems, limits};

const WANTED: usize = 3;
const MOST_TOGETHER: usize = 3;
/// Combinations that may be simulated before the search gives up.
const MOST_TRIALS: usize = 60;
const MOST_SINGLES: usize = 120;

#[derive(Clone, Debug)]
pub struct Goal {
    /// The side whose aim is meant; the players' unless given.
    pub side: Option<String>,
    pub chance: f64,
    pub tolerance: f64,
}

#[derive(Clone, Debug)]
pub struct Suggestion {
    pub changes: Vec<String>,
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
    pub success: String,
    pub as_written: Estimate,
    /// Smallest first. Empty if the scenario meets the goal already, or if nothing does.
    pub suggestions: Vec<Suggestion>,
    /// When nothing meets the goal, what came nearest.
    pub nearest: Option<Suggestion>,
    pub is_met_already: bool,
    pub tried: usize,
}

/// A tweak of one `[[ship]]`, or of the top-level keys.
struct Change {
    table: Option<usize>,
    tweak: Tweak,
}

struct Search<'a> {
    base: &'a Document,
    /// By name, since leaving a ship out can change the order in which the sides are first named.
    side: &'a str,
    /// What `check` warns of in the scenario as written.
    cautions: BTreeSet<String>,
    goal: &'a Goal,
    plan: Plan,
    watch: &'a Watch,
    changes: Vec<Change>,
}

fn log_odds(share: f64) -> f64 {
    let share = share.clamp(0.005, 0.995);
    (share / (1.0 - share)).ln()
}

/// `plan.runs` is for confirming; the search uses a quarter of that.
pub fn balance<G: Game>(base: &Document, goal: &Goal, plan: Plan, watch: &Watch) -> Result<Balanced, Problems> {
    let setup = base.setup::<G>()?;
    let first = simulate(&setup, plan, watch);
    let side = goal
        .side
        .as_ref()
        .map_or(Ok(first.focus), |typed| find_name("side", typed, setup.sides.iter().map(String::as_str)))?;
    let as_written = first.sides[side].reached;
    let search = Search {
        base,
        side: &setup.sides[side],
        cautions: kinds_of_caution(&setup),
        goal,
        plan,
        watch,
        changes: changes_against(base, &setup, side, goal.chance > as_written.value),
    };
    let is_met_already = search.miss(as_written.value) <= goal.tolerance;
    let mut found = Balanced {
        side: first.sides[side].name.clone(),
        aim: first.sides[side].aim,
        success: first.sides[side].success.clone(),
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

fn changes_against<G: Game>(base: &Document, setup: &Setup<G>, side: usize, is_to_ease: bool) -> Vec<Change> {
    let mut changes: Vec<Change> =
        G::opening_tweaks(&setup.options).into_iter().map(|tweak| Change { table: None, tweak }).collect();
    let mut first_copy = 0;
    for (table, written) in base.ships.iter().enumerate() {
        let count =
            written.get("count").and_then(|count| count.number("count", COUNT, &mut Problems::default())).unwrap_or(1);
        let ship = &setup.ships[first_copy];
        first_copy += count as usize;
        if ship.side != side {
            let is_alone = setup.ships.iter().filter(|other| other.side == ship.side).count() == count as usize;
            let counts = Tweak::steps("count", count, 1, 3, i32::from(is_alone)..=limits::SHIPS as i32);
            // A whole ship is a larger step than a point of anything.
            let counts = counts.map(|tweak| Tweak { size: tweak.size * if count == 1 { 3 } else { 1 }, ..tweak });
            changes.extend(
                counts.chain(G::ship_tweaks(&ship.design, written)).map(|tweak| Change { table: Some(table), tweak }),
            );
        }
    }
    // A fiercer enemy can raise the escapes by scaring a ship into an early jump, but that is no advice for a referee.
    // With a third side, a stronger enemy may really help.
    changes.retain(|Change { tweak, .. }| tweak.lean == 0 || (tweak.lean < 0) == is_to_ease || setup.sides.len() > 2);
    changes.sort_by_key(|change| change.tweak.size);
    changes.truncate(MOST_SINGLES);
    changes
}

/// What `check` would warn of, without the numbers.
fn kinds_of_caution<G: Game>(setup: &Setup<G>) -> BTreeSet<String> {
    let view = View { setup, state: &G::start(setup) };
    let cautions = (0..setup.ships.len()).flat_map(|ship| G::cautions(view, ship));
    cautions.map(|caution| caution.replace(char::is_numeric, "")).collect()
}

impl Search<'_> {
    fn miss(&self, share: f64) -> f64 {
        (share - self.goal.chance).abs()
    }

    fn size(&self, set: &[usize]) -> (u32, usize) {
        (set.iter().map(|&change| self.changes[change].tweak.size).sum(), set.len())
    }

    fn run<G: Game>(&self, found: &mut Balanced) {
        let scouting = Plan { runs: (self.plan.runs / 4).max(1), ..self.plan };
        // The last quarter of any time limit is kept for confirming, or a search that runs out would have nothing to show.
        let began = Instant::now();
        let until = self.watch.deadline.map(|deadline| began + deadline.saturating_duration_since(began) * 3 / 4);
        let has_time = || until.is_none_or(|until| Instant::now() < until);
        let scout =
            |set: &[usize]| has_time().then(|| self.measure::<G>(set, scouting))?.map(|estimate| estimate.value);
        let Some(baseline) = scout(&[]) else { return };
        let singles: Vec<(usize, f64)> =
            (0..self.changes.len()).filter_map(|change| Some((change, scout(&[change])?))).collect();
        found.tried = singles.len();
        let mut nearest = singles
            .iter()
            .map(|&(change, share)| (vec![change], share))
            .min_by(|one, other| self.miss(one.1).total_cmp(&self.miss(other.1)));
        let mut met: Vec<Vec<usize>> = Vec::new();
        for (set, predicted) in self.candidates(baseline, &singles) {
            if found.suggestions.len() == WANTED || found.tried >= singles.len() + MOST_TRIALS {
                break;
            }
            if met.iter().any(|smaller| smaller.iter().all(|change| set.contains(change))) {
                continue;
            }
            found.tried += usize::from(set.len() > 1);
            let Some(share) = (if set.len() == 1 { Some(predicted) } else { scout(&set) }) else { continue };
            if nearest.as_ref().is_none_or(|(_, best)| self.miss(share) < self.miss(*best)) {
                nearest = Some((set.clone(), share));
            }
            let confirmed = (self.miss(share) <= self.goal.tolerance + 0.01).then(|| self.confirm::<G>(&set)).flatten();
            if let Some(suggestion) =
                confirmed.filter(|suggestion| self.miss(suggestion.reached.value) <= self.goal.tolerance)
            {
                found.suggestions.push(suggestion);
                met.push(set);
            }
        }
        found.nearest = nearest.filter(|_| met.is_empty()).and_then(|(set, _)| self.confirm::<G>(&set));
    }

    /// Sets of up to three changes that should land near the goal, smallest first; then the nearest of the rest.
    fn candidates(&self, baseline: f64, singles: &[(usize, f64)]) -> Vec<(Vec<usize>, f64)> {
        let is_helpful = |share: f64| (share - baseline) * (self.goal.chance - baseline).signum() > 0.015;
        // A change that does nothing can still land within the tolerance by luck, when the scenario is just outside it.
        let mut helpful: Vec<(usize, f64)> = singles.iter().copied().filter(|(_, share)| is_helpful(*share)).collect();
        let mut sets: Vec<(Vec<usize>, f64)> = helpful.iter().map(|&(change, share)| (vec![change], share)).collect();
        helpful.truncate(40);
        let mut growing: Vec<(Vec<usize>, f64)> =
            helpful.iter().map(|&(change, share)| (vec![change], log_odds(share))).collect();
        for _ in 1..MOST_TOGETHER {
            let knob = |change: usize| (self.changes[change].table, self.changes[change].tweak.knob);
            let grown = growing.iter().flat_map(|(set, odds)| {
                let fresh = helpful.iter().filter(move |(change, _)| {
                    set.iter().all(|&earlier| earlier < *change && knob(earlier) != knob(*change))
                });
                fresh.map(move |&(change, share)| {
                    ([&set[..], &[change]].concat(), odds + log_odds(share) - log_odds(baseline))
                })
            });
            growing = grown.collect();
            sets.extend(growing.iter().map(|(set, odds)| (set.clone(), 1.0 / (1.0 + (-odds).exp()))));
        }
        let rank = |(set, share): &(Vec<usize>, f64)| {
            let (miss, is_near) = ((self.miss(*share) * 1e6) as u64, self.miss(*share) <= self.goal.tolerance + 0.02);
            (!is_near, if is_near { self.size(set) } else { (0, 0) }, miss)
        };
        sets.sort_by_key(rank);
        sets
    }

    fn apply(&self, set: &[usize]) -> Document {
        let mut document = self.base.clone();
        for change in set.iter().map(|&change| &self.changes[change]) {
            for entry in Node::from(&change.tweak.keys).entries() {
                match change.table {
                    Some(table) => {
                        drop(Document::set_in_ship(document.info, &mut document.ships[table], &entry.key, &entry.node))
                    }
                    None => document.top.set(&entry.key, entry.node.clone()),
                }
            }
        }
        document.ships.retain(|ship| ship.get("count").is_none_or(|count| count.to_json() != 0));
        document
    }

    /// `None` if the changes make no sound scenario, or the time is up.
    fn measure<G: Game>(&self, set: &[usize], plan: Plan) -> Option<Estimate> {
        let setup = self.apply(set).setup::<G>().ok().filter(|_| !self.watch.should_stop())?;
        // A bigger drive that starves the turrets does weaken a ship, but no referee wants to be told so.
        if !kinds_of_caution(&setup).is_subset(&self.cautions) {
            return None;
        }
        let report = Some(simulate(&setup, plan, self.watch)).filter(|report| report.runs == plan.runs)?;
        let side = setup.sides.iter().position(|side| side == self.side)?;
        Some(report.sides[side].reached)
    }

    fn confirm<G: Game>(&self, set: &[usize]) -> Option<Suggestion> {
        let reached = self.measure::<G>(set, Plan { seed: mix(self.plan.seed, 1), ..self.plan })?;
        let name = |table: usize| {
            self.base.ships[table].get("name").map_or(json!(format!("Ship {}", table + 1)), Node::to_json)
        };
        let (mut patch, mut ships, mut changes) = (json!({}), std::collections::BTreeMap::new(), Vec::new());
        for Change { table, tweak } in set.iter().map(|&change| &self.changes[change]) {
            let owner = table.map_or(String::new(), |table| format!("{}: ", name(table).as_str().unwrap_or("a ship")));
            if tweak.keys["count"] == 0 {
                changes.push(format!("{owner}left out"));
                continue;
            }
            changes.push(format!("{owner}{}", tweak.text));
            let keys =
                table.map_or(&mut patch, |table| ships.entry(table).or_insert_with(|| json!({"name": name(table)})));
            for entry in Node::from(&tweak.keys).entries() {
                keys[&entry.key] = entry.node.to_json();
            }
        }
        if !ships.is_empty() {
            patch["ship"] = ships.into_values().collect::<Json>();
        }
        Some(Suggestion { changes, reached, patch: to_toml(&patch), document: self.apply(set) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Scenario;
    use crate::traveller::Traveller;

    #[test]
    fn a_change_that_does_nothing_is_no_candidate_even_at_the_edge_of_the_tolerance() {
        let base = &Scenario::example("ambush").unwrap().document;
        let search = Search {
            base,
            side: "Traders",
            cautions: BTreeSet::new(),
            goal: &Goal { side: None, chance: 0.85, tolerance: 0.04 },
            plan: Plan { runs: 1, seed: 1, threads: 1 },
            watch: &Watch::default(),
            changes: changes_against(base, &base.setup::<Traveller>().unwrap(), 0, false),
        };
        assert_eq!(search.candidates(0.891, &[(0, 0.889), (1, 0.86)]), [(vec![1], 0.86)]);
    }
}
