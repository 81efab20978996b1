//! Each order's place on its instrument.

use super::schematic::{key_at, switched_by};
use crate::engine::instrument::{Listing, Prominence, Subject};
use crate::engine::{MountId, Odds, ShipId, Sum, Tactic};
use crate::games::traveller::band::Band;
use crate::games::traveller::crew::Duty;
use crate::games::traveller::location::Location;
use crate::games::traveller::order::{Helm, Job, Machine, Order, Post, Shot, Volley};
use crate::games::traveller::rules::Check;
use crate::games::traveller::state::Systems;
use crate::games::traveller::tactics::load_to_shed_for_jump;
use crate::games::traveller::weapon::WeaponKind;
use crate::games::traveller::{Traveller, View};
use crate::text::{Text, id, msg};

/// The figure that says most about shooting at a salvo, or jamming it.
const ALL_STOPPED: &str = "all_stopped";

pub fn listing(view: View, Post { ship, job }: Post, order: Order) -> Listing {
    let usual = || Listing::of(Prominence::Usual);
    let possible = Listing::default;
    let seldom = || Listing::of(Prominence::Seldom);
    let at = |location| Subject::System(key_at(view, ship, location));
    match order {
        Order::Pass if let Job::Hail(hail) = job => Listing::of_answer(hail, None),
        Order::Nerve(call) if let Job::Hail(hail) = job => Listing::of_answer(hail, Some(call)),
        Order::Pass if let Job::Mount(mount) = job => held_fire(view, ship, mount),
        Order::React if matches!(job, Job::Dodge(_)) => {
            Listing::usual_if(view.dodge_dm(ship) < 0).given_by(id!("station-traveller-dodge-it"))
        }
        Order::React if job == Job::Tactics => {
            let captain = view.ship(ship).captain;
            Listing::usual_if(captain.is_some_and(|by| gains(&view.tactics_check(ship, by))))
        }
        Order::React => usual().led_by(ALL_STOPPED),
        Order::Helm(helm) => Listing::usual_if(is_usual_course(view, ship, helm)),
        Order::Fire(shot) if let Job::Mount(mount) = job => attack(view, ship, mount, shot),
        Order::Run(_) => usual(),
        Order::ImproveInitiative => Listing::usual_if(
            matches!(job, Job::Action(by) if gains(&view.leadership_check(ship, by))),
        ),
        Order::Jump { parsecs, .. } => {
            Listing::usual_if(view.tactic(ship) == Tactic::Flee && view.is_safe_to_jump())
                .about(at(Location::JDrive))
                .given_by(msg!("traveller-order-jump", parsecs))
        }
        Order::SwitchOff(named) | Order::SwitchOn(named) | Order::Route(named)
            if named == Systems::default() && job != Job::Routing =>
        {
            seldom()
        }
        Order::SwitchOff(named) if Some(named) == load_to_shed_for_jump(view, ship) => possible()
            .about(at(Location::JDrive))
            .given_by(id!("station-traveller-free-for-jump")),
        Order::SwitchOff(_) | Order::SwitchOn(_) => {
            let is_on = matches!(order, Order::SwitchOn(_));
            match switched_by(view, ship, order) {
                Some(key) => possible()
                    .about(Subject::System(key))
                    .named(msg!("station-traveller-switch", is_on)),
                None => possible()
                    .about(at(Location::PowerPlant))
                    .named(msg!("station-traveller-switch-several", is_on))
                    .given_by(msg!("station-traveller-switch-several", is_on)),
            }
        }
        Order::Overload(machine) => possible()
            .about(at(match machine {
                Machine::Drive => Location::MDrive,
                Machine::Plant => Location::PowerPlant,
            }))
            .named(id!("station-traveller-overload")),
        Order::Repair {
            location: Location::Weapon,
            ..
        } => usual()
            .about(at(Location::Weapon))
            .named(id!("station-traveller-repair"))
            .given_by(id!("station-traveller-repair-weapons")),
        Order::Repair { location, .. } => usual()
            .about(at(location))
            .named(id!("station-traveller-repair"))
            .given_by(msg!(
                "station-traveller-repair-it",
                location = location.label(view.house())
            )),
        Order::Reload(mount) => Listing::usual_if(view.needs_reload(ship, mount)),
        Order::Lock(target) => usual()
            .about(Subject::Ship(target))
            .named(id!("station-traveller-lock"))
            .noting(id!("station-traveller-lock-note")),
        Order::Jam(target) => possible()
            .about(Subject::Ship(target))
            .noting(id!("station-traveller-jam-note")),
        Order::Scan(target) => possible().about(Subject::Ship(target)),
        Order::BreakLock(holder) => usual()
            .about(Subject::Lock(holder))
            .named(id!("station-traveller-break-lock"))
            .noting(id!("station-traveller-break-lock-note")),
        Order::Search if view.known_enemies(ship).next().is_none() => usual(),
        Order::Countermeasures(number) => countermeasures(view, number),
        Order::Board { target, .. } => Listing {
            // Marines want to know their chance before the ships have met.
            figures: if view.band(ship, target) == Band::Adjacent {
                Vec::new()
            } else {
                Traveller::figures(view, Post { ship, job }, order)
            },
            ..possible()
        }
        .about(Subject::Ship(target))
        .given_by(msg!("station-traveller-board", ship = view.name(target))),
        Order::Reassign(_) if has_no_instrument(view, ship, job) => possible(),
        Order::Search | Order::ReloadWith(..) | Order::Reassign(_) | Order::Swap(_) => seldom(),
        Order::Pass
        | Order::Nerve(_)
        | Order::Emit(_)
        | Order::CallForHelp
        | Order::Announce
        | Order::Fire(_)
        | Order::Cast(_)
        | Order::Route(_)
        | Order::Systems(_) => possible(),
    }
}

