//! The picture of the range bands.

use strum::VariantArray;

use super::phrases::{banked, those_present};
use crate::engine::{Lane, Marker, Picture, ShipId};
use crate::games::traveller::View;
use crate::games::traveller::band::Band;
use crate::text::{Joiner, msg};

/// In a fleet action, every pair would be a wall of lanes.
const MOST_LANES: usize = 12;

pub fn lanes(view: View) -> Picture {
    let mut ships: Vec<ShipId> = view.progress().fighting().collect();
    ships.sort_by_key(|&ship| !view.setup.ships[ship].players);
    let pairs = ships
        .iter()
        .enumerate()
        .flat_map(|(place, &ship)| ships[place + 1..].iter().map(move |&other| (ship, other)));
    let mut lanes: Vec<Lane> = pairs
        .filter(|&(ship, other)| {
            view.setup.are_enemies(ship, other) && view.state.pair(ship, other).contact
        })
        .map(|(ship, other)| lane(view, ship, other))
        .collect();
    if lanes.len() > MOST_LANES {
        // Pairs of the same two sides that are equally far apart share a lane.
        let mut shown = std::collections::HashSet::new();
        lanes.retain(|lane| {
            shown.insert((
                view.side(lane.from),
                view.side(lane.to),
                lane.step,
                lane.drift.to_bits(),
            )) || !lane.markers.is_empty()
        });
        lanes.truncate(MOST_LANES);
    }
    Picture::Lanes {
        scale: Band::VARIANTS.iter().map(|&band| band.into()).collect(),
        lanes,
    }
}

fn lane(view: View, from: ShipId, to: ShipId) -> Lane {
    let pair = view.state.pair(from, to);
    let between = view
        .state
        .salvos
        .iter()
        .filter(|salvo| [(from, to), (to, from)].contains(&(salvo.launcher, salvo.target)));
    let markers = between.map(|salvo| Marker {
        towards: salvo.target,
        come: f64::from(view.round().saturating_sub(salvo.launched_in) + 1)
            / f64::from(salvo.due() - salvo.launched_in + 2),
        caption: msg!(
            "traveller-lane-salvo",
            missiles = view.ordnance_of(salvo).counted(salvo.missiles),
            ship = view.name(salvo.target),
            due = salvo.due()
        ),
    });
    let lock = |holder, target| {
        view.ship(holder)
            .locks
            .has(target)
            .then(|| msg!("traveller-lane-lock", ship = view.name(holder)))
    };
    let docked = view
        .are_docked(from, to)
        .then(|| msg!("traveller-lane-docked"));
    let facts = [
        Some(pair.band.into()),
        banked(pair),
        docked,
        lock(from, to),
        lock(to, from),
    ];
    Lane {
        from,
        to,
        step: pair.band as usize,
        drift: -f64::from(pair.progress) / f64::from(pair.band.cost()),
        caption: those_present(Joiner::Comma, facts),
        markers: markers.collect(),
    }
}
