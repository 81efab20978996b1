//! A Traveller battle's state as a campaign file holds it.

mod convert;
mod parts;
mod systems;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::convert::StoredAs;
use self::parts::{
    StoredBoarding, StoredContact, StoredPair, StoredPhase, StoredSalvo, StoredShip, StoredSide,
};
use self::systems::StoredSystemsState;
use super::Storable;
use super::contract::StoredProgress;
use crate::engine::{Setup, ShipId};
use crate::games::traveller::Traveller;
use crate::games::traveller::contact::Contact;
use crate::games::traveller::crew::{Duties, Duty};
use crate::games::traveller::design::Design;
use crate::games::traveller::state::{Assignment, CrewState, Docking, Ship, State, Whereabouts};

impl Storable for Traveller {
    type Stored = StoredState;

    fn keep_uncorrected(scenario: &mut serde_json::Value) {
        if let Some(keys) = scenario.as_object_mut() {
            keys.insert("uncorrected".into(), true.into());
        }
    }

    fn store(state: &State) -> StoredState {
        StoredState {
            progress: StoredProgress::of(&state.progress),
            phase: state.phase.into(),
            phase_begun: Some(state.phase_begun),
            turn: state.turn,
            order: state.order.store(),
            ships: state.ships.store(),
            pairs: state.pairs.store(),
            any_close: state.any_close,
            salvos: state.salvos.store(),
            salvos_launched: state.salvos_launched,
            boardings: state.boardings.store(),
            sides: state.sides.store(),
            surprise_until: Some(state.surprise_until),
            contact: state.contact.as_deref().map(StoredAs::store),
            is_high_guard: state.is_high_guard,
            systems: state.systems.as_deref().map(StoredAs::store),
        }
    }

    fn restore(setup: &Setup<Self>, stored: StoredState) -> Option<State> {
        let StoredState {
            progress,
            phase,
            phase_begun,
            turn,
            order,
            ships,
            pairs,
            any_close,
            salvos,
            salvos_launched,
            boardings,
            sides,
            surprise_until,
            contact,
            is_high_guard,
            systems,
        } = stored;
        let mut state = State {
            progress: progress.restore(setup)?,
            phase: phase.into(),
            phase_begun: phase_begun.unwrap_or(false),
            turn,
            order: StoredAs::restore(order),
            ships: StoredAs::restore(ships),
            pairs: StoredAs::restore(pairs),
            any_close,
            salvos: StoredAs::restore(salvos),
            salvos_launched,
            boardings: StoredAs::restore(boardings),
            sides: StoredAs::restore(sides),
            surprise_until: surprise_until.unwrap_or(1),
            contact: contact.map(|contact| Box::new(StoredAs::restore(contact))),
            is_high_guard,
            systems: systems.map(|systems| Box::new(StoredAs::restore(systems))),
            carriers: Default::default(),
            craft: Default::default(),
        };
        setup
            .ships
            .indices()
            .for_each(|ship| state.note_high_guard(setup, ship));
        for salvo in state.salvos.iter_mut().filter(|salvo| salvo.due_in == 0) {
            salvo.due_in = salvo.launched_in.saturating_add(salvo.from.flight());
        }
        if !fits(&state, setup) {
            return None;
        }
        state.survey(setup);
        for (ship, entrant) in state.ships.iter_mut().zip(&setup.ships) {
            ship.update_manning();
            ship.update_plans(&entrant.design);
        }
        if phase_begun.is_none() && !state.progress.is_over() {
            state.begin_phase(setup);
        }
        Some(state)
    }
}

