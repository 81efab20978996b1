//! How the ships stood at the end of each round, for the chart in an after-action report.

use rusqlite::{Transaction, params};
use serde::{Deserialize, Serialize};

use crate::dice::Generator;
use crate::engine::{Auto, Fate, Narration, Picture, Rules, Setup, ShipId, Tactics, View};
use crate::scenario::Error;
use crate::store::file::pack;
use crate::store::{Campaign, StoredBattle, snapshot};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoundEnd {
    pub round: u16,
    /// By the ships' places in the setup.
    pub ships: Vec<ShipStanding>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ShipStanding {
    pub health: i32,
    pub fate: Fate,
    /// Whether the lead ship's side knew where it was.
    pub is_seen: bool,
    /// From the lead ship, in steps of the game's scale or in hexes.
    pub distance: Option<f64>,
}

/// The ship that a battle is told of: the players' first, or else the first of all.
pub fn lead_ship<G: Rules>(setup: &Setup<G>) -> ShipId {
    setup
        .ships
        .position(|ship| ship.players)
        .unwrap_or_default()
}

fn distance(picture: &Picture, one: ShipId, other: ShipId) -> Option<f64> {
    match picture {
        Picture::Lanes { lanes, .. } => {
            let lane = lanes
                .iter()
                .find(|lane| [(one, other), (other, one)].contains(&(lane.from, lane.to)))?;
            Some(lane.step as f64 + lane.drift / 2.0)
        }
        Picture::Turns { .. } => None,
        Picture::Hexes(tokens) => {
            let at = |ship| Some(tokens.iter().find(|token| token.ship == ship)?.at);
            let (from, to) = (at(one)?, at(other)?);
            let (q, r) = (to.0 - from.0, to.1 - from.1);
            Some(q.abs().max(r.abs()).max((q + r).abs()).into())
        }
    }
}

impl RoundEnd {
    pub fn of<G: Narration>(view: View<G>) -> Self {
        let lead = lead_ship(view.setup);
        let picture = G::picture(view);
        let standing = |(ship, &fate): (ShipId, &Fate)| ShipStanding {
            health: G::health(view, ship).0,
            fate,
            is_seen: !fate.is_unseen() && G::is_detected_by(view, ship, view.side(lead)),
            distance: distance(&picture, lead, ship),
        };
        Self {
            round: view.round(),
            ships: view
                .progress()
                .fates
                .iter_enumerated()
                .map(standing)
                .collect(),
        }
    }

    /// The round that is over, if an action has led from `before` into the next.
    pub fn between<G: Narration>(
        setup: &Setup<G>,
        before: &G::State,
        after: &G::State,
    ) -> Option<Self> {
        (1..G::progress(after).round)
            .contains(&G::progress(before).round)
            .then(|| {
                Self::of(View {
                    setup,
                    state: before,
                })
            })
    }

    /// Every round of one run of a seed, fought on tactics.
    pub fn of_run<G: Narration + Tactics>(setup: &Setup<G>, seed: u64, run: u64) -> Vec<Self> {
        let mut rounds = Vec::new();
        Auto::new(Generator::new(seed, run)).finish(setup, &mut G::start(setup), |state| {
            rounds.push(Self::of(View { setup, state }))
        });
        rounds
    }

    pub(super) fn put(&self, db: &Transaction, battle: i64) -> rusqlite::Result<()> {
        db.execute(
            "INSERT OR REPLACE INTO rounds VALUES (?1, ?2, ?3)",
            params![battle, self.round, pack(self)],
        )
        .map(drop)
    }
}

impl Campaign {
    /// The rounds before this one, in order. A battle from format 1 has none.
    pub fn rounds_before(&self, battle: &StoredBattle, round: u16) -> Result<Vec<RoundEnd>, Error> {
        const QUERY: &str =
            "SELECT standings FROM rounds WHERE battle = ?1 AND round < ?2 ORDER BY round";
        let rows: Vec<(Vec<u8>,)> = self.rows(QUERY, [battle.number, round.into()])?;
        rows.iter().map(|(blob,)| self.unpack(blob)).collect()
    }

    /// The setup that a battle began with, and then each that brought more ships into it.
    pub fn entering_setups(&self, battle: &StoredBattle) -> Result<Vec<snapshot::Setup>, Error> {
        const QUERY: &str = "SELECT setup FROM entries WHERE battle = ?1 AND number <= ?2 AND setup IS NOT NULL ORDER BY number";
        let rows: Vec<(Vec<u8>,)> = self.rows(QUERY, [battle.number, battle.head as i64])?;
        let mut setups: Vec<snapshot::Setup> = rows
            .iter()
            .map(|(blob,)| self.unpack(blob))
            .collect::<Result<_, _>>()?;
        setups.dedup_by_key(|setup| setup.scenario["ship"].as_array().map(Vec::len));
        Ok(setups)
    }
}
