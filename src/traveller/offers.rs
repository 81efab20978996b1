//! The orders that are listed for each post, and the dials that adjust them.

use strum::VariantArray;

use super::Seen;
use super::band::Band;
use super::crew::{Duties, Duty, Skill};
use super::design::Programs;
use super::location::Location;
use super::order::{Helm, Job, Machine, Operator, Order, Post, Shot};
use super::state::{Berth, Docking, Systems};
use super::tactics::{load_to_shed_for_jump, load_to_shed_for_weapons};
use super::weapon::{Housing, Nature};
use crate::engine::{Dial, DialKind, PersonId, ShipId};
use crate::input::slug;

pub fn orders(seen: Seen, Post { ship, job }: Post) -> Vec<Order> {
    match job {
        Job::Helm => helm_orders(seen, ship).into_iter().map(Order::Helm).collect(),
        Job::Mount(mount) => shots(seen, ship, mount).into_iter().map(Order::Fire).collect(),
        Job::Action(person) => actions(seen, ship, person),
        Job::Drones => repairs(seen, ship).collect(),
        Job::Colours => vec![Order::Surrender],
        Job::Software => program_sets(seen, ship).into_iter().map(Order::Run).collect(),
        Job::Routing => vec![Order::Route(Systems::default())],
        _ => vec![Order::React],
    }
}

fn helm_orders(seen: Seen, ship: ShipId) -> Vec<Helm> {
    let (ours, still) = (seen.ship(ship), Helm::default());
    let mut helms = vec![still];
    for against in (0..seen.setup.sides.len()).filter(|&side| seen.enemies(ship).any(|enemy| seen.side(enemy) == side))
    {
        let docking = if ours.docked_to.is_some() { Docking::LetGo } else { Docking::None };
        let thrusts = 1..=ours.feed.thrust.max(1);
        let movements = thrusts.clone().chain(thrusts.map(|thrust| -thrust));
        helms.extend(movements.map(|movement| Helm { movement, against, docking, ..still }));
    }
    helms.extend(ours.docked_to.map(|_| Helm { docking: Docking::LetGo, ..still }));
    helms.extend((ours.dockers > 0).then_some(Helm { docking: Docking::BreakFree, ..still }));
    helms
}

fn shots(seen: Seen, ship: ShipId, mount: usize) -> Vec<Shot> {
    let built = &seen.design(ship).mounts[mount];
    let stand_ins = [(Operator::Pilot, true), (Operator::FireControl, seen.ship(ship).running.fire_control > 0)];
    let operators = match seen.usual_operator(ship, mount) {
        Some(usual) => vec![usual],
        None => stand_ins.into_iter().filter_map(|(by, exists)| exists.then_some(by)).collect(),
    };
    let mut shots = Vec::new();
    for (weapon, _) in built.types().filter(|(_, weapon)| weapon.nature != Nature::Sand) {
        for target in seen.enemies(ship) {
            shots.extend(operators.iter().map(|&by| Shot::plain(target, weapon, by)));
        }
    }
    shots
}

/// Every set of programs that fits and to which nothing can be added.
fn program_sets(seen: Seen, ship: ShipId) -> Vec<Programs> {
    let owned = seen.design(ship).software.levels();
    let mut sets = vec![[0; 4]];
    for program in 0..4 {
        let at_level = |mut set: [u8; 4], level| {
            set[program] = level;
            set
        };
        sets = sets
            .into_iter()
            .flat_map(|set| (0..=owned[program]).rev().map(move |level| at_level(set, level)))
            .collect();
    }
    let fits = |set| seen.fits(ship, Programs::from_levels(set));
    let can_grow = |set: [u8; 4]| {
        (0..4).any(|program| {
            set[program] < owned[program] && fits(std::array::from_fn(|other| set[other] + u8::from(other == program)))
        })
    };
    sets.into_iter().filter(|&set| set != [0; 4] && fits(set) && !can_grow(set)).map(Programs::from_levels).collect()
}

fn repairs(seen: Seen, ship: ShipId) -> impl Iterator<Item = Order> {
    Location::all()
        .filter(move |&location| seen.felt(ship, location) > 0)
        .map(|location| Order::Repair { location, points: 0 })
}

