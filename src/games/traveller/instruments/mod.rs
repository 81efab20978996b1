//! Traveller's posts as instruments.

mod helm;
mod listings;
mod schematic;

use super::crew::Duty;
use super::order::{Job, Operator, Order, Post};
use super::ordnance::{Family, totalled};
use super::weapon::WeaponKind;
use super::{Traveller, View, offers, systems, tactics};
use crate::engine::instrument::{Instrument, Instruments, Listing, Party};
use crate::engine::schematic::Schematic;
use crate::engine::{Gauge, Modifier, MountId, PersonId, ShipId, Tactic};
use crate::text::{Joiner, Text, msg, signed};

impl Instruments for Traveller {
    fn instrument(view: View, Post { ship, job }: Post, is_concealed: bool) -> Instrument {
        let guns = |mount, is_sand| Instrument::Guns {
            ammunition: ammunition(view, ship, mount, is_sand),
            is_early: false,
        };
        match job {
            Job::Helm => {
                helm::helm(view, ship, is_concealed).map_or(Instrument::List, Instrument::Helm)
            }
            Job::Mount(mount) => {
                let weapons = &view.design(ship).mounts[mount].weapons;
                guns(
                    mount,
                    weapons.iter().all(|weapon| weapon.kind == WeaponKind::Sand),
                )
            }
            Job::Sand { mount, .. } | Job::SandBoarders { mount, .. } => guns(mount, true),
            Job::Action(person) => of_duty(view, ship, person, is_concealed),
            Job::Drones => Instrument::Engineering(schematic::schematic(view, ship)),
            Job::Systems(systems::Job::Operator) => Instrument::Sensors,
            Job::Emissions
            | Job::Surrender
            | Job::Hail(_)
            | Job::Tactics
            | Job::Software
            | Job::Routing
            | Job::ResistDocking(_)
            | Job::Dodge(_)
            | Job::PointDefence { .. }
            | Job::Screens { .. }
            | Job::Systems(_) => Instrument::List,
        }
    }

    fn listing(view: View, post: Post, order: Order) -> Listing {
        listings::listing(view, post, order)
    }

    fn reason_for(view: View, post: Post, order: Order, tactic: Tactic) -> Text {
        tactics::reason_for(view, post, order, tactic)
    }

    fn left_unused(view: View, Post { ship, job }: Post, order: Order) -> Text {
        let (Job::Mount(mount), Order::Fire(shot)) = (job, order) else {
            return Text::Empty;
        };
        let kind = view.design(ship).mounts[mount].weapons[usize::from(shot.weapon)].kind;
        let has_points = view.fire_control_left(ship) > u8::from(shot.by == Operator::FireControl);
        if has_points && shot.points == 0 && kind != WeaponKind::Missile {
            msg!("station-traveller-fire-control-unused")
        } else {
            Text::Empty
        }
    }

    fn ready_made(view: View, Post { ship, job }: Post) -> Vec<Order> {
        if let Job::Action(person) = job
            && view.ship(ship).crew[person].on_duty.has(Duty::Engineer)
        {
            schematic::switchings(view, ship)
        } else {
            Vec::new()
        }
    }

    fn schematic(view: View, ship: ShipId) -> Schematic {
        schematic::schematic(view, ship)
    }

    fn hindrances(view: View, ship: ShipId, person: PersonId) -> Vec<Text> {
        let mounts = view.design(ship).mounts.indices();
        mounts
            .filter(|&mount| view.reacting_person(ship, mount) == Some(person))
            .filter(|&mount| view.battery_of(ship, mount).next() == Some(mount))
            .filter_map(|mount| why_silent(view, ship, mount))
            .collect()
    }
}

