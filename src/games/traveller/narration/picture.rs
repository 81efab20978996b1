//! The picture of the range bands.

use rustc_hash::FxHashSet;
use strum::VariantArray;

use super::phrases::{banked, those_present};
use crate::engine::{BandStep, Bands, Flight, Lane, Outline, Picture, Range, ShipId, Underway};
use crate::games::traveller::View;
use crate::games::traveller::band::Band;
use crate::games::traveller::design::Design;
use crate::games::traveller::state::{Boarding, BoardingStage, Salvo};
use crate::text::{Joiner, Text, msg};

/// In a fleet action, every pair would be a wall of lanes.
const MOST_LANES: usize = 12;

pub fn outline(design: &Design) -> Outline {
    match design.tons {
        _ if design.squadron.is_some() => Outline::Squadron,
        ..100 => Outline::Craft,
        100..400 => Outline::Light,
        400..2000 => Outline::Heavy,
        2000.. => Outline::Capital,
    }
}

pub fn picture(view: View) -> Picture {
    Picture::Lanes {
        lanes: lanes(view),
        bands: bands(view),
    }
}

fn bands(view: View) -> Bands {
    let is_pictured = |ship: ShipId| view.progress().fates[ship].is_pictured();
    let ships: Vec<ShipId> = view
        .setup
        .ships
        .indices()
        .filter(|&ship| is_pictured(ship))
        .collect();
    let are_pictured = |&(one, other): &(ShipId, ShipId)| is_pictured(one) && is_pictured(other);
    let underway = |&ship: &ShipId| {
        let range = |&other: &ShipId| {
            let pair = view.state.pair(ship, other);
            let range = Range {
                band: pair.band as usize,
                banked: pair.progress.into(),
            };
            (pair.contact && view.setup.are_enemies(ship, other)).then_some((other, range))
        };
        // H-DET-4: a ship that is seen to close on nobody would give a hidden side away.
        let now = &view.ship(ship).now;
        let is_seen =
            now.movement != 0 && ships.iter().any(|&other| view.side(other) == now.against);
        Underway {
            ship,
            thrust: if is_seen { now.movement } else { 0 },
            against: is_seen.then_some(now.against),
            can_jump: view.design(ship).jump > 0,
            is_jumping: view.ship(ship).now.jumping,
            ranges: ships.iter().filter_map(range).collect(),
        }
    };
    let flight = |salvo: &Salvo| Flight {
        number: salvo.number,
        from: Some(salvo.launcher).filter(|&ship| is_pictured(ship)),
        to: salvo.target,
        what: view.ordnance_of(salvo).counted(salvo.missiles),
        launched: salvo.launched_in,
        due: salvo.due(),
    };
    let step = |&band: &Band| BandStep {
        key: band.key(),
        name: band.into(),
        cost: band.cost(),
    };
    let locks = |&holder: &ShipId| {
        view.ship(holder)
            .locks
            .members()
            .map(move |target| (holder, target))
    };
    let docking = |&ship: &ShipId| Some((ship, view.ship(ship).docked_to?));
    let boarding = |party: &Boarding| {
        (party.stage != BoardingStage::Held).then_some((party.from, party.target))
    };
    Bands {
        steps: Band::VARIANTS.iter().map(step).collect(),
        ships: ships.iter().map(underway).collect(),
        salvos: view
            .state
            .salvos
            .iter()
            .filter(|salvo| is_pictured(salvo.target))
            .map(flight)
            .collect(),
        locks: ships.iter().flat_map(locks).filter(are_pictured).collect(),
        docked: ships
            .iter()
            .filter_map(docking)
            .filter(are_pictured)
            .collect(),
        boardings: view
            .state
            .boardings
            .iter()
            .filter_map(boarding)
            .filter(are_pictured)
            .collect(),
        safe_jump: view.setup.options.safe_jump_round,
    }
}

fn salvos_between<'a>(
    view: View<'a>,
    one: ShipId,
    other: ShipId,
) -> impl Iterator<Item = &'a Salvo> {
    let salvos = view.state.salvos.iter();
    salvos
        .filter(move |salvo| [(one, other), (other, one)].contains(&(salvo.launcher, salvo.target)))
}

fn lanes(view: View) -> Vec<Lane> {
    let mut ships: Vec<ShipId> = view.progress().fighting().collect();
    ships.sort_by_key(|&ship| !view.setup.ships[ship].players);
    let pairs = ships
        .iter()
        .enumerate()
        .flat_map(|(place, &ship)| ships[place + 1..].iter().map(move |&other| (ship, other)))
        .filter(|&(ship, other)| {
            view.setup.are_enemies(ship, other) && view.state.pair(ship, other).contact
        });
    let is_crowded = pairs.clone().nth(MOST_LANES).is_some();
    let under_fire: FxHashSet<_> = view
        .state
        .salvos
        .iter()
        .map(|salvo| (salvo.launcher, salvo.target))
        .collect();
    let mut shown = FxHashSet::default();
    // In a crowd, pairs of the same two sides that are equally far apart share a lane.
    let has_own_lane = |&(from, to): &(ShipId, ShipId)| {
        let pair = view.state.pair(from, to);
        !is_crowded
            || shown.insert((
                view.side(from),
                view.side(to),
                pair.band as usize,
                pair.progress,
            ))
            || under_fire.contains(&(from, to))
            || under_fire.contains(&(to, from))
    };
    pairs
        .filter(has_own_lane)
        .take(MOST_LANES)
        .map(|(from, to)| lane(view, from, to))
        .collect()
}

fn lane(view: View, from: ShipId, to: ShipId) -> Lane {
    let pair = view.state.pair(from, to);
    let salvos = salvos_between(view, from, to).map(|salvo| {
        msg!(
            "traveller-lane-salvo",
            missiles = view.ordnance_of(salvo).counted(salvo.missiles),
            ship = view.name(salvo.target),
            due = salvo.due()
        )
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
    let facts = those_present(Joiner::Comma, facts);
    Lane {
        from,
        to,
        caption: Text::list(Joiner::Semicolon, [facts].into_iter().chain(salvos)),
    }
}