/// Whether every list has the setup's length, and every number that the rules index by is in range.
fn fits(state: &State, setup: &Setup<Traveller>) -> bool {
    let count = setup.ships.len();
    let is_ship = |ship: ShipId| ship.index() < count;
    let dockers = |ship| {
        state
            .ships
            .iter()
            .filter(|other| other.docked_to == Some(ship))
            .count()
    };
    state.ships.len() == count
        && state.pairs.len() == count * (count + 1) / 2
        && state.sides.len() == setup.sides.len()
        && state
            .contact
            .as_deref()
            .is_none_or(|contact| contact_fits(contact, setup))
        && state
            .systems
            .as_deref()
            .is_none_or(|systems| systems::fits(systems, setup))
        && state.turn <= state.order.len()
        && state.order.iter().copied().all(is_ship)
        && state
            .salvos
            .iter()
            .flat_map(|salvo| [salvo.launcher, salvo.target])
            .all(is_ship)
        && state
            .boardings
            .iter()
            .flat_map(|party| [party.from, party.target])
            .all(is_ship)
        && state
            .sides
            .iter()
            .flat_map(|side| [side.fired_at, side.launched_at])
            .flatten()
            .all(is_ship)
        && state.ships.iter_enumerated().all(|(id, ship)| {
            ship_fits(ship, &setup.ships[id].design)
                && ships_named_by(ship).all(is_ship)
                && ship.now.against.index() < setup.sides.len()
                && usize::from(ship.dockers) == dockers(id)
        })
}

fn contact_fits(contact: &Contact, setup: &Setup<Traveller>) -> bool {
    let mut named = contact.ships.iter().flat_map(|ship| {
        ship.unseen_by
            .members()
            .chain(ship.drew_away_from.members())
    });
    contact.ships.len() == setup.ships.len() && named.all(|side| side.index() < setup.sides.len())
}

fn ship_fits(ship: &Ship, design: &Design) -> bool {
    let gunners = ship.mounts.iter().map(|mount| mount.gunner);
    let has_mount = |duties: Duties, at: Assignment| {
        !duties.has(Duty::Gunner) || at.mount.index() < design.mounts.len()
    };
    let is_placed = |member: &CrewState| {
        has_mount(member.on_duty, member.assignment)
            && [member.assignment]
                .into_iter()
                .chain(member.assignment_next)
                .all(|at| has_mount(at.duties, at))
    };
    ship.mounts.len() == design.mounts.len()
        && ship.crew.len() == design.crew.len()
        && gunners
            .chain([ship.pilot, ship.captain])
            .flatten()
            .all(|person| person.index() < design.crew.len())
        && ship.crew.iter().all(is_placed)
        && ship
            .stowed()
            .iter()
            .all(|(at, ..)| at.is_none_or(|mount| mount.index() < design.mounts.len()))
        && ship
            .condition
            .severity
            .values()
            .chain(ship.condition.effective.values())
            .all(|&severity| severity <= 6)
        && ship
            .running
            .iter()
            .all(|(program, &level)| level <= design.software[program])
}

fn ships_named_by(ship: &Ship) -> impl Iterator<Item = ShipId> {
    let docking = if let Docking::With(other) = ship.now.docking {
        Some(other)
    } else {
        None
    };
    let boarded = ship.crew.iter().map(|member| {
        if let Whereabouts::Boarding(other) = member.whereabouts {
            Some(other)
        } else {
            None
        }
    });
    boarded
        .chain([docking, ship.docked_to, ship.may_board_back])
        .flatten()
        .chain(ship.locks.members())
}

#[derive(Serialize, Deserialize)]
pub struct StoredState {
    progress: StoredProgress,
    phase: StoredPhase,
    /// A file without it holds a state from before the phase began, and answers from after.
    phase_begun: Option<bool>,
    turn: usize,
    order: Vec<u16>,
    ships: Vec<StoredShip>,
    pairs: Vec<StoredPair>,
    any_close: bool,
    salvos: Vec<StoredSalvo>,
    salvos_launched: u32,
    boardings: Vec<StoredBoarding>,
    sides: Vec<StoredSide>,
    surprise_until: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    contact: Option<StoredContact>,
    #[serde(default, skip_serializing_if = "parts::is_default")]
    is_high_guard: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    systems: Option<StoredSystemsState>,
}
