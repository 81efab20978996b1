//! What the plot is drawn from: the ships of a situation, or of each round of a battle that is told again.

use super::visibility::Visibility;
use super::{Condition, ShipView};
use crate::engine::{
    Bands, Cue, Fate, Flight, Gauge, LogLine, Outline, Picture, ShipId, SideId, Standoff, Tactic,
    Token, Underway, View,
};
use crate::store::{RoundEnd, Storable, lead_ship};
use crate::text::Text;

/// A ship as one viewer's plot shows it.
#[derive(Clone, Debug)]
pub struct Plotted {
    /// The number that the viewer knows it by.
    pub id: ShipId,
    pub name: String,
    pub side: String,
    pub side_number: usize,
    pub players: bool,
    pub outline: Outline,
    pub fate: Fate,
    pub condition: Condition,
    /// `None` while its numbers are concealed.
    pub health: Option<Gauge>,
    /// The places that are damaged, worst first.
    pub harms: Vec<Gauge>,
    /// Whether the viewer knows that an enemy has not detected it.
    pub is_undetected: bool,
    /// Whether the viewer knows that it means to get away.
    pub is_fleeing: bool,
}

impl From<&ShipView> for Plotted {
    fn from(ship: &ShipView) -> Self {
        let tracks = ship.card.iter().flat_map(|card| &card.tracks);
        let mut harms: Vec<Gauge> = tracks.filter(|track| track.value > 0).cloned().collect();
        harms.sort_by_key(|track| -track.value);
        Self {
            id: ship.id,
            name: ship.name.clone(),
            side: ship.side.clone(),
            side_number: ship.side_number,
            players: ship.players,
            outline: ship.outline,
            fate: ship.fate,
            condition: ship.condition,
            health: ship.card.as_ref().and_then(|card| card.health().cloned()),
            harms,
            is_undetected: !ship.undetected_by.is_empty(),
            is_fleeing: ship.tactic == Some(Tactic::Flee),
        }
    }
}

/// The end of one round.
#[derive(Clone, Debug)]
pub struct Frame {
    pub round: u16,
    pub ships: Vec<Plotted>,
    pub picture: Picture,
    /// The ship that ranges were recorded from.
    pub lead: Option<ShipId>,
    /// What happened in the round.
    pub cues: Vec<Cue>,
}

/// A frame for each of `rounds`, with only what the viewer knew then and may know now. `view` is the battle as it
/// stands, and `lines` its log as the viewer reads it.
pub fn frames<G: Storable>(
    view: View<G>,
    visibility: &Visibility,
    rounds: &[RoundEnd],
    lines: &[LogLine],
) -> Vec<Frame> {
    let now = G::picture(view);
    let lead = lead_ship(view.setup);
    let frame = |end: &RoundEnd| {
        let was_known = |&ship: &ShipId| {
            end.ships.get(ship.index()).is_some_and(|standing| {
                let had_missed = visibility.own_sides.iter().any(|&side| {
                    standing.unseen_by.contains(&side.index())
                        || (side == view.side(lead) && !standing.is_seen)
                });
                visibility.knows_of(ship) && standing.fate.is_pictured() && !had_missed
            })
        };
        let known: Vec<ShipId> = view.setup.ships.indices().filter(was_known).collect();
        let sides: Vec<SideId> = known.iter().map(|&ship| view.side(ship)).collect();
        let of_round = lines.iter().filter(|line| line.round == end.round);
        Frame {
            round: end.round,
            ships: known
                .iter()
                .map(|&ship| plotted(view, visibility, end, ship))
                .collect(),
            picture: visibility.picture(picture_at(end, &now, &known, &sides, lead)),
            lead: known.contains(&lead).then(|| visibility.number_of(lead)),
            cues: of_round.filter_map(|line| line.cue).collect(),
        }
    };
    rounds.iter().map(frame).collect()
}

fn plotted<G: Storable>(
    view: View<G>,
    visibility: &Visibility,
    end: &RoundEnd,
    ship: ShipId,
) -> Plotted {
    let entrant = &view.setup.ships[ship];
    let standing = &end.ships[ship.index()];
    let whole = G::health(view, ship).1;
    // A ruling may have made the ship smaller since.
    let left = standing.health.min(whole);
    Plotted {
        id: visibility.number_of(ship),
        name: entrant.name.clone(),
        side: view.setup.sides[entrant.side].clone(),
        side_number: visibility.number_of_side(entrant.side),
        players: entrant.players,
        outline: G::outline(&entrant.design),
        fate: standing.fate,
        condition: Condition::of(left, whole),
        health: visibility
            .sees_numbers_of(ship)
            .then(|| Gauge::new(G::INFO.health, left, whole)),
        harms: Vec::new(),
        is_undetected: visibility.is_referee && !standing.unseen_by.is_empty(),
        is_fleeing: false,
    }
}

/// A picture of the same kind as `now`, of the `known` ships and their `sides` at the end of a round.
fn picture_at(
    end: &RoundEnd,
    now: &Picture,
    known: &[ShipId],
    sides: &[SideId],
    lead: ShipId,
) -> Picture {
    let standings = known.iter().map(|&ship| (ship, &end.ships[ship.index()]));
    let pair = |&(one, other): &(usize, usize)| {
        Some((ShipId::new(one), ShipId::new(other)))
            .filter(|(one, other)| known.contains(one) && known.contains(other))
    };
    let docked = end.docked.iter().filter_map(pair).collect();
    match now {
        Picture::Lanes { bands, .. } => {
            let ranges = standings
                .clone()
                .filter_map(|(ship, standing)| Some((ship, bands.range_at(standing.distance?))));
            let ships = standings.map(|(ship, standing)| {
                let against = standing
                    .against
                    .map(SideId::new)
                    .filter(|side| sides.contains(side));
                Underway {
                    ship,
                    thrust: against.map_or(0, |_| standing.thrust),
                    against,
                    can_jump: bands.ship(ship).is_some_and(|underway| underway.can_jump),
                    is_jumping: false,
                    ranges: ranges.clone().filter(|_| ship == lead).collect(),
                }
            });
            let salvos = end.salvos.iter().filter_map(|salvo| {
                let (from, to) = pair(&(salvo.from, salvo.to))?;
                Some(Flight {
                    number: 0,
                    from: Some(from),
                    to,
                    what: Text::Empty,
                    launched: salvo.launched,
                    due: salvo.due,
                })
            });
            let bands = Bands {
                steps: bands.steps.clone(),
                ships: ships.collect(),
                salvos: salvos.collect(),
                locks: end.locks.iter().filter_map(pair).collect(),
                docked,
                boardings: Vec::new(),
                safe_jump: bands.safe_jump,
            };
            Picture::Lanes {
                lanes: Vec::new(),
                bands,
            }
        }
        Picture::Hexes(_) => {
            let tokens = standings.filter_map(|(ship, standing)| {
                Some(Token {
                    ship,
                    at: standing.hex?,
                    is_fighting: standing.fate == Fate::Fighting,
                    ..Token::default()
                })
            });
            Picture::Hexes(tokens.collect())
        }
        Picture::Turns { rounds, .. } => Picture::Turns {
            turns: Vec::new(),
            rounds: *rounds,
            standoff: Standoff {
                docked,
                ..Standoff::default()
            },
        },
    }
}
