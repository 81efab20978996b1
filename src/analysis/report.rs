//! What a simulation found.

use serde_json::{Value as Json, json};

use super::Estimate;
use super::totals::Totals;
use crate::engine::{Aim, Fate, Files, GameInfo, Setup};
use crate::input::{capitalise, join_with};

/// The results of fighting one scenario many times.
///
/// ```
/// let report = hardpoint::Scenario::example("raid")?.simulate(100, 1)?;
/// let pirates = report.aim_reached("Pirates").expect("the raid has such a side");
/// assert!(pirates.low <= pirates.value && pirates.value <= pirates.high);
/// assert_eq!(report.to_json()["runs"], 100);
/// # Ok::<(), hardpoint::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Report {
    pub(crate) info: &'static GameInfo,
    pub(crate) title: String,
    pub(crate) runs: u64,
    pub(crate) seed: u64,
    pub(crate) sides: Vec<SideReport>,
    pub(crate) draws: Estimate,
    pub(crate) rounds: Estimate,
    /// The share of battles by their number of rounds, up to the longest.
    pub(crate) lengths: Vec<f64>,
    pub(crate) ships: Vec<ShipReport>,
    /// That a player character is killed, and that one is aboard a wreck.
    pub(crate) players: Option<[Estimate; 2]>,
    /// The side that the verdict and the named runs are about.
    pub(crate) focus: usize,
    /// A typical run, the best and the worst.
    pub(crate) named_runs: [u64; 3],
    /// For each side, the mean damage taken by the end of each round. Only charts ask for it.
    pub(crate) damage_by_round: Vec<Vec<f64>>,
}

#[derive(Clone, Debug)]
pub struct SideReport {
    pub name: String,
    pub aim: Aim,
    /// `Marigold escapes`.
    pub success: String,
    pub reached: Estimate,
    pub wins: Estimate,
}

#[derive(Clone, Debug)]
pub struct ShipReport {
    pub name: String,
    pub side: usize,
    pub tactic: &'static str,
    /// The tactic, and when it gives way to flight.
    pub conduct: String,
    pub fates: Vec<(Fate, Estimate)>,
    pub misjumps: Estimate,
    pub crew_killed: Estimate,
    pub damage: Estimate,
    pub counts: Vec<Estimate>,
}

/// A figure that variants are compared by.
pub struct Headline {
    pub name: String,
    pub figure: Estimate,
    pub is_share: bool,
}

impl Headline {
    pub fn shown(&self) -> String {
        if self.is_share { self.figure.as_share() } else { self.figure.as_mean() }
    }
}

/// The name of every headline that any report has, with what each report shows for it.
pub fn side_by_side<'a>(reports: impl Iterator<Item = &'a Report>) -> Vec<(String, Vec<String>)> {
    let columns: Vec<_> = reports.map(Report::headlines).collect();
    let mut rows: Vec<(String, Vec<String>)> = Vec::new();
    for Headline { name, .. } in columns.iter().flatten() {
        if rows.iter().all(|(known, _)| known != name) {
            let cell = |column: &Vec<Headline>| {
                column.iter().find(|headline| headline.name == *name).map_or("-".into(), Headline::shown)
            };
            rows.push((name.clone(), columns.iter().map(cell).collect()));
        }
    }
    rows
}

impl Report {
    pub(super) fn new<G: Files>(setup: &Setup<G>, seed: u64, mut totals: Totals) -> Self {
        let runs = totals.runs;
        let share = |count| Estimate::share(count, runs);
        let sides = setup.sides.iter().enumerate().map(|(side, name)| {
            let (aim, first) = setup.aim(side).unwrap_or((Aim::Win, 0));
            let success = match aim {
                Aim::Win => format!("the {name} side holds the field"),
                Aim::Escape => format!("{} escapes", setup.name(first)),
                Aim::Capture => format!("the {name} side takes a ship"),
            };
            SideReport {
                name: name.clone(),
                aim,
                success,
                reached: share(totals.aims[side]),
                wins: share(totals.wins[side]),
            }
        });
        let ships = setup.ships.iter().zip(&totals.ships).map(|(entrant, ship)| ShipReport {
            name: entrant.name.clone(),
            side: entrant.side,
            tactic: entrant.tactic.name(),
            conduct: entrant.withdraw_at.map_or(entrant.tactic.name().into(), |share| {
                format!("{}, then flee at {share}%", entrant.tactic.name())
            }),
            fates: Fate::ALL
                .iter()
                .zip(ship.fates)
                .filter(|(_, count)| *count > 0)
                .map(|(&fate, count)| (fate, share(count)))
                .collect(),
            misjumps: share(ship.misjumps),
            crew_killed: share(ship.crew_killed),
            damage: ship.damage.estimate(runs),
            counts: ship.counts.iter().take(G::INFO.toll.len()).map(|count| count.estimate(runs)).collect(),
        });
        let moment = |power: i32| {
            (0..).zip(&totals.lengths).map(|(rounds, &count)| f64::from(rounds).powi(power) * count as f64).sum()
        };
        let longest = totals.lengths.iter().rposition(|&count| count > 0).unwrap_or(0);
        totals.sample.sort_unstable();
        let named = [totals.sample.get(totals.sample.len() / 2).copied(), totals.best, totals.worst];
        Self {
            info: G::INFO,
            title: setup.title.clone(),
            runs,
            seed,
            sides: sides.collect(),
            draws: share(totals.draws),
            rounds: Estimate::mean(moment(1), moment(2), runs),
            lengths: totals.lengths[..=longest].iter().map(|&count| share(count).value).collect(),
            ships: ships.collect(),
            players: setup
                .ships
                .iter()
                .any(|ship| ship.players)
                .then(|| [totals.player_killed, totals.player_wrecked].map(share)),
            focus: totals.focus,
            named_runs: named.map(|ranked| ranked.map_or(0, |(_, run)| run)),
            damage_by_round: Vec::new(),
        }
    }

