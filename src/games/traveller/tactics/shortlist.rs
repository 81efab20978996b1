//! The orders that a look-ahead tries. Each takes play-outs from the others, so one that is almost never best is left out.

use super::Captain;
use crate::engine::{MountId, PersonId, ShipId, Tactic, Tactics, demands_that_would_be_met};
use crate::games::traveller::band::Band;
use crate::games::traveller::crew::{Duties, Duty, Skill};
use crate::games::traveller::location::Location;
use crate::games::traveller::order::{Helm, Job, Machine, Order, Post, Shot};
use crate::games::traveller::state::{Docking, Systems};
use crate::games::traveller::systems::{self, Craft};
use crate::games::traveller::{Traveller, View, dials, offers};

/// Beside the foe.
const MOST_OTHER_TARGETS: usize = 2;

pub fn shortlist(view: View, post: Post) -> Vec<Order> {
    let known = view.as_seen_by(view.side(post.ship));
    let view = view.with(known.as_ref());
    let offered = || offers::orders(view, post);
    let or_none = |mut orders: Vec<Order>| {
        orders.push(Order::Pass);
        orders
    };
    match post.job {
        Job::Helm => helms(view, post),
        Job::Mount(mount) => attacks(view, post, mount),
        Job::Action(person) => actions(view, post, Some(person)),
        Job::Drones | Job::Systems(systems::Job::Operator) => actions(view, post, None),
        Job::Systems(_) => or_none(one_of_each_way(offered())),
        Job::Software => offered(),
        Job::Emissions
        | Job::Routing
        | Job::ResistDocking(_)
        | Job::SandBoarders { .. }
        | Job::Screens { .. } => or_none(offered()),
        Job::Surrender => demands_that_would_be_met(view, post.ship)
            .map(Order::Nerve)
            .collect(),
        // `fight` weighs these by their exact odds, and they come too often to be played out.
        Job::Dodge(_)
        | Job::Sand { .. }
        | Job::PointDefence { .. }
        | Job::Tactics
        | Job::Hail(_) => Vec::new(),
    }
}

fn captain_of(view: View, ship: ShipId) -> Captain {
    Captain::new(view, ship, view.tactic(ship))
}

/// The foe first.
fn targets(view: View, ship: ShipId) -> Vec<ShipId> {
    let foe = captain_of(view, ship).foe();
    let others = view.enemies(ship).filter(|&enemy| Some(enemy) != foe);
    foe.into_iter()
        .chain(others.take(MOST_OTHER_TARGETS))
        .collect()
}

fn scripted(view: View, post: Post) -> Option<Order> {
    let order = Traveller::command(view, post.ship, view.tactic(post.ship), |free| free == post);
    order.map(|(_, order)| order)
}

/// Holding with and without aid for the gunners, and all the Thrust on closing, opening or a dogfight.
fn helms(view: View, post: Post) -> Vec<Order> {
    let ship = post.ship;
    let Some(foe) = captain_of(view, ship).foe() else {
        return Vec::new();
    };
    let thrust = view.reserve(ship);
    let still = Helm {
        against: view.side(foe),
        ..Helm::default()
    };
    let mut orders = offers::orders(view, post);
    orders.retain(|order| {
        matches!(*order, Order::Helm(helm) if if helm.movement == 0 {
            helm.docking != Docking::None
        } else {
            helm.movement.abs() == thrust && helm.against == still.against
        })
    });
    orders.extend([
        Order::Pass,
        Order::Helm(Helm {
            aid_gunners: true,
            ..still
        }),
    ]);
    if thrust > 0 && view.band(ship, foe) <= Band::Close && !view.house().no_dogfights {
        orders.push(Order::Helm(Helm {
            dogfight: thrust,
            ..still
        }));
    }
    orders
}

/// Each way of firing at the foe, then of holding something back, and last the plainest shot at other ships.
fn attacks(view: View, post: Post, mount: MountId) -> Vec<Order> {
    let ship = post.ship;
    let captain = captain_of(view, ship);
    let offered = offers::orders(view, post);
    let shots_at = |target: ShipId| {
        let shots = offered.iter().filter_map(move |order| {
            if let Order::Fire(shot) = *order
                && shot.target == target
            {
                Some(shot)
            } else {
                None
            }
        });
        let legal = shots.filter(|&shot| view.may_fire(ship, mount, shot).is_ok());
        legal.map(|shot| {
            Order::Fire(if is_direct(view, ship, mount, shot) {
                captain.refined(mount, shot)
            } else {
                shot
            })
        })
    };
    let mut targets = targets(view, ship).into_iter();
    let mut orders: Vec<Order> = targets.next().into_iter().flat_map(shots_at).collect();
    orders.extend(
        offered
            .iter()
            .filter(|order| matches!(order, Order::Cast(_))),
    );
    match scripted(view, post) {
        Some(Order::Fire(shot)) => orders.extend(variations(view, post, mount, shot)),
        Some(_) | None => orders.push(Order::Pass),
    }
    orders.extend(targets.filter_map(|target| shots_at(target).next()));
    orders
}