fn actions(seen: Seen, ship: ShipId, person: PersonId) -> Vec<Order> {
    let (design, ours) = (seen.design(ship), seen.ship(ship));
    let duties = ours.crew[person].on_duty;
    let mut orders = Vec::new();
    if duties.has(Duty::Captain) {
        orders.push(Order::ImproveInitiative);
    }
    if duties.has(Duty::Engineer) {
        orders.extend(repairs(seen, ship));
        let plotter = seen.best_plotter(ship, person);
        orders.extend((design.jump > 0).then_some(Order::Jump { plotter, parsecs: design.jump_distance }));
        let mut loads: Vec<Systems> =
            [load_to_shed_for_jump(seen, ship), load_to_shed_for_weapons(seen, ship)].into_iter().flatten().collect();
        loads.dedup();
        orders.extend(loads.into_iter().chain([Systems::default()]).map(Order::SwitchOff));
        if ours.off_next != Systems::default() {
            orders.extend([ours.off_next, Systems::default()].map(Order::SwitchOn));
        }
        orders.extend([Machine::Drive, Machine::Plant].map(Order::Overload));
    }
    if duties.has(Duty::SensorOperator) {
        orders.extend(
            seen.state
                .salvos
                .iter()
                .filter(|salvo| salvo.target == ship)
                .map(|salvo| Order::Countermeasures(salvo.number)),
        );
        orders.extend(seen.enemies(ship).filter(|&enemy| seen.ship(enemy).locks.has(ship)).map(Order::BreakLock));
        orders.extend(seen.enemies(ship).map(Order::Lock).chain(seen.enemies(ship).map(Order::Jam)));
    }
    if duties.has(Duty::Marine) {
        let marines = seen.free_marines(ship).count();
        orders.extend(seen.enemies(ship).map(|target| Order::Board { target, marines }));
    }
    if design.crew[person].has(Skill::Gunner) || duties.has(Duty::Gunner) {
        let has_magazine = |mount: &usize| design.mounts[*mount].racks | design.mounts[*mount].casters != 0;
        orders.extend((0..design.mounts.len()).filter(has_magazine).map(Order::Reload));
    }
    orders.extend(berths(seen, ship).map(Order::Reassign));
    let mut swaps: Vec<PersonId> =
        [ours.pilot, ours.captain].into_iter().flatten().filter(|&other| other != person).collect();
    swaps.dedup();
    orders.extend(swaps.into_iter().map(Order::Swap));
    orders
}

