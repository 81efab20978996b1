//! The orders that are listed for each post.

use strum::VariantArray;

use super::crew::{Duties, Duty, Skill};
use super::design::{Ammunition, NO_PROGRAMS, Program, Programs};
use super::location::Location;
use super::order::{Helm, Job, Machine, Operator, Order, Post, Shot};
use super::state::{Assignment, CrewState, Docking, Systems};
use super::tactics::{load_to_shed_for_jump, load_to_shed_for_weapons};
use super::weapon::{Housing, WeaponKind};
use super::{MOST_LISTED, View};
use crate::engine::{IdSet, MountId, PersonId, ShipId};

pub fn orders(view: View, Post { ship, job }: Post) -> Vec<Order> {
    match job {
        Job::Helm => helm_orders(view, ship)
            .into_iter()
            .map(Order::Helm)
            .collect(),
        Job::Mount(mount) => shots(view, ship, mount)
            .into_iter()
            .map(Order::Fire)
            .collect(),
        Job::Action(person) => actions(view, ship, person),
        Job::Drones => repairs(view, ship).collect(),
        Job::Surrender => vec![Order::Surrender],
        Job::Software => program_sets(view, ship)
            .into_iter()
            .map(Order::Run)
            .collect(),
        Job::Routing => vec![Order::Route(Systems::default())],
        Job::Tactics
        | Job::ResistDocking(_)
        | Job::Dodge(_)
        | Job::Sand { .. }
        | Job::PointDefence { .. }
        | Job::SandBoarders { .. } => vec![Order::React],
    }
}

fn helm_orders(view: View, ship: ShipId) -> Vec<Helm> {
    let ours = view.ship(ship);
    let still = Helm::default();
    let mut helms = vec![still];
    for against in view
        .setup
        .sides
        .indices()
        .filter(|&side| view.enemies(ship).any(|enemy| view.side(enemy) == side))
    {
        let docking = if ours.docked_to.is_some() {
            Docking::LetGo
        } else {
            Docking::None
        };
        let thrusts = 1..=ours.power.thrust.max(1);
        let movements = thrusts.clone().chain(thrusts.map(|thrust| -thrust));
        helms.extend(movements.map(|movement| Helm {
            movement,
            against,
            docking,
            ..still
        }));
    }
    helms.extend(ours.docked_to.map(|_| Helm {
        docking: Docking::LetGo,
        ..still
    }));
    helms.extend((ours.dockers > 0).then_some(Helm {
        docking: Docking::BreakFree,
        ..still
    }));
    helms
}

fn shots(view: View, ship: ShipId, mount: MountId) -> Vec<Shot> {
    let built = &view.design(ship).mounts[mount];
    let stand_ins = [
        (Operator::Pilot, true),
        (
            Operator::FireControl,
            view.ship(ship).running[Program::FireControl] > 0,
        ),
    ];
    let operators = match view.usual_operator(ship, mount) {
        Some(usual) => vec![usual],
        None => stand_ins
            .into_iter()
            .filter_map(|(by, exists)| exists.then_some(by))
            .collect(),
    };
    let mut shots = Vec::new();
    for (weapon, _) in built
        .types()
        .filter(|(_, weapon)| weapon.kind != WeaponKind::Sand)
    {
        for target in view.enemies(ship) {
            shots.extend(operators.iter().map(|&by| Shot::plain(target, weapon, by)));
        }
    }
    shots
}

/// Every set of programs that fits and to which nothing can be added.
fn program_sets(view: View, ship: ShipId) -> Vec<Programs> {
    let owned = view.design(ship).software;
    let with = |mut set: Programs, program, level| {
        set[program] = level;
        set
    };
    let mut sets = vec![NO_PROGRAMS];
    for (program, most) in owned {
        sets = sets
            .into_iter()
            .flat_map(|set| (0..=most).rev().map(move |level| with(set, program, level)))
            .collect();
    }
    let can_grow = |set: Programs| {
        set.iter().any(|(program, &level)| {
            level < owned[program] && view.fits(ship, with(set, program, level + 1))
        })
    };
    sets.retain(|&set| set != NO_PROGRAMS && view.fits(ship, set) && !can_grow(set));
    sets
}

fn repairs(view: View, ship: ShipId) -> impl Iterator<Item = Order> {
    Location::all()
        .filter(move |&location| view.effective_severity(ship, location) > 0)
        .map(|location| Order::Repair {
            location,
            points: 0,
        })
}

fn actions(view: View, ship: ShipId, person: PersonId) -> Vec<Order> {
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
        orders.extend(
            view.state
                .salvos
                .iter()
                .filter(|salvo| salvo.target == ship)
                .map(|salvo| Order::Countermeasures(salvo.number)),
        );
        orders.extend(
            view.enemies(ship)
                .filter(|&enemy| view.ship(enemy).locks.has(ship))
                .map(Order::BreakLock),
        );
        orders.extend(
            view.enemies(ship)
                .map(Order::Lock)
                .chain(view.enemies(ship).map(Order::Jam)),
        );
    }
    if duties.has(Duty::Marine) {
        let marines = view.free_marines(ship).count();
        orders.extend(
            view.enemies(ship)
                .map(|target| Order::Board { target, marines }),
        );
    }
    if design.crew[person].has(Skill::Gunner) || duties.has(Duty::Gunner) {
        orders.extend(reloads(view, ship, person).into_iter().map(Order::Reload));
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

/// Every mount with a magazine; or of very many, the person's own and the first that can be reloaded.
fn reloads(view: View, ship: ShipId, person: PersonId) -> Vec<MountId> {
    let built = &view.design(ship).mounts;
    let ours = view.ship(ship);
    let mut mounts: Vec<MountId> = built
        .indices()
        .filter(|&mount| built[mount].racks | built[mount].casters != 0)
        .collect();
    if mounts.len() > MOST_LISTED {
        mounts.retain(|&mount| {
            ours.mounts[mount].gunner == Some(person)
                || (ours.mounts[mount].attacked_in != view.round()
                    && view.refill(ship, mount) != Ammunition::default())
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
        .filter(|&mount| built[mount].housing != Housing::Fixed)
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
        .filter(|&&duty| duty != Duty::Gunner)
        .map(|&duty| Duties::only(duty));
    gunners.chain(others.chain([Duties::NONE]).map(|duties| Assignment {
        duties,
        mount: MountId::default(),
    }))
}