fn is_direct(view: View, ship: ShipId, mount: MountId, shot: Shot) -> bool {
    let weapons = &view.design(ship).mounts[mount].weapons;
    weapons[usize::from(shot.weapon)].kind.is_direct()
}

/// A shot that is held, if that saves anything; fired with half kept back; or called.
fn variations(view: View, post: Post, mount: MountId, shot: Shot) -> Vec<Order> {
    let ship = post.ship;
    let could_defend = view.ship(ship).inbound > 0 && view.defence_lasers(ship, mount) != 0;
    let saves = !is_direct(view, ship, mount, shot) || could_defend || view.is_hiding(ship);
    let mut orders = Vec::from_iter(saves.then_some(Order::Pass));
    for dial in dials::dials(view, post, Order::Fire(shot)) {
        if dial.key == "keep" {
            orders.push((dial.turn)(Order::Fire(shot), (dial.kind.most() + 1) / 2));
        } else if dial.key == "call" {
            let locations = [Location::Weapon, Location::PowerPlant];
            orders.extend(locations.map(|location| {
                Order::Fire(Shot {
                    called: Some(location),
                    ..shot
                })
            }));
        }
    }
    orders
}

/// For a person, or else for software.
fn actions(view: View, post: Post, person: Option<PersonId>) -> Vec<Order> {
    let ship = post.ship;
    let ours = view.ship(ship);
    let targets = targets(view, ship);
    let is_leaving = view.tactic(ship) == Tactic::Flee;
    let member = person.map(|person| (&ours.crew[person], &view.design(ship).crew[person]));
    let serves = |mount| {
        member.is_some_and(|(member, _)| {
            member.on_duty.has(Duty::Gunner) && member.assignment.mount == mount
        })
    };
    // Any number may work the sensors or the screens, and `fight` never adds a hand there.
    let could_help = |duties: Duties| {
        member.is_some_and(|(member, skilled)| {
            let places = [
                (Duty::SensorOperator, Skill::Sensors),
                (Duty::ScreenGunner, Skill::GunnerScreen),
            ];
            !member.on_duty.has(Duty::Pilot)
                && places
                    .into_iter()
                    .any(|(duty, skill)| duties.has(duty) && skilled.level(skill) >= 0)
        })
    };
    let mut orders = offers::orders(view, post);
    orders.retain(|order| match *order {
        Order::Reassign(assignment) => could_help(assignment.duties),
        Order::Lock(target) => targets.contains(&target),
        Order::Jam(target) => targets.contains(&target) && view.awaits_call(view.side(target)),
        Order::Overload(machine) => machine == Machine::Drive || ours.power.short || is_leaving,
        Order::Jump { .. } => is_leaving,
        Order::SwitchOff(named) => named != Systems::default() && (ours.power.short || is_leaving),
        Order::SwitchOn(named) => named != Systems::default(),
        Order::Reload(mount) => serves(mount) || view.needs_reload(ship, mount),
        Order::ReloadWith(mount, _) => serves(mount),
        Order::ImproveInitiative
        | Order::Repair { .. }
        | Order::BreakLock(_)
        | Order::Countermeasures(_)
        | Order::Board { .. } => true,
        // A play-out has nothing in it that a search or a scan could find.
        Order::Search
        | Order::Scan(_)
        | Order::Swap(_)
        | Order::Pass
        | Order::React
        | Order::Nerve(_)
        | Order::Helm(_)
        | Order::Emit(_)
        | Order::CallForHelp
        | Order::Announce
        | Order::Fire(_)
        | Order::Cast(_)
        | Order::Run(_)
        | Order::Route(_)
        | Order::Systems(_) => false,
    });
    // These can go wrong.
    if matches!(
        scripted(view, post),
        Some(Order::Overload(_) | Order::ImproveInitiative | Order::Board { .. })
    ) {
        orders.push(Order::Pass);
    }
    orders
}

/// For each facility, all the craft and the first alone; and a thruster at its most.
fn one_of_each_way(mut orders: Vec<Order>) -> Vec<Order> {
    use systems::Order::{Burn, Launch, Recover};
    orders.dedup_by(|later, earlier| match (*later, *earlier) {
        (Order::Systems(Burn(_)), Order::Systems(Burn(_))) => true,
        (
            Order::Systems(Launch(Craft::One(_), by) | Recover(Craft::One(_), by)),
            Order::Systems(Launch(Craft::One(_), same) | Recover(Craft::One(_), same)),
        ) => by == same,
        (_, _) => false,
    });
    orders
}
