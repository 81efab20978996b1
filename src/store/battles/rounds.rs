//! How the ships stood at the end of each round, for the chart and the replay in an after-action report.

use rusqlite::{Transaction, params};
use serde::{Deserialize, Serialize};

use crate::dice::Generator;
use crate::engine::{
    Auto, Bands, Fate, Flight, Narration, Picture, Rules, Setup, ShipId, SideId, Tactics, Token,
    View,
};
use crate::scenario::Error;
use crate::store::file::pack;
use crate::store::{Campaign, StoredBattle, snapshot};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoundEnd {
    pub round: u16,
    /// By the ships' places in the setup.
    pub ships: Vec<ShipStanding>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub salvos: Vec<SalvoStanding>,
    /// Each holder's place, and its target's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub locks: Vec<(usize, usize)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub docked: Vec<(usize, usize)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SalvoStanding {
    pub from: usize,
    pub to: usize,
    pub launched: u16,
    pub due: u16,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ShipStanding {
    pub health: i32,
    pub fate: Fate,
    /// Whether the lead ship's side knew where it was.
    pub is_seen: bool,
    /// From the lead ship, in steps of the game's scale or in hexes.
    pub distance: Option<f64>,
    /// The places of the sides that had not detected it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unseen_by: Vec<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hex: Option<(i32, i32)>,
    /// What it spent on closing, or if negative on getting away.
    #[serde(default)]
    pub thrust: i32,
    /// The place of the side that it spent that on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub against: Option<usize>,
}

/// The ship that a battle is told of: the players' first, or else the first of all.
pub fn lead_ship<G: Rules>(setup: &Setup<G>) -> ShipId {
    setup
        .ships
        .position(|ship| ship.players)
        .unwrap_or_default()
}

fn token(picture: &Picture, ship: ShipId) -> Option<&Token> {
    match picture {
        Picture::Hexes(tokens) => tokens.iter().find(|token| token.ship == ship),
        Picture::Lanes { .. } | Picture::Turns { .. } => None,
    }
}

fn distance(picture: &Picture, one: ShipId, other: ShipId) -> Option<f64> {
    match picture.bands() {
        Some(bands) => Some(bands.distance(bands.range(one, other)?)),
        None => Some(
            token(picture, one)?
                .distance_to(token(picture, other)?.at)
                .into(),
        ),
    }
}

fn places(pairs: &[(ShipId, ShipId)]) -> Vec<(usize, usize)> {
    pairs
        .iter()
        .map(|(one, other)| (one.index(), other.index()))
        .collect()
}

impl RoundEnd {
    pub fn of<G: Narration>(view: View<G>) -> Self {
        let lead = lead_ship(view.setup);
        let picture = G::picture(view);
        let no_bands = Bands::default();
        let bands = picture.bands().unwrap_or(&no_bands);
        let salvo = |flight: &Flight| {
            Some(SalvoStanding {
                from: flight.from?.index(),
                to: flight.to.index(),
                launched: flight.launched,
                due: flight.due,
            })
        };
        let standing = |(ship, &fate): (ShipId, &Fate)| ShipStanding {
            health: G::health(view, ship).0,
            fate,
            is_seen: !fate.is_unseen() && G::is_detected_by(view, ship, view.side(lead)),
            distance: distance(&picture, lead, ship),
            unseen_by: view.unaware_of(ship).map(SideId::index).collect(),
            hex: token(&picture, ship).map(|token| token.at),
            thrust: bands.ship(ship).map_or(0, |underway| underway.thrust),
            against: bands
                .ship(ship)
                .and_then(|underway| underway.against)
                .map(SideId::index),
        };
        Self {
            round: view.round(),
            salvos: bands.salvos.iter().filter_map(salvo).collect(),
            locks: places(&bands.locks),
            docked: match &picture {
                Picture::Turns { standoff, .. } => places(&standoff.docked),
                Picture::Lanes { .. } | Picture::Hexes(_) => places(&bands.docked),
            },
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
