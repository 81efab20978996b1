//! What a simulation found.

use strum::VariantArray;

use super::Estimate;
use super::ending::BadEnding;
use super::totals::Totals;
use super::verdict::Outlook;
use crate::engine::{Aim, Fate, Morale, PerShip, PerSide, Setup, ShipId, SideId, Tactic};
use crate::scenario::{Files, GameInfo};
use crate::text::{self, Joiner, Text, msg};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Report {
    #[cfg_attr(feature = "browser", serde(with = "by_key"))]
    pub info: &'static GameInfo,
    pub title: String,
    pub runs: u64,
    pub seed: u64,
    pub sides: PerSide<SideReport>,
    pub draws: Estimate,
    pub rounds: Estimate,
    /// The share of battles by their number of rounds, up to the longest.
    pub lengths: Vec<f64>,
    pub ships: PerShip<ShipReport>,
    /// `None` if no ship is the players'.
    pub players: Option<PlayerRisks>,
    /// The side that the verdict and the named runs are about.
    pub focus: SideId,
    pub outlook: Outlook,
    /// Whether the game has prices.
    pub has_bills: bool,
    pub named_runs: NamedRuns,
    /// The mean damage taken by the end of each round. Only charts ask for it.
    pub damage_by_round: PerSide<Vec<f64>>,
}

/// A report passes between the one page's workers, with its game named.
#[cfg(feature = "browser")]
mod by_key {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use crate::games::game_called;
    use crate::scenario::GameInfo;

    pub fn serialize<S: Serializer>(game: &GameInfo, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(game.key)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<&'static GameInfo, D::Error> {
        let key = String::deserialize(from)?;
        game_called(&key).map_err(|_| de::Error::unknown_variant(&key, &[]))
    }
}

/// How often a player character is killed, and how often one is aboard a wreck.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct PlayerRisks {
    pub killed: Estimate,
    pub wrecked: Estimate,
}

/// The numbers of the runs that are worth replaying.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct NamedRuns {
    pub typical: u64,
    pub best: u64,
    pub worst: u64,
}

/// A side's aim, with the name of whoever has to reach it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Success {
    aim: Aim,
    /// The ship that is to escape, or else the side.
    name: String,
    /// Whether the game lets a side win by being ahead (S-V6-17).
    counts_ahead: bool,
}

