//! The orders that are listed for each post, and the dials that adjust them.

use strum::VariantArray;

use super::View;
use super::band::Band;
use super::crew::{Duties, Duty, Skill};
use super::design::{NO_PROGRAMS, Program, Programs};
use super::location::Location;
use super::order::{Helm, Job, Machine, Operator, Order, Post, Shot};
use super::state::{Assignment, Docking, Systems};
use super::tactics::{load_to_shed_for_jump, load_to_shed_for_weapons};
use super::weapon::{Housing, WeaponKind};
use crate::engine::{Dial, DialKind, MountId, PersonId, ShipId};
use crate::text::{Text, id, msg, slug};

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
        orders.extend((design.jump > 0).then_some(Order::Jump {
            plotter,
            parsecs: design.jump_distance,
        }));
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
        let has_magazine =
            |mount: &MountId| design.mounts[*mount].racks | design.mounts[*mount].casters != 0;
        orders.extend(
            design
                .mounts
                .indices()
                .filter(has_magazine)
                .map(Order::Reload),
        );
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

/// Each single duty, a gunner's once for every mount.
fn assignments(view: View, ship: ShipId) -> impl Iterator<Item = Assignment> {
    let mounts = &view.design(ship).mounts;
    let served = mounts
        .indices()
        .filter(|&mount| mounts[mount].housing != Housing::Fixed);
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

/// A dial that changes one part of one kind of order.
macro_rules! dial {
    ($key:expr, $label:expr, $kind:expr, |$pattern:pat, $setting:pat_param| $change:expr) => {
        Dial::new($key, $label, $kind, move |order, $setting| {
            if let $pattern = order {
                $change;
            }
        })
    };
}

pub fn dials(view: View, Post { ship, job }: Post, order: Order) -> Vec<Dial<Order>> {
    let design = view.design(ship);
    let mut dials = match order {
        Order::Helm(_) => helm_dials(view, ship),
        Order::Fire(shot) if let Job::Mount(mount) = job => shot_dials(view, ship, mount, shot),
        Order::SwitchOff(systems) | Order::SwitchOn(systems) | Order::Route(systems)
            if systems == Systems::default() =>
        {
            system_dials(view, ship, order)
        }
        Order::Repair { .. } => {
            let spare = i32::from(view.auto_repair_left(ship)) - i32::from(job == Job::Drones);
            vec![dial!(
                "points",
                id!("traveller-rule-dial-auto-repair-points"),
                DialKind::UpTo(spare),
                |Order::Repair { points, .. }, n| { *points = n as u8 }
            )]
        }
        Order::Jump { .. } => {
            let distances = DialKind::OneOf(
                (1..=design.jump)
                    .filter(|_| design.jump > 1)
                    .map(|parsecs| parsecs.to_string())
                    .collect(),
            );
            let crew = DialKind::OneOf(
                design
                    .crew
                    .iter()
                    .map(|person| person.name.clone())
                    .collect(),
            );
            vec![
                dial!(
                    "parsecs",
                    id!("traveller-rule-dial-parsecs"),
                    distances,
                    |Order::Jump { parsecs, .. }, n| *parsecs = n
                ),
                dial!(
                    "plotter",
                    id!("traveller-rule-dial-plotter"),
                    crew,
                    |Order::Jump { plotter, .. }, n| *plotter = PersonId::new(n as usize - 1)
                ),
            ]
        }
        Order::Board { marines, .. } => {
            let others = DialKind::UpTo(marines as i32 - 1);
            vec![dial!(
                "keep",
                id!("traveller-rule-dial-keep"),
                others,
                |Order::Board { marines, .. }, n| *marines -= n as usize
            )]
        }
        Order::Reassign(_) if view.house().multi_duty => {
            let also = |&duty: &Duty| {
                let key = slug(duty.key());
                dial!(
                    &key,
                    msg!("traveller-rule-dial-also", duty),
                    DialKind::Switch,
                    |Order::Reassign(assignment), _| assignment.duties =
                        assignment.duties.with(duty)
                )
            };
            Duty::VARIANTS
                .iter()
                .filter(|&&duty| duty != Duty::Gunner)
                .map(also)
                .collect()
        }
        Order::Pass
        | Order::React
        | Order::Surrender
        | Order::Fire(_)
        | Order::Run(_)
        | Order::Route(_)
        | Order::ImproveInitiative
        | Order::SwitchOff(_)
        | Order::SwitchOn(_)
        | Order::Overload(_)
        | Order::Reload(_)
        | Order::Lock(_)
        | Order::Jam(_)
        | Order::BreakLock(_)
        | Order::Countermeasures(_)
        | Order::Reassign(_)
        | Order::Swap(_) => Vec::new(),
    };
    dials.retain(|dial| dial.kind.most() > 0);
    dials
}

fn helm_dials(view: View, ship: ShipId) -> Vec<Dial<Order>> {
    let thrust = view.ship(ship).power.thrust;
    // Both are declared before ranges change, so they are offered wherever the two ships could come that near.
    let could_close = |&enemy: &ShipId| {
        view.state
            .pair(ship, enemy)
            .after(thrust + view.ship(enemy).power.thrust)
            .band
            <= Band::Close
    };
    let near: Vec<ShipId> = view.enemies(ship).filter(could_close).collect();
    let mut dials = vec![dial!(
        "aid",
        id!("traveller-rule-dial-aid"),
        DialKind::Switch,
        |Order::Helm(helm), _| helm.aid_gunners = true
    )];
    if !near.is_empty() && !view.house().no_dogfights {
        dials.push(dial!(
            "dogfight",
            id!("traveller-rule-dial-dogfight"),
            DialKind::UpTo(thrust),
            |Order::Helm(helm), n| helm.dogfight = n
        ));
    }
    if !view.is_docked(ship) {
        let names = DialKind::OneOf(near.iter().map(|&enemy| view.name(enemy).into()).collect());
        dials.push(dial!(
            "dock",
            id!("traveller-rule-dial-dock"),
            names,
            |Order::Helm(helm), n| helm.docking = Docking::With(near[n as usize - 1])
        ));
    }
    dials
}

fn shot_dials(view: View, ship: ShipId, mount: MountId, shot: Shot) -> Vec<Dial<Order>> {
    if view.design(ship).mounts[mount].weapons[usize::from(shot.weapon)].kind == WeaponKind::Missile
    {
        return Vec::new();
    }
    let spare =
        i32::from(view.fire_control_left(ship)) - i32::from(shot.by == Operator::FireControl);
    let mut dials = vec![dial!(
        "points",
        id!("traveller-rule-dial-fire-control-points"),
        DialKind::UpTo(spare),
        |Order::Fire(shot), n| shot.points = n as u8
    )];
    if view.house().called_shots && view.band(ship, shot.target) <= Band::Short {
        let names = DialKind::OneOf(
            Location::all()
                .map(|location| location.key(view.house()).into())
                .collect(),
        );
        dials.push(dial!(
            "call",
            id!("traveller-rule-dial-call"),
            names,
            |Order::Fire(shot), n| shot.called = Some(Location::at(n as usize - 1))
        ));
    }
    if view.firing_weapons(
        ship,
        mount,
        Shot {
            spare_impaired: true,
            ..shot
        },
    ) != view.firing_weapons(ship, mount, shot)
    {
        dials.push(dial!(
            "spare",
            id!("traveller-rule-dial-spare"),
            DialKind::Switch,
            |Order::Fire(shot), _| shot.spare_impaired = true
        ));
    }
    dials
}

/// One dial for each system that the order could switch.
fn system_dials(view: View, ship: ShipId, order: Order) -> Vec<Dial<Order>> {
    let design = view.design(ship);
    let off = if matches!(order, Order::Route(_)) {
        Systems::default()
    } else {
        view.ship(ship).off_next
    };
    let turning_on = matches!(order, Order::SwitchOn(_));
    type Change = Box<dyn Fn(&mut Systems, i32)>;
    let system = |key: &str, system: Text, kind, change: Change| {
        let key = if turning_on {
            format!("{key}-on")
        } else {
            key.into()
        };
        Dial::new(
            &key,
            msg!("traveller-rule-dial-switch", system, on = turning_on),
            kind,
            move |order, setting| {
                if let Order::SwitchOff(systems)
                | Order::SwitchOn(systems)
                | Order::Route(systems) = order
                {
                    change(systems, setting);
                }
            },
        )
    };
    let switch = |is_off: bool| {
        if is_off == turning_on {
            DialKind::Switch
        } else {
            DialKind::UpTo(0)
        }
    };
    let points = if turning_on {
        off.thrust.into()
    } else {
        design.thrust - i32::from(off.thrust)
    };
    let mut dials = vec![
        system(
            "basic",
            msg!("traveller-rule-dial-half-basic"),
            switch(off.half_basic),
            Box::new(|systems, _| systems.half_basic = true),
        ),
        system(
            "sensors",
            msg!("traveller-rule-dial-sensors"),
            switch(off.sensors),
            Box::new(|systems, _| systems.sensors = true),
        ),
        system(
            "thrust",
            msg!("traveller-rule-dial-thrust"),
            DialKind::UpTo(points),
            Box::new(|systems, n| systems.thrust = n as u8),
        ),
    ];
    for (index, mount) in design.mounts.iter_enumerated() {
        dials.push(system(
            &mount.key(),
            Text::from(mount).capitalised(),
            switch(off.mounts.has(index)),
            Box::new(move |systems, _| systems.mounts.set(index, true)),
        ));
    }
    dials
}