/// Why a mount, or its whole battery, can attack nobody as things stand.
fn why_silent(view: View, ship: ShipId, mount: MountId) -> Option<Text> {
    let name = view.design(ship).mounts[mount].post_name().capitalised();
    let mut battery = view.battery_of(ship, mount);
    if battery.all(|each| !view.ship(ship).mounts[each].powered) {
        return Some(msg!("station-traveller-no-power", mount = name));
    }
    let job = Job::Mount(mount);
    let mut reason = None;
    for order in offers::orders(view, Post { ship, job }) {
        if let Order::Fire(shot) = order {
            for each in view.battery_of(ship, mount) {
                let refusal = view.may_fire(ship, each, shot).err()?;
                reason.get_or_insert(refusal.reason);
            }
        }
    }
    Some(msg!(
        "station-traveller-cannot-fire",
        mount = name,
        why = reason?
    ))
}

/// Of several duties, the one with most to choose from.
fn of_duty(view: View, ship: ShipId, person: PersonId, is_concealed: bool) -> Instrument {
    let duties = view.ship(ship).crew[person].on_duty;
    if duties.has(Duty::Engineer) {
        Instrument::Engineering(schematic::schematic(view, ship))
    } else if duties.has(Duty::SensorOperator) {
        Instrument::Sensors
    } else if duties.has(Duty::Captain) {
        let in_play = view
            .state
            .order
            .iter()
            .copied()
            .filter(|&other| view.progress().is_fighting(other) && view.knows(ship, other));
        Instrument::Command(in_play.collect())
    } else if duties.has(Duty::Marine) {
        parties(view, ship, is_concealed).map_or(Instrument::List, Instrument::Boarding)
    } else {
        Instrument::List
    }
}

/// What a mount or its battery holds of canisters, or else of all that it fires.
fn ammunition(view: View, ship: ShipId, mount: MountId, is_sand: bool) -> Vec<Gauge> {
    let (design, ours) = (view.design(ship), view.ship(ship));
    let mounts = view.battery_of(ship, mount);
    let usual = mounts.clone().flat_map(|each| &design.mounts[each].loadout);
    let held = mounts.clone().flat_map(|each| ours.holdings(Some(each)));
    let mut loads: Vec<_> = totalled(usual.copied().chain(held));
    loads.retain(|(load, _)| (load.family() == Family::Canister) == is_sand);
    let gauge = |(load, _)| {
        let left: i32 = mounts.clone().map(|each| ours.held(Some(each), load)).sum();
        let room = mounts
            .clone()
            .map(|each| ours.room_for(each, &design.mounts[each], load));
        let name = Text::verbatim(&design.ordnance(load).plural).capitalised();
        Gauge::new(name, left, room.sum::<i32>().max(left))
    };
    loads.into_iter().map(gauge).collect()
}

/// Every free marine against the nearest enemy (T-BOARD-3).
fn parties(view: View, ship: ShipId, is_concealed: bool) -> Option<[Party; 2]> {
    let target = view
        .known_enemies(ship)
        .min_by_key(|&enemy| (!view.are_docked(ship, enemy), view.band(ship, enemy)))?;
    let boarders = view.free_marines(ship).count() + view.boarders(ship, target);
    let defenders = view.ship(target).crew.iter().filter(|member| member.able);
    let advantage = view.opening_advantage(ship, target);
    let [ours, theirs] = view.boarding_checks::<Vec<Modifier>>(ship, target, boarders, advantage);
    let edges = |modifiers: Vec<Modifier>| {
        let open = modifiers
            .into_iter()
            .filter(|each| !(is_concealed && each.enemy));
        open.map(|each| Text::list(Joiner::Space, [signed(each.value), each.label]))
            .collect()
    };
    Some([
        Party {
            ship,
            people: Some(boarders),
            edges: edges(ours.dms),
        },
        Party {
            ship: target,
            people: (!is_concealed).then(|| defenders.count()),
            edges: if is_concealed {
                vec![msg!("station-traveller-concealed")]
            } else {
                edges(theirs.dms)
            },
        },
    ])
}
