//! The dials that adjust a listed order.

use std::cmp::Reverse;

use super::band::Band;
use super::crew::{Duty, Skill};
use super::location::Location;
use super::order::{Job, Operator, Order, Post, Shot};
use super::state::{Assignment, Docking, Systems};
use super::weapon::WeaponKind;
use super::{MOST_LISTED, View, systems};
use crate::engine::{Dial, DialKind, MountId, PersonId, ShipId};
use crate::text::{Text, id, msg, slug};
use strum::VariantArray;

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
            let plotters = plotters(view, ship, job);
            let names = plotters
                .iter()
                .map(|&person| design.crew[person].name.clone());
            let crew = DialKind::OneOf(names.collect());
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
                    |Order::Jump { plotter, .. }, n| *plotter = plotters[n as usize - 1]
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
        Order::Reassign(listed)
            if view.house().multi_duty
                && let Job::Action(person) = job =>
        {
            duty_dials(
                view.ship(ship).crew[person].assignment,
                listed,
                design.has_screens(),
            )
        }
        Order::Systems(order) => systems::offers::dials(view, ship, order),
        Order::Pass
        | Order::Cast(_)
        | Order::ReloadWith(..)
        | Order::React
        | Order::Nerve(_)
        | Order::Announce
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
        | Order::Search
        | Order::Scan(_)
        | Order::Emit(_)
        | Order::CallForHelp
        | Order::BreakLock(_)
        | Order::Countermeasures(_)
        | Order::Reassign(_)
        | Order::Swap(_) => Vec::new(),
    };
    dials.retain(|dial| dial.kind.most() > 0);
    dials
}

/// The whole crew; or of a large one, the engineer and the best astrogators.
fn plotters(view: View, ship: ShipId, job: Job) -> Vec<PersonId> {
    let crew = &view.design(ship).crew;
    let mut plotters: Vec<PersonId> = crew.indices().collect();
    if plotters.len() > 2 * MOST_LISTED {
        plotters.sort_by_key(|&person| {
            (
                job != Job::Action(person),
                Reverse(crew[person].level(Skill::Astrogation)),
            )
        });
        plotters.truncate(2 * MOST_LISTED);
    }
    plotters
}

/// The duties that can be held beside the listed one. A gunner may keep their mount.
fn duty_dials(held: Assignment, listed: Assignment, has_screens: bool) -> Vec<Dial<Order>> {
    let keeps_mount = held.duties.has(Duty::Gunner) && !listed.duties.has(Duty::Gunner);
    let also = |&duty: &Duty| {
        dial!(
            &slug(duty.key()),
            msg!("traveller-rule-dial-also", duty),
            DialKind::Switch,
            |Order::Reassign(assignment), _| {
                assignment.duties = assignment.duties.with(duty);
                if duty == Duty::Gunner {
                    assignment.mount = held.mount;
                }
            }
        )
    };
    Duty::VARIANTS
        .iter()
        .filter(|&&duty| {
            (duty != Duty::Gunner || keeps_mount) && (duty != Duty::ScreenGunner || has_screens)
        })
        .map(also)
        .collect()
}

fn helm_dials(view: View, ship: ShipId) -> Vec<Dial<Order>> {
    let thrust = view.ship(ship).power.thrust;
    // Each of them costs Thrust.
    if thrust == 0 {
        return Vec::new();
    }
    // Both are declared before ranges change, so they are offered wherever the two ships could come that near.
    let could_close = |&enemy: &ShipId| {
        view.state
            .pair(ship, enemy)
            .after(thrust + view.ship(enemy).power.thrust)
            .band
            <= Band::Close
    };
    let near: Vec<ShipId> = view.known_enemies(ship).filter(could_close).collect();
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
    let built = &view.design(ship).mounts[mount];
    let kind = built.weapons[usize::from(shot.weapon)].kind;
    let (label, firing) = match built.battery {
        Some(_) => (
            id!("traveller-arms-dial-keep-mounts"),
            view.firing_mounts(ship, mount, shot).len() as i32,
        ),
        None if kind == WeaponKind::Missile && view.design(ship).is_high_guard => (
            id!("traveller-arms-dial-keep-missiles"),
            view.salvo_from(ship, mount, shot).missiles,
        ),
        None => (id!("traveller-arms-dial-keep-mounts"), 1),
    };
    let keep = dial!(
        "keep",
        label,
        DialKind::UpTo((firing - 1).min(u8::MAX.into())),
        |Order::Fire(shot), n| shot.kept = n as u8
    );
    if kind == WeaponKind::Missile {
        return vec![keep];
    }
    let spare =
        i32::from(view.fire_control_left(ship)) - i32::from(shot.by == Operator::FireControl);
    let mut dials = vec![
        dial!(
            "points",
            id!("traveller-rule-dial-fire-control-points"),
            DialKind::UpTo(spare),
            |Order::Fire(shot), n| shot.points = n as u8
        ),
        keep,
    ];
    if view.house().called_shots && kind.is_direct() && view.band(ship, shot.target) <= Band::Short
    {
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