impl Success {
    fn kind(&self) -> &'static str {
        if self.aim == Aim::Win && self.counts_ahead {
            "ahead"
        } else {
            self.aim.into()
        }
    }

    /// `capture`.
    pub fn aim_label(&self) -> Text {
        msg!("analysis-aim", aim = <&str>::from(self.aim))
    }

    /// `a capture`, for a sentence that has named the side.
    pub fn phrase(&self) -> Text {
        msg!("analysis-success", aim = self.kind(), name = &self.name)
    }

    /// `a capture for Pirates`.
    pub fn whose(&self) -> Text {
        let (name, side) = (&self.name, text::side(&self.name));
        msg!("analysis-measure-aim", aim = self.kind(), name, side)
    }

    /// `A capture for Pirates`.
    pub fn heading(&self) -> Text {
        self.whose().capitalised()
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct SideReport {
    pub name: String,
    pub aim: Aim,
    pub success: Success,
    pub reached: Estimate,
    pub wins: Estimate,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct ShipReport {
    pub name: String,
    pub side: SideId,
    pub tactic: Tactic,
    pub withdraw_at: Option<i32>,
    /// `None` for `stand`, which has none (E-MOR-5).
    pub morale: Option<Morale>,
    pub fates: Vec<(Fate, Estimate)>,
    pub misjumps: Estimate,
    pub crew_killed: Estimate,
    pub damage: Estimate,
    pub counts: Vec<Estimate>,
    /// In credits (E-AIM-4). `None` in a game without prices, or if it was always wrecked.
    pub bill: Option<Estimate>,
}

pub(super) fn morale_label(morale: Morale) -> Text {
    msg!("analysis-morale", morale = <&str>::from(morale))
}

impl Report {
    pub(super) fn new<G: Files>(setup: &Setup<G>, seed: u64, mut totals: Totals) -> Self {
        let runs = totals.runs;
        let share = |count| Estimate::share(count, runs);
        let sides = setup.sides.iter_enumerated().map(|(side, name)| {
            let (aim, first) = setup.aim(side).unwrap_or((Aim::Win, ShipId::new(0)));
            let who = if aim == Aim::Escape {
                setup.name(first)
            } else {
                name
            };
            let success = Success {
                aim,
                name: who.into(),
                counts_ahead: G::HAS_WINS_ON_POINTS,
            };
            SideReport {
                name: name.clone(),
                aim,
                success,
                reached: share(totals.aims[side]),
                wins: share(totals.wins[side]),
            }
        });
        let ships: PerShip<ShipReport> = setup
            .ships
            .iter()
            .zip(&totals.ships)
            .map(|(entrant, ship)| ShipReport {
                name: entrant.name.clone(),
                side: entrant.side,
                tactic: entrant.tactic,
                withdraw_at: entrant.withdraw_at,
                morale: (entrant.tactic != Tactic::Stand).then(|| entrant.morale()),
                bill: ship.bill(runs).filter(|_| totals.has_bills),
                fates: Fate::ALL
                    .iter()
                    .zip(ship.fates)
                    .filter(|(_, count)| *count > 0)
                    .map(|(&fate, count)| (fate, share(count)))
                    .collect(),
                misjumps: share(ship.misjumps),
                crew_killed: share(ship.crew_killed),
                damage: ship.damage.estimate(runs),
                counts: ship
                    .counts
                    .iter()
                    .take(G::INFO.losses.len())
                    .map(|count| count.estimate(runs))
                    .collect(),
            })
            .collect();
        let ours = ships.iter().filter(|ship| ship.side == totals.focus);
        let outlook = Outlook {
            loss: share(totals.loss),
            left_in_peace: share(totals.left_in_peace),
            bad_endings: BadEnding::VARIANTS
                .iter()
                .copied()
                .zip(totals.bad_endings.map(share))
                .collect(),
            bill: ours.filter_map(|ship| ship.bill).reduce(Estimate::plus),
        };
        let moment = |power: i32| {
            (0..)
                .zip(&totals.lengths)
                .map(|(rounds, &count)| f64::from(rounds).powi(power) * count as f64)
                .sum()
        };
        let longest = totals
            .lengths
            .iter()
            .rposition(|&count| count > 0)
            .unwrap_or(0);
        totals.sample.sort_unstable();
        let number = |ranked: Option<(i64, u64)>| ranked.map_or(0, |(_, run)| run);
        Self {
            info: G::INFO,
            title: setup.title.clone(),
            runs,
            seed,
            sides: sides.collect(),
            draws: share(totals.draws),
            rounds: Estimate::mean(moment(1), moment(2), runs),
            lengths: totals.lengths[..=longest]
                .iter()
                .map(|&count| share(count).value)
                .collect(),
            ships,
            players: setup
                .ships
                .iter()
                .any(|ship| ship.players)
                .then(|| PlayerRisks {
                    killed: share(totals.player_killed),
                    wrecked: share(totals.player_wrecked),
                }),
            focus: totals.focus,
            outlook,
            has_bills: totals.has_bills,
            named_runs: NamedRuns {
                typical: number(totals.sample.get(totals.sample.len() / 2).copied()),
                best: number(totals.best),
                worst: number(totals.worst),
            },
            damage_by_round: PerSide::new(),
        }
    }

    /// `Marigold: flee, stubborn; Gannet and Dart 1: board, steady`.
    pub fn tactics(&self) -> Text {
        let conduct = |ship: &ShipReport| (ship.side, ship.tactic, ship.morale, ship.withdraw_at);
        let groups = self
            .ships
            .raw
            .chunk_by(|one, other| conduct(one) == conduct(other))
            .map(|group| {
                let ships = match group {
                    [first, _, _, .., last] => {
                        msg!("analysis-ship-span", first = &first.name, last = &last.name)
                    }
                    few => Text::list(Joiner::And, few.iter().map(|ship| &ship.name)),
                };
                let tactic = Text::list(
                    Joiner::Comma,
                    [
                        Some(group[0].tactic.label()),
                        group[0].morale.map(morale_label),
                    ]
                    .into_iter()
                    .flatten(),
                );
                match group[0].withdraw_at {
                    Some(share) => msg!("analysis-tactic-then-flee", ships, tactic, share),
                    None => msg!("analysis-tactic", ships, tactic),
                }
            });
        Text::list(Joiner::Semicolon, groups)
    }

    /// Whether [`SideReport::wins`] takes in the battles in which a side is only ahead.
    pub fn counts_ahead(&self) -> bool {
        self.sides[self.focus].success.counts_ahead
    }

    /// The headings of [`Self::costs_of`].
    pub fn cost_labels(&self) -> Vec<Text> {
        let health = msg!("analysis-health-lost", health = self.info.health);
        let counts = self
            .info
            .losses
            .iter()
            .map(|&(_, label)| Text::from(label).capitalised());
        let bill = self.has_bills.then(|| msg!("analysis-measure-ship-bill"));
        std::iter::once(health).chain(counts).chain(bill).collect()
    }

    /// What a battle costs a ship, on average.
    pub fn costs_of(&self, ship: &ShipReport) -> Vec<Text> {
        let means = std::iter::once(&ship.damage)
            .chain(&ship.counts)
            .map(|mean| mean.as_mean());
        let bill = self
            .has_bills
            .then(|| ship.bill.map_or(Text::verbatim("-"), Estimate::as_credits));
        means.chain(bill).collect()
    }

    pub fn named_runs_note(&self) -> Text {
        let NamedRuns {
            typical,
            best,
            worst,
        } = self.named_runs;
        msg!(
            "analysis-named-runs",
            side = text::side(&self.sides[self.focus].name),
            typical,
            best,
            worst
        )
    }

    /// The rounds within which this share of battles is over.
    pub fn rounds_until(&self, share: f64) -> usize {
        let mut over = 0.0;
        self.lengths
            .iter()
            .position(|ended| {
                over += ended;
                over >= share - 1e-9
            })
            .unwrap_or(0)
    }
}