    /// How many battles were fought.
    pub fn runs(&self) -> u64 {
        self.runs
    }

    /// How often a side held the field; `None` if there is no such side.
    pub fn wins(&self, side: &str) -> Option<Estimate> {
        self.sides.iter().find(|known| known.name == side).map(|side| side.wins)
    }

    /// How often a side reached its aim; `None` if there is no such side.
    pub fn aim_reached(&self, side: &str) -> Option<Estimate> {
        self.sides.iter().find(|known| known.name == side).map(|side| side.reached)
    }

    /// How often a ship met a fate; `None` if there is no such ship.
    pub fn fate(&self, ship: &str, fate: Fate) -> Option<Estimate> {
        let ship = self.ships.iter().find(|known| known.name == ship)?;
        Some(ship.fates.iter().find(|(met, _)| *met == fate).map_or(Estimate::share(0, self.runs), |(_, share)| *share))
    }

    /// The answer in one line.
    pub fn verdict(&self) -> String {
        let side = &self.sides[self.focus];
        let judgement = match side.reached.value {
            ..0.1 => "Hopeless",
            0.1..0.4 => "Hard",
            0.4..0.6 => "Even",
            0.6..0.9 => "Favourable",
            _ => "Easy",
        };
        let danger = self.players.map_or(String::new(), |[killed, wrecked]| {
            format!(
                "; a player character is aboard a wreck in {}, and killed outright in {}",
                wrecked.rounded(),
                killed.rounded()
            )
        });
        format!(
            "{judgement} for {}: {} in {} of battles, which last about {:.0} rounds{danger}.",
            side.name,
            side.success,
            side.reached.rounded(),
            self.rounds.value
        )
    }

    /// `Marigold: flee; Gannet and Dart 1: board`.
    pub(crate) fn tactics(&self) -> String {
        let groups =
            self.ships.chunk_by(|one, other| (one.side, &one.conduct) == (other.side, &other.conduct)).map(|ships| {
                let names: Vec<&str> = ships.iter().map(|ship| ship.name.as_str()).collect();
                let who = if names.len() > 3 {
                    format!("{} to {}", names[0], names[names.len() - 1])
                } else {
                    join_with(&names, "and")
                };
                format!("{who}: {}", ships[0].conduct)
            });
        groups.collect::<Vec<_>>().join("; ")
    }

    /// The rounds within which this share of battles is over.
    pub(crate) fn rounds_until(&self, share: f64) -> usize {
        let mut over = 0.0;
        self.lengths
            .iter()
            .position(|ended| {
                over += ended;
                over >= share - 1e-9
            })
            .unwrap_or(0)
    }

    /// Each side's aim, and then the figures of the whole battle.
    pub(crate) fn headlines(&self) -> Vec<Headline> {
        let share = |name: &str, figure| Headline { name: capitalise(name), figure, is_share: true };
        let aims = self
            .sides
            .iter()
            .map(|side| share(side.success.strip_prefix("the ").unwrap_or(&side.success), side.reached));
        let players = self.players.into_iter().flat_map(|[killed, wrecked]| {
            [share("a player character is killed", killed), share("a player character is aboard a wreck", wrecked)]
        });
        let rounds = Headline { name: "Rounds".into(), figure: self.rounds, is_share: false };
        aims.chain(players).chain([share("a draw", self.draws), rounds]).collect()
    }

    /// What `hardpoint sim --json` prints.
    pub fn to_json(&self) -> Json {
        let mut json = json!({"runs": self.runs, "seed": self.seed, "verdict": self.verdict()});
        for (key, value) in self.figures(|estimate| estimate.value.into()).as_object().into_iter().flatten() {
            json[key] = value.clone();
        }
        for (index, ship) in self.ships.iter().enumerate() {
            json["ships"][index]["tactic"] = ship.tactic.into();
        }
        let [typical, best, worst] = self.named_runs;
        json["named_runs"] =
            json!({"side": self.sides[self.focus].name, "typical": typical, "best": best, "worst": worst});
        json["intervals"] = self.figures(|estimate| json!([estimate.low, estimate.high]));
        json
    }

    /// Every estimate under its key, so that the values and their intervals have one shape.
    fn figures(&self, shown: fn(Estimate) -> Json) -> Json {
        let ships = self.ships.iter().map(|ship| {
            let mut figures = json!({
                "name": ship.name,
                "side": self.sides[ship.side].name,
                "fates": ship.fates.iter().map(|(fate, share)| (fate.name(), shown(*share))).collect::<Json>(),
                "mean_damage": shown(ship.damage),
                "misjumps": shown(ship.misjumps),
                "crew_killed": shown(ship.crew_killed),
            });
            self.info
                .toll
                .iter()
                .zip(&ship.counts)
                .for_each(|(name, mean)| figures[format!("mean_{name}")] = shown(*mean));
            figures
        });
        let aims = self
            .sides
            .iter()
            .map(|side| (&side.name, json!({"aim": <&str>::from(side.aim), "reached": shown(side.reached)})));
        let mut figures = json!({
            "wins": self.sides.iter().map(|side| (&side.name, shown(side.wins))).collect::<Json>(),
            "draws": shown(self.draws),
            "aims": aims.collect::<Json>(),
            "rounds": {"mean": shown(self.rounds)},
            "ships": ships.collect::<Json>(),
        });
        if let Some([killed, wrecked]) = self.players {
            figures["players"] = json!({"killed": shown(killed), "aboard_wreck": shown(wrecked)});
        }
        figures
    }
}
