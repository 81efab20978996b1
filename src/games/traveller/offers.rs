//! The orders that are listed for each post.

mod actions;

use self::actions::{actions, boardings, repairs, sensor_actions, sensor_orders};
use super::contact::Emissions;
use super::crew::Duty;
use super::design::Program;
use super::order::{Helm, Job, Operator, Order, Post, Shot, Volley};
use super::state::{Docking, Systems};
use super::traits::Trait;
use super::weapon::WeaponKind;
use super::{MOST_LISTED, View, systems};
use crate::engine::nerve::{self, Call};
use crate::engine::{IdSet, MountId, ShipId};

pub fn orders(view: View, post: Post) -> Vec<Order> {
    let Post { ship, job } = post;
    match job {
        Job::Helm => helm_orders(view, ship)
            .into_iter()
            .map(Order::Helm)
            .collect(),
        Job::Emissions => {
            let others = Emissions::ALL
                .into_iter()
                .filter(|&emissions| emissions != view.emissions(ship));
            let has_call =
                view.is_hiding(ship) && view.state.sides[view.side(ship)].called_in.is_none();
            others
                .map(Order::Emit)
                .chain(has_call.then_some(Order::CallForHelp))
                .chain(view.is_hiding(ship).then_some(Order::Announce))
                .collect()
        }
        Job::Mount(mount) => {
            let mut orders = shots(view, ship, mount, &targets(view, post).0);
            orders.extend(
                view.canisters_with(ship, mount, Trait::Chaff)
                    .map(Order::Cast),
            );
            orders
        }
        Job::SandBoarders { mount, .. } => {
            let others = view
                .canisters_for_boarders(ship, mount)
                .skip(1)
                .map(Order::Cast);
            std::iter::once(Order::React).chain(others).collect()
        }
        Job::Systems(systems::Job::Operator) => sensor_actions(view, ship, &targets(view, post).0),
        Job::Systems(job) => systems::offers::orders(view, ship, job),
        Job::Action(person) => actions(view, ship, person, &targets(view, post).0),
        Job::Drones => repairs(view, ship).collect(),
        Job::Surrender => {
            let listed = targets(view, post).0;
            calls(view, ship, |hailed| {
                hailed.is_none_or(|hailed| listed.contains(&hailed))
            })
        }
        Job::Hail(hail) => nerve::answers(hail).map(Order::Nerve).into(),
        Job::Software => systems::offers::program_sets(view, ship)
            .into_iter()
            .map(Order::Run)
            .collect(),
        Job::Routing => vec![Order::Route(Systems::default())],
        Job::Tactics
        | Job::ResistDocking(_)
        | Job::Dodge(_)
        | Job::Sand { .. }
        | Job::PointDefence { .. }
        | Job::Screens { .. } => vec![Order::React],
    }
}

/// The orders against the ships that are too many to list.
pub fn more_orders(view: View, post: Post) -> Vec<Order> {
    let Post { ship, job } = post;
    let (_, others) = targets(view, post);
    if let Job::Mount(mount) = job {
        shots(view, ship, mount, &others)
    } else if let Job::Action(person) = job {
        let duties = view.ship(ship).crew[person].on_duty;
        sensor_orders(&others)
            .filter(|_| duties.has(Duty::SensorOperator))
            .chain(boardings(view, ship, &others).filter(|_| duties.has(Duty::Marine)))
            .collect()
    } else if job == Job::Systems(systems::Job::Operator) {
        sensor_orders(&others).collect()
    } else if job == Job::Surrender {
        calls(view, ship, |hailed| {
            hailed.is_some_and(|hailed| others.contains(&hailed))
        })
    } else {
        Vec::new()
    }
}

/// The calls that are wanted, going by the ship that each hails.
fn calls(view: View, ship: ShipId, is_wanted: impl Fn(Option<ShipId>) -> bool) -> Vec<Order> {
    let hailed = |call: Call| {
        if let Call::Demand(ship) | Call::Offer(ship, _) = call {
            Some(ship)
        } else {
            None
        }
    };
    nerve::calls(view, ship)
        .into_iter()
        .filter(|&call| is_wanted(hailed(call)))
        .map(Order::Nerve)
        .collect()
}

/// The enemies that a ship knows of, the nearest first and those out of contact last.
pub fn enemies_by_range(view: View, ship: ShipId) -> Vec<ShipId> {
    let mut enemies: Vec<ShipId> = view.known_enemies(ship).collect();
    enemies.sort_by_key(|&enemy| {
        let pair = view.state.pair(ship, enemy);
        (!pair.contact, pair.band, -pair.progress)
    });
    enemies
}

/// T-HP-15: the known enemies that a post lists, being the nearest and those last attacked; and the rest.
fn targets(view: View, Post { ship, job }: Post) -> (Vec<ShipId>, Vec<ShipId>) {
    let known: Vec<ShipId> = view.known_enemies(ship).collect();
    if known.len() <= MOST_LISTED {
        return (known, Vec::new());
    }
    let by_range = enemies_by_range(view, ship);
    let side = view.state.sides[view.side(ship)];
    let own = if let Job::Mount(mount) = job {
        let mount = &view.ship(ship).mounts[mount];
        (mount.attacked_in > 0).then(|| ShipId::new(mount.attacked.into()))
    } else {
        None
    };
    let last = [own, side.fired_at, side.launched_at].into_iter().flatten();
    let listed: IdSet<ShipId> = by_range.into_iter().take(MOST_LISTED).chain(last).collect();
    known.into_iter().partition(|&enemy| listed.has(enemy))
}

fn helm_orders(view: View, ship: ShipId) -> Vec<Helm> {
    let ours = view.ship(ship);
    let still = Helm::default();
    let mut helms = vec![still];
    for against in view.setup.sides.indices().filter(|&side| {
        view.known_enemies(ship)
            .any(|enemy| view.side(enemy) == side)
    }) {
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

fn shots(view: View, ship: ShipId, mount: MountId, targets: &[ShipId]) -> Vec<Order> {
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
    let is_volley =
        view.battery_of(ship, mount).nth(3).is_some() && view.usual_operator(ship, mount).is_some();
    for (index, weapon) in built.types() {
        // The first type in a magazine needs no naming.
        let loads: Vec<_> = match weapon.kind {
            WeaponKind::Laser | WeaponKind::Particle | WeaponKind::Missile => std::iter::once(None)
                .chain(view.loads(ship, mount, index).skip(1).map(Some))
                .collect(),
            WeaponKind::Sand => view
                .canisters_with(ship, mount, Trait::Sandcutter)
                .map(Some)
                .collect(),
            WeaponKind::PointDefence | WeaponKind::Repulsor | WeaponKind::Screen => Vec::new(),
        };
        let volleys = [Volley::Separate, Volley::Harmonised, Volley::Focused];
        let volleys = &volleys[..if is_volley && weapon.kind.is_direct() {
            3
        } else {
            1
        }];
        let ways = loads
            .iter()
            .flat_map(|&load| volleys.iter().map(move |&volley| (load, volley)));
        for (load, volley) in ways {
            for &target in targets {
                shots.extend(operators.iter().map(|&by| {
                    Order::Fire(Shot {
                        load,
                        volley,
                        ..Shot::plain(target, index, by)
                    })
                }));
            }
        }
    }
    shots
}
