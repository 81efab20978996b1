//! The picture of a battle as keys and numbers, for a program that chooses its own orders.

use serde::Serialize;

use crate::engine::{Bands, Hand, Picture, ShipId};
use crate::table::{ShipView, Situation};
use crate::text::Text;

/// Where the ships are, as far as the viewer knows. What a game does not have is empty.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Plot {
    /// Traveller: to each enemy in contact, from each ship that is the players', is held by people, or has its posts listed.
    ranges: Vec<RangeView>,
    /// Traveller: the salvos in flight.
    salvos: Vec<SalvoView>,
    /// Traveller: each ship that holds a sensor lock, and its target.
    locks: Vec<(String, String)>,
    /// Traveller: the first round in which a jump is safe.
    safe_jump_round: Option<u16>,
    /// Traveller and scenes: each pair of ships that are docked.
    docked: Vec<(String, String)>,
    /// SpacePirates' first edition: the ships on the map.
    hexes: Vec<HexView>,
    /// Scenes: everyone, in the order of their turns.
    turns: Vec<TurnView>,
    /// Scenes: the round after which it ends.
    last_round: Option<u16>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
struct RangeView {
    from: String,
    to: String,
    /// `adjacent`, `close`, `short`, `medium`, `long`, `very long` or `distant`.
    band: &'static str,
    /// Thrust towards the nearer band, or if negative the farther.
    banked: i32,
    /// The Thrust that it takes to leave the band.
    cost: i32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
struct SalvoView {
    number: u32,
    /// Null while its launcher is unknown.
    from: Option<String>,
    to: String,
    /// In words, such as `3 missiles`.
    what: Text,
    /// The round in which it lands.
    due: u16,
}

#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
struct HexView {
    ship: String,
    /// Axial coordinates, as in an option's `hex`.
    at: (i32, i32),
    /// The ranges of its weapons in hexes, shortest first. Empty while its numbers are concealed.
    reach: Vec<i32>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
struct TurnView {
    ship: String,
    person: String,
    /// The dice that they have left to spend. Null while their ship's numbers are concealed.
    hand: Option<Hand>,
    /// Whether it is their turn.
    up: bool,
}

impl Plot {
    pub fn of(now: &Situation) -> Self {
        match &now.picture {
            Picture::Lanes { bands, .. } => Self::of_bands(now, bands),
            Picture::Hexes(tokens) => {
                let hexes = tokens.iter().map(|token| HexView {
                    ship: now.name(token.ship),
                    at: token.at,
                    reach: token.ranges.iter().map(|(_, reach)| *reach).collect(),
                });
                Self {
                    hexes: hexes.collect(),
                    ..Self::default()
                }
            }
            Picture::Turns {
                turns,
                rounds,
                standoff,
            } => {
                let turns = turns.iter().map(|turn| TurnView {
                    ship: now.name(turn.ship),
                    person: turn.person.clone(),
                    hand: turn.hand,
                    up: turn.is_up,
                });
                Self {
                    turns: turns.collect(),
                    last_round: Some(*rounds),
                    docked: named(now, &standoff.docked),
                    ..Self::default()
                }
            }
        }
    }

    fn of_bands(now: &Situation, bands: &Bands) -> Self {
        // Every pair of two fleets would be most of each response.
        let is_wanted = |ship: &ShipView| {
            ship.players || ship.by_people || now.posts.iter().any(|post| post.ship == ship.name)
        };
        let wanted = bands
            .ships
            .iter()
            .filter(|underway| now.ship(underway.ship).is_some_and(is_wanted));
        let ranges = wanted.flat_map(|underway| {
            underway.ranges.iter().filter_map(move |&(to, range)| {
                let step = bands.steps.get(range.band)?;
                Some(RangeView {
                    from: now.name(underway.ship),
                    to: now.name(to),
                    band: step.key,
                    banked: range.banked,
                    cost: step.cost,
                })
            })
        });
        let salvos = bands.salvos.iter().map(|salvo| SalvoView {
            number: salvo.number,
            from: salvo.from.map(|ship| now.name(ship)),
            to: now.name(salvo.to),
            what: salvo.what.clone(),
            due: salvo.due,
        });
        // Each of two docked ships names the other.
        let mut docked: Vec<_> = bands
            .docked
            .iter()
            .map(|&(one, other)| (one.min(other), one.max(other)))
            .collect();
        docked.sort_unstable();
        docked.dedup();
        Self {
            ranges: ranges.collect(),
            salvos: salvos.collect(),
            locks: named(now, &bands.locks),
            safe_jump_round: Some(bands.safe_jump),
            docked: named(now, &docked),
            ..Self::default()
        }
    }
}

fn named(now: &Situation, pairs: &[(ShipId, ShipId)]) -> Vec<(String, String)> {
    let names = |&(one, other): &(ShipId, ShipId)| (now.name(one), now.name(other));
    pairs.iter().map(names).collect()
}