/// Each single duty, a gunner's once for every mount.
fn berths(seen: Seen, ship: ShipId) -> impl Iterator<Item = Berth> {
    let mounts = &seen.design(ship).mounts;
    let served = (0..mounts.len()).filter(|&mount| mounts[mount].housing != Housing::Fixed);
    let gunners = served.map(|mount| Berth { duties: Duties::only(Duty::Gunner), mount: mount as u8 });
    let others = Duty::VARIANTS.iter().filter(|&&duty| duty != Duty::Gunner).map(|&duty| Duties::only(duty));
    gunners.chain(others.chain([Duties::NONE]).map(|duties| Berth { duties, mount: 0 }))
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

pub fn dials(seen: Seen, Post { ship, job }: Post, order: Order) -> Vec<Dial<Order>> {
    let design = seen.design(ship);
    let mut dials = match (job, order) {
        (_, Order::Helm(_)) => helm_dials(seen, ship),
        (Job::Mount(mount), Order::Fire(shot)) => shot_dials(seen, ship, mount, shot),
        (_, Order::SwitchOff(systems) | Order::SwitchOn(systems) | Order::Route(systems))
            if systems == Systems::default() =>
        {
            system_dials(seen, ship, order)
        }
        (_, Order::Repair { .. }) => {
            let spare = i32::from(seen.auto_repair_left(ship)) - i32::from(job == Job::Drones);
            vec![dial!("points", "Auto-Repair points", DialKind::UpTo(spare), |Order::Repair { points, .. }, n| {
                *points = n as u8
            })]
        }
        (_, Order::Jump { .. }) => {
            let distances = DialKind::OneOf(
                (1..=design.jump).filter(|_| design.jump > 1).map(|parsecs| parsecs.to_string()).collect(),
            );
            let crew = DialKind::OneOf(design.crew.iter().map(|person| person.name.clone()).collect());
            vec![
                dial!("parsecs", "Parsecs", distances, |Order::Jump { parsecs, .. }, n| *parsecs = n),
                dial!("plotter", "Plotter", crew, |Order::Jump { plotter, .. }, n| *plotter = n as usize - 1),
            ]
        }
        (_, Order::Board { marines, .. }) => {
            let others = DialKind::UpTo(marines as i32 - 1);
            vec![dial!("keep", "Marines kept back", others, |Order::Board { marines, .. }, n| *marines -= n as usize)]
        }
        (_, Order::Reassign(_)) if seen.house().multi_duty => {
            let also = |&duty: &Duty| {
                let (key, label) = (slug(duty.name()), format!("Also {}", duty.name()));
                dial!(&key, &label, DialKind::Switch, |Order::Reassign(berth), _| berth.duties =
                    berth.duties.with(duty))
            };
            Duty::VARIANTS.iter().filter(|&&duty| duty != Duty::Gunner).map(also).collect()
        }
        _ => Vec::new(),
    };
    dials.retain(|dial| dial.kind.most() > 0);
    dials
}

fn helm_dials(seen: Seen, ship: ShipId) -> Vec<Dial<Order>> {
    let thrust = seen.ship(ship).feed.thrust;
    // Both are declared before ranges change, so they are offered wherever the two ships could come that near.
    let could_close =
        |&enemy: &ShipId| seen.state.pair(ship, enemy).after(thrust + seen.ship(enemy).feed.thrust).band <= Band::Close;
    let near: Vec<ShipId> = seen.enemies(ship).filter(could_close).collect();
    let mut dials =
        vec![dial!("aid", "Aid Gunners (1 Thrust)", DialKind::Switch, |Order::Helm(helm), _| helm.aid_gunners = true)];
    if !near.is_empty() && !seen.house().no_dogfights {
        dials.push(dial!("dogfight", "Thrust for a dogfight", DialKind::UpTo(thrust), |Order::Helm(helm), n| helm
            .dogfight =
            n));
    }
    if !seen.is_docked(ship) {
        let names = DialKind::OneOf(near.iter().map(|&enemy| seen.name(enemy).into()).collect());
        dials.push(dial!("dock", "Dock with (1 Thrust)", names, |Order::Helm(helm), n| helm.docking =
            Docking::With(near[n as usize - 1] as u8)));
    }
    dials
}

fn shot_dials(seen: Seen, ship: ShipId, mount: usize, shot: Shot) -> Vec<Dial<Order>> {
    if seen.design(ship).mounts[mount].weapons[usize::from(shot.weapon)].nature == Nature::Missile {
        return Vec::new();
    }
    let spare = i32::from(seen.fire_control_left(ship)) - i32::from(shot.by == Operator::FireControl);
    let mut dials = vec![dial!("points", "Fire Control points", DialKind::UpTo(spare), |Order::Fire(shot), n| shot
        .points =
        n as u8)];
    if seen.house().called_shots && seen.band(ship, shot.target()) <= Band::Short {
        let names = DialKind::OneOf(Location::all().map(|location| location.name(seen.house()).into()).collect());
        dials.push(dial!("call", "Called shot (-2)", names, |Order::Fire(shot), n| shot.called =
            Some(Location::at(n as usize - 1))));
    }
    if seen.firing_barrels(ship, mount, Shot { spare_impaired: true, ..shot }) != seen.firing_barrels(ship, mount, shot)
    {
        dials.push(dial!("spare", "Leave the damaged weapon out", DialKind::Switch, |Order::Fire(shot), _| shot
            .spare_impaired =
            true));
    }
    dials
}

/// One dial for each system that the order could switch.
fn system_dials(seen: Seen, ship: ShipId, order: Order) -> Vec<Dial<Order>> {
    let design = seen.design(ship);
    let off = if matches!(order, Order::Route(_)) { Systems::default() } else { seen.ship(ship).off_next };
    let turning_on = matches!(order, Order::SwitchOn(_));
    type Change = Box<dyn Fn(&mut Systems, i32)>;
    let system = |key: &str, label: &str, kind, change: Change| {
        let (key, label) = if turning_on {
            (format!("{key}-on"), format!("{label} on"))
        } else {
            (key.into(), format!("{label} off"))
        };
        Dial::new(&key, &label, kind, move |order, setting| {
            if let Order::SwitchOff(systems) | Order::SwitchOn(systems) | Order::Route(systems) = order {
                change(systems, setting);
            }
        })
    };
    let switch = |is_off: bool| if is_off == turning_on { DialKind::Switch } else { DialKind::UpTo(0) };
    let points = if turning_on { off.thrust.into() } else { design.thrust - i32::from(off.thrust) };
    let mut dials = vec![
        system(
            "basic",
            "Half of basic systems",
            switch(off.half_basic),
            Box::new(|systems, _| systems.half_basic = true),
        ),
        system("sensors", "Sensors", switch(off.sensors), Box::new(|systems, _| systems.sensors = true)),
        system("thrust", "Points of Thrust", DialKind::UpTo(points), Box::new(|systems, n| systems.thrust = n as u8)),
    ];
    for (index, mount) in design.mounts.iter().enumerate() {
        let label = crate::input::capitalise(&mount.name);
        dials.push(system(
            &slug(&mount.name),
            &label,
            switch(off.mounts.has(index)),
            Box::new(move |systems, _| systems.mounts.set(index, true)),
        ));
    }
    dials
}