/// Whether a check whose Effect is added to initiative, good or bad, helps on average dice.
fn gains(check: &Check<Sum>) -> bool {
    check.base_effect() + 7 > 0
}

/// Such a person has little else to choose than another duty.
fn has_no_instrument(view: View, ship: ShipId, job: Job) -> bool {
    let with_one = [
        Duty::Engineer,
        Duty::SensorOperator,
        Duty::Captain,
        Duty::Marine,
    ];
    matches!(job, Job::Action(person) if !with_one.into_iter().any(|duty| view.ship(ship).crew[person].on_duty.has(duty)))
}

fn countermeasures(view: View, number: u32) -> Listing {
    let name = msg!("station-traveller-jam-salvo", number);
    let due = view
        .find_salvo(number)
        .map(|place| view.state.salvos[place].due());
    Listing::of(Prominence::Usual)
        .about(Subject::Salvo(number))
        .named(&name)
        .given_by(name)
        .noting(
            due.map(|due| msg!("station-traveller-lands", due))
                .unwrap_or_default(),
        )
        .led_by(ALL_STOPPED)
}

/// Flat out for a ship that means to flee or to board, and otherwise all kept for dodging.
fn is_usual_course(view: View, ship: ShipId, helm: Helm) -> bool {
    let way = match view.tactic(ship) {
        Tactic::Flee => -1,
        Tactic::Board => 1,
        Tactic::Fight | Tactic::Ace | Tactic::Stand => 0,
    };
    helm.movement == way * view.reserve(ship)
}

fn attack(view: View, ship: ShipId, mount: MountId, shot: Shot) -> Listing {
    let kind = view.design(ship).mounts[mount].weapons[usize::from(shot.weapon)].kind;
    let target = view.name(shot.target);
    let is_launch = kind == WeaponKind::Missile;
    Listing::usual_if(kind != WeaponKind::Sand && shot.volley == Volley::Separate)
        .about(Subject::Ship(shot.target))
        .named(Text::verbatim(target))
        .given_by(msg!("station-traveller-fire", is_launch, target))
}

/// Lasers that do not fire can meet a salvo that is due (T-PD-1).
fn held_fire(view: View, ship: ShipId, mount: MountId) -> Listing {
    let due = view
        .known_salvos_at(ship)
        .find(|salvo| salvo.due() <= view.round() && view.defence_lasers(ship, mount) != 0);
    let Some((number, salvo)) =
        due.and_then(|due| Some((due.number, view.find_salvo(due.number)?)))
    else {
        return Listing::default();
    };
    let job = Job::PointDefence { mount, salvo };
    let is_launcher_known = view.knows(ship, view.state.salvos[salvo].launcher);
    Listing {
        figures: if is_launcher_known {
            Traveller::figures(view, Post { ship, job }, Order::React)
        } else {
            Vec::new()
        },
        ..Listing::of(Prominence::Usual)
    }
    .about(Subject::Salvo(number))
    .named(id!("station-traveller-point-defence"))
    .given_by(id!("station-traveller-hold-for-point-defence"))
    .led_by(ALL_STOPPED)
}
