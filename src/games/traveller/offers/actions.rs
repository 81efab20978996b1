//! What a person can do in the Actions Step.

use strum::VariantArray;

use crate::engine::{IdSet, MountId, PersonId, ShipId};
use crate::games::traveller::crew::{Duties, Duty, Skill};
use crate::games::traveller::location::Location;
use crate::games::traveller::order::{Machine, Order};
use crate::games::traveller::state::{Assignment, CrewState, Systems};
use crate::games::traveller::tactics::{load_to_shed_for_jump, load_to_shed_for_weapons};
use crate::games::traveller::{MOST_LISTED, View};

pub(super) fn actions(
    view: View,
    ship: ShipId,
    person: PersonId,
    targets: &[ShipId],
) -> Vec<Order> {
    let design = view.design(ship);
    let ours = view.ship(ship);
    let duties = ours.crew[person].on_duty;
    let mut orders = Vec::new();
    if duties.has(Duty::Captain) {
        orders.push(Order::ImproveInitiative);
    }
    if duties.has(Duty::Engineer) {
        orders.extend(repairs(view, ship));
        let plotter = view.best_plotter(ship, person);
        let parsecs = (1..=design.jump_distance)
            .rfind(|&parsecs| design.jump_fuel(parsecs) <= ours.condition.fuel)
            .unwrap_or(design.jump_distance);
        orders.extend((design.jump > 0).then_some(Order::Jump { plotter, parsecs }));
        let mut loads: Vec<Systems> = [
            load_to_shed_for_jump(view, ship),
            load_to_shed_for_weapons(view, ship),
        ]
        .into_iter()
        .flatten()
        .collect();
        loads.dedup();
        orders.extend(
            loads
                .into_iter()
                .chain([Systems::default()])
                .map(Order::SwitchOff),
        );
        if ours.off_next != Systems::default() {
            orders.extend([ours.off_next, Systems::default()].map(Order::SwitchOn));
        }
        orders.extend([Machine::Drive, Machine::Plant].map(Order::Overload));
    }
    if duties.has(Duty::SensorOperator) {
        orders.extend(sensor_actions(view, ship, targets));
    }
    if duties.has(Duty::Marine) {
        orders.extend(boardings(view, ship, targets));
    }
    if design.crew[person].has(Skill::Gunner) || duties.has(Duty::Gunner) {
        for mount in reloads(view, ship, person) {
            let usual = view.refill(ship, mount, None);
            let stored = ours.holdings(None).map(|(load, _)| load);
            let has_choice = design.is_high_guard && view.may_change_load(ship, person, mount);
            let chosen =
                stored.filter(|&load| has_choice && view.refill(ship, mount, Some(load)) != usual);
            orders.push(Order::Reload(mount));
            orders.extend(chosen.map(|load| Order::ReloadWith(mount, load)));
        }
    }
    orders.extend(assignments(view, ship).map(Order::Reassign));
    let mut swaps: Vec<PersonId> = [ours.pilot, ours.captain]
        .into_iter()
        .flatten()
        .filter(|&other| other != person)
        .collect();
    swaps.dedup();
    orders.extend(swaps.into_iter().map(Order::Swap));
    orders
}

pub(super) fn sensor_orders(targets: &[ShipId]) -> impl Iterator<Item = Order> {
    let against = [Order::Lock, Order::Jam, Order::Scan].into_iter();
    against.flat_map(|order| targets.iter().copied().map(order))
}

pub(super) fn sensor_actions(view: View, ship: ShipId, targets: &[ShipId]) -> Vec<Order> {
    let salvos = view
        .known_salvos_at(ship)
        .map(|salvo| Order::Countermeasures(salvo.number));
    let holders = view
        .known_enemies(ship)
        .filter(|&enemy| view.ship(enemy).locks.has(ship));
    salvos
        .chain(holders.map(Order::BreakLock))
        .chain(sensor_orders(targets))
        .chain([Order::Search])
        .collect()
}

pub(super) fn boardings(
    view: View,
    ship: ShipId,
    targets: &[ShipId],
) -> impl Iterator<Item = Order> {
    let marines = view.free_marines(ship).count();
    targets
        .iter()
        .map(move |&target| Order::Board { target, marines })
}

pub(super) fn repairs(view: View, ship: ShipId) -> impl Iterator<Item = Order> {
    Location::all()
        .filter(move |&location| view.effective_severity(ship, location) > 0)
        .map(|location| Order::Repair {
            location,
            points: 0,
        })
}

/// Every mount with a magazine; or of very many, the person's own and the first that can be reloaded.
fn reloads(view: View, ship: ShipId, person: PersonId) -> Vec<MountId> {
    let built = &view.design(ship).mounts;
    let ours = view.ship(ship);
    let mut mounts: Vec<MountId> = built
        .indices()
        .filter(|&mount| !built[mount].magazines.is_empty())
        .collect();
    if mounts.len() > MOST_LISTED {
        mounts.retain(|&mount| {
            ours.mounts[mount].gunner == Some(person)
                || (ours.mounts[mount].attacked_in != view.round() && view.can_reload(ship, mount))
        });
        mounts.sort_by_key(|&mount| {
            (
                ours.mounts[mount].gunner != Some(person),
                !view.needs_reload(ship, mount),
            )
        });
        mounts.truncate(MOST_LISTED);
    }
    mounts
}

/// Every mount that takes a gunner; or of very many, the first that will have none.
fn gunners_places(view: View, ship: ShipId) -> Vec<MountId> {
    let built = &view.design(ship).mounts;
    let mut mounts: Vec<MountId> = built
        .indices()
        .filter(|&mount| built[mount].takes_gunner())
        .collect();
    if mounts.len() > MOST_LISTED {
        let coming = view
            .ship(ship)
            .crew
            .iter()
            .map(CrewState::coming_assignment);
        let taken: IdSet<MountId> = coming
            .filter(|assignment| assignment.duties.has(Duty::Gunner))
            .map(|assignment| assignment.mount)
            .collect();
        mounts.retain(|&mount| !taken.has(mount));
        mounts.truncate(MOST_LISTED);
    }
    mounts
}

/// Each single duty, a gunner's once for every place.
fn assignments(view: View, ship: ShipId) -> impl Iterator<Item = Assignment> {
    let served = gunners_places(view, ship).into_iter();
    let gunners = served.map(|mount| Assignment {
        duties: Duties::only(Duty::Gunner),
        mount,
    });
    let others = Duty::VARIANTS
        .iter()
        .filter(move |&&duty| {
            duty != Duty::Gunner && (duty != Duty::ScreenGunner || view.design(ship).has_screens())
        })
        .map(|&duty| Duties::only(duty));
    gunners.chain(others.chain([Duties::NONE]).map(|duties| Assignment {
        duties,
        mount: MountId::default(),
    }))
}
